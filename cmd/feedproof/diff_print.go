package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/survey"
)

func printSurvey(w io.Writer, dir string, found *survey.Result, faults *fault.File) {
	printAgreement(w, found)
	printUnexplained(w, found.Groups)
	printProblems(w, found.Summary)
	if found.Move == nil {
		printWorstFaults(w, dir, faults)
		return
	}
	// The faults that both parsers have say nothing about the move.
	printMove(w, found.Summary)
	fmt.Fprintf(w, "\nA fault as a bug report: feedproof faults show %s ID\n", plain.ShellWord(dir))
}

func printAgreement(w io.Writer, found *survey.Result) {
	fmt.Fprintf(w, "Compared %s; passed over %s.\n",
		plain.Count(found.Feeds, "feed"), plain.Count(found.PassedOver, "other file"))
	if found.Resumed > 0 {
		fmt.Fprintf(w, "Kept the results of %s from the interrupted run. Add --fresh to compare all anew.\n",
			plain.Count(found.Resumed, "source"))
	}
	if len(found.Fields) > 0 {
		fmt.Fprintf(w, "Fields: %s.\n", strings.Join(found.Fields, ", "))
	}
	for _, parser := range found.Parsers {
		grades := found.Grades[parser.Name]
		fmt.Fprintf(w, "%s agrees with the reference on %d of %d", plain.Line(parser.Name+" "+parser.Version),
			found.Agreed[parser.Name], found.Compared(parser.Name))
		if chosen := grades[feedlog.GradeChoices]; chosen > 0 {
			fmt.Fprintf(w, ", and on %d more but for harmless choices", chosen)
		}
		if harmed := grades[feedlog.GradeHarmed] + grades[feedlog.GradeLost]; harmed > 0 {
			fmt.Fprintf(w, ". A subscriber would notice a difference in %d", harmed)
		}
		if lost := grades[feedlog.GradeLost]; lost > 0 {
			fmt.Fprintf(w, ", and lose the feed or an item in %d", lost)
		}
		fmt.Fprintln(w, ".")
	}
}

// printUnexplained lists the differences that the table of faults cannot show.
func printUnexplained(w io.Writer, groups []feedlog.Group) {
	groups = lists.Keep(groups, func(g feedlog.Group) bool { return g.Unexplained > 0 })
	if len(groups) == 0 {
		return
	}
	fmt.Fprintln(w, "\nDifferences for which no cause was found:")
	printTable(w, "PARSER\tFIELD\tHOW\tFEEDS", lists.First(groups, mostRows), func(g feedlog.Group) []any {
		return []any{g.Parser, cmp.Or(g.Field, "the whole feed"), g.Cause, g.Unexplained}
	})
	printRest(w, "and %d more, which --json lists", len(groups))
}

func printProblems(w io.Writer, found *feedlog.Summary) {
	problems := found.Problems
	if len(problems) == 0 {
		return
	}
	fmt.Fprintf(w, "\n%s:\n", plain.Count(len(problems), "problem"))
	for _, problem := range lists.First(problems, mostRows) {
		if problem.Parser != "" {
			problem.Message = "the adapter of " + problem.Parser + ": " + problem.Message
		}
		printLine(w, "  %s: %s", feedlog.Titled(problem.Source, found.Titles[problem.Source]), problem.Message)
	}
	printRest(w, "  and %d more in the report", len(problems))
	if slices.ContainsFunc(problems, func(p feedlog.Unread) bool { return strings.Contains(p.Source, "/…") }) {
		fmt.Fprintf(w, "An address may hold a token, so it is shown by a name. %s has both.\n", feedlog.FileName)
	}
}

func printMove(w io.Writer, found *feedlog.Summary) {
	move := found.Move
	fmt.Fprintf(w, "\nMoving from %s to %s gains something in %d of %s and loses something in %d,\n",
		plain.Line(move.From), plain.Line(move.To), move.Better, plain.Count(move.Feeds, "feed"), move.Worse)
	fmt.Fprintln(w, "on the fields that both offer.")
	printChanges(w, "GAINED", move.Gained, found.Titles)
	printChanges(w, "LOST", move.Lost, found.Titles)
	printChanges(w, "STILL WRONG", move.StillWrong, found.Titles)
	printOffer(w, move.From, move.OnlyFrom)
	printOffer(w, move.To, move.OnlyTo)
}

func printChanges(w io.Writer, heading string, changes []feedlog.Change, titles map[string]string) {
	if len(changes) == 0 {
		return
	}
	headings := "\n" + heading + "\tFEEDS\tHARM\tFAULT\tEXAMPLE"
	printTable(w, headings, lists.First(changes, mostRows), func(c feedlog.Change) []any {
		example := feedlog.Titled(c.Sources[0], titles[c.Sources[0]])
		return []any{cmp.Or(c.Field, "the whole feed"), c.Feeds, c.Harm, cmp.Or(c.Fault, c.Reason, "-"), example}
	})
	printRest(w, "and %d more, which --json lists", len(changes))
}

func printOffer(w io.Writer, parser string, only feedlog.Offer) {
	if len(only.Fields) == 0 {
		return
	}
	fields := slices.SortedFunc(maps.Keys(only.Fields), func(a, b string) int {
		return cmp.Or(cmp.Compare(only.Fields[b], only.Fields[a]), cmp.Compare(a, b))
	})
	fmt.Fprintf(w, "\nOnly %s offers these fields of your feeds:\n", plain.Line(parser))
	for _, field := range lists.First(fields, mostRows) {
		fmt.Fprintf(w, "  %s, in %s\n", field, plain.Count(only.Fields[field], "feed"))
	}
	printRest(w, "  and %d more, which --json lists", len(fields))
}
