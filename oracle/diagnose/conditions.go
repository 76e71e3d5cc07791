package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// conditionFor says what else an input needs to fail, by one of its traits. It is empty if the trait lies in a node
// that the title shows anyway.
func conditionFor(id string, input oracle.Input, tree *markup.Tree, shown []*markup.Node) string {
	plainer := documentOf(input).without(id)
	edits := editsBetween(tree.Top, treeOf(plainer).Top)
	slices.SortStableFunc(edits, mostTellingFirst)
	isShown := func(e edit) bool {
		return slices.ContainsFunc(shown, func(n *markup.Node) bool {
			return n != nil && e.node != nil && (isInside(n, e.node) || isInside(e.node, n) && !holdsFields(n))
		})
	}
	switch {
	case plainer.ContentType != input.ContentType:
		return "served as " + visible(input.ContentType)
	case len(edits) == 0 || slices.ContainsFunc(edits, isShown):
		return ""
	case edits[0].node == nil:
		return "with no " + nameOf(edits[0].counterpart)
	case edits[0].isOfOrder && slices.Contains(shown, edits[0].counterpart):
		return "after " + quote(edits[0].node, nil)
	}
	return "with " + quoteEdit(edits[0])
}

func isInside(n, outer *markup.Node) bool {
	return n != nil && (n == outer || isInside(n.Parent, outer))
}

// absenceIn says what an element lacks, if its counterpart only has an attribute or a child more.
func absenceIn(n, counterpart *markup.Node) string {
	kids, others := withoutEqual(significant(n.Kids), significant(counterpart.Kids))
	added := changedAttributes(edit{node: counterpart, counterpart: n})
	switch {
	case len(added) == 0 && len(kids) == 1 && len(others) == 1 && kids[0].Kind == others[0].Kind && kids[0].Name == others[0].Name:
		return absenceIn(kids[0], others[0])
	case n.Kind == counterpart.Kind && len(added) == 0 && len(kids) == 0 && len(others) == 1 && others[0].Name != "":
		return " with no " + nameOf(others[0])
	case len(added) == 1 && len(n.Attrs) == 0 && added[0].Name == anyAttribute:
		return " with no attribute"
	case len(added) == 1 && len(counterpart.Attrs) > len(n.Attrs) && len(others) == 0:
		return " with no " + visible(added[0].Name) + " attribute"
	}
	return ""
}

// namesakeOf says that an element is one of several, which is often what matters about it.
func namesakeOf(n *markup.Node) string {
	for i, sibling := range n.Parent.Kids {
		if sibling != n && n.Name != "" && sibling.Name == n.Name {
			if i < n.Index() {
				return " after another " + nameOf(n)
			}
			return " before another " + nameOf(n)
		}
	}
	return ""
}

var (
	entityDeclaration    = regexp.MustCompile(`<!ENTITY\s+([\w.-]+)\s+("[^"]*"|'[^']*')\s*>`)
	attributeDeclaration = regexp.MustCompile(`<!ATTLIST\s+([\w:.-]+)[^>]*>`)
)

// declarationFor quotes what the DTD says of the first entity or element in a quotation.
func declarationFor(quoted string, tree *markup.Tree) string {
	at := slices.IndexFunc(tree.Top.Kids, func(n *markup.Node) bool { return n.Kind == markup.Doctype })
	if at < 0 || strings.Contains(quoted, "<!DOCTYPE") {
		return ""
	}
	doctype := flat(tree.Top.Kids[at].Raw)
	for _, declared := range entityDeclaration.FindAllStringSubmatch(doctype, -1) {
		if strings.Contains(quoted, "&"+declared[1]+";") {
			return " with " + excerpt(declared[0], "", longestQuote*2/3)
		}
	}
	for _, declared := range attributeDeclaration.FindAllStringSubmatch(doctype, -1) {
		if strings.Contains(quoted, "<"+declared[1]) {
			return " with " + excerpt(declared[0], "", longestQuote*2/3)
		}
	}
	return ""
}

// scopeOf quotes the xml:base or the unusual namespace that gives a quoted node its meaning.
func scopeOf(n *markup.Node, quoted string) string {
	if n == nil {
		return ""
	}
	names := []string{"xml:base"}
	if prefix := markup.Prefix(n.Name); prefix != markup.Prefix(n.Key) && prefix != "" &&
		(markup.Prefix(n.Key) != markup.Unknown || markup.VocabularyFor(prefix) != nil) {
		names = append(names, "xmlns:"+prefix)
	}
	for outer := n.Parent; outer != nil; outer = outer.Parent {
		for _, name := range names {
			if a := outer.Attr(name); a != nil && !strings.Contains(quoted, name+`="`+a.Raw[:min(len(a.Raw), longestQuote/4)]) {
				return " under " + excerpt(name+`="`+a.Raw+`"`, "", longestQuote/2)
			}
		}
	}
	return ""
}

// fieldAround gives the child of the feed or the item that is or holds an element.
func fieldAround(n *markup.Node) *markup.Node {
	for n.Parent.Kind == markup.Element && !isFeedOrItem(n.Parent) {
		n = n.Parent
	}
	return n
}

// placeOf names the field of the feed or the item that a quoted element lies in, if it is no such field itself.
func placeOf(n *markup.Node, quoted string) string {
	if n == nil || n.Kind != markup.Element {
		return ""
	}
	field := fieldAround(n)
	if field == n || strings.Contains(quoted, "<"+field.Name) {
		return ""
	}
	return " in " + nameOf(field)
}

// originOf names the element that a wrong value was taken from, unless the trigger shows it.
func originOf(e fault.Example, trigger string) (origin string) {
	got, _ := e.Difference.Got.(string)
	if got == "" || strings.Contains(trigger, got) {
		return ""
	}
	tree := treeOf(e.Failing)
	tree.Top.Walk(func(n *markup.Node) {
		if n.Kind != markup.Element || n.Has(markup.Element) || tree.Value(n) != got {
			return
		}
		n = fieldAround(n)
		// If an item has the value too, it most likely came from there.
		if n.Parent.Key == "item" || n.Parent.Key == "entry" {
			origin = " from " + nameOf(n)
		} else if origin == "" {
			origin = " from the feed's " + nameOf(n)
		}
	})
	return origin
}
