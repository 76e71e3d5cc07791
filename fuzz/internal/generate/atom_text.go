package generate

import (
	"encoding/base64"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

// construct is one way for an Atom element to hold text or HTML.
type construct struct{ mediaType, mode, rule string }

func (k construct) isHTML() bool  { return strings.Contains(k.mediaType, "html") }
func (k construct) isXHTML() bool { return strings.Contains(k.mediaType, "xhtml") }

var constructs = choice.NewMenu([]choice.Option[construct]{
	typed("type-text", "", "text", "atom10.text.plain"),
	typed("type-html", "", "html", "atom10.text.html"),
	typed("type-xhtml", "type-html", "xhtml", "atom10.text.xhtml"),
	typed("type-text-plain", "type-text", "text/plain", "atom10.content.text-media-type"),
	typed("type-text-html", "type-html", "text/html", "atom10.content.text-html"),
	inMode("mode-escaped", "type-html", "text/html", "escaped", "atom03.content.mode-escaped"),
	inMode("mode-xml", "mode-escaped", "application/xhtml+xml", "xml", "atom03.content.mode-xml"),
	inMode("mode-base64", "", "text/plain", "base64", "atom03.content.mode-base64"),
	inMode("html-in-mode-base64", "mode-base64", "text/html", "base64", "atom03.content.mode-base64"),
})

func typed(id, like, mediaType, rule string) choice.Option[construct] {
	return inMode(id, like, mediaType, "", rule)
}

func inMode(id, like, mediaType, mode, rule string) choice.Option[construct] {
	return choice.Option[construct]{ID: id, Like: like, Value: construct{mediaType, mode, rule}}
}

func (o owner) construct(c choice.Chooser, name string, percent int) construct {
	// Only Atom 0.3 has modes, and in 1.0 only content may have a media type.
	fits := func(k construct) bool {
		if o.format == spec.Atom03 {
			return k.mode != ""
		}
		return k.mode == "" && (name == "content" || !strings.Contains(k.mediaType, "/"))
	}
	plain := construct{rule: o.either("atom10.text.plain", "atom03.content.default-type")}
	return constructs.Or(c, "type", percent, plain, fits)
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
