package diagnose

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// decision is what one member amounts to.
type decision struct {
	kind   fault.Kind
	reason string
	// rule is the zero rule if none covers the cause.
	rule rules.Rule
	// isOnPoint means that the rule is about the cause, and is not merely that of a case which happens to have it.
	isOnPoint bool
	facts
}

// facts is all that a member's kind depends on.
type facts struct {
	crashes, hangs bool
	// isNoFeed means that the right answer is a refusal, or a feed with nothing in it.
	isNoFeed bool
	// lacks is a capability that the cause needs and that the parser does not have.
	lacks trait.Capability
	// declared is what the parser's makers say of this member, if anything.
	declared *oracle.Choice
	// isOpen means that only the model settles the value, or that the rule allows the parser's too.
	isOpen  bool
	isValid bool
	// level is that of the clause, and isHeld means that the clause is known to settle this very value.
	level  rules.Level
	isHeld bool
}

// kindAndReason is the decision table. The first row that fits decides, and it leans towards the parser.
func (f facts) kindAndReason() (fault.Kind, string) {
	switch {
	case f.crashes && f.isNoFeed && !f.hangs:
		return fault.Intolerance, "The input is no feed, so the parser is right to give none, but it does so by accident."
	case f.crashes:
		return fault.Crash, "No feed, valid or not, should make a parser die, hang or throw by accident."
	case f.lacks != "":
		return fault.Gap, "The parser lacks a whole capability: it fails the plainest document that needs it."
	case f.declared != nil:
		return fault.Choice, "The parser's makers mean it. " + f.declared.Where + ": " + f.declared.Says
	case f.isOpen:
		return fault.Choice, "No clause rules this answer out. It differs from feedproof's model, and a parser is free to."
	case !f.isValid:
		return fault.Intolerance, "The input is not valid, so a parser may refuse or misread it."
	case f.level.IsConformance() && f.isHeld:
		return fault.Bug, "The input is valid, and the answer contradicts the clause."
	case f.level.IsConformance():
		return fault.Intolerance, "The input is valid, but the clause is not known to settle this very value."
	}
	return fault.Intolerance, "The input is valid, but only publishers' practice says how it is to be read."
}

func (t *Tracer) decide(ctx context.Context, m member) decision {
	var d decision
	d.rule, d.isOnPoint = clauseFor(m)
	d.facts = facts{
		crashes: m.cause.Accident != "", hangs: m.cause.Accident == hangs, isNoFeed: holdsNothing(m.failing),
		isValid: m.failing.isValid(), level: d.rule.Level,
	}
	if !d.crashes {
		d.lacks = t.lackedBy(ctx, m)
		d.declared = t.declaredChoice(m, d.rule)
		d.isOpen = isOpen(m, d.rule)
		d.isHeld = isHeld(m, d.isOnPoint)
	}
	if claimed := m.claim.rule(); d.isOpen && claimed.ID != "" && weaknessOf(claimed) > weaknessOf(d.rule) {
		// The rule that leaves the answer open is the one to show.
		d.rule = claimed
	}
	d.kind, d.reason = d.kindAndReason()
	return d
}

func holdsNothing(r *reading) bool {
	return r.want == nil || r.want.Title == "" && len(r.want.Items) == 0 && !r.isValid()
}

// isHeld wants more than the reference's word for a value. A spelling or an edit of no meaning may change no value at
// all, and no valid feed or item may be lost. A cause that is only a habit, or that has no twin to prove it, holds a
// parser to nothing, and neither does the rule of a case that only happens to have a misread element.
func isHeld(m member, isOnPoint bool) bool {
	isHabit := func(each *trait.Trait) bool { return each.Validity == trait.Habit }
	switch {
	case len(m.cause.Traits) == 0:
		return m.claim.binds() && (isOnPoint || m.difference.Harm.IsLoss())
	case m.twin == nil || slices.ContainsFunc(traitsOf(m.needs), isHabit):
		return false
	}
	return m.claim.binds() || m.isStandIn || areSpellings(m.cause.Traits...) ||
		m.difference.Harm.IsLoss() && !m.claim.isUnsettled
}

// declaredChoice finds a choice that speaks of the member's clause or of its cause. One that speaks only of another
// rule of the member's case does not excuse a cause that has no meaning, such as a spelling.
func (t *Tracer) declaredChoice(m member, rule rules.Rule) *oracle.Choice {
	for i, choice := range t.info.Choices {
		coversTrait := func(each *trait.Trait) bool {
			return each.IsWithin(choice.Traits...) || slices.Contains(choice.Rules, each.Rule)
		}
		coversClaim := slices.ContainsFunc(choice.Rules, m.claim.cites) && !areSpellings(m.cause.Traits...) && !m.isStandIn
		// To read the media type in its own way may be all that the parser does, whatever then shows it.
		coversMediaType := func(each *trait.Trait) bool {
			return slices.Contains(choice.Rules, each.Rule) &&
				documentOf(m.failing.input).without(each.ID).ContentType != m.failing.input.ContentType
		}
		isInField := func(field string) bool { return spec.Within(m.difference.Field(), field) }
		if len(choice.Fields) > 0 && !slices.ContainsFunc(choice.Fields, isInField) {
			continue
		}
		if slices.Contains(choice.Rules, rule.ID) || coversClaim || slices.ContainsFunc(traitsOf(m.cause.Traits), coversTrait) ||
			slices.ContainsFunc(traitsOf(m.cause.Setting), coversMediaType) {
			return &t.info.Choices[i]
		}
	}
	return nil
}

// lackedBy names a capability that the cause needs and that the parser lacks, if there is one.
func (t *Tracer) lackedBy(ctx context.Context, m member) trait.Capability {
	var needed []trait.Capability
	for _, each := range traitsOf(m.needs) {
		needed = append(needed, each.Capability)
	}
	if prefix, _, isExtension := strings.Cut(m.cause.Element, ":"); isExtension {
		needed = append(needed, trait.Extension(prefix))
	}
	for _, capability := range needed {
		// A parser that lacks an extension should pass it over. To lose or spoil anything else is another matter.
		isBeyondLack := capability.IsExtension() && (m.difference.Harm.IsLoss() || m.twin != nil &&
			m.cause.Element != "" && !changesRightAnswer(m, m.twin.input))
		if capability != "" && !isBeyondLack && t.lacks(ctx, capability) && !copesInTwin(m, capability) {
			return capability
		}
	}
	return ""
}

// copesInTwin reports whether the parser reads a twin that needs the capability too, by a wider trait than the cause.
func copesInTwin(m member, capability trait.Capability) bool {
	return m.twin != nil && slices.ContainsFunc(traitsOf(m.cause.Traits), func(own *trait.Trait) bool {
		return slices.ContainsFunc(own.Lineage()[1:], func(wider *trait.Trait) bool {
			return wider.Capability == capability && slices.Contains(traitIDs(m.twin.input), wider.ID)
		})
	})
}

func (t *Tracer) lacks(ctx context.Context, capability trait.Capability) bool {
	if lacks, isKnown := t.lacking[string(capability)]; isKnown {
		return lacks
	}
	probe := capability.Probe()
	lacks := len(probe.Inputs) > 0 && !slices.ContainsFunc(probe.Inputs, func(input oracle.Input) bool {
		answer, err := json.Marshal(t.parser.Parse(ctx, input).Feed)
		return err == nil && strings.Contains(string(answer), probe.Sign)
	})
	if ctx.Err() == nil {
		t.lacking[string(capability)] = lacks
	}
	return lacks
}
