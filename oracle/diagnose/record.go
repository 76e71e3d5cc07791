package diagnose

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// record gathers the members of one fault.
type record struct {
	id string
	// cause is what the fault is named after. A member's own may be narrower, or the same edit elsewhere.
	cause fault.Cause
	// best is the member that gives the fault its kind, harm, clause and example.
	best member
	// example is best once it has been cut down. It is nil until the fault is described.
	example *example
	// byCause holds the best member of each cause that was joined. Each may break a rule of its own.
	byCause                           map[string]member
	cases, hiddenIn, findings, fields []string
	// isAskedFor is false of a fault that was met only in the corpus.
	isAskedFor bool
}

func (r *record) explanation(cause fault.Cause, line int) Explanation {
	return Explanation{Fault: r.id, Kind: r.shown().kind, Cause: cause, Line: line}
}

// shown is the best member, in the form in which it is shown if it has one yet.
func (r *record) shown() member {
	if r.example != nil {
		return r.example.member
	}
	return r.best
}

// admit files a member under its fault. It returns nil if the member does not repeat, or if the context ends.
func (t *Tracer) admit(ctx context.Context, m member) *record {
	id, cause := t.idOf(ctx, m)
	kept := t.records[id]
	isBest := kept == nil || compareAsExample(m, kept.best) < 0
	if (isBest || t.isUnsteady) && !t.repeats(ctx, m) || ctx.Err() != nil {
		return nil
	}
	if kept == nil {
		kept = &record{id: id, byCause: map[string]member{}}
		t.records[id] = kept
	}
	if isBest {
		kept.cause, kept.best, kept.example = cause, m, nil
	}
	own := fault.ID("", m.cause, "")
	if known, isKnown := kept.byCause[own]; !isKnown || compareAsExample(m, known) < 0 {
		kept.byCause[own] = m
	}
	switch {
	case m.claim.from != nil && m.isHidden:
		kept.hiddenIn = withMember(kept.hiddenIn, m.claim.from.ID)
	case m.claim.from != nil:
		kept.cases = withMember(kept.cases, m.claim.from.ID)
	}
	kept.findings = withMember(kept.findings, m.claim.finding)
	kept.fields = withMember(kept.fields, m.difference.Field())
	return kept
}

// admitCasesLike lets the cases that show a new fault have their say in its kind and its example.
func (t *Tracer) admitCasesLike(ctx context.Context, m member, kept *record) {
	for _, other := range t.membersOf(ctx, slices.Concat(witnessesOf(m.cause), witnessesOf(kept.cause))) {
		isSameCause := func(cause fault.Cause) bool { return fault.ID("", cause, "") == fault.ID("", other.cause, "") }
		if other.effect() == m.effect() && (isSameCause(m.cause) || isSameCause(kept.cause)) {
			t.admit(ctx, other)
		}
	}
}

func withMember(sorted []string, name string) []string {
	at, isPresent := slices.BinarySearch(sorted, name)
	if isPresent || name == "" {
		return sorted
	}
	return slices.Insert(sorted, at, name)
}

// These say how often the deciding experiments must give the same result. A parser that is wrong at random fails
// hundreds of cases, so a few tries would let one of them through.
const triesWhenSteady, triesWhenUnsteady = 3, 24

// repeats runs the deciding experiments again, so that a parser which fails at random is accused of nothing.
func (t *Tracer) repeats(ctx context.Context, m member) bool {
	tries := triesWhenSteady
	switch {
	case m.hangs:
		return true
	case t.isUnsteady:
		tries = triesWhenUnsteady
	case m.crashes:
		// Each try may cost a new process, and the oracle has made two.
		tries = 1
	}
	for range tries {
		again := t.readAfresh(ctx, m.failing.input)
		isShown := m.target.isShownIn(again) || m.claim.isBreachedBy(t.info, again, m.difference)
		if !isShown || m.twin != nil && !m.target.isGoneFrom(t.readAfresh(ctx, m.twin.input)) {
			t.isUnsteady = t.isUnsteady || ctx.Err() == nil
			return false
		}
	}
	return true
}

// hasGround reports whether a member's kind rests on a rule about its cause. The reference's word alone, or the
// rule of a case that only happens to have a misread element, yields to one that does.
func (m member) hasGround() bool {
	if len(m.cause.Traits) == 0 {
		return m.isOnPoint || m.crashes
	}
	return len(m.claim.rules) > 0 && !m.claim.isUnsettled || m.kind.IsWrong()
}

