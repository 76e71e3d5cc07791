package trait

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

// The traits of this file are about which elements stand where.

func rootTraits() []*Trait {
	isKnownVersion := func(f *feed, n *node) bool {
		return f.format != spec.RSS20 || strings.HasPrefix(f.AttrValue(n, "version"), "2.0")
	}
	return []*Trait{{
		ID: "odd-rss-version", Title: "an RSS version that is missing or unknown", Rule: "detect.rss.odd-version",
		Validity: Invalid, Advice: `Write version="2.0" on the rss element.`,
		find: in(rss, where(root, not(isKnownVersion), setAttr("version", "2.0"))),
		respell: inFormat(spec.RSS20, every(root, deleteAttr("version"), setAttr("version", "2"),
			setAttr("version", "3.0"))),
	}, {
		ID: "no-channel", Title: "RSS with no channel", Rule: "rss20.channel.missing-required", Validity: Invalid,
		Changes: anyField(), Advice: "Put the feed's elements and items inside a channel element.",
		find: in(rss|rdf, where(root, func(f *feed, n *node) bool { return n == f.channel }, func(f *feed, n *node) {
			wrapper := f.markup(n, "<channel/>")
			if f.is(rss) {
				wrapper.Append(n.Kids...)
				n.Kids = nil
			}
			n.Insert(0, wrapper)
		})),
	}, {
		ID: "entry-document", Title: "an Atom entry as the whole document", Rule: "atom10.entry.document",
		Validity: Habit, Changes: anyField(), Advice: "Put the entry in a feed element.",
		find: where(root, (*feed).isItem, wrapEntry),
	}, {
		ID: "element-case", Title: "an RSS name in the wrong letter case", Rule: "rss20.text-input.spelling",
		Validity: Invalid, Changes: anyField(), Advice: "Spell the name as RSS does, as in pubDate.",
		find: in(rss|rdf, where(allElements, isMiscased, func(f *feed, n *node) {
			n.Name = f.prefixFor(n, "") + f.spelling(n.Key)
		})),
		respell: in(rss, where(fields("pubDate lastBuildDate managingEditor webMaster"), not(isMiscased),
			func(_ *feed, n *node) { n.Name = strings.ToLower(n.Name) })),
	}}
}

// spelling returns the name that the feed's version gives an element.
func (f *feed) spelling(key string) string {
	if key == "textInput" && (f.is(rdf) || f.format == spec.RSS091Netscape) {
		return "textinput"
	}
	return key
}

func isMiscased(f *feed, n *node) bool {
	// The two kinds of RSS 0.91 are not always told apart, so either spelling of the form's name is right.
	isEither := f.format == spec.RSS091Userland && markup.Local(n.Name) == "textinput" ||
		f.format == spec.RSS091Netscape && markup.Local(n.Name) == "textInput"
	return isCore(f, n) && markup.Local(n.Name) != f.spelling(n.Key) && f.isCoreName(n.Key) && !isEither
}

func wrapEntry(f *feed, entry *node) {
	wrapper := f.markup(entry, `<feed><title>Feed</title><link rel="alternate" href="http://example.org/"/>`+
		`<id>urn:example:feed</id><updated>2020-01-12T12:00:00Z</updated></feed>`)
	for i, attr := range entry.Attrs {
		if _, declares := attr.Declares(); declares {
			wrapper.Attrs = append(wrapper.Attrs, attr)
			entry.Attrs[i] = markup.Attr{}
		}
	}
	f.Top.Kids[entry.Index()], wrapper.Parent, f.Root = wrapper, f.Top, wrapper
	wrapper.Append(textNode("\n"), entry)
}

// lateMetadata chooses the feed's own fields that follow an item.
var lateMetadata = choice(channel).toAll(func(f *feed, n *node) (late []*node) {
	hasItemPassed := false
	for _, kid := range n.Kids {
		isItem := f.isItem(kid) || f.JSON && kid.Key == "items"
		if hasItemPassed && !isItem && kid.Key != "" && !kid.CutOff && kid.Key != "item" && kid.Key != "entry" {
			late = append(late, kid)
		}
		hasItemPassed = hasItemPassed || isItem
	}
	return late
})

