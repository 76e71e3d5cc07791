package trait

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

// The traits of this file are the fields that a feed or an item lacks. Each is removed by adding the field.

func isEmpty(f *feed, n *node) bool {
	isData := func(a markup.Attr) bool {
		return a.Name != "" && !describesValue(a.Name) && !strings.HasPrefix(a.Name, "xml")
	}
	return n.IsLeaf() && !n.CutOff && f.value(n) == "" && !slices.ContainsFunc(n.Attrs, isData) &&
		len(f.DTD.Attributes[n.Name]) == 0
}

var describesValue = oneOf("type mode isPermaLink domain")

// fillIn gives an empty field a value, so that no absence takes the place of the emptiness.
func fillIn(f *feed, n *node) {
	isLink := n.Key == "link" && !f.is(atom) || n.Key == "url" && f.JSON || n.Key == "home_page_url"
	switch {
	case isLink, n.Key == "guid", n.Key == "id":
		n.SetValue(f.exampleAddress(n.Parent))
	case f.isInline(n):
		n.SetValue("Text")
		toXHTML(xhtmlDiv)(f, n)
	case isProse[n.Key] && markup.Prefix(n.Key) == "" && n.Key != "category" && !f.isBase64(n):
		n.SetValue("Text")
	default:
		f.drop(n)
	}
}

func emptyTraits() []*Trait {
	isText := func(_ *feed, n *node) bool { return isProse[n.Key] }
	isPart, isAtomPart := oneOf("rdf:Seq items enclosure itunes:image"), oneOf("link author contributor email")
	isOtherValue := func(f *feed, n *node) bool {
		_, isDate := dateStandards[n.Key]
		holdsNoValue := n.Key == "" || isPart(n.Key) || f.is(atom) && isAtomPart(n.Key) || n == f.Root || f.isHolder(n)
		return !isText(f, n) && !isDate && !holdsNoValue && !isForeign(f, n)
	}
	makeEmpty := []edit{setValue(""), setValue(" "), dropContent}
	return []*Trait{{
		ID: "empty-text", Title: "an empty title, description or other text", Rule: "atom10.entry.sparse",
		Changes: anyField(), Advice: "Fill the element in, or leave it out.",
		find:  where(allElements, allOf(isText, isEmpty), fillIn),
		alter: where(prose, not((*feed).isInline), makeEmpty...),
	}, {
		ID: "empty-value", Title: "an empty element where an address, an id or a number belongs",
		Rule: "rss20.channel.bad-value", Validity: Habit, Changes: anyField(),
		Advice: "Fill the element in, or leave it out.",
		find:   where(allElements, allOf(isEmpty, isOtherValue), fillIn),
		alter:  in(anyXML, where(allElements, allOf(isOtherValue, hasText), makeEmpty...)),
	}}
}

func dropContent(_ *feed, n *node) {
	n.Raw, n.Kids = "", nil
	if n.Kind == markup.Element {
		n.Tail = "/>"
	}
}

func (f *feed) exampleAddress(holder *node) string {
	if index, isItem := f.itemIndex[holder]; isItem {
		return fmt.Sprint(exampleSite, "added/", index)
	}
	return exampleSite
}

const itemDates = "pubDate dc:date atom:published atom:updated dcterms:issued dcterms:created dcterms:modified " +
	"published updated issued created modified date_published date_modified"

// nearbyInstants gives each item its own date or else a neighbour's, so that an added date keeps the order.
func (f *feed) nearbyInstants() []time.Time {
	if f.instants != nil {
		return f.instants
	}
	own := f.itemDates()
	last := exampleInstant
	if at := slices.IndexFunc(own, func(d date) bool { return !d.instant.IsZero() }); at >= 0 {
		last = own[at].instant.UTC()
	}
	for _, d := range own {
		if !d.instant.IsZero() {
			last = d.instant.UTC()
		}
		f.instants = append(f.instants, last.Truncate(time.Second))
	}
	return f.instants
}

// itemDates returns the date by which each item is dated. It is zero for one that has none.
func (f *feed) itemDates() []date {
	byItem := make([]date, len(f.items))
	isChange := func(d date) bool {
		return d.owner == nil || strings.Contains(d.owner.Key, "updated") || strings.Contains(d.owner.Key, "modified")
	}
	for _, d := range f.allDates() {
		index, isItems := f.itemIndex[d.owner.Parent]
		if isItems && !d.instant.IsZero() && d.owner.Key != "expirationDate" &&
			(byItem[index].owner == nil || isChange(byItem[index]) && !isChange(d) || d.owner.Key == "pubDate") {
			byItem[index] = d
		}
	}
	return byItem
}

