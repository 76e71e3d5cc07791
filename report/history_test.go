package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
)

// runsOf gives each run of the history as its label and its parsers' versions.
func runsOf(files ...string) (runs []string) {
	for _, s := range newSite(must(readInputs(files)), "").History.Runs {
		text := s.Label + ":"
		for _, p := range s.Parsers {
			text += " " + p.Name + p.Version
		}
		runs = append(runs, text)
	}
	return runs
}

// historyOf stores the history.json of a site, and draws nothing else.
func historyOf(t *testing.T, files ...string) string {
	content := must(newSite(must(readInputs(files)), "").History.file())
	return written(t, filepath.Join(t.TempDir(), historyName), string(content))
}

func TestFilesFormRuns(t *testing.T) {
	a1, b1 := resultsFile(t, "", careful("a", "1")), resultsFile(t, "", careful("b", "1"))
	a2, b2 := resultsFile(t, "", careful("a", "2")), resultsFile(t, "", careful("b", "2"))
	labelled := resultsFile(t, "later", careful("b", "1"))
	otherCorpus := judged(t, "", careful("b", "1"))
	otherCorpus.CorpusHash = "other"

	for name, test := range map[string]struct{ files, want []string }{
		"different parsers merge":        {[]string{b1, a1}, []string{": a1 b1"}},
		"a parser again starts a run":    {[]string{a1, b1, a2, b2}, []string{": a1 b1", ": a2 b2"}},
		"a label starts a run":           {[]string{a1, labelled}, []string{": a1", "later: b1"}},
		"a corpus starts a run":          {[]string{a1, stored(t, "r.json", otherCorpus)}, []string{": a1", ": b1"}},
		"a history carries runs on":      {[]string{historyOf(t, a1, a2), a2, labelled}, []string{": a1", ": a2", "later: b1"}},
		"a part's history is no new run": {[]string{historyOf(t, a1), a1, historyOf(t, b1), b1}, []string{": a1 b1"}},
	} {
		if got := runsOf(test.files...); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestHistoryDropsItsOldestRuns(t *testing.T) {
	long := historyFile{Schema: historySchema}
	for i := range mostRuns {
		long.Runs = append(long.Runs, snapshot{Label: strconv.Itoa(i)})
	}
	runs := runsOf(stored(t, historyName, long), resultsFile(t, "new", careful("a", "1")))
	if len(runs) != mostRuns || runs[0] != "1:" || runs[mostRuns-1] != "new: a1" {
		t.Errorf("got %q", runs)
	}
}

func TestHistoryShowsFaultsFixedAndIntroducedWithBothAnswers(t *testing.T) {
	bad, good := diagnosedRun(t, "March", sloppy("v1")), diagnosedRun(t, "April", careful("gofeed", "v2"))
	wantText(t, drawn(t, good)["history.html"], "drawn from one run")

	site := drawn(t, bad, good)
	checkPages(t, site)
	wantInOrder(t, site["history.html"], "2 runs, from March to April", "Since March",
		"v1 → v2 · 2 faults fixed · 4 cases fixed · 1 case otherwise changed",
		"Faults fixed", "an entity is left escaped", "was ✗ bug", "Pears &amp; plums", "now ✓ pass")
	wantInOrder(t, site["history/gofeed.html"],
		"Cases fixed", "xml/broken was △ intolerance", "unexpected end", "now ✓ pass", "Cases otherwise changed", "rss/choice")
	wantParts(t, site["summary.md"], "| `gofeed` | `v1` | `v2` | 4 | 0 | 1 | 2 | 0 |")

	site = drawn(t, good, bad)
	checkPages(t, site)
	wantInOrder(t, site["history.html"], "2 faults introduced", "was ✓ pass", "titlePears & plums", "now ✗ bug")

	onlyScores := historyOf(t, bad)
	wantText(t, drawn(t, onlyScores, good)["history.html"], "Only the scores of that run were given")
}

func TestAChangedCorpusNeitherFixesNorIntroducesAFault(t *testing.T) {
	smaller := judged(t, "April", sloppy("v1"))
	smaller.CorpusHash = "smaller"
	smaller.Cases = slices.DeleteFunc(smaller.Cases, func(c corpus.Case) bool { return c.ID == "xml/broken" })
	smaller.Results = slices.DeleteFunc(smaller.Results, func(r oracle.Result) bool { return r.Case == "xml/broken" })

	site := drawn(t, diagnosedRun(t, "March", sloppy("v1")), withFaults(t, smaller, faultsIn(smaller)))
	checkPages(t, site)
	wantText(t, site["history.html"], "0 cases added, 1 removed", "still v1 · 1 fault no longer seen", "◇")
	wantParts(t, site["summary.md"], "| `gofeed` | `v1` | `v1` | 0 | 0 | 0 | 0 | 0 |")
}

func TestFiveRunsAreCarriedOnByTheHistoryFile(t *testing.T) {
	var earlier, files []string
	for i, p := range []oracle.Parser{
		sloppy("v1"), sloppy("v1"), careful("gofeed", "v2"), sloppy("v3"), careful("gofeed", "v4"),
	} {
		run := diagnosedRun(t, "week "+strconv.Itoa(i+1), p, careful("added in "+strconv.Itoa(i), "1"))
		files = append(earlier, run)
		earlier = []string{historyOf(t, files...), run}
	}
	page := drawn(t, files...)["history.html"]
	wantInOrder(t, page, "5 runs, from week 1 to week 5", "Since week 4", "v3 → v4",
		"RunCorrectCoversTolerates", "week 1 v1", "week 3 v2", "week 4 v3", "week 5 v4")
	wantParts(t, page, `points="36.0,130.0 97.0,130.0 158.0,10.0 219.0,130.0 280.0,10.0 "`)
	if charts := strings.Count(page, "<figure>"); charts != 1 {
		t.Errorf("%d charts, though only one parser is in more than one run", charts)
	}
}

func TestAReleasedHistoryKeepsItsCountsAndKnowsItsRun(t *testing.T) {
	results := judged(t, "then", sloppy("1"))
	released := written(t, filepath.Join(t.TempDir(), historyName), `{"schema":1,"history":[{"label":"then",
		"corpus_hash":"`+results.CorpusHash+`","cases":6,"parsers":[{"name":"gofeed","version":"1","scores":{
		"conformance":{"wrong":1,"unsupported":1},"real_world":{"unsupported":1},"recovery":{"wrong":1}}}]}]}`)
	if runs := runsOf(released, stored(t, resultsName, results)); len(runs) != 1 {
		t.Errorf("a run and its own history are the runs %q", runs)
	}
	carriedOn := historyOf(t, released)
	page := drawn(t, carriedOn, diagnosedRun(t, "now", careful("gofeed", "2")))["history.html"]
	wantInOrder(t, page, "then 1No scores: 0 of 4 rules passed, 2 failed", "now 2100%100%100%")
}

func TestRunsWithNoLabelAreNamedByTheirPlace(t *testing.T) {
	h := history{Runs: make([]snapshot, 3)}
	wantParts(t, h.First()+", "+h.Previous()+", "+h.Latest(), "2 runs back, the previous run, the latest run")
}

func TestARunOfAHistoryIsKnownByItsLabelCorpusAndParsers(t *testing.T) {
	for name, row := range map[string]struct {
		edit func(*snapshot)
		want bool
	}{
		"the same":         {func(*snapshot) {}, true},
		"fewer parsers":    {func(s *snapshot) { s.Parsers = s.Parsers[1:] }, true},
		"with its scores":  {func(s *snapshot) { s.Parsers[0].Scores.Bugs = 1 }, true},
		"another label":    {func(s *snapshot) { s.Label = "other" }, false},
		"another corpus":   {func(s *snapshot) { s.CorpusHash = "other" }, false},
		"another version":  {func(s *snapshot) { s.Parsers[1].Version = "2" }, false},
		"another verdict":  {func(s *snapshot) { s.Parsers[1].Rules.Failed = 1 }, false},
		"a further parser": {func(s *snapshot) { s.Parsers = append(s.Parsers, graded{Name: "c"}) }, false},
	} {
		whole := snapshot{Parsers: []graded{{Name: "a"}, {Name: "b"}}}
		part := snapshot{Parsers: slices.Clone(whole.Parsers)}
		if row.edit(&part); part.isPartOf(whole) != row.want {
			t.Errorf("%s: want %t", name, row.want)
		}
	}
}

func TestAHistoryKeepsTheScoresOfARunThatComesWithoutItsFaults(t *testing.T) {
	stored := historyOf(t, diagnosedRun(t, "March", sloppy("v1")))
	runs := newSite(must(readInputs([]string{stored, stored, resultsFile(t, "March", sloppy("v1"))})), "").History.Runs
	if len(runs) != 1 || runs[0].Parsers[0].Scores.Bugs != 1 || runs[0].Parsers[0].Scores.Crashes != 0 {
		t.Errorf("got %+v", runs)
	}
	if got := runsOf(stored, stored); len(got) != 1 {
		t.Errorf("one history, given twice, has the runs %q", got)
	}
}

func TestWhichParsersHaveMovedSinceThePreviousRun(t *testing.T) {
	before := diagnosedRun(t, "March", sloppy("v1"))
	for name, row := range map[string]struct {
		before, after string
		want          []string
	}{
		"nothing":          {before, diagnosedRun(t, "April", sloppy("v1")), nil},
		"only the version": {before, diagnosedRun(t, "April", sloppy("v2")), []string{"0 groups of faults, 0 of cases"}},
		"no faults now":    {before, resultsFile(t, "April", sloppy("v1")), nil},
		"no faults then":   {resultsFile(t, "February", sloppy("v1")), before, nil},
		"mended, but with no faults to tell": {
			before, resultsFile(t, "April", careful("gofeed", "v1")), []string{"0 groups of faults, 2 of cases"},
		},
	} {
		var got []string
		for _, m := range newSite(must(readInputs([]string{row.before, row.after})), "").History.Moved {
			got = append(got, fmt.Sprintf("%d groups of faults, %d of cases", len(m.FaultGroups()), len(m.CaseGroups())))
		}
		if !slices.Equal(got, row.want) {
			t.Errorf("%s: got %q, want %q", name, got, row.want)
		}
	}
}

func TestFaultsGoOnlyWithResultsOfTheUsualName(t *testing.T) {
	usual := diagnosedRun(t, "", sloppy("1"))
	renamed := storedIn(t, filepath.Dir(usual), "earlier.json", judged(t, "", sloppy("1")))
	for file, want := range map[string]int{usual: 2, renamed: 0} {
		if got := len(must(readInputs([]string{file})).latestRun().faults.Faults); got != want {
			t.Errorf("%s came with %d faults", filepath.Base(file), got)
		}
	}
}
