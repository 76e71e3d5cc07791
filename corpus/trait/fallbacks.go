package trait

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/uri"
)

// The traits of this file are the values that come from somewhere other than the format's own element for them.
// Each is removed by writing the value in that element.

// standIns visits, in each chosen holder that has none of some better children, the first child with a key.
func standIns(nodes choice, key, better string, change edit) scan {
	standIn := func(f *feed, holder *node) *node { return f.filled(holder, key) }
	return when(func(f *feed) bool { return len(f.byKey[key]) > 0 },
		where(nodes.to(standIn), not(parent(hasFilled(better))), change))
}

// copyOver copies a node to a sibling with another key, in place of any that is there.
func (f *feed) copyOver(n *node, key string) *node {
	dropChildren(key)(f, n.Parent)
	return f.copyAs(n.Parent, n, key)
}

// copyTo writes a stand-in's value in a core element, in place of any that is empty.
func copyTo(key string) edit {
	return func(f *feed, n *node) {
		copied := f.copyOver(n, key)
		if f.is(atom) && f.isHTML(n) {
			f.setHTML(copied, f.Value(n))
		} else if !f.is(atom) && !f.isHTML(n) && f.isHTML(copied) {
			copied.SetValue(markup.Escape(f.Value(n)))
		}
	}
}

// dateAs writes a stand-in's date, with its offset, in the element that the format has for it.
func dateAs(key string) edit {
	return func(f *feed, n *node) {
		instant := readDate(f.Value(n))
		if parts := cutDate(f.Value(n)); parts != nil {
			instant = instant.In(zoneOf(*parts))
		}
		if instant.IsZero() {
			instant = exampleInstant
		}
		dropChildren(key)(f, n.Parent)
		f.addField(n.Parent, key, plainDate(instant, dateStandards[key]))
	}
}

// asAuthor adds the person whom a stand-in names as the format's own author.
func asAuthor(f *feed, n *node) {
	if f.is(atom) {
		f.add(n.Parent, f.markup(n.Parent, "<author><name>"+markup.Escape(f.Value(n))+"</name></author>"))
		return
	}
	person := f.Value(n)
	if !n.IsLeaf() {
		person = markup.Trim(f.Value(n.Child("atom:email")) + " " + f.Value(n.Child("atom:name")))
	}
	f.copyAs(n.Parent, n, "author").SetValue(inAdvisedForm(person))
}

// moving also drops the stand-in, where a reader would otherwise list the value twice.
func moving(change edit) edit { return inTurn(change, drop) }

// instead offers to rename each core element that has no namesake of the other key beside it.
func instead(nodes choice, key string) scan {
	return inFormat(spec.RSS20, where(nodes, func(f *feed, n *node) bool {
		return hasText(f, n) && len(n.Attrs) == 0 && n.Parent.Child(key) == nil && len(namesakes(n)) == 1
	}, renameTo(key)))
}

func dublinCoreTraits() []*Trait {
	const capability = "extension:dc"
	isReadable := func(f *feed, n *node) bool { return !readDate(f.value(n)).IsZero() }
	blocks := []string{"dublin_core", "items.dublin_core"}
	return []*Trait{{
		ID: "dc-creator", Title: "dc:creator as the author", Rule: "dc.creator.author", Capability: capability,
		Changes: personFields, Advice: "Give the format's own author element too.",
		find: in(rss|atom,
			where(itemFields("dc:creator"), allOf(hasText, not(parent(hasFilled("author")))), moving(asAuthor))),
		alter: instead(itemFields("author"), "dc:creator"),
	}, {
		ID: "dc-date", Title: "dc:date as the date", Rule: "dc.date.item", Capability: capability, Changes: dateFields,
		Advice: "Give pubDate too.",
		find:   in(rss, standIns(holders, "dc:date", "pubDate", dateAs("pubDate"))),
		alter: inFormat(spec.RSS20,
			where(itemFields("pubDate"), allOf(parent(lacks("dc:date")), isReadable), moving(dateAs("dc:date")))),
	}, {
		ID: "dc-subject", Title: "dc:subject as a category", Rule: "dc.subject.category", Capability: capability,
		Changes: append([]string{"categories", "items.categories"}, blocks...), Advice: "Use the category element.",
		find: in(rss|atom, where(fields("dc:subject"), hasText, moving(func(f *feed, n *node) {
			category := f.copyAs(n.Parent, n, "category")
			if f.is(atom) {
				category.Kids, category.Tail = nil, "/>"
				category.SetAttr("term", f.Value(n))
			}
		}))),
		alter: instead(fields("category"), "dc:subject"),
	}, {
		ID: "dc-text", Title: "dc:title or dc:description in place of the core element", Rule: "dc.text.stands-in",
		Capability: capability, Advice: "Use the title and description elements.",
		find: in(rss|rdf, join(standIns(holders, "dc:title", "title", copyTo("title")),
			standIns(holders, "dc:description", "description", func(f *feed, n *node) { f.copyOver(n, "description") }))),
		alter: instead(itemFields("title").that(parent(hasFilled("description"))), "dc:title"),
	}, {
		ID: "dc-rights", Title: "dc:rights as the copyright", Rule: "dc.rights.copyright", Capability: capability,
		Advice: "Use the copyright element.",
		find:   in(rss, standIns(channel, "dc:rights", "copyright", copyTo("copyright"))),
		alter:  instead(fields("copyright"), "dc:rights"),
	}, {
		ID: "dc-language", Title: "dc:language as the language", Rule: "dc.language.given", Capability: capability,
		Advice: "Use the language element.",
		find:   in(rss, standIns(channel, "dc:language", "language", copyTo("language"))),
		alter:  instead(fields("language"), "dc:language"),
	}, {
		ID: "dcterms-date", Title: "dcterms:issued, created or modified as the only date", Rule: "dc.terms.issued",
		Capability: "extension:dcterms", ModelOnly: true, Changes: dateFields, Advice: "Give pubDate too.",
		find: in(rss, join(
			standIns(items, "dcterms:issued", "pubDate dc:date atom:published", dateAs("pubDate")),
			standIns(items, "dcterms:created", "pubDate dc:date atom:published dcterms:issued", dateAs("pubDate")),
			standIns(items, "dcterms:modified",
				"pubDate dc:date atom:published dcterms:issued dcterms:created atom:updated",
				dateAs("pubDate")))),
	}}
}

