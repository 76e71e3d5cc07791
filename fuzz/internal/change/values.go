package change

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$`)

// Values lists the values of a syntax that are worth trying.
func Values(syntax Syntax) []Value { return allValues()[syntax] }

// Syntaxes lists the syntaxes.
func Syntaxes() []Syntax { return []Syntax{Prose, HTML, Dates, URLs, Numbers, Duration, Address} }

// values takes an empty rule for values that have no one right reading.
func values(syntax Syntax, rule string, texts ...string) []Value {
	all := make([]Value, len(texts))
	for i, text := range texts {
		all[i] = Value{Syntax: syntax, Text: text, Rule: rule}
	}
	return all
}

// misspelt cuts a value short at each place, and puts a character of two bytes at each. Code that slices a value at
// fixed places then reads past its end, or cuts a character in two.
func misspelt(syntax Syntax, texts ...string) (all []Value) {
	for _, text := range texts {
		for i := 1; i < len(text); i++ {
			all = append(all, values(syntax, "", text[:i], text[:i]+"é"+text[i+1:])...)
		}
	}
	return all
}

var allValues = sync.OnceValue(func() map[Syntax][]Value {
	return map[Syntax][]Value{
		Prose: proseValues(), HTML: htmlValues(), Dates: dateValues(), URLs: urlValues(),
		Numbers: values(Numbers, "",
			"", " ", "-1", "0", "007", "+5", "1.5", "1,234", "1 234", "12 MB", "1e3", "1e999", "0x1F", "NaN", "Infinity",
			"256", "65536", "2147483648", "9223372036854775808", "99999999999999999999999", "١٢٣", "²", "null", "100%"),
		Duration: slices.Concat(
			values(Duration, "itunes.duration.clock", "1:02:03", "01:02:03", "2:03", "00:00:08", "25:09:08"),
			values(Duration, "",
				"", ":", "::", "1:", ":5", "1:2:3:4", "1:02:03.5", "90:00", "1:75:99", "-1:00", "1h 2m", "PT1H2M", "1.5",
				"12 min", "99999999999999999999:00", "NaN"),
			misspelt(Duration, "1:02:03")),
		Address: slices.Concat(
			values(Address, "rss20.person.advised-form",
				"ann+feed@a.test (Ann Lee)", "a.b-c@x.a.test (O'Lee, Ann)", "ann@a.museum (Zoë Lée)"),
			values(Address, "rss20.person.other-forms", "Ann Lee <ann@a.test>", "Ann Lee (ann@a.test)"),
			values(Address, "rss20.person.no-address", "Ann Lee"),
			values(Address, "",
				"@", "()", "<>", "(", ")(", "ann@", "@ann", "ann@a.test ()", "ann@a.test (Ann (Lee))",
				"(Ann) ann@a.test",
				`"Lee, Ann" <ann@a.test>`, "ann@a.test, bo@a.test", "mailto:ann@a.test", "ann at a.test", "<ann@a.test",
				"=?utf-8?q?Ann?= <ann@a.test>", "ann@[::1]")),
	}
})

func proseValues() []Value {
	return slices.Concat(
		values(Prose, "xml.reference.predefined", `Tom & Jo's "best"`, "a 1 < 2 > 0", "R&D; more &"),
		values(Prose, "xml.reference.once", "a &amp; &lt; &#65; b"),
		values(Prose, "encoding.utf8.characters", "Été 日本 😀 voilà", "a\ufffdb\u2028c\u0085d\ufeffe"),
		values(Prose, "xml.text.stays-text", "007", "1.10", "12345678901234567891", "1e3", "true", "0",
			"null", "SGVsbG8gd29ybGQh", "abcd"),
		// Parsers search a document for these words to tell its format or its encoding, or to repair it.
		values(Prose, "",
			`<rss version="2.0"> <rdf:RDF> <feed>`, "<!DOCTYPE html><html><body>",
			`<?xml version="1.0" encoding="UTF-16"?>`,
			`xmlns:itunes="urn:x" xmlns="urn:y"`, "</item></entry></channel>", "]]> <![CDATA[", `<!ENTITY a "b">`,
			`{"version": "https://jsonfeed.org/version/1"}`, "$1 %s {0} \\1 \\", "__proto__", "http://a.test/x\nnext"))
}

