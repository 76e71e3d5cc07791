package generate

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

// rssFeed draws RSS 0.91 to 0.94 or 2.0. Their rules are those of 2.0, which calls them all valid.
func (o owner) rssFeed() {
	version, _, _ := strings.Cut(strings.TrimPrefix(string(o.format), "rss-"), "-")
	o.el.Local = "rss"
	o.el.Set(doc.Name{Local: "version"}, version)
	if o.format == spec.RSS20 || o.format == spec.RSS092 {
		o.set("format", nil, o.el, "detect.root.rss")
	}
	o.el = o.add("channel", "")
	old := o.hasLengthLimits()
	o.parts("feed", slices.Concat(inChannel, when(old, "language"), when(o.format == spec.RSS091Userland, "image"))...)
	o.items(o.el, doc.Node{Name: o.name("item")}, 0, fewItems, "rss20.channel.items", owner.rssItem)
}

// inChannel lists the parts that every RSS channel has.
var inChannel = []string{"title", "description", "link"}

var personForms = choice.NewMenu([]choice.Option[string]{
	{ID: "address-with-a-name", Value: "ADDRESS (NAME)"},
	{ID: "name-before-an-address", Like: "address-with-a-name", Value: "NAME <ADDRESS>"},
	{ID: "address-in-parentheses", Like: "name-before-an-address", Value: "NAME (ADDRESS)"},
})

// rssPerson draws an e-mail address, perhaps with a name.
func (o owner) rssPerson(c choice.Chooser, plain string) value {
	person := spec.Person{Email: strings.ToLower(plain) + "@a.test"}
	form, named := personForms.Pick(c, "form", 60, func(form string) bool { return o.strict || form[0] == 'A' })
	if !named {
		return value{written: person.Email, meant: person}
	}
	person.Name = o.text(form.Inside, plain+" Lee", beyondASCII)
	text := strings.NewReplacer("ADDRESS", person.Email, "NAME", person.Name).Replace(form.Value)
	if form.Value[0] != 'A' {
		return value{text, person, "model"}
	}
	return value{text, person, "rss20.person.advised-form"}
}

func (o owner) rssItem() {
	old := o.hasLengthLimits()
	summary, described := o.c.Maybe("summary", 2*o.density)
	hasTitle := old || !described || !o.c.Flag("no-title", 20)
	o.parts("item", slices.Concat(when(hasTitle, "title"), when(old, "link"))...)
	if o.format == spec.RSS20 {
		o.part("id", o.likeness != distinct, o.guid)
	}
	if described {
		o.rssDescription(summary, "rss20.description.html")
	}
	o.deriveFromFiles("rss20.enclosure.media")
	if o.has("guid") && !o.has("url", "links", "enclosures") {
		o.allowNoMore("url", "rss20.guid.not-permalink")
	}
	if o.format == spec.RSS20 && !o.has("media", "itunes", "podcast") && !o.feed().has("media") {
		o.allowNoMore("enclosures", "rss20.item.own-elements")
	}
}

// rssDescription adds an item's description, which is its content unless it has a full body.
func (o owner) rssDescription(c choice.Chooser, rule string) {
	var html string
	if mayBeHTML := o.strict || o.core == "" && !o.hasLengthLimits(); mayBeHTML {
		html = o.html(c, o.own("Summary"))
	} else {
		html = o.text(c, o.own("Summary"), beyondASCII|commas)
	}
	element := o.add("description", html)
	o.set("description", html, element, rule)
	if body := o.ownClaim("content"); body == nil || body.rank > 0 {
		o.offer("content", html, element.Name, "rss20.description.as-content", 1)
	}
}

var permalinks = choice.NewMenu([]choice.Option[string]{
	{ID: "permalink-guid", Value: ""},
	{ID: "guid-marked-as-a-permalink", Like: "permalink-guid", Value: "true"},
})

func (o owner) guid(c choice.Chooser) {
	form, isLink := permalinks.Pick(c, "permalink", 40, nil)
	if !isLink || o.likeness != distinct {
		id := o.id(c, true)
		o.set("guid", id, o.add("guid", id, "isPermaLink", "false"), "rss20.guid.string")
		return
	}
	address := o.url(form.Inside, o.own("permalink"))
	element := o.add("guid", address, "isPermaLink", form.Value)
	o.set("guid", address, element, "rss20.guid.string")
	if !o.has("url") {
		o.offer("url", address, element.Name, "rss20.guid.as-url", 2)
	}
}
