package diagnose

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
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
	m = t.firstLike(ctx, m, func(each member) likeness {
		return likeness{element: ownName(each.ignored.name), ignored: each.ignored}
	})
	if canBeJoined(m) && m.ignored != (part{}) && !strings.HasPrefix(m.ignored.name, attributeMark) {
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

// likeness is what the element causes of one mistake have in common.
type likeness struct {
	// element is set for a loss, which goes by the element's own name.
	element string
	// A wrong value goes by its field, whether the feed's or an item's. In an extension, which is
	// then the scope, it goes by the field's last step. An extension's element that is not the value's own goes by the
	// scope alone.
	scope, field string
	// kind is set in place of these to join fields that are changed in one telling way, such as cut short.
	kind spec.Kind
	how  oracle.How
	// ignored is set, with its name as the element, to join all that comes of one part's being read nowhere.
	ignored part
}

func likenessOf(m member) likeness {
	field := m.difference.Field()
	scope, _, hasParent := strings.Cut(m.cause.Element, "/")
	if !hasParent {
		scope = markup.Prefix(scope)
	}
	isSource := m.twin == nil || changesRightAnswer(m, m.twin.input)
	switch {
	case m.difference.Path == "" || field == "items":
		return likeness{how: m.difference.Cause, element: ownName(m.cause.Element)}
	case !hasParent && scope != "" && !isSource:
		return likeness{scope: scope}
	case !hasParent && scope != "":
		return likeness{scope: scope, field: field[strings.LastIndexByte(field, '.')+1:]}
	}
	return likeness{field: strings.TrimPrefix(field, "items.")}
}

// likenessOfChange is the zero value unless the way in which a value differs tells something.
func likenessOfChange(m member) likeness {
	field, _ := spec.FieldOf(m.difference.Path)
	untelling := []oracle.How{oracle.Missing, oracle.Extra, oracle.Different, oracle.Reordered, oracle.TextAdded}
	if m.difference.Path == "" || slices.Contains(untelling, m.difference.Cause) {
		return likeness{}
	}
	return likeness{how: m.difference.Cause, kind: field.Kind}
}

// likenessOfValue is the zero value unless a wrong value follows the right one.
func likenessOfValue(m member) likeness {
	if m.inPlainRSS == nil || m.difference.Harm.IsLoss() {
		return likeness{}
	}
	return likeness{field: strings.TrimPrefix(m.difference.Field(), "items."), how: m.difference.Cause}
}

// couldShowIn spares trying most cases.
func (like likeness) couldShowIn(c corpus.Case) bool {
	if name := cmp.Or(like.element, like.scope); name != "" {
		return hasElement(c, name)
	}
	return slices.ContainsFunc(c.Want, func(a corpus.Assertion) bool {
		field, _ := spec.FieldOf(a.Path)
		return like.field == "" && field.Kind == like.kind || like.field != "" && spec.Within(strings.TrimPrefix(field.Name, "items."), like.field)
	})
}

// causeOfLikeElement joins the elements that are misread alike, under the first that a case shows.
func (t *Tracer) causeOfLikeElement(ctx context.Context, m member) fault.Cause {
	if m.declared != nil {
		return m.cause
	}
	// One element may give several fields. The first that the cases show speaks for the rest.
	for _, other := range t.membersOf(ctx, witnessesOf(m.cause)) {
		isSameElement := other.cause.Element == m.cause.Element && other.cause.Family == m.cause.Family
		if isSameElement && other.effect() == m.effect() && canBeJoined(other) {
			m = other
			break
		}
	}
	return t.firstLike(ctx, t.firstLike(ctx, m, likenessOf), likenessOfChange).cause
}

func canBeJoined(m member) bool {
	return m.cause.Element != "" && !m.crashes && m.lacks == "" && m.declared == nil
}

// firstLike gives the member itself if no case shows one like it.
func (t *Tracer) firstLike(ctx context.Context, m member, likenessBy func(member) likeness) member {
	like := likenessBy(m)
	if like == (likeness{}) {
		return m
	}
	first, isKnown := t.namesakes[like]
	for i := 0; !isKnown && first == nil && i < len(builtin().Cases); i++ {
		if c := builtin().Cases[i]; like.couldShowIn(c) {
			members := t.examine(ctx, c, builtin()).members
			if at := slices.IndexFunc(members, func(other member) bool {
				return canBeJoined(other) && likenessBy(other) == like
			}); at >= 0 {
				first = &members[at]
			}
		}
	}
	if ctx.Err() == nil {
		t.namesakes[like] = first
	}
	return *cmp.Or(first, &m)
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
