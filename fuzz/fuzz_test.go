package fuzz_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/fuzz"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/adapters/gofeed"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

func search(t *testing.T, trials int64, copies ...oracle.Parser) *fuzz.Search {
	targets := []fuzz.Target{{Copies: copies}}
	return &fuzz.Search{Targets: targets, Out: t.TempDir(), Seed: 1, Trials: trials, NoSweep: true}
}

func run(t *testing.T, s *fuzz.Search) fuzz.Tally {
	t.Helper()
	tally, err := s.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func stored(s *fuzz.Search) []fault.Fault { return must(fault.Load(s.Out)).Faults }

func faultsOf(t *testing.T, s *fuzz.Search) []fault.Fault {
	t.Helper()
	run(t, s)
	return stored(s)
}

// edited is the reference with a change to its answers.
func edited(edit func(oracle.Input, *spec.Feed), policies ...oracle.Policy) oracle.Parser {
	info := reference.Parser().Info()
	info.Name, info.SelfGraded, info.Policies = "edited", false, policies
	return oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
		feed, err := reference.Parse(input)
		if err == nil {
			edit(input, feed)
		}
		return feed, err
	})
}

// losesTitleToCDATA spares the corpus, whose hosts are others, so that diagnosis has no failed cases to go through.
func losesTitleToCDATA(input oracle.Input, feed *spec.Feed) {
	if bytes.Contains(input.Data, []byte("<title><![CDATA[")) && bytes.Contains(input.Data, []byte("a.test")) {
		feed.Title = ""
	}
}

func TestFindsKnownGofeedFaultsUnaided(t *testing.T) {
	t.Parallel()
	all, drafts := faultsOf(t, search(t, 250, gofeed.Parser(), gofeed.Parser())), fstest.MapFS{}
	isSmall := func(input fault.Input) bool { return input.Document.Gzip == nil && len(input.Document.Text) < 700 }
	for _, kind := range []fault.Kind{fault.Gap, fault.Bug, fault.Intolerance} {
		if !slices.ContainsFunc(all, func(f fault.Fault) bool { return f.Kind == kind && slices.ContainsFunc(f.Inputs, isSmall) }) {
			t.Errorf("no %s is found and reduced", kind)
		}
	}

	for _, f := range all {
		for _, input := range f.Inputs {
			if input.Rule != "" {
				for name, data := range must(f.Promote(input, "")) {
					drafts[name] = &fstest.MapFile{Data: data}
				}
			}
		}
	}
	for _, draft := range must(corpus.Load(drafts)).Cases {
		ours := oracle.Judge(t.Context(), reference.Parser(), draft)
		theirs := oracle.Judge(t.Context(), gofeed.Parser(), draft)
		if ours.Verdict != oracle.Pass || theirs.Verdict == oracle.Pass {
			t.Errorf("promoted case %s: reference %s, gofeed %s", draft.ID, ours, theirs)
		}
	}
}

func TestFaultsDependOnlyOnSeedAndTrials(t *testing.T) {
	t.Parallel()
	const trials = 500
	parser := edited(losesTitleToCDATA)
	alone, shared := search(t, trials, parser), search(t, trials, parser, parser, parser)
	resumed, other := search(t, trials/2, parser), search(t, trials, parser)
	run(t, resumed)
	resumed.Trials, resumed.Resume, other.Seed = trials, true, 2
	whole, rest := run(t, alone), run(t, resumed)
	run(t, shared)
	if whole.Found == 0 || rest.Executions >= whole.Executions {
		t.Errorf("%d inputs; %d executions after resuming, of %d", whole.Found, rest.Executions, whole.Executions)
	}
	if diff := cmp.Diff(must(fault.Load(alone.Out)), must(fault.Load(shared.Out))); diff != "" {
		t.Errorf("three copies:\n%s", diff)
	}
	if diff := cmp.Diff(stored(alone)[0].Inputs, stored(resumed)[0].Inputs); diff != "" {
		t.Errorf("resumed:\n%s", diff)
	}
	if run(t, other).Executions == whole.Executions && cmp.Equal(stored(alone), stored(other)) {
		t.Error("the seed makes no difference")
	}
}

func withVersion(parser oracle.Parser, version string) oracle.Parser {
	info := parser.Info()
	info.Version = version
	return declaring{parser, info}
}

type declaring struct {
	oracle.Parser
	info oracle.Info
}

func (d declaring) Info() oracle.Info { return d.info }

