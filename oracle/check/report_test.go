package check

import (
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

var (
	seenLoss, knownLoss = Effect{Ran: true, Harm: oracle.ItemLost}, Effect{Harm: oracle.ItemLost}
	wrongDate           = Effect{Ran: true, Harm: oracle.WrongDate}
	apple               = []string{"Apple"}
)

func TestWhichProblemsFailTheCheckAndWhichAreFolded(t *testing.T) {
	for name, row := range map[string]struct {
		problem                    Problem
		fails, isFolded, isHarmful bool
	}{
		"invalid":              {Problem{isOwn: true, Invalid: true, Validity: trait.Invalid}, true, false, false},
		"legal, but it hurts":  {Problem{isOwn: true}, false, false, true},
		"a trait with a cost":  {Problem{Cost: "text"}, false, false, true},
		"minor":                {Problem{isOwn: true, isMinor: true, Validity: trait.Habit}, false, true, false},
		"minor, but refused":   {Problem{isOwn: true, isMinor: true, Validity: trait.Habit, RefusedBy: apple}, true, false, false},
		"a loss that was seen": {Problem{Effects: []Effect{seenLoss}}, true, false, false},
		"a loss that is known": {Problem{Effects: []Effect{knownLoss}}, false, false, false},
		"a quirk":              {Problem{Effects: []Effect{wrongDate}}, false, true, false},
	} {
		p := row.problem
		if p.Fails() != row.fails || p.isFolded(false) != row.isFolded || p.IsHarmful() != row.isHarmful {
			t.Errorf("%s: fails %t, folded %t, harmful %t", name, p.Fails(), p.isFolded(false), p.IsHarmful())
		}
	}
	if p := (Problem{ID: "item-without-enclosure", Effects: []Effect{seenLoss}}); p.isFolded(true) || !p.isFolded(false) {
		t.Error("an item with no enclosure should matter only in a podcast")
	}
}

func TestTheOrderOfProblems(t *testing.T) {
	dearestFirst := []Problem{
		{Validity: trait.IllFormed},
		{Effects: []Effect{seenLoss}},
		{Cost: "feed"},
		{RefusedBy: apple},
		{Cost: "items"},
		{Cost: "text", Effects: []Effect{wrongDate}},
		{Cost: "text"},
		{Effects: []Effect{knownLoss}},
		{Effects: []Effect{wrongDate, wrongDate}},
		{Effects: []Effect{wrongDate}},
		{Validity: trait.Invalid},
		{Line: 1},
		{Line: 2},
	}
	for i, p := range dearestFirst[1:] {
		if compareProblems(dearestFirst[i], p) >= 0 {
			t.Errorf("%+v does not come before %+v", dearestFirst[i], p)
		}
	}
}

func TestAParserIsListedOnceWithItsWorstHarmAndAllItsFields(t *testing.T) {
	got := foldEffects([]Effect{
		{Parser: "a", Harm: oracle.WrongTitle, Fields: []string{"title"}},
		{Parser: "b", Harm: oracle.FeedLost},
		{Parser: "a", Harm: oracle.WrongDate, Fields: []string{"items.date"}},
	})
	if len(got) != 2 || got[1].Harm != oracle.WrongDate || !slices.Equal(got[1].Fields, []string{"items.date", "title"}) {
		t.Errorf("got %+v", got)
	}
}

func TestEachVerdict(t *testing.T) {
	for want, input := range map[Verdict]oracle.Input{
		Valid:     feedWith(),
		Invalid:   feedWith("<pubDate>soon</pubDate>"),
		IllFormed: feedWith("<title>"),
		NotFeed:   {Data: []byte("<html><body>Not found</body></html>")},
	} {
		if got := mustCheck(t, running(), input).Verdict; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	report := Report{Directories: []Directory{{"Apple", true}, {"Spotify", false}}}
	if !slices.Equal(report.Refusers(), apple) {
		t.Errorf("refused by %v", report.Refusers())
	}
}

func TestAQuirkIsShownOnRequest(t *testing.T) {
	input := feedWith("<title>Ebb</title>", "<category><![CDATA[Moon]]></category>")
	all, seen := running(spoiling("one", "<![CDATA[", spoilIDs)), running(spoiling("one", "<![CDATA[", spoilIDs))
	all.ShowsAll, seen.ShowsAllSeen = true, true
	for _, checker := range []*Checker{all, seen} {
		expect(t, mustCheck(t, checker, input), "5 cdata category valid x1 [one]")
	}
}

func TestTheCensusSpeaksOnlyWhereItsEvidenceHolds(t *testing.T) {
	const spoken = ""
	for name, change := range map[string]func(*census.Parser, *census.Fault){
		spoken:                 func(*census.Parser, *census.Fault) {},
		"another format":       func(p *census.Parser, _ *census.Fault) { p.Formats = []spec.Format{spec.Atom10} },
		"the parser is run":    func(p *census.Parser, _ *census.Fault) { p.Name = "at-hand" },
		"some were unharmed":   func(_ *census.Parser, f *census.Fault) { f.Unharmed = 1 },
		"some were spared":     func(_ *census.Parser, f *census.Fault) { f.Exposed = 11 },
		"rare, and no case":    func(_ *census.Parser, f *census.Fault) { f.Feeds["blogs"], f.Exposed, f.Cases = 4, 4, 0 },
		"rare, and a value":    func(_ *census.Parser, f *census.Fault) { f.Feeds["blogs"], f.Exposed, f.Harm = 4, 4, oracle.WrongDate },
		"rare, with a setting": func(_ *census.Parser, f *census.Fault) { f.Feeds["blogs"], f.Exposed, f.Setting = 4, 4, f.Traits },
	} {
		known := census.Parser{Name: "p", Formats: spec.Formats(), Faults: []census.Fault{{
			Cause: fault.Cause{Traits: []string{"bare-ampersand"}}, Kind: fault.Intolerance, Harm: oracle.FeedLost,
			Cases: 1, Feeds: census.Counts{"blogs": 10}, Exposed: 10,
		}}}
		change(&known, &known.Faults[0])
		checker := New(&census.Census{
			Traits: map[string]census.Counts{"bare-ampersand": {"blogs": 100}}, Parsers: []census.Parser{known},
		}, []oracle.Parser{spoiling("at-hand", "nothing here", refuse)}, 1)
		if got := mustCheck(t, checker, feedWith("<title>Ebb & flow</title>")).Problems[0].Parsers; len(got) > 0 != (name == spoken) {
			t.Errorf("%q: got %v", name, got)
		}
	}
}

func TestAKindIsTakenFromTheCensusOfTheSameVersion(t *testing.T) {
	known := census.Parser{Name: "p", Version: "1", Faults: []census.Fault{{ID: "p.a", Kind: fault.Bug}}}
	checker := New(&census.Census{Parsers: []census.Parser{known}}, nil, 1)
	for _, row := range []struct {
		version, element string
		want             fault.Kind
	}{{"1", "item/guid", fault.Bug}, {"2", "", fault.Choice}, {"2", "item/guid", ""}} {
		traced := diagnose.Explanation{Fault: "p.a", Kind: fault.Choice, Cause: fault.Cause{Element: row.element}}
		if got := checker.kindOf(oracle.Info{Name: "p", Version: row.version}, traced); got != row.want {
			t.Errorf("%+v: got %q", row, got)
		}
	}
}

func TestALossThatNoTraitExplainsIsStillTold(t *testing.T) {
	asked := 0
	once := spoiling("once", "", func(feed *spec.Feed) error {
		if asked++; asked == 1 {
			feed.Items = nil
		}
		return nil
	})
	report := mustCheck(t, running(once), feedWith())
	expect(t, report, "3   valid x1 [once]")
	if !strings.Contains(report.Problems[0].Title, "could not be traced") {
		t.Errorf("got %+v", report.Problems[0])
	}
}

func TestAProblemListsItsFirstFiveLinesOnceEach(t *testing.T) {
	var p Problem
	for _, line := range []int{1, 1, 2, 3, 4, 5, 6} {
		p.addPlace(line)
	}
	if p.Count != 7 || !slices.Equal(p.Lines, []int{1, 2, 3, 4, 5}) {
		t.Errorf("got %d, on the lines %v", p.Count, p.Lines)
	}
}
