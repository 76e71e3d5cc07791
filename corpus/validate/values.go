package validate

import (
	"cmp"
	"math"
	"mime"
	"net/mail"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/spec/grammar"
)

// A reader judges a value that has its type's pattern. It returns the zero flaw for a sound one.
type reader func(v *validator, at site, value string) flaw

// unsound stands for the flaw that a type gives to any value that is not of it.
var unsound = flaw{id: "faulty-value"}

// readersByName is filled at the start, since reading HTML leads back to the code that chooses a reader.
var readersByName map[string]reader

func init() {
	readersByName = map[string]reader{
		"text": (*validator).readText, "name": (*validator).readName, "html": (*validator).readHTML,
		"url":         addressReader(needsScheme | needsASCII | isVisited),
		"web-url":     addressReader(needsScheme | needsASCII | isVisited | needsHTTP),
		"address":     addressReader(needsScheme | isVisited),
		"web-address": addressReader(needsScheme | isVisited | needsHTTP),
		"reference":   addressReader(isVisited),
		"iri":         addressReader(needsScheme),
		"json-url":    (*validator).readJSONAddress, "id": (*validator).readID, "relation": (*validator).readRelation,
		"rfc-822": (*validator).readMailDate, "date": (*validator).readW3CDate,
		"contact": (*validator).readContact, "explicit": (*validator).readExplicit,
		"email": accepting(isEmail), "language": accepting(isLanguage), "media-type": accepting(isMediaType),
		"countries": accepting(areCountries),
		"latitude":  accepting(func(value string) bool { return isWithin(value, 90) }),
		"longitude": accepting(func(value string) bool { return isWithin(value, 180) }),
		"numbers":   accepting(areNumbers),
		"point":     accepting(func(value string) bool { return countPoints(value) == 1 }),
		"box":       accepting(func(value string) bool { return countPoints(value) == 2 }),
		"line":      accepting(func(value string) bool { return countPoints(value) >= 2 }),
		"polygon":   accepting(isRing),
	}
}

func accepting(isSound func(string) bool) reader {
	return func(_ *validator, _ site, value string) flaw {
		if isSound(value) {
			return flaw{}
		}
		return unsound
	}
}

// checkValue holds the text of an element, an attribute or a member to a type.
func (v *validator) checkValue(at site, t *grammar.Type, text string) {
	value := markup.Trim(text)
	f := v.flawOf(at, t, value)
	isInvalid := f.id != "" && kinds()[f.id].Validity == trait.Invalid
	switch {
	case isLeftover(at, t, value):
		f, at.isAdvisory = flaw{id: "template-leftover"}, at.isAdvisory || !isInvalid
	case value == "" && t.Reader == "reference":
		// An empty reference is a legal one, to the feed itself.
		at.isAdvisory = true
	case t.Exact && value != text && !isInvalid:
		v.report(at, flaw{id: "padded-value"})
	}
	if f.id != "" {
		v.report(at, f)
	}
}

func (v *validator) flawOf(at site, t *grammar.Type, value string) (f flaw) {
	isFreeText := t.Wants == ""
	switch {
	case value == "" && t.Blank:
		return flaw{}
	case value == "" && !isFreeText:
		f = flaw{id: "empty-value"}
	case !t.Matches(value) && t.Reader == "date" && t.Matches(value+"Z"):
		return flaw{id: "date-without-zone", hint: "+01:00, or Z for UTC"}
	case !t.Matches(value):
		f = unsound
	case t.Reader != "":
		f = readersByName[t.Reader](v, at, value)
	}
	if f == unsound {
		f.id = cmp.Or(t.Problem, f.id)
	}
	if f.id != "" && f.hint == "" {
		f.hint = t.Wants
		if !strings.Contains(t.Wants, t.Example) {
			f.hint += ", such as " + t.Example
		}
		if value == "" && !at.isRequired {
			f.hint += ", or leave it out"
		}
	}
	return f
}

var (
	// templateSigns are the marks of templates, and what programs print for a value that they do not have.
	templateSigns = []string{"{{", "{%", "${", "<%", "<?php", "%7B%7B", "[object Object]", "<no value>", "%!s(", "ZgotmplZ"}
	missingValues = []string{"undefined", "null", "None", "nil", "NaN", "Invalid Date", "Invalid date"}
	// In words that people write, only a whole value is taken for a leftover. The last are the stock texts of generators.
	leftoverText = regexp.MustCompile(`^(undefined|\[object Object\]|<no value>|\{\{[^{}]*\}\}|\$\{[^{}]*\}|<%=.*%>|` +
		`Just another WordPress (site|weblog)|Your awesome title|My New Hugo Site|` +
		`Write an awesome description for your new site here\.[^<]*)$`)
)

