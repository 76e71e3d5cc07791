package fault

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"
)

var (
	opened   = State{Status: Open}
	accepted = State{Status: Accepted}
	fixedIn2 = State{Status: Fixed, FixedIn: "2"}
	mistaken = State{Status: Withdrawn}
	goneIn1  = State{Status: Withdrawn, GoneIn: "1"}
)

func statesOf(f Fault) []State {
	states := []State{f.State}
	for _, input := range f.Inputs {
		states = append(states, input.State)
	}
	return states
}

func TestWhatIsGoneIsFixedOnlyByAnotherVersion(t *testing.T) {
	for _, row := range []struct {
		was      State
		judgedIn string
		want     State
	}{
		{opened, "2", fixedIn2}, {accepted, "2", fixedIn2}, {opened, "1", goneIn1},
		{fixedIn2, "3", fixedIn2}, {mistaken, "2", mistaken}, {goneIn1, "2", goneIn1},
	} {
		if got := row.was.Gone("1", row.judgedIn); got != row.want {
			t.Errorf("%+v, gone in %s: got %+v", row.was, row.judgedIn, got)
		}
	}
}

func TestAcceptingLeavesWhatIsGoneAndKeepsTheNote(t *testing.T) {
	f := faultWith("p.a", opened, "1", "a")
	f.PutInput(Input{ID: "b", State: fixedIn2})
	f.Accept("Meant.")
	f.Accept("")
	if got := statesOf(f); !slices.Equal(got, []State{{Status: Accepted, Note: "Meant."}, accepted, fixedIn2}) {
		t.Errorf("got %+v", got)
	}
}

func TestARunKeepsWhatWasSaidOfItsFaults(t *testing.T) {
	dir, noted := t.TempDir(), State{Status: Open, Note: "Filed."}
	if states, err := StatesIn(dir); len(states) > 0 || err != nil {
		t.Fatalf("an empty folder gives %v, %v", states, err)
	}
	before := fileOf(Fault{ID: "p.a", State: accepted}, Fault{ID: "p.b", State: fixedIn2}, Fault{ID: "p.c", State: mistaken},
		Fault{ID: "p.d", State: noted}, Fault{ID: "p.not-met", State: accepted}, Fault{ID: "p.plain", State: opened})
	before.Earlier = map[string]State{"p.e": accepted}
	if err := before.Write(filepath.Join(dir, FileName)); err != nil {
		t.Fatal(err)
	}
	states, err := StatesIn(dir)
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]State{"p.a": accepted, "p.b": opened, "p.c": mistaken, "p.d": noted, "p.e": accepted, "p.new": opened}
	after := fileOf()
	for id := range want {
		after.Put(Fault{ID: id, State: opened})
	}
	after.Inherit(states)
	for _, f := range after.Faults {
		if f.State != want[f.ID] {
			t.Errorf("%s: got %+v", f.ID, f.State)
		}
	}
	if !maps.Equal(after.Earlier, map[string]State{"p.not-met": accepted}) {
		t.Errorf("kept for later: %v", after.Earlier)
	}
}

func TestAReplayDoesNotCloseAFaultThatHasGainedAnInput(t *testing.T) {
	file := fileOf(faultWith("p.a", opened, "0", "x"), faultWith("p.b", opened, "1", "x", "y"))
	file.TakeStates([]Fault{
		faultWith("p.dropped", fixedIn2, "1"), faultWith("p.a", fixedIn2, "1", "x"), faultWith("p.b", fixedIn2, "1", "x"),
	})
	got := slices.Concat(statesOf(file.Faults[0]), statesOf(file.Faults[1]))
	if !slices.Equal(got, []State{fixedIn2, fixedIn2, opened, fixedIn2, opened}) || len(file.Faults) != 2 ||
		file.Faults[0].Version != "1" {
		t.Errorf("got %+v", file.Faults)
	}
}

func TestMergeKeepsTheLaterStateOfEachInputAndAnyNote(t *testing.T) {
	here, there := faultWith("p.a", opened, "1", "x", "y"), faultWith("p.a", fixedIn2, "1", "x", "y")
	here.Note = "Filed."
	want := []State{{Status: Fixed, FixedIn: "2", Note: "Filed."}, fixedIn2, fixedIn2}
	for _, merged := range []*File{Merge(fileOf(here), fileOf(there)), Merge(fileOf(there), fileOf(here))} {
		if got := statesOf(merged.Faults[0]); !slices.Equal(got, want) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestAnUntracedInputGoesToTheFaultThatStandsOnIt(t *testing.T) {
	untraced := faultWith("p.untraced.x", State{Status: Accepted, Note: "Why."}, "1", "x")
	untraced.Kind = Untraced
	for want, owner := range map[string]Fault{
		"[p.a accepted Why.]":                     faultWith("p.a", opened, "1", "x"),
		"[p.a open Why.]":                         faultWith("p.a", opened, "1", "x", "y"),
		"[p.a open  p.untraced.x accepted Why.]":  faultWith("p.a", opened, "1", "y"),
		"[p.untraced.x accepted Why. p.a fixed ]": faultWith("p.a", fixedIn2, "1", "x"),
	} {
		var got []string
		for _, f := range Merge(fileOf(untraced), fileOf(owner)).Faults {
			got = append(got, f.ID, string(f.Status), f.Note)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestALedgerTakesOnlyWhatStands(t *testing.T) {
	steep, halfGone := faultWith("p.steep", opened, "1"), faultWith("p.half-gone", opened, "1")
	steep.Growth = &Growth{}
	steep.PutInput(Input{ID: "x", Source: Damaged})
	halfGone.PutInput(Input{ID: "x", Source: Generated, State: fixedIn2})
	ours := faultWith("p.ours", opened, "1", "x")
	ours.State = mistaken
	found := fileOf(faultWith("p.back", opened, "3", "x"), steep, halfGone, ours)
	added := found.NewTo(fileOf(faultWith("p.back", fixedIn2, "1", "x")))
	if len(added) != 2 || added[0].ID != "p.back" || added[1].ID != "p.steep" {
		t.Errorf("added %+v", added)
	}
}

func TestRefilingKeepsWhatWasSaidOfAFaultAndItsFeeds(t *testing.T) {
	meant, seen := faultWith("p.meant", opened, "1", "a"), faultWith("p.seen", opened, "1", "b")
	meant.State, meant.Feeds, meant.Fields, seen.Feeds = State{Status: Accepted, Note: "Why."}, 3, []string{"id"}, 1
	file := fileOf(meant, seen)
	file.Refile([]Fault{faultWith("p.meant", opened, "1", "b")})
	got := file.Faults[0]
	if len(file.Faults) != 2 || got.State != meant.State || got.Feeds != 3 || len(got.Inputs) != 2 || len(got.Fields) != 1 {
		t.Errorf("got %+v", file.Faults)
	}
}

func TestOfTwoOpenAccountsTheFirstKeepsItsNoteAndVersion(t *testing.T) {
	first := faultWith("p.a", State{Status: Open, Note: "Filed."}, "1")
	got := Merge(fileOf(first), fileOf(faultWith("p.a", State{Status: Open, Note: "Other."}, "2"))).Faults[0]
	if got.State != first.State || got.Version != "1" {
		t.Errorf("got %+v", got)
	}
}
