package report

import (
	"cmp"
	"maps"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/changes"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// movement is how one parser changed between the last two runs.
type movement struct {
	changes.Parser
	// HasFaults means that both runs came with the parser's faults.
	HasFaults            bool
	oldFaults, newFaults []*faultEntry
	// A fault is fixed or introduced only if the answer to one of its cases changed. Otherwise
	// it has vanished or surfaced, which a change in the corpus or in diagnosis can bring about.
	fixedFaults, introduced, vanished, surfaced []faultChange
}

type faultChange struct {
	Mark mark
	// Title has no path for a fault that is gone, and so has no page.
	Title link
	// Example is one of the fault's cases whose answer changed, or nil.
	Example *caseChange
}

// caseChange is a case's old answer and its new one.
type caseChange struct {
	ID       string
	Old, New outcome
}

func (m *movement) caseChange(c changes.Change) *caseChange {
	side := func(result, other oracle.Result, faults []*faultEntry) outcome {
		shown := lists.Keep(faults, func(f *faultEntry) bool { return slices.Contains(f.Cases, c.Case.ID) })
		return newOutcome(c.Case, withValuesOf(other, result), caseMark(c.Case.Level, result.Verdict, shown))
	}
	return &caseChange{c.Case.ID, side(c.Old, c.New, m.oldFaults), side(c.New, c.Old, m.newFaults)}
}

// withValuesOf lets a pass, which stores no answer, show what it gave where the other answer differs.
func withValuesOf(other, result oracle.Result) oracle.Result {
	if result.Verdict != oracle.Pass {
		return result
	}
	values := map[string]any{}
	for _, d := range other.Differences {
		values[cmp.Or(d.Path, "the document")] = d.Want
	}
	maps.Copy(values, result.Values)
	result.Values = values
	return result
}

func (s *site) movements(summary changes.Summary, before, after *storedRun) []*movement {
	var moved []*movement
	for _, p := range summary.Parsers {
		oldScores, _ := before.scoresOf(p.Old.Name)
		newScores, _ := after.scoresOf(p.New.Name)
		m := &movement{Parser: p, HasFaults: oldScores != nil && newScores != nil}
		for _, f := range lists.Keep(before.faults.Faults, func(f fault.Fault) bool { return f.Parser == p.Old.Name }) {
			m.oldFaults = append(m.oldFaults, &faultEntry{Fault: f, Mark: faultMark(f, true)})
		}
		m.newFaults = lists.Keep(s.findParser(p.New.Name).Faults, func(f *faultEntry) bool { return f.corpusKind != "" })
		if m.HasFaults {
			m.fixedFaults, m.vanished = m.explainedBy(without(m.oldFaults, m.newFaults), p.Fixed)
			m.introduced, m.surfaced = m.explainedBy(without(m.newFaults, m.oldFaults), p.Regressed)
		}
		if p.Old.Version != p.New.Version || len(m.CaseGroups())+len(m.FaultGroups()) > 0 {
			moved = append(moved, m)
		}
	}
	return moved
}

// without compares faults by their causes, since the parser may have another name in the other run.
func without(faults, others []*faultEntry) []*faultEntry {
	return lists.Keep(faults, func(f *faultEntry) bool {
		return !slices.ContainsFunc(others, func(other *faultEntry) bool { return other.Key() == f.Key() })
	})
}

// explainedBy divides faults by whether one of their cases is among the given changes, or changed in another way.
func (m *movement) explainedBy(faults []*faultEntry, given []changes.Change) (explained, unexplained []faultChange) {
	changed := slices.Concat(given, m.Changed)
	for _, f := range faults {
		at := slices.IndexFunc(changed, func(c changes.Change) bool { return slices.Contains(f.Cases, c.Case.ID) })
		if at >= 0 {
			explained = append(explained, faultChange{f.Mark, f.link(), m.caseChange(changed[at])})
		} else {
			unexplained = append(unexplained, faultChange{f.Mark, f.link(), nil})
		}
	}
	return explained, unexplained
}

func (m *movement) Page() string { return "history/" + slug(m.New.Name) + ".html" }

// changeGroup is the faults or the cases of one parser that changed in one way.
type changeGroup struct {
	Anchor, Heading, About string
	Count                  link
	Faults                 []faultChange
	Cases                  []*caseChange
}

// FaultGroups leaves out those that are empty. They are shown on the history's own page.
func (m *movement) FaultGroups() []changeGroup {
	var groups []changeGroup
	add := func(faults []faultChange, key, words, about string) {
		anchor := slug(m.New.Name) + "-" + key
		if len(faults) > 0 {
			groups = append(groups, changeGroup{
				Anchor: anchor, Heading: "Faults " + words, About: about, Faults: faults,
				Count: link{count(len(faults), "fault") + " " + words, historyPage + "#" + anchor},
			})
		}
	}
	const unchanged = "None of their cases that are in both runs has a new answer, so this says nothing about the parser."
	add(m.introduced, "introduced", "introduced", "")
	add(m.fixedFaults, "fixed", "fixed", "")
	add(m.surfaced, "surfaced", "newly seen", unchanged)
	add(m.vanished, "vanished", "no longer seen", unchanged)
	return groups
}

// CaseGroups leaves out those that are empty. They are shown on the movement's page.
func (m *movement) CaseGroups() []changeGroup {
	var groups []changeGroup
	add := func(changed []changes.Change, anchor, words string) {
		group := changeGroup{Anchor: anchor, Heading: "Cases " + words}
		group.Count = link{count(len(changed), "case") + " " + words, m.Page() + "#" + anchor}
		group.Cases = lists.Map(changed, m.caseChange)
		if len(changed) > 0 {
			groups = append(groups, group)
		}
	}
	add(m.Regressed, "regressed", "regressed")
	add(m.Fixed, "fixed", "fixed")
	add(m.Changed, "changed", "otherwise changed")
	return groups
}
