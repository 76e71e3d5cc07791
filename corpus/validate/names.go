package validate

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

// owner returns the specification that defines the names with a prefix, or nil if they are foreign.
func (v *validator) owner(s site, prefix string) *grammar.Specification {
	if prefix != grammar.CorePrefix(v.format) {
		return grammar.Extension(prefix)
	}
	if s.specification.Prefix == prefix {
		return s.specification
	}
	return v.rootShape.Specification
}

// reportOddChild says why a child is not one of its parent's. It returns the part that a misspelt one was meant as.
func (v *validator) reportOddChild(s site, kid *markup.Node) (meant *grammar.Part) {
	name, at := v.nameOf(kid), s.at(kid)
	owner := v.owner(s, name.Prefix)
	if owner == nil {
		v.checkForeign(at)
		return nil
	}
	if owner != s.specification {
		at.specification, at.section = owner, ""
	}
	isExtension := name.Prefix != grammar.CorePrefix(v.format)
	// JSON Feed asks only that a member of one's own start with an underscore, and readers pass over any other.
	// They do the same with an extension's element that they do not know, or that is out of its place.
	at.isAdvisory = s.isAdvisory || isExtension || v.tree.JSON
	if isExtension {
		v.checkNamespace(at)
	}
	instead := s.shape.Children.Named(grammar.NameOf(s.shape.Instead[kid.Key], name.Prefix))
	homes := v.homesOf(name)
	meant = v.nearest(s, name, s.shape.Children.All, len(homes) > 0)
	switch {
	case meant != nil:
		v.report(at, flaw{id: "misspelt-name", what: v.partInText(meant)})
	case isOfLaterVersion(s.shape, name) && v.tree.JSON:
		v.report(at, flaw{id: "newer-element", hint: `"version": "` + grammar.TypeNamed("json-version").Example + `"`})
	case isOfLaterVersion(s.shape, name) && !isExtension && v.format != spec.Atom10:
		v.report(at, flaw{id: "newer-element", hint: `<rss version="2.0"> with no DOCTYPE`})
	case instead != nil && (instead.Many || !v.hasExactly(s, instead)):
		hint := v.example(instead)
		if instead.Name.Prefix != name.Prefix {
			hint += v.declarationFor(instead.Name.Prefix)
		}
		v.report(at, flaw{id: "other-formats-element", hint: hint})
	case len(homes) > 0:
		v.report(at, flaw{id: "misplaced-element", hint: inWords(homes, "or")})
	case v.tree.JSON:
		v.report(at, flaw{id: "unknown-element", hint: "start its name with an underscore"})
	case !owner.Open:
		v.report(at, flaw{id: "unknown-element", hint: "give it a prefix that is bound to a namespace of your own"})
	}
	return meant
}

// checkForeign holds the children of a foreign element to RSS 2.0's demand that extensions be in a namespace.
func (v *validator) checkForeign(foreign site) {
	for _, kid := range foreign.Kids {
		isBare := v.format == spec.RSS20 && kid.Kind == markup.Element && kid.Space == "" && !markup.IsHTML(kid.Name)
		if isBare && len(v.homesOf(v.nameOf(kid))) == 0 {
			v.report(foreign.at(kid).advisory(), flaw{id: "unknown-element", hint: "give it the prefix of its parent"})
		}
	}
}

func isOfLaterVersion(shape *grammar.Shape, name grammar.Name) bool {
	for later := shape.Like; later != nil; later = later.Like {
		if later.Children.Named(name) != nil {
			return true
		}
	}
	return false
}

// reportOddAttribute returns the part that a misspelt attribute was meant as.
func (v *validator) reportOddAttribute(s site, attr *markup.Attr) (meant *grammar.Part) {
	name, at := v.attributeName(attr), s.withAttribute(attr.Name)
	owner := s.shape.Specification
	if name.Prefix != "" {
		// Only an extension that gives the element attributes can be said to lack one.
		isOfSameExtension := func(part *grammar.Part) bool { return part.Name.Prefix == name.Prefix }
		owner = grammar.Extension(name.Prefix)
		if owner == nil || !slices.ContainsFunc(s.shape.Attributes.All, isOfSameExtension) {
			return nil
		}
		at.specification, at.section = owner, ""
	}
	at.isAdvisory = at.isAdvisory || owner.Open || name.Prefix == "" && markup.Prefix(s.Key) != ""
	if meant = v.nearest(s, name, s.shape.Attributes.All, false); meant != nil {
		v.report(at, flaw{id: "misspelt-name", what: meant.Name.String()})
	} else if !owner.Open {
		v.report(at, flaw{id: "unknown-attribute"})
	}
	return meant
}

