package generate

import (
	"cmp"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

func rdf(local string) doc.Name { return doc.Name{Space: doc.RDF, Prefix: "rdf", Local: local} }

// rdfFeed draws RSS 0.90 or 1.0, whose image, items and text input stand beside the channel.
func (o owner) rdfFeed() {
	o.el.Name, o.core = rdf("RDF"), doc.RSS10
	if o.format == spec.RSS090 {
		o.core = doc.RSS090
	}
	o.set("format", nil, o.el, "detect.root.rdf")
	channel, template := o, doc.Node{Name: o.name("item")}
	channel.el = o.add("channel", "")
	o.parts("root")
	channel.parts("feed", inChannel...)
	if o.format == spec.RSS090 {
		channel.items(o.el, template, 1, fewItems, "rss090.item.beside-channel", func(o owner) {
			o.parts("item", "title", "link")
		})
		return
	}
	channel.el.Set(rdf("about"), site+"feed")
	o.set("id", site+"feed", channel.el, "rss10.channel.about")
	for _, beside := range o.el.Kids[1:] {
		address := cmp.Or(textIn(beside, "url"), textIn(beside, "link"))
		beside.Set(rdf("about"), address)
		channel.add(beside.Local, "").Set(rdf("resource"), address)
	}
	contents := channel.add("items", "").Element(rdf("Seq"), "")
	channel.items(o.el, template, 1, fewItems, "rss10.item.beside-channel", func(o owner) {
		id := o.id(o.c.In("id"), false)
		o.el.Set(rdf("about"), id)
		contents.Element(rdf("li"), "").Set(rdf("resource"), id)
		o.offer("guid", id, rdf("about"), "rss10.item.about", 0)
		o.parts("item", "title", "link")
		o.part("summary", false, func(c choice.Chooser) { o.rssDescription(c, "rss10.item.fields") })
		o.deriveFromFiles(modelOnly)
	})
}

func textIn(parent *doc.Node, local string) string {
	for _, kid := range parent.Kids {
		if kid.Local == local {
			return kid.Value().Text
		}
	}
	return ""
}
