package trait

import (
	"cmp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

// Element is an XML element, or a JSON member or array entry. The markup inside a value is not listed.
type Element struct {
	// Path leads from the item or the feed, with the usual prefixes: "item/media:group/media:title",
	// "channel/title", "entry/link", "feed/id". In JSON it starts with "item" or "feed", and an array's
	// entry is "*". An element of an unknown namespace has the prefix "?".
	Path string
	// Item is the index of the item that is or holds the element, or -1.
	Item, Line int
	// Parent is the index of the parent element, or -1.
	Parent int
	// Required says that a valid feed of the format needs the element there. The feed and its items count.
	Required bool
}

// mostElementDepth is deeper than any element that a parser gives a meaning to. It keeps paths short.
const mostElementDepth = 12

// Elements lists the elements in document order.
func (d *Document) Elements() []Element {
	_, elements := d.feed.listElements()
	return elements
}

// WithoutElements returns the input with some elements deleted. The root stays.
func (d *Document) WithoutElements(indexes ...int) spec.Input {
	return d.edited(func(f *feed) {
		nodes, _ := f.listElements()
		var edits []func()
		for _, index := range indexes {
			if index > 0 && index < len(nodes) {
				edits = append(edits, func() { f.drop(nodes[index]) })
			}
		}
		f.apply(edits...)
	})
}

func (f *feed) listElements() (nodes []*node, elements []Element) {
	var add func(n *node, parent, depth int)
	add = func(n *node, parent, depth int) {
		element := Element{Path: cmp.Or(n.Key, "*"), Item: -1, Line: n.Line, Parent: parent, Required: f.requires(n)}
		index, isItem := f.itemIndex[n]
		switch {
		case isItem && f.JSON:
			element.Path, element.Item = "item", index
		case isItem:
			element.Item = index
		case n == f.channel && f.JSON:
			element.Path = "feed"
		case n != f.channel && parent >= 0:
			element.Path, element.Item = elements[parent].Path+"/"+element.Path, elements[parent].Item
		}
		nodes, elements = append(nodes, n), append(elements, element)
		self := len(nodes) - 1
		for _, kid := range n.Kids {
			if (f.JSON || kid.Kind == markup.Element) && depth < mostElementDepth && !f.holdsMarkup(n) {
				add(kid, self, depth+1)
			}
		}
	}
	if f.Root != nil {
		add(f.Root, -1, 0)
	}
	return nodes, elements
}

// requiredOf lists the keys of the children that the format requires of a node.
func (f *feed) requiredOf(n *node) []string {
	name := n.Key
	switch {
	case !f.JSON:
	case n == f.channel:
		name = "feed"
	case f.isItem(n):
		name = "item"
	case n.Parent != nil && n.Parent.Kind == markup.Array:
		name = n.Parent.Key
	}
	return grammar.RequiredChildren(f.format, name)
}

func (f *feed) requires(n *node) bool {
	if n == f.Root || n == f.channel || f.isItem(n) || slices.Contains(f.requiredOf(n.Parent), n.Key) {
		return true
	}
	// Of these alternatives one is required, so the first that is there counts as such.
	var alternatives []string
	switch {
	case n.Parent == f.channel && f.family == atom:
		alternatives = []string{"author"}
	case n.Parent == f.channel && f.format == spec.RSS10:
		// The channel must point to an image or a text input that stands beside it.
		return (n.Key == "image" || strings.EqualFold(n.Key, "textinput")) && f.Root.Child(n.Key) != nil
	case n.Key == "rdf:li":
		return true
	case !f.isItem(n.Parent):
	case f.family == rss:
		alternatives = []string{"title", "description"}
	case f.family == atom && n.Key == "author" && f.channel.Child("author") == nil:
		alternatives = []string{"author"}
	case f.family == atom:
		alternatives = []string{"link", "content"}
	case f.JSON:
		alternatives = []string{"content_html", "content_text"}
	}
	return slices.Contains(alternatives, n.Key) && n.Parent.Child(alternatives...) == n
}
