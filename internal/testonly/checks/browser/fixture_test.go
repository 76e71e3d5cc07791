package browser

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/adapters/gofeed"
	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/record/speed"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/report"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// scratch holds the sites, which the tests share.
var scratch string

func TestMain(m *testing.M) {
	scratch = must(os.MkdirTemp("", "feedproof-browser"))
	status := m.Run()
	closeBrowser()
	must(0, os.RemoveAll(scratch))
	os.Exit(status)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func stored(name string, value any) string {
	name = filepath.Join(scratch, name)
	return must(name, store.WriteJSON(name, value))
}

func drawn(name string, files ...string) string {
	dir := filepath.Join(scratch, name)
	return must(dir, report.WriteSite(dir, files...))
}

// realSite has every kind of page, and is drawn from the whole corpus.
var realSite = sync.OnceValue(func() string {
	parsers := []oracle.Parser{gofeed.Parser(), reference.Parser()}
	results := must(oracle.Run(context.Background(), must(corpus.Builtin()), parsers, oracle.RunOptions{}))
	faults := must(diagnose.Run(context.Background(), results, parsers, oracle.RunOptions{}))
	census.Builtin().Annotate(faults)
	stored("real/faults.json", faults)
	timed := speed.Result{Schema: 1, Speeds: []speed.Speed{{Parser: "gofeed", Version: "1", MegabytesPerSecond: 21.5}}}
	return drawn("real-site", smallRun("yesterday", "gofeed"), stored("real/results.json", results),
		"../../../../fuzz/ledger", feedLog("few", 30, "gofeed", "reference"), stored("bench.json", timed))
})

// smallSite is one of which a test can name every row.
var smallSite = sync.OnceValue(func() string {
	return drawn("small-site", smallRun("today", "sloppy"), feedLog("nine", 9, "sloppy", "careful"))
})

func smallCorpus(text string) *corpus.Corpus {
	title := []corpus.Assertion{{Path: "title", OneOf: []any{"Pears & plums"}}, {Path: "language", OneOf: []any{"en"}}}
	return &corpus.Corpus{
		Rules: []rules.Rule{
			{ID: "atom10.title", Level: rules.Required, Statement: "A title is read in any time zone."},
			{ID: "rss20.title", Level: rules.Required, Statement: "A title is decoded. " + text},
			{ID: "xml.broken", Level: rules.Recovery, Statement: "What is cut off survives."},
		},
		Cases: []corpus.Case{
			{ID: "atom/title", Rules: []string{"atom10.title"}, Level: rules.Required, Format: spec.Atom10,
				Input: []byte(`<feed xml:base="/"/>`), Want: title},
			{ID: "rss/a-plain-title", Rules: []string{"rss20.title"}, Level: rules.Required, Format: spec.RSS20,
				Input: []byte("<rss><enclosure/>" + strings.Repeat("\n", 40) + "</rss>"), Want: title},
			{ID: "rss/escaped-title", Rules: []string{"rss20.title"}, Level: rules.Required, Format: spec.RSS20,
				Input: []byte("<rss>&amp;</rss>"), Want: title, Why: "An ampersand is escaped once. " + text},
			{ID: "xml/broken", Rules: []string{"xml.broken"}, Level: rules.Recovery, Format: spec.RSS20,
				Input: []byte("<rss"), Want: title},
		},
	}
}

// smallRun has a parser named careful, which is right but offers no Atom, and one that has a bug, a crash and an
// intolerance. That one's name also stands in each place that takes any text.
func smallRun(label, name string) string {
	answering := func(info oracle.Info, titles map[string]string) oracle.Parser {
		info.Fields = []string{"title", "language"}
		return oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
			if title, isWrong := titles[string(input.Data)]; isWrong {
				return &spec.Feed{Title: title, Language: "en"}, nil
			}
			return &spec.Feed{Title: "Pears & plums", Language: "en"}, nil
		})
	}
	parsers := []oracle.Parser{
		answering(oracle.Info{Name: "careful", Version: "1", Language: "C", Formats: []spec.Format{spec.RSS20}}, nil),
		answering(oracle.Info{Name: name, Version: name, Language: "Go", Formats: spec.Formats()},
			map[string]string{"<rss>&amp;</rss>": "Pears &amp; plums", "<rss": name}),
	}
	results := must(oracle.Run(context.Background(), smallCorpus(name), parsers, oracle.RunOptions{}))
	results.Label = label

	faultOf := func(key string, kind fault.Kind, rule string, cases ...string) fault.Fault {
		return fault.Fault{
			ID: "sloppy." + key, Parser: name, Kind: kind, Title: key + " in " + name, Rule: rule, Cases: cases,
			Harm: oracle.WrongTitle, RightIn: []string{"careful"}, Reason: name,
			Example: fault.Example{
				Failing: oracle.Input{Data: []byte(failingInput)}, Twin: &oracle.Input{Data: []byte("\xff\xfe<\x00r\x00")},
				Difference: oracle.Difference{Path: "title", Want: "Pears & plums", Got: name},
			},
		}
	}
	stored(label+"/faults.json", fault.File{
		Schema: 1, Parsers: results.Parsers, Traits: []fault.Trait{{ID: "entity", Title: "An entity", Advice: name}},
		Faults: []fault.Fault{
			faultOf("cut-off", fault.Intolerance, "xml.broken", "xml/broken"),
			faultOf("entity", fault.Bug, "rss20.title", "rss/escaped-title"), faultOf("panic", fault.Crash, ""),
		},
		Scores: []fault.Scores{
			scoresOf("careful", 90, 85, fault.NotOffered, fault.Kept, fault.Kept),
			scoresOf(name, 80, 99, fault.Kept, fault.Broken, fault.NotTolerated),
		},
	})
	return stored(label+"/results.json", results)
}

