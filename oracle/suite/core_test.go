package suite

import (
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec/rules"
)

func TestACoreCaseAsksOnlyWhatARuleSettles(t *testing.T) {
	input := []byte(`<rss version="2.0"><channel><title>Sea</title><link>https://example.org/</link>` +
		`<description>Tides</description></channel></rss>`)
	for _, each := range []struct {
		name string
		c    corpus.Case
		want bool
	}{
		{"required", corpus.Case{Level: rules.Required}, true},
		{"a convention", corpus.Case{Level: rules.Convention}, true},
		{"recovery", corpus.Case{Level: rules.Recovery}, false},
		{"a refusal", corpus.Case{Level: rules.Required, Reject: true}, false},
		{"unspecified", corpus.Case{Level: rules.Unspecified}, false},
		{"the model's choice", corpus.Case{Level: rules.Convention, ModelOnly: true}, false},
		{"in any order", corpus.Case{Level: rules.Required, AnyOrder: []string{"items"}}, false},
	} {
		each.c.Input, each.c.Want = input, []corpus.Assertion{{Path: "title", OneOf: []any{"Sea"}}}
		if got := isCore(each.c, markup.Read(input, "")); got != each.want {
			t.Errorf("%s: core is %t, want %t", each.name, got, each.want)
		}
	}
	invalid := []byte(strings.Replace(string(input), "<description>Tides</description>", "", 1))
	if isCore(corpus.Case{Level: rules.Required, Input: invalid}, markup.Read(invalid, "")) {
		t.Error("a feed that is not valid is in the core")
	}
}

func TestACoreAssertionHasOneSpelling(t *testing.T) {
	for _, row := range []struct {
		path          string
		plain, beyond any
	}{
		{"title", "Sea", nil},
		{"title", "Sea", "Sea & sky"},
		{"items.0.guid", "a b", " a"},
		{"items.0.date", "2024-03-05T10:00:00Z", "2024-03-05T10:00:00.5Z"},
		{"items.0.url", "https://example.org/a", "https://example.org/é"},
		{"items.0.content", "<p>a &amp; b</p>", "a<br>b"},
	} {
		isCoreValue := func(value any) bool { return isCoreAssertion(corpus.Assertion{Path: row.path, OneOf: []any{value}}) }
		if !isCoreValue(row.plain) || isCoreValue(row.beyond) {
			t.Errorf("%s: %v should be core, and %v not", row.path, row.plain, row.beyond)
		}
	}
	for _, a := range []corpus.Assertion{
		{Path: "language", OneOf: []any{"en"}}, {Path: "items.#", Between: []any{1.0, 2.0}}, {Path: "title", Contains: "&"},
		{Path: "items.0.guid", Distinct: true},
	} {
		if isCoreAssertion(a) {
			t.Errorf("%+v is core", a)
		}
	}
}