// borrowedTraits are the stand-ins from the content module, Atom and FeedBurner.
func borrowedTraits() []*Trait {
	const group, capability = "atom-in-rss", "extension:atom"
	// An RSS item has one element for its body, so the fuller text takes the description's place.
	asDescription := func(f *feed, n *node) {
		copied := f.copyOver(n, "description")
		if n.Key != "content:encoded" {
			inline := n.Clone()
			inline.Parent = n.Parent
			if markup.Prefix(n.Key) != markup.Atom {
				inline.SetAttr("type", map[bool]string{true: "html", false: "xhtml"}[n.IsLeaf()])
			}
			copied.SetValue(f.readConstruct(inline, true))
		}
		f.drop(n)
	}
	return []*Trait{{
		ID: "content-encoded", Title: "content:encoded as the body", Rule: "content.encoded.body",
		Capability: "extension:content", Changes: bodyFields, Advice: "Give a description too.",
		find: in(rss|rdf, standIns(items, "content:encoded", "", asDescription)),
		alter: inFormat(spec.RSS20, where(itemFields("description"), allOf(hasText, parent(lacks("content:encoded"))),
			func(f *feed, n *node) { f.copyAs(n.Parent, n, "content:encoded").Append(textNode(" In full.")) })),
	}, {
		ID: "older-body", Title: "xhtml:body or fullitem as the body", Rule: "content.body.older-elements",
		Validity: Habit, ModelOnly: true, Changes: bodyFields, Advice: "Use content:encoded.",
		find: in(rss|rdf, join(standIns(items, "xhtml:body", "content:encoded", asDescription),
			standIns(items, "fullitem", "content:encoded xhtml:body", asDescription))),
	}, {
		ID: group, Title: "an Atom element in place of an RSS one", Rule: "rss20.atom.stands-in",
		Capability: capability, Advice: "Give the RSS element too.",
	}, {
		ID: "atom-link-as-link", Title: "an atom:link as the only link in RSS", Within: group, Capability: capability,
		Changes: linkFields, Advice: "Give the link element too.",
		find: in(rss|rdf, where(holders, allOf(not(hasFilled("link")), hasPage), func(f *feed, n *node) {
			dropChildren("link")(f, n)
			f.drop(f.pageLink(n))
			f.addField(n, "link", f.AttrValue(f.pageLink(n), "href"))
		})),
	}, {
		ID: "atom-date-as-date", Title: "an Atom date as the only date in RSS", Within: group, Capability: capability,
		Changes: dateFields, Advice: "Give pubDate too.",
		find: in(rss, join(standIns(items, "atom:published", "pubDate dc:date", dateAs("pubDate")),
			standIns(items, "atom:updated", "pubDate dc:date atom:published dcterms:issued dcterms:created",
				dateAs("pubDate")),
			standIns(channel, "atom:updated", "lastBuildDate", dateAs("lastBuildDate")))),
	}, {
		ID: "atom-author-as-author", Title: "an atom:author as the only author in RSS", Rule: "rss20.atom.author",
		Within: group, Capability: capability, Changes: personFields, Advice: "Give author or dc:creator too.",
		find: in(rss, standIns(items, "atom:author", "author dc:creator", moving(asAuthor))),
	}, {
		ID: "atom-body-as-body", Title: "Atom content or a summary as the body in RSS", Within: group,
		Capability: capability, Changes: bodyFields, Advice: "Use description or content:encoded.",
		find: in(rss, join(standIns(items, "atom:content", "content:encoded xhtml:body fullitem", asDescription),
			standIns(items, "atom:summary", "content:encoded xhtml:body fullitem atom:content description",
				asDescription))),
	}, {
		ID: "orig-link", Title: "feedburner:origLink as the address", Rule: "feedburner.orig-link.preferred",
		Capability: "extension:feedburner", ModelOnly: true, Changes: []string{"items.feedburner", "items.links"},
		Advice: "Put the item's own address in its link.",
		find: standIns(items, "feedburner:origLink", "",
			moving(func(f *feed, n *node) { f.setLink(n.Parent, f.Value(n)) })),
	}}
}

