package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/changes"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestWhichChangesFailAComparison(t *testing.T) {
	for verdict, failsOn := range map[changes.Verdict][]string{
		changes.Regressed: {"regressed", "changed"}, changes.Changed: {"changed"}, changes.Fixed: {"changed"},
	} {
		for _, failOn := range []string{"", "regressed", "changed"} {
			err := (&compareOptions{failOn: failOn}).status(&changes.Report{Changes: []changes.Entry{{Verdict: verdict}}})
			if errors.As(err, new(failure)) != slices.Contains(failsOn, failOn) {
				t.Errorf("%s with --fail-on %q: got %v", verdict, failOn, err)
			}
		}
	}
}

func TestWhatEachVerdictIsToABisection(t *testing.T) {
	for verdict, want := range map[oracle.Verdict]oracle.Outcome{
		oracle.Pass: oracle.Agrees, oracle.Fail: oracle.Differs, oracle.Rejected: oracle.Differs, oracle.Crash: oracle.Differs,
		oracle.Timeout: oracle.Differs, oracle.Error: oracle.NotJudged, oracle.Unsupported: oracle.NotJudged,
	} {
		if got := outcomeOf(oracle.Result{Verdict: verdict}); got != want {
			t.Errorf("%s: got %v, want %v", verdict, got, want)
		}
	}
	excused := oracle.Result{Verdict: oracle.ByPolicy, Differences: []oracle.Difference{{Path: "title"}}}
	if got := outcomeOf(excused); got != oracle.Differs {
		t.Errorf("an excused difference: got %v", got)
	}
}

func TestSeveralFeedsFailTheirCheckOnlyIfAllCouldBeChecked(t *testing.T) {
	invalid, unread := failed(errors.New("invalid")), errors.New("not found")
	cmd := &cobra.Command{}
	cmd.SetErr(io.Discard)
	for _, failures := range [][]error{{invalid, invalid}, {invalid, unread}, {unread, invalid}, {invalid}, {unread}} {
		err := (&checkBatch{cmd: cmd, failures: failures}).outcome()
		if err == nil || errors.As(err, new(failure)) == slices.Contains(failures, unread) {
			t.Errorf("%v: got %#v", failures, err)
		}
	}
}

func TestAnUntracedInputFailsARunAgainstALedgerButAccusesNobody(t *testing.T) {
	var out strings.Builder
	err := printUnlisted(&out, "out", []fault.Fault{{ID: "p.untraced.1", Kind: fault.Untraced}})
	if !errors.As(err, new(failure)) || strings.Contains(out.String(), "p.untraced.1") ||
		!strings.Contains(out.String(), "1 untraced input\n    feedproof faults trace out") {
		t.Errorf("got %v and %q", err, &out)
	}
}

func TestWhichFaultsAFilterKeeps(t *testing.T) {
	file := &fault.File{
		Traits: []fault.Trait{{ID: "wide"}, {ID: "narrow", Within: "wide"}, {ID: "narrowest", Within: "narrow"}, {ID: "other"}},
		Faults: []fault.Fault{
			{ID: "a", Parser: "p", Kind: fault.Bug, Fields: []string{"items.enclosures.url"}, Cause: fault.Cause{Traits: []string{"narrowest"}}},
			{ID: "b", Parser: "q", Kind: fault.Bug, Fields: []string{"title"}, Cause: fault.Cause{Setting: []string{"wide"}}},
			{ID: "c", Parser: "p", Kind: fault.Gap, Cause: fault.Cause{Traits: []string{"other"}, Setting: []string{"wide"}}},
		},
	}
	type list = []string
	for _, row := range []struct {
		filter faultFilter
		want   string
	}{
		{faultFilter{}, "abc"},
		{faultFilter{parsers: list{"p"}}, "ac"},
		{faultFilter{parsers: list{"p"}, kinds: list{"bug", "crash"}}, "a"},
		{faultFilter{fields: list{"items.enclosures"}}, "a"},
		{faultFilter{traits: list{"wide"}}, "ab"},
		{faultFilter{traits: list{"narrow"}}, "a"},
		{faultFilter{parsers: list{"r"}}, "refused"},
		{faultFilter{fields: list{"titel"}}, "refused"},
	} {
		got := "refused"
		if row.filter.check(file) == nil {
			got = strings.Join(lists.Map(lists.Keep(file.Faults, row.filter.keeps), func(f fault.Fault) string { return f.ID }), "")
		}
		if got != row.want {
			t.Errorf("%+v: got %q, want %q", row.filter, got, row.want)
		}
	}
}

func TestAListFoldsAwayWhatIsSettled(t *testing.T) {
	var out strings.Builder
	bugThatIs := func(status fault.Status) fault.Fault {
		return fault.Fault{ID: "p.is-" + string(status), Parser: "p", Kind: fault.Bug, State: fault.State{Status: status}}
	}
	listFaults(&out, lists.Map(fault.Statuses(), bugThatIs), false)
	if got := out.String(); strings.Count(got, "p.is-") != 1 || !strings.Contains(got, "p.is-open") ||
		!strings.Contains(got, "3 faults folded away: 3 accepted, fixed or withdrawn.") {
		t.Errorf("got %s", got)
	}
}

func TestNamesakesGetTheirVersionsAndThenNumbers(t *testing.T) {
	chosen := []*chosenParser{{name: "a", version: "1"}, {name: "b", version: "1"}, {name: "a", version: "2"}, {name: "a", version: "1"}}
	tellNamesakesApart(chosen)
	if got := lists.Map(chosen, func(p *chosenParser) string { return p.name }); strings.Join(got, " ") != "a@1 b a@2 a@1-2" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyCommandsThatAddToALedgerShareAFolder(t *testing.T) {
	for command, isShared := range map[string]bool{"fuzz": true, "run": false, "diff": false} {
		dir := t.TempDir()
		release, err := claimResults(dir, command, false)
		mustSucceed(err)
		// The logs of a command that was stopped before it had results are no obstacle.
		mustSucceed(os.Mkdir(filepath.Join(dir, "logs"), 0o755))
		releaseSecond, err := claimResults(dir, command, false)
		if release(); err == nil {
			releaseSecond()
		}
		if (err == nil) != isShared {
			t.Errorf("a second %s: got %v", command, err)
		}
	}
}

func TestAShareOfTheCensusIsRoundedDown(t *testing.T) {
	if got := []string{percentOf(9999, 10000), percentOf(3, 3), percentOf(0, 0)}; strings.Join(got, " ") != "99.9% 100.0% -" {
		t.Errorf("got %q", got)
	}
}
