package report

import (
	"maps"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

// parserPage is a parser's list of things to mend, and the evidence for its scores.
type parserPage struct {
	*parser
	Site *site
}

// mostShown is how many faults a page opens on.
const mostShown = 6

// Worst lists the first few faults worth mending, and Next the rest of those.
func (p parserPage) Worst() []*faultEntry {
	return lists.First(placed(worthMending, p.Faults), mostShown)
}
func (p parserPage) Next() []*faultEntry { return placed(worthMending, p.Faults)[len(p.Worst()):] }

// BeyondCorpus counts the faults worth mending that the scores do not.
func (p parserPage) BeyondCorpus() link {
	beyond := lists.Keep(placed(worthMending, p.Faults), func(f *faultEntry) bool { return f.corpusKind == "" })
	return tallied(len(beyond), "of these", p.listed(faultsPage, "show", worthMending, "corpus", "none"))
}

// kindCount is how many of a parser's faults that are folded away have one mark.
type kindCount struct {
	Mark  mark
	Count link
	About string
}

var kindMeanings = map[mark]string{
	intolerance: "It refuses or misreads what is not valid, or a habit that no clause settles.",
	gap:         "It lacks a whole capability, such as DTDs or an encoding.",
	choice:      "Its makers mean it, or only feedproof's model decides.",
	untraced:    "The fuzzer saw a difference whose cause is not known.",
	fixed:       "A later version no longer shows it.",
	withdrawn:   "It no longer shows, though the parser is the same.",
}

// Folded counts the parser's other faults, the gravest first.
func (p parserPage) Folded() []kindCount {
	var counts []kindCount
	for _, place := range []string{foldedAway, gone} {
		marks := lists.Map(placed(place, ownedBy(p.parser, p.Site.Faults)), func(f *faultEntry) mark { return f.Mark })
		for _, each := range slices.Backward(sharesOf(marks)) {
			list := p.listed(faultsPage, "show", place, "verdict", each.Key)
			counts = append(counts, kindCount{each.mark, counted(each.Count, "fault", list), kindMeanings[each.mark]})
		}
	}
	return counts
}

// reading is the evidence for Real feeds and Harmed in one group of the census.
type reading struct {
	fault.Reading
	Use  string
	Rows []fieldRow
	// Seen holds the first faults that feeds of the group show, and that a subscriber can notice.
	Seen []seenFault
}

type fieldRow struct {
	fault.FieldReading
	Name string
}

type seenFault struct {
	Fault *faultEntry
	fault.Share
}

// Readings has one for all feeds and one for each group. It is empty for a version that the census lacks.
func (p parserPage) Readings() []reading {
	var readings []reading
	for _, use := range p.uses() {
		r := reading{Reading: p.readingOf(use), Use: use}
		for _, name := range countedFields(r.Reading) {
			if counts, isCounted := r.Fields[name]; isCounted {
				r.Rows = append(r.Rows, fieldRow{counts, name})
			}
		}
		for _, f := range p.Faults {
			if f.Reach == nil || !f.Reach.Measured || !f.Harm.IsNoticed() || f.Reach.Feeds == f.Reach.Unharmed {
				continue
			}
			seen := f.Reach.Share
			if use != "" {
				seen = f.Reach.Strata[use]
			}
			if seen.Feeds > 0 && len(r.Seen) < 2*mostShown {
				r.Seen = append(r.Seen, seenFault{f, seen})
			}
		}
		readings = append(readings, r)
	}
	return readings
}

func (r fieldRow) Bar() []share {
	return withoutEmpty(share{passed, r.Right}, share{notOffered, r.NotOffered}, share{feedHarmed, r.Misread})
}

// countedFields starts with the core fields, which are all that a census with no counts by field had.
func countedFields(r fault.Reading) []string {
	return lists.Unique(append(feedlog.CoreFields(), slices.Sorted(maps.Keys(r.Fields))...))
}

// ComparisonPath sets the parser beside the first of the others. It is empty if there is none.
func (p parserPage) ComparisonPath() string {
	for _, other := range p.Site.Parsers {
		if other != p.parser {
			return p.listed(comparePage, "versus", other.Name)
		}
	}
	return ""
}

func (p parserPage) SearchPath() string { return p.listed(searchPage) }
