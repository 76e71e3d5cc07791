package trait

import (
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec/uri"
)

// address is a URL in a feed: an element's text, a JSON string, or an attribute.
type address struct {
	owner *node
	attr  string
	value string
	// base is what the address is resolved against, or "".
	base string
}

func (a address) set(value string) {
	if a.attr == "" {
		a.owner.SetValue(value)
	} else {
		a.owner.SetAttr(a.attr, value)
	}
}

// appendRaw adds XML, well-formed or not, to the address.
func (a address) appendRaw(xml string) {
	if attr := a.owner.Attr(a.attr); a.attr != "" && attr != nil {
		attr.Raw += xml
	} else {
		a.owner.SetKids(textNode(markup.Escape(a.value) + xml))
	}
}

// addressAttributes gives the attributes that hold an address, by their element's key.
var addressAttributes = map[string][]string{
	"link": {"href"}, "atom:link": {"href"}, "enclosure": {"url"}, "source": {"url"}, "content": {"src"},
	"generator": {"uri"}, "media:content": {"url"}, "media:thumbnail": {"url"}, "media:player": {"url"},
	"itunes:image": {"href"}, "googleplay:image": {"href"}, "podcast:funding": {"url"}, "podcast:transcript": {"url"},
	"podcast:chapters": {"url"}, "podcast:person": {"href", "img"},
}

// addressKeys are the elements and the members whose text is an address.
var addressKeys = setOf(strings.Fields(`link url uri comments docs icon logo homepage atom:icon atom:uri
	itunes:new-feed-url feedburner:origLink feedburner:origEnclosureLink wfw:commentRss
	home_page_url feed_url next_url external_url favicon image banner_image avatar`))

func (f *feed) allAddresses() []address {
	if f.urls != nil {
		return f.urls
	}
	for _, n := range f.elements {
		for _, name := range addressAttributes[n.Key] {
			// An empty href refers to the base, but any other empty attribute is just missing.
			if value := f.AttrValue(n, name); value != "" || n.Attr(name) != nil && markup.Local(n.Key) == "link" {
				f.urls = append(f.urls, address{n, name, value, f.base(n)})
			}
		}
		if addressKeys[n.Key] && hasText(f, n) && n.Attr("href") == nil && (f.JSON || n.Key != "image") {
			f.urls = append(f.urls, address{n, "", f.value(n), f.base(n)})
		}
	}
	return f.urls
}

// mostBaseLength keeps a chain of relative bases from growing without bound.
const mostBaseLength = 4096

// base returns the base URL in force at a node, or "".
func (f *feed) base(n *node) string {
	if n.Kind == markup.Top {
		return f.baseURL
	}
	base, known := f.bases[n]
	if !known {
		base = f.base(n.Parent)
		if n.Attr("xml:base") != nil {
			base = uri.Resolve(base, f.AttrValue(n, "xml:base"))
		}
		base = base[:min(len(base), mostBaseLength)]
		f.bases[n] = base
	}
	return base
}

// addresses visits the addresses that pass a test, once with each edit.
func addresses(passes func(*feed, address) bool, edits ...func(*feed, address)) scan {
	return visitEach((*feed).allAddresses, func(a address) *node { return a.owner }, passes, edits)
}

// addressIs tests an address as it is written, and mapAddress changes it.
func addressIs(passes func(string) bool) func(*feed, address) bool {
	return func(_ *feed, a address) bool { return passes(a.value) }
}

func mapAddress(change func(string) string) func(*feed, address) {
	return func(_ *feed, a address) { a.set(change(a.value)) }
}

func isWebAddress(_ *feed, a address) bool {
	return uri.IsHTTP(a.value) && !strings.ContainsAny(a.value, "?#")
}
