// Package shrink cuts a document down without respelling what is left, since
// the spelling may be what trips a parser. It takes XML, sound or not, and JSON.
package shrink

import (
	"context"
	"crypto/sha256"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

// Document returns the least that it can find of an input for which holds is true, which it takes to be true of the
// whole. It leaves what a feed requires, and does not cut into dates, ids and addresses. Once the context ends, it
// returns the least so far.
func Document(ctx context.Context, input spec.Input, holds func(spec.Input) bool) spec.Input {
	format := trait.Read(input).Format()
	if format == "" {
		return Bare(ctx, input, holds)
	}
	return reduce(ctx, input, holds, func(parent, child string) bool { return grammar.Requires(format, parent, child) })
}

// Bare is [Document] for where the result need not be valid: it also cuts what a feed requires.
func Bare(ctx context.Context, input spec.Input, holds func(spec.Input) bool) spec.Input {
	return reduce(ctx, input, holds, func(string, string) bool { return false })
}

func reduce(
	ctx context.Context, input spec.Input, holds func(spec.Input) bool, requires func(parent, child string) bool,
) spec.Input {
	r := &reduction{
		ctx: ctx, holds: holds, requires: requires, least: input,
		tree: markup.Read(input.Data, input.ContentType), failed: map[[sha256.Size]byte]bool{},
	}
	for size := math.MaxInt; len(r.least.Data) < size && ctx.Err() == nil; {
		size = len(r.least.Data)
		// Children go before attributes, since a namespace declaration can go only after all that uses it.
		for _, pass := range []func(*markup.Node){r.cutChildren, r.cutAttributes, r.cutWords} {
			r.tree.Top.Walk(pass)
		}
	}
	return r.least
}

type reduction struct {
	ctx   context.Context
	holds func(spec.Input) bool
	// requires reports whether a child or an attribute must stay.
	requires func(parent, child string) bool
	tree     *markup.Tree
	least    spec.Input
	// failed holds the digests of the candidates that did not hold, which the last round would otherwise repeat.
	failed map[[sha256.Size]byte]bool
}

// accepts tries the tree as it stands.
func (r *reduction) accepts() bool {
	candidate := r.least
	candidate.Data = r.tree.Bytes()
	digest := sha256.Sum256(candidate.Data)
	if r.failed[digest] || !r.holds(candidate) {
		r.failed[digest] = true
		return false
	}
	r.least = candidate
	return true
}

// cut finds the fewest parts that hold, and leaves them in the tree by way of use.
func cut[T any](r *reduction, parts []T, isNeeded func(T) bool, use func([]T)) {
	var needed, optional []int
	for i, part := range parts {
		if isNeeded(part) {
			needed = append(needed, i)
		} else {
			optional = append(optional, i)
		}
	}
	keep := func(kept []int) {
		indexes := slices.Concat(needed, kept)
		slices.Sort(indexes)
		chosen := make([]T, len(indexes))
		for i, index := range indexes {
			chosen[i] = parts[index]
		}
		use(chosen)
	}
	keep(Least(optional, math.MaxInt, func(kept []int) bool {
		if r.ctx.Err() != nil {
			// To agree to every cut ends the search at once, and the tree is not read again.
			return true
		}
		keep(kept)
		return r.accepts()
	}))
}

// cutChildren takes each child together with the white space before it.
func (r *reduction) cutChildren(parent *markup.Node) {
	var parts [][]*markup.Node
	start := 0
	for i, kid := range parent.Kids {
		if !kid.IsBlank() || i == len(parent.Kids)-1 {
			parts, start = append(parts, parent.Kids[start:i+1]), i+1
		}
	}
	isWholeValue := !parent.Has(markup.Element) && !holdsProse(parent)
	isNeeded := func(part []*markup.Node) bool {
		kid := part[len(part)-1]
		if kid.Kind == markup.Text || kid.Kind == markup.CDATA {
			return isWholeValue || kid.IsBlank()
		}
		return kid == r.tree.Root || r.requires(nameOf(parent), kid.Key)
	}
	cut(r, parts, isNeeded, func(kept [][]*markup.Node) { parent.Kids = slices.Concat(kept...) })
}

func (r *reduction) cutAttributes(element *markup.Node) {
	isNeeded := func(a markup.Attr) bool { return a.Name == "xmlns" || r.requires(element.Key, "@"+a.Name) }
	cut(r, element.Attrs, isNeeded, func(kept []markup.Attr) { element.Attrs = kept })
}

// word matches an escaped or a raw HTML tag, or a run of other characters, with the white space after it.
var word = regexp.MustCompile(`(?s)(?:&lt;.{1,200}?&gt;|<[^<>?]*>|&(?:amp;)?[^&;\s]*;|[^\s<&]+|.)\s*`)

// remark matches a comment, an instruction or a DOCTYPE: its start, the words that may go, and its end.
var remark = regexp.MustCompile(`(?s)^(<!--\s*|<\?\S+\s+|<!DOCTYPE[^[]*\[\s*)(.*?)(\s*(?:-->|\?>|\]\s*>))$`)

func (r *reduction) cutWords(leaf *markup.Node) {
	isText := leaf.Kind == markup.Text || leaf.Kind == markup.CDATA
	isProse := isText && holdsProse(leaf.Parent) || leaf.Kind == markup.String && holdsProse(leaf)
	words := strings.TrimRight(leaf.Raw, markup.WhiteSpace)
	start, end := "", leaf.Raw[len(words):]
	if leaf.Kind == markup.Comment || leaf.Kind == markup.Instruction || leaf.Kind == markup.Doctype {
		parts := remark.FindStringSubmatch(leaf.Raw)
		if parts == nil {
			return
		}
		start, words, end = parts[1], parts[2], parts[3]
	} else if !isProse && leaf.Kind != markup.Junk {
		return
	}
	// Finding the words of a long text costs far more than halving it, so its lines and sentences go first.
	for _, split := range []func(string) []string{
		func(text string) []string { return strings.SplitAfter(text, "\n") },
		func(text string) []string { return strings.SplitAfter(text, ". ") },
		func(text string) []string { return word.FindAllString(text, -1) },
	} {
		parts := split(words)
		cut(r, parts, func(part string) bool { return part == "" }, func(kept []string) {
			// A remark keeps a word, or it would not look like one.
			if len(kept) == 0 && start != "" {
				kept = lists.First(parts, 1)
			}
			words = strings.TrimRight(strings.Join(kept, ""), markup.WhiteSpace)
			leaf.Raw = start + words + end
		})
	}
}

// nameOf names a node as the grammar does, where JSON gives it no name.
func nameOf(n *markup.Node) string {
	switch {
	case n.Kind != markup.Object || n.Parent.Kind == markup.Object:
		return n.Key
	case n.Parent.Kind == markup.Top:
		return "feed"
	case n.Parent.Key == "items":
		return "item"
	}
	return n.Parent.Key
}

var prose = strings.Fields(
	"title subtitle tagline summary description content encoded rights copyright content_html content_text")

// holdsProse reports whether the text of an element or a member is still valid with words left out.
func holdsProse(n *markup.Node) bool {
	name := markup.Local(n.Name)
	return n.Kind == markup.Top || slices.Contains(prose, name) || n.Kind == markup.Element && markup.IsHTML(name)
}
