package trait

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
)

func dtdTraits() []*Trait {
	const writeInPlace = "Leave the DOCTYPE out, and write the values in place."
	doctype := choice(prolog).that(isKind(markup.Doctype))
	// A DOCTYPE is read again after a change, since the tree holds what it declares.
	rewriting := func(passes func(markup.DTD, string) bool, rewrite func(f *feed, raw string) string) scan {
		return where(doctype, func(f *feed, n *node) bool { return passes(f.DTD, n.Raw) }, func(f *feed, n *node) {
			n.Raw = rewrite(f, n.Raw)
			f.Reread()
		})
	}
	isDeclaredElsewhere := func(f *feed, r markup.Reference) bool { return f.DTD.Incomplete && f.isUndeclared(r) }
	return []*Trait{{
		ID: "doctype", Title: "a DOCTYPE", Rule: "xml.dtd.skipped", Changes: []string{"format"},
		Advice:  "Leave the DOCTYPE out, and write out any entities and defaults that it supplies.",
		find:    every(doctype, drop),
		respell: withDoctype(""),
	}, {
		ID: "external-dtd", Title: "a DOCTYPE that names an external DTD", Rule: "xml.dtd.external-not-read",
		Within: "doctype", Changes: []string{"format"},
		find: rewriting(func(d markup.DTD, _ string) bool { return strings.ContainsAny(d.Head, `"'`) },
			func(f *feed, raw string) string { return "<!DOCTYPE " + f.Root.Name + raw[len(f.DTD.Head):] }),
		respell: withDoctype(` SYSTEM "feed.dtd"`),
	}, {
		ID: "external-entity", Title: "an entity that is declared outside the document", Within: "external-dtd",
		Validity: Habit, Capability: "dtd", Advice: writeInPlace,
		find: references(escaped, isDeclaredElsewhere, asCharacters),
	}, {
		ID: "internal-subset", Title: "declarations inside a DOCTYPE", Within: "doctype", Advice: writeInPlace,
		find: rewriting(func(d markup.DTD, raw string) bool { return len(raw) > len(d.Head)+1 },
			func(f *feed, _ string) string { return markup.Trim(f.DTD.Head) + ">" }),
		respell: withDoctype(" [ ]", ` [<!ENTITY unused "x">]`, ` [<!ENTITY odd "]>"><!-- ]> it's -->]`),
	}, {
		ID: "dtd", Title: "values that come from the DTD", Rule: "xml.dtd.entity", Within: "internal-subset",
		Capability: "dtd",
	}, {
		ID: "unread-entity", Title: "an entity that is external, endless or huge", Rule: "xml.dtd.external-not-read",
		Within: "dtd", Validity: Habit, Capability: "dtd", Changes: anyField(),
		find: references(escaped, isUnread, func(*feed, run, markup.Reference) string { return "" }),
	}, {
		ID: "recursive-entity", Title: "an entity that refers to itself", Rule: "recovery.entity.unusable",
		Within: "unread-entity", Validity: IllFormed, Inseparable: true,
		find: when(func(f *feed) bool { return f.DTD.Recursive }, every(doctype, keep)),
	}, {
		ID: "dtd-entity", Title: "an entity that the DOCTYPE declares", Within: "dtd", Capability: "dtd",
		find: entityUses,
		respell: when(lacksDoctype, where(allElements, fitsInEntity,
			asEntity(`<!ENTITY %[1]s "%[2]s">`),
			asEntity(`<!ENTITY %[1]s-inner "%[2]s"><!ENTITY %[1]s "&%[1]s-inner;">`),
			asEntity(`<!ENTITY %[1]s "%[2]s"><!ENTITY %[1]s "Decoy">`))),
	}, {
		ID: "dtd-attribute-default", Title: "an attribute that the DOCTYPE gives a default",
		Rule: "xml.dtd.attribute-default", Within: "dtd", Capability: "dtd",
		find: declaredAttributes(
			func(n *node, declared markup.AttrDeclaration) bool {
				return declared.HasDefault && n.Attr(declared.Name) == nil
			},
			func(f *feed, n *node, declared markup.AttrDeclaration) {
				n.SetAttr(declared.Name, f.AttrValue(n, declared.Name))
			}),
		respell: when(lacksDoctype, where(allElements, canDefault, func(f *feed, n *node) {
			last := n.Attrs[len(n.Attrs)-1]
			n.DeleteAttr(last.Name)
			f.declare(fmt.Sprintf(`<!ATTLIST %s %s CDATA "%s">`, n.Name, last.Name, last.Raw))
		})),
	}, {
		ID: "dtd-attribute-type", Title: "spaces in an attribute that its declared type removes",
		Rule: "xml.dtd.attribute-type", Within: "dtd", Like: "dtd-attribute-default", Capability: "dtd",
		find: declaredAttributes(func(n *node, declared markup.AttrDeclaration) bool {
			attr := n.Attr(declared.Name)
			return declared.Token && attr != nil && !isCollapsed(attr.Raw)
		}, func(_ *feed, n *node, declared markup.AttrDeclaration) {
			n.Attr(declared.Name).Raw = collapse(n.Attr(declared.Name).Raw)
		}),
	}}
}

