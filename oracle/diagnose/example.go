package diagnose

import (
	"context"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/shrink"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// example is a fault's best member, cut down until one edit parts it from its twin.
type example struct {
	member
	// isGeneral means that the parser fails even the plainest instance of the cause's trait. isNarrowerThanTrait
	// means that the twin has the trait too, so that the trait is not the cause.
	isGeneral, isNarrowerThanTrait bool
	surroundings
	avoidedBy string
	anonymity fault.Anonymity
}

const mostTriesOnText = 150

func (t *Tracer) exampleOf(ctx context.Context, m member) *example {
	e := &example{member: m}
	if !m.hangs && !m.target.countsDecoy && m.target.isShownIn(m.failing) {
		e.member = t.cutDown(ctx, m)
		if e.twin == nil {
			e.twin, _ = t.twinByAttribute(ctx, e.member)
		}
		e.isGeneral = t.failsPlainest(ctx, e.member)
		t.closeIn(ctx, e)
		isOtherCrash := e.crashes && e.isNarrowerThanTrait
		if isOtherCrash {
			// A crash is named by its place, so its traits may be put right.
			e.cause.Traits, e.cause.Setting, e.needs = traitsLacking(e.failing.input, e.twin.input), nil, nil
			e.isNarrowerThanTrait = false
		}
		// What was cut may have been all that made the input invalid.
		if again := t.decide(ctx, e.member); ctx.Err() == nil && (isOtherCrash || again.kind.IsGraverThan(e.kind)) {
			e.decision = again
		}
	}
	if e.twin != nil && !m.hangs {
		e.twin = t.twinReadRightly(ctx, e.member)
	}
	t.anonymise(ctx, e)
	if !m.hangs && e.anonymity != fault.Unchecked {
		e.surroundings, e.avoidedBy = t.surroundingsOf(ctx, e.member), t.optionAvoiding(ctx, e.member)
	}
	return e
}

// twinReadRightly replaces a twin that gives the same wrong value, and passes only because a policy excuses it there.
func (t *Tracer) twinReadRightly(ctx context.Context, m member) *reading {
	sameValue := m.target
	sameValue.first, sameValue.countsDecoy = m.difference, true
	if !sameValue.isShownIn(m.twin) {
		return m.twin
	}
	if other := t.read(ctx, documentOf(m.failing.input).without(m.cause.Setting...)); sameValue.isGoneFrom(other) {
		return other
	}
	return nil
}

// traitsLacking lists the narrowest traits of an input that another does not have.
func traitsLacking(input, other oracle.Input) []string {
	lacking := without(traitIDs(input), traitIDs(other)...)
	return slices.DeleteFunc(slices.Clone(lacking), func(id string) bool { return narrowestWithin(id, lacking) != id })
}

// cutDown takes out the items, elements, attributes and words that the fault does not need.
func (t *Tracer) cutDown(ctx context.Context, m member) member {
	bearsOut := func(input oracle.Input) bool {
		if ctx.Err() != nil {
			return false
		}
		moved, isShown := t.moveTo(ctx, m, input)
		if isShown && len(input.Data) < len(m.failing.input.Data) {
			m = moved
		}
		return isShown
	}
	if whole := documentOf(m.failing.input); whole.items() > 1 || m.target.losesFeed() {
		shrink.Least(indexesUpTo(whole.items()), mostTriesOnItems, func(kept []int) bool {
			return (len(kept) > 0 || m.target.losesFeed()) && bearsOut(whole.onlyItems(kept...))
		})
	}
	if r := newReduction(m.failing.input); len(r.optional) > 0 && !bearsOut(r.withOnly(nil)) {
		shrink.Least(r.optional, mostTriesOnElements, func(kept []int) bool { return bearsOut(r.withOnly(kept)) })
	}
	// Of several namesakes a feed requires only one, which need not be the first.
	r := newReduction(m.failing.input)
	for i, element := range r.all[:min(len(r.all), mostTriesOnElements)] {
		isNamesake := func(other trait.Element) bool { return other.Path == element.Path && other.Parent == element.Parent }
		if element.Required && element.Item != noItem && slices.ContainsFunc(r.all[i+1:], isNamesake) && bearsOut(r.withoutElements(i)) {
			break
		}
	}
	budget, stop := context.WithCancel(ctx)
	defer stop()
	kept, known, tries := partsToKeep(m), traitIDs(m.failing.input), 0
	shrink.Document(budget, m.failing.input, func(input oracle.Input) bool {
		text := treeOf(input).Top.String()
		if slices.ContainsFunc(kept, func(part string) bool { return !strings.Contains(text, part) }) {
			return false
		}
		if tries++; tries == mostTriesOnText {
			stop()
		}
		// A new trait of the values, such as an empty title, would not read like a feed.
		isOfValues := func(each *trait.Trait) bool { return len(each.Changes) > 0 || isInvalid(each) }
		return !slices.ContainsFunc(traitsOf(without(traitIDs(input), known...)), isOfValues) && bearsOut(input)
	})
	return m
}

// partsToKeep lists what makes a short input read like a feed: its XML declaration, all the texts of a case, and the
// short ones of a fuzzed input.
func partsToKeep(m member) (kept []string) {
	const longestKept = 30
	if m.claim.isPrivate || len(m.failing.input.Data) > longestExample {
		return nil
	}
	treeOf(m.failing.input).Top.Walk(func(n *markup.Node) {
		isText := n.Kind == markup.Text && !n.IsBlank() || n.Kind == markup.CDATA || n.Kind == markup.String
		if n.Kind == markup.Declaration || isText && (m.claim.from != nil || len(n.Raw) <= longestKept) {
			kept = append(kept, n.Raw)
		}
	})
	return kept
}

// moveTo shows a member on another input, if that fails in the same way for the same cause and is no less valid.
func (t *Tracer) moveTo(ctx context.Context, m member, input oracle.Input) (member, bool) {
	moved := m
	moved.failing, moved.target.first = t.read(ctx, input), m.difference
	if same, isShown := moved.target.inAnyItem(moved.failing); isShown && same.first.Path != m.difference.Path {
		moved.target = same
	}
	outcome, difference := moved.target.strictly().look(moved.failing)
	// A case's rule settles the value that it wants, and no other.
	isSameClaim := m.claim.from == nil || isSameValue(difference.Want, m.difference.Want)
	if outcome != oracle.Differs || difference.Harm != m.difference.Harm || !isSameClaim ||
		m.isValid && !moved.failing.isValid() || !isSubset(m.cause.Traits, traitIDs(input)) {
		return m, false
	}
	moved.difference, moved.twin = difference, t.read(ctx, withoutCause(input, m.cause))
	if !moved.target.isGoneFrom(moved.twin) {
		moved.twin = nil
	}
	// With no twin, nothing would show that what is left fails for the same cause.
	return moved, moved.twin != nil || m.twin == nil && len(m.cause.Traits) == 0
}

// failsPlainest puts the catalogue's first instance of the cause's trait into the twin.
func (t *Tracer) failsPlainest(ctx context.Context, m member) bool {
	if len(m.cause.Traits) != 1 || m.twin == nil {
		return false
	}
	plainest := t.read(ctx, documentOf(m.twin.input).withPlainest(m.cause.Traits[0]))
	hasEffect := func(r *reading) int {
		return len(slices.DeleteFunc(r.comparison.Blamed(), func(d oracle.Difference) bool {
			return d.Harm.Effect() != m.effect()
		}))
	}
	return hasEffect(plainest) > hasEffect(m.twin)
}

// optionAvoiding names the first of the library's options with which it reads the failing input rightly.
func (t *Tracer) optionAvoiding(ctx context.Context, m member) string {
	for _, option := range t.info.Options {
		if !m.target.isShownIn(m.failing) || ctx.Err() != nil {
			break
		}
		answer := oracle.Ask(ctx, t.parser, oracle.Request{Input: m.failing.input, Option: option})
		if m.target.isGoneFrom(t.weigh(m.failing.input, answer)) {
			return option
		}
	}
	return ""
}
