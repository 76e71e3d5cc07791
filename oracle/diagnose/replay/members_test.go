package replay

import (
	"errors"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

const twoItems = `<rss version="2.0"><channel><title>Tides</title>` +
	`<item><title>Ebb</title></item><item><title>Flood</title></item></channel></rss>`

func changed(change func(*spec.Feed) error) oracle.Parser {
	info := reference.Parser().Info()
	info.Version = "2"
	return oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
		feed, _ := reference.Parse(input)
		return feed, change(feed)
	})
}

var (
	right     = changed(func(*spec.Feed) error { return nil })
	refusing  = changed(func(*spec.Feed) error { return errors.New("no") })
	crashing  = changed(func(*spec.Feed) error { panic("oh") })
	untitled  = changed(func(feed *spec.Feed) error { feed.Title = ""; return nil })
	firstLost = changed(func(feed *spec.Feed) error { feed.Items = feed.Items[1:]; return nil })

	refusal, crash = oracle.LostFeed(oracle.Rejected), oracle.LostFeed(oracle.Crash)
	noTitle        = oracle.Difference{Path: "title", Want: "Tides", Cause: oracle.Missing, Harm: oracle.WrongTitle}
	lostItem       = oracle.Difference{Path: "items.1", Cause: oracle.Missing, Harm: oracle.ItemLost}
)

func inputWith(d oracle.Difference, source fault.Source) fault.Input {
	want, _ := reference.Parse(oracle.Input{Data: []byte(twoItems)})
	return fault.Input{
		ID: "a", Version: "1", State: fault.State{Status: fault.Open}, Format: spec.RSS20, Source: source, Difference: d,
		Document: fault.Pack([]byte(twoItems)), Answer: fault.PackAnswer(want),
	}
}

