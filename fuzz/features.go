package fuzz

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/diagnose/growth"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec/rules"
)

// faultByFeatures names the fault of an input that needs no experiment, since its original is its twin: the same
// document, only smaller, or without the one change that spoils the own output.
// A crash is named by diagnosis all the same. Any other input comes back as it is.
func faultByFeatures(untraced fault.Fault) (f fault.Fault, isNamed bool) {
	f, input := untraced, untraced.Inputs[0]
	parser := strings.TrimSuffix(f.ID, f.Key())
	switch {
	case f.Growth != nil:
		f.ID, f.Title = parser+"growth."+strings.Join(input.Features, "_"), growthTitle(f)
		f.Reason = "No clause limits what a parse may cost, but a feed of modest size can stall a reader."
	case slices.Contains(input.Signature.Features, change.HugeText) && !input.Difference.Cause.IsAccident():
		f.ID, f.Title = parser+"size.megabytes", "A text of megabytes: "+string(f.Harm)
		f.Reason = "No clause limits the length of a text, but a parser may set a limit of its own."
	case input.IsOfOwnOutput():
		return faultInOwnOutput(f, parser), true
	default:
		return f, false
	}
	f.Kind, f.Rule = fault.Intolerance, ""
	return f, true
}

// faultInOwnOutput takes the element that is changed for the cause or, if the change is a spelling, its trait.
func faultInOwnOutput(f fault.Fault, parser string) fault.Fault {
	input := f.Inputs[0]
	cause := fault.Cause{Element: strings.Join(input.Signature.Needs, " ")}
	trigger := strings.Join(input.Features, " and ")
	if spelling, isTrait := trait.Lookup(trigger); isTrait {
		cause, trigger = fault.Cause{Traits: []string{spelling.ID}}, spelling.Title
		f.Cause = cause
	}
	f.ID = parser + fault.OwnOutput + "." + fault.Fault{ID: fault.ID(f.Parser, cause, trigger)}.Key()
	place := strings.TrimPrefix(input.Difference.Path, fault.OwnOutput+".")
	f.Title = plain.Line(fmt.Sprintf("%s: the library's %s is no longer %q", plain.Heading(trigger), place,
		input.Difference.Want))
	f.Kind, f.Reason = fault.Intolerance, "The library gave this value for the twin, and the change does not touch it."
	if rule := rules.Lookup(input.Rule); rule.ID != "" {
		f.Clause = &rule
		if input.Source.IsValid() && rule.Level == rules.Required {
			f.Kind = fault.Bug
			f.Reason = "The feed is valid and means the same as its twin, for which the library gave this value."
		}
	}
	return f
}

func growthTitle(f fault.Fault) string {
	for _, shape := range growth.Shapes() {
		if slices.Contains(f.Inputs[0].Features, shape.ID) {
			return "Its " + f.Growth.Resource + " grows far faster than the input, with " + shape.Title
		}
	}
	return f.Title
}
