// Package diagnose traces a parser's wrong answers to faults, by experiment.
//
// The catalogue of traits proposes a cause: the least set of traits whose removal cures the answer, or else an
// element. Members with one cause and one effect make a fault. Its example is then cut down until it differs from a
// passing twin by the smallest edit, which the title quotes. The reference parser gives the right answer for each
// variant. docs/reference/faults.md describes the method.
package diagnose

import (
	"context"
	"maps"
	"slices"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

// Tracer diagnoses one parser, and remembers the faults that it has found. It is not safe for concurrent use.
type Tracer struct {
	parser oracle.Parser
	info   oracle.Info

	recent memo[inputKey, *reading]
	// inHand is the feed whose differences [Tracer.ExplainFeed] is going through.
	inHand *reading
	// causes lists the causes found so far, which are tried first on the next wrong answer.
	causes []fault.Cause
	// inFeeds holds a member for each cause that real feeds have shown, by the sort of difference that it gave.
	inFeeds map[differenceSort][]filed
	// tracedCrashes counts the members of each crash whose traits have been sought.
	tracedCrashes map[crashSort]int
	// firstLines holds the line of the first crash in each function.
	firstLines map[string]string
	lacking    map[string]bool
	ignoring   map[part]bool
	results    map[caseKey]oracle.Result
	examined   map[caseKey]examination
	// namesakes holds the member after which all the element causes with one sort of difference are named.
	namesakes map[likeness]*member
	records   map[string]*record
	// isUnsteady is set once the parser has given two answers to one input.
	isUnsteady bool
}

// New returns a tracer that knows nothing of the parser yet.
func New(parser oracle.Parser) *Tracer {
	return &Tracer{
		parser:        parser,
		info:          parser.Info(),
		recent:        memo[inputKey, *reading]{capacity: 1 << 20},
		inFeeds:       map[differenceSort][]filed{},
		tracedCrashes: map[crashSort]int{},
		firstLines:    map[string]string{},
		lacking:       map[string]bool{},
		ignoring:      map[part]bool{},
		results:       map[caseKey]oracle.Result{},
		examined:      map[caseKey]examination{},
		namesakes:     map[likeness]*member{},
		records:       map[string]*record{},
	}
}

// WrongAnswer is one difference in the answer to one input.
type WrongAnswer struct {
	Input oracle.Input
	// Difference is one that no policy excuses. Its path is empty for a lost feed.
	Difference oracle.Difference
	// Want is the right answer, if that is known by construction.
	Want *spec.Feed
	// Rule is the id of the rule to which the value is held, if there is one.
	Rule string
	// Invalid means that the input was made faulty or unusual, so that Rule binds no parser on it.
	Invalid bool
	// Finding is the id of a fuzzed input, to be listed under the fault.
	Finding string
	// Private means that the input is a user's feed, whose text no example may hold.
	Private bool
}

// Explanation is one fault that is enough to bring a wrong answer on.
type Explanation struct {
	Fault string
	Kind  fault.Kind
	// Cause is what brought this wrong answer on. It may be narrower than the fault's own.
	Cause fault.Cause
	// Line is where the cause stands in the input, counting from 1. It is 0 if the cause has no place.
	Line int
}

// Explain returns the faults behind a wrong answer. There are none if it does not repeat, if no cause is found, or if
// the context ends. Their ids are those that a run of the corpus gives, whether or not the corpus has been learnt.
func (t *Tracer) Explain(ctx context.Context, wrong WrongAnswer) []Explanation {
	if known, isKnown := t.explainAsBefore(ctx, wrong); isKnown {
		return []Explanation{known}
	}
	var explanations []Explanation
	members := t.trace(ctx, wrong.Input, wrong.Difference, claimOf(wrong))
	for _, m := range members {
		kept := t.admit(ctx, m)
		if kept == nil {
			continue
		}
		if !kept.isAskedFor {
			kept.isAskedFor = true
			t.admitCasesLike(ctx, m, kept)
		}
		if wrong.Private && len(members) == 1 {
			t.noteInFeeds(wrong.Difference, filed{m.cause, kept})
		}
		if !slices.ContainsFunc(explanations, func(e Explanation) bool { return e.Fault == kept.id }) {
			explanations = append(explanations, kept.explanation(m.cause, m.line))
		}
	}
	return explanations
}

// Faults returns the faults that [Tracer.Explain] has named, sorted by id. The caller counts their feeds.
func (t *Tracer) Faults(ctx context.Context) []fault.Fault {
	var faults []fault.Fault
	for _, kept := range t.sortedRecords() {
		if kept.isAskedFor {
			faults = append(faults, t.describe(ctx, kept))
		}
	}
	return faults
}

// CorpusFaults returns the faults that the cases have shown, sorted by id. Their examples are not cut down.
func (t *Tracer) CorpusFaults(ctx context.Context) []fault.Fault {
	var faults []fault.Fault
	for _, kept := range t.sortedRecords() {
		if len(kept.cases)+len(kept.hiddenIn) > 0 {
			uncut := &example{member: kept.best, isGeneral: t.failsPlainest(ctx, kept.best)}
			faults = append(faults, t.faultOf(kept, uncut))
		}
	}
	return faults
}

func (t *Tracer) sortedRecords() []*record {
	var sorted []*record
	for _, id := range slices.Sorted(maps.Keys(t.records)) {
		sorted = append(sorted, t.records[id])
	}
	return sorted
}
