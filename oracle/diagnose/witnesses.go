package diagnose

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// builtin is the corpus that ships with feedproof. A test in its own package shows that it loads.
var builtin = sync.OnceValue(func() *corpus.Corpus {
	cases, err := corpus.Builtin()
	if err != nil {
		panic(err)
	}
	return cases
})

// mostWitnesses keeps it cheap to name a fault where the corpus has not been learnt.
const mostWitnesses = 20

var (
	witnesses      = memo[string, []corpus.Case]{capacity: 1 << 14}
	treesOfCases   = memo[string, *sharedTree]{capacity: 1 << 14}
	elementsInCase = memo[string, []string]{capacity: 1 << 14}
)

// witnessesOf lists built-in cases that have a cause, with those that are about it first.
func witnessesOf(cause fault.Cause) []corpus.Case {
	return witnesses.get(fault.ID("", cause, ""), 1, func() []corpus.Case {
		isPart := func(each *trait.Trait) bool { return each.IsWithin(cause.Traits...) }
		has := func(c corpus.Case) bool {
			lacks := func(each *trait.Trait) bool { return !hasTrait(c, each) }
			return len(cause.Traits) > 0 && !slices.ContainsFunc(traitsOf(cause.Traits), lacks)
		}
		_, isEncoding := trait.Capability(cause.Capability).Encoding()
		isGap := cause.Capability != "" && !isEncoding
		if isGap {
			isPart = func(each *trait.Trait) bool { return string(each.Capability) == cause.Capability }
		}
		parts := slices.DeleteFunc(trait.All(), func(each *trait.Trait) bool { return !isPart(each) })
		if isGap {
			has = func(c corpus.Case) bool {
				return slices.ContainsFunc(parts, func(each *trait.Trait) bool { return hasTrait(c, each) })
			}
		} else if cause.Element != "" {
			has = func(c corpus.Case) bool { return hasElement(c, ownName(cause.Element)) }
		}
		var about, others []corpus.Case
		for _, c := range builtin().Cases {
			isPoint := func(each *trait.Trait) bool { return slices.Contains(c.Rules, each.Rule) && hasTrait(c, each) }
			if slices.ContainsFunc(parts, isPoint) && has(c) {
				about = append(about, c)
			} else if len(others) < mostWitnesses && has(c) {
				others = append(others, c)
			}
		}
		return append(about, others[:min(len(others), max(mostWitnesses-len(about), 0))]...)
	})
}

func fromTreeOfCase[T any](c corpus.Case, read func(*trait.Document) T) T {
	return fromSharedTree(&treesOfCases, c.ID, 1, oracle.InputOf(c), read)
}

func hasTrait(c corpus.Case, sought *trait.Trait) bool {
	return fromTreeOfCase(c, func(d *trait.Document) bool { return len(d.Find(sought)) > 0 })
}

// hasElement takes an element's own name, the prefix of an extension, or an attribute's name after its mark.
func hasElement(c corpus.Case, name string) bool {
	if attribute, isAttribute := strings.CutPrefix(name, attributeMark); isAttribute {
		return bytes.Contains(c.Input, []byte(" "+attribute+"="))
	}
	names := elementsInCase.get(c.ID, 1, func() (names []string) {
		for _, element := range fromTreeOfCase(c, (*trait.Document).Elements) {
			own := ownName(element.Path)
			names = withMember(withMember(names, own), markup.Prefix(own))
		}
		return names
	})
	return slices.Contains(names, name)
}
