package report

import (
	"cmp"
	"net/url"
	"slices"
	"sync"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec/rules"
)

// run is one run's results, linked up for drawing.
type run struct {
	Label string
	Hash  string
	// corpusFlag is what a command needs in order to find the run's cases, with a space before it.
	corpusFlag string
	// Parsers is ranked, the self-graded last.
	Parsers []*parser
	Rules   []*rule
	Cases   []*testCase

	index
}

// index finds a run's rules and cases by their ids. That of a site with no run is empty.
type index struct {
	rulesByID map[string]*rule
	casesByID map[string]*testCase
}

type rule struct {
	rules.Rule
	Page  string
	Cases []*testCase
	// Support says how each parser of the run fares.
	Support []support
	// Faults are those that fall under the rule, whichever command met them.
	Faults []*faultEntry
}

type testCase struct {
	corpus.Case
	Cited []*rule
	// Results has one result for each parser, with no verdict where the case was not run.
	Results []oracle.Result
	Marks   []mark
	// Faults are those of which the case is a member.
	Faults []*faultEntry
	// inputNames gives the names in the input, which several lists search.
	inputNames func() []string
}

// Link leads to the case on the page of its first rule.
func (c *testCase) Link() string { return c.Cited[0].Page + c.Anchor() }

func (c *testCase) Anchor() string { return "#" + (&url.URL{Fragment: c.ID}).EscapedFragment() }

func (c *testCase) faultsOf(p *parser) []*faultEntry { return ownedBy(p, c.Faults) }

func isScored(level rules.Level) bool {
	return level != rules.Unspecified && slices.Contains(rules.Levels(), level)
}

// newRun links up results that [tidy] has accepted.
func newRun(stored *storedRun) *run {
	r := &run{
		Label: stored.Label, Hash: stored.CorpusHash,
		index: index{map[string]*rule{}, map[string]*testCase{}},
	}
	if stored.CorpusFolder != "" {
		r.corpusFlag = " --corpus " + shellWord(stored.CorpusFolder)
	}
	r.addParsers(stored)
	r.addCases(stored.Corpus())
	parsers := map[string]*parser{}
	for _, p := range r.Parsers {
		parsers[p.Name] = p
	}
	for _, result := range stored.Results.Results {
		r.casesByID[result.Case].Results[parsers[result.Parser].column] = result
	}
	return r
}

// addMarks needs the faults to have been linked to their cases and rules.
func (r *run) addMarks() {
	for _, p := range r.Parsers {
		shortfalls := 0
		for _, c := range r.Cases {
			m := caseMark(c.Level, c.Results[p.column].Verdict, c.faultsOf(p))
			c.Marks = append(c.Marks, m)
			if m != passed && m != notKnown {
				shortfalls++
			}
		}
		p.NotPassed = counted(shortfalls, "case", p.listed(casesPage, "verdict", notPassed))
		for _, each := range r.Rules {
			m := ruleMark(each, p)
			each.Support = append(each.Support, support{p, m, each.evidenceFor(p, m)})
		}
	}
}

// evidenceFor leads to the parser's worst case under the rule or, if no case bears the mark out, to the fault that does.
func (r *rule) evidenceFor(p *parser, m mark) link {
	if m.Class == passed.Class || m == notKnown {
		return link{}
	}
	worst := slices.MaxFunc(r.Cases, func(a, b *testCase) int {
		return cmp.Compare(a.Marks[p.column].rank(), b.Marks[p.column].rank())
	})
	cause := gravest(ownedBy(p, r.Faults))
	if cause != nil && (worst.Marks[p.column] == passed || m == broken && worst.Marks[p.column].Also != calledWrong) {
		return cause.link()
	}
	return link{worst.ID, r.Page + worst.Anchor()}
}

func (r *run) addParsers(stored *storedRun) {
	for _, info := range stored.Parsers {
		p := newParser(info)
		p.InRun, p.flag = true, selectFlag(info, stored.ChosenBy)
		p.Scores, p.Untraced = stored.scoresOf(info.Name)
		p.Command = "feedproof run " + p.flag + r.corpusFlag
		r.Parsers = append(r.Parsers, p)
	}
	ranked := slices.Clone(stored.faults.Scores)
	fault.SortScores(ranked)
	place := func(p *parser) int {
		return slices.IndexFunc(ranked, func(s fault.Scores) bool { return s.Parser == p.Name })
	}
	slices.SortStableFunc(r.Parsers, func(a, b *parser) int {
		return cmp.Or(
			lists.FalseFirst(a.SelfGraded, b.SelfGraded),
			lists.FalseFirst(a.Scores == nil, b.Scores == nil),
			cmp.Compare(place(a), place(b)),
		)
	})
	for column, p := range r.Parsers {
		p.column = column
	}
}

// addCases leaves out the rules that no case cites.
func (r *run) addCases(cases *corpus.Corpus) {
	for _, each := range cases.Cases {
		c := &testCase{Case: each, Results: make([]oracle.Result, len(r.Parsers))}
		c.inputNames = sync.OnceValue(func() []string { return namesIn(oracle.InputOf(each)) })
		for _, id := range each.Rules {
			if r.rulesByID[id] == nil {
				stated, _ := cases.Rule(id)
				r.rulesByID[id] = &rule{Rule: stated, Page: "rules/" + slug(id) + ".html"}
				r.Rules = append(r.Rules, r.rulesByID[id])
			}
			if cited := r.rulesByID[id]; !slices.Contains(c.Cited, cited) {
				c.Cited = append(c.Cited, cited)
				cited.Cases = append(cited.Cases, c)
			}
		}
		r.Cases = append(r.Cases, c)
		r.casesByID[c.ID] = c
	}
	slices.SortFunc(r.Rules, func(a, b *rule) int { return cmp.Compare(a.ID, b.ID) })
}

// CaseLink has no path for a case that the site does not hold.
func (s *site) CaseLink(id string) link {
	if c := s.casesByID[id]; c != nil {
		return link{id, c.Link()}
	}
	return link{Text: id}
}

// RuleLink has no path for a rule that the site does not hold.
func (s *site) RuleLink(id string) link {
	if r := s.rulesByID[id]; r != nil {
		return link{id, r.Page}
	}
	return link{Text: id}
}
