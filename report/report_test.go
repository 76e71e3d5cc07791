package report

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

func TestResultsWithoutFaultsHaveNoScoresAndCallNothingWrong(t *testing.T) {
	site := bareSite(t)
	wantParts(t, site["summary.md"], "`gofeed` has no scores, since its results came without their faults. It does not pass 5")
	wantInOrder(t, site["index.html"], "gofeed", "came without their faults.json", "mine", "reference self-graded")
	wantText(t, site["rules/rss20.title.html"], "! untraced gofeed", "feedproof run --parser gofeed --filter rss/escaped-title")
}

func TestRulePageShowsTheEvidence(t *testing.T) {
	site := usualSite(t)
	page := site["rules/rss20.title.html"]
	wantParts(t, page, `id="rss/escaped-title"`, `href="https://example.org/spec"`, "Pears &amp;<ins>amp;</ins> plums",
		`href="../rules/rss20.title.html#rss/escaped-title" title="rss/escaped-title">✗ broken`)
	wantText(t, page, "The rule rss20.title holds.", "<rss>&amp;</rss>", "✗ bug gofeed", "✓ pass mine, reference",
		"left escaped", "feedproof run --parser gofeed --filter rss/escaped-title",
		"feedproof run --adapter 'COMMAND' --filter rss/plain-title")
	wantText(t, site["rules/dc.language.html"], "Source unopened.", "reconstruction")
	wantText(t, site["rules/rss20.choice.html"], "Not scored.", "≠ differs gofeed")
	wantText(t, site["rules/xml.broken.html"], "gofeed △ not tolerated", "△ intolerance gofeed", "unexpected end")
}

