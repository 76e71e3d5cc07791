package markup

import (
	"strings"
)

// Tree is a whole document.
type Tree struct {
	// Top holds the root, and whatever stands before and after it.
	Top *Node
	// Root is the root element or the top-level JSON value. It is nil if there is none.
	Root     *Node
	JSON     bool
	Encoding Encoding
	DTD      DTD
}

// Read makes a tree of any bytes, given the Content-Type that came with them, in linear time.
func Read(data []byte, contentType string) *Tree {
	encoding := chooseEncoding(data, contentType)
	tree := Parse(encoding.decode(data))
	tree.Encoding = encoding
	return tree
}

// Decode gives a document's text for showing, with any byte order mark, and the encoding that it is in.
// Bytes that UTF-8 does not define stay, and those that another encoding does not become U+FFFD.
func Decode(data []byte, contentType string) (string, Encoding) {
	encoding := chooseEncoding(data, contentType)
	if encoding.Name != "utf-8" {
		data, _ = encoding.codec.NewDecoder().Bytes(data) // Decoders replace what they cannot read.
	}
	return string(data), encoding
}

// Parse makes a tree of text that is already decoded.
func Parse(text string) *Tree {
	tree := &Tree{Top: &Node{Kind: Top, Line: 1}, Encoding: UTF8()}
	if start := strings.TrimLeft(text, WhiteSpace); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") {
		tree.JSON = true
		tree.readJSON(text)
	} else {
		tree.readXML(text)
	}
	tree.Resolve()
	return tree
}

// Fragment reads a piece of XML content, to be put into a tree.
func Fragment(markup string) []*Node {
	tree := &Tree{Top: &Node{}}
	tree.readXML("<fragment>" + markup + "</fragment>")
	tree.Root.Walk(func(n *Node) { n.Line = 0 })
	return tree.Root.Kids
}

// Clone returns a copy that can be changed. The two share the DTD, which nothing changes.
func (t *Tree) Clone() *Tree {
	copied := *t
	copied.Top = t.Top.Clone()
	if t.Root != nil {
		copied.Root = copied.Top.Kids[t.Root.Index()]
	}
	return &copied
}

// Reread parses the tree's own text again, after a change to markup that the tree held as text.
func (t *Tree) Reread() {
	encoding := t.Encoding
	*t = *Parse(t.Top.String())
	t.Encoding = encoding
}

// Bytes writes the document in its encoding.
func (t *Tree) Bytes() []byte { return t.Encoding.encode(t.Top.String()) }

// String writes a node and all that it holds.
func (n *Node) String() string {
	var out strings.Builder
	n.write(&out)
	return out.String()
}

// Inner writes all that a node holds.
func (n *Node) Inner() string {
	var out strings.Builder
	for _, kid := range n.Kids {
		kid.write(&out)
	}
	return out.String()
}

func (n *Node) write(out *strings.Builder) {
	switch n.Kind {
	case Top:
		for _, kid := range n.Kids {
			kid.write(out)
		}
	case Element:
		n.writeElement(out)
	case CDATA:
		writeAll(out, "<![CDATA[", n.Raw)
		if !n.Unclosed {
			out.WriteString("]]>")
		}
	case Object, Array, String, Literal:
		n.writeJSON(out)
	default:
		out.WriteString(n.Raw)
	}
}

func (n *Node) writeElement(out *strings.Builder) {
	writeAll(out, "<", n.Name)
	for _, a := range n.Attrs {
		writeAll(out, a.Before, a.Name, a.Equals, a.Open, a.Raw, a.Close)
	}
	out.WriteString(n.Tail)
	for _, kid := range n.Kids {
		kid.write(out)
	}
	if !n.Unclosed && !n.SelfClosing() {
		writeAll(out, "</", n.Name, n.End)
	}
}

func writeAll(out *strings.Builder, pieces ...string) {
	for _, piece := range pieces {
		out.WriteString(piece)
	}
}

// LineEnds counts the line ends in a text: LF, CR LF, or CR alone.
func LineEnds(text string) int {
	count := strings.Count(text, "\n")
	if strings.IndexByte(text, '\r') >= 0 {
		count += strings.Count(text, "\r") - strings.Count(text, "\r\n")
	}
	return count
}

// lineCounter gives the lines of offsets that never decrease.
type lineCounter struct {
	text         string
	offset, ends int
}

func (c *lineCounter) at(offset int) int {
	c.ends += LineEnds(c.text[c.offset:offset])
	c.offset = offset
	return c.ends + 1
}
