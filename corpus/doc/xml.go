package doc

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/feedproof/feedproof/spec"
)

const netscapeDoctype = `<!DOCTYPE rss PUBLIC "-//Netscape Communications//DTD RSS 0.91//EN" ` +
	`"http://my.netscape.com/publish/formats/rss-0.91.dtd">`

func (w *writer) xmlDocument() {
	// RSS 0.90 prescribes its declaration letter for letter.
	if w.Format == spec.RSS090 {
		w.put(`<?xml version="1.0"?>`, "\n")
	} else {
		w.put(`<?xml version="1.0" encoding="UTF-8"?>`, "\n")
	}
	if w.Format == spec.RSS091Netscape {
		w.put(netscapeDoctype, "\n")
	}
	w.bound = []Name{{}, {Space: XML, Prefix: "xml"}}
	w.element(w.Root, 0)
}

func (w *writer) lookup(prefix string) (space string, ok bool) {
	for _, binding := range slices.Backward(w.bound) {
		if binding.Prefix == prefix {
			return binding.Space, true
		}
	}
	return "", false
}

// declare binds the prefixes that an element needs, on the start tag being written. With onlyNew, it leaves bound ones
// alone.
func (w *writer) declare(user *Node, onlyNew bool) {
	bind := func(name Name) {
		if space, ok := w.lookup(name.Prefix); !ok || space != name.Space && !onlyNew {
			w.bound = append(w.bound, name)
			attribute := Name{Prefix: "xmlns", Local: name.Prefix}
			if name.Prefix == "" {
				attribute = Name{Local: "xmlns"}
			}
			w.attribute(Attr{Name: attribute, Value: name.Space})
		}
	}
	bind(user.Name)
	for _, attribute := range user.Attrs {
		if attribute.Prefix != "" {
			bind(attribute.Name)
		}
	}
}

func (w *writer) name(name Name) {
	if name.Prefix != "" {
		w.put(name.Prefix, ":")
	}
	w.put(name.Local)
}

func (w *writer) attribute(attribute Attr) {
	w.put(" ")
	w.name(attribute.Name)
	w.put(`="`)
	w.characters(attribute.Value, true)
	w.put(`"`)
}

func (w *writer) element(n *Node, depth int) {
	outer := len(w.bound)
	w.put("<")
	w.name(n.Name)
	w.declare(n, false)
	if n == w.Root {
		// RSS 0.90 and 1.0 want their namespace to be the default on the root, which is not in it.
		if i := slices.IndexFunc(n.Kids, func(kid *Node) bool { return kid.Local == "channel" }); i >= 0 &&
			n.Space == RDF {
			w.declare(n.Kids[i], false)
		}
		n.Walk(func(inner *Node) {
			if inner.Kind == Element {
				w.declare(inner, true)
			}
		})
	}
	for _, attribute := range n.Attrs {
		w.attribute(attribute)
	}
	if len(n.Kids) == 0 {
		w.put("/>")
	} else {
		w.put(">")
		w.children(n, depth)
		w.put("</")
		w.name(n.Name)
		w.put(">")
	}
	w.bound = w.bound[:outer]
}

func (w *writer) children(n *Node, depth int) {
	laidOut := n.IsContainer()
	for _, kid := range n.Kids {
		if laidOut {
			w.newLine(depth + 1)
		}
		switch kid.Kind {
		case Element:
			w.element(kid, depth+1)
		case Raw:
			w.put(kid.Text)
		default:
			w.characters(kid.Text, false)
		}
	}
	if laidOut {
		w.newLine(depth)
	}
}

func (w *writer) characters(text string, inAttribute bool) {
	// Most texts need no escape at all.
	plain := 0
	for plain < len(text) && !mayNeedEscape(text[plain]) {
		plain++
	}
	w.put(text[:plain])
	for _, r := range text[plain:] {
		switch {
		case r == '&':
			w.put("&amp;")
		case r == '<':
			w.put("&lt;")
		case r == '>':
			w.put("&gt;")
		case r == '"' && inAttribute:
			w.put("&quot;")
		// RSS 0.90 is ASCII. A carriage return, and any white space in an attribute, survives only as a reference.
		case r >= utf8.RuneSelf && w.Format == spec.RSS090, r == '\r', inAttribute && r < ' ':
			w.out = fmt.Appendf(w.out, "&#%d;", r)
		default:
			w.out = utf8.AppendRune(w.out, r)
		}
	}
}

func mayNeedEscape(c byte) bool {
	return c < ' ' || c >= utf8.RuneSelf || c == '&' || c == '<' || c == '>' || c == '"'
}
