package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/record/speed"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// This file makes the folders that run, diff and fuzz would write for the parsers of fixture_test.go.

func reachOf(blogs, podcasts int) *fault.Reach {
	return &fault.Reach{Measured: true, Share: fault.Share{Feeds: blogs + podcasts, Of: 200}, Strata: map[string]fault.Share{
		"blogs": {Feeds: blogs, Of: 100}, "podcasts": {Feeds: podcasts, Of: 100},
	}}
}

func entityBug() fault.Fault {
	clause, _ := smallCorpus().Rule("rss20.title")
	return fault.Fault{
		ID: "gofeed.entity", Parser: "gofeed", Kind: fault.Bug, Title: "an entity is left escaped",
		Cause: fault.Cause{Traits: []string{"entity"}}, Rule: clause.ID, Clause: &clause, Harm: oracle.WrongTitle,
		AvoidedBy: "decode: true", Reason: "The feed is valid.", Fields: []string{"title"}, Reach: reachOf(10, 10), RightIn: []string{"mine"},
		Example: fault.Example{
			Format:     spec.RSS20,
			Failing:    oracle.Input{Data: []byte("<rss><title>Pears &amp; plums</title></rss>\n")},
			Twin:       &oracle.Input{Data: []byte("<rss><title>Pears + plums</title></rss>\n")},
			Difference: oracle.Difference{Path: "title", Want: "Pears & plums", Got: "Pears &amp; plums"},
		},
		Snippet: &fault.Snippet{File: "main.go", Code: "package main\n", Command: "go run main.go"},
	}
}

const inUTF16 = "\xff\xfe<\x00r\x00"

// losing gives a fault by which gofeed loses a feed whose bytes would not survive copying.
func losing(id string, kind fault.Kind, message string) fault.Fault {
	return fault.Fault{
		ID: "gofeed." + id, Parser: "gofeed", Kind: kind, Title: "loses the feed: " + id, Harm: oracle.FeedLost,
		Cause: fault.Cause{Traits: []string{id}},
		Example: fault.Example{
			Failing: oracle.Input{Data: []byte(inUTF16)}, Message: message,
			Difference: oracle.Difference{Harm: oracle.FeedLost},
		},
	}
}

// faultsIn gives the faults of [sloppy] that the results show.
func faultsIn(results *oracle.Results) []fault.Fault {
	cut := losing("cut-off", fault.Intolerance, "unexpected end")
	cut.Rule = "xml.broken"
	var faults []fault.Fault
	for _, result := range results.Results {
		f, isKnown := map[string]fault.Fault{"rss/escaped-title": entityBug(), "xml/broken": cut}[result.Case]
		if isKnown && result.Parser == f.Parser && result.Verdict.IsFailure() {
			f.Cases = []string{result.Case}
			faults = append(faults, f)
		}
	}
	return faults
}

func scoresIn(results *oracle.Results, parser string, faults []fault.Fault) fault.Scores {
	scores := fault.Scores{Parser: parser, Rules: map[string]fault.Standing{}}
	for _, result := range results.Results {
		c, _ := results.Corpus().Case(result.Case)
		if result.Parser != parser || c.Level == rules.Unspecified {
			continue
		}
		scores.Rules[c.Rules[0]] = fault.Kept
		if result.Verdict == oracle.Unsupported {
			scores.Rules[c.Rules[0]] = fault.NotOffered
		}
	}
	for _, f := range lists.Keep(faults, func(f fault.Fault) bool { return f.Parser == parser }) {
		switch f.Kind {
		case fault.Bug:
			scores.Bugs++
		case fault.Crash:
			scores.Crashes++
		}
		switch standing := scores.Rules[f.Rule]; {
		case standing == "" || standing == fault.Broken:
		case f.Kind.IsWrong():
			scores.Rules[f.Rule] = fault.Broken
		case f.Kind == fault.Intolerance:
			scores.Rules[f.Rule] = fault.NotTolerated
		}
	}
	for id, standing := range scores.Rules {
		rule, _ := results.Corpus().Rule(id)
		scores.Count(rule, standing)
	}
	return scores
}

