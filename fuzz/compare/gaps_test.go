package compare_test

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/feedproof/feedproof/fuzz/compare"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// answering is the reference, with a change to its whole answers.
type answering struct {
	oracle.Parser
	name   string
	change func(answer *oracle.Answer, input []byte)
}

func (p answering) Info() oracle.Info {
	info := p.Parser.Info()
	info.Name += p.name
	return info
}

func (p answering) Ask(ctx context.Context, request oracle.Request) oracle.Answer {
	answer := oracle.Ask(ctx, p.Parser, request)
	p.change(&answer, request.Data)
	return answer
}

func answeringSide(name string, change func(*oracle.Answer, []byte)) compare.Side {
	return compare.Side{Start: func() (oracle.Parser, error) { return answering{parserWith(), name, change}, nil }}
}

func failingOn(text string, how oracle.Verdict) compare.Side {
	return answeringSide("", func(answer *oracle.Answer, input []byte) {
		if bytes.Contains(input, []byte(text)) {
			*answer = oracle.Answer{Failure: how, Message: "cannot take " + text}
		}
	})
}

func TestAReportNamesAllThatWasNotCompared(t *testing.T) {
	var clock atomic.Int64
	ticking := side(func(feed *spec.Feed, _ []byte) error { feed.TTL = int(clock.Add(1)); return nil })
	ownless := answeringSide("", func(answer *oracle.Answer, _ []byte) { answer.Own = "" })
	namesake := answeringSide("-other", func(*oracle.Answer, []byte) {})
	broken, brokenByPrivate := failingOn("Rowing", oracle.Error), failingOn("Zanzibar", oracle.Error)
	const varying = "Values that vary from run to run were left out, on 7 inputs."
	const onModel = "An adapter gave no own output for 7 inputs, so only the model was compared there."
	for _, row := range []struct {
		before, after compare.Side
		stopsAtFirst  bool
		inputs        int
		want          string
	}{
		{side(), side(), true, 7, ""},
		{ticking, side(), false, 7, varying},
		{side(), ticking, false, 7, varying},
		{ownless, side(), false, 7, onModel},
		{side(), ownless, false, 7, onModel},
		{side(), namesake, false, 7, "Own output is compared only between two versions of one library whose adapters give it."},
		{broken, broken, false, 6, "An adapter failed on 1 further input, which could not be compared. cannot take Rowing"},
		{brokenByPrivate, brokenByPrivate, false, 6, "An adapter failed on 1 further input, which could not be compared."},
		{side(), broken, false, 7, ""},
		{side(), broken, true, 7, "The search stopped at the first change, so there may be others."},
		{side(), failingOn("audio/mpeg", oracle.Timeout), false, 7, ""},
		{side(), failingOn("<enclosure", oracle.Timeout), false, 7, "The search stopped early, since one side hangs on many inputs."},
	} {
		c := comparison(row.before, row.after)
		c.Feeds = append(c.Feeds, compare.Feed{Input: oracle.Input{Data: rss("<title>Zanzibar</title>")}})
		c.StopsAtFirst = row.stopsAtFirst
		report := mustRun(t, c)
		if got := strings.TrimSpace(strings.Join(report.Notes, "\n")); got != row.want || report.Inputs != row.inputs {
			t.Errorf("got %q on %d inputs, want %q on %d", got, report.Inputs, row.want, row.inputs)
		}
	}
}

func TestTwoWaysOfFailingOnEverythingAreStillCompared(t *testing.T) {
	report := mustRun(t, comparison(failingOn("", oracle.Rejected), failingOn("", oracle.Crash)))
	if len(report.Changes) != 1 || report.Changes[0].Verdict != "regressed" {
		t.Error(report.Text())
	}
}

func TestAChangeThatBreaksOneCaseAndMendsAnotherIsTwoEntries(t *testing.T) {
	spoiling := func(title string) compare.Side {
		return side(inItems(func(item *spec.Item) { item.Title = strings.Replace(item.Title, title, "Other", 1) }))
	}
	c := comparison(spoiling("Oars"), spoiling("Masts"))
	masts := c.Cases.Cases[1]
	masts.ID, masts.Input = "masts", rss("<title>Masts</title>")
	masts.Want = append(masts.Want[:0:0], masts.Want...)
	masts.Want[0].OneOf = []any{"Masts"}
	c.Cases.Cases[0] = masts
	var got []string
	for _, entry := range mustRun(t, c).Changes {
		got = append(got, fmt.Sprint(entry.Verdict, " ", entry.Cases, " ", entry.Inputs))
	}
	// The first entry stands for the whole change, and the second for its own cases alone.
	if strings.Join(got, ", ") != "regressed [masts] 2, fixed [title] 1" {
		t.Errorf("got %q", got)
	}
}

func TestAFileMayBeAFeedByItsNameOrByItsContent(t *testing.T) {
	for _, row := range []struct {
		name, content string
		want          bool
	}{{"a.xml", "<html", true}, {"a.txt", string(rss("")), true}, {"a.txt", "Notes", false}} {
		if compare.MayBeFeed(row.name, oracle.Input{Data: []byte(row.content)}) != row.want {
			t.Errorf("%+v", row)
		}
	}
}

func TestAPrivateFeedOnWhichOneSideHangsIsWithheld(t *testing.T) {
	c := comparison(side(), failingOn("Zanzibar", oracle.Timeout))
	c.Feeds = []compare.Feed{{Input: oracle.Input{Data: rss("<title>Zanzibar</title>")}}}
	if text := mustRun(t, c).Text(); !strings.Contains(text, "withheld") || strings.Contains(text, "Zanzibar") {
		t.Error(text)
	}
}

func TestADifferenceThatStopsShowingIsNoChange(t *testing.T) {
	onceEach := compare.Side{Start: func() (oracle.Parser, error) {
		var asked atomic.Int64
		return parserWith(func(feed *spec.Feed, input []byte) error {
			if bytes.Contains(input, []byte("Rowing")) && asked.Add(1) == 1 {
				feed.Generator = "chance"
			}
			return nil
		}), nil
	}}
	report := mustRun(t, comparison(side(), onceEach))
	if len(report.Changes) > 0 || !strings.Contains(report.Text(), "vary from run to run") {
		t.Error(report.Text())
	}
}
