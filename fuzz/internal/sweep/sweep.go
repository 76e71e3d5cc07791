// Package sweep enumerates changes to a few fixed feeds, so that each is tried in each place by
// design and not by luck. The list is the same for every seed.
//
// A parser in Python reads only some hundreds of documents a second, and most of that time goes on
// each document and not on its items. So one document holds many changes, each in an item of its own.
package sweep

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/dictionary"
	"github.com/feedproof/feedproof/oracle/diagnose/growth"
	"github.com/feedproof/feedproof/spec"
)

// Probe is one document of a sweep: a base with changes or, if Shape is set, a measure of growth.
type Probe struct {
	Base    *change.Base
	Changes func() []change.Change
	Shape   *growth.Shape
	// Own means that the parser's own output is judged too.
	Own bool
}

// Options says what a sweep is for.
type Options struct {
	// Reads reports whether a format is worth trying.
	Reads func(spec.Format) bool
	// Holds reports whether the parser is held to what a trait means, and not only to keeping the feed.
	Holds func(*trait.Trait) bool
	// Own means that the parser gives its own output.
	Own bool
	// Words come from the parser's own source.
	Words dictionary.Words
}

// The formats in use today come first in every sweep.
var (
	mainXML      = []spec.Format{spec.RSS20, spec.Atom10}
	mainFormats  = []spec.Format{spec.RSS20, spec.Atom10, spec.JSON11}
	olderFormats = []spec.Format{spec.RSS10, spec.Atom03}
)

// All lists the probes in rounds. A slow parser gets through only the first round or two, so
// those hold what the corpus tries least, in the documents that pack the most changes. Megabytes come last.
func All(o Options) []Probe {
	rounds := [][]Probe{
		interleave(
			each(mainFormats, valuesInItems), each(mainXML, wordsInItems(usual, plainWords, last)),
			each(mainXML, wordsAlone), each(mainFormats, odditiesInItems), each(mainFormats, odditiesOfItems),
			each(mainFormats, removals), each(mainFormats, relativeAddresses), basings(), mediaWithoutSlash(),
			each(mainXML, manyReferences), wordsInFeed(bare, firstForms, last)(spec.RSS20),
			o.traitsAtEdge(spec.RSS20, 1000, isFaultyCharacter),
		),
		interleave(
			each(mainFormats, o.traitsEverywhere), o.traitsEverywhere(spec.RSS10), each(mainFormats, o.spellingsEverywhere),
			each(mainFormats, o.bulkyTraits), each(mainXML, wordsInFeed(bare, plainWords, last)),
			wordsInItems(bare, firstForms, last)(spec.RSS20), wordsInFeed(bare, firstForms, twice)(spec.RSS20),
		),
		interleave(
			each(modules, o.modulesRespelt), each(modules, valuesInModule), o.encodings(spec.RSS20),
			each(mainXML, wordsInItems(usual, plainWords, first)), each(mainXML, wordsInItems(usual, firstForms, first)),
			each(mainFormats, longRuns(pastFirstRead)),
		),
		interleave(
			each(modules, odditiesInModule), each(mainFormats, odditiesInFeed), each(mainFormats, valuesInFeed),
			each(mainXML, wordsInItems(bare, plainWords, last)), wordsInItems(bare, laterForms, last)(spec.RSS20),
			Literals(o.Words, spec.RSS20), o.inOwnOutput(o.ownRespelt), datesWithHabits(2),
		),
		interleave(
			each(mainFormats, o.traitsInSlices), each(mainXML, valuesUnderBase), o.traitsOnOtherPaths(spec.RSS20),
			each(mainXML, wordsInFeed(usual, plainWords, last)), each(mainXML, wordsInFeed(usual, allForms, last)),
			each(mainXML, wordsInItems(usual, allForms, last)), o.inOwnOutput(ownBesideOddities),
		),
		interleave(
			each(mainXML, wordsInItems(usual, laterForms, first)), each(mainXML, wordsInItems(bare, firstForms, twice)),
			wordsInFeed(bare, laterForms, last)(spec.RSS20), each(mainXML, wordsNested), Literals(o.Words, spec.Atom10),
			o.traitsEverywhere(spec.Atom03), o.encodings(spec.Atom10), o.traitsOnOtherPaths(spec.Atom10),
		),
		interleave(
			each(olderFormats, valuesInItems), each(olderFormats, odditiesInItems), each(olderFormats, odditiesInFeed),
			each(olderFormats, odditiesOfItems), each(olderFormats, relativeAddresses), datesWithHabits(3),
			each(olderFormats, wordsInItems(usual, plainWords, last)),
			each(olderFormats, wordsInItems(usual, allForms, last)),
		),
		interleave(
			each(mainFormats, longTexts), each(mainFormats, longRuns(edge)),
			o.traitsAtEdge(spec.RSS20, 1000, isFaultyMarkup), o.traitsAtEdge(spec.RSS20, -1, isCutByEdge),
			o.traitsAtEdge(spec.JSON11, -1, isCutByEdge),
		),
		interleave(each(mainFormats, o.greatSizes), o.shapes()),
	}
	isUnread := func(p Probe) bool { return p.Base != nil && !o.Reads(p.Base.Format()) }
	return slices.DeleteFunc(slices.Concat(rounds...), isUnread)
}

// each interleaves the sweeps of some formats or modules.
func each[T any](subjects []T, sweep func(T) []Probe) []Probe {
	sweeps := make([][]Probe, len(subjects))
	for i, subject := range subjects {
		sweeps[i] = sweep(subject)
	}
	return interleave(sweeps...)
}

func flatMap[T, U any](things []T, listOf func(T) []U) (all []U) {
	for _, thing := range things {
		all = append(all, listOf(thing)...)
	}
	return all
}

// interleave merges sweeps so that any start of the result holds the same share of each.
// A sweep of one probe, which is often a costly one, comes a quarter of the way in.
func interleave(sweeps ...[]Probe) []Probe {
	type placed struct {
		Probe
		share float64
	}
	var all []placed
	for _, sweep := range sweeps {
		for i, probe := range sweep {
			all = append(all, placed{probe, (float64(i) + 0.25) / float64(len(sweep))})
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.share, b.share) })
	probes := make([]Probe, len(all))
	for i := range all {
		probes[i] = all[i].Probe
	}
	return probes
}

func probe(base *change.Base, changes ...change.Change) Probe {
	return Probe{Base: base, Changes: func() []change.Change { return changes }}
}

// apart gives each change a document of its own.
func apart(base *change.Base, changes ...change.Change) []Probe {
	return flatMap(changes, func(c change.Change) []Probe { return []Probe{probe(base, c)} })
}

// itemsInPack balances the cost of a document against that of finding which item spoils it.
const itemsInPack = 12

// pack gives each thing an item of its own. The last item of a document is left alone, to show what carries over.
func pack[T any](f fixture, things []T, changesIn func(T, change.Site, *change.Base) []change.Change) []Probe {
	f.items = itemsInPack + 1
	base := f.base()
	_, items := base.Holders()
	var probes []Probe
	for some := range slices.Chunk(things, itemsInPack) {
		probes = append(probes, Probe{Base: base, Changes: func() []change.Change {
			var changes []change.Change
			for i, thing := range some {
				changes = append(changes, changesIn(thing, items[i], base)...)
			}
			return changes
		}})
	}
	return probes
}

// sitesIn lists the sites of one item, or with [change.InFeed] those outside the items.
func sitesIn(base *change.Base, item int) []change.Site {
	return slices.DeleteFunc(slices.Clone(base.Sites()), func(s change.Site) bool { return s.Item != item })
}
