package trial

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec/rules"
)

// untraced turns a reduced difference into the fault under which its input is first stored.
func (s Difference) untraced() *fault.Fault {
	const longestMessage = 300
	info, signature := s.trial.setting.Info, s.signature()
	input := fault.Input{
		ID: inputID(info.Name, signature), Version: info.Version, State: fault.State{Status: fault.Open},
		Signature: signature, Difference: fault.Shortened(s.Difference),
		Message: plain.Clip(strings.ToValidUTF8(s.failure.Message, "\ufffd"), longestMessage),
	}
	if s.want != nil && s.Path != "" {
		input.Answer = fault.PackAnswer(s.want)
	}
	var growth *fault.Growth
	switch {
	case s.trial.shape != nil:
		growth = s.describeGrowth(&input)
	case s.origin != nil:
		s.describeGenerated(&input)
	default:
		s.describeChanges(&input)
	}
	untraced := fault.OfInput(info.Name, input, growth)
	return &untraced
}

func (s Difference) describeGrowth(input *fault.Input) *fault.Growth {
	shape := s.trial.shape
	input.Source, input.Format, input.Features = fault.Unusual, shape.Format, []string{shape.ID}
	if s.steep == nil {
		input.Document = fault.Pack(s.trial.changed.Data)
		return nil
	}
	input.Difference = oracle.Difference{Cause: "steep growth", Harm: oracle.OtherHarm}
	input.Document, input.Original = fault.Pack(s.steep.Larger.Data), fault.Pack(s.steep.Smaller.Data)
	return &s.steep.Growth
}

func (s Difference) describeGenerated(input *fault.Input) {
	awkward := s.trial.awkwardValues()
	var rules []string
	for _, feature := range awkward {
		rules = append(rules, feature.Rule)
	}
	input.Source, input.Format, input.Features = fault.Generated, s.trial.base.Format(), idsOf(awkward)
	input.Rule = soleRule(rules, s.origin.rule)
	input.ModelOnly = !s.isFixedByRule() || slices.ContainsFunc(rules, isUnscored)
	input.Document = fault.Pack(s.trial.base.Input().Data)
}

func (s Difference) describeChanges(input *fault.Input) {
	t := s.trial
	var cited []string
	for _, c := range t.changes {
		cited = append(cited, c.Rule)
		input.Features = append(input.Features, strings.TrimSpace(strings.Join(c.Features, " and ")+" "+c.Subject))
	}
	input.Features = sortedSet(input.Features)
	input.Source, input.Format, input.Rule = t.base.Source(t.changes), t.base.Format(), soleRule(cited, "")
	// A trait may turn the feed into another version of its format.
	if changed, err := reference.Parse(t.changed); err == nil {
		input.Format = changed.Format
	}
	if rules.Lookup(input.Rule).Topic() == "url" && change.TopicOf(s.Field()) == change.ID {
		input.Rule = "url.identifier.not-resolved"
	}
	// A trait or a value that occurs in several formats names its rule in only one of them.
	if !diagnose.AppliesToFormat(rules.Rule{ID: input.Rule}, input.Format) {
		input.Rule = ""
	}
	input.ModelOnly = s.Path != "" && slices.ContainsFunc(cited, isUnscored)
	input.BaseURL, input.ContentType = t.changed.BaseURL, t.changed.ContentType
	input.Document, input.Original = fault.Pack(t.changed.Data), fault.Pack(t.base.Input().Data)
}

func isUnscored(rule string) bool { return rule != "" && !binds(rule) }

// soleRule returns the one rule among some, or otherwise if there is none. Of several, the input does not say which is
// broken.
func soleRule(rules []string, otherwise string) string {
	rules = sortedSet(slices.DeleteFunc(slices.Clone(rules), func(rule string) bool { return rule == "" }))
	switch len(rules) {
	case 0:
		return otherwise
	case 1:
		return rules[0]
	}
	return ""
}
