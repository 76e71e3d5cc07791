package equiv

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// HTML is a fragment as a browser would read it, with its spelling removed.
type HTML struct {
	nodes []*html.Node
	// isTextAlone is set for HTML whose tree would be too large or too deep to make. Only its text is compared.
	isTextAlone bool
}

// ParseHTML reads a fragment of a page's body.
func ParseHTML(source string) HTML {
	if treeIsTooLarge(source) {
		return textAlone(source)
	}
	body := &html.Node{Type: html.ElementNode, Data: "body", DataAtom: atom.Body}
	// Feed readers run no scripts, so what is inside noscript is markup.
	nodes, err := html.ParseFragmentWithOptions(strings.NewReader(source), body, html.ParseOptionEnableScripting(false))
	if err != nil {
		return textAlone(source)
	}
	return HTML{nodes: nodes}
}

func sameHTML(want, got string) bool { return ParseHTML(want).Equal(ParseHTML(got)) }

// Equal reports whether two fragments are the same tree, one wrapper div aside.
func (h HTML) Equal(other HTML) bool {
	if h.isTextAlone || other.isTextAlone {
		return strings.ReplaceAll(h.Text(), " ", "") == strings.ReplaceAll(other.Text(), " ", "")
	}
	a, b := h.String(), other.String()
	return a == b || h.wraps(b) || other.wraps(a)
}

// wraps reports whether the fragment is one div around HTML with the given canonical spelling.
func (h HTML) wraps(canonical string) bool {
	isOneDiv := len(h.nodes) == 1 && h.nodes[0].DataAtom == atom.Div
	return isOneDiv && HTML{nodes: slices.Collect(h.nodes[0].ChildNodes())}.String() == canonical
}

// Walk visits every node, parents first.
func (h HTML) Walk(visit func(*html.Node)) {
	for _, top := range h.nodes {
		visit(top)
		for node := range top.Descendants() {
			visit(node)
		}
	}
}

// Text is what is left without the tags, with white space collapsed.
func (h HTML) Text() string { return Collapse(h.textOutside()) }

// shownText leaves out the elements that a sanitiser drops together with their content.
func (h HTML) shownText() string {
	return h.textOutside(atom.Script, atom.Style, atom.Noscript, atom.Iframe, atom.Object, atom.Applet)
}

func (h HTML) textOutside(parents ...atom.Atom) string {
	var text strings.Builder
	h.Walk(func(node *html.Node) {
		if node.Type == html.TextNode && (node.Parent == nil || !slices.Contains(parents, node.Parent.DataAtom)) {
			text.WriteString(node.Data)
		}
	})
	return text.String()
}

// String is the fragment's canonical spelling.
func (h HTML) String() string {
	w := canonicalWriter{atBreak: true}
	for _, node := range h.nodes {
		w.node(node, false)
	}
	return w.String()
}

// canonicalWriter keeps white space only where a reader would see it: between
// words, and inside pre.
type canonicalWriter struct {
	strings.Builder
	atBreak, spacePending bool
}

var textEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (w *canonicalWriter) node(node *html.Node, preformatted bool) {
	switch {
	case node.Type == html.TextNode && preformatted:
		w.word(node.Data)
	case node.Type == html.TextNode:
		text := node.Data
		w.spacePending = w.spacePending || strings.TrimLeftFunc(text, isSpace) != text
		if words := Collapse(text); words != "" {
			w.word(words)
			w.spacePending = strings.TrimRightFunc(text, isSpace) != text
		}
	case node.DataAtom == atom.P && node.FirstChild == nil && len(node.Attr) == 0:
		// A browser makes this of a stray </p>, which a parser that tidies HTML may drop.
		w.spacePending = true
	case node.Type == html.ElementNode:
		w.tag(node, "<"+node.Data+attributes(node)+">")
		if node.DataAtom == atom.Img {
			w.word("")
		}
		for child := range node.ChildNodes() {
			w.node(child, preformatted || node.DataAtom == atom.Pre || node.DataAtom == atom.Textarea)
		}
		w.tag(node, "</"+node.Data+">")
	}
}

func (w *canonicalWriter) word(text string) {
	if w.spacePending && !w.atBreak {
		w.WriteByte(' ')
	}
	w.WriteString(textEscaper.Replace(text))
	w.atBreak, w.spacePending = false, false
}

func (w *canonicalWriter) tag(node *html.Node, tag string) {
	switch {
	case breaksLine[node.DataAtom]:
		w.atBreak, w.spacePending = true, false
	case w.spacePending && !w.atBreak && tag[1] != '/':
		w.WriteByte(' ')
		w.atBreak, w.spacePending = true, false
	}
	w.WriteString(tag)
}

func attributes(node *html.Node) string {
	var written []string
	for _, attribute := range node.Attr {
		name, value := attribute.Key, attribute.Val
		// Namespace declarations and xml:base are left over from XML, and mean nothing in HTML.
		isDeclaration := name == "xmlns" || strings.HasPrefix(name, "xmlns:") || attribute.Namespace == "xmlns"
		if isDeclaration || name == "xml:base" {
			continue
		}
		// XHTML spells any attribute that has no value with its own name.
		if slices.Contains(booleanAttributes, name) || strings.EqualFold(value, name) {
			value = ""
		}
		if isURLAttribute(name) {
			value = NormalLink(strings.TrimSpace(value))
		}
		written = append(written, " "+name+`="`+html.EscapeString(value)+`"`)
	}
	slices.Sort(written)
	return strings.Join(written, "")
}

// booleanAttributes mean the same whatever their value.
var booleanAttributes = strings.Fields(`allowfullscreen async autoplay checked compact controls defer disabled hidden
	ismap itemscope loop multiple muted noshade nowrap open playsinline readonly required reversed selected`)

// isURLAttribute reports whether an HTML attribute of that name holds one URL.
func isURLAttribute(name string) bool {
	return slices.Contains([]string{"href", "src", "cite", "poster", "action", "longdesc"}, name)
}

var breaksLine = map[atom.Atom]bool{
	atom.Address: true, atom.Article: true, atom.Aside: true, atom.Blockquote: true, atom.Br: true, atom.Caption: true,
	atom.Dd: true, atom.Details: true, atom.Div: true, atom.Dl: true, atom.Dt: true, atom.Figcaption: true,
	atom.Figure: true, atom.Footer: true, atom.Form: true, atom.H1: true, atom.H2: true, atom.H3: true, atom.H4: true,
	atom.H5: true, atom.H6: true, atom.Header: true, atom.Hr: true, atom.Li: true, atom.Main: true, atom.Nav: true,
	atom.Ol: true, atom.P: true, atom.Pre: true, atom.Section: true, atom.Summary: true, atom.Table: true,
	atom.Tbody: true, atom.Td: true, atom.Tfoot: true, atom.Th: true, atom.Thead: true, atom.Tr: true, atom.Ul: true,
}
