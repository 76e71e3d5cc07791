package report

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// markdown builds summary.md, which is short enough for a CI job's page.
type markdown struct{ bytes.Buffer }

func (m *markdown) paragraph(format string, args ...any) { fmt.Fprintf(m, "\n"+format+"\n", args...) }

func (m *markdown) table(headings ...any) {
	m.WriteString("\n")
	m.row(headings...)
	m.WriteString(strings.Repeat("|---", len(headings)) + "|\n")
}

// A bar would end a table's cell even within a code span. GitHub takes its escape out again. Readers of Markdown
// disagree on a bar that follows a backslash of the text's own, so that one is spelled out.
var inCell = strings.NewReplacer(`\|`, `\\x7c`, "|", `\|`)

func (m *markdown) row(cells ...any) {
	for _, cell := range cells {
		fmt.Fprintf(m, "| %s ", inCell.Replace(fmt.Sprint(cell)))
	}
	m.WriteString("|\n")
}

// code puts untrusted text in a code span, where nothing is markup or a link.
func code(text string) string {
	if text == "" {
		return fault.NoFigure
	}
	const longest = 300
	return plain.Code(plain.Clip(text, longest))
}

// mostSummarised is how many of a parser's faults the summary names.
const mostSummarised = 5

func (s *site) summary() ([]byte, error) {
	var m markdown
	m.WriteString("## feedproof\n")
	if s.Run != nil {
		m.paragraph("%s, %s.", count(len(s.Run.Cases), "case"), count(len(s.Run.Rules), "rule"))
		m.scorecard(s.Scorecard)
	}
	if s.History != nil && s.History.Changes != nil {
		m.changes(s.History)
	}
	for _, p := range s.Parsers {
		m.worstFaults(p)
	}
	if s.OwnFeeds != nil {
		m.paragraph("### Against the reference, on your feeds")
		m.table("Parser", "Version", "The same or excused", "Feeds")
		for _, p := range s.OwnFeeds.Parsers {
			m.row(code(p.Name), code(p.Version), p.Agreement(), inWords(p.shares))
		}
	}
	if s.Speed != nil {
		m.paragraph("### Speed")
		m.table("Parser", "Version", "MB/s")
		for _, speed := range s.Speeds() {
			m.row(code(speed.Parser), code(speed.Version), fmt.Sprintf("%.1f", speed.MegabytesPerSecond))
		}
	}
	return m.Bytes(), nil
}

func nameOf(p *parser) string {
	if p.SelfGraded {
		return code(p.Name) + " (self-graded)"
	}
	return code(p.Name)
}

// scorecard leaves out the speed, so that the table is the same on any machine.
func (m *markdown) scorecard(card *scorecard) {
	columns := lists.Keep(card.Columns, func(c scoreColumn) bool { return c.Key != speedKey })
	headings := []any{"Parser", "Version"}
	var meanings []string
	for _, c := range columns {
		headings = append(headings, c.Name)
		meanings = append(meanings, c.Name+": "+c.Basis+".")
	}
	m.table(headings...)
	for _, row := range card.Rows {
		cells := []any{nameOf(row.parser), code(row.Version)}
		for i := range columns {
			if row.Cells == nil {
				cells = append(cells, fault.NoFigure)
			} else {
				cells = append(cells, row.Cells[i].Figures[0].Link.Text)
			}
		}
		m.row(cells...)
	}
	m.paragraph("%s", strings.Join(meanings, " "))
	for _, row := range card.Rows {
		m.caveats(row.parser)
	}
}

func (m *markdown) caveats(p *parser) {
	if newer := p.NewerRelease(); newer != "" {
		m.paragraph("%s is judged in %s, and %s is out.", code(p.Name), code(p.Version), code(newer))
	}
	switch {
	case len(p.Untraced) > 0:
		m.paragraph("%s has no scores, since no cause was found for its failure on %s, such as %s.",
			code(p.Name), count(len(p.Untraced), "case"), code(p.Untraced[0]))
	case p.Scores == nil:
		m.paragraph("%s has no scores, since its results came without their faults. It does not pass %s.",
			code(p.Name), p.NotPassed.Text)
	}
}

func (m *markdown) changes(h *history) {
	m.paragraph("### Since %s", code(h.Previous()))
	if c := h.Changes; c.CasesAdded+c.CasesRemoved+c.CasesRewritten > 0 {
		m.paragraph("Cases added: %d, removed: %d, rewritten: %d. Those are not compared.",
			c.CasesAdded, c.CasesRemoved, c.CasesRewritten)
	}
	if len(h.Moved) == 0 {
		m.paragraph("No parser that is in both runs changed an answer.")
		return
	}
	m.table("Parser", "From", "To", "Cases fixed", "Regressed", "Otherwise changed", "Faults fixed", "Introduced")
	for _, p := range h.Moved {
		var fixed, introduced any = "–", "–"
		if p.HasFaults {
			fixed, introduced = len(p.fixedFaults), len(p.introduced)
		}
		m.row(code(p.New.Name), code(p.Old.Version), code(p.New.Version),
			len(p.Fixed), len(p.Regressed), len(p.Changed), fixed, introduced)
	}
	m.paragraph("Where a version is the same, a change may be the adapter's or feedproof's, not the parser's.")
}

func (m *markdown) worstFaults(p *parser) {
	worst := placed(worthMending, p.Faults)
	if len(worst) == 0 {
		return
	}
	m.paragraph("### %s: %s worth mending, and %d more", code(p.Name), count(len(worst), "fault"), len(p.Faults)-len(worst))
	m.table("Kind", "Fault", "What", "Seen in", "Census")
	for _, f := range lists.First(worst, mostSummarised) {
		m.row(f.Kind, code(f.ID), code(f.Title), f.SeenIn(), code(census.HowCommon(f.Reach)))
	}
}
