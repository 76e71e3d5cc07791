package oracle_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// titling answers each case, whose input is its id, with the given title or else "T".
func titling(titles map[string]string) oracle.Parser {
	return oracle.Func(declaring("title"), func(in oracle.Input) (*spec.Feed, error) {
		switch title, ok := titles[string(in.Data)]; {
		case title == "nil":
			return nil, nil
		case ok:
			return &spec.Feed{Title: title}, nil
		}
		return &spec.Feed{Title: "T"}, nil
	})
}

func deviations(b *oracle.Baseline, whole *corpus.Corpus, run *oracle.Results) map[string]oracle.DeviationKind {
	found := map[string]oracle.DeviationKind{}
	for _, result := range run.Results {
		c, _ := whole.Case(result.Case)
		if d := b.Check(c, result); d != nil {
			found[d.Case] = d.Kind
		}
	}
	for _, d := range b.Stale(whole, "fake") {
		found[d.Case] = d.Kind
	}
	return found
}

func TestBaseline(t *testing.T) {
	kept := caseLine("open", "open", "want: {title: T}")
	for _, id := range []string{"fine", "known", "breaks", "changes", "heals", "errs"} {
		kept += caseLine(id, "must", "want: {title: T}")
	}
	before, after := corpusOf(t, kept+caseLine("gone", "must", "want: {title: T}")), corpusOf(t, kept)

	baseline, name := &oracle.Baseline{}, filepath.Join(t.TempDir(), "baseline.json")
	old := mustRun(t, before, titling(map[string]string{"known": "x", "changes": "x", "heals": "x", "gone": "x", "open": "x"}))
	if err := baseline.Update(before, old); err != nil {
		t.Fatal(err)
	}
	if err := baseline.WriteFile(name); err != nil {
		t.Fatal(err)
	}
	baseline, err := oracle.ReadBaseline(name)
	if err != nil {
		t.Fatal(err)
	}
	if found := deviations(baseline, before, old); len(found) > 0 {
		t.Errorf("a run departs from its own baseline: %v", found)
	}

	now := mustRun(t, after, titling(map[string]string{"known": "x", "breaks": "x", "changes": "y", "open": "y", "errs": "nil"}))
	want := map[string]oracle.DeviationKind{
		"breaks": oracle.NewFailure, "changes": oracle.ChangedFailure, "heals": oracle.UnexpectedPass,
		"gone": oracle.StaleEntry, "errs": oracle.AdapterError,
	}
	if diff := cmp.Diff(want, deviations(baseline, after, now)); diff != "" {
		t.Error(diff)
	}
	if err := baseline.Update(after, now); err == nil {
		t.Error("an adapter's error was accepted as an expected failure")
	}

	part, err := after.Filter("heals")
	if err != nil {
		t.Fatal(err)
	}
	if err := baseline.Update(after, mustRun(t, part, titling(nil))); err != nil {
		t.Fatal(err)
	}
	delete(want, "heals")
	delete(want, "gone")
	if diff := cmp.Diff(want, deviations(baseline, after, now)); diff != "" {
		t.Errorf("after updating one case: %s", diff)
	}
}

func baselineFrom(t *testing.T, entries ...string) *oracle.Baseline {
	t.Helper()
	name := filepath.Join(t.TempDir(), "baseline.json")
	// As an editor on Windows saves it.
	content := "\ufeff" + `{"schema":1,"baseline":[` + "\r\n" + strings.Join(entries, ",\r\n") + "\r\n]}\r\n"
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	baseline, err := oracle.ReadBaseline(name)
	if err != nil {
		t.Fatal(err)
	}
	return baseline
}

func written(t *testing.T, baseline *oracle.Baseline) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "baseline.json")
	if err := baseline.WriteFile(name); err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// The first release listed every verdict but a pass, so each can be found in a file.
func TestBaselineFailsOnlyOnWhatAMaintainerCanActOn(t *testing.T) {
	c := corpusOf(t, caseLine("one", "must", "want: {title: T}")).Cases[0]
	for _, move := range []struct {
		was, now oracle.Verdict
		want     oracle.DeviationKind
	}{
		{"", oracle.Unsupported, ""},
		{"", oracle.ByPolicy, ""},
		{"", oracle.Rejected, oracle.NewFailure},
		{oracle.Rejected, oracle.Unsupported, ""},
		{oracle.Rejected, oracle.ByPolicy, ""},
		{oracle.Rejected, oracle.Rejected, ""},
		{oracle.Rejected, oracle.Crash, oracle.ChangedFailure},
		{oracle.Timeout, oracle.Crash, ""},
		{oracle.Crash, oracle.Rejected, oracle.ChangedFailure},
		{oracle.Rejected, oracle.Pass, oracle.UnexpectedPass},
		{oracle.Unsupported, oracle.Unsupported, ""},
		{oracle.Unsupported, oracle.Pass, ""},
		{oracle.Unsupported, oracle.Rejected, oracle.NewFailure},
		{oracle.ByPolicy, oracle.Pass, ""},
		{oracle.ByPolicy, oracle.Fail, oracle.NewFailure},
	} {
		baseline := &oracle.Baseline{}
		if move.was != "" {
			baseline = baselineFrom(t, fmt.Sprintf(`{"parser":"fake","case":%q,"verdict":%q}`, c.ID, move.was))
		}
		var got oracle.DeviationKind
		if d := baseline.Check(c, oracle.Result{Parser: "fake", Case: c.ID, Verdict: move.now}); d != nil {
			got = d.Kind
		}
		if got != move.want {
			t.Errorf("from %q to %q: got %q, want %q", move.was, move.now, got, move.want)
		}
	}
}

