package diagnose

import (
	"bytes"
	"context"
	"html"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec/rules"
)

// neighbour is the failing input after one small edit, whose size is in bytes.
type neighbour struct {
	text string
	size int
}

// seekNearerTwin tries the small edits of the nodes in which the example departs from its twin, the smallest first.
func (s closing) seekNearerTwin(ctx context.Context) {
	n := neighbourhood{tree: treeOf(s.failing.input)}
	edits := []edit{{node: n.tree.Root}}
	if s.twin != nil {
		edits = editsBetween(n.tree.Top, treeOf(s.twin.input).Top)
	}
	// What a faulty input means is only the reference's guess, which a twin need not keep.
	isRespelling := s.twin != nil && hasSameAnswer(s.failing, s.twin.input) && (s.failing.isValid() || !s.crashes)
	distance, places := s.distance()
	dropsForeign := func(e edit) bool { return e.dropsField() && markup.Prefix(e.node.Key) == markup.Unknown }
	switch {
	case slices.ContainsFunc(edits, dropsForeign) && !s.difference.Harm.IsLoss():
		// The parser has taken a value from an element that has none to give, so that is the cause as a whole.
		return
	case slices.ContainsFunc(edits, edit.dropsField), places > 2 && !isRespelling:
		// Any one edit tells more than to take the element away or to rewrite it.
		distance, places, isRespelling = math.MaxInt, 0, false
	}
	for _, e := range edits {
		n.visit(e)
	}
	if !s.tryNeighbours(ctx, n.lesser, distance, isRespelling) && places != 1 {
		s.tryNeighbours(ctx, n.usual, distance, isRespelling)
	}
}

const anyAttribute = "xml:lang"

// tryAnyAttribute checks a twin that gives an element its first attribute. Some parsers give an element another shape
// once it has one, whichever that is.
func (s closing) tryAnyAttribute(ctx context.Context) {
	tree := treeOf(s.failing.input)
	edits := editsBetween(tree.Top, treeOf(s.twin.input).Top)
	if len(edits) == 1 && edits[0].node != nil && edits[0].counterpart != nil &&
		len(edits[0].node.Attrs) == 0 && len(edits[0].counterpart.Attrs) > 0 {
		edits[0].node.SetAttr(anyAttribute, "en")
		s.tryAsTwin(ctx, s.encode(tree.Top.String()), s.failing, true)
	}
}

func (s closing) tryNeighbours(ctx context.Context, neighbours []neighbour, distance int, keepsAnswer bool) bool {
	slices.SortStableFunc(neighbours, func(a, b neighbour) int { return a.size - b.size })
	instances := instancesOf(s.cause.Traits, s.failing.input)
	for _, each := range neighbours[:min(len(neighbours), mostTriesOnEdits)] {
		if each.size >= distance {
			break
		}
		input := s.encode(each.text)
		// It shows nothing if the right answer has only moved to the one that the parser gave.
		if change, isChanged := changeOfRightAnswer(s.member, input); isChanged && isSameValue(change.Got, s.difference.Got) {
			continue
		}
		// Where the plainest instance fails too, the trait is the cause, and another instance passes only by luck.
		keepsTrait := instances > 0 && instancesOf(s.cause.Traits, input) >= instances
		if (!keepsTrait || !s.isGeneral) && s.tryAsTwin(ctx, input, s.failing, keepsAnswer) {
			s.isNarrowerThanTrait = keepsTrait
			s.mendLeast(ctx)
			return true
		}
	}
	return false
}

// distance gives the size of the edit between the example and its twin, and the number of places that it is made at.
func (s closing) distance() (size, places int) {
	if !s.differsOnlyInText() {
		return math.MaxInt, 0
	}
	const costOfAnotherPlace = 10
	pieces := piecesOf(s.failing.input, s.twin.input)
	changes := changesAmong(pieces)
	for _, i := range changes {
		size += max(len(pieces[i].failing), len(pieces[i].twin)) + costOfAnotherPlace
	}
	return size - costOfAnotherPlace, len(changes)
}

