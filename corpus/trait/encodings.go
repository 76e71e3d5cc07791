package trait

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/ianaindex"

	"github.com/feedproof/feedproof/corpus/markup"
)

const useUTF8 = "Write the feed in UTF-8."

func labelTraits() []*Trait {
	isAlias := func(f *feed) bool { return f.labelIsRight() && !strings.EqualFold(f.Label(), f.properLabel()) }
	isInOddCase := func(f *feed) bool {
		label, proper := f.Label(), f.properLabel()
		return label != "utf-8" && label != proper && strings.EqualFold(label, proper)
	}
	return []*Trait{{
		ID: "wrong-encoding-label", Title: "an encoding label that is unknown or that the bytes contradict",
		Rule: "recovery.encoding.wrong-label", Validity: IllFormed,
		Advice:  "Name the encoding that the feed is really in.",
		find:    onDeclaration(hasWrongLabel, setProperLabel),
		respell: whole(isPlainUTF8, labelled("utf8x"), labelled("UTF-16")),
	}, {
		ID: "encoding-alias", Title: "an encoding named by an alias", Rule: "encoding.label.spellings", Validity: Habit,
		Advice:  "Use the encoding's registered name, such as UTF-8 or ISO-8859-1.",
		find:    onDeclaration(isAlias, setProperLabel),
		respell: join(whole(isPlainUTF8, labelled("utf8")), encodedAs("latin1", "cp1252")),
	}, {
		ID: "encoding-label-case", Title: "an encoding's name in an unusual letter case",
		Rule: "encoding.label.any-case", Advice: "Write the encoding's name as it is registered.",
		find:    onDeclaration(isInOddCase, setProperLabel),
		respell: join(whole(isPlainUTF8, labelled("Utf-8")), encodedAs("iso-8859-1", "WINDOWS-1252")),
	}}
}

func unicodeTraits() []*Trait {
	isUTF16 := func(f *feed) bool { return strings.HasPrefix(f.Encoding.Name, "utf-16") }
	hasMark := func(f *feed) bool { return f.Encoding.Name == "utf-8" && f.Encoding.Mark }
	mark := func(on bool) func(*feed) { return func(f *feed) { f.Encoding.Mark = on } }
	return []*Trait{{
		ID: "utf-8-bom", Title: "a byte order mark before UTF-8", Rule: "encoding.utf8.bom",
		Advice: "Save the feed with no byte order mark.",
		find: in(anyXML, whole(hasMark, func(f *feed) {
			// Without the mark, a label that it outranked would count.
			f.Encoding.Mark = false
			f.Top.Kids[0].Raw = strings.TrimLeft(f.Top.Kids[0].Raw, "\uFEFF")
			if f.Label() != "" && !f.labelIsRight() {
				f.setLabel("UTF-8")
			}
			if isServedWrongly(f) {
				dropServedLabel(f)
			}
		})),
		respell: whole(isPlainUTF8, mark(true)),
	}, {
		ID: "json-bom", Title: "a byte order mark before JSON", Rule: "encoding.json.bom", Like: "utf-8-bom",
		Validity: Invalid, Advice: "Save the feed with no byte order mark.",
		find:    in(jsonFeed, whole(hasMark, mark(false))),
		respell: in(jsonFeed, whole(func(f *feed) bool { return f.Encoding == markup.UTF8() }, mark(true))),
	}, {
		ID: "utf-16", Title: "UTF-16", Rule: "encoding.utf16.bom", Capability: "encoding:utf-16", Advice: useUTF8,
		find:    whole(isUTF16, toUTF8),
		respell: whole(isPlainUTF8, widened("utf-16le", true)),
	}, {
		ID: "utf-16-no-bom", Title: "UTF-16 with no byte order mark", Rule: "encoding.utf16.no-bom", Within: "utf-16",
		Validity: Habit, Capability: "encoding:utf-16-no-bom",
		find: whole(func(f *feed) bool { return isUTF16(f) && !f.Encoding.Mark },
			func(f *feed) { widened(f.Encoding.Name, true)(f) }),
		respell: whole(isPlainUTF8, widened("utf-16le", false), widened("utf-16be", false)),
	}, {
		ID: "utf-16-big-endian", Title: "big-endian UTF-16", Within: "utf-16", Capability: "encoding:utf-16",
		find: whole(func(f *feed) bool { return f.Encoding.Name == "utf-16be" },
			func(f *feed) { widened("utf-16le", f.Encoding.Mark)(f) }),
		respell: whole(isPlainUTF8, widened("utf-16be", true)),
	}, {
		ID: "json-utf-16", Title: "JSON in UTF-16", Rule: "encoding.json.utf16", Within: "utf-16", Validity: Habit,
		Inseparable: true, Capability: "encoding:utf-16",
		find: in(jsonFeed, whole(isUTF16, toUTF8)),
	}, {
		ID: "utf-32", Title: "UTF-32", Rule: "encoding.utf32.optional", Validity: Habit, Capability: "encoding:utf-32",
		Advice:  useUTF8,
		find:    whole(func(f *feed) bool { return strings.HasPrefix(f.Encoding.Name, "utf-32") }, toUTF8),
		respell: whole(isPlainUTF8, widened("utf-32le", true), widened("utf-32be", true)),
	}}
}

