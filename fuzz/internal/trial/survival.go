package trial

import (
	"reflect"
	"slices"
	"sync"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// plainAnswer is what the parser and the reference make of a trial's plain document.
type plainAnswer struct {
	answer oracle.Answer
	want   func() *spec.Feed
	// wrong lists the fields that the parser gets wrong already, about which a change can show nothing.
	wrong     func() []string
	ownValues func() []ownValue
}

// plainAnswer returns a function that asks the parser when it is first called.
func (t *Trial) plainAnswer(j *judging) func() *plainAnswer {
	return sync.OnceValue(func() *plainAnswer {
		if !t.isShared {
			return t.newPlainAnswer(j.ask(t.request(t.base.Input())))
		}
		if known, isKnown := t.setting.plainAnswers.Load(t.base); isKnown {
			return known.(*plainAnswer)
		}
		// It is not counted, since which trial comes first depends on the number of processes.
		b := t.newPlainAnswer(oracle.Ask(j.ctx, j.parser, t.request(t.base.Input())))
		if b.answer.Feed != nil {
			t.setting.plainAnswers.Store(t.base, b)
		}
		return b
	})
}

func (t *Trial) newPlainAnswer(answer oracle.Answer) *plainAnswer {
	input, info := t.base.Input(), t.setting.Info
	b := &plainAnswer{answer: answer}
	b.ownValues = sync.OnceValue(func() []ownValue { return ownValues(t.base, answer) })
	b.want = sync.OnceValue(func() *spec.Feed {
		want, _ := reference.Parse(input) // nil, which the caller looks for
		return want
	})
	b.wrong = sync.OnceValue(func() (fields []string) {
		for _, d := range oracle.Weigh(b.want(), answer, info, input).Blamed() {
			fields = append(fields, d.Field())
		}
		slices.Sort(fields)
		return slices.Compact(fields)
	})
	return b
}

// judgeChanges lists what the changes have cost that they did not touch, and what they assert that is misread.
func (t *Trial) judgeChanges(j *judging, plain func() *plainAnswer) []Difference {
	info := t.setting.Info
	if !t.hasChangesToJudge() {
		return nil
	}
	answer := j.ask(t.request(t.changed))
	mayLoseFeed := slices.ContainsFunc(t.changes, func(c change.Change) bool { return c.MayLoseFeed })
	lost := t.lossOf(answer)
	switch {
	case answer.Failure == oracle.Error, mayLoseFeed && !lost.isAccident(), plain().answer.Feed == nil:
		return nil
	case lost.isAccident():
		return []Difference{lost}
	// The other probes try the same changes on the model's fields.
	case t.judgesOwn && answer.Feed == nil:
		return nil
	case t.judgesOwn:
		return t.judgeOwn(plain(), answer)
	}
	assertsNothing := !slices.ContainsFunc(t.changes, func(c change.Change) bool { return c.Asserts != 0 })
	if assertsNothing && reflect.DeepEqual(answer.Feed, plain().answer.Feed) {
		return nil
	}
	want, _ := reference.Parse(t.changed)
	switch {
	// A document that our own parser gives up on may be no feed any more.
	case plain().want() == nil, want == nil, info.SkipsInput(want.Format, t.changed) != "":
		return nil
	case answer.Feed == nil:
		return []Difference{lost}
	case info.SelfGraded:
		return t.judgeReference(plain().want(), answer)
	}
	return t.judgeValues(plain(), want, answer)
}

func (t *Trial) judgeValues(plain *plainAnswer, want *spec.Feed, answer oracle.Answer) (differences []Difference) {
	touch := sync.OnceValue(func() touch { return t.touchOf(plain.want(), want) })
	var excused []oracle.Difference
	for _, d := range oracle.Weigh(want, answer, t.setting.Info, t.changed).Blamed() {
		field := d.Field()
		wasWrong := slices.ContainsFunc(plain.wrong(), func(old string) bool { return overlap(old, field) })
		if !wasWrong && touch().holds(d) {
			differences = append(differences, Difference{Difference: d, trial: t, want: want})
		} else if !wasWrong {
			excused = append(excused, d)
		}
	}
	if d, isLost := t.firstLossBeside(excused, plain.want(), want); isLost {
		differences = append(differences, Difference{Difference: d, trial: t, want: want})
	}
	return differences
}

// judgeReference holds the reference to its own answer for the plain document, as no other parser can judge it.
func (t *Trial) judgeReference(want *spec.Feed, answer oracle.Answer) (differences []Difference) {
	altersAnswer := func(c change.Change) bool { return c.Asserts != 0 || c.IsPlacedByNumber() && !c.KeepsAnswer() }
	if slices.ContainsFunc(t.changes, altersAnswer) || len(want.Items) != len(answer.Feed.Items) {
		return nil
	}
	untouched := touch{Trial: t}
	for _, d := range oracle.Weigh(want, answer, t.setting.Info, t.changed).Blamed() {
		if untouched.holds(d) {
			differences = append(differences, Difference{Difference: d, trial: t, want: want})
		}
	}
	return differences
}

// overlap reports whether one field is, or holds, the other. The list of items is not taken to hold their fields.
func overlap(a, b string) bool {
	holds := func(outer, inner string) bool { return outer != "items" && spec.Within(inner, outer) }
	return a == b || holds(a, b) || holds(b, a)
}
