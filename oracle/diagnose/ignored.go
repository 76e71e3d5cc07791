package diagnose

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// part is an element or an attribute, named as a cause names it.
type part struct{ name, family string }

func (p part) cause() fault.Cause { return fault.Cause{Element: p.name, Family: p.family} }

// partsOf lists the elements of an input, the outer ones first, and then its attributes. Each comes by its own name,
// and then by its place too.
func partsOf(input oracle.Input, family string) (parts []part) {
	for _, element := range lists.First(documentOf(input).elements(), mostTriesOnElements) {
		cause := causeAt(element.Path, family)
		parts = append(parts, part{ownName(cause.Element), cause.Family}, part{cause.Element, cause.Family})
	}
	var attributes []part
	treeOf(input).Top.Walk(func(n *markup.Node) {
		for _, attribute := range n.Attrs {
			name := attributeMark + attribute.Name
			attributes = append(attributes, part{name: name}, part{name: n.Key + "/" + name})
		}
	})
	return lists.Unique(append(parts, lists.First(attributes, mostTriesOnElements)...))
}

func (p part) isAttribute() bool { return strings.Contains(p.name, attributeMark) }

// ignoredIn names a part that the parser reads nowhere, if the wrong value is the one that the input would have
// without it. A trait is then only one more way to make that part matter.
func (t *Tracer) ignoredIn(ctx context.Context, m member) part {
	if m.effect() != oracle.SpoilsValue || m.failing.want == nil || m.lacks != "" || m.declared != nil ||
		areSpellings(m.cause.Traits...) {
		return part{}
	}
	found, _ := lists.Find(partsOf(m.failing.input, familyOf(m.failing.want.Format)), func(p part) bool {
		change, isChanged := changeOfRightAnswer(m, withoutCause(m.failing.input, p.cause()))
		return isChanged && isSameValue(change.Got, m.difference.Got) &&
			(m.twin == nil || !t.reads(ctx, m.twin.input, p)) && t.readsNowhere(ctx, p)
	})
	return found
}

func (t *Tracer) reads(ctx context.Context, input oracle.Input, p part) bool {
	return !reflect.DeepEqual(t.read(ctx, input).answer.Feed, t.read(ctx, withoutCause(input, p.cause())).answer.Feed)
}

// readsNowhere takes a part out of some cases in which it matters, and reports whether no answer changes.
func (t *Tracer) readsNowhere(ctx context.Context, p part) bool {
	const mostTried = 8
	if isIgnored, isKnown := t.ignoring[p]; isKnown {
		return isIgnored
	}
	tried := 0
	isRead := slices.ContainsFunc(builtin().Cases, func(c corpus.Case) bool {
		if tried == mostTried || !hasElement(c, ownName(p.name)) {
			return false
		}
		input := oracle.InputOf(c)
		if want := rightAnswer(input); want == nil || p.family != "" && familyOf(want.Format) != p.family ||
			hasSameAnswer(&reading{want: want}, withoutCause(input, p.cause())) {
			return false
		}
		tried++
		return t.reads(ctx, input, p)
	})
	if ctx.Err() == nil {
		t.ignoring[p] = !isRead && tried > 0
	}
	return t.ignoring[p]
}
