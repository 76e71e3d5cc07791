package sweep_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/trial"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// Each row is a kind of mistake that real parsers have made. It must be both brought on and held against the parser,
// by a small document in the rounds that a slow parser gets to.
func TestEachKindOfMistakeIsCaughtEarly(t *testing.T) {
	const firstRound, secondRound, thirdRound, small = 450, 1400, 2400, 32 << 10
	crash := func(*spec.Feed) { panic("unexpected") }
	inItems := func(edit func(*spec.Item)) func(*spec.Feed) {
		return func(feed *spec.Feed) {
			for i := range feed.Items {
				edit(&feed.Items[i])
			}
		}
	}
	loseLinks, loseBodies := inItems(func(item *spec.Item) { item.URL = "" }), inItems(func(item *spec.Item) { item.Content = "" })
	rows := []struct {
		name, feature, trigger string
		within                 int
		mistake                func(*spec.Feed)
	}{
		{"a value in an attribute", "insert-value-in-attribute", `\n  <itunes:keywords text=`, firstRound, crash},
		{"two values in attributes", "repeat", `<itunes:keywords text=[^>]*>\s*<itunes:keywords text=`, secondRound, crash},
		{"a value in a child", "value-in-child", `<author>\s*<name>ann`, firstRound, crash},
		{"an element with no attributes", "insert-emptied", `\n  <atom:link/>`, firstRound, crash},
		{"a date cut inside a character", "bad-date", `<pubDate>Thu, 21 Seé`, firstRound, crash},
		{"an empty base on the root", "empty-base", `(?s)<feed[^>]* xml:base="".*href="post1"`, firstRound, loseLinks},
		{"an empty base on a name", "empty-base", `<name xml:base="">`, firstRound, loseLinks},
		{"no base but the document's address", "relative-to-document", `<icon>icon.png`, firstRound,
			func(feed *spec.Feed) { feed.Icon = &spec.Icon{URL: "icon.png"} }},
		{"thousands of references", "long-text", `(&lt;b&gt;x&lt;/b&gt;){500}`, firstRound, loseBodies},
		{"paragraph breaks", "unusual-html", `x\.\n\nThen`, firstRound,
			inItems(func(item *spec.Item) { item.Content = strings.ReplaceAll(item.Content, "\n\n", " ") })},
		{"a run in an instruction", "long-run", `<\?xml-stylesheet href="a.css" {1000}`, thirdRound, loseLinks},
		{"an extension's number in CDATA", "cdata", `<podcast:season[^>]*><!\[CDATA\[`, thirdRound,
			inItems(func(item *spec.Item) { item.Podcast.Season = nil })},
		{"an extension's text read as a number", "unusual-text", `>007</podcast:person>`, thirdRound,
			inItems(func(item *spec.Item) { item.Podcast.Persons[0].Name = "7" })},
		{"a bad number that costs its whole extension", "bad-number", `<itunes:episode>-1<`, thirdRound,
			inItems(func(item *spec.Item) { item.ITunes = nil })},
	}
	info := reference.Parser().Info()
	info.Name, info.SelfGraded = "mistaken", false
	probes := (&trial.Setting{Info: info}).Sweep()
	withFeature := map[string][]int{}
	for i, p := range probes[:thirdRound] {
		for _, c := range p.Changes() {
			feature := c.Features[len(c.Features)-1]
			withFeature[feature] = append(withFeature[feature], i)
		}
	}
	for _, row := range rows {
		trigger := regexp.MustCompile(row.trigger)
		parser := oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
			feed, err := reference.Parse(input)
			if err == nil && len(input.Data) < small && trigger.Match(input.Data) {
				row.mistake(feed)
			}
			return feed, err
		})
		setting := &trial.Setting{Info: info}
		if !slices.ContainsFunc(slices.Compact(slices.Clone(withFeature[row.feature])), func(i int) bool {
			return i < row.within && len(setting.OfProbe(probes[i]).Judge(t.Context(), parser).Differences) > 0
		}) {
			t.Errorf("%s is not caught", row.name)
		}
	}
}

// The reference takes the count of replies from slash:comments or else thr:total, which the sweep gives one value.
func TestAParserIsNotHeldToARivalThatItDoesNotRead(t *testing.T) {
	info := reference.Parser().Info()
	info.Name, info.SelfGraded = "choosy", false
	total := regexp.MustCompile(`(?s)<thr:total>.*?</thr:total>`)
	parser := oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
		input.Data = total.ReplaceAll(input.Data, nil)
		return reference.Parse(input)
	})
	setting, tried := &trial.Setting{Info: info}, 0
	for _, p := range setting.Sweep() {
		if p.Base == nil || !p.Base.IsUnusual {
			continue
		}
		for _, c := range p.Changes() {
			if c.Subject == "item/slash:comments" && c.Features[0] == "remove" {
				tried++
				p.Changes = func() []change.Change { return []change.Change{c} }
				if found := setting.OfProbe(p).Judge(t.Context(), parser).Differences; len(found) > 0 {
					t.Errorf("it is accused of %v", found[0].Difference)
				}
			}
		}
	}
	if tried == 0 {
		t.Error("no probe removes slash:comments")
	}
}
