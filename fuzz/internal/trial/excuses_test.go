package trial

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// scripted is the reference with one thing going wrong on a plain document, and one on that with a change.
type scripted struct {
	oracle.Parser
	plain, changed func(*oracle.Answer)
}

func (p scripted) Parse(ctx context.Context, input oracle.Input) oracle.Answer {
	answer, spoil := p.Parser.Parse(ctx, input), p.plain
	if strings.Contains(string(input.Data), "<!--") {
		spoil = p.changed
	}
	spoil(&answer)
	return answer
}

func TestWhatIsHeldAgainstAParserAfterAChange(t *testing.T) {
	base, err := NewSeed([]byte(`<rss version="2.0"><channel><title>Tides</title><link>http://a.test/</link>` +
		`<description>Sea</description></channel></rss>`))
	if err != nil {
		t.Fatal(err)
	}
	failing := func(how oracle.Verdict) func(*oracle.Answer) {
		return func(answer *oracle.Answer) { *answer = oracle.Answer{Failure: how, Message: "no"} }
	}
	titled := func(title string) func(*oracle.Answer) {
		return func(answer *oracle.Answer) { answer.Feed.Title = title }
	}
	right, refuses, crashes := titled("Tides"), failing(oracle.Rejected), failing(oracle.Crash)
	for name, row := range map[string]struct {
		plain, changed func(*oracle.Answer)
		mayLoseFeed    bool
		want           int
	}{
		"nothing":                     {right, right, false, 0},
		"a wrong value":               {right, titled("Ebb"), false, 1},
		"a value that was wrong":      {titled("Flow"), titled("Ebb"), false, 0},
		"a refusal":                   {right, refuses, false, 1},
		"a crash":                     {right, crashes, false, 1},
		"the adapter's error":         {right, failing(oracle.Error), false, 0},
		"a refusal that is allowed":   {right, refuses, true, 0},
		"a value in what may be lost": {right, titled("Ebb"), true, 0},
		"a crash on what may be lost": {right, crashes, true, 1},
		"a hang on what may be lost":  {right, failing(oracle.Timeout), true, 1},
		"the plain feed is lost too":  {refuses, crashes, false, 0},
	} {
		parser := scripted{edited(func(string, *spec.Feed) {}), row.plain, row.changed}
		feed, _ := base.Holders()
		remark := change.UnderBase(feed, change.SoundBase)
		remark.Leeway = change.Leeway{MayLoseFeed: row.mayLoseFeed}
		trial := &Trial{
			setting: &Setting{Info: parser.Info()}, base: base, changes: []change.Change{remark},
			changed: oracle.Input{Data: slices.Concat(base.Input().Data, []byte("<!-- -->"))},
		}
		outcome := trial.Judge(t.Context(), parser)
		if len(outcome.Differences) != row.want || (outcome.AdapterError != "") != (name == "the adapter's error") {
			t.Errorf("%s: got %+v", name, outcome)
		}
	}
}

func TestAWrongFieldCoversWhatItHoldsButTheItemsDoNot(t *testing.T) {
	for fields, want := range map[[2]string]bool{
		{"items", "items"}: true, {"items.enclosures", "items.enclosures.url"}: true,
		{"items", "items.title"}: false, {"title", "items.title"}: false,
	} {
		if overlap(fields[0], fields[1]) != want || overlap(fields[1], fields[0]) != want {
			t.Errorf("%q: want %t", fields, want)
		}
	}
}

func TestAnInputCitesARuleOnlyIfJustOneCanBeBroken(t *testing.T) {
	for cited, want := range map[string]string{"": "usual", ",a,a": "a", "a,b": ""} {
		if got := soleRule(strings.Split(cited, ","), "usual"); got != want {
			t.Errorf("%q: got %q, want %q", cited, got, want)
		}
	}
}

