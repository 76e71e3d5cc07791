// Package check tells a publisher whether a feed is valid, whether a podcast directory would take it, and which
// parsers lose or misread what.
//
// corpus/validate judges the feed. A parser that is at hand is run, and its differences are traced to traits. For any
// other, the census says which traits it misreads.
package check

import (
	"context"
	"errors"
	"slices"

	"github.com/feedproof/feedproof/corpus/validate"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/survey"
	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec/grammar"
)

// Checker checks feeds, one at a time.
type Checker struct {
	// Census speaks for the parsers that are not run.
	Census *census.Census
	// ShowsAll keeps the minor problems, such as what only one parser misreads, and ShowsAllSeen those that a
	// parser which was run misread.
	ShowsAll, ShowsAllSeen bool
	// Directories are those whose requirements a podcast is held to.
	Directories []grammar.Directory

	comparer survey.Comparer
}

// New returns a checker that runs some parsers, so many at once.
func New(known *census.Census, parsers []oracle.Parser, jobs int) *Checker {
	// No subscriber notices a difference in any other field, so none is worth tracing.
	fields := append(feedlog.CoreFields(), "items.description", "items.enclosures", "items.itunes.duration")
	comparer := survey.Comparer{Parsers: parsers, Fields: fields, Jobs: jobs, WithoutCorpus: true}
	return &Checker{Census: known, Directories: grammar.Directories(), comparer: comparer}
}

// Check fails only if the document is past a limit, or the context ends.
func (c *Checker) Check(ctx context.Context, input oracle.Input) (*Report, error) {
	if err := checkSize(input.Data); err != nil {
		return nil, err
	}
	result := validate.Read(input, c.Directories)
	if limit := (*parser.LimitError)(nil); errors.As(result.Refusal, &limit) {
		return nil, limit
	}
	found := newProblems(result)
	report := &Report{}
	if want := result.Feed; want != nil {
		report.Format, report.Items = want.Format, len(want.Items)
		for _, run := range c.comparer.Compare(ctx, result.Input, want) {
			report.Parsers = append(report.Parsers, c.observe(run, found))
		}
		report.Parsers = append(report.Parsers, c.recall(want.Format, found)...)
	}
	for _, p := range found.sorted() {
		isSeen := slices.ContainsFunc(p.Effects, func(e Effect) bool { return e.Ran })
		if p.isFolded(result.IsPodcast) && !c.ShowsAll && (!c.ShowsAllSeen || !isSeen) {
			report.Folded++
		} else {
			report.Problems = append(report.Problems, p)
		}
	}
	report.Verdict = verdictOf(result)
	for _, name := range result.Directories {
		refuses := slices.ContainsFunc(report.Problems, func(p Problem) bool { return slices.Contains(p.RefusedBy, name) })
		report.Directories = append(report.Directories, Directory{Name: name, Refuses: refuses})
	}
	return report, ctx.Err()
}
