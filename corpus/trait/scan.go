package trait

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

// A scan visits some nodes of a feed, each with an edit. It changes nothing itself: the edits that are
// wanted run after it. The same shape serves to find a trait and to list the places for it.
type (
	scan    func(f *feed, visit visitor)
	visitor func(at *node, edit func())
)

// Most scans are made of a choice of nodes, a test and an edit. Wherever one of these takes keys or other words in a
// string, spaces separate them.
type (
	choice func(*feed) []*node
	test   = func(*feed, *node) bool
	edit   = func(*feed, *node)
)

// visitEach visits the things of a feed that pass a test, such as its nodes or its addresses, once with each edit.
func visitEach[T any](
	things func(*feed) []T, nodeOf func(T) *node, passes func(*feed, T) bool, edits []func(*feed, T),
) scan {
	return func(f *feed, visit visitor) {
		for _, thing := range things(f) {
			if passes(f, thing) {
				for _, change := range edits {
					visit(nodeOf(thing), func() { change(f, thing) })
				}
			}
		}
	}
}

// where visits the chosen nodes that pass a test, once with each edit.
func where(nodes choice, passes test, edits ...edit) scan {
	return visitEach(nodes, func(n *node) *node { return n }, passes, edits)
}

// every visits all the chosen nodes.
func every(nodes choice, edits ...edit) scan { return where(nodes, allOf[*node](), edits...) }

// whole visits the start of a document that passes a test.
func whole(passes func(*feed) bool, edits ...func(*feed)) scan {
	return wholeAt(func(f *feed) *node { return f.Top }, passes, edits)
}

// onDeclaration is whole for an XML feed that has a declaration, which it visits.
func onDeclaration(passes func(*feed) bool, edits ...func(*feed)) scan {
	return in(anyXML, wholeAt((*feed).Declaration, passes, edits))
}

func wholeAt(place func(*feed) *node, passes func(*feed) bool, edits []func(*feed)) scan {
	return func(f *feed, visit visitor) {
		if at := place(f); at != nil && passes(f) {
			for _, change := range edits {
				visit(at, func() { change(f) })
			}
		}
	}
}

// join runs several scans as one.
func join(scans ...scan) scan {
	return func(f *feed, visit visitor) {
		for _, s := range scans {
			s(f, visit)
		}
	}
}

// in limits a scan to feeds of some families.
func in(families family, s scan) scan { return when(func(f *feed) bool { return f.is(families) }, s) }

// inFormat limits a scan to one format.
func inFormat(format spec.Format, s scan) scan {
	return when(func(f *feed) bool { return f.format == format }, s)
}

func when(passes func(*feed) bool, s scan) scan {
	return func(f *feed, visit visitor) {
		if passes(f) {
			s(f, visit)
		}
	}
}

func isXML(f *feed) bool { return f.is(anyXML) }

func isUnicode(f *feed) bool { return f.Encoding.IsUnicode() }

// The usual tests.

func not[T any](passes func(*feed, T) bool) func(*feed, T) bool {
	return func(f *feed, thing T) bool { return !passes(f, thing) }
}

func allOf[T any](tests ...func(*feed, T) bool) func(*feed, T) bool {
	return func(f *feed, thing T) bool {
		for _, passes := range tests {
			if !passes(f, thing) {
				return false
			}
		}
		return true
	}
}

func isKind(kind markup.Kind) test { return func(_ *feed, n *node) bool { return n.Kind == kind } }

func isKey(keys string) test {
	isListed := oneOf(keys)
	return func(_ *feed, n *node) bool { return isListed(n.Key) }
}

func hasKids(_ *feed, n *node) bool { return len(n.Kids) > 0 }

func parent(passes test) test { return func(f *feed, n *node) bool { return passes(f, n.Parent) } }

// has tests for a child with any of the keys, and hasFilled for one that has some text too.
func has(keys string) test {
	list := strings.Fields(keys)
	return func(_ *feed, n *node) bool { return n.Child(list...) != nil }
}

func hasFilled(keys string) test {
	list := strings.Fields(keys)
	return func(f *feed, n *node) bool { return f.filled(n, list...) != nil }
}

func lacks(keys string) test { return not(has(keys)) }

// leadsTo is true of a node for which a function gives another.
func leadsTo(other func(*feed, *node) *node) test {
	return func(f *feed, n *node) bool { return other(f, n) != nil }
}

func hasAttr(name string) test { return func(_ *feed, n *node) bool { return n.Attr(name) != nil } }

func hasFilledAttr(name string) test { return not(attrIs(name, equalTo(""))) }

// attrIs tests the trimmed value of an attribute, which is "" if it is missing.
func attrIs(name string, passes func(string) bool) test {
	return func(f *feed, n *node) bool { return passes(f.AttrValue(n, name)) }
}