func instancesOf(ids []string, input oracle.Input) (count int) {
	for _, found := range documentOf(input).traits() {
		if slices.Contains(ids, found.ID) {
			count += found.Count
		}
	}
	return count
}

// neighbourhood gathers the neighbours of a tree. The lesser ones change what it has, and the usual ones take
// something from the built-in cases.
type neighbourhood struct {
	tree          *markup.Tree
	lesser, usual []neighbour
}

// add writes the tree with a node changed, and puts the node back as it was.
func (n *neighbourhood) add(to *[]neighbour, node *markup.Node, size int, change func()) {
	original := *node
	node.Attrs, node.Kids = slices.Clone(node.Attrs), slices.Clone(node.Kids)
	change()
	if each := (neighbour{n.tree.Top.String(), size}); !slices.Contains(*to, each) {
		*to = append(*to, each)
	}
	*node = original
}

func (n *neighbourhood) visit(e edit) {
	switch {
	case e.node == nil || e.isOfOrder:
	case e.isOfStartTag:
		n.varyStartTag(e.node)
	default:
		if e.dropsField() {
			n.leaveOut(e.node)
		}
		e.node.Walk(func(node *markup.Node) {
			n.varyStartTag(node)
			n.varyKids(node)
			n.varyValue(node, node.Raw, func(value string) { node.Raw = value })
			n.borrowUsual(node)
		})
	}
}

var notLetters = regexp.MustCompile(`[^A-Za-z:]`)

func (n *neighbourhood) varyStartTag(node *markup.Node) {
	if name := notLetters.ReplaceAllString(node.Name, ""); node.Kind == markup.Element && name != node.Name {
		n.add(&n.lesser, node, len(node.Name)-len(name), func() { node.Name = name })
	}
	for i, attribute := range node.Attrs {
		if _, isNamespace := attribute.Declares(); !isNamespace {
			n.add(&n.lesser, node, len(attribute.Name)+len(attribute.Raw), func() { node.Attrs[i] = markup.Attr{} })
			n.varyValue(node, attribute.Raw, func(value string) { node.Attrs[i].Raw = value })
		}
	}
}

// varyKids leaves out each child but text, and repeats an only child, which some parsers do not take for a list.
func (n *neighbourhood) varyKids(node *markup.Node) {
	for i, kid := range node.Kids {
		if kid.Kind == markup.Text || kid.Kind == markup.CDATA {
			continue
		}
		n.leaveOut(kid)
		if node.Kind != markup.Object && len(significant(node.Kids)) == 1 {
			n.add(&n.lesser, node, len(written(kid)), func() { node.Kids = slices.Insert(node.Kids, i, kid) })
		}
	}
}

// leaveOut comes after all that is usual, since it tells least.
func (n *neighbourhood) leaveOut(node *markup.Node) {
	parent, end := node.Parent, node.Index()+1
	start := end - 1
	if start > 0 && parent.Kids[start-1].IsBlank() {
		start--
	}
	n.add(&n.usual, parent, longestClosedIn+len(written(node)), func() { parent.Kids = slices.Delete(parent.Kids, start, end) })
}

