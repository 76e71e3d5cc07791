package grammar

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/feedproof/feedproof/spec"
)

// The files are embedded one by one and in no group, since go-fuzz-build can embed them in no other way.

//go:embed rss.yaml
var rssText string

//go:embed atom.yaml
var atomText string

//go:embed json.yaml
var jsonText string

//go:embed podcast.yaml
var podcastText string

//go:embed media.yaml
var mediaText string

//go:embed modules.yaml
var modulesText string

//go:embed types.yaml
var typesText string

//go:embed directories.yaml
var directoriesText string

type specificationSource struct {
	Specification `yaml:",inline"`
	Roots         map[spec.Format]map[string]string
	Shapes        map[string]shapeSource
	Extends       map[string]shapeSource
}

type shapeSource struct {
	Section, Role, Like, Value    string
	Attributes, Children, Instead map[string]string
	Without, Rules, Needs         []string
	OneOf                         []string `yaml:"one_of"`

	specification *Specification
}

type grammar struct {
	roots        map[spec.Format]map[string]*Shape
	types        map[string]*Type
	extensions   map[string]*Specification
	prefixes     map[string]string
	directories  []Directory
	places       map[spec.Format]func() []Place
	homes        map[spec.Format]func() map[Name][]Name
	requirements map[spec.Format]func() map[string]requirements

	sources map[string]shapeSource
	shapes  map[string]*Shape
	// additions holds what extensions add, by the role or the name of the shapes that get it.
	additions map[string][]shapeSource
}

// builtin panics at a mistake in the files, which any test of this package meets.
var builtin = sync.OnceValue(func() *grammar {
	g := &grammar{
		roots: map[spec.Format]map[string]*Shape{}, extensions: map[string]*Specification{},
		prefixes: map[string]string{}, sources: map[string]shapeSource{}, shapes: map[string]*Shape{},
		additions: map[string][]shapeSource{}, places: map[spec.Format]func() []Place{},
		homes:        map[spec.Format]func() map[Name][]Name{},
		requirements: map[spec.Format]func() map[string]requirements{},
		types:        decode[map[string]*Type](typesText)[0], directories: decode[[]Directory](directoriesText)[0],
	}
	for name, t := range g.types {
		t.Name = name
		if t.Pattern != "" {
			pattern := sync.OnceValue(func() func(string) bool { return wholly(t.Pattern).MatchString })
			t.matches = func(value string) bool { return pattern()(value) }
		}
	}
	specifications := decode[*specificationSource](
		strings.Join([]string{rssText, atomText, jsonText, podcastText, mediaText, modulesText}, "---\n"))
	for _, source := range specifications {
		g.register(source)
	}
	for _, source := range specifications {
		for format, roots := range source.Roots {
			g.roots[format] = map[string]*Shape{}
			for key, name := range roots {
				g.roots[format][key] = g.shape(name, &source.Specification)
			}
		}
	}
	for _, format := range append(spec.Formats(), "") {
		places := sync.OnceValue(func() []Place { return listPlaces(format, g.roots[format]) })
		g.places[format] = places
		g.homes[format] = sync.OnceValue(func() map[Name][]Name { return listHomes(format, places()) })
		g.requirements[format] = sync.OnceValue(func() map[string]requirements {
			return listRequirements(format, places())
		})
	}
	return g
})

func decode[T any](text string) (documents []T) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	for {
		var document T
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents
		} else if err != nil {
			panic("the grammar is damaged: " + err.Error())
		}
		documents = append(documents, document)
	}
}

func sortedKeys[V any](table map[string]V) []string { return slices.Sorted(maps.Keys(table)) }

func (g *grammar) register(source *specificationSource) {
	specification := &source.Specification
	if source.Prefix != "" {
		g.extensions[source.Prefix] = specification
	}
	if source.Namespace != "" {
		g.prefixes[source.Namespace] = source.Prefix
	}
	for name, shape := range source.Shapes {
		if _, isTaken := g.sources[name]; isTaken || g.types[name] != nil {
			panic("the grammar defines " + name + " twice")
		}
		shape.specification = specification
		g.sources[name] = shape
	}
	for targets, addition := range source.Extends {
		addition.specification = specification
		for target := range strings.FieldsSeq(targets) {
			g.additions[target] = append(g.additions[target], addition)
		}
	}
}

