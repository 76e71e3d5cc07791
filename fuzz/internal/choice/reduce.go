package choice

import (
	"math"

	"github.com/feedproof/feedproof/corpus/shrink"
)

// Prune removes decisions from a tree, and lowers its numbers, for as long as
// holds stays true of the tree as it then is. It must be true at the start.
func (n *Node) Prune(holds func() bool) {
	for n.pruneOnce(holds) {
		continue
	}
}

func (n *Node) pruneOnce(holds func() bool) (changed bool) {
	before := len(n.kids)
	n.kids = shrink.Least(n.kids, math.MaxInt, func(kids []*Node) bool {
		n.kids = kids
		return holds()
	})
	changed = len(n.kids) < before
	for _, kid := range n.kids {
		changed = kid.pruneOnce(holds) || changed
	}
	if n.kind == number {
		n.lower(holds)
	}
	return changed
}

// lower bisects towards the least number for which holds is true.
func (n *Node) lower(holds func() bool) {
	fails, works := 0, n.number
	// Most often the number does not matter, so the least is tried before the middle.
	for next := 1; works-fails > 1; next = (fails + works) / 2 {
		n.number = next
		if holds() {
			works = next
		} else {
			fails = next
		}
	}
	n.number = works
}

// Simplify prunes a tree, and replaces each feature by the simplest that it is like, while holds stays true.
func (n *Node) Simplify(holds func() bool) {
	for changed := true; changed; {
		n.Prune(holds)
		changed = false
		n.walk(func(node *Node, _ bool) { changed = node.generalise(holds) || changed })
	}
}

func (n *Node) generalise(holds func() bool) bool {
	if n.feature == nil {
		return false
	}
	start, best := n.feature, n.feature
	for n.feature = start.like; n.feature != nil; n.feature = n.feature.like {
		if holds() {
			best = n.feature
		}
	}
	n.feature = best
	return best != start
}
