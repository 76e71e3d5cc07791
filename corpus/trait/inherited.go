package trait

import (
	"slices"

	"github.com/feedproof/feedproof/spec"
)

// languageInScope returns the xml:lang that a node has from an ancestor, or "".
func (f *feed) languageInScope(n *node) string {
	for ; n != nil; n = n.Parent {
		if n.Attr("xml:lang") != nil {
			return f.AttrValue(n, "xml:lang")
		}
	}
	return ""
}

// mostInherited bounds the nodes that are copied into every item.
const mostInherited = 200

func inheritedTraits() []*Trait {
	inherit := func(keys ...string) scan {
		return func(f *feed, visit visitor) {
			ofFeed := slices.Collect(f.channel.Children(keys...))
			for _, item := range f.items {
				inherited := slices.Collect(item.Child("source").Children(keys...))
				if len(inherited) == 0 || keys[0] != "author" {
					inherited = ofFeed
				}
				if len(inherited) > 0 && item.Child(keys...) == nil {
					visit(item, func() {
						for _, n := range inherited[:min(len(inherited), mostInherited)] {
							f.add(item, n.Clone())
						}
					})
				}
			}
		}
	}
	isRoot := func(f *feed, n *node) bool { return n == f.Root }
	hasLanguage := func(f *feed, n *node) bool { return f.languageInScope(n) != "" }
	return []*Trait{{
		ID: "inherited-author", Title: "an item whose author is the feed's", Rule: "atom10.author.inherited",
		Advice: "Name the author in each item.",
		find:   in(atom|jsonFeed, inherit("author", "authors")),
		alter: when(func(f *feed) bool { return f.is(atom|jsonFeed) && f.channel.Child("author", "authors") != nil },
			where(items, allOf(not(isRoot), has("author authors")), dropChildren("author authors"))),
	}, {
		ID: "inherited-rights", Title: "an entry whose rights are the feed's", Rule: "atom10.rights.inherited",
		ModelOnly: true, Advice: "State the rights in each entry.",
		find: inFormat(spec.Atom10, inherit("rights")),
	}, {
		ID: "inherited-language", Title: "a language that comes from an xml:lang further out",
		Rule: "xml.lang.reported", Advice: "State the language on the element itself.",
		find: join(
			in(rss, where(channel, allOf(hasLanguage, not(hasFilled("language dc:language"))),
				func(f *feed, n *node) { f.addField(n, "language", f.languageInScope(n)) })),
			in(anyXML, where(items, allOf(hasLanguage, not(hasAttr("xml:lang"))),
				func(f *feed, n *node) { n.SetAttr("xml:lang", f.languageInScope(n)) }))),
	}}
}
