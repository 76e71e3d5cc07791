package validate

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
	"github.com/feedproof/feedproof/spec/uri"
)

var (
	// tagInText leaves out a lone start tag, which is how a title about HTML would name an element.
	tagInText       = regexp.MustCompile(`</(p|a|b|i|em|strong|span|div|code|h\d|li|font)>|<img\s+\w+=`)
	referenceInText = regexp.MustCompile(`&(#\d+|#[xX][0-9A-Fa-f]+|amp|lt|gt|quot|apos|nbsp|[lr][sd]quo|hellip|[mn]dash);`)
	escapedTag      = regexp.MustCompile(`^\s*&lt;(p|div|a|img|h\d|figure|table|ul|span)(&gt;|\s)`)
)

// readText finds HTML in the plain text that subscribers see: titles, and Atom's summary and content.
func (v *validator) readText(at site, value string) flaw {
	isBody := v.format == spec.Atom10 && (at.Key == "summary" || at.Key == "content")
	if v.onlyValidity || !at.isField || at.attribute != "" || at.Key != "title" && !isBody ||
		!strings.ContainsAny(value, "<&") || !tagInText.MatchString(value) && !referenceInText.MatchString(value) {
		return flaw{}
	}
	switch {
	case v.format == spec.Atom10:
		return flaw{id: "html-in-text", hint: `Write type="html" on the element.`}
	case v.tree.JSON:
		return flaw{id: "html-in-text", hint: "Leave out the tags, and write the characters themselves."}
	}
	return flaw{id: "html-in-text", hint: "Leave out the tags, and escape the text only once: & is &amp; and not " +
		"&amp;amp;, and a CDATA section needs no escapes."}
}

// body is the HTML of one element, in which each sort of problem is reported once.
type body struct {
	*validator
	at      site
	hasBase bool
	// found holds the first flaw of each sort.
	found []flaw
	// frames holds the flaw for each frame, by its address, until a link to it turns up.
	frames []frame
	links  map[string]bool
}

type frame struct {
	address string
	flaw
}

func (v *validator) newBody(at site) *body {
	b := &body{validator: v, at: at, links: map[string]bool{}}
	// Only Atom says that xml:base holds for content.
	base := v.rootShape.Attributes.Named(grammar.Name{Prefix: "xml", Local: "base"})
	for n := at.Node; n != nil && v.format == spec.Atom10; n = n.Parent {
		b.hasBase = b.hasBase || v.hasExactly(site{Node: n}, base)
	}
	return b
}

func (b *body) add(f flaw) {
	if !slices.ContainsFunc(b.found, func(earlier flaw) bool { return earlier.id == f.id }) {
		b.found = append(b.found, f)
	}
}

func (b *body) finish() {
	for _, f := range b.frames {
		if !b.links[f.address] {
			b.add(f.flaw)
		}
	}
	for _, f := range b.found {
		b.report(b.at, f)
	}
}

func (v *validator) readHTML(at site, value string) flaw {
	if v.onlyValidity {
		return flaw{}
	}
	if !strings.Contains(value, "<") {
		if escapedTag.MatchString(value) {
			return flaw{id: "html-escaped-twice"}
		}
		return flaw{}
	}
	b, tokens := v.newBody(at), html.NewTokenizer(strings.NewReader(value))
	offset, counted, linesDown := 0, 0, v.linesBeforeValue(at)
	for {
		kind := tokens.Next()
		start := offset
		offset += len(tokens.Raw())
		here := func(id string) flaw {
			// In JSON a line end is an escape.
			if !v.tree.JSON {
				linesDown, counted = linesDown+strings.Count(value[counted:start], "\n"), start
			}
			return flaw{id: id, quote: value[start:offset], linesDown: min(linesDown, v.linesIn(at))}
		}
		switch kind {
		case html.ErrorToken:
			if offset > start {
				b.add(here("broken-html"))
			}
			b.finish()
			return flaw{}
		case html.StartTagToken, html.SelfClosingTagToken:
			name, hasMore := tokens.TagName()
			b.checkTag(string(name), here)
			for hasMore {
				var key, text []byte
				key, text, hasMore = tokens.TagAttr()
				b.checkAttribute(string(name), string(key), string(text), here)
			}
		}
	}
}