// shape returns the shape with a name, or else one that holds only a value of that type.
func (g *grammar) shape(name string, user *Specification) *Shape {
	source, isShape := g.sources[name]
	if !isShape {
		source = shapeSource{Value: name, specification: user}
		name += " in " + user.Cite.Document
	}
	if shape := g.shapes[name]; shape != nil {
		return shape
	}
	// It is stored before it is filled, since an item's source can hold an item.
	shape := &Shape{Specification: source.specification, Section: source.Section, Instead: source.Instead}
	g.shapes[name] = shape
	if source.Like != "" {
		shape.Like = g.shape(source.Like, user)
	}
	g.fill(shape, source)
	isXML := !strings.HasPrefix(name, "json-")
	for _, target := range []string{name, shape.Role, "anywhere"} {
		for _, addition := range g.additions[target] {
			if isXML {
				g.extend(shape, addition)
			}
		}
	}
	shape.Attributes.index()
	shape.Children.index()
	return shape
}

// fill gives a shape all that its source says, over all that the one which it is like says.
func (g *grammar) fill(shape *Shape, source shapeSource) {
	if source.Like != "" {
		g.fill(shape, g.sources[source.Like])
	}
	shape.Role = cmp.Or(source.Role, shape.Role)
	if source.Value != "" {
		shape.Value = g.typeNamed(source.Value)
	}
	if source.Rules != nil {
		shape.Rules = source.Rules
	}
	prefix := source.specification.Prefix
	for _, name := range source.Without {
		delete(shape.Children.byName, NameOf(name, prefix))
	}
	for _, part := range g.parts(source) {
		shape.partsLike(part).put(part)
	}
	find := func(names []string) (parts []*Part) {
		for _, name := range names {
			part := shape.Children.Named(NameOf(name, prefix))
			if attribute, isAttribute := strings.CutPrefix(name, "@"); isAttribute {
				part = shape.Attributes.Named(NameOf(attribute, ""))
			}
			parts = append(parts, part)
		}
		return parts
	}
	if source.OneOf != nil {
		shape.OneOf = find(source.OneOf)
	}
	if source.Needs != nil {
		shape.needs = find(source.Needs)
	}
}

// extend leaves a shape's own parts as they are, and gives no children to one that holds a value.
func (g *grammar) extend(shape *Shape, addition shapeSource) {
	if shape.Value != nil {
		addition.Children = nil
	}
	for _, part := range g.parts(addition) {
		if parts := shape.partsLike(part); parts.Named(part.Name) == nil {
			parts.put(part)
		}
	}
}

func (s *Shape) partsLike(part *Part) *Parts {
	if part.IsAttribute {
		return &s.Attributes
	}
	return &s.Children
}

func (p *Parts) put(part *Part) {
	if p.byName == nil {
		p.byName = map[Name]*Part{}
	}
	p.byName[part.Name] = part
}

func (p *Parts) index() {
	p.All = slices.SortedFunc(maps.Values(p.byName), func(a, b *Part) int {
		return cmp.Or(cmp.Compare(a.Name.Prefix, b.Name.Prefix), cmp.Compare(a.Name.Local, b.Name.Local))
	})
	p.Required = slices.DeleteFunc(slices.Clone(p.All), func(part *Part) bool { return !part.Required })
}

func (g *grammar) parts(source shapeSource) (parts []*Part) {
	add := func(table map[string]string, prefix string, isAttribute bool) {
		for names, definition := range table {
			words := strings.Fields(definition)
			for name := range strings.FieldsSeq(names) {
				parts = append(parts, &Part{
					Name: NameOf(name, prefix), Specification: source.specification, IsAttribute: isAttribute,
					Shape:    g.shape(words[len(words)-1], source.specification),
					Required: slices.Contains(words, "required"), Many: slices.Contains(words, "many"),
					Seldom: slices.Contains(words, "seldom"), Advised: slices.Contains(words, "advised"),
				})
			}
		}
	}
	add(source.Attributes, "", true)
	add(source.Children, source.specification.Prefix, false)
	return parts
}

func (g *grammar) typeNamed(name string) *Type {
	if t := g.types[name]; t != nil {
		return t
	}
	var least, most int
	if _, err := fmt.Sscanf(name, "%d..%d", &least, &most); err == nil {
		return &Type{
			Name: name, Wants: fmt.Sprintf("a whole number from %d to %d", least, most), Example: strconv.Itoa(most),
			matches: func(value string) bool {
				number, err := strconv.ParseUint(value, 10, 31)
				return err == nil && least <= int(number) && int(number) <= most
			},
		}
	}
	words := strings.Split(name, "|")
	if len(words) == 1 && !strings.Contains(name, ".") {
		panic("the grammar has no shape or type called " + name)
	}
	last := len(words) - 1
	return &Type{
		Name: name, Wants: strings.TrimPrefix(strings.Join(words[:last], ", ")+" or "+words[last], " or "),
		Example: words[0], matches: func(value string) bool { return slices.Contains(words, value) },
	}
}
