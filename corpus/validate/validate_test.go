package validate

import (
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

func TestWhatIsOddButSoundHasNoProblem(t *testing.T) {
	for _, document := range []string{
		dated("tue , 5 MAR 2024 (a (nested \\) one) remark) 10:20 est"),
		dated("Sat, 31 Dec 2016 23:59:60 -0000"),
		inItem("<author>mailto:ann%40example.org</author><link> http://[2001:db8::1]:8080/a?b=c#d </link>"),
		inItem(`<link>mailto:ann@example.org</link><x:a xmlns:x="urn:x"><link>no address</link></x:a>`),
		inItem(`<enclosure url="https://example.org/1" length="0" type="image/png; a=b"/><category>undefined</category>`),
		inItem(`<media:content><media:player url="https://example.org/1"/></media:content><podcast:novel/>`),
		withHTML(`<a href="http://localhost:3000/">Try</a><a href="#1">1</a> {{ x }} 1 < 2 <img src="//example.org/1.png">`),
		withHTML(`<iframe src="https://www.youtube.com/embed/1"></iframe><pre>&lt;script></pre>`),
		asItem(`<title>The &lt;a> element</title><guid isPermaLink="false">a b</guid>`),
		`<?xml version="1.1"?>` + inItem("<description>&#x1;</description>"),
		`<!DOCTYPE rss [<!ENTITY ebb "` + oneItem + `">]>` + rss(rssHead+selfLink+"&ebb;"),
		inEntry(`<link hreflang="fr" href="été"/><source><title>Only a title</title></source><rights xml:lang=""/>`),
		inEntry(`<content type="html" xml:base="https://example.org/">&lt;img src="1.png"></content>`),
		withID("tag:ann@example.org,2024-03:a/b?c#d"),
		`<entry ` + atomNamespace + `>` + entryHead + author + alternate + `</entry>`,
		rdf(`<rdf:li resource="https://example.org/1"/>`, strings.Replace(rdfItem, "</item>",
			`<dc:language><rdf:Description><rdf:value>en</rdf:value></rdf:Description></dc:language></item>`, 1)),
		inJSON(`"_mine": null, "author": {"url": "https://example.org/"}, "expired": false`),
		show(category, `<itunes:category text="Science"><itunes:category text="Nature"/></itunes:category>`),
	} {
		if result := readWhole(inputOf(document)); !result.IsValid() || len(result.Problems) > 0 {
			t.Errorf("%s: %v %v", strings.ReplaceAll(document, declarations, ""), result.Syntax, idsOf(result))
		}
	}
}

func TestOnlyABrokenMustMakesAFeedInvalid(t *testing.T) {
	for document, want := range map[string]bool{
		withID(""):           false,
		withID(" urn:x-a:1"): false,
		inEntry(`<link rel="" href="https://example.org/2"/>`):                                   false,
		inEntry(`<link rel="via" hreflang="en_US" href="https://example.org/2"/>`):               false,
		inEntry(`<summary>Low</summary><content type="html" src="https://example.org/1"/>`):      false,
		inItem(`<enclosure url="file:///C:/a.mp3" length="1" type="audio/mpeg"/>`):               false,
		inItem(`<media:content url="https://example.org/1" width="wide"/>`):                      false,
		inItem(`<media:hash algo="sha-1">dfdec888b72151965a34b4b59031290a</media:hash>`):         false,
		inItem(`<georss:point>91 0</georss:point>`):                                              false,
		inItem(`<georss:polygon>45 -71 46 -70 44 -70 45 -72</georss:polygon>`):                   false,
		inItem("<title>Ebb & flow</title>"):                                                      false,
		inChannel("</channel><channel>" + rssHead):                                               false,
		inJSON(`"hubs": [{"url": "https://example.org/hub"}]`):                                   false,
		inJSON(`"expired": "no"`):                                                                true,
		inJSON(`"description": null`):                                                            true,
		inItem(`<itunes:explicit>very</itunes:explicit><itunes:image/><dc:date>today</dc:date>`): true,
		inItem(audio + audio):                     true,
		inItem("<link>http://localhost/1</link>"): true,
		inFeed(oneEntry):                          true,
	} {
		result := readWhole(inputOf(document))
		if IsValid(inputOf(document)) != want || result.IsValid() != want || result.Syntax == nil && len(result.Problems) == 0 {
			t.Errorf("%s: want valid to be %v, with a problem; got %v", strings.ReplaceAll(document, declarations, ""),
				want, idsOf(result))
		}
	}
}

func TestWhoWouldRefuseAPodcast(t *testing.T) {
	const apple, spotify, both = "Apple Podcasts", "Spotify", "Apple Podcasts Spotify"
	for document, want := range map[string]string{
		show("", ""):       "",
		show(explicit, ""): apple,
		show(explicit, "<itunes:explicit>no</itunes:explicit>"):         "",
		show(explicit, "<itunes:explicit>very</itunes:explicit>"):       apple,
		show(english, "<language>English</language>"):                   apple,
		show(artwork, "<itunes:image/>"):                                both,
		show(owner, ""):                                                 spotify,
		show(owner, "<webMaster>ann@example.org</webMaster>"):           "",
		show(owner, "<itunes:block>Yes</itunes:block>"):                 "",
		show(owner, owner+"<itunes:type>serial</itunes:type>"):          apple,
		show(category, category+`<itunes:category text="Seas"/>`):       "",
		rss(rssHead + selfLink + showTags + oneItem):                    apple,
		rss(rssHead + selfLink + showTags + episode + episode):          apple,
		rss(rssHead + selfLink + episode):                               both,
		show(artwork, `<itunes:image href="https://example.org/art"/>`): "",
		show(category, `<itunes:category text="Seas"/>`+category):       apple,
		show(owner, "<podcast:medium>blog</podcast:medium>"):            "",
		inChannel("<podcast:medium>music</podcast:medium>"):             both,
		inChannel(artwork + category):                                   both,
		inChannel(artwork):                                              "",
		inChannel(category):                                             "",
		// A newsletter that has some of Apple's tags, and a blog with one recording, are no podcasts.
		inChannel(owner): "",
		inChannel(strings.Replace(episode, "/1<", "/2<", 1)): "",
	} {
		var refusers []string
		for _, p := range readWhole(inputOf(document)).Problems {
			refusers = append(refusers, p.RefusedBy...)
		}
		if got := strings.Join(slices.Compact(slices.Sorted(slices.Values(refusers))), " "); got != want {
			t.Errorf("%s: got %q, want %q", strings.ReplaceAll(document, declarations, ""), got, want)
		}
	}
}

func TestAnAddressIsUnreachableOnlyFromElsewhere(t *testing.T) {
	for _, test := range []struct {
		link, servedAt string
		want           bool
	}{
		{"http://192.168.1.2/1", "", true},
		{"http://localhost:4000/1", "http://localhost:4000/feed", false},
		{"https://example.com/1", "", false},
		{"https://example.com/1", "https://tides.org/feed", true},
		{"htps://tides.org/1", "", true},
		{"http://127.0.0.1/1", "", true},
		{"http://0.0.0.0/1", "", true},
		{"http://[fe80::1]/1", "", true},
		{"http://203.0.113.1/1", "", false},
		{"http://nas/1", "", true},
		{"http://nas.local/1", "", true},
		{"file:///home/1", "", true},
		{"https://example.com/1", "https://example.org/feed", false},
		{"https://notexample.com/1", "https://tides.org/feed", false},
	} {
		result := readWhole(spec.Input{Data: []byte(inItem("<link>" + test.link + "</link>")), BaseURL: test.servedAt})
		isOfLink := func(p *Problem) bool {
			return p.ID == "unreachable-url" && slices.ContainsFunc(p.Places, func(place Place) bool { return place.Line == 2 })
		}
		if slices.ContainsFunc(result.Problems, isOfLink) != test.want {
			t.Errorf("%+v: got %v", test, idsOf(result))
		}
	}
}

func TestAProblemSaysWhereEachPlaceAndTheFirstCopyIs(t *testing.T) {
	result := readWhole(inputOf(inItem("\n<title>Flow</title>\n<title>Neap</title><description><![CDATA[<p>\n\n<img src='a'>]]></description>")))
	repeated, relative := result.Problems[0], result.Problems[1]
	if len(repeated.Places) != 2 || repeated.Places[1].Line != 4 || !strings.HasSuffix(repeated.Advice, "line 2.") {
		t.Errorf("got %+v", repeated)
	}
	if relative.Places[0].Line != 6 || relative.Quote != "<img src='a'>" {
		t.Errorf("got %+v", relative)
	}
}

// Advice shows the grammar's examples, so each must be sound where it may stand.
func TestEveryExampleIsSound(t *testing.T) {
	v := &validator{Result: &Result{}, tree: &markup.Tree{}, format: spec.RSS20, onlyValidity: true}
	channel := grammar.Root(spec.RSS20, "rss").Children.Named(grammar.Name{Local: "channel"}).Shape
	item := channel.Children.Named(grammar.Name{Local: "item"}).Shape
	examples := func(holder *grammar.Shape) (all string) {
		for _, part := range holder.Children.All {
			// These need more than their tables say, or a namespace that the tests do not declare.
			isLeftOut := slices.Contains([]string{"item", "guid", "media:content", "media:hash", "media:rating", "media:restriction"},
				part.Name.String())
			if !isLeftOut && part.Specification.Namespace == "" {
				all += v.example(part)
			}
		}
		return all
	}
	for _, p := range read(inputOf(rss(examples(channel)+"<item>"+examples(item)+"</item>")), true).Problems {
		if p.ID != "item-without-guid" {
			t.Errorf("%s: %s", p.Title, p.Quote)
		}
	}
	for _, format := range spec.Formats() {
		for _, place := range grammar.Places(format) {
			if value := place.Shape.Value; value != nil && v.flawOf(site{Node: &markup.Node{}}, value, value.Example).id != "" {
				t.Errorf("the example of %s is faulty", value.Name)
			}
			if slices.ContainsFunc(place.Holder.Rules, func(name string) bool { return rulesByName[name] == nil }) {
				t.Errorf("a rule of %s does not exist", place.Parent)
			}
		}
	}
}
