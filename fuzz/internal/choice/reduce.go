package choice

import (
	"math"

	"github.com/feedproof/feedproof/corpus/shrink"
)

// Prune removes decisions from a tree for as long as holds stays true of the tree as it then is.
// It must be true at the start.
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
	return changed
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
