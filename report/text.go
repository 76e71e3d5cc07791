package report

import (
	"fmt"
	"html"
	"html/template"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
)

// Outside the templates, markup is written only here, in listing.go and in contrast.go.

// visible escapes text for a page, and spells out the characters that a
// reader could not otherwise see.
func visible(text string) string {
	var out strings.Builder
	start := 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if (r < ' ' || r > '~') && isHidden(r, size) {
			spelled := plain.Text(text[i : i+size])
			if spelled == text[i:i+size] {
				spelled = fmt.Sprintf(`\u%04x`, r)
			}
			out.WriteString(html.EscapeString(text[start:i]) + `<span class="escape">` + spelled + `</span>`)
			start = i + size
		}
		i += size
	}
	return out.String() + html.EscapeString(text[start:])
}

func isHidden(r rune, size int) bool {
	return r == utf8.RuneError && size == 1 || plain.Unsafe(r) || r == '\u00a0' || unicode.Is(unicode.Cf, r)
}

// webAddress returns address if it is safe to link to, and otherwise nothing.
func webAddress(address string) string {
	if u, err := url.Parse(address); err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" {
		return address
	}
	return ""
}

// longestValue bounds what is shown of a value, and so the work of go-diff, whose time-out is off.
const longestValue = 600

// valueHTML shows a JSON value, or a case's looser expectation. Italics tell our words from the value's.
func valueHTML(value any) template.HTML {
	if loose, ok := value.(map[string]any); ok && len(loose) == 1 {
		if part, ok := loose["contains"]; ok {
			return "<i>contains</i> " + valueHTML(part)
		}
		if ends, ok := loose["between"].([]any); ok && len(ends) == 2 {
			return "<i>between</i> " + rangeEnd(ends[0]) + " <i>and</i> " + rangeEnd(ends[1])
		}
		if loose["distinct"] == true {
			return "<i>unlike the others in its list</i>"
		}
		if choices, ok := loose["one_of"].([]any); ok {
			texts := lists.Map(choices, func(choice any) string { return string(valueHTML(choice)) })
			return template.HTML(strings.Join(texts, " <i>or</i> "))
		}
	}
	switch value := value.(type) {
	case nil:
		return "<i>nothing</i>"
	case string:
		if value == "" {
			return "<i>empty text</i>"
		}
		return textHTML(value)
	}
	return textHTML(plain.JSON(value))
}

func textHTML(text string) template.HTML {
	return template.HTML(visible(plain.Clip(text, longestValue)))
}

func rangeEnd(value any) template.HTML {
	if value == nil {
		return "<i>no limit</i>"
	}
	return valueHTML(value)
}
