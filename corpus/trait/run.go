package trait

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus/markup"
)

// runKind is a set of the places where characters are written.
type runKind uint8

const (
	inText runKind = 1 << iota
	inAttribute
	inCDATA
	inString
	// inRemark is the inside of a comment or a processing instruction.
	inRemark

	// escaped holds the places where XML reads references, and inValue all that make up values.
	escaped = inText | inAttribute
	inValue = escaped | inCDATA | inString
)

// run is a stretch of characters as they are written.
type run struct {
	kind runKind
	// owner is the element or the JSON string that the characters belong to.
	owner *node
	attr  *markup.Attr
	raw   *string
	line  int
}

// at stands for an offset in the run, to give its line and the text from just before it.
func (r run) at(offset int) *node {
	const lead = 24
	raw, start := *r.raw, max(offset-lead, 0)
	for start > 0 && !utf8.RuneStart(raw[start]) && start < offset {
		start++
	}
	return &node{Kind: markup.Junk, Raw: raw[start:], Parent: r.owner, Line: r.line + markup.LineEnds(raw[:offset])}
}

func (f *feed) allRuns() []run {
	if f.runs == nil && f.channel != nil {
		f.runs = make([]run, 0, len(f.nodes))
		for _, n := range f.nodes {
			f.runs = appendRuns(f.runs, n)
		}
	}
	return f.runs
}

func appendRuns(runs []run, n *node) []run {
	leaf := run{owner: n.Parent, raw: &n.Raw, line: n.Line}
	switch {
	case n.Kind == markup.Text && n.Parent.Kind != markup.Top:
		leaf.kind = inText
	case n.Kind == markup.CDATA:
		leaf.kind = inCDATA
	case n.Kind == markup.Comment, n.Kind == markup.Instruction:
		leaf.kind = inRemark
	case n.Kind == markup.String:
		leaf.kind, leaf.owner = inString, n
	default:
		line := n.Line
		for i := range n.Attrs {
			attr := &n.Attrs[i]
			line += markup.LineEnds(attr.Before + attr.Equals)
			if attr.Name != "" {
				runs = append(runs, run{kind: inAttribute, owner: n, attr: attr, raw: &attr.Raw, line: line})
			}
			line += markup.LineEnds(attr.Raw)
		}
		return runs
	}
	return append(runs, leaf)
}

// inRuns visits each run of some kinds in which find gives an offset, to rewrite it.
func inRuns(kinds runKind, find func(*feed, run) int, rewrite func(*feed, run) string) scan {
	return func(f *feed, visit visitor) {
		for _, r := range f.allRuns() {
			if r.kind&kinds == 0 {
				continue
			}
			if offset := find(f, r); offset >= 0 {
				visit(r.at(offset), func() { *r.raw = rewrite(f, r) })
			}
		}
	}
}

// replacing visits each run that holds a text, to replace it.
func replacing(kinds runKind, old, replacement string) scan {
	return inRuns(kinds,
		func(_ *feed, r run) int { return strings.Index(*r.raw, old) },
		func(_ *feed, r run) string { return strings.ReplaceAll(*r.raw, old, replacement) })
}

// references visits each run with a reference that passes a test, to respell all such.
func references(kinds runKind, passes func(*feed, markup.Reference) bool, respell respelling) scan {
	find := func(f *feed, r run) int {
		// Few runs have a reference, and starting the loop allocates.
		if !strings.Contains(*r.raw, "&") {
			return -1
		}
		for reference := range markup.References(*r.raw) {
			if passes(f, reference) {
				return reference.Offset
			}
		}
		return -1
	}
	return inRuns(kinds, find, func(f *feed, r run) string {
		return markup.ReplaceReferences(*r.raw, func(reference markup.Reference) (string, bool) {
			if !passes(f, reference) {
				return "", false
			}
			return respell(f, r, reference), true
		})
	})
}

type respelling func(*feed, run, markup.Reference) string

// asCharacters writes what a reference stands for in the plainest way that keeps its meaning.
func asCharacters(f *feed, r run, reference markup.Reference) string {
	text := reference.Text()
	if reference.Numeric && markup.IsCharacter(reference.Rune) && needsReference(f, r, reference.Rune) {
		return reference.Raw
	}
	if r.kind == inAttribute && text == r.attr.Open {
		return map[string]string{`"`: "&quot;", "'": "&apos;"}[text]
	}
	return markup.Escape(text)
}

// needsReference reports whether a character would not be read as itself if it stood in a run.
func needsReference(f *feed, r run, c rune) bool {
	isNormalised := c == '\r' || r.kind == inAttribute && (c == '\n' || c == '\t')
	return isNormalised || c >= utf8.RuneSelf && !f.Encoding.IsUnicode()
}

// A spelt is one character of a run: what it is, and how it is written there.
type spelt struct {
	char   rune
	offset int
	raw    string
}

