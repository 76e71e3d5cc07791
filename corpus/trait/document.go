package trait

import (
	"cmp"
	"slices"
	"sync"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
)

// Document is an input whose traits can be listed, removed and added. It never changes: each method
// that edits returns another input. It is not safe for concurrent use.
type Document struct {
	input spec.Input
	feed  *feed
	lines func() map[*Trait][]int
}

// Read takes any bytes, ill-formed ones too, in linear time.
func Read(input spec.Input) *Document {
	return OfTree(markup.Read(input.Data, input.ContentType), input)
}

// OfTree is [Read] for a caller that has the input's tree already.
func OfTree(tree *markup.Tree, input spec.Input) *Document {
	d := &Document{input: input, feed: newFeed(tree, input)}
	d.lines = sync.OnceValue(d.findAll)
	return d
}

// Found is a trait of a document, with the line of its first occurrence and the number of them.
type Found struct {
	*Trait
	Line, Count int
}

func (d *Document) findAll() map[*Trait][]int {
	lines := map[*Trait][]int{}
	var found []int
	note := func(at *node, _ func()) { found = append(found, max(at.Line, 1)) }
	for _, t := range slices.Backward(catalogue().list) {
		found = nil
		if t.IsGroup() {
			for _, narrower := range t.narrower {
				found = append(found, lines[narrower]...)
			}
		} else {
			t.find(d.feed, note)
		}
		if found != nil {
			slices.Sort(found)
			lines[t] = found
		}
	}
	return lines
}

// Traits lists the document's traits, in the order of the catalogue.
func (d *Document) Traits() []Found {
	var traits []Found
	for _, t := range catalogue().list {
		if lines := d.lines()[t]; lines != nil {
			traits = append(traits, Found{Trait: t, Line: lines[0], Count: len(lines)})
		}
	}
	return traits
}

// Place is one occurrence of a trait.
type Place struct {
	// Node is the element or the JSON value that has the trait, or else the top of the document.
	Node *markup.Node
	Line int

	at *node
}

// Find lists the occurrences of one trait in order, without looking for any other.
func (d *Document) Find(t *Trait) (places []Place) {
	if t.IsGroup() {
		for _, narrower := range t.narrower {
			places = append(places, d.Find(narrower)...)
		}
	} else {
		t.find(d.feed, func(at *node, _ func()) {
			holder := at
			for holder != nil && holder.Kind != markup.Element && holder.Kind < markup.Object {
				holder = holder.Parent
			}
			places = append(places, Place{Node: cmp.Or(holder, d.feed.Top), Line: max(at.Line, 1), at: at})
		})
	}
	slices.SortStableFunc(places, func(a, b Place) int { return cmp.Compare(a.Line, b.Line) })
	return places
}

// Quote returns the text at the place, as [markup.Node.Quote] does.
func (p Place) Quote() string { return p.at.Quote() }

// Format returns the document's format, or "" if it is no feed.
func (d *Document) Format() spec.Format { return d.feed.format }

// edited returns the input as an edit leaves it.
func (d *Document) edited(edit func(*feed)) spec.Input {
	f := newFeed(d.feed.Clone(), d.input)
	edit(f)
	if !f.changed {
		return d.input
	}
	return f.written()
}

func (f *feed) written() spec.Input {
	return spec.Input{Data: f.Bytes(), BaseURL: f.baseURL, ContentType: f.contentType}
}

// mostTidyings bounds the passes that remove what other removals brought to light.
const mostTidyings = 3

// Without returns the input with some traits removed, and with them those within them. No item is
// renumbered, and no trait is added. The other traits and bytes stay, but for a trait that lives in what
// is removed, as a CDATA section in a deleted element does. A trait that lives in one which is kept may
// stay too, as the é of &eacute; does. An id that is not known removes nothing.
func (d *Document) Without(ids ...string) spec.Input {
	asked := map[*Trait]bool{}
	for _, id := range ids {
		if t, isKnown := Lookup(id); isKnown {
			t.addWithNarrower(asked)
		}
	}
	had := d.lines()
	return d.edited(func(f *feed) {
		changed := f.removeAll(func(t *Trait) bool { return asked[t] && had[t] != nil })
		// A removal can leave a trait that was not there, such as a namespace that nothing uses any more.
		for pass := 0; changed && pass < mostTidyings; pass++ {
			changed = f.removeAll(func(t *Trait) bool { return asked[t] || had[t] == nil })
		}
	})
}

func (t *Trait) addWithNarrower(set map[*Trait]bool) {
	set[t] = true
	for _, narrower := range t.narrower {
		narrower.addWithNarrower(set)
	}
}

// removeAll reports whether it changed the document.
func (f *feed) removeAll(isUnwanted func(*Trait) bool) (changed bool) {
	var edits []func()
	gather := func(_ *node, edit func()) { edits = append(edits, edit) }
	for _, t := range catalogue().removalOrder {
		if !isUnwanted(t) {
			continue
		}
		edits = edits[:0]
		t.find(f, gather)
		f.apply(edits...)
		changed = changed || len(edits) > 0
	}
	return changed
}

// Places returns the number of places at which a trait can be added. Each way of writing it at one spot
// counts as a place.
func (d *Document) Places(id string) int {
	count := 0
	if t, ok := Lookup(id); ok && t.CanAdd() && d.feed.channel != nil {
		t.places()(d.feed, func(*node, func()) { count++ })
	}
	return count
}

// With returns the input with a trait added at some places, counted from 0. Of several places at one
// spot, the first counts.
func (d *Document) With(id string, places ...int) spec.Input {
	t, ok := Lookup(id)
	if !ok {
		return d.input
	}
	return t.AddTo(d.input, func(int) []int { return places })
}

// AddTo is [Document.With] for an input that is edited only once, at the places that are chosen among so many.
func (t *Trait) AddTo(input spec.Input, choose func(count int) []int) spec.Input {
	f := newFeed(markup.Read(input.Data, input.ContentType), input)
	if !t.CanAdd() || f.channel == nil {
		return input
	}
	var spots []*node
	var offered, edits []func()
	t.places()(f, func(at *node, edit func()) { spots, offered = append(spots, at), append(offered, edit) })
	taken := map[*node]bool{}
	for _, place := range slices.Sorted(slices.Values(choose(len(offered)))) {
		if place < len(offered) && !taken[spots[place]] {
			edits, taken[spots[place]] = append(edits, offered[place]), true
		}
	}
	if len(edits) == 0 {
		return input
	}
	f.run(edits)
	return f.written()
}

// Items returns the number of items in the right answer.
func (d *Document) Items() int { return len(d.feed.items) }

// ItemLine returns the line on which an item starts, or 0 if there is no such item.
func (d *Document) ItemLine(index int) int {
	if index < 0 || index >= len(d.feed.items) {
		return 0
	}
	return d.feed.items[index].Line
}

// OnlyItems returns the input with just some of its items, which keep their order.
func (d *Document) OnlyItems(indexes ...int) spec.Input {
	return d.edited(func(f *feed) {
		kept := setOf(indexes)
		f.apply(func() { f.dropItems(func(index int) bool { return !kept[index] }) })
	})
}

func setOf[T comparable](members []T) map[T]bool {
	set := make(map[T]bool, len(members))
	for _, member := range members {
		set[member] = true
	}
	return set
}
