package fault

import (
	"fmt"
	"slices"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec/rules"
)

func TestFiguresNeverRoundToAllOrToNone(t *testing.T) {
	scores := Scores{
		Correct: Ratio{999, 1000}, Covers: Ratio{2, 3}, Bugs: 2,
		RealFeeds: &RealFeeds{Reading: Reading{Right: 1, NotOffered: 1, Harmed: Share{1, 5000}}},
	}
	const want = "[{Real feeds 50%} {Harmed 0.1%} {Correct 99%} {Covers 66%} {Tolerates –} {Bugs 2} {Crashes 0}]"
	if got := fmt.Sprint(scores.Figures()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := (Share{67, 676}).Percentage(); got != "9.9%" {
		t.Errorf("67 of 676 is %s", got)
	}
}

func TestScoreChangesLeaveOutWhatOneSideLacks(t *testing.T) {
	before := Scores{Correct: Ratio{1, 2}, Covers: Ratio{1, 4}, Bugs: 1, RealFeeds: &RealFeeds{Reading: Reading{Right: 1}}}
	after := Scores{Correct: Ratio{2, 2}, Covers: Ratio{1, 4}}
	if got, want := ScoreChanges(before, after), "Correct 50% -> 100%, Covers 25%, Bugs 1 -> 0, Crashes 0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := ScoreChanges(after, after); got != "" {
		t.Errorf("nothing moved, but got %q", got)
	}
}

func TestNoScoreIsDrawnBesideAnUntracedFailure(t *testing.T) {
	for name, row := range map[string]struct {
		verdict    oracle.Verdict
		level      rules.Level
		faults     []Fault
		isUntraced bool
	}{
		"a pass":                 {oracle.Pass, rules.Required, nil, false},
		"not offered":            {oracle.Unsupported, rules.Required, nil, false},
		"traced":                 {oracle.Fail, rules.Required, []Fault{{Parser: "p", Cases: []string{"c"}}}, false},
		"not scored":             {oracle.Fail, rules.Unspecified, nil, false},
		"excused":                {oracle.ByPolicy, rules.Required, nil, false},
		"an untraced fault":      {oracle.Fail, rules.Required, []Fault{{Parser: "p", Kind: Untraced, Cases: []string{"c"}}}, true},
		"no fault":               {oracle.Rejected, rules.Recovery, nil, true},
		"another parser's fault": {oracle.Fail, rules.Required, []Fault{{Parser: "q", Cases: []string{"c"}}}, true},
		"the adapter failed":     {oracle.Error, rules.Required, nil, true},
	} {
		file := File{Faults: row.faults, Scores: []Scores{{Parser: "p", Correct: Ratio{1, 1}, Covers: Ratio{1, 1}}}}
		file.NoteUntraced(&oracle.Results{
			Cases:   []corpus.Case{{ID: "c", Level: row.level}},
			Results: []oracle.Result{{Case: "c", Parser: "p", Verdict: row.verdict}},
		})
		scores := file.Scores[0]
		hasFigure := slices.ContainsFunc(scores.Figures(), func(f Figure) bool { return f.Text != NoFigure })
		if slices.Equal(scores.Untraced, []string{"c"}) != row.isUntraced || hasFigure == row.isUntraced {
			t.Errorf("%s: got %v and %v", name, scores.Untraced, scores.Figures())
		}
	}
}

func TestWhatEachStandingCountsTowards(t *testing.T) {
	// Each row gives Covers, Correct and Tolerates.
	for _, row := range []struct {
		level    rules.Level
		standing Standing
		want     string
	}{
		{rules.Required, Kept, "100% 100% –"},
		{rules.Required, Chosen, "100% 100% –"},
		{rules.Recommended, Broken, "100% 0% –"},
		{rules.Required, NotJudged, "100% – –"},
		{rules.Required, NotOffered, "0% – –"},
		{rules.Convention, Kept, "100% – 100%"},
		{rules.Recovery, Chosen, "100% – 100%"},
		{rules.Recovery, NotTolerated, "100% – 0%"},
		{rules.Recovery, Broken, "100% – 0%"},
	} {
		var s Scores
		s.Count(rules.Rule{Level: row.level}, row.standing)
		if got := fmt.Sprint(s.Covers, s.Correct, s.Tolerates); got != row.want {
			t.Errorf("%s, %s: got %s", row.level, row.standing, got)
		}
	}
}

func TestFaultsExplainOnlyTheRunThatTheyWereMadeFrom(t *testing.T) {
	for name, change := range map[string]func(*File, *oracle.Results){
		"":                func(*File, *oracle.Results) {},
		"no scores":       func(f *File, _ *oracle.Results) { f.Scores = nil },
		"another version": func(f *File, _ *oracle.Results) { f.Parsers[0].Version = "2" },
		"a rule more":     func(f *File, _ *oracle.Results) { f.Scores[0].Rules["other"] = Kept },
		"a case more":     func(_ *File, r *oracle.Results) { r.Cases[1].Level = rules.Required },
	} {
		file := &File{Parsers: []oracle.Info{{Name: "p"}}, Scores: []Scores{{Rules: map[string]Standing{"a": Kept}}}}
		results := &oracle.Results{
			Parsers: []oracle.Info{{Name: "p"}}, Rules: []rules.Rule{{ID: "a"}, {ID: "b"}},
			Cases: []corpus.Case{{Rules: []string{"a"}}, {Rules: []string{"b"}, Level: rules.Unspecified}},
		}
		change(file, results)
		if got := file.Explains(results); got != (name == "") {
			t.Errorf("%q: got %t", name, got)
		}
	}
}

func TestAReadingSumsItsFields(t *testing.T) {
	var r RealFeeds
	r.Add("title", FieldReading{1, 2, 3})
	r.Add("title", FieldReading{10, 20, 30})
	r.Add("id", FieldReading{Right: 100})
	r.Harmed = Share{1, 4}
	var s Scores
	s.SetRealFeeds(&r)
	if r.Fields["title"] != (FieldReading{11, 22, 33}) || r.RightShare() != (Ratio{111, 166}) || *s.Harmed != (Ratio{1, 4}) {
		t.Errorf("got %+v and %v", r, s.Harmed)
	}
}
