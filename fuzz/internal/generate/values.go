package generate

import (
	"strconv"
	"strings"
	"time"

	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

// allow is a set of the kinds of awkwardness that a place can take.
type allow uint8

const (
	reserved   allow = 1 << iota // an ampersand or a lone angle bracket
	markupLike                   // what would be a tag or a reference in HTML
	spacing                      // white space other than single spaces
	commas
	slashes
	wholeValue // nothing of the plain value is left
	beyondASCII
	long
	anything = ^allow(0)
)

// pattern is an awkward value, in which "_" stands for the plain one.
type pattern struct {
	text  string
	needs allow
}

type patternOption = choice.Option[pattern]

func (g *generator) vary(menu *choice.Menu[pattern], c choice.Chooser, plain string, allowed allow) string {
	fits := func(p pattern) bool { return p.needs&^allowed == 0 }
	return strings.Replace(menu.Or(c, "value", g.oddness, pattern{text: "_"}, fits).text, "_", plain, 1)
}

// awkward is a text that is a special case of the one that it is like, if any. What it needs says which rule it tests.
func awkward(id, like, text string, needs allow) patternOption {
	option := patternOption{ID: id, Like: like, Value: pattern{text, needs}}
	switch {
	case needs&beyondASCII != 0:
		option.Rule = "encoding.utf8.characters"
	case needs&wholeValue != 0:
		option.Rule = "xml.text.stays-text"
	}
	return option
}

var texts = choice.NewMenu([]patternOption{
	awkward("several-words", "", "_ two words", 0),
	awkward("non-ascii-text", "several-words", "_ café noir", beyondASCII),
	awkward("non-ascii-at-the-ends", "non-ascii-text", "É_ voilà", beyondASCII),
	awkward("text-beyond-latin-1", "non-ascii-text", "_ привет мир", beyondASCII),
	awkward("three-byte-characters", "text-beyond-latin-1", "_ 日本語の表", beyondASCII),
	awkward("typographic-punctuation", "three-byte-characters", "_ “5 €” – yes…", beyondASCII),
	awkward("euro-sign", "three-byte-characters", "_ 5 €", beyondASCII),
	awkward("astral-characters", "three-byte-characters", "_ 😀 𠮷", beyondASCII),
	awkward("combining-marks", "text-beyond-latin-1", "_ cafe\u0301 \ufb01n", beyondASCII),
	awkward("invisible-characters", "three-byte-characters", "_ a\u200db\u200fc\u00add", beyondASCII),
	awkward("no-break-space", "non-ascii-text", "_ 5\u00a0km", beyondASCII|spacing),
	awkward("unicode-line-separator", "no-break-space", "_ a\u2028b", beyondASCII|spacing),
	awkward("text-that-looks-mis-decoded", "non-ascii-text", "_ Ã© end", beyondASCII),
	awkward("ampersand", "several-words", "_ & more", reserved),
	awkward("ampersand-in-a-word", "ampersand", "_ R&D; end", reserved),
	awkward("text-like-a-reference", "ampersand", "_ &amp; &lt; end", reserved|markupLike),
	awkward("text-like-a-numeric-reference", "text-like-a-reference", "_ &#65; end", reserved|markupLike),
	awkward("text-like-an-html-entity", "text-like-a-reference", "_ &eacute; end", reserved|markupLike),
	awkward("angle-brackets", "ampersand", "_ 1 < 2 > 0", reserved),
	awkward("text-like-a-tag", "text-like-a-reference", "_ <b>x</b> end", reserved|markupLike),
	awkward("text-like-a-comment", "text-like-a-tag", "_ <!-- x --> end", reserved|markupLike),
	awkward("text-like-a-feed", "text-like-a-tag", "_ </item><rss><feed> end", reserved|markupLike),
	awkward("text-like-cdata", "text-like-a-tag", "_ <![CDATA[x]]> end", reserved|markupLike),
	awkward("cdata-terminator", "angle-brackets", "_ a[b[0]]> end", reserved),
	awkward("quotes", "several-words", `_ "it's" end`, commas),
	awkward("backslash", "several-words", `_ C:\new\u0041`, commas),
	awkward("percent-and-dollar-signs", "several-words", "_ 100%25 $1 a+b", 0),
	awkward("comma", "several-words", "_, a; b", commas),
	awkward("slash", "several-words", "_ a/b", slashes),
	awkward("line-break", "several-words", "_ one\ntwo", spacing),
	awkward("run-of-spaces", "line-break", "_  a\tb", spacing),
	awkward("text-like-a-number", "", "1.10", wholeValue),
	awkward("the-text-0", "text-like-a-number", "0", wholeValue),
	awkward("the-text-false", "text-like-a-number", "false", wholeValue),
})

// text draws plain text for a place that takes the given kinds of awkwardness.
func (g *generator) text(c choice.Chooser, plain string, allowed allow) string {
	return g.vary(texts, c, plain, allowed)
}

func (g *generator) hasLengthLimits() bool {
	return g.format == spec.RSS090 || g.format == spec.RSS091Netscape || g.format == spec.RSS091Userland
}

// words draws text for an element with no type attribute. Outside Atom and JSON,
// no specification says whether what looks like HTML there is HTML.
func (g *generator) words(c choice.Chooser, plain string) string {
	if g.strict || g.isAtom() || g.isJSON() {
		return g.text(c, plain, anything)
	}
	return g.text(c, plain, anything&^markupLike)
}

// plainText draws the text of one of RSS's own elements. A rule of its own says that reserved characters stay text.
func (g *generator) plainText(c choice.Chooser, plain string) value {
	text := g.words(c, plain)
	if strings.ContainsAny(text, "&<>") {
		return value{written: text, rule: "rss20.text.plain"}
	}
	return value{written: text}
}

// escapedText draws the text of a JSON Feed's member, which the model holds as HTML.
func (g *generator) escapedText(c choice.Chooser, plain string) value {
	text := g.words(c, plain)
	if html := escapeHTML(text); html != text {
		return value{written: text, meant: html, rule: "json.item.text-escaped"}
	}
	return value{written: text}
}

func (g *generator) isAtom() bool { return g.format == spec.Atom10 || g.format == spec.Atom03 }
func (g *generator) isJSON() bool { return g.format == spec.JSON10 || g.format == spec.JSON11 }

var urls = choice.NewMenu([]patternOption{
	{ID: "query-in-a-url", Value: pattern{"_?a=1", 0}},
	{ID: "ampersand-in-a-url", Like: "query-in-a-url", Value: pattern{"_?a=1&b=2", 0}},
	{ID: "query-like-an-entity", Like: "ampersand-in-a-url", Value: pattern{"_?a=1&copy=2&lt=3", 0}},
	{ID: "query-like-a-reference", Like: "query-like-an-entity", Value: pattern{"_?a=1&amp;b=2", 0}},
	{ID: "fragment-in-a-url", Value: pattern{"_#part", 0}},
	{ID: "percent-encoding-in-a-url", Value: pattern{"_/a%2Fb%20c%C3%A9", 0}},
	{ID: "upper-case-in-a-url", Value: pattern{"_/Path/X", 0}},
	{ID: "final-slash-in-a-url", Value: pattern{"_/", 0}},
	{ID: "doubled-slash-in-a-url", Value: pattern{"_//x", 0}},
	{ID: "punctuation-in-a-url", Value: pattern{"_/a+b,(c);d=e:f@g", 0}},
	{ID: "long-url", Value: pattern{"_/" + strings.Repeat("0123456789", 210), long}},
	{ID: "iri", Value: pattern{"_/café", beyondASCII}},
})

const site = "http://a.test/"

func (g *generator) url(c choice.Chooser, path string) string {
	allowed := long
	if g.format == spec.Atom10 {
		allowed |= beyondASCII
	} else if g.hasLengthLimits() {
		allowed = 0
	}
	return g.vary(urls, c, site+path, allowed)
}

var ids = choice.NewMenu([]patternOption{
	{ID: "upper-case-in-an-id", Value: pattern{"urn:id:_:AbC", 0}},
	{ID: "percent-encoding-in-an-id", Value: pattern{"urn:id:_:%7e%2F", 0}},
	{ID: "ampersand-in-an-id", Value: pattern{"urn:id:_?a&b", 0}},
	{ID: "id-that-is-a-url", Value: pattern{"http://a.test/id/_", 0}},
	{ID: "id-that-is-not-in-normal-form", Like: "id-that-is-a-url", Value: pattern{"http://A.test:80/a/../_", 0}},
	{ID: "long-id", Value: pattern{"urn:id:_:" + strings.Repeat("0123456789", 30), 0}},
	{ID: "non-ascii-id", Value: pattern{"urn:id:_:é", beyondASCII}},
	{ID: "id-with-a-space", Value: pattern{"post _", wholeValue}},
	{ID: "id-like-a-number", Value: pattern{"00_", wholeValue}},
	{ID: "id-like-a-large-number", Like: "id-like-a-number", Value: pattern{"1234567890123456789_", wholeValue}},
})

// id draws an absolute IRI or, if any string will do, perhaps something else.
func (o owner) id(c choice.Chooser, anyString bool) string {
	allowed := allow(0)
	if anyString {
		allowed = beyondASCII | wholeValue
	} else if o.format == spec.Atom10 {
		allowed = beyondASCII
	}
	number := strconv.Itoa(o.index + 1)
	if twin := twinIDs[o.likeness]; twin != nil && o.index >= 0 && o.index < len(twin) {
		return twin[o.index]
	}
	if id := o.vary(ids, c, number, allowed); id != number {
		return id
	}
	return "urn:id:" + number
}

var sizes = choice.NewMenu([]choice.Option[int64]{
	{ID: "size-of-megabytes", Value: 24_986_239},
	{ID: "size-past-31-bits", Like: "size-of-megabytes", Value: 3_000_000_001},
	{ID: "size-past-32-bits", Like: "size-past-31-bits", Value: 5_000_000_000_001},
})

var mediaTypes = choice.NewMenu([]choice.Option[string]{
	{ID: "video-file", Value: "video/mp4"},
	{ID: "image-file", Like: "video-file", Value: "image/png"},
	{ID: "document-file", Like: "video-file", Value: "application/pdf"},
	{ID: "other-audio-file", Value: "audio/ogg"},
})

var languages = choice.NewMenu([]choice.Option[string]{
	{ID: "language-with-a-region", Value: "pt-BR"},
	{ID: "language-with-a-script", Like: "language-with-a-region", Value: "zh-Hant-TW"},
})

func (g *generator) language(c choice.Chooser, plain string) string {
	fits := func(tag string) bool { return len(tag) <= len("pt-BR") || !g.hasLengthLimits() }
	return languages.Or(c, "language", g.oddness, plain, fits)
}

var days = choice.NewMenu([]choice.Option[time.Time]{
	{ID: "date-in-the-1990s", Value: time.Date(1998, 7, 14, 10, 20, 0, 0, time.UTC)},
	{ID: "date-before-1970", Like: "date-in-the-1990s", Value: time.Date(1969, 7, 20, 20, 17, 0, 0, time.UTC)},
	{ID: "date-before-1902", Like: "date-before-1970", Value: time.Date(1901, 1, 22, 18, 30, 0, 0, time.UTC)},
	{ID: "date-at-the-unix-epoch", Like: "date-in-the-1990s", Value: time.Unix(0, 0).UTC()},
	{ID: "future-date", Value: time.Date(2037, 5, 6, 10, 20, 0, 0, time.UTC)},
	{ID: "date-after-2038", Like: "future-date", Value: time.Date(2049, 5, 6, 10, 20, 0, 0, time.UTC)},
	{ID: "leap-day", Value: time.Date(2000, 2, 29, 10, 20, 0, 0, time.UTC)},
	{ID: "end-of-a-year", Value: time.Date(2019, 12, 31, 23, 59, 59, 0, time.UTC)},
	{ID: "midnight", Value: time.Date(2023, 8, 9, 0, 0, 0, 0, time.UTC)},
	{ID: "other-month", Value: time.Date(2023, 7, 26, 10, 20, 0, 0, time.UTC)},
	// Clocks in America skip this hour, which code that goes by local time cannot hold.
	{ID: "other-hour", Value: time.Date(2024, 3, 10, 2, 30, 0, 0, time.UTC)},
	{ID: "seconds", Value: time.Date(2024, 2, 14, 19, 20, 48, 0, time.UTC)},
	{ID: "noon", Value: time.Date(2023, 9, 13, 12, 8, 9, 0, time.UTC)},
})

// date draws an instant. The plain one is so many days into March, so that dates cannot be swapped unseen.
func (o owner) date(c choice.Chooser, day int) time.Time {
	plain := time.Date(2024, 3, day, 10, 20, 0, 0, time.UTC).AddDate(0, 0, -o.index%30)
	return days.Or(c, "day", 2*o.oddness, plain, nil)
}

var fractions = choice.NewMenu([]choice.Option[time.Duration]{
	{ID: "fraction-of-a-second", Rule: "date.rfc3339.fraction", Value: 125 * time.Millisecond},
	{ID: "one-digit-fraction", Like: "fraction-of-a-second", Rule: "date.rfc3339.fraction",
		Value: 200 * time.Millisecond},
	{ID: "nine-digit-fraction", Like: "fraction-of-a-second", Rule: "date.rfc3339.fraction", Value: 123_456_789},
})
