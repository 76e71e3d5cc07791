package validate

import (
	"cmp"
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/spec/grammar"
	"github.com/feedproof/feedproof/spec/rules"
)

// Problem is all the places where one thing is wrong.
type Problem struct {
	ID, Title, Advice string
	Validity          trait.Validity
	Cost              trait.Cost
	// IsMinor means that nothing is known to come of it.
	IsMinor bool
	// Element and Attribute are what is at fault or missing, under the usual prefix. In JSON, Element is a member.
	Element, Attribute string
	// Source is the zero citation if the problem rests on no document.
	Source rules.Citation
	// RefusedBy names the podcast directories whose requirements it breaks.
	RefusedBy []string
	// Places is in the order of the document, and Quote is the text at the first.
	Places []Place
	Quote  string

	kind *kind
}

// Place is an element or a member that has a problem. What is missing has the place of what should hold it.
type Place struct {
	Node *markup.Node
	Line int
}

// kind is an entry of problems.yaml, which says what its fields mean.
type kind struct {
	Title, Advice string
	Validity      trait.Validity
	Cost          trait.Cost
	Minor         bool
	Cite          *rules.Citation
}

//go:embed problems.yaml
var kindsText []byte

var kinds = sync.OnceValue(func() (byID map[string]*kind) {
	if err := yaml.Unmarshal(kindsText, &byID); err != nil {
		panic("the list of problems is damaged: " + err.Error())
	}
	return byID
})

// site is an element, a member or one attribute, with what the grammar says of it.
type site struct {
	*markup.Node
	// attribute is a name as it is written.
	attribute string
	shape     *grammar.Shape
	// specification and section are where the grammar for it comes from.
	specification *grammar.Specification
	section       string
	// isAdvisory means that nothing here is worse than discouraged.
	isAdvisory bool
	isRequired bool
	// isField marks a child of the feed or of an item, and isItemField the latter.
	isField, isItemField bool
}

func newSite(root *markup.Node, shape *grammar.Shape) site {
	return site{Node: root, shape: shape, specification: shape.Specification, section: shape.Section}
}

// enter gives the site of a child or an attribute.
func (s site) enter(n *markup.Node, part *grammar.Part) site {
	inner := site{
		Node: n, shape: part.Shape, specification: part.Specification, section: s.section, isRequired: part.Required,
		isAdvisory: s.isAdvisory || part.Advised || part.Specification.Advisory,
		isField:    s.shape.Role == "feed" || s.shape.Role == "item", isItemField: s.shape.Role == "item",
	}
	if part.IsAttribute {
		inner.isField, inner.isItemField = s.isField, s.isItemField
	}
	if part.Shape.Section != "" {
		inner.specification, inner.section = part.Shape.Specification, part.Shape.Section
	} else if part.Specification != s.specification {
		inner.section = ""
	}
	return inner
}

// at gives the site of a node inside this one, of which the grammar says no more.
func (s site) at(n *markup.Node) site {
	s.isField, s.isItemField = s.shape.Role == "feed" || s.shape.Role == "item", s.shape.Role == "item"
	s.Node, s.attribute = n, ""
	return s
}

func (s site) withAttribute(name string) site {
	s.attribute = name
	return s
}

func (s site) advisory() site {
	s.isAdvisory = true
	return s
}

// flaw is what is wrong at one site. Its zero value is nothing.
type flaw struct {
	id string
	// name is set if the problem is to go by another name than its kind's id.
	name string
	// what goes into the title, and so parts one problem from another. hint goes only into the advice.
	what, hint string
	// element is set if another element than the site's is at fault or missing.
	element string
	// first is the earlier copy of what is repeated.
	first *markup.Node
	// quote and linesDown say where in a long value the flaw is.
	quote     string
	linesDown int
}

// sameness is what the places of one problem have in common.
type sameness struct {
	id, what, element, attribute, parent string
	validity                             trait.Validity
}

