package diagnose

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Run traces the failures of a run of the corpus to faults, and scores the parsers.
// The parsers must be those of the run, still running. The number of jobs never changes the result.
func Run(
	ctx context.Context, run *oracle.Results, parsers []oracle.Parser, options oracle.RunOptions,
) (*fault.File, error) {
	cases := run.Corpus()
	diagnoses := make([]*diagnosis, len(run.Parsers))
	for i, info := range run.Parsers {
		at := slices.IndexFunc(parsers, func(p oracle.Parser) bool { return p.Info().Name == info.Name })
		diagnoses[i] = newDiagnosis(parsers[at], run)
	}
	err := forEach(ctx, diagnoses, options.Jobs, func(d *diagnosis) {
		d.findFaults(ctx, cases)
		if options.Progress != nil {
			options.Progress()
		}
	})
	if err != nil {
		return nil, err
	}
	err = forEach(ctx, diagnoses, options.Jobs, func(d *diagnosis) { d.tryOthersExamples(ctx, diagnoses) })
	if err != nil {
		return nil, err
	}

	file := &fault.File{Schema: fault.Schema, Parsers: run.Parsers, Traits: Catalogue()}
	for _, d := range diagnoses {
		for _, f := range d.faults {
			f.RightIn = namesOf(diagnoses, func(other *diagnosis) bool { return other.readsRightly[f.ID] })
			file.Faults = append(file.Faults, f)
		}
		file.Scores = append(file.Scores, d.scores(cases))
	}
	for i, each := range file.Traits {
		file.Traits[i].Coping = namesOf(diagnoses, func(d *diagnosis) bool { return d.copesWith[each.ID] })
	}
	file.NoteUntraced(run)
	return file, nil
}

func forEach(ctx context.Context, diagnoses []*diagnosis, jobs int, do func(*diagnosis)) error {
	var running errgroup.Group
	running.SetLimit(max(jobs, 1))
	for _, d := range diagnoses {
		running.Go(func() error {
			do(d)
			return ctx.Err()
		})
	}
	return running.Wait()
}

func namesOf(diagnoses []*diagnosis, isNamed func(*diagnosis) bool) []string {
	var names []string
	for _, d := range diagnoses {
		if isNamed(d) {
			names = append(names, d.info.Name)
		}
	}
	return names
}

// diagnosis is the work on one parser of a run.
type diagnosis struct {
	*Tracer
	faults []fault.Fault
	// copesWith holds the traits of the cases that the parser passes, but for those that are a fault's whole cause.
	copesWith map[string]bool
	// readsRightly holds the ids of other parsers' faults on whose failing input this one is right.
	readsRightly map[string]bool
}

func newDiagnosis(parser oracle.Parser, run *oracle.Results) *diagnosis {
	d := &diagnosis{Tracer: New(parser), copesWith: map[string]bool{}, readsRightly: map[string]bool{}}
	cases := run.Corpus()
	for _, result := range run.Results {
		if c, isKnown := cases.Case(result.Case); isKnown && result.Parser == d.info.Name {
			d.results[keyOfCase(c)] = result
		}
	}
	return d
}

func (d *diagnosis) findFaults(ctx context.Context, cases *corpus.Corpus) {
	d.learn(ctx, cases)
	for _, kept := range d.sortedRecords() {
		d.faults = append(d.faults, d.describe(ctx, kept))
	}
	for _, c := range cases.Cases {
		if d.results[keyOfCase(c)].Verdict == oracle.Pass {
			for _, id := range traitsOfCase(c) {
				d.copesWith[id] = true
			}
		}
	}
	for _, kept := range d.records {
		for _, m := range kept.byCause {
			if len(m.cause.Traits) == 1 {
				for _, wider := range traitOf(m.cause.Traits[0]).Lineage() {
					delete(d.copesWith, wider.ID)
				}
			}
		}
	}
}

// tryOthersExamples only reads the other diagnoses, which have all found their faults by now.
func (d *diagnosis) tryOthersExamples(ctx context.Context, diagnoses []*diagnosis) {
	for _, other := range diagnoses {
		for _, kept := range other.sortedRecords() {
			if other != d && ctx.Err() == nil {
				d.readsRightly[kept.id] = d.isRightOn(ctx, kept.shown())
			}
		}
	}
}

func (d *diagnosis) isRightOn(ctx context.Context, m member) bool {
	if c := m.claim.from; c != nil && keyOf(oracle.InputOf(*c)) == keyOf(m.failing.input) && !m.isHidden {
		return d.results[keyOfCase(*c)].Verdict == oracle.Pass
	}
	want := m.failing.want
	if want == nil || d.info.SkipsInput(want.Format, m.failing.input) != "" {
		return false
	}
	if field := m.difference.Field(); field != "" && d.info.SkipsField(want.Format, field) != "" {
		return false
	}
	comparison := d.read(ctx, m.failing.input).comparison
	if m.difference.Harm.IsLoss() {
		// To keep the feed and garble it is not to read it rightly.
		isHarm := func(each oracle.Difference) bool {
			return each.Harm.IsLoss() || each.Harm.IsNoticed() && each.Policy == ""
		}
		return comparison.Skips("") == "" && !slices.ContainsFunc(comparison.Differences, isHarm)
	}
	return comparison.At(m.difference.Path).Outcome == oracle.Agrees
}

// Catalogue describes every trait in the form that faults.json holds.
func Catalogue() []fault.Trait {
	var described []fault.Trait
	for _, each := range trait.All() {
		described = append(described, fault.Trait{
			ID: each.ID, Title: each.Title, Rule: each.Rule, Within: each.Within,
			Invalid: isInvalid(each), Advice: each.Advice,
		})
	}
	return described
}