// linesBeforeValue counts the line ends in a start tag and in the white space that follows it.
func (v *validator) linesBeforeValue(at site) int {
	for _, kid := range at.Kids {
		if !kid.IsBlank() {
			space, _ := markup.Padding(kid.Raw)
			return kid.Line + markup.LineEnds(space) - at.Line
		}
	}
	return 0
}

// linesIn bounds a line that was counted in the value, where a reference to a line end counts as one too.
func (v *validator) linesIn(at site) int {
	if len(at.Kids) == 0 {
		return 0
	}
	if v.lastCounted.Node != at.Node {
		last := at.Kids[len(at.Kids)-1]
		v.lastCounted = Place{Node: at.Node, Line: last.Line + markup.LineEnds(last.Raw) - at.Line}
	}
	return v.lastCounted.Line
}

// checkInlineHTML is [validator.readHTML] for XHTML.
func (v *validator) checkInlineHTML(at site, div *markup.Node) {
	if v.onlyValidity {
		return
	}
	b := v.newBody(at)
	div.Walk(func(n *markup.Node) {
		if n.Kind != markup.Element {
			return
		}
		// Other vocabularies, such as SVG, may stand among XHTML.
		name := v.nameOf(n)
		if markup.IsHTML(name.Local) && (n.Space == "" || name.Prefix == markup.Atom) {
			v.report(at.at(n), flaw{id: "xhtml-outside-namespace"})
		} else if homes := v.homesOf(name); len(homes) > 0 {
			v.report(at.at(n).advisory(), flaw{id: "misplaced-element", hint: inWords(homes, "or")})
		}
		here := func(id string) flaw { return flaw{id: id, quote: n.Quote(), linesDown: n.Line - at.Line} }
		b.hasBase = b.hasBase || n.Attr("xml:base") != nil
		b.checkTag(name.Local, here)
		for _, attr := range n.Attrs {
			b.checkAttribute(name.Local, attr.Name, v.tree.Unescape(attr.Raw), here)
		}
	})
	b.finish()
}

func (b *body) checkTag(name string, here func(id string) flaw) {
	if name == "script" {
		b.add(here("script-in-html"))
	}
}

// videoSites are those whose frames readers commonly keep.
var videoSites = []string{".youtube.com", ".youtube-nocookie.com", ".vimeo.com", ".dailymotion.com", ".twitch.tv"}

func (b *body) checkAttribute(tag, name, value string, here func(id string) flaw) {
	isLink := name == "href" && tag == "a"
	isEmbedded := name == "src" && tag != "script" || name == "poster"
	if value = markup.Trim(value); !isLink && !isEmbedded || value == "" || value[0] == '#' {
		return
	}
	// Browsers forgive more than net/url does, so only the part up to the path is read.
	parts := uri.Split(value)
	authority, _, _ := strings.Cut(parts.Authority, `\`)
	address, err := url.Parse(parts.Scheme + authority)
	switch {
	case err == nil && address.Scheme == "javascript":
		b.add(here("script-in-html"))
	case err == nil && address.Scheme == "data":
	case err != nil, hasLeftover(value), isWeb(address) && address.Hostname() == "":
		b.add(here("broken-url-in-html"))
	case address.Scheme == "" && address.Host == "":
		if !b.hasBase {
			b.add(here("relative-url-in-html"))
		}
	// A tutorial links to the reader's own machine or to an example on purpose, but takes no picture from there.
	case b.isUnreachable(address) && (isEmbedded || !isWeb(address) || isScheme(address.Hostname())):
		b.add(here("broken-url-in-html"))
	case tag == "iframe":
		host := "." + address.Hostname()
		if !slices.ContainsFunc(videoSites, func(site string) bool { return strings.HasSuffix(host, site) }) {
			b.frames = append(b.frames, frame{value, here("frame-in-html")})
		}

	case isLink:
		b.links[value] = true
	}
}

func isScheme(host string) bool { return host == "http" || host == "https" }
