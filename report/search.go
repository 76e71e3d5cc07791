package report

import (
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
)

// rowsScript carries the rows as a script, since a page that is opened from file:// can load no other data.
const rowsScript = "assets/rows.js"

// search holds a row for all that a reader may look for. assets/search.js filters the rows, and every list and
// the side-by-side page are drawn from them.
type search struct {
	Columns []column `json:"columns"`
	Marks   []mark   `json:"marks"`
	// Facets holds all that the filters can match, each once.
	Facets []facet `json:"facets"`
	Rows   []row   `json:"rows"`
	// Lists starts with that of all rows.
	Lists []list `json:"-"`

	facetAt map[[2]string]int
}

// list is the search's page, opened on one type of row.
type list struct{ Type, Page, Title, About string }

var (
	wholeList = list{"", searchPage, "Search", "Words are also sought among the elements and attributes of each input."}
	faultList = list{"fault", faultsPage, "Faults",
		"A fault is one thing to mend in one parser. Only crashes and bugs are called wrong."}
	ruleList = list{"rule", rulesPage, "Rules",
		"A rule is one thing that a parser is expected to do. Only a crash or a bug breaks it. The scores count these marks."}
	caseList = list{"case", casesPage, "Cases",
		"A case is a small document that tests a rule. A failure is marked with the kind of the fault behind it."}
	traitList = list{"trait", traitsPage, "Traits",
		"A trait is one thing about a feed that a parser can get wrong. The commonest that trouble a parser come first."}
	fieldList = list{"field", fieldsPage, "Fields", "The formats and fields that each parser's adapter declares."}
	feedList  = list{"feed", everyFeedPage, "Every feed", "How each parser's reading of your feeds stands to the reference's."}
)

type column struct {
	Name string `json:"name"`
	Path string `json:"path"`
	Note string `json:"note"`
}

type facet struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	Label string `json:"label"`
}

// filter is a choice among the values of one key. The page offers those that would leave a row.
type filter struct{ Key, Label string }

// Filters lists those that a page folds away.
func (*search) Filters() []filter {
	return []filter{
		{"format", "format"}, {fieldKey, "field"}, {"harm", "harm"}, {"trait", "trait"}, {"show", "show"},
		{"corpus", "kind in the corpus"}, {"level", "level"}, {"lowers", "lowers the score"}, {"topic", "topic"},
		{"extension", "extension"}, {"platform", "platform"}, {"validity", "a feed with it is"}, {"fault", "fault"},
		{"cause", "difference"}, {"disagree", "parsers"}, {"type", "type"},
	}
}

type row struct {
	Type string   `json:"type"`
	Name string   `json:"name"`
	Path string   `json:"path,omitempty"`
	Text string   `json:"text,omitempty"`
	Tags []string `json:"tags,omitempty"`
	// Words is what search finds beyond the text that is shown.
	Words string `json:"words,omitempty"`
	// Facets holds places in the search's facets, and Own those that hold for one column only.
	Facets []int         `json:"facets"`
	Own    map[int][]int `json:"own,omitempty"`
	// Marks has a letter for each column, "A" being the first of the search's marks.
	Marks string `json:"marks"`
	// Fields holds the marks that stand when the filter "field" is set, where they are not the same.
	Fields map[string]string `json:"fields,omitempty"`
	// Paths says where a column's mark is borne out, if not at Path.
	Paths map[int]string `json:"paths,omitempty"`
	// Owner is the column of the parser whose row it is. Most rows are nobody's.
	Owner *int `json:"owner,omitzero"`
}

func (s *site) newSearch() *search {
	x := &search{Marks: allMarks, Lists: []list{wholeList}, facetAt: map[[2]string]int{}}
	for _, p := range s.Parsers {
		x.Columns = append(x.Columns, column{plain.Line(p.Name), p.Page, plain.Line(p.Note())})
		x.add(row{Type: "parser", Name: p.Name, Path: p.Page, Text: p.Language, Owner: &p.column})
	}
	addRows(x, faultList, s.Faults, s.faultRow)
	addRows(x, traitList, s.Traits, traitRow)
	if s.Run != nil {
		addRows(x, ruleList, s.Run.Rules, s.ruleRow)
		addRows(x, caseList, s.Run.Cases, s.caseRow)
	}
	if slices.ContainsFunc(s.Parsers, func(p *parser) bool { return len(p.Formats) > 0 }) {
		addRows(x, fieldList, features(), s.featureRow)
	}
	if s.OwnFeeds != nil {
		addRows(x, feedList, s.OwnFeeds.Feeds, s.feedRow)
	}
	return x
}

func addRows[T any](x *search, l list, all []T, rowOf func(*search, T) row) {
	x.Lists = append(x.Lists, l)
	for _, each := range all {
		r := rowOf(x, each)
		r.Type = l.Type
		x.add(r)
	}
}

// add spells out what a page would act on, since the script puts a row's text in the page as it stands.
func (x *search) add(r row) {
	r.Name, r.Text, r.Words = plain.Line(r.Name), plain.Line(strings.TrimSpace(r.Text)), plain.Line(r.Words)
	r.Tags = lists.Map(nonEmpty(r.Tags...), plain.Line)
	r.Facets = lists.Union(r.Facets, x.facets("type", nil, r.Type))
	x.Rows = append(x.Rows, r)
}

// facets gives the places of a key's values. With no way to name them, they are their own labels.
func (x *search) facets(key string, name func(value string) string, values ...string) []int {
	var places []int
	for _, value := range nonEmpty(values...) {
		place, isKnown := x.facetAt[[2]string{key, value}]
		if !isKnown {
			place = len(x.Facets)
			x.facetAt[[2]string{key, value}] = place
			label := value
			if name != nil {
				label = name(value)
			}
			x.Facets = append(x.Facets, facet{key, plain.Line(value), plain.Line(label)})
		}
		places = append(places, place)
	}
	return places
}

// disagreement is the facet of a row on which the parsers do not all fare alike.
func (x *search) disagreement(isDisputed bool) []int {
	return x.facets("disagree", func(string) string { return "differ" }, only("1", isDisputed)...)
}

// marked gives a row the marks of the columns, in their order.
func (x *search) marked(r row, columns []support) row {
	worths := map[worth]bool{}
	r.Paths = map[int]string{}
	for column, each := range columns {
		r.Marks += letter(each.Mark)
		worths[each.Mark.Worth] = true
		if each.Why.Path != "" && each.Why.Path != r.Path {
			r.Paths[column] = each.Why.Path
		}
	}
	r.Facets = append(r.Facets, x.disagreement(worths[good] && worths[bad])...)
	return r
}

func letter(m mark) string { return string(rune('A' + m.rank())) }

// RowsOf serves the reader who has no JavaScript.
func (x *search) RowsOf(l list) []row {
	return lists.Keep(x.Rows, func(r row) bool { return r.Type == l.Type })
}

func (x *search) script() ([]byte, error) {
	data, err := json.Marshal(x, json.Deterministic(true), jsontext.EscapeForHTML(true), jsontext.AllowInvalidUTF8(true))
	return slices.Concat([]byte("var searchData = "), data, []byte(";\n")), err
}

// filtered leads to a list's page with filters set, given as keys and values in turn.
func filtered(page string, filters ...string) string {
	query := url.Values{}
	for pair := range slices.Chunk(filters, 2) {
		query.Set(pair[0], plain.Line(pair[1]))
	}
	return page + "?" + query.Encode()
}
