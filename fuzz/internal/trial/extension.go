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

// untouched returns a test of whether a field owes nothing to the elements that the changes are made in: the reference
// gives it the same before the changes, after them, and with those elements taken out.
func (t *Trial) untouched(before, after *spec.Feed) func(oracle.Difference) bool {
	never := func(oracle.Difference) bool { return false }
	var changed []change.Site
	for _, c := range t.changes {
		field, isInField := t.base.Field(c)
		if !isInField || c.Sets == change.Everything {
			return never
		}
		changed = append(changed, field)
	}
	without, err := reference.Parse(t.base.Without(changed).Input())
	if err != nil || len(without.Items) != len(before.Items) || len(after.Items) != len(before.Items) {
		return never
	}
	touched := slices.Concat(oracle.Locate(before, after), oracle.Locate(before, without))
	return func(d oracle.Difference) bool {
		return !slices.ContainsFunc(touched, func(other oracle.Difference) bool {
			return placeOf(other.Path).item == placeOf(d.Path).item && overlap(other.Field(), d.Field())
		})
	}
}
