package fault

import (
	"fmt"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

func TestADraftAssertsTheRightValuesAtThePlaceOfTheDifference(t *testing.T) {
	const feed = `{"title":"Sea","items":[{"title":"Ebb","guid":"1","authors":[{"name":"Ann"}]},{}]}`
	for _, row := range []struct {
		path string
		how  oracle.How
		want string
	}{
		{"title", oracle.Different, "map[title:Sea]"},
		{"items.0.authors", oracle.Missing, "map[items.0.authors.0.name:Ann]"},
		{"items.1", oracle.Missing, "map[items.#:2]"},
		{"items.2", oracle.Extra, "map[items.#:2]"},
		{"items", oracle.Reordered, "map[items.0.guid:1 items.0.title:Ebb]"},
		{"own.title", oracle.Missing, "map[]"},
	} {
		if got := fmt.Sprint(RightValues(oracle.Difference{Path: row.path, Cause: row.how}, []byte(feed))); got != row.want {
			t.Errorf("%s: got %s", row.path, got)
		}
	}
}

func TestADraftCitesTheNearestRule(t *testing.T) {
	for _, row := range []struct {
		fault          Fault
		ofInput, given string
		want           string
	}{
		{Fault{Rule: "a"}, "b", "c", "rules: [c]"},
		{Fault{Rule: "a"}, "b", "", "rules: [b]"},
		{Fault{Rule: "a"}, "", "", "rules: [a]"},
		{Fault{Rule: "a"}, "", "", "want:\n    format: rss-2.0"},
		{Fault{}, "", "", "--rule"},
		{Fault{Rule: "a", Growth: &Growth{}}, "", "", "about a cost"},
	} {
		files, err := row.fault.Promote(Input{ID: "p-1", Rule: row.ofInput, Format: spec.RSS20}, row.given)
		if got := fmt.Sprint(string(files["p-1.yaml"]), err); !strings.Contains(got, row.want) {
			t.Errorf("got %s, want %s", got, row.want)
		}
	}
}