func TestMatricesCountScoredCases(t *testing.T) {
	got := map[string]string{}
	for _, m := range newSite(must(readInputs([]string{diagnosedRun(t, "", sloppy("1"))})), "").Matrices {
		for _, row := range m.Rows {
			got[m.Key+" "+row.Label] = inWords(row.Cells[0].Shares)
		}
	}
	want := map[string]string{
		"format RSS 2.0": "1 pass, 1 not offered, 1 intolerance, 1 bug", "format Atom 1.0": "1 not offered",
		"platform WordPress": "1 not offered", "extension Dublin Core": "1 not offered",
		"topic Atom 1.0": "1 not offered", "topic RSS 2.0": "1 pass, 1 bug", "topic XML": "1 intolerance",
		// The case with the wrong title has the right site_url.
		"field title": "1 pass, 1 not offered, 1 intolerance, 1 bug", "field site_url": "1 pass",
		"field language": "1 not offered",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAVerdictOnAFieldBlamesOnlyThatField(t *testing.T) {
	info := oracle.Info{
		Name: "p", Formats: spec.Formats(), Fields: []string{"title", "items.guid", "items.title"},
		Policies: []oracle.Policy{oracle.HashedIDs},
	}
	c := corpus.Case{Format: spec.RSS20}
	for _, path := range []string{"title", "items.0.guid", "items.0.title", "items.0.url"} {
		c.Want = append(c.Want, corpus.Assertion{Path: path, OneOf: []any{"right"}})
	}
	fields := []string{"title", "items.guid", "items.title", "items.url"}
	for name, test := range map[string]struct {
		items []spec.Item
		want  []mark
	}{
		"a hashed id, a wrong title": {[]spec.Item{{GUID: fmt.Sprintf("%x", sha256.Sum256([]byte("right"))), Title: "x"}},
			[]mark{passed, passed, gap, notOffered}},
		"no item": {nil, []mark{passed, gap, gap, notOffered}},
	} {
		answer := func(oracle.Input) (*spec.Feed, error) { return &spec.Feed{Title: "right", Items: test.items}, nil }
		shown := &testCase{Results: []oracle.Result{oracle.Judge(t.Context(), oracle.Func(info, answer), c)}, Marks: []mark{gap}}
		var got []mark
		for _, field := range fields {
			got = append(got, fieldMark(shown, &parser{}, field))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: %v gave %v, want %v", name, fields, got, test.want)
		}
	}
}

func TestACaseSaysWhyAValueWasNotJudged(t *testing.T) {
	info := careful("texty", "1").Info()
	info.AsText = []string{"language"}
	texty := oracle.Func(info, func(oracle.Input) (*spec.Feed, error) { return &spec.Feed{}, nil })
	page := drawn(t, resultsFile(t, "", texty, sloppy("1")))["rules/dc.language.html"]
	wantText(t, page, "texty Given as text: language", "gofeed Field not offered: language")
}

func TestCommandsRepeatTheFlagsOfTheRun(t *testing.T) {
	results := judged(t, "", sloppy("1"))
	results.CorpusFolder, results.ChosenBy = "my cases", map[string]string{"gofeed": "gofeed@./checkout"}
	wantText(t, drawn(t, stored(t, resultsName, results))["rules/rss20.title.html"],
		"feedproof cases show --corpus 'my cases' rss/escaped-title",
		"feedproof run --parser gofeed@./checkout --corpus 'my cases' --filter rss/escaped-title")
}

func TestJUnitSkipsWhatIsNotScored(t *testing.T) {
	var all junitSuites
	file := usualSite(t)["junit.xml"]
	if err := xml.Unmarshal([]byte(file), &all); err != nil {
		t.Fatal(err)
	}
	suite := all.Suites[1]
	var failed []string
	for _, test := range suite.Cases {
		if test.Failure != nil {
			failed = append(failed, test.Name)
		}
	}
	hasRightCounts := suite.Tests == 6 && suite.Failures == 2 && suite.Skipped == 3
	if !slices.Equal(failed, []string{"rss/escaped-title", "xml/broken"}) || !hasRightCounts {
		t.Fatalf("failed %v in %+v", failed, suite)
	}
	// GitLab shows a failure's text and not its message, and some readers need a time on every element.
	wantParts(t, suite.Cases[3].Failure.Text, `want "Pears & plums", got "Pears &amp; plums"`, "bug gofeed.entity")
	if got, want := strings.Count(file, ` time="0"`), strings.Count(file, "<test"); got != want {
		t.Errorf("%d of %d elements have a time", got, want)
	}
}

func TestTheMethodIsTheManuals(t *testing.T) {
	site := usualSite(t)
	text := textOf(parsed(site[methodPage]))
	for line := range strings.Lines(string(must(os.ReadFile("../docs/reference/faults.md")))) {
		if !strings.ContainsAny(line, "|`*[#") && !strings.Contains(line, ". ") {
			wantParts(t, text, strings.TrimSpace(strings.TrimPrefix(line, "- ")))
		}
	}
	for _, released := range strings.Fields("provenance self-graded levels verdicts equivalences policies dispute kinds scores") {
		wantParts(t, site[methodPage], `id="`+released+`"`)
	}
}

func TestTheProjectsAddress(t *testing.T) {
	files := []string{diagnosedRun(t, "", sloppy("1"))}
	wantText(t, usualSite(t)[methodPage], "No address was set for the project")

	dir := t.TempDir()
	if err := (Options{ProjectURL: "https://example.org/owner/feedproof/"}).WriteSite(dir, files...); err != nil {
		t.Fatal(err)
	}
	site := contents(t, dir)
	checkPages(t, site)
	const dispute = `href="https://example.org/owner/feedproof/issues/new?title=Dispute%3A&#43;`
	wantParts(t, site["rules/rss20.title.html"], dispute+`rss%2Fescaped-title"`)
	wantParts(t, site["faults/gofeed.entity.html"], dispute+`gofeed.entity"`)
	wantText(t, site[methodPage], "git clone https://example.org/owner/feedproof/ feedproof")

	for _, refused := range []string{"javascript:alert(1)", "example.org/x", "https://me:secret@example.org/"} {
		if err := (Options{ProjectURL: refused}).WriteSite(t.TempDir(), files...); err == nil {
			t.Errorf("%s was accepted", refused)
		}
	}
}

func TestEachKindOfFileCanLeadTheSite(t *testing.T) {
	headings := []string{
		"Which feed parser", "Which feed parser", "Where parsers differ on your feeds", "one thing to mend", "21.5",
	}
	for i, file := range everyKind(t, "plain") {
		site := drawn(t, file)
		wantText(t, site["index.html"], headings[i])
		checkPages(t, site)
	}
}

func TestTheSameFilesGiveTheSameBytes(t *testing.T) {
	if diff := cmp.Diff(usualSite(t), drawn(t, usualFiles(t)...)); diff != "" {
		t.Error(diff)
	}
}

func TestMinimalFiles(t *testing.T) {
	dir := t.TempDir()
	written(t, filepath.Join(dir, "results.json"), `{"schema":1,
		"parsers":[{"name":"b","version":"2"},{"name":"a","version":"1"}],"results":[
		{"case":"two","parser":"a","verdict":"fail","differences":[{"path":"title","want":"Pears","got":null}]},
		{"case":"one","parser":"a","verdict":"pass","differences":[]}]}`)
	written(t, filepath.Join(dir, "findings.json"),
		`{"schema":1,"executions":5,"findings":[{"id":"f","parser":"a","path":"title","input_file":"f.xml"}]}`)
	site := drawn(t, dir)
	checkPages(t, site)
	wantText(t, site["index.html"], "No scores.", "It does not pass 1 case")
	wantText(t, site["rules/uncatalogued.html"], "wantedPearsgotnothing", "does not carry this case's input")
	wantText(t, site["parsers/a.html"], "untraced", "1 fault")
}

func TestRefusals(t *testing.T) {
	const oneParser = `{"schema":1,"parsers":[{"name":"a"}],`
	const result = `{"case":"c","parser":"a","verdict":"pass"}`
	sound := usualResults(t)
	for content, reason := range map[string]string{
		``:                          "is empty",
		oneParser + `"results":[`:   "cut off",
		`{"schema":2,"results":[]}`: "has schema 2",
		`{"schema":2,"history":[]}`: "has schema 2",
		`{"schema":1}`:              "not a feedproof result file",
		`{"schema":1,"results":[]}`: "lists 0 parsers",
		`{"schema":1,"results":[],"parsers":[{"name":"a"},{"name":"a"}]}`:            `the parser "a" twice`,
		`{"schema":1,"results":[],"parsers":[` + strings.Repeat("{},", 100) + `{}]}`: "lists 101 parsers",
		`{"schema":1,"results":[],"parsers":[{}]}`:                                   "a parser with no name",
		oneParser + `"results":[` + result + `,` + result + `]}`:                     "two results",
		oneParser + `"results":[{"case":"c","parser":"b","verdict":"pass"}]}`:        `the parser "b", which it does not list`,
		oneParser + `"results":[{"case":"c","parser":"a","verdict":"great"}]}`:       "unknown verdict",
		oneParser + `"results":[` + result + `],"cases":[{"id":"d"}]}`:               `the case "c", which it does not list`,
		oneParser + `"results":[],"cases":[{"id":"c","rules":["r"]}]}`:               `cites the rule "r"`,
	} {
		file, out := written(t, filepath.Join(t.TempDir(), "results.json"), content), filepath.Join(t.TempDir(), "site")
		err := WriteSite(out, sound, file)
		if err == nil || !strings.Contains(err.Error(), reason) || !strings.Contains(err.Error(), file) {
			t.Errorf("%s: got %v, want the file's name and %q", content, err, reason)
		}
		if _, err := os.Stat(out); err == nil {
			t.Errorf("%s: something was written", content)
		}
	}
}

func TestRedrawingRemovesOnlyOurStalePages(t *testing.T) {
	dir := drawSite(t, everyKind(t, "plain")...)
	written(t, filepath.Join(dir, "parsers", "notes.html"), "added")
	written(t, filepath.Join(dir, "speed.html"), "edited")
	outside := written(t, filepath.Join(dir, "..", "outside.txt"), "outside")
	record := filepath.Join(dir, manifestName)
	forged := `"drawn": {"../outside.txt": "` + store.Digest([]byte("outside")) + `",`
	written(t, record, strings.Replace(string(must(os.ReadFile(record))), `"drawn": {`, forged, 1))

	results := usualResults(t)
	if err := WriteSite(dir, results); err != nil {
		t.Fatal(err)
	}
	want := maps.Clone(bareSite(t))
	want["parsers/notes.html"], want["speed.html"] = "added", "edited"
	got := contents(t, dir)
	// The scores of past runs stay too, and the manifest lists them.
	for _, name := range []string{historyName, manifestName} {
		want[name] = got[name]
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if _, err := os.Stat(filepath.Join(dir, "history")); err == nil {
		t.Error("an emptied folder was left")
	}
	if _, err := os.Stat(outside); err != nil {
		t.Error(err)
	}
}
