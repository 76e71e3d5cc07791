package trait

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

// use is the name of an element or a prefixed attribute, with the namespace that it is in.
type use struct {
	owner *node
	name  *string
	// space is the namespace name, and usual the prefix that stands for it in keys.
	prefix, space, usual string
}

func (u use) isElement() bool { return u.name == &u.owner.Name }

func (f *feed) allUses() []use {
	if f.uses == nil && isXML(f) {
		f.WalkScopes(func(n *node, scope markup.Scope) {
			add := func(name *string) {
				u := use{owner: n, name: name, prefix: markup.Prefix(*name)}
				u.space, u.usual = scope.Lookup(u.prefix)
				f.uses = append(f.uses, u)
			}
			add(&n.Name)
			for i := range n.Attrs {
				if prefix := markup.Prefix(n.Attrs[i].Name); prefix != "" && prefix != "xmlns" && prefix != "xml" {
					add(&n.Attrs[i].Name)
				}
			}
		})
	}
	return f.uses
}

// binding is a prefix with a namespace name that it stands for.
type binding struct{ prefix, space string }

func (f *feed) usedBindings() map[binding]bool {
	if f.used == nil {
		f.used = map[binding]bool{}
		for _, u := range f.allUses() {
			f.used[binding{u.prefix, u.space}] = true
		}
	}
	return f.used
}

// uses visits the names that pass a test.
func uses(passes func(*feed, use) bool, edits ...func(*feed, use)) scan {
	return visitEach((*feed).allUses, func(u use) *node { return u.owner }, passes, edits)
}

// declarationOf is the name of the attribute that declares an element's prefix.
func declarationOf(n *node) string { return strings.TrimSuffix("xmlns:"+markup.Prefix(n.Name), ":") }

// bindOnRoot writes a name with a prefix that the root binds to a namespace. It takes the first of
// prefix, prefix2 and so on that is bound to nothing else anywhere.
func (f *feed) bindOnRoot(u use, prefix, space string) {
	if f.bindings == nil {
		f.bindings = map[string][]string{}
		for _, d := range f.allDeclarations() {
			f.bind(d.prefix, d.space)
		}
	}
	for _, bound := range slices.Clone(f.bindings[prefix]) {
		if bound != space && !f.usedBindings()[binding{prefix, bound}] {
			f.undeclare(prefix, bound)
		}
	}
	for slices.ContainsFunc(f.bindings[prefix], func(bound string) bool { return bound != space }) {
		prefix += "2"
	}
	*u.name = prefix + ":" + markup.Local(*u.name)
	if f.Root.Attr("xmlns:"+prefix) == nil {
		f.Root.SetAttr("xmlns:"+prefix, space)
		f.bind(prefix, space)
	}
}

// bind notes a binding. Two different ones are enough to rule a prefix out.
func (f *feed) bind(prefix, space string) {
	if bound := f.bindings[prefix]; len(bound) < 2 && !slices.Contains(bound, space) {
		f.bindings[prefix] = append(bound, space)
	}
}

var notExtensions = []string{"", markup.Unknown, "xhtml", "rdf", markup.RSS2, markup.RSS10, markup.RSS090}

// isExtension reports whether a name is in a known namespace other than the format's own, XHTML's or RDF's.
func isExtension(f *feed, u use) bool {
	return u.space != markup.Undeclared && !slices.Contains(notExtensions, u.usual) &&
		u.usual != usualPrefix(f.Root.Space)
}

// reprefixed offers to give another prefix to each vocabulary that passes a test, and declares it on the root.
func reprefixed(passes func(*feed, use) bool, prefix func(use) string) scan {
	return func(f *feed, visit visitor) {
		bySpace := map[string][]use{}
		for _, u := range f.allUses() {
			if !passes(f, u) {
				continue
			}
			if bySpace[u.space] == nil {
				visit(u.owner, func() {
					for _, same := range bySpace[u.space] {
						f.bindOnRoot(same, prefix(u), u.space)
					}
				})
			}
			bySpace[u.space] = append(bySpace[u.space], u)
		}
	}
}

// toUsualPrefix also deletes a default namespace that an element declares only for itself.
func toUsualPrefix(f *feed, u use) {
	f.bindOnRoot(u, u.usual, u.space)
	switch {
	case !u.isElement() || f.AttrValue(u.owner, "xmlns") != u.space:
	case u.owner == f.Root:
		f.Root.SetAttr("xmlns", f.channel.Space)
	default:
		u.owner.DeleteAttr("xmlns")
	}
}

