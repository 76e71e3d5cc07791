package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

// dimension is a way to divide the cases. Each gives a matrix and a filter.
type dimension struct {
	Key, Name, About string
	// groups lists the groups that a case belongs to under some of its rules.
	groups func(*testCase, []*rule) []string
	name   func(group string) string
	// rank orders the groups before their names do. It may be nil.
	rank func(group string) int
}

// fieldKey names the one dimension whose groups divide a case's assertions, and not only the cases.
const fieldKey = "field"

var dimensions = []dimension{{
	Key: "format", Name: "format", About: "The scored cases in each format, whatever their level or topic.",
	groups: func(c *testCase, _ []*rule) []string { return nonEmpty(string(c.Format)) },
	name:   formatName, rank: func(group string) int { return slices.Index(spec.Formats(), spec.Format(group)) },
}, {
	Key: "platform", Name: "platform", About: "Cases that model what a publishing platform writes.",
	groups: func(c *testCase, _ []*rule) []string { return nonEmpty(c.Platform) }, name: platformName,
}, {
	Key: "extension", Name: "extension", About: "The cases of each namespace that feeds borrow elements from.",
	groups: func(_ *testCase, cited []*rule) []string { return topicsOf(cited, true) }, name: topicName,
}, {
	Key: "topic", Name: "topic", About: "The cases of each specification, and of the subjects that all formats share.",
	groups: func(_ *testCase, cited []*rule) []string { return topicsOf(cited, false) }, name: topicName,
}, {
	Key: fieldKey, Name: "field",
	About: "Only what a case asserts about the field: a wrong date is not held against the title beside it, " +
		"but a lost feed or item is.",
	groups: func(c *testCase, _ []*rule) []string { return assertedFields(c) },
	name:   func(group string) string { return group },
	rank:   func(group string) int { return slices.Index(fieldGroups(), group) },
}}

// fieldGroups lists the fields of the feed and of an item, in the model's order.
var fieldGroups = sync.OnceValue(func() []string {
	return lists.Unique(lists.Map(spec.Fields(), func(field spec.Field) string { return fieldGroup(field.Name) }))
})

func topicsOf(cited []*rule, areExtensions bool) []string {
	topics := lists.Union(lists.Map(cited, (*rule).Topic))
	return lists.Keep(topics, func(topic string) bool { return (extensionNames[topic] != "") == areExtensions })
}

// fieldGroup cuts a path, or a field's name, down to a field of the feed or of an item. It is empty for an unknown one.
func fieldGroup(path string) string {
	field, isName := spec.LookupField(path)
	if !isName {
		field, _ = spec.FieldOf(path)
	}
	top, rest, _ := strings.Cut(field.Name, ".")
	if top == "items" && rest != "" {
		second, _, _ := strings.Cut(rest, ".")
		return top + "." + second
	}
	return top
}

func assertedFields(c *testCase) []string {
	return nonEmpty(lists.Union(lists.Map(c.Want, func(a corpus.Assertion) string { return fieldGroup(a.Path) }))...)
}

// matrix counts each parser's marks on the scored cases in each group of a dimension.
type matrix struct {
	dimension
	Parsers []*parser
	Rows    []matrixRow
}

type matrixRow struct {
	Label string
	Cases link
	// Reconstruction means that no captured feed stands behind any of a platform's cases.
	Reconstruction bool
	Cells          []matrixCell
}

type matrixCell struct {
	Passed fault.Ratio
	Shares []share
	// Path leads to the cases that are not passed or, if all are, to those. Wrong counts crashes and bugs.
	Path  string
	Wrong link
}

func (m *matrix) Page() string { return "matrices/" + m.Key + ".html" }

// Tint grades a cell by its share of passes. Its bar says what the rest is.
func (c matrixCell) Tint() string {
	switch percent := c.Passed.Percent(); {
	case len(c.Shares) == 1 && c.Shares[0].mark == notOffered:
		return "absent"
	case percent == 100:
		return "all"
	case percent >= 75:
		return "most"
	case percent >= 50:
		return "some"
	}
	return "few"
}

// inWords spells shares out, as in "7 pass, 1 bug".
func inWords(shares []share) string {
	return strings.Join(lists.Map(shares, func(each share) string { return fmt.Sprint(each.Count, " ", each.Word) }), ", ")
}

// newMatrices leaves out the dimensions that no scored case has.
func newMatrices(r *run) []*matrix {
	var matrices []*matrix
	for _, d := range dimensions {
		members := map[string][]*testCase{}
		for _, c := range lists.Keep(r.Cases, func(c *testCase) bool { return isScored(c.Level) }) {
			for _, group := range d.groups(c, c.Cited) {
				members[group] = append(members[group], c)
			}
		}
		m := &matrix{dimension: d, Parsers: r.Parsers}
		for _, group := range slices.SortedFunc(maps.Keys(members), d.compare) {
			m.Rows = append(m.Rows, m.row(group, members[group]))
		}
		if len(m.Rows) > 0 {
			matrices = append(matrices, m)
		}
	}
	return matrices
}

func (d dimension) compare(a, b string) int {
	byRank := 0
	if d.rank != nil {
		byRank = cmp.Compare(d.rank(a), d.rank(b))
	}
	return cmp.Or(byRank, cmp.Compare(strings.ToLower(d.name(a)), strings.ToLower(d.name(b))), cmp.Compare(a, b))
}

func (m *matrix) row(group string, cases []*testCase) matrixRow {
	row := matrixRow{Label: m.name(group)}
	row.Cases = counted(len(cases), "case", filtered(casesPage, m.Key, group, "level", "scored"))
	isCaptured := func(c *testCase) bool { return !c.Reconstruction }
	row.Reconstruction = m.Key == "platform" && !slices.ContainsFunc(cases, isCaptured)
	for _, p := range m.Parsers {
		marks := make([]mark, len(cases))
		for i, c := range cases {
			marks[i] = c.Marks[p.column]
			if m.Key == fieldKey {
				marks[i] = fieldMark(c, p, group)
			}
		}
		row.Cells = append(row.Cells, newMatrixCell(marks, func(verdict string) string {
			return p.listed(casesPage, m.Key, group, "level", "scored", "verdict", verdict)
		}))
	}
	return row
}

// notPassed is the value of the filter "verdict" for all marks but those that look like a pass.
const notPassed = "not passed"

func newMatrixCell(marks []mark, listOf func(verdict string) string) matrixCell {
	cell := matrixCell{Shares: sharesOf(marks), Path: listOf(notPassed)}
	wrong := 0
	for _, each := range cell.Shares {
		cell.Passed.Of += each.Count
		if each.mark == passed {
			cell.Passed.Count += each.Count
		} else if each.Also == calledWrong {
			wrong += each.Count
		}
	}
	if cell.Passed.Count == cell.Passed.Of {
		cell.Path = listOf(passed.Key)
	}
	cell.Wrong = tallied(wrong, bug.Sign, listOf(calledWrong))
	return cell
}
