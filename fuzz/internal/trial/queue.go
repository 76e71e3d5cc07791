package trial

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Queue holds differences until there is time to reduce them, and gives first those that are most likely to be new.
type Queue struct {
	known   *Known
	waiting []*waiting
	// keys holds what tells the waiting differences apart, so that each waits once.
	keys map[string]bool
	// turns counts, by subject, the differences that have been given out.
	turns map[string]int
}

type waiting struct {
	Difference
	clues clues
	key   string
	// hasKnownCause may be out of date, since more becomes known.
	hasKnownCause bool
}

// NewQueue returns an empty queue.
func NewQueue(known *Known) *Queue {
	return &Queue{known: known, keys: map[string]bool{}, turns: map[string]int{}}
}

// Add leaves out a difference that is explained, or that is like one which waits already.
func (q *Queue) Add(s Difference) {
	c := s.clues()
	if q.known.explains(c) {
		return
	}
	key := strings.Join(slices.Concat(c.subjects, []string{string(c.how)}, slices.Sorted(maps.Keys(c.ids))), "\n")
	if q.keys[key] {
		return
	}
	q.keys[key] = true
	q.waiting = append(q.waiting, &waiting{s, c, key, q.known.hasKnownCause(c)})
	// A long search would never get to the least promising, and they hold their documents in memory.
	const most = 2000
	if len(q.waiting) > most {
		slices.SortStableFunc(q.waiting, q.compare)
		for _, dropped := range q.waiting[most/2:] {
			delete(q.keys, dropped.key)
		}
		q.waiting = slices.Delete(q.waiting, most/2, len(q.waiting))
	}
}

// compare takes the subjects in turn, so that one which goes wrong in many ways does not keep the others waiting.
func (q *Queue) compare(a, b *waiting) int {
	lastIf := func(isLast bool) int {
		if isLast {
			return 1
		}
		return 0
	}
	return cmp.Or(
		lastIf(a.hasKnownCause)-lastIf(b.hasKnownCause),
		q.turns[a.clues.subjects[0]]-q.turns[b.clues.subjects[0]],
		lastIf(a.trial.IsCostly())-lastIf(b.trial.IsCostly()),
		a.Harm.Rank()-b.Harm.Rank(),
		len(a.trial.changed.Data)-len(b.trial.changed.Data),
	)
}

// Next takes out the most promising difference that nothing known explains. With onlyUnlike, it leaves one that
// has a known cause.
func (q *Queue) Next(onlyUnlike bool) (s Difference, exists bool) {
	for len(q.waiting) > 0 {
		next := slices.MinFunc(q.waiting, q.compare)
		if onlyUnlike && next.hasKnownCause {
			break
		}
		isExplained := q.known.explains(next.clues)
		if !isExplained && !next.hasKnownCause && q.known.hasKnownCause(next.clues) {
			next.hasKnownCause = true
			continue
		}
		q.waiting = slices.DeleteFunc(q.waiting, func(each *waiting) bool { return each == next })
		delete(q.keys, next.key)
		if !isExplained {
			q.turns[next.clues.subjects[0]]++
			return next.Difference, true
		}
	}
	return Difference{}, false
}

// Unexplained counts the waiting differences that are not even like a known one.
func (q *Queue) Unexplained() (count int) {
	for _, each := range q.waiting {
		if !q.known.explains(each.clues) && !q.known.hasKnownCause(each.clues) {
			count++
		}
	}
	return count
}
