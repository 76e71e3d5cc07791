package report

import (
	"cmp"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

func TestTheMarkOfACase(t *testing.T) {
	faults := []*faultEntry{{Mark: choice}, {Mark: bug}, {Mark: gap}}
	for _, row := range []struct {
		level   rules.Level
		verdict oracle.Verdict
		faults  []*faultEntry
		want    mark
	}{
		{rules.Required, oracle.Fail, faults, bug},
		{rules.Required, oracle.Rejected, faults[:1], choice},
		{rules.Required, oracle.Pass, faults, passed},
		{rules.Required, oracle.Error, faults, notJudged},
		{rules.Required, oracle.Fail, nil, untraced},
		{rules.Required, oracle.Rejected, nil, untraced},
		{rules.Required, oracle.ByPolicy, nil, excused},
		{rules.Required, oracle.Unsupported, nil, notOffered},
		{rules.Unspecified, oracle.Fail, nil, differs},
		{rules.Unspecified, oracle.Timeout, nil, crash},
		{rules.Unspecified, oracle.Crash, nil, crash},
	} {
		if got := caseMark(row.level, row.verdict, row.faults); got != row.want {
			t.Errorf("%s, %s, %d faults: got %q, want %q", row.level, row.verdict, len(row.faults), got.Word, row.want.Word)
		}
	}
}

func TestAFaultHasTheMarkOfItsKindForAsLongAsItShows(t *testing.T) {
	for status, want := range map[fault.Status]mark{
		fault.Open: bug, fault.Accepted: bug, fault.Fixed: fixed, fault.Withdrawn: withdrawn,
	} {
		f := fault.Fault{Kind: fault.Bug, State: fault.State{Status: status}}
		if stored, inRun := faultMark(f, false), faultMark(f, true); stored != want || inRun != bug {
			t.Errorf("%s: got %q, and %q if the run met it", status, stored.Word, inRun.Word)
		}
	}
	for _, kind := range fault.Kinds() {
		if got := faultMark(fault.Fault{Kind: kind}, true); got.Word != string(kind) || (got.Also == calledWrong) != kind.IsWrong() {
			t.Errorf("%s has the mark %+v", kind, got)
		}
	}
}

func TestWhenAParserIsSaidToCopeWithATrait(t *testing.T) {
	p := newParser(oracle.Info{Name: "p"})
	from := func(kind mark, harm oracle.Harm, traits ...string) []*faultEntry {
		return []*faultEntry{{Fault: fault.Fault{Cause: fault.Cause{Traits: traits}, Harm: harm}, Owner: p, Mark: kind}}
	}
	ofAnother := from(bug, oracle.FeedLost, "own")
	ofAnother[0].Owner = newParser(oracle.Info{Name: "q"})
	for name, row := range map[string]struct {
		own, wider, narrower []*faultEntry
		passing, notPassing  mark
	}{
		"no fault":            {nil, nil, nil, copes, notKnown},
		"another parser's":    {ofAnother, nil, nil, copes, notKnown},
		"the whole cause":     {from(bug, oracle.FeedLost, "own"), nil, nil, bug, bug},
		"a part of a cause":   {from(bug, oracle.OtherHarm, "other", "own"), nil, nil, inPart, inPart},
		"a wider cause":       {nil, from(gap, oracle.FeedLost, "wider"), nil, inPart, gap},
		"a narrower cause":    {nil, nil, from(bug, oracle.FeedLost, "narrower"), inPart, notKnown},
		"a harmless choice":   {from(choice, oracle.OtherHarm, "other", "own"), nil, nil, copes, notKnown},
		"a choice that hurts": {from(choice, oracle.ItemLost, "other", "own"), nil, nil, inPart, inPart},
	} {
		own := &trait{
			Trait: fault.Trait{ID: "own"}, Faults: row.own, Narrower: []*trait{{Faults: row.narrower}},
			Wider: &trait{Trait: fault.Trait{ID: "wider"}, Faults: row.wider},
		}
		notPassing := traitMark(own, p).Mark
		own.Coping = []string{"p"}
		if passing := traitMark(own, p).Mark; passing != row.passing || notPassing != row.notPassing {
			t.Errorf("%s: got %q with a passed case, and %q with none", name, passing.Word, notPassing.Word)
		}
	}
}

func TestWhatEachVerdictIsInJUnit(t *testing.T) {
	const passes, fails, errs, skips = "pass", "failure", "error", "skipped"
	p := newParser(oracle.Info{Name: "p"})
	for verdict, want := range map[oracle.Verdict][2]string{
		oracle.Pass: {passes, skips}, oracle.Fail: {fails, skips}, oracle.Rejected: {fails, skips},
		oracle.Crash: {fails, skips}, oracle.Timeout: {fails, skips}, oracle.Error: {errs, errs},
		oracle.ByPolicy: {skips, skips}, oracle.Unsupported: {skips, skips},
	} {
		for i, level := range []rules.Level{rules.Recovery, rules.Unspecified} {
			var suite junitSuite
			suite.add(p, &testCase{
				Case: corpus.Case{Level: level}, Cited: []*rule{{Rule: rules.Rule{Level: level}}},
				Results: []oracle.Result{{Verdict: verdict}},
			})
			test := suite.Cases[0]
			counts := map[string]int{fails: suite.Failures, errs: suite.Errors, skips: suite.Skipped}
			for outcome, element := range map[string]*junitOutcome{fails: test.Failure, errs: test.Error, skips: test.Skipped} {
				if isWanted := outcome == want[i]; (element != nil) != isWanted || (counts[outcome] == 1) != isWanted {
					t.Errorf("%s on a rule that is %s should be %s: got %+v", verdict, level, want[i], suite)
				}
			}
		}
	}
}

func TestARuleIsTalliedByItsWorstVerdict(t *testing.T) {
	for verdict, want := range map[oracle.Verdict]tally{
		oracle.Pass: {Pass: 4}, oracle.Rejected: {Pass: 3, Failed: 1}, oracle.Timeout: {Pass: 3, Crash: 1},
		oracle.Unsupported: {Pass: 3, Unsupported: 1}, oracle.ByPolicy: {Pass: 3, Policy: 1}, oracle.Error: {Pass: 3, Error: 1},
	} {
		results := judged(t, "", careful("a", "1"))
		for i, result := range results.Results {
			if result.Case == "rss/escaped-title" || result.Case == "rss/choice" {
				results.Results[i].Verdict = verdict
			}
		}
		if got := tallyOfRules(results, "a"); got != want {
			t.Errorf("%s: got %#v", verdict, got)
		}
	}
	wantParts(t, tally{1, 2, 4, 8, 16, 32}.String(), "1 of 63 rules passed, 6 failed")
}

func TestAFieldIsBlamedOnTheFaultsThatSpoilIt(t *testing.T) {
	p := newParser(oracle.Info{Name: "p", Formats: spec.Formats(), Fields: []string{"title", "language"}})
	c := corpus.Case{Format: spec.RSS20, Want: []corpus.Assertion{
		{Path: "title", OneOf: []any{"other"}}, {Path: "language", OneOf: []any{"other"}},
	}}
	result := oracle.Judge(t.Context(), oracle.Func(p.Info, func(oracle.Input) (*spec.Feed, error) { return rightFeed(), nil }), c)
	for harm, want := range map[oracle.Harm]mark{oracle.OtherHarm: choice, oracle.ItemLost: bug} {
		shown := &testCase{Results: []oracle.Result{result}, Marks: []mark{bug}, Faults: []*faultEntry{
			{Fault: fault.Fault{Fields: []string{"title"}, Harm: harm}, Owner: p, Mark: bug},
			{Fault: fault.Fault{Fields: []string{"language"}, Harm: oracle.OtherHarm}, Owner: p, Mark: choice},
		}}
		if got := fieldMark(shown, p, "language"); got != want {
			t.Errorf("beside a bug of the harm %q: got %q", harm, got.Word)
		}
	}
}

func TestAMarkOnARuleLeadsToWhatBearsItOut(t *testing.T) {
	p := newParser(oracle.Info{Name: "p"})
	for _, row := range []struct {
		ofRule, ofCase mark
		want           string
	}{
		{kept, choice, ""}, {notKnown, notKnown, ""}, {broken, bug, "case"}, {broken, gap, "fault"},
		{notTolerated, intolerance, "case"}, {notTolerated, passed, "fault"},
	} {
		r := &rule{
			Cases:  []*testCase{{Marks: []mark{notKnown}}, {Case: corpus.Case{ID: "case"}, Marks: []mark{row.ofCase}}},
			Faults: []*faultEntry{{Fault: fault.Fault{Title: "fault"}, Owner: p}},
		}
		if got := r.evidenceFor(p, row.ofRule); got.Text != row.want || (got == link{}) != (row.want == "") {
			t.Errorf("%s, with a case that is %s: got %+v", row.ofRule.Word, row.ofCase.Word, got)
		}
	}
}

func TestACellOfAMatrixIsTintedByItsPassesAndCountsWhatIsWrong(t *testing.T) {
	for _, row := range []struct {
		marks       []mark
		tint, wrong string
	}{
		{[]mark{passed, notKnown}, "all", "0"},
		{[]mark{passed, passed, passed, bug}, "most", "1"},
		{[]mark{passed, passed, bug, crash}, "some", "2"},
		{[]mark{passed, gap, excused}, "few", "0"},
		{[]mark{notOffered}, "absent", "0"},
		{[]mark{notOffered, gap}, "few", "0"},
	} {
		cell := newMatrixCell(row.marks, func(verdict string) string { return verdict })
		if cell.Tint() != row.tint || !strings.HasPrefix(cell.Wrong.Text, row.wrong) || (cell.Path == "pass") != (row.tint == "all") {
			t.Errorf("%s: got %s and %+v", inWords(sharesOf(row.marks)), cell.Tint(), cell)
		}
	}
}

func TestAPlatformIsAReconstructionOnlyIfAllItsCasesAre(t *testing.T) {
	madeUp, captured := &testCase{Case: corpus.Case{Reconstruction: true}}, &testCase{}
	m := &matrix{dimension: dimension{Key: "platform", name: platformName}}
	if !m.row("a", []*testCase{madeUp}).Reconstruction || m.row("a", []*testCase{madeUp, captured}).Reconstruction {
		t.Error("one captured feed should be enough")
	}
}

func TestAFaultsTagsSayOnlyWhatItsMarkDoesNot(t *testing.T) {
	f := faultEntry{Fault: fault.Fault{Kind: fault.Bug, Harm: oracle.OtherHarm}, corpusKind: fault.Bug}
	if got := f.Tags(); len(got) > 0 {
		t.Errorf("got %q", got)
	}
	f.Harm, f.Status, f.corpusKind = oracle.ItemLost, fault.Accepted, fault.Gap
	wantParts(t, strings.Join(f.Tags(), ", "), string(oracle.ItemLost)+", accepted, gap in the corpus")
}

func TestOnlyMeasuredHarmIsEvidenceForHarmed(t *testing.T) {
	for name, row := range map[string]struct {
		edit func(*fault.Fault)
		want string
	}{
		"measured":        {func(*fault.Fault) {}, "all blogs"},
		"forecast":        {func(f *fault.Fault) { f.Reach.Measured = false }, ""},
		"not noticed":     {func(f *fault.Fault) { f.Harm = oracle.OtherHarm }, ""},
		"no feed is hurt": {func(f *fault.Fault) { f.Reach.Unharmed = 10 }, ""},
	} {
		f := fault.Fault{Harm: oracle.WrongTitle, Reach: reachOf(10, 0)}
		row.edit(&f)
		p := &parser{Scores: &fault.Scores{RealFeeds: sampled("gofeed")}, Faults: []*faultEntry{{Fault: f}}}
		var got []string
		for _, r := range (parserPage{parser: p}).Readings() {
			if len(r.Seen) > 0 {
				got = append(got, cmp.Or(r.Use, "all"))
			}
		}
		if strings.Join(got, " ") != row.want {
			t.Errorf("%s: it is shown for %q", name, got)
		}
	}
}
