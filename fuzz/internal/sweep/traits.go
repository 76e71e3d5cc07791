package sweep

import (
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

func fullFixture(format spec.Format, words wording) fixture {
	return fixture{format: format, feed: full, item: full, items: 2, wording: words}
}

func smallFixture(format spec.Format) fixture {
	return fixture{format: format, feed: bare, item: usual, items: 1, wording: accented}
}

func moduleFixture(module string) fixture {
	return fixture{format: spec.RSS20, feed: usual, item: usual, items: 1, module: module, wording: accented}
}

// placed is a trait with the number of its places in a fixture.
type placed struct {
	*trait.Trait
	places int
}

var placesByFixture sync.Map

// traitsOf lists the traits that can be added to a fixture, but for the bulky ones.
func traitsOf(f fixture) []placed {
	if known, isKnown := placesByFixture.Load(f); isKnown {
		return known.([]placed)
	}
	document := trait.Read(f.base().Input())
	var all []placed
	for _, t := range trait.All() {
		if places := document.Places(t.ID); places > 0 && !slices.Contains(bulkyIDs, t.ID) {
			all = append(all, placed{t, places})
		}
	}
	placesByFixture.Store(f, all)
	return all
}

var traitsByFamily = sync.OnceValue(func() map[string][]*trait.Trait {
	byFamily := map[string][]*trait.Trait{}
	for _, format := range slices.Concat(mainFormats, olderFormats) {
		for _, t := range traitsOf(fullFixture(format, reserved)) {
			if family := Family(format); !slices.Contains(byFamily[family], t.Trait) {
				byFamily[family] = append(byFamily[family], t.Trait)
			}
		}
	}
	return byFamily
})

// TraitsFor lists the traits that a feed of a format is likely to have a place for.
func TraitsFor(format spec.Format) []*trait.Trait { return traitsByFamily()[Family(format)] }

// Family is "rss", "rdf", "atom" or "json". Most parsers have separate code for each.
func Family(format spec.Format) string {
	if format == spec.RSS090 || format == spec.RSS10 {
		return "rdf"
	}
	family, _, _ := strings.Cut(string(format), "-")
	return family
}

func (o Options) with(t *trait.Trait, places change.Places) change.Change {
	return change.WithTrait(t, places, o.Holds(t))
}

// widely takes every place of a trait, but one of a trait that breaks the syntax, whose repairs would run together.
func widely(t placed) change.Places {
	if t.Validity == trait.IllFormed {
		return change.Places{First: t.places / 2}
	}
	return change.Everywhere
}

// named gives a trait that this package names. A test builds every probe.
func named(id string) *trait.Trait {
	t, _ := trait.Lookup(id)
	return t
}

// forTraits gathers the probes of each wanted trait that can be added to a fixture.
func forTraits(f fixture, isWanted func(*trait.Trait) bool, probesOf func(placed) []Probe) (probes []Probe) {
	for _, t := range traitsOf(f) {
		if isWanted(t.Trait) {
			probes = append(probes, probesOf(t)...)
		}
	}
	return probes
}

// everywhere gives each wanted trait one document, which has some other changes first.
func (o Options) everywhere(f fixture, isWanted func(*trait.Trait) bool, before ...change.Change) []Probe {
	return forTraits(f, isWanted, func(t placed) []Probe {
		return []Probe{probe(f.base(), append(slices.Clip(before), o.with(t.Trait, widely(t)))...)}
	})
}

func anyTrait(*trait.Trait) bool { return true }

func isEncoding(t *trait.Trait) bool {
	return rules.Lookup(t.Rule).Topic() == "encoding" || t.IsWithin("wrong-encoding-label", "bad-bytes")
}

// isSpelling picks the traits that write the same elements or members in another way.
func isSpelling(t *trait.Trait) bool {
	isOfSyntax := slices.Contains([]string{"xml", "xmlns", "json"}, rules.Lookup(t.Rule).Topic())
	return isOfSyntax && t.Respells() && t.Validity < trait.Invalid
}

func (o Options) traitsEverywhere(format spec.Format) []Probe {
	return o.everywhere(fullFixture(format, accented), anyTrait)
}

// modulesRespelt spells every element of an extension in each way, since each may have its own code for reading a
// text, a number or a date. It also adds the traits that only the extension has a place for.
func (o Options) modulesRespelt(module string) []Probe {
	return o.everywhere(moduleFixture(module), func(t *trait.Trait) bool {
		return isSpelling(t) || t.IsWithin("namespace-variant") || isRare(t, spec.RSS20)
	})
}

// isRare reports whether the usual fixture of a format has no place for a trait.
func isRare(t *trait.Trait, format spec.Format) bool {
	common := traitsOf(fullFixture(format, accented))
	return !slices.ContainsFunc(common, func(other placed) bool { return other.Trait == t })
}

// spellingsEverywhere tries awkward text with the traits that spell text, and with any that need it.
func (o Options) spellingsEverywhere(format spec.Format) []Probe {
	spellsText := func(t *trait.Trait) bool {
		return isRare(t, format) || t.IsWithin("cdata", "character-reference", "quote-entity", "bare-greater-than",
			"remark-in-text", "carriage-return", "json-escape", "faulty-reference", "xhtml", "html-text", "content-media-type")
	}
	return each([]wording{reserved, likeReference, twoLines}, func(words wording) []Probe {
		return o.everywhere(fixture{format: format, feed: full, item: full, items: 1, wording: words}, spellsText)
	})
}

// traitsOnOtherPaths tries each spelling beside what sends many parsers down another path, such as a second, more
// tolerant reader. That has bugs of its own, which the spelling alone never meets.
func (o Options) traitsOnOtherPaths(format spec.Format) []Probe {
	f := smallFixture(format)
	f.wording = reserved
	return each([]string{"internal-subset", "bare-ampersand", "no-declaration"}, func(id string) []Probe {
		return o.everywhere(f, isSpelling, o.with(named(id), change.Places{}))
	})
}

// encodings tries the traits of encoding with text in other scripts: alone, with a character that XML forbids, and
// with the label written in other ways.
func (o Options) encodings(format spec.Format) []Probe {
	control, declaration := named("control-character"), named("declaration-spelling")
	return flatMap([]wording{accented, cyrillic, japanese, euro, typographic}, func(words wording) []Probe {
		f := fixture{format: format, feed: bare, item: bare, items: 1, wording: words}
		return forTraits(f, isEncoding, func(t placed) []Probe {
			base, encoded := f.base(), o.with(t.Trait, change.Everywhere)
			probes := append(o.inEachWay(f, t), probe(base, o.with(control, change.Places{}), encoded))
			if t.IsSettingFor(declaration) {
				probes = append(probes, probe(base, encoded, o.with(declaration, change.Everywhere)),
					probe(base, encoded, change.LabelServed("")), probe(base, encoded, change.LabelServed(`"`)))
			}
			return probes
		})
	})
}

// inEachWay adds a trait in its last few ways, which are those of one spot.
func (o Options) inEachWay(f fixture, t placed) (probes []Probe) {
	for way := range min(t.places, change.Slices) {
		probes = append(probes, probe(f.base(), o.with(t.Trait, change.Places{First: way})))
	}
	return probes
}

// traitsInSlices takes each place of each trait once, and so each way of writing it at each element.
func (o Options) traitsInSlices(format spec.Format) []Probe {
	f := fullFixture(format, accented)
	f.items = 1
	return each(traitsOf(f), func(t placed) (probes []Probe) {
		// Other sweeps have tried these in all their ways.
		if t.places == 1 || isEncoding(t.Trait) {
			return nil
		}
		for first := range min(t.places, change.Slices) {
			places := change.Places{First: first, Every: change.Slices}
			if t.Validity == trait.IllFormed {
				places = change.Places{First: first*t.places/change.Slices + first}
			}
			probes = append(probes, probe(f.base(), o.with(t.Trait, places)))
		}
		return probes
	})
}

func mediaWithoutSlash() []Probe {
	base := fullFixture(spec.RSS20, accented).base()
	return apart(base, change.MediaWithoutSlash(base))
}
