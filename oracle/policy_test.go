package oracle_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

const policyBase = "https://example.org/notes/feed"

// policyTrial is a wanted feed, an answer that the policy excuses, and a near miss that it must not.
type policyTrial struct{ document, want, excused, blamed string }

func item(members string) string { return `{"items":[{` + members + `}]}` }

func twoItems(firstID, secondID string) string {
	return `{"items":[{"title":"A","guid":` + firstID + `},{"title":"B","guid":` + secondID + `}]}`
}

func hashOf(id string) string { return fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(id))) }

func policyTrials() map[oracle.Policy][]policyTrial {
	const day, nextDay = `"2024-03-05T10:00:00Z"`, `"2024-03-06T10:00:00Z"`
	now := `"` + time.Now().UTC().Format(time.RFC3339) + `"`
	return map[oracle.Policy][]policyTrial{
		oracle.BorrowedValues: {
			{"<rss><managingEditor>Ann &amp; Bo</managingEditor><title>Cy", `{}`, `{"authors":[{"name":"Ann & Bo"}]}`, `{"authors":[{"name":"Cy"}]}`},
			{"<rss><dc:publisher>Ann</dc:publisher><x:author>Cy", `{}`, `{"authors":[{"name":"Ann"}]}`, `{"authors":[{"name":"Cy"}]}`},
			{`{"author":{"name":"Ann"},"title":"Cy"}`, item(``), item(`"authors":[{"name":"Ann"}]`), item(`"authors":[{"name":"Cy"}]`)},
			{`<rss><title>Golf</title><i:category xmlns:i="http://www.itunes.com/dtds/podcast-1.0.dtd" text="Arts"><i:category text="Food"/></i:category>`, `{}`, `{"categories":[{"name":"Arts/Food"}]}`, `{"categories":[{"name":"Arts/Golf"}]}`},
			{"<?xml version='1.0' encoding='ISO-8859-1'?><author>Ren\xe9", `{}`, `{"authors":[{"name":"René"}]}`, `{"authors":[{"name":"Renè"}]}`},
			{"<rss><language>en</language><title>fr", item(``), item(`"language":"en"`), item(`"language":"fr"`)},
			{"<rss><id>urn:a</id><subtitle>On the quay", `{}`, `{"site_url":"urn:a"}`, `{"site_url":"On the quay"}`},
			{"<rss><logo>a.png</logo><link>b.png", `{}`, `{"icon":{"url":"https://example.org/notes/a.png"}}`, `{"icon":{"url":"b.png"}}`},
			{"<rss><description>&lt;img src='a.png'></description><link>b.png", `{}`, `{"image":{"url":"a.png"}}`, `{"image":{"url":"b.png"}}`},
			{"<title>Reap", item(`"content":"<p>S<b>ow</b> thinly"`), item(`"content":"<p>S<b>ow</b> thinly","description":"Sow thi..."`), item(`"content":"<p>S<b>ow</b> thinly","description":"Reap"`)},
			{"https://example.org/x", `{}`, `{"feed_url":"` + policyBase + `"}`, `{"feed_url":"https://example.org/x"}`},
			{"", item(``), item(`"url":"` + policyBase + `"`), item(`"url":"https://example.org/x"`)},
			{"", item(`"content":"<img src=a.png>"`), item(`"content":"<img src=a.png>","image_url":"a.png"`), item(`"content":"<img src=a.png>","image_url":"b.png"`)},
			{"", item(`"content":"Sow"`), item(`"content":"Sow","description":"Sow"`), item(`"description":"Sow"`)},
			{"<rss><media:content url='a.mp4'/><comments>b.mp4", item(``), item(`"enclosures":[{"url":"a.mp4"}]`), item(`"enclosures":[{"url":"b.mp4"}]`)},
			{"<rss><author>Ann</author><managingEditor>a@b (Bo)", item(`"authors":[{"name":"Ann"}]`), item(`"authors":[{"name":"Ann"},{"name":"Bo"}]`), item(`"authors":[{"name":"Ann","email":"a@b"}]`)},
		},
		oracle.GeneratorVersion: {{"", `{"generator":"Hoe"}`, `{"generator":"Hoe v2"}`, `{"generator":"Hoed"}`}},
		oracle.HashedIDs: {
			{"", item(`"guid":"a"`), item(`"guid":` + hashOf("a")), item(`"guid":` + hashOf("b"))},
			{"<guid> a\r\n</guid>", item(`"guid":"a"`), item(`"guid":` + hashOf(" a\n")), item(`"guid":` + hashOf("a "))},
			{"", twoItems(`""`, `""`), twoItems(hashOf("x"), hashOf("y")), twoItems(hashOf("x"), hashOf("x"))},
			{"", item(`"title":"A"`), item(`"title":"A","guid":` + hashOf("a")), item(`"title":"A","guid":"0123abcd"`)},
			{"", twoItems(`"a"`, `"a"`), twoItems(hashOf("a"), hashOf("a|2")), twoItems(hashOf("a|1"), hashOf("a|2"))},
		},
		oracle.HTMLTitles: {
			{"<title>&#232; & &#xEA; &amp;</title>", `{"title":"è & ê &"}`, `{"title":"è &amp; &#xEA; &amp;"}`, `{"title":"è & &#xEA; &amp;"}`},
			{"<title><![CDATA[A & &eacute;]]></title>", `{"title":"A & é"}`, `{"title":"A & &eacute;"}`, `{"title":"A & &#233;"}`},
			{"", `{}`, `{"title":"<div/>"}`, `{"title":"<div>A</div>"}`},
			{"", `{"title":"A & B"}`, `{"title":"A &amp; <b>B</b>"}`, `{"title":"A &amp;amp; B"}`},
			{"", `{"description":"A<br>B"}`, `{"description":"A<br />B"}`, `{"description":"A B"}`},
			{"<title>A<!--x-->B</title>", `{"title":"AB"}`, `{"title":"A<!--y-->B"}`, `{"title":"A<!--x-->B"}`},
			{"", `{"title":"A","authors":[{"name":"B"}]}`, `{"title":"<b>A</b>","authors":[{"name":"B"}]}`, `{"title":"A","authors":[{"name":"B <b@c>"}]}`},
		},
		oracle.InventedIDs: {
			{"", `{"items":[{"guid":"a"},{}]}`, `{"items":[{"guid":"a"},{"guid":"b"}]}`, `{"items":[{"guid":"c"},{}]}`},
			{"", twoItems(`""`, `""`), twoItems(`"a"`, `"b"`), twoItems(`"a"`, `"a"`)},
		},
		oracle.LeavesContentBase: {
			{`<feed xml:base="/"><content xml:base="/" src="a"/><content src="./a"/>`, item(`"external_content":{"url":"https://e.org/a"}`), item(`"external_content":{"url":"a"}`), item(`"external_content":{"url":"./a"}`)},
		},
		oracle.InventedTitles: {{"", `{"title":"A","items":[{}]}`, `{"title":"A","items":[{"title":"B"}]}`, `{"title":"B","items":[{}]}`}},
		oracle.LeavesXMLBase: {
			{"<rss><link>a</link><feed xml:base='y/'><link>.<!-- c -->./<![CDATA[a]]></link>", `{"site_url":"https://e.org/x/a"}`, `{"site_url":"../a"}`, `{"site_url":"a"}`},
			{"<link xml:base='/' href='a?b&amp;copy=1'/>", `{"site_url":"https://e.org/a?b&copy=1"}`, `{"site_url":"a?b&copy=1"}`, `{"site_url":"a?b©=1"}`},
			{"\xff\xfe" + strings.Join(strings.Split("<link xml:base='/'>base", ""), "\x00") + "\x00", `{"site_url":"https://e.org/base"}`, `{"site_url":"base"}`, `{"site_url":"../x/../base"}`},
			{"<feed xml:base='/'>", item(`"content":"<a href=https://e.org/a>A</a>"`), item(`"content":"<a href=a>A</a>"`), item(`"content":"<a href=a>B</a>"`)},
			{"<feed xml:base='/'>", item(`"content":"<img srcset='https://e.org/a.png 2x'>"`), item(`"content":"<img srcset='a.png 2x'>"`), item(`"content":"<img srcset='b.png 2x'>"`)},
		},
		oracle.MergedDates: {
			{"", `{"modified":` + day + `,"items":[{}]}`, `{"published":` + day + `,"items":[{}]}`, `{"modified":` + day + `,"items":[{"published":` + day + `,"modified":` + day + `}]}`},
			{"", `{"published":` + day + `}`, `{"published":` + day + `,"modified":` + day + `}`, `{"published":` + day + `,"modified":` + nextDay + `}`},
			{"", item(`"published":` + day), item(`"modified":` + day), item(`"modified":` + nextDay)},
			{"", `{"modified":` + day + `}`, `{"published":` + day + `,"modified":` + day + `}`, `{"modified":` + nextDay + `}`},
		},
		oracle.ZeroIsNoDate:     {{"", item(`"date":"1970-01-01T00:00:00Z"`), item(``), item(`"date":` + day)}},
		oracle.MissingDateIsNow: {{"", item(``), item(`"date":` + now), item(`"date":` + day)}},
		oracle.NoBaseURL: {
			{`<link href=""/>`, `{"site_url":"` + policyBase + `","feed_url":"https://e.org/"}`, `{"feed_url":"https://e.org/"}`, `{}`},
			{"", `{"site_url":"https://example.org/notes/a"}`, `{"site_url":"a"}`, `{"site_url":"/a"}`},
			{"", `{"site_url":"` + policyBase + `"}`, `{"site_url":"feed"}`, `{}`},
		},
		oracle.NoInheritance: {
			{"", `{"language":"en","items":[{"language":"en"},{"language":"fr"}]}`, `{"language":"en","items":[{},{"language":"fr"}]}`, `{"language":"en","items":[{},{}]}`},
			{"", `{"language":"en","items":[{"language":"en"}]}`, `{"language":"en","items":[{}]}`, `{"language":"en","items":[{"language":"fr"}]}`},
			{"", item(`"authors":[{"name":"A"}],"source":{"authors":[{"name":"A"}]}`), item(`"source":{"authors":[{"name":"A"}]}`), item(`"source":{"title":"S"}`)},
		},
		oracle.OneAuthor: {
			{"<author>A B C", `{"authors":[{"name":"A"},{"name":"B"}]}`, `{"authors":[{"name":"B, A"}]}`, `{"authors":[{"name":"A, B, C"}]}`},
			{"", `{"authors":[{"name":"A"},{"name":"B"}]}`, `{"authors":[{"name":"A"}]}`, `{}`},
			{"", `{"authors":[{"name":"A"},{"name":"B"}]}`, `{"authors":[{"name":"A, B"}]}`, `{"authors":[{"name":"AB"}]}`},
		},
		oracle.ResolvesContentURLs: {
			{"", item(`"content":"<a href=a>A</a>"`), item(`"content":"<a href=https://example.org/notes/a>A</a>"`), item(`"content":"<a href=https://example.org/a>A</a>"`)},
			{"", item(`"content":"<a href=#>A</a>"`), item(`"content":"<a href=https://example.org/notes/feed#>A</a>"`), item(`"content":"<a href=https://example.org/#>A</a>"`)},
			{"", item(`"content":"<a href='Guest: Ann'>A</a>"`), item(`"content":"<a href=guest:%20Ann>A</a>"`), item(`"content":"<a>A</a>"`)},
			{"", item(`"content":"<a href=http://http://a.example>A</a><img src=b>"`), item(`"content":"<a href=http://http//a.example>A</a><img src=b>"`), item(`"content":"<a href=http://http//a.example>A</a><img src=c>"`)},
			{"", item(`"content":"<img srcset='https://a.example/é,b 2x'>"`), item(`"content":"<img srcset='https://a.example/%C3%A9,b 2x'>"`), item(`"content":"<img srcset='https://a.example/é,https://example.org/notes/b 2x'>"`)},
		},
		oracle.Sanitises: {{"", item(`"content":"<p onclick=x>A<script>x</script>"`), item(`"content":"<p>A"`), item(`"content":"<p>B"`)}},
		oracle.ShortensDescriptions: {
			{"", item(`"description":"<p>Sow &amp; reap"`), item(`"description":"Sow &am..."`), item(`"description":"Reap..."`)},
			{"", item(`"title":"Sow","description":"Sow"`), item(`"title":"Sow","description":"S…"`), item(`"title":"S…","description":"Sow"`)},
			{"", item(`"description":"Sow"`), item(`"description":"S…"`), item(`"description":"…"`)},
			{"", item(`"description":"Sow thinly"`), item(`"description":"Sow th…"`), item(`"description":"Sow th"`)},
		},
		oracle.SortsItems: {
			{"", `{"items":[{"guid":"a"},{"guid":"b"}]}`, `{"items":[{"guid":"b"},{"guid":"a"}]}`, `{"items":[{"guid":"b"}]}`},
		},
		oracle.TermsAsNames: {
			{`<feed><title>z</title><category term="a"/>`, `{"categories":[{"id":"a"}]}`, `{"categories":[{"id":"a","name":"a"}]}`, `{"categories":[{"id":"a","name":"z"}]}`},
			{"<rss><category>a</category> z", `{"categories":[{"name":"a"}]}`, `{"categories":[{"id":"a"}]}`, `{"categories":[{"id":"z"}]}`},
		},
		oracle.UnsplitAddresses: {
			{"", `{"editor":{"name":"Ann","email":"a@b"}}`, `{"editor":{"name":"a@b (Ann)"}}`, `{"editor":{"name":"(Ann)","email":"a@b"}}`},
			{"", `{"editor":{"name":"Ann","email":"a@b"}}`, `{"editor":{"name":"Ann <a@b>"}}`, `{"editor":{"name":"Bo <a@b>"}}`},
			{"", `{"editor":{"email":"a@b"}}`, `{"editor":{"name":"a@b"}}`, `{"editor":{"name":"c@d"}}`},
		},
	}
}

