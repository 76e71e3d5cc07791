// Package trait is the catalogue of the things about a document that a parser can get wrong, such
// as UTF-16, a CDATA section or an item with no link. Each trait can be found in any document, taken
// out of it, and often put into it. docs/reference/traits.md says how to add one.
package trait

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// Validity says what the specifications make of a document that has a trait. A later one is worse.
type Validity int

// The validities.
const (
	Valid Validity = iota
	// Habit is valid or unsettled, but only publishers' practice says what it means.
	Habit
	// Discouraged breaks a "should".
	Discouraged
	// Invalid breaks a "must".
	Invalid
	// IllFormed is not XML or JSON at all.
	IllFormed
)

var validityNames = []string{"valid", "habit", "discouraged", "invalid", "ill-formed"}

func (v Validity) String() string { return validityNames[v] }

// MarshalText writes the validity as its name.
func (v Validity) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a validity's name.
func (v *Validity) UnmarshalText(name []byte) error {
	*v = Validity(slices.Index(validityNames, string(name)))
	if *v < Valid {
		return fmt.Errorf("no validity is called %q", name)
	}
	return nil
}

// Cost is what subscribers may lose, whatever their reader. It is empty for what they will hardly notice.
type Cost string

// Rank is lower for a dearer cost.
func (c Cost) Rank() int {
	return slices.Index([]Cost{"feed", "items", "media", "links", "dates", "text", ""}, c)
}

// Latitude names answers that a trait's rule allows besides the reference's. A case lists such answers itself, but
// on any other feed the reference's is the only one that is known.
type Latitude int

// The latitudes.
const (
	NoLatitude Latitude = iota
	// MayKeepCharacter lets a parser keep a character that XML forbids.
	MayKeepCharacter
	// MayRepairOtherwise lets it mend broken HTML in its own way.
	MayRepairOtherwise
	// MayPassOver lets it take no author or date for the feed from an element that belongs in an item.
	MayPassOver
	// MayInferOtherwise lets it supply a file's type, or not go by the file's name.
	MayInferOtherwise
	// MayFindOwnBase lets it resolve an address for which the document gives no base.
	MayFindOwnBase
)

// Trait is one thing about a document. One that is within another takes the wider one's Rule and Advice unless it has
// its own, and its Validity is at least as bad.
type Trait struct {
	// ID is a stable slug. Title is a noun phrase, and Advice a sentence for the publisher.
	// Rule is the id of the rule that the trait falls under, and Within that of a wider trait, if any.
	ID, Title, Rule, Within, Advice string
	// AtomRule takes the place of Rule in Atom, for a trait of several formats whose Rule is about RSS.
	AtomRule string
	Validity Validity
	// Capability is what a parser needs to read the trait at all. It is empty for most traits.
	Capability Capability
	// Like is the id of a trait that is the same edit in another format or place. A parser that fails both has
	// one fault.
	Like string
	// Latitude is what the trait's rule allows besides the reference's answer.
	Latitude Latitude
	// ModelOnly says that only the model settles what the trait means.
	ModelOnly bool
	// Cost is set for a trait that hurts in many readers, and that the validator does not report.
	Cost Cost
	// Problem is the validator's name for the same thing, if it has one that differs from ID.
	Problem string
	// Changes lists the fields whose right answer the trait's removal may change, with all inside them.
	Changes []string
	// Inseparable marks a trait that only says that the wider one is invalid here, as an Atom entry's lack
	// of a title is. It goes when the wider one is removed, and removing it alone changes nothing.
	Inseparable bool

	// settingFor picks the traits that make no difference without this one, as an encoding makes none to ASCII.
	settingFor func(*Trait) bool
	// find visits each occurrence, with the edit that removes it. A group has none.
	find scan
	// respell and alter visit each place, with the edit that adds the trait there. A trait has at most
	// one of them: respell if the right answer stays the same, and alter if it may not.
	respell, alter scan
	layouts        dateLayouts
	wider          *Trait
	narrower       []*Trait
}

// IsGroup reports whether the trait is no more than the sum of those within it, which one mistake in a
// parser tends to get wrong together. Its validity is that of the mildest. Any other wider trait is
// still there when those within it are removed.
func (t *Trait) IsGroup() bool { return t.find == nil }

// Narrower lists the traits directly within this one.
func (t *Trait) Narrower() []*Trait { return slices.Clone(t.narrower) }

// Respells reports whether adding the trait keeps a document's whole right answer.
func (t *Trait) Respells() bool { return t.respell != nil }

// CanAdd reports whether any document has a place to add the trait at.
func (t *Trait) CanAdd() bool { return t.places() != nil }

func (t *Trait) places() scan {
	if t.Respells() {
		return t.respell
	}
	return t.alter
}

// MayChange reports whether removing the trait may change a field, such as "items.authors.name".
func (t *Trait) MayChange(field string) bool {
	return slices.ContainsFunc(t.Changes, func(changed string) bool {
		return spec.Within(field, changed)
	})
}

// IsSettingFor reports whether t only sets the scene for another trait. A fault that needs both is named after the
// other alone.
func (t *Trait) IsSettingFor(other *Trait) bool { return t.settingFor != nil && t.settingFor(other) }

