package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// triggerOf quotes what the failing input has and its twin lacks. Where that cannot be seen in the text, such as an
// encoding, it gives the trait's title.
func triggerOf(e fault.Example, cause fault.Cause, around surroundings) string {
	failing := treeOf(e.Failing)
	if e.Twin == nil {
		return triggerWithoutTwin(e, failing, cause)
	}
	twin := treeOf(*e.Twin)
	edits := editsBetween(failing.Top, twin.Top)
	slices.SortStableFunc(edits, mostTellingFirst)
	switch {
	case e.Failing.BaseURL != e.Twin.BaseURL && len(edits) == 0:
		return "The feed's address " + excerpt(e.Failing.BaseURL, e.Twin.BaseURL, longestQuote)
	case e.Failing.ContentType != e.Twin.ContentType:
		return fmt.Sprintf("A feed in %s that is served as %s", encodingName(failing), visible(e.Failing.ContentType))
	case failing.Encoding.Name != twin.Encoding.Name && len(cause.Traits) > 0:
		return "A feed in " + encodingName(failing)
	case failing.Root == nil:
		return namesOfTraits(cause)
	}
	quoted, shown := namesOfTraits(cause), []*markup.Node{lastNamed(failing, around.source)}
	if len(edits) > 0 {
		quoted, shown = quoteEdits(edits, failing, around), append(shown, edits[0].node)
	}
	if len(edits) == 1 && edits[0].node != nil && edits[0].counterpart != nil && !holdsFields(edits[0].node) {
		quoted = pointerTo(e.Failing, *e.Twin) + quoted
	}
	var conditions []string
	for _, id := range around.traits {
		condition := conditionFor(id, e.Failing, failing, shown)
		if _, what, _ := strings.Cut(condition, " "); !strings.Contains(quoted, what) {
			conditions = withMember(conditions, condition)
		}
	}
	isOneEdit := len(edits) == 1 || len(edits) == 2 && edits[1].onlyDeclares()
	if len(conditions) == 0 && isOneEdit && edits[0].node != nil && !edits[0].isOfOrder && !holdsFields(edits[0].node) {
		quoted += namesakeOf(edits[0].node)
	}
	for _, key := range around.beside {
		isAround := len(edits) > 0 && liesIn(cmp.Or(edits[0].node, edits[0].counterpart), key)
		if !isAround && !strings.Contains(quoted+strings.Join(conditions, ""), markup.Local(key)) {
			conditions = append(conditions, "beside "+nameOf(cmp.Or(lastNamed(failing, key), &markup.Node{Name: key})))
		}
	}
	if base := e.Failing.BaseURL; around.needsAddress && !strings.Contains(quoted+strings.Join(conditions, ""), base) {
		conditions = append(conditions, "fetched from "+excerpt(base, "", longestQuote/2))
	}
	if len(conditions) > 0 {
		quoted += ", " + strings.Join(conditions[:min(len(conditions), 2)], " and ") + ","
	}
	return quoted
}

// pointerTo names an edit that would be easy to overlook in the quotation: white space, or a few characters too many.
func pointerTo(failing, twin oracle.Input) string {
	const longestPointedTo = 8
	if len(failing.Data)+len(twin.Data) > 2*longestClosedIn {
		return ""
	}
	pieces := piecesOf(failing, twin)
	changes := changesAmong(pieces)
	if len(changes) != 1 || changes[0]+1 == len(pieces) {
		return ""
	}
	change, next := pieces[changes[0]], token.FindString(pieces[changes[0]+1].failing)
	// A word may differ in only a part.
	differ := diffmatchpatch.New()
	own, others := []rune(change.failing), []rune(change.twin)
	start := differ.DiffCommonPrefix(change.failing, change.twin)
	end := differ.DiffCommonSuffix(string(own[start:]), string(others[start:]))
	change = piece{string(own[start : len(own)-end]), string(others[start : len(others)-end])}
	switch {
	case change.failing == "" && change.twin == "\n":
		return fmt.Sprintf(`No line break before "%s" in `, visible(next))
	case change.failing == "" && change.twin == " ":
		return fmt.Sprintf(`No space before "%s" in `, visible(next))
	case strings.HasPrefix(change.failing, "\n") && markup.Trim(change.failing+change.twin) == "":
		return fmt.Sprintf(`The line break before "%s" in `, visible(next))
	case change.twin != "" || change.failing == "" || len(change.failing) > longestPointedTo:
		return ""
	case change.failing == " " && strings.ContainsAny(next, `"'<`):
		return "The space after the value in "
	case change.failing == " ":
		return fmt.Sprintf(`The space before "%s" in `, visible(next))
	}
	return fmt.Sprintf(`The "%s" in `, visible(change.failing))
}

func liesIn(n *markup.Node, key string) bool {
	return n != nil && (n.Key == key || liesIn(n.Parent, key))
}

func encodingName(tree *markup.Tree) string {
	if tree.Encoding.Mark {
		return tree.Encoding.Name + " with a byte order mark"
	}
	return tree.Encoding.Name
}