func TestBaselineUpdateDropsWhatIsOnlyUnsupported(t *testing.T) {
	cases := corpusOf(t, caseLine("lacks", "must", "want: {language: en}")+caseLine("wrong", "must", "want: {title: T}"))
	baseline := baselineFrom(t, `{"parser":"fake","case":"lacks","verdict":"unsupported"}`)
	if err := baseline.Update(cases, mustRun(t, cases, titling(map[string]string{"wrong": "x"}))); err != nil {
		t.Fatal(err)
	}
	want := `{"schema":1,"lists_excused":["fake"],"baseline":[` + "\n" + `{"parser":"fake","case":"wrong","verdict":"fail","got":{"title":"x"}}` + "\n]}\n"
	if got := written(t, baseline); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAPassThatBecomesAnExcusedAnswerFailsANewBaselineOnly(t *testing.T) {
	cases := corpusOf(t, caseLine("order", "must", "want: {items.0.title: A, items.1.title: B}"))
	listing := func(first, second string) *oracle.Results {
		info := declaring("items")
		info.Policies = []oracle.Policy{oracle.SortsItems}
		return mustRun(t, cases, oracle.Func(info, func(oracle.Input) (*spec.Feed, error) {
			return withItems(spec.Item{Title: first}, spec.Item{Title: second}), nil
		}))
	}
	stored := func(run *oracle.Results) *oracle.Baseline {
		baseline, name := &oracle.Baseline{}, filepath.Join(t.TempDir(), "baseline.json")
		if err := errors.Join(baseline.Update(cases, run), baseline.WriteFile(name)); err != nil {
			t.Fatal(err)
		}
		baseline, err := oracle.ReadBaseline(name)
		if err != nil {
			t.Fatal(err)
		}
		return baseline
	}
	passes, excused := listing("A", "B"), listing("B", "A")
	for name, c := range map[string]struct {
		baseline *oracle.Baseline
		run      *oracle.Results
		want     oracle.DeviationKind
	}{
		"pass to excused":    {stored(passes), excused, oracle.NewlyExcused},
		"still excused":      {stored(excused), excused, ""},
		"excused to pass":    {stored(excused), passes, oracle.UnexpectedPass},
		"an earlier release": {baselineFrom(t), excused, ""},
	} {
		if got := deviations(c.baseline, cases, c.run)["order"]; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestBaselineKeepsADigestOfALongValue(t *testing.T) {
	cases := corpusOf(t, caseLine("long", "must", "want: {title: T}"))
	long := strings.Repeat("x", 10_000)
	inFull := baselineFrom(t, `{"parser":"fake","case":"long","verdict":"fail","got":{"title":"`+long+`"}}`)
	lines := strings.Split(written(t, inFull), "\n")
	if len(lines[1]) > 200 {
		t.Errorf("the entry has %d bytes", len(lines[1]))
	}
	for _, baseline := range []*oracle.Baseline{inFull, baselineFrom(t, lines[1])} {
		if found := deviations(baseline, cases, mustRun(t, cases, titling(map[string]string{"long": long}))); len(found) > 0 {
			t.Errorf("the same value: %v", found)
		}
		found := deviations(baseline, cases, mustRun(t, cases, titling(map[string]string{"long": long + "y"})))
		if found["long"] != oracle.ChangedFailure {
			t.Errorf("a value with another end: %v", found)
		}
	}
}

func TestBaselineIsWrittenThroughALink(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "shared.json"), filepath.Join(t.TempDir(), "baseline.json")
	if err := errors.Join(os.WriteFile(target, nil, 0o644), os.Symlink(target, link)); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if err := new(oracle.Baseline).WriteFile(link); err != nil {
		t.Fatal(err)
	}
	if _, err := oracle.ReadBaseline(target); err != nil {
		t.Error(err)
	}
}

func TestABaselineWithAnIncompleteOrRepeatedEntryIsRefused(t *testing.T) {
	const whole = `{"parser":"p","case":"c","verdict":"fail"}`
	name := filepath.Join(t.TempDir(), "baseline.json")
	for entries, want := range map[string]string{
		`{"case":"c","verdict":"fail"}`:   "entry 1 needs",
		`{"parser":"p","verdict":"fail"}`: "entry 1 needs",
		`{"parser":"p","case":"c"}`:       "entry 1 needs",
		whole + "," + whole:               "listed twice",
	} {
		if err := os.WriteFile(name, []byte(`{"schema":1,"baseline":[`+entries+`]}`), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := oracle.ReadBaseline(name); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", entries, err)
		}
	}
}