func feedOf(t *testing.T, text string) *spec.Feed {
	t.Helper()
	feed := &spec.Feed{Format: spec.RSS20}
	if err := json.Unmarshal([]byte(text), feed, json.RejectUnknownMembers(true)); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return feed
}

func withPolicies(policies ...oracle.Policy) oracle.Info {
	info := declaring("title", "site_url", "feed_url", "description", "language", "published", "modified", "generator",
		"authors", "editor", "image", "icon", "categories", "items")
	info.Policies = policies
	return info
}

func TestAPolicyExcusesExactlyWhatItNames(t *testing.T) {
	for policy, trials := range policyTrials() {
		for _, trial := range trials {
			isBlamed := func(got string, info oracle.Info) bool {
				input := oracle.Input{Data: []byte(trial.document), BaseURL: policyBase}
				differences := oracle.Weigh(feedOf(t, trial.want), oracle.Answer{Feed: feedOf(t, got)}, info, input).Differences
				return slices.ContainsFunc(differences, func(d oracle.Difference) bool { return d.Policy == "" })
			}
			if !isBlamed(trial.excused, withPolicies()) {
				t.Errorf("without %s, %s passes for %s", policy, trial.excused, trial.want)
			}
			if isBlamed(trial.excused, withPolicies(policy)) {
				t.Errorf("%s does not excuse %s for %s", policy, trial.excused, trial.want)
			}
			if !isBlamed(trial.blamed, withPolicies(policy)) {
				t.Errorf("%s excuses %s for %s", policy, trial.blamed, trial.want)
			}
		}
	}
}

