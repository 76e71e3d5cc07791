package censustaker

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/spec"
)

// counter sums up lines of feeds.jsonl for each parser.
type counter struct {
	parsers []census.Parser
	faults  map[string]*census.Fault
}

func newCounter(parsers []oracle.Info, known []fault.Fault) *counter {
	c := &counter{faults: map[string]*census.Fault{}}
	for _, info := range parsers {
		parser := census.Parser{Name: info.Name, Version: info.Version, Formats: info.Formats}
		parser.RealFeeds.Strata = map[string]fault.Reading{}
		parser.Faults = lists.Map(lists.Keep(known, func(f fault.Fault) bool { return f.Parser == info.Name }), inBrief)
		slices.SortFunc(parser.Faults, func(a, b census.Fault) int { return cmp.Compare(a.ID, b.ID) })
		for i := range parser.Faults {
			c.faults[parser.Faults[i].ID] = &parser.Faults[i]
		}
		c.parsers = append(c.parsers, parser)
	}
	return c
}

func inBrief(f fault.Fault) census.Fault {
	brief := census.Fault{
		ID: f.ID, Kind: f.Kind, Cause: f.Cause, Rule: f.Rule, Harm: f.Harm, Fields: f.Fields,
		Cases: len(f.Cases), Feeds: census.Counts{}, Core: census.Counts{},
	}
	// The message of a crash on a real feed could quote that feed. The id stands for it well enough.
	if len(f.Cases) == 0 {
		brief.Accident = ""
	}
	return brief
}

func (c *counter) add(line feedlog.Line, group string) {
	parser := &c.parsers[slices.IndexFunc(c.parsers, func(p census.Parser) bool { return p.Name == line.Parser })]
	inCore := line
	inCore.Differences = lists.Keep(line.Differences, isCore)
	for _, id := range line.Faults() {
		c.faults[id].Feeds[group]++
		if !line.IsHarmedBy(id) {
			c.faults[id].Unharmed++
		}
	}
	for _, id := range inCore.Faults() {
		c.faults[id].Core[group]++
	}
	for _, d := range inCore.Differences {
		if d.Policy == "" {
			parser.Differences++
		}
		if d.Fault != "" {
			parser.Explained++
		}
	}
	inGroup := parser.RealFeeds.Strata[group]
	addFeed(&parser.RealFeeds.Reading, line)
	addFeed(&inGroup, line)
	if group == census.Podcasts {
		addFields(&inGroup, line, line.Feed.Podcast)
	}
	parser.RealFeeds.Strata[group] = inGroup
}

// addFeed counts each core field of one feed once.
func addFeed(reading *fault.Reading, line feedlog.Line) {
	reading.Harmed.Of++
	if slices.ContainsFunc(line.Differences, feedlog.Difference.Harms) {
		reading.Harmed.Feeds++
	}
	addFields(reading, line, line.Feed.Core)
}

func addFields(reading *fault.Reading, line feedlog.Line, fields []string) {
	for _, field := range fields {
		touching := lists.Keep(line.Differences, func(d feedlog.Difference) bool { return touches(d, field) })
		var read fault.FieldReading
		switch {
		case line.Outcome == feedlog.NotCompared || line.Outcome == feedlog.Problem:
			read.NotOffered++
		case slices.Contains(line.NotOffered, field):
			read.NotOffered++
		case slices.ContainsFunc(touching, accuses):
			read.Misread++
		case slices.ContainsFunc(touching, withholds):
			read.NotOffered++
		default:
			read.Right++
		}
		reading.Add(field, read)
	}
}

// touches reports whether a difference is in a field, or is the loss of the feed or of an item that holds it.
func touches(d feedlog.Difference, field string) bool {
	if d.Field == "items" {
		return d.Harm == oracle.ItemLost && spec.Within(field, "items")
	}
	return spec.Within(field, d.Field) || d.Harm == oracle.FeedLost
}

// accuses leaves out what a parser does not offer.
func accuses(d feedlog.Difference) bool { return d.Misreads() && !d.IsLack() && !d.IsChanceTimeout() }

// withholds reports whether a difference that is no misreading still leaves the caller without the value,
// or with work to do on it. Counting that as right would reward a parser for declaring it.
func withholds(d feedlog.Difference) bool {
	isLeftUndone := d.Cause == oracle.Missing || d.Cause == oracle.NotResolved ||
		slices.Contains([]oracle.Policy{oracle.LeavesContentBase, oracle.LeavesXMLBase, oracle.NoBaseURL}, d.Policy)
	got, _ := d.Got.(string)
	isSpoilt := d.Kind == fault.Choice && (d.Harm == oracle.TextToMarkup || strings.ContainsRune(got, utf8.RuneError))
	return isLeftUndone || isSpoilt || d.IsLack() || d.Harm == oracle.FeedLost
}

// expose notes the faults whose traits a feed has, whether or not it shows them.
func (c *counter) expose(traits []string, format spec.Format) {
	for _, parser := range c.parsers {
		for _, f := range parser.FaultsAmong(traits) {
			if slices.Contains(parser.Formats, format) {
				c.faults[f.ID].Exposed++
			}
		}
	}
}

func (c *counter) census() *census.Census {
	taken := &census.Census{Schema: census.Schema, Strata: census.Counts{}, Parsers: c.parsers}
	for group, reading := range c.parsers[0].RealFeeds.Strata {
		taken.Strata[group] = reading.Harmed.Of
	}
	return taken
}
