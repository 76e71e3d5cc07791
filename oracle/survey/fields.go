package survey

import (
	"maps"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/internal/tree"
	"github.com/feedproof/feedproof/spec"
)

// scope is the fields to which a comparison is limited. If it is empty, there is no limit.
type scope []string

// holds reports whether a field is one of the scope's, or lies inside one.
func (s scope) holds(field string) bool {
	return len(s) == 0 || slices.ContainsFunc(s, func(chosen string) bool { return spec.Within(field, chosen) })
}

// limit takes out of a comparison what concerns only other fields. The oracle has still seen them all,
// since it pairs items and applies policies by the whole answer.
func (s scope) limit(whole oracle.Comparison) oracle.Comparison {
	if len(s) == 0 || whole.Outcome == oracle.NotCompared {
		return whole
	}
	limited := whole
	if !slices.ContainsFunc(s, func(field string) bool { return isOffered(whole.Skips(field)) }) {
		limited.Outcome, limited.Why, limited.Differences = oracle.NotCompared, whole.Skips(s[0]), nil
		return limited
	}
	limited.Differences = lists.Keep(whole.Differences, func(d oracle.Difference) bool { return s.concerns(whole, d) })
	if whole.Outcome == oracle.Differs && len(limited.Blamed()) == 0 {
		limited.Outcome = oracle.Agrees
	}
	return limited
}

// isOffered reports whether a field was compared, or would have been had the parser not lost the feed.
func isOffered(skipped oracle.Why) bool { return skipped == "" || skipped == oracle.WhyFeedLost }

func (s scope) concerns(whole oracle.Comparison, d oracle.Difference) bool {
	field := d.Field()
	if field == "" || s.holds(field) {
		return true
	}
	// What is left is a list element that is missing or extra, with a chosen field inside it.
	alone := whole
	alone.Differences = []oracle.Difference{d}
	return slices.ContainsFunc(s, func(chosen string) bool {
		return spec.Within(chosen, field) && (field == "items" || alone.Field(chosen).Outcome != oracle.Agrees)
	})
}

// filledFields names the fields that have a value somewhere in a feed, sorted. Objects are not among them.
func filledFields(feed *spec.Feed) []string {
	isFilled := map[string]bool{}
	var visit func(field string, node any)
	visit = func(field string, node any) {
		switch node := node.(type) {
		case tree.Object:
			for key, member := range node {
				visit(tree.Join(field, key), member)
			}
		case []any:
			for _, element := range node {
				visit(field, element)
			}
		default:
			isFilled[field] = true
		}
	}
	visit("", tree.Everything().Of(feed))
	return slices.Sorted(maps.Keys(isFilled))
}
