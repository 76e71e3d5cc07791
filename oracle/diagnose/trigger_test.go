package diagnose

import (
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestATitlePointsToAnEditThatIsEasyToOverlook(t *testing.T) {
	for want, texts := range map[string][2]string{
		`The line break before "tide" in `: {"Neap\ntide", "Neap tide"},
		`The "s" in `:                      {"Neap tides", "Neap tide"},
		"":                                 {"Neap tide", "Spring tide"},
	} {
		titled := func(text string) oracle.Input { return rssWith("<title>" + text + "</title>") }
		if got := pointerTo(titled(texts[0]), titled(texts[1])); got != want {
			t.Errorf("%q: got %q, want %q", texts, got, want)
		}
	}
}

func TestATitleNamesATriggerThatNoEditShows(t *testing.T) {
	plain := rssWith("<title>Ebb</title>")
	fetched, served := plain, plain
	fetched.BaseURL, served.ContentType = "https://example.org/a", "text/html"
	for want, example := range map[string]fault.Example{
		"The feed's address https://example.org/a": {Failing: fetched, Twin: &plain},
		"that is served as text/html":              {Failing: served, Twin: &plain},
		`<html lang="en">`:                         {Failing: oracle.Input{Data: []byte(`<html lang="en"><body/></html>`)}},
		"The input Not found":                      {Failing: oracle.Input{Data: []byte("Not found")}},
		"An empty input":                           {},
	} {
		if got := triggerOf(example, fault.Cause{}, surroundings{}); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATitleSaysWhichElementAWrongValueCameFrom(t *testing.T) {
	example := fault.Example{Failing: rssWith("<title>Ebb</title><category>Moon</category>")}
	for got, want := range map[string]string{"Moon": " from <category>", "Sea": " from the feed's <title>", "Ebb": "", "Sun": ""} {
		example.Difference.Got = got
		if origin := originOf(example, "<title>Ebb</title>"); origin != want {
			t.Errorf("%s: got %q, want %q", got, origin, want)
		}
	}
}
