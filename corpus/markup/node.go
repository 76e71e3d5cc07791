// Package markup holds a feed as it is written: a tree of XML or JSON from which the same bytes
// can be written again. It takes any bytes, and marks what is ill-formed instead of mending it.
package markup

import (
	"iter"
	"slices"
	"strings"
)

// Kind says what a node is.
type Kind uint8

// The kinds of node. Top is the document itself, and Junk is whatever no grammar explains.
const (
	Top Kind = iota
	Junk

	Element
	Text
	CDATA
	Comment
	Instruction
	Declaration
	Doctype
	StrayEnd

	Object
	Array
	String
	// Literal is a JSON number, true, false or null.
	Literal
)

// Node is one piece of a document.
type Node struct {
	Kind Kind
	// Unclosed marks an element or a section that lacks its end.
	Unclosed bool
	// CutOff marks an element inside which the document ends.
	CutOff bool
	// TrailingComma marks a JSON object or array with a comma after its last value.
	TrailingComma bool
	// Line is where the node starts, counted from 1. It is 0 in a node that was added.
	Line int

	// Raw is a leaf as it is written, less the delimiters of a CDATA section or a JSON string.
	Raw string
	// Name is the name of an element or a JSON member, as it is written.
	Name  string
	Attrs []Attr
	// Tail ends a start tag, as ">" or " />" does. In JSON it is the colon after a name, with its spaces.
	Tail string
	// End follows the name in an end tag. In JSON it is the space before a closing bracket.
	End string
	// Before and After are the spaces round a JSON member or value.
	Before, After string

	// Space is an element's namespace name. [Tree.Resolve] sets it, and Key.
	Space string
	// Key is the name by which a reader knows the node, whatever its prefix or escapes: "title" for the
	// format's own element, "dc:creator" for an extension's, and "?:name" in an unknown namespace.
	Key string

	Parent *Node
	Kids   []*Node
}

// Attr is an attribute as it is written. Rubbish inside a tag is an attribute with no name.
type Attr struct {
	Before, Name, Equals string
	// Open and Close are the quotes. Either is empty if it is missing.
	Open, Raw, Close string
}

// Prefix returns the prefix of a name, or "".
func Prefix(name string) string { return name[:max(strings.IndexByte(name, ':'), 0)] }

// Local returns a name without its prefix.
func Local(name string) string { return name[strings.IndexByte(name, ':')+1:] }

// Declares returns the prefix that the attribute binds, if it is a namespace declaration.
func (a *Attr) Declares() (prefix string, ok bool) {
	if a.Name == "xmlns" {
		return "", true
	}
	return strings.CutPrefix(a.Name, "xmlns:")
}

// Attr returns the first attribute that is written with a name, or nil. The node may be nil.
func (n *Node) Attr(name string) *Attr {
	if n == nil {
		return nil
	}
	for i := range n.Attrs {
		if n.Attrs[i].Name == name {
			return &n.Attrs[i]
		}
	}
	return nil
}

// SetAttr gives an attribute a value, and keeps the place and the quotes of one that is there.
func (n *Node) SetAttr(name, value string) {
	attr := n.Attr(name)
	if attr == nil {
		n.Attrs = append(n.Attrs, Attr{Before: " ", Name: name, Equals: "=", Open: `"`, Close: `"`})
		attr = &n.Attrs[len(n.Attrs)-1]
	}
	attr.Set(value)
}

// Set gives the attribute a value.
func (a *Attr) Set(value string) {
	if a.Equals == "" || a.Open == "" && strings.ContainsAny(value, " >") {
		a.Equals, a.Open, a.Close = "=", `"`, `"`
	}
	a.Raw = strings.ReplaceAll(Escape(value), `"`, "&quot;")
	if a.Open == "'" {
		a.Raw = strings.ReplaceAll(a.Raw, "'", "&apos;")
	}
}

// DeleteAttr empties the attributes that are written with a name, so that pointers to the others hold.
func (n *Node) DeleteAttr(name string) {
	for i := range n.Attrs {
		if n.Attrs[i].Name == name {
			n.Attrs[i] = Attr{}
		}
	}
}

// Child returns the first child that has any of the keys, or nil. The node may be nil.
func (n *Node) Child(keys ...string) *Node {
	for kid := range n.Children(keys...) {
		return kid
	}
	return nil
}

// Children yields the children that have any of the keys. The node may be nil.
func (n *Node) Children(keys ...string) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n == nil {
			return
		}
		for _, kid := range n.Kids {
			if kid.Key != "" && slices.Contains(keys, kid.Key) && !yield(kid) {
				return
			}
		}
	}
}

// Has reports whether any child is of a kind.
func (n *Node) Has(kind Kind) bool {
	return slices.ContainsFunc(n.Kids, func(kid *Node) bool { return kid.Kind == kind })
}

// IsLeaf reports whether the node is a JSON string, or an element that holds no elements.
func (n *Node) IsLeaf() bool { return n.Kind == String || n.Kind == Element && !n.Has(Element) }

// IsNull reports whether the node is JSON's null.
func (n *Node) IsNull() bool { return n.Kind == Literal && n.Raw == "null" }

// IsBlank reports whether the node is text that holds only white space.
func (n *Node) IsBlank() bool { return n.Kind == Text && Trim(n.Raw) == "" }

// SelfClosing reports whether an element is written as an empty-element tag.
func (n *Node) SelfClosing() bool { return strings.HasSuffix(n.Tail, "/>") }

// Walk visits the node and then all that it holds, in document order.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, kid := range n.Kids {
		kid.Walk(visit)
	}
}

// Clone returns a deep copy that has no parent.
func (n *Node) Clone() *Node {
	copied := *n
	copied.Parent, copied.Attrs = nil, slices.Clone(n.Attrs)
	copied.Kids = make([]*Node, len(n.Kids))
	for i, kid := range n.Kids {
		copied.Kids[i] = kid.Clone()
		copied.Kids[i].Parent = &copied
	}
	return &copied
}

// Insert puts nodes before the child at an index.
func (n *Node) Insert(at int, nodes ...*Node) {
	if n.Kind == Element && n.SelfClosing() && len(nodes) > 0 {
		n.Tail, n.End = ">", ">"
	}
	for _, node := range nodes {
		node.Parent = n
	}
	n.Kids = slices.Insert(n.Kids, at, nodes...)
}

// Append puts nodes after the last child.
func (n *Node) Append(nodes ...*Node) { n.Insert(len(n.Kids), nodes...) }

// SetKids replaces the children.
func (n *Node) SetKids(nodes ...*Node) {
	n.Kids = nil
	n.Append(nodes...)
}

// Index returns the node's place among its parent's children.
func (n *Node) Index() int { return slices.Index(n.Parent.Kids, n) }

// Trim removes XML white space from both ends of a text.
func Trim(text string) string { return strings.Trim(text, WhiteSpace) }

// WhiteSpace holds the characters that XML and JSON count as white space.
const WhiteSpace = " \t\r\n"
