package oracletest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// logSummary traces the failures of the cases that were run to their faults.
func logSummary(t *testing.T, run *oracle.Results, parser oracle.Parser) {
	t.Helper()
	found, err := diagnose.Run(t.Context(), run, []oracle.Parser{parser}, oracle.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	census.Builtin().Annotate(found)
	fault.Rank(found.Faults)
	scores := found.Scores[0]
	t.Logf("%s on %s: correct %s, covers %s, tolerates %s\n%s", plain.Line(scores.Parser),
		plain.Count(len(run.Cases), "case"), scores.Correct, scores.Covers, scores.Tolerates, worstOf(found.Faults))
}

func worstOf(ranked []fault.Fault) string {
	if len(ranked) == 0 {
		return "No faults."
	}
	lines := []string{fmt.Sprintf("%s: %s.", plain.Count(len(ranked), "fault"), fault.CountKinds(ranked))}
	const mostShown = 10
	worst := lists.Keep(ranked, func(f fault.Fault) bool { return f.Kind != fault.Choice })
	for _, f := range lists.First(worst, mostShown) {
		line := fmt.Sprintf("%s (%s): %s", f.ID, f.Kind, f.Title)
		if len(f.Cases) > 0 {
			line += ", as in " + f.Cases[0]
		}
		lines = append(lines, plain.Line(line))
	}
	return strings.Join(lines, "\n")
}
