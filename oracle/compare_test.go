package oracle_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

func declaring(fields ...string) oracle.Info {
	return oracle.Info{Name: "fake", Formats: spec.Formats(), Fields: fields}
}

func withItems(items ...spec.Item) *spec.Feed { return &spec.Feed{Format: spec.RSS20, Items: items} }

func summarise(differences []oracle.Difference) (lines []string) {
	for _, d := range differences {
		lines = append(lines, fmt.Sprintf("%s: %s, %s", d.Path, d.Cause, d.Harm))
	}
	return lines
}

func TestCompareNamesPathCauseAndHarm(t *testing.T) {
	noon := time.Date(2024, 3, 5, 12, 0, 0, 0, time.UTC)
	a, b, c := spec.Item{GUID: "a", Title: "A"}, spec.Item{GUID: "b", Title: "B"}, spec.Item{GUID: "c", Title: "C"}
	self, hub := spec.Link{URL: "https://example.org/feed", Relation: "self"}, spec.Link{URL: "https://example.org/hub", Relation: "hub"}
	for name, c := range map[string]struct {
		want, got *spec.Feed
		lines     []string
	}{
		"spelling":         {withItems(spec.Item{Content: "<p>é</p>", Date: noon}), withItems(spec.Item{Content: " <P>&eacute;", Date: noon.In(time.FixedZone("", 3600))}), nil},
		"one dropped item": {withItems(a, b, c), withItems(b, c), []string{"items.0: missing, item lost"}},
		"an added item":    {withItems(a), withItems(b, a), []string{"items.1: extra, other"}},
		"items reordered":  {withItems(a, b), withItems(b, a), []string{"items: in another order, other"}},
		"moved and misread": {
			withItems(a, spec.Item{Title: "B"}), withItems(spec.Item{Title: "Z"}, a),
			[]string{"items.1.title: different, wrong title", "items: in another order, other"},
		},
		"links reordered":  {withItems(spec.Item{Links: []spec.Link{self, hub}}), withItems(spec.Item{Links: []spec.Link{hub, self}}), nil},
		"a link dropped":   {withItems(spec.Item{Links: []spec.Link{self, hub}}), withItems(spec.Item{Links: []spec.Link{hub}}), []string{"items.0.links.0: missing, other"}},
		"a block missing":  {withItems(spec.Item{Comments: &spec.Comments{URL: "https://example.org/"}}), withItems(spec.Item{}), []string{"items.0.comments.url: missing, other"}},
		"id changed":       {withItems(a), withItems(spec.Item{GUID: "A", Title: "A"}), []string{"items.0.guid: letter case changed, identity changed"}},
		"unresolved":       {withItems(spec.Item{URL: "https://example.org/a"}), withItems(spec.Item{URL: "/a"}), []string{"items.0.url: not resolved, wrong link"}},
		"text to markup":   {withItems(spec.Item{Content: "a &lt;b&gt;"}), withItems(spec.Item{Content: "a <b>"}), []string{"items.0.content: unescaped, text turned into markup"}},
		"zone dropped":     {withItems(spec.Item{Date: noon}), withItems(spec.Item{Date: noon.Add(-5 * time.Hour)}), []string{"items.0.date: wrong zone, wrong date"}},
		"entity left":      {withItems(spec.Item{Title: "a & b"}), withItems(spec.Item{Title: "a &amp; b"}), []string{"items.0.title: left escaped, wrong title"}},
		"tags left":        {withItems(spec.Item{Title: "a b"}), withItems(spec.Item{Title: "a <i>b</i>"}), []string{"items.0.title: markup left in text, wrong title"}},
		"wrong charset":    {withItems(spec.Item{Title: "café"}), withItems(spec.Item{Title: "cafÃ©"}), []string{"items.0.title: other characters, wrong title"}},
		"no site's link":   {&spec.Feed{Format: spec.RSS20, SiteURL: "https://example.org/"}, &spec.Feed{}, []string{"site_url: missing, other"}},
		"not a zone":       {withItems(spec.Item{Date: noon}), withItems(spec.Item{Date: noon.Add(7 * time.Minute)}), []string{"items.0.date: different, wrong date"}},
		"a day out":        {withItems(spec.Item{Date: noon}), withItems(spec.Item{Date: noon.Add(24 * time.Hour)}), []string{"items.0.date: different, wrong date"}},
		"cut short":        {withItems(spec.Item{Title: "a b"}), withItems(spec.Item{Title: "a"}), []string{"items.0.title: cut short, wrong title"}},
		"text added":       {withItems(spec.Item{Title: "a"}), withItems(spec.Item{Title: "a b"}), []string{"items.0.title: text added, wrong title"}},
		"slash decoded":    {withItems(spec.Item{URL: "http://a.test/a%2Fb"}), withItems(spec.Item{URL: "http://a.test/a/b"}), []string{"items.0.url: percent-encoding changed, wrong link"}},
		"undeclared field": {&spec.Feed{Format: spec.RSS20, Title: "T"}, &spec.Feed{Title: "U"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			got := summarise(oracle.Weigh(c.want, oracle.Answer{Feed: c.got}, declaring("site_url", "items"), oracle.Input{}).Differences)
			if diff := cmp.Diff(c.lines, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestCompareBlamesALostFeedOnlyOnTheParser(t *testing.T) {
	atomOnly := oracle.Info{Formats: []spec.Format{spec.Atom10}, Fields: []string{"title"}}
	for name, c := range map[string]struct {
		info    oracle.Info
		failure oracle.Verdict
		lines   []string
	}{
		"refused":           {declaring("title"), oracle.Rejected, []string{": rejected, feed lost"}},
		"crashed":           {declaring("title"), oracle.Crash, []string{": crash, feed lost"}},
		"adapter's error":   {declaring("title"), oracle.Error, nil},
		"undeclared format": {atomOnly, oracle.Rejected, nil},
	} {
		got := summarise(oracle.Weigh(withItems(), oracle.Answer{Failure: c.failure}, c.info, oracle.Input{}).Differences)
		if diff := cmp.Diff(c.lines, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