// characters calls visit for each character of a run, until that returns false.
// It passes over an entity other than XML's five and, for speed, the plain letters and spaces after the first character.
func (r run) characters(visit func(spelt) bool) {
	for raw, at := *r.raw, 0; at < len(raw); {
		char, size := rune(raw[at]), 1
		switch {
		case at > 0 && (char == ' ' || 'a' <= char|0x20 && char|0x20 <= 'z'):
			at++
			continue
		case char >= utf8.RuneSelf:
			char, size = utf8.DecodeRuneInString(raw[at:])
		case char == '&' && r.kind&escaped != 0:
			char, size = referredCharacter(raw[at:])
		case char == '\\' && r.kind == inString:
			char, size = escapedCharacter(raw[at:])
		}
		isBadByte := char == utf8.RuneError && size == 1
		if char >= 0 && !isBadByte && !visit(spelt{char, at, raw[at : at+size]}) {
			return
		}
		at += size
	}
}

// referredCharacter gives -1 for a reference that is not to one legal character.
func referredCharacter(raw string) (char rune, size int) {
	for reference := range markup.References(raw) {
		char, size = -1, len(reference.Raw)
		if reference.Numeric && markup.IsCharacter(reference.Rune) {
			char = reference.Rune
		} else if reference.IsPredefined() {
			char = rune(reference.Text()[0])
		}
		break
	}
	return char, size
}

// escapedCharacter gives -1 for an escape that JSON does not have, and half a surrogate pair as it is.
func escapedCharacter(raw string) (char rune, size int) {
	const unicodeSize = len(`\u0000`)
	char = unicodeEscape(raw)
	if char >= 0 {
		if pair := utf16.DecodeRune(char, unicodeEscape(raw[unicodeSize:])); pair != utf8.RuneError {
			return pair, 2 * unicodeSize
		}
		return char, unicodeSize
	}
	if len(raw) > 1 {
		if short := strings.IndexByte(`"\/bfnrt`, raw[1]); short >= 0 {
			return rune("\"\\/\b\f\n\r\t"[short]), 2
		}
	}
	return -1, 1
}

// writtenAs tests how a character is written, and writeAs writes it in a fixed way.
func writtenAs(raw string) func(run, spelt) bool {
	return func(_ run, c spelt) bool { return c.raw == raw }
}

func writeAs(raw string) func(run, spelt) string { return func(run, spelt) string { return raw } }

// characters visits each run with a character that passes a test, to respell all such.
func characters(kinds runKind, passes func(run, spelt) bool, respell func(run, spelt) string) scan {
	return inRuns(kinds,
		func(_ *feed, r run) int { return r.index(passes) },
		func(_ *feed, r run) string { return r.respelt(passes, respell) })
}

func (r run) index(passes func(run, spelt) bool) int {
	offset := -1
	r.characters(func(c spelt) bool {
		if passes(r, c) {
			offset = c.offset
		}
		return offset < 0
	})
	return offset
}

func (r run) respelt(passes func(run, spelt) bool, respell func(run, spelt) string) string {
	var out strings.Builder
	copied := 0
	r.characters(func(c spelt) bool {
		if passes(r, c) {
			out.WriteString((*r.raw)[copied:c.offset])
			out.WriteString(respell(r, c))
			copied = c.offset + len(c.raw)
		}
		return true
	})
	return out.String() + (*r.raw)[copied:]
}

// like writes a character, which needs no escape, in the way that this one is written.
func (c spelt) like(other rune) string {
	switch {
	case strings.HasPrefix(c.raw, "&#x"):
		return fmt.Sprintf("&#x%X;", other)
	case strings.HasPrefix(c.raw, "&#"):
		return fmt.Sprintf("&#%d;", other)
	case strings.HasPrefix(c.raw, `\u`):
		return fmt.Sprintf(`\u%04x`, other)
	}
	return string(other)
}

// swapCharacters replaces each of some characters in an element or a string by the one at the same place
// in another list, and keeps how they are written.
func swapCharacters(n *node, from, to string) {
	n.Walk(func(inner *node) {
		for _, r := range appendRuns(nil, inner) {
			if r.kind&(inText|inCDATA|inString) != 0 {
				*r.raw = r.swapped(from, to)
			}
		}
	})
}

func (r run) swapped(from, to string) string {
	return r.respelt(
		func(_ run, c spelt) bool {
			// An unescaped angle bracket is a trait of its own, which must stay.
			isBare := r.kind&escaped != 0 && (c.raw == "<" || c.raw == ">")
			return strings.ContainsRune(from, c.char) && !isBare
		},
		func(_ run, c spelt) string { return c.like(rune(to[strings.IndexRune(from, c.char)])) })
}

func unicodeEscape(raw string) rune {
	const size = len(`\u0000`)
	if len(raw) < size || !strings.HasPrefix(raw, `\u`) {
		return -1
	}
	number, err := strconv.ParseUint(raw[2:size], 16, 16)
	if err != nil {
		return -1
	}
	return rune(number)
}
