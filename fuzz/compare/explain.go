package compare

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/changes"
)

// behaviour is one change of behaviour: a group, with all that it accounts for.
type behaviour struct {
	inputs int
	places []*place
	// cases holds those that a rule decides, by their verdicts.
	cases map[changes.Verdict][]decidedCase
}

// explain makes the report's entries. It has half the time of the search, of which tracing may take two thirds.
func (r *run) explain(ctx context.Context) error {
	const leastTime = 4 * time.Second
	start, allowed := time.Now(), max(r.Time/2, leastTime)
	s := &shrinker{run: r, end: start.Add(allowed * 2 / 3), remembered: map[[3]string][]difference{}}
	groups := r.found.groups()
	for _, g := range groups {
		s.trace(ctx, g)
	}
	if s.isLate() {
		r.report.Note("There was no time to trace every difference, so several entries may be one change.")
	}
	s.end = start.Add(allowed)
	behaviours := r.found.behaviours()
	for _, g := range groups {
		if g.isChange && ctx.Err() == nil {
			r.report.Changes = append(r.report.Changes, s.entriesOf(ctx, g, behaviours[g])...)
		}
	}
	if s.unshrunk > 0 {
		r.report.Note("There was no time to shrink %s.", plain.Count(s.unshrunk, "example"))
	}
	return ctx.Err()
}

// trace sets aside the inputs in which a group is only the result of an earlier one, until it finds one in which it
// is a change by itself. So a date that is lost with its element does not hide one that is lost with its layout.
func (s *shrinker) trace(ctx context.Context, g *group) {
	for left := g.occurrences(); len(left) > 0 && ctx.Err() == nil; left = g.occurrences() {
		cause := s.causeIn(ctx, left[0], func(p *place) bool {
			return p.group.isChange && !slices.Contains(g.follows, p.group)
		})
		if cause == nil {
			g.isChange = true
			return
		}
		g.follows = append(g.follows, cause.group)
	}
}

func (f *collection) behaviours() map[*group]*behaviour {
	all := map[*group]*behaviour{}
	for _, seen := range f.sets {
		var counted []*group
		for _, p := range seen.places {
			g := seen.causeOf(p.group)
			if all[g] == nil {
				all[g] = &behaviour{cases: map[changes.Verdict][]decidedCase{}}
			}
			if !slices.Contains(counted, g) {
				counted, all[g].inputs = append(counted, g), all[g].inputs+seen.inputs
			}
			if !slices.Contains(all[g].places, p) {
				all[g].places = append(all[g].places, p)
			}
		}
	}
	for _, c := range f.decided {
		cases := all[c.causeOf(c.reason().group)].cases
		cases[c.verdict] = append(cases[c.verdict], c)
	}
	return all
}

// entriesOf gives two entries for a change that breaks some cases and mends others, and otherwise one.
func (s *shrinker) entriesOf(ctx context.Context, g *group, b *behaviour) (entries []changes.Entry) {
	for _, verdict := range []changes.Verdict{changes.Regressed, changes.Fixed} {
		cases := b.cases[verdict]
		if len(cases) == 0 {
			continue
		}
		sortAsExamples(cases)
		shown, ok := s.exampleOf(ctx, occurrence{cases[0].input, cases[0].placeOf(g)}, true)
		if !ok {
			continue
		}
		entry := b.entry(shown, verdict)
		entry.Cases = lists.Map(cases, func(c decidedCase) string { return c.testCase.ID })
		entry.Cite(entry.Cases[0], s.Cases)
		if len(entries) > 0 {
			entry.Inputs, entry.Also = len(cases), nil
		}
		entries = append(entries, entry)
	}
	if len(entries) > 0 {
		return entries
	}
	const tries = 3
	for _, o := range lists.First(g.occurrences(), tries) {
		if shown, ok := s.exampleOf(ctx, o, false); ok {
			return []changes.Entry{b.entry(shown, cmp.Or(o.place.verdict, changes.Changed))}
		}
	}
	s.varying += b.inputs
	return nil
}

// sortAsExamples puts first the rule that most of the cases test, since that is the likeliest to be about the change.
func sortAsExamples(cases []decidedCase) {
	casesOf := map[string]int{}
	ruleOf := func(c decidedCase) string { return strings.Join(c.testCase.Rules, " ") }
	for _, c := range cases {
		casesOf[ruleOf(c)]++
	}
	slices.SortStableFunc(cases, func(a, b decidedCase) int {
		return cmp.Or(casesOf[ruleOf(b)]-casesOf[ruleOf(a)], betterFirst(a.input, b.input))
	})
}

func (b *behaviour) entry(shown example, verdict changes.Verdict) changes.Entry {
	entry := changes.Entry{
		Path: shown.key.field, What: shown.title(), Verdict: verdict, Inputs: b.inputs,
		Example: changes.NewExample(shown.Input, shown.from, shown.Old, shown.New),
	}
	for _, p := range slices.SortedStableFunc(slices.Values(b.places), mostTellingFirst) {
		if p.isPublished && p.field != entry.Path && !slices.Contains(entry.Also, p.field) {
			entry.Also = append(entry.Also, p.field)
		}
	}
	return entry
}