// rewrites lists the small edits of a value. Each is made at one place at a time, to what the pattern's group matches.
var rewrites = []struct {
	pattern *regexp.Regexp
	with    func(string) string
}{
	// A reference, or a mark that is not common in addresses, dates and markup.
	{regexp.MustCompile(`(&#?\w+;|[^\w\s<>?!:/.="-])`), nothing},
	// Leading zeros, the digits after the third, and a fraction.
	{regexp.MustCompile(`\b(0+)\d`), nothing},
	{regexp.MustCompile(`(?:^|[^#\w])\d{3}(\d+)`), nothing},
	{regexp.MustCompile(`\d(\.\d+)`), nothing},
	// The last digit, in case one very value is mistaken for none.
	{regexp.MustCompile(`(\d)\D*$`), func(digit string) string { return string('0' + (digit[0]-'0'+1)%10) }},
	// A declaration in a DOCTYPE may go, or start a line.
	{regexp.MustCompile(`(?s)[\[>](\s*(?:<\?.*?\?>|<!--.*?-->|<![A-Z][^>]*>))`), nothing},
	{regexp.MustCompile(`\S()<![A-Z]`), func(string) string { return "\n" }},
	// All the white space in a value.
	{regexp.MustCompile(`(?s)(.*\n.*)`), func(value string) string { return strings.Join(strings.Fields(value), "") }},
	// HTML's references, as the characters that they stand for.
	{regexp.MustCompile(`(?s)(.*&amp;#?\w+;.*)`), func(value string) string {
		return escapedReference.ReplaceAllStringFunc(value, func(reference string) string {
			return markup.Escape(html.UnescapeString(html.UnescapeString(reference)))
		})
	}},
	// What looks like an attribute, in an instruction.
	{regexp.MustCompile(`(\s+[\w:-]+="[^"]*")`), nothing},
	// A word of a text, a tag's name in a text, or the last step of an address.
	{regexp.MustCompile(`(?:^|[\s<])(\pL+)[\s>]`), nothing},
	{regexp.MustCompile(`[\s/](\pL+)$`), nothing},
}

var escapedReference = regexp.MustCompile(`&amp;#?\w+;`)

func nothing(string) string { return "" }

func (n *neighbourhood) varyValue(node *markup.Node, value string, set func(string)) {
	for _, rewrite := range rewrites {
		for _, at := range rewrite.pattern.FindAllStringSubmatchIndex(value, mostTriesOnEdits) {
			old := value[at[2]:at[3]]
			fresh := rewrite.with(old)
			if changed := value[:at[2]] + fresh + value[at[3]:]; markup.Trim(changed) != "" {
				n.add(&n.lesser, node, max(len(old)-len(fresh), 1), func() { set(changed) })
			}
		}
	}
}

// borrowUsual gives a node an attribute, a child or a value that the built-in cases give its like.
func (n *neighbourhood) borrowUsual(node *markup.Node) {
	if node.Key == "" || holdsFields(node) {
		return
	}
	for _, like := range usualNodes(n.tree.Root.Key, node.Key) {
		for _, attribute := range like.Attrs {
			if _, isNamespace := attribute.Declares(); !isNamespace && markup.Prefix(attribute.Name) == "" {
				value := n.tree.Unescape(attribute.Raw)
				n.add(&n.usual, node, len(attribute.Name)+len(value), func() { node.SetAttr(attribute.Name, value) })
			}
		}
		for _, kid := range like.Kids {
			if kid.Key != "" && node.Kind == like.Kind && node.Child(kid.Key) == nil {
				n.add(&n.usual, node, len(written(kid)), func() { node.Append(kid.Clone()) })
			}
		}
		// Other prose in the place of some prose would tell nothing.
		const mostWords = 6
		if !node.Has(markup.Element) && len(strings.Fields(node.Raw+node.Inner())) < mostWords {
			n.add(&n.usual, node, len(like.Raw)+len(like.Inner()), func() {
				node.Kind, node.Raw = like.Kind, like.Raw
				node.SetKids(like.Clone().Kids...)
			})
		}
	}
}

var nodesByKey = memo[[2]string, []*markup.Node]{capacity: 1 << 10}

// usualNodes finds a few nodes with a key, in sound cases with the same root. The caller must not change them.
func usualNodes(rootKey, key string) []*markup.Node {
	const most = 8
	return nodesByKey.get([2]string{rootKey, key}, 1, func() (usual []*markup.Node) {
		for _, c := range builtin().Cases {
			isSound := c.Level.IsConformance() || c.Level == rules.Convention
			if len(usual) >= most || !isSound || !bytes.Contains(c.Input, []byte(key)) {
				continue
			}
			tree := markup.Read(c.Input, c.ContentType)
			tree.Top.Walk(func(node *markup.Node) {
				isSeen := func(other *markup.Node) bool { return written(other) == written(node) }
				if node.Key == key && tree.Root.Key == rootKey && !strings.Contains(node.String(), "&") &&
					!slices.ContainsFunc(usual, isSeen) {
					usual = append(usual, node)
				}
			})
		}
		return usual
	})
}
