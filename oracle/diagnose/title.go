package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

// titleOf quotes the trigger and says what happens, as in "<pubDate>5 Mar 2024 10:20 +0100</pubDate> gives no date".
// It reads only the stored example, so it shows nothing that a private feed's example does not.
func titleOf(f fault.Fault, cause fault.Cause, around surroundings) string {
	trigger := triggerOf(f.Example, cause, around)
	title := trigger + " " + outcomeOf(f, originOf(f.Example, trigger))
	if f.Example.Format == spec.Atom03 {
		// Its elements look like those of Atom 1.0, and mean something else.
		title += ", in Atom 0.3"
	}
	capability := trait.Capability(f.Capability)
	if _, isEncoding := capability.Encoding(); capability != "" && !isEncoding {
		return "No support for " + capability.Probe().Title + ": " + title
	}
	return title
}

// nouns holds the ordinary words for the fields that readers show. Any other goes by its name in the model.
var nouns = map[string]string{
	"title": "feed's title", "site_url": "site's link", "feed_url": "feed's own address", "id": "feed's id",
	"items.guid": "id", "items.url": "link", "items.description": "summary", "items.audio_url": "audio",
	"items.image_url": "picture", "items.enclosures": "enclosure", "items.enclosures.url": "enclosure",
	"items.authors": "author", "items.authors.name": "author", "items.categories": "category",
	"items.categories.id": "category", "items.categories.name": "category's label", "items.authors.email": "author's address",
	"items.authors.url": "author's link", "items.itunes.duration": "duration", "authors.name": "feed's author",
	"items.published": "date of publication", "items.modified": "date of change",
}

func nounOf(field string) string {
	name, isOfItem := strings.CutPrefix(field, "items.")
	if !isOfItem {
		name = "feed's " + name
	}
	return cmp.Or(nouns[field], name)
}

func outcomeOf(f fault.Fault, origin string) string {
	const longestMessage, longestValue = 80, 50
	d := f.Example.Difference
	message, _, _ := strings.Cut(f.Example.Message, "\n")
	message = plain.Clip(plain.Line(message), longestMessage)
	show := func(value, other any) string {
		text, isText := value.(string)
		otherText, _ := other.(string)
		if !isText {
			return plain.Clip(plain.Value(value), longestValue)
		}
		return `"` + excerpt(unwrapped(text), unwrapped(otherText), longestValue) + `"`
	}
	noun := nounOf(d.Field())
	switch {
	case f.Accident == hangs:
		return "makes the parser hang or run out of memory"
	case f.Accident != "" && f.Kind != fault.Crash:
		return "is no feed, and is refused only by accident: " + message
	case f.Accident != "":
		return "crashes the parser: " + message
	case d.Harm == oracle.FeedLost:
		return "loses the whole feed"
	case d.Harm == oracle.ItemLost:
		return "loses the item"
	case d.Cause == oracle.NotRefused:
		return "is read as a feed, though it is none"
	case d.Cause == oracle.Reordered:
		return "gives " + d.Field() + " in another order"
	case d.Field() == "items":
		return "adds an item that the feed does not have"
	case strings.HasSuffix(d.Path, "#"):
		return "gives a list of " + show(d.Got, nil) + " for the " + noun + ", not of " + show(d.Want, nil)
	case d.Got == nil && strings.HasPrefix(noun, "feed's") || d.Got == nil && strings.HasPrefix(noun, "site's"):
		return "loses the " + noun
	case d.Got == nil && isLaterInList(d.Path):
		return "loses a later " + noun
	case d.Got == nil && strings.HasSuffix(d.Path, ".0"):
		// The rest of the list may be there.
		return "loses the " + noun
	case d.Got == nil:
		return "gives no " + noun
	case d.Want == nil:
		return "gives the " + noun + " " + show(d.Got, nil) + origin + ", where there is none"
	}
	return "gives the " + noun + " " + show(d.Got, d.Want) + origin + ", not " + show(d.Want, d.Got)
}

// wrapper matches the div round XHTML, which a parser may keep, and which would fill an excerpt.
var wrapper = regexp.MustCompile(`(?s)^\s*<div xmlns="[^"]*">(.+)</div>\s*$`)

func unwrapped(value string) string { return wrapper.ReplaceAllString(value, "$1") }

// isLaterInList reports whether a path leads past the first entry of a list inside an item.
func isLaterInList(path string) bool {
	steps := strings.Split(path, ".")
	return slices.ContainsFunc(steps[min(len(steps), 2):], func(step string) bool { return '1' <= step[0] && step[0] <= '9' })
}
