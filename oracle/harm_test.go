package oracle_test

import (
	"testing"

	"github.com/feedproof/feedproof/oracle"
)

func TestHarmIsWhatASubscriberWouldNotice(t *testing.T) {
	const both = `"published":"2024-03-05T10:00:00Z","modified":"2024-04-01T10:00:00Z",`
	for _, row := range []struct {
		want, got string
		harm      oracle.Harm
	}{
		{`"title":"Neap tide"`, `"title":"Neap"`, oracle.WrongTitle},
		{`"title":"Neap tide"`, `"title":"Neaptide"`, oracle.WrongTitle},
		{`"title":"Neap\u00a0tide"`, `"title":"Neap tide"`, oracle.Unseen},
		{`"guid":"a"`, `"guid":"A"`, oracle.IdentityChanged},
		{`"url":"https://example.org/a"`, `"url":"https://example.org/b"`, oracle.WrongLink},
		{`"url":"https://example.org/a"`, `"url":"a"`, oracle.WrongLink},
		{`"url":"https://example.org/a?utm_source=b#c"`, `"url":"https://example.org/a"`, oracle.Unseen},
		{`"url":"https://example.org/a?page=2"`, `"url":"https://example.org/a"`, oracle.WrongLink},
		{`"audio_url":"https://example.org/a%2Fb"`, `"audio_url":"https://example.org/a/b"`, oracle.WrongMedia},
		{`"itunes":{"duration":60}`, `"itunes":{"duration":1}`, oracle.WrongMedia},
		{`"date":"2024-03-05T10:00:00Z"`, `"date":"2024-03-05T11:00:00Z"`, oracle.WrongDate},
		{both + `"date":"2024-03-05T10:00:00Z"`, both + `"date":"2024-04-01T10:00:00Z"`, oracle.Unseen},
		{`"modified":"2024-03-05T10:00:00Z"`, `"modified":"2024-04-01T10:00:00Z"`, oracle.OtherHarm},
		{`"content":"<p class=a>Neap</p>"`, `"content":"<div>Neap</div>"`, oracle.Unseen},
		{`"content":"<p>Neap</p><img src=a.png>"`, `"content":"<p>Neap</p>"`, oracle.DamagedBody},
		{`"content":"It&rsquo;s"`, `"content":"It&amp;rsquo;s"`, oracle.DamagedBody},
		{`"content":"&lt;b&gt;Neap"`, `"content":"<b>Neap"`, oracle.TextToMarkup},
		{`"content":"Neap and ebb","description":"Neap"`, `"content":"Neap","description":"Neap"`, oracle.DamagedBody},
		{`"content":"Neap","itunes":{"summary":"The neap"}`, `"content":"The neap","itunes":{"summary":"The neap"}`, oracle.Unseen},
		{`"title":"PokÃ©mon"`, `"title":"Pokémon"`, oracle.OtherHarm},
		{`"content":"<p>PokÃ©mon</p>"`, `"content":"<div>Pokémon</div>"`, oracle.OtherHarm},
		{`"title":"Ebb &amp; flow"`, `"title":"Ebb & flow"`, oracle.OtherHarm},
		{`"title":"Ebb & flow"`, `"title":"Ebb &amp; flow"`, oracle.WrongTitle},
		{`"title":"Ebb\uff5e"`, `"title":"Ebb\u301c"`, oracle.Unseen},
		{`"url":"/a"`, `"url":"https://example.org/a"`, oracle.OtherHarm},
		{`"content":"<a href=#b>B</a>"`, `"content":"<a href=https://example.org/a#b>B</a>"`, oracle.Unseen},
		{`"content":"<img src=https://example.org/a>"`, `"content":"<img src=//example.org/a>"`, oracle.Unseen},
		{`"content":"<img src=https://example.org/a>"`, `"content":"<img src=/a>"`, oracle.DamagedBody},
		{`"title":"Pokémon"`, `"title":"PokÃ©mon"`, oracle.WrongTitle},
		{`"title":"BeÄ\u008d"`, `"title":"Beč"`, oracle.OtherHarm},
		{`"title":"<i>Tintin</i> at sea"`, `"title":"Tintin at sea"`, oracle.OtherHarm},
		{`"title":"<i>Tintin</i> at sea"`, `"title":"at sea"`, oracle.WrongTitle},
		{`"content":"Ebb (\ufffd)"`, `"content":"Ebb ()"`, oracle.OtherHarm},
		{`"title":"Ebb","url":"/a"`, `"title":"Ebb"`, oracle.WrongLink},
		{`"content":"Neap","description":"Neap"`, `"description":"Neap"`, oracle.Unseen},
		{`"content":"Neap and ebb","description":"Neap"`, `"description":"Neap"`, oracle.DamagedBody},
		{`"content":"a b","description":"a b"`, `"content":"a b","description":"a"`, oracle.OtherHarm},
		{`"content":"Ebb.\n\nFlow."`, `"content":"Ebb. Flow."`, oracle.DamagedBody},
		{`"audio_url":"a","enclosures":[{"url":"a"}]`, `"enclosures":[{"url":"a"}]`, oracle.OtherHarm},
		{`"title":"Ebb","audio_url":"a"`, `"title":"Ebb"`, oracle.WrongMedia},
		{`"content":"c","description":"a b"`, `"content":"c","description":"a"`, oracle.OtherHarm},
		{`"enclosures":[{"url":"a","duration":60}]`, `"enclosures":[{"url":"a"}]`, oracle.WrongMedia},
		{
			`"enclosures":[{"url":"a","duration":60}],"itunes":{"duration":60}`,
			`"enclosures":[{"url":"a"}],"itunes":{"duration":60}`, oracle.OtherHarm,
		},
		{`"guid":"a"`, `"guid":"a","title":"Neap"`, oracle.OtherHarm},
		{`"guid":"a"`, `"guid":"a","url":"https://example.org/a"`, oracle.OtherHarm},
		{`"guid":"a"`, `"guid":"a","url":"a"`, oracle.WrongLink},
		{`"guid":"http://a.test/","url":"http://b.test/"`, `"guid":"http://a.test/","url":"http://a.test/"`, oracle.Unseen},
		{`"guid":"urn:a","url":"http://b.test/"`, `"guid":"urn:a","url":"urn:a"`, oracle.WrongLink},
		{`"date":"2024-03-05T10:00:00Z"`, `"date":"2024-03-05T10:00:59Z"`, oracle.Unseen},
		{`"date":"2024-03-05T10:00:00Z"`, `"date":"2024-03-05T10:01:00Z"`, oracle.WrongDate},
		{`"title":"PokÃ©mon"`, `"title":"Pok\ufffdmon"`, oracle.WrongTitle},
		{`"content":"Neap and ebb","itunes":{"summary":"Ebb"}`, `"content":"Ebb","itunes":{"summary":"Ebb"}`, oracle.DamagedBody},
		{`"content":"a b","description":"a b"`, `"content":"a b"`, oracle.OtherHarm},
		{`"image_url":"https://example.org/a"`, `"image_url":"https://example.org/b"`, oracle.OtherHarm},
	} {
		answer := oracle.Answer{Feed: feedOf(t, item(row.got))}
		got := oracle.Weigh(feedOf(t, item(row.want)), answer, declaring("items"), oracle.Input{}).Differences
		if len(got) != 1 || got[0].Harm != row.harm {
			t.Errorf("%s for %s: got %+v, want the harm %q", row.got, row.want, got, row.harm)
		}
	}
}

func TestASummaryThatIsTheOnlyBodyIsDamagedWithTheContent(t *testing.T) {
	want, got := feedOf(t, item(`"content":"a b","description":"a b"`)), feedOf(t, item(`"content":"a","description":"a"`))
	differences := oracle.Weigh(want, oracle.Answer{Feed: got}, declaring("items"), oracle.Input{}).Differences
	if len(differences) != 2 || differences[0].Harm != oracle.DamagedBody || differences[1].Harm != oracle.DamagedBody {
		t.Errorf("got %+v", differences)
	}
}
