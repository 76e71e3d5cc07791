package census

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// fewestForShare is the least number of feeds that is given as a percentage. Fewer say too little about a rate.
const fewestForShare = 5

// HowCommon words a reach, as in "in about 4% of podcasts" or "not seen in 676 feeds".
// An estimate starts with "perhaps". It is empty for nil.
func HowCommon(reach *fault.Reach) string {
	if reach == nil || reach.Of == 0 {
		return ""
	}
	sample := plain.Count(reach.Of, "feed")
	if reach.Feeds == 0 {
		return "not seen in " + sample
	}
	lead := "perhaps in"
	if reach.Measured {
		lead = "in"
	}
	if reach.Feeds < fewestForShare {
		return fmt.Sprintf("%s %d of %s", lead, reach.Feeds, sample)
	}
	if reach.Measured {
		lead = "in about"
	}
	share, noun := reach.Share, "feeds"
	if group, found := standingOut(reach); found {
		share, noun = reach.Strata[group], GroupNoun(group)
	}
	return fmt.Sprintf("%s %.0f%% of %s", lead, max(math.Round(100*rate(share)), 1), noun)
}

// standingOut names the group that holds most of the feeds, if it has them at twice the rate of the whole sample.
func standingOut(reach *fault.Reach) (group string, found bool) {
	for _, group := range slices.Sorted(maps.Keys(reach.Strata)) {
		share := reach.Strata[group]
		if 2*share.Feeds > reach.Feeds && rate(share) >= 2*rate(reach.Share) {
			return group, true
		}
	}
	return "", false
}

func rate(share fault.Share) float64 { return float64(share.Feeds) / float64(max(share.Of, 1)) }

// GroupNoun says what the feeds of a group are, in the plural.
func GroupNoun(group string) string {
	switch group {
	case "blogs", "podcasts":
		return group
	case "static-sites":
		return "static sites"
	case "old":
		return "feeds from before 2010"
	}
	return group + " feeds"
}
