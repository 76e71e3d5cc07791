package trial

import (
	"context"
	"slices"

	"github.com/feedproof/feedproof/corpus/shrink"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Reduce shrinks a difference's trial, adds its signature to known, and returns the input as a fault that is still
// to be traced. It returns nil if the signature proves to be known, if the difference does not show again, or if ctx
// ends first; but a crash or a hang, whose id does not depend on the reduction, is returned as far as it got.
func (s Difference) Reduce(ctx context.Context, parser oracle.Parser, known *Known) *fault.Fault {
	var earlier []Difference
	switch {
	case s.trial.shape != nil, s.isHang():
	case s.origin != nil:
		s, earlier = reduceGenerated(ctx, parser, s, known)
	default:
		s = reduceChanges(ctx, parser, s)
	}
	if ctx.Err() != nil && !s.isAccident() {
		return nil
	}
	isNew := !known.Explains(s) && (s.origin == nil || !s.isUnreadExtension())
	if isNew && !s.repeats(ctx, parser) {
		return nil
	}
	for _, form := range append(earlier, s) {
		if isNew || s.origin != nil {
			known.Add(form.signature())
		}
	}
	if !isNew {
		return nil
	}
	return s.untraced()
}

// repeats asks the parser afresh, so that one which fails at random is not accused of failing on this input.
// Growth has been measured several times already, and the oracle gives a hang a second chance itself.
func (s Difference) repeats(ctx context.Context, parser oracle.Parser) bool {
	times := 1
	switch {
	case s.steep != nil || s.isHang() || ctx.Err() != nil:
		return true
	case s.isAccident():
		times = 4
	}
	alone := *s.trial
	if s.origin != nil {
		alone.changes = nil
	}
	for range times {
		if !slices.ContainsFunc(alone.Judge(ctx, parser).Differences, s.isLike) {
			return false
		}
	}
	return true
}

// reduction is the least trial so far that shows a difference of some changes.
type reduction struct {
	ctx    context.Context
	parser oracle.Parser
	Difference
	// tries bounds each pass.
	tries int
}

// reduceChanges guesses what matters before it searches, since a slow parser has hundreds of differences
// to get through. An input need only be narrow: diagnosis gives its fault the least example.
func reduceChanges(ctx context.Context, parser oracle.Parser, s Difference) Difference {
	r := &reduction{ctx: ctx, parser: remember(parser), Difference: s, tries: 24}
	// With megabytes of text each try takes seconds, and such a probe is a small feed but for that text.
	if rest := slices.DeleteFunc(slices.Clone(s.trial.changes),
		change.Change.IsHuge); len(rest) < len(s.trial.changes) {
		if !r.shows(s.trial.base, rest) {
			return s
		}
	}
	if len(r.trial.changed.Data) > 128<<10 {
		r.tries = 2
	}
	r.keepItemsConcerned()
	r.dropChanges()
	r.keepItemsConcerned()
	if !r.keepFieldsConcerned() {
		r.dropParts()
	}
	return r.Difference
}

// shows moves the reduction to a smaller trial, if that has the difference too.
func (r *reduction) shows(base *change.Base, changes []change.Change) bool {
	if r.ctx.Err() != nil || len(changes) == 0 {
		return false
	}
	candidate, j := r.trial.with(base, changes), &judging{ctx: r.ctx, parser: r.parser}
	for _, again := range candidate.judgeChanges(j, candidate.plainAnswer(j)) {
		if again.isLike(r.Difference) {
			r.Difference = again
			return true
		}
	}
	return false
}

// keepItemsConcerned keeps the difference's item, and the changes nearest to it with their items.
func (r *reduction) keepItemsConcerned() {
	changes := r.suspects()
	if base := withItemsOf(r.trial.base, changes, placeOf(r.Path).item); base != r.trial.base {
		r.shows(base, changes)
	}
}

// dropChanges leaves as few changes as bring the difference on. The items of the others go with them, which
// makes each try cheaper than the last, unless the difference needs an item that is not changed.
func (r *reduction) dropChanges() {
	base, item := r.trial.base, placeOf(r.Path).item
	shrink.Least(r.trial.changes, r.tries, func(changes []change.Change) bool {
		return r.shows(withItemsOf(base, changes, item), changes)
	})
	if base == r.trial.base && len(r.trial.changes) > 1 {
		shrink.Least(r.trial.changes, r.tries, func(changes []change.Change) bool { return r.shows(base, changes) })
	}
}

// keepFieldsConcerned keeps only the elements that are changed or that can give the difference's field, in one item if it
// can.
func (r *reduction) keepFieldsConcerned() bool {
	t, topic, item := r.trial, change.TopicOf(r.Field()), max(placeOf(r.Path).item, 0)
	spare := slices.DeleteFunc(t.base.Parts(t.changes), func(part change.Site) bool {
		if part.IsItem() {
			return part.Item == item || r.ownSite != nil && part.Item == r.ownSite.Item
		}
		if r.ownSite != nil {
			return liesIn(*r.ownSite, part)
		}
		return topic != change.Other && part.Topics().Has(topic) && part.Item == placeOf(r.Path).item
	})
	if len(spare) == 0 {
		return true
	}
	base := t.base.Without(spare)
	if r.shows(base, t.changes) {
		return true
	}
	return len(t.changes) == 1 && slices.ContainsFunc(t.changes[0].Shifts(), func(shifted change.Change) bool {
		return r.shows(base, []change.Change{shifted})
	})
}

// dropParts searches for the items and elements that the difference can do without.
func (r *reduction) dropParts() {
	t := r.trial
	parts := t.base.Parts(t.changes)
	shrink.Least(parts, r.tries, func(kept []change.Site) bool {
		spare := slices.DeleteFunc(slices.Clone(parts), func(part change.Site) bool {
			return slices.ContainsFunc(kept, func(other change.Site) bool { return other.Node == part.Node })
		})
		return r.shows(t.base.Without(spare), t.changes)
	})
}
