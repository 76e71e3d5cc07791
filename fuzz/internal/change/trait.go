package change

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Places chooses among the places where a trait can be added.
type Places struct {
	// Every so many places are taken, from First on. With no Every, only the place First from the end is.
	First, Every int
}

// Slices is a number of [Places] that between them take each place once, and seldom two at one element.
const Slices = 7

// Everywhere takes the first way of adding a trait at each element.
var Everywhere = Places{Every: 1}

func (p Places) among(count int) []int {
	if p.Every == 0 && count > 0 {
		return []int{count - 1 - p.First%count}
	}
	var places []int
	for place := p.First; place < count; place += p.Every {
		places = append(places, place)
	}
	return places
}

type addedTrait struct {
	*trait.Trait
	places Places
}

// WithTrait adds a trait of the catalogue. Unless isSettled, the parser need only keep the feed.
func WithTrait(t *trait.Trait, places Places, isSettled bool) Change {
	c := Change{
		Features: []string{t.ID}, Rule: t.Rule, Source: sourceOf(t.Validity), Leeway: Leeway{Everywhere: true},
		trait: &addedTrait{t, places},
	}
	switch {
	case !isSettled:
		c.Sets = Everything
	// Such a rule asks that the feed survive a bad value, and leaves open what becomes of the value.
	case slices.Contains(slices.Collect(maps.Values(survivalRules)), t.Rule):
	case !t.Respells() && t.Validity < trait.Invalid:
		c.Asserts = Everything
	// Readers tell items apart by their ids, so even an invalid one must come through as its rule says.
	case !t.Respells() && t.Validity == trait.Invalid && t.MayChange("items.guid"):
		c.Asserts = ID
	}
	c.rewrite = func(input oracle.Input) oracle.Input { return t.AddTo(input, places.among) }
	return c
}

func sourceOf(validity trait.Validity) fault.Source {
	switch validity {
	case trait.Valid:
		return fault.Rewritten
	case trait.Habit, trait.Discouraged:
		return fault.Unusual
	default:
		return fault.Damaged
	}
}

// Shifts lists the change at other places. The places of a trait are numbered anew in a smaller document.
func (c Change) Shifts() []Change {
	if c.trait == nil || c.trait.places == Everywhere {
		return nil
	}
	var shifts []Change
	for first := range Slices {
		if places := (Places{first, Slices}); places != c.trait.places {
			shifts = append(shifts, WithTrait(c.trait.Trait, places, c.Sets == 0))
		}
	}
	return shifts
}

var declaredLabel = regexp.MustCompile(`\A(<\?xml version="1.0") encoding="([^"]+)"`)

// LabelServed moves the label of the encoding from the declaration to the content type, between some quotes.
func LabelServed(quote string) Change {
	return Change{
		Features: []string{"label-served"}, Subject: quote, Source: fault.Unusual, Rule: "encoding.http.charset-wins",
		rewrite: func(input oracle.Input) oracle.Input {
			if found := declaredLabel.FindSubmatch(input.Data); found != nil {
				input.ContentType = "application/xml; charset=" + quote + strings.ToLower(string(found[2])) + quote
				input.Data = declaredLabel.ReplaceAll(input.Data, []byte("$1"))
			}
			return input
		},
	}
}
