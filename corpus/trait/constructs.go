package trait

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec"
)

// The Atom elements whose type attribute says how to read them: those that the model holds as plain
// text, and as HTML.
var (
	atomTexts      = keyed("title subtitle tagline rights copyright").that(isInAtom)
	atomBodies     = keyed("summary content atom:summary atom:content").that(isInAtom, not((*feed).isMultipart))
	atomConstructs = atomTexts.and(atomBodies)
)

func isInAtom(f *feed, n *node) bool { return f.is(atom) || markup.Prefix(n.Key) == markup.Atom }

var textFields = []string{"title", "description", "copyright", "items.title", "items.copyright", "items.source"}

var bodyFields = []string{"items.content", "items.description", "items.content_text"}

func isXMLType(mediaType string) bool {
	return mediaType == "xhtml" || strings.HasSuffix(mediaType, "+xml") || strings.HasSuffix(mediaType, "/xml")
}

func (f *feed) mode(n *node) string { return strings.ToLower(f.AttrValue(n, "mode")) }

func (f *feed) isBase64(n *node) bool {
	if n.Kind != markup.Element || len(n.Attrs) == 0 || !isInAtom(f, n) || n.Attr("src") != nil {
		return false
	}
	kind := f.mediaType(n)
	isBinary := strings.Contains(kind, "/") && !strings.HasPrefix(kind, "text/") && !isXMLType(kind)
	return f.mode(n) == "base64" || isBinary && f.format == spec.Atom10 && !f.isMultipart(n)
}

// isInline reports whether a construct holds its markup as elements.
func (f *feed) isInline(n *node) bool {
	return isXMLType(f.mediaType(n)) && f.mode(n) != "escaped" && f.mode(n) != "base64" && n.Attr("src") == nil
}

// isHTML reports whether the text of an element or a member is HTML source.
func (f *feed) isHTML(n *node) bool {
	switch n.Key {
	case "content:encoded", "content_html", "itunes:summary", "dc:description", "fullitem":
		return true
	case "description":
		return f.isItem(n.Parent) && !f.JSON && f.mediaType(n) != "text/plain"
	}
	kind := f.mediaType(n)
	return (kind == "html" || kind == "text/html" || isXMLType(kind)) && !f.isInline(n) && !f.isBase64(n)
}

// readConstruct asks the reference parser what a construct holds, as plain text or as HTML.
func (f *feed) readConstruct(n *node, asHTML bool) string {
	entry := markup.Fragment("<entry/>")[0]
	for outer, depth := n.Parent, 0; outer != nil && depth < mostElementDepth; outer, depth = outer.Parent, depth+1 {
		for _, attr := range outer.Attrs {
			if markup.Prefix(attr.Name) == "xmlns" && entry.Attr(attr.Name) == nil {
				entry.SetAttr(attr.Name, f.Unescape(attr.Raw))
			}
		}
	}
	entry.SetAttr("xmlns", f.atomNamespace())
	copied := n.Clone()
	copied.DeleteAttr("xml:base")
	copied.DeleteAttr("xmlns")
	copied.Name = map[bool]string{true: "content", false: "title"}[asHTML]
	entry.Append(copied)
	read, err := parser.Parse([]byte(f.DTD.Expand(entry.String())))
	if err != nil || len(read.Items) == 0 {
		return f.Value(n)
	}
	return read.Items[0].Title + read.Items[0].Content
}

// setHTML makes a construct hold escaped HTML, and setText plain text.
func (f *feed) setHTML(n *node, html string) {
	n.SetValue(html)
	n.SetAttr("type", "html")
	if f.format == spec.Atom03 {
		n.SetAttr("type", "text/html")
		n.SetAttr("mode", "escaped")
	}
}

func (f *feed) setText(n *node, text string) {
	n.SetValue(text)
	n.DeleteAttr("type")
	n.DeleteAttr("mode")
}

func toEscapedHTML(f *feed, n *node) {
	html := f.readConstruct(n, true)
	n.Kids = slices.DeleteFunc(n.Kids, (*node).IsBlank)
	f.setHTML(n, html)
}

