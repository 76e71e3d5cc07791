package censustaker

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/oracle/survey"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
	"github.com/feedproof/feedproof/spec"
)

func TestACensusCountsEachStratumAndQuotesNoFeed(t *testing.T) {
	const feed = `<rss version="2.0"><channel><title>%s</title><link>https://private.example/</link>
		<description>private</description><private/></channel></rss>`
	sample := t.TempDir()
	for name, title := range map[string]string{
		"blogs/1.xml": "<![CDATA[private]]>", "blogs/2.xml": "<![CDATA[private]]>", "blogs/3.xml": "private",
		"news/deep/private.xml": "private",
	} {
		if err := store.WriteFile(filepath.Join(sample, name), fmt.Appendf(nil, feed, title)); err != nil {
			t.Fatal(err)
		}
	}
	info := oracle.Info{Name: "picky", Version: "1", Formats: []spec.Format{spec.RSS20}, Fields: []string{"title"}}
	picky := oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
		if bytes.Contains(input.Data, []byte("<![CDATA[")) {
			return nil, errors.New("private")
		}
		return reference.Parse(input)
	})
	s := survey.Survey{Comparer: survey.Comparer{Parsers: []oracle.Parser{picky}}, Loader: fetch.Loader{MaxBytes: 1 << 20}, Folder: t.TempDir()}
	taken, err := Take(t.Context(), s, sample)
	if err != nil {
		t.Fatal(err)
	}

	c := taken.Census
	parser := c.Parser("picky")
	at := slices.IndexFunc(parser.Faults, func(f census.Fault) bool { return f.ID == "picky.cdata" })
	if at < 0 || parser.Faults[at].Cases == 0 {
		t.Fatalf("got %+v", parser.Faults)
	}
	for name, pair := range map[string][2]any{
		"strata":   {census.Counts{"blogs": 3, "news": 1}, c.Strata},
		"trait":    {census.Counts{"blogs": 2}, c.Traits["cdata"]},
		"fault":    {census.Counts{"blogs": 2}, parser.Faults[at].Feeds},
		"forecast": {fault.Share{Feeds: 1, Of: 1}, taken.Forecasts["picky"].Core},
		"reading": {
			fault.Reading{Right: 1, Misread: 2, NotOffered: 3, Harmed: fault.Share{Feeds: 2, Of: 3},
				Fields: map[string]fault.FieldReading{"title": {Right: 1, Misread: 2}, "site_url": {NotOffered: 3}}},
			parser.RealFeeds.Strata["blogs"],
		},
	} {
		if diff := cmp.Diff(pair[0], pair[1]); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	if text, err := store.Marshal(c); err != nil || strings.Contains(string(text), "private") {
		t.Errorf("the census quotes a feed, or is not JSON: %v", err)
	}
}

