package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

const scorecardLegend = `
Real feeds: core fields read rightly in a sample of real feeds. Harmed: feeds there that are lost or visibly misread.
Correct: conformance rules with no bug or crash, of those that could be judged. Covers: rules that it offers.
Tolerates: rules about faulty feeds and publishers' habits that it survives.
`

func printScorecard(w io.Writer, results *oracle.Results, scores []fault.Scores) {
	fmt.Fprintf(w, "%s, %s.\n\n", plain.Count(len(results.Cases), "case"), plain.Count(len(results.Rules), "rule"))
	headings := "PARSER\tVERSION"
	for _, column := range (fault.Scores{}).Figures() {
		headings += "\t" + strings.ToUpper(column.Name)
	}
	printTable(w, headings, scores, func(s fault.Scores) []any {
		parser, _ := lists.Find(results.Parsers, func(p oracle.Info) bool { return p.Name == s.Parser })
		if parser.SelfGraded {
			parser.Name += " (self-graded)"
		}
		figures := lists.Map(s.Figures(), func(figure fault.Figure) any { return figure.Text })
		return append([]any{parser.Name, parser.Version}, figures...)
	})
	fmt.Fprint(w, scorecardLegend)
	for _, s := range scores {
		printUntraced(w, s)
	}
}

func printUntraced(w io.Writer, s fault.Scores) {
	const mostNamed = 5
	if len(s.Untraced) == 0 {
		return
	}
	named := strings.Join(lists.First(s.Untraced, mostNamed), ", ")
	if len(s.Untraced) > mostNamed {
		named += ", and the rest under scores[].untraced in faults.json"
	}
	fmt.Fprintf(w, "\n%s has no scores, since no cause was found for its failure on %s: %s\n",
		plain.Line(s.Parser), plain.Count(len(s.Untraced), "case"), plain.Line(named))
}
