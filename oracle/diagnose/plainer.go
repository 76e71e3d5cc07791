package diagnose

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// plainerEdits lists the bare shapes that an edit may have, each with the trait that names it. Each function rewrites
// the failing input or the twin so that it has only that shape, and returns it, or nil if the edit is not of the shape.
var plainerEdits = []struct {
	trait   string
	rewrite func(failing, twin *markup.Tree, e edit) *markup.Tree
}{
	{"long-prolog", asLongProlog},
	{"foreign-attribute", asAnyAttribute},
	{"foreign-namesake", asAnyNamesake},
	{"wrapped-core-element", asAnyWrapper},
	{"cdata-beside-text", asEmptySection},
	{"comment", asComment},
}

// withPlainerTrait blames a trait that the cause only brings with it, if the parser fails in the same way on the
// plainest instance of that trait alone.
func (t *Tracer) withPlainerTrait(ctx context.Context, m member) member {
	if m.twin == nil || len(m.cause.Traits) != 1 {
		return m
	}
	own := m.cause.Traits[0]
	for _, id := range without(traitIDs(m.failing.input), append(traitIDs(m.twin.input), own)...) {
		plainest := documentOf(m.twin.input).withPlainest(id)
		if traitOf(id).IsGroup() || slices.Contains(traitIDs(plainest), own) {
			continue
		}
		countAlike := func(r *reading) int {
			return len(lists.Keep(r.comparison.Blamed(), func(d oracle.Difference) bool {
				return d.Harm.Effect() == m.effect() && (d.Cause == m.difference.Cause || traitOf(own).IsWithin(id))
			}))
		}
		twin := t.read(ctx, documentOf(m.failing.input).without(id))
		if m.target.isGoneFrom(twin) && countAlike(t.read(ctx, plainest)) > countAlike(m.twin) {
			m.cause.Traits, m.needs, m.twin = []string{id}, append(without(m.needs, own, id), id), twin
			break
		}
	}
	return m
}

// withPlainerEdit guards against a trait whose removal cures by the way. If an edit of the same shape and no meaning
// fails as well, that is the cause.
func (t *Tracer) withPlainerEdit(ctx context.Context, m member) member {
	if m.twin == nil {
		return m
	}
	for _, plainer := range plainerEdits {
		failing, twin := treeOf(m.failing.input), treeOf(m.twin.input)
		if failing.JSON || failing.Root == nil || twin.Root == nil || failing.Encoding.Name != twin.Encoding.Name {
			return m
		}
		if slices.ContainsFunc(m.needs, func(own string) bool { return traitOf(own).IsWithin(plainer.trait) }) {
			continue
		}
		var tree *markup.Tree
		for _, e := range editsBetween(failing.Top, twin.Top) {
			tree = cmp.Or(plainer.rewrite(failing, twin, e), tree)
		}
		if tree == nil {
			continue
		}
		input := m.twin.input
		input.Data = tree.Bytes()
		if standIn, fails := t.standIn(ctx, m, input, plainer.trait, tree == twin); fails {
			return standIn
		}
	}
	return m
}

// standIn moves a member to a rewritten input, if that fails in the same way for the trait.
func (t *Tracer) standIn(ctx context.Context, m member, input oracle.Input, id string, isFromTwin bool) (member, bool) {
	moved := m
	moved.failing = t.read(ctx, input)
	outcome, difference := m.target.look(moved.failing)
	if outcome != oracle.Differs || difference.Cause != m.difference.Cause {
		return m, false
	}
	if narrower := narrowestWithin(id, traitIDs(input)); narrower != "" {
		id = narrower
	}
	if !isFromTwin {
		moved.twin = t.read(ctx, documentOf(input).without(id))
	}
	moved.cause, moved.needs = fault.Cause{Traits: []string{id}}, []string{id}
	moved.difference, moved.isStandIn, moved.hasLostNamesake = difference, true, false
	// A parser that fails on any comment has a second mistake, which says nothing of the text that was put into one.
	return moved, m.target.isGoneFrom(moved.twin) && (id != "comment" || !t.failsPlainest(ctx, moved))
}

