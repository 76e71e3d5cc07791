// Package changes says what changed between two runs of the corpus, or two versions of a parser.
package changes

import (
	"reflect"
	"slices"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec/rules"
)

// Summary is the difference between two runs.
type Summary struct {
	Parsers []Parser
	// OnlyOld and OnlyNew name the parsers that one run lacks.
	OnlyOld, OnlyNew []string
	// Cases that were added, removed or rewritten are counted and not compared:
	// a change in the corpus says nothing about a parser.
	CasesAdded, CasesRemoved, CasesRewritten int
}

// Parser is one parser's changes, each list sorted by case.
type Parser struct {
	Old, New oracle.Info
	// Changed holds every other new answer, and all those to unspecified cases.
	Regressed, Fixed, Changed []Change
}

// Change is one case's two results.
type Change struct {
	Case     corpus.Case
	Old, New oracle.Result
}

// Between compares two runs. Parsers are paired by name or, when each run has
// only one, with each other.
func Between(before, after *oracle.Results) Summary {
	var summary Summary
	var same []corpus.Case
	oldCases := before.Corpus()
	for _, c := range after.Cases {
		switch old, ok := oldCases.Case(c.ID); {
		case !ok:
			summary.CasesAdded++
		case hash(old) != hash(c):
			summary.CasesRewritten++
		default:
			same = append(same, c)
		}
	}
	summary.CasesRemoved = len(before.Cases) - len(same) - summary.CasesRewritten

	oldNames, newNames := names(before.Parsers), names(after.Parsers)
	if len(oldNames) == 1 && len(newNames) == 1 {
		oldNames = newNames
	}
	summary.OnlyOld = lists.Without(oldNames, lists.In(newNames))
	summary.OnlyNew = lists.Without(newNames, lists.In(oldNames))
	for i, name := range oldNames {
		if at := slices.Index(newNames, name); at >= 0 {
			summary.Parsers = append(summary.Parsers, Parser{Old: before.Parsers[i], New: after.Parsers[at]})
		}
	}
	for i := range summary.Parsers {
		summary.Parsers[i].classify(same, before, after)
	}
	return summary
}

func hash(c corpus.Case) string { return (&corpus.Corpus{Cases: []corpus.Case{c}}).Hash() }

func names(parsers []oracle.Info) []string {
	return lists.Map(parsers, func(p oracle.Info) string { return p.Name })
}

func (p *Parser) classify(cases []corpus.Case, before, after *oracle.Results) {
	oldResults, newResults := byCase(before, p.Old.Name), byCase(after, p.New.Name)
	for _, c := range cases {
		change := Change{c, oldResults[c.ID], newResults[c.ID]}
		was, is := change.Old.Verdict, change.New.Verdict
		if was == "" || is == "" || was == is && sameValues(change.Old, change.New) {
			continue
		}
		switch change.Verdict() {
		case Fixed:
			p.Fixed = append(p.Fixed, change)
		case Regressed:
			p.Regressed = append(p.Regressed, change)
		default:
			p.Changed = append(p.Changed, change)
		}
	}
}

// Verdict says whether a rule makes a change one for the worse or for the better.
type Verdict string

// The verdicts.
const (
	Regressed Verdict = "regressed"
	Fixed     Verdict = "fixed"
	Changed   Verdict = "changed" // no rule decides
)

// Verdict judges the change by the case's rule.
func (c Change) Verdict() Verdict {
	was, is := c.Old.Verdict, c.New.Verdict
	// An adapter's error says nothing about the parser, either way.
	isTelling := c.Case.Level != rules.Unspecified && !c.Case.ModelOnly && was != oracle.Error && is != oracle.Error
	switch {
	case !isTelling || was == is:
	case is == oracle.Pass:
		return Fixed
	case was == oracle.Pass:
		return Regressed
	}
	return Changed
}

func byCase(run *oracle.Results, parser string) map[string]oracle.Result {
	results := map[string]oracle.Result{}
	for _, result := range run.Results {
		if result.Parser == parser {
			results[result.Case] = result
		}
	}
	return results
}

func sameValues(a, b oracle.Result) bool {
	return slices.EqualFunc(a.Differences, b.Differences, func(x, y oracle.Difference) bool {
		return x.Path == y.Path && reflect.DeepEqual(x.Got, y.Got)
	})
}
