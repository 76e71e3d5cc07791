package validate

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

// checkItems looks at what all formats' feeds and items have in common.
func (v *validator) checkItems() {
	v.checkIDs()
	if v.onlyValidity || v.feed == nil || v.feed.CutOff {
		return
	}
	v.IsPodcast = v.isPodcast()
	v.checkSelfLink(*v.feed)
	v.checkDatesDiffer()
	for _, item := range v.items {
		if v.isEmpty(item) {
			v.report(item, flaw{id: "empty-item"})
		}
	}
	if len(v.Feed.Items) == 0 && len(v.items) == 0 && !v.IsPodcast && v.feed.Child("podcast:remoteItem") == nil {
		v.report(*v.feed, flaw{id: "no-items"})
	}
}

func (v *validator) checkIDs() {
	var feedID *markup.Node
	if v.feed != nil && v.format == spec.Atom10 {
		feedID = v.feed.Child("id")
	}
	first, ofFeed := map[string]*markup.Node{}, v.tree.Value(feedID)
	for _, item := range v.items {
		at, id := v.idOf(item)
		if id != "" && id == ofFeed {
			v.report(at, flaw{id: "entry-with-feed-id", first: feedID})
		}
		switch {
		case at.Node == nil && v.format == spec.RSS20:
			v.report(item, flaw{id: "item-without-guid", element: "guid"})
		case at.Node == nil:
		case id == "" && at.Key == "guid" && !isPermalink(v.tree, at.Node):
			v.report(at.advisory(), flaw{id: "blank-id"})
		case id == "" && (at.Key == "guid" || at.Kind == markup.String):
			v.report(at, flaw{id: "blank-id"})
		case id == "":
			// Where an id must be an IRI, its type has said so.
		case first[id] == nil:
			first[id] = at.Node
		case v.format == spec.Atom10 || v.format == spec.Atom03:
			// RFC 4287 takes such entries for versions of one.
			v.report(at.advisory(), flaw{id: "repeated-guid", name: "repeated-entry", first: first[id]})
		default:
			v.report(at, flaw{id: "repeated-guid", first: first[id]})
		}
	}
}

// idOf returns a site with no node for an item that has no id.
func (v *validator) idOf(item site) (at site, id string) {
	if v.format == spec.RSS10 {
		return item.withAttribute("rdf:about"), v.rdfAttribute(item.Node, "about")
	}
	n := cmp.Or(item.Child("guid"), item.Child("id"))
	return item.at(n), v.tree.Value(n)
}

func (v *validator) checkSelfLink(feed site) {
	const address = "https://example.org/feed"
	f := flaw{id: "feed-without-self-link"}
	switch {
	case v.tree.JSON && feed.Child("feed_url") == nil:
		f.element, f.hint = "feed_url", `"feed_url": "`+address+`"`
	case v.format == spec.Atom10 && !v.hasLink(feed.Node, "self"):
		f.element, f.hint = "link", `<link rel="self" type="application/atom+xml" href="`+address+`"/>`
	case v.format == spec.RSS20 && !v.hasLink(feed.Node, "self"):
		f.element, f.hint = "atom:link", `<atom:link rel="self" type="application/rss+xml" href="`+
			address+`"/>`+v.declarationFor("atom")
		feed.section = "5.1.1"
	default:
		v.checkSelfLinkIsFull(feed)
		return
	}
	v.report(feed, f)
}

// checkSelfLinkIsFull is for RSS, which gives no base to resolve against. Atom allows a relative self link.
func (v *validator) checkSelfLinkIsFull(feed site) {
	if v.format == spec.Atom10 || v.format == spec.Atom03 {
		return
	}
	for _, l := range v.linksOf(feed.Node) {
		isBased := feed.Attr("xml:base") != nil || l.Attr("xml:base") != nil
		if l.rel == "self" && l.href != "" && !isBased && v.readAddress(l.href, needsScheme).id == "relative-url" {
			v.report(feed.at(l.Node).withAttribute("href").advisory(), flaw{id: "relative-url"})
		}
	}
}

// declarationFor is the advice to declare a prefix, unless the root does.
func (v *validator) declarationFor(prefix string) string {
	if v.tree.Root.Attr("xmlns:"+prefix) != nil {
		return ""
	}
	return ` (and xmlns:` + prefix + `="` + spec.NamespaceOf(prefix) + `" in the outermost tag)`
}

// checkDatesDiffer finds the feed whose items all bear the time at which it was built.
func (v *validator) checkDatesDiffer() {
	const fewest = 4
	if len(v.items) < fewest {
		return
	}
	dateOf := func(item site) *markup.Node {
		return cmp.Or(item.Child("pubDate"), item.Child("published"), item.Child("date_published"),
			item.Child("dc:date"), item.Child("updated"))
	}
	first := dateOf(v.items[0])
	date := v.tree.Value(first)
	differs := func(item site) bool { return v.tree.Value(dateOf(item)) != date }
	// A day with no time may well have several items.
	if len(date) > len("Tue, 05 Mar 2024") && !slices.ContainsFunc(v.items, differs) && !v.hasProblemAt(first) {
		v.report(v.items[0].at(first), flaw{id: "same-dates"})
	}
}

func (v *validator) hasProblemAt(n *markup.Node) bool {
	return slices.ContainsFunc(v.Problems, func(p *Problem) bool { return p.Places[0].Node == n })
}

// isEmpty is true of an item that has a title or a body, as its format asks, but nothing in any of them.
func (v *validator) isEmpty(item site) (isEmpty bool) {
	for kid := range item.Children("title", "description", "summary", "content", "content:encoded", "content_html",
		"content_text", "enclosure", "attachments", "image", "media:content", "media:group", "dc:title", "itunes:title") {
		if !kid.IsLeaf() || kid.Attr("url") != nil || kid.Attr("src") != nil || v.tree.Value(kid) != "" {
			return false
		}
		isEmpty = true
	}
	return isEmpty
}
