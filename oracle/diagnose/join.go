package diagnose

import (
	"cmp"
	"context"
	"slices"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec/rules"
)

// idOf names a member's fault. Beyond the member, it goes only by how the parser fares on built-in cases, so that
// every command gives a fault the same id, whatever else it has met.
func (t *Tracer) idOf(ctx context.Context, m member) (string, fault.Cause) {
	cause := t.joinedCause(ctx, m)
	id := fault.ID(t.info.Name, cause, m.rule.ID)
	if m.crashes {
		return id, cause
	}
	// The plain id goes to the gravest effect that the cases show for the cause.
	gravest := oracle.OtherHarm
	for _, other := range t.membersOf(ctx, witnessesOf(cause)) {
		if harm := other.difference.Harm; harm.IsLoss() && harm.Rank() < gravest.Rank() && !other.crashes &&
			fault.ID(t.info.Name, t.joinedCause(ctx, other), other.rule.ID) == id {
			gravest = harm
		}
	}
	if gravest.Effect() != m.effect() {
		id = fault.IDWithEffect(id, m.effect())
	}
	return id, cause
}

// joinedCause gives one name to causes that a maintainer would mend together.
func (t *Tracer) joinedCause(ctx context.Context, m member) fault.Cause {
	m = t.firstLike(ctx, m, likenessOfIgnoring)
	isIgnoredElement := m.ignored != (part{}) && !m.ignored.isAttribute()
	if isIgnoredElement && m.cause.Element != "" && ownName(m.cause.Element) != ownName(m.ignored.name) {
		m.cause = m.ignored.cause()
	}
	switch {
	case m.crashes:
		return t.causeOfCrash(ctx, m)
	case m.lacks != "":
		cause := m.cause
		cause.Capability = string(m.lacks)
		if encoding, isEncoding := m.lacks.Encoding(); isEncoding {
			cause.Traits, cause.Setting = []string{encoding}, nil
		}
		return cause
	case m.inPlainRSS != nil:
		return t.causeOfLikeValue(ctx, m)
	case m.cause.Element != "":
		return t.causeOfLikeElement(ctx, m)
	case len(m.cause.Traits) == 1:
		return t.causeOfLikeTrait(ctx, m)
	}
	// Of several traits, one may be a fault by itself. The others are then what it needed to show here.
	for _, id := range m.cause.Traits {
		for _, alone := range t.causedBy(ctx, id, m.effect()) {
			if alone.kind == m.kind || alone.kind.IsWrong() || alone.difference.Field() == m.difference.Field() {
				return t.causeOfLikeTrait(ctx, alone)
			}
		}
	}
	return m.cause
}

// causeOfLikeValue names a mistake that follows the values by its cause in plain RSS. If that is a trait, and the
// plainest values of the field are misread in the same way, the trait only brought another such value.
func (t *Tracer) causeOfLikeValue(ctx context.Context, m member) fault.Cause {
	if m.inPlainRSS.cause.Element == "" {
		m = t.firstLike(ctx, m, likenessOfValue)
	}
	return t.joinedCause(ctx, *m.inPlainRSS)
}

// causeOfCrash adds the line only to tell two crashes in one function apart, since lines move between versions.
func (t *Tracer) causeOfCrash(ctx context.Context, m member) fault.Cause {
	cause, line := m.cause, m.target.failure.line
	if line != "" && t.firstLines[cause.Place] == "" {
		t.firstLines[cause.Place] = cmp.Or(t.lineInCases(ctx, cause.Place), line)
	}
	if line != t.firstLines[cause.Place] {
		cause.Place += lineMark + line
	}
	return cause
}

