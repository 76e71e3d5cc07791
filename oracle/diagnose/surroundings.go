package diagnose

import (
	"context"
	"slices"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// surroundings is what a title needs besides the edit.
type surroundings struct {
	// traits holds the ids of those without which the edit does no harm.
	traits []string
	// beside names the other elements without which the edit does no harm.
	beside []string
	// source names the element from which the right value comes.
	source string
	// needsAddress means that the right value depends on the address from which the feed came.
	needsAddress bool
}

// surroundingsOf takes each trait of the cause and each element out in turn.
func (t *Tracer) surroundingsOf(ctx context.Context, m member) (found surroundings) {
	const mostTried = 24
	r := newReduction(m.failing.input)
	if len(r.all) > mostTried || m.failing.want == nil || !m.target.isShownIn(m.failing) {
		return found
	}
	found.needsAddress = m.failing.input.BaseURL != "" &&
		changesRightAnswer(m, withoutCause(m.failing.input, fault.Cause{Element: feedAddress}))
	found.traits = lists.Keep(slices.Concat(m.cause.Traits, m.cause.Setting), func(id string) bool {
		return !m.target.isShownIn(t.read(ctx, r.without(id)))
	})
	for i, element := range r.all {
		name := ownName(element.Path)
		rest := r.withoutElements(i)
		isInEveryFeed := element.Required && (!r.isLeaf(i) || m.cause.Element == "" && !changesRightAnswer(m, rest))
		if isInEveryFeed || name == "item" || name == "entry" || markup.Prefix(name) == markup.Unknown {
			continue
		}
		if changesRightAnswer(m, rest) {
			found.source = name
		} else if after := t.read(ctx, rest); after.want != nil && len(after.want.Items) == len(m.failing.want.Items) &&
			m.target.isGoneFrom(after) {
			// An element that only carries a trait of the setting would tell a reader nothing.
			if isSubset(m.cause.Setting, traitIDs(rest)) {
				found.beside = withMember(found.beside, name)
			}
		}
	}
	return found
}
