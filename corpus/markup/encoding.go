package markup

import (
	"bytes"
	"mime"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Encoding is how a document's text is written as bytes.
type Encoding struct {
	// Name is the encoding's name in the WHATWG Encoding Standard if it has one, in lower case.
	Name string
	// Mark says that the bytes begin with a byte order mark.
	Mark  bool
	codec encoding.Encoding
}

// UTF8 is the encoding of a document that names no other.
func UTF8() Encoding { return Encoding{Name: "utf-8", codec: unicode.UTF8} }

// IsWide reports whether the encoding is UTF-16 or UTF-32.
func (e Encoding) IsWide() bool { return e.IsUnicode() && e.Name != "utf-8" }

// IsUnicode reports whether the encoding is UTF-8, UTF-16 or UTF-32.
func (e Encoding) IsUnicode() bool { return strings.HasPrefix(e.Name, "utf-") }

// IsSingleByte reports whether each character is one byte.
func (e Encoding) IsSingleByte() bool {
	_, ok := e.codec.(*charmap.Charmap)
	return ok
}

// IsNamedBy reports whether a label names the encoding. One of UTF-16 or UTF-32 names either byte order.
func (e Encoding) IsNamedBy(label string) bool {
	named, isKnown := LookupEncoding(label)
	if named.IsWide() {
		return strings.HasPrefix(e.Name, named.Name[:len("utf-16")])
	}
	return isKnown && named.Name == e.Name
}

// Writes reports whether the encoding has all the characters of a text.
func (e Encoding) Writes(text string) bool {
	_, err := e.codec.NewEncoder().String(text)
	return err == nil
}

var vendorLabels = map[string]string{
	"latin-1": "latin1", "cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5",
	"utf16": "utf-16", "utf32": "utf-32",
}

// LookupEncoding returns the encoding that a label stands for in browsers, or else in IANA's registry.
func LookupEncoding(label string) (Encoding, bool) {
	label = strings.ToLower(Trim(label))
	if usual, ok := vendorLabels[label]; ok {
		label = usual
	}
	switch label {
	case "":
		return Encoding{}, false
	case "utf-8":
		return UTF8(), true
	case "utf-32", "utf-32be", "iso-10646-ucs-4":
		return Encoding{Name: "utf-32be", codec: utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)}, true
	case "utf-32le":
		return Encoding{Name: label, codec: utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)}, true
	}
	codec, err := htmlindex.Get(label)
	if err == nil && codec != encoding.Replacement {
		name, _ := htmlindex.Name(codec) // Whatever Get returns has a name.
		return Encoding{Name: name, codec: codec}, true
	}
	codec, err = ianaindex.IANA.Encoding(label)
	if _, isSingleByte := codec.(*charmap.Charmap); err == nil && isSingleByte {
		return Encoding{Name: label, codec: codec}, true
	}
	return Encoding{}, false
}

// signatures are the first bytes that tell an encoding (XML appendix F). A "." is any byte but zero.
var signatures = []struct {
	start, label string
	mark         bool
}{
	{"\xEF\xBB\xBF", "utf-8", true},
	{"\xFF\xFE\x00\x00", "utf-32le", true},
	{"\x00\x00\xFE\xFF", "utf-32be", true},
	{"\xFF\xFE", "utf-16le", true},
	{"\xFE\xFF", "utf-16be", true},
	{".\x00\x00\x00", "utf-32le", false},
	{"\x00\x00\x00.", "utf-32be", false},
	{".\x00.\x00", "utf-16le", false},
	{"\x00.\x00.", "utf-16be", false},
	{"\x4C\x6F\xA7\x94", "ibm037", false},
}

func startsLike(data []byte, start string) bool {
	if len(data) < len(start) {
		return false
	}
	for i := range len(start) {
		if data[i] != start[i] && (start[i] != '.' || data[i] == 0) {
			return false
		}
	}
	return true
}

// chooseEncoding follows RFC 7303: the byte order mark, else the Content-Type, else the XML declaration.
func chooseEncoding(data []byte, contentType string) Encoding {
	for _, signature := range signatures {
		if startsLike(data, signature.start) {
			found, _ := LookupEncoding(signature.label)
			found.Mark = signature.mark
			return found
		}
	}
	if bytes.HasPrefix(bytes.TrimLeft(data, WhiteSpace), []byte("{")) && utf8.Valid(data) {
		return UTF8()
	}
	for _, label := range []string{ServedLabel(contentType), declaredLabel(data)} {
		if found, ok := LookupEncoding(label); ok && !found.IsWide() {
			return found
		}
	}
	return UTF8()
}

