package trait

import (
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
)

func nonFeedTraits() []*Trait {
	other := func(passes func(*feed) bool) scan {
		return whole(func(f *feed) bool { return f.channel == nil && passes(f) }, becomePlainFeed)
	}
	return []*Trait{{
		ID: "not-a-feed", Title: "a document that is not a feed", Rule: "detect.refuse.other-xml", Validity: Invalid,
		Advice: "Serve an RSS, Atom or JSON feed at this address.",
	}, {
		ID: "web-page", Title: "a web page", Rule: "detect.refuse.html", Within: "not-a-feed", Changes: anyField(),
		Advice: "Give the address of the feed, which the page may name in a link element.",
		find:   other(isWebPage),
	}, {
		ID: "other-xml", Title: "XML that is not a feed", Within: "not-a-feed", Changes: anyField(),
		find: other(func(f *feed) bool { return f.Root != nil && !f.JSON && !isWebPage(f) }),
	}, {
		ID: "other-json", Title: "JSON that is not a feed", Rule: "detect.refuse.other-json", Within: "not-a-feed",
		Changes: anyField(),
		find:    other(func(f *feed) bool { return f.Root != nil && f.JSON }),
	}, {
		ID: "no-document", Title: "input that holds no document", Rule: "detect.refuse.no-document",
		Within: "not-a-feed", Validity: IllFormed, Changes: anyField(),
		find: other(func(f *feed) bool { return f.Root == nil && !f.JSON && !isWebPage(f) }),
	}}
}

func isWebPage(f *feed) bool {
	return !f.JSON && f.Root != nil &&
		(markup.IsHTML(f.Root.Name) || strings.HasPrefix(strings.ToLower(f.DTD.Head), "<!doctype html"))
}

// The feeds that have no trait at all.
const (
	plainRSS = `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
<channel>
<title>Feed</title>
<link>http://example.org/</link>
<description>About</description>
<item><title>Two</title><link>http://example.org/2</link><description>Text</description>` +
		`<guid>http://example.org/2</guid><pubDate>Sun, 12 Jan 2020 12:00:00 GMT</pubDate>` +
		`<enclosure url="http://example.org/a.mp3" length="1000" type="audio/mpeg"/></item>
<item><title>One</title><link>http://example.org/1</link><description>Text</description>` +
		`<guid>http://example.org/1</guid><pubDate>Sat, 11 Jan 2020 12:00:00 GMT</pubDate>` +
		`<enclosure url="http://example.org/a.mp3" length="1000" type="audio/mpeg"/></item>
</channel>
</rss>
`
	plainJSON = `{
"version": "https://jsonfeed.org/version/1.1",
"title": "Feed",
"home_page_url": "http://example.org/",
"items": [
{"id": "b", "title": "Two", "url": "http://example.org/2", "content_html": "Text", ` +
		`"date_published": "2020-01-12T12:00:00Z"},
{"id": "a", "title": "One", "url": "http://example.org/1", "content_html": "Text", ` +
		`"date_published": "2020-01-11T12:00:00Z"}
]
}
`
)

// becomePlainFeed is the removal for a document of which nothing can be kept.
func becomePlainFeed(f *feed) {
	text := plainRSS
	if f.JSON {
		text = plainJSON
	}
	f.Tree, f.contentType = markup.Parse(text), ""
}
