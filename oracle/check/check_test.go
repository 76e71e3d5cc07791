package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// feedWith puts each of the elements on a line of its own, from line 4 on.
func feedWith(elements ...string) oracle.Input {
	return oracle.Input{Data: []byte(`<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel><title>Tides</title><link>https://example.org/</link>
<description>Sea</description><atom:link rel="self" href="https://example.org/feed"/>` +
		`<item><guid>https://example.org/1</guid><description>High water</description>
` + strings.Join(elements, "\n") + `
</item></channel></rss>`)}
}

func running(parsers ...oracle.Parser) *Checker { return New(&census.Census{}, parsers, 1) }

func mustCheck(t *testing.T, c *Checker, input oracle.Input) *Report {
	t.Helper()
	report, err := c.Check(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func expect(t *testing.T, report *Report, want ...string) {
	t.Helper()
	var got []string
	for _, p := range report.Problems {
		got = append(got, fmt.Sprintf("%d %s %s %s x%d %v", p.Line, p.ID, p.Element, p.Validity, p.Count, p.Parsers))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
}

// spoiling is a parser that spoils its answer to any feed with a text.
func spoiling(name, text string, spoil func(*spec.Feed) error) oracle.Parser {
	info := reference.Parser().Info()
	info.Name = name
	return oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
		feed, err := reference.Parse(input)
		if err == nil && strings.Contains(string(input.Data), text) {
			if err := spoil(feed); err != nil {
				return nil, err
			}
		}
		return feed, err
	})
}

func refuse(*spec.Feed) error { return errors.New("no") }

func spoilIDs(feed *spec.Feed) error {
	for i := range feed.Items {
		feed.Items[i].GUID = "wrong"
	}
	return nil
}

func TestWhatCostsMostComesFirstAndRepeatsAreFolded(t *testing.T) {
	checker := running(spoiling("strict", "& ", refuse), spoiling("tolerant", "nothing here", refuse))
	report := mustCheck(t, checker, feedWith(
		"<author>Ann</author>", "<pubDate>soon</pubDate>", "<link>http://localhost/1</link>",
		"<title>Ebb & flow</title>", "<category>Sun & moon</category>",
	))
	expect(t, report, "7 bare-ampersand title ill-formed x2 [strict]", "6 unreachable-url link valid x1 []",
		"5 faulty-date pubDate invalid x1 []", "4 person-without-address author invalid x1 []")
	if p := report.Problems[0]; report.Verdict != IllFormed || !p.Invalid || !p.Effects[0].Ran {
		t.Errorf("got %s, %+v", report.Verdict, p)
	}
}

func TestAParsersMisreadingJoinsTheValidatorsProblem(t *testing.T) {
	report := mustCheck(t, running(spoiling("fussy", "T10", refuse)), feedWith("<pubDate>2024-03-05T10:20:00Z</pubDate>"))
	expect(t, report, "4 faulty-date pubDate invalid x1 [fussy]")
}

func TestOneParsersQuirkIsFoldedAwayUnlessItIsALoss(t *testing.T) {
	input := feedWith("<title><![CDATA[Ebb]]></title>")
	expect(t, mustCheck(t, running(), input))

	one, other := spoiling("one", "<![CDATA[", spoilIDs), spoiling("other", "<![CDATA[", spoilIDs)
	report := mustCheck(t, running(one), input)
	if expect(t, report); report.Folded != 1 {
		t.Errorf("%d are folded", report.Folded)
	}
	expect(t, mustCheck(t, running(one, other), input), "4 cdata title valid x1 [one other]")

	report = mustCheck(t, running(spoiling("fussy", "<![CDATA[", refuse)), input)
	expect(t, report, "4 cdata title valid x1 [fussy]")
	if !slices.Equal(report.Losers(), []string{"fussy"}) || report.Verdict != Valid {
		t.Errorf("lost in %v, and %s", report.Losers(), report.Verdict)
	}
}

func TestAParserThatIsNotRunIsSpokenForOnlyWhereItsTraitsAreItsWholeTrigger(t *testing.T) {
	known := func(name string, kind fault.Kind, harm oracle.Harm, feeds int, cause fault.Cause) census.Parser {
		return census.Parser{Name: name, Formats: spec.Formats(), Faults: []census.Fault{
			{Kind: kind, Cause: cause, Harm: harm, Cases: 1, Feeds: census.Counts{"blogs": feeds}},
		}}
	}
	cdata := fault.Cause{Traits: []string{"cdata"}}
	checker := New(&census.Census{
		Traits: map[string]census.Counts{"cdata": {"blogs": 100}, "non-ascii": {"blogs": 100}},
		Parsers: []census.Parser{
			known("always", fault.Bug, oracle.FeedLost, 99, cdata),
			known("on-purpose", fault.Choice, oracle.ItemLost, 99, cdata),
			known("mostly", fault.Bug, oracle.FeedLost, 80, cdata),
			known("unnoticed", fault.Bug, oracle.OtherHarm, 99, cdata),
			known("by-choice", fault.Choice, oracle.WrongTitle, 99, cdata),
			known("only-beyond-ascii", fault.Bug, oracle.FeedLost, 99,
				fault.Cause{Traits: cdata.Traits, Setting: []string{"non-ascii"}}),
		},
	}, nil, 1)
	report := mustCheck(t, checker, feedWith("<title><![CDATA[Ebb]]></title>"))
	expect(t, report, "4 cdata title valid x1 [always on-purpose]")
	if report.Problems[0].Effects[0].Ran || len(report.Losers()) > 0 {
		t.Error("what is only known is told as seen")
	}
}

func TestACaseAloneSpeaksOnlyForATraitThatIsAlikeEverywhere(t *testing.T) {
	known := func(id string) census.Parser {
		return census.Parser{Name: id, Formats: spec.Formats(), Faults: []census.Fault{
			{Kind: fault.Bug, Cause: fault.Cause{Traits: []string{id}}, Harm: oracle.FeedLost, Cases: 1},
		}}
	}
	parsers := []census.Parser{known("bare-ampersand"), known("faulty-reference"), known("cdata")}
	report := mustCheck(t, New(&census.Census{Parsers: parsers}, nil, 1), feedWith("<title><![CDATA[Ebb]]> & flow</title>"))
	expect(t, report, "4 bare-ampersand title ill-formed x1 [bare-ampersand]")
}

// The validator's own advice is proven in its package. This is that of the traits which are problems by themselves.
func TestTheAdviceOfTraitsIsProven(t *testing.T) {
	const json = `{"version": "https://jsonfeed.org/version/1.1", "title": "Tides", "feed_url": "https://example.org/feed",
"items": [{"id": "1", "content_text": "Ebb"}]}`
	xml := string(feedWith("<title>Ebb</title>").Data)
	type mend struct{ document, sound, wrong, mended string }
	inTitle := func(wrong, mended string) mend { return mend{xml, "Ebb", wrong, mended} }
	undo := func(document, sound, wrong string) mend { return mend{document, sound, wrong, sound} }
	mends := map[string]mend{
		"wrong-encoding-label":    undo(xml, "UTF-8", "UTF-16"),
		"text-before-root":        undo(xml, "<?xml", "Warning<?xml"),
		"late-declaration":        undo(xml, "<?xml", "\n<?xml"),
		"faulty-declaration":      undo(xml, `version="1.0" encoding="UTF-8"`, `encoding="UTF-8"`),
		"text-after-root":         undo(xml, "</rss>", "</rss>Warning"),
		"truncated":               undo(xml, "</channel></rss>", ""),
		"misplaced-delimiter":     inTitle("a ]]> b", "a ]]&gt; b"),
		"unclosed-element":        undo(xml, "High water</description>", "High water"),
		"stray-end-tag":           inTitle("Ebb</b>", "Ebb"),
		"faulty-attribute":        undo(xml, `rel="self"`, "rel=self"),
		"bare-less-than":          inTitle("1 < 2", "1 &lt; 2"),
		"bad-bytes":               inTitle("Caf\xe9", "Café"),
		"control-character":       inTitle("E\x0bbb", "Ebb"),
		"bad-character-reference": inTitle("E&#11;bb", "Ebb"),
		"bare-ampersand":          inTitle("a & b", "a &amp; b"),
		"html-entity":             inTitle("a&nbsp;b", "a&#160;b"),
		"unknown-entity":          inTitle("&nosuch;", "&amp;nosuch;"),
		"recursive-entity": {strings.Replace(xml, "Ebb", "Ebb&e;", 1), "<rss", `<!DOCTYPE rss [<!ENTITY e "&e;">]><rss`,
			`<!DOCTYPE rss [<!ENTITY e "">]><rss`},
		"undeclared-prefix":       {xml, "</item>", "<o:p/></item>", `<o:p xmlns:o="urn:x-a:o"/></item>`},
		"undeclared-usual-prefix": undo(xml, ` xmlns:atom="http://www.w3.org/2005/Atom"`, ""),
		"broken-json":             undo(json, `"title":`, `"title"`),
		"text-after-json":         undo(json, "}]}", "}]} x"),
		"json-comment":            undo(json, `"items"`, `/* c */"items"`),
		"json-trailing-comma":     undo(json, "}]", "},]"),
		"json-faulty-string":      {json, "Ebb", "E\tbb", `E\tbb`},
		"xml-1-1":                 undo(xml, `version="1.0"`, `version="1.1"`),
		"encoded-twice":           inTitle("CafÃ©", "Café"),
		"replacement-character":   inTitle("Caf\uFFFD", "Café"),
		"c1-reference":            inTitle("Ann&#146;s", "Ann’s"),
		"encoding-superset":       {strings.Replace(xml, "Ebb", "Ann\x92s", 1), "UTF-8", "ISO-8859-1", "windows-1252"},
		"wrong-media-type":        {xml + "\n\ntext/xml", "text/xml", "text/html", "application/rss+xml"},
	}
	// These spoil the text itself, which the mend restores.
	changesReading := []string{"bad-bytes", "encoded-twice", "replacement-character", "c1-reference"}
	for id, m := range mends {
		with := func(text string) oracle.Input {
			document, contentType, _ := strings.Cut(strings.Replace(m.document, m.sound, text, 1), "\n\n")
			return oracle.Input{Data: []byte(document), ContentType: contentType}
		}
		found := mustCheck(t, running(), with(m.wrong)).Problems
		if len(found) == 0 || found[0].ID != id {
			t.Errorf("%s: got %+v", id, found)
		}
		if report := mustCheck(t, running(), with(m.mended)); report.Verdict != Valid || len(report.Problems) > 0 {
			t.Errorf("%s: the advice leaves %+v", id, report.Problems)
		}
		before, _ := reference.Parse(with(m.wrong))
		after, _ := reference.Parse(with(m.mended))
		if before != nil && !slices.Contains(changesReading, id) && before.Items[0].Title != after.Items[0].Title {
			t.Errorf("%s: the advice changes %q to %q", id, before.Items[0].Title, after.Items[0].Title)
		}
	}
	for _, each := range trait.All() {
		if _, isProven := mends[each.ID]; !isProven && (each.Cost != "" || namesSyntaxError(each)) {
			t.Errorf("nothing follows the advice of %s", each.ID)
		}
	}
}

func TestTheAdviceOnAReferenceToAnAmpersandKeepsTheFeedWellFormed(t *testing.T) {
	checker := running(spoiling("fussy", "&#38;", refuse))
	p := mustCheck(t, checker, feedWith("<link>https://example.org/?a=1&#38;b=2</link>")).Problems[0]
	if !strings.Contains(p.Advice, "&amp; for &") {
		t.Errorf("got %+v", p)
	}
	expect(t, mustCheck(t, checker, feedWith("<link>https://example.org/?a=1&amp;b=2</link>")))
}

func TestADocumentPastTheLimitIsRefused(t *testing.T) {
	for _, markup := range []string{strings.Repeat("<a/>", mostPieces), "<a" + strings.Repeat(" a", mostPieces) + "/>"} {
		_, err := running().Check(t.Context(), feedWith(markup))
		if err == nil || !strings.Contains(err.Error(), "the limit is 1000000") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnUnlistedCategoryIsShownOnlyIfAppleWouldReadIt(t *testing.T) {
	show := func(first, second string) oracle.Input {
		return oracle.Input{Data: []byte(`<rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
<channel><title>Tides</title><link>https://example.org/</link><description>Sea</description><language>en</language>
<managingEditor>ann@example.org</managingEditor><itunes:image href="https://example.org/a.jpg"/>
<itunes:explicit>false</itunes:explicit><itunes:category text="` + first + `"/><itunes:category text="` + second + `"/>
<item><title>Ebb</title><guid>https://example.org/1</guid>
<enclosure url="https://example.org/1.mp3" length="1" type="audio/mpeg"/></item></channel></rss>`)}
	}
	expect(t, mustCheck(t, running(), show("Arts", "Podcasting")))
	expect(t, mustCheck(t, running(), show("Podcasting", "Arts")), "4 apple-unknown-category itunes:category discouraged x1 []")
}

func TestARelativeSelfLinkIsAProblemInRSSAlone(t *testing.T) {
	atom := `<feed xmlns="http://www.w3.org/2005/Atom"><id>urn:example:feed</id><title>Tides</title>
<updated>2024-03-05T10:20:00Z</updated><author><name>Ann</name></author><link rel="self" href="/feed"/><entry>
<id>urn:example:1</id><title>Ebb</title><updated>2024-03-05T10:20:00Z</updated><content>Low</content></entry></feed>`
	expect(t, mustCheck(t, running(), oracle.Input{Data: []byte(atom)}))
	rss := strings.Replace(string(feedWith().Data), "https://example.org/feed", "/feed", 1)
	expect(t, mustCheck(t, running(), oracle.Input{Data: []byte(rss)}), "3 relative-url atom:link discouraged x1 []")
}
