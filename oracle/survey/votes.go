package survey

import (
	"reflect"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/internal/tree"
)

// voter says on whose side a parser stands where another differs from the reference.
type voter struct {
	name       string
	comparison oracle.Comparison
	byPath     map[string]oracle.Difference
}

// votersAmong leaves out the reference, which as one of the parsers would have a second vote.
func votersAmong(results []ParserResult) (voters []voter) {
	for _, result := range results {
		if result.Parser.SelfGraded || result.Comparison.Outcome == oracle.NotCompared {
			continue
		}
		v := voter{result.Parser.Name, result.Comparison, map[string]oracle.Difference{}}
		for _, d := range result.Comparison.Differences {
			v.byPath[d.Path] = d
		}
		voters = append(voters, v)
	}
	return voters
}

// poll counts the votes on one parser's differences in one field.
type poll []voter

// pollOn takes the other parsers that were judged on a field.
func pollOn(field, parser string, voters []voter) poll {
	return lists.Keep(voters, func(v voter) bool { return v.name != parser && v.comparison.Skips(field) == "" })
}

// sides names the parsers that share a difference, and those that have the reference's value there.
func (p poll) sides(d oracle.Difference) (withParser, withReference []string) {
	for _, v := range p {
		switch theirs, differs := v.byPath[d.Path]; {
		case differs && reflect.DeepEqual(theirs.Got, d.Got):
			withParser = append(withParser, v.name)
		case !differs && !v.lacksHolderOf(d.Path):
			withReference = append(withReference, v.name)
		}
	}
	return withParser, withReference
}

// lacksHolderOf reports whether the parser lost the list element that a path lies in.
func (v voter) lacksHolderOf(path string) bool {
	for path != "" {
		path = tree.Parent(path)
		if d, differs := v.byPath[path]; differs && d.Got == nil {
			return true
		}
	}
	return false
}