func isLeftover(at site, t *grammar.Type, value string) bool {
	const longestText = 300
	isID := at.attribute == "" && (at.Key == "guid" || at.Key == "id")
	if t.Wants == "" && !isID {
		// A blog about programming has "undefined" among its tags.
		isTag := strings.HasSuffix(at.Key, "category") || at.Parent.Key == "tags"
		return !isTag && len(value) < longestText && leftoverText.MatchString(value)
	}
	return hasLeftover(value)
}

func hasLeftover(value string) bool {
	return slices.Contains(missingValues, value) || strings.HasPrefix(value, "undefined/") ||
		strings.Contains(value, "/undefined/") || strings.HasSuffix(value, "/undefined") ||
		strings.ContainsAny(value, "{<%[Z") &&
			slices.ContainsFunc(templateSigns, func(sign string) bool { return strings.Contains(value, sign) })
}

func (v *validator) readName(at site, value string) flaw {
	if value == "" {
		return flaw{id: "blank-text"}
	}
	return v.readText(at, value)
}

var emailInText = regexp.MustCompile(`[^\s@<>(),;:]@[\pL\pN\[][\pL\pN-]*\.[\pL\pN]`)

// readContact takes an address in any form, as the profile does, that of a mailto link among them.
func (v *validator) readContact(_ site, value string) flaw {
	if unescaped, err := url.PathUnescape(value); err == nil {
		value = unescaped
	}
	if !emailInText.MatchString(value) {
		return flaw{id: "person-without-address"}
	}
	return flaw{}
}

func (v *validator) readExplicit(_ site, value string) flaw {
	if !strings.EqualFold(value, "true") && !strings.EqualFold(value, "false") {
		return flaw{id: "apple-older-explicit"}
	}
	return flaw{}
}

// isEmail accepts an addr-spec, which has no name and no angle brackets.
func isEmail(value string) bool {
	address, err := mail.ParseAddress(value)
	return err == nil && address.Name == "" && !strings.HasSuffix(value, ">")
}

// isLanguage refuses the underscore that the library would take for a hyphen.
func isLanguage(value string) bool {
	_, err := language.Parse(value)
	return err == nil && !strings.Contains(value, "_")
}

func isMediaType(value string) bool {
	name, _, err := mime.ParseMediaType(value)
	return err == nil && strings.Contains(name, "/")
}

func areCountries(value string) bool {
	return !slices.ContainsFunc(strings.Fields(value), func(code string) bool {
		region, err := language.ParseRegion(code)
		return err != nil || len(code) != 2 || !region.IsCountry()
	})
}

func isWithin(value string, limit float64) bool {
	number, err := strconv.ParseFloat(value, 64)
	return err == nil && math.Abs(number) <= limit
}

// coordinates takes commas for spaces, as GeoRSS asks readers to.
func coordinates(value string) []string { return strings.Fields(strings.ReplaceAll(value, ",", " ")) }

func areNumbers(value string) bool {
	numbers := coordinates(value)
	return len(numbers) > 1 && !slices.ContainsFunc(numbers, func(n string) bool { return !isWithin(n, math.MaxFloat64) })
}

// countPoints is 0 for anything but pairs of latitude and longitude.
func countPoints(value string) int {
	numbers := coordinates(value)
	for pair := range slices.Chunk(numbers, 2) {
		if len(pair) < 2 || !isWithin(pair[0], 90) || !isWithin(pair[1], 180) {
			return 0
		}
	}
	return len(numbers) / 2
}

func isRing(value string) bool {
	const fewestPoints = 4
	numbers := coordinates(value)
	isSame := func(a, b string) bool {
		first, _ := strconv.ParseFloat(a, 64) // Both are numbers by now.
		last, _ := strconv.ParseFloat(b, 64)
		return first == last
	}
	return countPoints(value) >= fewestPoints && slices.EqualFunc(numbers[:2], numbers[len(numbers)-2:], isSame)
}
