package oracle_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

const ownRules = `
- {id: own.must, level: required, statement: s, cite: &c {document: d, section: s, url: "https://example.org/"}}
- {id: own.also, level: recommended, statement: s, cite: *c}
- {id: own.habit, level: convention, statement: s, cite: *c}
- {id: own.open, level: unspecified, statement: s, cite: *c}
`

func caseLine(id, rule, expectation string) string {
	return fmt.Sprintf("- {id: %s, rules: [own.%s], why: w, format: rss-2.0, input: %s, %s}\n", id, rule, id, expectation)
}

func corpusOf(t *testing.T, cases string) *corpus.Corpus {
	t.Helper()
	c, err := corpus.Load(fstest.MapFS{"cases.yaml": {Data: []byte(cases)}, "rules/own.yaml": {Data: []byte(ownRules)}})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func answering(info oracle.Info, feed *spec.Feed) oracle.Parser {
	return oracle.Func(info, func(oracle.Input) (*spec.Feed, error) { return feed, nil })
}

func TestJudge(t *testing.T) {
	all := declaring("title", "links", "items")
	titled := &spec.Feed{Title: "T"}
	refusing := oracle.Func(all, func(oracle.Input) (*spec.Feed, error) { return nil, errors.New("no") })
	panicking := oracle.Func(all, func(oracle.Input) (*spec.Feed, error) { panic("oh") })
	omitting, sorting := all, all
	omitting.Omits = map[string][]string{"rss": {"title"}}
	sorting.Policies = []oracle.Policy{oracle.SortsItems}
	a, b, c := spec.Item{Title: "a"}, spec.Item{Title: "b"}, spec.Item{Title: "c"}
	const threeItems = "want: {items.#: 3, items.0.title: a, items.1.title: b, items.2.title: c}"

	for name, c := range map[string]struct {
		expectation string
		parser      oracle.Parser
		verdict     oracle.Verdict
		differences []string
	}{
		"right":                  {"want: {title: T, items.#: 0, links: null}", answering(all, titled), oracle.Pass, nil},
		"wrong":                  {"want: {title: U}", answering(all, titled), oracle.Fail, []string{"title: different, wrong title"}},
		"one of several":         {"want: {title: {one_of: [U, T]}}", answering(all, titled), oracle.Pass, nil},
		"none of several":        {"want: {title: {one_of: [U, null]}}", answering(all, titled), oracle.Fail, []string{"title: different, wrong title"}},
		"not absent":             {"want: {title: null}", answering(all, titled), oracle.Fail, []string{"title: extra, other"}},
		"not contained":          {"want: {title: {contains: U}}", answering(all, titled), oracle.Fail, []string{"title: different, wrong title"}},
		"refused":                {"want: {title: T}", refusing, oracle.Rejected, []string{": rejected, feed lost"}},
		"rightly refused":        {"reject: true", refusing, oracle.Pass, nil},
		"not refused":            {"reject: true", answering(all, titled), oracle.Fail, []string{": not refused, other"}},
		"a crash is no refusal":  {"reject: true", panicking, oracle.Crash, nil},
		"undeclared field":       {"want: {title: T, ttl: 5}", answering(all, titled), oracle.Unsupported, nil},
		"undeclared and absent":  {"want: {ttl: null}", answering(all, titled), oracle.Unsupported, nil},
		"omitted in this format": {"want: {title: U}", answering(omitting, titled), oracle.Unsupported, nil},
		"wrong beats undeclared": {"want: {title: U, ttl: 5}", answering(all, titled), oracle.Fail, []string{"title: different, wrong title"}},
		"undeclared format":      {"want: {title: T}", answering(oracle.Info{Fields: all.Fields}, titled), oracle.Unsupported, nil},
		"first item dropped":     {threeItems, answering(all, withItems(b, c)), oracle.Fail, []string{"items.#: missing, item lost"}},
		"middle item dropped":    {threeItems, answering(all, withItems(a, c)), oracle.Fail, []string{"items.#: missing, item lost"}},
		"uncounted item dropped": {"want: {items.1.title: b, items.1.guid: g}", answering(all, withItems(a)), oracle.Fail, []string{"items.1: missing, item lost"}},
		"items out of order":     {threeItems, answering(all, withItems(b, a, c)), oracle.Fail, []string{"items.0.title: different, wrong title", "items.1.title: different, wrong title"}},
		"sorted by policy":       {threeItems, answering(sorting, withItems(c, a, b)), oracle.ByPolicy, nil},
		"links in any order":     {"want: {links.0.url: a, links.1.url: b}", answering(all, &spec.Feed{Links: []spec.Link{{URL: "b"}, {URL: "a"}}}), oracle.Pass, nil},
		"no link is not default": {"want: {links.0.relation: alternate}", answering(all, titled), oracle.Fail, []string{"links.0.relation: missing, other"}},
	} {
		t.Run(name, func(t *testing.T) {
			result := oracle.Judge(t.Context(), c.parser, corpusOf(t, caseLine("x", "must", c.expectation)).Cases[0])
			if diff := cmp.Diff(c.differences, summarise(result.Differences)); diff != "" || result.Verdict != c.verdict {
				t.Errorf("verdict %s, want %s\n%s", result.Verdict, c.verdict, diff)
			}
		})
	}
}

func TestAValueFarLongerThanItsInputIsNotKeptWhole(t *testing.T) {
	c := corpusOf(t, caseLine("one", "must", "want: {title: T}")).Cases[0]
	result := oracle.Judge(t.Context(), answering(declaring("title"), &spec.Feed{Title: strings.Repeat("x", 1<<20)}), c)
	if got := fmt.Sprint(result.Differences[0].Got); len(got) > 200 || !strings.Contains(got, "SHA-256") {
		t.Errorf("the value is kept as %.200s", got)
	}
}

func TestAnUnreadExtensionIsALackButAWrongValueIsAFault(t *testing.T) {
	c := corpus.Case{
		Rules: []string{"media.thumbnail"}, Level: rules.Convention, Format: spec.RSS20,
		Want: []corpus.Assertion{{Path: "items.0.image_url", OneOf: []any{"a.png"}}},
	}
	core, withMedia := declaring("items.image_url"), declaring("items.image_url", "items.media.thumbnails")
	for name, each := range map[string]struct {
		parser oracle.Parser
		want   oracle.Verdict
	}{
		"found":           {answering(core, withItems(spec.Item{ImageURL: "a.png"})), oracle.Pass},
		"not read":        {answering(core, withItems(spec.Item{})), oracle.Unsupported},
		"read and missed": {answering(withMedia, withItems(spec.Item{})), oracle.Fail},
		"wrong value":     {answering(core, withItems(spec.Item{ImageURL: "b.png"})), oracle.Fail},
		"item lost":       {answering(core, withItems()), oracle.Fail},
	} {
		if got := oracle.Judge(t.Context(), each.parser, c).Verdict; got != each.want {
			t.Errorf("%s: got %s, want %s", name, got, each.want)
		}
	}
}

func mustRun(t *testing.T, c *corpus.Corpus, parsers ...oracle.Parser) *oracle.Results {
	t.Helper()
	results, err := oracle.Run(t.Context(), c, parsers, oracle.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestResultsSurviveStorage(t *testing.T) {
	c := corpusOf(t, caseLine("a", "must", "want: {title: {one_of: [U, null]}, ttl: 5}"))
	written := mustRun(t, c, answering(declaring("title", "ttl"), &spec.Feed{Title: "T"}))
	written.Parsers[0].Policies = []oracle.Policy{}
	name := filepath.Join(t.TempDir(), "results.json")
	if err := written.WriteFile(name); err != nil {
		t.Fatal(err)
	}
	read, err := oracle.ReadResults(name)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(written, read); diff != "" || read.Corpus().Hash() != c.Hash() {
		t.Errorf("the stored results differ:\n%s", diff)
	}
}

func TestOnlyAConventionAboutAnExtensionCanBeALack(t *testing.T) {
	c := corpus.Case{
		Rules: []string{"media.thumbnail"}, Level: rules.Required, Format: spec.RSS20,
		Want: []corpus.Assertion{{Path: "items.0.image_url", OneOf: []any{"a.png"}}},
	}
	parser := answering(declaring("items.image_url"), withItems(spec.Item{}))
	if got := oracle.Judge(t.Context(), parser, c); got.Verdict != oracle.Fail || got.IsExcused() {
		t.Errorf("a requirement gives %s", got)
	}
	c.Level = rules.Convention
	if got := oracle.Judge(t.Context(), parser, c); !got.IsExcused() {
		t.Errorf("a convention gives %s, which is not excused", got)
	}
}
