package feedlog

import (
	"slices"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Grade is how well a parser read one feed. Every count and mark, in the terminal and on the site, comes from it.
type Grade string

// The grades, from the best. A feed gets the worst that one of its differences earns.
const (
	GradeSame Grade = "same"
	// GradeExcused means that a declared policy excuses each difference.
	GradeExcused Grade = "excused"
	// GradeChoices means that each other difference is a choice that does no harm.
	GradeChoices Grade = "choices"
	// GradeDiffers means that values are misread, but none that a subscriber would notice.
	GradeDiffers Grade = "differs"
	// GradeHarmed means that a subscriber would notice, whatever the kind of the fault.
	GradeHarmed Grade = "harmed"
	// GradeLost means that the feed or an item is lost.
	GradeLost Grade = "lost"

	GradeNotCompared Grade = "not compared"
	GradeProblem     Grade = "problem"
)

// Grade is empty for a line with no outcome.
func (l Line) Grade() Grade {
	has := func(test func(Difference) bool) bool { return slices.ContainsFunc(l.Differences, test) }
	switch {
	case l.Outcome == "":
		return ""
	case l.Outcome == Problem:
		return GradeProblem
	case l.Outcome == NotCompared:
		return GradeNotCompared
	case l.Outcome == Lost || has(Difference.loses):
		return GradeLost
	case has(Difference.Harms):
		return GradeHarmed
	case has(Difference.Misreads):
		return GradeDiffers
	case l.Outcome == Differs:
		return GradeChoices
	case len(l.Differences) > 0:
		return GradeExcused
	}
	return GradeSame
}

func (d Difference) loses() bool { return d.Policy == "" && d.Harm.IsLoss() }

// Harms reports whether a subscriber would notice the difference, and no policy excuses it.
func (d Difference) Harms() bool { return d.Policy == "" && d.Harm.IsNoticed() && !d.IsChanceTimeout() }

// IsChanceTimeout reports whether a time-out did not repeat, and so says more of the machine than of the parser.
func (d Difference) IsChanceTimeout() bool {
	return d.Fault == "" && d.Cause == oracle.How(oracle.Timeout)
}

// Misreads reports whether the difference counts against the parser: no policy excuses it, and it is not a choice.
func (d Difference) Misreads() bool { return d.Policy == "" && d.Kind != fault.Choice }