func (f *feed) addDates(holder *node, instant time.Time, keys string) {
	for key := range strings.FieldsSeq(keys) {
		if holder.Child(key) == nil {
			f.addField(holder, key, plainDate(instant, dateStandards[key]))
		}
	}
}

func addItemDates(f *feed, item *node) {
	f.addDates(item, f.nearbyInstants()[f.itemIndex[item]], f.dateKeys())
}

func (f *feed) dateKeys() string {
	return f.pick("pubDate", "dc:date", "published updated|issued modified", "date_published")
}

func addID(f *feed, item *node) {
	if f.is(rdf) {
		item.SetAttr(f.prefixFor(item, "rdf")+"about", f.exampleAddress(item))
		return
	}
	id := f.addField(item, f.pick("guid", "", "id", "id"), f.exampleAddress(item))
	if f.is(rss) {
		id.SetAttr("isPermaLink", "false")
	}
}

// about returns an element's rdf:about or rdf:resource, with any prefix or none, or nil.
func about(n *node) *markup.Attr {
	for i, attr := range n.Attrs {
		if local := markup.Local(attr.Name); local == "about" || local == "resource" {
			return &n.Attrs[i]
		}
	}
	return nil
}

const exampleEnclosure = `<enclosure url="http://example.org/a.mp3" length="1000" type="audio/mpeg"/>`

// hasEnclosures reports whether the format has the element, which came with RSS 0.92.
func hasEnclosures(f *feed) bool {
	return f.is(rss) && f.format != spec.RSS091Netscape && f.format != spec.RSS091Userland
}

func addBody(f *feed, item *node) {
	f.addField(item, f.pick("description", "description", "content", "content_html"), "Text")
}

// required tests for the lack of a child that the format demands, under any of some keys.
func required(keys string) test {
	isListed := oneOf(keys)
	return func(f *feed, n *node) bool {
		return slices.ContainsFunc(f.requiredOf(n), func(key string) bool { return isListed(key) && n.Child(key) == nil })
	}
}

// demanded completes the inseparable trait that says where an absence is invalid.
func demanded(t Trait) *Trait {
	t.Validity, t.Inseparable, t.Advice = Invalid, true, "Add it; the format requires it."
	return &t
}

// addLink gives the feed or an item an address.
func addLink(f *feed, holder *node) { f.setLink(holder, f.exampleAddress(holder)) }

