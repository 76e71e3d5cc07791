package diagnose

import (
	"context"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/corpus/validate"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// reading is one experiment: what the parser made of an input, held against what the reference made of it.
type reading struct {
	input oracle.Input
	// want is nil if the reference refuses the input, which is then not compared.
	want       *spec.Feed
	answer     oracle.Answer
	comparison oracle.Comparison
}

var (
	referenceInfo = reference.Parser().Info()
	rightAnswers  = memo[inputKey, *spec.Feed]{capacity: 2 << 20}
	validities    = memo[inputKey, bool]{capacity: 64 << 20}
)

// rightAnswer is nil if the reference refuses the input. The caller must not change it.
func rightAnswer(input oracle.Input) *spec.Feed {
	return rightAnswers.get(keyOf(input), len(input.Data), func() *spec.Feed {
		feed, err := reference.Parse(input)
		if err != nil {
			return nil
		}
		return feed
	})
}

func (r *reading) isValid() bool {
	return r.want != nil && validities.get(keyOf(r.input), len(r.input.Data), func() bool { return validate.IsValid(r.input) })
}

// isAsSoundAs is false of an input that is more faulty than another.
func (r *reading) isAsSoundAs(other *reading) bool {
	return r.want != nil && other.want != nil && len(r.want.Warnings) <= len(other.want.Warnings) &&
		(r.isValid() || !other.isValid())
}

// changesOfRightAnswer lists where the reference reads a variant otherwise than it read an input.
func changesOfRightAnswer(r *reading, variant oracle.Input) oracle.Comparison {
	return oracle.Weigh(r.want, oracle.Answer{Feed: rightAnswer(variant)}, referenceInfo, variant)
}

func hasSameAnswer(r *reading, variant oracle.Input) bool {
	return r.want != nil && rightAnswer(variant) != nil && len(changesOfRightAnswer(r, variant).Differences) == 0
}

// changeOfRightAnswer gives the other value that the reference gives a variant where a member's difference is.
func changeOfRightAnswer(m member, variant oracle.Input) (oracle.Difference, bool) {
	feed := rightAnswer(variant)
	if m.target.losesFeed() || m.difference.Field() == "items" || m.failing.want == nil || feed == nil {
		return oracle.Difference{}, false
	}
	outcome, change := target{first: m.difference}.look(&reading{want: feed, comparison: changesOfRightAnswer(m.failing, variant)})
	return change, outcome == oracle.Differs
}

func changesRightAnswer(m member, variant oracle.Input) bool {
	_, isChanged := changeOfRightAnswer(m, variant)
	return isChanged
}

func isInvalid(each *trait.Trait) bool { return each.Validity >= trait.Invalid }

func (t *Tracer) weigh(input oracle.Input, answer oracle.Answer) *reading {
	r := &reading{input: input, want: rightAnswer(input), answer: answer}
	r.comparison.Outcome = oracle.NotCompared
	if r.want != nil {
		r.comparison = oracle.Weigh(r.want, answer, t.info, input)
	}
	return r
}

// readAfresh asks the parser even if it has read the input before. Once the context ends, a reading shows nothing.
func (t *Tracer) readAfresh(ctx context.Context, input oracle.Input) *reading {
	if ctx.Err() != nil {
		return &reading{
			input: input, answer: oracle.Answer{Failure: oracle.Error},
			comparison: oracle.Comparison{Outcome: oracle.NotCompared, Why: oracle.WhyAdapterError},
		}
	}
	return t.weigh(input, t.parser.Parse(ctx, input))
}

// read reuses a recent reading, since the differences of one document lead to the same variants.
func (t *Tracer) read(ctx context.Context, input oracle.Input) *reading {
	key := keyOf(input)
	if t.inHand != nil && len(t.inHand.input.Data) == key.size && keyOf(t.inHand.input) == key {
		return t.inHand
	}
	r := t.recent.get(key, key.size, func() *reading { return t.readAfresh(ctx, input) })
	if ctx.Err() != nil {
		t.recent.forget(key)
	}
	return r
}
