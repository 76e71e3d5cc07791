package fault

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
)

// Users keep ids in scripts and links, so these are spelt out.
func TestIDs(t *testing.T) {
	for want, got := range map[string]string{
		"gofeed.utf-16":                ID("gofeed", Cause{Traits: []string{"utf-16"}}, "encoding.utf16.bom"),
		"gofeed.cdata_xml-base":        ID("gofeed", Cause{Traits: []string{"cdata", "xml-base"}}, ""),
		"rome.element.rss-item-author": ID("ROME", Cause{Element: "item/author", Family: "rss"}, "any"),
		"a-b.rule.detect-refuse-html":  ID("a/../b", Cause{}, "detect.refuse.html"),
		"a.lacks.extension-media":      ID("a", Cause{Capability: "extension:media", Traits: []string{"x"}}, ""),
		"a.utf-32":                     ID("a", Cause{Capability: "encoding:utf-32", Traits: []string{"utf-32"}}, ""),
		"a.crash.ba7816bf":             ID("a", Cause{Accident: "abc", Traits: []string{"cdata"}}, ""),
	} {
		if got != want {
			t.Errorf("got the id %s, want %s", got, want)
		}
	}
	if ID("解析", Cause{}, "a") == ID("読取", Cause{}, "a") {
		t.Error("two parsers with names beyond ASCII share their ids")
	}
}

func TestRank(t *testing.T) {
	common := &Reach{Share: Share{Feeds: 40, Of: 100}}
	unnoticed := &Reach{Share: Share{Feeds: 50, Of: 100}, Unharmed: 50}
	worthMending := []Fault{
		{ID: "harms the user's feeds", Kind: Intolerance, Harm: oracle.WrongDate, Feeds: 1},
		{ID: "harms the census's", Kind: Intolerance, Harm: oracle.WrongDate, Reach: common},
		{ID: "a crash", Kind: Crash, Harm: oracle.FeedLost},
		{ID: "z loses an item", Kind: Bug, Harm: oracle.ItemLost},
		{ID: "a wrong date", Kind: Bug, Harm: oracle.WrongDate},
		{ID: "a common bug in white space", Kind: Bug, Harm: oracle.Unseen, Feeds: 7, Reach: common},
	}
	folded := []Fault{
		{ID: "a choice", Kind: Choice, Harm: oracle.ItemLost, Feeds: 9, Reach: common},
		{ID: "unnoticed in real feeds", Kind: Intolerance, Harm: oracle.WrongTitle, Reach: unnoticed},
		{ID: "a gap", Kind: Gap, Harm: oracle.WrongDate, Reach: common},
		{ID: "in no feed", Kind: Intolerance, Harm: oracle.FeedLost},
	}
	want := slices.Concat(worthMending, folded)
	got := slices.Clone(want)
	slices.Reverse(got)
	Rank(got)
	for i, f := range got {
		if f.ID != want[i].ID || f.IsWorthMending() != (i < len(worthMending)) {
			t.Errorf("place %d has %q, want %q; worth mending: %t", i, f.ID, want[i].ID, f.IsWorthMending())
		}
	}
}

func TestDeclaringLessNeverRaisesAParsersPlace(t *testing.T) {
	scores := []Scores{
		{Parser: "unmeasured", Correct: Ratio{200, 200}},
		{Parser: "narrow", Correct: Ratio{9, 9}, RealFeeds: &RealFeeds{Reading: Reading{Right: 50, NotOffered: 50}}},
		{Parser: "wide", Correct: Ratio{9, 90}, RealFeeds: &RealFeeds{Reading: Reading{Right: 60, Misread: 40}}},
	}
	SortScores(scores)
	if scores[0].Parser != "wide" || scores[1].Parser != "narrow" {
		t.Errorf("sorted as %v", scores)
	}
}