func toPlainText(f *feed, n *node) { f.setText(n, f.readConstruct(n, false)) }

// toPlainest writes a construct in the usual way for its field.
func toPlainest(f *feed, n *node) {
	if isBody(f, n) {
		toEscapedHTML(f, n)
	} else {
		toPlainText(f, n)
	}
}

func isPlainText(f *feed, n *node) bool {
	kind := f.mediaType(n)
	return hasText(f, n) && n.Attr("mode") == nil && (kind == "" || kind == "text")
}

func toXHTML(wrapper string) edit {
	return func(_ *feed, n *node) {
		div := markup.Fragment(wrapper)[0]
		div.Append(n.Kids...)
		n.SetKids(div)
		n.SetAttr("type", "xhtml")
	}
}

const xhtmlDiv = `<div xmlns="http://www.w3.org/1999/xhtml"/>`

func xhtmlTraits() []*Trait {
	const wider = "xhtml"
	inline, plain := atomConstructs.that((*feed).isInline), atomConstructs.that(isPlainText)
	isXHTML := func(_ *feed, n *node) bool { return markup.Prefix(n.Key) == "xhtml" }
	isPrefixed := allOf(isXHTML, hasPrefix)
	// HTML closes its void elements at once, and no others.
	isClosedOtherwise := func(_ *feed, n *node) bool { return n.SelfClosing() != markup.IsVoid(markup.Local(n.Name)) }
	inDiv := func(xml string) edit {
		return func(_ *feed, n *node) { n.Child("xhtml:div").Insert(0, textNode(xml)) }
	}
	hasPlainDiv := allOf(has("xhtml:div"), not(contains(isPrefixed)))
	return []*Trait{{
		ID: wider, Title: "XHTML or other XML inline in a value", Rule: "atom10.text.xhtml",
		Changes: slices.Concat(bodyFields, textFields), Advice: `Write escaped HTML with type="html".`,
		find:  every(inline, toPlainest),
		alter: inFormat(spec.Atom10, every(plain, toXHTML(xhtmlDiv))),
	}, {
		ID: "inline-xml", Title: "XML other than XHTML inline in a value", Rule: "atom10.content.inline-xml",
		Within: wider, Changes: slices.Concat(bodyFields, textFields),
		find: where(inline, func(f *feed, n *node) bool { return !strings.Contains(f.mediaType(n), "xhtml") },
			toPlainest),
	}, {
		ID: "xhtml-without-div", Title: "XHTML that is not one XHTML div", Rule: "atom10.content.xhtml-without-div",
		Within: wider, Validity: Invalid, Changes: bodyFields,
		Advice: "Wrap the markup in one div in the XHTML namespace.",
		find: where(inline, lacksDiv, func(f *feed, n *node) {
			if div := soleElement(n); div != nil && div.Name == "div" {
				div.SetAttr("xmlns", spec.NamespaceOf("xhtml"))
			} else {
				toXHTML(xhtmlDiv)(f, n)
			}
		}),
		alter: inFormat(spec.Atom10, every(plain, setAttr("type", "xhtml"), toXHTML("<div/>"))),
	}, {
		ID: "xhtml-unlike-html", Title: "XHTML that HTML would write otherwise", Rule: "atom10.content.xhtml-as-html",
		Within: wider, Advice: "Write XHTML so that it reads the same as HTML.",
	}, {
		ID: "prefixed-xhtml", Title: "a prefix on XHTML elements", Within: "xhtml-unlike-html",
		Advice: "Make XHTML the default namespace of the div.",
		find: where(inline, contains(isPrefixed), inside(isPrefixed, func(f *feed, n *node) {
			n.Name = markup.Local(n.Name)
			if !isXHTML(f, n.Parent) {
				n.SetAttr("xmlns", n.Space)
			}
		})),
		respell: where(inline, hasPlainDiv, inTurn(setAttr("xmlns:h", spec.NamespaceOf("xhtml")),
			inside(isXHTML, func(_ *feed, n *node) { n.Name = "h:" + n.Name }))),
	}, {
		ID: "xhtml-empty-element", Title: "an empty XHTML element that HTML would write otherwise",
		Within: "xhtml-unlike-html", Advice: "Write <p></p> and <br/>, as HTML reads them.",
		find: where(inline, contains(isClosedOtherwise), inside(isClosedOtherwise, func(_ *feed, n *node) {
			if len(n.Kids) == 0 {
				n.Tail, n.End = map[bool]string{true: ">", false: "/>"}[n.SelfClosing()], ">"
			}
		})),
		alter: where(inline, hasPlainDiv, inDiv("<b/>"), inDiv("<br></br>")),
	}}
}

