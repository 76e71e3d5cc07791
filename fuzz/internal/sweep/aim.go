package sweep

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/fuzz/internal/dictionary"
	"github.com/feedproof/feedproof/spec"
)

// Aim draws documents that put several words of a parser's source together, as a branch of its code often needs a
// certain value in a certain attribute of a certain element. It starts from the feeds that already hold those words.
type Aim struct {
	words dictionary.Words
	// named has, for each word that some feed holds, the places that hold it. The words keep their order.
	named    [][]place
	anywhere []place
	// prefixes are the names that are the usual prefix of a namespace.
	prefixes []string
}

type place struct {
	base *change.Base
	change.Site
}

// NewAim looks for the words in the seeds, and in feeds of its own that hold every element of the vocabulary.
func NewAim(words dictionary.Words, seeds []*change.Base, reads func(spec.Format) bool) *Aim {
	a, byWord := &Aim{words: words}, map[string][]place{}
	for _, base := range slices.Concat(seeds, ownSeeds()) {
		if !reads(base.Format()) {
			continue
		}
		for _, site := range base.Sites() {
			a.anywhere = append(a.anywhere, place{base, site})
			held := []string{site.Local, site.String(), site.Space}
			for _, attribute := range site.Attrs {
				held = append(held, attribute.Local, attribute.Value)
			}
			if len(change.Slots(site, change.Dates)) > 0 {
				held = append(held, wordsOfDates...)
			}
			for _, word := range held {
				byWord[loosely(word)] = append(byWord[loosely(word)], place{base, site})
			}
		}
	}
	delete(byWord, "")
	for _, word := range slices.Concat(words.Names, words.Namespaces, words.Values) {
		if places := byWord[loosely(word)]; places != nil {
			a.named = append(a.named, places)
			delete(byWord, loosely(word))
		}
		if change.SpaceFor(word) != "" {
			a.prefixes = append(a.prefixes, word)
		}
	}
	return a
}

// wordsOfDates are used by code that reads dates, which seldom names the elements that those come from.
var wordsOfDates = strings.Fields("date time year month day hour minute second zone timezone tz offset utc gmt")

// loosely makes one word of "itunes:new-feed-url" and "ITunesNewFeedURL".
func loosely(word string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(word, isNotInWord), ""))
}

