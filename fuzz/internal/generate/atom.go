package generate

import (
	"slices"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

var xmlLang = doc.Name{Space: doc.XML, Prefix: "xml", Local: "lang"}

// either gives the name or the rule that Atom 1.0 has, or the one that Atom 0.3 has.
func (g *generator) either(atom10, atom03 string) string {
	if g.format == spec.Atom03 {
		return atom03
	}
	return atom10
}

var atomRoots = choice.NewMenu(
	[]choice.Option[bool]{{ID: "entry-document", Rule: "atom10.entry.document", Value: true}})

func (o owner) atomFeed() {
	modern := o.format == spec.Atom10
	o.core = o.either(doc.Atom10, doc.Atom03)
	o.el.Name = o.name("feed")
	metadata := o.either("atom10.feed.metadata", "atom03.feed.metadata")
	o.set("format", nil, o.el, o.either("detect.root.atom", metadata))
	entry := doc.Node{Name: o.name("entry")}
	if modern && o.strict && atomRoots.Or(o.c, "root", 2, false, nil) {
		holder := &doc.Node{}
		o.items(holder, entry, 1, 1, "atom10.entry.document", owner.atomEntry)
		*o.el = *holder.Kids[0]
		return
	}
	if !modern {
		o.el.Set(doc.Name{Local: "version"}, "0.3")
	}
	o.xmlLang("en", o.either("atom10.language.feed", "atom03.language.declared"))
	o.atomText(o.c.In("title"), "title", "title", "Feed", metadata)
	o.part("id", modern, func(c choice.Chooser) {
		id := o.id(c, false)
		o.set("id", id, o.add("id", id), metadata)
	})
	o.part("description", false, func(c choice.Chooser) {
		rule := o.either("atom10.feed.subtitle", "atom03.feed.tagline")
		o.atomText(c, "description", o.either("subtitle", "tagline"), "About", rule)
	})
	o.part("rights", false, func(c choice.Chooser) {
		rule := o.either("atom10.rights.own", "atom03.feed.copyright")
		o.atomText(c, "copyright", o.either("rights", "copyright"), "Rights", rule)
	})
	o.parts("feed", append(when(!modern, "link"), "modified")...)
	o.items(o.el, entry, 0, fewItems, o.either("atom10.feed.entries", metadata), owner.atomEntry)
}

func (o owner) xmlLang(plain, rule string) {
	o.part("language", false, func(c choice.Chooser) {
		language := o.language(c, plain)
		o.el.Set(xmlLang, language)
		o.offer("language", language, xmlLang, rule, 0)
	})
}

func (o owner) atomEntry() {
	feed, modern := o.feed(), o.format == spec.Atom10
	if isInFeed := feed.has("title"); isInFeed {
		o.xmlLang("de", o.either("atom10.language.entry", "atom03.language.declared"))
	}
	o.atomText(o.c.In("title"), "title", "title", "Post", o.either("atom10.entry.own-metadata", "atom03.feed.metadata"))
	id := o.id(o.c.In("id"), false)
	o.set("guid", id, o.add("id", id), o.either("atom10.id.verbatim", "atom03.entry.id"))
	hasContent := o.atomBodies()
	o.parts("item", slices.Concat([]string{"modified"}, when(!modern, "published"), when(!modern || !hasContent, "link"),
		when(!feed.has("authors"), "authors"))...)
	o.deriveFromFiles("atom10.link.enclosure-media")
	o.rankByRule("date", o.either("atom10.entry.date", "atom03.entry.date"))
	if modern {
		o.part("rights", false, func(c choice.Chooser) {
			o.atomText(c, "copyright", "rights", "Notice", "atom10.rights.own")
		})
		o.inherit("copyright", feed.get("copyright"), modelOnly)
	}
	if modern && o.has("authors") && !o.has("media") && !feed.has("media") {
		o.allowNoMore("authors", "atom10.author.own")
	}
	inherited := o.get("source.authors")
	if inherited == nil {
		inherited = feed.get("authors")
	}
	o.inherit("authors", inherited, o.either("atom10.author.inherited", "atom03.person.inherited"))
	if !o.has("language") && feed.has("language") && o.c.Flag("language-cancelled", 30) {
		o.el.Attrs = append(o.el.Attrs, doc.Attr{Name: xmlLang})
		o.allowNoMore("language", "xml.lang.reported")
	} else {
		o.inherit("language", feed.get("language"), modelOnly)
	}
}