// IsWithin reports whether the trait has one of some ids, or lies within one that has.
func (t *Trait) IsWithin(ids ...string) bool {
	return slices.ContainsFunc(t.Lineage(), func(wider *Trait) bool { return slices.Contains(ids, wider.ID) })
}

// Lineage lists the trait and those that it lies within, the narrowest first.
func (t *Trait) Lineage() (lineage []*Trait) {
	for ; t != nil; t = t.wider {
		lineage = append(lineage, t)
	}
	return lineage
}

// IsSpelling reports whether the trait is a matter of syntax, so that a parser must give the same answer with it as
// without, whatever that answer is.
func (t *Trait) IsSpelling() bool {
	rule := rules.Lookup(t.Rule)
	isSyntax := slices.Contains([]string{"xml", "xmlns", "encoding", "json"}, rule.Topic())
	return isSyntax && len(t.Changes) == 0 && rule.Level.IsConformance()
}

// among picks the traits with some ids, which spaces separate, and those within them.
func among(ids ...string) func(*Trait) bool {
	list := strings.Fields(strings.Join(ids, " "))
	return func(t *Trait) bool { return t.IsWithin(list...) }
}

// anyTrait serves what an item lacks, which is the setting for whatever may be taken in its place.
func anyTrait(*Trait) bool { return true }

func bearsOnDecoding(t *Trait) bool {
	return rules.Lookup(t.Rule).Topic() == "encoding" ||
		t.IsWithin("wrong-encoding-label", "bad-bytes", "no-declaration", "xml-1-1", "declaration-spelling")
}

// resolutionTraits holds the ids of the traits that show only when an address is resolved.
const resolutionTraits = "url-dot-segments url-without-path base-is-file url-escapes url-plus url-beyond-ascii"

// All lists the catalogue. A wider trait comes before those within it.
func All() []*Trait { return slices.Clone(catalogue().list) }

// Lookup returns the trait with an id.
func Lookup(id string) (*Trait, bool) {
	t, ok := catalogue().byID[id]
	return t, ok
}

// sections holds the parts of the catalogue in the order in which traits are removed. What hides the
// structure goes first. Spellings go last, so that they are also removed from values that were copied.
func sections() [][]*Trait {
	return [][]*Trait{
		nonFeedTraits(),
		labelTraits(), unicodeTraits(), legacyTraits(), transportTraits(),
		strayOutputTraits(), faultyMarkupTraits(), faultyCharacterTraits(), faultyReferenceTraits(), jsonRepairTraits(),
		dtdTraits(), misnamedTraits(), prefixTraits(), scopeTraits(), foreignTraits(),
		rootTraits(), placeTraits(), repeatTraits(), jsonFaultTraits(), jsonNameTraits(), jsonIDTraits(),
		xhtmlTraits(), typeTraits(),
		relativeTraits(), baseTraits(), addressTraits(), idTraits(), linkTraits(),
		faultyDateTraits(), unsettledDateTraits(), mailDateTraits(), zoneTraits(),
		peopleTraits(), enclosureTraits(), guidTraits(), channelValueTraits(), appleTraits(),
		dublinCoreTraits(), borrowedTraits(), mediaFallbackTraits(), coreFallbackTraits(), inheritedTraits(),
		emptyTraits(), itemAbsences(), feedAbsences(), partAbsences(), itemTraits(),
		markupTextTraits(), lengthTraits(), characterTraits(),
		declarationTraits(), cdataTraits(), remarkTraits(), referenceTraits(), tagTraits(), spaceTraits(),
		jsonSpellingTraits(), prologTraits(),
	}
}

type index struct {
	list []*Trait
	byID map[string]*Trait
	// removalOrder holds the traits that have a removal of their own. Each follows those within it,
	// since its removal may rely on theirs.
	removalOrder []*Trait
}

func (all *index) order(t *Trait) {
	for _, narrower := range t.narrower {
		all.order(narrower)
	}
	if !t.IsGroup() && !t.Inseparable {
		all.removalOrder = append(all.removalOrder, t)
	}
}

var catalogue = sync.OnceValue(func() index {
	all := index{list: slices.Concat(sections()...), byID: map[string]*Trait{}}
	for _, t := range all.list {
		all.byID[t.ID] = t
		if wider := all.byID[t.Within]; wider != nil {
			t.wider, wider.narrower = wider, append(wider.narrower, t)
			t.Rule, t.Advice = cmp.Or(t.Rule, wider.Rule), cmp.Or(t.Advice, wider.Advice)
			t.Validity = max(t.Validity, wider.Validity)
		}
	}
	// A wider trait's removal takes the narrower ones with it, and so changes all that they do.
	for _, t := range slices.Backward(all.list) {
		if wider := t.wider; wider != nil {
			wider.Changes = slices.Compact(slices.Sorted(slices.Values(slices.Concat(wider.Changes, t.Changes))))
		}
	}
	for _, t := range all.list {
		if t.Within == "" {
			all.order(t)
		}
	}
	return all
})

// anyField lists the top-level fields, for a trait that can stand in any value.
var anyField = sync.OnceValue(func() (names []string) {
	for _, field := range spec.Fields() {
		if !strings.Contains(field.Name, ".") {
			names = append(names, field.Name)
		}
	}
	return names
})