func isCoreUse(f *feed, u use) bool { return u.isElement() && isCore(f, u.owner) }

func hasPrefix(_ *feed, n *node) bool { return markup.Prefix(n.Name) != "" }

func misnamedTraits() []*Trait {
	undeclared := func(isKnown bool) func(*feed, use) bool {
		return func(_ *feed, u use) bool {
			return u.space == markup.Undeclared && (u.usual != markup.Unknown) == isKnown
		}
	}
	isAtomMisnamed := func(f *feed, n *node) bool { return n.Space != f.atomNamespace() }
	return []*Trait{{
		ID: "undeclared-prefix", Title: "a prefix that is not declared", Rule: "recovery.prefix.undeclared",
		Validity: IllFormed, Advice: "Declare the prefix with an xmlns attribute on the root.",
		find:    uses(undeclared(false), func(f *feed, u use) { f.Root.SetAttr("xmlns:"+u.prefix, "urn:x:"+u.prefix) }),
		respell: in(anyXML, every(holders, prependRaw("<o:p>x</o:p>"))),
	}, {
		ID: "undeclared-usual-prefix", Title: "an extension's usual prefix that is not declared",
		Rule: "recovery.prefix.customary", Validity: IllFormed,
		Advice: "Declare the extension's namespace with an xmlns attribute on the root.",
		find: uses(undeclared(true), func(f *feed, u use) {
			f.Root.SetAttr("xmlns:"+u.prefix, spec.NamespaceOf(u.prefix))
		}),
		alter: in(anyXML, func(f *feed, visit visitor) {
			for _, prefix := range []string{"atom", "content", "dc", "itunes", "media"} {
				if slices.ContainsFunc(f.allUses(), func(u use) bool { return u.prefix == prefix }) {
					where(root, hasAttr("xmlns:"+prefix), deleteAttr("xmlns:"+prefix))(f, visit)
				}
			}
		}),
	}, {
		ID: "rss-in-namespace", Title: "RSS in a namespace", Rule: "xmlns.variant.rss-in-namespace", Validity: Habit,
		Advice: "Put the elements of RSS in no namespace.",
		find: in(rss, uses(func(f *feed, u use) bool { return isCoreUse(f, u) && u.space != "" }, func(_ *feed, u use) {
			u.owner.Name = markup.Local(u.owner.Name)
			u.owner.DeleteAttr("xmlns")
		})),
		respell: in(rss, where(root, not(hasAttr("xmlns")), setAttr("xmlns", spec.NamespaceOf(markup.RSS2)))),
	}, {
		ID: "atom-misnamed", Title: "Atom in no namespace or a misspelt one", Rule: "xmlns.variant.atom-misnamed",
		Validity: Invalid, Advice: `Write xmlns="http://www.w3.org/2005/Atom" on the feed element.`,
		find: in(atom, where(root, isAtomMisnamed, func(f *feed, n *node) {
			n.SetAttr(declarationOf(n), f.atomNamespace())
		})),
		respell: inFormat(spec.Atom10, where(channel, allOf(hasAttr("xmlns"), not(contains(allOf(isCore, hasPrefix)))),
			deleteAttr("xmlns"), setAttr("xmlns", "https://www.w3.org/2005/Atom"))),
	}, {
		ID: "namespace-variant", Title: "a variant of an extension's namespace name", Rule: "media.namespace.variant",
		Validity: Habit, Advice: "Copy the namespace name exactly from the extension's specification.",
		find: namespaceNames(func(usual, name string) []string {
			return slices.DeleteFunc([]string{spec.NamespaceOf(usual)}, equalTo(name))
		}),
		respell: namespaceNames(func(usual, _ string) []string { return variantNames[usual] }),
	}}
}

var variantNames = map[string][]string{
	"podcast": {"https://github.com/Podcastindex-org/podcast-namespace/blob/main/docs/1.0.md"},
	"media":   {"http://search.yahoo.com/mrss", "http://www.rssboard.org/media-rss"},
	"itunes":  {"http://www.itunes.com/DTDs/Podcast-1.0.dtd", "https://www.itunes.com/dtds/podcast-1.0.dtd"},
	"dc":      {"http://purl.org/dc/elements/1.0/"},
}

