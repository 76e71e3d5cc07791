package trait

import (
	"slices"
	"strings"
	"time"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

type node = markup.Node

// family is a set of formats that share their element names.
type family uint8

const (
	rss family = 1 << iota
	rdf
	atom
	jsonFeed

	anyXML = rss | rdf | atom
)

// feed is a source tree with what traits need to know of it. Edits reach it through [feed.apply].
type feed struct {
	*markup.Tree
	baseURL, contentType string
	changed              bool
	// replacements holds the nodes that take a node's place when the current edits are done.
	replacements map[*node][]*node
	outline
}

// outline is what is made afresh after every edit.
type outline struct {
	family family
	format spec.Format
	// channel holds the feed's own fields. It is nil if the document is no feed.
	channel        *node
	items, holders []*node
	itemIndex      map[*node]int
	// nodes holds every node, and elements those elements or JSON values that may mean something to a
	// parser: not the markup inside a value, nor what an unknown element holds.
	nodes, elements []*node
	byKey           map[string][]*node
	byKind          [markup.Literal + 1][]*node
	// These are made when they are first asked for.
	source       string
	runs         []run
	dates        []date
	urls         []address
	uses         []use
	declarations []declaration
	used         map[binding]bool
	texts        map[*node]string
	instants     []time.Time
	bases        map[*node]string
	// bindings holds the namespace names that each prefix is bound to.
	bindings map[string][]string
	// containers holds the elements whose children are fields.
	containers map[*node]bool
}

func newFeed(tree *markup.Tree, input spec.Input) *feed {
	f := &feed{Tree: tree, baseURL: input.BaseURL, contentType: input.ContentType}
	f.survey()
	return f
}

func (f *feed) survey() {
	f.outline = outline{
		itemIndex: map[*node]int{}, byKey: map[string][]*node{}, texts: map[*node]string{}, bases: map[*node]string{},
	}
	if f.Root != nil {
		// Edits declare namespaces on the root while others still point to its attributes.
		const room = 16
		f.Root.Attrs = slices.Grow(f.Root.Attrs, room)
	}
	f.Top.Walk(func(n *node) { f.nodes = append(f.nodes, n) })
	switch {
	case f.Root == nil:
	case f.JSON:
		f.surveyJSON()
	case f.Root.Key == "rss":
		f.surveyRSS()
	case f.Root.Key == "rdf:RDF", f.Root.Name == "RDF" && f.Root.Space == "":
		f.surveyRDF()
	case f.Root.Key == "feed", f.Root.Key == "entry":
		f.surveyAtom()
	}
	if f.channel == nil {
		f.family, f.format, f.items = 0, "", nil
		return
	}
	// An item inside which the document ends is not in the right answer.
	f.items = slices.DeleteFunc(f.items, func(item *node) bool { return item.CutOff })
	for i, item := range f.items {
		f.itemIndex[item] = i
	}
	if f.channel.Key != "entry" {
		f.holders = []*node{f.channel}
	}
	f.holders = append(f.holders, f.items...)
	for _, n := range f.nodes {
		f.byKind[n.Kind] = append(f.byKind[n.Kind], n)
	}
	f.collect(f.Root)
}

func (f *feed) collect(n *node) {
	f.elements = append(f.elements, n)
	f.byKey[n.Key] = append(f.byKey[n.Key], n)
	if f.holdsMarkup(n) || isForeign(f, n) || f.JSON && n.Key != "" && !isJSONMember(f, n) {
		return
	}
	for _, kid := range n.Kids {
		if f.JSON || kid.Kind == markup.Element {
			f.collect(kid)
		}
	}
}

var rssVersions = map[string]spec.Format{
	"0.91": spec.RSS091Userland, "0.92": spec.RSS092, "0.93": spec.RSS093, "0.94": spec.RSS094,
}

func (f *feed) surveyRSS() {
	f.family, f.format, f.channel = rss, spec.RSS20, f.Root.Child("channel")
	if format, ok := rssVersions[f.AttrValue(f.Root, "version")]; ok {
		f.format = format
	}
	head := strings.ToLower(f.DTD.Head)
	if f.format == spec.RSS091Userland &&
		(strings.Contains(head, "netscape") || strings.Contains(head, "rss-0.91.dtd")) {
		f.format = spec.RSS091Netscape
	}
	if f.channel == nil {
		f.channel = f.Root
	}
	f.gatherItems(f.Root)
}

// gatherItems finds items wherever publishers put them.
func (f *feed) gatherItems(parent *node) {
	for kid := range parent.Children("item", "channel", "items") {
		switch {
		case kid.Key == "item":
			f.items = append(f.items, kid)
		case kid.Key == "channel" && parent == f.Root, kid.Key == "items" && parent.Key == "channel" && f.family == rss:
			f.gatherItems(kid)
		}
	}
}

func (f *feed) surveyRDF() {
	f.family, f.format, f.channel = rdf, spec.RSS10, f.Root.Child("channel")
	f.gatherItems(f.Root)
	part := f.Root.Child("channel", "item")
	if part != nil && usualPrefix(part.Space) == markup.RSS090 {
		f.format = spec.RSS090
	}
	if f.channel == nil && part != nil {
		f.channel = f.Root
	}
}

func (f *feed) surveyAtom() {
	usual, isBare := usualPrefix(f.Root.Space), f.Root.Space == "" && f.Root.Key == "feed"
	switch {
	case usual == markup.Atom03, isBare && strings.HasPrefix(f.AttrValue(f.Root, "version"), "0."):
		f.format, f.items = spec.Atom03, slices.Collect(f.Root.Children("entry", "item"))
	case usual == markup.Atom, isBare:
		f.format, f.items = spec.Atom10, slices.Collect(f.Root.Children("entry"))
	default:
		return
	}
	f.family, f.channel = atom, f.Root
	if f.Root.Key == "entry" {
		f.items = []*node{f.Root}
	}
}

func (f *feed) surveyJSON() {
	_, version, isFeed := strings.Cut(strings.ToLower(f.Value(f.Root.Child("version"))), "jsonfeed.org/version/")
	for _, item := range f.jsonItems() {
		isFeed = isFeed || item.Child("content_html", "content_text") != nil
		if f.hasJSONID(item) {
			f.items = append(f.items, item)
		}
	}
	if !isFeed {
		return
	}
	f.family, f.format, f.channel = jsonFeed, spec.JSON11, f.Root
	version = strings.TrimSuffix(version, "/")
	if version == "1" || version == "1.0" {
		f.format = spec.JSON10
	}
}

// jsonItems lists the objects that stand as items, with an id or not.
func (f *feed) jsonItems() (items []*node) {
	for list := range f.Root.Children("items") {
		items = append(items, entries(f, list)...)
	}
	return slices.DeleteFunc(items, func(item *node) bool { return item.Kind != markup.Object })
}

func (f *feed) hasJSONID(item *node) bool { return f.filled(item, "id") != nil }

// entries lists an array's values. A lone value stands for a list of one.
func entries(_ *feed, list *node) []*node {
	switch {
	case list == nil:
		return nil
	case list.Kind == markup.Array:
		return list.Kids
	}
	return []*node{list}
}

func usualPrefix(namespace string) string {
	if vocabulary := markup.VocabularyNamed(namespace); vocabulary != nil {
		return vocabulary.Prefix
	}
	return ""
}

// is reports whether the document is a feed of one of some families.
func (f *feed) is(families family) bool { return f.family&families != 0 }

func (f *feed) isItem(n *node) bool {
	_, found := f.itemIndex[n]
	return found
}

// isHolder reports whether a node holds the fields of the feed or of an item.
func (f *feed) isHolder(n *node) bool { return n == f.channel || f.isItem(n) }

// holdsMarkup reports whether any elements inside an element are part of its value.
func (f *feed) holdsMarkup(n *node) bool {
	return n.Kind == markup.Element && isProse[n.Key] && !f.isMultipart(n)
}

func (f *feed) isMultipart(n *node) bool {
	return n.Key == "content" && f.mediaType(n) == "multipart/alternative"
}

// mediaType returns an element's type attribute in lower case, without parameters.
func (f *feed) mediaType(n *node) string { return markup.Essence(f.AttrValue(n, "type")) }

// value is the trimmed text of an element or a JSON scalar. It is remembered until the edits are done.
func (f *feed) value(n *node) string {
	text, known := f.texts[n]
	if !known {
		text = f.Value(n)
		f.texts[n] = text
	}
	return text
}

// text is the whole document, decoded. It is remembered until the edits are done.
func (f *feed) text() string {
	if f.source == "" {
		f.source = f.Top.String()
	}
	return f.source
}

// filled returns the first child with any of the keys that has some text, or nil.
func (f *feed) filled(parent *node, keys ...string) *node {
	for kid := range parent.Children(keys...) {
		if f.value(kid) != "" {
			return kid
		}
	}
	return nil
}

// pick chooses a name by the feed's format. Atom 0.3's follows Atom 1.0's after a "|" if it differs.
func (f *feed) pick(inRSS, inRDF, inAtom, inJSON string) string {
	switch f.family {
	case rss:
		return inRSS
	case rdf:
		return inRDF
	case atom:
		newer, older, differs := strings.Cut(inAtom, "|")
		if differs && f.format == spec.Atom03 {
			return older
		}
		return newer
	}
	return inJSON
}
