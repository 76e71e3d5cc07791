// Package validate holds a feed to the grammar of spec/grammar, and names what hurts subscribers though it is legal,
// and what a podcast directory would refuse. problems.yaml lists all that it can say.
//
// The strict reference parser decides whether a document is well-formed, and what its format is.
package validate

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

// Result is what the validator makes of a document.
type Result struct {
	// Input is the document as it was judged. A charset in its Content-Type that the bytes contradict is a problem,
	// and is then left out, so that what follows from it is not blamed on the feed.
	Input spec.Input
	Tree  *markup.Tree
	// Feed is the reference's reading. It is nil if the reference refuses the document, and Refusal then says why.
	Feed    *spec.Feed
	Refusal error
	// Syntax is the first place where the document is not well-formed, if there is one.
	Syntax *parser.SyntaxError
	// Problems is in the order in which they were met.
	Problems  []*Problem
	IsPodcast bool
	// Directories names the podcast directories whose requirements apply.
	Directories []string
}

// IsValid reports whether a document is a well-formed feed that breaks no "must" of its format or of an extension.
func IsValid(input spec.Input) bool { return read(input, true).IsValid() }

// IsValid is [IsValid] for the document that was read.
func (r *Result) IsValid() bool {
	isInvalid := func(p *Problem) bool { return p.Validity >= trait.Invalid }
	return r.Feed != nil && r.Syntax == nil && !slices.ContainsFunc(r.Problems, isInvalid)
}

// IsUnsupported reports whether the document is a feed in a format that has no grammar here.
func (r *Result) IsUnsupported() bool {
	const rss11 = "http://purl.org/net/rss1.1#"
	return r.Feed == nil && r.Tree.Root != nil && r.Tree.Root.Space == rss11
}

// Read takes any bytes, in linear time. It holds a podcast to the requirements of the given directories.
func Read(input spec.Input, directories []grammar.Directory) *Result {
	v := read(input, false)
	v.checkPodcast(directories)
	return v.Result
}

// validator is at work on one document.
type validator struct {
	*Result
	// tree is the result's, or a copy of it in which entities are expanded.
	tree      *markup.Tree
	format    spec.Format
	rootShape *grammar.Shape
	// host is that of the address which the feed is served at, or "".
	host string
	// onlyValidity spares the searches that can find nothing invalid.
	onlyValidity bool
	// feed holds the feed's own fields. It is nil in a document that is one Atom entry.
	feed  *site
	items []site
	// attributePrefixes holds the usual prefix for each attribute that has one.
	attributePrefixes map[*markup.Attr]string
	folded            map[sameness]*Problem
	// misspeltPrefixes holds those whose namespace name has been reported.
	misspeltPrefixes map[string]bool
	// present is filled when a name turns out to be odd.
	present map[partAt]bool
	// lastCounted is the latest element whose lines were counted, with their number.
	lastCounted Place
}

func read(input spec.Input, onlyValidity bool) *validator {
	v := &validator{
		Result: &Result{Input: input}, onlyValidity: onlyValidity, host: hostOf(input.BaseURL),
		folded: map[sameness]*Problem{}, present: map[partAt]bool{}, misspeltPrefixes: map[string]bool{},
	}
	v.readTree()
	v.Tree = v.tree
	v.readFeed()
	switch {
	case v.Feed != nil && v.tree.Root != nil:
		v.format = v.Feed.Format
		v.checkEncoding()
		v.checkRoot()
		v.checkItems()
	case v.Feed == nil && v.Syntax == nil:
		v.explainRefusal()
	}
	return v
}

// controlReference is legal in XML 1.1 alone, which the reference reads as XML 1.0.
var controlReference = regexp.MustCompile(`&#(0*([1-9]|[12]\d|3[01])|x0*([1-9A-Fa-f]|1[0-9A-Fa-f]));`)

func (v *validator) readFeed() {
	options := []parser.Option{parser.WithBaseURL(v.Input.BaseURL), parser.WithContentType(v.Input.ContentType)}
	strictly := append(slices.Clone(options), parser.WithStrict())
	v.Feed, v.Refusal = parser.Parse(v.Input.Data, strictly...)
	if !errors.As(v.Refusal, &v.Syntax) {
		return
	}
	if v.tree.Version() == "1.1" {
		_, err := parser.Parse(controlReference.ReplaceAll(v.Input.Data, []byte(" ")), strictly...)
		v.Syntax = nil
		errors.As(err, &v.Syntax)
	}
	v.Feed, v.Refusal = parser.Parse(v.Input.Data, options...)
	// It is of no use to hear that a web page is not well-formed XML.
	if notFeed := (*parser.NotFeedError)(nil); errors.As(v.Refusal, &notFeed) {
		v.Syntax = nil
	}
}

func (v *validator) explainRefusal() {
	root := site{Node: v.tree.Root}
	var notFeed *parser.NotFeedError
	switch {
	case !errors.As(v.Refusal, &notFeed):
	case v.IsUnsupported():
		v.report(root, flaw{id: "unsupported-format"})
	case root.Node == nil || v.tree.JSON:
		v.report(site{Node: v.tree.Top}, flaw{id: "not-a-feed", what: notFeed.Input})
	case root.Key == "feed":
		v.report(root, flaw{id: "wrong-namespace", hint: spec.NamespaceOf(markup.Atom)})
	default:
		v.report(root, flaw{id: "not-a-feed", what: notFeed.Input})
	}
}

func (v *validator) checkRoot() {
	if v.tree.JSON {
		v.rootShape = grammar.Root(v.format, "feed")
		v.checkObject(newSite(v.tree.Root, v.rootShape))
		return
	}
	v.expandMarkupEntities()
	v.noteAttributePrefixes()
	key := v.tree.Root.Key
	if markup.Local(v.tree.Root.Name) == "RDF" {
		key = "rdf:RDF"
	}
	if v.rootShape = grammar.Root(v.format, key); v.rootShape != nil {
		v.checkElement(newSite(v.tree.Root, v.rootShape))
	}
}

// expandMarkupEntities puts in their places the elements that entities of the DOCTYPE stand for.
func (v *validator) expandMarkupEntities() {
	holdsMarkup := false
	for _, text := range v.tree.DTD.Entities {
		holdsMarkup = holdsMarkup || strings.Contains(text, "<")
	}
	if !holdsMarkup {
		return
	}
	v.tree = v.tree.Clone()
	v.tree.Root.Walk(func(n *markup.Node) {
		if n.Kind == markup.Text {
			n.Raw = v.tree.DTD.Expand(n.Raw)
		}
	})
	v.tree.Reread()
}

func (v *validator) noteAttributePrefixes() {
	v.attributePrefixes = map[*markup.Attr]string{}
	v.tree.WalkScopes(func(n *markup.Node, scope markup.Scope) {
		for i := range n.Attrs {
			if prefix := markup.Prefix(n.Attrs[i].Name); prefix != "" && prefix != "xmlns" {
				_, v.attributePrefixes[&n.Attrs[i]] = scope.Lookup(prefix)
			}
		}
	})
}
