package parser_test

import (
	"testing"

	"github.com/feedproof/feedproof/parser"
)

func TestRSS(t *testing.T) {
	check(t, []example{
		{"names in any case",
			`<RSS version="2.0"><Channel><TITLE>T</TITLE><Item><PUBDATE>2020-01-02</PUBDATE></Item></Channel></RSS>`,
			want{"title": "T", "items.0.date": "2020-01-02T00:00:00Z"}, ""},
		{"the right case wins",
			rssItem("<Title>no</Title><title>A</title><Link>/no</Link><link>/a</link><GUID>no</GUID><guid>1</guid>"),
			want{"items.0.title": "A", "items.0.url": "/a", "items.0.guid": "1"}, ""},
		{"rank, not order",
			rssItem("<dcterms:created>2001</dcterms:created><dc:date>2002</dc:date><pubDate/><dc:date>2003</dc:date>"),
			want{"items.0.published": "2002-01-01T00:00:00Z"}, ""},
		{"bad date falls back", rssItem("<pubDate>soon</pubDate><dc:date>2002</dc:date>"),
			want{"items.0.date": "2002-01-01T00:00:00Z"}, "bad-date@2:1"},
		{"a name in the wrong case outranks Dublin Core", rssItem("<dc:date>2002</dc:date><pubdate>2003</pubdate>"),
			want{"items.0.date": "2003-01-01T00:00:00Z"}, ""},
		{"doubtful dates", rss("<pubDate>03/04/2020</pubDate><lastBuildDate>4 Mar 2020 10:00 XYZ</lastBuildDate>"),
			want{"published": "", "modified": "2020-03-04T10:00:00Z"},
			"ambiguous-date unknown-zone"},
		{"a picture has no duration",
			rssItem(`<enclosure url="/a.jpg" length="9" type="image/jpeg"/><enclosure url="/a.mp3" length="9" type="audio/mpeg"/>` +
				"<itunes:duration>1830</itunes:duration>"),
			want{"items.0.enclosures.0.duration": "", "items.0.enclosures.1.duration": "1830"}, ""},
		{"unknown version", `<rss version="3.1"/>`, want{"format": "rss-2.0"}, "unknown-version"},
		{"items beside the channel", `<rss version="2.0"><channel/>` + twoItems + "</rss>", bothItems, ""},
		{"no channel", `<rss version="2.0"><title>T</title>` + twoItems + "<ttl>5</ttl></rss>",
			want{"title": "T", "ttl": "5", "items.#": "2"}, "missing-channel@1:1"},
		{"a title beside the channel", `<rss version="2.0"><title>no</title><channel/></rss>`, want{"title": ""}, ""},
		{"items in a wrapper", rss("<items>" + twoItems + "</items>"), bothItems, ""},
		{"a namespace of its own",
			`<rss version="2.0" xmlns="urn:a"><channel><title xmlns="urn:b">no</title><title>T</title></channel></rss>`, want{"title": "T"}, ""},
		{"author with children", rssItem("<author><title>Staff</title><name>Desk</name></author>"),
			want{"items.0.authors.0.name": "Desk"}, ""},
		{"author with markup", rssItem("<dc:creator>The <a href='/'>Desk</a></dc:creator>"),
			want{"items.0.authors.0.name": "The Desk"}, ""},
		{"creator already named",
			rssItem("<dc:creator>Desk</dc:creator><dc:creator>Crew</dc:creator><author>d@example.org (Desk)</author>"),
			want{"items.0.authors.#": "2", "items.0.authors.0.email": "d@example.org",
				"items.0.authors.1.name": "Crew"}, ""},
		{"XHTML body", rssItem("<description>short</description><h:body><h:p>long</h:p></h:body>"),
			want{"items.0.content": "<p>long</p>", "items.0.description": "short"}, ""},
		{"full item", rssItem("<description>short</description><fullitem>long</fullitem>"),
			want{"items.0.content": "long"}, ""},
		{"Atom summary", rssItem("<atom:summary>a &lt; b</atom:summary>"), want{"items.0.content": "a &lt; b"}, ""},
		{"Apple's first image tag",
			rss(`<itunes:link rel="other" href="/no"/><itunes:link rel="image" href="/i.png"/>`),
			want{"image.url": "/i.png"}, ""},
		{"skip lists", rss("<skipHours><hour>24</hour><hour>0</hour><hour>25</hour></skipHours><skipDays><day>monday</day></skipDays>"),
			want{"skip_hours": "[0]", "skip_days": "[1]"}, "bad-number"},
		{"bad numbers", rssItem(`<enclosure url="/a" length="-1"/><itunes:duration>NaN</itunes:duration><itunes:season>1.5</itunes:season>`),
			want{"items.0.enclosures.0": "map[url:/a]", "items.0.itunes": ""}, "bad-number bad-number bad-number"},
		{"empty blocks are left out",
			rssItem("<media:content/><media:group/><itunes:title/><itunes:other>1</itunes:other>"),
			want{"items.0": "map[]"}, ""},
		{"RDF with only a namespace",
			`<RDF xmlns="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:r="http://my.netscape.com/rdf/simple/0.9/"/>`,
			want{"format": "rss-0.90"}, ""},
		{"RDF prefers Dublin Core", rdf("<item><pubDate>2001</pubDate><dc:date>2002</dc:date></item>"),
			want{"items.0.date": "2002-01-01T00:00:00Z"}, ""},
	})
}