// sampled has gofeed ahead on podcasts and behind on all feeds.
func sampled(parser string) *fault.RealFeeds {
	reading := func(field string, right int) fault.Reading {
		r := fault.Reading{Harmed: fault.Share{Feeds: 100 - right, Of: 100}}
		r.Add(field, fault.FieldReading{Right: right, Misread: 100 - right})
		return r
	}
	sample := func(all, blogs, podcasts int) *fault.RealFeeds {
		return &fault.RealFeeds{Reading: reading("title", all), Strata: map[string]fault.Reading{
			"blogs": reading("title", blogs), "podcasts": reading("items.itunes.duration", podcasts),
		}}
	}
	return map[string]*fault.RealFeeds{"gofeed": sample(80, 61, 99), "mine": sample(90, 95, 85)}[parser]
}

func smallCatalogue() []fault.Trait {
	return []fault.Trait{
		{ID: "entity", Title: "an entity", Rule: "rss20.title", Advice: "Write the character.",
			Reach: reachOf(30, 10), Coping: []string{"mine"}},
		{ID: "named-entity", Title: "a named entity", Within: "entity", Advice: "Write a number."},
		{ID: "cut-off", Title: "A document that is cut off", Rule: "xml.broken", Invalid: true, Advice: "Serve it all."},
	}
}

// withFaults stores results with a faults.json beside them, and gives the name of the results.
func withFaults(t testing.TB, results *oracle.Results, faults []fault.Fault, traits ...fault.Trait) string {
	file := fault.File{Schema: 1, Faults: faults, Parsers: results.Parsers, Traits: append(smallCatalogue(), traits...)}
	for _, info := range results.Parsers {
		scores := scoresIn(results, info.Name, faults)
		scores.RealFeeds = sampled(info.Name)
		file.Scores = append(file.Scores, scores)
	}
	name := stored(t, resultsName, results)
	storedIn(t, filepath.Dir(name), fault.FileName, file)
	return name
}

func diagnosedRun(t testing.TB, label string, parsers ...oracle.Parser) string {
	results := judged(t, label, parsers...)
	return withFaults(t, results, faultsIn(results))
}

// usualRun gives gofeed a fault of each kind.
func usualRun(t testing.TB) string {
	mine := careful("mine", "1.0").Info()
	mine.Language, mine.Latest = "C", "1.2"
	results := judged(t, "today", careful("reference", "1"), sloppy("1"),
		oracle.Func(mine, func(oracle.Input) (*spec.Feed, error) { return rightFeed(), nil }))
	crash, gap := losing("crash.1", fault.Crash, "panic: index out of range"), losing("utf-16", fault.Gap, "bad bytes")
	crash.Example.Stack, gap.Reach = "goroutine 1 [running]", reachOf(50, 50)
	return withFaults(t, results, append(faultsIn(results), crash, gap, losing("meant", fault.Choice, "on purpose")))
}

// surveyFolder has gofeed lose an item of each third feed, misread the next and be excused on the next. The other
// parser does not take the first feed. One more source could not be fetched.
func surveyFolder(t testing.TB, feeds int) string {
	parsers := []oracle.Info{sloppy("1").Info(), careful("mine", "1").Info()}
	differences := []feedlog.Difference{
		{Field: "items", Path: "items.#", Cause: oracle.Missing, Harm: oracle.ItemLost, Count: 1, Outvoted: 1, Want: 24, Got: 0},
		{Field: "title", Path: "title", Cause: "left escaped", Harm: oracle.WrongTitle, Count: 1,
			Want: "Pears & plums", Got: "Pears &amp; plums", Fault: "gofeed.entity", Kind: fault.Bug, Line: 3},
		{Field: "items.guid", Path: "items.0.guid", Cause: "different", Policy: oracle.HashedIDs, Count: 1,
			Want: "pear", Got: "5d41"},
	}
	var lines []feedlog.Line
	for i := range feeds {
		line := feedlog.Line{Source: fmt.Sprintf("/home/feeds/%05d.xml", i), Parser: "mine", Outcome: feedlog.Agrees}
		line.Feed, line.Compared = &feedlog.Feed{Title: fmt.Sprintf("Orchard %d.", i), Format: spec.RSS20}, 3
		lines = append(lines, line)
		line.Parser, line.Compared, line.Differences = "gofeed", 2, differences[i%3:][:1]
		line.Outcome = []feedlog.Outcome{feedlog.Differs, feedlog.Differs, feedlog.Agrees}[i%3]
		lines = append(lines, line)
	}
	lines[0].Outcome = feedlog.NotCompared
	for _, p := range parsers {
		lines = append(lines,
			feedlog.Line{Source: "/home/feeds/gone.xml", Parser: p.Name, Outcome: feedlog.Problem, Reason: "404 Not Found"})
	}
	entity := entityBug()
	entity.Feeds, entity.Cases = (feeds+1)/3, []string{"rss/escaped-title"}

	folder := t.TempDir()
	written(t, filepath.Join(folder, feedlog.FileName), string(feedlog.Encode(lines...)))
	storedIn(t, folder, fault.FileName,
		fault.File{Schema: 1, Faults: []fault.Fault{entity}, Parsers: parsers, Traits: smallCatalogue()})
	return folder
}

