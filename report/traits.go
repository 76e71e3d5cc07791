package report

import (
	"cmp"
	"maps"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// trait is one thing about a document that a parser can get wrong.
type trait struct {
	fault.Trait
	Page     string
	Wider    *trait
	Narrower []*trait
	// Faults holds those that have the trait in their cause or its setting, and still show.
	Faults []*faultEntry
	// Support says how each of the site's parsers fares.
	Support []support
}

func (s *site) addTraits(catalogue []fault.Trait) {
	byID := map[string]*trait{}
	for _, each := range catalogue {
		each.Title = plain.Heading(each.Title)
		// The catalogue lists a wider trait before those within it, so no trait can be within itself.
		t := &trait{Trait: each, Page: "traits/" + slug(each.ID) + ".html", Wider: byID[each.Within]}
		if t.Wider != nil {
			t.Wider.Narrower = append(t.Wider.Narrower, t)
		}
		byID[t.ID] = t
		s.Traits = append(s.Traits, t)
	}
	for _, f := range lists.Keep(s.Faults, (*faultEntry).shows) {
		for _, id := range lists.Union(f.Traits, f.Setting) {
			if t := byID[id]; t != nil {
				t.Faults = append(t.Faults, f)
			}
		}
	}
}

// addTraitMarks also ranks the traits: first those that trouble a parser, and the commonest of them first.
func (s *site) addTraitMarks() {
	for _, t := range s.Traits {
		t.Support = lists.Map(s.Parsers, func(p *parser) support { return traitMark(t, p) })
	}
	slices.SortStableFunc(s.Traits, func(a, b *trait) int {
		return cmp.Or(
			lists.FalseFirst(a.Troubled() == 0, b.Troubled() == 0),
			cmp.Compare(b.censusFeeds(), a.censusFeeds()),
			cmp.Compare(b.Troubled(), a.Troubled()),
		)
	})
}

// relatedFaults lists those that have the trait, a wider one or a narrower one in their cause.
func (t *trait) relatedFaults() []*faultEntry {
	faults := t.faultsWithin()
	for wider := t.Wider; wider != nil; wider = wider.Wider {
		faults = append(faults, wider.Faults...)
	}
	return faults
}

func (t *trait) faultsWithin() []*faultEntry {
	faults := slices.Clone(t.Faults)
	for _, narrower := range t.Narrower {
		faults = append(faults, narrower.faultsWithin()...)
	}
	return faults
}

// FaultsOf lists the trait's own faults, and those of other traits to which a parser's mark leads.
func (s *site) FaultsOf(t *trait) []*faultEntry {
	return lists.Keep(s.Faults, func(f *faultEntry) bool {
		return slices.Contains(t.Faults, f) || t.Support[f.Owner.column].Why.Path == f.Page
	})
}

// Troubled counts the parsers that have a fault from the trait, other than a choice.
func (t *trait) Troubled() int {
	return len(lists.Keep(t.Support, func(each support) bool { return each.Mark.Worth == bad }))
}

func (t *trait) censusFeeds() int {
	if t.Reach == nil {
		return 0
	}
	return t.Reach.Feeds
}

// TraitLink has no path for a trait that the site does not hold.
func (s *site) TraitLink(id string) link {
	if t, isKnown := lists.Find(s.Traits, func(t *trait) bool { return t.ID == id }); isKnown {
		return link{t.Title, t.Page}
	}
	return link{Text: id}
}

// CommonTraits lists the first few traits that trouble some parser.
func (s *site) CommonTraits() []*trait {
	return lists.First(lists.Keep(s.Traits, func(t *trait) bool { return t.Troubled() > 0 }), 6)
}

// feedGroup is how many feeds of one group of the census have a trait or show a fault.
type feedGroup struct {
	fault.Share
	Name string
}

func groupsOf(reach *fault.Reach) []feedGroup {
	groups := []feedGroup{{reach.Share, groupName("")}}
	for _, name := range slices.Sorted(maps.Keys(reach.Strata)) {
		groups = append(groups, feedGroup{reach.Strata[name], groupName(name)})
	}
	return groups
}

func groupName(group string) string {
	if group == "" {
		return "all feeds"
	}
	return census.GroupNoun(group)
}
