package diagnose

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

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

func likenessOfIgnoring(m member) likeness {
	return likeness{element: ownName(m.ignored.name), ignored: m.ignored}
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

// firstLike gives the member itself if no case shows one like it. That one must be caused by an element, unless an
// attribute is ignored, which mostly shows as traits.
func (t *Tracer) firstLike(ctx context.Context, m member, likenessBy func(member) likeness) member {
	like := likenessBy(m)
	if like == (likeness{}) {
		return m
	}
	isLike := func(other member) bool {
		return (canBeJoined(other) || like.ignored.isAttribute()) && likenessBy(other) == like
	}
	first, isKnown := t.namesakes[like]
	for i := 0; !isKnown && first == nil && i < len(builtin().Cases); i++ {
		if c := builtin().Cases[i]; like.couldShowIn(c) {
			if found, isFound := lists.Find(t.examine(ctx, c, builtin()).members, isLike); isFound {
				first = &found
			}
		}
	}
	if ctx.Err() == nil {
		t.namesakes[like] = first
	}
	return *cmp.Or(first, &m)
}
