package trait

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus/markup"
)

// The traits of this file are the ways in which XML is ill-formed. Each is removed by making the repair that the
// recovery rules describe.

// prose chooses the elements and strings that hold words, and so can take a few more.
var prose = keyed(proseKeys).that(hasText, not((*feed).isBase64))

func inProse(xml ...string) scan { return in(anyXML, every(prose, eachOf(appendRaw, xml...)...)) }

func strayOutputTraits() []*Trait {
	before := func(output string) func(*feed) { return func(f *feed) { f.Top.Insert(0, textNode(output)) } }
	after := func(output string) edit { return func(f *feed, _ *node) { f.Top.Append(textNode(output)) } }
	return []*Trait{{
		ID: "faulty-prolog", Title: "stray output or a faulty declaration before the root",
		Rule: "recovery.before-root", Validity: IllFormed, Advice: "Start the document with the XML declaration.",
	}, {
		ID: "text-before-root", Title: "text before the root element", Within: "faulty-prolog",
		Advice: "Put nothing before the XML declaration, such as a server's warning or a template's front matter.",
		find:   textBeforeRoot,
		respell: in(anyXML, whole(func(f *feed) bool { return !f.Encoding.IsWide() },
			before("Warning: x\n"), before("<br />\n<b>Notice</b>: x<br />\n"))),
	}, {
		ID: "late-declaration", Title: "white space or a comment before the XML declaration", Within: "faulty-prolog",
		Advice: "Make the XML declaration the very first thing in the file.",
		find: onDeclaration(isDeclaredLate, func(f *feed) {
			declaration := f.Declaration()
			at := declaration.Index()
			earlier := slices.DeleteFunc(slices.Clone(f.Top.Kids[:at]), (*node).IsBlank)
			f.Top.SetKids(slices.Concat([]*node{declaration}, earlier, f.Top.Kids[at+1:])...)
		}),
		respell: onDeclaration(isXML, before("\n"), before("  "), before("<!-- c -->\n")),
	}, {
		ID: "faulty-declaration", Title: "a faulty XML declaration", Within: "faulty-prolog",
		Advice: `Write <?xml version="1.0" encoding="UTF-8"?>.`,
		find: onDeclaration(func(f *feed) bool { return !wellFormedDeclaration.MatchString(f.Declaration().Raw) },
			(*feed).redeclare),
		respell: onDeclaration(isPlainUTF8, declared(`<?xml encoding="UTF-8"?>`),
			declared(`<?xml encoding="UTF-8" version="1.0"?>`), declared(`<?xml version="1.0" encoding="UTF-8">`)),
	}, {
		ID: "text-after-root", Title: "text after the root element", Rule: "recovery.after-root", Validity: IllFormed,
		Advice: "Send nothing after the feed's last end tag.",
		find:   where(epilog, isKind(markup.Junk), drop),
		respell: in(anyXML, where(root, not(isCutOff),
			eachOf(after, "Warning: x\n", "<script>x()</script>\n", "\x00")...)),
	}}
}

func isCutOff(_ *feed, n *node) bool { return n.CutOff }

// prolog lists the nodes before the root.
func prolog(f *feed) []*node {
	if !isXML(f) {
		return nil
	}
	return f.Top.Kids[:f.Root.Index()]
}

// epilog lists the nodes after the root.
func epilog(f *feed) []*node {
	if !isXML(f) {
		return nil
	}
	return f.Top.Kids[f.Root.Index()+1:]
}

func textBeforeRoot(f *feed, visit visitor) {
	seen := map[markup.Kind]bool{}
	for _, n := range prolog(f) {
		isOnce := n.Kind == markup.Declaration || n.Kind == markup.Doctype
		if !n.IsBlank() && !isRemark(n) && (!isOnce || seen[n.Kind]) {
			space, _ := markup.Padding(n.Raw)
			visit(&node{Kind: markup.Junk, Raw: n.Raw, Line: n.Line + markup.LineEnds(space)}, func() { f.drop(n) })
		}
		seen[n.Kind] = true
	}
}

func isRemark(n *node) bool { return n.Kind == markup.Comment || n.Kind == markup.Instruction }

func isDeclaredLate(f *feed) bool {
	earlier := f.Top.Kids[:f.Declaration().Index()]
	return slices.ContainsFunc(earlier, func(n *node) bool {
		return n.IsBlank() || isRemark(n) || n.Kind == markup.Doctype
	})
}

