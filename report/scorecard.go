package report

import (
	"fmt"
	"maps"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// scorecard has a row for each parser of the run. The index, a parser's page and the summary all show it.
type scorecard struct {
	Columns []scoreColumn
	Rows    []scoreRow
}

type scoreColumn struct {
	Key, Name, Basis string
	// IsCount marks a narrow column, and FewerIsBetter one that is ranked from its least value.
	IsCount, FewerIsBetter bool
	// figures gives a parser's one figure, or one for all feeds and then one for each group of the census.
	figures func(*parser) []figure
}

// scoreRow has no cells for a parser that has no scores.
type scoreRow struct {
	*parser
	Cells []scoreCell
	// Width is how many cells it would have.
	Width int
}

type scoreCell struct {
	scoreColumn
	Figures []figure
}

// figure is one value of a scorecard. It leads to its evidence.
type figure struct {
	Link link
	// Use is the group of the census that the figure is for, or empty for all feeds. It counts only if HasUse.
	Use    string
	HasUse bool
	// Value ranks the figure, unless IsMissing.
	Value     float64
	IsMissing bool
	Bar       []share
	Details   []link
}

func missing(why string) []figure {
	return []figure{{Link: link{Text: fault.NoFigure}, IsMissing: true, Details: []link{{Text: why}}}}
}

func percentage(ratio fault.Ratio, evidence string, bar []share, details ...link) figure {
	return figure{Link: link{ratio.String(), evidence}, Value: ratio.Fraction(), Bar: bar, Details: details}
}

func withoutEmpty(all ...share) []share {
	return lists.Keep(all, func(each share) bool { return each.Count > 0 })
}

func (s *site) newScorecard() *scorecard {
	card := &scorecard{}
	if slices.ContainsFunc(s.Run.Parsers, func(p *parser) bool { return len(p.uses()) > 0 }) {
		card.Columns = []scoreColumn{
			{Key: "real-feeds", Name: "Real feeds", Basis: "fields read rightly", figures: byUse(fieldsRight)},
			{Key: "harmed", Name: "Harmed", Basis: "feeds visibly misread", FewerIsBetter: true, figures: byUse(harmed)},
		}
	}
	for i, score := range ratiosOf(&fault.Scores{}) {
		figures := func(p *parser) []figure { return ratiosOf(p.Scores)[i].figures(p) }
		card.Columns = append(card.Columns,
			scoreColumn{Key: score.Key, Name: score.Name, Basis: score.Basis, figures: figures})
	}
	card.Columns = append(card.Columns, faultCount("Bugs", fault.Bug), faultCount("Crashes", fault.Crash))
	card.Columns = append(card.Columns, s.speedColumn()...)
	for _, p := range s.Run.Parsers {
		row := scoreRow{parser: p, Width: len(card.Columns)}
		for _, c := range card.Columns {
			if p.Scores != nil {
				row.Cells = append(row.Cells, scoreCell{c, c.figures(p)})
			}
		}
		card.Rows = append(card.Rows, row)
	}
	return card
}

// ratio is Correct, Covers or Tolerates.
type ratio struct {
	fault.Ratio
	Key, Name, Basis string
	// rest is how the rules that lower the score are shown.
	rest mark
}

func ratiosOf(s *fault.Scores) []ratio {
	return []ratio{
		{s.Correct, "correct", "Correct", "rules with no bug or crash", broken},
		{s.Covers, "covers", "Covers", "rules that it offers", notOffered},
		{s.Tolerates, "tolerates", "Tolerates", "faulty feeds and habits", notTolerated},
	}
}

func (r ratio) figures(p *parser) []figure {
	if r.Of == 0 {
		return missing("no rule judged")
	}
	lowering := r.Of - r.Count
	rest := tallied(lowering, fmt.Sprintf("of %d %s", r.Of, r.rest.Word), p.listed(rulesPage, "lowers", r.Key))
	return []figure{percentage(r.Ratio, rest.Path, withoutEmpty(share{kept, r.Count}, share{r.rest, lowering}), rest)}
}

// uses lists all feeds, as the empty name, and then the groups of the census. It is empty if the census lacks the parser.
func (p *parser) uses() []string {
	if p.Scores == nil || p.Scores.RealFeeds == nil {
		return nil
	}
	return append([]string{""}, slices.Sorted(maps.Keys(p.Scores.RealFeeds.Strata))...)
}

func (p *parser) readingOf(use string) fault.Reading {
	if use == "" {
		return p.Scores.RealFeeds.Reading
	}
	return p.Scores.RealFeeds.Strata[use]
}

func byUse(show func(r fault.Reading, evidence string) figure) func(*parser) []figure {
	return func(p *parser) []figure {
		var figures []figure
		for _, use := range p.uses() {
			each := show(p.readingOf(use), p.Page+"#real-feeds")
			each.Use, each.HasUse = use, true
			figures = append(figures, each)
		}
		if figures == nil {
			return missing("not in the census")
		}
		return figures
	}
}

func fieldsRight(r fault.Reading, evidence string) figure {
	part := func(n int, words string) link {
		return link{Text: fault.Share{Feeds: n, Of: r.RightShare().Of}.Percentage() + " " + words}
	}
	all := fieldRow{FieldReading: fault.FieldReading{Right: r.Right, Misread: r.Misread, NotOffered: r.NotOffered}}
	return percentage(r.RightShare(), evidence, all.Bar(), part(r.Misread, "misread,"), part(r.NotOffered, "not offered"))
}

func harmed(r fault.Reading, evidence string) figure {
	feeds := fault.Ratio{Count: r.Harmed.Feeds, Of: r.Harmed.Of}
	shown := percentage(feeds, evidence, nil, link{Text: fmt.Sprintf("%d of %d", feeds.Count, feeds.Of)})
	shown.Link.Text = r.Harmed.Percentage()
	return shown
}

// faultCount counts only what the corpus shows, since parsers are not all fuzzed alike.
func faultCount(name string, kind fault.Kind) scoreColumn {
	figures := func(p *parser) []figure {
		n := map[fault.Kind]int{fault.Bug: p.Scores.Bugs, fault.Crash: p.Scores.Crashes}[kind]
		return []figure{{Link: tallied(n, "", p.listed(faultsPage, "corpus", string(kind))), Value: float64(n)}}
	}
	return scoreColumn{
		Key: string(kind), Name: name, Basis: "in the corpus", IsCount: true, FewerIsBetter: true, figures: figures,
	}
}

// Ranked lists the rows that are not self-graded, and SetAside the rest.
func (c *scorecard) Ranked() []scoreRow {
	return lists.Keep(c.Rows, func(r scoreRow) bool { return !r.SelfGraded })
}
func (c *scorecard) SetAside() []scoreRow { return c.Rows[len(c.Ranked()):] }

// Cells is empty for a parser that has no scores.
func (p parserPage) Cells() []scoreCell {
	if p.Scores == nil {
		return nil
	}
	return p.Site.Scorecard.Rows[p.column].Cells
}

func (r *run) Languages() []string {
	return nonEmpty(lists.Union(lists.Map(r.Parsers, func(p *parser) string { return p.Language }))...)
}

// use is all feeds or a group of the census, with the fields that Real feeds counts there.
type use struct {
	Key    string
	Fields []string
}

// Uses is empty if the census has none of the parsers.
func (c *scorecard) Uses() []use {
	var uses []use
	for _, row := range c.Rows {
		for _, key := range row.uses() {
			if !slices.ContainsFunc(uses, func(each use) bool { return each.Key == key }) {
				uses = append(uses, use{key, countedFields(row.readingOf(key))})
			}
		}
	}
	return uses
}
