// Package dictionary takes words from a parser's own source. What a parser has code for is where it can
// go wrong, and its source names elements and phrases that no list of ours would think of.
package dictionary

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Words is what was found, the most promising first. A literal is in every list that it could belong to.
type Words struct {
	// Names could be those of elements, attributes or members, such as "media:hash" or "media_hash".
	Names []string
	// Namespaces are the addresses.
	Namespaces []string
	// Values are all the strings and numbers, with strings drawn from those that are patterns.
	Values []string
	// Texts are the values that a parser is likely to search a document for, such as "<!doctype".
	Texts []string
	// Dates are written by the layouts, with the zones, or by the patterns that hold a year.
	Dates []string
}

const mostWords, mostTexts = 1200, 240

// Read gathers the words of a whole library, which lies in some folders or files.
// Those that occur least come first, since a rare word tends to be a special case.
func Read(dirs ...string) (Words, error) {
	files, err := readSource(dirs)
	found := newFinds(func(sum, one int) int { return sum + one })
	for _, file := range files {
		for _, line := range file.lines {
			found.addLiterals(line, file.extension, 1)
		}
	}
	words := found.words()
	// A name with a prefix is almost surely that of an element.
	isPlain := func(name string) bool { return !strings.ContainsAny(name, ":_") }
	prefixed := slices.DeleteFunc(slices.Clone(words.Names), isPlain)
	words.Names = append(prefixed, slices.DeleteFunc(words.Names, func(name string) bool { return !isPlain(name) })...)
	return words.clipped(), err
}

// Changed gathers the words in and around the lines in which two versions differ, the nearest first.
// Identifiers count as names here, since code often calls a thing what the feed calls it.
func Changed(oldDirs, newDirs []string) (Words, error) {
	before, err := readSource(oldDirs)
	if err != nil {
		return Words{}, err
	}
	after, err := readSource(newDirs)
	if err != nil || len(before) == 0 || len(after) == 0 {
		return Words{}, err
	}
	surplus := surplusOf(before, after)
	near := func(files []file) *finds {
		found := newFinds(func(a, b int) int { return min(a, b) })
		for _, file := range files {
			for i, distance := range file.distances(surplus) {
				found.addLiterals(file.lines[i], file.extension, distance)
				found.addIdentifiers(file.lines[i], distance+identifierDistance)
			}
		}
		return found
	}
	found, others := near(before), near(after)
	for i, list := range found.lists() {
		list.join(others.lists()[i])
	}
	return found.words().clipped(), nil
}

// identifierDistance ranks an identifier with the literals so many lines further from the change.
const identifierDistance = 3

// ranks gives each word its place: the lower, the sooner.
type ranks map[string]int

func (r ranks) sorted() []string {
	return slices.SortedFunc(maps.Keys(r), func(a, b string) int { return cmp.Or(r[a]-r[b], cmp.Compare(a, b)) })
}

// join adds the other version's words. Those that only one version has go first, as they are the change itself,
// which a long table would otherwise bury.
func (r ranks) join(other ranks) {
	const ahead = 2
	for word, rank := range r {
		if otherRank, isShared := other[word]; isShared {
			r[word] = min(rank, otherRank)
		} else {
			r[word] = rank - ahead
		}
	}
	for word, rank := range other {
		if _, isShared := r[word]; !isShared {
			r[word] = rank - ahead
		}
	}
}

type finds struct {
	names, namespaces, values, texts, dates ranks
	// merge gives the rank of a word that is met again.
	merge func(earlier, now int) int
}

func newFinds(merge func(int, int) int) *finds {
	return &finds{ranks{}, ranks{}, ranks{}, ranks{}, ranks{}, merge}
}

func (f *finds) add(list ranks, rank int, words ...string) {
	for _, word := range words {
		if earlier, isKnown := list[word]; isKnown {
			list[word] = f.merge(earlier, rank)
		} else {
			list[word] = rank
		}
	}
}

func (f *finds) lists() []ranks { return []ranks{f.names, f.namespaces, f.values, f.texts, f.dates} }

