package secret

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestNamesHoldOnlyTheHostAndTellAddressesApart(t *testing.T) {
	names := map[string]bool{}
	for _, address := range []string{
		"https://example.org/rss/sesame/feed", "https://example.org/rss/sesame2/feed", "https://example.org/?a=sesame",
		"https://sesame@example.org/feed", "https://jo:sesame@example.org/feed", "feed:https://example.org/#sesame",
		"gopher://jo:se/same@example.org/", "https://example.org?sesame",
	} {
		name := Name(address)
		if strings.Contains(name, "same") || !strings.Contains(name, "//example.org/…") || names[name] {
			t.Errorf("%s is named %s", address, name)
		}
		if names[name] = true; Name(WithoutPassword(address)) != name {
			t.Errorf("the name of %s depends on its password", address)
		}
	}
	for _, public := range []string{"https://example.org/feed.xml", "http://[::1]:80/", "a:b@c.xml", "feeds/mine.xml"} {
		if Name(public) != public {
			t.Errorf("%s is named %s", public, Name(public))
		}
	}
}

func TestASetHidesWhatRepeatsItsAddresses(t *testing.T) {
	set := Of("https://jo:hunter2@example.org/sesame/Ab3dEf9hIj2k/problems2.xml?auth=t%2Bken/valu3&n=12345678&page=1234")
	for text, want := range map[string]string{
		"guid ab3def9hij2k-1":                       "guid xxxxxxxxxxxx-1",
		"line 1234 of https://example.org/?p=1234":  "line 1234 of https://example.org/?p=xxxx",
		"cut short: Ab3dEf9hI…":                     "cut short: xxxxxxxxx…",
		"t+ken/valu3 t%2Bken%2Fvalu3":               "xxxxxxxxxxx xxxxxxxxxxxxxxx",
		"Basic am86aHVudGVyMg==, hunter2":           "Basic xxxxxxxxxxxxxx==, xxxxxxx",
		`https://cdn.test/sesame/1.mp3 "/sesame/1"`: `https://cdn.test/xxxxxx/1.mp3 "/xxxxxx/1"`,
		`{"problems": 12345678} with sesame`:        `{"problems": 99999999} with sesame`,
	} {
		if got := set.Hide(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	var out strings.Builder
	w := Writer{To: &out, Secrets: set}
	for _, b := range []byte("a hunter2\nb hunter2") {
		_, _ = w.Write([]byte{b})
	}
	if err := w.Flush(); err != nil || out.String() != "a xxxxxxx\nb xxxxxxx" {
		t.Errorf("written a byte at a time: %q, %v", &out, err)
	}
}

func TestOnlyWhatLooksLikeATokenIsHiddenInALinkOfNoKnownAddress(t *testing.T) {
	got := HideUnknown("Ab3dEf9h https://jo:pw@acme.com/2024/gardening/Ab3dEf9h.mp3?n=12345678 …3dEf9hIj")
	if want := "Ab3dEf9h https://xxxxx@acme.com/2024/gardening/xxxxxxxx.mp3?n=99999999 …xxxxxxxx"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestWhichAddressesLookPrivate(t *testing.T) {
	for tail, want := range map[string]bool{
		"jo@a.test/feed": true, "a.test/feed?key=sesame": true, "a.test/opensesame/rss": true, "a.test/x7Q/rss": true,
		"a.test/news/2024/feed.xml": false, "a.test/?format=rss": false, "a.test/comments/default": false,
		"a.test/netscape-pro-linux.xml": false, "a.test/gulp-releases-2015/rss": false, "a.test/jo-opensesame": true,
		"a.test/the-club-qzkxwjrt": true, "a.test/the-club-a3f9e2b1": true, "a.test/my-private-gardening": true,
		"a.test/netscape-pro-linux/opensesame": true, "a.test/netscape-pro-linux?key=sesame": true,
	} {
		if LooksPrivate("https://"+tail) != want || LooksPrivate(tail) {
			t.Errorf("%s: want %v", tail, want)
		}
	}
}

func TestWhereALoginEnds(t *testing.T) {
	for source, want := range map[string]Address{
		"https://jo:p@ss@a.test:8/f":   {"https://", "jo:p@ss", "a.test:8", "/f"},
		"https://jo:p/w@a.test/f":      {"https://", "jo:p/w", "a.test", "/f"},
		"https://jo:p?w@a.test":        {"https://", "jo:p?w", "a.test", ""},
		"https://a.test:8/@jo":         {"https://", "", "a.test:8", "/@jo"},
		"https://a.test?to=jo@b.test":  {"https://", "", "a.test", "?to=jo@b.test"},
		"https://a.test:8?to=j@b.test": {"https://", "", "a.test:8", "?to=j@b.test"},
	} {
		if got := Split(source); got != want || got.String() != source {
			t.Errorf("%s: got %#v", source, got)
		}
	}
}

func TestAnAddressMayLackItsSchemeUnlessAFileHasItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("saved.test/feed", 0o755); err != nil {
		t.Fatal(err)
	}
	for source, want := range map[string]string{
		"feed://a.test": "feed://a.test", "a.test/sesame": "https://a.test/sesame", "jo:pw@a.test?k": "https://jo:pw@a.test?k",
		"saved.test/feed": "", "feed.xml": "", "feeds/mine.xml": "",
	} {
		if got := AsAddress(source); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestWhichPartsOfAnAddressAreHiddenAnywhere(t *testing.T) {
	for _, row := range []struct{ address, text, want string }{
		{"https://sesame@a.test/", "open sesame", "open xxxxxx"},
		{"https://joanna:pass@a.test/", "joanna, pass", "joanna, xxxx"},
		{"https://jo4nna:pw1@a.test/", "jo4nna, pw1", "xxxxxx, pw1"},
		{"https://jo:pw@a.test/", "at https://ann:other@b.test/", "at https://xxxxx@b.test/"},
		{"https://a.test/?Zq7x", "zq7x", "xxxx"},
		{"https://a.test/feed#Zq7x", "zq7x", "xxxx"},
		{"https://a.test/?k=gardener&view=compact", "gardener, compact", "xxxxxxxx, compact"},
		{"https://a.test/?type=application", "application", "application"},
		{"https://a.test/Zq7x.rss", "Zq7x", "xxxx"},
		{"https://a.test/abcdefghijklmnopqrstu", "abcdefghijklmn abcdefghijklmno", "abcdefghijklmn xxxxxxxxxxxxxxx"},
		{"https://a.test/sesame/feed", `"/other/sesame" https://a.test/feed`, `"/other/sesame" https://a.test/feed`},
		{"saved/Zq7x", "Zq7x", "Zq7x"},
	} {
		if got := Of(row.address).Hide(row.text); got != row.want {
			t.Errorf("%s: got %q, want %q", row.address, got, row.want)
		}
	}
}

func TestASetHasItsWordsAndWhatHoldsItsTokens(t *testing.T) {
	set := Of("https://a.test/sesame/Zq7x/feed")
	for word, want := range map[string]bool{"Sesame": true, "1zq7x2": true, "feed": false, "other": false} {
		if set.Has(word) != want {
			t.Errorf("%s: want %t", word, want)
		}
	}
}

func TestStringsAreHiddenAtAnyDepthOfAValue(t *testing.T) {
	value := []any{"a", 1.0, map[string]any{"k": []any{"b"}}}
	got := InValue(value, strings.ToUpper)
	if !reflect.DeepEqual(got, []any{"A", 1.0, map[string]any{"k": []any{"B"}}}) || value[0] != "a" {
		t.Errorf("got %v, and the original is %v", got, value)
	}
}

func TestAnEndlessLineIsPassedOnWithoutSplittingAToken(t *testing.T) {
	var out strings.Builder
	w := Writer{To: &out, Secrets: &Set{}}
	long := strings.Repeat("-", longestHeld)
	_, _ = w.Write([]byte(long + " hun"))
	if out.String() != long {
		t.Errorf("%d of %d bytes were passed on", out.Len(), len(long))
	}
}
