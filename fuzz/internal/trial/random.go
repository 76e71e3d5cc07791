package trial

import (
	"cmp"
	"iter"
	"slices"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/fuzz/internal/sweep"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// Random draws a trial: a generated feed or a seed, with up to three changes.
func (s *Setting) Random(source choice.Source) *Trial {
	var t *Trial
	switch dice := source.IntN(100); {
	case dice >= 92 && len(s.Seeds) > 0:
		t = &Trial{setting: s, base: oneOf(source, s.Seeds), isShared: true}
	case dice >= 60 && dice < 66 && s.aim != nil:
		return s.OfProbe(s.aim.Draw(source))
	case dice >= 70 && len(s.Own) > 0:
		t = &Trial{setting: s, base: oneOf(source, s.Own), isShared: true}
	default:
		t = s.generate(choice.Draw(source))
	}
	if s.Info.Reads(t.base.Format()) {
		t.change(s.randomChanges(source, t.base))
	}
	return t
}

// Documents yields the documents of random trials without end, for a search that needs no right answers.
func Documents(seed uint64, reads func(spec.Format) bool) iter.Seq[oracle.Input] {
	formats := slices.DeleteFunc(spec.Formats(), func(format spec.Format) bool { return !reads(format) })
	s := &Setting{Info: oracle.Info{Formats: formats}, Strict: true}
	return func(yield func(oracle.Input) bool) {
		for number := int64(0); ; number++ {
			t := s.Random(choice.Random(seed, number))
			if !yield(t.base.Input()) || t.changes != nil && !yield(t.changed) {
				return
			}
		}
	}
}

func oneOf[T any](source choice.Source, list []T) T { return list[source.IntN(1<<16)%len(list)] }

func (s *Setting) randomChanges(source choice.Source, base *change.Base) []change.Change {
	switch dice := source.IntN(100); {
	case dice < 40:
		return s.randomTraits(source, base, 1)
	case dice < 55:
		return s.randomTraits(source, base, 2)
	case dice < 60:
		return s.randomTraits(source, base, 3)
	case dice < 85:
		return randomOddity(source, base)
	case dice < 92:
		return append(randomOddity(source, base), s.randomTraits(source, base, 1)...)
	}
	return []change.Change{change.Blind(source)}
}

// randomTraits adds traits in the reverse of the order in which they are removed, so an encoding comes last.
func (s *Setting) randomTraits(source choice.Source, base *change.Base, count int) []change.Change {
	likely := sweep.TraitsFor(base.Format())
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = source.IntN(len(likely))
	}
	slices.SortFunc(indexes, func(a, b int) int { return cmp.Compare(b, a) })
	var changes []change.Change
	for _, index := range slices.Compact(indexes) {
		t, places := likely[index], change.Places{First: source.IntN(1 << 8)}
		if every := source.IntN(4); every > 0 && t.Validity != trait.IllFormed {
			places = change.Places{First: places.First % every, Every: every}
		}
		changes = append(changes, change.WithTrait(t, places, s.holds(t)))
	}
	return changes
}

// randomOddity returns one change at one site, or none if the site has no use for the kind that was drawn.
func randomOddity(source choice.Source, base *change.Base) []change.Change {
	site := oneOf(source, base.Sites())
	var choices []change.Change
	switch kind := source.IntN(3); {
	case kind == 0 && !site.IsJSON():
		word := oneOf(source, change.Words())
		if source.IntN(2) == 1 {
			word = oneOf(source, word.Forms())
		}
		holder, items := base.Holders()
		if site.Item != change.InFeed {
			holder = items[site.Item]
		}
		return []change.Change{word.Insert(holder, source.IntN(2) == 1)}
	case kind == 1:
		for _, syntax := range change.Syntaxes() {
			for _, slot := range change.Slots(site, syntax) {
				// What a value means depends on the element, which is known only in the sweeps' own feeds.
				choices = append(choices, oneOf(source, change.Values(syntax)).Unasserted().Put(slot))
			}
		}
	default:
		choices = change.Oddities(site)
	}
	if len(choices) == 0 {
		return nil
	}
	return []change.Change{oneOf(source, choices)}
}