func TestPersonOnOneLine(t *testing.T) {
	for line, person := range map[string]string{
		"d@example.org":                   "map[email:d@example.org]",
		"mailto:d@example.org":            "map[email:d@example.org]",
		"d@example.org (Desk (nights))":   "map[email:d@example.org name:Desk (nights)]",
		"Desk (nights) (d@example.org)":   "map[email:d@example.org name:Desk (nights)]",
		`"Desk, The" &lt;d@example.org>`:  "map[email:d@example.org name:Desk, The]",
		"@desk":                           "map[name:@desk]",
		"Desk @ Home (nights)":            "map[name:Desk @ Home (nights)]",
		"https://example.org/@desk":       "map[name:https://example.org/@desk]",
		"d@example.org, crew@example.org": "map[name:d@example.org, crew@example.org]",
	} {
		check(t, []example{{line, rss("<managingEditor>" + line + "</managingEditor>"), want{"editor": person}, ""}})
	}
}

func TestAtom(t *testing.T) {
	xhtml := func(content string) string { return atomEntry(`<content type="xhtml">` + content + "</content>") }
	check(t, []example{
		{"void and empty elements", xhtml(`<h:div class="w"> <h:br/><h:p title='"&lt;'/> </h:div>`),
			want{"items.0.content": `<br/><p title="&quot;&lt;"></p>`}, ""},
		{"two divs are no wrapper", xhtml("<h:div>a</h:div><h:div>b</h:div>"),
			want{"items.0.content": "<div>a</div><div>b</div>"}, ""},
		{"script is raw text", xhtml("<h:div><h:script>a&lt;b</h:script><h:style>&lt;/style></h:style></h:div>"),
			want{"items.0.content": "<script>a<b</script><style>&lt;/style&gt;</style>"}, ""},
		{"foreign elements", xhtml(`<h:div><s:svg xmlns:s="http://www.w3.org/2000/svg"/><x:b>c</x:b></h:div>`),
			want{"items.0.content": "<svg></svg><x:b>c</x:b>"}, ""},
		{"bases inside XHTML",
			xhtml(`<h:div xml:base="https://example.org/a/"><h:a xml:base="b/" href="c"/><h:img src="d"/></h:div>`),
			want{"items.0.content": `<a href="https://example.org/a/b/c"></a><img src="https://example.org/a/d"/>`},
			""},
		{"Base64 text", atomEntry(`<content type="application/x-notes">YSA8` + "\n" + `IGI=</content>`),
			want{"items.0.content": "a &lt; b"}, ""},
		{"Base64 bytes", atomEntry(`<summary>S</summary><content type="image/png">iVBORw0KGgo=</content>`),
			want{"items.0.content": "S"}, "bad-base64"},
		{"category as text", atomEntry(`<category>Tides</category><category term="a">no</category>`),
			want{"items.0.categories": "[map[name:Tides] map[id:a]]"}, ""},
		{"parts of values are trimmed",
			atom(`<link xml:base="/a #b" href="" rel="http://www.iana.org/assignments/relation/ self"/>`),
			want{"feed_url": "/a"}, ""},
		{"several names", atomEntry("<author><uri>/a</uri><name>A</name><name>A</name><name>B</name><uri>/b</uri></author>"),
			want{"items.0.authors": "[map[name:A url:/a] map[name:B url:/b]]"}, ""},
		{"author as text", atomEntry("<author>Desk</author>"), want{"items.0.authors.0.name": "Desk"}, ""},
		{"feed after its entries", atom("<entry/><author><name>Desk</name></author><rights>R</rights>"),
			want{"items.0.authors.0.name": "Desk", "items.0.copyright": "R"}, ""},
		{"item is no entry", atom("<item/>"), want{"items.#": "0"}, ""},
		{"names of the early drafts", atom03("<item><author><homepage>/desk</homepage></author></item>"),
			want{"items.0.authors.0.url": "/desk"}, ""},
		{"0.3 has no wrapper", atom03(`<entry><content type="application/xhtml+xml"><div>a</div></content></entry>`),
			want{"items.0.content": "<div>a</div>"}, ""},
		{"1.0 names outrank 0.3's", atom03("<entry><issued>2001</issued><published>2002</published></entry>"),
			want{"items.0.published": "2002-01-01T00:00:00Z"}, ""},
		{"richest alternative", atom03(`<entry><content type="multipart/alternative"><content>plain</content>` +
			`<content type="text/html" mode="escaped">&lt;b>rich&lt;/b></content></content></entry>`),
			want{"items.0.content": "<b>rich</b>"}, ""},
	})
}