func legacyTraits() []*Trait {
	ofDeclaration := among("no-declaration xml-1-1 declaration-spelling")
	isWestern := func(f *feed) bool { return f.Encoding.Name == "windows-1252" }
	return []*Trait{{
		ID: "encoding-superset", Title: "characters that only the Windows form of the declared encoding has",
		Rule: "encoding.legacy.superset", Validity: Habit, Cost: "text",
		Advice:  "Declare the Windows encoding, or write UTF-8.",
		find:    whole(usesSuperset, func(f *feed) { f.setEncoding(f.Encoding, f.Encoding.Name) }),
		respell: when(func(f *feed) bool { return !fitsLatin1(f) }, encodedAs("ISO-8859-1")),
	}, {
		ID: "latin-1", Title: "ISO-8859-1, windows-1252 or US-ASCII", Rule: "encoding.legacy.single-byte",
		Capability: "encoding:latin-1", Advice: useUTF8,
		settingFor: ofDeclaration,
		find:       whole(isWestern, toUTF8),
		respell:    join(encodedAs("windows-1252"), when(fitsLatin1, encodedAs("ISO-8859-1"))),
	}, {
		ID: "single-byte-encoding", Title: "a single-byte encoding other than Latin-1",
		Rule: "encoding.legacy.single-byte", Capability: "encoding:single-byte-encoding", Advice: useUTF8,
		settingFor: ofDeclaration,
		find:       whole(func(f *feed) bool { return f.Encoding.IsSingleByte() && !isWestern(f) }, toUTF8),
		respell:    encodedAs("ISO-8859-2", "ISO-8859-7", "ISO-8859-15", "windows-1250", "windows-1251", "KOI8-R"),
	}, {
		ID: "multi-byte-encoding", Title: "a Chinese, Japanese or Korean encoding", Rule: "encoding.legacy.multi-byte",
		Capability: "encoding:multi-byte-encoding", Advice: useUTF8,
		settingFor: ofDeclaration,
		find:       whole(func(f *feed) bool { return !f.Encoding.IsSingleByte() && !f.Encoding.IsUnicode() }, toUTF8),
		respell:    encodedAs("Shift_JIS", "EUC-JP", "GBK", "GB18030", "Big5", "EUC-KR"),
	}}
}