// ServedLabel returns the charset parameter of a Content-Type, or "".
func ServedLabel(contentType string) string {
	_, parameters, hasParameters := strings.Cut(contentType, ";")
	if !hasParameters {
		return ""
	}
	_, values, _ := mime.ParseMediaType("text/xml;" + parameters) // A faulty header has no charset.
	return strings.Trim(values["charset"], "'")
}

// Essence returns a media type in lower case, without its parameters.
func Essence(mediaType string) string {
	name, _, _ := strings.Cut(mediaType, ";")
	return strings.ToLower(Trim(name))
}

// declaredLabel also finds a declaration that follows stray output, but not one that is quoted in the feed.
func declaredLabel(data []byte) string {
	const window = 4096
	data = bytes.TrimLeft(data, WhiteSpace)
	head := string(data[:min(len(data), window)])
	start := feedStart(head)
	if start < 0 || !isDeclaration(head[start:]) {
		return ""
	}
	declaration, _, _ := strings.Cut(head[start:], ">")
	if match := EncodingDeclaration.FindStringSubmatch(declaration); match != nil {
		return match[1]
	}
	return ""
}

// A byte that its encoding does not define stands in the text as an invalid byte of UTF-8: itself in a
// UTF-8 document, and elsewhere badByte followed by its value as a rune. So it can be written back.
const badByte = "\xff"

// BadBytes returns the length of the undefined byte that a decoded text starts with, or 0.
func (e Encoding) BadBytes(text string) int {
	if r, size := utf8.DecodeRuneInString(text); r != utf8.RuneError || size != 1 {
		return 0
	}
	if e.Name == "utf-8" {
		return 1
	}
	_, size := utf8.DecodeRuneInString(text[1:])
	return 1 + size
}

func (e Encoding) decode(data []byte) string {
	if e.Mark {
		data = data[len(e.encode("")):]
	}
	if e.Name == "utf-8" {
		return string(data)
	}
	decoded, _ := e.codec.NewDecoder().Bytes(data) // Decoders replace what they cannot read.
	// An encoding with shifts cannot be decoded a character at a time.
	if !bytes.ContainsRune(decoded, utf8.RuneError) || e.Name == "iso-2022-jp" {
		return string(decoded)
	}
	var text strings.Builder
	decoder := e.codec.NewDecoder()
	for len(data) > 0 {
		character, size := firstCharacter(decoder, data)
		if character == utf8.RuneError && !bytes.Equal(data[:size], e.encodeText("\uFFFD")) {
			for _, b := range data[:size] {
				text.WriteString(badByte + string(rune(b)))
			}
		} else {
			text.WriteRune(character)
		}
		data = data[size:]
	}
	return text.String()
}

// firstCharacter offers the decoder ever more room, until its first character fits.
func firstCharacter(decoder *encoding.Decoder, data []byte) (character rune, size int) {
	var room [utf8.UTFMax]byte
	for length := 1; length <= len(room); length++ {
		if written, read, _ := decoder.Transform(room[:length], data, true); written > 0 {
			character, _ = utf8.DecodeRune(room[:written])
			return character, read
		}
	}
	return utf8.RuneError, 1
}

func (e Encoding) encode(text string) []byte {
	if e.Mark {
		text = "\uFEFF" + text
	}
	if e.Name == "utf-8" {
		return []byte(text)
	}
	pieces := strings.Split(text, badByte)
	data := e.encodeText(pieces[0])
	for _, piece := range pieces[1:] {
		value, size := utf8.DecodeRuneInString(piece)
		data = append(append(data, byte(value)), e.encodeText(piece[size:])...)
	}
	return data
}

// encodeText writes a character that the encoding lacks as a character reference.
func (e Encoding) encodeText(text string) []byte {
	data, _ := encoding.HTMLEscapeUnsupported(e.codec.NewEncoder()).Bytes([]byte(text)) // It never fails.
	return data
}

// Recode gives the document another encoding. A byte that the old one did not define stays a bad byte.
func (t *Tree) Recode(to Encoding) {
	if t.Encoding.Name != "utf-8" && to.Name == "utf-8" {
		t.Top.Walk(func(n *Node) {
			pieces := strings.Split(n.Raw, badByte)
			for i := 1; i < len(pieces); i++ {
				_, size := utf8.DecodeRuneInString(pieces[i])
				pieces[i] = pieces[i][size:]
			}
			n.Raw = strings.Join(pieces, badByte)
		})
	}
	t.Encoding = to
}
