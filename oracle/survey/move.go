package survey

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/spec"
)

// moveTally sums up what a move from one parser to another changes.
type moveTally struct {
	feedlog.Move
	from, to oracle.Info
}

func newMoveTally(from, to string, parsers []oracle.Info) *moveTally {
	m := &moveTally{Move: feedlog.Move{From: from, To: to}}
	m.OnlyFrom.Fields, m.OnlyTo.Fields = map[string]int{}, map[string]int{}
	m.from, _ = lists.Find(parsers, func(p oracle.Info) bool { return p.Name == from })
	m.to, _ = lists.Find(parsers, func(p oracle.Info) bool { return p.Name == to })
	return m
}

// add takes the lines of one source.
func (m *moveTally) add(lines []feedlog.Line) {
	from, to := lineOf(m.From, lines), lineOf(m.To, lines)
	switch {
	case from.Outcome == feedlog.Problem || to.Outcome == feedlog.Problem:
		return
	case from.Outcome == feedlog.NotCompared && to.Outcome == feedlog.NotCompared:
	case to.Outcome == feedlog.NotCompared:
		m.OnlyFrom.Feeds++
	case from.Outcome == feedlog.NotCompared:
		m.OnlyTo.Feeds++
	default:
		countAbsent(m.OnlyFrom.Fields, to.NotOffered, from.NotOffered)
		countAbsent(m.OnlyTo.Fields, from.NotOffered, to.NotOffered)
	}
	m.weigh(lostIfNotTaken(from), lostIfNotTaken(to))
}

// lostIfNotTaken counts a format or an encoding that a parser does not take as a lost feed. It is no fault of the
// parser's, but whoever moves to that parser loses the subscription.
func lostIfNotTaken(line feedlog.Line) feedlog.Line {
	if line.Outcome == feedlog.NotCompared {
		line.Differences = []feedlog.Difference{{Harm: oracle.FeedLost}}
	}
	return line
}

func (m *moveTally) weigh(from, to feedlog.Line) {
	m.Feeds++
	gains, losses := misreadAlone(from, to, m.to), misreadAlone(to, from, m.from)
	m.Better += min(len(gains), 1)
	m.Worse += min(len(losses), 1)
	m.Gained = addChanges(m.Gained, gains, from)
	m.Lost = addChanges(m.Lost, losses, to)
	m.StillWrong = addChanges(m.StillWrong, harmsBesides(to, losses), to)
}

// harmsBesides lists what a subscriber would notice in a line, apart from what is listed already.
func harmsBesides(line feedlog.Line, listed []feedlog.Difference) (harms []feedlog.Difference) {
	for _, d := range line.Differences {
		if d.Harms() && !repeats(d, listed) && !repeats(d, harms) {
			harms = append(harms, d)
		}
	}
	return harms
}

func repeats(d feedlog.Difference, listed []feedlog.Difference) bool {
	return slices.ContainsFunc(listed, func(earlier feedlog.Difference) bool {
		return earlier.Field == d.Field && earlier.Fault == d.Fault
	})
}

func lineOf(parser string, lines []feedlog.Line) feedlog.Line {
	return lines[slices.IndexFunc(lines, func(line feedlog.Line) bool { return line.Parser == parser })]
}

func countAbsent(counts map[string]int, fields, from []string) {
	for _, field := range fields {
		if !slices.Contains(from, field) {
			counts[field]++
		}
	}
}

// misreadAlone lists what one line's parser misreads in a field that the other offers and gets right.
func misreadAlone(line, other feedlog.Line, otherParser oracle.Info) (alone []feedlog.Difference) {
	for _, d := range line.Differences {
		isShared := slices.ContainsFunc(other.Differences, func(theirs feedlog.Difference) bool {
			return spoils(theirs, d)
		})
		isOffered := d.Field == "" || otherParser.SkipsField(line.Feed.Format, d.Field) == ""
		// A choice that a subscriber would notice is a loss to whoever moves, though it is no mistake.
		if (d.Misreads() || d.Harms()) && isOffered && !isShared && !repeats(d, alone) {
			alone = append(alone, d)
		}
	}
	return alone
}

// spoils reports whether a parser with one difference is no better off where another parser has d.
// A choice or a policy counts as well here: the caller still does not get the reference's value.
func spoils(theirs, d feedlog.Difference) bool {
	switch theirs.Field {
	case "":
		return true
	case "items":
		// Items that are extra or in another order are still there to be read.
		return theirs.Harm == oracle.ItemLost && spec.Within(d.Field, "items") || theirs.Cause == d.Cause &&
			d.Field == "items"
	}
	return spec.Within(d.Field, theirs.Field) || d.Field != "items" && d.Field != "" && spec.Within(theirs.Field, d.Field)
}

func addChanges(changes []feedlog.Change, differences []feedlog.Difference, line feedlog.Line) []feedlog.Change {
	reason := ""
	if line.Outcome == feedlog.NotCompared {
		reason = line.Reason
	}
	for _, d := range differences {
		at := slices.IndexFunc(changes, func(c feedlog.Change) bool {
			return c.Field == d.Field && c.Fault == d.Fault && c.Reason == reason
		})
		if at < 0 {
			at = len(changes)
			changes = append(changes, feedlog.Change{Field: d.Field, Fault: d.Fault, Reason: reason, Harm: d.Harm})
		}
		change := &changes[at]
		change.Feeds++
		if d.Harm.Rank() < change.Harm.Rank() {
			change.Harm = d.Harm
		}
		if len(change.Sources) < feedlog.ExamplesKept {
			change.Sources = append(change.Sources, line.Source)
		}
	}
	return changes
}

func (m *moveTally) summary() *feedlog.Move {
	worstFirst := func(a, b feedlog.Change) int {
		return cmp.Or(
			cmp.Compare(a.Harm.Rank(), b.Harm.Rank()), cmp.Compare(b.Feeds, a.Feeds),
			cmp.Compare(a.Field, b.Field), cmp.Compare(a.Fault, b.Fault),
		)
	}
	slices.SortFunc(m.Gained, worstFirst)
	slices.SortFunc(m.Lost, worstFirst)
	slices.SortFunc(m.StillWrong, worstFirst)
	return &m.Move
}