func transportTraits() []*Trait {
	servedAs := func(contentType string) func(*feed) { return func(f *feed) { f.contentType = contentType } }
	setMediaType := func(f *feed) {
		_, parameters, _ := strings.Cut(f.contentType, ";")
		f.contentType = strings.TrimSuffix(f.properMediaType()+";"+parameters, ";")
	}
	isUnserved := func(f *feed) bool { return f.contentType == "" }
	return []*Trait{{
		ID: "http-charset", Title: "an encoding that only the Content-Type names", Rule: "encoding.http.charset-wins",
		Capability: "encoding:http-charset",
		Advice:     "Make the header and the XML declaration both name the feed's real encoding.",
		find:       in(anyXML, whole(isDecodedAsServed, func(f *feed) { f.setLabel(markup.ServedLabel(f.contentType)) })),
		respell: whole(isPlainUTF8, func(f *feed) {
			f.setLabel("ISO-8859-1")
			f.contentType = f.properMediaType() + "; charset=UTF-8"
		}),
	}, {
		ID: "wrong-http-charset", Title: "a charset in the Content-Type that is unknown or that the bytes contradict",
		Rule: "encoding.http.bom-wins", Validity: Habit,
		Advice: "Serve the feed with the charset that it is really in.",
		find:   whole(isServedWrongly, dropServedLabel),
		respell: whole(isPlainUTF8, func(f *feed) {
			f.Encoding.Mark, f.contentType = true, f.properMediaType()+"; charset=ISO-8859-1"
		}),
	}, {
		ID: "text-xml", Title: "the media type text/xml with no charset", Rule: "encoding.http.no-charset",
		Advice: "Serve the feed as application/rss+xml or application/atom+xml.",
		find: in(anyXML, whole(func(f *feed) bool {
			return markup.Essence(f.contentType) == "text/xml" && markup.ServedLabel(f.contentType) == ""
		}, setMediaType)),
		respell: in(anyXML, whole(isUnserved, servedAs("text/xml"))),
	}, {
		ID: "wrong-media-type", Title: "a media type that is not the feed's", Rule: "detect.media-type.not-trusted",
		Validity: Habit, Cost: "feed",
		Advice:  "Serve it as application/rss+xml, application/atom+xml or application/feed+json.",
		find:    whole(hasWrongMediaType, setMediaType),
		respell: whole(isUnserved, servedAs("text/html"), servedAs("text/plain"), servedAs("application/octet-stream")),
	}}
}

func (f *feed) properMediaType() string {
	return f.pick("application/rss+xml", "application/rdf+xml", "application/atom+xml", "application/feed+json")
}

func hasWrongMediaType(f *feed) bool {
	fitting := []string{"", f.properMediaType(), "application/xml", "text/xml"}
	switch f.family {
	case jsonFeed:
		fitting = append(fitting[:2], "application/json")
	case rdf:
		fitting = append(fitting, "application/rss+xml")
	}
	return f.channel != nil && !slices.Contains(fitting, markup.Essence(f.contentType))
}

// setLabel keeps how the declaration is spelt. It adds one if there is none.
func (f *feed) setLabel(label string) {
	declaration := f.Declaration()
	if declaration == nil {
		declaration = &node{Kind: markup.Declaration, Raw: `<?xml version="1.0"?>`}
		f.Top.Insert(0, declaration, textNode(f.lineEnd()))
	}
	raw := declaration.Raw
	if at := markup.EncodingDeclaration.FindStringSubmatchIndex(raw); at != nil {
		declaration.Raw = raw[:at[2]] + label + raw[at[3]:]
		return
	}
	at := len("<?xml")
	if version := markup.VersionDeclaration.FindStringIndex(raw); version != nil {
		at = version[1]
	}
	declaration.Raw = raw[:at] + ` encoding="` + label + `"` + raw[at:]
}

func setProperLabel(f *feed) { f.setLabel(f.properLabel()) }

func labelled(label string) func(*feed) { return func(f *feed) { f.setLabel(label) } }

func (f *feed) labelIsRight() bool { return f.Encoding.IsNamedBy(f.Label()) }

