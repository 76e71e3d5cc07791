package diagnose

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/plain"
)

// longestQuote is in characters.
const longestQuote = 110

func nameOf(n *markup.Node) string {
	switch {
	case n.Kind == markup.Element:
		return "<" + visible(plain.Clip(n.Name, longestQuote/2)) + ">"
	case n.Kind == markup.Declaration:
		return "XML declaration"
	case n.Name != "":
		return `"` + visible(plain.Clip(n.Name, longestQuote/2)) + `"`
	case n.Kind == markup.Top || n.Parent.Kind == markup.Top && n.Kind == markup.Object:
		return "a feed"
	case n.Parent.Kind == markup.Array:
		return "an entry of " + nameOf(n.Parent)
	}
	return excerpt(written(n), "", longestQuote/2)
}

func startTag(n *markup.Node, attributes []markup.Attr) string {
	return (&markup.Node{Kind: markup.Element, Name: n.Name, Attrs: attributes, Tail: n.Tail, Unclosed: true}).String()
}

// layout matches the line breaks and indentation between two pieces of markup. A CR before one is never mere layout.
var layout = regexp.MustCompile(`\r\n|[ \t]*\n\s*`)

func flat(text string) string {
	text = layout.ReplaceAllStringFunc(text, func(space string) string {
		if space == "\r\n" {
			return space
		}
		return " "
	})
	return strings.ReplaceAll(text, "> <", "><")
}

// quote leaves a node's layout out, unless that is all that parts it from its counterpart, which may be nil.
func quote(n, counterpart *markup.Node) string {
	text, other := written(n), ""
	if counterpart != nil {
		other = written(counterpart)
	}
	if flat(text) != flat(other) {
		text, other = flat(text), flat(other)
	}
	quoted := excerpt(text, other, longestQuote)
	switch {
	case n.Kind == markup.Declaration || n.Kind == markup.Doctype || n.Parent.Kind == markup.Top && n.Key != "":
	case n.Parent.Kind == markup.Top:
		quoted += " outside the root"
	case n.Name == "" || n.Kind == markup.StrayEnd || n.Key == "item" || n.Key == "entry":
		quoted += " in " + nameOf(n.Parent)
	}
	const longestUnremarked = 500
	if len(text) > longestUnremarked && len(text) > 2*len(other) {
		quoted += fmt.Sprintf(" (%d bytes)", len(text))
	}
	return quoted
}

// excerpt keeps the start of a long text, the place where it parts from another, and its end.
func excerpt(text, other string, longest int) string {
	runes := []rune(visible(text))
	if len(runes) <= longest {
		return string(runes)
	}
	others, parting := []rune(visible(other)), 0
	for parting < min(len(runes), len(others)) && runes[parting] == others[parting] {
		parting++
	}
	end := longest / 5
	switch {
	case parting < longest/2:
		return string(runes[:longest-end]) + "…" + string(runes[len(runes)-end:])
	case parting > len(runes)-longest/2:
		return string(runes[:end]) + "…" + string(runes[len(runes)-longest+end:])
	}
	return string(runes[:end]) + "…" + string(runes[parting-end:parting+2*end]) + "…"
}

// visible spells out what could not be seen in a title, such as a no-break space.
func visible(text string) string {
	var out []byte
	for _, r := range plain.Line(text) {
		if r != ' ' && r <= 0xFFFF && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)) {
			out = plain.AppendEscape(out, r)
		} else {
			out = utf8.AppendRune(out, r)
		}
	}
	return string(out)
}
