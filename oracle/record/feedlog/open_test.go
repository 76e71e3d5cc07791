package feedlog

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func open(t *testing.T, name string, files map[string]string) (*Results, error) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Open(filepath.Join(dir, name))
}

func TestALogIsSummedUpByHarmWithWhatIsExcusedLast(t *testing.T) {
	read := func(source, parser string, outcome Outcome, differences ...Difference) Line {
		return Line{Source: source, Parser: parser, Outcome: outcome, Differences: differences, Feed: &Feed{}}
	}
	excused := Difference{Field: "items", Harm: oracle.ItemLost, Policy: oracle.HashedIDs, Count: 1}
	title := Difference{Field: "title", Harm: oracle.WrongTitle, Count: 1, Outvoted: 1}
	traced := Difference{Field: "title", Harm: oracle.WrongTitle, Count: 2, Fault: "p.a"}
	often := Difference{Field: "items.title", Harm: oracle.WrongTitle, Count: 9}
	seldom := Difference{Field: "items.title", Harm: oracle.WrongTitle, Count: 8, Cause: oracle.CutShort}
	date := Difference{Field: "items.date", Harm: oracle.WrongDate, Count: 1}
	log := Encode(
		Line{Source: "z", Parser: "q", Outcome: Problem, Items: 1}, Line{Source: "z", Parser: "p", Outcome: Problem},
		read("a", "q", Agrees), read("a", "p", Differs, title, often),
		read("b", "q", Agrees, excused), read("b", "p", Differs, date, title),
		read("c", "q", NotCompared), read("c", "p", Differs, traced, seldom),
		read("d", "q", Problem), read("d", "p", Differs, title),
	)
	s, err := open(t, FileName, map[string]string{FileName: string(log)})
	if err != nil {
		t.Fatal(err)
	}
	got := []string{fmt.Sprint(s.Parsers[0].Name, " ", s.Feeds, s.Agreed, s.NotCompared, s.Compared("q"), s.Problems)}
	for _, g := range s.Groups {
		got = append(got, fmt.Sprintf("%s %s: %d in %d, %d unexplained, %d outvoted, %d shown",
			g.Parser, g.Field, g.Differences, g.Feeds, g.Unexplained, g.Outvoted, len(g.Examples)))
	}
	if diff := cmp.Diff([]string{
		"p 4 map[p:0 q:2] map[p:0 q:1] 2 [{d q  []} {z   [q]}]",
		"p items.date: 1 in 1, 1 unexplained, 0 outvoted, 1 shown",
		"p title: 5 in 4, 3 unexplained, 3 outvoted, 3 shown",
		"p items.title: 9 in 1, 1 unexplained, 0 outvoted, 1 shown",
		"p items.title: 8 in 1, 1 unexplained, 0 outvoted, 1 shown",
		"q items: 1 in 1, 0 unexplained, 0 outvoted, 1 shown",
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestOpenGivesTheLastFinishedRunAndRefusesADamagedOne(t *testing.T) {
	line := func(source string) string { return string(Encode(Line{Source: source, Outcome: Problem})) }
	const summary = `{"schema":1,"divergences":[]}`
	for _, row := range []struct {
		name  string
		files map[string]string
		want  string
	}{
		{FileName, map[string]string{FileName: "\ufeff" + line("a") + "\r\n" + line("b") + `{"source":"cut`}, "[a b]"},
		{FileName, map[string]string{FileName: line("a") + "{\n" + line("b")}, "line 2"},
		{FileName, map[string]string{FileName: `{"source":"a"}` + "\n"}, "needs the keys"},
		{FileName, map[string]string{FileName: line("new"), EarlierName: line("old")}, "[old]"},
		{"copy.jsonl", map[string]string{"copy.jsonl": line("a"), EarlierName: line("old")}, "[a]"},
		{SummaryName, map[string]string{SummaryName: summary, FileName: line("a")}, "[a]"},
		{SummaryName, map[string]string{SummaryName: summary, FileName: line("new"), UnfinishedName: ""}, "[]"},
		{"copy.json", map[string]string{"copy.json": summary, FileName: line("a")}, "[]"},
		{FileName, map[string]string{FileName: line("https://ann:sesame@a.test/")}, "a.test"},
	} {
		results, err := open(t, row.name, row.files)
		got := fmt.Sprint(err)
		if err == nil {
			var sources []string
			for _, line := range results.Lines {
				sources = append(sources, line.Source)
			}
			got = fmt.Sprint(sources)
		}
		if !strings.Contains(got, row.want) || strings.Contains(got, "sesame") {
			t.Errorf("%s of %q: got %s, want %s", row.name, row.files, got, row.want)
		}
	}
}

func TestAFaultHarmsAFeedOnlyThroughWhatASubscriberWouldNotice(t *testing.T) {
	line := Line{Differences: []Difference{
		{Harm: oracle.WrongDate, Fault: "b", OtherFaults: []string{"a"}}, {Harm: oracle.Unseen, Fault: "c"}, {Harm: oracle.WrongDate},
	}}
	if fmt.Sprint(line.Faults()) != "[a b c]" || !line.IsHarmedBy("a") || !line.IsHarmedBy("b") || line.IsHarmedBy("c") {
		t.Errorf("got %v", line.Faults())
	}
	timeout := Difference{Harm: oracle.FeedLost, Cause: oracle.How(oracle.Timeout)}
	hang := timeout
	hang.Fault = "p.hang"
	if timeout.Harms() || !hang.Harms() {
		t.Error("a time-out should harm only if it repeats")
	}
	isLack := func(kind fault.Kind, harm oracle.Harm) bool { return Difference{Kind: kind, Harm: harm}.IsLack() }
	if !isLack(fault.Gap, oracle.WrongDate) || isLack(fault.Gap, oracle.ItemLost) || isLack(fault.Bug, oracle.WrongDate) {
		t.Error("only a gap that loses no item is a lack")
	}
}
