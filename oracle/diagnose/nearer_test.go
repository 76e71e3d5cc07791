package diagnose

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

func refusingMatch(pattern string) oracle.Parser {
	trigger := regexp.MustCompile(pattern)
	return changed(func(input oracle.Input, _ *spec.Feed) error {
		if trigger.Match(input.Data) {
			return errors.New("no")
		}
		return nil
	})
}

func before(text, at string, input oracle.Input) oracle.Input {
	input.Data = []byte(strings.Replace(string(input.Data), at, text+at, 1))
	return input
}

func TestATwinDiffersByTheSmallestEditAndTheTitleNamesIt(t *testing.T) {
	plain := rssWith("<title>Ebb</title>")
	undeclared := oracle.Input{Data: plain.Data[strings.Index(string(plain.Data), "<rss"):]}
	for _, row := range []struct {
		trigger  string
		input    oracle.Input
		old, new string
		title    string
	}{
		{
			`<hour>0\d`, before("<skipHours><hour>08</hour></skipHours>", "<item>", plain), "08", "8",
			`The "0" in <skipHours><hour>08</hour></skipHours>`,
		},
		{
			`//\[`, rssWith(`<title>Ebb</title><link>http://[sea/1</link>`), "[", "",
			`The "[" in <link>http://[sea/1</link>`,
		},
		{
			`<\?note`, before("<!DOCTYPE rss [<?note fold ]> here?>]>", "<rss", plain), "<?note here?>", "",
			`<!DOCTYPE rss [<?note here?>]>`,
		},
		{
			`port="http"`, before(`<cloud domain="a.example" port="http" path="/" registerProcedure="p" protocol="soap"/>`, "<item>", plain),
			`port="http"`, `port="80"`, `<cloud domain="a.example" port="http" path="/" registerProcedure="p" protocol="soap"/>`,
		},
		{
			`^<!--[^>]*<feed`, before("<!-- not a <feed> at all -->", "<rss", undeclared), "<feed>", "<>",
			`The "feed" in <!-- <feed> --> outside the root, with no XML declaration,`,
		},
	} {
		f := faultOn(t, refusingMatch(row.trigger), row.input)
		if want := strings.Replace(string(f.Example.Failing.Data), row.old, row.new, 1); string(f.Example.Twin.Data) != want {
			t.Errorf("the twin is %s\nwant %s", f.Example.Twin.Data, want)
		}
		if want := row.title + " loses the whole feed"; f.Title != want {
			t.Errorf("got %s\nwant %s", f.Title, want)
		}
	}
}

func TestOneMistakeMetInSeveralWaysIsOneFault(t *testing.T) {
	atom := func(inEntry string) oracle.Input {
		return oracle.Input{Data: []byte(`<feed xmlns="http://www.w3.org/2005/Atom"><id>urn:sea</id><title>Sea</title>` +
			`<updated>2024-03-05T10:00:00Z</updated><author><name>Ann</name></author><entry><id>urn:1</id>` +
			`<title>Ebb</title><updated>2024-03-05T10:00:00Z</updated>` + inEntry + `</entry></feed>`)}
	}
	withSubset := func(inItem string) oracle.Input {
		return before(`<!DOCTYPE rss [<!ENTITY unused "a">]>`, "<rss", rssWith(inItem))
	}
	for want, row := range map[string]struct {
		parser oracle.Parser
		inputs []oracle.Input
	}{
		"p.internal-subset": {
			spoiling(`<!ENTITY.*(&#|<!\[CDATA)`, func(item *spec.Item) { item.Title = "Other" }),
			[]oracle.Input{withSubset("<title>&#69;bb</title>"), withSubset("<title><![CDATA[Ebb]]></title>")},
		},
		"p.cdata-beside-text": {
			spoiling(`Neap <[!?]`, func(item *spec.Item) { item.Title = "Neaptide" }),
			[]oracle.Input{rssWith("<title>Neap <![CDATA[tide]]></title>"), rssWith("<title>Neap <?a b?>tide</title>")},
		},
		"p.comment.feed-lost": {
			refusing("<html>"),
			[]oracle.Input{rssWith("<!-- <html> --><title>Ebb</title>"), rssWith("<title>Ebb</title><?a <html> ?>")},
		},
		"p.element.dc-date": {
			changed(func(input oracle.Input, feed *spec.Feed) error {
				input.Data = regexp.MustCompile(`<dc:date[ >].*?</dc:date>`).ReplaceAll(input.Data, nil)
				if without := rightAnswer(input); without != nil {
					*feed = *without
				}
				return nil
			}),
			[]oracle.Input{rssWith(`<title>Ebb</title><dc:date xmlns:dc="http://purl.org/dc/elements/1.1/">2024-03-05T10:00:00Z</dc:date>`)},
		},
		"p.html": {
			spoiling("", func(item *spec.Item) { item.Content = strings.NewReplacer("<b>", "", "</b>", "").Replace(item.Content) }),
			[]oracle.Input{
				rssWith("<description>&lt;b&gt;Ebb&lt;/b&gt;</description>"),
				atom(`<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><b>Ebb</b></div></content>`),
			},
		},
	} {
		tracer := New(row.parser)
		for _, input := range row.inputs {
			if got := explain(t, tracer, input); len(got) != 1 || got[0].Fault != want {
				t.Errorf("got %+v, want %s for %s", got, want, input.Data)
			}
		}
	}
}

