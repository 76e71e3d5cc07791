package diagnose

import (
	"slices"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/oracle"
)

// edit is one place where a failing input departs from its twin.
type edit struct {
	// node is in the failing input, and counterpart in the twin. Either is nil if only the other has one.
	node, counterpart *markup.Node
	// isOfStartTag means that the two differ in their names or attributes. What they hold is another edit.
	isOfStartTag bool
	// isOfOrder means that the node comes before the counterpart, which is then in the failing input too.
	isOfOrder bool
}

// dropsField reports whether the twin lacks a whole element, member or entry.
func (e edit) dropsField() bool {
	return e.node != nil && e.counterpart == nil && (e.node.Kind == markup.Element || e.node.Kind >= markup.Object)
}

func treeOf(input oracle.Input) *markup.Tree { return markup.Read(input.Data, input.ContentType) }

// editsBetween lists the smallest nodes in which two trees differ, in the order of the first. Layout is left out.
func editsBetween(node, counterpart *markup.Node) []edit {
	if node.String() == counterpart.String() {
		return nil
	}
	if !holdsFields(node) || node.Kind != counterpart.Kind {
		return []edit{{node: node, counterpart: counterpart}}
	}
	var edits []edit
	if node.Name != counterpart.Name || node.Tail != counterpart.Tail || !slices.Equal(node.Attrs, counterpart.Attrs) {
		edits = append(edits, edit{node: node, counterpart: counterpart, isOfStartTag: true})
	}
	if node.Name != counterpart.Name {
		// The names inside have most likely changed in the same way.
		return edits
	}
	kids, others := withoutEqual(significant(node.Kids), significant(counterpart.Kids))
	if len(kids)+len(others) == 0 {
		return append(edits, editsOfOrder(significant(node.Kids), significant(counterpart.Kids))...)
	}
	for _, kid := range kids {
		at := slices.IndexFunc(others, func(other *markup.Node) bool {
			return markup.Local(other.Name) == markup.Local(kid.Name) && (other.Name != "" || other.Kind == kid.Kind)
		})
		if at < 0 {
			edits = append(edits, edit{node: kid})
			continue
		}
		edits = append(edits, editsBetween(kid, others[at])...)
		others = slices.Delete(others, at, at+1)
	}
	for _, other := range others {
		edits = append(edits, edit{counterpart: other})
	}
	return edits
}

// shortestHolder is the length below which a node is shown whole, whatever it holds.
const shortestHolder = 90

// holdsFields is true of a feed, an item, and any other node that is too long to take as one value.
func holdsFields(n *markup.Node) bool {
	switch n.Kind {
	case markup.Top:
		return true
	case markup.Element:
		if isFeedOrItem(n) {
			return true
		}
		isText := func(kid *markup.Node) bool { return kid.Kind == markup.Text && !kid.IsBlank() }
		return n.Has(markup.Element) && !slices.ContainsFunc(n.Kids, isText) && n.Attr("type") == nil &&
			len(n.String()) > shortestHolder
	case markup.Object, markup.Array:
		isOfItems := (n.Key == "items" || n.Parent.Key == "items") && len(n.Kids) > 0
		return n.Parent.Kind == markup.Top || isOfItems || len(n.String()) > shortestHolder
	}
	return false
}

func isFeedOrItem(n *markup.Node) bool {
	return slices.Contains([]string{"rss", "rdf:RDF", "channel", "feed", "item", "entry"}, n.Key)
}

func significant(nodes []*markup.Node) []*markup.Node {
	return slices.DeleteFunc(slices.Clone(nodes), (*markup.Node).IsBlank)
}

func written(n *markup.Node) string { return markup.Trim(n.String()) }

// withoutEqual takes out of both lists each pair of nodes that are written alike.
func withoutEqual(nodes, others []*markup.Node) (ownNodes, ownOthers []*markup.Node) {
	unmatched := func(list, against []*markup.Node) []*markup.Node {
		counts := map[string]int{}
		for _, n := range against {
			counts[written(n)]++
		}
		return slices.DeleteFunc(slices.Clone(list), func(n *markup.Node) bool {
			counts[written(n)]--
			return counts[written(n)] >= 0
		})
	}
	return unmatched(nodes, others), unmatched(others, nodes)
}

// editsOfOrder takes two lists of the same nodes.
func editsOfOrder(nodes, others []*markup.Node) []edit {
	for i, n := range nodes {
		if wanted := written(others[i]); written(n) != wanted {
			later := slices.IndexFunc(nodes[i:], func(each *markup.Node) bool { return written(each) == wanted })
			return []edit{{node: n, counterpart: nodes[i+later], isOfOrder: true}}
		}
	}
	return nil
}
