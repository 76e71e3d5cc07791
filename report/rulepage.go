package report

import (
	"fmt"
	"html/template"
	"maps"
	"path"
	"slices"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// rulePage is a rule with each of its cases as a section.
type rulePage struct {
	*rule
	Run *run
}

type caseSection struct {
	*testCase
	Listing listing
	Answers []*answer
	// Show prints the case, and Reruns has a command for each parser that fails it or, where none does, for the first.
	Show   string
	Reruns []string
}

// answer is one outcome of a case, with the parsers that share it.
type answer struct {
	outcome
	Parsers []answering
}

// answering is a parser with those of its faults that show in a case.
type answering struct {
	*parser
	Shown []*faultEntry
}

// outcome is a result as it is shown.
type outcome struct {
	oracle.Result
	Mark mark
}

func newOutcome(c corpus.Case, result oracle.Result, m mark) outcome {
	if result.Verdict == oracle.Pass && c.Reject {
		result.Message = "refused"
	}
	return outcome{result, m}
}

func (p rulePage) Sections() []caseSection {
	return lists.Map(p.Cases, func(c *testCase) caseSection {
		file := slug(path.Base(c.ID)) + path.Ext(fault.Example{Format: c.Format}.FailingFile())
		return caseSection{
			testCase: c, Listing: newListing(oracle.InputOf(c.Case), file), Answers: groupAnswers(p.Run.Parsers, c),
			Show: "feedproof cases show" + p.Run.corpusFlag + " " + shellWord(c.ID), Reruns: reruns(c, p.Run.Parsers),
		}
	})
}

// groupAnswers puts the worst answer first.
func groupAnswers(parsers []*parser, c *testCase) []*answer {
	var answers []*answer
	byText := map[string]*answer{}
	for column, result := range c.Results {
		if result.Verdict == "" {
			continue
		}
		shown := newOutcome(c.Case, result, c.Marks[column])
		text := fmt.Sprintf("%s %q %#v %#v %q",
			shown.Mark.Key, shown.Message, shown.Differences, shown.Values, shown.Unjudged())
		if byText[text] == nil {
			byText[text] = &answer{outcome: shown}
			answers = append(answers, byText[text])
		}
		byText[text].Parsers = append(byText[text].Parsers, answering{parsers[column], c.faultsOf(parsers[column])})
	}
	slices.SortStableFunc(answers, func(a, b *answer) int { return b.Mark.rank() - a.Mark.rank() })
	return answers
}

func reruns(c *testCase, parsers []*parser) []string {
	failing := lists.Keep(parsers, func(p *parser) bool { return c.Results[p.column].Verdict.IsFailure() })
	if len(failing) == 0 {
		failing = parsers[:1]
	}
	return slices.Compact(lists.Map(failing, func(p *parser) string { return p.caseCommand(c) }))
}

// unjudged is the paths that were left unjudged for one reason.
type unjudged struct {
	Why   string
	Paths []string
}

// Unjudged gives the stored reasons that concern one value, and that no difference shows.
func (o outcome) Unjudged() []unjudged {
	var all []unjudged
	for _, why := range []oracle.Why{oracle.WhyGivenAsText, oracle.WhyFieldNotOffered, oracle.WhyExtensionNotRead} {
		each := unjudged{Why: plain.Heading(why.Words())}
		for _, judgement := range o.Judgements {
			if judgement.Why == why {
				each.Paths = append(each.Paths, judgement.Path)
			}
		}
		if len(each.Paths) > 0 {
			all = append(all, each)
		}
	}
	return all
}

// Remark is the result's message, unless that only sums up what [outcome.Unjudged] gives.
func (o outcome) Remark() string {
	if !o.Verdict.IsFailure() && len(o.Unjudged()) > 0 {
		return ""
	}
	return o.Message
}

// pathValue is a value at a path of the model.
type pathValue struct {
	Path  string
	Value template.HTML
}

func (c *testCase) Expected() []pathValue {
	return lists.Map(c.Want, func(a corpus.Assertion) pathValue { return pathValue{a.Path, valueHTML(a.Wanted())} })
}

// Choices lists what the parser gave where the case allows several values.
func (o outcome) Choices() []pathValue {
	paths := slices.Sorted(maps.Keys(o.Values))
	return lists.Map(paths, func(path string) pathValue { return pathValue{path, valueHTML(o.Values[path])} })
}
