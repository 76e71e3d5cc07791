package diagnose

import (
	"fmt"
	"hash/maphash"
	"slices"
	"sync"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
)

// inputKey stands for an input without holding a copy of it.
type inputKey struct {
	digest               uint64
	size                 int
	baseURL, contentType string
}

var seed = maphash.MakeSeed()

func keyOf(input oracle.Input) inputKey {
	return inputKey{maphash.Bytes(seed, input.Data), len(input.Data), input.BaseURL, input.ContentType}
}

// document is an input under experiment. Many parsers fail on the same inputs and need the same variants of them,
// which cost more to make than to parse, so all tracers share them.
type document struct {
	input oracle.Input
	key   inputKey
}

func documentOf(input oracle.Input) document { return document{input, keyOf(input)} }

type variantKey struct {
	inputKey
	edit string
}

// sharedTree lets tracers take turns with one tree, which is many times the size of its input.
type sharedTree struct {
	sync.Mutex
	*trait.Document
}

// longestShort parts real feeds from their variants, so that the many variants do not push the feed's tree out.
const longestShort = 64 << 10

var (
	shortTrees     = memo[inputKey, *sharedTree]{capacity: 256 << 10}
	longTrees      = memo[inputKey, *sharedTree]{capacity: 512 << 10}
	sharedTraits   = memo[inputKey, []trait.Found]{capacity: 16 << 20}
	sharedVariants = memo[variantKey, oracle.Input]{capacity: 24 << 20}
)

func fromTree[T any](d document, read func(*trait.Document) T) T {
	trees := &shortTrees
	if d.key.size > longestShort {
		trees = &longTrees
	}
	return fromSharedTree(trees, d.key, d.key.size, d.input, read)
}

// fromSharedTree reads an input's tree, which is made only if a memo lacks it.
func fromSharedTree[K comparable, T any](
	trees *memo[K, *sharedTree], key K, size int, input oracle.Input, read func(*trait.Document) T,
) T {
	tree := trees.get(key, size, func() *sharedTree { return &sharedTree{Document: trait.Read(input)} })
	tree.Lock()
	defer tree.Unlock()
	return read(tree.Document)
}

// variant takes a description that tells the edit from any other.
func (d document) variant(edit func(*trait.Document) oracle.Input, description ...any) oracle.Input {
	key := variantKey{d.key, fmt.Sprint(description...)}
	return sharedVariants.get(key, d.key.size, func() oracle.Input { return fromTree(d, edit) })
}

func (d document) without(ids ...string) oracle.Input {
	if len(ids) == 0 {
		return d.input
	}
	return d.variant(func(tree *trait.Document) oracle.Input { return tree.Without(ids...) }, "traits", ids)
}

func (d document) withoutElements(indexes ...int) oracle.Input {
	return d.variant(func(tree *trait.Document) oracle.Input { return tree.WithoutElements(indexes...) },
		"elements", indexes)
}

func (d document) onlyItems(indexes ...int) oracle.Input {
	return d.variant(func(tree *trait.Document) oracle.Input { return tree.OnlyItems(indexes...) }, "items", indexes)
}

// withPlainest adds the first instance of a trait that the catalogue has. It changes nothing if there is none.
func (d document) withPlainest(id string) oracle.Input {
	return d.variant(func(tree *trait.Document) oracle.Input { return tree.With(id, 0) }, "with", id)
}

func (d document) items() int { return fromTree(d, (*trait.Document).Items) }

func (d document) elements() []trait.Element { return fromTree(d, (*trait.Document).Elements) }

// traits returns a list that the caller must not change.
func (d document) traits() []trait.Found {
	return sharedTraits.get(d.key, d.key.size, func() []trait.Found { return fromTree(d, (*trait.Document).Traits) })
}

func (d document) traitIDs() []string {
	var ids []string
	for _, found := range d.traits() {
		ids = append(ids, found.ID)
	}
	return ids
}

// lineOf goes by the rarest of some traits, which says best where the trouble is.
func (d document) lineOf(ids []string) (line int) {
	fewest := 0
	for _, each := range d.traits() {
		if slices.Contains(ids, each.ID) && (fewest == 0 || each.Count < fewest) {
			fewest, line = each.Count, each.Line
		}
	}
	return line
}

func traitIDs(input oracle.Input) []string { return documentOf(input).traitIDs() }

// traitOf takes an id that came from the catalogue.
func traitOf(id string) *trait.Trait {
	found, _ := trait.Lookup(id)
	return found
}

func traitsOf(ids []string) []*trait.Trait {
	traits := make([]*trait.Trait, len(ids))
	for i, id := range ids {
		traits[i] = traitOf(id)
	}
	return traits
}

// areSpellings is false of no traits at all.
func areSpellings(ids ...string) bool {
	return len(ids) > 0 && !slices.ContainsFunc(traitsOf(ids), func(each *trait.Trait) bool { return !each.IsSpelling() })
}

func isSubset(some, all []string) bool {
	return !slices.ContainsFunc(some, func(id string) bool { return !slices.Contains(all, id) })
}

func without(ids []string, removed ...string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(removed, id) })
}

func indexesUpTo(count int) []int {
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}
