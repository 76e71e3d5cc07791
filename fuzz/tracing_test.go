package fuzz

import (
	"slices"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func storedInput(id string, source fault.Source, harm oracle.Harm, status fault.Status) fault.Input {
	return fault.Input{ID: id, Source: source, State: fault.State{Status: status}, Difference: oracle.Difference{Harm: harm}}
}

func faultWith(id, parser string, inputs ...fault.Input) fault.Fault {
	f := fault.Fault{ID: id, Parser: parser, Kind: fault.Bug, State: fault.State{Status: fault.Open}}
	f.SetInputs(inputs)
	return f
}

func TestWhichFaultsFailARunAgainstALedger(t *testing.T) {
	valid := storedInput("a", fault.Generated, oracle.WrongTitle, fault.Open)
	for name, row := range map[string]struct {
		id     string
		kind   fault.Kind
		status fault.Status
		input  fault.Input
		want   bool
	}{
		"a new bug":              {"new", fault.Bug, fault.Open, valid, true},
		"an untraced one":        {"new", fault.Untraced, fault.Open, valid, true},
		"a listed one":           {"listed", fault.Bug, fault.Open, valid, false},
		"a choice":               {"new", fault.Choice, fault.Open, valid, false},
		"an accepted one":        {"new", fault.Bug, fault.Accepted, valid, false},
		"a fixed one":            {"new", fault.Bug, fault.Fixed, valid, false},
		"its input is fixed":     {"new", fault.Bug, fault.Open, storedInput("a", fault.Generated, oracle.WrongTitle, fault.Fixed), false},
		"damage spoils a value":  {"new", fault.Gap, fault.Open, storedInput("a", fault.Damaged, oracle.WrongTitle, fault.Open), false},
		"damage costs an item":   {"new", fault.Gap, fault.Open, storedInput("a", fault.Damaged, oracle.ItemLost, fault.Open), true},
		"listed, another value":  {"listed", fault.Bug, fault.Open, storedInput("b", fault.Rewritten, oracle.OtherHarm, fault.Open), false},
		"listed, another effect": {"listed", fault.Bug, fault.Open, storedInput("b", fault.Rewritten, oracle.FeedLost, fault.Open), true},
	} {
		ledger := tracing{listed: map[listing]bool{listingOf("listed", valid): true}}
		f := faultWith(row.id, "p", row.input)
		f.Kind, f.Status = row.kind, row.status
		if ledger.isUnlisted(f) != row.want {
			t.Errorf("%s: want %t", name, row.want)
		}
	}
}

func TestAnInputIsDroppedOnlyIfTheLedgerHasAllItsFaults(t *testing.T) {
	alone := storedInput("alone", fault.Generated, oracle.WrongTitle, fault.Open)
	shared := storedInput("shared", fault.Generated, oracle.WrongTitle, fault.Open)
	traced := tracing{
		faults: []fault.Fault{faultWith("listed", "p", alone, shared), faultWith("new", "p", shared)},
		listed: map[listing]bool{listingOf("listed", alone): true},
	}
	if got := traced.listedInputs(); !slices.Equal(got, []string{"alone"}) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAParsersOwnFaultsAreHeldAgainstItsLedger(t *testing.T) {
	input := storedInput("a", fault.Generated, oracle.WrongTitle, fault.Open)
	traced := tracing{parser: oracle.Func(oracle.Info{Name: "p"}, nil)}
	file := &fault.File{Faults: []fault.Fault{faultWith("p.a", "p", input), faultWith("q.a", "q", input)}}
	if got := traced.unlistedFaults(file); !slices.Equal(got, []string{"p.a"}) {
		t.Errorf("got %q", got)
	}
}

func TestEachStandingInputIsTracedOnceAndTheSeriousOnesFirst(t *testing.T) {
	valid := storedInput("p-valid", fault.Rewritten, oracle.WrongTitle, fault.Open)
	file := &fault.File{Faults: []fault.Fault{
		faultWith("a", "p", valid, storedInput("p-harmless", fault.Unusual, oracle.WrongTitle, fault.Open)),
		faultWith("b", "p", valid, storedInput("p-loss", fault.Damaged, oracle.FeedLost, fault.Open)),
		faultWith("c", "p", storedInput("p-fixed", fault.Generated, oracle.FeedLost, fault.Fixed)),
		faultWith("d", "q", storedInput("q-other", fault.Generated, oracle.FeedLost, fault.Open)),
		faultWith("unwanted", "p", storedInput("p-unwanted", fault.Generated, oracle.FeedLost, fault.Open)),
	}}
	var got []string
	for _, f := range inputsToTrace(file, "p", func(f fault.Fault) bool { return f.ID != "unwanted" }) {
		got = append(got, f.Findings...)
	}
	if want := []string{"p-valid", "p-loss", "p-harmless"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFaultIsDroppedOnlyIfNothingButAnOldDiagnosisBearsItOut(t *testing.T) {
	gone := storedInput("p-gone", fault.Generated, oracle.WrongTitle, fault.Withdrawn)
	standing := storedInput("p-open", fault.Generated, oracle.WrongTitle, fault.Open)
	for name, row := range map[string]struct {
		edit   func(*fault.Fault)
		isKept bool
	}{
		"its inputs are gone": {func(*fault.Fault) {}, false},
		"an input stands":     {func(f *fault.Fault) { f.PutInput(standing) }, true},
		"it never had inputs": {func(f *fault.Fault) { f.SetInputs(nil) }, true},
		"real feeds show it":  {func(f *fault.Fault) { f.Feeds = 1 }, true},
		"it is fixed":         {func(f *fault.Fault) { f.Status = fault.Fixed }, true},
		"another parser's":    {func(f *fault.Fault) { f.Parser = "q" }, true},
	} {
		f := faultWith("old", "p", gone)
		row.edit(&f)
		file := &fault.File{Faults: []fault.Fault{f}}
		dropUnfounded(file, "p")
		if len(file.Faults) != 1 || (file.Faults[0].ID == "old") != row.isKept || !slices.Equal(file.Faults[0].Findings, f.Findings) {
			t.Errorf("%s: got %+v", name, file.Faults)
		}
	}
}
