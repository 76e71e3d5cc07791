package oracle

import (
	"bytes"
	"cmp"
	"mime"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// Excused reports whether an input is outside the parser's responsibility
// altogether, because it is never shown what decides how the bytes are decoded.
func (i Info) Excused(input Input) bool { return i.excusedBy(input) != "" }

func (i Info) excusedBy(input Input) Policy {
	switch {
	case i.Declares(TextInput) && needsDecoding(input):
		return TextInput
	case i.Declares(NoContentType) && needsContentType(input):
		return NoContentType
	}
	return ""
}

// needsDecoding reports whether the input is anything but plain UTF-8 that is labelled as such or not at all.
func needsDecoding(input Input) bool {
	if isWide(input.Data) || !utf8.Valid(input.Data) || hasUTF8Mark(input.Data) {
		return true
	}
	served, declared := charsetLabels(input)
	return (cmp.Or(served, "utf-8") != "utf-8" || declared != "utf-8") && beyondASCII(input.Data)
}

// needsContentType reports whether the document alone would be decoded otherwise than it was served.
func needsContentType(input Input) bool {
	served, declared := charsetLabels(input)
	showsItsEncoding := isWide(input.Data) || hasUTF8Mark(input.Data)
	return served != "" && served != declared && !showsItsEncoding && beyondASCII(input.Data)
}

var declaredEncoding = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)`)
})

// charsetLabels gives the Content-Type's label, if it has one, and the document's own, which is UTF-8 by default.
func charsetLabels(input Input) (served, declared string) {
	_, parameters, _ := mime.ParseMediaType(input.ContentType)
	declared = "utf-8"
	firstTag, _, _ := bytes.Cut(input.Data, []byte(">"))
	if match := declaredEncoding().FindSubmatch(firstTag); match != nil {
		declared = strings.ToLower(string(match[1]))
	}
	return strings.ToLower(parameters["charset"]), declared
}

func isWide(data []byte) bool { return bytes.IndexByte(data[:min(len(data), 4)], 0) >= 0 }

func hasUTF8Mark(data []byte) bool { return bytes.HasPrefix(data, []byte("\ufeff")) }

// beyondASCII counts the escape byte, which starts the shifts of ISO-2022-JP.
func beyondASCII(data []byte) bool {
	return bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf || r == '\x1b' })
}
