// Package choice records the decisions that make a document, so that they can
// be replayed with some left out.
//
// Decisions form a tree and are found by label, not by position, so leaving
// one out does not disturb the others. A decision that is absent takes its
// plainest outcome. Every tree therefore describes a document that the
// generator could have drawn, and reduction cannot make an invalid one.
package choice

import (
	"math/rand/v2"
	"slices"
)

// Source supplies raw decisions. Zero always leads to the plainest outcome.
type Source interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// Random returns the source for one trial of a seeded run.
func Random(seed uint64, trial int64) Source {
	// PCG's first outputs are alike for neighbouring seeds unless these are spread out.
	const golden = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG((seed+1)*golden, uint64(trial+1)*golden))
}

// Bytes returns a source that spends a fuzzing engine's input, and then gives zeros.
func Bytes(data []byte) Source { return &byteSource{data} }

type byteSource struct{ data []byte }

func (s *byteSource) IntN(n int) int {
	value := 0
	for reach := 1; reach < n && len(s.data) > 0; reach <<= 8 {
		value, s.data = value<<8|int(s.data[0]), s.data[1:]
	}
	return value % n
}

type kind uint8

const (
	scope kind = iota
	optional
	picked
)

// Node is one decision with those made inside it.
type Node struct {
	label   string
	kind    kind
	feature *Feature
	kids    []*Node
}

// Clone returns a deep copy.
func (n *Node) Clone() *Node {
	clone := *n
	clone.kids = slices.Clone(n.kids)
	for i, kid := range n.kids {
		clone.kids[i] = kid.Clone()
	}
	return &clone
}

// Chooser makes, or replays, the decisions inside one node.
type Chooser struct {
	node *Node
	draw *draw // nil in a replay
}

type draw struct {
	source Source
	// themes holds earlier picks. Repeating them puts one oddity in many places,
	// and keeps the oddities of a document few, so that they seldom hide each other.
	themes []*Feature
}

// Draw starts a tree of fresh decisions.
func Draw(source Source) Chooser { return Chooser{&Node{}, &draw{source: source}} }

// Replay repeats the decisions of a tree.
func Replay(tree *Node) Chooser { return Chooser{node: tree} }

// Tree returns the decisions made so far.
func (c Chooser) Tree() *Node { return c.node }

func (c Chooser) find(label string) (Chooser, bool) {
	for _, kid := range c.node.kids {
		if kid.label == label {
			return Chooser{node: kid}, true
		}
	}
	return Chooser{}, false
}

func (c Chooser) add(node *Node) Chooser {
	c.node.kids = append(c.node.kids, node)
	return Chooser{node, c.draw}
}

// Dice returns a number below n that is not recorded, and is 0 in a replay. It may set odds, and nothing else.
func (c Chooser) Dice(n int) int {
	if c.draw == nil {
		return 0
	}
	return c.draw.source.IntN(n)
}

func (c Chooser) chance(percent int) bool { return c.Dice(100) >= 100-percent }

// In returns the chooser for a part that is always there.
func (c Chooser) In(label string) Chooser {
	if c.draw != nil {
		return c.add(&Node{label: label})
	}
	if inner, ok := c.find(label); ok {
		return inner
	}
	return Chooser{node: &Node{}}
}

// Maybe decides whether an optional part is there.
func (c Chooser) Maybe(label string, percent int) (Chooser, bool) {
	if drawn := c.Many(label, percent, 1); len(drawn) > 0 {
		return drawn[0], true
	}
	return Chooser{}, false
}

// Flag is [Chooser.Maybe] for a part with no decisions inside it.
func (c Chooser) Flag(label string, percent int) bool {
	_, ok := c.Maybe(label, percent)
	return ok
}

// Many decides how often a part is there. Its label is a plural, as two or more are the feature "several-<label>".
func (c Chooser) Many(label string, percent, most int) []Chooser {
	var all []Chooser
	if c.draw == nil {
		for _, kid := range c.node.kids {
			if kid.label == label {
				all = append(all, Chooser{node: kid})
			}
		}
		return all
	}
	const another = 35
	for ; len(all) < most && c.chance(percent); percent = another {
		all = append(all, c.add(&Node{label: label, kind: optional}))
	}
	return all
}