// homesOf names the first few elements that may hold one with a name.
func (v *validator) homesOf(name grammar.Name) (names []string) {
	const most = 3
	homes := grammar.Homes(v.format, name)
	for _, home := range homes[:min(len(homes), most)] {
		names = append(names, v.written(v.keyFor(home)))
	}
	return names
}

// nearest returns the part that a name is a misspelling of, if the site has room for it. A name that is defined
// elsewhere counts as misspelt only by its letter case.
func (v *validator) nearest(s site, name grammar.Name, parts []*grammar.Part, isDefined bool) *grammar.Part {
	for _, part := range parts {
		// A prefix on an attribute is easily left out.
		if part.Name.Prefix != name.Prefix && (!part.IsAttribute || name.Prefix != "" || part.Name.Prefix == "xml") {
			continue
		}
		isNear := strings.EqualFold(name.Local, part.Name.Local) || !isDefined && isOneSlipFrom(name.Local, part.Name.Local)
		if isNear && (part.Many || !v.hasExactly(s, part)) {
			return part
		}
	}
	return nil
}

// hasExactly remembers its answers, since an element may have very many odd children.
func (v *validator) hasExactly(s site, part *grammar.Part) bool {
	key := partAt{s.Node, part}
	has, isKnown := v.present[key]
	if !isKnown {
		has = part.IsAttribute && v.has(s, part) || !part.IsAttribute &&
			slices.ContainsFunc(s.Kids, func(kid *markup.Node) bool { return v.nameOf(kid) == part.Name })
		v.present[key] = has
	}
	return has
}

type partAt struct {
	holder *markup.Node
	part   *grammar.Part
}

// isOneSlipFrom reports whether one letter that is added, dropped, changed or swapped with the next makes a of b.
func isOneSlipFrom(a, b string) bool {
	const shortest = 3
	if len(a) > len(b)+1 || min(len(a), len(b)) < shortest {
		return false
	}
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// keyFor writes a name as the document would.
func (v *validator) keyFor(name grammar.Name) string {
	if name.Prefix == grammar.CorePrefix(v.format) {
		return name.Local
	}
	return name.String()
}

func (v *validator) partInText(part *grammar.Part) string {
	if part.IsAttribute {
		return part.Name.String()
	}
	return v.written(v.keyFor(part.Name))
}

// inWords joins names as "a, b or c".
func inWords(names []string, conjunction string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

// example writes the least that a part can be.
func (v *validator) example(part *grammar.Part) string {
	shape := part.Shape
	if part.IsAttribute {
		return part.Name.String() + `="` + shape.Value.Example + `"`
	}
	if v.tree.JSON {
		return `"` + part.Name.Local + `": ` + v.exampleInJSON(part)
	}
	name := v.keyFor(part.Name)
	tag, content := name, ""
	if shape.Value != nil {
		content = shape.Value.Example
	}
	for _, inner := range neededParts(shape) {
		if inner.IsAttribute {
			tag += " " + v.example(inner)
		} else {
			content += v.example(inner)
		}
	}
	if content == "" {
		return "<" + tag + "/>"
	}
	return "<" + tag + ">" + content + "</" + name + ">"
}

func neededParts(shape *grammar.Shape) []*grammar.Part {
	return slices.Concat(shape.Attributes.Required, shape.Children.Required, shape.OneOf[:min(len(shape.OneOf), 1)])
}

func (v *validator) exampleInJSON(part *grammar.Part) string {
	var value string
	switch t := part.Shape.Value; {
	case t == nil:
		var members []string
		for _, inner := range neededParts(part.Shape) {
			members = append(members, v.example(inner))
		}
		value = "{" + strings.Join(members, ", ") + "}"
	case t.Literal:
		value = t.Example
	default:
		value = `"` + t.Example + `"`
	}
	if part.Many {
		return "[" + value + "]"
	}
	return value
}
