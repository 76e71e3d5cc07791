package choice

import (
	"fmt"
	"slices"
	"strings"
)

// Feature is a named way in which a document departs from the plainest one.
type Feature struct {
	// ID is part of the ids of inputs, so it is never reworded.
	ID string
	// Rule is the id of the rule that a parser breaks by tripping over the feature, if one rule says so.
	Rule string
	// Quiet features, such as the format, are seldom the cause of a fault.
	Quiet bool
	like  *Feature
	index int
}

// Option is one entry of a [Menu].
type Option[T any] struct {
	ID string
	// Like names an earlier, simpler option of which this one is a special
	// case. Reduction tries that in its place, so that one fault has one name.
	Like  string
	Rule  string
	Quiet bool
	Value T
}

// Menu is a set of features of which a decision picks one or none.
type Menu[T any] struct {
	features []*Feature
	values   []T
}

// NewMenu makes a menu. It panics if an option is like one that does not precede it.
func NewMenu[T any](options []Option[T]) *Menu[T] {
	menu := &Menu[T]{}
	for i, option := range options {
		feature := &Feature{ID: option.ID, Rule: option.Rule, Quiet: option.Quiet, index: i}
		if option.Like != "" {
			like := slices.IndexFunc(menu.features, func(f *Feature) bool { return f.ID == option.Like })
			if like < 0 {
				panic(fmt.Sprintf("option %q is like %q, which does not precede it", option.ID, option.Like))
			}
			feature.like = menu.features[like]
		}
		menu.features, menu.values = append(menu.features, feature), append(menu.values, option.Value)
	}
	return menu
}

func (m *Menu[T]) has(f *Feature) bool {
	return f != nil && f.index < len(m.features) && m.features[f.index] == f
}

// Picked is the outcome of [Menu.Pick].
type Picked[T any] struct {
	Value T
	// Inside makes the decisions that belong to the option.
	Inside Chooser
}

// Pick decides on an option that fits, or on none. A nil fits accepts all.
func (m *Menu[T]) Pick(c Chooser, label string, percent int, fits func(T) bool) (Picked[T], bool) {
	accept := func(f *Feature) bool { return m.has(f) && (fits == nil || fits(m.values[f.index])) }
	var inside Chooser
	if c.draw == nil {
		var found bool
		inside, found = c.find(label)
		if !found || !accept(inside.node.feature) {
			return Picked[T]{}, false
		}
	} else {
		if len(m.features) == 0 || !c.chance(percent) {
			return Picked[T]{}, false
		}
		feature := m.drawFeature(c, accept)
		if feature == nil {
			return Picked[T]{}, false
		}
		inside = c.add(&Node{label: label, kind: picked, feature: feature})
	}
	return Picked[T]{m.values[inside.node.feature.index], inside}, true
}

func (m *Menu[T]) drawFeature(c Chooser, accept func(*Feature) bool) *Feature {
	const repeatTheme, attempts = 60, 12
	if i := slices.IndexFunc(c.draw.themes, accept); i >= 0 && c.chance(repeatTheme) {
		return c.draw.themes[i]
	}
	// A few throws pick evenly, and then a scan finds whatever fits.
	for attempt, i := 0, 0; attempt < attempts+len(m.features); attempt++ {
		i++
		if attempt < attempts {
			i = c.Dice(len(m.features))
		}
		if feature := m.features[i%len(m.features)]; accept(feature) {
			c.draw.themes = append(c.draw.themes, feature)
			return feature
		}
	}
	return nil
}

// Or returns the value of the option picked, or plain.
func (m *Menu[T]) Or(c Chooser, label string, percent int, plain T, fits func(T) bool) T {
	if option, ok := m.Pick(c, label, percent, fits); ok {
		return option.Value
	}
	return plain
}

// Features lists what is notable in a tree, by id and without repeats.
func (n *Node) Features() []Feature {
	var all []Feature
	n.walk(func(node *Node, again bool) {
		switch {
		case node.kind == picked:
			all = append(all, *node.feature)
		case again:
			all = append(all, Feature{ID: several + node.label})
		}
	})
	slices.SortFunc(all, func(a, b Feature) int { return strings.Compare(a.ID, b.ID) })
	return slices.CompactFunc(all, func(a, b Feature) bool { return a.ID == b.ID })
}

// OptionalParts lists the labels of the optional parts in a tree, sorted and without repeats.
func (n *Node) OptionalParts() []string {
	var labels []string
	n.walk(func(node *Node, _ bool) {
		if node.kind == optional {
			labels = append(labels, node.label)
		}
	})
	slices.Sort(labels)
	return slices.Compact(labels)
}

// AddIDs adds to a set all that reduction could leave of a tree: its
// optional parts, its features and the simpler features that those are like.
func (n *Node) AddIDs(ids map[string]bool) {
	n.walk(func(node *Node, again bool) {
		if node.kind == optional {
			ids[node.label] = true
		}
		if again {
			ids[several+node.label] = true
		}
		for feature := node.feature; feature != nil; feature = feature.like {
			ids[feature.ID] = true
		}
	})
}

const several = "several-"

// walk visits the nodes below n, and says of each whether it repeats the one before.
func (n *Node) walk(visit func(node *Node, again bool)) {
	for i, kid := range n.kids {
		visit(kid, kid.kind == optional && i > 0 && n.kids[i-1].label == kid.label)
		kid.walk(visit)
	}
}
