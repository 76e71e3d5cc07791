package fault

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
)

// The names run against the order, so that a tie shows.
func named(i int) string { return string(rune('z' - i)) }

func TestEachKeyOfTheRanking(t *testing.T) {
	reach := func(feeds, unharmed int) *Reach { return &Reach{Share: Share{Feeds: feeds}, Unharmed: unharmed} }
	date, title := oracle.WrongDate, oracle.WrongTitle
	want := []Fault{
		{Kind: Intolerance, Harm: title, Feeds: 2},
		{Kind: Bug, Harm: date, Feeds: 9, Unharmed: 8, Reach: reach(9, 0)},
		{Kind: Intolerance, Harm: title, Reach: reach(2, 0)},
		{Kind: Bug, Harm: title, Reach: reach(1, 0)},
		{Kind: Intolerance, Harm: date, Reach: reach(1, 0)},
		{Kind: Intolerance, Harm: title, Reach: reach(9, 8)},

		{Kind: Crash, Harm: oracle.FeedLost},
		{Kind: Bug, Harm: oracle.FeedLost},
		{Kind: Bug, Harm: date, Feeds: 5, Unharmed: 5},
		{Kind: Bug, Harm: date, Reach: reach(9, 9)},
		{Kind: Bug, Harm: date},

		{Kind: Choice, Harm: title, Feeds: 1},
		{Kind: Choice, Harm: title, Reach: reach(9, 0)},
		{Kind: Gap, Harm: title},
		{Kind: Intolerance, Harm: date},
		{Kind: Intolerance, Harm: title},
		{Kind: Untraced, Harm: date},

		{Kind: Bug, State: accepted}, {Kind: Crash, State: fixedIn2}, {Kind: Crash, State: mistaken},
	}
	for i := range want {
		want[i].ID = named(i)
	}
	got := slices.Clone(want)
	slices.Reverse(got)
	Rank(got)
	for i := range got {
		if got[i].ID != want[i].ID {
			t.Fatalf("place %d has %+v", i, got[i])
		}
	}
}

func TestTheBestInputShowsIsValidAndIsShort(t *testing.T) {
	bestFirst := []Input{
		{Source: Generated, Document: Pack([]byte("a"))},
		{Source: Generated, Document: Pack([]byte("ab"))},
		{Source: Generated, Document: Pack([]byte(strings.Repeat("a", 1<<17)))},
		{Source: Rewritten}, {Source: Unusual}, {Source: Damaged},
		{Source: Generated, State: fixedIn2},
	}
	for i := range bestFirst {
		bestFirst[i].ID = named(i)
		if i > 0 && CompareInputs(bestFirst[i-1], bestFirst[i]) >= 0 {
			t.Errorf("input %d is put before the one above it", i)
		}
	}
	for source, want := range map[Source]bool{Generated: true, Rewritten: true, Unusual: false, Damaged: false} {
		lost := Input{Source: source, Difference: oracle.Difference{Harm: oracle.ItemLost}}
		if (Input{Source: source}).IsSerious() != want || !lost.IsSerious() {
			t.Errorf("%s: serious without a loss should be %t", source, want)
		}
	}
}

func TestParsersThatTheCensusLacksGoByTheRulesThatTheyKeep(t *testing.T) {
	want := []Scores{
		{Parser: "z", RealFeeds: &RealFeeds{Reading: Reading{Misread: 1}}},
		{Parser: "y", Correct: Ratio{2, 9}, Tolerates: Ratio{2, 9}},
		{Parser: "x", Correct: Ratio{3, 3}},
		{Parser: "w", Tolerates: Ratio{2, 2}},
		{Parser: "a"},
		{Parser: "b", RealFeeds: &RealFeeds{Reading: Reading{Right: 1}}, Untraced: []string{"c"}},
	}
	got := slices.Clone(want)
	slices.Reverse(got)
	if SortScores(got); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestMergeKeepsTheWorseAccountAndAllThatEitherKnows(t *testing.T) {
	reach := &Reach{Measured: true}
	here, there := fileOf(Fault{
		ID: "p.a", Kind: Bug, Harm: oracle.WrongTitle, Title: "milder", Feeds: 5, Unharmed: 1, Reach: reach,
		Cases: []string{"a"}, HiddenIn: []string{"c"}, Rules: []string{"r"}, Fields: []string{"title"},
	}), fileOf(Fault{
		ID: "p.a", Kind: Bug, Harm: oracle.WrongDate, Title: "worse", Feeds: 3, Unharmed: 3,
		Cases: []string{"b"}, HiddenIn: []string{"d"}, Rules: []string{"s"}, Fields: []string{"id"},
	})
	here.Parsers, there.Parsers = []oracle.Info{{Name: "p"}}, []oracle.Info{{Name: "p"}, {Name: "q"}}
	here.Scores, there.Scores = []Scores{{Parser: "p"}}, []Scores{{Parser: "p"}, {Parser: "q"}}
	here.Traits, there.Traits = []Trait{{ID: "bom", Coping: []string{"p"}}}, []Trait{{ID: "bom", Coping: []string{"q"}}}
	here.Earlier = map[string]State{"p.b": accepted}
	want := []Fault{{
		ID: "p.a", Kind: Bug, Harm: oracle.WrongDate, Title: "worse", Feeds: 5, Unharmed: 1, Reach: reach,
		Cases: []string{"a", "b"}, HiddenIn: []string{"c", "d"}, Rules: []string{"r", "s"}, Fields: []string{"id", "title"},
	}}
	for _, got := range []*File{Merge(here, there), Merge(there, here)} {
		if !reflect.DeepEqual(got.Faults, want) || len(got.Parsers) != 2 || len(got.Scores) != 2 || len(got.Earlier) != 1 ||
			!reflect.DeepEqual(got.Traits, []Trait{{ID: "bom", Coping: []string{"p", "q"}}}) {
			t.Errorf("got %+v", got)
		}
	}
}