// fuzzedFolder has a fault of each status, under a rule of which gofeed fails no case.
func fuzzedFolder(t testing.TB) string {
	file := fault.File{Schema: 1}
	for _, status := range fault.Statuses() {
		f := losing("was-"+string(status), fault.Bug, "refused")
		f.PutInput(fault.Input{ID: "gofeed-" + string(status), State: fault.State{Status: status},
			Document: fault.Pack([]byte(inUTF16))})
		f.Status, f.Rule = status, "atom10.title"
		file.Faults = append(file.Faults, f)
	}
	return filepath.Dir(stored(t, fault.FileName, file))
}

func usualFiles(t testing.TB) []string {
	timed := speed.Result{Schema: 1, Speeds: []speed.Speed{{Parser: "mine", Version: "1.0", MegabytesPerSecond: 21.5}}}
	return []string{
		diagnosedRun(t, "yesterday", careful("gofeed", "0")), usualRun(t), surveyFolder(t, 12), fuzzedFolder(t),
		stored(t, speed.FileName, timed),
	}
}

// usualSite has every kind of page.
func usualSite(t testing.TB) map[string]string {
	return shared(t, "usual", func() []string { return usualFiles(t) })
}

func faultOfText(text string) fault.Fault {
	input := oracle.Input{Data: []byte(text), BaseURL: text, ContentType: text}
	reach := reachOf(9, 0)
	reach.Strata[text] = fault.Share{Feeds: 9, Of: 9}
	return fault.Fault{
		ID: text, Parser: text, Version: text, Kind: fault.Bug, Title: text, Rule: text, Harm: oracle.Harm(text),
		Cause:  fault.Cause{Traits: []string{text}, Setting: []string{text}, Element: text, Family: text},
		Reason: text, Reach: reach, AvoidedBy: text, HiddenIn: []string{text}, State: fault.State{Note: text},
		Inputs: []fault.Input{{ID: text, State: fault.State{Status: fault.Fixed, FixedIn: text}}},
		Cases:  []string{text}, Findings: []string{text}, Fields: []string{text}, RightIn: []string{text},
		Clause:  &rules.Rule{ID: text, Statement: text, Citation: rules.Citation{URL: "javascript:injected"}},
		Snippet: &fault.Snippet{File: text, Code: text, Command: text},
		Example: fault.Example{
			Failing: input, Twin: &oracle.Input{Data: []byte(text + "!")}, Message: text, Stack: text,
			Difference: oracle.Difference{Path: text, Want: text, Got: text + "!"},
		},
	}
}

