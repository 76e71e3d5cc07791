package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/peers"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

// readFaults merges the faults of folders, or of faults files named directly.
func readFaults(cmd *cobra.Command, places ...string) (*fault.File, error) {
	remarkUnfinished(cmd, places...)
	var files []*fault.File
	for _, place := range places {
		file, err := fault.Load(place)
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w; run, fuzz and diff write that file", err)
		}
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return fault.Merge(files...), nil
}

// remarkUnfinished is for the commands that read a folder, or a file in it, which an interrupted run has left.
func remarkUnfinished(cmd *cobra.Command, places ...string) {
	for _, folder := range places {
		if store.Exists(folder) && !store.IsFolder(folder) {
			folder = filepath.Dir(folder)
		}
		if feedlog.IsUnfinished(folder) {
			printLine(cmd.ErrOrStderr(), "%s holds an unfinished diff or census: run it again to finish it. "+
				"Any faults there are those of the run before it.", folder)
		}
	}
}

// complete gives the faults of the chosen parsers what diagnosis cannot know: their reach and their snippets.
func (s *selection) complete(file *fault.File, counted *census.Census) {
	counted.Annotate(file)
	for i, f := range file.Faults {
		file.Faults[i].Snippet = s.snippetOf(f)
	}
}

// snippetOf finds a parser by the words that chose it, since only those name a checkout or an adapter's folder.
func (s *selection) snippetOf(f fault.Fault) *fault.Snippet {
	withoutVersion, _, _ := strings.Cut(f.Parser, "@")
	return peers.Snippet(cmp.Or(s.chosenBy[f.Parser], withoutVersion), f)
}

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
