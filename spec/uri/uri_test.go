package uri

import (
	"net/url"
	"testing"
)

func TestAgreesWithNetURL(t *testing.T) {
	for _, base := range []string{"https://example.org/a/b/c;p?q", "https://example.org", "https://example.org/a/"} {
		parsed, err := url.Parse(base)
		if err != nil {
			t.Fatal(err)
		}
		for _, reference := range []string{
			"", "d", "./d", "d/", "/d", "//example.net", "//example.net/a/../b", "?r", "d?r#s", "#s", ";t", ".", "./",
			"..", "../", "../d",
			"../..", "../../../../d", "/./d", "/../d", "d.", ".d", "d..", "..d", "./d/.", "d/./e", "d/../e",
			"d?r/../s", "d#r/../s", "urn:a", "./a:b",
		} {
			want, err := parsed.Parse(reference)
			if got := Resolve(base, reference); err != nil || got != want.String() {
				t.Errorf("Resolve(%q, %q) = %q, want %q (%v)", base, reference, got, want, err)
			}
		}
	}
}

func TestKeepsWhatIsWritten(t *testing.T) {
	for _, c := range [][3]string{
		{"HTTPS://Example.org/a#top", "é %zz%2f", "HTTPS://Example.org/é %zz%2f"},
		{"https://example.org/a#top", "", "https://example.org/a"},
		{"https://example.org/", "https://example.net/a/../b", "https://example.net/a/../b"},
		{"https://example.org/a//b", "../c", "https://example.org/a/c"},
		{"", "../a", "../a"},
		{"/a/b/", "../c", "/a/c"},
		{"a/", "../../c", "a/../../c"},
		{"https://example.org/", "2020:a", "https://example.org/2020:a"},
	} {
		if got := Resolve(c[0], c[1]); got != c[2] {
			t.Errorf("Resolve(%q, %q) = %q, want %q", c[0], c[1], got, c[2])
		}
	}
}