func TestBaseURL(t *testing.T) {
	check(t, []example{
		{"links but not content", rssItem(`<link>a</link><guid>b</guid><description>&lt;img src="c"></description>`),
			want{"items.0.url": "https://example.org/feeds/a", "items.0.guid": "b",
				"items.0.content": `<img src="c">`}, ""},
		{"under xml:base", atomEntry(`<content type="html" xml:base="../img/">&lt;img src="c"></content>`),
			want{"items.0.content": `<img src="https://example.org/img/c">`}, ""},
		{"an empty href is the base", atom(`<link rel="self" href=""/><icon/>`),
			want{"feed_url": "https://example.org/feeds/main?x", "icon": ""}, ""},
		{"JSON", jsonItem(`"url": "/a"`), want{"items.0.url": "https://example.org/a"}, ""},
	}, parser.WithBaseURL("https://example.org/feeds/main?x#top"))
}

func TestJSONFeed(t *testing.T) {
	check(t, []example{
		{"escapes", jsonFeed(`"title": "a\/\"\u00e9\ud83d\ude00\ud83d!\tb"`), want{"title": "a/\"é😀\uFFFD!\tb"}, ""},
		{"only white space is trimmed", jsonFeed(`"title": " \r\n\t\u001b[1mT\u00a0 "`),
			want{"title": "\x1B[1mT\u00A0"}, ""},
		{"number as id", jsonFeed(`"items": [{"id": 1.50}, {"id": null}, 7]`),
			want{"items.#": "1", "items.0.guid": "1.50"},
			"wrong-type@2:18 missing-id wrong-type missing-id"},
		{"one in place of a list", jsonItem(`"tags": "a", "authors": {"name": "Desk"}`),
			want{"items.0.categories.0.name": "a", "items.0.authors.0.name": "Desk"}, "wrong-type wrong-type"},
		{"author as a string", jsonItem(`"author": "Desk"`), want{"items.0.authors.0.name": "Desk"}, "wrong-type"},
		{"numbers as strings",
			jsonItem(`"attachments": [{"url": "/a", "size_in_bytes": "12", "duration_in_seconds": "long"}]`),
			want{"items.0.enclosures.0": "map[size:12 url:/a]"}, "wrong-type wrong-type bad-number"},
		{"false for nothing", jsonItem(`"image": false, "title": {"a": [1]}, "tags": null`),
			want{"items.0": "map[guid:1]"}, "wrong-type wrong-type"},
		{"only true expires", jsonFeed(`"expired": "true"`), want{"expired": ""}, ""},
		{"no version", `{"items": [{"id": "1", "content_text": "a"}]}`,
			want{"format": "json-1.1", "items.0.content": "a"}, "unknown-version"},
	})
}

func TestItemLimit(t *testing.T) {
	check(t, []example{
		{"XML", rss(twoItems + "<title>T</title>"), want{"items.#": "1", "items.0.title": "A", "title": "T"}, ""},
		{"JSON", jsonFeed(`"items": [{"id": "1"}, {"id": "2"}], "title": "T"`),
			want{"items.#": "1", "items.0.guid": "1", "title": "T"}, ""},
	}, parser.WithItemLimit(1), parser.WithLimits(parser.Limits{Items: 1}))
	check(t, []example{{"zero keeps all", rss(twoItems), bothItems, ""}}, parser.WithItemLimit(0))
}
