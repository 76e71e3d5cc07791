package diagnose

import (
	"context"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/shrink"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

const (
	mostTriesOnElements = 60
	// feedAddress stands in the place of an element where the address from which the feed came is to blame.
	feedAddress = "address"
	// attributeMark starts the name of an attribute that stands in the place of an element.
	attributeMark = "@"
	plainAddress  = "https://example.org/feed"
)

// reduction is a series of experiments on the elements of one document, which are known by their indexes.
type reduction struct {
	document
	all []trait.Element
	// optional lists the elements that may go. Items stay, so that they keep their numbers.
	optional []int
}

func newReduction(input oracle.Input) reduction {
	r := reduction{document: documentOf(input)}
	r.all = r.elements()
	holdsItem := make([]bool, len(r.all))
	for i, element := range slices.Backward(r.all) {
		isItem := element.Item != noItem && (element.Parent < 0 || r.all[element.Parent].Item == noItem)
		holdsItem[i] = holdsItem[i] || isItem || element.Parent < 0
		if holdsItem[i] && element.Parent >= 0 {
			holdsItem[element.Parent] = true
		}
	}
	r.optional = slices.DeleteFunc(indexesUpTo(len(r.all)), func(i int) bool {
		return holdsItem[i] || r.all[i].Required
	})
	return r
}

// withOnly removes the optional elements but for those given and their ancestors. It also removes any in also.
func (r reduction) withOnly(kept []int, also ...int) oracle.Input {
	stays := make([]bool, len(r.all))
	for _, i := range kept {
		for ; i >= 0; i = r.all[i].Parent {
			stays[i] = true
		}
	}
	removed := slices.DeleteFunc(slices.Clone(r.optional), func(i int) bool { return stays[i] })
	return r.withoutElements(append(removed, also...)...)
}

func (r reduction) isLeaf(i int) bool { return i+1 == len(r.all) || r.all[i+1].Parent != i }

// named lists the elements that a cause names.
func (r reduction) named(cause fault.Cause) []int {
	return slices.DeleteFunc(indexesUpTo(len(r.all)), func(i int) bool {
		return causeAt(r.all[i].Path, cause.Family).Element != cause.Element && ownName(r.all[i].Path) != cause.Element
	})
}

// isolateElement finds what is misread in a document that has no trait left.
func (t *Tracer) isolateElement(ctx context.Context, f focus, plainest *reading) []member {
	if plainest.want == nil {
		return nil
	}
	r := newReduction(plainest.input)
	family := familyOf(plainest.want.Format)
	w := f.target
	if w.strictly().isShownIn(plainest) {
		w = w.strictly()
	}
	shows := func(kept []int) bool { return ctx.Err() == nil && w.isShownIn(t.read(ctx, r.withOnly(kept))) }
	kept := r.optional
	for _, known := range t.causes {
		if namesakes := r.named(known); len(namesakes) > 0 && shows(namesakes) {
			kept = slices.DeleteFunc(namesakes, func(i int) bool { return r.all[i].Required })
			if !shows(kept) {
				kept = r.optional
			}
			break
		}
	}
	kept = shrink.Least(kept, mostTriesOnElements, shows)

	m := member{target: f.target, failing: t.read(ctx, r.withOnly(kept))}
	_, m.difference = w.look(m.failing)
	m.cause = fault.Cause{Element: m.difference.Field(), Family: family}
	elsewhere := withoutCause(m.failing.input, fault.Cause{Element: feedAddress})
	if plainest.input.BaseURL != "" && !changesRightAnswer(m, elsewhere) && m.target.isGoneFrom(t.read(ctx, elsewhere)) {
		m.cause, m.twin = fault.Cause{Element: feedAddress}, t.read(ctx, elsewhere)
	} else if twin, name := t.twinOfLossByAttribute(ctx, m); twin != nil {
		m.cause, m.twin = fault.Cause{Element: attributeMark + name}, twin
	} else if culprit, isFound := t.culpritAmong(ctx, r, kept, m); isFound {
		m.cause = causeAt(r.all[culprit].Path, family)
		m.line = f.lineInWhole(lineOf(r.all[culprit], f.elements()))
		m.hasLostNamesake = len(r.named(m.cause)) > len(newReduction(m.failing.input).named(m.cause))
		if twin := t.read(ctx, r.withOnly(kept, culprit)); m.target.isGoneFrom(twin) {
			m.twin = twin
		}
	}
	if m.cause.Element == "" {
		// The parser loses even the least feed of this format.
		m.cause.Element = string(plainest.want.Format)
	}
	t.remember(m.cause)
	return []member{m}
}

// twinOfLossByAttribute finds an attribute that loses the feed or the item on whichever element it stands.
func (t *Tracer) twinOfLossByAttribute(ctx context.Context, m member) (*reading, string) {
	if !m.difference.Harm.IsLoss() || !m.failing.isValid() {
		return nil, ""
	}
	return t.twinByAttribute(ctx, m)
}

// twinByAttribute takes out each attribute that a valid feed can do without, until that cures the input.
func (t *Tracer) twinByAttribute(ctx context.Context, m member) (*reading, string) {
	for _, p := range partsOf(m.failing.input, "") {
		if name, isAttribute := strings.CutPrefix(p.name, attributeMark); isAttribute {
			r := t.read(ctx, withoutAttribute(m.failing.input, "", name))
			if m.target.isGoneFrom(r) && r.isValid() && isSubset(traitIDs(r.input), traitIDs(m.failing.input)) {
				return r, name
			}
		}
	}
	return nil, ""
}

// withoutAttribute takes an attribute off the elements with a key, or off all if the key is empty.
func withoutAttribute(input oracle.Input, key, name string) oracle.Input {
	tree := treeOf(input)
	tree.Top.Walk(func(n *markup.Node) {
		if key == "" || n.Key == key {
			n.DeleteAttr(name)
		}
	})
	input.Data = tree.Bytes()
	return input
}

// culpritAmong prefers an element that should not bear on the value and does, to the one that the value comes from.
func (t *Tracer) culpritAmong(ctx context.Context, r reduction, kept []int, m member) (int, bool) {
	isSource := func(i int) bool { return changesRightAnswer(m, r.withOnly(kept, i)) }
	cures := func(i int) bool { return m.target.isGoneFrom(t.read(ctx, r.withOnly(kept, i))) }
	for _, i := range slices.Backward(kept) {
		if !isSource(i) && cures(i) {
			return i, true
		}
	}
	for _, i := range slices.Backward(kept) {
		if isSource(i) {
			return i, true
		}
	}
	for i, element := range slices.Backward(r.all) {
		isNearby := element.Item == noItem || m.target.losesFeed() || element.Item == itemOf(m.difference.Path)
		if isNearby && r.isLeaf(i) && element.Required && (isSource(i) || m.target.losesFeed() && cures(i)) {
			return i, true
		}
	}
	return 0, false
}

// causeAt names an element by its last two steps. An extension's element means the same in any format and place.
func causeAt(path, family string) fault.Cause {
	// The entries of a JSON array have no names of their own.
	steps := strings.Split(strings.ReplaceAll(path, "/*", ""), "/")
	if name := steps[len(steps)-1]; strings.Contains(name, ":") {
		return fault.Cause{Element: name}
	}
	return fault.Cause{Element: strings.Join(steps[max(len(steps)-2, 0):], "/"), Family: family}
}

// ownName is the last step of an element's path.
func ownName(path string) string {
	path = strings.ReplaceAll(path, "/*", "")
	return path[strings.LastIndexByte(path, '/')+1:]
}

// lineOf finds an element of the plainest variant in the document that it was made from.
func lineOf(element trait.Element, among []trait.Element) int {
	for _, each := range among {
		if each.Path == element.Path && each.Item == element.Item {
			return each.Line
		}
	}
	return 0
}

// familyOf is "rss", "rdf", "atom" or "json".
func familyOf(format spec.Format) string {
	if format == spec.RSS090 || format == spec.RSS10 {
		return "rdf"
	}
	family, _, _ := strings.Cut(string(format), "-")
	return family
}