// collapse trims a text and makes each run of white space in it one space.
func collapse(text string) string {
	if isCollapsed(text) {
		return text
	}
	return strings.Join(strings.FieldsFunc(markup.Spaces(text), func(c rune) bool { return c == ' ' }), " ")
}

func isCollapsed(text string) bool {
	return text == markup.Trim(text) && !strings.ContainsAny(text, "\t\r\n") && !strings.Contains(text, "  ")
}

func lacksDoctype(f *feed) bool { return isXML(f) && !f.Top.Has(markup.Doctype) }

func withDoctype(endings ...string) scan {
	return when(lacksDoctype, every(root, eachOf(func(ending string) edit {
		return func(f *feed, n *node) { f.addToProlog(markup.Doctype, "<!DOCTYPE "+n.Name+ending+">") }
	}, endings...)...))
}

func (f *feed) addToProlog(kind markup.Kind, raw string) {
	f.Top.Insert(f.Root.Index(), &node{Kind: kind, Raw: raw}, textNode(f.lineEnd()))
}

// declare adds to the internal subset of a document that had no DOCTYPE before the current edits.
func (f *feed) declare(declarations string) {
	const end = "]>"
	if lacksDoctype(f) {
		f.addToProlog(markup.Doctype, "<!DOCTYPE "+f.Root.Name+" ["+end)
	}
	doctype := f.Top.Kids[slices.IndexFunc(f.Top.Kids, func(n *node) bool { return n.Kind == markup.Doctype })]
	doctype.Raw = strings.TrimSuffix(doctype.Raw, end) + declarations + end
}

func isUnread(f *feed, r markup.Reference) bool {
	_, declared := f.DTD.Entities[r.Name]
	return declared && (f.DTD.Runaway || f.DTD.External[r.Name])
}

// entityUses reads the document again after the last use is expanded, since an entity may hold markup.
func entityUses(f *feed, visit visitor) {
	isInternal := func(f *feed, r markup.Reference) bool {
		_, declared := f.DTD.Entities[r.Name]
		return declared && !isUnread(f, r)
	}
	expand := func(f *feed, r run, reference markup.Reference) string {
		text := f.DTD.Expand(reference.Raw)
		if r.kind == inAttribute {
			return strings.NewReplacer(`"`, "&quot;", "'", "&apos;").Replace(markup.Spaces(text))
		}
		return text
	}
	pending := 0
	references(escaped, isInternal, expand)(f, func(at *node, edit func()) {
		pending++
		visit(at, func() {
			edit()
			pending--
			if pending == 0 {
				f.Reread()
			}
		})
	})
}

func fitsInEntity(f *feed, n *node) bool {
	return hasOneText(f, n) && !strings.ContainsAny(n.Kids[0].Raw, "&<>%\"\r")
}

// asEntity moves an element's text to declarations, made from a pattern with the entity's name and the text.
func asEntity(pattern string) edit {
	return func(f *feed, n *node) {
		name := fmt.Sprint("e", slices.Index(f.elements, n))
		f.declare(fmt.Sprintf(pattern, name, n.Kids[0].Raw))
		n.Kids[0].Raw = "&" + name + ";"
	}
}

// canDefault reports whether an element's last attribute can move to the DTD, which gives it to every namesake.
func canDefault(f *feed, n *node) bool {
	if len(n.Attrs) == 0 || n == f.Root || len(f.byKey[n.Key]) > 1 {
		return false
	}
	last := n.Attrs[len(n.Attrs)-1]
	isPlainName := !strings.HasPrefix(last.Name, "xml") && !strings.Contains(last.Name, ":")
	return isPlainName && !strings.ContainsAny(last.Raw, "&<\"\r\n\t")
}

func declaredAttributes(
	passes func(*node, markup.AttrDeclaration) bool, change func(*feed, *node, markup.AttrDeclaration),
) scan {
	return func(f *feed, visit visitor) {
		for _, n := range f.byKind[markup.Element] {
			for _, declared := range f.DTD.Attributes[n.Name] {
				if passes(n, declared) {
					visit(n, func() { change(f, n, declared) })
				}
			}
		}
	}
}