func TestAParserWithNoContentFieldMayCutItsSummaryFromTheContent(t *testing.T) {
	info := declaring("items.description")
	info.Policies = []oracle.Policy{oracle.BorrowedValues}
	want := feedOf(t, item(`"content":"<p>Sow thinly"`))
	for summary, policy := range map[string]oracle.Policy{"Sow thinly": oracle.BorrowedValues, "Reap": ""} {
		answer := oracle.Answer{Feed: feedOf(t, item(`"description":"`+summary+`"`))}
		if got := oracle.Weigh(want, answer, info, oracle.Input{}).Differences; len(got) != 1 || got[0].Policy != policy {
			t.Errorf("%s: got %+v, want one difference with the policy %q", summary, got, policy)
		}
	}
}

func TestPoliciesApplyToCases(t *testing.T) {
	for _, trial := range []struct {
		policy          oracle.Policy
		want            string
		excused, blamed string
	}{
		{oracle.UnparsedDates, `items.0.title: A, items.0.date: "2024-03-05T10:00:00Z"`, item(`"title":"A"`), item(`"title":"B"`)},
		{oracle.OneAuthor, `authors.#: 2, authors.1.name: B`, `{"authors":[{"name":"A"}]}`, `{}`},
		{oracle.NoInheritance, `items.0.authors.0.name: A`, `{"authors":[{"name":"A"}],"items":[{}]}`, `{"authors":[{"name":"B"}],"items":[{}]}`},
		{oracle.UnsplitAddresses, `items.0.authors.0.email: a@b`, item(`"authors":[{"name":"A <a@b>"}]`), item(`"authors":[{"name":"A"}]`)},
	} {
		c := corpusOf(t, caseLine("a/b", "must", "want: {"+trial.want+"}")).Cases[0]
		verdict := func(got string, info oracle.Info) oracle.Verdict {
			return oracle.Judge(t.Context(), answering(info, feedOf(t, got)), c).Verdict
		}
		got := []oracle.Verdict{
			verdict(trial.excused, withPolicies(trial.policy)), verdict(trial.excused, withPolicies()), verdict(trial.blamed, withPolicies(trial.policy)),
		}
		if want := []oracle.Verdict{oracle.ByPolicy, oracle.Fail, oracle.Fail}; !slices.Equal(got, want) {
			t.Errorf("%s: excused, undeclared and near miss give %v, want %v", trial.policy, got, want)
		}
	}
}