func itemAbsences() []*Trait {
	const optional, missing = "rss20.item.optional", "atom10.entry.missing-required"
	const bodies = coreBodies + " itunes:summary"
	lacksLink := func(f *feed, n *node) bool {
		isEmptyLink := !f.is(atom) && n.Child("link", "url") != nil
		return !f.hasOwnLink(n) && f.permalink(n) == nil && !isEmptyLink
	}
	needsLink := func(f *feed, n *node) bool {
		return required("link")(f, n) || f.format == spec.Atom10 && n.Child("content") == nil
	}
	lacksBody := allOf(lacks(bodies+" content_html content_text"), not(leadsTo((*feed).mediaBody)))
	// A media:description would stand in for the other bodies.
	lacksMediaText := func(_ *feed, n *node) bool { return len(mediaElements(n, "media:description")) == 0 }
	lacksID := func(f *feed, n *node) bool {
		if f.is(rdf) {
			return f.format == spec.RSS10 && about(n) == nil
		}
		return n.Child("guid", "id") == nil
	}
	lacksTitle, lacksDate := lacks("title dc:title"), lacks(itemDates)
	canLoseTitle := func(f *feed, n *node) bool {
		return !slices.Contains(f.requiredOf(n), "title") && (f.JSON || n.Child("description") != nil)
	}
	canLoseLink := func(f *feed, n *node) bool { return !f.requires(n.Child("link")) }
	lacksAuthor := func(_ *feed, n *node) bool {
		return cmp.Or(n.Child("author"), n.Child("source").Child("author")) == nil
	}
	needsSummary := func(f *feed, n *node) bool {
		return n.Child("content").Attr("src") != nil || f.isBase64(n.Child("content"))
	}
	return []*Trait{{
		ID: "item-without-title", Title: "an item with no title", Rule: optional, Problem: "episode-without-title",
		Changes: []string{"items.title"}, Advice: "Give each item a title.",
		settingFor: anyTrait,
		find:       where(items, lacksTitle, addField("title", "Title")),
		alter:      where(items, allOf(has("title"), canLoseTitle), dropChildren("title")),
	}, demanded(Trait{
		ID: "required-item-title", Title: "an item with no title, where one is required", Rule: missing,
		Within: "item-without-title",
		find:   where(items, allOf(lacksTitle, required("title")), keep),
	}), demanded(Trait{
		ID: "item-without-text", Title: "an RSS item with neither title nor description", Rule: "rss20.item.empty",
		Within: "item-without-title",
		find:   in(rss, where(items, allOf(lacksTitle, lacks("description")), keep)),
	}), {
		ID: "item-without-link", Title: "an item with no address", Rule: optional,
		Changes: []string{"items.url", "items.links"}, Advice: "Give each item a link.",
		settingFor: anyTrait,
		find:       where(items, lacksLink, addLink),
		alter: join(in(jsonFeed, where(items, has("url"), dropChildren("url"))),
			inFormat(spec.Atom10, where(items, allOf(has("content"), has("link")), dropChildren("link"))),
			in(rss, where(items, allOf(has("link"), canLoseLink), dropChildren("link guid atom:link")))),
	}, demanded(Trait{
		ID: "required-item-link", Title: "an item with no link, where one is required", Rule: missing,
		Within: "item-without-link",
		find:   where(items, allOf(lacksLink, needsLink), keep),
	}), {
		ID: "item-without-body", Title: "an item with no description or content", Rule: optional, Changes: bodyFields,
		Advice:     "Give each item a description or content.",
		settingFor: anyTrait,
		find:       where(items, lacksBody, addBody),
		alter: in(anyXML, where(items, allOf(has("title"), (*feed).hasOwnLink, not(lacksBody), lacksMediaText),
			dropChildren(bodies))),
	}, demanded(Trait{
		ID: "required-item-body", Title: "a JSON Feed item with no content", Rule: "json.fault.no-body",
		Within: "item-without-body",
		find:   in(jsonFeed, where(items, lacksBody, keep)),
	}), {
		ID: "item-without-id", Title: "an item with no id", Rule: optional, Problem: "item-without-guid",
		Changes: []string{"items.guid"}, Advice: "Give each item a guid that never changes.",
		settingFor: anyTrait,
		find:       where(items, lacksID, addID),
		alter:      in(rss, where(items, allOf(has("guid"), has("link")), dropChildren("guid"))),
	}, demanded(Trait{
		ID: "required-item-id", Title: "an entry or an RSS 1.0 item with no id", Rule: missing,
		Within: "item-without-id",
		find:   in(atom|rdf, where(items, lacksID, keep)),
	}), {
		ID: "item-without-date", Title: "an item with no date", Rule: optional, Changes: dateFields,
		Advice:     "Give each item a date.",
		settingFor: anyTrait,
		find:       when(func(f *feed) bool { return f.format != spec.RSS090 }, where(items, lacksDate, addItemDates)),
		alter:      in(rss|rdf|jsonFeed, where(items, has(itemDates), dropChildren(itemDates))),
	}, {
		ID: "item-without-enclosure", Title: "an RSS item with no enclosure", Rule: optional,
		Problem: "episode-without-enclosure", Changes: []string{"items.enclosures", "items.audio_url"},
		Advice:     "Podcast readers pass over such an item; other readers do not mind.",
		settingFor: anyTrait,
		find:       when(hasEnclosures, where(items, lacks("enclosure enc:enclosure"), addMarkup(exampleEnclosure))),
		alter:      when(hasEnclosures, where(items, has("enclosure"), dropChildren("enclosure enc:enclosure"))),
	}, demanded(Trait{
		ID: "required-item-date", Title: "an entry with no date", Rule: missing, Within: "item-without-date",
		find: in(atom, where(items, lacksDate, keep)),
	}), {
		ID: "entry-without-updated", Title: "an entry that lacks one of its required dates", Rule: missing,
		Validity: Invalid, Changes: dateFields,
		Advice: "Give each entry an updated element; Atom 0.3 needs issued and modified.",
		find:   in(atom, where(items, allOf(has(itemDates), required("updated modified issued")), addItemDates)),
		alter:  inFormat(spec.Atom10, where(items, allOf(has("published"), has("updated")), dropChildren("updated"))),
	}, {
		ID: "entry-without-author", Title: "an entry with no author, in a feed with none", Rule: missing,
		Validity: Invalid, Changes: personFields, Advice: "Name an author in the feed, or in every entry.",
		find: when(func(f *feed) bool { return f.is(atom) && f.channel.Child("author") == nil },
			where(items, lacksAuthor, addMarkup("<author><name>Jo</name></author>"))),
	}, {
		ID: "entry-without-summary", Title: "an entry with no summary, whose content is elsewhere or in Base64",
		Rule: missing, Validity: Invalid, Changes: bodyFields, Advice: "Give the entry a summary.",
		find: inFormat(spec.Atom10, where(items, allOf(has("content"), lacks("summary"), needsSummary),
			addField("summary", "Text"))),
	}}
}

