package diagnose

import (
	"context"
	"slices"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

// Feed is a real feed that the reference and the parser have both read.
type Feed struct {
	Input oracle.Input
	// Want is the reference's answer, and Comparison is the parser's held against it.
	Want       *spec.Feed
	Answer     oracle.Answer
	Comparison oracle.Comparison
}

// ExplainFeed gives what [Tracer.Explain] would for each of some differences in one feed. Reading a whole
// feed costs more than all the experiments on its parts, so it does that no more often than it must.
func (t *Tracer) ExplainFeed(ctx context.Context, feed Feed, differences []oracle.Difference) [][]Explanation {
	// A lost feed is read again, since it may have been lost by chance.
	if feed.Answer.Feed != nil {
		t.inHand = &reading{input: feed.Input, want: feed.Want, answer: feed.Answer, comparison: feed.Comparison}
		defer func() { t.inHand = nil }()
	}
	explanations := make([][]Explanation, len(differences))
	for i := 0; i < len(differences) && ctx.Err() == nil; i++ {
		explanations[i] = t.Explain(ctx, WrongAnswer{Input: feed.Input, Difference: differences[i], Private: true})
	}
	return explanations
}

type differenceSort struct {
	field string
	how   oracle.How
	harm  oracle.Harm
}

func sortOf(d oracle.Difference) differenceSort { return differenceSort{d.Field(), d.Cause, d.Harm} }

// filed is a cause with the fault that it was filed under.
type filed struct {
	cause fault.Cause
	under *record
}

func (t *Tracer) noteInFeeds(d oracle.Difference, f filed) {
	if len(f.cause.Traits) == 0 || f.cause.Accident != "" {
		return
	}
	others := slices.DeleteFunc(t.inFeeds[sortOf(d)], func(known filed) bool {
		return slices.Equal(known.cause.Traits, f.cause.Traits)
	})
	t.inFeeds[sortOf(d)] = slices.Insert(others, 0, f)
}

// explainAsBefore spares most real feeds the search. A difference is a member of a known fault if that fault has
// given the same sort of difference in another feed, and the same change cures it.
func (t *Tracer) explainAsBefore(ctx context.Context, wrong WrongAnswer) (Explanation, bool) {
	known := t.inFeeds[sortOf(wrong.Difference)]
	if !wrong.Private || len(known) == 0 || t.isUnsteady {
		return Explanation{}, false
	}
	original := t.read(ctx, wrong.Input)
	w, isFound := targetFor(wrong.Difference, original)
	if !isFound {
		return Explanation{}, false
	}
	f := t.focusOn(ctx, original, w)
	present := f.traitIDs()
	for _, each := range known {
		cause := each.cause
		if !isSubset(slices.Concat(cause.Traits, cause.Setting), present) {
			continue
		}
		// A removal that mends something invalid by the way may cure for that reason.
		plainer := f.without(cause.Traits...)
		isOtherFault := func(id string) bool {
			return isInvalid(traitOf(id)) && !traitOf(id).IsGroup() && !traitOf(id).IsWithin(cause.Traits...) &&
				!slices.Contains(traitIDs(plainer), id)
		}
		if f.target.isGoneFrom(t.read(ctx, plainer)) && !slices.ContainsFunc(present, isOtherFault) {
			return each.under.explanation(cause, f.lineInWhole(f.lineOf(cause.Traits))), true
		}
	}
	return Explanation{}, false
}
