package trait

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/feedproof/feedproof/corpus/markup"
)

// The traits of this file are the ways of writing XML that mean the same as the plainest one.

// hasOneText reports whether an element holds one piece of text, which can be cut in two.
func hasOneText(f *feed, n *node) bool {
	return len(n.Kids) == 1 && n.Kids[0].Kind == markup.Text && utf8.RuneCountInString(f.value(n)) > 1 &&
		utf8.ValidString(n.Kids[0].Raw)
}

// fitsInCDATA reports whether an element's one text could stand in a CDATA section.
func fitsInCDATA(f *feed, n *node) bool { return hasOneText(f, n) && f.canBeCDATA(f.Text(n)) }

func (f *feed) canBeCDATA(text string) bool {
	return !strings.Contains(text, "]]>") && !strings.Contains(text, "\r") && f.Encoding.Writes(text)
}

// halves cuts a text after a space if it has one, since that is what a parser that trims each piece loses.
func halves(text string) (front, back string) {
	before, _ := markup.Padding(text)
	trimmed := markup.Trim(text)
	at := strings.IndexByte(trimmed, ' ') + 1
	if at == 0 {
		at = len(string([]rune(trimmed)[:utf8.RuneCountInString(trimmed)/2]))
	}
	return text[:len(before)+at], text[len(before)+at:]
}

func asText(text string) *node {
	return textNode(strings.ReplaceAll(markup.Escape(text), "\r", "&#13;"))
}

func asCDATA(text string) *node { return &node{Kind: markup.CDATA, Raw: text} }

// splitAs writes the halves of an element's text in two ways, with some markup between them.
func splitAs(writeFront, writeBack func(string) *node, between string) edit {
	return func(f *feed, n *node) {
		front, back := halves(f.Text(n))
		n.SetKids(writeFront(front), textNode(between), writeBack(back))
	}
}

func cdataTraits() []*Trait {
	return []*Trait{{
		ID: "cdata", Title: "a CDATA section", Rule: "xml.cdata.literal", Advice: "Escape the text instead.",
		find: where(ofKind(markup.CDATA), allOf(isInsideRoot, not(isUnclosed)),
			func(f *feed, n *node) { f.replace(n, textNode(markup.Escape(n.Raw))) }),
		respell: where(ofKind(markup.Element), fitsInCDATA, func(f *feed, n *node) { n.SetKids(asCDATA(f.Text(n))) }),
	}, {
		ID: "cdata-beside-text", Title: "a CDATA section beside text or another section", Rule: "xml.cdata.joins-text",
		Within: "cdata", Advice: "Put the whole value in one CDATA section, or escape all of it.",
		find: where(ofKind(markup.Element), isPartlyCDATA, joinIntoCDATA),
		respell: where(allElements, fitsInCDATA,
			splitAs(asText, asCDATA, ""), splitAs(asCDATA, asText, ""), splitAs(asCDATA, asCDATA, "")),
	}}
}

func isPartlyCDATA(_ *feed, n *node) bool {
	pieces := 0
	for _, kid := range n.Kids {
		if kid.Kind == markup.CDATA || kid.Kind == markup.Text && !kid.IsBlank() {
			pieces++
		}
	}
	return pieces > 1 && n.Has(markup.CDATA) && n.IsLeaf()
}

func joinIntoCDATA(f *feed, n *node) {
	text := f.Text(n)
	joined := asText(text)
	if f.canBeCDATA(text) {
		joined = asCDATA(text)
	}
	n.SetKids(append(slices.DeleteFunc(n.Kids, func(kid *node) bool { return !isRemark(kid) }), joined)...)
}

