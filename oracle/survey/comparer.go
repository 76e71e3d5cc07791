package survey

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

// bytesInFlight bounds the size of a document times the parsers at work on it, since each answer is a copy.
const bytesInFlight = 16 << 20

// Comparer gives feeds to several parsers, groups the differences from the reference, and traces each group to its
// faults. It takes one feed at a time, and what it learns from one serves the next.
type Comparer struct {
	Parsers []oracle.Parser
	// Fields limits the comparison to those fields and what lies in them, unless it is empty.
	Fields []string
	// Jobs is how many parsers work on a feed at once.
	Jobs int
	// WithoutCorpus saves the run of the corpus that a parser's first difference costs. A fault may then have
	// another id or kind than a run would give it.
	WithoutCorpus bool

	// skipsDiagnosis saves time in tests that are not about faults.
	skipsDiagnosis bool
	states         []parserState
}

// parserState is what has been learnt of one parser.
type parserState struct {
	timeSpent time.Duration
	// tracer is nil until the parser first differs.
	tracer   *diagnose.Tracer
	inCorpus []fault.Fault
}

// ParserResult is what one parser made of one feed.
type ParserResult struct {
	Parser     oracle.Info
	Comparison oracle.Comparison
	// Failure and Message say why the parser gave no feed.
	Failure oracle.Verdict
	Message string
	Items   int
	Groups  []Group
}

// Group is the values of one feed that differ in one field and in one way.
type Group struct {
	Field   string
	Members []oracle.Difference
	// Causes is that of the first member. It is empty if a policy excuses the group, or no cause was found.
	Causes []diagnose.Explanation
}

// Compare gives a result for each parser. Want is the reference's answer, or nil if that refused the input.
func (c *Comparer) Compare(ctx context.Context, input oracle.Input, want *spec.Feed) []ParserResult {
	results := make([]ParserResult, len(c.Parsers))
	c.forEachParser(min(c.Jobs, bytesInFlight/(len(input.Data)+1)), func(i int) {
		results[i] = c.ask(ctx, i, input, want)
	})
	return results
}

// forEachParser starts with the parsers that have been slowest so far, or the last of them would run alone.
func (c *Comparer) forEachParser(jobs int, work func(index int)) {
	if c.states == nil {
		c.states = make([]parserState, len(c.Parsers))
	}
	order := make([]int, len(c.Parsers))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(c.states[b].timeSpent, c.states[a].timeSpent) })
	_ = lists.InParallel(order, jobs, func(_, parser int) error {
		start := time.Now()
		work(parser)
		c.states[parser].timeSpent += time.Since(start)
		return nil
	})
}

func (c *Comparer) ask(ctx context.Context, index int, input oracle.Input, want *spec.Feed) ParserResult {
	info := c.Parsers[index].Info()
	var format spec.Format
	if want != nil {
		format = want.Format
	}
	var answer oracle.Answer
	if info.SkipsInput(format, input) == "" {
		answer = c.Parsers[index].Parse(ctx, input)
	}
	result := ParserResult{Parser: info, Failure: answer.Failure, Message: excerpt(answer.Message)}
	if answer.Feed != nil {
		result.Items = len(answer.Feed.Items)
	}
	if want == nil {
		return result
	}
	whole := oracle.Weigh(want, answer, info, input)
	result.Comparison = scope(c.Fields).limit(whole)
	result.Groups = groupAlike(result.Comparison.Differences)
	c.explain(ctx, index, diagnose.Feed{Input: input, Want: want, Answer: answer, Comparison: whole}, result.Groups)
	return result
}

func groupAlike(differences []oracle.Difference) (groups []Group) {
	type likeness struct {
		field  string
		how    oracle.How
		policy oracle.Policy
	}
	at := map[likeness]int{}
	for _, d := range differences {
		key := likeness{d.Field(), d.Cause, d.Policy}
		if _, known := at[key]; !known {
			at[key] = len(groups)
			groups = append(groups, Group{Field: key.field})
		}
		members := append(groups[at[key]].Members, d)
		// The first stands for the rest, so it must be the worst.
		if last := len(members) - 1; d.Harm.Rank() < members[0].Harm.Rank() {
			members[0], members[last] = d, members[0]
		}
		groups[at[key]].Members = members
	}
	return groups
}

// explain finds the faults behind one parser's unexcused differences. The first of each group stands for the rest.
func (c *Comparer) explain(ctx context.Context, index int, feed diagnose.Feed, groups []Group) {
	var unexcused []*Group
	var firsts []oracle.Difference
	for i, group := range groups {
		if first := group.Members[0]; first.Policy == "" {
			unexcused, firsts = append(unexcused, &groups[i]), append(firsts, first)
		}
	}
	if len(firsts) == 0 || c.skipsDiagnosis {
		return
	}
	for i, causes := range c.tracerOf(ctx, index).ExplainFeed(ctx, feed, firsts) {
		unexcused[i].Causes = causes
	}
}

// tracerOf learns the corpus when a parser first differs, so that its faults are named as a run of the corpus
// names them. A parser that agrees on every feed is spared the wait.
func (c *Comparer) tracerOf(ctx context.Context, index int) *diagnose.Tracer {
	state := &c.states[index]
	if state.tracer != nil {
		return state.tracer
	}
	state.tracer = diagnose.New(c.Parsers[index])
	if !c.WithoutCorpus {
		_ = state.tracer.LearnCorpus(ctx) // it fails only if the context ends, and then no result is used
		state.inCorpus = state.tracer.CorpusFaults(ctx)
	}
	return state.tracer
}

// corpusFaults lists every parser's faults on the corpus, as they were before any feed had a say in them.
func (c *Comparer) corpusFaults(ctx context.Context) (faults []fault.Fault) {
	c.forEachParser(c.Jobs, func(i int) { c.tracerOf(ctx, i) })
	for _, state := range c.states {
		faults = append(faults, state.inCorpus...)
	}
	return faults
}
