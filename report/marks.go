package report

import (
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/spec/rules"
)

// This file alone turns stored decisions into marks. A mark is worked out once, when the files are
// linked up, and every page, list and count then reads it.

// mark is how a parser fares with a case, a rule, a trait, a fault, a field or a feed.
// Each has a sign and a word, so that none depends on colour.
type mark struct {
	// Key is its value in the filter "verdict". Also is a second value, which other marks may share.
	Key  string `json:"key"`
	Also string `json:"also,omitempty"`
	// Class is its style.
	Class string `json:"class"`
	Sign  string `json:"sign"`
	Word  string `json:"word"`
	// Worth tells gains from losses when two parsers stand side by side.
	Worth worth `json:"worth"`
}

type worth int

const (
	bad worth = iota - 1
	neither
	good
)

// calledWrong is the value of the filter that the marks of crashes and bugs share. No other mark has it, or their style.
const calledWrong = "wrong"

var (
	notKnown = mark{"none", "", "none", "·", "not known", neither}

	// The marks of cases, other than the kinds of fault.
	passed     = mark{"pass", "", "pass", "✓", "pass", good}
	excused    = mark{"policy", "excused", "policy", "≈", "excused", good}
	differs    = mark{"differs", "", "differs", "≠", "differs", neither}
	notOffered = mark{"unsupported", "not offered", "unsupported", "○", "not offered", bad}
	notJudged  = mark{"error", "not judged", "differs", "?", "not judged", neither}

	// The kinds of fault, and what has become of one that no longer shows.
	choice      = mark{"choice", "", "policy", "◇", "choice", neither}
	gap         = mark{"gap", "", "unsupported", "□", "gap", bad}
	untraced    = mark{"untraced", "", "differs", "!", "untraced", bad}
	intolerance = mark{"intolerance", "", "error", "△", "intolerance", bad}
	bug         = mark{"bug", calledWrong, "wrong", "✗", "bug", bad}
	crash       = mark{"crash", calledWrong, "crash", "‼", "crash", bad}
	fixed       = mark{"fixed", "", "pass", "✓", "fixed", good}
	withdrawn   = mark{"withdrawn", "", "none", "–", "withdrawn", neither}

	// The marks of scored rules, beside notOffered and notJudged.
	kept         = mark{"kept", "pass", "pass", "✓", "kept", good}
	chosen       = mark{"chosen", "", "policy", "◇", "by choice", neither}
	notTolerated = mark{"not tolerated", "", "error", "△", "not tolerated", bad}
	broken       = mark{"broken", calledWrong, "wrong", "✗", "broken", bad}

	// The marks of a parser that has no fault from just this cause, and of a field.
	copes   = mark{"copes", "pass", "pass", "✓", "copes", good}
	inPart  = mark{"some", "", "differs", "◐", "fails on some", neither}
	offered = mark{"offered", "pass", "pass", "✓", "offered", good}

	// The marks of the user's feeds, beside excused. What no subscriber would notice is no loss.
	feedSame        = mark{"same", "pass", "pass", "✓", "the same", good}
	feedChoices     = mark{"choices", "", "policy", "◇", "only choices", good}
	feedNotCompared = mark{"not-compared", "", "unsupported", "○", "not compared", bad}
	feedProblem     = mark{"problem", "", "none", "?", "not read", neither}
	feedDiffers     = mark{"differs", "", "differs", "≠", "harmless", good}
	feedHarmed      = mark{"harmed", "", "error", "△", "harmed", bad}
	feedLost        = mark{"lost", "", "lost", "▼", "lost", bad}
)

// allMarks has the best first, among those that one thing can have.
var allMarks = []mark{
	notKnown, passed, kept, copes, offered, feedSame, fixed, withdrawn, excused, chosen, choice, feedChoices, differs,
	feedDiffers, inPart, notOffered, feedNotCompared, notJudged, feedProblem, gap, untraced, intolerance, notTolerated,
	feedHarmed, feedLost, bug, broken, crash,
}

func (m mark) rank() int { return slices.Index(allMarks, m) }

func worse(a, b mark) mark {
	if b.rank() > a.rank() {
		return b
	}
	return a
}

var (
	verdictMarks = map[oracle.Verdict]mark{
		"": notKnown, oracle.Pass: passed, oracle.ByPolicy: excused, oracle.Unsupported: notOffered,
		oracle.Error: notJudged, oracle.Fail: untraced, oracle.Rejected: untraced, oracle.Timeout: crash,
		oracle.Crash: crash,
	}
	kindMarks = map[fault.Kind]mark{
		fault.Crash: crash, fault.Bug: bug, fault.Gap: gap, fault.Intolerance: intolerance, fault.Choice: choice,
		fault.Untraced: untraced,
	}
	standingMarks = map[fault.Standing]mark{
		fault.Kept: kept, fault.Chosen: chosen, fault.NotOffered: notOffered, fault.NotJudged: notJudged,
		fault.NotTolerated: notTolerated, fault.Broken: broken,
	}
	gradeMarks = map[feedlog.Grade]mark{
		"": notKnown, feedlog.GradeSame: feedSame, feedlog.GradeExcused: excused, feedlog.GradeChoices: feedChoices,
		feedlog.GradeDiffers: feedDiffers, feedlog.GradeHarmed: feedHarmed, feedlog.GradeLost: feedLost,
		feedlog.GradeNotCompared: feedNotCompared, feedlog.GradeProblem: feedProblem,
	}
)

