package generate

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/spec"
)

// Claim says which element a field of the answer comes from, and by which rule.
type Claim struct {
	// Field is relative to the feed or the item, and covers the fields inside it.
	Field string
	// From is the element or member that gives the value.
	From doc.Name
	// Rule is empty where only the model fixes the value: a fallback, an
	// inherited value, or a choice among synonyms that are both present.
	Rule string
	// NoMore is the rule, if any, that a parser breaks by giving a value that is not wanted.
	NoMore string
	// Contested means that a parser could fairly take the value from another element.
	Contested    bool
	rank, rivals int
	// value is in the shape of the model's JSON. It is nil if the field has none.
	value any
}

// Claim returns the narrowest claim on a field of the feed (item -1) or of an item.
func (f *Feed) Claim(item int, field string) (found Claim, ok bool) {
	if item+1 >= len(f.claims) {
		return Claim{}, false
	}
	for _, claim := range f.claims[item+1] {
		rest, within := strings.CutPrefix(field, claim.Field)
		if within && (rest == "" || rest[0] == '.') && len(claim.Field) > len(found.Field) {
			found, ok = claim, true
		}
	}
	return found, ok
}

// modelOnly stands for the rule of a value that only the model fixes.
const modelOnly = ""

// offer notes that an element offers a field's value. The model takes that of the lowest rank, and joins lists of equal
// rank. Once two kinds of element offer a value, no rule fixes it, since a parser may prefer either.
func (o owner) offer(field string, value any, from doc.Name, rule string, rank int) {
	old := o.ownClaim(field)
	if old == nil {
		claim := Claim{Field: field, From: from, Rule: rule, rank: rank, value: value}
		o.claims[o.index+1] = append(o.claims[o.index+1], claim)
		return
	}
	if more, isList := value.([]any); isList && rank == old.rank {
		old.value = slices.Concat(o.list(field), more)
		if old.From == from && old.Rule == rule {
			return
		}
	}
	old.Rule, old.NoMore, old.Contested = modelOnly, modelOnly, true
	old.rivals++
	if rank < old.rank {
		old.From, old.rank, old.value = from, rank, value
	}
}

// set gives a field the value of its own element.
func (o owner) set(field string, value any, from *doc.Node, rule string) {
	o.offer(field, value, from.Name, rule, 0)
}

// addRival notes that some parsers take a field from an element that the model does not.
func (o owner) addRival(from doc.Name, fields ...string) {
	const never = 100
	for _, field := range fields {
		o.offer(field, nil, from, modelOnly, never)
	}
}

// inherit gives an item a value from further out, if it has none. Only for authors do readers expect that of a parser.
func (o owner) inherit(field string, value any, rule string) {
	if o.get(field) == nil {
		o.offer(field, value, doc.Name{Local: "inherited " + field}, rule, 0)
	}
}

func (o owner) get(field string) any {
	if claim := o.ownClaim(field); claim != nil {
		return claim.value
	}
	return nil
}

func (o owner) list(field string) []any {
	list, _ := o.get(field).([]any)
	return list
}

// has reports whether any of some fields, or any field inside them, has a value.
func (o owner) has(fields ...string) bool {
	return slices.ContainsFunc(o.claims[o.index+1], func(claim Claim) bool {
		outermost, _, _ := strings.Cut(claim.Field, ".")
		return claim.value != nil && slices.Contains(fields, outermost)
	})
}

// ownClaim returns the owner's claim on exactly this field, or nil.
func (o owner) ownClaim(field string) *Claim {
	claims := o.claims[o.index+1]
	if i := slices.IndexFunc(claims, func(c Claim) bool { return c.Field == field }); i >= 0 {
		return &claims[i]
	}
	return nil
}

// rankByRule gives a field the rule that ranks two elements, unless a third contests it.
func (o owner) rankByRule(field, rule string) {
	if claim := o.ownClaim(field); claim != nil && claim.rivals == 1 {
		claim.Rule = rule
	}
}

// allowNoMore says by which rule a field holds no more than has been drawn, unless it is contested.
func (o owner) allowNoMore(field, rule string) {
	if o.ownClaim(field) == nil {
		o.offer(field, nil, doc.Name{Local: "absent " + field}, modelOnly, 0)
	}
	if claim := o.ownClaim(field); !claim.Contested {
		claim.NoMore = rule
	}
}

// answer puts the values of the claims together.
func (g *generator) answer() *spec.Feed {
	objects := make([]map[string]any, len(g.claims))
	for i, claims := range g.claims {
		objects[i] = map[string]any{}
		for _, claim := range claims {
			if claim.value != nil {
				put(objects[i], claim.Field, claim.value)
			}
		}
	}
	objects[0]["format"], objects[0]["items"] = g.format, objects[1:]
	var feed spec.Feed
	text, _ := json.Marshal(objects[0]) // with no text, the next step fails
	if err := json.Unmarshal(text, &feed); err != nil {
		panic("generate: an answer does not fit the model: " + err.Error())
	}
	return &feed
}

func put(object map[string]any, field string, value any) {
	outer, rest, isNested := strings.Cut(field, ".")
	if !isNested {
		object[field] = value
		return
	}
	inner, exists := object[outer].(map[string]any)
	if !exists {
		inner = map[string]any{}
		object[outer] = inner
	}
	put(inner, rest, value)
}