func TestMergeJoinsTheMembersOfOneFault(t *testing.T) {
	run := &File{Faults: []Fault{{ID: "p.a", Kind: Bug, Harm: oracle.WrongDate, Cases: []string{"x/y"}}, {ID: "p.b", Cases: []string{"x/y"}}}}
	fuzzed := &File{Faults: []Fault{{ID: "p.a", Kind: Intolerance, Harm: oracle.FeedLost, Findings: []string{"p-1"}, Feeds: 2}}}
	merged := Merge(fuzzed, run)
	got, err := merged.Select("p-1")
	want := Fault{ID: "p.a", Kind: Bug, Harm: oracle.WrongDate, Cases: []string{"x/y"}, Findings: []string{"p-1"}, Feeds: 2}
	if err != nil || !reflect.DeepEqual(got, []Fault{want}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if both, err := merged.Select("x/y"); err != nil || len(both) != 2 {
		t.Errorf("a case with two faults gives %+v, %v", both, err)
	}
}

func TestTheFileHasEveryKeyOfTheContract(t *testing.T) {
	name := filepath.Join(t.TempDir(), FileName)
	if err := (&File{Faults: []Fault{{}}}).Write(name); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(name)
	var stored struct {
		Schema int
		Faults []map[string]any
	}
	if err := json.Unmarshal(data, &stored); err != nil || stored.Schema != 1 {
		t.Fatalf("schema %d, %v", stored.Schema, err)
	}
	for _, key := range strings.Fields("id parser kind title traits rule harm cases findings feeds") {
		if stored.Faults[0][key] == nil {
			t.Errorf("%q is missing or null", key)
		}
	}
}

func TestAReportHoldsAwkwardInputExactly(t *testing.T) {
	for _, data := range []string{
		"\xff\xfe<\x00a\x00", "<a>\r\n</a>\n", "<a>\x1b[2J</a>\n", "\ufeff<a/>\n", "<a/>",
		strings.Repeat("\n", 1000) + "<a/>\n", "<a>" + strings.Repeat("é", 1<<20) + "</a>\n",
	} {
		report := Fault{Example: Example{Failing: oracle.Input{Data: []byte(data)}}}.Markdown()
		command := regexp.MustCompile(`(?s)<<'END.'( \| gunzip)? > failing.xml\n(.*)END\.`).FindStringSubmatch(report)
		if command == nil || strings.ContainsAny(report, "\x00\x1b\r") || strings.Count(report, "\n") > 100 {
			t.Fatalf("%.20q is reported as %.500q", data, report)
		}
		written := base64.NewDecoder(base64.StdEncoding, strings.NewReader(command[2]))
		if command[1] != "" {
			written, _ = gzip.NewReader(written)
		}
		if decoded, _ := io.ReadAll(written); string(decoded) != data {
			t.Errorf("%.20q comes back as %.20q", data, decoded)
		}
	}
}

func TestAReportNamesThePackageThatHasTheFault(t *testing.T) {
	report := Fault{Parser: "rss", Version: "2", Snippet: &Snippet{Library: "atom 1"}}.Markdown()
	if !strings.Contains(report, "Seen in atom 1 (") {
		t.Errorf("reported as %s", report)
	}
}

func TestTextFromAFeedCannotCloseItsBlock(t *testing.T) {
	report := Fault{Example: Example{Failing: oracle.Input{Data: []byte("<a>\n```\n# b</a>\n")}}}.Markdown()
	if !strings.Contains(report, "````\n<a>\n```\n# b</a>\n````\n") {
		t.Errorf("reported as %s", report)
	}
}

func TestContrastShowsWhereLongValuesPart(t *testing.T) {
	same := strings.Repeat("é", 5000)
	want, got := Contrast(same+"left", same+"right")
	if !strings.Contains(want, "éleft") || !strings.Contains(got, "éright") {
		t.Errorf("shown as %s and %s", want, got)
	}
}

func TestIDsStayApartAndShort(t *testing.T) {
	atPlace := func(message, place string) string { return ID("p", Cause{Accident: message, Place: place}, "") }
	if atPlace("a", "f") != atPlace("b", "f") || atPlace("a", "f") == atPlace("a", "g") {
		t.Error("the place alone should tell crashes apart")
	}
	many := slices.Repeat([]string{"long-prolog"}, 30)
	if a, b := ID("p", Cause{Traits: many}, ""), ID("p", Cause{Traits: many[1:]}, ""); a == b || len(a) > 100 {
		t.Errorf("got %s and %s", a, b)
	}
}

func TestFaultsAndMembersAreCountedInWords(t *testing.T) {
	faults := []Fault{{Kind: Untraced}, {Kind: Bug}, {Kind: Untraced}, {Kind: Bug}, {Kind: Crash}}
	if got := CountKinds(faults); got != "1 crash, 2 bugs, 2 untraced" {
		t.Errorf("got %s", got)
	}
	if got := (Fault{Feeds: 2, Findings: []string{"a"}}).SeenIn(); got != "2 feeds, 1 input" {
		t.Errorf("got %s", got)
	}
	if _, err := fileOf(faults...).Select("p.none"); err == nil {
		t.Error("an id that names nothing is taken")
	}
}