// atomNamespace is that of the feed's version of Atom, which in any other format is 1.0.
func (f *feed) atomNamespace() string {
	if f.format == spec.Atom03 {
		return spec.NamespaceOf(markup.Atom03)
	}
	return spec.NamespaceOf(markup.Atom)
}

// namespaceNames visits each declaration of a known namespace, but the root's own, once for each other name.
func namespaceNames(others func(usual, name string) []string) scan {
	return func(f *feed, visit visitor) {
		for _, d := range f.allDeclarations() {
			if d.usual != "" && (d.space != f.Root.Space || f.is(rdf)) {
				for _, other := range others(d.usual, d.space) {
					visit(d.at(0), func() { d.attr.Set(other) })
				}
			}
		}
	}
}

// declaration is an attribute that binds a prefix, or the default, to a namespace.
type declaration struct {
	run
	binding
	// usual is the usual prefix of the namespace, or "" if that is not known.
	usual string
}

func (f *feed) allDeclarations() []declaration {
	if f.declarations == nil {
		for _, r := range f.allRuns() {
			if r.kind != inAttribute {
				continue
			}
			if prefix, declares := r.attr.Declares(); declares {
				space := f.Unescape(*r.raw)
				f.declarations = append(f.declarations, declaration{r, binding{prefix, space}, usualPrefix(space)})
			}
		}
	}
	return f.declarations
}

// declarations visits the namespace declarations that pass a test.
func declarations(passes func(*feed, declaration) bool, edits ...func(*feed, declaration)) scan {
	return visitEach((*feed).allDeclarations, func(d declaration) *node { return d.at(0) }, passes, edits)
}

func dropDeclaration(_ *feed, d declaration) { *d.attr = markup.Attr{} }

func prefixTraits() []*Trait {
	const group = "prefix-for-namespace"
	prefixedCore := uses(func(f *feed, u use) bool { return isCoreUse(f, u) && u.prefix != "" }, toDefaultNamespace)
	named := func(prefix string) func(use) string { return func(use) string { return prefix } }
	isUnprefixedCore := func(f *feed, u use) bool { return isCoreUse(f, u) && u.space != "" && u.prefix == "" }
	isRDF := func(_ *feed, u use) bool { return u.usual == "rdf" && u.space != markup.Undeclared }
	return []*Trait{{
		ID: "prefixed-atom", Title: "a prefix on Atom's own elements", Rule: "xmlns.prefix.core",
		Like: "prefix-for-namespace", Advice: "Make Atom the default namespace.",
		find: in(atom, prefixedCore),
		respell: in(atom, join(reprefixed(isUnprefixedCore, named("a")), reprefixed(isUnprefixedCore, named("atom")),
			uses(isUnprefixedCore, func(f *feed, u use) { f.bindOnRoot(u, "a", u.space) }))),
	}, {
		ID: "prefixed-rss-1", Title: "a prefix on the elements of RSS 1.0", Rule: "xmlns.prefix.rss10",
		Like: "prefix-for-namespace", Validity: Habit, Advice: "Make RSS 1.0 the default namespace.",
		find:    in(rdf, prefixedCore),
		respell: in(rdf, reprefixed(isUnprefixedCore, named("rss"))),
	}, {
		ID: "odd-rdf-prefix", Title: "a prefix other than rdf for RDF", Rule: "xmlns.prefix.core",
		Like: "prefix-for-namespace", Advice: "Use the prefix rdf.",
		find:    in(rdf, uses(func(f *feed, u use) bool { return isRDF(f, u) && u.prefix != "rdf" }, toUsualPrefix)),
		respell: in(rdf, reprefixed(isRDF, named("r"))),
	}, {
		ID: group, Title: "a prefix that does not go with its namespace", Rule: "xmlns.prefix.extension",
		Advice: "Give each extension its usual prefix.",
	}, {
		ID: "misleading-prefix", Title: "an extension's usual prefix on another namespace",
		Rule: "xmlns.prefix.not-a-name", Within: group, Like: "prefix-for-namespace",
		Advice: "Use another prefix, or correct the namespace name.",
		find: uses(func(_ *feed, u use) bool {
			return u.usual == markup.Unknown && u.space != markup.Undeclared && markup.VocabularyFor(u.prefix) != nil
		}, func(f *feed, u use) {
			f.bindOnRoot(u, "x-"+u.prefix, u.space)
			f.undeclare(u.prefix, u.space)
		}),
		respell: in(anyXML, where(holders, isExtensible, eachOf(prependRaw,
			`<dc:creator xmlns:dc="urn:x">Decoy</dc:creator>`,
			`<content:encoded xmlns:content="urn:x">Decoy</content:encoded>`,
			`<media:thumbnail xmlns:media="urn:x" url="http://decoy.test/"/>`,
			`<itunes:author xmlns:itunes="urn:x">Decoy</itunes:author>`)...)),
	}, {
		ID: "odd-prefix", Title: "an extension under a prefix that is not its usual one", Within: group,
		Like: "prefix-for-namespace", Advice: "Give the extension its usual prefix.",
		find: uses(func(f *feed, u use) bool {
			return isExtension(f, u) && u.prefix != u.usual && u.usual != markup.Atom03
		}, toUsualPrefix),
		respell: join(reprefixed(isExtension, func(u use) string { return "my-" + u.usual }),
			uses(func(f *feed, u use) bool { return isExtension(f, u) && u.isElement() && u.owner.IsLeaf() },
				func(_ *feed, u use) {
					u.owner.Name = markup.Local(u.owner.Name)
					u.owner.SetAttr("xmlns", u.space)
				})),
	}}
}

