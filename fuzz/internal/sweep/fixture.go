package sweep

import (
	"html"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/spec"
)

// richness says how many of its optional elements a feed or an item has.
type richness byte

const (
	// bare has only what is required, so that a value which comes from nowhere shows.
	bare richness = '0' + iota
	// usual has one source for each of the fields that readers show.
	usual
	full
	// foreign also has values that no model has.
	foreign
)

// wording is what the texts of a fixture end in. Some spellings go wrong only with certain characters.
type wording struct{ text, query string }

var (
	accented      = wording{text: " café"}
	reserved      = wording{text: ` é 😀 & "it's" 1 < 2 > 0`, query: "?a=1&b=2"}
	likeReference = wording{text: " &amp; &lt; &#65; x", query: "?a=1&copy=2"}
	twoLines      = wording{text: " one\ntwo"}
	euro          = wording{text: " 5 €"}
	typographic   = wording{text: " “5 €”"}
	cyrillic      = wording{text: " привет"}
	japanese      = wording{text: " 日本語の表"}
)

// fixture describes a valid feed whose values all differ, so that none can stand in for another unseen.
type fixture struct {
	format     spec.Format
	feed, item richness
	items      int
	// module lists prefixes. The feed and the items also have all the words with these.
	module string
	wording
}

// modules deals the vocabulary's extensions into groups that are small enough to share an item.
var modules = []string{"itunes googleplay", "podcast psc", "media", "dc dcterms sy feedburner", smallModules}

const smallModules = "georss geo slash wfw thr cc creativeCommons app opensearch yt prism source trackback webfeeds g"

var built sync.Map

// base builds the fixture, once.
func (f fixture) base() *change.Base {
	base, isBuilt := built.Load(f)
	if !isBuilt {
		prefixes := strings.Fields(f.module)
		words := wordsWhere(func(w change.Word) bool { return slices.Contains(prefixes, w.Prefix()) })
		base, _ = built.LoadOrStore(f, f.withWords(words...))
	}
	return base.(*change.Base)
}

// withWords builds the fixture with some words in the feed and in each item. The templates are the program's own, so
// a faulty one panics.
func (f fixture) withWords(words ...change.Word) *change.Base {
	root, err := doc.Read([]byte(f.source()))
	if err != nil {
		panic("sweep: the fixture of " + string(f.format) + ": " + err.Error())
	}
	document := doc.New(f.format, root)
	feed, items := change.NewBase(document).Holders()
	for _, holder := range append(items, feed) {
		change.AddWords(holder, words, f.text)
	}
	base := change.NewBase(document)
	base.IsUnusual = len(words) > 0
	return base
}

func (f fixture) source() string {
	template, _ := fs.ReadFile(templates, "fixtures/"+string(f.format)+".txt") // an empty source fails in the caller
	var out, item strings.Builder
	into, level := &out, f.feed
	for line := range strings.Lines(string(template)) {
		switch kind, text := line[0], line[1:]; {
		case kind == 'i':
			item.Reset()
			item.WriteString(text)
			into, level = &item, f.item
		case kind == 'e':
			for i := range f.items {
				out.WriteString(numbered(item.String()+text, i))
			}
			into, level = &out, f.feed
		case richness(kind) <= level:
			into.WriteString(text)
		}
	}
	escape := html.EscapeString
	if f.format == spec.JSON11 {
		escape = strings.NewReplacer(`"`, `\"`).Replace
	}
	return strings.NewReplacer("{namespaces}", namespaces, "{text}", escape(f.text), "{query}", escape(f.query),
		"{html}", escape(escapeHTML(f.text))).Replace(out.String())
}

var escapeHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace

func numbered(item string, index int) string {
	date, comma := time.Date(2024, time.March, 5, 10, 20, 0, 0, time.UTC).AddDate(0, 0, -index), ","
	if index == 0 {
		comma = ""
	}
	return strings.NewReplacer("{n}", strconv.Itoa(index+1), "{comma}", comma,
		"{rfc822}", date.Format("Mon, 02 Jan 2006 15:04:05 GMT"), "{rfc3339}", date.Format(time.RFC3339)).Replace(item)
}

var namespaces = `xmlns:atom="` + doc.Atom10 + `" xmlns:dc="` + doc.DublinCore + `" xmlns:content="` + doc.Content +
	`" xmlns:sy="` + doc.Sy + `" xmlns:media="` + doc.Media + `" xmlns:itunes="` + doc.ITunes + `" xmlns:rdf="` +
	doc.RDF + `"`