// setLink gives a holder an address, in the link that it has or in a new one.
func (f *feed) setLink(holder *node, url string) {
	key := "link"
	if f.JSON {
		key = map[bool]string{true: "home_page_url", false: "url"}[holder == f.channel]
	}
	switch {
	case !f.is(atom) && holder.Child(key) != nil:
		holder.Child(key).SetValue(url)
	case !f.is(atom):
		f.addField(holder, key, url)
	case f.pageLink(holder) != nil:
		f.pageLink(holder).SetAttr("href", url)
	default:
		link := f.markup(holder, `<link rel="alternate" type="text/html"/>`)
		link.SetAttr("href", url)
		if other := holder.Child("link"); other != nil {
			f.addBefore(other, link)
		} else {
			f.add(holder, link)
		}
	}
}

const coreBodies = "description content summary content:encoded dc:description atom:content atom:summary " +
	"xhtml:body fullitem"

// hasBody counts markup as a body even if it has no text, as a lone image has none.
func (f *feed) hasBody(item *node, keys string) bool {
	for body := range item.Children(strings.Fields(keys)...) {
		if f.value(body) != "" || body.Kind == markup.Element && !body.IsLeaf() {
			return true
		}
	}
	return false
}

// permalink returns the guid that gives an RSS item its only address, or nil.
func (f *feed) permalink(item *node) *node {
	if !hasWebPermalink(f, item) || f.hasOwnLink(item) {
		return nil
	}
	return f.filled(item, "guid")
}

func hasWebPermalink(f *feed, item *node) bool {
	guid := f.filled(item, "guid")
	return f.is(rss) && guid != nil && f.isPermalink(guid) && uri.IsHTTP(f.value(guid))
}

func (f *feed) hasOwnLink(holder *node) bool {
	if f.JSON {
		return f.filled(holder, "url", "home_page_url") != nil
	}
	isRSSLink := !f.is(atom) && (f.filled(holder, "link") != nil || f.AttrValue(holder.Child("link"), "href") != "")
	return isRSSLink || f.pageLink(holder) != nil || f.filled(holder, "feedburner:origLink") != nil
}

func coreFallbackTraits() []*Trait {
	// The copy of an Atom element keeps its type.
	copyWhole := func(inAtom, inJSON string) edit {
		return func(f *feed, n *node) { f.copyOver(n, f.pick("", "", inAtom, inJSON)).Attrs = slices.Clone(n.Attrs) }
	}
	isOnlyBody := func(f *feed, n *node) bool {
		return f.value(n) != "" && !f.hasBody(n.Parent, "content") && n.Parent.Child("content").Attr("src") == nil
	}
	isOnlyDate := allOf(hasText, not(parent(hasFilled("published issued created date_published"))))
	return []*Trait{{
		ID: "guid-as-link", Title: "a permalink guid as the only address", Rule: "rss20.guid.as-url",
		Changes: []string{"items.url", "items.links"}, Advice: "Give a link too.",
		find:  where(items, leadsTo((*feed).permalink), func(f *feed, n *node) { copyTo("link")(f, f.permalink(n)) }),
		alter: where(items, allOf(hasWebPermalink, has("link")), dropChildren("link")),
	}, {
		ID: "summary-as-content", Title: "a summary as the only body", Rule: "atom10.content.summary-fallback",
		Changes: []string{"items.content_text"}, Advice: "Give content too.",
		find: join(in(atom, where(itemFields("summary"), isOnlyBody, copyWhole("content", ""))),
			in(jsonFeed, standIns(items, "summary", "content_html content_text", asContentHTML))),
		alter: in(atom, where(items, allOf(has("summary"), has("content"), (*feed).hasOwnLink), dropChildren("content"))),
	}, {
		ID: "content-text", Title: "content_text as the only body", Rule: "json.item.content",
		Changes: []string{"items.content"}, Advice: "Give content_html too.",
		find: in(jsonFeed, standIns(items, "content_text", "content_html", asContentHTML)),
	}, {
		ID: "updated-as-date", Title: "a date of change as the only date", Rule: "atom10.entry.date",
		Changes: []string{"items.published"}, Advice: "Give the date of publication too.",
		find: in(atom|jsonFeed, where(itemFields("updated modified date_modified"), isOnlyDate,
			copyWhole("published|issued", "date_published"))),
		alter: inFormat(spec.Atom10, where(items, allOf(has("published"), has("updated")), dropChildren("published"))),
	}}
}

func asContentHTML(f *feed, n *node) {
	f.copyOver(n, "content_html").Raw = run{kind: inString, raw: &n.Raw}.respelt(
		func(_ run, c spelt) bool { return strings.ContainsRune("&<>", c.char) },
		func(_ run, c spelt) string { return markup.Escape(string(c.char)) })
}
