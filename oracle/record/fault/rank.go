package fault

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
)

// Rank sorts faults, the open ones first. Those that harm real feeds come first, by the user's feeds and then by the
// census's. Other crashes and then other bugs follow, by harm. The rest go by how many feeds show them.
func Rank(faults []Fault) {
	slices.SortFunc(faults, func(a, b Fault) int {
		return cmp.Or(
			cmp.Compare(a.Status.rank(), b.Status.rank()),
			slices.Compare(a.rankingKey(), b.rankingKey()),
			cmp.Compare(a.ID, b.ID),
		)
	})
}

func (f Fault) rankingKey() []int {
	var reach Reach
	if f.Reach != nil {
		reach = *f.Reach
	}
	kind := slices.Index(Kinds(), f.Kind)
	switch {
	case f.harmsRealFeeds():
		return []int{1, f.Unharmed - f.Feeds, reach.Unharmed - reach.Feeds, kind, f.Harm.Rank()}
	case f.Kind.IsWrong():
		return []int{2, kind, f.Harm.Rank(), -f.Feeds, -reach.Feeds}
	}
	return []int{3, -f.Feeds, -reach.Feeds, kind, f.Harm.Rank()}
}

func (f Fault) harmsRealFeeds() bool {
	isMet := f.Feeds > f.Unharmed || f.Reach != nil && f.Reach.Feeds > f.Reach.Unharmed
	return isMet && f.Harm.IsNoticed() && (f.Kind.IsWrong() || f.Kind == Intolerance)
}

// IsWorthMending reports whether the fault is a crash, a bug, or an intolerance that harms real feeds.
// Lists fold the rest away until they are asked for.
func (f Fault) IsWorthMending() bool { return f.Kind.IsWrong() || f.harmsRealFeeds() }

// joinAccounts keeps the graver account of a fault, since its example is the one that bears the kind out.
func joinAccounts(a, b Fault) Fault {
	if b.Kind.IsGraverThan(a.Kind) || b.Kind == a.Kind && b.Harm.Rank() < a.Harm.Rank() {
		a, b = b, a
	}
	a.Cases = lists.Union(a.Cases, b.Cases)
	a.HiddenIn = lists.Union(a.HiddenIn, b.HiddenIn)
	a.Rules = lists.Union(a.Rules, b.Rules)
	a.Fields = lists.Union(a.Fields, b.Fields)
	// Two folders may have met the same feeds, so the larger count is the one that is certain.
	if b.Feeds > a.Feeds {
		a.Feeds, a.Unharmed = b.Feeds, b.Unharmed
	}
	a.Reach = cmp.Or(a.Reach, b.Reach)
	return a
}
