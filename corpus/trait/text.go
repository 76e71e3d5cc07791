package trait

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus/markup"
)

// The traits of this file are about the characters in values, however they are written.

var (
	htmlTag        = regexp.MustCompile(`</?[A-Za-z][A-Za-z0-9]*(\s[^<>]*)?/?>`)
	opensTag       = regexp.MustCompile(`[A-Za-z/!?]`)
	htmlReference  = regexp.MustCompile(`&(#\d+|#[xX][0-9A-Fa-f]+|[A-Za-z][A-Za-z0-9]*);`)
	looksLikeValue = regexp.MustCompile(`(?i)^([+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?|0x[0-9a-f]+|true|false|null)$`)
	unsafeHTML     = regexp.MustCompile(`(?i)<(script|style|iframe|object|embed|form|svg)\b| (on[a-z]+|style)=`)
)

func looksLikeHTML(text string) bool {
	return strings.ContainsAny(text, "&<>") && (htmlTag.MatchString(text) || htmlReference.MatchString(text))
}

func looksLikeNumber(text string) bool {
	return len(text) < longValue && looksLikeValue.MatchString(text)
}

func withoutMarkupCharacters(_ *feed, n *node) { swapCharacters(n, "&<>", "+()") }

// isTyped reports whether a specification says if a value is text or HTML. RSS says so of no title.
func isTyped(f *feed, n *node) bool {
	return f.JSON || isInAtom(f, n) && isCore(f, n) || markup.Prefix(n.Key) == "media"
}

func markupTextTraits() []*Trait {
	isArticle := allOf(isBody, func(f *feed, n *node) bool { return n.Key != "description" || f.isItem(n.Parent) })
	plainText, html := prose.that(not((*feed).isHTML), not((*feed).isInline)), prose.that((*feed).isHTML, isArticle)
	isHTMLInRSS := allOf(valueIs(looksLikeHTML), not(isTyped))
	tags := valueIs(holdsAny("&<>"))

	return []*Trait{{
		ID: "html-in-title", Title: "HTML, or a reference escaped twice, in RSS text that should be plain",
		Rule: "rss20.text.html-in-title", Validity: Habit, Problem: "html-in-text", Changes: anyField(),
		Advice: "Write plain text, escaped once.",
		find:   where(plainText, isHTMLInRSS, withoutMarkupCharacters),
		alter:  where(plainText, not(isTyped), eachOf(appendValue, " <b>x</b>", " &amp; x", "&#8217;s")...),
	}, {
		ID: "markup-characters", Title: "&, < or > as a character in plain text", Rule: "xml.reference.predefined",
		Changes: anyField(), Advice: "Some readers take these for HTML; avoid them if you can.",
		settingFor: among("cdata"),
		find:       where(plainText, allOf(tags, not(isArticle), not(isHTMLInRSS)), withoutMarkupCharacters),
		alter: join(
			where(plainText, allOf(not(isArticle), not(tags)), eachOf(appendValue, " & x", " 1 < 2", " -> x")...),
			where(plainText, allOf(not(isArticle), isTyped), appendValue(" <b> x"), appendValue(" &amp; x"))),
	}, {
		ID: "markup-characters-in-body", Title: "&, < or > in a body that is plain text",
		Rule: "atom10.text.escaped-in-html", Changes: anyField(), Advice: "Send the body as HTML.",
		find:  where(plainText, allOf(tags, isArticle, not(isHTMLInRSS)), withoutMarkupCharacters),
		alter: where(plainText, allOf(isArticle, isTyped), appendValue(" <b> & x"), appendValue(" &amp; x")),
	}, {
		ID: "html", Title: "tags or references in a body that is HTML", Rule: "rss20.description.html",
		Changes: anyField(), Advice: "Keep the HTML simple.",
		// A body with a relative address is left, since that trait would go with its tags.
		find: where(html, tags, func(f *feed, n *node) {
			if !hasRelativeInHTML(f, n) {
				withoutMarkupCharacters(f, n)
			}
		}),
		alter: every(html, eachOf(appendValue, " <b>x</b>", " &lt;b&gt; &amp; x", `<p title="a">x<br>y</p>`)...),
	}, {
		ID: "active-html", Title: "a script, a style, a frame or a form in HTML", Within: "html", Validity: Habit,
		Problem: "script-in-html", Changes: anyField(), Advice: "Readers remove these; leave them out.",
		find: where(html, valueIs(hasActiveHTML), mapValue(func(text string) string {
			return unsafeHTML.ReplaceAllStringFunc(text, func(match string) string { return match[:1] + "x" + match[1:] })
		})),
		alter: every(html, appendValue("<script>x()</script>"), appendValue(`<b style="color:red">x</b>`)),
	}, {
		ID: "broken-html", Title: "HTML that ends inside a tag or a comment", Within: "html", Validity: Habit,
		Latitude: MayRepairOtherwise, Changes: anyField(), Advice: "Cut an excerpt between tags.",
		find:  where(html, valueIs(func(text string) bool { return cutTag(text) != text }), mapValue(cutTag)),
		alter: every(html, appendValue(` <a href="http://exa`), appendValue(" <!-- x"), appendValue(" </")),
	}, {
		ID: "number-as-text", Title: "a title or an id that looks like a number or a truth value",
		Rule: "xml.text.stays-text", Changes: anyField(),
		Advice: "Some readers turn it into a number; add a letter if you can.",
		find:   in(anyXML, where(keyed("guid "+proseKeys), valueIs(looksLikeNumber), appendValue("x"))),
		alter:  in(anyXML, every(plainText, eachOf(setValue, "007", "1.50", "1e3", "true", "0")...)),
	}, {
		ID: "inner-white-space", Title: "a line end or a run of spaces inside plain text", Rule: "xml.space.kept",
		Changes: anyField(), Advice: "Keep titles on one line.",
		find:  where(plainText, not(valueIs(isCollapsed)), mapValue(collapse)),
		alter: every(plainText, appendValue("\nx"), appendValue("  x")),
	}}
}