func namesOfTraits(cause fault.Cause) string {
	var titles []string
	for _, each := range traitsOf(cause.Traits) {
		titles = append(titles, each.Title)
	}
	if len(titles) == 0 {
		return "A feed"
	}
	return plain.Heading(strings.Join(titles, ", with "))
}

// lastNamed is nil if no value in the tree has the key.
func lastNamed(tree *markup.Tree, key string) (named *markup.Node) {
	tree.Top.Walk(func(n *markup.Node) {
		if key != "" && n.Key == key && !holdsFields(n) {
			named = n
		}
	})
	return named
}

func triggerWithoutTwin(e fault.Example, tree *markup.Tree, cause fault.Cause) string {
	switch named := lastNamed(tree, ownName(cause.Element)); {
	case named != nil:
		return quote(named, nil)
	case e.Format == "" && tree.Root != nil && !tree.JSON:
		return excerpt(startTag(tree.Root, tree.Root.Attrs), "", longestQuote)
	case e.Format == "" && len(e.Failing.Data) > 0:
		return "The input " + excerpt(flat(written(tree.Top)), "", longestQuote/2)
	case e.Format == "":
		return "An empty input"
	case len(cause.Traits) > 0:
		return namesOfTraits(cause)
	case cause.Element != "":
		return "Even a plain feed in " + string(e.Format)
	}
	return quote(fullestPart(tree.Root), nil)
}

// fullestPart stands for an input whose cause is not known, by the longest value in it.
func fullestPart(n *markup.Node) *markup.Node {
	for holdsFields(n) && len(significant(n.Kids)) > 0 {
		n = slices.MaxFunc(significant(n.Kids), func(a, b *markup.Node) int { return len(a.String()) - len(b.String()) })
	}
	return n
}

// mostTellingFirst puts what the failing input has before what it lacks. The declaration of a namespace comes last,
// since another edit mostly uses it.
func mostTellingFirst(a, b edit) int {
	return cmp.Or(trueFirst(!a.onlyDeclares(), !b.onlyDeclares()), trueFirst(a.node != nil, b.node != nil),
		trueFirst(a.dropsField(), b.dropsField()))
}

func (e edit) onlyDeclares() bool {
	isOther := func(a markup.Attr) bool { _, declares := a.Declares(); return !declares }
	return e.isOfStartTag && e.node.Name == e.counterpart.Name && !slices.ContainsFunc(changedAttributes(e), isOther)
}

// quoteEdits quotes the first of some edits, and the second too if both are short.
func quoteEdits(edits []edit, tree *markup.Tree, around surroundings) string {
	source := lastNamed(tree, around.source)
	quoted, subject := quoteEdit(edits[0]), edits[0].node
	switch {
	case subject == nil && source != nil:
		quoted, subject = quote(source, nil)+" with no "+nameOf(edits[0].counterpart), source
	case len(edits) == 2 && source != nil && edits[1].node != nil && subject.Line < source.Line && source.Line < edits[1].node.Line:
		quoted += " and " + quoteEdit(edits[1]) + ", with " + quote(source, nil) + " between them,"
	case len(edits) > 1 && edits[1].node != nil && !edits[1].onlyDeclares() && len(quoted) < longestQuote/2 &&
		quoteEdit(edits[1]) != quoted:
		quoted += " with " + quoteEdit(edits[1])
	case edits[0].isOfStartTag && source != nil && liesIn(source.Parent, subject.Key) && holdsFields(subject) &&
		subject.Name == edits[0].counterpart.Name:
		quoted = quote(source, nil) + " under " + quoted
	case subject != nil && edits[0].counterpart != nil && !edits[0].isOfOrder && !holdsFields(subject):
		quoted += absenceIn(subject, edits[0].counterpart)
	}
	return quoted + placeOf(subject, quoted) + scopeOf(subject, quoted) + declarationFor(quoted, tree)
}

func changedAttributes(e edit) []markup.Attr {
	return slices.DeleteFunc(slices.Clone(e.node.Attrs), func(a markup.Attr) bool {
		return slices.Contains(e.counterpart.Attrs, a)
	})
}

func quoteEdit(e edit) string {
	switch {
	case e.node == nil:
		return fmt.Sprintf("%s with no %s", plain.Heading(nameOf(e.counterpart.Parent)), nameOf(e.counterpart))
	case e.isOfOrder && e.node.Name == e.counterpart.Name:
		return quote(e.node, nil) + " before " + quote(e.counterpart, nil)
	case e.isOfOrder:
		return nameOf(e.counterpart) + " after " + nameOf(e.node)
	case e.isOfStartTag && e.node.Kind == markup.Element:
		changed := changedAttributes(e)
		if len(changed) == 0 {
			changed = e.node.Attrs
		}
		return excerpt(startTag(e.node, changed), startTag(e.counterpart, nil), longestQuote)
	}
	return quote(e.node, e.counterpart)
}
