package generate

import (
	"encoding/base64"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

// construct is one way for an Atom element to hold text or HTML.
type construct struct {
	format          spec.Format
	mediaType, mode string
	// contentOnly is legal only in the content element.
	contentOnly bool
	rule        string
}

func (k construct) isHTML() bool  { return strings.Contains(k.mediaType, "html") }
func (k construct) isXHTML() bool { return strings.Contains(k.mediaType, "xhtml") }

var constructs = choice.NewMenu([]choice.Option[construct]{
	{ID: "type-text", Value: construct{spec.Atom10, "text", "", false, "atom10.text.plain"}},
	{ID: "type-html", Value: construct{spec.Atom10, "html", "", false, "atom10.text.html"}},
	{ID: "type-xhtml", Like: "type-html", Value: construct{spec.Atom10, "xhtml", "", false, "atom10.text.xhtml"}},
	{
		ID: "type-text-plain", Like: "type-text",
		Value: construct{spec.Atom10, "text/plain", "", true, "atom10.content.text-media-type"},
	},
	{
		ID: "type-text-html", Like: "type-html",
		Value: construct{spec.Atom10, "text/html", "", true, "atom10.content.text-html"},
	},
	{
		ID: "mode-escaped", Like: "type-html",
		Value: construct{spec.Atom03, "text/html", "escaped", false, "atom03.content.mode-escaped"},
	},
	{
		ID: "mode-xml", Like: "mode-escaped",
		Value: construct{spec.Atom03, "application/xhtml+xml", "xml", false, "atom03.content.mode-xml"},
	},
	{ID: "mode-base64", Value: construct{spec.Atom03, "text/plain", "base64", false, "atom03.content.mode-base64"}},
	{
		ID: "html-in-mode-base64", Like: "mode-base64",
		Value: construct{spec.Atom03, "text/html", "base64", false, "atom03.content.mode-base64"},
	},
})

func (o owner) construct(c choice.Chooser, name string, percent int) construct {
	fits := func(k construct) bool { return k.format == o.format && (!k.contentOnly || name == "content") }
	return constructs.Or(
		c, "type", percent, construct{rule: o.either("atom10.text.plain", "atom03.content.default-type")}, fits)
}

// write adds an element that holds source, which is text or HTML as the construct says.
func (k construct) write(o owner, name, source string) *doc.Node {
	if k.isXHTML() {
		element := o.add(name, "", "type", k.mediaType, "mode", k.mode)
		inlineXHTML(element, source)
		return element
	}
	if k.mode == "base64" {
		source = base64.StdEncoding.EncodeToString([]byte(source))
	}
	return o.add(name, source, "type", k.mediaType, "mode", k.mode)
}

var emphasis = choice.NewMenu([]choice.Option[bool]{{ID: "html-element", Value: true}})

// atomText adds a construct that the model holds as plain text.
func (o owner) atomText(c choice.Chooser, field, name, plain, rule string) {
	k := o.construct(c, name, 10+o.oddness)
	if !k.isHTML() {
		text := o.text(c, o.own(plain), anything)
		if k.mode != "" || strings.ContainsAny(text, "&<>") {
			rule = k.rule
		}
		o.set(field, text, k.write(o, name, text), rule)
		return
	}
	text := o.text(c, o.own(plain), anything&^spacing)
	source := escapeHTML(text)
	if emphasis.Or(c, "markup", 30, false, nil) {
		source = "<b>" + source + "</b>"
	}
	rule = o.either("atom10.text.html-as-text", "atom03.content.converted")
	if k.mediaType == "xhtml" {
		rule = "atom10.text.xhtml-as-text"
	}
	o.set(field, text, k.write(o, name, source), rule)
}

// atomHTML adds a construct that the model holds as HTML.
func (o owner) atomHTML(c choice.Chooser, name, plain string) (html string, element *doc.Node, rule string) {
	switch k := o.construct(c, name, 65); {
	case k.isXHTML():
		html = o.xhtml(c, plain)
		return html, k.write(o, name, html), k.rule
	case k.isHTML():
		html = o.html(c, plain)
		return html, k.write(o, name, html), k.rule
	default:
		text := o.text(c, plain, anything)
		if html, rule = escapeHTML(text), k.rule; html != text {
			rule = o.either("atom10.text.escaped-in-html", "atom03.content.converted")
		}
		return html, k.write(o, name, text), rule
	}
}

// atomBodies adds an entry's content and summary, and reports whether it has a content element.
func (o owner) atomBodies() (hasContent bool) {
	c, hasContent := o.c.Maybe("content", 2*o.density)
	external := hasContent && o.format == spec.Atom10 && c.Flag("content-elsewhere", 10)
	switch {
	case external:
		body := spec.ExternalContent{URL: o.url(c, o.own("body")), MediaType: "text/html"}
		element := o.add("content", "", "src", body.URL, "type", body.MediaType)
		o.set("external_content", body, element, "atom10.content.src")
	case hasContent:
		html, element, rule := o.atomHTML(c, "content", o.own("Body"))
		o.set("content", html, element, rule)
	}
	o.part("summary", external, func(c choice.Chooser) {
		html, element, rule := o.atomHTML(c, "summary", o.own("Summary"))
		o.set("description", html, element, rule)
		if !o.has("content") {
			o.offer("content", html, element.Name, modelOnly, 1)
		}
	})
	return hasContent
}
