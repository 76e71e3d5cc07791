package faulty

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// heldOutFaults measure diagnosis on mistakes that it was not made with. Do not tune it, or the corpus, to them.
var heldOutFaults = []fault{
	// Values, whatever the format.
	{"afternoon-read-as-morning", "Dates pass through a twelve-hour clock, so the afternoon's come out 12 hours early.",
		rssDate("Mon, 02 Jan 2006 15:04:05 GMT"), onFeed(func(feed *spec.Feed) {
			toMorning(&feed.Published, &feed.Modified)
			for i := range feed.Items {
				item := &feed.Items[i]
				toMorning(&item.Date, &item.Published, &item.Modified)
			}
		})},
	{"trailing-slash-stripped", "The address of a site or an item loses its final slash.",
		rssChannel(`<link>https://example.org/notes/</link>`), onFeed(func(feed *spec.Feed) {
			feed.SiteURL = strings.TrimSuffix(feed.SiteURL, "/")
			for i := range feed.Items {
				feed.Items[i].URL = strings.TrimSuffix(feed.Items[i].URL, "/")
			}
		})},
	{"body-tags-stripped", "An item's content and summary lose their HTML tags.",
		rssItem(`<description>&lt;p&gt;a &lt;b&gt;b&lt;/b&gt;&lt;/p&gt;</description>`), onItems(func(item *spec.Item) {
			item.Content, item.Description = stripBodyTags(item.Content), stripBodyTags(item.Description)
		})},
	{"missing-title-from-link", "An item with no title is given its link for one.",
		rssItem(`<link>https://example.org/1</link>`), onItems(func(item *spec.Item) {
			if item.Title == "" {
				item.Title = item.URL
			}
		})},
	{"categories-lower-cased", "The names and terms of categories are put in lower case.",
		rssItem(`<title>a</title><category>Food</category>`), onFeed(func(feed *spec.Feed) {
			feed.Categories = lowerCategories(feed.Categories)
			for i := range feed.Items {
				feed.Items[i].Categories = lowerCategories(feed.Items[i].Categories)
			}
		})},
	{"opaque-id-drops-item", "An item is dropped when its id is not an absolute URI.",
		rssItem(`<guid isPermaLink="false">a1</guid>`),
		dropItems(func(item spec.Item) bool { return item.GUID != "" && !strings.Contains(item.GUID, ":") })},
	{"nameless-author-crashes", "The parser panics on an item's author who has no name.",
		rssItem(`<title>a</title><author>desk@example.org</author>`), onItems(func(item *spec.Item) {
			if slices.ContainsFunc(item.Authors, func(author spec.Person) bool { return author.Name == "" }) {
				panic("the author's name is nil")
			}
		})},

	// One format, element or attribute.
	{"atom-updated-ignored", "Atom's updated element is not read.",
		atomDate("2006-01-02T15:04:05Z"), only("atom", onXML(within(element("updated"), erase)))},
	{"atom-content-type-ignored", "The type attribute of Atom's content is ignored, so all content is read as text.",
		atomEntry(`<id>a</id><content type="html">&lt;b&gt;a&lt;/b&gt;</content>`),
		only("atom", onXML(within(tag("content"), replace(`\stype\s*=\s*`+quoted, ""))))},
	{"dc-creator-ignored", "The dc:creator element is not read.",
		rssItem(`<title>a</title><dc:creator>News desk</dc:creator>`), onXML(within(element("dc:creator"), erase))},
	{"enclosure-length-misnamed", "An RSS enclosure's size is sought in an attribute named size.",
		rssItem(`<enclosure url="https://example.org/1.mp3" type="audio/mpeg" length="1000"/>`),
		onXML(within(tag("enclosure"), replace(`\slength\s*=\s*`+quoted, "")))},
	{"rss-guid-outranks-link", "An RSS item's guid is taken for its address, whatever the guid is.",
		rssItem(`<link>https://example.org/1</link><guid isPermaLink="false">urn:example:1</guid>`),
		only("rss", onItems(func(item *spec.Item) {
			if item.GUID != "" {
				item.URL = item.GUID
			}
		}))},
	{"rdf-items-sought-in-channel", "RDF's items are sought inside the channel, as in RSS 2.0, and so are lost.",
		rdfDocument(`<channel><title>a</title></channel><item><title>b</title></item>`),
		onXML(when(`<rdf:RDF\b`, within(`</channel\s*>.*`, within(element("item"), erase))))},
	{"json-version-1-refused", "A JSON feed that declares version 1, and not 1.1, is refused.",
		document(`{"version":"https://jsonfeed.org/version/1","title":"a","items":[]}`),
		refuseIf(func(input oracle.Input) bool { return isJSON(input.Data) && jsonVersion1.Match(input.Data) })},

	// Syntax, encoding, namespaces and structure.
	{"text-before-reference-lost", "Each piece of text overwrites the last, so what precedes a reference is lost.",
		rssTitle("a &amp; b"), onXML(within(`>[^<]+<`, replace(`>[^<]*&#?\w+;`, ">")))},
	{"declared-encoding-refused", "XML that declares any encoding but UTF-8 is refused.",
		rssTitle("a").after(`<?xml version="1.0" encoding="ISO-8859-1"?>`), refuseIf(func(input oracle.Input) bool {
			declared := declaredLabel.FindSubmatch(input.Data)
			return declared != nil && !strings.EqualFold(string(declared[1]), "utf-8")
		})},
	{"prefix-discarded", "Elements are matched by local name, so an extension's title or link is taken for the feed's own.",
		rssItem(`<media:title>a</media:title><title>b</title>`),
		onXML(markup(`(</?)[\w.-]+:(title|link|description|summary|author|category|image|id)([\s/>])`, "$1$2$3"))},
	{"empty-tag-ends-item", "An empty-element tag is counted as an end tag, so the rest of its item is lost.",
		atomEntry(`<link href="https://example.org/1"/><title>a</title>`), onXML(inContent("item|entry", cutAtEmptyChild))},
	{"line-break-in-tag-refused", "A document with a line break inside a start tag is refused.",
		rssItem("<guid\nisPermaLink=\"false\">a</guid>"), refuseMarkup(`<[A-Za-z_][^<>]*\n[^<>]*>`)},
	{"feed-title-taken-from-item", "No path is kept, so the last item's title overwrites the feed's.",
		rssChannel(`<title>a</title><item><title>b</title></item>`), func(input oracle.Input) (*spec.Feed, error) {
			return onFeed(func(feed *spec.Feed) {
				for _, item := range feed.Items {
					if item.Title != "" && !isJSON(input.Data) {
						feed.Title = item.Title
					}
				}
			})(input)
		}},
}