func TestAnInputIsJudgedOnItsOwnDifference(t *testing.T) {
	for name, row := range map[string]struct {
		stored oracle.Difference
		source fault.Source
		parser oracle.Parser
		want   oracle.Outcome
	}{
		"still a crash":                   {crash, fault.Damaged, crashing, oracle.Differs},
		"a faulty input is now refused":   {crash, fault.Damaged, refusing, oracle.Agrees},
		"a valid input is now refused":    {crash, fault.Generated, refusing, oracle.NotJudged},
		"still refused":                   {refusal, fault.Damaged, refusing, oracle.Differs},
		"a refusal is now a crash":        {refusal, fault.Generated, crashing, oracle.NotJudged},
		"the feed is back, with no title": {refusal, fault.Generated, untitled, oracle.Agrees},
		"another item is lost":            {lostItem, fault.Generated, firstLost, oracle.Differs},
		"the item is back":                {lostItem, fault.Generated, untitled, oracle.Agrees},
		"the item goes with the feed":     {lostItem, fault.Generated, refusing, oracle.NotJudged},
		"something else is wrong":         {noTitle, fault.Generated, firstLost, oracle.Agrees},
		"the value goes with its item":    {oracle.Difference{Path: "items.0.title"}, fault.Generated, firstLost, oracle.NotJudged},
		"the format is not declared":      {refusal, fault.Generated, oracle.Func(oracle.Info{}, reference.Parse), oracle.NotJudged},
	} {
		got, err := Input(t.Context(), row.parser, fault.Fault{}, inputWith(row.stored, row.source))
		if err != nil || got.Outcome != row.want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAnInputThatCannotBeTrustedIsNotJudged(t *testing.T) {
	for name, change := range map[string]func(*fault.Input){
		"withdrawn":   func(in *fault.Input) { in.Status = fault.Withdrawn },
		"no document": func(in *fault.Input) { in.Document = fault.Packed{} },
		"no answer":   func(in *fault.Input) { in.Answer = fault.Packed{} },
		"no own output": func(in *fault.Input) {
			in.Difference.Path, in.Difference.Want, in.Original = "own.title", "Not there", in.Document
		},
	} {
		input := inputWith(noTitle, fault.Generated)
		change(&input)
		if got, err := Input(t.Context(), right, fault.Fault{}, input); err != nil || got.Outcome != oracle.NotJudged {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	broken := oracle.Func(right.Info(), func(oracle.Input) (*spec.Feed, error) { return nil, nil })
	if _, err := Input(t.Context(), broken, fault.Fault{}, inputWith(noTitle, fault.Generated)); err == nil {
		t.Error("an adapter's error is taken for an answer")
	}
}

func TestACaseShowsAFaultOnlyByAFailureOfItsSort(t *testing.T) {
	ofAuthors := fault.Fault{Harm: oracle.OtherHarm, Fields: []string{"items.authors"}}
	refuses := fault.Fault{Harm: oracle.FeedLost, Example: fault.Example{Difference: refusal}}
	for _, row := range []struct {
		fault      fault.Fault
		verdict    oracle.Verdict
		difference oracle.Difference
		want       oracle.Outcome
	}{
		{ofAuthors, oracle.ByPolicy, oracle.Difference{}, oracle.Agrees},
		{ofAuthors, oracle.Unsupported, oracle.Difference{}, oracle.NotJudged},
		{refuses, oracle.Error, oracle.Difference{}, oracle.NotJudged},
		{ofAuthors, oracle.Fail, oracle.Difference{Path: "items.0.authors.0.name"}, oracle.Differs},
		{ofAuthors, oracle.Fail, oracle.Difference{Path: "items.#"}, oracle.Differs},
		{ofAuthors, oracle.Fail, oracle.Difference{Cause: oracle.NotRefused}, oracle.Differs},
		{ofAuthors, oracle.Fail, oracle.Difference{Path: "items.#", Policy: oracle.SortsItems}, oracle.Agrees},
		{ofAuthors, oracle.Fail, noTitle, oracle.Agrees},
		{ofAuthors, oracle.Rejected, refusal, oracle.NotJudged},
		{refuses, oracle.Rejected, refusal, oracle.Differs},
		{refuses, oracle.Crash, crash, oracle.NotJudged},
	} {
		got := byEffect(row.fault, oracle.Result{Verdict: row.verdict, Differences: []oracle.Difference{row.difference}})
		if got.Outcome != row.want {
			t.Errorf("%s with %+v: got %s, want %s", row.verdict, row.difference, got.Outcome, row.want)
		}
	}
}

func TestMendedInputsDoNotCloseAFaultWhoseExampleFromAFeedStillFails(t *testing.T) {
	for _, row := range []struct {
		feeds  int
		parser oracle.Parser
		want   fault.Status
	}{{0, untitled, fault.Fixed}, {1, untitled, fault.Open}, {1, right, fault.Fixed}} {
		f := fault.OfInput("p", inputWith(lostItem, fault.Generated), nil)
		f.Feeds, f.Example.Difference = row.feeds, noTitle
		got, err := Inputs(t.Context(), row.parser, f)
		if err != nil || got.Status != row.want || got.Feeds != row.feeds || got.Inputs[0].Status != fault.Fixed {
			t.Errorf("%d feeds: got %+v, want %s, %v", row.feeds, got.State, row.want, err)
		}
		if version := map[fault.Status]string{fault.Open: "2", fault.Fixed: "1"}[row.want]; got.Version != version {
			t.Errorf("%s, and last shown in %s", got.Status, got.Version)
		}
	}
}

func TestACaseThatFailsOnlyForAnotherKnownFaultDoesNotShowThisOne(t *testing.T) {
	builtin, err := corpus.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	input := strings.Replace(twoItems, "Tides", "<![CDATA[Tides]]>", 1)
	cases := &corpus.Corpus{Rules: builtin.Rules, Cases: []corpus.Case{{
		ID: "c", Format: spec.RSS20, Input: []byte(input), Want: []corpus.Assertion{{Path: "title", OneOf: []any{"Tides"}}},
	}}}
	info := right.Info()
	info.Name = "p"
	blind := oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
		feed, err := reference.Parse(input)
		if err == nil && strings.Contains(string(input.Data), "[Tides]") {
			feed.Title = ""
		}
		return feed, err
	})
	of := func(parser, key, inCase string) fault.Fault {
		return fault.Fault{ID: parser + "." + key, Parser: parser, Cases: []string{inCase}, Fields: []string{"title"}}
	}
	bom, cdata := of("p", "bom", "c"), of("p", "cdata", "c")
	for name, row := range map[string]struct {
		replayed, other fault.Fault
		want            oracle.Outcome
	}{
		"the other remains":       {bom, cdata, oracle.Agrees},
		"this one remains":        {cdata, bom, oracle.Differs},
		"a new cause":             {bom, of("p", "comment", "c"), oracle.Differs},
		"another parser's fault":  {bom, of("q", "cdata", "c"), oracle.Differs},
		"a fault of another case": {bom, of("p", "cdata", "d"), oracle.Differs},
	} {
		file := &fault.File{Faults: []fault.Fault{row.replayed, row.other}}
		if got, err := judgeCases(t.Context(), blind, row.replayed, file, cases); err != nil || got[0].Outcome != row.want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAReportCountsTheExampleWhereItAloneSpeaks(t *testing.T) {
	shows, gone := []Result{{Outcome: oracle.Differs}}, []Result{{Outcome: oracle.Agrees}}
	for want, report := range map[string]Report{
		": 0 of 1 example still":                 {Example: gone},
		": 0 of 1 case and 1 of 1 example still": {Cases: gone, Example: shows},
		": 1 of 1 case still":                    {Cases: shows, Example: shows},
	} {
		if got := report.String(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