func remarkTraits() []*Trait {
	remarks := func(kind markup.Kind, inValue bool) scan {
		return where(ofKind(kind), func(f *feed, n *node) bool {
			return n.Parent.Kind != markup.Top && !isFaultyRemark(f, n) && f.isInValue(n) == inValue
		}, drop)
	}
	inText := func(remarks ...string) scan {
		var edits []edit
		for _, remark := range remarks {
			edits = append(edits, splitAs(asText, asText, remark), prependRaw(remark), appendRaw(remark))
		}
		return where(allElements, hasOneText, edits...)
	}
	betweenElements := func(remarks ...string) scan {
		isContainer := func(f *feed, n *node) bool { return n.Has(markup.Element) && !f.holdsMarkup(n) }
		return where(allElements, isContainer, eachOf(prependRaw, remarks...)...)
	}
	return []*Trait{{
		ID: "remark-in-text", Title: "a comment or an instruction inside a value", Rule: "xml.comment.ignored",
		Advice: "Move it out of the value.",
	}, {
		ID: "comment-in-text", Title: "a comment inside a value", Within: "remark-in-text", Like: "remark-in-text",
		Advice:  "Move the comment out of the value.",
		find:    remarks(markup.Comment, true),
		respell: inText("<!-- c -->"),
	}, {
		ID: "instruction-in-text", Title: "a processing instruction inside a value", Rule: "xml.pi.ignored",
		Within: "remark-in-text", Like: "remark-in-text", Advice: "Move the instruction out of the value.",
		find:    remarks(markup.Instruction, true),
		respell: inText("<?p i?>"),
	}, {
		ID: "comment", Title: "a comment between elements", Rule: "xml.comment.ignored",
		Advice:  "Leave the comment out.",
		find:    remarks(markup.Comment, false),
		respell: betweenElements("<!-- c -->", "<!-- > <item><title>Decoy</title></item> <entry> & ' -->"),
	}, {
		ID: "instruction", Title: "a processing instruction between elements", Rule: "xml.pi.ignored",
		Advice:  "Leave the instruction out.",
		find:    remarks(markup.Instruction, false),
		respell: betweenElements("<?p i?>", "<?p > <title>Decoy</title> ?>", "<?p it's?>"),
	}}
}

// isInValue reports whether a node stands in an element's value, and not between fields.
func (f *feed) isInValue(n *node) bool {
	if f.containers == nil {
		f.containers = map[*node]bool{}
		for _, element := range f.elements {
			f.containers[element] = f.isHolder(element) || !element.IsLeaf() && !f.holdsMarkup(element)
		}
	}
	return !f.containers[n.Parent]
}

func isC1(c rune) bool { return c >= 0x80 && c < 0xA0 }

func isOrdinaryNumeric(_ *feed, r markup.Reference) bool {
	return r.Numeric && r.Rune >= ' ' && markup.IsCharacter(r.Rune) && !isC1(r.Rune) && r.Raw[2] != 'X'
}

func isSpaceReference(_ *feed, r markup.Reference) bool {
	return r.Numeric && r.Rune < ' ' && markup.IsCharacter(r.Rune) && r.Raw[2] != 'X'
}

// byNumber offers to write the first letter of each value by its number, and then every mark and wide character.
func byNumber(kinds runKind, formats ...string) scan {
	isMark := func(_ run, c spelt) bool { return c.char >= 0xA0 || strings.ContainsRune(`&<>"'`, c.char) }
	isFirst := func(_ run, c spelt) bool { return c.offset == 0 && c.char > ' ' && !isC1(c.char) }
	var scans []scan
	for _, format := range formats {
		respell := func(_ run, c spelt) string { return fmt.Sprintf(format, c.char) }
		scans = append(scans, characters(kinds, isFirst, respell), characters(kinds, isMark, respell))
	}
	return join(scans...)
}

