package changes

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Run is a run of the corpus. Faults is empty, and not nil, if none were stored with it.
type Run struct {
	Name string
	*oracle.Results
	Faults *fault.File
}

// OfRuns reports on two runs, with an entry for each field that has a new value in some case.
func OfRuns(before, after Run) (*Report, error) {
	summary := Between(before.Results, after.Results)
	if len(summary.Parsers) == 0 {
		return nil, errors.New("the two runs have no parser in common")
	}
	r := &Report{Old: before.Name, New: after.Name, Saw: Model}
	r.Inputs = len(after.Cases) - summary.CasesAdded - summary.CasesRewritten
	r.Tried = []Tried{{"from the corpus", r.Inputs}}
	r.Note("A stored run holds only the values that its cases assert.")
	for _, p := range summary.Parsers {
		scores := ""
		if was, is := before.Faults.ScoresOf(p.Old.Name), after.Faults.ScoresOf(p.New.Name); was != nil && is != nil {
			scores = fault.ScoreChanges(*was, *is)
		}
		r.Note("%s %s -> %s %s: %d regressed, %d fixed, %d changed otherwise. %s", p.Old.Name, p.Old.Version,
			p.New.Name, p.New.Version, len(p.Regressed), len(p.Fixed), len(p.Changed), scores)
		for _, entry := range entriesOf(slices.Concat(p.Regressed, p.Fixed, p.Changed), after.Results) {
			if len(summary.Parsers) > 1 {
				entry.Parser = p.New.Name
			}
			r.Changes = append(r.Changes, entry)
		}
	}
	if len(summary.OnlyOld) > 0 {
		r.Note("Only in the old run: %s", strings.Join(summary.OnlyOld, ", "))
	}
	if len(summary.OnlyNew) > 0 {
		r.Note("Only in the new run: %s", strings.Join(summary.OnlyNew, ", "))
	}
	if summary.CasesAdded+summary.CasesRemoved+summary.CasesRewritten > 0 {
		r.Note("The corpus differs, so these cases were not compared: %d added, %d removed, %d rewritten.",
			summary.CasesAdded, summary.CasesRemoved, summary.CasesRewritten)
	}
	r.Sort()
	return r, nil
}

func entriesOf(changed []Change, run *oracle.Results) (entries []Entry) {
	slices.SortStableFunc(changed, func(a, b Change) int { return cmp.Compare(len(a.Case.Input), len(b.Case.Input)) })
	for _, c := range changed {
		entry := c.entry()
		at := slices.IndexFunc(entries, func(e Entry) bool { return e.Path == entry.Path && e.Verdict == entry.Verdict })
		if at < 0 {
			entry.Cite(c.Case.ID, run.Corpus())
			at, entries = len(entries), append(entries, entry)
		}
		entries[at].Inputs++
		entries[at].Cases = append(entries[at].Cases, c.Case.ID)
	}
	return entries
}

// entry shows the first value that has changed. Where a result lists no difference, it has the wanted value.
func (c Change) entry() Entry {
	example := func(before, after any) Example {
		return NewExample(oracle.InputOf(c.Case), "the case "+c.Case.ID, before, after)
	}
	for _, d := range slices.Concat(c.New.Differences, c.Old.Differences) {
		before, hadValues := valueIn(c.Old, d)
		after, hasValues := valueIn(c.New, d)
		if hadValues && hasValues && !reflect.DeepEqual(before, after) {
			return Entry{Path: d.Field(), What: "has another value", Verdict: c.Verdict(), Example: example(before, after)}
		}
	}
	return Entry{What: "An input gets another answer", Verdict: c.Verdict(), Example: example(c.Old.String(), c.New.String())}
}

func valueIn(result oracle.Result, at oracle.Difference) (value any, isKnown bool) {
	if d, differs := lists.Find(result.Differences, func(d oracle.Difference) bool { return d.Path == at.Path }); differs {
		return d.Got, at.Path != ""
	}
	return at.Want, at.Path != "" && (result.Verdict == oracle.Pass || result.Verdict == oracle.Fail)
}
