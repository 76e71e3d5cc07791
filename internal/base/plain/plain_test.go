package plain_test

import (
	"strings"
	"testing"

	"github.com/feedproof/feedproof/internal/base/plain"
)

func TestTextStaysText(t *testing.T) {
	for _, c := range [][2]string{
		{plain.Text("a\x1b[2J\u009b\u202eb\r\n\té\xff\ufffd"), "a\\x1b[2J\\u009b\\u202eb\\r\n\té\\xff\ufffd"},
		{plain.Line("a\nb\tc"), `a\nb\tc`},
		{plain.Clip("éééé", 3), "ééé…"},
		{plain.Clip("ééé", 3), "ééé"},
		{plain.ShellWord("atom10/a-b"), "atom10/a-b"},
		{plain.Prose("UTF-16: site_url (missing)"), "UTF-16: site_url (missing)"},
		{plain.Prose("a <b> or @c"), "`a <b> or @c`"},
		{plain.Prose("a _b_"), "`a _b_`"},
		{plain.Prose("see www.example.org"), "`see www.example.org`"},
		{plain.ShellWord("a;b"), "'a;b'"},
		{plain.ShellWord("it's $(x)"), `'it'\''s $(x)'`},
		{plain.ShellWord(""), "''"},
		{plain.Text("\u202a\u2066\u2069\u2028\u2029\ufffe\uffff\x7f"), `\u202a\u2066\u2069\u2028\u2029\ufffe\uffff\x7f`},
		{plain.Text("\u202f\u2065\u206a"), "\u202f\u2065\u206a"},
		{plain.Prose("see ftp://a"), "`see ftp://a`"},
		{plain.Prose("1. a"), "`1. a`"},
		{plain.Code("a\n``b`"), "``` a\\n``b` ```"},
		{plain.Fenced("xml", "a\x1b\n````\n\n"), "`````xml\na\\x1b\n````\n`````\n"},
		{plain.Value(nil), "nothing"},
		{plain.Value("\u202e"), `"\u202e"`},
		{plain.Value(strings.Repeat("a", 300)), `"` + strings.Repeat("a", 199) + "…"},
		{plain.Count(0, "case") + ", " + plain.Count(1, "case") + ", " + plain.Count(2, "crash"), "0 cases, 1 case, 2 crashes"},
		{plain.Heading("a well-known tag") + ", " + plain.Heading("xml:base is set"), "A well-known tag, xml:base is set"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestLongTextsAreCutSoThatTheirDifferenceShows(t *testing.T) {
	shared := strings.Repeat("é", 100) + "-"
	a, b := plain.ClipAtDifference(shared+"a", shared+"b", 80)
	if lead := "…" + strings.Repeat("é", 30) + "-"; a != lead+"a" || b != lead+"b" {
		t.Errorf("got %q and %q", a, b)
	}
	if a, b := plain.ClipAtDifference(shared+"a", shared+"b", 300); a != shared+"a" || b != shared+"b" {
		t.Errorf("texts that fit became %q and %q", a, b)
	}
}
