package trait

import (
	"fmt"
	"slices"
	"time"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

// manyItems is the limit of RSS 0.91, and so the least at which a reader may stop.
const manyItems = 15

// itemTraits are about the list of items as a whole.
func itemTraits() []*Trait {
	all := []string{"items"}
	count := func(passes func(int) bool) test { return func(f *feed, _ *node) bool { return passes(len(f.items)) } }
	keepFirst := func(kept int) edit {
		return func(f *feed, _ *node) { f.dropItems(func(index int) bool { return index >= kept }) }
	}
	growTo := func(wanted int) edit {
		return func(f *feed, _ *node) {
			for index := len(f.items); index < wanted; index++ {
				f.appendItem(index)
			}
		}
	}
	repeatFirstID := where(itemFields("guid id"), func(f *feed, n *node) bool {
		return f.itemIndex[n.Parent] > 0 && f.filled(f.items[0], n.Key) != nil
	}, func(f *feed, n *node) { n.SetValue(f.Value(f.filled(f.items[0], n.Key))) })
	return []*Trait{{
		ID: "repeated-id", Title: "items with the same id", Rule: "atom10.feed.repeated-id", Validity: Habit,
		Problem: "repeated-guid", Changes: []string{"items.guid", "items.url"},
		Advice: "Give each item an id of its own.",
		find:   repeatedIDs,
		alter:  in(atom, repeatFirstID),
	}, {
		ID: "repeated-guid", Title: "items with the same id, where each must have its own", Rule: "rss20.guid.repeated",
		Within: "repeated-id", Validity: Invalid, Inseparable: true,
		find:  in(rss|rdf|jsonFeed, repeatedIDs),
		alter: in(rss|jsonFeed, repeatFirstID),
	}, {
		ID: "not-newest-first", Title: "items that are not in order from the newest", Rule: "rss20.channel.item-order",
		Changes: dateFields, Advice: "Put the newest item first.",
		find: disorderedItems,
		alter: where(channel, func(f *feed, _ *node) bool {
			return len(f.items) > 1 && f.itemDates()[0].isStandard && f.itemDates()[1].isStandard
		}, func(f *feed, _ *node) {
			newest, next := f.itemDates()[0], f.itemDates()[1]
			next.owner.SetValue(plainDate(newest.instant.AddDate(0, 0, 1), next.standard))
		}),
	}, {
		ID: "many-items", Title: fmt.Sprint("more than ", manyItems, " items"), Rule: "rss20.channel.no-limits",
		Changes: all, Advice: "Some readers stop early; put the newest items first.",
		find: where(channel, count(func(n int) bool { return n > manyItems }), keepFirst(manyItems)),
		alter: when(hasNoLimit,
			where(channel, count(func(n int) bool { return n <= manyItems }), growTo(60), growTo(1100))),
	}, {
		ID: "no-items", Title: "a feed with no items", Rule: "rss20.channel.items", Changes: all,
		Advice: "Some readers refuse an empty feed; publish an item.",
		find:   where(channel, count(func(n int) bool { return n == 0 }), growTo(2)),
		alter:  in(rss|atom|jsonFeed, where(channel, count(func(n int) bool { return n > 0 }), keepFirst(0))),
	}, {
		ID: "lone-item", Title: "a feed with one item", Rule: "rss20.channel.items", Changes: all,
		Advice: "Some readers mistake one item for no list; publish another.",
		find:   where(root, count(func(n int) bool { return n == 1 }), growTo(2)),
		alter:  where(channel, count(func(n int) bool { return n > 1 }), keepFirst(1)),
	}, {
		ID: "rdf-sequence", Title: "an RSS 1.0 table of contents that does not list the items in order",
		Rule: "rss10.sequence.use", Validity: Habit,
		Advice: "List every item in the rdf:Seq, in the order of the document.",
		find:   inFormat(spec.RSS10, where(channel, not(listsItems), listItems)),
		respell: inFormat(spec.RSS10, where(channel, allOf(listsItems, count(func(n int) bool { return n > 1 })),
			func(_ *feed, n *node) { slices.Reverse(sequence(n).Kids) })),
	}, demanded(Trait{
		ID: "no-rdf-sequence", Title: "an RSS 1.0 channel with no table of contents",
		Rule: "rss10.structure.incomplete", Within: "rdf-sequence",
		find: inFormat(spec.RSS10, where(channel, func(_ *feed, n *node) bool { return sequence(n) == nil }, keep)),
	}), {
		ID: "channel-without-about", Title: "an RSS 1.0 channel with no rdf:about", Rule: "rss10.structure.incomplete",
		Validity: Invalid, Changes: []string{"id"}, Advice: "Give the channel the feed's address as its rdf:about.",
		find: inFormat(spec.RSS10, where(channel, func(_ *feed, n *node) bool { return about(n) == nil }, addID)),
	}}
}

// hasNoLimit reports whether the format allows any number of items.
func hasNoLimit(f *feed) bool { return f.format == spec.RSS20 || f.is(atom|jsonFeed) }

// id returns what identifies an item, or "".
func (f *feed) id(item *node) string {
	if f.is(rdf) {
		return f.resource(item)
	}
	return f.value(f.filled(item, f.pick("guid", "", "id", "id")))
}

func repeatedIDs(f *feed, visit visitor) {
	seen := map[string]bool{}
	for index, item := range f.items {
		id := f.id(item)
		if id != "" && seen[id] {
			other := fmt.Sprint(id, "-", index)
			if f.is(rdf) {
				visit(item, func() { about(item).Set(other) })
			} else {
				element := f.filled(item, "guid", "id")
				visit(element, func() { element.SetValue(other) })
			}
		}
		seen[id] = true
	}
}

// disorderedItems makes dates earlier instead of moving items, which would renumber them.
func disorderedItems(f *feed, visit visitor) {
	var previous, previousAsMended date
	for _, d := range f.itemDates() {
		if !d.isStandard {
			continue
		}
		mended := d
		if previous.isStandard && d.instant.After(previousAsMended.instant) {
			// The day before keeps its time of day, and a day of one digit is kept as such.
			const day = 24 * 60 * 60
			days := int(d.instant.Unix()-previousAsMended.instant.Unix())/day + 1
			mended.instant = d.instant.AddDate(0, 0, -days)
			for len(d.day) == 1 && mended.instant.Day() > 9 {
				mended.instant = mended.instant.AddDate(0, 0, -1)
			}
			if mended.instant.Year() > 1 {
				visit(d.owner, func() { d.owner.SetValue(d.movedTo(mended.instant).String()) })
			}
		}
		previous, previousAsMended = d, mended
	}
}

func sequence(channel *node) *node { return channel.Child("items").Child("rdf:Seq") }

// resource returns the value of an element's rdf:about or rdf:resource, or "".
func (f *feed) resource(n *node) string {
	if attr := about(n); attr != nil {
		return f.AttrValue(n, attr.Name)
	}
	return ""
}

func listsItems(f *feed, channel *node) bool {
	list := slices.Collect(sequence(channel).Children("rdf:li"))
	return sequence(channel) != nil &&
		slices.EqualFunc(list, f.items, func(entry, item *node) bool {
			return f.resource(entry) == f.id(item) || f.id(item) == ""
		})
}

func listItems(f *feed, channel *node) {
	dropChildren("items")(f, channel)
	list := f.add(channel, f.markup(channel, "<items><rdf:Seq/></items>")).Kids[0]
	for _, item := range f.items {
		f.list(list, f.id(item))
	}
}

func (f *feed) list(sequence *node, id string) {
	entry := f.markup(sequence, `<rdf:li rdf:resource=""/>`)
	entry.Attrs[0].Set(id)
	f.addLast(sequence, entry)
}

// dropItems also takes them out of an RSS 1.0 table of contents.
func (f *feed) dropItems(isDropped func(index int) bool) {
	dropped := map[string]bool{}
	for index, item := range f.items {
		if isDropped(index) && item != f.Root {
			f.drop(item)
			dropped[f.id(item)] = true
		}
	}
	for entry := range sequence(f.channel).Children("rdf:li") {
		if dropped[f.resource(entry)] {
			f.drop(entry)
		}
	}
}

// appendItem adds an item that has no trait, and is no newer than the others.
func (f *feed) appendItem(index int) {
	parent, url := f.channel, fmt.Sprint(exampleSite, "added/", index)
	switch {
	case f.isItem(f.Root):
		return
	case f.JSON:
		if f.channel.Child("items") == nil {
			f.addLast(f.channel, markup.JSONValue("items", "[]"))
		}
		parent = f.channel.Child("items")
	case f.is(rdf):
		parent = f.Root
	case len(f.items) > 0:
		parent = f.items[len(f.items)-1].Parent
	}
	if f.JSON && parent.Kind != markup.Array {
		return
	}
	item := f.newItem(parent, url)
	f.addDates(item, append([]time.Time{exampleInstant}, f.nearbyInstants()...)[len(f.items)], f.dateKeys())
	// It follows the last item, so that fields which followed the items still do.
	if len(f.items) > 0 && f.items[len(f.items)-1].Parent == parent {
		f.addAfter(f.items[len(f.items)-1], item)
	} else {
		f.addLast(parent, item)
	}
	if list := sequence(f.channel); list != nil {
		f.list(list, url)
	}
}

func (f *feed) newItem(parent *node, url string) *node {
	const (
		rssFields = "<title>Title</title><link>%[1]s</link><description>Text</description>"
		entry     = `<entry><title>Title</title><link rel="alternate" type="text/html" href="%[1]s"/><id>%[1]s</id>` +
			"<author><name>Jo</name></author><content>Text</content></entry>"
		object = `{"id": %[1]q, "title": "Title", "url": %[1]q, "content_html": "Text"}`
	)
	if f.JSON {
		item := markup.JSONValue("", fmt.Sprintf(object, url))
		if authors := f.channel.Child("authors", "author"); authors != nil {
			f.add(item, authors.Clone())
		}
		return item
	}
	pattern := f.pick("<item>"+rssFields+"<guid>%[1]s</guid></item>",
		`<item rdf:about="%[1]s">`+rssFields+"</item>", entry, "")
	item := f.markup(parent, fmt.Sprintf(pattern, url))
	if hasEnclosures(f) {
		addMarkup(exampleEnclosure)(f, item)
	}
	// What the feed would pass on to the item is stated in it.
	if language := f.languageInScope(parent); language != "" {
		item.SetAttr("xml:lang", language)
	}
	if rights := parent.Child("rights"); rights != nil {
		f.addField(item, "rights", "Rights")
	}
	return item
}
