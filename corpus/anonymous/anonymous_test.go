package anonymous

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec"
)

const private = `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:quince="https://quince.test/ns"><channel>
<!-- for Zelda --><title>Zelda's club</title><quince:tier>gold</quince:tier><item><dc:creator>Zelda, Jr.</dc:creator>
<pubDate>Tue, 05 Mar 2024 10:20:00 CEST</pubDate><description><![CDATA[<b>Zelda</b> one two three four]]></description>
<enclosure url="https://quince.test/sesame/1.mp3?k=Ab3dEf9h" type="audio/mpeg"/></item></channel></rss>`

func TestACopyIsTheSameFeedWithoutItsWords(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(private)
	const inJSON = `{"version":"https://jsonfeed.org/version/1.1","title":"Zelda","_quince":{"sesame":1234},"items":[
		{"id":"1","authors":[{"name":"Zelda\n"}],"date_published":"2024-03-05T08:20:00Z"}]}`
	for _, text := range []string{private, wide, inJSON} {
		original := spec.Input{Data: []byte(text), BaseURL: "https://quince.test/sesame"}
		got, ok := Input(original, func(spec.Input) bool { return true })
		all := string(bytes.ReplaceAll(got.Data, []byte{0}, nil)) + got.BaseURL
		for _, word := range []string{"Zelda", "quince", "sesame", "gold"} {
			if !ok || strings.Contains(all, word) {
				t.Errorf("%q is in %s", word, all)
			}
		}
		feed, err := parser.Parse(got.Data)
		if err != nil || len(feed.Items) != 1 || len(feed.Items[0].Authors) != 1 || !strings.Contains(all, "2024") {
			t.Errorf("%s gives %+v, %v", all, feed, err)
		}
	}
}

func TestOnlyTheFewWordsThatAFaultNeedsStay(t *testing.T) {
	original := spec.Input{Data: []byte(private), BaseURL: "https://quince.test/sesame"}
	for needed, wantOK := range map[string]bool{
		"club gold one two three four": true,
		"CEST":                         true, "Jr CEST": true, "sesame": false, "Ab3dEf9h": false, "Zelda club gold one two three four": false,
	} {
		got, ok := Input(original, func(input spec.Input) bool {
			for word := range strings.FieldsSeq(needed) {
				if !bytes.Contains(input.Data, []byte(word)) {
					return false
				}
			}
			return true
		})
		isKept := bytes.Contains(got.Data, []byte(strings.Fields(needed)[0]))
		if ok != wantOK || isKept != wantOK || bytes.Contains(got.Data, []byte("Zelda")) {
			t.Errorf("needing %s gave %v and %s", needed, ok, got.Data)
		}
	}
}

func TestADisguiseKeepsOnlyTheShape(t *testing.T) {
	for text, want := range map[string]string{
		"Jo (jo@acme.org), Jr.":                       "Lo (lo@moma.org), No.",
		`<p class="Vip">Hi&nbsp;&amp;amp; 555</p>`:    `<p class="Lom">Mo&nbsp;&amp;amp; 312</p>`,
		"Tue, 05 Mar 2024 10:20:00 +0100":             "Tue, 05 Mar 2024 10:20:00 +0100",
		"2024-03-05T10:20:00.5Z":                      "2024-03-05T10:20:00.5Z",
		"https://acme.com:81/Ab3%20x.mp3?id=77":       "https://loma.example:21/No2%20x.mp3?id=41",
		`Привет &#1084;&#x438; \u0440 %D0%BC`:         `Пррррр &#1088;&#x440; \u0440 %D1%80`,
		"http://10.1.2.3/feed https://[2001:db8::1]/": "http://192.0.2.1/feed https://192.0.2.1/",
		"https://zelda:pw@example.org/":               "https://loman:mo@example.org/",
		"<zelda zelda=1>&zelda;":                      "<loman loman=1>&loman;",
		"\xcf\xf0\xe8\xe2":                            "\xcf\xcf\xcf\xcf",
	} {
		if got := new(Disguise).Text(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMessagesAreTheSameButForWhatTheyQuote(t *testing.T) {
	before, after := spec.Input{Data: []byte("Zelda")}, spec.Input{Data: []byte("Lomen")}
	if !SameMessage("bad name Zel", "bad name Lom", before, after) || SameMessage("bad name", "no root", before, after) {
		t.Error("wrong")
	}
}

func TestAMessageLosesWhatItQuotesOrRepeats(t *testing.T) {
	var disguise Disguise
	standIn := strings.Fields(disguise.Text("Zelda bad"))[0]
	if got := disguise.Repeats("bad name Zelda"); got != "bad name "+standIn {
		t.Errorf("got %q", got)
	}
	for message, want := range map[string]string{
		`can't read "Zelda" here`: `can't read "` + standIn + `" here`, "cut at 'Zelda…": "cut at '" + standIn + "…",
	} {
		if got := disguise.Quotations(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
