package diagnose

import (
	"context"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// member is one cause of one wrong answer, with the experiment that shows it.
type member struct {
	cause fault.Cause
	// needs holds the cause's traits, and any that merely carry them.
	needs  []string
	claim  claim
	target target
	// failing shows the difference. Its twin lacks only the cause, and is nil if that does not pass.
	failing, twin *reading
	difference    oracle.Difference
	line          int
	// isOriginal means that failing is the wrong answer's own input.
	isOriginal bool
	// isStandIn means that a plainer edit was put in the place of the input's own, and failed as well.
	isStandIn bool
	// isHidden means that a case shows the difference only once another cause has been taken out of it.
	isHidden bool
	// hasLostNamesake means that reducing took away another element like the one to blame. The claim's rule
	// may then be about how several go together, which failing no longer shows.
	hasLostNamesake bool
	// inPlainRSS is the same mistake on the same values in plain RSS. It is nil if they are read otherwise there.
	inPlainRSS *member
	// ignored is the zero part unless the parser acts as if that were not there, here and everywhere.
	ignored part
	decision
}

func (m member) effect() oracle.Effect { return m.difference.Harm.Effect() }

// trace finds the causes of a difference, each of which is enough to bring it on.
func (t *Tracer) trace(ctx context.Context, input oracle.Input, reported oracle.Difference, c claim) []member {
	if reported.Cause == oracle.How(oracle.Timeout) && t.tracedCrashes[crashSort{message: hangs}] > 0 {
		return []member{t.hangOn(ctx, input, oracle.Answer{Failure: oracle.Timeout}, c)}
	}
	original := t.read(ctx, input)
	w, isFound := targetFor(reported, original)
	var members []member
	switch {
	case isFound && original.answer.IsEndless():
		return []member{t.hangOn(ctx, input, original.answer, c)}
	case isFound && w.first.Cause.IsAccident():
		members = []member{t.traceCrash(ctx, original, w)}
	case isFound:
		w.allows = c.allowance(t.info, reported)
		members = t.causesOf(ctx, t.focusOn(ctx, original, w))
	}
	if len(members) == 0 && c.isBreachedBy(t.info, original, reported) {
		// Only the claim's own expectation shows it, so no variant can be judged.
		m := member{target: target{first: reported}, failing: original, difference: reported, isOriginal: true}
		m.cause.Traits = kindsOfNonFeed(input)
		members, isFound = []member{m}, false
	}
	for i := range members {
		members[i].claim = c
		members[i].decision = t.decide(ctx, members[i])
		if isFound && !c.isPrivate {
			members[i] = t.preferOriginal(ctx, members[i], original, w)
		}
		members[i].inPlainRSS, members[i].ignored = t.inPlainRSS(ctx, members[i]), t.ignoredIn(ctx, members[i])
	}
	return members
}

// causesOf blames an element after all where a field is wrong with and without its traits. They may only change
// what the one mistake looks like.
func (t *Tracer) causesOf(ctx context.Context, f focus) []member {
	plainest := t.read(ctx, f.without(f.traitIDs()...))
	var members []member
	if !f.target.isShownIn(plainest) {
		members = t.isolateTraits(ctx, f)
	} else if !f.target.strictly().isShownIn(plainest) {
		strict := f
		strict.target = f.target.strictly()
		members = slices.DeleteFunc(t.isolateTraits(ctx, strict), func(m member) bool { return m.twin == nil })
	}
	if len(members) == 0 && f.target.isShownIn(plainest) {
		members = t.isolateElement(ctx, f, plainest)
	}
	for i, m := range members {
		members[i] = t.withPlainerEdit(ctx, t.withPlainerTrait(ctx, m))
	}
	return members
}

// kindsOfNonFeed says what a document is if it is no feed, which is then the cause of its being read as one.
func kindsOfNonFeed(input oracle.Input) []string {
	return slices.DeleteFunc(traitIDs(input), func(id string) bool { return traitOf(id).Within != "not-a-feed" })
}

// longestExample is the size past which a failing input is cut down word by word before it is shown.
const longestExample = 1500

// preferOriginal shows a member on its own input, which reads more like a feed than the variants do, provided that
// the cause alone spoils it and that its kind is no milder there.
func (t *Tracer) preferOriginal(ctx context.Context, m member, original *reading, w target) member {
	if m.isStandIn || m.twin == nil || len(original.input.Data) > 4*longestExample {
		return m
	}
	moved := m
	moved.failing, moved.twin = original, t.read(ctx, withoutCause(original.input, m.cause))
	moved.target, moved.difference, moved.isOriginal = w, w.first, true
	// Taking an element out cures whatever is wrong with its value, so that proves nothing of another wrong value.
	isSource := m.cause.Element != "" && changesRightAnswer(moved, moved.twin.input)
	if !w.isGoneFrom(moved.twin) || isSource && !isSameValue(w.first.Got, m.difference.Got) {
		return m
	}
	if moved.decision = t.decide(ctx, moved); m.kind.IsGraverThan(moved.kind) {
		return m
	}
	return moved
}

// withoutCause takes out the cause's traits, or all the elements that it names.
func withoutCause(input oracle.Input, cause fault.Cause) oracle.Input {
	if holder, name, isAttribute := strings.Cut(cause.Element, attributeMark); isAttribute {
		return withoutAttribute(input, strings.TrimSuffix(holder, "/"), name)
	}
	switch cause.Element {
	case "":
		return documentOf(input).without(cause.Traits...)
	case feedAddress:
		input.BaseURL = plainAddress
		return input
	}
	r := newReduction(input)
	return r.withoutElements(r.named(cause)...)
}

// crashSort tells valid inputs apart, since a crash is best shown on one.
type crashSort struct {
	place, line, message string
	isValid              bool
}

// mostTracedCrashes bounds the work spent on one crash, since each experiment may cost a new process.
const mostTracedCrashes = 3

// traceCrash seeks a crash's traits only to give it a small example. Its place names it.
func (t *Tracer) traceCrash(ctx context.Context, original *reading, w target) member {
	m := member{target: w, failing: original, difference: w.first, isOriginal: true}
	sort := crashSort{place: w.failure.place, line: w.failure.line, isValid: original.isValid()}
	if sort.place == "" {
		sort.message = w.failure.message
	}
	if original.want != nil && t.tracedCrashes[sort] < mostTracedCrashes {
		t.tracedCrashes[sort]++
		if causes := t.causesOf(ctx, t.focusOn(ctx, original, w)); len(causes) > 0 {
			m = causes[0]
		}
	}
	m.cause.Accident, m.cause.Place = w.failure.message, w.failure.place
	return m
}

// hangOn makes no experiment. The oracle has seen the hang repeat in a fresh process, and each further try would
// cost the whole limit.
func (t *Tracer) hangOn(ctx context.Context, input oracle.Input, answer oracle.Answer, c claim) member {
	t.tracedCrashes[crashSort{message: hangs}]++
	lost := oracle.LostFeed(answer.Failure)
	m := member{
		cause: fault.Cause{Accident: hangs}, claim: c, target: target{first: lost, failure: failure{message: hangs}},
		failing: t.weigh(input, answer), difference: lost, isOriginal: true,
	}
	m.decision = t.decide(ctx, m)
	return m
}