// undeclare deletes every declaration that binds a prefix to a namespace, once.
func (f *feed) undeclare(prefix, space string) {
	if !slices.Contains(f.bindings[prefix], space) {
		return
	}
	f.bindings[prefix] = slices.DeleteFunc(f.bindings[prefix], func(bound string) bool { return bound == space })
	for _, n := range f.nodes {
		if attr := n.Attr("xmlns:" + prefix); attr != nil && f.Unescape(attr.Raw) == space {
			*attr = markup.Attr{}
		}
	}
}

// toDefaultNamespace takes the prefix off a core element. Any other element that relied on the default
// namespace is given its own declaration first.
func toDefaultNamespace(f *feed, u use) {
	if f.AttrValue(f.Root, "xmlns") != u.space {
		for _, other := range f.allUses() {
			if other.prefix == "" && !isCore(f, other.owner) && other.owner.Attr("xmlns") == nil {
				other.owner.SetAttr("xmlns", other.space)
			}
		}
		f.Root.SetAttr("xmlns", u.space)
	}
	if attr := u.owner.Attr("xmlns"); attr != nil && f.Unescape(attr.Raw) != u.space {
		for _, kid := range u.owner.Kids {
			if kid.Kind == markup.Element && markup.Prefix(kid.Name) == "" && kid.Attr("xmlns") == nil {
				kid.SetAttr("xmlns", kid.Space)
			}
		}
		u.owner.DeleteAttr("xmlns")
	}
	u.owner.Name = markup.Local(u.owner.Name)
}

func scopeTraits() []*Trait {
	return []*Trait{{
		ID: "default-cancelled", Title: `an empty xmlns attribute`, Rule: "xmlns.default.cancelled",
		Like: "prefix-for-namespace", Advice: "Put the element in a namespace of your own, with a prefix.",
		find: in(anyXML, where(allElements, allOf(hasAttr("xmlns"), not(hasFilledAttr("xmlns"))), func(f *feed, n *node) {
			if isCore(f, n) {
				n.DeleteAttr("xmlns")
			} else {
				n.SetAttr("xmlns", foreignSpace)
			}
		})),
		respell: join(in(rss, where(fields("title link description"), not(hasAttr("xmlns")), setAttr("xmlns", ""))),
			inFormat(spec.Atom10, every(holders, prependRaw(`<title xmlns="">Decoy</title>`)))),
	}, {
		ID: "local-declaration", Title: "an extension's namespace that is declared below the root",
		Rule: "xmlns.scope.element", Advice: "Declare the namespace on the root.",
		find: declarations(func(f *feed, d declaration) bool {
			return d.owner != f.Root && d.prefix != "" && d.usual != "" && d.usual != "xhtml"
		}, func(f *feed, d declaration) {
			if onRoot := f.Root.Attr(d.attr.Name); onRoot == nil || f.Unescape(onRoot.Raw) == d.space {
				f.Root.SetAttr(d.attr.Name, d.space)
				dropDeclaration(f, d)
			}
		}),
		respell: uses(func(f *feed, u use) bool { return isExtension(f, u) && u.isElement() && u.prefix != "" },
			func(_ *feed, u use) { u.owner.SetAttr("xmlns:"+u.prefix, u.space) }),
	}}
}
