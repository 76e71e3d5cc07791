package oracle

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/feedproof/feedproof/oracle/internal/equiv"
	"github.com/feedproof/feedproof/oracle/internal/source"
	"github.com/feedproof/feedproof/oracle/internal/tree"
	"github.com/feedproof/feedproof/spec"
)

func (m mismatch) isInventedTitle() bool { return m.in("title", "items.title") && m.want == nil }

func (m mismatch) isClock() bool { return m.want == nil && m.got == theClock }

func (m mismatch) isSanitised() bool {
	want, got := m.texts()
	return m.field.Kind == spec.KindHTML && equiv.SanitisedFrom(want, got) && !equiv.JoinsParagraphs(want, got)
}

func (m mismatch) isHTMLTitle() bool {
	want, got := m.texts()
	titleLike := slices.Contains([]string{"title", "description", "copyright"}, lastStep(m.field.Name))
	if !titleLike || m.field.Kind != spec.KindText || !strings.ContainsAny(got, "<&") || m.isLeakedXML() {
		return false
	}
	parsed := equiv.ParseHTML(got)
	if without(unicode.IsSpace, parsed.Text()) == without(unicode.IsSpace, want) {
		return true
	}
	// Markup in an RSS title stays in the wanted text, and a parser that takes it for HTML may respell it.
	return strings.Contains(got, "<") && parsed.Equal(equiv.ParseHTML(want))
}

var characterReference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`&#?\w+;`) })

// isLeakedXML reports whether what looks like HTML is XML that was only half read: a comment of the
// document's own, or references beside a bare ampersand. The publisher's HTML may have either.
func (m mismatch) isLeakedXML() bool {
	_, got := m.texts()
	references := len(characterReference().FindAllStringIndex(got, -1))
	isHalfDecoded := references > 0 && strings.Count(got, "&") > references && !strings.Contains(got, "<")
	hasComment := strings.Contains(got, "<!--") || strings.Contains(got, "<?")
	return (isHalfDecoded || hasComment && m.source().HasCommentIn(got)) && !m.source().HasValue(got)
}

func (m mismatch) isVersionedGenerator() bool {
	want, got := m.texts()
	return m.in("generator") && want != "" && strings.HasPrefix(got, want+" ")
}

func (m mismatch) isLeftRelative() bool {
	want, got := m.texts()
	if m.field.Kind == spec.KindHTML {
		return equiv.SameOnceResolved(want, got, m.input.BaseURL)
	}
	address := equiv.Resolve(m.input.BaseURL, got)
	if m.got == nil {
		wantsBase := equiv.NormalURL(m.wantedAddress()) == equiv.NormalURL(address)
		return wantsBase && m.isEmptyReference()
	}
	return m.field.Kind == spec.KindURL && want != "" && m.input.BaseURL != "" && equiv.Equal(m.field, want, address)
}

// isEmptyReference reports whether a missing address was written as an empty
// reference. A parser that leaves it as written gives what counts as absent.
func (m mismatch) isEmptyReference() bool {
	return m.got == nil && m.wantedAddress() != "" && m.source().HasEmptyReferenceTo(m.wantedAddress())
}

// wantedAddress is the wanted URL, or that of a wanted link or the like.
func (m mismatch) wantedAddress() string {
	if want, _ := m.texts(); m.field.Kind == spec.KindURL {
		return want
	}
	address, _ := tree.At(m.want, "url").(string)
	if m.field.Name == "items" {
		return ""
	}
	return address
}

// isResolvedContent allows the feed's own links as a base, which is all that a parser has for a feed read from a file.
func (m mismatch) isResolvedContent() bool {
	want, got := m.texts()
	self, _ := m.holders[0]["feed_url"].(string)
	site, _ := m.holders[0]["site_url"].(string)
	return m.field.Kind == spec.KindHTML && equiv.SameOnceResolved(want, got, m.input.BaseURL, self, site)
}

func (m mismatch) isLeftUnderXMLBase() bool {
	return m.isLeftUnder(source.AnyBase) || m.isEmptyReference() && m.source().HasUnder(source.AnyBase, "")
}

func (m mismatch) isLeftUnderContentBase() bool {
	isContent := m.in("items.content", "items.description", "items.external_content", "items.image_url")
	return isContent && m.isLeftUnder(source.ContentBase)
}

