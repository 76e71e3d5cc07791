// Package change turns a sound feed into another, and says what a parser may then answer differently.
//
// A change is a trait of the catalogue, an oddity of structure, an unusual value, a great size or
// blind damage. Whatever a change does not touch must survive it, in its own item and in all others.
package change

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Change is one edit of a [Base].
type Change struct {
	// Features holds the ids of what is done, and Subject is the element or the value that it is done
	// with, if there is a choice. Inputs' ids are made of both, so neither is ever reworded.
	Features []string
	Subject  string
	// Source says whether the feed is still valid afterwards.
	Source fault.Source
	// Rule is the id of the rule that a parser breaks by stumbling, if one does say so.
	Rule string
	// Distinct is how many subjects may each get a stored input for one difference. Zero means a few.
	Distinct int
	Leeway

	// at is the mark of the node that edit changes. A change with no edit works on the written document.
	at      int
	edit    func(Site)
	rewrite func(oracle.Input) oracle.Input
	trait   *addedTrait
	// address, if set, is the one that the document is served from.
	address string
}

// Leeway says which values a change lets a parser give differently, in the feed or item that it is made in.
type Leeway struct {
	// Sets may take any value. Fills may gain a value where the feed has none.
	Sets, Fills Topics
	// Clears loses its value, and must not take one from elsewhere.
	Clears Topics
	// Asserts takes a new value, which the parser must give as the reference does.
	Asserts Topics
	// Everywhere extends the leeway to the whole document.
	Everywhere bool
	// MayLoseFeed leaves only crashes and hangs to be judged.
	MayLoseFeed bool
}

// Field returns the child of the feed or of an item that a change is made in, if it is made in one.
func (b *Base) Field(c Change) (Site, bool) {
	site, exists := b.site(c.at)
	if !exists {
		return Site{}, false
	}
	return site.field()
}

// AddsTrait reports whether the change is a trait of the catalogue.
func (c Change) AddsTrait() bool { return c.trait != nil }

// KeepsAnswer reports whether the whole right answer stays the same.
func (c Change) KeepsAnswer() bool { return c.trait != nil && c.trait.Respells() }

// Apply writes a base with changes. Edits of the tree come first, and the rest follow in order.
// An edit of a node that the base no longer has does nothing.
func (b *Base) Apply(changes []Change) oracle.Input {
	input := b.Input()
	if slices.ContainsFunc(changes, func(c Change) bool { return c.edit != nil }) {
		edited := index(doc.New(b.Format(), b.document.Root.Clone()))
		for _, c := range changes {
			if site, exists := edited.site(c.at); exists && c.edit != nil {
				c.edit(site)
			}
		}
		input = edited.Input()
	}
	for _, c := range changes {
		if c.rewrite != nil {
			input = c.rewrite(input)
		}
		input.BaseURL = cmp.Or(c.address, input.BaseURL)
	}
	return input
}

// Owner returns the index of the item that a change is made in, or [InFeed].
func (b *Base) Owner(c Change) int {
	if site, exists := b.site(c.at); exists {
		return site.Item
	}
	return InFeed
}

// Source says what the feed is after some changes: no better than it was, or than the worst of them leaves it.
func (b *Base) Source(changes []Change) fault.Source {
	source := fault.Rewritten
	if b.IsUnusual {
		source = fault.Unusual
	}
	for _, c := range changes {
		if c.Source == fault.Damaged {
			return fault.Damaged
		}
		if c.Source == fault.Unusual {
			source = fault.Unusual
		}
	}
	return source
}

// IsPlacedByNumber reports whether the change works on the written document, and so may move if any of that is cut.
func (c Change) IsPlacedByNumber() bool { return c.rewrite != nil }
