package trial

import (
	"context"
	"slices"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose/growth"
	"github.com/feedproof/feedproof/spec"
)

// Difference is one thing that a parser got wrong in a trial.
type Difference struct {
	oracle.Difference
	// trial is the one that shows the difference, which may have only some changes of the one that was judged.
	trial *Trial
	// want is the right answer, and failure is the parser's if it has no feed.
	want    *spec.Feed
	failure oracle.Answer
	// origin is set for a difference of a generated feed as it was drawn, and steep for one of growth.
	origin *origin
	steep  *growth.Steep
	// ownSite is set for a difference in the own output. It is where the value stands in the plain document.
	ownSite *change.Site
}

// Outcome is what came of a trial.
type Outcome struct {
	Differences []Difference
	// Executions counts the answers that were compared.
	Executions int
	// AdapterError is set if the adapter failed, which is never held against the parser.
	AdapterError string
}

// judging is one trial being put to a parser.
type judging struct {
	ctx    context.Context
	parser oracle.Parser
	Outcome
}

func (t *Trial) request(input oracle.Input) oracle.Request {
	return oracle.Request{Input: input, Own: t.judgesOwn}
}

// ask gets an answer that is about to be compared.
func (j *judging) ask(request oracle.Request) oracle.Answer {
	answer := oracle.Ask(j.ctx, j.parser, request)
	if answer.Failure == oracle.Error {
		j.AdapterError = answer.Message
	} else {
		j.Executions++
	}
	return answer
}

// JudgeAll gives the outcomes that [Trial.Judge] would. It asks at once for the answers that are sure to be needed.
func JudgeAll(ctx context.Context, parser oracle.Parser, trials []*Trial) (outcomes []Outcome) {
	var requests []oracle.Request
	for _, t := range trials {
		if t.IsCostly() || !t.setting.Info.Reads(t.base.Format()) {
			continue
		}
		if !t.isShared {
			requests = append(requests, t.request(t.base.Input()))
		}
		if t.hasChangesToJudge() {
			requests = append(requests, t.request(t.changed))
		}
	}
	prepared := remember(parser)
	for i, answer := range oracle.AskAll(ctx, parser, requests) {
		prepared.answers[questionOf(requests[i])] = answer
	}
	for _, t := range trials {
		if t.IsCostly() {
			outcomes = append(outcomes, t.Judge(ctx, parser))
		} else {
			outcomes = append(outcomes, t.Judge(ctx, prepared))
		}
	}
	return outcomes
}

func (t *Trial) hasChangesToJudge() bool {
	return t.changes != nil && t.setting.Info.SkipsInput(t.base.Format(), t.changed) == ""
}

// Judge puts a trial to a parser.
func (t *Trial) Judge(ctx context.Context, parser oracle.Parser) Outcome {
	j := &judging{ctx: ctx, parser: parser}
	switch {
	case t.shape != nil && t.setting.MeasuresGrowth:
		j.Differences = t.judgeGrowth(j)
	case t.shape == nil && t.setting.Info.Reads(t.base.Format()):
		plain := t.plainAnswer(j)
		if t.generated != nil {
			j.Differences = t.judgeGenerated(plain())
		}
		j.Differences = append(j.Differences, t.judgeInHalves(j, plain)...)
	}
	return j.Outcome
}

func (t *Trial) judgeGrowth(j *judging) []Difference {
	steep, unanswered := growth.Find(j.ctx, j.parser, *t.shape)
	switch {
	case steep != nil:
		return []Difference{{trial: t, steep: steep}}
	case unanswered == nil:
		return nil
	}
	// A parser may refuse what is too large or too deep for it, but must not crash or hang.
	grown := &Trial{setting: t.setting, shape: t.shape, changed: *unanswered}
	if lost := grown.lossOf(j.ask(grown.request(*unanswered))); lost.isAccident() && j.ctx.Err() == nil {
		return []Difference{lost}
	}
	return nil
}

// lossOf is the difference of an answer that has no feed.
func (t *Trial) lossOf(answer oracle.Answer) Difference {
	lost := oracle.LostFeed(answer.Failure)
	return Difference{Difference: lost, trial: t, failure: answer}
}

// judgeInHalves splits the changes of a document that the parser loses, since the loss hides what the rest would show.
func (t *Trial) judgeInHalves(j *judging, plain func() *plainAnswer) []Difference {
	differences := t.judgeChanges(j, plain)
	if len(differences) == 0 || differences[0].Path != "" || len(t.changes) == 1 || j.ctx.Err() != nil {
		return differences
	}
	var inHalves []Difference
	for changes := range slices.Chunk(t.changes, (len(t.changes)+1)/2) {
		half := t.with(withItemsOf(t.base, changes), changes)
		inHalves = append(inHalves, half.judgeInHalves(j, half.plainAnswer(j))...)
		// Each hang costs a whole time-out, so the first is enough.
		if slices.ContainsFunc(inHalves, Difference.isHang) {
			break
		}
	}
	if !slices.ContainsFunc(inHalves, func(s Difference) bool { return s.Path == "" }) {
		return append(inHalves, differences...)
	}
	return inHalves
}

// withItemsOf cuts a base down to the items that changes are made in, and any others that are named.
func withItemsOf(base *change.Base, changes []change.Change, also ...int) *change.Base {
	if slices.ContainsFunc(changes, change.Change.IsPlacedByNumber) {
		return base
	}
	spare := slices.DeleteFunc(base.Parts(changes), func(part change.Site) bool {
		return !part.IsItem() || slices.Contains(also, part.Item)
	})
	if _, items := base.Holders(); len(spare) == len(items) && len(spare) > 0 {
		spare = spare[1:] // some formats need an item
	}
	if len(spare) == 0 {
		return base
	}
	return base.Without(spare)
}

func (s Difference) isHang() bool { return s.failure.Failure == oracle.Timeout }

// isAccident reports whether the parser crashed or hung. The message then tells causes apart better than the input
// does.
func (s Difference) isAccident() bool { return s.isHang() || s.failure.Failure == oracle.Crash }
