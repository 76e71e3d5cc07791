package sweep

import (
	"slices"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/spec"
)

// relativeAddresses has no base but the document's address, or none at all. It tries that under an empty xml:base
// at each level too, and such a base with whole addresses.
func relativeAddresses(format spec.Format) (probes []Probe) {
	base := fixture{format: format, feed: full, item: full, items: 1}.base()
	var served, unserved []change.Change
	for _, site := range base.Sites() {
		for _, slot := range change.Slots(site, change.URLs) {
			served, unserved = append(served, change.Relative(slot, true)), append(unserved, change.Relative(slot, false))
		}
	}
	probes = append(probes, probe(base, served...), probe(base, unserved...))
	for _, level := range emptyBasesByLevel(base) {
		probes = append(probes, probe(base, level...),
			probe(base, slices.Concat(level, served)...), probe(base, slices.Concat(level, unserved)...))
	}
	return probes
}

// emptyBasesByLevel gives a base to the root, then to all its children, and so on down.
func emptyBasesByLevel(base *change.Base) (levels [][]change.Change) {
	for _, site := range base.Sites() {
		if site.IsJSON() {
			return nil
		}
		depth := 0
		for outer := site.Parent; outer != nil; outer = outer.Parent {
			depth++
		}
		if depth == len(levels) {
			levels = append(levels, nil)
		}
		levels[depth] = append(levels[depth], change.EmptyBase(site))
	}
	return levels
}

// basings writes the same links under bases.
func basings() []Probe {
	base := fixture{format: spec.Atom10, feed: bare, item: usual, items: 2}.base()
	return apart(base, change.Basings(base)...)
}
