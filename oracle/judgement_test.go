package oracle_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

func outcomes(judgements ...oracle.Judgement) string {
	var words []string
	for _, judgement := range judgements {
		if judgement.Outcome == oracle.NotJudged {
			words = append(words, string(judgement.Why))
		} else {
			words = append(words, string(judgement.Outcome))
		}
	}
	return strings.Join(words, " ")
}

func judgedParser() oracle.Info {
	info := declaring("title", "description", "generator", "items")
	info.AsText, info.Policies = []string{"modified"}, []oracle.Policy{oracle.GeneratorVersion}
	return info
}

func TestEachAssertionIsJudgedAndStored(t *testing.T) {
	const want = `want: {title: T, description: D, generator: G, ttl: 5, modified: "2024-03-05T10:00:00Z", items.0.title: a}`
	c := corpusOf(t, caseLine("x", "must", want)+caseLine("y", "must", "want: {title: T}"))
	atomOnly := judgedParser()
	atomOnly.Formats = []spec.Format{spec.Atom10}
	feed := oracle.Answer{Feed: &spec.Feed{Title: "T", Description: "E", Generator: "G 2"}}
	for _, each := range []struct {
		info   oracle.Info
		answer oracle.Answer
		want   string
	}{
		{judgedParser(), feed, "agrees differs generator-version field-not-offered given-as-text item-lost"},
		{judgedParser(), oracle.Answer{Failure: oracle.Crash}, "feed-lost feed-lost feed-lost field-not-offered given-as-text feed-lost"},
		{judgedParser(), oracle.Answer{Failure: oracle.Error}, strings.TrimSpace(strings.Repeat("adapter-error ", 6))},
		{atomOnly, feed, strings.TrimSpace(strings.Repeat("format-not-declared ", 6))},
	} {
		run := &oracle.Results{Schema: 1, Parsers: []oracle.Info{each.info}, Cases: c.Cases}
		for _, one := range c.Cases {
			run.Results = append(run.Results, oracle.JudgeAnswer(each.info, one, each.answer))
		}
		if got := outcomes(run.Results[0].Judgements...); got != each.want {
			t.Errorf("got %s, want %s", got, each.want)
		}
		// Files from before judgements were stored have none, and get the same ones.
		old := *run
		old.Results = []oracle.Result{run.Results[0], run.Results[1]}
		old.Results[0].Judgements, old.Results[1].Judgements = nil, nil
		for _, stored := range []*oracle.Results{run, &old} {
			for i, read := range writeAndRead(t, stored).Results {
				if diff := cmp.Diff(run.Results[i].Judgements, read.Judgements); diff != "" {
					t.Errorf("%s, once stored:\n%s", each.want, diff)
				}
			}
		}
	}
}

func writeAndRead(t *testing.T, results *oracle.Results) *oracle.Results {
	t.Helper()
	name := filepath.Join(t.TempDir(), "results.json")
	if err := results.WriteFile(name); err != nil {
		t.Fatal(err)
	}
	read, err := oracle.ReadResults(name)
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func TestWeighTellsAgreementFromNotComparing(t *testing.T) {
	want := feedOf(t, `{"title":"T","generator":"G"}`)
	for _, c := range []struct {
		info    oracle.Info
		answer  oracle.Answer
		outcome oracle.Outcome
		why     oracle.Why
		blamed  int
	}{
		{judgedParser(), oracle.Answer{Feed: feedOf(t, `{"title":"T","generator":"G 2"}`)}, oracle.Agrees, "", 0},
		{judgedParser(), oracle.Answer{Feed: feedOf(t, `{"title":"U","generator":"G 2"}`)}, oracle.Differs, "", 1},
		{judgedParser(), oracle.Answer{Failure: oracle.Timeout}, oracle.Lost, oracle.WhyFeedLost, 1},
		{judgedParser(), oracle.Answer{Failure: oracle.Error}, oracle.NotCompared, oracle.WhyAdapterError, 0},
		{oracle.Info{}, oracle.Answer{Failure: oracle.Crash}, oracle.NotCompared, oracle.WhyFormatNotDeclared, 0},
	} {
		got := oracle.Weigh(want, c.answer, c.info, oracle.Input{})
		if got.Outcome != c.outcome || got.Why != c.why || len(got.Blamed()) != c.blamed {
			t.Errorf("got %s %q %v, want %s %q", got.Outcome, got.Why, got.Blamed(), c.outcome, c.why)
		}
	}
}

func TestAComparisonJudgesEachFieldAndPath(t *testing.T) {
	want := feedOf(t, `{"title":"T","generator":"G","items":[{"guid":"a","title":"A","authors":[{"name":"N"}]},{"guid":"b"}]}`)
	got := feedOf(t, `{"title":"T","generator":"G 2","items":[{"guid":"a","title":"Z"}]}`)
	c := oracle.Weigh(want, oracle.Answer{Feed: got}, judgedParser(), oracle.Input{})
	for field, outcome := range map[string]string{
		"title": "agrees", "generator": "generator-version", "ttl": "field-not-offered", "modified": "given-as-text",
		"items.title": "differs", "items.authors.name": "differs", "items.guid": "item-lost", "": "differs",
	} {
		if got := outcomes(c.Field(field)); got != outcome {
			t.Errorf("the field %q: got %s, want %s", field, got, outcome)
		}
	}
	for path, outcome := range map[string]string{
		"items.0.guid": "agrees", "items.0.title": "differs", "items.1.guid": "item-lost",
		"items.0.authors.0.name": "differs", "items.0.authors.0.email": "agrees",
	} {
		if got := outcomes(c.At(path)); got != outcome {
			t.Errorf("%s: got %s, want %s", path, got, outcome)
		}
	}
}

func TestALostItemHidesNoWrongValueInALaterOne(t *testing.T) {
	want := feedOf(t, `{"items":[{"guid":"a","title":"A"},{"guid":"b","title":"B"}]}`)
	got := feedOf(t, `{"items":[{"guid":"b","title":"Z"}]}`)
	c := oracle.Weigh(want, oracle.Answer{Feed: got}, judgedParser(), oracle.Input{})
	if got := outcomes(c.Field("items.title"), c.Field("items.guid")); got != "differs item-lost" {
		t.Errorf("got %s, want differs item-lost", got)
	}
}