func (m mismatch) isLeftUnder(bases source.Bases) bool {
	want, got := m.texts()
	switch {
	case want == "" || got == "":
		return false
	case m.field.Kind == spec.KindHTML:
		return m.source().HasBase(bases) && equiv.UnresolvedIn(want, got)
	}
	return m.field.Kind == spec.KindURL && equiv.CouldResolveTo(want, got) && m.source().HasUnder(bases, got)
}

var twinDates = map[string]string{"published": "modified", "modified": "published"}

func (m mismatch) isZeroDate() bool {
	want, _ := m.texts()
	return m.field.Kind == spec.KindDate && m.got == nil && equiv.Equal(m.field, want, "1970-01-01T00:00:00Z")
}

func (m mismatch) isMergedDate() bool {
	twin, ok := twinDates[lastStep(m.field.Name)]
	want, got := m.texts()
	switch {
	case !ok || want != "" && got != "":
		return false
	case want != "":
		return equiv.Equal(m.field, want, m.beside(twin))
	}
	// A date that was not wanted must stand for a twin that the document does give.
	wantedTwin, known := m.wanted(tree.Join(tree.Parent(m.path), twin))
	hasTwin := wantedTwin != nil
	if !known {
		role := map[string]source.Role{"published": source.Published, "modified": source.Modified}[twin]
		hasTwin = m.source().Has(role, m.in("items"))
	}
	if m.beside(twin) != "" {
		return hasTwin && equiv.Equal(m.field, got, m.beside(twin))
	}
	return hasTwin && (known && equiv.Equal(m.field, wantedTwin, got) || !known && twin == "published")
}

func (m mismatch) isTermAsName() bool {
	twin, ok := map[string]string{"id": "name", "name": "id"}[lastStep(m.field.Name)]
	if !ok || !m.in("categories", "items.categories") {
		return false
	}
	want, got := m.texts()
	if want == "" {
		return m.hasWordsFrom(source.Category)
	}
	return got == "" && m.beside(twin) == want
}

func (m mismatch) isOneAuthor() bool {
	holder, rest, ok := strings.Cut(m.path, "authors.")
	want, got := m.texts()
	switch {
	case !ok:
		return false
	case rest == "#":
		wanted, _ := m.want.(float64)
		return m.got == 1.0 && wanted > 1
	case rest == "0.name":
		return want != "" && strings.Contains(", "+got+", ", ", "+want+", ") && m.namesOnly(holder+"authors", got)
	}
	return m.got == nil && !strings.HasPrefix(rest, "0")
}

// namesOnly reports whether joined names hold nobody but the people wanted in a list, as far as those are known.
func (m mismatch) namesOnly(list, joined string) bool {
	length, known := m.wanted(list + ".#")
	count, _ := length.(float64)
	words := map[string]bool{}
	for i := range int(count) {
		person := tree.Join(list, strconv.Itoa(i))
		name, isNamed := m.wanted(person + ".name")
		email, _ := m.wanted(person + ".email")
		known = known && isNamed
		for _, word := range source.Words(strings.Join(textsIn([]any{name, email}), " ")) {
			words[word] = true
		}
	}
	if !known {
		return m.hasWordsFrom(source.Person)
	}
	return !slices.ContainsFunc(source.Words(joined), func(word string) bool { return !words[word] })
}

func (m mismatch) isUnsplitAddress() bool {
	if !m.in("authors", "contributors", "editor", "webmaster", "items.authors", "items.contributors") {
		return false
	}
	want, got := m.texts()
	name := m.beside("name")
	switch lastStep(m.field.Name) {
	case "name":
		return strings.Contains(got, "@") && strings.Contains(got, want)
	case "email":
		return got == "" && want != "" && strings.Contains(name, want)
	}
	return false
}

func (m mismatch) isNotInherited() bool {
	if !m.in("items.authors", "items.copyright", "items.language") || len(m.holders) < 2 || m.holders[1] == nil {
		return false
	}
	key, _, _ := strings.Cut(strings.TrimPrefix(m.field.Name, "items."), ".")
	feed, item := m.holders[0], m.holders[1]
	if item[key] != nil {
		return false
	}
	// The wanted value must be there for the caller to inherit. A count or a whole person is taken on trust.
	want, _ := m.texts()
	isWanted := func(text string) bool { return strings.EqualFold(text, want) }
	return slices.ContainsFunc([]any{feed[key], tree.At(item, "source."+key)}, func(outer any) bool {
		return outer != nil && (want == "" || slices.ContainsFunc(textsIn(outer), isWanted))
	})
}
