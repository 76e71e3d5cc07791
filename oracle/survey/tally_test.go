package survey

import (
	"fmt"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/spec"
)

func TestOnlyAParserThatGaveOneOfTheTwoAnswersVotes(t *testing.T) {
	feedWith := func(titles ...string) *spec.Feed {
		feed := &spec.Feed{Format: spec.RSS20}
		for _, title := range titles {
			feed.Items = append(feed.Items, spec.Item{GUID: "1", Title: title})
		}
		return feed
	}
	answer := func(name string, got *spec.Feed, fields ...string) ParserResult {
		info := oracle.Info{Name: name, Formats: spec.Formats(), Fields: append(fields, "items.guid")}
		return ParserResult{Parser: info, Comparison: oracle.Weigh(feedWith("Ebb"), oracle.Answer{Feed: got}, info, oracle.Input{})}
	}
	results := []ParserResult{
		answer("asked", feedWith("Low"), "items"), answer("alike", feedWith("Low"), "items"), answer("right", feedWith("Ebb"), "items"),
		answer("third", feedWith("High"), "items"), answer("no item", feedWith(), "items"), answer("no feed", nil, "items"),
		answer("no titles", feedWith("Ebb")),
	}
	group := groupAlike(results[0].Comparison.Differences)[0]
	d := group.summary(pollOn(group.Field, "asked", votersAmong(results)))
	if got := fmt.Sprint(d.WithParser, d.WithReference, d.Outvoted); got != "[alike] [right] 0" {
		t.Errorf("got %s", got)
	}
}

func TestTheWorstOfAGroupStandsForItAndWhatIsExcusedStaysApart(t *testing.T) {
	groups := groupAlike([]oracle.Difference{
		{Path: "items.0.title", Harm: oracle.Unseen}, {Path: "items.1.title", Harm: oracle.WrongTitle},
		{Path: "items.2.title", Harm: oracle.WrongTitle, Policy: oracle.HTMLTitles}, {Path: "items.3.title", Cause: oracle.Missing},
	})
	if len(groups) != 3 || len(groups[0].Members) != 2 || groups[0].Members[0].Path != "items.1.title" {
		t.Errorf("got %+v", groups)
	}
}

func TestAMoveGainsNothingThatTheOtherParserSpoilsToo(t *testing.T) {
	type d = feedlog.Difference
	title, lostItem := d{Field: "items.title"}, d{Field: "items", Cause: oracle.Missing, Harm: oracle.ItemLost}
	reordered := d{Field: "items", Cause: oracle.Reordered}
	for name, row := range map[string]struct {
		ours, theirs d
		isGained     bool
	}{
		"it loses the feed":        {title, d{}, false},
		"it loses an item":         {title, lostItem, false},
		"but not the feed's title": {d{Field: "title"}, lostItem, true},
		"it only reorders":         {title, reordered, true},
		"both reorder":             {reordered, reordered, false},
		"it keeps the item":        {lostItem, title, true},
		"it keeps the feed":        {d{}, title, true},
		"it misreads the whole":    {d{Field: "items.authors.name"}, d{Field: "items.authors"}, false},
		"it misreads a part":       {d{Field: "items.authors"}, d{Field: "items.authors.name"}, false},
	} {
		line := func(one d) feedlog.Line { return feedlog.Line{Feed: &feedlog.Feed{}, Differences: []d{one, one}} }
		got := misreadAlone(line(row.ours), line(row.theirs), oracle.Info{Fields: []string{"title", "items"}})
		if len(got) > 1 || len(got) == 1 != row.isGained {
			t.Errorf("%s: gained %+v", name, got)
		}
	}
}

func TestAFaultCountsEachFeedOnceAndThoseThatItLeavesUnharmed(t *testing.T) {
	tally := newFaultTally([]fault.Fault{{ID: "p.a", Kind: fault.Bug}, {ID: "p.only-in-cases"}})
	unseen, noticed := feedlog.Difference{Fault: "p.a", Harm: oracle.Unseen}, feedlog.Difference{Fault: "p.a", Harm: oracle.WrongDate}
	lines := []feedlog.Line{
		{Differences: []feedlog.Difference{unseen, noticed}}, {Differences: []feedlog.Difference{noticed}},
		{Differences: []feedlog.Difference{unseen}},
	}
	tally.settleKinds(lines)
	tally.add(lines)
	if got := tally.summary(); len(got) != 1 || got[0].Feeds != 3 || got[0].Unharmed != 1 || lines[2].Differences[0].Kind != fault.Bug {
		t.Errorf("got %+v", got)
	}
}
