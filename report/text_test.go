package report

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestListingsAreReadable(t *testing.T) {
	escape := func(text string) string { return `<span class="escape">` + text + `</span>` }
	for _, test := range []struct{ name, input, contentType, want, note string }{
		{"markup", "<a>&é\n\t", "", "&lt;a&gt;&amp;é\n\t", "8 bytes"},
		{"control bytes", "a\x00\r\u200b\xff", "",
			"a" + escape(`\x00`) + escape(`\r`) + escape(`\u200b`) + escape(`\xff`), "7 bytes"},
		{"UTF-16 with a mark", "\xff\xfe<\x00\xe9\x00", "", escape(`\ufeff`) + "&lt;é",
			"6 bytes, shown decoded from utf-16le"},
		{"UTF-16 with none", "\x00<\x00\xe9", "", "&lt;é", "4 bytes, shown decoded from utf-16be"},
		{"UTF-16 cut in a character", "\x00<\x00\xe9\x00", "", "&lt;é\ufffd", "5 bytes, shown decoded from utf-16be"},
		{"a served label", "\xc4", "text/xml; charset=windows-1251", "Д", "1 byte, shown decoded from windows-1251"},
		{"a declared label", "<?xml encoding='koi8-r'?>\xe4", "",
			"&lt;?xml encoding=&#39;koi8-r&#39;?&gt;Д", "26 bytes, shown decoded from koi8-r"},
		{"a wrong label", "é", "text/xml; charset=koi8-r", "é", "2 bytes"},
	} {
		got := newListing(oracle.Input{Data: []byte(test.input), ContentType: test.contentType}, "")
		if isExact := test.name == "markup" || test.name == "a wrong label"; got.IsExact != isExact {
			t.Errorf("%s: IsExact is %v", test.name, got.IsExact)
		}
		if string(got.Text) != test.want || got.Note != test.note {
			t.Errorf("%s: got %q (%s), want %q (%s)", test.name, got.Text, got.Note, test.want, test.note)
		}
	}
}

func TestALongInputKeepsBothEnds(t *testing.T) {
	shown := newListing(oracle.Input{Data: []byte("start" + strings.Repeat("é", 1<<20) + "end")}, "")
	text := string(shown.Text)
	hasBothEnds := strings.HasPrefix(text, "start") && strings.HasSuffix(text, "end")
	if len(text) > 7000 || !hasBothEnds || shown.IsExact || strings.Contains(text, `\x`) {
		t.Errorf("got %d bytes: %.100s", len(text), text)
	}
	wantParts(t, text, "characters left out")
	file := shown.Download()
	if !bytes.Equal(must(fault.Packed{Gzip: file.data}.Bytes()), shown.Data) || file.Name != ".gz" {
		t.Errorf("the download %s is not the input, compressed", file.Name)
	}
}

func TestContrast(t *testing.T) {
	long := strings.Repeat("é", 1<<20)
	for _, test := range []struct {
		want, got         any
		wantHTML, gotHTML string
	}{
		{"the <b> pear", "the <b> quince", "the &lt;b&gt; <del>pear</del>", "the &lt;b&gt; <ins>quince</ins>"},
		// Excerpts of one length end at different places, which is no difference between the values.
		{"a plum, and so on and…", "a quince, and so on a…",
			"a <del>plum</del>, and so on and…", "a <ins>quince</ins>, and so on a…"},
		{2.0, nil, "2", "<i>nothing</i>"},
		{map[string]any{"one_of": []any{"a", nil}}, true, "a <i>or</i> <i>nothing</i>", "true"},
		{map[string]any{"contains": "<"}, "", "<i>contains</i> &lt;", "<i>empty text</i>"},
		{long + "a", long + "b", "…" + long[:60] + "<del>a</del>", "…" + long[:60] + "<ins>b</ins>"},
	} {
		if got := newContrast(test.want, test.got); string(got.Want) != test.wantHTML || string(got.Got) != test.gotHTML {
			t.Errorf("got %.200q and %.200q, want %q and %q", got.Want, got.Got, test.wantHTML, test.gotHTML)
		}
	}
}

func TestAnItemsFieldIsKnownByItsNameAndByItsPath(t *testing.T) {
	for _, path := range []string{"items.authors.name", "items.0.authors.1.name"} {
		if got := fieldGroup(path); got != "items.authors" {
			t.Errorf("%s is in the group %q", path, got)
		}
	}
	if all := features(); !slices.Contains(all, feature{field: "items.description"}) || slices.Contains(all, feature{}) {
		t.Errorf("the page of fields has %v", all)
	}
}
