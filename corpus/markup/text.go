package markup

import (
	"html"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Reference is an ampersand in XML text, with what follows it.
type Reference struct {
	// Raw is the reference as it is written. It is "&" alone if no reference follows.
	Raw    string
	Offset int
	// Name is the name of an entity.
	Name    string
	Numeric bool
	Rune    rune
}

var predefined = map[string]string{"amp": "&", "lt": "<", "gt": ">", "quot": `"`, "apos": "'"}

// IsPredefined reports whether the reference is to one of XML's five entities.
func (r Reference) IsPredefined() bool {
	return r.Name == "lt" || r.Name == "gt" || r.Name == "amp" || r.Name == "quot" || r.Name == "apos"
}

// Text returns what the reference stands for in XML or else in HTML. One that stands for nothing is itself.
func (r Reference) Text() string {
	switch {
	case r.IsPredefined():
		return predefined[r.Name]
	case r.Numeric && IsCharacter(r.Rune):
		return string(r.Rune)
	case r.Numeric && r.Rune < ' ':
		return ""
	case r.Numeric:
		return string(utf8.RuneError)
	}
	// UnescapeString also takes the "&not" of "&notice;", and then leaves the semicolon.
	if text := html.UnescapeString(r.Raw); text == ";" || !strings.HasSuffix(text, ";") {
		return text
	}
	return r.Raw
}

// IsCharacter reports whether XML 1.0 allows a character.
func IsCharacter(r rune) bool {
	if r < ' ' {
		return r == '\t' || r == '\n' || r == '\r'
	}
	return utf8.ValidRune(r) && r != 0xFFFE && r != 0xFFFF
}

// References yields each ampersand of a text.
func References(raw string) iter.Seq[Reference] {
	return func(yield func(Reference) bool) {
		for at := 0; ; {
			distance := strings.IndexByte(raw[at:], '&')
			if distance < 0 {
				return
			}
			reference := referenceAt(raw, at+distance)
			if !yield(reference) {
				return
			}
			at = reference.Offset + len(reference.Raw)
		}
	}
}

func referenceAt(raw string, at int) Reference {
	bare := Reference{Raw: "&", Offset: at}
	start, numeric := at+1, strings.HasPrefix(raw[at:], "&#")
	if numeric {
		start++
	}
	end := skip(raw, start, isNameByte)
	if end == start || !strings.HasPrefix(raw[end:], ";") || !numeric && !isNameStart(raw[start]) {
		return bare
	}
	if !numeric {
		return Reference{Raw: raw[at : end+1], Offset: at, Name: raw[start:end]}
	}
	digits, base := raw[start:end], 10
	if digits[0]|0x20 == 'x' {
		digits, base = digits[1:], 16
	}
	// A number out of range comes back as the largest, which is no character.
	number, err := strconv.ParseUint(digits, base, 31)
	if err != nil && number == 0 {
		return bare
	}
	return Reference{Raw: raw[at : end+1], Offset: at, Numeric: true, Rune: rune(number)}
}

// ReplaceReferences rewrites the references for which replace returns true.
func ReplaceReferences(raw string, replace func(Reference) (string, bool)) string {
	var out strings.Builder
	copied := 0
	for reference := range References(raw) {
		if replacement, ok := replace(reference); ok {
			writeAll(&out, raw[copied:reference.Offset], replacement)
			copied = reference.Offset + len(reference.Raw)
		}
	}
	if copied == 0 {
		return raw
	}
	return out.String() + raw[copied:]
}

var (
	escaper   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	lineFeeds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	spaces    = strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ", "\t", " ")
)

// Escape writes text as XML or HTML character data.
func Escape(text string) string { return escaper.Replace(text) }

// LineFeeds makes every line end a line feed.
func LineFeeds(text string) string {
	if strings.IndexByte(text, '\r') < 0 {
		return text
	}
	return lineFeeds.Replace(text)
}

// IsASCII reports whether a text has no character beyond ASCII.
func IsASCII[T string | []byte](text T) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Spaces makes every tab and line end a space, as XML does in an attribute.
func Spaces(text string) string { return spaces.Replace(text) }

// Unescape returns the characters that XML text stands for.
func (t *Tree) Unescape(raw string) string {
	return ReplaceReferences(t.DTD.Expand(raw), func(r Reference) (string, bool) { return r.Text(), true })
}

// Text returns all the text in an element, or a JSON scalar as a string. The node may be nil.
func (t *Tree) Text(n *Node) string {
	if n == nil {
		return ""
	}
	switch n.Kind {
	case Text:
		return t.Unescape(LineFeeds(n.Raw))
	case CDATA:
		return LineFeeds(n.Raw)
	case String:
		return unescapeJSON(n.Raw)
	case Literal:
		return strings.TrimPrefix(n.Raw, "null")
	case Element:
		if len(n.Kids) == 1 {
			return t.Text(n.Kids[0])
		}
		var out strings.Builder
		n.Walk(func(inner *Node) {
			if inner.Kind != Element {
				out.WriteString(t.Text(inner))
			}
		})
		return out.String()
	}
	return ""
}

// Value is [Tree.Text] without the white space at its ends.
func (t *Tree) Value(n *Node) string { return Trim(t.Text(n)) }

// AttrValue returns the trimmed value of an attribute, or "". The node may be nil.
func (t *Tree) AttrValue(n *Node, name string) string {
	if attr := n.Attr(name); attr != nil {
		return Trim(t.Unescape(Spaces(attr.Raw)))
	}
	if n != nil {
		for _, declared := range t.DTD.Attributes[n.Name] {
			if declared.Name == name {
				return Trim(t.Unescape(declared.Default))
			}
		}
	}
	return ""
}

// SetValue gives an element or a JSON member another text. It keeps the spelling as far as it can:
// a CDATA section, the comments, and the white space at the ends.
func (n *Node) SetValue(value string) {
	if n.Kind != Element {
		n.Kind, n.Raw, n.Kids = String, EscapeJSON(value), nil
		return
	}
	var kept []*Node
	var holder, last *Node
	for _, kid := range n.Kids {
		isText := kid.Kind == CDATA || kid.Kind == Text && !kid.IsBlank()
		if isText {
			last = kid
		}
		if isText && holder == nil {
			holder = kid
		} else if isText || kid.Kind == Element {
			continue
		}
		kept = append(kept, kid)
	}
	if holder == nil {
		holder = &Node{Kind: Text}
		last = holder
		kept = append(kept, holder)
	}
	if holder.Kind == Text || strings.Contains(value, "]]>") {
		holder.Kind, value = Text, Escape(value)
	}
	before, _ := Padding(holder.Raw)
	_, after := Padding(last.Raw)
	holder.Raw = before + value + after
	n.SetKids(kept...)
}

// Padding returns the white space at the two ends of a text.
func Padding(text string) (before, after string) {
	rest := strings.TrimLeft(text, WhiteSpace)
	return text[:len(text)-len(rest)], rest[len(strings.TrimRight(rest, WhiteSpace)):]
}