func (f *finds) words() Words {
	return Words{f.names.sorted(), f.namespaces.sorted(), f.values.sorted(), f.texts.sorted(), f.dates.sorted()}
}

func (w Words) clipped() Words {
	first := func(words []string, most int) []string { return words[:min(len(words), most)] }
	return Words{
		first(w.Names, mostWords), first(w.Namespaces, mostWords), first(w.Values, mostWords),
		first(w.Texts, mostTexts), first(w.Dates, mostWords),
	}
}

var (
	// The first two are slow to compile, which every start of feedproof would pay for.
	quoted = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`"((?:[^"\\]|\\.){0,300})"|'((?:[^'\\]|\\.){0,300})'`)
	})
	// delimited matches Go's raw strings, and the patterns of JavaScript and Ruby.
	delimited = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("`([^`]{2,300})`" + `|(?:^|[(,=~!:&|]|when)\s*/((?:[^/\\*]|\\.)(?:[^/\\]|\\.)*)/`)
	})
	wordList = regexp.MustCompile(`%w[(\[{]([^)\]}]+)`)
	number   = regexp.MustCompile(`\b\d{1,9}\b`)
	// handler matches a method that is named after an element, as in "_start_media_content".
	handler    = regexp.MustCompile(`\b_?(?:start|end)_([a-z][a-zA-Z_]{1,30})\b`)
	identifier = regexp.MustCompile(`[A-Za-z]\w{1,40}`)
	// A name may follow its namespace, as in Go's struct tags and Python's "{namespace}name".
	name = regexp.MustCompile(
		`^(?:\{[^}]*\}|http\S+ |@_?)?([A-Za-z][\w-]{1,30}(?::[A-Za-z][\w-]{0,30})?)(?:,attr|,omitempty)?$`)
	namePart   = regexp.MustCompile(`[A-Za-z][a-z]+|[A-Z]{2,}`)
	namespace  = regexp.MustCompile(`^\{?((?:https?://|urn:)[^\s{}"<>\\]+)`)
	markupLike = regexp.MustCompile(`^[<&\]][ -~]{1,79}$|^[ -~]{1,79}[>=]$`)
)

func (f *finds) addLiterals(line, extension string, rank int) {
	for _, match := range handler.FindAllStringSubmatch(line, -1) {
		f.add(f.names, rank, match[1])
	}
	literals := slices.Concat(quoted().FindAllStringSubmatch(line, -1), delimited().FindAllStringSubmatch(line, -1))
	for _, match := range literals {
		f.addLiteral(match[1]+match[2], extension, rank)
	}
	for _, match := range wordList.FindAllStringSubmatch(line, -1) {
		for word := range strings.FieldsSeq(match[1]) {
			f.addLiteral(word, extension, rank)
		}
	}
	f.add(f.values, rank, number.FindAllString(quoted().ReplaceAllString(line, ""), -1)...)
}

func (f *finds) addLiteral(text, extension string, rank int) {
	if unescaped, err := strconv.Unquote(`"` + text + `"`); err == nil {
		text = unescaped
	}
	f.add(f.values, rank, text)
	f.add(f.dates, rank, datesBy(text, extension)...)
	if found := name.FindStringSubmatch(text); found != nil {
		f.add(f.names, rank, found[1])
	}
	if found := namespace.FindStringSubmatch(text); found != nil {
		f.add(f.namespaces, rank, found[1])
	}
	if markupLike.MatchString(text) {
		f.add(f.texts, rank, text)
	}
	for _, drawn := range drawFrom(text, extension) {
		f.add(f.values, rank, drawn)
		if strings.Contains(drawn, drawnYear) {
			f.add(f.dates, rank, drawn)
		}
	}
}

// addIdentifiers adds each identifier, and then the words that it is made of.
func (f *finds) addIdentifiers(line string, rank int) {
	f.add(f.names, rank, identifier.FindAllString(line, -1)...)
	f.add(f.names, rank+1, strings.Fields(strings.ToLower(strings.Join(namePart.FindAllString(line, -1), " ")))...)
}
