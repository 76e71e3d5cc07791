package validate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/spec"
)

func TestHowGraveEachProblemIs(t *testing.T) {
	const valid, discouraged, invalid = trait.Valid, trait.Discouraged, trait.Invalid
	withGUID := func(guid string) string { return asItem("<title>Ebb</title>" + guid) }
	restricted := func(rest string) string {
		return inItem(`<media:restriction relationship="deny"` + rest + "</media:restriction>")
	}
	for _, row := range []struct {
		document, id string
		validity     trait.Validity
		cost         trait.Cost
	}{
		{inChannel(oneItem), "repeated-guid", invalid, "items"},
		{inFeed(oneEntry), "repeated-entry", discouraged, "items"},
		{withID("urn:x-a:feed"), "entry-with-feed-id", discouraged, ""},
		{withID("1"), "relative-id", invalid, "items"},
		{withID("urn:uuid:1"), "faulty-id", invalid, ""},
		{withID("urn:a"), "faulty-id", invalid, ""},
		{withID("tag:example.org:1"), "faulty-id", invalid, ""},
		{withGUID(""), "item-without-guid", discouraged, ""},
		{withGUID("<guid/>"), "blank-id", invalid, "items"},
		{withGUID(`<guid isPermaLink="false"/>`), "blank-id", discouraged, "items"},
		{withGUID(`<guid>urn:x-a:1</guid>`), "false-permalink", invalid, ""},
		{asJSONItem(`"id": "1", "content_text": "Ebb", "url": "/1"`), "relative-url", discouraged, "links"},
		{rss(rssHead + `<atom:link rel="self" href="/feed"/>` + oneItem), "relative-url", discouraged, ""},
		{inItem("<link>/1</link>"), "relative-url", invalid, "links"},
		{inItem("<link>localhost:4000/1</link>"), "relative-url", invalid, "links"},
		{inItem("<comments>/1</comments>"), "relative-url", invalid, ""},
		{inItem("<link>https:///1</link>"), "faulty-url", invalid, "links"},
		{inItem("<link>https://example.org/#a#b</link>"), "faulty-url", invalid, "links"},
		{inItem("<link>https://example.org/[1]</link>"), "faulty-url", invalid, "links"},
		{inItem("<link>https://example.org/?%2</link>"), "faulty-url", invalid, "links"},
		{inItem(strings.Replace(audio, "https:", "ftp:", 1)), "url-other-scheme", invalid, "media"},
		{inItem(strings.Replace(audio, "5650889", "long", 1)), "faulty-value", invalid, ""},
		{dated("30 Feb 2024 10:20 GMT"), "impossible-date", invalid, "dates"},
		{dated("05 Mar 2024 24:00 GMT"), "impossible-date", invalid, "dates"},
		{dated("05 Mar 2024 10:60 GMT"), "impossible-date", invalid, "dates"},
		{dated("05 Mar 2024 10:20:61 GMT"), "impossible-date", invalid, "dates"},
		{dated("Wed, 05 Mar 2024 10:20 GMT"), "date-wrong-weekday", invalid, ""},
		{dated("Fri, 05 Mar 49 10:20 GMT"), "date-short-year", discouraged, "dates"},
		{dated("Sun, 05 Mar 50 10:20 GMT"), "date-short-year", discouraged, "dates"},
		{inChannel("<pubDate>30 Feb 2024 10:20 GMT</pubDate>"), "impossible-date", invalid, ""},
		{inChannel("<skipHours><hour>0</hour><hour>0</hour></skipHours>"), "repeated-value", invalid, ""},
		{rss(rssHead + selfLink + datedItems("05", "05", "05", "05")), "same-dates", valid, "dates"},
		{rss(rssHead + selfLink), "no-items", valid, "items"},
		{restricted(">us"), "missing-attribute", invalid, ""},
		{restricted(` type="country">America`), "faulty-value", invalid, ""},
		{restricted(` type="uri">urn:x-a:1 b`), "relative-url", invalid, ""},
		{inFeed(`<link rel="last" href="https://example.org/feed"/><link rel="next" href="https://example.org/2"/>`),
			"contradictory-paging", invalid, "items"},
		{inFeed(`<link rel="first" href="https://example.org/feed"/><link rel="previous" href="https://example.org/0"/>`),
			"contradictory-paging", invalid, "items"},
		{inItem("") + "\nContent-Type: text/xml; charset=no-such", "wrong-http-charset", discouraged, "text"},
		{inChannel("<copyright>Café</copyright>") + "\nContent-Type: text/xml; charset=latin1", "wrong-http-charset", invalid, "text"},
		{`{"title": "Tides"}`, "not-a-feed", invalid, "feed"},
	} {
		var got []string
		for _, p := range Read(inputOf(row.document), nil).Problems {
			got = append(got, fmt.Sprint(p.ID, " ", p.Validity, " ", p.Cost))
		}
		if want := fmt.Sprint(row.id, " ", row.validity, " ", row.cost); !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, want %q", strings.ReplaceAll(row.document, declarations, ""), got, want)
		}
	}
}

func TestWhatComesNearAProblemIsNone(t *testing.T) {
	for _, document := range []string{
		rss(rssHead + selfLink + datedItems("05", "05", "05")),
		rss(rssHead + selfLink + datedItems("05", "05", "05", "06")),
		rss(rssHead + `<atom:link rel="self" xml:base="https://example.org/" href="/feed"/>` + oneItem),
		atom(strings.Replace(atomHead, "https://example.org/feed", "/feed", 1) + author + oneEntry),
		inFeed(`<link rel="last" href="https://example.org/9"/><link rel="next" href="https://example.org/2"/>`),
		inItem(`<media:restriction relationship="deny">all</media:restriction>`),
		inItem(`<media:hash algo="sha-1">dfdec888b72151965a34b4b59031290a01234567</media:hash>`),
		inChannel("<copyright>Café</copyright>") + "\nContent-Type: text/xml; charset=utf-8",
	} {
		if result := Read(inputOf(document), nil); len(result.Problems) > 0 {
			t.Errorf("%s: %v", strings.ReplaceAll(document, declarations, ""), idsOf(result))
		}
	}
}

func TestAWebPageIsNotCalledIllFormed(t *testing.T) {
	if result := Read(spec.Input{Data: []byte("<html><body><br></body></html>")}, nil); result.Syntax != nil || result.IsValid() {
		t.Errorf("got %v and %v", result.Syntax, idsOf(result))
	}
}