func TestOneMistakeIsOneFaultUntilItIsFixed(t *testing.T) {
	t.Parallel()
	wrong, right := edited(losesTitleToCDATA), edited(func(oracle.Input, *spec.Feed) {})
	s := search(t, 500, wrong)
	if faults := faultsOf(t, s); len(faults) != 1 || faults[0].Kind != fault.Bug {
		t.Fatalf("got %+v", faults)
	}

	listed := search(t, 500, wrong)
	listed.Ledger, listed.Seed = s.Out, 2
	if tally := run(t, listed); len(stored(listed)) != 0 || tally.Unlisted != nil {
		t.Errorf("what the ledger holds is reported again: %+v", tally)
	}

	s.Trials = 1
	for _, step := range []struct {
		parser oracle.Parser
		want   fault.Status
	}{{right, fault.Withdrawn}, {wrong, fault.Open}, {withVersion(right, "next"), fault.Fixed}} {
		s.Targets[0].Copies[0] = step.parser
		if faults := faultsOf(t, s); len(faults) != 1 || faults[0].Status != step.want {
			t.Fatalf("want one fault that is %s, got %+v", step.want, faults)
		}
	}
	if tally := run(t, listed); len(tally.Unlisted) != 1 {
		t.Errorf("a relapse is not reported: %+v", tally)
	}
}

func TestAListedFaultSilencesOnlyItself(t *testing.T) {
	t.Parallel()
	first := search(t, 500, edited(losesTitleToCDATA))
	run(t, first)
	second := search(t, 500, edited(func(input oracle.Input, feed *spec.Feed) {
		losesTitleToCDATA(input, feed)
		if bytes.Contains(input.Data, []byte("<![CDATA[")) && bytes.Contains(input.Data, []byte("a.test")) {
			feed.Items = nil
		}
	}))
	second.Ledger = first.Out
	if tally := run(t, second); len(tally.Unlisted) == 0 {
		t.Errorf("items that are lost to the same trait are not reported: %+v", tally)
	}
}

func TestOnlyAValidInputShowsABug(t *testing.T) {
	t.Parallel()
	// Validity is the example's own, whatever the fuzzer meant to make.
	const feed = `<rss version="2.0"><channel><title><![CDATA[Unheard of]]></title>` +
		`<link>http://a.test/</link><description>About</description></channel></rss>`
	parser := oracle.Func(edited(nil).Info(), func(input oracle.Input) (*spec.Feed, error) {
		if bytes.Contains(input.Data, []byte("<![CDATA[Unheard of")) || bytes.Contains(input.Data, []byte("Unheard\x01")) {
			return nil, bytes.ErrTooLarge
		}
		return reference.Parse(input)
	})
	const source = fault.Damaged
	for feed, want := range map[string]fault.Kind{feed: fault.Bug, strings.Replace(feed, "Unheard of", "Unheard\x01", 1): fault.Intolerance} {
		file := &fault.File{Faults: []fault.Fault{fault.OfInput("edited", fault.Input{
			ID: "a", Source: source, Format: spec.RSS20, Rule: "xml.cdata.literal", Document: fault.Pack([]byte(feed)),
			Difference: oracle.LostFeed(oracle.Rejected), State: fault.State{Status: fault.Accepted, Note: "Meant."},
		}, nil)}}
		err := fuzz.TraceAfresh(t.Context(), file, []oracle.Parser{parser}, nil)
		if err != nil || len(file.Faults) != 1 || file.Faults[0].Kind != want {
			t.Fatalf("%s: got %+v, %v, want one %s", feed, file.Faults, err, want)
		}
		if f := file.Faults[0]; f.Status != fault.Accepted || f.Note != "Meant." || f.Inputs[0].ID != "a" {
			t.Errorf("the status, the note or the input is lost: %+v", f)
		}
	}
}

func TestTracingAfreshKeepsNoOldDiagnosisWithoutAnInput(t *testing.T) {
	old := fault.Fault{ID: "edited.cdata", Parser: "edited", Kind: fault.Bug, Cases: []string{"x/y"}, State: fault.State{Note: "Told."}}
	old.PutInput(fault.Input{ID: "p-1", State: fault.State{Status: fault.Fixed, FixedIn: "2"}})
	file := &fault.File{Faults: []fault.Fault{old}}
	if err := fuzz.TraceAfresh(t.Context(), file, []oracle.Parser{edited(nil)}, nil); err != nil {
		t.Fatal(err)
	}
	f := must(file.Select("p-1"))[0]
	if len(file.Faults) != 1 || f.Kind != fault.Untraced || f.FixedIn != "2" || f.Note != "Told." {
		t.Errorf("got %+v", file.Faults)
	}
}

func TestADeclaredPolicyIsNoFault(t *testing.T) {
	t.Parallel()
	hash := func(input oracle.Input, feed *spec.Feed) {
		for i, item := range feed.Items {
			if item.GUID != "" && bytes.Contains(input.Data, []byte("a.test")) {
				feed.Items[i].GUID = fmt.Sprintf("%x", sha256.Sum256([]byte(item.GUID)))
			}
		}
	}
	if all := faultsOf(t, search(t, 10, edited(hash))); len(all) == 0 {
		t.Error("hashed ids pass undeclared")
	}
	if all := faultsOf(t, search(t, 300, edited(hash, oracle.HashedIDs))); len(all) > 0 {
		t.Errorf("got %s", all[0].Markdown())
	}
}

