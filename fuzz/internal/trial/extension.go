package trial

import (
	"slices"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// isLostFromExtension reports whether a value of an extension is missing. Such a value has an element of its own, so
// whatever is done to the other elements of its topic gives a parser no rival to it, and no excuse to lose it.
func isLostFromExtension(d oracle.Difference) bool {
	return d.Cause == oracle.Missing && d.Field() != "items" &&
		change.TopicOf(d.Field()).Has(change.Media|change.Podcast|change.Other)
}

// touchedFields lists the fields that owe something to the elements that the changes are made in: those that the
// changes alter, and those that the elements give, beside the others or with no rival left. It reports false if a
// change reaches further than one element.
func (t *Trial) touchedFields(before, after *spec.Feed) (touched []oracle.Difference, isKnown bool) {
	var changed []change.Site
	for _, c := range t.changes {
		field, isInField := t.base.Field(c)
		if !isInField || c.Sets == change.Everything {
			return nil, false
		}
		changed = append(changed, field)
	}
	alone := t.base.Without(slices.DeleteFunc(t.base.Parts(t.changes), change.Site.IsItem))
	var feeds []*spec.Feed
	for _, base := range []*change.Base{t.base.Without(changed), alone, alone.Without(changed)} {
		feed, err := reference.Parse(base.Input())
		if err != nil || len(feed.Items) != len(before.Items) {
			return nil, false
		}
		feeds = append(feeds, feed)
	}
	touched = slices.Concat(oracle.Locate(before, after), oracle.Locate(before, feeds[0]), oracle.Locate(feeds[1], feeds[2]))
	return touched, len(after.Items) == len(before.Items)
}

// firstLossBeside picks, from the differences that a change's topics excuse, the first value that an extension has lost
// though no change touched it. One is enough, since a parser that loses one mostly loses the whole extension.
func (t *Trial) firstLossBeside(excused []oracle.Difference, before, after *spec.Feed) (oracle.Difference, bool) {
	excused = slices.DeleteFunc(excused, func(d oracle.Difference) bool { return !isLostFromExtension(d) })
	if len(excused) == 0 {
		return oracle.Difference{}, false
	}
	touched, isKnown := t.touchedFields(before, after)
	for _, d := range excused {
		isIt := func(other oracle.Difference) bool {
			return placeOf(other.Path).item == placeOf(d.Path).item && overlap(other.Field(), d.Field())
		}
		if isKnown && !slices.ContainsFunc(touched, isIt) {
			return d, true
		}
	}
	return oracle.Difference{}, false
}
