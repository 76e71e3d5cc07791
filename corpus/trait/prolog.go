package trait

import (
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

func declarationTraits() []*Trait {
	const advice = `Start the feed with <?xml version="1.0" encoding="UTF-8"?>.`
	setVersion := func(version string) func(*feed) {
		return func(f *feed) {
			declaration := f.Declaration()
			at := markup.VersionDeclaration.FindStringSubmatchIndex(declaration.Raw)
			declaration.Raw = declaration.Raw[:at[2]] + version + declaration.Raw[at[3]:]
		}
	}
	return []*Trait{{
		ID: "no-declaration", Title: "no XML declaration", Rule: "xml.prolog.declaration", Validity: Discouraged,
		Advice:     advice,
		settingFor: among("comment-before-root instruction-before-root http-charset"),
		find:       in(anyXML, whole(func(f *feed) bool { return f.Declaration() == nil }, setProperLabel)),
		respell:    onDeclaration(isPlainUTF8, func(f *feed) { f.drop(f.Declaration()) }),
	}, {
		ID: "no-encoding-label", Title: "an XML declaration that names no encoding", Rule: "encoding.utf8.default",
		Advice:  advice,
		find:    onDeclaration(func(f *feed) bool { return f.Label() == "" && !isDecodedAsServed(f) }, setProperLabel),
		respell: onDeclaration(isPlainUTF8, declared(`<?xml version="1.0"?>`)),
	}, {
		ID: "xml-1-1", Title: "XML 1.1", Rule: "xml.prolog.version-1-1", Validity: Habit, Cost: "feed", Advice: advice,
		find:    onDeclaration((*feed).isXML11, setVersion("1.0")),
		respell: onDeclaration(func(f *feed) bool { return f.Version() == "1.0" }, setVersion("1.1")),
	}, {
		ID: "declaration-spelling", Title: "an XML declaration with single quotes, more spaces or a standalone flag",
		Rule: "xml.prolog.declaration", Advice: advice,
		find: onDeclaration(func(f *feed) bool {
			raw := f.Declaration().Raw
			return wellFormedDeclaration.MatchString(raw) && raw != f.usualDeclaration()
		}, func(f *feed) { f.Declaration().Raw = f.usualDeclaration() }),
		respell: onDeclaration(func(f *feed) bool { return f.Declaration().Raw == f.usualDeclaration() },
			respellDeclaration(`"`, "'"), respellDeclaration("=", " = "), respellDeclaration(" ", "\n"),
			respellDeclaration("?>", ` standalone="yes"?>`), respellDeclaration("?>", " ?>")),
	}}
}

func (f *feed) isXML11() bool { return f.Version() == "1.1" }

func (f *feed) usualDeclaration() string {
	declaration := `<?xml version="` + f.Version() + `"`
	if label := f.Label(); label != "" {
		declaration += ` encoding="` + label + `"`
	}
	return declaration + "?>"
}

func respellDeclaration(old, replacement string) func(*feed) {
	return func(f *feed) { f.Declaration().Raw = strings.ReplaceAll(f.Declaration().Raw, old, replacement) }
}

// longProlog is about the least that parsers look at to tell the format.
const longProlog = 500

// prologTraits come last in the catalogue, since other removals leave namespaces unused.
func prologTraits() []*Trait {
	addBefore := func(kind markup.Kind, raws ...string) scan {
		return in(anyXML, every(root, eachOf(func(raw string) edit {
			return func(f *feed, _ *node) { f.addToProlog(kind, raw) }
		}, raws...)...))
	}
	remarks := func(kind markup.Kind) scan {
		// A long remark is the long prolog's, which would go with it.
		return where(prolog, func(f *feed, n *node) bool {
			return n.Kind == kind && !isFaultyRemark(f, n) && len(n.Raw) < longProlog
		}, drop)
	}
	padJSON := func(size int) edit { return func(_ *feed, n *node) { n.Before += strings.Repeat(" ", size) } }
	// An entity may hold a use of a prefix.
	showsAllPrefixes := func(f *feed) bool { return isXML(f) && len(f.DTD.Entities) == 0 }
	isUnused := func(f *feed, d declaration) bool {
		return d.prefix != "" && !f.usedBindings()[binding{d.prefix, markup.ShortSpace(d.space)}]
	}
	return []*Trait{{
		ID: "unused-namespace", Title: "a namespace that is declared and not used", Rule: "detect.root.rss",
		Like: "prefix-for-namespace", Advice: "Delete the declaration.",
		find: when(showsAllPrefixes, declarations(isUnused, dropDeclaration)),
		respell: when(showsAllPrefixes, every(root, setAttr("xmlns:other", spec.NamespaceOf(markup.Atom)),
			setAttr("xmlns:other", spec.NamespaceOf(markup.RSS10)), setAttr("xmlns:xml", spec.NamespaceOf("xml")))),
	}, {
		ID: "long-prolog", Title: "a long stretch before what tells the format", Rule: "detect.root.far-in",
		Advice: "Put long comments after the root's start tag.",
		find:   when(isFarIn, join(where(prolog, isPadding, shortenPadding), in(jsonFeed, every(root, shortenPadding)))),
		respell: join(in(jsonFeed, every(root, eachOf(padJSON, 1100, 5000)...)),
			addBefore(markup.Comment, "<!--"+strings.Repeat(" c", 550)+" -->",
				"<!--"+strings.Repeat(" c", 5000)+" -->")),
	}, {
		ID: "comment-before-root", Title: "a comment before the root element", Rule: "xml.comment.ignored",
		Like: "comment", Advice: "Move the comment inside the root element.",
		find:    remarks(markup.Comment),
		respell: addBefore(markup.Comment, "<!-- c -->", `<!-- <html><feed><rss version="0.91"> -->`),
	}, {
		ID: "instruction-before-root", Title: "a style sheet or another instruction before the root element",
		Rule: "xml.pi.ignored", Like: "instruction", Advice: "Leave the instruction out.",
		find: remarks(markup.Instruction),
		respell: addBefore(markup.Instruction, `<?xml-stylesheet type="text/xsl" href="s.xsl"?>`,
			"<?p > <feed> it's ?>"),
	}, {
		ID: "comment-after-root", Title: "a comment or an instruction after the root element",
		Rule: "xml.comment.ignored", Like: "comment", Advice: "Move the comment inside the root element.",
		find: where(epilog, func(_ *feed, n *node) bool { return isRemark(n) }, drop),
		respell: in(anyXML, where(root, not(isCutOff),
			func(f *feed, _ *node) { f.Top.Append(textNode("<!-- c -->\n")) })),
	}}
}

func isPadding(_ *feed, n *node) bool {
	const short = 20
	return (isRemark(n) || n.IsBlank()) && len(n.Raw) > short
}

func isFarIn(f *feed) bool {
	if f.is(jsonFeed) {
		return len(f.Root.Before) >= longProlog
	}
	length := 0
	for _, n := range prolog(f) {
		if isPadding(f, n) {
			length += len(n.Raw)
		}
	}
	return length >= longProlog
}

func shortenPadding(f *feed, n *node) {
	switch {
	case f.JSON:
		n.Before = ""
	case len(n.Raw) >= longProlog && !n.IsBlank():
		f.drop(n)
	default:
		n.Raw = map[markup.Kind]string{markup.Comment: "<!-- c -->", markup.Instruction: "<?p?>",
			markup.Text: "\n"}[n.Kind]
	}
}