var wellFormedDeclaration = regexp.MustCompile(`^<\?xml\s+version\s*=\s*("1\.\d+"|'1\.\d+')` +
	`(\s+encoding\s*=\s*("[A-Za-z][\w.-]*"|'[A-Za-z][\w.-]*'))?` +
	`(\s+standalone\s*=\s*("yes"|"no"|'yes'|'no'))?\s*\?>$`)

// redeclare writes the declaration in the usual way, with the label that it had.
func (f *feed) redeclare() {
	label := f.Label()
	f.Declaration().Raw = `<?xml version="1.0"?>`
	if label != "" {
		f.setLabel(label)
	}
}

func declared(declaration string) func(*feed) {
	return func(f *feed) { f.Declaration().Raw = declaration }
}

func faultyMarkupTraits() []*Trait {
	const group = "faulty-markup"
	elements := ofKind(markup.Element)
	return []*Trait{{
		ID: group, Title: "tags or delimiters that are not well-formed", Rule: "recovery.tag.unclosed",
		Validity: IllFormed, Advice: "Write the feed with an XML library.",
	}, {
		ID: "truncated", Title: "a document that is cut short", Rule: "recovery.truncated", Within: group,
		Advice: "Send the whole feed; the server may have stopped while writing it.",
		find: in(anyXML, func(f *feed, visit visitor) {
			if last := f.nodes[len(f.nodes)-1]; f.Root.CutOff {
				visit(&node{Line: last.Line + markup.LineEnds(strings.TrimRight(last.Raw, markup.WhiteSpace))},
					f.finish)
			}
		}),
		alter: in(anyXML, where(holders, not(isCutOff), cutAtEnd)),
	}, {
		ID: "misplaced-delimiter", Title: "a misused comment, CDATA or declaration delimiter",
		Rule: "recovery.delimiter.misplaced", Within: group,
		Advice: "Close each comment and CDATA section, keep -- out of comments, and write ]]&gt; for ]]> in text.",
		find: join(replacing(inText, "]]>", "]]&gt;"),
			where(ofKind(markup.CDATA), isUnclosed, closeNode),
			where(ofKind(markup.Comment, markup.Instruction), isFaultyRemark, drop),
			in(anyXML, where(ofKind(markup.Junk, markup.Declaration, markup.Doctype), isInsideRoot, drop))),
		alter: inProse(" ]]> x", "<!-- a -- b -->", `<?xml version="1.0"?>`),
	}, {
		ID: "unclosed-element", Title: "an element that is never closed", Within: group, Changes: bodyFields,
		Advice: "Close the element, or escape the HTML that it is part of.",
		find:   where(elements, allOf(isUnclosed, not(isCutOff)), closeNode),
		alter: join(inProse("<br>x", "<p>x"), in(anyXML, where(fields("title link guid id"), hasText,
			func(_ *feed, n *node) { n.Unclosed = true }))),
	}, {
		ID: "stray-end-tag", Title: "an end tag that closes nothing", Rule: "recovery.tag.stray-end", Within: group,
		Advice:  "Spell it as its start tag is spelt, delete it, or escape the HTML that it is part of.",
		find:    where(ofKind(markup.StrayEnd), isInsideRoot, drop),
		respell: join(inProse("</p>"), in(anyXML, every(holders, prependRaw("</div>")))),
	}, {
		ID: "faulty-attribute", Title: "an attribute that is unquoted, repeated or otherwise faulty",
		Rule: "recovery.attribute.faulty", Within: group,
		Advice: `Write each attribute once, as name="value", with a space before it.`,
		find:   where(elements, hasFaultyTag, mendTag),
		respell: in(anyXML, where(allElements, hasSimpleAttribute,
			func(_ *feed, n *node) { n.Attrs[0].Open, n.Attrs[0].Close, n.Tail = "", "", " "+n.Tail },
			func(_ *feed, n *node) { n.Attrs = append(n.Attrs, n.Attrs[0]) },
			func(_ *feed, n *node) { n.Attrs = append(n.Attrs, markup.Attr{Before: " ", Name: "checked"}) })),
	}, {
		ID: "bare-less-than", Title: "a bare <", Rule: "recovery.less-than", Within: group, Advice: "Write &lt; for <.",
		find:  replacing(escaped, "<", "&lt;"),
		alter: inProse(" 1 < 2", " <3 x", " <desk@example.org> x"),
	}}
}

func isUnclosed(_ *feed, n *node) bool { return n.Unclosed }

func isInsideRoot(_ *feed, n *node) bool { return n.Parent.Kind != markup.Top && !isCutTag(n) }

// isCutTag reports whether a node is the start of a tag in which the document ends.
func isCutTag(n *node) bool {
	return n.Kind == markup.Junk && n.Parent.CutOff && n == n.Parent.Kids[len(n.Parent.Kids)-1]
}

