package oracle

import (
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/oracle/internal/tree"
	"github.com/feedproof/feedproof/spec"
)

// Outcome says how a value, or a whole answer, stood against what was wanted.
type Outcome string

// A [Judgement] is Agrees, Differs or NotJudged. A [Comparison] is Agrees, Differs, Lost or NotCompared.
const (
	Agrees      Outcome = "agrees"
	Differs     Outcome = "differs" // in a way that no policy excuses
	NotJudged   Outcome = "not judged"
	Lost        Outcome = "lost" // the parser refused the feed, crashed or hung
	NotCompared Outcome = "not compared"
)

// Why is the reason that something was not judged: one of the codes below, or the id of a [Policy].
type Why string

// The reasons that are not policies. They are stored, so they never change.
const (
	WhyFormatNotDeclared Why = "format-not-declared"
	WhyFieldNotOffered   Why = "field-not-offered"
	WhyExtensionNotRead  Why = "extension-not-read"
	WhyGivenAsText       Why = "given-as-text"
	WhyFeedLost          Why = "feed-lost"
	WhyItemLost          Why = "item-lost"
	WhyAdapterError      Why = "adapter-error"
)

// Policy returns the policy that is the reason, if one is.
func (w Why) Policy() (Policy, bool) {
	if Policy(w).Meaning() == "" {
		return "", false
	}
	return Policy(w), true
}

// Words gives the reason as a reader is shown it, such as "given as text" or "policy sanitises".
func (w Why) Words() string {
	if policy, ok := w.Policy(); ok {
		return "policy " + string(policy)
	}
	return strings.ReplaceAll(string(w), "-", " ")
}

// Judgement is what the oracle made of one assertion, field or path.
type Judgement struct {
	// Path is empty for a case that wants a refusal.
	Path    string  `json:"path"`
	Outcome Outcome `json:"outcome"`
	// Why is set only if the outcome is [NotJudged].
	Why Why `json:"why,omitempty"`
}

func notJudged(path string, why Why) Judgement {
	return Judgement{Path: path, Outcome: NotJudged, Why: why}
}

// Verdict is what the judgement counts as in a score. A value that went with its feed or its item is a failure.
func (j Judgement) Verdict() Verdict {
	switch {
	case j.Outcome == Agrees:
		return Pass
	case j.Outcome == Differs || j.Why == WhyFeedLost || j.Why == WhyItemLost:
		return Fail
	case j.Why == WhyFormatNotDeclared || j.Why == WhyFieldNotOffered || j.Why == WhyExtensionNotRead:
		return Unsupported
	case j.Why == WhyAdapterError:
		return Error
	}
	return ByPolicy
}

// SkipsInput says why no answer of the parser's to an input is judged. It is empty if one is.
// The format is empty for an input that is not a feed.
func (i Info) SkipsInput(format spec.Format, input Input) Why {
	if format != "" && !i.Reads(format) {
		return WhyFormatNotDeclared
	}
	return Why(i.excusedBy(input))
}

// SkipsField says why a field, such as "items.date", is never judged in a format. It is empty if the field is judged.
func (i Info) SkipsField(format spec.Format, field string) Why {
	switch {
	case i.givesAsText(format, field):
		return WhyGivenAsText
	case !i.Offers(format, field):
		return WhyFieldNotOffered
	}
	return ""
}

// givesAsText takes the policy unparsed-dates as a short way to list every date in AsText.
func (i Info) givesAsText(format spec.Format, name string) bool {
	if slices.ContainsFunc(i.AsText, func(declared string) bool { return spec.Within(name, declared) }) {
		return !i.omits(format, name)
	}
	field, _ := spec.LookupField(name)
	return field.Kind == spec.KindDate && i.Declares(UnparsedDates)
}

// selections holds the judged fields by the declarations that decide them, since they take longer to work out than a
// small feed takes to compare.
var selections sync.Map

func (i Info) judgedFields(format spec.Format) tree.Selection {
	type declaration struct {
		fields, asText, omitted string
		hasUnparsedDates        bool
	}
	key := declaration{
		strings.Join(i.Fields, " "), strings.Join(i.AsText, " "), strings.Join(i.omitted(format), " "),
		i.Declares(UnparsedDates),
	}
	selection, isKnown := selections.Load(key)
	if !isKnown {
		selection = tree.Select(func(field string) bool { return i.SkipsField(format, field) == "" })
		selections.Store(key, selection)
	}
	return selection.(tree.Selection)
}

// judgementFrom sums up the differences that concern a path. One that no policy excuses outweighs the rest.
func judgementFrom(path string, differences []Difference, concerns func(Difference) bool) Judgement {
	judgement := Judgement{Path: path, Outcome: Agrees}
	for _, d := range differences {
		switch {
		case !concerns(d):
		case d.Policy == "":
			return Judgement{Path: path, Outcome: Differs}
		case judgement.Outcome == Agrees:
			judgement = notJudged(path, Why(d.Policy))
		}
	}
	return judgement
}
