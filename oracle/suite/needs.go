package suite

import (
	"slices"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// needsOf tags a case with what a parser must support to pass it. Most tags are measured: the case needs whatever the
// reference cannot pass it without.
func needsOf(c corpus.Case, tree *markup.Tree) []string {
	var needs []string
	add := func(tag string, isNeeded bool) {
		if isNeeded {
			needs = append(needs, tag)
		}
	}
	add("format:"+string(c.Format), c.Format != "")
	for _, assertion := range c.Want {
		field, _ := spec.FieldOf(assertion.Path)
		add("field:"+field.Name, true)
	}

	// Some parsers refuse every DOCTYPE, so the tag does not ask whether the values depend on it.
	add("dtd", tree.Top.Has(markup.Doctype))
	add("encoding:"+tree.Encoding.Name, isSkippedUnder(oracle.TextInput, c))
	add("content-type", isSkippedUnder(oracle.NoContentType, c))
	add("bare-item", hasBareItem(c))

	prefixes, hasBase := markupOf(tree)
	withoutAddress := c
	if hasBase {
		withoutBase := edited(c, tree, deleteBase)
		needsBase := failsOnlyIf(withoutBase, c)
		add("url-resolution:xml-base", needsBase)
		// An xml:base that repeats the feed's address would hide that the case resolves anything.
		if !needsBase {
			withoutAddress = withoutBase
		}
	}
	withoutAddress.BaseURL = ""
	add("url-resolution:base-url", c.BaseURL != "" && failsOnlyIf(withoutAddress, c))
	for _, prefix := range prefixes {
		add("extension:"+prefix, failsOnlyIf(edited(c, tree, deleteChildren(prefix)), c))
	}
	return lists.Union(needs)
}

func isSkippedUnder(policy oracle.Policy, c corpus.Case) bool {
	return oracle.Info{Policies: []oracle.Policy{policy}}.SkipsInput("", oracle.InputOf(c)) != ""
}

// hasBareItem reports whether an item has nothing to identify it by, for which some libraries drop it.
func hasBareItem(c corpus.Case) bool {
	feed, err := reference.Parse(oracle.InputOf(c))
	return err == nil && slices.ContainsFunc(feed.Items, func(item spec.Item) bool {
		return item.GUID == "" && item.URL == "" && len(item.Enclosures) == 0
	})
}

// failsOnlyIf reports whether the reference fails the changed case, and passes the case as it is.
func failsOnlyIf(changed, c corpus.Case) bool { return !referencePasses(changed) && referencePasses(c) }

var referenceInfo = reference.Parser().Info()

func referencePasses(c corpus.Case) bool {
	answer := oracle.Answer{Failure: oracle.Rejected}
	if feed, err := reference.Parse(oracle.InputOf(c)); err == nil {
		answer = oracle.Answer{Feed: feed}
	}
	return oracle.JudgeAnswer(referenceInfo, c, answer).Verdict == oracle.Pass
}

// markupOf gives the customary prefixes of a document's extensions, and whether it has an xml:base.
func markupOf(tree *markup.Tree) (prefixes []string, hasBase bool) {
	if tree.JSON || tree.Root == nil {
		return nil, false
	}
	tree.Root.Walk(func(n *markup.Node) {
		hasBase = hasBase || n.Attr("xml:base") != nil
		prefix := markup.Prefix(n.Key)
		// RDF is the frame of RSS 1.0, and XHTML is a form of Atom's own text.
		isExtension := !slices.Contains([]string{"", markup.Unknown, "rdf", "xhtml"}, prefix)
		if isExtension && !slices.Contains(prefixes, prefix) {
			prefixes = append(prefixes, prefix)
		}
	})
	return prefixes, hasBase
}

// edited gives a case whose input has had an edit made at each node.
func edited(c corpus.Case, tree *markup.Tree, edit func(*markup.Node)) corpus.Case {
	tree = tree.Clone()
	tree.Root.Walk(edit)
	c.Input = tree.Bytes()
	return c
}

func deleteBase(n *markup.Node) { n.DeleteAttr("xml:base") }

func deleteChildren(prefix string) func(*markup.Node) {
	return func(n *markup.Node) {
		n.Kids = slices.DeleteFunc(n.Kids, func(kid *markup.Node) bool { return markup.Prefix(kid.Key) == prefix })
	}
}