func closeNode(_ *feed, n *node) {
	n.Unclosed, n.End = false, ">"
	if n.Kind == markup.Element && len(n.Kids) == 0 {
		n.Tail = "/>"
	}
}

// finish closes a truncated document, and drops the item or the value that was cut.
func (f *feed) finish() {
	for n := f.Root; n != nil; {
		var cut *node
		for _, kid := range n.Kids {
			if kid.CutOff {
				cut = kid
			} else if isCutTag(kid) || kid.Kind == markup.Text && strings.HasSuffix(kid.Raw, "<") {
				f.drop(kid)
			}
		}
		n.CutOff, n.Unclosed, n.End = false, false, ">"
		if cut != nil && cut.Key != "channel" && cut.Key != "items" {
			f.drop(cut)
			return
		}
		n = cut
	}
}

// cutAtEnd ends the document just before an element's end tag.
func cutAtEnd(_ *feed, n *node) {
	for ; n.Parent != nil && n.Index() >= 0; n = n.Parent {
		n.Unclosed = true
		n.Parent.Kids = n.Parent.Kids[:n.Index()+1]
	}
}

var instructionTarget = regexp.MustCompile(`^<\?([\pL_:][^\s?<>&"'=/]*)(\s|\?>$)`)

func isFaultyRemark(_ *feed, n *node) bool {
	if n.Unclosed {
		return true
	}
	if n.Kind == markup.Comment {
		return strings.Contains(n.Raw[len("<!--"):len(n.Raw)-len("->")], "--")
	}
	target := instructionTarget.FindStringSubmatch(n.Raw)
	return target == nil || strings.EqualFold(target[1], "xml")
}

func hasFaultyTag(_ *feed, n *node) bool {
	names := map[string]bool{}
	for _, a := range n.Attrs {
		if a.Name == "" || a.Before == "" || a.Close == "" || names[a.Name] {
			return true
		}
		names[a.Name] = true
	}
	return !strings.HasSuffix(n.Tail, ">") || n.End != "" && !n.Unclosed && markup.Trim(n.End) != ">"
}

func mendTag(_ *feed, n *node) {
	if !strings.HasSuffix(n.Tail, ">") {
		n.Tail = ">"
	}
	names := map[string]bool{"": true}
	n.End, n.Attrs = ">", slices.DeleteFunc(n.Attrs, func(a markup.Attr) bool {
		repeated := names[a.Name]
		names[a.Name] = true
		return repeated
	})
	for i := range n.Attrs {
		a := &n.Attrs[i]
		if a.Before == "" {
			a.Before = " "
		}
		if a.Close == "" {
			a.Equals, a.Open, a.Raw, a.Close = "=", `"`, strings.ReplaceAll(a.Raw, `"`, "&quot;"), `"`
		}
	}
}

func hasSimpleAttribute(_ *feed, n *node) bool {
	return len(n.Attrs) > 0 && n.Attrs[0].Raw != "" && !strings.ContainsAny(n.Attrs[0].Raw, markup.WhiteSpace+`>"'`)
}

func faultyCharacterTraits() []*Trait {
	const group = "faulty-character"
	isForbidden := func(c rune) bool { return !markup.IsCharacter(c) }
	return []*Trait{{
		ID: group, Title: "bytes or characters that XML forbids", Rule: "recovery.control-character",
		Validity: IllFormed, Advice: "Clean the text before it goes into the feed.",
	}, {
		ID: "bad-bytes", Title: "bytes that are illegal in the encoding", Rule: "recovery.encoding.bad-bytes",
		Within: group, Changes: anyField(),
		Advice: "Convert the text to the feed's encoding, and do not cut it inside a character.",
		find:   when(definesItsBytes, inRuns(inValue|inRemark, indexBadBytes, withoutBadBytes)),
		alter:  when(isPlainUTF8, inProse("\xe9 x", "\xe2\x80", "\xed\xa0\xbd x")),
	}, {
		ID: "control-character", Title: "a control character", Within: group, Latitude: MayKeepCharacter,
		Advice: "Delete the character; XML cannot hold it, even as a reference.",
		find: in(anyXML, inRuns(inValue|inRemark,
			func(_ *feed, r run) int { return strings.IndexFunc(*r.raw, isForbidden) },
			func(_ *feed, r run) string { return forbiddenCharacters.Replace(*r.raw) })),
		alter: inProse("\x0bx", "\x00x", "\x1bx"),
	}, {
		ID: "bad-character-reference", Title: "a reference to a character that XML forbids", Within: group,
		Latitude: MayKeepCharacter, Changes: anyField(),
		Advice: "Delete the reference, or refer to the whole character by its own number.",
		find:   badCharacterReferences,
		alter:  inProse("&#11;x", "&#0;x", "&#x110000;x", "&#xD800;x", "&#55357;&#56832;"),
	}}
}