// cutTag drops the unfinished tag that HTML ends in, if there is one.
func cutTag(html string) string {
	at := strings.LastIndexByte(html, '<')
	if rest := html[at+1:]; at >= 0 && rest != "" && !strings.Contains(rest, ">") && opensTag.MatchString(rest[:1]) {
		return html[:at]
	}
	return html
}

// hasActiveHTML tries the slow pattern only where a match could start.
func hasActiveHTML(text string) bool {
	const reach = 24
	for at := range len(text) {
		start := text[at:min(at+reach, len(text))]
		mayStart := len(start) > 3 && (start[0] == '<' && strings.IndexByte("sioefSIOEF", start[1]) >= 0 ||
			start[0] == ' ' && (start[1:3] == "on" || start[1:3] == "st") && strings.Contains(start, "="))
		if mayStart && unsafeHTML.MatchString(start) {
			return true
		}
	}
	return false
}

// Lengths, in characters, just below the limits that readers commonly have.
const (
	longValue = 250
	longText  = 4000
	hugeText  = 64 << 10
)

func lengthTraits() []*Trait {
	longer := func(limit int) choice {
		isLonger := func(text string) bool { return len(text) > limit && utf8.RuneCountInString(text) > limit }
		return choice(allElements).that(valueIs(isLonger), not((*feed).isBase64), not(isForeign))
	}
	lengthened := func(length int) edit { return appendValue(strings.Repeat("a", length)) }
	const advice = "Some readers cut it short; keep it shorter if you can."
	return []*Trait{{
		ID: "long-value", Title: fmt.Sprint("a title, an id or an address of over ", longValue, " characters"),
		Rule: "xml.text.any-length", Like: "long-text", Changes: anyField(), Advice: advice,
		find:  where(longer(longValue), not(isBody), shortenTo(longValue)),
		alter: where(fields("title guid id"), hasText, lengthened(300), lengthened(5000)),
	}, {
		ID: "long-text", Title: fmt.Sprint("a body of over ", longText, " characters"), Rule: "xml.text.any-length",
		Changes: anyField(), Advice: advice,
		find:  where(longer(longText), isBody, shortenTo(longText)),
		alter: where(prose, isBody, lengthened(5000), lengthened(20000)),
	}, {
		ID: "huge-text", Title: "a body of over 64 KiB", Within: "long-text", Changes: anyField(),
		find:  where(longer(hugeText), isBody, shortenTo(hugeText)),
		alter: where(prose, isBody, lengthened(70000), lengthened(1100000)),
	}}
}

