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

func TestWhichAddressesRunAScript(t *testing.T) {
	for address, want := range map[string]bool{
		"javascript:a": true, "\x01 Java\tScript:a": true, "vbscript:a": true, "data:text/html,a": true,
		"data:image/svg+xml,a": true, "data:,a": true,
		"data:image/png,a": false, "data:audio/ogg,a": false, "data:video/mp4,a": false,
		"": false, "javascript": false, "data": false, "mailto:a": false, "https://a.test/javascript:a": false,
	} {
		if RunsScript(address) != want {
			t.Errorf("%q: want %t", address, want)
		}
	}
}

func TestWhichAddressesAreOfTheWeb(t *testing.T) {
	for address, want := range map[string]bool{
		"http://a": true, "HTTPS://a": true, "http://": false, "http:/a/b": false, "ftp://a": false, "//a.test": false,
	} {
		if IsHTTP(address) != want {
			t.Errorf("%q: want %t", address, want)
		}
	}
}

func TestOnlyTheLoginIsRemoved(t *testing.T) {
	for _, address := range []string{"https://jo:p@ss@a.test/@jo?a#b", "https://a.test/@jo?a#b"} {
		if got := WithoutLogin(address); got != "https://a.test/@jo?a#b" {
			t.Errorf("%s: got %s", address, got)
		}
	}
}
