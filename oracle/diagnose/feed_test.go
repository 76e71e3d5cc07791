package diagnose

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/validate"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

func explainFeed(t *testing.T, tracer *Tracer, input oracle.Input) Explanation {
	t.Helper()
	r := tracer.readAfresh(t.Context(), input)
	feed := Feed{Input: input, Want: r.want, Answer: r.answer, Comparison: r.comparison}
	got := tracer.ExplainFeed(t.Context(), feed, r.comparison.Blamed())
	if len(got) != 1 || len(got[0]) != 1 {
		t.Fatalf("got %+v", got)
	}
	return got[0][0]
}

func TestAKnownCauseExplainsAnotherFeedOnlyIfItsRemovalCuresIt(t *testing.T) {
	tracer := New(changed(func(input oracle.Input, _ *spec.Feed) error {
		if text := string(input.Data); strings.Contains(text, "[Neap") || strings.Contains(text, "Spring & ") {
			return errors.New("no")
		}
		return nil
	}))
	first := explainFeed(t, tracer, feedOf("<![CDATA[Neap]]>"))
	again := explainFeed(t, tracer, feedOf("Ebb", "<![CDATA[Neap tide]]>"))
	other := explainFeed(t, tracer, rssWith("<title><![CDATA[Ebb]]></title><category>Spring & flow</category>"))
	if again.Fault != first.Fault || again.Line != 4 || !strings.HasPrefix(other.Fault, "p.bare-ampersand") {
		t.Errorf("got %+v, %+v and %+v", first, again, other)
	}
	if got := explainFeed(t, tracer, feedOf("<![CDATA[Ebb]]>, Spring & flow")); got.Kind == fault.Bug {
		t.Errorf("an ampersand beside CDATA gives %+v", got)
	}
}

func TestAnExampleFromAFeedKeepsNoTokenEvenIfTheFaultNeedsIt(t *testing.T) {
	const token = "Ab3dEf9hIj2K"
	for want, pattern := range map[fault.Anonymity]string{fault.Checked: `CDATA\[\w{12}\]`, fault.Unchecked: `\[` + token} {
		tracer := New(spoiling(pattern, func(item *spec.Item) { item.Title = "" }))
		explainFeed(t, tracer, rssWith("<title><![CDATA["+token+"]]></title>"))
		f := tracer.Faults(t.Context())[0]
		if f.Example.Anonymous != want || strings.Contains(f.Markdown()+f.Title, token) {
			t.Errorf("the example is %q, want %q:\n%s", f.Example.Anonymous, want, f.Markdown())
		}
	}
}

func TestTheAnonymousExampleOfABugIsStillValid(t *testing.T) {
	// The fault needs the element that holds a language, and a made-up language is not valid.
	tracer := New(spoiling(`<language>[\w-]+</language>.*CDATA`, func(item *spec.Item) { item.Title = "" }))
	input := rssWith("<title><![CDATA[Neap]]></title>")
	input.Data = bytes.Replace(input.Data, []byte("<item>"), []byte("<language>sr-Cyrl</language><item>"), 1)
	explainFeed(t, tracer, input)
	f := tracer.Faults(t.Context())[0]
	if f.Kind != fault.Bug || f.Example.Anonymous != fault.Checked || !validate.IsValid(f.Example.Failing) {
		t.Errorf("got the kind %s with the %s example %s", f.Kind, f.Example.Anonymous, f.Example.Failing.Data)
	}
}

func TestRecheckCallsAFaultGoneOnlyIfItCanTell(t *testing.T) {
	titled := func(title string) oracle.Parser { return spoiling("", func(item *spec.Item) { item.Title = title }) }
	input := rssWith("<title>Ebb</title><guid>https://example.org/1</guid>")
	cases := &corpus.Corpus{Cases: []corpus.Case{
		{ID: "same", Input: input.Data, Format: spec.RSS20, Want: []corpus.Assertion{{Path: "items.0.title", OneOf: []any{"Ebb", "Low"}}}},
		{ID: "unlike", Input: []byte("<rss/>"), Format: spec.RSS20, Want: []corpus.Assertion{{Path: "title", OneOf: []any{"Sea"}}}},
	}}
	for name, row := range map[string]struct {
		parser    oracle.Parser
		inCase    string
		anonymity fault.Anonymity
		want      oracle.Outcome
	}{
		"mended":                  {titled("Ebb"), "", "", oracle.Agrees},
		"wrong in another way":    {titled("Low"), "", "", oracle.Differs},
		"as its case allows":      {titled("Low"), "same", "", oracle.Agrees},
		"as its case forbids":     {titled("High"), "same", "", oracle.Differs},
		"a case of another input": {titled("Low"), "unlike", "", oracle.Differs},
		"never seen to fail":      {titled("Ebb"), "", fault.Unchecked, oracle.NotJudged},
		"the feed is lost":        {refusing("Ebb"), "", "", oracle.NotJudged},
		"the item is lost":        {changed(func(_ oracle.Input, f *spec.Feed) error { f.Items = nil; return nil }), "", "", oracle.NotJudged},
	} {
		f := fault.Fault{Cases: []string{row.inCase}, Example: fault.Example{
			Failing: input, Anonymous: row.anonymity,
			Difference: oracle.Difference{Path: "items.0.title", Want: "Ebb", Cause: oracle.Missing, Harm: oracle.WrongTitle},
		}}
		if got := Recheck(t.Context(), row.parser, f, cases); got != row.want {
			t.Errorf("%s: got %s, want %s", name, got, row.want)
		}
	}
}

func TestAnotherParserIsCreditedOnlyIfItIsJudgedAndRight(t *testing.T) {
	input := rssWith("<title>Ebb</title><guid>https://example.org/1</guid>")
	right := refusing("\x00")
	parsers := map[string]oracle.Parser{
		"right":     right,
		"refusing":  refusing("Ebb"),
		"garbling":  spoiling("", func(item *spec.Item) { item.Title = "Low" }),
		"no titles": declared{right, func(info *oracle.Info) { info.Fields = []string{"items.guid"} }},
		"no RSS":    declared{right, func(info *oracle.Info) { info.Formats = []spec.Format{spec.Atom10} }},
	}
	for path, want := range map[string][]string{"": {"no titles", "right"}, "items.0.title": {"right"}} {
		m := member{failing: &reading{input: input, want: rightAnswer(input)}, difference: oracle.Difference{Path: path}}
		if path == "" {
			losing(&m)
		}
		for name, parser := range parsers {
			if got := newDiagnosis(parser, &oracle.Results{}).isRightOn(t.Context(), m); got != slices.Contains(want, name) {
				t.Errorf("%s at %q: right is %t", name, path, got)
			}
		}
	}
}
