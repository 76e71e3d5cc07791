package report

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestScorecardIsOrderedByRealFeeds(t *testing.T) {
	site := usualSite(t)
	wantParts(t, site["summary.md"],
		"| Parser | Version | Real feeds | Harmed | Correct | Covers | Tolerates | Bugs | Crashes |",
		"| `mine` | `1.0` | 90% | 10.0% | 100% | 100% | 100% | 0 | 0 |\n"+
			"| `gofeed` | `1` | 80% | 20.0% | 0% | 50% | 0% | 1 | 1 |\n"+
			"| `reference` (self-graded) | `1` | – | – | 100% | 100% | 100% | 0 | 0 |")
	wantInOrder(t, site["index.html"], "3 parsers", "6 cases", "5 cited rules", "mine 1.0 · C 1.2 is out 90%",
		"gofeed 1 · Go 80%", "20.0% misread", "reference self-graded", "not in the census",
		"For all feeds, Real feeds counts title, site_url, items.guid", "For podcasts", "items.itunes.duration",
		"model-labelled")
	wantParts(t, site["summary.md"], "`mine` is judged in `1.0`, and `1.2` is out.")
}

func TestRealFeedsLeadToTheirEvidence(t *testing.T) {
	site := usualSite(t)
	wantParts(t, site["index.html"], `<a href="parsers/gofeed.html#real-feeds" data-keeps-use>99%</a>`)
	wantInOrder(t, site["parsers/gofeed.html"], "On real feeds", "Among podcasts", "items.itunes.duration99 10",
		"loses the feed: utf-16", "in 50 of 100")
}

func TestCorrectIsNeverShownWithoutCovers(t *testing.T) {
	site := usualSite(t)
	wantParts(t, site["badges/correct/gofeed.json"], `"correct 0%, covers 50%"`)
	for name, content := range site {
		content = strings.ToLower(content)
		showsCorrect := strings.Contains(content, ">correct") || strings.Contains(content, "| correct")
		if showsCorrect && !strings.Contains(content, "covers") {
			t.Errorf("%s shows Correct alone", name)
		}
	}
}

func TestUntracedFailuresAreNamedAndGiveNoScore(t *testing.T) {
	site := drawn(t, withFaults(t, judged(t, "", sloppy("1")), nil))
	checkPages(t, site)
	wantText(t, site["index.html"], "No scores. No cause was found for its failure on 2 cases.")
	wantInOrder(t, site["parsers/gofeed.html"], "Failures with no known cause", "rss/escaped-title", "xml/broken")
	wantText(t, site["rules/rss20.title.html"], "gofeed ! untraced")
	wantParts(t, site["summary.md"], "| `gofeed` | `1` | – | – | – | – | – |", "2 cases, such as `rss/escaped-title`")
	if site["badges/correct/gofeed.svg"] != "" || strings.Contains(site[historyName], "traced") {
		t.Error("a badge or the history has a score")
	}
}

func TestAParsersPageOpensOnWhatIsWorthMending(t *testing.T) {
	site := usualSite(t)
	// The gap affects most feeds, and is folded away all the same.
	wantInOrder(t, site["parsers/gofeed.html"], "Worth mending", "Only fuzzing or your feeds showed 2 of these",
		"✗ bug an entity is left escaped", "4 of your feeds · 1 case · census: in about 10% of feeds", "Bug report",
		"‼ crash", "panic: index out of range", "Milder faults", "intolerance", "1 fault", "gap", "choice", "fixed",
		oracle.HashedIDs.Meaning())
	wantParts(t, site["parsers/gofeed.html"], `href="../faults/gofeed.entity.html#report"`)
	wantText(t, site["parsers/mine.html"], "No crash or bug was found.")
}