func htmlValues() []Value {
	return slices.Concat(
		values(HTML, "rss20.description.html",
			`<p title="a > b">x</p>`, `<p title='a "b"'>x</p>`, "<p class=a>x</p>", "<P>x<BR>y</P>",
			"x<br/>y<br />z<hr>",
			"<ul><li>x<li>y</ul>", "<p>x<p>y", "<b><i>x</b></i>y", "x</p></div>y", "<div>x</div><div>y</div>",
			"<div><div>x</div></div>", "<pre>x\n  &lt;y&gt; &amp;amp;</pre>",
			"x &copy; &#169; &#xA9; &#XA9; &#128512; y",
			"x &#150; y", "x &apos; &nosuch; &amp y", "AT&T x & y", "x < y > z", "x<!-- c -->y",
			"x<!-- a -- b > c -->y",
			"<!doctype html><p>x</p>", "<!DOCTYPE html><p>x</p>", "<!doctype a><!doctype b><!doctype c>x",
			"<?php y ?>x",
			"<!--[if IE]>y<![endif]-->x", "<![if !IE]>x<![endif]>", "<!bad>x", "<![bad]>x", "<![ bad ]>x", "<!>x",
			"<table><tr><td>x<td>y</table>", `<a href="http://a.test/?a=1&b=2&copy=3">x</a>`,
			`<a href="mailto:a@a.test">x</a>`,
			`<img src="http://a.test/a.png" alt="">x`, `<p $a="b" c:d="e" @f>x</p>`, "<o:p>x</o:p>",
			"<my-tag>x</my-tag>",
			"<details open><summary>x</summary>y</details>", "<title>x</title>", "Été <em>日本</em> 😀",
			`<svg xmlns="http://www.w3.org/2000/svg"><text>x</text></svg>`, "<math><mi>x</mi></math>"),
		values(HTML, "xml.space.kept", "First x.\n\nThen y."),
		values(HTML, "",
			"<", "<a", `<a href="`, "<a href=>x", "</", "</>", "<>", "<!", "<!-", "<!--", "<!-- x", "<![", "<![CDATA[x",
			"<?",
			"<![CDATA[x]]>", "&", "&#", "&#;", "&#x;", "&#0;", "&#xD800;", "&#1114112;", "&#99999999999999999999;",
			"<script>", "<script>a</b></script>x", "<style>p{", "<textarea>x", "<plaintext>x", "<frameset>", "<svg><a>",
			"<html><head><base href='http://['></head><body>x", `<meta charset="utf-16">x`, `<img srcset=", ,a 1x,,">`,
			`<a href="http://[x">x</a>`, `<a href="%zz">x</a>`, `<img src="//">`, "<a href>x</a>",
			`<img src="http://a:b/">`,
			`<img width="x" height="-1" src>`, `<p style="`+strings.Repeat("a: b ", 25)+`(">x</p>`, "<a a a=1 a='2'>",
			strings.Repeat("<b>", 600), strings.Repeat("<div>", 300)+"x"+strings.Repeat("</div>", 300)))
}

func urlValues() []Value {
	return slices.Concat(
		values(URLs, "url.resolve.spelling",
			"https://a.test:8443/x?a=1&b=2&copy=3#y", "http://a.test/a%2Fb%20c+d", "http://u:p@a.test/x",
			"http://[::1]:80/x",
			"http://a.test/x//y;z=1,2", "http://a.test/?u=http://b.test/x"),
		values(URLs, "",
			"", " ", "#", "?", ".", "..", "/", "//", "///", "x", "//a.test", "http:", "http://", "http:/x", "://x", ":",
			"%",
			"http://a.test/%zz", "http://[", "http://[x]/", "http://a.test:port/", "http://a.test:99999999/",
			"http://a b/c d",
			"http://é.test/é?é", "http://a.test/\n\tx", `http:\\a.test\x`, "HTTP://A.TEST", "a.test/x",
			"http://a..test/",
			"http://\u2100.test/", "at://did:plc:x/y", "magnet:?xt=urn:btih:x", "tag:a.test,2001:x", "mailto:a@a.test",
			"urn:x:y", "data:image/png;base64,AA==", "javascript:x()", "feed://a.test/", "1:2"))
}