// compareAsExample puts first the member with the gravest kind and harm, and among those the most telling.
func compareAsExample(a, b member) int {
	return cmp.Or(
		trueFirst(a.hasGround(), b.hasGround()),
		trueFirst(a.kind.IsGraverThan(b.kind), b.kind.IsGraverThan(a.kind)),
		trueFirst(a.twin != nil, b.twin != nil),
		cmp.Compare(a.difference.Harm.Rank(), b.difference.Harm.Rank()),
		trueFirst(a.isValid, b.isValid),
		trueFirst(!a.claim.isPrivate, !b.claim.isPrivate),
		trueFirst(!a.isStandIn, !b.isStandIn),
		trueFirst(a.isOnPoint, b.isOnPoint),
		trueFirst(a.claim.from != nil, b.claim.from != nil),
		cmp.Compare(len(a.cause.Traits), len(b.cause.Traits)),
		trueFirst(a.declared != nil, b.declared != nil),
		trueFirst(a.isOriginal, b.isOriginal),
		cmp.Compare(len(a.needs), len(b.needs)),
		cmp.Compare(shareAsserted(b), shareAsserted(a)),
		cmp.Compare(len(a.failing.input.Data), len(b.failing.input.Data)),
		slices.Compare(a.failing.input.Data, b.failing.input.Data),
	)
}

func trueFirst(a, b bool) int { return lists.FalseFirst(b, a) }

// brokenRules lists the rules that a fault's members contradict. Only a crash or a bug has any.
func (r *record) brokenRules() (ids []string) {
	if !r.shown().kind.IsWrong() {
		return nil
	}
	ids = withMember(ids, r.shown().rule.ID)
	for m := range maps.Values(r.byCause) {
		if m.kind == fault.Bug && m.hasGround() {
			ids = withMember(ids, m.rule.ID)
		}
	}
	return ids
}

const longestMessage = 300

// describe turns a record into the fault that is stored.
func (t *Tracer) describe(ctx context.Context, kept *record) fault.Fault {
	if kept.example == nil {
		kept.example = t.exampleOf(ctx, kept.best)
	}
	return t.faultOf(kept, kept.example)
}

func (t *Tracer) faultOf(kept *record, e *example) fault.Fault {
	f := fault.Fault{
		ID: kept.id, Parser: t.info.Name, Version: t.info.Version, Cause: kept.storedCause(e),
		Kind: e.kind, Reason: e.reason, Rule: e.rule.ID, Rules: kept.brokenRules(), Harm: e.difference.Harm,
		Cases: slices.Clone(kept.cases), HiddenIn: without(kept.hiddenIn, kept.cases...),
		Findings: slices.Clone(kept.findings), Fields: slices.Clone(kept.fields), AvoidedBy: e.avoidedBy,
		Example: fault.Example{
			Failing: e.failing.input, Anonymous: e.anonymity, Difference: e.difference,
			Message: plain.Clip(strings.ToValidUTF8(e.failing.answer.Message, "\ufffd"), longestMessage),
			Stack:   e.failing.answer.StoredStack(),
		},
	}
	f.Example.Difference.Policy = ""
	if e.rule.ID != "" {
		f.Clause = &e.rule
	}
	switch {
	case e.failing.want != nil:
		f.Example.Format = e.failing.want.Format
	case e.crashes:
		f.Example.Difference.Want = "a refusal"
	}
	if e.twin != nil {
		f.Example.Twin = &e.twin.input
	}
	if e.anonymity == fault.Unchecked {
		f = f.Disguised()
	}
	f.Title = titleOf(f, e.cause, e.surroundings)
	return f
}

// storedCause is the example's own, but for what the fault has as a whole: its group, its capability or its place.
func (r *record) storedCause(e *example) fault.Cause {
	cause := e.cause
	cause.Capability, cause.Place, cause.IsGeneral = r.cause.Capability, r.cause.Place, e.isGeneral
	switch {
	case cause.Capability != "":
		cause.Traits, cause.Setting = r.cause.Traits, r.cause.Setting
	case len(r.cause.Traits) == 1 && traitOf(r.cause.Traits[0]).IsGroup() && len(cause.Traits) > 0 &&
		traitOf(cause.Traits[0]).IsWithin(r.cause.Traits...):
		cause.Traits, cause.Setting, cause.IsGeneral = r.cause.Traits, nil, false
	case e.isNarrowerThanTrait:
		cause.Traits, cause.Setting = nil, slices.Sorted(slices.Values(slices.Concat(cause.Traits, cause.Setting)))
	}
	return cause
}