func TestAPolicyChecksWhatACaseSettles(t *testing.T) {
	const day = `"2024-03-05T10:00:00Z"`
	bothDates := item(`"published":` + day + `,"modified":` + day)
	for _, trial := range []struct {
		document, want, got string
		verdict             oracle.Verdict
	}{
		{"", `items.0.guid: a`, item(`"guid":` + hashOf("a")), oracle.Pass},
		{"", `items.0.guid: a`, item(`"guid":"0CC175B9C0F1B6A831C399E269772661"`), oracle.Pass},
		{"", `items.0.guid: a`, item(`"guid":` + hashOf("b")), oracle.Fail},
		{"", `items.0.guid: {contains: xa}`, item(`"guid":` + hashOf("xay")), oracle.ByPolicy},
		{"", `items.0.guid: {is: null, decoys: [b]}`, item(`"guid":` + hashOf("a")), oracle.ByPolicy},
		{"", `items.0.guid: {is: null, decoys: [b]}`, item(`"guid":` + hashOf("b")), oracle.Fail},
		{"<author>A B", `authors.#: 1, authors.0.name: A`, `{"authors":[{"name":"B, A"}]}`, oracle.Fail},
		{"<author>A B", `authors.0.name: A`, `{"authors":[{"name":"B, A"}]}`, oracle.ByPolicy},
		{"<entry><updated>1", `items.0.published: null`, bothDates, oracle.ByPolicy},
		{"<updated>1</updated><entry><x:updated>1", `items.0.published: null`, bothDates, oracle.Fail},
		{"<item><pubDate>30 Feb", `items.0.published: null`, bothDates, oracle.Fail},
	} {
		c := corpusOf(t, caseLine("a/b", "must", "want: {"+trial.want+"}")).Cases[0]
		c.Input = []byte(trial.document)
		info := withPolicies(oracle.HashedIDs, oracle.OneAuthor, oracle.MergedDates)
		if result := oracle.JudgeAnswer(info, c, oracle.Answer{Feed: feedOf(t, trial.got)}); result.Verdict != trial.verdict {
			t.Errorf("%s on %s: %s, want %s", trial.want, trial.got, result, trial.verdict)
		}
	}
}