// soleElement returns the one element that is all a node holds, or nil.
func soleElement(n *node) (sole *node) {
	for _, kid := range n.Kids {
		if !kid.IsBlank() && !isRemark(kid) {
			if kid.Kind != markup.Element || sole != nil {
				return nil
			}
			sole = kid
		}
	}
	return sole
}

func lacksDiv(f *feed, n *node) bool {
	div := soleElement(n)
	return f.mediaType(n) == "xhtml" && (div == nil || div.Key != "xhtml:div")
}

func typeTraits() []*Trait {
	isTextMediaType := func(f *feed, n *node) bool {
		return strings.HasPrefix(f.mediaType(n), "text/") && !f.isInline(n) && n.Attr("src") == nil
	}
	toKeyword := func(f *feed, n *node) {
		n.SetAttr("type", map[bool]string{true: "html", false: "text"}[f.mediaType(n) == "text/html"])
	}
	toMediaType := func(f *feed, n *node) {
		n.SetAttr("type", map[bool]string{true: "text/html", false: "text/plain"}[f.isHTML(n)])
	}
	isContent := isKey("content atom:content")
	hasOddType := allOf(hasAttr("type"), not(attrIs("type", oneOf("text html xhtml"))))
	isEscaped := func(f *feed, n *node) bool { return isPlainText(f, n) || hasText(f, n) && f.mediaType(n) == "html" }
	return []*Trait{{
		ID: "base64", Title: "content in Base64", Rule: "atom03.content.mode-base64", Changes: bodyFields,
		Advice: `Write escaped HTML with type="html".`,
		find:   where(atomConstructs, (*feed).isBase64, toPlainest),
		alter: inFormat(spec.Atom03, where(atomConstructs, allOf(hasText, not((*feed).isBase64)),
			func(f *feed, n *node) {
				n.SetKids(textNode(base64.StdEncoding.EncodeToString([]byte(f.Value(n)))))
				n.SetAttr("mode", "base64")
			})),
	}, {
		ID: "bad-base64", Title: "content that should be Base64 and is not", Rule: "atom03.content.bad-base64",
		Within: "base64", Validity: Invalid, Changes: anyField(),
		Advice: "Give the content its true type, or encode it.",
		find:   where(atomConstructs, allOf((*feed).isBase64, not(decodesAsBase64)), setValue("VGV4dA==")),
	}, {
		ID: "content-media-type", Title: "content whose type is a text media type",
		Rule: "atom10.content.text-media-type", Advice: `Write type="html" or type="text".`,
		find:    inFormat(spec.Atom10, where(atomBodies, allOf(isContent, isTextMediaType), toKeyword)),
		respell: inFormat(spec.Atom10, where(atomBodies, allOf(isContent, isEscaped), toMediaType)),
	}, {
		ID: "text-media-type", Title: "a title or a summary whose type is not text, html or xhtml",
		Rule: "atom10.text.media-type", Validity: Invalid, Changes: slices.Concat(bodyFields, textFields),
		Advice:  `Write type="text", "html" or "xhtml".`,
		find:    inFormat(spec.Atom10, where(atomConstructs, allOf(not(isContent), hasOddType), toPlainest)),
		respell: inFormat(spec.Atom10, where(atomConstructs, allOf(not(isContent), isEscaped), toMediaType)),
	}, {
		ID: "child-elements", Title: "elements inside a value that should be text",
		Rule: "rss20.description.child-elements", Validity: Invalid, Changes: anyField(),
		Advice: "Escape the markup, or put it in a CDATA section.",
		find:   in(anyXML, where(allElements, hasChildElements, flatten)),
		alter: in(rss|atom, where(prose, func(f *feed, n *node) bool {
			return isCore(f, n) && !f.isInline(n) && f.format != spec.Atom03 && n.Key != "category"
		}, appendRaw(" <b>x</b>"), appendRaw("<br/>x"))),
	}, {
		ID: "extension-in-text", Title: "elements of another namespace inside a value", Rule: "content.encoded.loose",
		Validity: Habit, Changes: anyField(), Advice: "Escape the markup, or put it in a CDATA section.",
		find: in(anyXML, where(allElements, allOf(hasMarkupInText, not(hasChildElements)), flatten)),
	}, {
		ID: "html-text", Title: "an Atom title, subtitle or rights of type html", Rule: "atom10.text.html",
		Changes: textFields, Advice: "Write it as plain text.",
		find: where(atomTexts, (*feed).isHTML, toPlainText),
		respell: where(atomTexts, allOf(isPlainText, valueIs(isCollapsed)),
			func(f *feed, n *node) { f.setHTML(n, markup.Escape(f.Value(n))) }),
	}, {
		ID: "content-src", Title: "content that is elsewhere", Rule: "atom10.content.src",
		Changes: append([]string{"items.external_content"}, bodyFields...), Advice: "Put the content in the entry.",
		find: where(atomBodies, hasAttr("src"), func(f *feed, n *node) {
			n.DeleteAttr("src")
			f.setHTML(n, "Text")
		}),
	}, {
		ID: "content-alternatives", Title: "several contents in an Atom 0.3 entry", Rule: "atom03.content.alternatives",
		Changes: bodyFields, Advice: "Give each entry one content.",
		find: inFormat(spec.Atom03, where(items, hasAlternatives, keepRichestContent)),
	}}
}

