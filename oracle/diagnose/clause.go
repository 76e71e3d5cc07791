package diagnose

import (
	"slices"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// clauseFor chooses between the rule of the cause's traits and that of the claim.
func clauseFor(m member) (rule rules.Rule, isOnPoint bool) {
	claimed, own := m.claim.rule(), ruleOfTraits(m)
	isLoss, isSpelling := m.difference.Harm.IsLoss(), areSpellings(m.cause.Traits...)
	switch {
	case len(m.cause.Traits) == 0:
		return claimed, isAboutElement(m)
	case own.ID == "":
		return claimed, false
	case m.claim.cites(own.ID) || m.isStandIn:
		return own, true
	case m.cause.Accident != "" && m.claim.from != nil && claimed.Level == rules.Recovery && own.Level == rules.Recovery:
		// A faulty case was written to be survived, and its rule names the very fault.
		return claimed, false
	case claimed.Topic() == own.Topic() && weaknessOf(claimed) > weaknessOf(own):
		// A weaker rule on the same subject knows the input better.
		return claimed, false
	case isLoss && own.Level == rules.Unspecified && m.claim.binds():
		// What the trait means may be open, but a valid feed that has it must still be read.
		return claimed, false
	case !isLoss && !isSpelling && claimed.Topic() != "detect" && own.Level.IsConformance() && m.claim.from != nil:
		// The case's wanted value was written from its own rule. The trait's may be about another field.
		return claimed, false
	}
	return own, isSpelling
}

// ruleOfTraits prefers the weakest rule, since a cause is no more binding than its weakest part, and among equals one
// that the claim cites. A trait that is found in several formats names its rule in only one of them.
func ruleOfTraits(m member) (weakest rules.Rule) {
	for _, each := range traitsOf(m.cause.Traits) {
		own := rules.Lookup(each.Rule)
		if each.AtomRule != "" && m.failing.want != nil && m.failing.want.Format == spec.Atom10 {
			own = rules.Lookup(each.AtomRule)
		}
		if own.Topic() == "detect" && each.Like != "" && m.difference.Path != "" && m.difference.Path != "format" {
			// A rule about telling the format does not govern any other field.
			own = rules.Lookup(traitOf(each.Like).Rule)
		}
		isOfExtension := markup.VocabularyFor(own.Topic()) != nil && formatsByTopic[own.Topic()] == nil
		if own.Level == rules.Recovery && isOfExtension && !hasPrefix(m.failing.input, own.Topic()) {
			// The trait is found in many extensions, and its rule cites one.
			own = rules.Lookup("xmlns.foreign.faulty")
		}
		if m.failing.want != nil && !AppliesToFormat(own, m.failing.want.Format) {
			continue
		}
		areEqual := own.Level == weakest.Level || own.Level.IsConformance() && weakest.Level.IsConformance()
		if weakest.ID == "" || areEqual && m.claim.cites(own.ID) || !areEqual && weaknessOf(own) > weaknessOf(weakest) {
			weakest = own
		}
	}
	return weakest
}

func hasPrefix(input oracle.Input, prefix string) bool {
	return slices.ContainsFunc(documentOf(input).elements(), func(each trait.Element) bool {
		return markup.Prefix(ownName(each.Path)) == prefix
	})
}

// weaknessOf orders rules by level. No rule at all is the weakest.
func weaknessOf(rule rules.Rule) int {
	if rule.ID == "" {
		return len(rules.Levels())
	}
	return slices.Index(rules.Levels(), rule.Level)
}

// isAboutElement reports whether a claim's rule is about the element that is misread even in the plainest document.
// It is not if the case's point is a trait, or how several such elements go together, since those were taken out;
// nor if the case says little of the field.
func isAboutElement(m member) bool {
	c := m.claim.from
	if c == nil || m.cause.Element == "" {
		return len(m.claim.rules) > 0 && !m.hasLostNamesake
	}
	isPoint := func(each *trait.Trait) bool { return m.claim.cites(each.Rule) }
	return !m.hasLostNamesake && !slices.ContainsFunc(traitsOf(traitsOfCase(*c)), isPoint) && shareAsserted(m) > 0
}

// shareAsserted is the share of a case's assertions that are about the field in which the member differs.
func shareAsserted(m member) float64 {
	if m.claim.from == nil || m.difference.Harm.IsLoss() {
		return 1
	}
	about := slices.DeleteFunc(slices.Clone(m.claim.from.Want), func(a corpus.Assertion) bool {
		field := oracle.Difference{Path: a.Path}.Field()
		return !spec.Within(field, m.difference.Field())
	})
	return float64(len(about)) / float64(max(len(m.claim.from.Want), 1))
}

// formatsByTopic gives the formats that a rule binds, for each topic that is not about them all.
var formatsByTopic = func() map[string][]spec.Format {
	jsonFormats := []spec.Format{spec.JSON10, spec.JSON11}
	xmlFormats := slices.DeleteFunc(spec.Formats(), func(f spec.Format) bool { return slices.Contains(jsonFormats, f) })
	return map[string][]spec.Format{
		"xml": xmlFormats, "xmlns": xmlFormats, "json": jsonFormats,
		"atom03": {spec.Atom03}, "atom10": {spec.Atom10}, "rss090": {spec.RSS090}, "rss10": {spec.RSS10},
		"rss20": {spec.RSS20, spec.RSS091Netscape, spec.RSS091Userland, spec.RSS092, spec.RSS093, spec.RSS094},
	}
}()

// AppliesToFormat is false of a rule about another format.
func AppliesToFormat(rule rules.Rule, format spec.Format) bool {
	formats, isOfSomeFormats := formatsByTopic[rule.Topic()]
	return !isOfSomeFormats || slices.Contains(formats, format)
}
