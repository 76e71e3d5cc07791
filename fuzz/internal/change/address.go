package change

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

const (
	// home is the site that the generator's and the sweep's feeds link to.
	home = "http://a.test/"
	// documentAddress lies beside the feed's own link, so that either gives a relative address the same meaning.
	documentAddress = home + "feed.xml"
	// SoundBase is a base URL with nothing wrong with it.
	SoundBase = home + "base/"
)

var xmlBase = doc.Name{Space: doc.XML, Prefix: "xml", Local: "base"}

// UnderBase gives an item an xml:base, which makes parsers look into its addresses and its HTML.
func UnderBase(item Site, address string) Change {
	c := Change{
		Features: []string{"under-base"}, Source: fault.Unusual, at: item.Mark,
		edit: func(s Site) { s.Set(xmlBase, address) },
	}
	if address != SoundBase {
		c.Features, c.Subject, c.Source, c.Rule = []string{"bad-base"}, address, fault.Damaged, survivalRules[URLs]
	}
	return c
}

// EmptyBase gives an element an empty xml:base, which stands for the base that it already has.
func EmptyBase(s Site) Change {
	c := Change{
		Features: []string{"empty-base"}, Subject: s.path(), Source: fault.Unusual, at: s.Mark,
		edit: func(s Site) {
			if s.Attr(xmlBase) == nil {
				s.Attrs = append(s.Attrs, doc.Attr{Name: xmlBase})
			}
		},
	}
	if s.format == spec.Atom10 {
		c.Source, c.Rule = fault.Rewritten, "url.base.nested"
	}
	return c
}

// Relative writes a slot's address relative to the document's own, which the parser is told only if isServed.
// That is the only base. Where a rule says how the address is resolved, its value must stay the same.
func Relative(slot Slot, isServed bool) Change {
	c := Change{
		Features: []string{"relative-with-no-base"}, Subject: slot.path(), Source: fault.Unusual,
		Leeway: Leeway{Sets: slot.Topics(), Fills: Link}, at: slot.Mark,
		edit: func(s Site) {
			if text := s.slotText(slot.attribute); text != nil && *text != home {
				*text = strings.TrimPrefix(*text, home)
			}
		},
	}
	if !isServed {
		return c
	}
	c.Features, c.address = []string{"relative-to-document"}, documentAddress
	switch {
	case slot.format == spec.Atom10 && slot.Space == doc.Atom10:
		c.Source, c.Rule, c.Sets = fault.Rewritten, "url.base.retrieval", 0
	case slot.format == spec.RSS20 && slices.Contains([]string{"link", "url", "enclosure"}, slot.String()):
		c.Source, c.Rule, c.Sets = fault.Damaged, "url.rss.relative", 0
	}
	return c
}

// basing is one way to give an Atom feed's entries relative addresses that mean what its whole ones did.
type basing struct {
	id, rule string
	// feed, first and others are the xml:base of the feed, of its first entry and of the rest, or are "none".
	feed, first, others string
	// relative takes the place of [home] in the links of every entry but the first.
	relative string
}

const none = "none"

var basings = []basing{
	{"base-on-the-feed", "url.base.scope", home, none, none, ""},
	{"base-within-a-base", "url.base.nested", home + "x/y/", none, "../../", ""},
	{"empty-base-within-a-base", "url.base.nested", home, none, "", ""},
	{"base-of-an-earlier-entry", "url.base.scope", home, "http://b.test/", none, ""},
	{"base-that-is-a-file", "url.resolve.merge", home + "index.html?a=/b#c", none, none, ""},
	{"address-from-the-root", "url.resolve.components", home + "x/y", none, none, "/"},
	{"address-with-dot-segments", "url.resolve.dot-segments", home + "x/y/", none, none, "./../z/../../"},
	{"address-without-a-scheme", "url.resolve.components", none, none, none, "//a.test/"},
	{"address-of-a-query-alone", "url.resolve.components", home + "x/y", none, none, "?"},
}

// Basings lists the ways to write the links of an Atom feed relative to its bases. The feed is served from
// another host, so that its own address is of no help.
func Basings(base *Base) (changes []Change) {
	feed, _ := base.Holders()
	for _, b := range basings {
		c := Change{
			Features: []string{b.id}, Source: fault.Rewritten, Rule: b.rule, at: feed.Mark, edit: b.write,
			address: "http://c.test/feeds/all",
		}
		// A path that has become a query leads elsewhere, and the parser must follow it there.
		if b.relative == "?" {
			c.Leeway = Leeway{Asserts: Link, Everywhere: true}
		}
		changes = append(changes, c)
	}
	return changes
}

func (b basing) write(feed Site) {
	setBase := func(n *doc.Node, address string) {
		if address != none {
			setAttribute(n, xmlBase, address)
		}
	}
	setBase(feed.Node, b.feed)
	isFirst := true
	for _, entry := range feed.Kids {
		switch {
		case entry.Local != "entry":
		case isFirst:
			isFirst = false
			setBase(entry, b.first)
		default:
			setBase(entry, b.others)
			for _, link := range entry.Kids {
				if path, isAtHome := strings.CutPrefix(link.Get("href"), home); isAtHome {
					setAttribute(link, nameFor("href"), b.relative+path)
				}
			}
		}
	}
}
