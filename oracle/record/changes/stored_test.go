package changes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/changes"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec/rules"
)

func TestOnlyARuleMakesAChangeBetterOrWorse(t *testing.T) {
	for _, row := range []struct {
		modelOnly bool
		was, is   oracle.Verdict
	}{
		{true, oracle.Pass, oracle.Fail},
		{true, oracle.Fail, oracle.Pass},
		{false, oracle.Error, oracle.Pass},
		{false, oracle.Fail, oracle.Crash},
		{false, oracle.Pass, oracle.Pass},
	} {
		change := changes.Change{Case: corpus.Case{ModelOnly: row.modelOnly}}
		change.Old.Verdict, change.New.Verdict = row.was, row.is
		if got := change.Verdict(); got != changes.Changed {
			t.Errorf("%+v: got %s", row, got)
		}
	}
}

// runOf has a case for each title that the parser gave, the shortest input last. "T" is right, and "" a refusal.
func runOf(parser string, titles ...string) changes.Run {
	run := &oracle.Results{Parsers: []oracle.Info{{Name: parser}}, Rules: []rules.Rule{{ID: "r"}}}
	for i, title := range titles {
		c := corpus.Case{ID: fmt.Sprint(i), Rules: []string{"r"}, Input: make([]byte, 9-i)}
		result := oracle.Result{Case: c.ID, Parser: parser, Verdict: oracle.Pass}
		if title == "" {
			result.Verdict, result.Differences = oracle.Rejected, []oracle.Difference{oracle.LostFeed(oracle.Rejected)}
		} else if title != "T" {
			result.Verdict, result.Differences = oracle.Fail, []oracle.Difference{{Path: "title", Want: "T", Got: title}}
		}
		run.Cases, run.Results = append(run.Cases, c), append(run.Results, result)
	}
	return changes.Run{Results: run, Faults: &fault.File{}}
}

func TestTwoRunsGiveAnEntryForEachFieldAndVerdict(t *testing.T) {
	report, err := changes.OfRuns(runOf("p", "T", "T", "a", "b", "T", "T"), runOf("q", "c", "d", "T", "e", "", "T", "added"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range report.Changes {
		line := fmt.Sprintf("%s%s %q x%d %v, cited: %t", e.Parser, e.Verdict, e.Path, e.Inputs, e.Cases, e.Rule != nil)
		if e.Path != "" {
			line += fmt.Sprintf(", %v to %v", e.Example.Old, e.Example.New)
		}
		got = append(got, line)
	}
	if diff := cmp.Diff([]string{
		`regressed "title" x2 [1 0], cited: true, T to d`, `regressed "" x1 [4], cited: true`,
		`changed "title" x1 [3], cited: false, b to e`, `fixed "title" x1 [2], cited: true, a to T`,
	}, got); diff != "" {
		t.Error(diff)
	}
	for _, want := range []string{
		"4 changes of behaviour: 2 regressed, 1 changed, 1 fixed", "only the fields of feedproof's model, on 6 inputs",
		"3 regressed, 1 fixed, 1 changed otherwise", "1 added, 0 removed, 0 rewritten", "It breaks 2 cases", "It mends 1 case",
	} {
		if !strings.Contains(report.Text(), want) {
			t.Errorf("%q is not in\n%s", want, report.Text())
		}
	}
}

func TestRunsOfSeveralParsersArePairedByName(t *testing.T) {
	before, after := runOf("p", "T"), runOf("q", "T")
	after.Parsers = append(after.Parsers, oracle.Info{Name: "r"})
	if _, err := changes.OfRuns(before, after); err == nil {
		t.Error("runs with no parser in common are compared")
	}
	before.Parsers = append(before.Parsers, oracle.Info{Name: "q"})
	report, err := changes.OfRuns(before, after)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"No change found in 1 input", "Only in the old run: p\n", "Only in the new run: r\n"} {
		if !strings.Contains(report.Text(), want) {
			t.Errorf("%q is not in\n%s", want, report.Text())
		}
	}
}

func TestAnEntryNamesAValueOnlyIfBothRunsHaveOne(t *testing.T) {
	report, err := changes.OfRuns(runOf("p", "wrong"), runOf("p", ""))
	if err != nil || len(report.Changes) != 1 || report.Changes[0].Path != "" {
		t.Errorf("a wrong title that becomes a refusal gives %+v, %v", report, err)
	}
}