func TestTwoRunsInOneFolderLoseNothing(t *testing.T) {
	t.Parallel()
	parser := edited(losesTitleToCDATA)
	other := declaring{parser, parser.Info()}
	other.info.Name = "other"
	first, second := search(t, 500, parser), search(t, 500, other)
	second.Out = first.Out
	// The second runs from start to end after the first has read the folder, and before its last write.
	var inner fuzz.Tally
	runSecond := sync.OnceFunc(func() { inner = run(t, second) })
	first.Progress = func(fuzz.Tally) { runSecond() }
	outer := run(t, first)

	file := must(fault.Load(first.Out))
	if len(file.Runs) != 2 || len(file.Faults) != 2 || len(file.Faults[0].Inputs)+len(file.Faults[1].Inputs) != outer.Found+inner.Found {
		t.Errorf("the runs found %d and %d inputs, and left %+v and %+v", outer.Found, inner.Found, file.Runs, file.Faults)
	}
}

func TestAnInputIsStoredBeforeTheRunEnds(t *testing.T) {
	t.Parallel()
	s := search(t, 0, edited(losesTitleToCDATA))
	s.Time = time.Hour
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s.Progress = func(tally fuzz.Tally) {
		if tally.Found > 0 {
			if len(stored(s)) != tally.Found {
				t.Error("a kill would lose an input")
			}
			cancel()
		}
	}
	if _, err := s.Run(ctx); err != nil {
		t.Fatal(err)
	}
	s.Time, s.Trials, s.Progress = 0, 1, nil
	if faults := faultsOf(t, s); len(faults) != 1 || faults[0].Kind != fault.Bug {
		t.Errorf("the next run traces it to %+v", faults)
	}
}

func TestOwnFeedsAreRewritten(t *testing.T) {
	t.Parallel()
	s := search(t, 1500, edited(func(input oracle.Input, feed *spec.Feed) {
		if feed.Title == "Only mine" {
			losesTitleToCDATA(input, feed)
		}
	}))
	if err := s.AddFeed([]byte(`<rss version="2.0"><channel><title>A & B</title></channel></rss>`)); err == nil {
		t.Error("a faulty feed is taken")
	}
	const mine = `<rss version="2.0"><channel><title>Only mine</title><link>http://a.test/</link><ttl>5</ttl></channel></rss>`
	if err := s.AddFeed([]byte(mine)); err != nil {
		t.Fatal(err)
	}
	all := faultsOf(t, s)
	if len(all) == 0 || all[0].Inputs[0].Difference.Want != "Only mine" || strings.Contains(all[0].Inputs[0].Document.Text, "ttl") {
		t.Errorf("got %+v", all)
	}
}

func TestABrokenAdapterIsAnErrorAndNoFault(t *testing.T) {
	t.Parallel()
	broken := oracle.Func(reference.Parser().Info(), func(oracle.Input) (*spec.Feed, error) { return nil, nil })
	if tally, err := search(t, 100, broken).Run(t.Context()); err == nil || tally.Found > 0 {
		t.Errorf("%d inputs, error %v", tally.Found, err)
	}
}

func TestReduceShowsTheParserALongFeedOnlyOnce(t *testing.T) {
	const item = "<item><title>Tide</title><description>One<br>two</description></item>"
	input := oracle.Input{Data: []byte(`<rss version="2.0"><channel>` + strings.Repeat(item, 150) +
		"<item><title>Last</title></item>" + strings.Repeat(item, 50) + "</channel></rss>")}
	read := 0
	parser := oracle.Func(reference.Parser().Info(), func(input oracle.Input) (*spec.Feed, error) {
		read += len(input.Data)
		input.Data = bytes.Replace(input.Data, []byte("Last"), []byte("Lost"), 1)
		return reference.Parse(input)
	})
	least, _, err := fuzz.Reduce(t.Context(), parser, input, must(fuzz.Differences(t.Context(), parser, input))[0], true)
	const want = `<rss version="2.0"><channel><item><title>Last</title></item></channel></rss>`
	if string(least) != want || err != nil || read > len(input.Data)*11/10 {
		t.Errorf("read %d bytes for a feed of %d, and got %.200s, %v", read, len(input.Data), least, err)
	}
}

func TestReduceKeepsTheSpellingAndWhatAFeedRequires(t *testing.T) {
	parser := edited(losesTitleToCDATA)
	input := oracle.Input{
		Data: []byte(
			`<?xml version='1.0'?><rss version='2.0' xmlns:x='urn:x'><channel><title><![CDATA[Tide tables]]></title>` +
				`<link>http://a.test/</link><description>For May</description><item><title>High</title></item></channel></rss>`,
		),
	}
	differences := must(fuzz.Differences(t.Context(), parser, input))
	least, shown, err := fuzz.Reduce(t.Context(), parser, input, differences[0], true)
	const want = `<rss version='2.0'><channel><title><![CDATA[Tide]]></title><link>http://a.test/</link><description></description></channel></rss>`
	if string(least) != want || shown.Want != "Tide" || err != nil {
		t.Errorf("got %s, %+v, %v", least, shown, err)
	}
	_, _, err = fuzz.Reduce(t.Context(), reference.Parser(), input, differences[0], true)
	if err == nil || errors.Is(err, context.Canceled) {
		t.Errorf("a difference that does not show gives %v", err)
	}
}
