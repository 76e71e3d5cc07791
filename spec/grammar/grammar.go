// Package grammar states, as data, what each feed format and extension allows: for each element or JSON member, where
// it may stand, how often, what it must hold and the type of its value. corpus/validate holds documents to it.
//
// Each YAML document in this folder is one specification, with these keys:
//
//	cite       the document, its address, and "unopened" if it is known only from other people's accounts
//	prefix     the usual prefix of its namespace, which its children's names have unless they give another
//	namespace  that namespace's name, if spec.Namespaces lacks it
//	advisory   to depart from it is only discouraged
//	open       it has more names than are listed here
//	roots      for each format, the shape of each root element
//	shapes     what elements hold, by a name that is unique among all shapes and types
//	extends    the attributes and children that it adds to the shapes with a role or a name, or "anywhere"
//
// A shape has a section, a role ("feed", "item" or "media"), attributes, and children or the type of its value. It may
// be "like" another, "without" some of that one's children. Of those in "one_of", one must be there. Its "rules" name
// the validator's checks for what such a table cannot say, and "needs" lists what those may turn out to require.
// "instead" maps names that publishers write by mistake to the children that they mean.
//
// An attribute or a child is written as its names, and then its shape or type, which may be a list such as "yes|no" or
// a range such as "1..144". Before that may stand "required", "many", "seldom" if a second is only discouraged, and
// "advised" if any fault in it is.
package grammar