func decodesAsBase64(f *feed, n *node) bool {
	text := strings.Join(strings.Fields(f.value(n)), "")
	_, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
	return err == nil
}

func hasMarkupInText(f *feed, n *node) bool {
	if !n.Has(markup.Element) {
		return false
	}
	isText := f.holdsMarkup(n) && markup.Prefix(n.Key) != "xhtml" || textOnlyKeys[n.Key] && !f.is(atom)
	// Atom lets a link and a category hold elements of other namespaces.
	isOpen := f.is(atom) && (n.Key == "category" || n.Key == "info")
	return isText && !isOpen && (!isInAtom(f, n) || !f.isInline(n))
}

// hasChildElements is true where a specification forbids the elements: RSS allows those in a namespace.
func hasChildElements(f *feed, n *node) bool {
	return hasMarkupInText(f, n) && isCore(f, n) && f.format != spec.Atom03 &&
		(f.is(atom) || f.is(rss) && slices.ContainsFunc(n.Kids, func(kid *node) bool { return isCore(f, kid) }))
}

// flatten writes the elements inside a value as escaped HTML, or keeps just their text.
func flatten(f *feed, n *node) {
	if !f.isHTML(n) {
		n.SetValue(f.Value(n))
		return
	}
	copied := n.Clone()
	copied.Parent = n.Parent
	copied.SetAttr("type", "html")
	n.SetValue(f.readConstruct(copied, true))
}

func hasAlternatives(f *feed, entry *node) bool {
	contents := slices.Collect(entry.Children("content"))
	return len(contents) > 1 || len(contents) == 1 && f.isMultipart(contents[0])
}

func keepRichestContent(f *feed, entry *node) {
	var contents []*node
	for content := range entry.Children("content") {
		f.drop(content)
		if f.isMultipart(content) {
			contents = slices.AppendSeq(contents, content.Children("content"))
		} else {
			contents = append(contents, content)
		}
	}
	richest := slices.IndexFunc(contents, func(n *node) bool { return strings.Contains(f.mediaType(n), "html") })
	if len(contents) > 0 {
		f.replace(entry.Child("content"), contents[max(richest, 0)].Clone())
	}
}