func runOfText(t testing.TB, info oracle.Info, label string, verdict oracle.Verdict) string {
	text := info.Name
	results := judged(t, label, careful("reference", label), sloppy(label))
	results.CorpusFolder = text
	results.Parsers = append(results.Parsers, info)
	results.Rules = append(results.Rules, rules.Rule{ID: text, Level: rules.Required, Statement: text,
		Citation: rules.Citation{Document: text, Section: text, URL: "javascript:injected"}})
	results.Cases = append(results.Cases, corpus.Case{
		ID: text, Rules: []string{text}, Level: rules.Level(text), Format: spec.Format(text), Platform: text, Why: text,
		Report: "data:text/html,injected", Input: []byte(text), BaseURL: text, ContentType: text,
		Want: []corpus.Assertion{{Path: text, OneOf: []any{text, nil}}, {Path: "title", Contains: text}},
	})
	for _, c := range results.Cases {
		results.Results = append(results.Results, oracle.Result{Case: c.ID, Parser: text, Verdict: oracle.Pass})
	}
	last := &results.Results[len(results.Results)-1]
	last.Verdict, last.Message, last.Values = verdict, text, map[string]any{text: text}
	last.Differences = []oracle.Difference{
		{Path: "title", Want: "A title", Got: text, Cause: oracle.How(text), Harm: oracle.Harm(text)},
		{Path: text, Want: []any{text}, Got: map[string]any{text: text}, Policy: oracle.Policy(text)},
	}
	for _, other := range []string{"reference", "gofeed"} {
		results.Results = append(results.Results, oracle.Result{Case: text, Parser: other, Verdict: oracle.Pass})
	}
	slices.SortFunc(results.Cases, func(a, b corpus.Case) int { return strings.Compare(a.ID, b.ID) })
	slices.SortFunc(results.Rules, func(a, b rules.Rule) int { return strings.Compare(a.ID, b.ID) })
	faults := faultsIn(results)
	if verdict != oracle.Pass {
		faults = append(faults, faultOfText(text))
	}
	return withFaults(t, results, faults, fault.Trait{ID: text, Title: text, Rule: text, Advice: text})
}

func surveyOfText(t testing.TB, info oracle.Info) string {
	text, names := info.Name, []string{info.Name}
	group := feedlog.Group{
		Parser: text, Field: text, Cause: oracle.How(text), Harm: oracle.Harm(text), Feeds: 1, Outvoted: 1,
		Examples: []feedlog.Example{
			{Source: text, Path: text, Want: text, Got: text + "!", Message: text, WithParser: names, WithReference: names},
		},
	}
	name := stored(t, feedlog.SummaryName, asReleased(feedlog.Summary{
		Parsers: []oracle.Info{info}, Feeds: 3, Agreed: map[string]int{text: 2}, Fields: names,
		PassedOver: 1, PassedOverFiles: names, Groups: []feedlog.Group{group}, Move: &feedlog.Move{From: text},
		Problems: []feedlog.Unread{{Source: text, Parser: text, Message: text, AcceptedBy: names}},
	}))
	line := feedlog.Line{
		Source: text, Parser: text, Outcome: feedlog.Differs, Reason: text,
		Feed:        &feedlog.Feed{Title: text, Format: spec.Format(text)},
		Differences: []feedlog.Difference{{Field: text, Cause: group.Cause, Fault: text, Path: text, Got: text}},
	}
	written(t, filepath.Join(filepath.Dir(name), feedlog.FileName), string(feedlog.Encode(line)))
	return name
}

// everyKind gives two runs and a file of each other kind, with text in every place that takes any.
func everyKind(t testing.TB, text string) []string {
	names, evidence := []string{text}, oracle.Evidence{Where: text, Says: text}
	info := oracle.Info{
		Name: text, Version: text, Language: text, Homepage: "javascript:injected",
		Formats: []spec.Format{spec.Format(text)}, Policies: []oracle.Policy{oracle.Policy(text)},
		Fields: names, AsText: names, Omits: map[string][]string{text: names},
		Evidence: map[string]oracle.Evidence{text: evidence}, Choices: []oracle.Choice{{Evidence: evidence}},
	}
	fuzzed := faultOfText(text)
	ledger := stored(t, fault.FileName, fault.File{Schema: 1, Faults: []fault.Fault{fuzzed}})
	speeds := []speed.Speed{{Parser: text, Version: text, MegabytesPerSecond: 21.5}}
	return []string{
		runOfText(t, info, text+"1", oracle.Pass), runOfText(t, info, text+"2", oracle.Fail), surveyOfText(t, info),
		ledger, stored(t, speed.FileName, speed.Result{Schema: 1, Machine: text, Input: text, Speeds: speeds}),
	}
}

// asReleased is a summary as the releases that stored one wrote it.
func asReleased(s feedlog.Summary) any {
	return struct {
		Schema          int             `json:"schema"`
		Divergences     []feedlog.Group `json:"divergences"`
		feedlog.Summary `json:",inline"`
	}{1, s.Groups, s}
}
