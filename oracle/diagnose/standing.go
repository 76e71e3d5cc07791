package diagnose

import (
	"slices"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec/rules"
)

// scores counts rules by their standings. Every case must have been examined, and every fault described.
func (t *Tracer) scores(cases *corpus.Corpus) fault.Scores {
	scores := fault.Scores{Parser: t.info.Name, Rules: map[string]fault.Standing{}}
	for _, c := range cases.Cases {
		for _, id := range c.Rules {
			rule, _ := cases.Rule(id)
			if c.Level != rules.Unspecified {
				scores.Rules[id] = weightier(scores.Rules[id], standingOfCase(c, rule, t.examined[keyOfCase(c)]))
			}
		}
	}
	weigh := func(id string, standing fault.Standing) {
		if known, isScored := scores.Rules[id]; isScored {
			scores.Rules[id] = weightier(known, standing)
		}
	}
	for _, kept := range t.records {
		for _, m := range kept.byCause {
			weigh(m.rule.ID, standingOfFailure(m.decision, m.rule.Level))
		}
		// Nothing else makes a rule broken, so each broken rule has a fault that names it.
		for _, id := range kept.brokenRules() {
			weigh(id, fault.Broken)
		}
		switch kept.shown().kind {
		case fault.Bug:
			scores.Bugs++
		case fault.Crash:
			scores.Crashes++
		}
	}
	for id, standing := range scores.Rules {
		rule, _ := cases.Rule(id)
		scores.Count(rule, standing)
	}
	return scores
}

// weightier joins the standings of two cases of one rule. One case that is judged earns the rule its credit.
func weightier(a, b fault.Standing) fault.Standing {
	lightestFirst := []fault.Standing{
		fault.NotOffered, fault.NotJudged, fault.Kept, fault.Chosen, fault.NotTolerated, fault.Broken,
	}
	if slices.Index(lightestFirst, b) > slices.Index(lightestFirst, a) {
		return b
	}
	return a
}

func standingOfCase(c corpus.Case, rule rules.Rule, e examination) fault.Standing {
	var standing fault.Standing
	for _, m := range e.members {
		if isAbout(c, rule, m) {
			standing = weightier(standing, standingOfFailure(m.decision, rule.Level))
		}
	}
	if standing != "" {
		return standing
	}
	return standingOfResult(e.last)
}

// isAbout reports whether removing a member's cause would take the case's own point with it.
func isAbout(c corpus.Case, rule rules.Rule, m member) bool {
	if len(m.cause.Traits) == 0 {
		return m.isOnPoint || !rule.Level.IsConformance() && m.kind != fault.Bug
	}
	return m.rule.ID == rule.ID || slices.ContainsFunc(traitsOf(traitsOfCase(c)), func(point *trait.Trait) bool {
		isRelated := func(cause *trait.Trait) bool {
			return point.IsWithin(cause.ID) || slices.Contains(traitsLike(cause), point)
		}
		return point.Rule == rule.ID && slices.ContainsFunc(traitsOf(m.cause.Traits), isRelated)
	})
}

// standingOfFailure is for a case that fails on its own point. Whether that breaks the rule is for the fault to say.
func standingOfFailure(d decision, level rules.Level) fault.Standing {
	switch {
	case d.kind == fault.Gap:
		return fault.NotOffered
	case d.kind == fault.Choice && (d.declared == nil || level.IsConformance()):
		return fault.Chosen
	case level == rules.Convention || level == rules.Recovery:
		// A parser that means to refuse a faulty feed still does not survive it.
		return fault.NotTolerated
	}
	return fault.NotJudged
}

// leftToCaller lists the policies by which a parser does not offer something, as against doing it its own way.
var leftToCaller = []oracle.Policy{
	oracle.TextInput, oracle.NoContentType, oracle.NoBaseURL, oracle.LeavesXMLBase,
}

// standingOfResult is for a case in which no cause is left that is about its rule.
func standingOfResult(result oracle.Result) fault.Standing {
	switch {
	case result.Verdict == oracle.Pass:
		return fault.Kept
	case result.Verdict != oracle.ByPolicy && result.Verdict != oracle.Unsupported:
		return fault.NotJudged
	}
	for _, judgement := range result.Judgements {
		policy, isPolicy := judgement.Why.Policy()
		if judgement.Outcome == oracle.NotJudged && (!isPolicy || slices.Contains(leftToCaller, policy)) {
			return fault.NotOffered
		}
	}
	return fault.Chosen
}
