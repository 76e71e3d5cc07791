package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// The plot's edges, in the units of the chart's viewBox.
const (
	plotLeft, plotRight = 36.0, 280.0
	plotTop, plotBottom = 10.0, 130.0
)

// chart is one parser's Correct, Covers and Tolerates over the runs. A run without scores has no point in it.
type chart struct {
	graded
	Lines []line
	// Steps lists the runs in which the version, the corpus or a score changed.
	Steps []step
	runs  int
}

type line struct {
	Name   string
	Points []point
}

type point struct{ X, Y float64 }

type step struct {
	graded
	Run                   string
	Ratios                []ratio
	X                     float64
	NewVersion, NewCorpus bool
}

// Path is the line as SVG points.
func (l line) Path() string {
	var path strings.Builder
	for _, p := range l.Points {
		fmt.Fprintf(&path, "%.1f,%.1f ", p.X, p.Y)
	}
	return path.String()
}

// Ends gives the first point and the last, which are drawn as markers.
func (l line) Ends() []point {
	if len(l.Points) == 0 {
		return nil
	}
	return slices.Compact([]point{l.Points[0], l.Points[len(l.Points)-1]})
}

// HasScores is false for a run that came without faults.
func (p graded) HasScores() bool { return p.Scores != keptScores{} }

// HasPoints reports whether any of the runs has scores to draw.
func (c chart) HasPoints() bool { return slices.ContainsFunc(c.Steps, step.HasScores) }

// Charts has one for each parser of the latest run that is in another run too.
func (h *history) Charts() []chart {
	charts := lists.Map(h.Runs[len(h.Runs)-1].Parsers, h.chartOf)
	slices.SortStableFunc(charts, func(a, b chart) int { return lists.FalseFirst(a.SelfGraded, b.SelfGraded) })
	return lists.Keep(charts, func(c chart) bool { return c.runs >= 2 })
}

func (h *history) chartOf(latest graded) chart {
	c := chart{graded: latest, Lines: make([]line, 3)}
	var before graded
	var corpusBefore string
	for i, run := range h.Runs {
		then, isInRun := lists.Find(run.Parsers, func(p graded) bool { return p.Name == latest.Name })
		if !isInRun {
			continue
		}
		now := step{graded: then, Run: h.name(i)}
		kept := now.Scores
		now.Ratios = ratiosOf(&fault.Scores{Correct: kept.Correct, Covers: kept.Covers, Tolerates: kept.Tolerates})
		now.X = plotLeft + (plotRight-plotLeft)*float64(i)/float64(max(len(h.Runs)-1, 1))
		now.NewVersion = c.runs > 0 && now.Version != before.Version
		now.NewCorpus = c.runs > 0 && run.CorpusHash != corpusBefore
		c.plot(now)
		if c.runs == 0 || now.graded != before || now.NewCorpus {
			c.Steps = append(c.Steps, now)
		}
		before, corpusBefore = now.graded, run.CorpusHash
		c.runs++
	}
	return c
}

func (c *chart) plot(s step) {
	for i, each := range s.Ratios {
		c.Lines[i].Name = each.Name
		if each.Of > 0 {
			height := min(max(each.Fraction(), 0), 1)
			c.Lines[i].Points = append(c.Lines[i].Points, point{s.X, plotBottom - (plotBottom-plotTop)*height})
		}
	}
}
