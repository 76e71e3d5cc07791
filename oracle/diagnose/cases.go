package diagnose

import (
	"context"
	"slices"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec/rules"
)

// examination is what one case shows of a parser.
type examination struct {
	members []member
	// last is the result of the last try. It is a failure if the causes could not all be removed.
	last oracle.Result
}

// caseKey tells a user's case from a built-in one with the same id.
type caseKey struct {
	id string
	inputKey
}

func keyOfCase(c corpus.Case) caseKey { return caseKey{c.ID, keyOf(oracle.InputOf(c))} }

func (t *Tracer) resultOf(ctx context.Context, c corpus.Case) oracle.Result {
	result, isKnown := t.results[keyOfCase(c)]
	if !isKnown && ctx.Err() == nil {
		if result = oracle.Judge(ctx, t.parser, c); ctx.Err() == nil {
			t.results[keyOfCase(c)] = result
		}
	}
	return result
}

// mostRounds bounds how many faults may hide behind one another in a case.
const mostRounds = 3

// examine finds the causes of a failed case, removes them, and tries it again for those that they hid.
func (t *Tracer) examine(ctx context.Context, c corpus.Case, cases *corpus.Corpus) examination {
	key := keyOfCase(c)
	if known, isKnown := t.examined[key]; isKnown {
		return known
	}
	e := examination{last: t.resultOf(ctx, c)}
	for round := 0; round < mostRounds && e.last.Verdict.IsFailure() && ctx.Err() == nil; round++ {
		var causes []string
		for _, m := range t.traceResult(ctx, claimOfCase(c, cases), e.last) {
			m.isHidden = round > 0
			e.members = append(e.members, m)
			causes = append(causes, m.cause.Traits...)
		}
		plainer, canBeTried := withoutTraits(c, causes)
		if !canBeTried {
			break
		}
		c = plainer
		e.last = oracle.JudgeAnswer(t.info, c, t.read(ctx, oracle.InputOf(c)).answer)
	}
	if ctx.Err() == nil {
		t.examined[key] = e
	}
	return e
}

func (t *Tracer) traceResult(ctx context.Context, c claim, result oracle.Result) []member {
	input, differences := oracle.InputOf(*c.from), result.Differences
	switch answer := (oracle.Answer{Failure: result.Verdict, Message: result.Message}); {
	case answer.IsEndless():
		return []member{t.hangOn(ctx, input, answer, c)}
	case result.Verdict == oracle.Crash:
		differences = []oracle.Difference{oracle.LostFeed(result.Verdict)}
	case c.from.Level == rules.Unspecified:
		return nil
	}
	var members []member
	for _, difference := range differences {
		if difference.Policy == "" {
			members = append(members, t.trace(ctx, input, difference, c)...)
		}
	}
	return members
}

// withoutTraits makes a plainer case. It keeps the assertions that are still true, as the reference tells.
func withoutTraits(c corpus.Case, ids []string) (corpus.Case, bool) {
	if len(ids) == 0 || c.Reject {
		return c, false
	}
	plainer := withInput(c, documentOf(oracle.InputOf(c)).without(ids...))
	feed := rightAnswer(oracle.InputOf(plainer))
	if feed == nil || keyOfCase(plainer) == keyOfCase(c) {
		return c, false
	}
	plainer.Want = nil
	for i, judgement := range oracle.JudgeAnswer(referenceInfo, c, oracle.Answer{Feed: feed}).Judgements {
		if judgement.Outcome == oracle.Agrees {
			plainer.Want = append(plainer.Want, c.Want[i])
		}
	}
	return plainer, len(plainer.Want) > 0
}

// LearnCorpus finds the parser's faults on the built-in corpus. [Tracer.Explain] then lists all their cases, and gives
// each the kind and the example that a run of the corpus gives it.
func (t *Tracer) LearnCorpus(ctx context.Context) error {
	t.learn(ctx, builtin())
	return ctx.Err()
}

func (t *Tracer) learn(ctx context.Context, cases *corpus.Corpus) {
	var members []member
	for _, c := range cases.Cases {
		members = append(members, t.examine(ctx, c, cases).members...)
	}
	// Only a fault's example is tried again, so the best goes first.
	slices.SortStableFunc(members, compareAsExample)
	for _, m := range members {
		t.admit(ctx, m)
	}
}

func traitsOfCase(c corpus.Case) []string { return traitIDs(oracle.InputOf(c)) }
