package diagnose

import (
	"context"
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

func rssWith(inItem string) oracle.Input {
	return oracle.Input{Data: []byte(`<?xml version="1.0" encoding="UTF-8"?><rss version="2.0"><channel><title>Sea</title>` +
		`<link>https://example.org/</link><description>Tides</description><item>` + inItem + `</item></channel></rss>`)}
}

// spoiling changes the items of any document that matches a pattern.
func spoiling(pattern string, change func(*spec.Item)) oracle.Parser {
	trigger := regexp.MustCompile(pattern)
	return changed(func(input oracle.Input, feed *spec.Feed) error {
		for i := range feed.Items {
			if trigger.Match(input.Data) {
				change(&feed.Items[i])
			}
		}
		return nil
	})
}

func faultOn(t *testing.T, parser oracle.Parser, input oracle.Input) fault.Fault {
	t.Helper()
	tracer := New(parser)
	explain(t, tracer, input)
	faults := tracer.Faults(t.Context())
	if len(faults) != 1 {
		t.Fatalf("got %d faults", len(faults))
	}
	return faults[0]
}

func TestATitleQuotesTheTriggerAndSaysWhatHappens(t *testing.T) {
	noDate := func(item *spec.Item) { item.Date = spec.Item{}.Date }
	for want, row := range map[string]struct {
		parser oracle.Parser
		inItem string
	}{
		"<pubDate>9 Mar 2024 10:20:00 +0100</pubDate> gives no date": {
			spoiling("<pubDate>9", noDate), "<title>Ebb</title><pubDate>9 Mar 2024 10:20:00 +0100</pubDate>",
		},
		`<title>Neap\u00a0tide</title> gives the title "Neap", not "Neap\u00a0tide"`: {
			spoiling("Neap\u00a0", func(item *spec.Item) { item.Title = "Neap" }), "<title>Neap\u00a0tide</title>",
		},
		"<title><![CDATA[Neap]]></title> loses the whole feed": {
			refusing("[Neap]"), "<title><![CDATA[Neap]]></title><category><![CDATA[Moon]]></category>",
		},
	} {
		if got := faultOn(t, row.parser, rssWith(row.inItem)).Title; got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestATraitWhosePlainerInstanceIsReadRightlyIsNotTheCause(t *testing.T) {
	f := faultOn(t, refusing("moon's"), rssWith("<?note the moon's pull?><title>Ebb</title>"))
	if len(f.Traits) > 0 || !slices.Equal(f.Setting, []string{"instruction"}) || f.IsGeneral {
		t.Errorf("the cause is %+v", f.Cause)
	}
	if !strings.Contains(string(f.Example.Twin.Data), "<?note") {
		t.Errorf("the twin is %s", f.Example.Twin.Data)
	}
	if f := faultOn(t, refusing("<![CDATA["), rssWith("<title><![CDATA[Ebb]]></title>")); !f.IsGeneral {
		t.Errorf("a parser that refuses all CDATA has the cause %+v", f.Cause)
	}
}

func TestATwinKeepsAnElementThatOnlyLacksSomething(t *testing.T) {
	for pattern, lacking := range map[string]string{`<guid>`: "attribute", `<guid( xml:lang="en")?>`: "isPermaLink attribute"} {
		f := faultOn(t, spoiling(pattern, func(item *spec.Item) { item.GUID = "" }),
			rssWith("<title>Ebb</title><link>https://example.org/1</link><guid>https://example.org/1</guid>"))
		if want := "<guid>https://example.org/1</guid> with no " + lacking + " gives no id"; f.Title != want {
			t.Errorf("got %s, with the twin %s", f.Title, f.Example.Twin.Data)
		}
	}
}

func TestAnEditOfTheSameShapeNamesTheCause(t *testing.T) {
	const dc = `xmlns:dc="http://purl.org/dc/elements/1.1/"`
	longRoot := rssWith("<title>Ebb</title>")
	longRoot.Data = []byte(strings.Replace(string(longRoot.Data), "<rss ", `<rss xmlns:a="urn:`+strings.Repeat("a", 900)+`" `, 1))
	for want, row := range map[string]struct {
		parser oracle.Parser
		input  oracle.Input
	}{
		"foreign-attribute": {
			spoiling("<dc:creator ", func(item *spec.Item) { item.Authors = nil }),
			rssWith("<title>Ebb</title><dc:creator " + dc + ">Ann</dc:creator>"),
		},
		"rss-namesake": {
			spoiling(":title[ >]", func(item *spec.Item) { item.Title = "Other" }),
			rssWith("<title>Ebb</title><dc:title " + dc + ">Other</dc:title>"),
		},
		"long-prolog": {
			changed(func(input oracle.Input, _ *spec.Feed) error {
				if strings.Index(string(input.Data), "<channel") > 800 {
					return errors.New("no")
				}
				return nil
			}), longRoot,
		},
	} {
		if got := explain(t, New(row.parser), row.input); len(got) != 1 || !slices.Equal(got[0].Cause.Traits, []string{want}) {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestOneCauseWithTwoEffectsIsTwoFaultsInAnyOrder(t *testing.T) {
	parser := changed(func(input oracle.Input, feed *spec.Feed) error {
		if strings.Contains(string(input.Data), "[Neap]") {
			return errors.New("no")
		}
		if strings.Contains(string(input.Data), "[Spring]") {
			feed.Items[0].Title = ""
		}
		return nil
	})
	ids := func(first, second string) [2]string {
		tracer := New(parser)
		a := explain(t, tracer, rssWith("<title><![CDATA["+first+"]]></title>"))
		b := explain(t, tracer, rssWith("<title><![CDATA["+second+"]]></title>"))
		return [2]string{a[0].Fault, b[0].Fault}
	}
	if got := ids("Neap", "Spring"); got != [2]string{"p.cdata.feed-lost", "p.cdata"} {
		t.Errorf("got %v", got)
	}
	if got := ids("Spring", "Neap"); got != [2]string{"p.cdata", "p.cdata.feed-lost"} {
		t.Errorf("in the other order, got %v", got)
	}
}

// answering gives the same declaration as the reference, and any answer.
type answering struct {
	oracle.Parser
	ask func(oracle.Request) *oracle.Answer
}

func (a answering) Parse(ctx context.Context, input oracle.Input) oracle.Answer {
	return a.Ask(ctx, oracle.Request{Input: input})
}

func (a answering) Ask(ctx context.Context, request oracle.Request) oracle.Answer {
	if answer := a.ask(request); answer != nil {
		return *answer
	}
	return a.Parser.Parse(ctx, request.Input)
}

func TestCrashesAreJoinedByPlaceAndNotByMessage(t *testing.T) {
	crashes := map[string][2]string{"Neap": {"Neap is bad", "7"}, "Spring": {"Spring is bad", "7"}, "Slack": {"Neap is bad", "9"}}
	tracer := New(answering{refusing("\x00"), func(request oracle.Request) *oracle.Answer {
		for word, crash := range crashes {
			if strings.Contains(string(request.Data), word) {
				return &oracle.Answer{Failure: oracle.Crash, Message: crash[0], Stack: "a.rb:" + crash[1] + ":in `read'"}
			}
		}
		return nil
	}})
	idOn := func(word string) string { return explain(t, tracer, rssWith("<title>"+word+"</title>"))[0].Fault }
	if neap, spring, slack := idOn("Neap"), idOn("Spring"), idOn("Slack"); neap != spring || neap == slack {
		t.Errorf("got %s, %s and %s", neap, spring, slack)
	}
}

func TestAFaultNamesTheOptionThatAvoidsIt(t *testing.T) {
	withOptions := declared{refusing("\x00"), func(info *oracle.Info) { info.Options = []string{"fast", "lenient"} }}
	parser := answering{withOptions, func(request oracle.Request) *oracle.Answer {
		if request.Option != "lenient" && strings.Contains(string(request.Data), "Neap & ") {
			return &oracle.Answer{Failure: oracle.Rejected}
		}
		return nil
	}}
	f := faultOn(t, parser, rssWith("<title>Neap & spring</title>"))
	if f.AvoidedBy != "lenient" || !strings.Contains(f.Markdown(), "lenient") {
		t.Errorf("it is avoided by %q", f.AvoidedBy)
	}
}

func TestAParserThatIsWrongAtRandomHasNoFaultAndNoScore(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	flaky := changed(func(_ oracle.Input, feed *spec.Feed) error {
		for i := range feed.Items {
			if random.IntN(2) == 0 {
				feed.Items[i].Title = ""
			}
		}
		return nil
	})
	file := runCases(t, "rss20/item*", flaky)
	if len(file.Faults) > 0 || len(file.Scores[0].Untraced) == 0 || file.Scores[0].Correct.Of > 0 {
		t.Errorf("got %v and %+v", keysOf(file), file.Scores[0].Untraced)
	}
}