func TestACrashHasOneIDWhicheverIsMetFirst(t *testing.T) {
	parser := answering{refusing("\x00"), func(request oracle.Request) *oracle.Answer {
		for _, crash := range [][2]string{{"&#55356;", "7"}, {"Neap", "9"}} {
			if strings.Contains(string(request.Data), crash[0]) {
				return &oracle.Answer{Failure: oracle.Crash, Message: "bad", Stack: "a.rb:" + crash[1] + ":in `read'"}
			}
		}
		return nil
	}}
	ids := func(titles ...string) (ids []string) {
		tracer := New(parser)
		for _, title := range titles {
			ids = append(ids, explain(t, tracer, rssWith("<title>"+title+"</title>"))[0].Fault)
		}
		return ids
	}
	forwards, backwards := ids("Neap", "&#55356;"), ids("&#55356;", "Neap")
	if slices.Reverse(backwards); !slices.Equal(forwards, backwards) || forwards[0] == forwards[1] {
		t.Errorf("got %v, and in the other order %v", forwards, backwards)
	}
}

func TestAChoiceAboutAMediaTypeExcusesWhatFailsOnlyWithThatType(t *testing.T) {
	parser := changed(func(input oracle.Input, _ *spec.Feed) error {
		if input.ContentType == "text/xml" && strings.Contains(string(input.Data), "[Neap") {
			return errors.New("no")
		}
		return nil
	})
	input := rssWith("<title><![CDATA[Neap]]></title>")
	input.ContentType = "text/xml"
	for rule, want := range map[string]fault.Kind{"encoding.http.no-charset": fault.Choice, "date.no-zone": fault.Bug} {
		meaning := declared{parser, func(info *oracle.Info) { info.Choices = []oracle.Choice{{Rules: []string{rule}}} }}
		if got := faultOn(t, meaning, input); got.Kind != want {
			t.Errorf("a choice on %s gives the %s %s", rule, got.Kind, got.ID)
		}
	}
}

func TestAChoiceExcusesOnlyTheFieldsThatItNames(t *testing.T) {
	parser := spoiling(`\[Neap`, func(item *spec.Item) { item.Title = "Other" })
	for field, want := range map[string]fault.Kind{"items.title": fault.Choice, "items.content": fault.Bug} {
		choice := oracle.Choice{Traits: []string{"cdata"}, Fields: []string{field}}
		meaning := declared{parser, func(info *oracle.Info) { info.Choices = []oracle.Choice{choice} }}
		if got := faultOn(t, meaning, rssWith("<title><![CDATA[Neap]]></title>")); got.Kind != want {
			t.Errorf("a choice on %s gives the %s %s", field, got.Kind, got.ID)
		}
	}
}
