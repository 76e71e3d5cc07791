package growth

import (
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// Shape is a kind of document that can be made in any size.
type Shape struct {
	// ID is part of the ids of inputs and faults, and Title is a noun phrase.
	ID, Title string
	Format    spec.Format
	// The document is before, some openers, as many closers, and after. "#" in an opener is its number.
	before, opener, closer, after string
}

// Input writes the shape with about so many bytes of its repeated part.
func (s Shape) Input(size int) oracle.Input {
	var out strings.Builder
	out.WriteString(s.before)
	count := size / len(s.opener+s.closer)
	pieces := strings.Split(s.opener, "#")
	for i := range count {
		out.WriteString(pieces[0])
		for _, piece := range pieces[1:] {
			out.WriteString(strconv.Itoa(i) + piece)
		}
	}
	out.WriteString(strings.Repeat(s.closer, count) + s.after)
	return oracle.Input{Data: []byte(out.String())}
}

const (
	channel = `<rss version="2.0"><channel><title>Feed</title><link>http://a.test/</link>` +
		`<description>About</description>`
	channelEnd = `</channel></rss>`
	item       = channel + `<item><title>Post</title>`
	itemEnd    = `</item>` + channelEnd
	feed       = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Feed</title><id>urn:id:0</id>`
	entry      = feed + `<entry><id>urn:id:1</id><title>Post</title>`
	jsonFeed   = `{"version":"https://jsonfeed.org/version/1.1","title":"Feed","items":[`
)

func inItem(id, title, element, opener, closer string) Shape {
	return Shape{id, title, spec.RSS20, item + "<" + element + ">", opener, closer, "</" + element + ">" + itemEnd}
}

func inProlog(id, title, start, repeated, end string) Shape {
	return Shape{id, title, spec.RSS20, start, repeated, "", end + item + itemEnd}
}

// Shapes lists the shapes.
func Shapes() []Shape {
	return []Shape{
		{"items", "many items", spec.RSS20, channel, `<item><title>Post #</title><guid>#</guid></item>`, "",
			channelEnd},
		{"entries", "many entries", spec.Atom10, feed, `<entry><id>urn:#</id><title>Post</title></entry>`, "",
			"</feed>"},
		{"json-items", "many JSON items", spec.JSON11, jsonFeed, `{"id":"#","content_text":"x"},`, "", `{"id":"z"}]}`},
		{"categories", "many categories", spec.RSS20, item, `<category>c#</category>`, "", itemEnd},
		{"links", "many links", spec.Atom10, entry, `<link rel="related" href="http://a.test/#"/>`, "",
			"</entry></feed>"},
		{"attributes", "many attributes", spec.RSS20, item + "<category", ` a#="b"`, "", ">c</category>" + itemEnd},
		{"namespaces", "many namespaces", spec.RSS20, item, `<n#:a xmlns:n#="urn:#"/>`, "", itemEnd},
		{"nesting", "deeply nested elements", spec.RSS20, item + `<a xmlns="urn:x">`, "<a>", "</a>", "</a>" + itemEnd},
		inItem("words", "a long text", "description", "word ", ""),
		inItem("references", "many references", "description", "&amp;amp;", ""),
		inItem("cdata-sections", "many CDATA sections", "description", "<![CDATA[a]]>", ""),
		inItem("nested-html", "deeply nested HTML", "description", "&lt;b>", "&lt;/b>"),
		inItem("open-html-tags", "many HTML tags that never close", "description", "&lt;a ", ""),
		inItem("open-html-comments", "many HTML comments that never close", "description", "&lt;!--", ""),
		{"spaces", "a long run of spaces", spec.RSS20, item + "<description>a", " ", "", "b</description>" + itemEnd},
		inItem("long-date", "a long date", "pubDate", "1 ", ""),
		inItem("long-author", "a long author", "author", "a.", ""),
		inItem("long-url", "a long relative address", "link", "a/../", ""),
		inProlog("spaces-in-declaration", "a long XML declaration", `<?xml version="1.0"`, " ", "?>"),
		inProlog("spaces-before-root", "a long run of line ends before the root", `<?xml version="1.0"?>`, "\n", ""),
		inProlog("spaces-in-instruction", "a long run of spaces in a style sheet's instruction",
			`<?xml-stylesheet href="a.css"`, " ", "media=print?>"),
		inProlog("spaces-in-doctype", "a long run of spaces in a DOCTYPE", "<!DOCTYPE rss", " ", ">"),
		inProlog("long-comment", "a long comment", "<!--", "- ", "-->"),
		inProlog("comments", "many comments and instructions", "", "<!--a--><?a b?>", ""),
		{"spaces-in-tag", "a long run of spaces in a tag", spec.RSS20, item + "<category", " ", "",
			">c</category>" + itemEnd},
		{"spaces-between-elements", "a long run of line ends between elements", spec.RSS20, item, "\n", "", itemEnd},
		{"long-attribute", "a long attribute", spec.RSS20, item + `<category domain="`, "a ", "",
			`">c</category>` + itemEnd},
		{"brackets-in-cdata", "a long run of brackets in a CDATA section", spec.RSS20,
			item + "<description><![CDATA[", "]", "", " ]]></description>" + itemEnd},
		{"json-spaces", "a long run of spaces in JSON", spec.JSON11, jsonFeed, " ", "", "]}"},
		{"json-escapes", "many escapes in a JSON string", spec.JSON11, jsonFeed + `{"id":"a","content_text":"`, `\\`, "",
			`"}]}`},
	}
}