// narrowestWithin gives the last of some traits that lies within a wider one. The catalogue lists the wider first.
func narrowestWithin(wider string, ids []string) string {
	for _, id := range slices.Backward(ids) {
		if traitOf(id).IsWithin(wider) {
			return id
		}
	}
	return ""
}

// asLongProlog moves the end of the twin's root tag as far in as the failing input has it.
func asLongProlog(failing, twin *markup.Tree, _ edit) *markup.Tree {
	const shortestLong = 500
	length, shortfall := lengthToRoot(failing), lengthToRoot(failing)-lengthToRoot(twin)
	if length < shortestLong || shortfall <= 0 {
		return nil
	}
	twin.Top.Insert(twin.Root.Index(), &markup.Node{Kind: markup.Text, Raw: strings.Repeat(" ", shortfall)})
	return twin
}

func lengthToRoot(tree *markup.Tree) int {
	before := markup.Node{Kids: tree.Top.Kids[:tree.Root.Index()]}
	return len(before.Inner()) + len(startTag(tree.Root, tree.Root.Attrs))
}

// asAnyAttribute gives the twin an attribute of no meaning, where the failing input has one that the twin lacks.
func asAnyAttribute(_, twin *markup.Tree, e edit) *markup.Tree {
	isPair := e.node != nil && e.counterpart != nil && !e.isOfOrder
	if !isPair || e.counterpart == twin.Root || len(e.node.Attrs) <= len(e.counterpart.Attrs) {
		return nil
	}
	twin.Root.SetAttr("xmlns:any", "urn:any")
	e.counterpart.SetAttr("any:note", "a")
	return twin
}

// asAnyNamesake moves an element that the twin lacks from an extension's namespace, or from none that is declared,
// to one that nobody knows.
func asAnyNamesake(failing, _ *markup.Tree, e edit) *markup.Tree {
	if e.node == nil || e.counterpart != nil || e.node.Kind != markup.Element {
		return nil
	}
	switch prefix := markup.Prefix(e.node.Key); {
	case prefix == "" || prefix == markup.Unknown && markup.Prefix(e.node.Name) == "":
		return nil
	case markup.Prefix(e.node.Name) == "":
		e.node.SetAttr("xmlns", "urn:any")
	default:
		e.node.Name = "any:" + markup.Local(e.node.Name)
		e.node.SetAttr("xmlns:any", "urn:any")
	}
	return failing
}

// asAnyWrapper puts an item that stands inside a value into a foreign element of the twin's.
func asAnyWrapper(_, twin *markup.Tree, e edit) *markup.Tree {
	if e.counterpart == nil || e.isOfStartTag || e.isOfOrder || e.node.Child("entry") == nil && e.node.Child("item") == nil {
		return nil
	}
	e.counterpart.Parent.Append(markup.Fragment(`<any:wrapper xmlns:any="urn:any">` + e.node.Inner() + `</any:wrapper>`)...)
	return twin
}

// asEmptySection splits a text with an empty CDATA section, where a comment or an instruction splits it.
func asEmptySection(failing, _ *markup.Tree, e edit) *markup.Tree {
	if e.node == nil || e.isOfStartTag || e.isOfOrder {
		return nil
	}
	at := slices.IndexFunc(e.node.Kids, func(kid *markup.Node) bool {
		return kid.Kind == markup.Comment || kid.Kind == markup.Instruction
	})
	if at < 0 {
		return nil
	}
	e.node.Kids[at] = &markup.Node{Kind: markup.CDATA}
	return failing
}

// asComment gives the twin a comment with the text of a CDATA section or an instruction that looks like a tag.
func asComment(_, twin *markup.Tree, e edit) *markup.Tree {
	if e.node == nil || e.isOfStartTag || e.isOfOrder {
		return nil
	}
	for _, n := range append([]*markup.Node{e.node}, e.node.Kids...) {
		text := strings.TrimPrefix(n.Raw, "<?")
		if (n.Kind == markup.CDATA || n.Kind == markup.Instruction) && strings.Contains(text, "<") && !strings.Contains(text, "--") {
			twin.Root.Insert(0, &markup.Node{Kind: markup.Comment, Raw: "<!-- " + text + " -->"})
			return twin
		}
	}
	return nil
}