func firstItem(f *feed) *node {
	if f.JSON {
		return f.channel.Child("items")
	}
	at := slices.IndexFunc(f.items, func(item *node) bool { return item.Parent == f.channel })
	if at < 0 {
		return nil
	}
	return f.items[at]
}

// moved returns a copy of a node to put elsewhere, and drops the node.
func (f *feed) moved(n *node) *node {
	f.drop(n)
	return n.Clone()
}

// namesakes lists the children of a node's parent that have its key.
func namesakes(n *node) []*node { return slices.Collect(n.Parent.Children(n.Key)) }

func isFirstOfItsKey(_ *feed, n *node) bool { return n.Key != "" && n.Parent.Child(n.Key) == n }

func moveLast(f *feed, n *node) {
	for _, each := range namesakes(n) {
		f.addLast(n.Parent, f.moved(each))
	}
}

func placeTraits() []*Trait {
	isOwnField := allOf(not(isKey("items media:content media:group")), func(f *feed, n *node) bool {
		return n.Parent == f.channel && !f.isItem(n) && isFirstOfItsKey(f, n) && firstItem(f) != nil
	})
	followsItem := func(f *feed, n *node) bool { return n != f.Root && f.Root.Child("item", "channel") != n }
	writtenCategory := func(n *node) string {
		if n.Key != "category" {
			return ""
		}
		return n.String()
	}
	hasLateTitle := func(f *feed, n *node) bool {
		return f.isHolder(n.Parent) && !f.JSON && isFirstOfItsKey(f, n) &&
			n.Parent.Child("title", "description", "content", "summary", "subtitle", "image") != n &&
			(n.Parent != f.channel || !slices.Contains(lateMetadata(f), n))
	}
	return []*Trait{{
		ID: "item-out-of-place", Title: "an item outside the element that should hold it", Rule: "rss20.channel.items",
		Validity: Invalid, Advice: "Make each item a child of the channel or, in RSS 1.0, of the root.",
		find: in(rss|rdf, misplacedItems),
	}, {
		ID: "element-out-of-place", Title: "one of the format's elements where the format does not have it",
		Rule: "rss20.item.own-elements", Validity: Habit, Latitude: MayPassOver, Changes: anyField(),
		Advice: "Move the element to where it belongs, or use an extension.",
		find:   in(rss|atom, where(allElements, isOutOfPlace, drop)),
		alter: join(in(rss, every(items, eachOf(addMarkup, "<language>fr</language>", "<ttl>5</ttl>",
			"<image><url>http://decoy.test/</url></image>", "<item><title>Decoy</title></item>")...)),
			in(atom, every(items, eachOf(addMarkup, "<subtitle>Decoy</subtitle>",
				"<logo>http://decoy.test/</logo>")...))),
	}, {
		ID: "item-image", Title: "an image element in an RSS item", Rule: "rss20.item.image",
		Within: "element-out-of-place", ModelOnly: true, Changes: anyField(), Advice: "Use media:thumbnail.",
		find: in(rss, where(itemFields("image"), isOutOfPlace, drop)),
	}, {
		ID: "repeated-category", Title: "the same category twice in an item", Rule: "rss20.category.several",
		Like: "several-categories", Validity: Habit, ModelOnly: true, Changes: []string{"items.categories"},
		Advice: "Give each category once.",
		find:   every(choice(items).repeats(writtenCategory), drop),
	}, {
		ID: "late-metadata", Title: "a field of the feed that follows the items", Rule: "rss20.channel.order",
		Advice:  "Put the feed's own fields before its items.",
		find:    every(lateMetadata, func(f *feed, n *node) { f.addBefore(firstItem(f), f.moved(n)) }),
		respell: in(rss|jsonFeed, where(allElements, isOwnField, moveLast)),
	}, {
		ID: "late-atom-metadata", Title: "an element of an Atom feed that follows the entries",
		Rule: "atom10.feed.late-metadata", Within: "late-metadata", Validity: Habit, Inseparable: true,
		Advice:  "Put the feed's own elements before its entries, as the schema in RFC 4287 has them.",
		find:    inFormat(spec.Atom10, every(lateMetadata, keep)),
		respell: inFormat(spec.Atom10, where(allElements, isOwnField, moveLast)),
	}, {
		ID: "late-channel", Title: "an RSS 1.0 channel that follows an item", Rule: "rss10.structure.order",
		Like: "late-metadata", Advice: "Put the channel first.",
		find: in(rdf, where(channel, followsItem,
			func(f *feed, n *node) { f.addBefore(f.Root.Child("item"), f.moved(n)) })),
		respell: in(rdf, where(channel, func(f *feed, n *node) bool { return n.Parent == f.Root && len(f.items) > 0 },
			moveLast)),
	}, {
		ID: "late-title", Title: "a title that follows the description, the content or the image",
		Rule: "atom10.entry.child-order", Advice: "Put the title first.",
		find: where(keyed("title"), hasLateTitle, func(f *feed, n *node) { f.add(n.Parent, f.moved(n)) }),
		respell: in(anyXML, where(holders, allOf(has("title"), has("description content summary subtitle")),
			reverseFields)),
	}}
}

