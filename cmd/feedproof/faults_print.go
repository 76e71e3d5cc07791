package main

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// printFaults prints nothing if there are none.
func printFaults(w io.Writer, faults []fault.Fault) {
	if len(faults) == 0 {
		return
	}
	printTable(w, "FAULT\tKIND\tSEEN IN\tREAL FEEDS\tWHAT", faults, func(f fault.Fault) []any {
		kind := string(f.Kind)
		if cmp.Or(f.Status, fault.Open) != fault.Open {
			kind += ", " + f.StatusInWords()
		}
		return []any{f.ID, kind, f.SeenIn(), cmp.Or(census.HowCommon(f.Reach), "-"), f.Title}
	})
}

func printWorstFaults(w io.Writer, dir string, file *fault.File) {
	standing := lists.Keep(file.Faults, func(f fault.Fault) bool { return f.Status.Stands() })
	if len(standing) == 0 {
		fmt.Fprintln(w, "\nNo faults.")
		return
	}
	isMeant := func(f fault.Fault) bool { return f.Kind == fault.Choice || f.Status == fault.Accepted }
	worst := lists.First(lists.Without(standing, isMeant), mostRows)
	fmt.Fprintf(w, "\n%s: %s.\n", plain.Count(len(standing), "fault"), fault.CountKinds(standing))
	if len(worst) > 0 {
		fmt.Fprintln(w)
	}
	printFaults(w, worst)
	if slices.ContainsFunc(worst, func(f fault.Fault) bool { return f.Feeds > 0 }) {
		fmt.Fprintln(w, "WHAT quotes a case or made-up words, not your feeds. The report has your feeds' values.")
	}
	fmt.Fprint(w, foldedAway(standing, worst))
	fmt.Fprintf(w, "\nAll of them: feedproof faults list --all %s\nOne as a bug report: feedproof faults show %[1]s ID\n",
		plain.ShellWord(filepath.Clean(dir)))
}

// foldedAway says how many faults a table leaves out, and how many of those harm the user's feeds.
func foldedAway(all, shown []fault.Fault) string {
	if len(all) == len(shown) {
		return ""
	}
	isNoticed := func(f fault.Fault) bool { return f.Feeds > f.Unharmed }
	line := "Not shown: " + plain.Count(len(all)-len(shown), "fault")
	if noticed := len(lists.Keep(all, isNoticed)) - len(lists.Keep(shown, isNoticed)); noticed > 0 {
		line += fmt.Sprintf(", of which a subscriber to your feeds would notice %d", noticed)
	}
	return line + ".\n"
}