import (
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// Specification is one format's or extension's own document.
type Specification struct {
	Cite      rules.Citation
	Prefix    string
	Namespace string
	Advisory  bool
	Open      bool
}

// Name is that of an element, an attribute or a member, with the usual prefix of its namespace.
// The elements of Atom 1.0 have the prefix "atom", and those of the other formats none.
type Name struct{ Prefix, Local string }

func (n Name) String() string { return strings.TrimPrefix(n.Prefix+":"+n.Local, ":") }

// NameOf reads a name, which gets the given prefix if it has none.
func NameOf(text, prefix string) Name {
	if own, local, hasPrefix := strings.Cut(text, ":"); hasPrefix {
		return Name{own, local}
	}
	return Name{prefix, text}
}

// Shape is what an element or a JSON object holds.
type Shape struct {
	Specification *Specification
	Section       string
	Role          string
	// Value is nil if it holds no text.
	Value                *Type
	Attributes, Children Parts
	// OneOf lists the attributes or children of which one is required.
	OneOf []*Part
	Rules []string
	// Instead maps the names of children that do not belong here to those that have their meaning.
	Instead map[string]string
	// Like is the shape that this one is derived from, if any. For an older version of a format, it is a later one's.
	Like *Shape

	needs []*Part
}

// Part is an attribute or a child.
type Part struct {
	Name                            Name
	Shape                           *Shape
	Specification                   *Specification
	IsAttribute                     bool
	Required, Many, Seldom, Advised bool
}

// Parts are the attributes or the children of a shape.
type Parts struct {
	// All is sorted by name, and Required holds those that are.
	All, Required []*Part
	byName        map[Name]*Part
}

// Named returns nil if there is no such part.
func (p *Parts) Named(name Name) *Part { return p.byName[name] }

// Type is a type of value. types.yaml says what its fields mean.
type Type struct {
	Name           string
	Wants, Example string
	Pattern        string
	Reader         string
	// Problem is the id of the problem that a value of another form has, if it is not the general one.
	Problem string
	Exact   bool
	// Blank says that the value may be empty, and Literal that in JSON it is no string.
	Blank, Literal bool

	matches func(string) bool
}

// Matches reports whether a value has the form of the type, as far as the grammar itself can tell.
func (t *Type) Matches(value string) bool { return t.matches == nil || t.matches(value) }

func wholly(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

// Directory is a podcast directory, with what it requires of a feed.
type Directory struct {
	// ID is its name on the command line.
	ID, Name string
	Cite     rules.Citation
	// Show and Episode list the elements that the channel and each item must have.
	Show, Episode []string
	// Email says that the channel must give an e-mail address.
	Email bool
	// LongestDescription is in bytes.
	LongestDescription int `yaml:"longest_description"`
	// Artwork lists the file extensions that it takes for the artwork, and Media maps those for episodes to their types.
	Artwork []string
	Media   map[string]string
	// Categories maps each category to its subcategories.
	Categories map[string][]string
}

// Directories lists the directories. The caller must not change them.
func Directories() []Directory { return builtin().directories }

// Root returns the shape of a format's root element, or nil. That of JSON is called "feed".
func Root(format spec.Format, key string) *Shape { return builtin().roots[format][key] }

// TypeNamed returns a type of types.yaml, or nil.
func TypeNamed(name string) *Type { return builtin().types[name] }

// Extension returns the specification of the namespace with a usual prefix, or nil.
func Extension(prefix string) *Specification { return builtin().extensions[prefix] }

// PrefixFor returns the usual prefix of a namespace that only the grammar knows, or "".
func PrefixFor(namespace string) string { return builtin().prefixes[namespace] }

// CorePrefix is the prefix that the names of a format's own elements have.
func CorePrefix(format spec.Format) string {
	if format == spec.Atom10 {
		return "atom"
	}
	return ""
}

// Place is one of the places where a format allows a part.
type Place struct {
	// Parent is the name of the element or member that holds it, and Holder is that one's shape.
	Parent Name
	Holder *Shape
	*Part
}

// Places lists every place that a format has, extensions included. The caller must not change them.
func Places(format spec.Format) []Place { return builtin().places[format]() }

// Homes names the elements that may hold one with a name, the feed and its items first. It leaves out those of other
// extensions than the element's own. The caller must not change the list.
func Homes(format spec.Format, name Name) []Name { return builtin().homes[format]()[name] }

// Requires reports whether a valid feed may need an element to have a child, or an attribute written as "@name".
// Both are keys as corpus/markup gives them. In JSON the root is "feed", an item is "item", and any other object has
// the name of its member or array. It errs towards yes: it is true of each of several that can stand in for one another.
func Requires(format spec.Format, parent, child string) bool {
	return slices.ContainsFunc(builtin().requirements[format]()[strings.ToLower(parent)].possible,
		func(key string) bool { return strings.EqualFold(key, child) })
}

// RequiredChildren lists the keys of the children that an element must have, whatever else it has. The element is
// named as for [Requires]. The caller must not change the list.
func RequiredChildren(format spec.Format, parent string) []string {
	return builtin().requirements[format]()[strings.ToLower(parent)].certain
}

type requirements struct{ certain, possible []string }

func listPlaces(format spec.Format, roots map[string]*Shape) (places []Place) {
	type holder struct {
		name  Name
		shape *Shape
	}
	seen := map[holder]bool{}
	var visit func(holder)
	visit = func(h holder) {
		if seen[h] {
			return
		}
		seen[h] = true
		for _, part := range slices.Concat(h.shape.Attributes.All, h.shape.Children.All) {
			places = append(places, Place{Parent: h.name, Holder: h.shape, Part: part})
			visit(holder{part.Name, part.Shape})
		}
	}
	for _, key := range sortedKeys(roots) {
		visit(holder{NameOf(key, CorePrefix(format)), roots[key]})
	}
	return places
}

func listHomes(format spec.Format, places []Place) map[Name][]Name {
	homes := map[Name][]Name{}
	for _, place := range places {
		known := homes[place.Name]
		isLikely := place.Parent.Prefix == place.Name.Prefix || place.Parent.Prefix == CorePrefix(format)
		switch {
		case place.IsAttribute || slices.Contains(known, place.Parent) || !isLikely:
		case place.Holder.Role != "":
			homes[place.Name] = slices.Insert(known, 0, place.Parent)
		default:
			homes[place.Name] = append(known, place.Parent)
		}
	}
	return homes
}

func listRequirements(format spec.Format, places []Place) map[string]requirements {
	key := func(name Name) string { return strings.TrimPrefix(name.String(), CorePrefix(format)+":") }
	byParent := map[string]requirements{}
	for _, place := range places {
		parent, child := strings.ToLower(key(place.Parent)), key(place.Name)
		if place.Holder.Role == "item" && parent == "items" {
			parent = "item"
		}
		of := byParent[parent]
		if place.IsAttribute {
			child = "@" + child
		} else if place.Required && !slices.Contains(of.certain, child) {
			of.certain = append(of.certain, child)
		}
		if place.Required || slices.Contains(slices.Concat(place.Holder.OneOf, place.Holder.needs), place.Part) {
			of.possible = append(of.possible, child)
		}
		byParent[parent] = of
	}
	return byParent
}
