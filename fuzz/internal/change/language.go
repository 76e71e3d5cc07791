package change

import (
	"slices"
	"strings"
	"time"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Syntax is a small language that a feed's values are written in.
type Syntax string

// The syntaxes.
const (
	Prose    Syntax = "text"
	HTML     Syntax = "html"
	Dates    Syntax = "date"
	URLs     Syntax = "url"
	Numbers  Syntax = "number"
	Duration Syntax = "duration"
	Address  Syntax = "address"
)

// Value is an unusual or a broken value.
type Value struct {
	Syntax Syntax
	Text   string
	// Rule is set if the value has one right reading, which the parser must then give.
	// Any other value may be lost, though its feed and its neighbours may not.
	Rule string
	// habits holds the ids of what is unusual in a date that was put together from several.
	habits []string
}

// Slot is a place for a value: the text of a site, or one of its attributes.
type Slot struct {
	Site
	attribute *doc.Name
}

// Slots lists the places at a site that hold a value of a syntax.
func Slots(s Site, syntax Syntax) []Slot {
	if _, isInField := s.field(); !isInField {
		return nil
	}
	var slots []Slot
	if value := s.text(); value != nil && s.syntaxOf(value.Text) == syntax {
		slots = append(slots, Slot{Site: s})
	}
	for _, attribute := range s.Attrs {
		isLabel := slices.Contains([]string{"label", "title", "term"}, attribute.Local) || attribute.Value == decoy
		if syntax == URLs && isURL(attribute.Value) || syntax == Numbers && isNumber(attribute.Value) ||
			syntax == Prose && isLabel {
			slots = append(slots, Slot{s, &attribute.Name})
		}
	}
	return slots
}

// text returns the node that holds all of a site's value, a JSON number included.
func (s Site) text() *doc.Node {
	if s.Kind == doc.Raw {
		return s.Node
	}
	return s.Value()
}

var proseNames = strings.Fields(
	`title subtitle tagline description summary rights copyright name creator category subject
	author generator source credit content_text tags guid`,
)

func (s Site) syntaxOf(text string) Syntax {
	isItemBody := s.Item != InFeed && s.Parent.IsItem() && s.String() == "description"
	name := s.Local
	if name == "" {
		name = s.Parent.Local
	}
	switch {
	case isItemBody, name == "encoded", name == "content_html", strings.HasSuffix(s.Get("type"), "html"):
		return HTML
	// Parsers differ on whether an extension's description is HTML.
	case name == "description" && s.Prefix != "":
		return ""
	case isURL(text):
		return URLs
	case isDate(text):
		return Dates
	case name == "duration":
		return Duration
	case isNumber(text):
		return Numbers
	case strings.Contains(text, "@"):
		return Address
	case slices.Contains(proseNames, name), strings.HasPrefix(text, decoy):
		return Prose
	}
	return ""
}

func isURL(text string) bool { return strings.HasPrefix(text, "http") && !strings.Contains(text, " ") }

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789.") == "" }

func isDate(text string) bool {
	_, mailError := time.Parse(time.RFC1123, text)
	_, internetError := time.Parse(time.RFC3339, text)
	return mailError == nil || internetError == nil
}

// Put replaces a slot's value.
func (v Value) Put(slot Slot) Change {
	const longestSubject, eachValue = 60, 100
	c := Change{
		Features: []string{"bad-" + string(v.Syntax)}, Subject: plain.Clip(v.Text, longestSubject),
		Source: fault.Damaged,
		Leeway: Leeway{Sets: slot.Topics()}, Rule: survivalRules[v.Syntax], at: slot.Mark,
		edit: func(s Site) { v.write(s, slot.attribute) },
	}
	if v.Rule != "" {
		c.Features, c.Source, c.Rule = []string{"unusual-" + string(v.Syntax)}, fault.Unusual, v.Rule
		c.Asserts, c.Distinct = slot.Topics(), eachValue
	}
	if v.Syntax == Prose {
		// Each element is likely to have its own way of decoding text, so the field tells differences apart.
		c.Distinct = 2
	}
	if v.habits != nil {
		c.Features, c.Subject = v.habits, ""
	}
	return c
}

var survivalRules = map[Syntax]string{
	Dates: "date.unreadable", URLs: "url.faulty.survives", Numbers: "rss20.channel.bad-value",
	Duration: "itunes.value.unreadable",
}

func (v Value) write(s Site, attribute *doc.Name) {
	if text := s.slotText(attribute); text != nil {
		*text = v.Text
	}
	if s.Kind == doc.Raw && !jsonNumber.MatchString(v.Text) {
		s.Kind = doc.String
	}
}

// slotText points to the value of one of the site's attributes or, given none, to its text. It is nil if that is gone.
func (s Site) slotText(attribute *doc.Name) *string {
	if attribute == nil {
		if value := s.text(); value != nil {
			return &value.Text
		}
	} else if found := s.Attr(*attribute); found != nil {
		return &found.Value
	}
	return nil
}

// Unasserted returns the value without its claim to one right reading.
func (v Value) Unasserted() Value { return Value{Syntax: v.Syntax, Text: v.Text} }