func referenceTraits() []*Trait {
	const rule, wider = "xml.reference.numeric", "character-reference"
	const advice = "Write the character itself, but &amp; for & and &lt; for <, and in an attribute &quot; for \"."
	numeric := func(passes func(raw string) bool, respell respelling) scan {
		isChosen := func(f *feed, r markup.Reference) bool { return isOrdinaryNumeric(f, r) && passes(r.Raw) }
		return references(escaped, isChosen, respell)
	}
	// "]]>" may not stand in text.
	greaterThan := func(old, replacement string) scan {
		return characters(escaped, func(r run, c spelt) bool {
			return c.raw == old && (r.kind != inText || !strings.HasSuffix((*r.raw)[:c.offset], "]]"))
		}, writeAs(replacement))
	}
	isQuote := func(_ *feed, r markup.Reference) bool { return r.Name == "quot" || r.Name == "apos" }
	return []*Trait{{
		ID: "c1-reference", Title: "a reference from 128 to 159, meant as Windows punctuation",
		Rule: "xml.reference.c1-range", Validity: Habit, Cost: "text", Changes: anyField(),
		Advice: "Write the character itself, or its Unicode number, such as &#8217; for &#146;.",
		find: references(escaped, func(_ *feed, r markup.Reference) bool { return r.Numeric && isC1(r.Rune) },
			func(_ *feed, _ run, r markup.Reference) string {
				return string(charmap.Windows1252.DecodeByte(byte(r.Rune)))
			}),
		alter: inProse("&#146;s"),
	}, {
		ID: "white-space-reference", Title: "a tab or a line end written as a character reference", Rule: rule,
		Like: "character-reference", Changes: anyField(), Advice: "Write a plain space or a plain line end.",
		find: references(escaped, isSpaceReference, func(_ *feed, r run, reference markup.Reference) string {
			if r.kind == inAttribute || reference.Rune == '\r' {
				return " "
			}
			return string(reference.Rune)
		}),
		alter: inProse("&#10;x", "&#13;&#10;x", "&#x9;x"),
	}, {
		ID: wider, Title: "a numeric character reference", Rule: rule, Advice: advice,
		find:    references(escaped, isOrdinaryNumeric, asCharacters),
		respell: byNumber(inText, "&#%d;"),
	}, {
		ID: "reference-in-attribute", Title: "a numeric character reference in an attribute", Within: wider,
		Like:    "character-reference",
		find:    references(inAttribute, isOrdinaryNumeric, asCharacters),
		respell: byNumber(inAttribute, "&#%d;", "&#x%X;"),
	}, {
		ID: "padded-reference", Title: "a character reference with leading zeros", Within: wider,
		find: numeric(func(raw string) bool { return strings.TrimLeft(raw, "&#x")[0] == '0' },
			func(_ *feed, _ run, r markup.Reference) string { return spelt{raw: r.Raw}.like(r.Rune) }),
		respell: byNumber(inText, "&#%07d;", "&#x%06x;"),
	}, {
		ID: "hex-reference", Title: "a hexadecimal character reference", Within: wider,
		find: numeric(func(raw string) bool { return raw[2] == 'x' }, func(_ *feed, _ run, r markup.Reference) string {
			zeros := r.Raw[len("&#x") : len(r.Raw)-len(strings.TrimLeft(r.Raw, "&#x0"))]
			return fmt.Sprintf("&#%s%d;", zeros, r.Rune)
		}),
		respell: byNumber(inText, "&#x%X;", "&#x%x;"),
	}, {
		ID: "quote-entity", Title: "&quot; or &apos; in text", Rule: "xml.reference.predefined",
		Like: "markup-characters", Advice: advice,
		find:    references(inText, isQuote, asCharacters),
		respell: join(replacing(inText, `"`, "&quot;"), replacing(inText, "'", "&apos;")),
	}, {
		ID: "bare-greater-than", Title: "an unescaped >", Rule: "xml.text.literal", Advice: "Write &gt; for >.",
		find:    greaterThan(">", "&gt;"),
		respell: greaterThan("&gt;", ">"),
	}}
}

// attributes visits the elements with an attribute that passes a test, to change all such.
func attributes(passes func(*markup.Attr) bool, change func(*markup.Attr)) scan {
	return func(f *feed, visit visitor) {
		for _, r := range f.allRuns() {
			if r.kind == inAttribute && r.attr.Close != "" && passes(r.attr) {
				visit(r.at(0), func() { change(r.attr) })
			}
		}
	}
}

func requoted(quote, reference string) func(*markup.Attr) {
	return func(a *markup.Attr) {
		a.Open, a.Raw, a.Close = quote, strings.ReplaceAll(a.Raw, quote, reference), quote
	}
}