// properLabel returns the registered name of what the declaration names, or else of the encoding in use.
func (f *feed) properLabel() string {
	if f.Encoding.Name == "utf-8" {
		return "UTF-8"
	}
	if f.Encoding.IsWide() && f.Encoding.Mark && !f.labelIsRight() {
		return strings.ToUpper(f.Encoding.Name[:len("utf-16")])
	}
	label := strings.ToLower(f.Label())
	if label == "gb2312" && f.labelIsRight() {
		return "GB2312" // It is registered, but has no decoder of its own to be looked up by.
	}
	for _, candidate := range []string{label, f.Encoding.Name} {
		codec, err := ianaindex.MIME.Encoding(candidate)
		if name, _ := ianaindex.MIME.Name(codec); err == nil && f.Encoding.IsNamedBy(name) {
			return name
		}
	}
	return f.Encoding.Name
}

func isDecodedAsServed(f *feed) bool {
	speaksForItself := f.Encoding.Mark || f.Encoding.IsWide() || f.labelIsRight() ||
		f.Label() == "" && f.Encoding.Name == "utf-8"
	return !speaksForItself && f.Encoding.IsNamedBy(markup.ServedLabel(f.contentType))
}

func isServedWrongly(f *feed) bool {
	served := markup.ServedLabel(f.contentType)
	return served != "" && !f.Encoding.IsNamedBy(served)
}

func dropServedLabel(f *feed) { f.contentType = markup.Essence(f.contentType) }

func hasWrongLabel(f *feed) bool {
	return f.Label() != "" && !f.labelIsRight() && !isDecodedAsServed(f)
}

// setEncoding also names the encoding wherever the old one was named.
func (f *feed) setEncoding(encoding markup.Encoding, label string) {
	if !f.JSON && (f.Label() != "" || encoding.Name != "utf-8") {
		f.setLabel(label)
	}
	if f.Encoding.IsNamedBy(markup.ServedLabel(f.contentType)) {
		f.contentType = markup.Essence(f.contentType) + "; charset=" + label
	}
	f.Recode(encoding)
}

func toUTF8(f *feed) { f.setEncoding(markup.UTF8(), "UTF-8") }

func widened(name string, mark bool) func(*feed) {
	return func(f *feed) {
		encoding, _ := markup.LookupEncoding(name)
		encoding.Mark = mark
		label := strings.ToUpper(name)
		if mark {
			label = label[:len("UTF-16")]
		}
		f.setEncoding(encoding, label)
	}
}

// isPlainUTF8 reports whether an XML feed is in UTF-8, and nothing says otherwise.
func isPlainUTF8(f *feed) bool {
	return isXML(f) && f.Encoding == markup.UTF8() && (f.Label() == "" || f.labelIsRight()) &&
		markup.ServedLabel(f.contentType) == "" && utf8.ValidString(f.text())
}

// encodedAs offers each encoding that has all the characters of a feed.
func encodedAs(labels ...string) scan {
	return when(isPlainUTF8, func(f *feed, visit visitor) {
		text := f.text()
		for _, label := range labels {
			if encoding, _ := markup.LookupEncoding(label); encoding.Writes(text) {
				visit(f.Top, func() { f.setEncoding(encoding, label) })
			}
		}
	})
}

func fitsLatin1(f *feed) bool {
	return !strings.ContainsFunc(f.text(), func(c rune) bool { return c > unicode.MaxLatin1 })
}

// usesSuperset reports whether a single-byte feed uses bytes that its label, taken at its word, leaves out.
func usesSuperset(f *feed) bool {
	if !f.Encoding.IsSingleByte() || !f.labelIsRight() {
		return false
	}
	label := f.properLabel()
	if !strings.HasPrefix(f.Encoding.Name, "windows-") || strings.EqualFold(label, f.Encoding.Name) {
		return false
	}
	return slices.ContainsFunc(f.Bytes(), func(b byte) bool { return b >= 0x80 && (b < 0xA0 || label == "US-ASCII") })
}