func TestAFaultsPageHasAllThatABugReportNeeds(t *testing.T) {
	site := usualSite(t)
	page, entity := site["faults/gofeed.entity.html"], entityBug()
	wantParts(t, page, "Pears <ins>&amp;amp;</ins> plums", "Pears <del>+</del> plums",
		`href="../rules/rss20.title.html#rss/escaped-title"`, `href="../traits/entity.html"`)
	wantText(t, page, "The rule rss20.title holds.", "mine ✓ copes", "00001.xml", "In all, 4 of your feeds",
		"The option decode: true avoids it", "A bug report to file", "### Failing input",
		"feedproof faults replay fault.json gofeed.entity --parser gofeed")
	for name, want := range map[string][]byte{
		"failing.xml": entity.Example.Failing.Data, "twin.xml": entity.Example.Twin.Data,
		"main.go": []byte(entity.Snippet.Code),
	} {
		if got := downloaded(t, page, name); !bytes.Equal(got, want) {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	wantText(t, site["faults/gofeed.crash.1.html"], "goroutine 1 [running]", "Copying this text would not give")
}

func TestAFuzzedFaultCanBeTakenAway(t *testing.T) {
	page := usualSite(t)["faults/gofeed.was-open.html"]
	file := written(t, filepath.Join(t.TempDir(), "fault.json"), string(downloaded(t, page, "fault.json")))
	found := must(must(fault.Load(file)).Select("gofeed-open"))[0]
	if got := must(found.Inputs[0].Read()).Data; string(got) != inUTF16 {
		t.Errorf("the input is %q", got)
	}
}

func TestAFaultThatIsGoneKeepsItsPageAndAccusesNobody(t *testing.T) {
	site := usualSite(t)
	for status, mark := range map[string]string{
		"open": "✗ bug", "accepted": "✗ bug", "fixed": "✓ fixed", "withdrawn": "– withdrawn",
	} {
		page := "faults/gofeed.was-" + status + ".html"
		wantText(t, site[page], mark, "gofeed-"+status)
		wantParts(t, site[rowsScript], "gofeed-"+status)
		for _, list := range []string{"parsers/gofeed.html", "rules/atom10.title.html"} {
			if isListed := strings.Contains(site[list], page); isListed != (mark == "✗ bug") {
				t.Errorf("%s lists the %s fault: %v", list, status, isListed)
			}
		}
	}
}

func TestTwinsThatReadAlikeSayHowTheyDiffer(t *testing.T) {
	for want, twin := range map[string]oracle.Input{
		"From offset 1, the failing input has “00 72 00” and the twin has “72”.": {Data: []byte("<r")},
		"how they were served": {Data: []byte("<\x00r\x00"), ContentType: "text/xml"},
	} {
		example := fault.Example{Failing: oracle.Input{Data: []byte("<\x00r\x00")}, Twin: &twin}
		wantParts(t, faultPage{faultEntry: &faultEntry{Fault: fault.Fault{Example: example}}}.Twins().Unseen, want)
	}
}

func TestATraitsPageSaysWhoCopes(t *testing.T) {
	site := usualSite(t)
	wantInOrder(t, site["traits/entity.html"], "mine ✓ copes", "gofeed ✗ bug", "reference · not known",
		"blogs30 of 100", "Write the character.", "A named entity")
	wantText(t, site["traits/named-entity.html"], "gofeed ✗ bug", "mine · not known")
	wantText(t, site["traits/cut-off.html"], "not valid", "△ intolerance")
}

func TestAPassedCaseDoesNotOutrankAFault(t *testing.T) {
	p := newParser(oracle.Info{Name: "p"})
	for name, row := range map[string]struct {
		cause fault.Cause
		want  mark
	}{
		"no fault":            {fault.Cause{}, copes},
		"from the trait":      {fault.Cause{Traits: []string{"middle"}}, bug},
		"from a wider one":    {fault.Cause{Traits: []string{"wide"}}, inPart},
		"from a narrower one": {fault.Cause{Traits: []string{"narrow"}}, inPart},
		"with another":        {fault.Cause{Traits: []string{"middle", "other"}}, inPart},
		"as its setting":      {fault.Cause{Traits: []string{"other"}, Setting: []string{"middle"}}, inPart},
		"from another":        {fault.Cause{Traits: []string{"other"}}, copes},
	} {
		s := &site{Faults: []*faultEntry{{Owner: p, Mark: bug}}}
		s.Faults[0].Kind, s.Faults[0].Cause = fault.Bug, row.cause
		s.addTraits([]fault.Trait{
			{ID: "wide"}, {ID: "middle", Within: "wide", Coping: []string{"p"}}, {ID: "narrow", Within: "middle"}, {ID: "other"},
		})
		if got := traitMark(s.Traits[1], p).Mark; got != row.want {
			t.Errorf("%s: got %s, want %s", name, got.Word, row.want.Word)
		}
	}
}

func TestAStoredFaultOfAGroupExplainsTheRulesThatItBreaks(t *testing.T) {
	s := &site{}
	s.addTraits([]fault.Trait{{ID: "group"}, {ID: "a", Within: "group", Rule: "r.a"}, {ID: "b", Within: "group", Rule: "r.b"}})
	f := &faultEntry{Owner: &parser{Scores: &fault.Scores{Rules: map[string]fault.Standing{"r.a": fault.Broken}}}}
	f.Kind, f.Traits = fault.Bug, []string{"group"}
	if got := s.rulesBrokenBy(f); !slices.Equal(got, []string{"r.a"}) {
		t.Errorf("got %q", got)
	}
}

func TestFaultsOfAnotherRunAreNotShown(t *testing.T) {
	file := usualRun(t)
	storedIn(t, filepath.Dir(file), resultsName, judged(t, "", careful("gofeed", "2")))
	if faults := must(readInputs([]string{file})).runs[0].faults; len(faults.Faults)+len(faults.Scores) > 0 {
		t.Errorf("the run has %+v", faults)
	}
}

func TestAFaultsFileThatContradictsItselfIsRefused(t *testing.T) {
	for reason, faults := range map[string][]fault.Fault{
		"twice": {entityBug(), entityBug()}, "unknown kind": {losing("x", "sin", "")},
	} {
		err := WriteSite(t.TempDir(), withFaults(t, judged(t, "", sloppy("1")), faults))
		if err == nil || !strings.Contains(err.Error(), reason) || !strings.Contains(err.Error(), fault.FileName) {
			t.Errorf("got %v, want the file's name and %q", err, reason)
		}
	}
}
