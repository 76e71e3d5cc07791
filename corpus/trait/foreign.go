package trait

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

const foreignSpace = "urn:x"

// isTolerated tests for the names that are read although no specification has them there.
var isTolerated = isKey("items item fullitem homepage email uri")

// isExtensible reports whether a holder may have children of any namespace.
func isExtensible(f *feed, _ *node) bool {
	return f.format == spec.RSS20 || f.format == spec.RSS10 || f.format == spec.Atom10
}

// hasCoreName reports whether an element of any namespace has the local name of one of the format's.
func hasCoreName(f *feed, n *node) bool { return f.isCoreName(markup.Local(n.Name)) }

// isNamesake is true of a foreign element that has such a name, or holds another that has.
func isNamesake(f *feed, n *node) bool { return hasCoreName(f, n) || contains(isForeignNamesake)(f, n) }

var (
	isForeignNamesake = allOf(not(isCore), hasCoreName)
	isCoreElement     = allOf(isCore, hasCoreName)
)

func lengthenName(_ *feed, n *node) { n.Name += "-x" }

// isPlainForeign leaves out the foreign elements that carry another trait, which would go with them.
func isPlainForeign(f *feed, n *node) bool {
	return isForeign(f, n) && n.Space != markup.Undeclared && n.Space != "" &&
		markup.VocabularyFor(markup.Prefix(n.Name)) == nil && !strings.HasPrefix(n.Parent.Key, "rdf:Seq")
}

func foreignTraits() []*Trait {
	const group = "foreign-namesake"
	foreign := choice(allElements).that(isPlainForeign)
	namesake := func(id, of, rule string, families family) *Trait {
		return &Trait{
			ID: id, Title: "a foreign element with the local name of " + of, Rule: rule, Within: group,
			Like: "prefix-for-namespace",
			find: in(families, where(foreign, isNamesake, inside(isForeignNamesake, lengthenName))),
			respell: in(families, where(allElements, takesDecoy,
				addDecoy((*feed).addBefore, "x:"), addDecoy((*feed).addAfter, "x:"),
				addDecoy((*feed).addBefore, ""), addDecoy((*feed).addAfter, ""))),
		}
	}
	// An extension says for itself what it holds, and an element in a value has another trait.
	isInText := func(_ *feed, n *node) bool { return textOnlyKeys[n.Parent.Key] }
	isUnknownCore := allOf(isCore, not(hasCoreName), parent(isCore), not(isInText), not(isTolerated), not(holdsItem))
	hasCoreAttributeName := func(_ *feed, u use) bool { return coreAttributes[markup.Local(*u.name)] }
	return []*Trait{{
		ID: group, Title: "a foreign element with the local name of a core element", Rule: "xmlns.foreign.rss",
		Advice: "Give the element a name that the format does not use.",
	},
		namesake("rss-namesake", "an RSS element", "xmlns.foreign.rss", rss),
		namesake("atom-namesake", "an Atom element", "xmlns.foreign.atom", atom),
		namesake("rdf-namesake", "an RSS 1.0 element", "xmlns.foreign.rdf", rdf),
		{
			ID: "wrapped-core-element", Title: "one of the format's elements inside a foreign element",
			Rule: "rss20.extension.wraps-core", Advice: "Put the inner elements in the extension's namespace too.",
			find:    where(foreign, contains(isCoreElement), inside(isCoreElement, lengthenName)),
			respell: in(anyXML, where(allElements, takesDecoy, addWrappedDecoy)),
		}, {
			ID: "foreign-element", Title: "an element of an unknown namespace", Rule: "rss20.extension.namespaced",
			AtomRule: "atom10.extension.foreign-markup", Advice: "Leave the element out if no reader needs it.",
			find: where(foreign, allOf(not(isNamesake), not(contains(isCoreElement))), drop),
			respell: in(anyXML, where(holders, isExtensible, eachOf(prependRaw,
				`<x:extra xmlns:x="urn:x">Decoy</x:extra>`,
				`<x:extra xmlns:x="urn:x" x:a="1"><x:inner>Decoy</x:inner><x:inner/></x:extra>`,
				`<x:a.b-c_1 xmlns:x="urn:x"/>`)...)),
		}, {
			ID: "unknown-rss-element", Title: "an element that RSS does not have, in no namespace",
			Rule: "rss20.extension.no-namespace", Validity: Invalid,
			Advice: "Put the element in a namespace, or leave it out.",
			find:   in(rss, where(allElements, isUnknownCore, drop)),
			respell: in(rss, every(holders,
				eachOf(prependRaw, "<extra>Decoy</extra>", "<extra><title>Decoy</title></extra>")...)),
		}, {
			ID: "unknown-core-element", Title: "an element that the format does not have, in its own namespace",
			Rule: "atom10.extension.foreign-markup", Validity: Habit,
			Advice:  "Put the element in a namespace of your own, or leave it out.",
			find:    in(atom|rdf, where(allElements, isUnknownCore, drop)),
			respell: in(atom|rdf, every(holders, addMarkup("<extra>Decoy</extra>"))),
		}, {
			ID: "foreign-attribute", Title: "an attribute of an unknown namespace", Rule: "rss20.extension.namespaced",
			AtomRule: "atom10.extension.foreign-markup", Advice: "Leave the attribute out if no reader needs it.",
			find: uses(isForeignAttribute, func(_ *feed, u use) { u.owner.DeleteAttr(*u.name) }),
			respell: in(anyXML, where(allElements, takesForeignAttribute,
				func(_ *feed, n *node) { addForeignAttribute(n, len(n.Attrs), "extra", "Decoy") })),
		}, {
			ID: "attribute-namesake", Title: "a foreign attribute with the local name of a core attribute",
			Rule: "xmlns.attribute.own-name", Within: "foreign-attribute", Like: "prefix-for-namespace",
			Advice:  "Give the attribute a name that the format does not use.",
			find:    uses(allOf(isForeignAttribute, hasCoreAttributeName), func(_ *feed, u use) { *u.name += "-x" }),
			respell: in(anyXML, attributeDecoys),
		}}
}

