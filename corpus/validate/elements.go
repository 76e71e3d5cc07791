package validate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

// rule checks what the grammar's tables cannot say of a shape.
type rule func(*validator, site)

// rulesByName is filled at the start, since the rules lead back to the walk that runs them.
var rulesByName map[string]rule

func init() {
	rulesByName = map[string]rule{
		"rss-root": (*validator).checkRSSRoot, "permalink": (*validator).checkPermalink,
		"distinct-values": (*validator).checkDistinctValues,
		"rdf-root":        (*validator).checkRDFRoot, "rdf-contents": (*validator).checkRDFContents,
		"atom-root": (*validator).checkAtomRoot, "atom-entry": (*validator).checkAtomEntry,
		"entries-last": (*validator).checkEntriesLast, "alternate-links": (*validator).checkAlternateLinks,
		"atom-text": (*validator).checkAtomText, "atom-content": (*validator).checkAtomContent,
		"atom-03-holder": (*validator).checkAtom03Holder, "atom-03-content": (*validator).checkAtom03Content,
		"paging": (*validator).checkPaging, "next-url": (*validator).checkNextURL,
		"media-address": (*validator).checkMediaAddress, "media-rating": (*validator).checkMediaRating,
		"media-restriction": (*validator).checkMediaRestriction, "media-hash": (*validator).checkMediaHash,
	}
}

func (v *validator) checkElement(s site) {
	v.noteHolder(s)
	lacksAttribute := v.checkAttributes(s)
	switch value := s.shape.Value; {
	case value == nil:
		v.checkChildren(s)
		// The text of an element that lacks an attribute is most often that attribute's value.
		if !lacksAttribute {
			v.checkNoText(s)
		}
	case value.Name != "anything" && !v.isRDFResource(s) && v.checkOnlyText(s):
		v.checkValue(s, value, v.tree.Text(s.Node))
	}
	v.applyRules(s)
}

// noteHolder remembers the feed and its items, but not an entry's source nor a live item.
func (v *validator) noteHolder(s site) {
	switch key := NameOf(s.Node); {
	case s.shape.Role == "feed" && v.feed == nil && key != "source":
		feed := s
		v.feed = &feed
	case s.shape.Role == "item" && markup.Prefix(key) == "" && !s.CutOff:
		v.items = append(v.items, s)
	}
}

func (v *validator) applyRules(s site) {
	// All that a document which is cut short lacks has that one cause.
	if s.CutOff {
		return
	}
	if len(s.shape.OneOf) > 0 && !slices.ContainsFunc(s.shape.OneOf, func(p *grammar.Part) bool { return v.has(s, p) }) {
		var names []string
		for _, part := range s.shape.OneOf {
			names = append(names, v.partInText(part))
		}
		v.report(s, flaw{id: "missing-choice", what: inWords(names, "and"), hint: v.example(s.shape.OneOf[0])})
	}
	for _, name := range s.shape.Rules {
		rulesByName[name](v, s)
	}
}

func (v *validator) has(s site, part *grammar.Part) bool {
	if !part.IsAttribute {
		return slices.ContainsFunc(s.Kids, func(kid *markup.Node) bool {
			name := v.nameOf(kid)
			return name.Prefix == part.Name.Prefix && strings.EqualFold(name.Local, part.Name.Local) && !kid.IsNull()
		})
	}
	for i := range s.Attrs {
		if v.attributeName(&s.Attrs[i]) == part.Name {
			return true
		}
	}
	// A DOCTYPE can give it a default.
	return v.tree.AttrValue(s.Node, part.Name.String()) != ""
}

// nameOf is the name by which the grammar knows an element or a member.
func (v *validator) nameOf(n *markup.Node) grammar.Name {
	if v.tree.JSON {
		return grammar.Name{Local: n.Key}
	}
	name := grammar.Name{Prefix: markup.Prefix(n.Key), Local: markup.Local(n.Name)}
	if name.Prefix == "" {
		name.Prefix = grammar.CorePrefix(v.format)
	} else if name.Prefix == markup.Unknown && grammar.PrefixFor(n.Space) != "" {
		name.Prefix = grammar.PrefixFor(n.Space)
	}
	return name
}

func (v *validator) attributeName(attr *markup.Attr) grammar.Name {
	return grammar.Name{Prefix: v.attributePrefixes[attr], Local: markup.Local(attr.Name)}
}

// checkAttributes reports whether a required one is missing.
func (v *validator) checkAttributes(s site) (lacksOne bool) {
	var renamed []*grammar.Part
	for i := range s.Attrs {
		attr := &s.Attrs[i]
		if _, isDeclaration := attr.Declares(); isDeclaration || attr.Name == "" {
			continue
		}
		part := s.shape.Attributes.Named(v.attributeName(attr))
		if part == nil {
			renamed = append(renamed, v.reportOddAttribute(s, attr))
			continue
		}
		at := s.enter(s.Node, part).withAttribute(attr.Name)
		v.checkValue(at, part.Shape.Value, v.tree.Unescape(markup.Spaces(attr.Raw)))
	}
	for _, part := range s.shape.Attributes.Required {
		if !v.has(s, part) && !slices.Contains(renamed, part) && !v.isRDFResource(s) {
			v.reportMissing(s, part)
			lacksOne = true
		}
	}
	return lacksOne
}

