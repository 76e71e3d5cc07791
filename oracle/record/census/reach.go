package census

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Annotate gives a file's faults and traits their reach, and its scores their Real feeds reading.
func (c *Census) Annotate(file *fault.File) {
	for i, f := range file.Faults {
		file.Faults[i].Reach = c.Reach(f)
	}
	for i, t := range file.Traits {
		file.Traits[i].Reach = c.TraitReach(t.ID)
	}
	for i, scores := range file.Scores {
		for _, info := range file.Parsers {
			if info.Name == scores.Parser {
				file.Scores[i].SetRealFeeds(c.RealFeeds(info.Name, info.Version))
			}
		}
	}
}

// RealFeeds is nil unless the census holds that version of the parser.
func (c *Census) RealFeeds(name, version string) *fault.RealFeeds {
	parser := c.Parser(withoutVersion(name))
	if parser == nil || parser.Version != version {
		return nil
	}
	return &parser.RealFeeds
}

// withoutVersion undoes the suffix by which a run tells two versions of one parser apart.
func withoutVersion(name string) string {
	if at := strings.LastIndexByte(name, '@'); at > 0 {
		return name[:at]
	}
	return name
}

// TraitReach says how many feeds have a trait. It is nil for a trait that is newer than the census.
func (c *Census) TraitReach(id string) *fault.Reach {
	counts, counted := c.Traits[id]
	if !counted {
		return nil
	}
	return c.reach(counts, true)
}

// Reach says how many feeds a fault affects, or is nil if the census cannot tell. It is measured if the census holds
// that version of the parser. The count of another version may stand in, and so may that of a trait whose plainest
// instance the parser fails.
func (c *Census) Reach(f fault.Fault) *fault.Reach {
	if own := c.Parser(withoutVersion(f.Parser)); own != nil {
		known, found := lists.Find(own.Faults, func(known Fault) bool { return fault.Fault{ID: known.ID}.Key() == f.Key() })
		if found && c.lookedFor(known) {
			reach := c.reach(known.Feeds, own.Version == f.Version)
			reach.Unharmed = known.Unharmed
			return reach
		}
		if !found && own.Version == f.Version && c.wouldHaveFound(f.Cause) {
			return c.reach(Counts{}, true)
		}
	}
	if f.IsGeneral && len(f.Traits) == 1 && len(f.Setting) == 0 && c.Traits[f.Traits[0]] != nil {
		return c.reach(c.Traits[f.Traits[0]], false)
	}
	return nil
}

// lookedFor reports whether the fault could have been seen in the fields that the census compared.
func (c *Census) lookedFor(f Fault) bool {
	isCompared := lists.In(c.Fields)
	return len(c.Fields) == 0 || len(f.Fields) == 0 || len(f.Feeds) > 0 || slices.ContainsFunc(f.Fields, isCompared)
}

// wouldHaveFound reports whether the census would list a fault of this cause, had any feed shown one.
func (c *Census) wouldHaveFound(cause fault.Cause) bool {
	isNewer := func(id string) bool { return c.Traits[id] == nil }
	isKnown := len(cause.Traits)+len(cause.Setting) > 0 || cause.Element != "" || cause.Accident != ""
	return len(c.Fields) == 0 && isKnown && !slices.ContainsFunc(cause.Traits, isNewer)
}

func (c *Census) reach(counts Counts, measured bool) *fault.Reach {
	reach := &fault.Reach{
		Measured: measured,
		Share:    fault.Share{Feeds: counts.Total(), Of: c.Strata.Total()},
		Strata:   map[string]fault.Share{},
	}
	for group, size := range c.Strata {
		reach.Strata[group] = fault.Share{Feeds: counts[group], Of: size}
	}
	return reach
}
