package faulty

import (
	"html"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// heldOutFaults measure diagnosis on mistakes that it was not made with. Do not tune it, or the corpus, to them.
var heldOutFaults = []fault{
	// Values, whatever the format.
	{"offset-sign-reversed", "A date's numeric offset is added where it should be subtracted.",
		rssDate("Mon, 02 Jan 2006 15:04:05 +0100"),
		onDateText(replaceFunc(`(:\d\d(?:\.\d+)?\s*)([+-])(\d\d)`, func(g []string) string {
			return g[1] + strings.NewReplacer("+", "-", "-", "+").Replace(g[2]) + g[3]
		}))},
	{"titles-left-escaped", "The titles of the feed and its items are given with HTML's special characters escaped.",
		rssTitle("Tides &amp; weather"), onFeed(func(feed *spec.Feed) {
			feed.Title = html.EscapeString(feed.Title)
			for i := range feed.Items {
				feed.Items[i].Title = html.EscapeString(feed.Items[i].Title)
			}
		})},
	{"url-query-dropped", "An item's URL is rebuilt without its query.",
		rssItem(`<link>https://example.org/?p=1</link>`), onItemURLs(replace(`\A([^?#]*)\?[^#]*`, "$1"))},
	{"body-cut-at-line-end", "Only the first line of an item's content and summary is kept.",
		rssItem("<description>one\ntwo</description>"), onItems(func(item *spec.Item) {
			item.Content, _, _ = strings.Cut(item.Content, "\n")
			item.Description, _, _ = strings.Cut(item.Description, "\n")
		})},
	{"language-region-dropped", "A language tag is cut at its first hyphen.",
		rssChannel(`<title>a</title><language>pt-BR</language>`), onFeed(func(feed *spec.Feed) {
			feed.Language, _, _ = strings.Cut(feed.Language, "-")
			for i := range feed.Items {
				feed.Items[i].Language, _, _ = strings.Cut(feed.Items[i].Language, "-")
			}
		})},
	{"author-name-cut-at-space", "Only the first word of an author's name is kept.",
		atomEntry(`<id>a</id><author><name>News desk</name></author>`), onFeed(func(feed *spec.Feed) {
			feed.Authors = cutNames(feed.Authors)
			for i := range feed.Items {
				feed.Items[i].Authors = cutNames(feed.Items[i].Authors)
			}
		})},
	{"sizeless-enclosure-drops-item", "An item is dropped when one of its enclosures has no usable size.",
		rssItem(`<title>a</title><enclosure url="https://example.org/1.mp3" type="audio/mpeg"/>`),
		dropItems(func(item spec.Item) bool {
			return slices.ContainsFunc(item.Enclosures, func(e spec.Enclosure) bool { return e.Size == 0 })
		})},

	// One format, element or attribute.
	{"atom-summary-ignored", "Atom's summary element is not read.",
		atomEntry(`<id>a</id><summary>b</summary>`), only("atom", onXML(within(element("summary"), erase)))},
	{"atom-link-relation-ignored", "An Atom link's rel is not read, so every link is an alternate.",
		atomEntry(`<id>a</id><link rel="related" href="https://example.org/1"/>`),
		only("atom", onXML(within(tag(`(?:\w+:)?link`), replace(`\srel\s*=\s*`+quoted, ""))))},
	{"dc-date-ignored", "Dublin Core's date is not read.",
		rssItem(`<title>a</title><dc:date>2006-01-02T15:04:05Z</dc:date>`), onXML(within(element("dc:date"), erase))},
	{"rss-link-outranks-guid", "An RSS item's id is its link, even when it has a guid.",
		rssItem(`<link>https://example.org/1</link><guid isPermaLink="false">a</guid>`),
		only("rss", onItems(func(item *spec.Item) {
			if item.GUID != "" && item.URL != "" {
				item.GUID = item.URL
			}
		}))},
	{"itunes-image-href-ignored", "The href of itunes:image is not read.",
		rssItem(`<title>a</title><itunes:image href="https://example.org/1.jpg"/>`),
		onXML(within(tag("itunes:image"), replace(`\shref\s*=\s*`+quoted, "")))},
	{"json-attachments-misspelt", "JSON Feed's attachments are sought under another key, and never found.",
		jsonItem(`"id":"a","attachments":[{"url":"https://example.org/1.mp3","mime_type":"audio/mpeg"}]`),
		onJSON(renameKey("attachments", "_unread"))},
	{"xhtml-construct-refused", "An Atom feed with a text of type xhtml is refused.",
		atomEntry(`<id>a</id><content type="xhtml"><div xmlns="` + xhtmlNamespace + `">b</div></content>`),
		only("atom", refuseMarkup(`\stype\s*=\s*["']xhtml["']`))},

	// Syntax, encoding, namespaces and structure.
	{"empty-element-crashes", "The parser panics on a title, description, summary or id that has no text.",
		rssItem(`<title>a</title><description/>`), crashOnEmptyText},
	{"always-decoded-as-utf8", "Every document is decoded as UTF-8, with U+FFFD for the bytes that do not fit.",
		declaring("ISO-8859-1", "caf\xE9"), onInput(func(input *oracle.Input) {
			if !utf8.Valid(input.Data) {
				input.Data = []byte(utf8BOM + string([]rune(string(input.Data))))
			}
		})},
	{"root-declarations-only", "A namespace prefix is known only when the root element declares it.",
		rssItem(`<title>a</title><d:creator xmlns:d="` + dcNamespace + `">News desk</d:creator>`),
		onXML(belowRoot(within(startTag, replace(`(\sxmlns:[\w.-]+\s*=\s*)`+quoted, `$1"urn:unknown"`))))},
	{"item-with-attributes-dropped", "An item or entry is not found when its start tag has an attribute.",
		rssChannel(`<title>a</title><item xml:lang="en"><title>b</title></item>`),
		onXML(within(element("item|entry"), when(`\A<\w+\s+[^\s>]`, erase)))},
	{"cdata-content-lost", "CDATA sections are skipped like comments.",
		rssTitle("a<![CDATA[b]]>"), onXML(replace(cdata, ""))},
	{"comment-before-root-refused", "A comment before the root element is taken for the root, and the feed is refused.",
		rssTitle("a").after("<!-- a -->"), refuseMarkup(`\A\x{FEFF}?(?:\s|<\?[^>]*>)*<!--`)},
}

// cutNames copies the list, because items share the authors that they inherit.
func cutNames(people []spec.Person) []spec.Person {
	people = slices.Clone(people)
	for i := range people {
		people[i].Name, _, _ = strings.Cut(people[i].Name, " ")
	}
	return people
}

var eraseEmptyText = within(`<(?:title|description|summary|guid|id)`+attributes+`(?:/>|></)`, erase)

func crashOnEmptyText(input oracle.Input) (*spec.Feed, error) {
	if !isJSON(input.Data) && len(eraseEmptyText(string(input.Data))) < len(input.Data) {
		panic("the element has no first child")
	}
	return reference.Parse(input)
}

// belowRoot applies an edit to all that follows the root's start tag.
func belowRoot(change edit) edit {
	return replaceFunc(`(`+startTag+`)(.*)`, func(g []string) string { return g[1] + change(g[2]) })
}
