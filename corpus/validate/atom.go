package validate

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

func (v *validator) checkAtomRoot(s site) {
	if s.Node != v.tree.Root {
		return
	}
	right := spec.NamespaceOf(markup.Atom)
	if v.format == spec.Atom03 {
		right = spec.NamespaceOf(markup.Atom03)
		v.report(s, flaw{id: "obsolete-atom"})
	}
	if s.Space != right {
		v.report(s, flaw{id: "wrong-namespace", hint: right})
	}
}

// link is one of Atom's links, in any format.
type link struct {
	*markup.Node
	rel, href string
}

func (v *validator) linksOf(holder *markup.Node) (links []link) {
	const registry = "http://www.iana.org/assignments/relation/"
	key := "atom:link"
	if v.format == spec.Atom10 || v.format == spec.Atom03 {
		key = "link"
	}
	for n := range holder.Children(key) {
		rel := cmp.Or(strings.TrimPrefix(v.tree.AttrValue(n, "rel"), registry), "alternate")
		links = append(links, link{Node: n, rel: rel, href: v.tree.AttrValue(n, "href")})
	}
	return links
}

func (v *validator) hasLink(holder *markup.Node, rel string) bool {
	return slices.ContainsFunc(v.linksOf(holder), func(l link) bool { return l.rel == rel })
}

func (v *validator) checkAlternateLinks(holder site) {
	first := map[string]*markup.Node{}
	for _, l := range v.linksOf(holder.Node) {
		kind := strings.ToLower(v.tree.AttrValue(l.Node, "type") + " " + v.tree.AttrValue(l.Node, "hreflang"))
		switch {
		case l.rel != "alternate":
		case first[kind] != nil:
			v.report(holder.at(l.Node), flaw{id: "indistinct-alternate-links", first: first[kind]})
		default:
			first[kind] = l.Node
		}
	}
}

func (v *validator) checkEntriesLast(feed site) {
	var firstEntry *markup.Node
	for _, kid := range feed.Kids {
		switch {
		case kid.Key == "entry":
			firstEntry = cmp.Or(firstEntry, kid)
		case firstEntry != nil && markup.Prefix(kid.Key) == "" && feed.shape.Children.Named(v.nameOf(kid)) != nil:
			v.report(feed.at(kid), flaw{id: "late-metadata", first: firstEntry})
		}
	}
}

const alternateExample = `<link rel="alternate" type="text/html" href="https://example.org/1"/>`

func (v *validator) checkAtomEntry(entry site) {
	v.checkEntryHasAuthor(entry)
	content := entry.Child("content")
	if content == nil && !v.hasLink(entry.Node, "alternate") {
		v.report(entry, flaw{id: "missing-choice", what: "<content> and an alternate <link>", hint: alternateExample})
	}
	mediaType := v.tree.AttrValue(content, "type")
	if entry.Child("summary") == nil && (content.Attr("src") != nil || isMediaType(mediaType) && isBinary(mediaType)) {
		v.report(entry, flaw{id: "entry-without-summary"})
	}
}

func (v *validator) checkEntryHasAuthor(entry site) {
	author := grammar.Name{Prefix: grammar.CorePrefix(v.format), Local: "author"}
	feedHasOne := v.feed != nil && v.hasExactly(*v.feed, v.feed.shape.Children.Named(author))
	if !feedHasOne && entry.Child("author") == nil && entry.Child("source").Child("author") == nil {
		v.report(entry, flaw{id: "entry-without-author", element: "author"})
	}
}

func (v *validator) checkAtom03Holder(holder site) {
	if holder.Key == "entry" {
		v.checkEntryHasAuthor(holder)
	}
	if holder.Child("link") != nil && !v.hasLink(holder.Node, "alternate") {
		v.report(holder, flaw{id: "missing-element", element: "link", what: "alternate <link>", hint: alternateExample})
	}
}

func isXMLType(mediaType string) bool {
	name := markup.Essence(mediaType)
	return strings.HasSuffix(name, "+xml") || strings.HasSuffix(name, "/xml") || strings.Contains(name, "/xml-")
}

func isBinary(mediaType string) bool {
	return !isXMLType(mediaType) && !strings.HasPrefix(markup.Essence(mediaType), "text/")
}

func (v *validator) checkAtomText(s site) {
	switch kind := cmp.Or(v.tree.AttrValue(s.Node, "type"), "text"); {
	case kind == "xhtml":
		v.checkXHTML(s)
	case (kind == "text" || kind == "html") && v.checkOnlyText(s):
		v.checkValue(s, grammar.TypeNamed(kind), v.tree.Text(s.Node))
	}
}

func (v *validator) checkAtomContent(s site) {
	mediaType, hasSource := v.tree.AttrValue(s.Node, "type"), s.Attr("src") != nil
	isWord := s.Attr("type") == nil || mediaType == "text" || mediaType == "html" || mediaType == "xhtml"
	topLevel, _, _ := strings.Cut(markup.Essence(mediaType), "/")
	isFaulty := !isMediaType(mediaType) || topLevel == "multipart" || topLevel == "message"
	if hasSource && (s.Has(markup.Element) || v.tree.Value(s.Node) != "") {
		v.report(s, flaw{id: "content-with-src"})
	}
	switch at := s.withAttribute("type"); {
	case hasSource && s.Attr("type") != nil && isFaulty:
		v.report(at, flaw{id: "faulty-media-type", hint: "the media type of what src names, such as text/html"})
	case hasSource:
	case isWord:
		v.checkAtomText(s)
	case isFaulty:
		v.report(at, flaw{id: "faulty-value", hint: "text, html, xhtml, or a media type that is not multipart"})
	case isXMLType(mediaType):
	case v.checkOnlyText(s) && isBinary(mediaType):
		v.checkBase64(s)
	}
}

func (v *validator) checkAtom03Content(s site) {
	switch mode := v.tree.AttrValue(s.Node, "mode"); {
	case mode != "escaped" && mode != "base64", !v.checkOnlyText(s):
	case mode == "base64":
		v.checkBase64(s)
	case strings.Contains(v.tree.AttrValue(s.Node, "type"), "html"):
		v.checkValue(s, grammar.TypeNamed("html"), v.tree.Text(s.Node))
	}
}

func (v *validator) checkBase64(s site) {
	if _, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(v.tree.Text(s.Node)), "")); err != nil {
		v.report(s, flaw{id: "bad-base64"})
	}
}

func (v *validator) checkXHTML(s site) {
	content := slices.DeleteFunc(slices.Clone(s.Kids), func(n *markup.Node) bool {
		return n.Kind != markup.Element && v.tree.Value(n) == ""
	})
	if len(content) != 1 || markup.Local(content[0].Name) != "div" || content[0].Space != spec.NamespaceOf("xhtml") {
		v.report(s, flaw{id: "xhtml-without-div"})
		return
	}
	v.checkInlineHTML(s, content[0])
}
