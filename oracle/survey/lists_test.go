package survey

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func inUTF16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestListsAsReadersExportThem(t *testing.T) {
	const first, second = "https://example.org/?a=1&copy=2", "https://example.org/café"
	const body = `<opml><head><title/></head><body><outline TITLE xmlUrl="https://example.org/?a=1&amp;copy=2"/>
		<!-- <outline xmlUrl="https://example.org/dropped"/> --><outline xmlUrl=" https://example.org/café "/></body></opml>`
	const wide = `<?xml version="1.0" encoding="UTF-16"?>` + body
	titled := func(title string) string { return strings.Replace(body, "TITLE", `text="`+title+`"`, 1) }
	const lines = "# Mine\n\n " + first + " \"news\"\n" + second
	for name, list := range map[string]string{
		"clean":                body,
		"byte order mark":      "\ufeff\r\n" + body,
		"XML 1.1":              `<?xml version="1.1"?><!DOCTYPE opml>` + body,
		"UTF-16":               inUTF16(t, unicode.LittleEndian, unicode.UseBOM, wide),
		"UTF-16LE, unmarked":   inUTF16(t, unicode.LittleEndian, unicode.IgnoreBOM, wide),
		"UTF-16BE, unmarked":   inUTF16(t, unicode.BigEndian, unicode.IgnoreBOM, wide),
		"UTF-16 only in name":  wide,
		"Latin-1":              "<?xml version='1.0' encoding='ISO-8859-1'?>" + strings.ReplaceAll(body, "é", "\xe9"),
		"bare ampersand":       strings.ReplaceAll(titled("Q&A &eacute;"), "&amp;", "&"),
		"lower-case key":       strings.ReplaceAll(body, "xmlUrl", "xmlurl"),
		"title with <":         titled("I <3 <b>feeds</b>"),
		"title with quotes":    titled(`The "best" of all`),
		"title with one quote": titled(`12" singles`),
		"title with \" and >":  titled(`The "best" -> here`),
		"control character":    titled("a\x01b\x00"),
		"stray Latin-1 byte":   titled("caf\xe9"),
		"url for xmlUrl":       strings.ReplaceAll(body, "xmlUrl", `type="rss" url`),
		"commented out": strings.Replace(body, "<body>", `<body><outline isComment="true" xmlUrl="http://a.test"/>
			<outline isComment="true"><outline text="a "b" > c" xmlUrl="http://b.test"/><outline></outline>
			<outline xmlUrl="http://c.test"/></outline>`, 1),
		"comment in a comment": strings.Replace(body, "<body>", `<body><outline isComment="true">
			<outline isComment="true"/><outline xmlUrl="http://a.test"/></outline>`, 1),
		"header":             "My feeds\n\nURL\n" + first + "\n" + second,
		"quotes":             `"` + first + `",` + "\n'" + second + "'",
		"angles":             "<" + first + ">\n<" + second + ">",
		"bullets":            "- " + first + "\n  2. [Café](" + second + ") daily",
		"name first":         "Tides: " + first + "\nLe <b>Café</b>\t" + second,
		"name after":         first + ",Harbour\n" + second + ",Café",
		"CSV":                "Name,Site,Feed\r\n\"Tides, daily\",https://a.test," + first + "\r\n,,\r\nCafé,,\"" + second + "\"",
		"semicolons":         "url;name\n" + first + ";Tides, daily\n" + second + ";",
		"Markdown table":     "| Name | Feed |\n|---|---|\n| Tides | " + first + " |\n| Café | <" + second + "> |",
		"plain":              lines,
		"plain from Windows": inUTF16(t, unicode.LittleEndian, unicode.UseBOM, strings.ReplaceAll(lines, "\n", "\r\n")),
	} {
		if got, err := addressesOf(list); err != nil || !slices.Equal(got, []string{first, second}) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	if got, err := readList([]byte(body[:len(body)-20])); len(got) != 1 || err == nil || errors.Is(err, errNotList) {
		t.Errorf("a cut-off list gave %v, %v", got, err)
	}
	for _, other := range []string{
		feed, "", `{"version":"https://jsonfeed.org/version/1"}`, strings.Repeat("Prose.\n", 6) + first,
		"Warning: " + first + "\n" + feed, "// A comment\n" + `{"version":"https://jsonfeed.org/version/1"}`,
	} {
		if _, err := readList([]byte(other)); !errors.Is(err, errNotList) {
			t.Errorf("%q gave %v", other, err)
		}
	}
}

func addressesOf(list string) (addresses []string, err error) {
	entries, err := readList([]byte(list))
	for _, entry := range entries {
		addresses = append(addresses, entry.address)
	}
	return addresses, err
}

func TestACommaInAnAddressStays(t *testing.T) {
	for list, want := range map[string]string{
		"http://a.test/?tags=a,b":                                    "http://a.test/?tags=a,b",
		"http://a.test/0,7340,L.xml":                                 "http://a.test/0,7340,L.xml",
		"http://a.test/a,b\nhttp://b.test/c.xml,Name\nhttp://c.test": "http://a.test/a,b http://b.test/c.xml http://c.test",
		"\"http://a.test/a,b\",A\nhttp://b.test/?c,Name":             "http://a.test/a,b http://b.test/?c",
	} {
		if got, err := addressesOf(list); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q gave %q, %v", list, got, err)
		}
	}
}

func TestALineWithNoAddressIsNamed(t *testing.T) {
	got, err := addressesOf("a.test/feed\nhttp://b.test/feed\n\nNews")
	if len(got) != 1 || err == nil || !strings.Contains(err.Error(), "2 lines") || !strings.Contains(err.Error(), "line 1") {
		t.Errorf("got %q, %v", got, err)
	}
}
