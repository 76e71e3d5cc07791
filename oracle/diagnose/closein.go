package diagnose

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/shrink"
	"github.com/feedproof/feedproof/oracle"
)

const (
	// longestClosedIn keeps the comparison of two texts quick, and their tokens fewer than there are plain runes.
	longestClosedIn  = 8 << 10
	mostTriesOnEdits = 30
)

// closeIn leaves the smallest edit that it can find between an example and its twin. Removing a trait or an element
// changes every instance of it, and more of each than may be needed.
func (t *Tracer) closeIn(ctx context.Context, e *example) {
	failing := e.failing.input
	if e.failing.want == nil || len(failing.Data) > longestClosedIn ||
		e.twin != nil && (treeOf(failing).Encoding.Name != treeOf(e.twin.input).Encoding.Name ||
			failing.ContentType != e.twin.input.ContentType || len(e.twin.input.Data) > longestClosedIn) {
		return
	}
	s := closing{tracer: t, example: e}
	if s.differsOnlyInText() {
		s.mendOneTrait(ctx)
		s.spoilLeast(ctx)
		s.mendLeast(ctx)
	}
	if e.lacks == "" {
		s.seekNearerTwin(ctx)
	}
	if s.differsOnlyInText() {
		s.tryAnyAttribute(ctx)
	}
}

// closing is a series of experiments on texts near an example and its twin.
type closing struct {
	tracer *Tracer
	*example
}

func (s closing) differsOnlyInText() bool {
	return s.twin != nil && s.failing.input.BaseURL == s.twin.input.BaseURL &&
		treeOf(s.failing.input).Encoding == treeOf(s.twin.input).Encoding
}

// mendOneTrait takes out the one trait whose removal changes least, where it takes several together to fail.
func (s closing) mendOneTrait(ctx context.Context) {
	if len(s.cause.Traits) < 2 {
		return
	}
	for _, id := range s.cause.Traits {
		other := *s.example
		trial := closing{s.tracer, &other}
		if trial.tryAsTwin(ctx, documentOf(s.failing.input).without(id), s.twin, false) {
			nearer, _ := trial.distance()
			if present, _ := s.distance(); nearer < present {
				s.twin = trial.twin
			}
		}
	}
}

// mendLeast makes as few of the twin's changes as cure the failing input.
func (s closing) mendLeast(ctx context.Context) {
	pieces, isRespelling := piecesOf(s.failing.input, s.twin.input), hasSameAnswer(s.failing, s.twin.input)
	shrink.Least(changesAmong(pieces), mostTriesOnEdits, func(mended []int) bool {
		text := splice(pieces, func(i int) bool { return !slices.Contains(mended, i) })
		return len(mended) > 0 && s.tryAsTwin(ctx, s.encode(text), s.twin, isRespelling)
	})
}

// spoilLeast keeps as few of the differences from the twin as make it fail, so that one instance is left of many.
func (s closing) spoilLeast(ctx context.Context) {
	pieces := piecesOf(s.failing.input, s.twin.input)
	known := slices.Concat(traitIDs(s.failing.input), traitIDs(s.twin.input))
	// The twin may have other words in the place of the failing input's, which would make nonsense among them.
	isRespelling := hasSameAnswer(s.failing, s.twin.input)
	changes := changesAmong(pieces)
	shrink.Least(changes, mostTriesOnEdits, func(spoilt []int) bool {
		takesWords := slices.ContainsFunc(changes, func(i int) bool { return pieces[i].twin != "" && !slices.Contains(spoilt, i) })
		if len(spoilt) == 0 || takesWords && !isRespelling {
			return false
		}
		input := s.encode(splice(pieces, func(i int) bool { return slices.Contains(spoilt, i) }))
		if isRespelling && !hasSameAnswer(s.failing, input) || !isSubset(traitIDs(input), known) ||
			!isSubset(s.cause.Traits, traitIDs(input)) {
			return false
		}
		r := s.tracer.read(ctx, input)
		// With fewer instances, a value is wrong in fewer places. A refusal stays the same.
		w := s.target
		w.isStrict = w.losesFeed()
		outcome, difference := w.look(r)
		isAlike := difference.Cause == s.difference.Cause && difference.Harm == s.difference.Harm
		if outcome != oracle.Differs || !isAlike || !r.isAsSoundAs(s.failing) {
			return false
		}
		s.failing, s.difference = r, difference
		return true
	})
}

// tryAsTwin takes an input as the twin if it is as sound as another, and the parser reads it rightly. It must keep the
// value in question, or else the whole right answer.
func (s closing) tryAsTwin(ctx context.Context, input oracle.Input, asSoundAs *reading, keepsAnswer bool) bool {
	isNewlyInvalid := func(id string) bool {
		return isInvalid(traitOf(id)) && !slices.Contains(traitIDs(s.failing.input), id)
	}
	change, _ := changeOfRightAnswer(s.member, input)
	if ctx.Err() != nil || change.Cause == oracle.Missing || keepsAnswer && !hasSameAnswer(s.failing, input) ||
		slices.ContainsFunc(traitIDs(input), isNewlyInvalid) {
		return false
	}
	r := s.tracer.read(ctx, input)
	losesItem := r.want != nil && s.effect() == oracle.LosesItem && len(r.want.Items) < len(s.failing.want.Items)
	if losesItem || !s.target.isGoneFrom(r) || !r.isAsSoundAs(asSoundAs) {
		return false
	}
	s.twin = r
	return true
}

func (s closing) encode(text string) oracle.Input {
	input := s.failing.input
	tree := markup.Parse(text)
	tree.Encoding = treeOf(input).Encoding
	input.Data = tree.Bytes()
	return input
}

// piece is a stretch of the failing input, with what the twin has in its place.
type piece struct{ failing, twin string }

var token = regexp.MustCompile(`(?s)<!\[CDATA\[|\]\]>|<[/!?]?\w[\w:.-]*|&#?\w+;|\w+|\s+|.`)

// piecesOf compares two texts token by token.
func piecesOf(failing, twin oracle.Input) (pieces []piece) {
	var tokens []string
	numbers := map[string]rune{}
	number := func(input oracle.Input) (runes []rune) {
		for _, each := range token.FindAllString(treeOf(input).Top.String(), -1) {
			if _, isKnown := numbers[each]; !isKnown {
				numbers[each], tokens = rune(len(tokens)), append(tokens, each)
			}
			runes = append(runes, numbers[each])
		}
		return runes
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // The result must not depend on the machine's speed.
	for _, diff := range differ.DiffMainRunes(number(failing), number(twin), false) {
		var text strings.Builder
		for _, each := range diff.Text {
			text.WriteString(tokens[each])
		}
		switch last := len(pieces) - 1; {
		case diff.Type == diffmatchpatch.DiffEqual:
			pieces = append(pieces, piece{text.String(), text.String()})
		case diff.Type == diffmatchpatch.DiffDelete:
			pieces = append(pieces, piece{failing: text.String()})
		case last >= 0 && pieces[last].twin == "":
			pieces[last].twin = text.String()
		default:
			pieces = append(pieces, piece{twin: text.String()})
		}
	}
	return pieces
}

func changesAmong(pieces []piece) []int {
	return slices.DeleteFunc(indexesUpTo(len(pieces)), func(i int) bool { return pieces[i].failing == pieces[i].twin })
}

func splice(pieces []piece, isFromFailing func(int) bool) string {
	var text strings.Builder
	for i, each := range pieces {
		if isFromFailing(i) {
			text.WriteString(each.failing)
		} else {
			text.WriteString(each.twin)
		}
	}
	return text.String()
}