// valueIs tests the text of an element that holds no elements, or of a JSON string.
func valueIs(passes func(string) bool) test {
	return func(f *feed, n *node) bool { return n.IsLeaf() && passes(f.value(n)) }
}

// valueIsNot is true of text that is there and fails a test.
func valueIsNot(passes func(string) bool) test { return allOf(hasText, not(valueIs(passes))) }

func hasText(f *feed, n *node) bool { return n.IsLeaf() && f.value(n) != "" }

// contains tests for an element that passes a test, at any depth inside a node.
func contains(passes test) test {
	return func(f *feed, n *node) (found bool) {
		n.Walk(func(inner *node) { found = found || inner != n && inner.Kind == markup.Element && passes(f, inner) })
		return found
	}
}

// The usual tests of a text.

func equalTo(wanted string) func(string) bool {
	return func(text string) bool { return text == wanted }
}

func oneOf(words string) func(string) bool {
	list := strings.Fields(words)
	return func(text string) bool { return slices.Contains(list, text) }
}

func holdsAny(characters string) func(string) bool {
	return func(text string) bool { return strings.ContainsAny(text, characters) }
}

// The usual choices of nodes. What a choice returns may be the feed's own list, and must not be changed.

func allElements(f *feed) []*node { return f.elements }

// topLevel is the root, with all that stands before and after it.
func topLevel(f *feed) []*node { return f.Top.Kids }

func items(f *feed) []*node { return f.items }

func root(f *feed) []*node { return f.elements[:min(len(f.elements), 1)] }

// holders hold fields: they are the channel, unless the document is one Atom entry, and the items.
func holders(f *feed) []*node { return f.holders }

func channel(f *feed) []*node { return f.holders[:len(f.holders)-len(f.items)] }

// ofKind chooses nodes anywhere in a feed, even inside values.
func ofKind(kinds ...markup.Kind) choice {
	return func(f *feed) (nodes []*node) {
		for _, kind := range kinds {
			nodes = joined(nodes, f.byKind[kind])
		}
		return nodes
	}
}

// keyed chooses the elements that have any of some keys.
func keyed(keys string) choice {
	list := strings.Fields(keys)
	return func(f *feed) (nodes []*node) {
		for _, key := range list {
			nodes = joined(nodes, f.byKey[key])
		}
		return nodes
	}
}

// joined copies nothing if the first list is empty, as it mostly is.
func joined(first, second []*node) []*node {
	if len(first) == 0 {
		return slices.Clip(second)
	}
	return append(first, second...)
}

// fields chooses the children of the feed and of its items that have any of some keys.
func fields(keys string) choice { return keyed(keys).that(parent((*feed).isHolder)) }

// itemFields chooses the children of items that have any of some keys.
func itemFields(keys string) choice { return keyed(keys).that(parent((*feed).isItem)) }

// that narrows a choice to the nodes that pass all of some tests.
func (c choice) that(tests ...test) choice {
	passes := allOf(tests...)
	return func(f *feed) (nodes []*node) {
		for _, n := range c(f) {
			if passes(f, n) {
				nodes = append(nodes, n)
			}
		}
		return nodes
	}
}

// in narrows a choice to feeds of some families.
func (c choice) in(families family) choice {
	return func(f *feed) []*node {
		if !f.is(families) {
			return nil
		}
		return c(f)
	}
}

func (c choice) and(other choice) choice {
	return func(f *feed) []*node { return joined(slices.Clip(c(f)), other(f)) }
}

// to chooses, for each node of a choice, another that a function leads to, unless that is nil.
func (c choice) to(other func(*feed, *node) *node) choice {
	return func(f *feed) (nodes []*node) {
		for _, n := range c(f) {
			if found := other(f, n); found != nil {
				nodes = append(nodes, found)
			}
		}
		return nodes
	}
}

// toAll is to for a function that leads to any number of nodes.
func (c choice) toAll(others func(*feed, *node) []*node) choice {
	return func(f *feed) (nodes []*node) {
		for _, n := range c(f) {
			nodes = append(nodes, others(f, n)...)
		}
		return nodes
	}
}

// repeats chooses the children, of each node of a choice, that an earlier sibling is the same as by a function.
// A child for which that gives "" is the same as none.
func (c choice) repeats(sameness func(*node) string) choice {
	return c.toAll(func(_ *feed, n *node) (later []*node) {
		seen := map[string]bool{}
		for _, kid := range n.Kids {
			if same := sameness(kid); seen[same] {
				later = append(later, kid)
			} else if same != "" {
				seen[same] = true
			}
		}
		return later
	})
}