// report adds a place to the problem that it belongs to.
func (v *validator) report(at site, f flaw) *Problem {
	k := kinds()[f.id]
	same := sameness{id: f.id, what: f.what, element: NameOf(at.Node), attribute: at.attribute}
	same.validity = k.Validity
	if at.isAdvisory {
		same.validity = min(k.Validity, trait.Discouraged)
	}
	if strings.Contains(k.Title, "{parent}") {
		same.parent = NameOf(at.Parent)
	}
	p := v.folded[same]
	if p == nil {
		p = v.newProblem(k, at, f)
		p.Validity, v.folded[same], v.Problems = same.validity, p, append(v.Problems, p)
	}
	cost := k.Cost
	if cost == "field" {
		cost = costOfField(at, cmp.Or(f.element, same.element))
	}
	if cost.Rank() < p.Cost.Rank() {
		p.Cost = cost
	}
	p.Places = append(p.Places, Place{Node: at.Node, Line: max(at.Line, 1) + f.linesDown})
	return p
}

func (v *validator) newProblem(k *kind, at site, f flaw) *Problem {
	subject := v.nameInText(at.Node)
	if at.attribute != "" {
		subject = "the " + at.attribute + " attribute of " + subject
	}
	firstLine := ""
	if f.first != nil {
		firstLine = strconv.Itoa(f.first.Line)
	}
	words := strings.NewReplacer("{subject}", subject, "{element}", v.nameInText(at.Node),
		"{parent}", v.nameInText(at.Parent), "{what}", f.what, "{hint}", f.hint, "{first}", firstLine)
	p := &Problem{
		ID: cmp.Or(f.name, f.id), Title: words.Replace(k.Title), Advice: words.Replace(k.Advice), IsMinor: k.Minor, kind: k,
		Element: cmp.Or(f.element, NameOf(at.Node)), Attribute: at.attribute,
		Quote: quote(at, f),
	}
	if k.Cite != nil {
		p.Source = *k.Cite
	} else if at.specification != nil && k.Validity > trait.Valid {
		p.Source = at.specification.Cite
		p.Source.Section = at.section
	}
	return p
}

// NameOf names an element by its usual prefix, or else as it is written. An array's value has the array's name.
func NameOf(n *markup.Node) string {
	const longest = 100
	switch {
	case n == nil || n.Kind == markup.Top:
		return ""
	case n.Parent.Kind == markup.Array:
		return NameOf(n.Parent)
	case n.Kind == markup.Element && markup.Prefix(n.Key) == markup.Unknown:
		return plain.Clip(n.Name, longest)
	case n.Kind == markup.Element && markup.Prefix(n.Key) == "":
		return plain.Clip(markup.Local(n.Name), longest)
	}
	return plain.Clip(n.Key, longest)
}

func (v *validator) nameInText(n *markup.Node) string {
	switch {
	case NameOf(n) == "":
		return "the feed"
	case n.Parent.Kind == markup.Array:
		return "an entry of " + v.written(NameOf(n))
	}
	return v.written(NameOf(n))
}

// written shows a name as one of the document's format.
func (v *validator) written(name string) string {
	if v.tree.JSON {
		return `"` + name + `"`
	}
	return "<" + name + ">"
}

// quote brings an attribute into view, however long its tag is.
func quote(at site, f flaw) string {
	n := at.Node
	if attr := n.Attr(at.attribute); f.quote != "" {
		n = &markup.Node{Kind: markup.Text, Raw: f.quote}
	} else if attr != nil && at.attribute != "" {
		shown := *attr
		shown.Before = " "
		if len(n.Attrs) > 1 {
			shown.Before = " … "
		}
		n = &markup.Node{Kind: markup.Element, Name: n.Name, Attrs: []markup.Attr{shown}, Tail: n.Tail, Unclosed: true}
	}
	return n.Quote()
}

// costsOfFields says what subscribers lose with each of the fields that they see.
var costsOfFields = map[string]trait.Cost{
	"guid": "items", "id": "items", "item": "items", "entry": "items", "items": "items",
	"enclosure": "media", "attachments": "media", "itunes:duration": "media",
	"link": "links", "url": "links",
	"pubDate": "dates", "published": "dates", "updated": "dates", "dc:date": "dates", "date_published": "dates",
	"title": "text", "description": "text", "summary": "text", "content": "text", "content:encoded": "text",
	"content_html": "text", "content_text": "text",
}

func costOfField(at site, element string) trait.Cost {
	isHolder := at.shape != nil && at.shape.Role == "item"
	isFeedsFace := (at.isField || at.shape != nil && at.shape.Role == "feed") && (element == "title" || element == "link")
	isMinorAttribute := at.attribute != "" && at.attribute != "url" && at.attribute != "href"
	if (at.isItemField || isHolder || isFeedsFace) && !isMinorAttribute {
		return costsOfFields[element]
	}
	return ""
}