func holdsItem(f *feed, n *node) bool {
	return n == f.Root || slices.ContainsFunc(n.Kids, f.isItem)
}

var coreAttributes = setOf(strings.Fields(`href rel type url length term scheme label domain isPermaLink version src
	title hreflang mode about resource base lang`))

func isForeignAttribute(f *feed, u use) bool {
	return !u.isElement() && u.usual == markup.Unknown && u.space != markup.Undeclared && !isForeign(f, u.owner) &&
		markup.Prefix(u.owner.Key) != "xhtml"
}

func takesForeignAttribute(f *feed, n *node) bool {
	return isExtensible(f, n) && f.family != rdf && isCore(f, n) && n.Attr("xmlns:y") == nil
}

func addForeignAttribute(n *node, at int, name, value string) {
	n.SetAttr("y:"+name, value)
	added := n.Attrs[len(n.Attrs)-1]
	n.Attrs = slices.Insert(n.Attrs[:len(n.Attrs)-1], at, added)
	n.SetAttr("xmlns:y", foreignSpace)
}

func attributeDecoys(f *feed, visit visitor) {
	for _, n := range f.elements {
		for i, attr := range n.Attrs {
			if takesForeignAttribute(f, n) && coreAttributes[attr.Name] {
				for _, at := range []int{i, i + 1} {
					visit(n, func() { addForeignAttribute(n, at, attr.Name, decoyValue(attr.Raw)) })
				}
			}
		}
	}
}

// decoyValue returns another value that a parser would take as readily as the given one.
func decoyValue(value string) string {
	switch {
	case rfc822Date.MatchString(value):
		return "Mon, 01 Jan 2001 00:00:00 GMT"
	case w3cDate.MatchString(value):
		return "2001-01-01T00:00:00Z"
	case strings.HasPrefix(value, "http"):
		return "http://decoy.test/"
	case strings.Trim(value, "0123456789:") == "":
		return "99"
	}
	return "Decoy"
}

func takesDecoy(f *feed, n *node) bool {
	return isExtensible(f, n) && isCore(f, n) && f.isHolder(n.Parent) && !f.isItem(n) && n.Key != "items" &&
		f.isCoreName(n.Key)
}

// decoy returns a copy of an element that has other values, in the foreign namespace under a prefix.
func (f *feed) decoy(n *node, prefix string) *node {
	copied := n.Clone()
	copied.Walk(func(inner *node) {
		inner.Attrs = slices.DeleteFunc(inner.Attrs, func(a markup.Attr) bool { return !coreAttributes[a.Name] })
		for i, attr := range inner.Attrs {
			if strings.HasPrefix(attr.Raw, "http") {
				inner.Attrs[i].Raw = decoyValue(attr.Raw)
			}
		}
		if inner.Kind == markup.Element {
			inner.Name = prefix + markup.Local(inner.Name)
		}
		if inner.IsLeaf() && f.Value(inner) != "" {
			inner.SetValue(decoyValue(f.Value(inner)))
		}
	})
	return copied
}

func addDecoy(place func(f *feed, sibling, n *node), prefix string) edit {
	return func(f *feed, n *node) {
		decoy := f.decoy(n, prefix)
		decoy.SetAttr(declarationOf(decoy), foreignSpace)
		place(f, n, decoy)
	}
}

// addWrappedDecoy hides a true core element inside a foreign one.
func addWrappedDecoy(f *feed, n *node) {
	wrapper := markup.Fragment(`<x:extra xmlns:x="urn:x"/>`)[0]
	wrapper.Append(f.decoy(n, f.prefixFor(n, "")))
	f.addBefore(n, wrapper)
}