func TestASampleNeedsStrata(t *testing.T) {
	sample := t.TempDir()
	if err := os.WriteFile(filepath.Join(sample, "a.xml"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := Take(t.Context(), survey.Survey{}, sample); !strings.Contains(fmt.Sprint(err), "each group") {
		t.Errorf("got %v", err)
	}
}

func TestHowEachDifferenceCountsTowardsRealFeeds(t *testing.T) {
	type differences = []feedlog.Difference
	for name, test := range map[string]struct {
		differences
		want string
	}{
		"none":   {nil, "2 right, 0 misread, 0 not offered, 0 harmed"},
		"bug":    {differences{{Field: "title", Kind: fault.Bug, Harm: oracle.WrongTitle}}, "1 right, 1 misread, 0 not offered, 1 harmed"},
		"unseen": {differences{{Field: "title", Kind: fault.Bug, Harm: oracle.Unseen}}, "1 right, 1 misread, 0 not offered, 0 harmed"},
		"item lost by choice": {
			differences{{Field: "items", Kind: fault.Choice, Cause: oracle.Missing, Harm: oracle.ItemLost}},
			"1 right, 0 misread, 1 not offered, 1 harmed",
		},
		"link lost to a gap": {
			differences{{Field: "items.url", Kind: fault.Gap, Harm: oracle.WrongLink}}, "1 right, 0 misread, 1 not offered, 1 harmed",
		},
		"unexplained": {differences{{Field: "title", Harm: oracle.WrongTitle}}, "1 right, 1 misread, 0 not offered, 1 harmed"},
		"another value by choice": {
			differences{{Field: "items.url", Kind: fault.Choice}}, "2 right, 0 misread, 0 not offered, 0 harmed",
		},
		"no value by choice": {
			differences{{Field: "items.url", Kind: fault.Choice, Cause: oracle.Missing}},
			"1 right, 0 misread, 1 not offered, 0 harmed",
		},
		"left undecoded by choice": {
			differences{{Field: "title", Kind: fault.Choice, Got: "caf\ufffd"}}, "1 right, 0 misread, 1 not offered, 0 harmed",
		},
		"capability lacking": {differences{{Field: "items.url", Kind: fault.Gap}}, "1 right, 0 misread, 1 not offered, 0 harmed"},
		"feed lost by a gap": {differences{{Kind: fault.Gap, Harm: oracle.FeedLost}}, "0 right, 2 misread, 0 not offered, 1 harmed"},
		"left to the caller": {
			differences{{Field: "items.url", Policy: oracle.LeavesXMLBase}}, "1 right, 0 misread, 1 not offered, 0 harmed",
		},
		"items reordered": {differences{{Field: "items", Cause: oracle.Reordered}}, "2 right, 0 misread, 0 not offered, 0 harmed"},
		"left relative by choice": {
			differences{{Field: "items.url", Kind: fault.Choice, Cause: oracle.NotResolved}},
			"1 right, 0 misread, 1 not offered, 0 harmed",
		},
		"text to markup by choice": {
			differences{{Field: "title", Kind: fault.Choice, Harm: oracle.TextToMarkup}}, "1 right, 0 misread, 1 not offered, 1 harmed",
		},
		"item lost": {differences{{Field: "items", Harm: oracle.ItemLost}}, "1 right, 1 misread, 0 not offered, 1 harmed"},
		"feed lost": {differences{{Harm: oracle.FeedLost}}, "0 right, 2 misread, 0 not offered, 1 harmed"},
		"time-out that did not repeat": {
			differences{{Harm: oracle.FeedLost, Cause: oracle.How(oracle.Timeout)}},
			"0 right, 0 misread, 2 not offered, 0 harmed",
		},
	} {
		var r fault.Reading
		addFeed(&r, feedlog.Line{Feed: &feedlog.Feed{Core: []string{"title", "items.url"}}, Differences: test.differences})
		got := fmt.Sprintf("%d right, %d misread, %d not offered, %d harmed", r.Right, r.Misread, r.NotOffered, r.Harmed.Feeds)
		if got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestOnlyAmongPodcastsDoPodcastFieldsCount(t *testing.T) {
	line := feedlog.Line{
		Parser: "p", NotOffered: []string{"itunes.image"},
		Differences: []feedlog.Difference{{Field: "items.enclosures", Cause: oracle.Missing}},
		Feed:        &feedlog.Feed{Core: []string{"title"}, Podcast: []string{"itunes.image", "items.enclosures.size"}},
	}
	c := newCounter([]oracle.Info{{Name: "p"}}, nil)
	c.add(line, census.Podcasts)
	c.add(line, "blogs")
	read := c.parsers[0].RealFeeds
	got := []fault.Ratio{read.RightShare(), read.Strata["blogs"].RightShare(), read.Strata[census.Podcasts].RightShare()}
	if want := []fault.Ratio{{Count: 2, Of: 2}, {Count: 1, Of: 1}, {Count: 1, Of: 3}}; !slices.Equal(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
	for _, field := range feedlog.PodcastFields() {
		if _, isKnown := spec.LookupField(field); !isKnown {
			t.Errorf("the model has no field %s", field)
		}
	}
}

func TestWhatACensusCountsOfAFault(t *testing.T) {
	cause := fault.Cause{Traits: []string{"cdata"}, Accident: "private words"}
	c := newCounter([]oracle.Info{{Name: "p", Formats: []spec.Format{spec.RSS20}}}, []fault.Fault{{ID: "p.a", Parser: "p", Cause: cause}})
	for _, d := range []feedlog.Difference{
		{Field: "title", Fault: "p.a", Harm: oracle.WrongTitle}, {Field: "title", Fault: "p.a", Harm: oracle.WrongTitle},
		{Field: "copyright", Fault: "p.a"}, {Field: "title"}, {Field: "title", Policy: oracle.HTMLTitles},
	} {
		c.add(feedlog.Line{Parser: "p", Feed: &feedlog.Feed{}, Differences: []feedlog.Difference{d}}, "blogs")
	}
	c.expose(cause.Traits, spec.RSS20)
	c.expose(cause.Traits, spec.Atom10)
	p, f := c.parsers[0], c.parsers[0].Faults[0]
	got := fmt.Sprintf("%d feeds, %d in core, %d unharmed, %d exposed, %d of %d explained%s",
		f.Feeds.Total(), f.Core.Total(), f.Unharmed, f.Exposed, p.Explained, p.Differences, f.Accident)
	if got != "3 feeds, 2 in core, 1 unharmed, 1 exposed, 2 of 3 explained" {
		t.Errorf("got %s", got)
	}
}