func TestInputsThatAParserIsNotShownAreNotJudged(t *testing.T) {
	const latin = `<?xml version="1.0" encoding="ISO-8859-1"?>`
	for _, trial := range []struct {
		data, contentType       string
		needsBytes, needsHeader bool
	}{
		{"<rss>é", "", false, false},
		{"<rss>é", "text/xml; charset=UTF-8", false, false},
		{latin + "<rss>e", "text/xml; charset=koi8-r", false, false},
		{latin + "<rss>\xe9", "", true, false},
		{latin + "<rss>\xe9", "text/xml; charset=iso-8859-1", true, false},
		{latin + "<rss>\xe9", "text/xml; charset=koi8-r", true, true},
		{latin + "<rss>é", "text/xml; charset=utf-8", true, true},
		{"<rss>\xe9", "text/xml; charset=iso-8859-1", true, true},
		{"<rss>\x1b$B", "text/xml; charset=iso-2022-jp", true, true},
		{"\ufeff<rss>é", "text/xml; charset=iso-8859-1", true, false},
		{"\xff\xfe<\x00", "text/xml; charset=iso-8859-1", true, false},
	} {
		c := corpus.Case{Input: []byte(trial.data), ContentType: trial.contentType, Reject: true}
		for policy, excused := range map[oracle.Policy]bool{oracle.TextInput: trial.needsBytes, oracle.NoContentType: trial.needsHeader, oracle.Sanitises: false} {
			result := oracle.Judge(t.Context(), answering(withPolicies(policy), new(spec.Feed)), c)
			if got := result.Verdict == oracle.ByPolicy && strings.HasSuffix(result.Message, string(policy)); got != excused {
				t.Errorf("%s on %q served as %q: %s", policy, trial.data, trial.contentType, result)
			}
		}
	}
}