func feedAbsences() []*Trait {
	const group = "incomplete-feed"
	lacking := func(id, name, keys string, changes []string, add edit) *Trait {
		isRequired := func(f *feed, n *node) bool {
			return slices.Contains(f.requiredOf(n), n.Child(strings.Fields(keys)...).Key)
		}
		return &Trait{
			ID: id, Title: "a feed with no " + name, Within: group, Changes: changes,
			Advice: "Give the feed its " + name + "; the format requires it.",
			find:   where(channel, allOf(not(isCutOff), required(keys)), add),
			alter:  where(channel, allOf(has(keys), isRequired), dropChildren(keys)),
		}
	}
	addDate := func(f *feed, n *node) { f.addDates(n, exampleInstant, f.pick("", "", "updated|modified", "")) }
	return []*Trait{{
		ID: group, Title: "a feed that lacks a required field", Rule: "rss20.channel.missing-required",
		Validity: Invalid, Advice: "Give the feed every field that its format requires.",
	},
		lacking("feed-without-title", "title", "title", []string{"title"}, addField("title", "Feed")),
		lacking("feed-without-link", "link", "link", linkFields, addLink),
		lacking("feed-without-description", "description", "description", []string{"description"},
			addField("description", "About")),
		lacking("feed-without-id", "id", "id", []string{"id"}, addField("id", "urn:example:feed")),
		lacking("feed-without-date", "date of change", "updated modified", []string{"modified"}, addDate),
		lacking("feed-without-language", "language", "language", []string{"language"}, addField("language", "en")),
		{
			ID: "feed-without-page", Title: "an Atom or JSON feed that names no web page", Rule: "atom10.link.choice",
			Changes: linkFields, Advice: "Link the feed to its site.",
			find: in(atom|jsonFeed, where(channel,
				allOf(not((*feed).hasOwnLink), lacks("home_page_url"), not(required("link"))), addLink)),
		}}
}

func partAbsences() []*Trait {
	parts := keyed("image textInput").that(not(isCutOff), func(f *feed, n *node) bool {
		// In RSS 1.0 the channel holds only a pointer to each.
		return f.is(rss) && n.Parent == f.channel || f.is(rdf) && n.Parent == f.Root
	})
	attachments := itemFields("attachments").toAll(entries).that(isKind(markup.Object))
	return []*Trait{{
		ID: "incomplete-part", Title: "an image, a text input or an attachment that lacks a required field",
		Rule: "rss20.image.loose", Validity: Invalid,
		Changes: []string{"image", "image_caption", "text_input", "items.enclosures", "items.audio_url"},
		Advice:  "Give an image its url, title and link.",
		find:    where(parts.and(attachments), required("url title link description name mime_type"), completePart),
		alter:   in(rss, every(parts, dropChildren("title"), dropChildren("link"))),
	}, {
		ID: "missing-attribute", Title: "an element that lacks a required attribute",
		Rule: "atom10.category.attributes", Validity: Invalid, Changes: anyField(),
		Advice: "Give a category its term, a source or a thumbnail its url, and a cloud all five.",
		find: join(in(rss|rdf, join(needing("source", "url"),
			needing("cloud", "domain port path registerProcedure protocol"),
			needing("media:thumbnail", "url"))),
			inFormat(spec.Atom10, join(needing("category", "term"), needing("media:thumbnail", "url")))),
		alter: join(inFormat(spec.Atom10, every(keyed("category"), deleteAttr("term"))),
			in(rss, every(keyed("source media:thumbnail"), deleteAttr("url")))),
	}}
}

// needing visits the elements with a key that lack any of some attributes, to add those.
func needing(key, names string) scan {
	missing := func(f *feed, n *node) []string {
		isThere := func(name string) bool { return n.Attr(name) != nil || f.AttrValue(n, name) != "" }
		return slices.DeleteFunc(strings.Fields(names), isThere)
	}
	return where(keyed(key), func(f *feed, n *node) bool { return len(missing(f, n)) > 0 }, func(f *feed, n *node) {
		for _, name := range missing(f, n) {
			n.SetAttr(name, exampleValue(name))
		}
	})
}

func exampleValue(name string) string {
	switch name {
	case "url", "link":
		return exampleSite + "added"
	case "port":
		return "80"
	case "mime_type":
		return "audio/mpeg"
	}
	return "Text"
}

func completePart(f *feed, n *node) {
	for _, key := range f.requiredOf(n) {
		if n.Child(key) == nil {
			f.addField(n, key, exampleValue(key))
		}
	}
}
