package validate

import (
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus/trait"
)

// wantProblems takes the ids of all of each document's problems. One that leaves the feed valid stands in brackets.
func wantProblems(t *testing.T, rows map[string]string) {
	t.Helper()
	for document, want := range rows {
		var got []string
		for _, p := range readWhole(inputOf(document)).Problems {
			if p.Validity < trait.Invalid {
				got = append(got, "("+p.ID+")")
			} else {
				got = append(got, p.ID)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", strings.ReplaceAll(document, declarations, ""), got, want)
		}
	}
}

func TestWhereAtomDrawsItsLines(t *testing.T) {
	content := func(rest string) string { return inEntry(`<summary>Low</summary><content ` + rest + `</content>`) }
	const div = `<div xmlns="http://www.w3.org/1999/xhtml">`
	const oldHead = `<title>Ebb</title><modified>2024-03-05T10:20:00Z</modified>` +
		`<link rel="alternate" type="text/html" href="https://example.org/"/>`
	const oldEntry = `<entry>` + oldHead + `<id>urn:x-a:1</id><issued>2024-03-05T10:20:00Z</issued></entry>`
	old := func(feed string) string {
		return `<feed version="0.3" xmlns="http://purl.org/atom/ns#">` + oldHead + feed + `</feed>`
	}
	wantProblems(t, map[string]string{
		content(`type="multipart/mixed">YQ==`):                                                         "faulty-value",
		content(`type="message/rfc822">YQ==`):                                                          "faulty-value",
		content(`type="image/png">YQ==`):                                                               "",
		content(`type="text/csv">a, b`):                                                                "",
		content(`type="image/svg+xml"><a xmlns="urn:x"/>`):                                             "",
		content(`type="application/xml"><a xmlns="urn:x"/>`):                                           "",
		content(`src="https://example.org/1">`):                                                        "",
		content(`src="https://example.org/1"><a/>`):                                                    "content-with-src",
		content(`src="https://example.org/1">Ebb`):                                                     "content-with-src",
		content(`type="xhtml"> ` + div + `Ebb</div> `):                                                 "",
		content(`type="xhtml">` + div + `Ebb</div>Flow`):                                               "xhtml-without-div",
		content(`type="xhtml"><div>Ebb</div>`):                                                         "xhtml-without-div",
		inEntry(`<content type="image/png">YQ==</content>`):                                            "entry-without-summary",
		inEntry(`<content src="https://example.org/1"/>`):                                              "entry-without-summary",
		inEntry(`<content type="text/csv">a</content>`):                                                "",
		asEntry(entryHead + `<content>Ebb</content>`):                                                  "",
		asEntry(entryHead):                                                                             "missing-choice",
		inEntry(`<link type="text/plain" href="urn:x-a:2"/>`):                                          "",
		inEntry(`<link rel="a/b" href="urn:x-a:2"/>`):                                                  "faulty-value",
		inEntry(`<published>2024-03-05T10:20:00</published>`):                                          "date-without-zone",
		inEntry(`<published>2024-02-30T10:20:00Z</published>`):                                         "impossible-date",
		inEntry(`<published>1970-01-01T00:00:00Z</published>`):                                         "(placeholder-date)",
		inEntry(`<published>0001-01-01T00:00:00Z</published>`):                                         "(placeholder-date)",
		inEntry(`<published>9999-12-31T00:00:00Z</published>`):                                         "(placeholder-date)",
		inEntry(`<published>1970-01-02T00:00:00Z</published>`):                                         "",
		inEntry(`<author><name>A</name><email>A &lt;a@example.org></email></author>`):                  "faulty-email",
		atom(atomHead + `<entry>` + entryHead + alternate + author + `</entry>`):                       "",
		atom(atomHead + `<entry>` + entryHead + alternate + `<source>` + author + `</source></entry>`): "",
		atom(atomHead + author + oneEntry + `<dc:creator>Ann</dc:creator>`):                            "",
		old(author + oldEntry + oldEntry):                                                              "(obsolete-atom) (repeated-entry)",
		old(oldEntry):                                                                                  "entry-without-author (obsolete-atom)",
		old(`<link rel="self" type="text/xml" href="/feed"/>` + author + oldEntry):                     "(obsolete-atom)",
	})
}

func TestWhatCountsAsTroubleInTextAndHTML(t *testing.T) {
	wantProblems(t, map[string]string{
		inChannel(`<image><url>https://example.org/a.png</url><title>a &amp;amp; b</title><link>https://example.org/</link></image>`): "",
		inItem(`<link>http://localhost/undefined</link>`):                                              "(template-leftover)",
		inEntry(`<summary>a &amp;amp; b</summary>`):                                                    "(html-in-text)",
		inEntry(`<content>&lt;b>a&lt;/b></content>`):                                                   "(html-in-text)",
		inEntry(`<rights>&lt;b>a&lt;/b></rights>`):                                                     "",
		inItem(`<category>&lt;b>a&lt;/b></category>`):                                                  "",
		withHTML(`<a href="a">A</a>`):                                                                  "(relative-url-in-html)",
		withHTML(`<video poster="a"></video>`):                                                         "(relative-url-in-html)",
		withHTML(`<use href="a"></use><a href="">A</a>`):                                               "",
		withHTML(`<script src="a"></script>`):                                                          "(script-in-html)",
		withHTML(`<a href="javascript:a()">A</a>`):                                                     "(script-in-html)",
		withHTML(`<img src="data:image/png,a">`):                                                       "",
		withHTML(`<img src="http://localhost/a">`):                                                     "(broken-url-in-html)",
		withHTML(`<a href="file:///a">A</a>`):                                                          "(broken-url-in-html)",
		withHTML(`<a href="https://https://example.org">A</a>`):                                        "(broken-url-in-html)",
		withHTML(`<a href="https:///a">A</a>`):                                                         "(broken-url-in-html)",
		withHTML(`<a href="https://example.org/{{a}}">A</a>`):                                          "(broken-url-in-html)",
		withHTML(`<iframe src="https://example.org/a"></iframe>`):                                      "(frame-in-html)",
		withHTML(`<iframe src="https://example.org/a"></iframe><a href="https://example.org/a">A</a>`): "",
		inItem(`<link>undefined/1</link>`):                                                             "template-leftover",
		inItem(`<link>https://example.org/undefined/1</link>`):                                         "(template-leftover)",
		inItem(`<link>https://example.org/undefined</link>`):                                           "(template-leftover)",
		inItem(`<link>https://example.org/undefined-words</link>`):                                     "",
		asItem(`<title>A</title><guid isPermaLink="false">null</guid>`):                                "(template-leftover)",
		asJSONItem(`"id": "1", "content_text": "null", "tags": ["undefined"]`):                         "",
	})
}

func TestWhichNamesAndValuesAreAtFault(t *testing.T) {
	wantProblems(t, map[string]string{
		inItem(`<enclosure ulr="https://example.org/1" length="1" type="image/png"/>`): "misspelt-name",
		inItem(`<link a="b">https://example.org/1</link>`):                             "unknown-attribute",
		inItem(`<link dc:a="b">https://example.org/1</link>`):                          "",
		inItem(`<media:title a="b">Ebb</media:title>`):                                 "(unknown-attribute)",
		inItem(`<comment>https://example.org/1</comment>`):                             "misspelt-name",
		inItem(`<uathor>ann@example.org</uathor>`):                                     "misspelt-name",
		inItem(`<commenst>https://example.org/1</commenst>`):                           "misspelt-name",
		inItem(`<commne>https://example.org/1</commne>`):                               "unknown-element",
		rss(rssHead + selfLink + datedItems("32", "32", "32", "32")):                   "impossible-date",
		inItem(`<titel>Ebb</titel>`):                                                   "unknown-element",
		inItem(`<dc:nonesuch/>`):                                                       "(unknown-element)",
		inItem(`<x:a xmlns:x="urn:x"><nonesuch/><b/></x:a>`):                           "(unknown-element)",
		inItem(`<dc:date><a/></dc:date>`):                                              "(child-elements)",
		inItem(`<dc:date rdf:resource="urn:x-a:1"/>`):                                  "",
		inItem(`<title xml:lang="fr">Jusant</title>`):                                  "repeated-element",
		inItem(`<![CDATA[Ebb]]>`):                                                      "stray-text",
		inItem(`<georss:point>90,-180</georss:point>`):                                 "",
		inItem(`<georss:point>0 181</georss:point>`):                                   "faulty-value",
		inItem(`<georss:point>0 0 1</georss:point>`):                                   "faulty-value",
		inItem(`<georss:line>0 0</georss:line>`):                                       "faulty-value",
		inItem(`<georss:polygon>0 0 1 1 0 0</georss:polygon>`):                         "faulty-value",
		inItem(`<georss:polygon>0 0 1 1 1 0 0.0 0</georss:polygon>`):                   "",
		inJSON(`"nonesuch": 1`):                                                        "(unknown-element)",
		inJSON(`"title": "Again"`):                                                     "(repeated-element)",
		asJSONItem(`"id": null, "content_text": "Ebb"`):                                "wrong-type",
		inChannel(`<sy:updateBase>1970-01-01T00:00Z</sy:updateBase>`):                  "",
		// What a document lacks because it is cut short is not named as well.
		strings.TrimSuffix(asItem(""), "</item></channel></rss>"): "",
	})
}

func TestWhenALabelAndTheBytesDisagree(t *testing.T) {
	declared := func(label, text, served string) string {
		return `<?xml version="1.0" encoding="` + label + `"?>` + inChannel("<copyright>"+text+"</copyright>") + served
	}
	const asLatin1, asUTF8 = "\nContent-Type: text/xml; charset=ISO-8859-1", "\nContent-Type: text/xml; charset=UTF-8"
	wantProblems(t, map[string]string{
		declared("UTF-8", "Café", asLatin1):         "wrong-http-charset",
		declared("UTF-8", "Cafe", asLatin1):         "",
		declared("UTF-8", "Caf\xe9", asLatin1):      "(http-charset)",
		declared("ISO-8859-1", "Café", asLatin1):    "",
		declared("ISO-8859-1", "Caf\xe9", asLatin1): "",
		declared("us-ascii", "Cafe", ""):            "",
		declared("us-ascii", "Caf\xe9", ""):         "not-ascii",
		declared("us-ascii", "Café", asUTF8):        "(http-charset)",
		declared("UTF-16LE", "Café", "\nUTF-16"):    "",
	})
}

func TestWhatADirectoryAsksOfAShowAndItsEpisodes(t *testing.T) {
	const serial, blocked = "<itunes:type>serial</itunes:type>", "<itunes:block>yes</itunes:block>"
	showOf := func(tags, episodeTags string) string {
		return rss(rssHead + selfLink + tags + strings.Replace(episode, "</item>", episodeTags+"</item>", 1))
	}
	wantProblems(t, map[string]string{
		showOf(showTags+serial, ""):                                                                              "(episode-without-episode)",
		showOf(showTags+serial, "<itunes:episode>1</itunes:episode>"):                                            "",
		showOf(showTags+serial, "<itunes:episodeType>trailer</itunes:episodeType>"):                              "",
		showOf(showTags+serial, "<itunes:episodeType>bonus</itunes:episodeType>"):                                "",
		showOf(serial+blocked, ""):                                                                               "",
		showOf(category+english+owner, ""):                                                                       "(podcast-without-artwork) (podcast-without-explicit)",
		rss(rssHead + selfLink + showTags):                                                                       "(podcast-without-episodes)",
		asEpisode(`<title>Flow</title><enclosure url="https://example.org/2.m4a" length="1" type="audio/aac"/>`): "",
		asEpisode(`<title>Flow</title><enclosure url="https://example.org/2.mp3" length="1" type="audio/mp4"/>`): "(episode-media-type)",
	})
}
