// Package generate draws a valid feed in any of the twelve formats, together
// with the answer that a parser should give.
//
// The answer is built from the drawn values by the mapping in docs/reference/fields.md,
// and never by parsing. Each value in it comes with a [Claim] that says whether
// a rule fixes it for every parser, or only the model does. Most elements are
// rows of parts.yaml. Each format's file has its frame, and what depends on several elements.
package generate

import (
	"slices"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

// Feed is a document with its known answer.
type Feed struct {
	Document *doc.Document
	Want     *spec.Feed
	// claims holds the feed's claims, and then each item's.
	claims [][]Claim
}

func format(f, like spec.Format) choice.Option[spec.Format] {
	return choice.Option[spec.Format]{ID: string(f), Like: string(like), Quiet: true, Value: f}
}

var formats = choice.NewMenu([]choice.Option[spec.Format]{
	format(spec.Atom10, ""), format(spec.Atom03, spec.Atom10),
	format(spec.JSON11, ""), format(spec.JSON10, spec.JSON11),
	format(spec.RSS10, ""), format(spec.RSS090, spec.RSS10),
	format(spec.RSS092, ""), format(spec.RSS093, spec.RSS092), format(spec.RSS094, spec.RSS092),
	format(spec.RSS091Userland, spec.RSS092), format(spec.RSS091Netscape, spec.RSS091Userland),
})

// Options says what a feed is for.
type Options struct {
	// Reads reports whether a format is worth drawing.
	Reads func(spec.Format) bool
	// Strict also draws what the specifications leave open and the model settles.
	Strict bool
	// HashedIDs means that the answer's items cannot be told apart by their ids.
	HashedIDs bool
}

// Draw draws a feed.
func Draw(c choice.Chooser, options Options) *Feed {
	g := &generator{Feed: Feed{claims: [][]Claim{nil}}, strict: options.Strict, hashedIDs: options.HashedIDs}
	// Most documents are sparse and have few oddities, which keeps them quick and their faults apart.
	g.density = []int{5, 5, 5, 8, 8, 8, 12, 12, 20, 35}[c.Dice(10)]
	g.oddness = []int{0, 8, 15, 35}[c.Dice(4)]

	// The formats in use today get most of the draws.
	favourite := []spec.Format{spec.RSS20, spec.RSS20, spec.RSS20, spec.Atom10, spec.Atom10, spec.Atom10, spec.JSON11,
		"", "", ""}[c.Dice(10)]
	percent := 100
	if favourite == spec.RSS20 && options.Reads(spec.RSS20) {
		percent = 0
	}
	g.format = formats.Or(c, "format", percent, spec.RSS20, func(f spec.Format) bool {
		return options.Reads(f) && (f == favourite || favourite == "" || favourite == spec.RSS20 ||
			!options.Reads(favourite))
	})

	feed := owner{generator: g, c: c, el: &doc.Node{}, index: -1}
	switch g.format {
	case spec.Atom10, spec.Atom03:
		feed.atomFeed()
	case spec.JSON10, spec.JSON11:
		feed.jsonFeed()
	case spec.RSS090, spec.RSS10:
		feed.rdfFeed()
	default:
		feed.rssFeed()
	}
	g.Document, g.Want = doc.New(g.format, feed.el), g.answer()
	return &g.Feed
}

type generator struct {
	Feed
	format    spec.Format
	strict    bool
	likeness  likeness
	hashedIDs bool
	// core is the namespace of the format's own elements.
	core string
	// density and oddness are the odds of an optional part and of an awkward value.
	density, oddness int
}

// owner is the feed or one item, while it is being drawn.
type owner struct {
	*generator
	c     choice.Chooser
	el    *doc.Node
	index int // -1 for the feed
}

// feed gives an item's feed, to read its values.
func (o owner) feed() owner { return owner{generator: o.generator, index: -1} }

// part runs draw if a part is chosen, or is required here.
func (o owner) part(label string, required bool, draw func(choice.Chooser)) {
	if required {
		draw(o.c.In(label))
	} else if c, isChosen := o.c.Maybe(label, o.density); isChosen {
		draw(c)
	}
}

// own marks a word as this item's.
func (o owner) own(word string) string { return word + o.mark(0) }

// when gives the labels of some parts, if they are required.
func when(isRequired bool, labels ...string) []string {
	if isRequired {
		return labels
	}
	return nil
}

// likeness is a way for items to be so alike that a parser may take them for one.
type likeness int

const (
	distinct likeness = iota
	sameButForID
	idsAlikeButForCase
	sameID
)

var (
	likenesses = choice.NewMenu([]choice.Option[likeness]{
		{ID: "items-with-the-same-title-and-link", Value: sameButForID},
		{ID: "ids-that-differ-only-in-case", Value: idsAlikeButForCase},
		{ID: "repeated-id", Rule: "rss20.guid.repeated", Value: sameID},
	})
	twinIDs = map[likeness][]string{idsAlikeButForCase: {"urn:id:a", "urn:id:A"}, sameID: {"urn:id:a", "urn:id:a"}}
)

// add appends one of the format's own elements.
func (o owner) add(name, text string, attributes ...string) *doc.Node {
	return o.el.Element(o.name(name), text, attributes...)
}

func (g *generator) name(local string) doc.Name { return doc.Name{Space: g.core, Local: local} }

// items draws the feed's items as children of parent, at least one or none, and at most so many.
func (o owner) items(parent *doc.Node, template doc.Node, least, most int, rule string, draw func(owner)) {
	drawn := o.c.Many("items", 85, most)
	if len(drawn) < least {
		drawn = append(drawn, o.c.In("items"))
	}
	if len(drawn) > 1 {
		// An RSS item need have no id, and a parser may fairly drop one that looks like a repeat.
		o.likeness = likenesses.Or(o.c, "likeness", 15, distinct, func(l likeness) bool {
			return (o.strict || l != sameID && (o.isAtom() || o.isJSON())) && (l != sameButForID || !o.hashedIDs)
		})
	}
	o.set("items", nil, &template, rule)
	o.reorder()
	for i, c := range drawn {
		o.claims = append(o.claims, nil)
		item := owner{generator: o.generator, c: c, el: parent.Add(template.Clone()), index: i}
		draw(item)
		item.reorder()
	}
}

// fewItems is enough to show what carries over from one to the next. Great numbers are left to the sweep.
const fewItems = 3

var orders = choice.NewMenu([]choice.Option[bool]{{ID: "children-in-reverse", Value: true}})

// reorder may reverse the children, whose order has no meaning in any format. Namesakes keep theirs, as they make a
// list, and so do Media RSS's elements, as its groups and objects make one.
func (o owner) reorder() {
	if !orders.Or(o.c, "order", 25, false, nil) {
		return
	}
	keyOf := func(n *doc.Node) doc.Name {
		if n.Space == doc.Media {
			return doc.Name{Space: doc.Media}
		}
		return n.Name
	}
	place := map[doc.Name]int{}
	for i, kid := range o.el.Kids {
		place[keyOf(kid)] = i
	}
	slices.SortStableFunc(o.el.Kids, func(a, b *doc.Node) int { return place[keyOf(b)] - place[keyOf(a)] })
}
