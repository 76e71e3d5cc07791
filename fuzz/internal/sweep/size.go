package sweep

import (
	"slices"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/oracle/diagnose/growth"
	"github.com/feedproof/feedproof/spec"
)

const (
	// edge is the end of a buffer of 64 KiB, and so of one of any smaller power of two.
	edge = 1 << 16
	// pastFirstRead is more than the 4 KiB by which parsers tell a format or an encoding.
	pastFirstRead = 5000
	// huge is past the ten million bytes that libxml2 allows a text unless it is told otherwise.
	huge      = 10_500_000
	megabytes = 1<<20 + edge
	thousands = 2100
)

func sizeFixture(format spec.Format) fixture {
	return fixture{format: format, feed: bare, item: usual, items: 3}
}

// firstSlot returns the first place for a syntax in a fixture, which has one for prose and one for HTML.
func firstSlot(base *change.Base, syntax change.Syntax) change.Site {
	sites := base.Sites()
	return sites[slices.IndexFunc(sites, func(s change.Site) bool { return len(change.Slots(s, syntax)) > 0 })]
}

// longTexts repeats pieces of an odd length past the edges of all the common buffers, so that some are cut there.
func longTexts(format spec.Format) (probes []Probe) {
	base := sizeFixture(format).base()
	for _, piece := range []string{"word ", "€", "😀 ", "é ", "& x", "]]> x", "a\nb"} {
		probes = append(probes, probe(base, change.Lengthen(firstSlot(base, change.Prose), piece, 3*edge)))
	}
	return append(probes, probe(base, change.Lengthen(firstSlot(base, change.HTML), "<b>x</b> ", edge)))
}

// manyReferences has more references than the thousand at which some XML libraries stop, in a small document.
func manyReferences(format spec.Format) []Probe {
	base := sizeFixture(format).base()
	return apart(base, change.Lengthen(firstSlot(base, change.Prose), " & x", 4*thousands),
		change.Lengthen(firstSlot(base, change.HTML), "<b>x</b>", 4*thousands))
}

// longRuns makes each construct of the syntax long, one at a time.
func longRuns(bytes int) func(spec.Format) []Probe {
	return func(format spec.Format) []Probe {
		return apart(smallFixture(format).base(), change.LongRuns(format, bytes)...)
	}
}

// traitsAtEdge adds each of some traits at its last place, after so much text that it starts shift bytes past the
// edge. A parser that looks only at the start does not expect faulty bytes there, and one that reads in pieces may
// cut a construct in two.
func (o Options) traitsAtEdge(format spec.Format, shift int, isWanted func(*trait.Trait) bool) []Probe {
	f := sizeFixture(format)
	f.wording = accented
	base := f.base()
	return forTraits(f, isWanted, func(t placed) []Probe {
		return []Probe{{Base: base, Changes: func() []change.Change {
			added := o.with(t.Trait, change.Places{})
			before, after := base.Input().Data, base.Apply([]change.Change{added}).Data
			start := 0
			for start < min(len(before), len(after)) && before[start] == after[start] {
				start++
			}
			return []change.Change{change.Lengthen(firstSlot(base, change.Prose), "word ", edge+shift-start), added}
		}}}
	})
}

func isFaultyCharacter(t *trait.Trait) bool { return t.Within == "faulty-character" }

func isFaultyMarkup(t *trait.Trait) bool {
	return t.Validity == trait.IllFormed && !isFaultyCharacter(t)
}

func isCutByEdge(t *trait.Trait) bool { return isSpelling(t) || isEncoding(t) || isFaultyCharacter(t) }

// bulkyIDs names the traits that make a document much larger. They are added at one place at a time. The first adds
// megabytes, which are left to [Options.greatSizes].
var bulkyIDs = []string{change.HugeText, "long-prolog", "long-value", "long-text", "many-items"}

func (o Options) bulkyTraits(format spec.Format) []Probe {
	f := smallFixture(format)
	document := trait.Read(f.base().Input())
	return flatMap(bulkyIDs[1:], func(id string) []Probe { return o.inEachWay(f, placed{named(id), document.Places(id)}) })
}

// greatSizes has thousands of items, and a text of megabytes in the first of several. Parsers may take a shorter way
// through such a document, so its last text is also spelt in the commonest other ways.
func (o Options) greatSizes(format spec.Format) []Probe {
	plain, few := sizeFixture(format).base(), fixture{format: format, feed: bare, item: bare, items: 2}.base()
	_, items := few.Holders()
	many := change.Multiply(items[0], thousands)
	long := func(bytes int) change.Change {
		return change.Lengthen(firstSlot(plain, change.HTML), "0123456789", bytes)
	}
	last := func(id string) change.Change { return o.with(named(id), change.Places{}) }
	switch format {
	case spec.JSON11:
		return []Probe{probe(few, many, last("json-escape")), probe(plain, long(megabytes), last("json-escape"))}
	case spec.Atom10:
		return []Probe{probe(few, many, last("cdata")), probe(plain, long(huge))}
	}
	return []Probe{
		probe(few, many), probe(few, many, last("character-reference")),
		probe(plain, long(megabytes), last("character-reference")), probe(plain, long(megabytes), last("bad-bytes")),
		probe(plain, long(huge), o.with(named("cdata"), change.Everywhere)),
	}
}

func (o Options) shapes() (probes []Probe) {
	for _, shape := range growth.Shapes() {
		if o.Reads(shape.Format) {
			probes = append(probes, Probe{Shape: &shape})
		}
	}
	return probes
}
