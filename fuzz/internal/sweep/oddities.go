package sweep

import (
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/spec"
)

// oddityGroups deals the oddities of some sites into groups of a few, which lie far apart.
func oddityGroups(sites []change.Site, size int) [][]change.Change {
	all := flatMap(slices.DeleteFunc(sites, change.Site.IsItem), change.Oddities)
	groups := make([][]change.Change, (len(all)+size-1)/size)
	for i, oddity := range all {
		groups[i%len(groups)] = append(groups[i%len(groups)], oddity)
	}
	return groups
}

// inGroups gives each group of oddities a document.
func inGroups(base *change.Base, size int, sites []change.Site) []Probe {
	return flatMap(oddityGroups(sites, size), func(group []change.Change) []Probe { return []Probe{probe(base, group...)} })
}

// odditiesInItems gives each group of oddities an item. All items are alike, so their groups are too.
func odditiesInItems(format spec.Format) []Probe {
	const odditiesInItem = 3
	f := fixture{format: format, feed: usual, item: full, items: 1}
	numbers := make([]int, len(oddityGroups(sitesIn(f.base(), 0), odditiesInItem)))
	for i := range numbers {
		numbers[i] = i
	}
	var groups [itemsInPack][][]change.Change
	var listGroups [itemsInPack]sync.Once
	return pack(f, numbers, func(number int, item change.Site, base *change.Base) []change.Change {
		listGroups[item.Item].Do(func() { groups[item.Item] = oddityGroups(sitesIn(base, item.Item), odditiesInItem) })
		return groups[item.Item][number]
	})
}

func odditiesInFeed(format spec.Format) []Probe {
	const odditiesInDocument = 5
	base := fixture{format: format, feed: full, item: bare, items: 1}.base()
	return inGroups(base, odditiesInDocument, sitesIn(base, change.InFeed))
}

func sitesOfModule(base *change.Base, module string) []change.Site {
	prefixes := strings.Fields(module)
	return slices.DeleteFunc(slices.Clone(base.Sites()), func(s change.Site) bool {
		return !slices.Contains(prefixes, s.Prefix)
	})
}

// odditiesInModule spoils a few elements of an extension at a time, and the rest of it must survive.
func odditiesInModule(module string) []Probe {
	const odditiesInDocument = 16
	base := moduleFixture(module).base()
	return inGroups(base, odditiesInDocument, sitesOfModule(base, module))
}

// removals takes out each element that must then leave a gap, by itself, so that no other change can fill it.
func removals(format spec.Format) []Probe {
	base := fixture{format: format, feed: full, item: full, items: 1}.base()
	all := flatMap(base.Sites(), change.Oddities)
	return apart(base, slices.DeleteFunc(all, func(c change.Change) bool { return c.Clears == 0 })...)
}

// odditiesOfItems spoils an item that has several after it, and the last one.
func odditiesOfItems(format spec.Format) []Probe {
	base := fixture{format: format, feed: usual, item: usual, items: 5}.base()
	_, items := base.Holders()
	return apart(base, slices.Concat(change.Oddities(items[1]), change.Oddities(items[len(items)-1]))...)
}