// lineInCases gives the line of the best faulty case that crashes in a place, so that the name of a crash does not
// depend on which crash a command meets first.
func (t *Tracer) lineInCases(ctx context.Context, place string) string {
	// Each crash may cost a new process.
	const mostCrashes = 30
	var crashing []corpus.Case
	for _, c := range builtin().Cases {
		isFaulty := c.Level == rules.Recovery || c.Level == rules.Unspecified
		if isFaulty && len(crashing) < mostCrashes && t.resultOf(ctx, c).Verdict.IsAccident() {
			crashing = append(crashing, c)
		}
	}
	members := slices.DeleteFunc(t.membersOf(ctx, crashing), func(m member) bool { return m.cause.Place != place })
	if len(members) == 0 {
		return ""
	}
	return slices.MinFunc(members, compareAsExample).target.failure.line
}

const lineMark = ", line "

// fewestJoined is how many traits of a group must fail alike to make one fault. In a smaller group it takes them all.
const fewestJoined = 3

// causeOfLikeTrait joins the traits that are one edit in several formats or places, and those of a group in which
// the parser fails many. A choice is the parser's word on one trait, so it joins only other choices.
func (t *Tracer) causeOfLikeTrait(ctx context.Context, m member) fault.Cause {
	own := traitOf(m.cause.Traits[0])
	if alike := traitsLike(own); len(alike) > 1 && m.kind != fault.Choice {
		isChoice := func(other member) bool { return other.kind == fault.Choice }
		shownWith := func(effects ...oracle.Effect) []*trait.Trait {
			return slices.DeleteFunc(slices.Clone(alike), func(each *trait.Trait) bool {
				return len(slices.DeleteFunc(t.causedBy(ctx, each.ID, effects...), isChoice)) == 0
			})
		}
		shown := shownWith(m.effect())
		if len(shown) == 0 {
			shown = shownWith(oracle.LosesFeed, oracle.LosesItem, oracle.SpoilsValue)
		}
		if len(shown) == 1 {
			return fault.Cause{Traits: []string{shown[0].ID}}
		}
		return fault.Cause{Traits: []string{alike[0].ID}}
	}
	kindOf := func(each *trait.Trait) fault.Kind {
		if members := t.causedBy(ctx, each.ID, m.effect()); len(members) > 0 {
			return slices.MinFunc(members, compareAsExample).kind
		}
		return ""
	}
	for _, group := range slices.Backward(own.Lineage()[1:]) {
		if !group.IsGroup() {
			continue
		}
		kind, within := cmp.Or(kindOf(own), m.kind), traitsWithin(group)
		enough := min(fewestJoined, len(within))
		if len(slices.DeleteFunc(within, func(each *trait.Trait) bool { return kindOf(each) != kind })) >= enough {
			return fault.Cause{Traits: []string{group.ID}}
		}
	}
	return m.cause
}

// traitsLike lists the traits that are the same edit as one, with the one that the others are like first.
func traitsLike(own *trait.Trait) []*trait.Trait {
	model := traitOf(cmp.Or(own.Like, own.ID))
	return append([]*trait.Trait{model},
		slices.DeleteFunc(trait.All(), func(each *trait.Trait) bool { return each.Like != model.ID })...)
}

func traitsWithin(group *trait.Trait) (within []*trait.Trait) {
	for _, narrower := range group.Narrower() {
		if narrower.IsGroup() {
			within = append(within, traitsWithin(narrower)...)
		} else {
			within = append(within, narrower)
		}
	}
	return within
}

// causedBy lists what the cases show of one trait as a cause by itself, with any of some effects.
func (t *Tracer) causedBy(ctx context.Context, id string, effects ...oracle.Effect) []member {
	cause := fault.Cause{Traits: []string{id}}
	return slices.DeleteFunc(t.membersOf(ctx, witnessesOf(cause)), func(m member) bool {
		return !slices.Equal(m.cause.Traits, cause.Traits) || !slices.Contains(effects, m.effect()) ||
			m.crashes || m.lacks != ""
	})
}

func (t *Tracer) membersOf(ctx context.Context, cases []corpus.Case) (members []member) {
	for _, c := range cases {
		members = append(members, t.examine(ctx, c, builtin()).members...)
	}
	return members
}
