package validate

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus/markup"
)

// readTree first finds out whether the charset in the Content-Type is the feed's.
func (v *validator) readTree() {
	data, served := v.Input.Data, markup.ServedLabel(v.Input.ContentType)
	v.tree = markup.Read(data, v.Input.ContentType)
	if served == "" {
		return
	}
	encoding, _ := markup.LookupEncoding(served)
	declared, isDeclared := markup.LookupEncoding(v.tree.Label())
	top := site{Node: v.tree.Top}
	// Text that is not UTF-8 hardly ever passes for it, so the bytes decide between UTF-8 and any other encoding.
	isUTF8 := utf8.Valid(data) && !markup.IsASCII(data) && !v.tree.Encoding.IsWide()
	right := v.tree.Encoding.Name
	switch {
	case !v.tree.Encoding.IsNamedBy(served):
		// Readers pass over a label that is unknown, or that a byte order mark outranks.
		top.isAdvisory = true
	case isUTF8 && encoding.Name != "utf-8" && (!isDeclared || declared.Name == "utf-8"):
		right = "utf-8"
	case encoding.Name == "utf-8" && !utf8.Valid(data) && isDeclared && !declared.IsUnicode():
		right = v.tree.Label()
	default:
		return
	}
	v.Input.ContentType, _, _ = strings.Cut(v.Input.ContentType, ";")
	v.tree = markup.Read(data, v.Input.ContentType)
	top.Node = v.tree.Top
	v.report(top, flaw{id: "wrong-http-charset", what: served, hint: v.Input.ContentType + "; charset=" + right})
}

func (v *validator) checkEncoding() {
	at := site{Node: cmp.Or(v.tree.Declaration(), v.tree.Top)}
	encoding, label := v.tree.Encoding, strings.ToLower(v.tree.Label())
	served := markup.ServedLabel(v.Input.ContentType)
	declared, isDeclared := markup.LookupEncoding(label)
	if !isDeclared {
		declared = markup.UTF8()
	}
	tellsByteOrder := encoding.Mark || served != "" || label != "utf-16" && label != ""
	switch {
	case v.tree.JSON && encoding.Mark:
		v.report(at, flaw{id: "json-bom"})
	case v.tree.JSON:
	case strings.HasPrefix(encoding.Name, "utf-16") && !tellsByteOrder:
		v.report(at, flaw{id: "utf-16-no-bom"})
	case encoding.Mark || encoding.IsWide() || markup.IsASCII(v.Input.Data):
	case served != "" && declared.Name != encoding.Name:
		v.report(at, flaw{id: "http-charset", what: served})
	case served == "" && strings.HasSuffix(label, "ascii") && utf8.Valid(v.Input.Data):
		v.report(at, flaw{id: "not-ascii", hint: "UTF-8"})
	case served == "" && strings.HasSuffix(label, "ascii"):
		v.report(at, flaw{id: "not-ascii", hint: "windows-1252"})
	}
}