func TestOnlyWhatStandsForTheSameParserIsKnown(t *testing.T) {
	d := differenceWith(t, "title", "", "cdata")
	for _, row := range []struct {
		parser string
		status fault.Status
		want   bool
	}{{"p", fault.Open, true}, {"p", fault.Accepted, true}, {"p", fault.Fixed, false}, {"q", fault.Open, false}} {
		f := fault.Fault{Parser: row.parser}
		f.PutInput(fault.Input{State: fault.State{Status: row.status}, Signature: d.signature(), Difference: d.Difference})
		var stored, listed Known
		stored.AddStored(&fault.File{Faults: []fault.Fault{f}}, "p")
		listed.AddListed(&fault.File{Faults: []fault.Fault{f}}, "p")
		if stored.Explains(d) != row.want || listed.Explains(d) != row.want || listed.Explains(differenceWith(t, "title", "", "bom")) {
			t.Errorf("%+v: stored explains it: %t; listed: %t", row, stored.Explains(d), listed.Explains(d))
		}
	}
}

func TestAFewFieldsStandForAllButNeverForALostItem(t *testing.T) {
	var known Known
	for _, field := range []string{"title", "description", "copyright", "language", "id"} {
		if known.Explains(differenceWith(t, "site_url", "", "cdata")) {
			t.Errorf("the fields before %s stand for all", field)
		}
		known.Add(differenceWith(t, field, "", "cdata").signature())
	}
	if !known.Explains(differenceWith(t, "site_url", "", "cdata")) || known.Explains(differenceWith(t, "items.0", "", "cdata")) {
		t.Error("five fields should stand for another field, and not for an item")
	}
}

func TestASeedNeedsNoRepairAndKeepsItsFirstItems(t *testing.T) {
	feedOf := func(items string) []byte { return []byte(`<rss version="2.0"><channel>` + items + `</channel></rss>`) }
	if _, err := NewSeed(feedOf(`<item><x:a/></item>`)); err == nil || !strings.Contains(err.Error(), "needs repair") {
		t.Errorf("got %v", err)
	}
	base, err := NewSeed(feedOf(strings.Repeat("<item><title>A</title></item>", 3) + "<item><title>B</title></item>"))
	if err != nil {
		t.Fatal(err)
	}
	if feed, err := reference.Parse(base.Input()); err != nil || len(feed.Items) != 3 || feed.Items[2].Title != "A" {
		t.Errorf("got %+v, %v", feed, err)
	}
}

func TestAGeneratedValueBindsOnlyWhereAScoredRuleFixesIt(t *testing.T) {
	const scored, unscored = "atom10.id.verbatim", "atom10.id.relative"
	for _, row := range []struct {
		path, rule string
		how        oracle.How
		want       bool
	}{
		{"", "", oracle.Missing, true},
		{"title", scored, oracle.Different, true},
		{"title", unscored, oracle.Different, false},
		{"title", "", oracle.Different, false},
		{"items.0", scored, oracle.Reordered, true},
		{"items.0.enclosures.0", scored, oracle.Reordered, false},
		{"items.0.enclosures.0", scored, oracle.Missing, true},
		{"items.0.enclosures.0", scored, oracle.Extra, true},
	} {
		d := Difference{Difference: oracle.Difference{Path: row.path, Cause: row.how}, origin: &origin{rule: row.rule}}
		if d.isFixedByRule() != row.want {
			t.Errorf("%+v", row)
		}
	}
}

func TestAParserNeedNotTakeACoreValueFromAnExtension(t *testing.T) {
	dc, itunes := doc.Name{Prefix: "dc"}, doc.Name{Prefix: "itunes"}
	for name, row := range map[string]struct {
		path           string
		how            oracle.How
		from           doc.Name
		isStrict, want bool
	}{
		"not read":             {"items.0.title", oracle.Missing, dc, false, true},
		"another in its place": {"items.0.authors.0.name", oracle.Different, dc, false, true},
		"misread":              {"items.0.title", oracle.Different, dc, false, false},
		"in a strict run":      {"items.0.title", oracle.Missing, dc, true, false},
		"a core element":       {"items.0.title", oracle.Missing, doc.Name{}, false, false},
		"RDF is no extension":  {"items.0.guid", oracle.Missing, doc.Name{Prefix: "rdf", Space: doc.RDF}, false, false},
		"the extension's own":  {"items.0.itunes.duration", oracle.Missing, itunes, false, false},
	} {
		d := Difference{
			Difference: oracle.Difference{Path: row.path, Cause: row.how}, origin: &origin{element: row.from},
			trial: &Trial{setting: &Setting{Strict: row.isStrict}, tree: &choice.Node{}},
		}
		if d.isUnreadExtension() != row.want {
			t.Errorf("%s: want %t", name, row.want)
		}
	}
}