var forbiddenCharacters = func() *strings.Replacer {
	pairs := []string{"\uFFFE", "", "\uFFFF", ""}
	for c := range ' ' {
		if !markup.IsCharacter(c) {
			pairs = append(pairs, string(c), "")
		}
	}
	return strings.NewReplacer(pairs...)
}()

// definesItsBytes is false for ISO 8859, in which the bytes that a decoder lacks are legal control characters.
func definesItsBytes(f *feed) bool {
	return !f.Encoding.IsSingleByte() || !strings.HasPrefix(f.properLabel(), "ISO-8859")
}

func indexBadBytes(f *feed, r run) int {
	if !utf8.ValidString(*r.raw) {
		for offset := range *r.raw {
			if f.Encoding.BadBytes((*r.raw)[offset:]) > 0 {
				return offset
			}
		}
	}
	return -1
}

func withoutBadBytes(f *feed, r run) string {
	var out strings.Builder
	for rest := *r.raw; rest != ""; {
		size := f.Encoding.BadBytes(rest)
		if size > 0 {
			out.WriteByte('?')
		} else {
			_, size = utf8.DecodeRuneInString(rest)
			out.WriteString(rest[:size])
		}
		rest = rest[size:]
	}
	return out.String()
}

// badCharacterReferences mends a surrogate pair that is written as two references into its character.
var badCharacterReferences = references(escaped,
	func(f *feed, r markup.Reference) bool {
		isControlOfXML11 := r.Rune > 0 && r.Rune < ' ' && f.isXML11()
		return r.Numeric && (!markup.IsCharacter(r.Rune) && !isControlOfXML11 || r.Raw[2] == 'X')
	},
	func(_ *feed, r run, reference markup.Reference) string {
		const longestReference = 12
		start, end := reference.Offset, reference.Offset+len(reference.Raw)
		for next := range markup.References((*r.raw)[end:min(end+longestReference, len(*r.raw))]) {
			if pair := utf16.DecodeRune(reference.Rune, next.Rune); next.Offset == 0 && pair != utf8.RuneError {
				return string(pair)
			}
		}
		earlier := (*r.raw)[max(start-longestReference, 0):start]
		for last := range markup.References(earlier) {
			if last.Offset+len(last.Raw) == len(earlier) &&
				utf16.DecodeRune(last.Rune, reference.Rune) != utf8.RuneError {
				return ""
			}
		}
		return markup.Escape(reference.Text())
	})

func faultyReferenceTraits() []*Trait {
	const group = "faulty-reference"
	undeclared := func(isHTML bool) scan {
		return references(escaped, func(f *feed, r markup.Reference) bool {
			return !f.DTD.Incomplete && f.isUndeclared(r) && (r.Text() != r.Raw) == isHTML
		}, asCharacters)
	}
	return []*Trait{{
		ID: group, Title: "an ampersand that begins no declared reference", Rule: "recovery.ampersand.text",
		Validity: IllFormed, Advice: "Escape all text when it goes into the feed.",
	}, {
		ID: "bare-ampersand", Title: "a bare &", Within: group, Advice: "Write &amp; for &, in addresses too.",
		find: references(escaped, func(_ *feed, r markup.Reference) bool { return r.Raw == "&" }, asCharacters),
		alter: join(inProse(" & more", " AT&T"), in(anyXML, addresses(isWebAddress, func(_ *feed, a address) {
			a.appendRaw("?a=1&copy=2&b=3")
		}))),
	}, {
		ID: "html-entity", Title: "an HTML entity that is not declared", Rule: "recovery.entity.html", Within: group,
		Advice: "Write the character itself, or its number, such as &#160; for &nbsp;.",
		find:   undeclared(true),
		alter:  inProse("&nbsp;x", " caf&eacute;", "&hellip;"),
	}, {
		ID: "unknown-entity", Title: "an entity that is not declared", Rule: "recovery.entity.unusable", Within: group,
		Advice: "Write &amp; for the ampersand.",
		find:   undeclared(false),
		alter:  inProse(" &nosuch; x"),
	}}
}

func (f *feed) isUndeclared(r markup.Reference) bool {
	if r.Name == "" || r.IsPredefined() {
		return false
	}
	_, declared := f.DTD.Entities[r.Name]
	return !declared
}
