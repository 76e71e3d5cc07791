// Package plain makes text from feeds and adapters safe to show, so that it
// cannot move a terminal's cursor, reorder a line or become part of a command.
package plain

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text spells out control characters, direction overrides and bytes that are
// not UTF-8 as escapes. Line feeds and tabs stay.
func Text(s string) string {
	if !strings.ContainsFunc(s, mayNeedEscape) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	var room [len(`\u0000`)]byte
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == '\r':
			out.WriteString(`\r`)
		case size == 1 && mayNeedEscape(r):
			out.Write(appendHex(append(room[:0], `\x`...), s[0]))
		case Unsafe(r):
			out.Write(AppendEscape(room[:0], r))
		default:
			out.WriteRune(r)
		}
		s = s[size:]
	}
	return out.String()
}

func mayNeedEscape(r rune) bool { return (r < ' ' || r > '~') && (r == utf8.RuneError || Unsafe(r)) }

// AppendEscape spells out an [Unsafe] character as JSON does. A feed can hold millions, so it does without fmt.
func AppendEscape(out []byte, r rune) []byte {
	return appendHex(appendHex(append(out, `\u`...), byte(r>>8)), byte(r))
}

func appendHex(out []byte, b byte) []byte {
	const digits = "0123456789abcdef"
	return append(out, digits[b>>4], digits[b&0xF])
}

// Unsafe reports whether a terminal or a page would act on r rather than show it.
func Unsafe(r rune) bool {
	overridesDirection := '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
	return unicode.IsControl(r) && r != '\n' && r != '\t' || overridesDirection ||
		r == '\u2028' || r == '\u2029' || r == '\ufffe' || r == '\uffff'
}

// Line is [Text] on one line.
func Line(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(Text(s), "\n", `\n`), "\t", `\t`)
}

// Clip cuts s to at most limit characters, marking the cut with an ellipsis.
func Clip(s string, limit int) string {
	for i := range s {
		if limit <= 0 {
			return s[:i] + "…"
		}
		limit--
	}
	return s
}

// ShellWord quotes s, where need be, as one word of a POSIX shell command.
func ShellWord(s string) string {
	const bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789@%+=:,./_-"
	if s != "" && strings.Trim(s, bare) == "" {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
}

// Count gives a number with its noun, as in "1 case" and "2 crashes".
func Count(n int, noun string) string { return fmt.Sprintf("%d %s", n, Plural(n, noun)) }

// Plural gives a noun in the form that a number needs.
func Plural(n int, noun string) string {
	switch {
	case n == 1:
		return noun
	case strings.HasSuffix(noun, "sh"):
		return noun + "es"
	}
	return noun + "s"
}

// Heading gives a phrase a capital letter. One that starts with a name, such as xml:base, keeps its spelling.
func Heading(phrase string) string {
	firstWord, _, _ := strings.Cut(phrase, " ")
	if firstWord == "" || strings.Trim(firstWord, "abcdefghijklmnopqrstuvwxyz,-") != "" {
		return phrase
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:]
}
