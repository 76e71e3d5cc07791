package trial

import (
	"slices"
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// place is a field of the feed or of one item, with all that lies in it.
type place struct {
	item  int
	field string
}

func placeOf(path string) place {
	inItem, isInItem := strings.CutPrefix(path, "items.")
	if !isInItem {
		field, _, _ := strings.Cut(path, ".")
		return place{change.InFeed, field}
	}
	index, rest, _ := strings.Cut(inItem, ".")
	item, _ := strconv.Atoi(index) // a path has an index after each list
	field, _, _ := strings.Cut(rest, ".")
	return place{item, field}
}

// touch says what a trial's changes have touched.
type touch struct {
	*Trial
	// altered holds the places where the reference's answer is no longer the same, and alteredItems their items.
	altered      map[place]bool
	alteredItems map[int]bool
	// isRenumbered means that the changed document has another number of items.
	isRenumbered bool
}

func (t *Trial) touchOf(before, after *spec.Feed) touch {
	result := touch{t, map[place]bool{}, map[int]bool{}, len(before.Items) != len(after.Items)}
	for _, d := range oracle.Locate(after, before) {
		at := placeOf(d.Path)
		result.altered[at], result.alteredItems[at.item] = true, true
	}
	return result
}

// leewayAt sums up the changes that bear on the feed's own values or on an item's.
func (t touch) leewayAt(item int) (sum change.Leeway) {
	for _, c := range t.changes {
		owner := t.base.Owner(c)
		isOwn := owner == item || t.isRenumbered && owner != change.InFeed && t.alteredItems[item]
		switch {
		case isOwn || c.Everywhere:
			sum.Sets, sum.Fills = sum.Sets|c.Sets, sum.Fills|c.Fills
			sum.Clears, sum.Asserts = sum.Clears|c.Clears, sum.Asserts|c.Asserts
		case owner == change.InFeed:
			sum.Sets, sum.Fills = sum.Sets|c.Sets&change.Inherited, sum.Fills|c.Fills&change.Inherited
		case item == change.InFeed:
			// A parser may date a feed by its items.
			sum.Fills |= (c.Sets | c.Fills) & change.Date
		}
	}
	return sum
}

// holds reports whether a parser can be held to the wanted value of a difference. The first row that applies decides.
func (t touch) holds(d oracle.Difference) bool {
	at := placeOf(d.Path)
	leeway, topic := t.leewayAt(at.item), change.TopicOf(at.field)
	if d.Field() == "items" {
		return t.holdsItem(d, at, leeway)
	}
	isAltered := t.altered[at] || t.altered[place{at.item, ""}]
	isWanted, hasTopic := d.Want != nil, topic != change.Other
	// No specification says which of an item's addresses a parser lists as links.
	isSettled := at.field != "links"
	switch {
	// A change gave the field a new value, which the parser must give too.
	case isAltered && leeway.Asserts.Has(topic) && hasTopic && isSettled:
		return isWanted && t.isLeftToOneChange(topic, at.item)
	// A change took the value away, and the parser must not take one from elsewhere.
	case !isWanted && leeway.Clears.Has(topic) && isSettled:
		return t.isLeftToOneChange(topic, at.item)
	// The right value has changed, and no change vouches for the new one.
	case isAltered:
		return false
	// A change offers a rival to the value, or spoils it.
	case leeway.Sets.Has(topic):
		return false
	// A change offers a value where the feed has none.
	case !isWanted && leeway.Fills.Has(topic):
		return false
	// The changes only spell the same feed in another way.
	case !slices.ContainsFunc(t.changes, not(change.Change.KeepsAnswer)):
		return true
	// Nothing says which elements a parser may take such a field from.
	case !hasTopic:
		return false
	// A trait that alters the answer says nothing of what else a parser may then fill in.
	case !isWanted && slices.ContainsFunc(t.changes, change.Change.AddsTrait):
		return false
	}
	return true
}

func not(test func(change.Change) bool) func(change.Change) bool {
	return func(c change.Change) bool { return !test(c) }
}

// isLeftToOneChange reports whether a topic is open to none but the changes that assert or clear it.
func (t touch) isLeftToOneChange(topic change.Topics, item int) bool {
	return !slices.ContainsFunc(t.changes, func(c change.Change) bool {
		owner := t.base.Owner(c)
		isNear := c.Everywhere || owner == item || owner == change.InFeed
		isOpen := (c.Sets | c.Fills).Has(topic) || c.AddsTrait() && !c.KeepsAnswer()
		return isNear && isOpen && !(c.Asserts | c.Clears).Has(topic)
	})
}

// holdsItem judges an item that is lost, added or out of order. A change that may spoil a whole item may cost it.
func (t touch) holdsItem(d oracle.Difference, at place, leeway change.Leeway) bool {
	spoilsItem := func(l change.Leeway) bool { return l.Sets == change.Everything && l.Asserts == 0 }
	if d.Cause == oracle.Missing {
		return !spoilsItem(leeway) && (!t.altered[at] || leeway.Asserts != 0)
	}
	return !t.isRenumbered && !slices.ContainsFunc(t.changes, func(c change.Change) bool {
		// A parser that sorts by date moves an item whose date is gone.
		return spoilsItem(c.Leeway) || d.Cause != oracle.Extra && c.Sets.Has(change.Date)
	})
}
