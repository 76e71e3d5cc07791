package report

import (
	"encoding/base64"
	"html/template"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// longestListing is how many bytes of an input a page shows.
const longestListing = 6000

// listing is an input made readable.
type listing struct {
	oracle.Input
	Text template.HTML
	// Note gives the size, and says what was done to show the bytes.
	Note string
	// IsExact means that copying the text gives the input back.
	IsExact bool
	// File is the name under which the input is downloaded.
	File string
}

// newListing shows the start and the end of a long input. It decodes by the
// input's own label and, where there is none, spells out bytes that are not UTF-8.
func newListing(input oracle.Input, file string) listing {
	l := listing{Input: input, Note: plain.Count(len(input.Data), "byte"), File: file}
	text, encoding := decoded(input)
	if encoding != "" {
		l.Note += ", shown decoded from " + encoding
	}
	if len(text) > longestListing {
		l.Note += ", shown in part"
	}
	l.Text = template.HTML(bothEnds(text, longestListing))
	l.IsExact = encoding == "" && !strings.Contains(string(l.Text), `<span class="escape">`)
	return l
}

// Download gives the exact bytes, compressed if they would make the page heavy.
func (l listing) Download() download {
	const longestPlain = 64 << 10
	if len(l.Data) > longestPlain {
		return download{l.File + ".gz", fault.Pack(l.Data).Gzip}
	}
	return download{l.File, l.Data}
}

// download is a file that a page carries in a link. As a file of the site, an input
// that is XML could be opened as a page, and would run any script that it holds.
type download struct {
	Name string
	data []byte
}

func (d download) Address() template.URL {
	return template.URL("data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(d.data))
}

// decoded also names the encoding, unless the text is the input as it stands. What is UTF-8 is shown as that,
// whatever it claims to be.
func decoded(input oracle.Input) (text, encoding string) {
	text, found := markup.Decode(input.Data, input.ContentType)
	if found.Name == "utf-8" || !found.IsWide() && utf8.Valid(input.Data) {
		return string(input.Data), ""
	}
	return text, found.Name
}

// bothEnds is [visible] for at most about limit bytes of a text.
func bothEnds(text string, limit int) string {
	if len(text) <= limit {
		return visible(text)
	}
	head, tail := plain.RuneStart(text, limit/2), plain.RuneStart(text, len(text)-limit/2)
	gap := plain.Count(utf8.RuneCountInString(text[head:tail]), "character") + " left out"
	return visible(text[:head]) + "\n" + `<span class="escape">` + gap + "</span>\n" + visible(text[tail:])
}

// namesIn lists the names of an input's elements, attributes, declarations and JSON members, for search.
func namesIn(input oracle.Input) []string {
	const mostBytesSearched = 20_000
	text, _ := decoded(input)
	var names []string
	for _, match := range namePattern().FindAllStringSubmatch(text[:min(len(text), mostBytesSearched)], -1) {
		names = append(names, match[1]+match[2]+match[3])
	}
	return names
}

var namePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<[!?]?\[?([A-Za-z_][\w:.-]*)|\s([A-Za-z_][\w:.-]*)\s*=\s*["']|"([\w-]+)"\s*:`)
})
