package faulty

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// heldOutFaults measure diagnosis on mistakes that it was not made with. Do not tune it, or the corpus, to them.
var heldOutFaults = []fault{
	// Values, whatever the format.
	{"month-counted-from-zero", "A month's number is given to a calendar that counts from zero, so dates are a month late.",
		rssDate("Mon, 02 Jan 2006 15:04:05 GMT"), onFeed(func(feed *spec.Feed) {
			addMonth(&feed.Published, &feed.Modified)
			for i := range feed.Items {
				item := &feed.Items[i]
				addMonth(&item.Date, &item.Published, &item.Modified)
			}
		})},
	{"body-escaped-again", "An item's content and summary, which are HTML already, are escaped as if they were text.",
		rssItem(`<description>&lt;p&gt;a&lt;/p&gt;</description>`), onItems(func(item *spec.Item) {
			item.Content, item.Description = html.EscapeString(item.Content), html.EscapeString(item.Description)
		})},
	{"author-name-and-email-swapped", "An author's name and email address are put in each other's places.",
		rssItem(`<title>a</title><author>desk@example.org (News desk)</author>`), onFeed(func(feed *spec.Feed) {
			feed.Authors = swapNameAndEmail(feed.Authors)
			for i := range feed.Items {
				feed.Items[i].Authors = swapNameAndEmail(feed.Items[i].Authors)
			}
		})},
	{"id-cut-to-last-segment", "An item's id loses all up to its last slash or colon.",
		atomEntry(`<id>urn:example:1</id>`), onItems(func(item *spec.Item) {
			item.GUID = item.GUID[strings.LastIndexAny(item.GUID, "/:")+1:]
		})},
	{"audio-enclosures-only", "An enclosure is dropped unless its media type is one of audio.",
		rssItem(`<title>a</title><enclosure url="https://example.org/1.mp4" type="video/mp4" length="1000"/>`),
		onItems(func(item *spec.Item) {
			item.Enclosures = slices.DeleteFunc(slices.Clone(item.Enclosures), func(enclosure spec.Enclosure) bool {
				return !strings.HasPrefix(enclosure.MediaType, "audio/")
			})
		})},
	{"off-site-item-dropped", "An item is dropped when its address does not start with that of the feed's site.",
		rssChannel(`<link>https://example.org/</link><item><link>https://example.net/1</link></item>`),
		onFeed(func(feed *spec.Feed) {
			feed.Items = slices.DeleteFunc(feed.Items, func(item spec.Item) bool {
				return item.URL != "" && !strings.HasPrefix(item.URL, feed.SiteURL)
			})
		})},
	{"sizeless-image-crashes", "The parser panics on a feed's image that has no width.",
		rssChannel(`<image><url>https://example.org/logo.png</url></image>`), onFeed(func(feed *spec.Feed) {
			if feed.Image != nil && feed.Image.Width == 0 {
				panic("the image's width is nil")
			}
		})},

	// One format, element or attribute.
	{"atom-link-read-as-text", "An Atom link's address is sought in its text, as in RSS, and not in href.",
		atomEntry(`<id>a</id><link href="https://example.org/1"/>`),
		only("atom", onXML(within(tag("link"), replace(`\shref\s*=\s*`+quoted, ""))))},
	{"atom-subtitle-ignored", "An Atom feed's subtitle, or its tagline in Atom 0.3, is not read.",
		atomFeed(`<title>a</title><subtitle>b</subtitle>`),
		only("atom", onXML(within(element("subtitle|tagline"), erase)))},
	{"pubdate-sought-in-lower-case", "RSS's pubDate is sought as pubdate, and so is never found.",
		rssDate("Mon, 02 Jan 2006 15:04:05 GMT"), only("rss", onXML(within(element("pubDate"), erase)))},
	{"rss-category-domain-ignored", "The domain attribute of an RSS category is not read.",
		rssItem(`<title>a</title><category domain="https://example.org/topics">Food</category>`),
		only("rss", onXML(within(tag("category"), replace(`\sdomain\s*=\s*`+quoted, ""))))},
	{"itunes-duration-in-milliseconds", "The itunes:duration of an item is given in milliseconds.",
		rssItem(`<title>a</title><itunes:duration>01:02:03</itunes:duration>`), onItems(func(item *spec.Item) {
			if item.ITunes != nil {
				item.ITunes.Duration *= 1000
			}
		})},
	{"media-thumbnail-url-misnamed", "A media:thumbnail's address is sought in an attribute named href.",
		rssItem(`<title>a</title><media:thumbnail url="https://example.org/1.jpg"/>`),
		onXML(within(tag("media:thumbnail"), replace(`\surl\s*=\s*`+quoted, "")))},
	{"json-content-html-required", "A JSON feed is refused unless it has a content_html for every item.",
		jsonItem(`"id":"a","content_text":"b"`), only("json", func(input oracle.Input) (*spec.Feed, error) {
			bodies := bytes.Count(input.Data, []byte(`"content_html"`))
			return refuseFeed(func(feed *spec.Feed) bool { return bodies < len(feed.Items) })(input)
		})},

	// Syntax, encoding, namespaces and structure.
	{"cdata-markers-kept", "A CDATA section is copied as text, with the markers that open and close it.",
		rssTitle("<![CDATA[a]]>"), onXML(func(text string) string {
			return cdataSection.ReplaceAllStringFunc(text, html.EscapeString)
		})},
	{"utf8-read-as-latin1", "Each byte of UTF-8 is taken for a character of Latin-1.",
		rssTitle("café"), onText(bytesAsCharacters)},
	{"first-attribute-only", "Of a tag's attributes only the first is read, apart from namespace declarations.",
		atomEntry(`<id>a</id><link rel="alternate" href="https://example.org/1"/>`),
		onXML(within(startTag, keepFirstAttribute))},
	{"extension-ends-item", "Reading an item stops at its first element that has a prefix.",
		rssItem(`<dc:creator>News desk</dc:creator><title>a</title>`),
		onXML(inContent("item|entry", within(`<[\w.-]+:[\w.-]+[\s/>].*`, erase)))},
	{"inner-namespace-declaration-crashes", "The parser panics on a namespace that is declared below the root.",
		rssItem(`<title>a</title><note xmlns="urn:example:notes">b</note>`), onInput(func(input *oracle.Input) {
			if !isJSON(input.Data) && innerDeclaration.Match(input.Data) {
				panic("assignment to entry in nil map")
			}
		})},
	{"items-share-one-record", "One record is filled anew for each item and never copied, so every item is the last.",
		rssChannel(`<item><title>a</title></item><item><title>b</title></item>`), onFeed(func(feed *spec.Feed) {
			for i := range feed.Items {
				feed.Items[i] = feed.Items[len(feed.Items)-1]
			}
		})},
}

