package sweep

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/spec"
)

func wordsWhere(isWanted func(change.Word) bool) []change.Word {
	return slices.DeleteFunc(slices.Clone(change.Words()), func(w change.Word) bool { return !isWanted(w) })
}

// layers lists the vocabulary as it should be written, and then in each wrong form. No layer has a word twice, as a
// parser that takes only the first or the last of an element would then never meet the other.
var layers = sync.OnceValue(func() [][]change.Word {
	all := [][]change.Word{slices.Clone(change.Words())}
	for _, word := range change.Words() {
		for i, form := range word.Forms() {
			if i+1 == len(all) {
				all = append(all, nil)
			}
			all[i+1] = append(all[i+1], form)
		}
	}
	// Words that may change the same topics stand together, so that their item is still held to nearly all its values.
	for _, layer := range all {
		slices.SortStableFunc(layer, func(a, b change.Word) int {
			return cmp.Or(cmp.Compare(a.Sets, b.Sets), cmp.Compare(a.Fills, b.Fills))
		})
	}
	return all
})

// depth is a range of the layers.
type depth struct{ from, to int }

var (
	plainWords = depth{0, 1}
	// firstForms are the empty element, and its value in another place.
	firstForms = depth{1, 4}
	laterForms = depth{4, math.MaxInt}
	allForms   = depth{1, math.MaxInt}
)

// groups cuts layers into groups of at most so many words. Words in their plain form, and those that must
// displace nothing, share a group only with words that set the same topics.
func (d depth) groups(most int) (groups [][]change.Word) {
	for _, layer := range layers()[d.from:min(d.to, len(layers()))] {
		start := 0
		for end := 1; end <= len(layer); end++ {
			isExact := d == plainWords || layer[start].Sets == 0
			if end == len(layer) || end-start == most || isExact && layer[end].Sets != layer[start].Sets {
				groups, start = append(groups, layer[start:end]), end
			}
		}
	}
	return groups
}

// insertion is a way to put a word into the feed or an item.
type insertion func(change.Word, change.Site) change.Change

func first(w change.Word, holder change.Site) change.Change { return w.Insert(holder, true) }
func last(w change.Word, holder change.Site) change.Change  { return w.Insert(holder, false) }
func twice(w change.Word, holder change.Site) change.Change { return w.Twice(holder) }

func (insert insertion) all(words []change.Word, holder change.Site) []change.Change {
	return flatMap(words, func(w change.Word) []change.Change { return []change.Change{insert(w, holder)} })
}

func inItems(f fixture, groups [][]change.Word, insert insertion) []Probe {
	return pack(f, groups, func(words []change.Word, item change.Site, _ *change.Base) []change.Change {
		return insert.all(words, item)
	})
}

func inFeed(f fixture, groups [][]change.Word, insert insertion) (probes []Probe) {
	base := f.base()
	feed, _ := base.Holders()
	for _, words := range groups {
		probes = append(probes, Probe{Base: base, Changes: func() []change.Change { return insert.all(words, feed) }})
	}
	return probes
}

func wordsInItems(level richness, d depth, insert insertion) func(spec.Format) []Probe {
	const wordsInItem = 10
	return func(format spec.Format) []Probe {
		return inItems(fixture{format: format, feed: level, item: level}, d.groups(wordsInItem), insert)
	}
}

func wordsInFeed(level richness, d depth, insert insertion) func(spec.Format) []Probe {
	const wordsInDocument = 40
	return func(format spec.Format) []Probe {
		f := fixture{format: format, feed: level, item: level, items: 1}
		return inFeed(f, d.groups(wordsInDocument), insert)
	}
}

// wordsAlone tries each element that a rule lets stand in for a missing one, in an item and in the feed.
func wordsAlone(format spec.Format) (probes []Probe) {
	base := fixture{format: format, feed: bare, item: bare, items: 1}.base()
	feed, items := base.Holders()
	for _, word := range change.Words() {
		for _, holder := range []change.Site{items[0], feed} {
			if alone, hasRule := word.Alone(holder); hasRule {
				probes = append(probes, probe(base, alone))
			}
		}
	}
	return probes
}

// wordsNested puts the formats' own words inside each element of an item and of the feed.
func wordsNested(format spec.Format) (probes []Probe) {
	words := wordsWhere(change.Word.IsCore)
	base := fixture{format: format, feed: full, item: usual, items: 2}.base()
	for _, host := range base.Sites() {
		if host.Item < 1 && host.IsField() {
			nest := insertion(change.Word.Nest)
			probes = append(probes, Probe{Base: base, Changes: func() []change.Change { return nest.all(words, host) }})
		}
	}
	return probes
}