func tagTraits() []*Trait {
	hasOnlyAttributes := func(_ *feed, n *node) bool { return len(n.Attrs) > 0 && len(n.Kids) == 0 && !n.Unclosed }
	isSelfClosing := func(_ *feed, n *node) bool { return n.SelfClosing() }
	isTrimmedByReaders := oneOf("href url term")
	return []*Trait{{
		ID: "single-quotes", Title: "an attribute in single quotes", Rule: "xml.attribute.quoting",
		Advice:  "Use double quotes.",
		find:    attributes(func(a *markup.Attr) bool { return a.Open == "'" }, requoted(`"`, "&quot;")),
		respell: attributes(func(a *markup.Attr) bool { return a.Open == `"` }, requoted("'", "&apos;")),
	}, {
		ID: "space-in-tag", Title: "more white space in a tag than it needs", Rule: "xml.tag.white-space",
		Advice:  "Put one space before each attribute, and none elsewhere in a tag.",
		find:    where(ofKind(markup.Element), allOf(hasSpacedTag, not(hasFaultyTag)), spacedWith("")),
		respell: in(anyXML, where(allElements, not(hasFaultyTag), eachOf(spacedWith, " ", "\n", "\t")...)),
	}, {
		ID: "end-tag-for-empty", Title: "an end tag on an element that has only attributes", Rule: "xml.tag.empty",
		Advice: "Write an empty-element tag.",
		find: where(allElements, allOf(hasOnlyAttributes, not(isSelfClosing)),
			func(_ *feed, n *node) { n.Tail = strings.TrimSuffix(n.Tail, ">") + "/>" }),
		respell: where(allElements, allOf(hasOnlyAttributes, isSelfClosing),
			func(_ *feed, n *node) { n.Tail, n.End = ">", ">" }),
	}, {
		ID: "line-end-in-attribute", Title: "a line end or a tab in an attribute", Rule: "xml.attribute.normalisation",
		Advice: "Keep each attribute on one line.",
		find: attributes(func(a *markup.Attr) bool { return strings.ContainsAny(a.Raw, "\r\n\t") },
			func(a *markup.Attr) { a.Raw = markup.Spaces(a.Raw) }),
		respell: join(replacing(inAttribute, " ", "\n"), replacing(inAttribute, " ", "\t")),
	}, {
		ID: "padded-attribute", Title: "spaces round an attribute's value", Rule: "xml.attribute.space-kept",
		Validity: Habit, Advice: "Trim the value.",
		find: attributes(func(a *markup.Attr) bool { return a.Raw != unpadded(a.Raw) },
			func(a *markup.Attr) { a.Raw = unpadded(a.Raw) }),
		respell: attributes(func(a *markup.Attr) bool { return isTrimmedByReaders(a.Name) },
			func(a *markup.Attr) { a.Raw = " " + a.Raw + " " }),
	}}
}

var referredPadding = regexp.MustCompile(`(?i)^(?:\s|&#(?:9|10|13|32|x9|xa|xd|x20);)+|(?:\s|&#(?:9|10|13|32|x9|xa|xd|x20);)+$`)

// unpadded trims white space, and the references that stand for it.
func unpadded(raw string) string {
	if raw = markup.Trim(raw); strings.Contains(raw, "&#") {
		return referredPadding.ReplaceAllString(raw, "")
	}
	return raw
}

func hasSpacedTag(_ *feed, n *node) bool {
	isSpaced := func(a markup.Attr) bool { return a.Before != " " || a.Equals != "=" }
	return n.Tail != ">" && n.Tail != "/>" && n.Tail != " />" || len(n.End) > 1 && !n.Unclosed ||
		slices.ContainsFunc(n.Attrs, isSpaced)
}

func spacedWith(space string) edit {
	return func(_ *feed, n *node) {
		n.Tail, n.End = space+space+markup.Trim(n.Tail), space+">"
		for i := range n.Attrs {
			n.Attrs[i].Before, n.Attrs[i].Equals = cmp.Or(space, " "), space+"="+space
		}
	}
}

