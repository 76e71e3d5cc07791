package feedlog

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
)

// ExamplesKept is how many feeds a [Group] or a [Change] names.
const ExamplesKept = 3

type groupKey struct {
	parser, field string
	cause         oracle.How
	policy        oracle.Policy
}

// Tally sums up lines. Its examples are the first that it is given.
type Tally struct {
	sum    Summary
	groups map[groupKey]*Group
}

// NewTally gives a tally of no lines.
func NewTally() *Tally {
	return &Tally{groups: map[groupKey]*Group{}, sum: Summary{
		Grades: map[string]map[Grade]int{}, Agreed: map[string]int{}, NotCompared: map[string]int{},
		Titles: map[string]string{},
	}}
}

// Add takes the lines of one source.
func (t *Tally) Add(lines []Line) {
	for _, line := range lines {
		if t.sum.Grades[line.Parser] == nil && line.Parser != "" {
			t.sum.Grades[line.Parser] = map[Grade]int{}
			t.sum.Parsers = append(t.sum.Parsers, oracle.Info{Name: line.Parser, Version: line.Version})
		}
	}
	if lines[0].Feed == nil {
		t.addUnread(lines)
		return
	}
	t.sum.Feeds++
	t.sum.Titles[lines[0].Source] = lines[0].Feed.Title
	t.sum.Fields = lines[0].Fields
	for _, line := range lines {
		if grades := t.sum.Grades[line.Parser]; grades != nil {
			grades[line.Grade()]++
		}
		if line.Outcome == Problem {
			t.sum.Problems = append(t.sum.Problems, Unread{Source: line.Source, Parser: line.Parser, Message: line.Reason})
		}
		for _, d := range line.Differences {
			t.addDifference(line, d)
		}
	}
}

func (t *Tally) addUnread(lines []Line) {
	problem := Unread{Source: lines[0].Source, Message: lines[0].Reason}
	for _, line := range lines {
		if line.Items > 0 {
			problem.AcceptedBy = append(problem.AcceptedBy, line.Parser)
		}
	}
	t.sum.Problems = append(t.sum.Problems, problem)
}

func (t *Tally) addDifference(line Line, d Difference) {
	key := groupKey{line.Parser, d.Field, d.Cause, d.Policy}
	group := t.groups[key]
	if group == nil {
		group = &Group{Parser: line.Parser, Field: d.Field, Cause: d.Cause, Harm: d.Harm, Policy: d.Policy}
		t.groups[key] = group
	}
	group.Feeds++
	group.Differences += d.Count
	group.Outvoted += d.Outvoted
	if d.Policy == "" && d.Fault == "" {
		group.Unexplained++
	}
	if len(group.Examples) < ExamplesKept {
		group.Examples = append(group.Examples, Example{
			Source: line.Source, Path: d.Path, Want: d.Want, Got: d.Got, Message: line.Reason,
			WithParser: d.WithParser, WithReference: d.WithReference,
		})
	}
}

// Summary ends the tally.
func (t *Tally) Summary() *Summary {
	for parser, grades := range t.sum.Grades {
		t.sum.Agreed[parser] = grades[GradeSame] + grades[GradeExcused]
		t.sum.NotCompared[parser] = grades[GradeNotCompared]
	}
	for _, group := range t.groups {
		t.sum.Groups = append(t.sum.Groups, *group)
	}
	slices.SortFunc(t.sum.Groups, func(a, b Group) int {
		return cmp.Or(
			ExcusedLast(a.Policy, b.Policy), cmp.Compare(a.Harm.Rank(), b.Harm.Rank()),
			cmp.Compare(b.Feeds, a.Feeds), cmp.Compare(b.Differences, a.Differences),
			cmp.Compare(a.Parser, b.Parser), cmp.Compare(a.Field, b.Field),
			cmp.Compare(a.Cause, b.Cause), cmp.Compare(a.Policy, b.Policy),
		)
	})
	slices.SortFunc(t.sum.Problems, func(a, b Unread) int {
		return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Parser, b.Parser))
	})
	slices.SortFunc(t.sum.Parsers, func(a, b oracle.Info) int { return cmp.Compare(a.Name, b.Name) })
	return &t.sum
}

// ExcusedLast orders differences by whether a policy excuses them.
func ExcusedLast(a, b oracle.Policy) int { return lists.FalseFirst(a != "", b != "") }