// reverseFields turns round the order of a holder's fields, but not that of fields with one key.
func reverseFields(f *feed, n *node) {
	var places []int
	var moving []*node
	rank := map[string]int{}
	for i, kid := range n.Kids {
		if kid.Key == "" || f.isItem(kid) || strings.HasPrefix(kid.Key, "media:") {
			continue
		}
		if rank[kid.Key] == 0 {
			rank[kid.Key] = i + 1
		}
		places, moving = append(places, i), append(moving, kid)
	}
	slices.SortStableFunc(moving, func(a, b *node) int { return rank[b.Key] - rank[a.Key] })
	for i, place := range places {
		n.Kids[place] = moving[i]
	}
}

// misplacedItems moves all the items, to keep their order.
func misplacedItems(f *feed, visit visitor) {
	home := f.channel
	if f.is(rdf) {
		home = f.Root
	}
	at := slices.IndexFunc(f.items, func(item *node) bool { return item.Parent != home })
	if at < 0 {
		return
	}
	visit(f.items[at], func() {
		for _, item := range f.items {
			f.addLast(home, f.moved(item))
		}
		if f.is(rss) {
			dropChildren("items")(f, home)
		}
	})
}

// later chooses the children of the feed and its items that have a key which an earlier sibling has.
func later(keys string) choice {
	counted := map[string]string{}
	for key := range strings.FieldsSeq(keys) {
		counted[key] = key
	}
	return choice(holders).repeats(func(n *node) string { return counted[n.Key] })
}

// laterEntries chooses all but the first entry of the JSON arrays with a key.
func laterEntries(key string) choice {
	return fields(key).toAll(func(f *feed, list *node) []*node { return allButFirst(entries(f, list)) })
}

func allButFirst(nodes []*node) []*node { return nodes[min(len(nodes), 1):] }

// repeat adds a copy of an element after it, with other values.
func repeat(f *feed, n *node) {
	copied := n.Clone()
	copied.Walk(func(inner *node) {
		if inner.IsLeaf() && f.Value(inner) != "" && inner.Key != "mime_type" {
			inner.SetValue(otherValue(f.Value(inner)))
		}
		for _, name := range []string{"url", "href", "term", "label", "text"} {
			if attr := inner.Attr(name); attr != nil {
				attr.Raw += "2"
			}
		}
	})
	f.addAfter(n, copied)
}

func otherValue(value string) string {
	if decoy := decoyValue(value); decoy != "Decoy" {
		return decoy
	}
	return "x" + value
}