var (
	stripBodyTags = replace(`</?[A-Za-z][^<>]*>`, "")
	jsonVersion1  = regexp.MustCompile(`jsonfeed\.org\\?/version\\?/1"`)
	declaredLabel = regexp.MustCompile(`\A\x{FEFF}?\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']*)`)
	anyTag        = regexp.MustCompile(cdata + `|` + comment + `|` + startTag + `|</[^<>]+>`)
)

func toMorning(dates ...*time.Time) {
	for _, date := range dates {
		if date.Hour() >= 12 {
			*date = date.Add(-12 * time.Hour)
		}
	}
}

func lowerCategories(categories []spec.Category) []spec.Category {
	lowered := slices.Clone(categories)
	for i, category := range lowered {
		lowered[i].ID, lowered[i].Name = strings.ToLower(category.ID), strings.ToLower(category.Name)
	}
	return lowered
}

// cutAtEmptyChild ends an element's content after its first child that is an empty-element tag.
func cutAtEmptyChild(content string) string {
	depth := 0
	for _, at := range anyTag.FindAllStringIndex(content, -1) {
		switch found := content[at[0]:at[1]]; {
		case strings.HasPrefix(found, "<!"):
		case strings.HasPrefix(found, "</"):
			depth--
		case !strings.HasSuffix(found, "/>"):
			depth++
		case depth == 0:
			return content[:at[1]]
		}
	}
	return content
}