func isNotInWord(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func ownSeeds() (seeds []*change.Base) {
	for _, format := range slices.Concat(mainFormats, olderFormats) {
		seeds = append(seeds, fixture{format: format, feed: full, item: full, items: 1}.base())
	}
	for _, format := range mainXML {
		for _, word := range change.Words() {
			seeds = append(seeds, fixture{format: format, feed: bare, item: bare, items: 1}.withWords(word))
		}
	}
	return seeds
}

// Draw gives a feed with a few edits in and around one of the places that hold a word.
func (a *Aim) Draw(source choice.Source) Probe {
	const mostEdits = 5
	d := drawing{a, source}
	aimed := d.place()
	var changes []change.Change
	for range 1 + source.IntN(mostEdits) {
		changes = append(changes, d.edit(d.around(aimed)))
	}
	if traits := TraitsFor(aimed.base.Format()); source.IntN(8) == 0 {
		changes = append(changes, change.WithTrait(anyOf(source, traits), change.Everywhere, false))
	}
	return probe(aimed.base, changes...)
}

type drawing struct {
	*Aim
	choice.Source
}

func anyOf[T any](source choice.Source, list []T) T { return list[source.IntN(len(list))] }

// earlyIn favours the start of a list, where the words nearest to a change are.
func earlyIn[T any](source choice.Source, list []T, otherwise T) T {
	if len(list) == 0 {
		return otherwise
	}
	return list[source.IntN(1+source.IntN(1+source.IntN(len(list))))]
}

func (d drawing) place() place {
	if d.IntN(8) == 0 {
		return anyOf(d, d.anywhere)
	}
	return anyOf(d, earlyIn(d, d.named, d.anywhere))
}

// around gives the place itself, its parent, or one of its siblings or children.
func (d drawing) around(p place) change.Site {
	parent := p.Node
	switch dice := d.IntN(8); {
	case dice < 4:
		return p.Site
	case dice == 4 && p.Parent != nil:
		return *p.Parent
	case dice == 5 && p.Parent != nil:
		parent = p.Parent.Node
	}
	kids := slices.DeleteFunc(slices.Clone(p.base.Sites()), func(s change.Site) bool {
		return s.Parent == nil || s.Parent.Node != parent
	})
	return anyOf(d, append(kids, p.Site))
}

func (d drawing) edit(s change.Site) change.Change {
	parent, oddities := s, change.Oddities(s)
	if s.Parent != nil {
		parent = *s.Parent
	}
	switch dice := d.IntN(20); {
	case dice < 12 && len(change.Slots(s, change.Dates)) > 0:
		return change.AsText(s, d.date())
	case dice < 5 && len(oddities) > 0:
		return anyOf(d, oddities)
	case dice < 9 && s.Value() != nil:
		return change.AsText(s, d.value(s.Value().Text))
	case dice < 11 && len(s.Attrs) > 0:
		attribute := anyOf(d, s.Attrs)
		return change.AsAttribute(s, attribute.String(), d.value(attribute.Value))
	case dice < 13 && !s.IsJSON():
		return change.AsAttribute(s, d.name(), d.value(plainValue))
	case dice < 14:
		return change.AsChild(s, d.name(), d.value(plainValue))
	case dice < 15:
		return change.AsChild(parent, d.name(), d.value(plainValue), d.name(), d.value(plainValue))
	case dice < 17:
		return change.Graft(anyOf(d, []change.Site{s, parent, parent}), d.place().Site, d.IntN(2) == 0)
	}
	return d.rareEdit(s, parent)
}

func (d drawing) rareEdit(s, parent change.Site) change.Change {
	literal := d.literal()
	return anyOf(d, []change.Change{
		change.AsName(s, d.name()),
		change.AsMarkup(s, d.value("")),
		change.AsAttribute(parent, "xml:base", anyOf(d, []string{change.SoundBase, "", "sub/"})),
		change.AsNamespace(s, earlyIn(d, d.words.Namespaces, "urn:x"), earlyIn(d, d.prefixes, "n")),
		change.AsNamespace(s, d.respelled(cmp.Or(s.Space, "urn:x")), anyOf(d, []string{s.Prefix, "n"})),
		change.AsContentType(s, anyOf(d, []string{literal, "text/xml; charset=" + literal, literal + "; charset=latin1"})),
		change.AsProlog(s, anyOf(d, []string{literal, `<?xml version="1.0" encoding="` + literal + `"?>`})),
	})
}

func (d drawing) name() string {
	name := earlyIn(d, d.words.Names, "title")
	switch dice := d.IntN(12); {
	case dice < 2 && len(d.prefixes) > 0:
		return earlyIn(d, d.prefixes, "") + ":" + name
	case dice == 2:
		return strings.ToUpper(name)
	}
	return name
}

// The parts of a date, as Go writes their layouts.
var (
	dayLayouts = []string{"2006-01-02", "20060102", "060102", "2006-002", "2006-1-2", "2006/01/02", "Mon, 02 Jan 2006",
		"2 January 06", "Jan 2, 2006", "02.01.2006"}
	clockLayouts = []string{"T15:04:05", " 15:04:05", "T15:04", " 15:04", "T150405", "T15:04:05.000", " 3:04 PM"}
	zones        = []string{"", "Z", "+05:30", "-03:30", "+0545", "-0930", "-03", " +0530", " -0330", " EST", " GMT+5:30"}
)

// date draws one of the source's own dates, or puts one together, as code may take a zone only after a certain day.
func (d drawing) date() string {
	moment := time.Date(2024, time.Month(1+d.IntN(12)), 1+d.IntN(28), d.IntN(24), 20, 30, 456e6, time.UTC)
	made := moment.Format(anyOf(d, dayLayouts)+anyOf(d, clockLayouts)) + anyOf(d, zones)
	return anyOf(d, []string{made, made, earlyIn(d, d.words.Dates, made), d.value(made)})
}

func (d drawing) literal() string { return earlyIn(d, d.words.Values, plainValue) }

// respelled gives a text as code that trims it or folds its case would still know it.
func (d drawing) respelled(text string) string {
	return anyOf(d, []string{" " + text + " ", "\n" + text + "\n", "\u00a0" + text + "\u00a0", strings.ToUpper(text)})
}

// value draws a literal, alone or as a part of the value that it replaces, or one of the fuzzer's own values.
func (d drawing) value(old string) string {
	switch dice := d.IntN(16); {
	case dice < 3:
		return d.literal()
	case dice < 5:
		return d.respelled(anyOf(d, []string{old, old, d.literal()}))
	case dice < 7:
		return anyOf(d, []string{d.literal() + old, old + d.literal(), old + d.literal() + old, d.literal() + d.literal(),
			d.literal() + " " + d.literal()})
	case dice < 9:
		part := anyOf(d, append(strings.FieldsFunc(old, isNotInWord), old))
		return strings.Replace(old, part, anyOf(d, []string{d.literal(), d.literal(), ""}), 1)
	case dice < 11 && len(d.words.Dates) > 0:
		return earlyIn(d, d.words.Dates, "")
	case dice < 13:
		return anyOf(d, []string{"", "relative/path", plainValue, d.name(), tagOf(d.name(), d.name()),
			d.respelled("<b>" + old + "</b>")})
	}
	return anyOf(d, change.Values(anyOf(d, change.Syntaxes()))).Text
}
