package trait

import (
	"cmp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/uri"
)

const ianaRelations = "http://www.iana.org/assignments/relation/"

var linkFields = []string{
	"site_url", "feed_url", "links", "hubs", "paging", "items.url", "items.links", "items.source", "items.comments",
}

// relation returns the relation of an Atom link, as a registered name in lower case.
func (f *feed) relation(link *node) string {
	return cmp.Or(strings.ToLower(strings.TrimPrefix(f.AttrValue(link, "rel"), ianaRelations)), "alternate")
}

func hasRelation(name string) test {
	return func(f *feed, n *node) bool { return f.relation(n) == name }
}

func (f *feed) atomLinkKey() string { return f.pick("atom:link", "atom:link", "link", "") }

// links lists a holder's Atom links that have a relation and an address.
func (f *feed) links(holder *node, relation string) (links []*node) {
	for link := range holder.Children(f.atomLinkKey()) {
		if f.relation(link) == relation && (hasHref(f, link) || hasText(f, link)) {
			links = append(links, link)
		}
	}
	return links
}

func hasHref(f *feed, link *node) bool {
	return link.Attr("href") != nil || f.AttrValue(link, "href") != ""
}

// pageLink returns the alternate link that counts: the first to a web page, else with no type, else any.
func (f *feed) pageLink(holder *node) *node {
	links := f.links(holder, "alternate")
	for _, types := range [][]string{{"text/html", "application/xhtml+xml"}, {""}} {
		isOfType := func(link *node) bool { return slices.Contains(types, f.mediaType(link)) }
		if at := slices.IndexFunc(links, isOfType); at >= 0 {
			return links[at]
		}
	}
	return append(links, nil)[0]
}

func hasPage(f *feed, holder *node) bool { return f.pageLink(holder) != nil }

func linkTraits() []*Trait {
	links := keyed("link").in(atom).and(keyed("atom:link").in(rss | rdf))
	firstLinks := choice(holders).to(func(_ *feed, n *node) *node { return n.Child("link") })
	isIANAAddress := func(relation string) bool { return strings.HasPrefix(relation, ianaRelations) }
	hasCapitals := func(name string) bool { return !uri.IsAbsolute(name) && name != strings.ToLower(name) }
	withPrefix := func(prefix string) edit {
		return func(f *feed, n *node) {
			n.SetAttr("rel", prefix+strings.TrimPrefix(f.AttrValue(n, "rel"), ianaRelations))
		}
	}
	setRelation := func(f *feed, n *node) { n.SetAttr("rel", f.relation(n)) }
	isRegistered := func(f *feed, n *node) bool { return n.Attr("rel") != nil && !uri.IsAbsolute(f.relation(n)) }
	addBeforePage := func(xml string) edit {
		return func(f *feed, n *node) { f.addBefore(f.pageLink(n), f.markup(n, xml)) }
	}
	addAtomLink := func(place func(f *feed, sibling, n *node)) edit {
		return func(f *feed, n *node) {
			// No clause says which of two self links counts.
			relation := "self"
			if n.Parent.Child("atom:link") != nil {
				relation = "related"
			}
			place(f, n, f.markup(n.Parent, `<atom:link rel="`+relation+`" href="http://decoy.test/feed"/>`))
		}
	}
	return []*Trait{{
		ID: "link-without-href", Title: "an Atom link with no href", Rule: "atom10.link.missing-href",
		Validity: Invalid, Changes: linkFields, Advice: "Give the address in the href attribute.",
		find: where(links, not(hasHref), func(f *feed, n *node) {
			if hasText(f, n) {
				n.SetAttr("href", f.Value(n))
				dropContent(f, n)
			} else {
				f.drop(n)
			}
		}),
		respell: in(atom, where(holders, hasPage, addBeforePage(`<link rel="alternate"/>`))),
	}, {
		ID: "rss-link-with-href", Title: "an RSS link with its address in href", Rule: "rss20.item.title-link",
		Validity: Habit, Advice: "Give the address as the text of the link.",
		find: in(rss|rdf, where(fields("link"), hasFilledAttr("href"), func(f *feed, n *node) {
			n.SetValue(f.AttrValue(n, "href"))
			n.Attrs = nil
		})),
	}, {
		ID: "link-without-rel", Title: "an Atom link with no rel", Rule: "atom10.link.default-rel",
		Advice:  `Write rel="alternate".`,
		find:    where(links, not(hasFilledAttr("rel")), setRelation),
		respell: inFormat(spec.Atom10, where(links, attrIs("rel", equalTo("alternate")), deleteAttr("rel"))),
	}, {
		ID: "iana-relation", Title: "a link relation written as its IANA address", Rule: "atom10.link.iana-relation",
		Advice:  "Write the relation's short name.",
		find:    where(links, attrIs("rel", isIANAAddress), withPrefix("")),
		respell: inFormat(spec.Atom10, where(links, isRegistered, withPrefix(ianaRelations))),
	}, {
		ID: "relation-case", Title: "a link relation with capital letters", Rule: "atom10.link.relation-spelling",
		Validity: Habit, Changes: linkFields, Advice: "Write the relation in lower case.",
		find: where(links, attrIs("rel", hasCapitals), setRelation),
	}, {
		ID: "several-alternate-links", Title: "several alternate links", Rule: "atom10.link.html-first",
		Validity: Habit, Changes: linkFields, Advice: "Put the link to the web page first.",
		find: in(atom, where(holders, func(f *feed, n *node) bool { return len(f.links(n, "alternate")) > 1 },
			func(f *feed, n *node) {
				page := f.pageLink(n)
				for _, link := range f.links(n, "alternate") {
					if link != page {
						f.drop(link)
					}
				}
			})),
		alter: in(atom, where(holders, hasPage,
			addBeforePage(`<link rel="alternate" type="application/pdf" href="http://decoy.test/a.pdf"/>`))),
	}, {
		ID: "other-link-first", Title: "another link before the alternate one", Rule: "atom10.link.alternate",
		Changes: []string{"links", "items.links"}, Advice: "Put the alternate link first.",
		settingFor: among("link-without-rel iana-relation"),
		find: in(atom, where(firstLinks, allOf(not(hasRelation("alternate")), parent(hasPage)), func(f *feed, n *node) {
			for _, link := range slices.Backward(f.links(n.Parent, "alternate")) {
				f.addBefore(n, f.moved(link))
			}
		})),
		alter: inFormat(spec.Atom10, where(holders, hasPage,
			addBeforePage(`<link rel="related" href="http://decoy.test/"/>`),
			addBeforePage(`<link rel="replies" type="text/html" href="http://decoy.test/"/>`))),
	}, {
		ID: "atom-link-in-rss", Title: "an atom:link beside an RSS link", Rule: "rss20.atom.self-link",
		Changes: linkFields,
		Advice:  "Keep it, since it is advised, but know that some readers take it for the RSS link.",
		find:    in(rss|rdf, where(fields("atom:link"), parent(hasFilled("link")), drop)),
		alter: inFormat(spec.RSS20,
			where(fields("link"), hasText, addAtomLink((*feed).addBefore), addAtomLink((*feed).addAfter))),
	}}
}