func TestValuesThatChangeFromRunToRunAreNotRecorded(t *testing.T) {
	got := withItems(spec.Item{GUID: "3f2b8c1e-9a4d-4e6f-8b7a-1c2d3e4f5a6b", Date: time.Now()})
	var shown []any
	for _, d := range oracle.Weigh(withItems(spec.Item{}), oracle.Answer{Feed: got}, withPolicies(oracle.InventedIDs), oracle.Input{}).Differences {
		shown = append(shown, d.Got)
	}
	if want := []any{"(the time of parsing)", "(a random id)"}; !slices.Equal(shown, want) {
		t.Errorf("got %q, want %q", shown, want)
	}
}

func TestEveryPolicyIsTriedAndDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/reference/adapters.md")
	if err != nil {
		t.Fatal(err)
	}
	triedApart := []oracle.Policy{oracle.TextInput, oracle.NoContentType, oracle.UnparsedDates}
	for _, policy := range oracle.Policies() {
		if policyTrials()[policy] == nil && !slices.Contains(triedApart, policy) {
			t.Errorf("%s has no trial", policy)
		}
		if row := "| `" + string(policy) + "` | " + policy.Meaning() + " |"; !strings.Contains(string(page), row) {
			t.Errorf("docs/reference/adapters.md lacks the row\n%s", row)
		}
	}
}
