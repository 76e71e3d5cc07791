package report

import (
	"path/filepath"
	"testing"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

func feedPage(name string) string {
	return "feed/" + store.Digest([]byte("/home/feeds/"+name)) + ".html"
}

func TestYourFeedsSayWhatWasComparedAndWhatWasNot(t *testing.T) {
	site := usualSite(t)
	wantInOrder(t, site["feeds.html"], "12 feeds", "13 sources",
		"mine", "11 of 11", "100%", "11 the same 1 not compared 1 not read",
		"gofeed", "4 of 12", "33%", "4 excused 1 not read 4 harmed 4 lost",
		"an entity is left escaped", "Not compared 1 problem gone.xml: 404 Not Found")
	wantInOrder(t, site["feeds/gofeed.html"], "on 4 of the 12 feeds compared", "an entity is left escaped",
		"Differences with no known cause", "items: missing item lost reference mostly outvoted 4 feeds", "00000.xml",
		"a policy excuses", oracle.HashedIDs.Meaning())
}

func TestAFeedsPageHasEveryParsersResult(t *testing.T) {
	site := usualSite(t)
	wantInOrder(t, site[feedPage("00001.xml")], "Orchard 1.", "△ harmed gofeed",
		"title left escaped, from line 3 · an entity is left escaped", "✓ the same mine")
	wantText(t, site[feedPage("00002.xml")], "≈ excused gofeed", "excused by hashed-ids", "referencepearparser5d41")
	wantParts(t, site[feedPage("00002.xml")], `method.html#policy-hashed-ids"`)
	wantText(t, site[feedPage("00003.xml")], "▼ lost gofeeditems.# missing")
	wantInOrder(t, site[feedPage("gone.xml")], "? not read mine", "404 Not Found", "? not read gofeed")
}

func TestAStoredSummaryAloneStillGivesTheDifferences(t *testing.T) {
	summary := *must(feedlog.Open(filepath.Join(surveyFolder(t, 6), feedlog.FileName))).Summary
	summary.PassedOver = 2
	site := drawn(t, stored(t, feedlog.SummaryName, asReleased(summary)))
	checkPages(t, site)
	wantText(t, site["feeds.html"], "2 of 6", "4 harmless", "title: left escaped", "No feed was seen in 2 other files")
}

func TestSharedFolder(t *testing.T) {
	for want, sources := range map[string][]string{
		"a/b/": {"a/b/one.xml", "a/b/only.xml"}, `C:\feeds\`: {`C:\feeds\a`, `C:\feeds\b`},
		"": {"https://a.example/feed", "https://b.example/feed"}, "https://a.example/": {"https://a.example/feed/"},
	} {
		if got := sharedFolder(sources); got != want {
			t.Errorf("%q share %q, want %q", sources, got, want)
		}
	}
}
