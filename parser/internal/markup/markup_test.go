package markup

import (
	"testing"

	"github.com/feedproof/feedproof/spec/uri"
)

func TestText(t *testing.T) {
	for source, want := range map[string]string{
		"a &amp;amp; b&#8217;":                       "a &amp; b’",
		`<b title="a>b">bo</b>ld <!-- <i> -->&lt;i>`: "bold <i>",
		"1 < 2 <3 <":                                  "1 < 2 <3 <",
		"<p>a</p><P>b</P> <p>c<br/>d</p>":             "a b c d",
		"a<script>if (b </i> c)</SCRIPT>d<style>e":    "ad",
		"<!DOCTYPE html><?php ?>a<img src=b alt='c>'": "a",
	} {
		if got := Text(source); got != want {
			t.Errorf("Text(%q) = %q, want %q", source, got, want)
		}
	}
}

func TestResolveURLs(t *testing.T) {
	resolve := func(reference string) string { return uri.Resolve("https://example.org/a&b/", reference) }
	const base = "https://example.org/a&amp;b/"
	for source, want := range map[string]string{
		`<A class=x HREF = 'c?d&amp;e'>c</A>`:    `<A class=x HREF = '` + base + `c?d&amp;e'>c</A>`,
		`<img src=c alt="c"><a href="mailto:c">`: `<img src=` + base + `c alt="c"><a href="mailto:c">`,
		`<img srcset="c 1x,d, /e,f 2x">`: `<img srcset="` + base + `c 1x,` + base +
			`d, https://example.org/e,f 2x">`,
		`href="c" <!-- <a href="c"> --><script src=c>"`: `href="c" <!-- <a href="c"> --><script src=` + base + `c>"`,
		`<script>"<a href='c'>"</script>`:               `<script>"<a href='c'>"</script>`,
	} {
		if got := ResolveURLs(source, resolve); got != want {
			t.Errorf("ResolveURLs(%q)\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestEscape(t *testing.T) {
	const text = `"Tides" & <currents> of the week, a & b`
	if got, want := Escape(text), `"Tides" &amp; &lt;currents&gt; of the week, a &amp; b`; got != want {
		t.Errorf("Escape = %q, want %q", got, want)
	}
}