// shortenTo keeps the two ends of a value, since ids tend to differ at the end, and cuts outside any tag.
func shortenTo(limit int) edit {
	return mapValue(func(text string) string {
		runes := []rune(text)
		front, back := string(runes[:limit/2]), string(runes[len(runes)-limit/2:])
		if open := strings.LastIndexAny(front, "<&%"); open >= 0 && !strings.ContainsAny(front[open:], ">;") {
			front = front[:open]
		}
		if end := strings.IndexAny(back, "<>"); end >= 0 && back[end] == '>' {
			back = back[end+1:]
		}
		return front + back
	})
}

func characterTraits() []*Trait {
	const advice = "It is correct; a reader that misreads it has a fault in its decoding."
	swapping := func(passes func(rune) bool, other rune) scan {
		isWritten := func(r run, c spelt) bool {
			// A control character has a trait of its own, as a reference and as Windows punctuation.
			return passes(c.char) && !isC1(c.char) && markup.IsCharacter(c.char) &&
				(r.attr == nil || !strings.HasPrefix(r.attr.Name, "xmlns"))
		}
		// A character in an entity stays until the entity is removed.
		isInEntity := func(f *feed, r markup.Reference) bool {
			return !r.IsPredefined() && !r.Numeric && strings.ContainsFunc(f.Unescape(r.Raw), passes)
		}
		return when(mayGoBeyondASCII, join(
			characters(inValue, isWritten, func(_ run, c spelt) string { return c.like(other) }),
			references(escaped, isInEntity, func(_ *feed, _ run, r markup.Reference) string { return r.Raw })))
	}
	adding := func(texts ...string) scan { return when(isUnicode, every(prose, eachOf(appendValue, texts...)...)) }
	return []*Trait{{
		ID: "non-ascii", Title: "characters beyond ASCII", Rule: "encoding.utf8.characters", Changes: anyField(),
		Advice:     advice,
		settingFor: bearsOnDecoding,
		find:       swapping(func(c rune) bool { return c > unicode.MaxASCII }, 'e'),
		alter:      adding(" café", " “x”", " 日本語", " שלום"),
	}, {
		ID: "astral", Title: "characters beyond U+FFFF, such as emoji", Within: "non-ascii", Changes: anyField(),
		find:  swapping(func(c rune) bool { return c > 0xFFFF }, 'é'),
		alter: adding(" \U0001F600"),
	}, {
		ID: "encoded-twice", Title: "UTF-8 that was encoded twice", Within: "non-ascii", Validity: Habit,
		ModelOnly: true, Cost: "text", Changes: anyField(),
		Advice: "Restore the characters, such as é for Ã©. Somewhere before the feed, UTF-8 is read as Latin-1.",
		find: inRuns(inValue, indexEncodedTwice,
			func(_ *feed, r run) string { return encodedTwice.ReplaceAllString(*r.raw, "é") }),
	}, {
		ID: "replacement-character", Title: "the replacement character, U+FFFD", Within: "non-ascii", Cost: "text",
		Changes: anyField(), Advice: "It mostly stands for text that was lost; restore that.",
		find:  swapping(func(c rune) bool { return c == unicode.ReplacementChar }, 'é'),
		alter: adding(" \uFFFD"),
	}, {
		ID: "unicode-space", Title: "a no-break space or another space beyond ASCII", Rule: "xml.space.kept",
		Within: "non-ascii", Changes: anyField(), Advice: "Some readers trim it; use a plain space.",
		find:  swapping(func(c rune) bool { return c > unicode.MaxASCII && (unicode.IsSpace(c) || c == '\uFEFF') }, 'é'),
		alter: adding("\u00A0", "\u2028x", "\u3000"),
	}}
}

// mayGoBeyondASCII spares a plain document the search through its characters.
func mayGoBeyondASCII(f *feed) bool {
	return !markup.IsASCII(f.text()) || strings.ContainsAny(f.text(), `&\`)
}

// encodedTwice matches the two bytes of a Latin letter in UTF-8, each taken for a character.
var encodedTwice = regexp.MustCompile("[Â-Å][\u0080-\u00BF]")

func indexEncodedTwice(_ *feed, r run) int {
	// The pattern is slow, and its second character always starts with this byte.
	if strings.Contains(*r.raw, "\xC2") {
		if at := encodedTwice.FindStringIndex(*r.raw); at != nil {
			return at[0]
		}
	}
	return -1
}
