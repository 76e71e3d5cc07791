package survey

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/time/rate"

	"github.com/feedproof/feedproof/internal/base/secret"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
	"github.com/feedproof/feedproof/spec"
)

const feed = `<rss version="2.0"><channel><title>Tides</title><item><guid>a</guid></item><item><guid>b</guid></item></channel></rss>`

// altered is the reference with its answer changed.
func altered(name string, alter func(*spec.Feed) error, fields ...string) oracle.Parser {
	return oracle.Func(oracle.Info{Name: name, Formats: spec.Formats(), Fields: fields}, func(in oracle.Input) (*spec.Feed, error) {
		feed, err := reference.Parse(in)
		if err != nil {
			return nil, err
		}
		return feed, alter(feed)
	})
}

func unchanged(*spec.Feed) error { return nil }

func surveyOf(t *testing.T, parsers ...oracle.Parser) Survey {
	const noWait = 1000
	loader := fetch.Loader{Timeout: time.Minute, MaxBytes: 1 << 20, Hosts: fetch.NewHosts(noWait)}
	return Survey{Comparer: Comparer{Parsers: parsers, Jobs: 2, skipsDiagnosis: true}, Loader: loader, Folder: t.TempDir()}
}

func mustRun(t *testing.T, s Survey, arguments ...string) *Result {
	t.Helper()
	found, err := s.Run(t.Context(), arguments)
	if err == nil && !found.IsEmpty() {
		err = found.Finish()
	}
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func linesIn(t *testing.T, s Survey) (lines []feedlog.Line) {
	t.Helper()
	for line, err := range feedlog.Read(filepath.Join(s.Folder, feedlog.FileName)) {
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// listOf writes a subscription list of so many feeds on one server.
func listOf(t *testing.T, server string, feeds int) string {
	var list strings.Builder
	for i := range feeds {
		fmt.Fprintf(&list, "%s/%03d\n", server, i)
	}
	return filepath.Join(folderOf(t, map[string]string{"list.txt": list.String()}), "list.txt")
}

func shout(f *spec.Feed) error {
	f.Title = strings.ToUpper(f.Title)
	return nil
}

func dropFirstItem(f *spec.Feed) error {
	f.Items = f.Items[1:]
	return nil
}

func refuse(*spec.Feed) error { return errors.New("no") }

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestGroupsAreRankedByHarmAndShowWhoSidesWithWhom(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"1.xml": feed, "2.xml": feed, "3.rss": feed, "4": feed,
		"page.xml": "<html></html>", "notes.md": "# Notes", "answer.json": "{}", ".hidden": "x",
	})
	found := mustRun(t, surveyOf(t,
		altered("loud", shout, "title"), altered("louder", shout, "title"), altered("loudest", shout, "title"),
		altered("right", unchanged, "title"),
		altered("lossy", dropFirstItem, "items"),
		altered("refusing", refuse, "title"),
		reference.Parser(), // which must not add to the reference's one vote
	), folder)

	var groups []string
	for _, g := range found.Groups {
		e := g.Examples[0]
		groups = append(groups, fmt.Sprintf("%s %s %s: %d feeds, %d outvoted, %d examples from %s, with %v",
			g.Parser, g.Field, g.Cause, g.Feeds, g.Outvoted, len(g.Examples), filepath.Base(e.Source), e.WithParser))
	}
	if diff := cmp.Diff([]string{
		"refusing  rejected: 4 feeds, 0 outvoted, 3 examples from 1.xml, with []",
		"lossy items missing: 4 feeds, 0 outvoted, 3 examples from 1.xml, with []",
		"loud title letter case changed: 4 feeds, 4 outvoted, 3 examples from 1.xml, with [louder loudest]",
		"louder title letter case changed: 4 feeds, 4 outvoted, 3 examples from 1.xml, with [loud loudest]",
		"loudest title letter case changed: 4 feeds, 4 outvoted, 3 examples from 1.xml, with [loud louder]",
	}, groups); diff != "" {
		t.Fatal(diff)
	}
	if with := found.Groups[2].Examples[0].WithReference; !slices.Equal(with, []string{"right"}) {
		t.Errorf("with the reference: %v", with)
	}
	if found.Feeds != 4 || found.PassedOver != 2 || found.Agreed["right"] != 4 || found.Agreed["loud"] != 0 ||
		len(found.Problems) != 1 || !strings.Contains(found.Problems[0].Message, "HTML") {
		t.Errorf("got %+v", found)
	}
}

func TestEachSourceAndParserHasALine(t *testing.T) {
	atomOnly := oracle.Func(oracle.Info{Name: "atom", Formats: []spec.Format{"atom-1.0"}, Fields: []string{"title"}}, nil)
	broken := altered("broken", unchanged, "title").Info()
	s := surveyOf(t,
		altered("right", unchanged, "title"), altered("loud", shout, "title", "items"), altered("refusing", refuse, "title"),
		atomOnly, oracle.Func(broken, func(oracle.Input) (*spec.Feed, error) { return nil, nil }),
	)
	mustRun(t, s, folderOf(t, map[string]string{"a.xml": feed, "b.xml": "<html/>"}))
	var got []string
	for _, line := range linesIn(t, s)[:6] {
		got = append(got, fmt.Sprintf("%s %s: %s, %d compared, %v not offered, %d differences",
			filepath.Base(line.Source), line.Parser, line.Outcome, line.Compared, line.NotOffered, len(line.Differences)))
	}
	if diff := cmp.Diff([]string{
		"a.xml right: agrees, 1 compared, [format items.guid] not offered, 0 differences",
		"a.xml loud: differs, 2 compared, [format] not offered, 1 differences",
		"a.xml refusing: lost, 1 compared, [format items.guid] not offered, 1 differences",
		"a.xml atom: not compared, 0 compared, [format items.guid title] not offered, 0 differences",
		"a.xml broken: problem, 0 compared, [] not offered, 0 differences",
		"b.xml right: problem, 0 compared, [] not offered, 0 differences",
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestALimitLeavesOutOtherFields(t *testing.T) {
	const withAuthor = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Tides</title>
		<entry><id>urn:a</id></entry><entry><id>urn:b</id><author><name>Ann</name></author></entry></feed>`
	anonymous := func(f *spec.Feed) error {
		f.Items[1].Authors = nil
		return nil
	}
	folder := folderOf(t, map[string]string{"a.xml": withAuthor})
	for field, want := range map[string][]feedlog.Outcome{
		"title":               {feedlog.Differs, feedlog.Agrees, feedlog.Agrees, feedlog.Lost},
		"items.guid":          {feedlog.Agrees, feedlog.Differs, feedlog.Agrees, feedlog.NotCompared},
		"items.authors.name":  {feedlog.Agrees, feedlog.Differs, feedlog.Differs, feedlog.NotCompared},
		"items.authors.email": {feedlog.Agrees, feedlog.Differs, feedlog.Agrees, feedlog.NotCompared},
	} {
		s := surveyOf(t,
			altered("loud", shout, "title", "items"), altered("lossy", dropFirstItem, "title", "items"),
			altered("anonymous", anonymous, "title", "items"), altered("refusing", refuse, "title"),
		)
		s.Fields = []string{field}
		mustRun(t, s, folder)
		var got []feedlog.Outcome
		for _, line := range linesIn(t, s) {
			got = append(got, line.Outcome)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", field, got, want)
		}
	}
}

func TestAMoveCountsOnlyWhatBothOfferAndOneGetsRight(t *testing.T) {
	const rich = `<rss version="2.0"><channel><title>Tides</title><description>Sea</description>
		<copyright>Ann</copyright><language>en</language><generator>Pen</generator></channel></rss>`
	older := func(f *spec.Feed) error {
		f.Title, f.Description, f.Copyright = "wrong", "wrong", "wrong"
		return nil
	}
	newer := func(f *spec.Feed) error {
		f.Description, f.Language = "also wrong", "fr"
		return nil
	}
	s := surveyOf(t,
		altered("older", older, "title", "description", "language", "copyright"),
		altered("newer", newer, "title", "description", "language", "generator"),
	)
	s.From, s.To = "older", "newer"
	file := filepath.Join(folderOf(t, map[string]string{"a.xml": rich}), "a.xml")
	want := &feedlog.Move{
		From: "older", To: "newer", Feeds: 1, Better: 1, Worse: 1,
		Gained:   []feedlog.Change{{Field: "title", Harm: oracle.WrongTitle, Feeds: 1, Sources: []string{file}}},
		Lost:     []feedlog.Change{{Field: "language", Harm: oracle.OtherHarm, Feeds: 1, Sources: []string{file}}},
		OnlyFrom: feedlog.Offer{Fields: map[string]int{"copyright": 1}},
		OnlyTo:   feedlog.Offer{Fields: map[string]int{"generator": 1}},
	}
	if diff := cmp.Diff(want, mustRun(t, s, file).Move); diff != "" {
		t.Error(diff)
	}

	s.Parsers[1] = altered("newer", refuse, "title")
	if move := mustRun(t, s, file).Move; len(move.Gained) > 0 || len(move.Lost) != 1 || move.Lost[0].Field != "" {
		t.Errorf("a move to a parser that loses the feed gave %+v", move)
	}
}

func TestOneBadSubscriptionIsARow(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/feed" {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, feed)
	})
	local := filepath.Join(folderOf(t, map[string]string{"private.xml": feed}), "private.xml")
	list := fmt.Sprintf(`<opml><body><outline text="Folder">
		<outline xmlUrl="%[1]s/feed"/><outline xmlUrl="%[1]s/feed"/><outline xmlUrl="%[1]s/gone"/><outline xmlUrl="%s"/>
		<outline xmlUrl="gopher://ann:s^e#cret@example.org/"/>
	</outline></body></opml>`, server, local)

	listFile := filepath.Join(folderOf(t, map[string]string{"list.opml": list}), "list.opml")
	found := mustRun(t, surveyOf(t, altered("right", unchanged, "title")), listFile)
	want := []feedlog.Unread{
		{Source: local, Message: "a subscription must be an http(s) URL"},
		{Source: secret.Name("gopher://ann:xxxxx@example.org/"), Message: "a subscription must be an http(s) URL"},
		{Source: secret.Name(server + "/gone"), Message: "the server answered 404 Not Found"},
	}
	if diff := cmp.Diff(want, found.Problems); diff != "" || found.Feeds != 1 {
		t.Errorf("compared %d feeds\n%s", found.Feeds, diff)
	}
}

// The host allows ten requests a second. Its clock and ours run 25 times as fast, to keep the test short.
func TestTwoHundredFeedsOnAHostThatLimitsRequestsAreAllCompared(t *testing.T) {
	const speedUp = 25
	allowed := rate.NewLimiter(10*speedUp, 10)
	server := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		if !allowed.Allow() {
			w.WriteHeader(http.StatusTooManyRequests)
		}
		_, _ = io.WriteString(w, feed)
	})
	s := surveyOf(t, altered("right", unchanged, "title"))
	s.Loader.Hosts = fetch.NewHosts(fetch.DefaultRate * speedUp)
	if found := mustRun(t, s, listOf(t, server, 200)); found.Agreed["right"] != 200 {
		t.Errorf("compared %d feeds: %v", found.Feeds, found.Problems)
	}
}

func TestDownloadsAreSpreadOverHosts(t *testing.T) {
	sources := []source{{address: "http://a.test/1"}, {address: "http://a.test/2"}, {address: "http://b.test/1"}}
	spreadOverHosts(sources)
	if sources[1].address != "http://b.test/1" {
		t.Errorf("got %v", sources)
	}
}

func TestExcerptsShowWhereLongValuesPart(t *testing.T) {
	same := strings.Repeat("é", 500)
	wantPart, gotPart, isCut := excerpts(same+"a"+same, same+"b"+same)
	want, got := wantPart.(string), gotPart.(string)
	if !strings.HasPrefix(want, "…é") || !strings.Contains(want, "éaé") || !strings.Contains(got, "ébé") ||
		len(got) > 600 || !isCut {
		t.Errorf("got %q and %q", want, got)
	}
}

func TestAnExcerptOfHTMLSkipsWhatIsOnlySpeltOtherwise(t *testing.T) {
	filler := strings.Repeat("word ", 100)
	want, got, _ := excerpts(asCompared(oracle.Difference{
		Path: "items.0.content", Want: `<p id="a" class="b">` + filler + "tide", Got: `<p class="b" id="a">` + filler + "tile",
	}))
	if !strings.Contains(want.(string), "tide") || !strings.Contains(got.(string), "tile") {
		t.Errorf("got %q and %q", want, got)
	}
}

func TestListsThatIncludeEachOtherAreEachReadOnce(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/feed" {
			_, _ = io.WriteString(w, feed)
			return
		}
		fmt.Fprintf(w, `<opml><outline type="include" url="http://%s/first"/><outline type="include" url="http://%[1]s%s"/>
			<outline xmlUrl="http://%[1]s/feed?%[2]s"/></opml>`, r.Host, r.URL.Path+"x")
	})
	found := mustRun(t, surveyOf(t, altered("right", unchanged, "title")), server+"/first")
	if found.Feeds != deepestList+1 || len(found.Problems) != 1 || !strings.Contains(found.Problems[0].Message, "deep") {
		t.Errorf("%d feeds, with the problems %v", found.Feeds, found.Problems)
	}
}

func TestAMoveCountsAChoiceOnlyIfItHarms(t *testing.T) {
	other := altered("other", unchanged, "items.date").Info()
	for harm, want := range map[oracle.Harm]int{oracle.WrongDate: 1, oracle.OtherHarm: 0} {
		line := feedlog.Line{Feed: &feedlog.Feed{Format: spec.RSS20}}
		line.Differences = []feedlog.Difference{{Field: "items.date", Harm: harm, Kind: fault.Choice}}
		if got := misreadAlone(line, feedlog.Line{}, other); len(got) != want {
			t.Errorf("%s: got %v", harm, got)
		}
	}
}

func TestAMoveLosesAFormatNotTakenAndSaysWhatIsWrongInAFeedGained(t *testing.T) {
	notTaken := feedlog.Line{Outcome: feedlog.NotCompared, Reason: "format not declared"}
	garbled := feedlog.Line{Outcome: feedlog.Differs, Differences: []feedlog.Difference{{Field: "title", Harm: oracle.WrongTitle}}}
	m := newMoveTally("older", "newer", nil)
	for source, pair := range map[string][]feedlog.Line{"a": {{Outcome: feedlog.Agrees}, notTaken}, "b": {notTaken, garbled}} {
		for i, parser := range []string{"older", "newer"} {
			pair[i].Source, pair[i].Parser, pair[i].Feed = source, parser, &feedlog.Feed{}
		}
		m.add(pair)
	}
	wholeFeed := func(source string) []feedlog.Change {
		return []feedlog.Change{{Reason: notTaken.Reason, Harm: oracle.FeedLost, Feeds: 1, Sources: []string{source}}}
	}
	one := feedlog.Offer{Feeds: 1, Fields: map[string]int{}}
	want := &feedlog.Move{
		From: "older", To: "newer", Feeds: 2, Better: 1, Worse: 1, OnlyFrom: one, OnlyTo: one,
		Gained: wholeFeed("b"), Lost: wholeFeed("a"),
		StillWrong: []feedlog.Change{{Field: "title", Harm: oracle.WrongTitle, Feeds: 1, Sources: []string{"b"}}},
	}
	if diff := cmp.Diff(want, m.summary()); diff != "" {
		t.Error(diff)
	}
}
