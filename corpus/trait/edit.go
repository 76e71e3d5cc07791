package trait

import (
	"cmp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

// apply runs edits and then surveys the feed afresh.
func (f *feed) apply(edits ...func()) {
	if len(edits) == 0 {
		return
	}
	f.run(edits)
	f.Resolve()
	f.survey()
}

// run leaves the feed fit only to be written.
func (f *feed) run(edits []func()) {
	f.changed, f.replacements = true, map[*node][]*node{}
	for _, change := range edits {
		change()
	}
	parents := map[*node]bool{}
	for n := range f.replacements {
		parents[n.Parent] = true
	}
	for parent := range parents {
		f.settle(parent)
	}
	// An edit deletes an attribute by emptying it, since moving the others would mislead later edits.
	for _, n := range f.nodes {
		n.Attrs = slices.DeleteFunc(n.Attrs, func(a markup.Attr) bool { return a == markup.Attr{} })
	}
}

// replace puts nodes in a node's place. It takes effect when all the edits are done, so that any
// number of edits among the same siblings take linear time.
func (f *feed) replace(n *node, nodes ...*node) { f.replacements[n] = nodes }

func (f *feed) drop(n *node) { f.replace(n) }

// standing returns what is to stand in a node's place.
func (f *feed) standing(n *node) []*node {
	if nodes, replaced := f.replacements[n]; replaced {
		return nodes
	}
	return []*node{n}
}

func (f *feed) settle(parent *node) {
	var kids []*node
	// The white space round a value is part of it, but that before a deleted element is only its indentation.
	isLayout := parent.Kind == markup.Top || parent.Has(markup.Element) && !f.holdsMarkup(parent)
	for _, kid := range parent.Kids {
		nodes := f.standing(kid)
		if len(nodes) == 0 && isLayout && len(kids) > 0 && kids[len(kids)-1].IsBlank() {
			kids = kids[:len(kids)-1]
		}
		kids = append(kids, nodes...)
	}
	parent.SetKids(joinTexts(kids)...)
}

// joinTexts makes one node of each row of text nodes, as reading the document again would.
func joinTexts(nodes []*node) (fewer []*node) {
	for len(nodes) > 0 {
		length := 1
		for nodes[0].Kind == markup.Text && length < len(nodes) && nodes[length].Kind == markup.Text {
			length++
		}
		if length > 1 {
			nodes[0].Raw = (&node{Kids: nodes[:length]}).Inner()
		}
		fewer, nodes = append(fewer, nodes[0]), nodes[length:]
	}
	return fewer
}

func textNode(raw string) *node { return &node{Kind: markup.Text, Raw: raw} }

// indented returns a node with the white space that the first child of a parent has before it.
func indented(parent, n *node) []*node {
	switch {
	case len(parent.Kids) == 0:
	case parent.Kind != markup.Element:
		n.Before = parent.Kids[0].Before
	case parent.Kids[0].IsBlank():
		return []*node{textNode(parent.Kids[0].Raw), n}
	}
	return []*node{n}
}

// addAfter puts a node after a sibling.
func (f *feed) addAfter(sibling, n *node) {
	f.replace(sibling, append(f.standing(sibling), indented(sibling.Parent, n)...)...)
}

// addBefore puts a node before a sibling.
func (f *feed) addBefore(sibling, n *node) {
	nodes := indented(sibling.Parent, n)
	slices.Reverse(nodes)
	f.replace(sibling, append(nodes, f.standing(sibling)...)...)
}

// add makes a node the last child of a parent, but for any items, or the first if it is a title.
func (f *feed) add(parent, n *node) *node {
	at := slices.IndexFunc(parent.Kids, func(kid *node) bool {
		followsTitle := n.Key == "title" && kid.Key != "" && kid.Key != "version"
		return followsTitle || f.isItem(kid) || f.JSON && kid.Key == "items"
	})
	if at < 0 {
		at = len(parent.Kids)
	}
	f.addAt(parent, at, n)
	return n
}

// addLast makes a node the very last child of a parent.
func (f *feed) addLast(parent, n *node) { f.addAt(parent, len(parent.Kids), n) }

func (f *feed) addAt(parent *node, at int, n *node) {
	if at > 0 && parent.Kids[at-1].IsBlank() {
		at--
	}
	parent.Insert(at, indented(parent, n)...)
}

// prefixFor returns the prefix, with its colon, that writes the keys with a usual prefix inside a parent.
// It declares the namespace on the root if need be.
func (f *feed) prefixFor(parent *node, usual string) string {
	if usual == "" {
		if !isCore(f, parent) {
			parent = cmp.Or(f.Root.Child("channel", "item"), f.Root)
		}
		return strings.TrimSuffix(parent.Name, markup.Local(parent.Name))
	}
	for i := range f.Root.Attrs {
		attr := &f.Root.Attrs[i]
		isRebound := parent != f.Root && parent.Attr(attr.Name) != nil
		if markup.Prefix(attr.Name) == "xmlns" && usualPrefix(attr.Raw) == usual && !isRebound {
			return markup.Local(attr.Name) + ":"
		}
	}
	prefix := usual
	for f.Root.Attr("xmlns:"+prefix) != nil || parent.Attr("xmlns:"+prefix) != nil {
		prefix += "2"
	}
	f.Root.SetAttr("xmlns:"+prefix, spec.NamespaceOf(usual))
	return prefix + ":"
}

// markup makes an element, written with the usual prefixes, to go inside a parent.
func (f *feed) markup(parent *node, xml string) *node {
	element := markup.Fragment(xml)[0]
	element.Walk(func(n *node) {
		if n.Kind != markup.Element {
			return
		}
		n.Key, n.Name = n.Name, f.prefixFor(parent, markup.Prefix(n.Name))+markup.Local(n.Name)
		for i := range n.Attrs {
			if name := n.Attrs[i].Name; markup.Prefix(name) == "rdf" {
				n.Attrs[i].Name = f.prefixFor(parent, "rdf") + markup.Local(name)
			}
		}
	})
	return element
}

// field makes an element or a JSON member that holds a text, to go inside a parent.
func (f *feed) field(parent *node, key, value string) *node {
	if f.JSON {
		return markup.JSONValue(key, `"`+markup.EscapeJSON(value)+`"`)
	}
	return f.markup(parent, "<"+key+">"+markup.Escape(value)+"</"+key+">")
}

// addField adds an element or a JSON member that holds a text.
func (f *feed) addField(parent *node, key, value string) *node {
	return f.add(parent, f.field(parent, key, value))
}

// rename gives an element or a JSON member another key.
func (f *feed) rename(n *node, key string) {
	n.Key, n.Name = key, key
	if !f.JSON {
		n.Name = f.prefixFor(n.Parent, markup.Prefix(key)) + markup.Local(key)
		// A default namespace that the element declared for itself would hold the new name too.
		n.DeleteAttr("xmlns")
	}
}

// copyAs adds a copy of a node to a parent, under another key and with only XML's own attributes.
func (f *feed) copyAs(parent, n *node, key string) *node {
	copied := n.Clone()
	copied.Parent = parent
	copied.Attrs = slices.DeleteFunc(copied.Attrs, func(a markup.Attr) bool {
		return !strings.HasPrefix(a.Name, "xml")
	})
	f.rename(copied, key)
	return f.add(parent, copied)
}

// The usual edits.

// keep is the edit of an inseparable trait.
func keep(*feed, *node) {}

func drop(f *feed, n *node) { f.drop(n) }

func setValue(value string) edit { return func(_ *feed, n *node) { n.SetValue(value) } }

func mapValue(change func(string) string) edit {
	return func(f *feed, n *node) { n.SetValue(change(f.Value(n))) }
}

// appendValue adds to a text, and appendString to a JSON string as it is written.
func appendValue(text string) edit {
	return mapValue(func(value string) string { return value + text })
}

func appendString(raw string) edit { return func(_ *feed, n *node) { n.Raw += raw } }

func setAttr(name, value string) edit { return func(_ *feed, n *node) { n.SetAttr(name, value) } }

func deleteAttr(name string) edit { return func(_ *feed, n *node) { n.DeleteAttr(name) } }

func renameTo(key string) edit { return func(f *feed, n *node) { f.rename(n, key) } }

func addMarkup(xml string) edit { return func(f *feed, n *node) { f.add(n, f.markup(n, xml)) } }

// appendRaw and prependRaw put XML, well-formed or not, at the ends of an element's content.
func appendRaw(xml string) edit { return func(_ *feed, n *node) { n.Append(textNode(xml)) } }

func prependRaw(xml string) edit { return func(_ *feed, n *node) { n.Insert(0, textNode(xml)) } }

func dropChildren(keys string) edit {
	return func(f *feed, n *node) {
		for kid := range n.Children(strings.Fields(keys)...) {
			f.drop(kid)
		}
	}
}

func addField(key, value string) edit { return func(f *feed, n *node) { f.addField(n, key, value) } }

// inTurn makes one edit of several.
func inTurn(edits ...edit) edit {
	return func(f *feed, n *node) {
		for _, change := range edits {
			change(f, n)
		}
	}
}

// inside applies an edit to each element that passes a test, in a node and at any depth inside it.
func inside(passes test, change edit) edit {
	return func(f *feed, n *node) {
		n.Walk(func(inner *node) {
			if inner.Kind == markup.Element && passes(f, inner) {
				change(f, inner)
			}
		})
	}
}

// eachOf makes an edit, of any shape, for each of some variants.
func eachOf[T, E any](makeEdit func(T) E, variants ...T) (edits []E) {
	for _, variant := range variants {
		edits = append(edits, makeEdit(variant))
	}
	return edits
}
