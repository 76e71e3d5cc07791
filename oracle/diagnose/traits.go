package diagnose

import (
	"context"
	"slices"

	"github.com/feedproof/feedproof/corpus/shrink"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

const (
	mostCausesOfOneDifference = 3
	mostTriesOnTraits         = 80
)

// isolation is a series of experiments on the traits of one document.
type isolation struct {
	tracer *Tracer
	focus
	present []string
}

// isolateTraits finds the least sets of traits that bring a difference on.
func (t *Tracer) isolateTraits(ctx context.Context, f focus) []member {
	s := isolation{tracer: t, focus: f, present: f.traitIDs()}
	var members []member
	suspects := slices.DeleteFunc(slices.Clone(s.present), func(id string) bool { return traitOf(id).IsGroup() })
	for len(members) < mostCausesOfOneDifference && s.showsWithOnly(ctx, suspects) {
		needs := s.widen(ctx, s.leastOf(ctx, suspects))
		if len(needs) == 0 {
			break
		}
		m := s.memberOf(ctx, needs)
		members = append(members, m)
		suspects = slices.DeleteFunc(suspects, func(id string) bool { return traitOf(id).IsWithin(m.cause.Traits...) })
	}
	return members
}

// readWithOnly removes every trait but those given and those that they lie within.
func (s isolation) readWithOnly(ctx context.Context, kept []string) *reading {
	removed := slices.DeleteFunc(slices.Clone(s.present), func(id string) bool {
		return slices.ContainsFunc(kept, func(keptID string) bool { return traitOf(keptID).IsWithin(id) })
	})
	return s.tracer.read(ctx, s.without(removed...))
}

func (s isolation) showsWithOnly(ctx context.Context, kept []string) bool {
	return ctx.Err() == nil && s.target.isShownIn(s.readWithOnly(ctx, kept))
}

// leastOf tries the parser's known causes first, since most differences come from a few.
func (s isolation) leastOf(ctx context.Context, suspects []string) []string {
	const mostTried = 6
	tried := 0
	for _, known := range s.tracer.causes {
		if len(known.Traits) == 0 || !isSubset(known.Traits, suspects) || tried == mostTried {
			continue
		}
		tried++
		if s.showsWithOnly(ctx, known.Traits) {
			suspects = known.Traits
			break
		}
	}
	return shrink.Least(suspects, mostTriesOnTraits, func(kept []string) bool { return s.showsWithOnly(ctx, kept) })
}

// widen puts for each trait the widest one around it that does as well, and sorts the result.
func (s isolation) widen(ctx context.Context, cause []string) []string {
	cause = slices.Clone(cause)
	for i, id := range cause {
		for _, wider := range slices.Backward(traitOf(id).Lineage()) {
			cause[i] = wider.ID
			if wider.ID == id || !wider.IsGroup() && s.showsWithOnly(ctx, cause) {
				break
			}
		}
	}
	slices.Sort(cause)
	return slices.Compact(cause)
}

// withoutCarriers leaves out the traits that are needed only because another stands in them. Removing a
// carrier takes the other trait with it. An invalid trait is the cause whatever valid ones it comes with.
func (s isolation) withoutCarriers(ctx context.Context, needs []string) []string {
	core := slices.DeleteFunc(slices.Clone(needs), func(id string) bool { return !isInvalid(traitOf(id)) })
	if len(core) == 0 {
		core = needs
	}
	for _, id := range core {
		rest := without(core, id)
		// Removing a spelling keeps every value, so it cannot be what takes away a trait of the values.
		// Nor does a trait carry a spelling that only sets the scene for it.
		isItsScene := func(other *trait.Trait) bool { return other.IsSpelling() && other.IsSettingFor(traitOf(id)) }
		if len(rest) == 0 || areSpellings(id) && !areSpellings(rest...) || slices.ContainsFunc(traitsOf(rest), isItsScene) {
			continue
		}
		if !isSubset(rest, traitIDs(s.readWithOnly(ctx, without(needs, id)).input)) {
			core = rest
		}
	}
	return core
}

// apartFromSetting never leaves a cause with no trait: of two that set the scene for each other, the later stays.
func apartFromSetting(ids []string) fault.Cause {
	cause := fault.Cause{Traits: ids}
	for _, id := range ids {
		rest := without(cause.Traits, id)
		// A spelling may change no answer, so whatever else it needs only gives it something to change.
		isSettingFor := func(other *trait.Trait) bool {
			return traitOf(id).IsSettingFor(other) || other.IsSpelling() && !areSpellings(id) && !other.IsSettingFor(traitOf(id))
		}
		if slices.ContainsFunc(traitsOf(rest), isSettingFor) {
			cause.Traits, cause.Setting = rest, append(cause.Setting, id)
		}
	}
	return cause
}

func (s isolation) memberOf(ctx context.Context, needs []string) member {
	m := member{needs: needs, target: s.target.leniently(), failing: s.readWithOnly(ctx, needs)}
	core := s.withoutCarriers(ctx, needs)
	cause := apartFromSetting(core)
	// A DOCTYPE that changes no value can matter only by making the parser read the rest in another way. It is the
	// cause of whatever is then misread.
	for _, id := range core {
		if len(core) > 1 && traitOf(id).IsWithin("doctype") && hasSameAnswer(m.failing, documentOf(m.failing.input).without(id)) {
			cause = fault.Cause{Traits: []string{id}, Setting: without(core, id)}
		}
	}
	m.cause = cause
	_, m.difference = s.target.look(m.failing)
	if twin := s.readWithOnly(ctx, without(needs, cause.Traits...)); m.target.isGoneFrom(twin) {
		m.twin = twin
	}
	m.line = s.lineInWhole(s.lineOf(cause.Traits))
	s.tracer.remember(fault.Cause{Traits: needs})
	return m
}

// remember moves a cause to the front of those that are tried first, since like differences come together.
func (t *Tracer) remember(cause fault.Cause) {
	t.causes = slices.DeleteFunc(t.causes, func(known fault.Cause) bool {
		return known.Element == cause.Element && slices.Equal(known.Traits, cause.Traits)
	})
	t.causes = slices.Insert(t.causes, 0, cause)
}
