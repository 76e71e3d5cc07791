package change

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
)

// form is a way in which publishers get an element wrong. It is done to a feed's own elements, and to inserted ones.
type form struct {
	id string
	// fits says which elements can take the form. Nil is all.
	fits func(*doc.Node) bool
	edit func(*doc.Node)
	// attribute is the one that the form is about, if any, as in "@url".
	attribute string
	// adds is what a parser that ignores depth may take from the children that the form makes.
	adds Topics
}

func hasText(n *doc.Node) bool           { return n.Value() != nil }
func hasAttributes(n *doc.Node) bool     { return len(n.Attrs) > 0 }
func hasOnlyAttributes(n *doc.Node) bool { return len(n.Attrs) > 0 && len(n.Kids) == 0 }

const nameOrURL = People | Link | Picture

var elementForms = []form{
	{id: "bare", fits: hasAttributes, edit: func(n *doc.Node) { n.Kids, n.Attrs = nil, nil }},
	{id: "empty", fits: func(n *doc.Node) bool { return len(n.Kids) > 0 }, edit: func(n *doc.Node) { n.Kids = nil }},
	// Libraries that turn XML into objects hand over an object in place of a string for these four, or the reverse.
	{id: "value-in-attribute", fits: hasText, edit: textToAttributes},
	{id: "value-in-child", fits: hasText, edit: textToChild, adds: nameOrURL},
	{id: "attribute-as-text", fits: hasOnlyAttributes, edit: attributeToText},
	{id: "attributes-as-children", fits: hasOnlyAttributes, edit: attributesToChildren, adds: nameOrURL},
	{id: "blank", edit: func(n *doc.Node) { fill(n, " ") }},
	{id: "junk", edit: func(n *doc.Node) { fill(n, "junk") }},
	{id: "blank-cdata", edit: func(n *doc.Node) { n.Kids = []*doc.Node{{Kind: doc.Raw, Text: blankCDATA}} }},
	{id: "add-child", edit: func(n *doc.Node) { n.Element(sibling(n, "b"), "x") }},
	{id: "with-child", edit: func(n *doc.Node) { n.Add(foreignElement()) }},
	{id: "add-text", edit: func(n *doc.Node) { n.Add(&doc.Node{Kind: doc.Text, Text: " x"}) }},
	{id: "nest-in-itself", edit: func(n *doc.Node) { n.Add(n.Clone()) }},
	{id: "upper-case", edit: func(n *doc.Node) { n.Local = strings.ToUpper(n.Local) }},
	{id: "text-for-children", fits: (*doc.Node).IsContainer, edit: func(n *doc.Node) { setText(n, false, decoy) }},
	{id: "children-emptied", fits: (*doc.Node).IsContainer, edit: func(n *doc.Node) {
		for _, kid := range n.Kids {
			kid.Kids, kid.Attrs = nil, nil
		}
	}},
}

const blankCDATA = "<![CDATA[ ]]>"

// formsOf lists the forms that an element can take.
func formsOf(n *doc.Node) []form {
	forms := slices.DeleteFunc(slices.Clone(elementForms), func(f form) bool { return f.fits != nil && !f.fits(n) })
	for _, attribute := range n.Attrs {
		remove := func(n *doc.Node) {
			n.Attrs = slices.DeleteFunc(n.Attrs, func(a doc.Attr) bool { return a.Is(attribute.Name) })
		}
		setTo := func(value string) func(*doc.Node) {
			return func(n *doc.Node) { setAttribute(n, attribute.Name, value) }
		}
		name := "@" + attribute.String()
		forms = append(forms,
			form{id: "remove-attribute", attribute: name, edit: remove},
			form{id: "empty-attribute", attribute: name, edit: setTo("")},
			form{id: "upper-case-attribute", attribute: name, edit: setTo(strings.ToUpper(attribute.Value))})
	}
	return forms
}

// apply leaves an element alone if another change has made it unfit.
func (f form) apply(n *doc.Node) {
	if f.fits == nil || f.fits(n) {
		f.edit(n)
	}
}

func sibling(n *doc.Node, local string) doc.Name {
	return doc.Name{Space: n.Space, Prefix: n.Prefix, Local: local}
}

func foreignElement() *doc.Node {
	return &doc.Node{Name: doc.Name{Space: "urn:x", Prefix: "x", Local: "extra"}}
}

// fill gives every text and attribute in a node one value.
func fill(node *doc.Node, value string) {
	node.Walk(func(n *doc.Node) {
		if n.Kind == doc.Text {
			n.Text = value
		}
		for i := range n.Attrs {
			n.Attrs[i].Value = value
		}
	})
}

// textToAttributes uses the names that other elements of feeds keep such a value under.
func textToAttributes(n *doc.Node) {
	text := n.Value().Text
	n.Kids = nil
	names := []string{"text", "value"}
	if isURL(text) {
		names = []string{"href", "url"}
	}
	for _, name := range names {
		n.Set(doc.Name{Local: name}, text)
	}
}

func textToChild(n *doc.Node) {
	text, name := n.Value().Text, "name"
	if isURL(text) {
		name = "url"
	}
	n.Kids = nil
	n.Element(sibling(n, name), text)
}

// attributeToText keeps the element's address if it has one, and else its first attribute.
func attributeToText(n *doc.Node) {
	kept := max(slices.IndexFunc(n.Attrs, func(a doc.Attr) bool { return isURL(a.Value) }), 0)
	setText(n, false, n.Attrs[kept].Value)
	n.Attrs = nil
}

func attributesToChildren(n *doc.Node) {
	for _, attribute := range n.Attrs {
		n.Element(sibling(n, attribute.Local), attribute.Value)
	}
	n.Attrs = nil
}