// caseMark is given the parser's faults that have the case as a member. A failure is what the gravest of them is.
func caseMark(level rules.Level, verdict oracle.Verdict, faults []*faultEntry) mark {
	switch {
	case verdict.IsFailure() && len(faults) > 0:
		return gravest(faults).Mark
	case verdictMarks[verdict] == untraced && level == rules.Unspecified:
		return differs
	}
	return verdictMarks[verdict]
}

// fieldMark is [caseMark] for only what the case asserts about one field.
func fieldMark(c *testCase, p *parser, field string) mark {
	result := c.Results[p.column]
	if result.Verdict == oracle.Pass {
		return passed
	}
	worst := notKnown
	for _, judgement := range result.Judgements {
		if fieldGroup(judgement.Path) != field {
			continue
		}
		each := verdictMarks[judgement.Verdict()]
		if judgement.Verdict().IsFailure() {
			each = c.Marks[p.column]
			// Of several faults, only those in this field are held against it.
			if inField := lists.Keep(c.faultsOf(p), func(f *faultEntry) bool { return f.spoils(field) }); len(inField) > 0 {
				each = gravest(inField).Mark
			}
		}
		worst = worse(worst, each)
	}
	return worst
}

// ruleMark is the rule's stored standing, from which the scores are counted. With none, it is that of the worst case.
func ruleMark(r *rule, p *parser) mark {
	if p.Scores != nil {
		if standing, isScored := standingMarks[p.Scores.Rules[r.ID]]; isScored {
			return standing
		}
	}
	worst := notKnown
	for _, c := range r.Cases {
		worst = worse(worst, c.Marks[p.column])
	}
	return worst
}

// faultMark is the fault's kind, for as long as the fault shows.
func faultMark(f fault.Fault, isInRun bool) mark {
	switch {
	case isInRun || f.Status.Stands():
		return kindMarks[f.Kind]
	case f.Status == fault.Fixed:
		return fixed
	}
	return withdrawn
}

// markBeside says how any parser fares with the cause of a fault, and gives its own fault from that cause.
func markBeside(f *faultEntry, p *parser) support {
	cause := f.Key()
	switch alike := gravest(lists.Keep(p.Faults, func(other *faultEntry) bool { return other.Key() == cause })); {
	case p == f.Owner:
		return support{p, f.Mark, f.link()}
	case slices.Contains(f.RightIn, p.Name):
		return support{Parser: p, Mark: copes}
	case alike != nil:
		return support{p, alike.Mark, alike.link()}
	}
	return support{Parser: p, Mark: notKnown}
}

// traitMark says that a parser copes only if none of its faults can have a part in a feed with the trait.
func traitMark(t *trait, p *parser) support {
	isCoping := slices.Contains(t.Coping, p.Name)
	for cause := t; cause != nil; cause = cause.Wider {
		isWholeCause := func(f *faultEntry) bool { return slices.Equal(f.Traits, []string{cause.ID}) }
		alone := gravest(lists.Keep(ownedBy(p, cause.Faults), isWholeCause))
		if alone != nil && (cause == t || !isCoping) {
			return support{p, alone.Mark, alone.link()}
		}
	}
	// With no passed case, only a fault that is known to need this very trait says anything.
	related := t.Faults
	if isCoping {
		related = t.relatedFaults()
	}
	isTrouble := func(f *faultEntry) bool { return f.Mark != choice || f.Harm.IsNoticed() }
	switch found := gravest(lists.Keep(ownedBy(p, related), isTrouble)); {
	case found != nil:
		return support{p, inPart, found.link()}
	case !isCoping:
		return support{Parser: p, Mark: notKnown}
	}
	return support{Parser: p, Mark: copes}
}

// support is one parser's mark, with what bears it out. Why has no path if nothing on the site does.
type support struct {
	Parser *parser
	Mark   mark
	Why    link
}

// share is how many things have one mark.
type share struct {
	mark
	Count int
}

// sharesOf counts marks, the best first.
func sharesOf(marks []mark) []share {
	counts := map[mark]int{}
	for _, m := range marks {
		counts[m]++
	}
	return sharesCounted(counts)
}

func sharesCounted(counts map[mark]int) []share {
	return withoutEmpty(lists.Map(allMarks[notKnown.rank()+1:], func(m mark) share { return share{m, counts[m]} })...)
}