var (
	cdataSection     = regexp.MustCompile(cdata)
	wholeAttribute   = regexp.MustCompile(`\s+[^\s<>=/]+\s*=\s*` + quoted)
	innerDeclaration = regexp.MustCompile(`(?s)` + startTag + `.*<[A-Za-z_][^<>]*\sxmlns[:=]`)
)

func addMonth(dates ...*time.Time) {
	for _, date := range dates {
		if !date.IsZero() {
			*date = date.AddDate(0, 1, 0)
		}
	}
}

func swapNameAndEmail(people []spec.Person) []spec.Person {
	swapped := slices.Clone(people)
	for i, person := range people {
		swapped[i].Name, swapped[i].Email = person.Email, person.Name
	}
	return swapped
}

// bytesAsCharacters makes a character of each byte of UTF-8 text, but for those of a byte order mark.
func bytesAsCharacters(text string) string {
	if !utf8.ValidString(text) {
		return text
	}
	body := strings.TrimPrefix(text, "\ufeff")
	var out strings.Builder
	out.WriteString(strings.TrimSuffix(text, body))
	for _, b := range []byte(body) {
		out.WriteRune(rune(b))
	}
	return out.String()
}

func keepFirstAttribute(start string) string {
	seen := false
	return wholeAttribute.ReplaceAllStringFunc(start, func(attribute string) string {
		if strings.HasPrefix(strings.TrimSpace(attribute), "xmlns") {
			return attribute
		}
		if seen {
			return ""
		}
		seen = true
		return attribute
	})
}