const failingInput = "<rss><title>Pears &amp; plums</title></rss>\n"

func scoresOf(parser string, ofAll, ofPodcasts int, standings ...fault.Standing) fault.Scores {
	reading := func(field string, right int) fault.Reading {
		r := fault.Reading{Harmed: fault.Share{Feeds: 100 - right, Of: 100}}
		r.Add(field, fault.FieldReading{Right: right, Misread: 100 - right})
		return r
	}
	scores := fault.Scores{Parser: parser, Rules: map[string]fault.Standing{}, RealFeeds: &fault.RealFeeds{
		Reading: reading("title", ofAll),
		Strata:  map[string]fault.Reading{census.Podcasts: reading("items.itunes.duration", ofPodcasts)},
	}}
	for i, rule := range smallCorpus("").Rules {
		scores.Rules[rule.ID] = standings[i]
		scores.Count(rule, standings[i])
		if standings[i] == fault.Broken {
			scores.Bugs, scores.Crashes = 1, 1
		}
	}
	return scores
}

// feedLog has the first parser lose the items of each third feed, misread the next, and differ by a choice on the next.
func feedLog(folder string, feeds int, first, second string) string {
	differences := []feedlog.Difference{
		{Field: "items", Cause: oracle.Missing, Harm: oracle.ItemLost},
		{Field: "title", Cause: "left escaped", Harm: oracle.WrongTitle, Fault: "sloppy.entity", Got: first},
		{Field: "language", Cause: "different", Harm: oracle.OtherHarm, Kind: fault.Choice, Fault: "sloppy.choice"},
	}
	var lines []feedlog.Line
	for i := range feeds {
		line := feedlog.Line{Source: fmt.Sprintf("feeds/%05d.xml", i), Parser: second, Outcome: feedlog.Agrees}
		line.Feed = &feedlog.Feed{Title: fmt.Sprintf("Orchard %d. %s", i, first), Format: spec.RSS20}
		lines = append(lines, line)
		line.Parser, line.Outcome, line.Differences = first, feedlog.Differs, differences[i%3:][:1]
		lines = append(lines, line)
	}
	name := filepath.Join(scratch, folder, feedlog.FileName)
	return must(name, store.WriteFile(name, feedlog.Encode(lines...)))
}