func (v *validator) reportMissing(s site, part *grammar.Part) {
	hint := v.example(part)
	if t := part.Shape.Value; t != nil && t.Wants != "" {
		hint += ". It holds " + t.Wants
	}
	if part.IsAttribute {
		name := part.Name.String()
		v.report(s.withAttribute(name), flaw{id: "missing-attribute", what: name, hint: hint})
		return
	}
	name := v.keyFor(part.Name)
	v.report(s, flaw{id: "missing-element", element: name, what: v.written(name), hint: hint})
}

func (v *validator) checkChildren(s site) {
	first := map[*grammar.Part]*markup.Node{}
	for _, kid := range s.Kids {
		// An element that is never closed holds what should follow it, and is reported as ill-formed.
		if kid.Kind != markup.Element || kid.Unclosed && !kid.CutOff && markup.IsHTML(kid.Name) {
			continue
		}
		part := s.shape.Children.Named(v.nameOf(kid))
		if part == nil {
			if meant := v.reportOddChild(s, kid); meant != nil && first[meant] == nil {
				first[meant] = kid
			}
			continue
		}
		inner := s.enter(kid, part)
		if v.checkNamespace(inner) {
			inner = inner.advisory()
		}
		v.countChild(inner, part, first)
		if !kid.Unclosed || part.Shape.Value == nil {
			v.checkElement(inner)
		}
	}
	v.checkRequiredChildren(s, first)
}

func (v *validator) countChild(inner site, part *grammar.Part, first map[*grammar.Part]*markup.Node) {
	switch earlier := first[part]; {
	case earlier == nil:
		first[part] = inner.Node
	case part.Many:
	case part.Seldom || inner.Attr("xml:lang") != nil && part.Name.Prefix != grammar.CorePrefix(v.format):
		v.report(inner.advisory(), flaw{id: "repeated-element", first: earlier})
	default:
		v.report(inner, flaw{id: "repeated-element", first: earlier})
	}
}

func (v *validator) checkRequiredChildren(s site, present map[*grammar.Part]*markup.Node) {
	for _, part := range s.shape.Children.Required {
		if present[part] == nil && !s.CutOff {
			v.reportMissing(s, part)
		}
	}
}

// checkNamespace reports whether an extension's element is in a misspelling of its namespace, and so is foreign.
func (v *validator) checkNamespace(s site) (isMisspelt bool) {
	prefix := markup.Prefix(s.Key)
	vocabulary := markup.VocabularyFor(prefix)
	if vocabulary == nil || s.Space == vocabulary.Name || s.Space == markup.Undeclared {
		return false
	}
	for _, namespace := range spec.Namespaces() {
		if namespace.Prefix == prefix && slices.Contains(namespace.Names, s.Space) {
			return false
		}
	}
	// All the elements of a vocabulary have the one cause, which is nearly always on the root.
	root := site{Node: v.tree.Root}.withAttribute("xmlns:" + prefix)
	if !v.misspeltPrefixes[prefix] {
		v.misspeltPrefixes[prefix] = true
		v.report(root, flaw{id: "namespace-variant", what: prefix, hint: vocabulary.Name})
	}
	return true
}

func (v *validator) checkNoText(s site) {
	for _, kid := range s.Kids {
		isText := kid.Kind == markup.Text && !kid.IsBlank() || kid.Kind == markup.CDATA
		if isText && v.tree.Value(kid) != "" && v.Syntax == nil {
			space, _ := markup.Padding(kid.Raw)
			f := flaw{id: "stray-text", quote: kid.Raw, linesDown: kid.Line + markup.LineEnds(space) - s.Line}
			// A no-break space would not show.
			if strings.TrimSpace(kid.Raw) == "" {
				f.quote = strconv.QuoteToASCII(markup.Trim(kid.Raw))
			}
			v.report(s, f)
			return
		}
	}
}

// checkOnlyText reports whether an element holds no elements.
func (v *validator) checkOnlyText(s site) bool {
	at := slices.IndexFunc(s.Kids, func(kid *markup.Node) bool { return kid.Kind == markup.Element })
	if at < 0 {
		return true
	}
	advice := "Write its value as text alone."
	switch {
	case s.shape.Value.Name == "html" || s.shape.Value.Name == "prose":
		advice = "Put the HTML in a CDATA section, or escape it."
	case s.shape.Value.Name == "anything" && v.format == spec.Atom03:
		advice = `Put the HTML in a CDATA section, or write mode="xml".`
	case s.shape.Value.Name == "anything":
		advice = `Put the HTML in a CDATA section, with type="html" on the element.`
	}
	p := v.report(s, flaw{id: "child-elements", hint: advice})
	if len(p.Places) == 1 {
		p.Element = NameOf(s.Kids[at])
	}
	return false
}

// isRDFResource reports whether an extension's element gives its value in one of RDF's ways, and not as text.
func (v *validator) isRDFResource(s site) bool {
	if s.shape.Value == nil || markup.Prefix(s.Key) == "" {
		return false
	}
	for i := range s.Attrs {
		if v.attributePrefixes[&s.Attrs[i]] == "rdf" {
			return true
		}
	}
	return v.format == spec.RSS10 && s.Has(markup.Element)
}
