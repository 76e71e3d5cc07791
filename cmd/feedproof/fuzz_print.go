package main

import (
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/fuzz"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/progress"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/report"
)

// statusLine shows how long work is going: in place on a terminal, and now and then in a log.
type statusLine struct {
	to             io.Writer
	interval       time.Duration
	started, shown time.Time
}

func newStatusLine(to io.Writer, interval time.Duration) *statusLine {
	if interval == 0 {
		interval = time.Minute
	}
	return &statusLine{to: to, interval: max(interval, 2*time.Second), started: time.Now(), shown: time.Now()}
}

func (s *statusLine) show(text string) {
	elapsed := time.Since(s.started).Round(time.Second)
	switch {
	case progress.IsTerminal(s.to):
		fmt.Fprintf(s.to, "\r\x1b[K%s: %s", elapsed, text)
	case time.Since(s.shown) >= s.interval:
		s.shown = time.Now()
		fmt.Fprintf(s.to, "%s: %s\n", elapsed, text)
	}
}

func (s *statusLine) erase() {
	if progress.IsTerminal(s.to) {
		fmt.Fprint(s.to, "\r\x1b[K")
	}
}

func describeTally(tally fuzz.Tally) string {
	if tally.ToTrace > 0 {
		return fmt.Sprintf("traced %d of %s", tally.Traced, plain.Count(tally.ToTrace, "input"))
	}
	return fmt.Sprintf("%s tried; %s found", plain.Count(int(tally.Executions), "document"),
		plain.Count(tally.Found, "input"))
}

func (o *fuzzOptions) finish(cmd *cobra.Command, tally fuzz.Tally) error {
	out, dir := cmd.OutOrStdout(), o.search.Out
	o.printTally(cmd, tally)
	if err := cmd.Context().Err(); err != nil {
		fmt.Fprintf(out, "The inputs are in %s. The next run there traces them to their faults.\n", plain.Line(dir))
		return err
	}
	file, err := fault.Update(dir, func(file *fault.File) error {
		o.parsers.complete(file, census.Builtin())
		return nil
	})
	if err != nil {
		return err
	}
	printWorstFaults(out, dir, file)
	if !o.noSite {
		draw := func() error { return report.WriteSite(dir, filepath.Join(dir, fault.FileName)) }
		if err := fault.Locked(dir, draw); err != nil {
			return err
		}
		fmt.Fprintf(out, "Report: %s\n", plain.Line(filepath.Join(dir, "index.html")))
	}
	return printUnlisted(out, dir, slices.DeleteFunc(file.Faults, func(f fault.Fault) bool {
		return !slices.Contains(tally.Unlisted, f.ID)
	}))
}

// printUnlisted fails the run if the ledger lacks anything. An untraced input may yet prove to be of a listed fault,
// so those are only counted.
func printUnlisted(out io.Writer, dir string, unlisted []fault.Fault) error {
	if len(unlisted) == 0 {
		return nil
	}
	folder, untraced := plain.Line(plain.ShellWord(dir)), 0
	fmt.Fprintln(out, "\nNew to the ledger:")
	for _, f := range unlisted {
		if f.Kind == fault.Untraced {
			untraced++
			continue
		}
		fmt.Fprintf(out, "  %s (%s): %s\n    feedproof faults show %s %s\n", plain.Line(f.Parser), f.Kind,
			plain.Line(f.Title), folder, plain.Line(f.ID))
	}
	if untraced > 0 {
		fmt.Fprintf(out, "  perhaps the faults of %s\n    feedproof faults trace %s\n",
			plain.Count(untraced, "untraced input"), folder)
	}
	return failed(fmt.Errorf("the ledger lacks %s", fault.CountKinds(unlisted)))
}

// printTally says what was tried, and what there was no time for.
func (o *fuzzOptions) printTally(cmd *cobra.Command, tally fuzz.Tally) {
	out, spent := cmd.OutOrStdout(), max(tally.Searching+tally.Reducing, time.Millisecond)
	fmt.Fprintf(out, "%s: %s compared, %.0f a second; %d%% of the time went on new ones; %s found.\n",
		spent.Round(time.Second), plain.Count(int(tally.Executions), "document"),
		float64(tally.Executions)/spent.Seconds(), 100*tally.Searching/spent, plain.Count(tally.Found, "input"))
	if swept := slices.Collect(maps.Values(tally.Swept)); len(swept) > 0 && slices.Min(swept) < 1 {
		fmt.Fprintf(out, "The sweep is %d%% done; --resume goes on with it.\n", int(100*slices.Min(swept)))
	} else if len(swept) > 0 {
		fmt.Fprintln(out, "The sweep is done.")
	}
	if tally.Unreduced > 0 {
		fmt.Fprintf(out, "There was no time to look into %s.\n", plain.Count(tally.Unreduced, "more difference"))
	}
	if left := tally.ToTrace - tally.Traced; left > 0 {
		fmt.Fprintf(out, "There was no time to trace %s: feedproof faults trace %s\n", plain.Count(left, "input"),
			plain.Line(plain.ShellWord(o.search.Out)))
	}
	for _, name := range slices.Sorted(maps.Keys(tally.AdapterErrors)) {
		fmt.Fprintf(cmd.ErrOrStderr(), "Some inputs were passed over, as the adapter of %s failed: %s\n",
			plain.Line(name), plain.Line(tally.AdapterErrors[name]))
	}
}
