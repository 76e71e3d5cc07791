package generate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
)

func (o owner) member(kind doc.Kind, key, text string) *doc.Node {
	return o.el.Add(&doc.Node{Kind: kind, Name: doc.Name{Local: key}, Text: text})
}

func (o owner) jsonFeed() {
	o.el.Kind = doc.Object
	version := "https://jsonfeed.org/version/" + strings.TrimSuffix(strings.TrimPrefix(string(o.format), "json-"), ".0")
	o.set("format", nil, o.member(doc.String, "version", version), "detect.json.any-spelling")
	o.parts("feed", "title")
	item := doc.Node{Kind: doc.Object, Name: doc.Name{Local: "items"}}
	o.items(o.member(doc.Array, "items", ""), item, 0, fewItems, "json.feed.items", owner.jsonItem)
}

var numericIDs = choice.NewMenu([]choice.Option[string]{
	{ID: "id-that-is-a-number", Rule: "json.id.number", Value: "7"},
	{ID: "id-that-is-a-number-of-ten-digits", Like: "id-that-is-a-number", Rule: "json.id.number", Value: "300000000"},
	{
		ID: "id-that-is-a-number-past-53-bits", Like: "id-that-is-a-number-of-ten-digits",
		Rule: "json.id.large-number", Value: "123456789012345678",
	},
})

func (o owner) jsonItem() {
	c := o.c.In("id")
	// A number is not a valid id, so other parsers meet it only as a trait.
	if digits := numericIDs.Or(c, "number", o.oddness, "", func(string) bool { return o.strict }); digits != "" {
		id := digits + strconv.Itoa(o.index+1)
		o.set("guid", id, o.member(doc.Raw, "id", id), "json.id.number")
	} else {
		id := o.id(c, true)
		o.set("guid", id, o.member(doc.String, "id", id), "json.id.string")
	}
	hasText := o.c.Flag("content-text", 30)
	o.parts("item", slices.Concat(when(hasText, "text"), when(!hasText, "content"))...)
	for _, kid := range o.el.Kids {
		if kid.Local == "content_text" {
			o.set("content_text", kid.Text, kid, modelOnly)
		}
	}
	if o.has("authors") {
		o.allowNoMore("authors", "json.author.own")
	}
	o.inherit("authors", o.feed().get("authors"), "json.author.inherited")
	o.rankByRule("content", "json.item.content-choice")
	o.rankByRule("date", "json.item.date")
	o.deriveFromFiles("json.attachment.audio")
}
