package report

import (
	"fmt"
	"math/rand/v2"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

func TestNoTwoPagesDisagree(t *testing.T) {
	for seed := range uint64(4) {
		results := randomRun(t, rand.New(rand.NewPCG(seed, 0)))
		checkAgreement(t, drawn(t, results), filepath.Dir(results))
	}
}

// randomRun gives each failure of three parsers one or two faults of any kind, and leaves the fourth's untraced.
func randomRun(t *testing.T, random *rand.Rand) string {
	results := &oracle.Results{Schema: 1}
	for i := range 6 {
		id := fmt.Sprintf("%s.r%d", pick(random, "dc", "xml"), i)
		results.Rules = append(results.Rules, rules.Rule{ID: id, Level: pick(random, rules.Levels()...)})
	}
	slices.SortFunc(results.Rules, func(a, b rules.Rule) int { return strings.Compare(a.ID, b.ID) })
	for i := range 18 {
		cited := results.Rules[i%len(results.Rules)]
		results.Cases = append(results.Cases, corpus.Case{
			ID: fmt.Sprintf("c/%02d", i), Rules: []string{cited.ID}, Level: cited.Level,
			Format: pick(random, spec.RSS20, spec.Atom10), Want: []corpus.Assertion{{Path: "title"}, {Path: "language"}},
		})
	}
	var faults []fault.Fault
	for _, name := range []string{"a", "b", "c", "untraced"} {
		results.Parsers = append(results.Parsers, oracle.Info{Name: name})
		own := make([]fault.Fault, 6)
		for i := range own {
			own[i] = losing(fmt.Sprint("f", i), pick(random, fault.Kinds()[:5]...), "")
			own[i].ID, own[i].Parser, own[i].Rule = fmt.Sprint(name, ".f", i), name, pick(random, results.Rules...).ID
			own[i].Reach, own[i].Traits = reachOf(random.IntN(3), 0), []string{pick(random, smallCatalogue()...).ID}
		}
		for _, c := range results.Cases {
			result := oracle.Result{Case: c.ID, Parser: name}
			result.Verdict = pick(random, oracle.Pass, oracle.Fail, oracle.Rejected, oracle.Unsupported, oracle.ByPolicy)
			if result.Verdict.IsFailure() {
				result.Judgements = []oracle.Judgement{
					{Path: "title", Outcome: oracle.Differs}, {Path: "language", Outcome: oracle.Agrees},
				}
			}
			results.Results = append(results.Results, result)
			for _, i := range random.Perm(len(own))[:1+random.IntN(2)] {
				if result.Verdict.IsFailure() && c.Level != rules.Unspecified && name != "untraced" {
					own[i].Cases = append(own[i].Cases, c.ID)
				}
			}
		}
		faults = append(faults, own...)
	}
	return withFaults(t, results, faults)
}

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

// checkAgreement holds every mark and order of a site to the files of the run that it was drawn from.
func checkAgreement(t *testing.T, site map[string]string, folder string) {
	results := must(oracle.ReadResults(filepath.Join(folder, resultsName)))
	faults := must(fault.Read(filepath.Join(folder, fault.FileName)))
	faults.NoteUntraced(results)
	fault.Rank(faults.Faults)
	checkPages(t, site)

	// said holds the first word that the stored files, or else a page, have for a thing and a parser.
	said := storedWords(results, faults)
	say := func(where, thing, parser, word string) {
		if before, isSaid := said[[2]string{thing, parser}]; isSaid && before != word {
			t.Errorf("%s has %q for %s on %s, which is %q", where, word, parser, thing, before)
		}
		said[[2]string{thing, parser}] = word
	}
	x := searchIn(site)
	var listed []string
	for _, r := range lists.Keep(x.Rows, func(r row) bool { return r.Path != "" }) {
		for column, letter := range r.Marks {
			say(rowsScript, r.Path, x.Columns[column].Name, x.Marks[letter-'A'].Word)
		}
		listed = append(listed, only(r.Path, r.Type == faultList.Type)...)
	}
	checkOrder(t, rowsScript, listed, faults)

	for name, content := range site {
		if path.Ext(name) != ".html" {
			continue
		}
		page := parsed(content)
		for _, shown := range withClass(page, "verdict") {
			word := wordOf(shown)
			isWrongStyle := hasClass(shown, bug.Class) || hasClass(shown, crash.Class)
			if isWrongStyle != (word == "bug" || word == "crash") {
				t.Errorf("%s shows %q as %s", name, word, attribute(shown, "class"))
			}
			if next := shown.NextSibling.NextSibling; next != nil && strings.Contains(attribute(next, "href"), "faults/") {
				owner, _, _ := strings.Cut(path.Base(attribute(next, "href")), ".")
				say(name, "faults/"+path.Base(attribute(next, "href")), owner, word)
			}
		}
		for _, grid := range withClass(page, "support") {
			for item := range grid.ChildNodes() {
				say(name, name, textOf(item.FirstChild), wordOf(item.LastChild))
			}
		}
		for _, section := range withClass(page, "case") {
			for _, answer := range withClass(section, "answer") {
				for _, parser := range linksTo("parsers/", answer) {
					parser = strings.TrimSuffix(path.Base(parser), ".html")
					say(name, name+"#"+attribute(section, "id"), parser, wordOf(withClass(answer, "verdict")[0]))
				}
			}
		}
		for _, list := range slices.Concat(withClass(page, "lines"), withID(page, "mend")) {
			checkOrder(t, name, linksTo("faults/", list), faults)
		}
	}
	for _, r := range lists.Keep(x.Rows, func(r row) bool { return r.Type == ruleList.Type }) {
		for column, letter := range r.Marks {
			why := said[[2]string{r.Paths[column], x.Columns[column].Name}]
			if x.Marks[letter-'A'] == broken && why != "bug" && why != "crash" {
				t.Errorf("%s breaks %s, which leads to %q: %s", x.Columns[column].Name, r.Name, why, r.Paths[column])
			}
		}
	}
}

// storedWords follows the manual, and none of the code that draws.
func storedWords(results *oracle.Results, faults *fault.File) map[[2]string]string {
	words := map[[2]string]string{}
	pageOf := func(id string) string {
		c, _ := results.Corpus().Case(id)
		return "rules/" + slug(c.Rules[0]) + ".html#" + id
	}
	for _, result := range results.Results {
		word := map[oracle.Verdict]string{
			oracle.Pass: "pass", oracle.ByPolicy: "excused", oracle.Unsupported: "not offered", oracle.Crash: "crash",
			oracle.Fail: "untraced", oracle.Rejected: "untraced",
		}[result.Verdict]
		if c, _ := results.Corpus().Case(result.Case); c.Level == rules.Unspecified && word == "untraced" {
			word = "differs"
		}
		words[[2]string{pageOf(result.Case), result.Parser}] = word
	}
	for _, kind := range []fault.Kind{fault.Choice, fault.Gap, fault.Intolerance, fault.Bug, fault.Crash} {
		for _, f := range lists.Keep(faults.Faults, func(f fault.Fault) bool { return f.Kind == kind }) {
			words[[2]string{faultPath(f.ID), f.Parser}] = string(kind)
			for _, id := range f.Cases {
				words[[2]string{pageOf(id), f.Parser}] = string(kind)
			}
		}
	}
	for _, scores := range lists.Keep(faults.Scores, func(s fault.Scores) bool { return len(s.Untraced) == 0 }) {
		for id, standing := range scores.Rules {
			word := strings.Replace(string(standing), "chosen", "by choice", 1)
			words[[2]string{"rules/" + slug(id) + ".html", scores.Parser}] = word
		}
	}
	return words
}

func checkOrder(t *testing.T, where string, pages []string, ranked *fault.File) {
	place := func(page string) int {
		return slices.IndexFunc(ranked.Faults, func(f fault.Fault) bool { return strings.HasSuffix(page, faultPath(f.ID)) })
	}
	var places []int
	for _, page := range pages {
		places = append(places, place(page))
	}
	if places = lists.Keep(places, func(at int) bool { return at >= 0 }); !slices.IsSorted(places) {
		t.Errorf("%s lists faults in the order %v", where, places)
	}
}

// wordOf leaves out a mark's sign.
func wordOf(node *html.Node) string {
	_, word, _ := strings.Cut(textOf(node), " ")
	return word
}

func hasClass(node *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attribute(node, "class")), class)
}

func withClass(parent *html.Node, class string) []*html.Node {
	return lists.Keep(slices.Collect(parent.Descendants()), func(node *html.Node) bool { return hasClass(node, class) })
}

func withID(parent *html.Node, id string) []*html.Node {
	return lists.Keep(slices.Collect(parent.Descendants()), func(node *html.Node) bool { return attribute(node, "id") == id })
}

func linksTo(folder string, parent *html.Node) (addresses []string) {
	for node := range parent.Descendants() {
		address := attribute(node, "href")
		addresses = append(addresses, only(address, strings.Contains(address, folder))...)
	}
	return addresses
}