const (
	singleInRSS = `title link description guid pubDate lastBuildDate comments source language copyright generator
		managingEditor webMaster ttl image cloud textInput docs content:encoded dc:date itunes:duration itunes:image`
	singleInAtom = "title id updated published summary content subtitle rights generator icon logo source"
)

func repeatTraits() []*Trait {
	const advice = "Some readers keep only the first; put the most important one there."
	// Of a repeated single element, the first that is not empty counts.
	keepOne := func(f *feed, n *node) {
		if earlier := n.Parent.Child(n.Key); isEmpty(f, earlier) && f.filled(n.Parent, n.Key) == n {
			n = earlier
		}
		f.drop(n)
	}
	firstEntries := func(key string) scan {
		return where(fields(key), allOf(isKind(markup.Array), hasKids), func(f *feed, n *node) { repeat(f, n.Kids[0]) })
	}
	enclosureLinks := choice(items).toAll(func(f *feed, n *node) []*node { return allButFirst(f.links(n, "enclosure")) })
	enclosureFields := []string{"items.enclosures", "items.audio_url", "items.image_url", "items.links"}
	return []*Trait{{
		ID: "repeated-element", Title: "an element that may appear once, repeated", Rule: "rss20.item.repeated-element",
		Validity: Habit, Changes: anyField(), Advice: "Write the element once.",
		find: join(in(rss|rdf, every(later(singleInRSS), keepOne)),
			inFormat(spec.Atom10, every(later(singleInAtom), keepOne))),
		respell: in(rss, where(fields("title link description guid pubDate language"), hasText, repeat)),
	}, {
		ID: "repeated-atom-element", Title: "an Atom element that must appear once, repeated",
		Within: "repeated-element", Validity: Invalid, Inseparable: true,
		find:    inFormat(spec.Atom10, every(later(singleInAtom), keep)),
		respell: inFormat(spec.Atom10, where(fields("title id updated published rights"), hasText, repeat)),
	}, {
		ID: "several-authors", Title: "several authors", Rule: "atom10.author.several",
		Changes: []string{"authors", "items.authors", "dublin_core", "items.dublin_core"}, Advice: advice,
		find: join(in(atom, every(later("author dc:creator"), drop)),
			in(rss|rdf, every(later("dc:creator atom:author"), drop)),
			every(laterEntries("authors"), drop)),
		alter: join(in(atom, every(fields("author"), repeat)), every(fields("dc:creator"), repeat),
			firstEntries("authors")),
	}, {
		ID: "repeated-rss-author", Title: "several author elements in an RSS item", Rule: "rss20.item.repeated-element",
		Like: "several-authors", Validity: Habit, Changes: []string{"authors", "items.authors"},
		Advice: "Name further authors in dc:creator.",
		find:   in(rss|rdf, every(later("author"), drop)),
		alter:  in(rss, every(itemFields("author"), repeat)),
	}, {
		ID: "several-categories", Title: "several categories", Rule: "rss20.category.several",
		Changes: []string{"categories", "items.categories", "dublin_core", "items.dublin_core"}, Advice: advice,
		find:  join(every(later("category dc:subject"), drop), every(laterEntries("tags"), drop)),
		alter: join(every(fields("category"), repeat), firstEntries("tags")),
	}, {
		ID: "several-enclosures", Title: "several enclosures in an RSS item", Rule: "rss20.enclosure.several",
		Validity: Habit, Problem: "repeated-element", Changes: enclosureFields, Advice: "Give each item one enclosure.",
		find:  in(rss, every(later("enclosure"), drop)),
		alter: in(rss, every(itemFields("enclosure"), repeat)),
	}, {
		ID: "several-attachments", Title: "several enclosure links or attachments", Rule: "atom10.link.enclosure",
		Like: "several-enclosures", Changes: enclosureFields, Advice: advice,
		find:  join(in(atom, every(enclosureLinks, drop)), every(laterEntries("attachments"), drop)),
		alter: join(in(atom, where(itemFields("link"), hasRelation("enclosure"), repeat)), firstEntries("attachments")),
	}}
}