func spaceTraits() []*Trait {
	const rule = "xml.line-end.normalised"
	hasCR := func(f *feed) bool { return strings.Contains(f.text(), "\r") }
	lineEnds := func(end string) scan {
		return whole(func(f *feed) bool { return !hasCR(f) && strings.Contains(f.text(), "\n") },
			respellAll(func(text string) string { return strings.ReplaceAll(text, "\n", end) }))
	}
	pad := func(_ *feed, n *node) {
		n.SetKids(slices.Concat([]*node{textNode("\n  ")}, n.Kids, []*node{textNode("\n")})...)
	}
	return []*Trait{{
		ID: "padded-text", Title: "white space round a value", Rule: "xml.space.kept", Advice: "Trim the value.",
		find:    in(anyXML, where(allElements, isPadded, trimText)),
		respell: in(anyXML, where(prose, not(isPadded), pad)),
	}, {
		ID: "padded-token", Title: "white space round an address, a date or an id", Rule: "rss20.text.trimmed",
		Within: "padded-text", Validity: Habit,
		find:    in(anyXML, where(allElements, allOf(isToken, isPadded), trimText)),
		respell: in(anyXML, where(allElements, allOf(isToken, hasText), pad)),
	}, {
		ID: "one-line", Title: "a whole feed on one line", Rule: "xml.tag.white-space",
		Advice: "Start each item on a new line.",
		find:   whole(isOneLine, breakLines),
		respell: whole(func(f *feed) bool { return !isOneLine(f) && len(f.items) > 0 }, func(f *feed) {
			for _, n := range f.nodes {
				n.Before, n.After = "", ""
				if f.JSON {
					n.End = ""
				} else if n.IsBlank() && (n.Parent.Kind == markup.Top || !f.isInValue(n)) {
					n.Raw = ""
				}
			}
		}),
	}, {
		ID: "carriage-return", Title: "CR LF line ends", Rule: rule, Advice: "End lines with a line feed alone.",
		find:    whole(func(f *feed) bool { return f.channel != nil && hasCR(f) }, respellAll(markup.LineFeeds)),
		respell: lineEnds("\r\n"),
	}, {
		ID: "lone-carriage-return", Title: "a line that ends in CR alone", Within: "carriage-return",
		find: whole(func(f *feed) bool {
			return f.channel != nil && strings.Count(f.text(), "\r") > strings.Count(f.text(), "\r\n")
		}, respellAll(func(text string) string { return strings.ReplaceAll(markup.LineFeeds(text), "\n", "\r\n") })),
		respell: lineEnds("\r"),
	}}
}

// respellAll changes the white space of every piece of a document.
func respellAll(change func(string) string) func(*feed) {
	return func(f *feed) {
		f.Top.SetKids(&node{Kind: markup.Junk, Raw: change(f.Top.String())})
		f.Reread()
	}
}

// lineEnd returns the line end to write in a document.
func (f *feed) lineEnd() string {
	for _, n := range f.Top.Kids {
		if n.IsBlank() && strings.Contains(n.Raw, "\r\n") {
			return "\r\n"
		}
	}
	return "\n"
}

func isToken(f *feed, n *node) bool { return !isProse[n.Key] && !isForeign(f, n) }

func isPadded(f *feed, n *node) bool {
	if !hasText(f, n) {
		return false
	}
	pieces := textPieces(n)
	before, _ := markup.Padding(pieces[0].Raw)
	last := pieces[len(pieces)-1].Raw
	return before != "" || strings.TrimRight(last, markup.WhiteSpace) != last
}

func textPieces(n *node) []*node {
	return slices.DeleteFunc(slices.Clone(n.Kids), func(kid *node) bool {
		return kid.Kind != markup.Text && kid.Kind != markup.CDATA || kid.Raw == ""
	})
}

func trimText(_ *feed, n *node) {
	pieces := textPieces(n)
	for _, piece := range pieces {
		piece.Raw = strings.TrimLeft(piece.Raw, markup.WhiteSpace)
		if piece.Raw != "" {
			break
		}
	}
	for _, piece := range slices.Backward(pieces) {
		piece.Raw = strings.TrimRight(piece.Raw, markup.WhiteSpace)
		if piece.Raw != "" {
			break
		}
	}
	n.Kids = slices.DeleteFunc(n.Kids, func(kid *node) bool { return kid.Kind == markup.Text && kid.Raw == "" })
}

// isOneLine looks only between the feed's own children, since values may have line ends of their own.
func isOneLine(f *feed) bool {
	return f.channel != nil && len(f.channel.Kids) > 0 && !slices.ContainsFunc(f.channel.Kids, func(n *node) bool {
		return n.Kind == markup.Text && strings.ContainsAny(n.Raw, "\r\n") || strings.ContainsAny(n.Before, "\r\n")
	})
}

func breakLines(f *feed) {
	for _, n := range f.channel.Kids {
		if f.JSON {
			n.Before = "\n"
		} else if n.Kind == markup.Element {
			f.replace(n, textNode(f.lineEnd()), n)
		}
	}
}
