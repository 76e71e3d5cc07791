package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/progress"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/report"
)

type runOptions struct {
	parsers    selection
	cases      caseSelection
	baseline   baselineOptions
	out, label string
	jobs       int
	noSite     bool
	// filtersByFault means that a filter named a fault of the run in out.
	filtersByFault bool
}

func newRunCommand() *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Judge parsers on the corpus and write the report",
		Long: `Run judges parsers on the corpus and traces each failure to a fault. It prints a
scorecard and the worst faults, and writes results.json, faults.json and index.html.`,
		Example: `  feedproof run
  feedproof run --parser gofeed --filter 'atom10/*'
  feedproof run --adapter 'python3 adapter.py' --baseline feedproof.json --update-baseline
  feedproof run --corpus ./my-cases`,
		Args: arguments(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error { return o.run(cmd) },
	}
	o.parsers.register(cmd)
	o.cases.register(cmd)
	o.baseline.register(cmd)
	registerJobs(cmd, &o.jobs)
	cmd.Flags().StringVar(&o.out, "out", defaultRunFolder, "the `DIR` to write to")
	cmd.Flags().StringVar(&o.label, "label", "", "a `NAME` for this run in the report's history, such as a date")
	cmd.Flags().BoolVar(&o.noSite, "no-site", false, "write results.json and faults.json, but no HTML")
	return cmd
}

func (o *runOptions) run(cmd *cobra.Command) error {
	o.expandFaultFilters()
	whole, chosen, err := o.cases.load()
	if err != nil {
		return err
	}
	baseline, err := o.baseline.read(cmd)
	if err != nil {
		return err
	}
	if err := o.spareFullerRun(cmd, chosen); err != nil {
		return err
	}
	release, err := claimResults(o.out, "run", !o.noSite)
	if err != nil {
		return err
	}
	defer release()
	results, faults, err := o.judgeAndDiagnose(cmd, chosen)
	if err != nil {
		return err
	}

	out := cmd.OutOrStdout()
	printScorecard(out, results, faults.Scores)
	if len(o.cases.filters) > 0 && baseline == nil {
		printShortfalls(out, results)
	}
	warnOfAdapterErrors(cmd.ErrOrStderr(), results)
	printWorstFaults(out, o.out, faults)
	if !o.noSite {
		if err := report.WriteSite(o.out, filepath.Join(o.out, resultsFileName)); err != nil {
			return err
		}
		fmt.Fprintf(out, "Report: %s\n", filepath.Join(o.out, "index.html"))
	}
	if baseline == nil {
		return nil
	}
	return o.baseline.apply(out, baseline, whole, results)
}

const resultsFileName, defaultRunFolder = "results.json", "feedproof-report"

// spareFullerRun keeps a run of a few cases from replacing one of more.
func (o *runOptions) spareFullerRun(cmd *cobra.Command, chosen *corpus.Corpus) error {
	if len(o.cases.filters) == 0 {
		return nil
	}
	// What cannot be read is refused later, with its reason.
	stored, _ := oracle.ReadResults(filepath.Join(o.out, resultsFileName))
	if stored == nil || len(stored.Cases) <= len(chosen.Cases) {
		return nil
	}
	if cmd.Flags().Changed("out") && !o.filtersByFault {
		return fmt.Errorf("%s holds a run of %d cases, which this one of %d would replace: choose another --out",
			o.out, len(stored.Cases), len(chosen.Cases))
	}
	fuller := o.out
	o.out = filepath.Join(fuller, report.FilteredFolder)
	fmt.Fprintf(cmd.ErrOrStderr(), "%s holds a fuller run, so this one goes to %s.\n", fuller, o.out)
	return nil
}

// judgeAndDiagnose never leaves new results beside old faults. An earlier run stays whole until this one is
// complete. Where there is none, the results are stored before diagnosis, so that Ctrl-C does not lose them.
func (o *runOptions) judgeAndDiagnose(cmd *cobra.Command, cases *corpus.Corpus) (*oracle.Results, *fault.File, error) {
	states, err := fault.StatesIn(o.out)
	if err != nil {
		return nil, nil, err
	}
	parsers, stop, err := o.parsers.start(cmd, filepath.Join(o.out, "logs"))
	if err != nil {
		return nil, nil, err
	}
	defer stop()
	results, err := judge(cmd, parsers, cases, o.jobs)
	if err != nil {
		return nil, nil, err
	}
	results.Label, results.CorpusFolder, results.ChosenBy = o.label, o.cases.folder, o.parsers.chosenBy
	resultsFile, faultsFile := filepath.Join(o.out, resultsFileName), filepath.Join(o.out, fault.FileName)
	holdsEarlierRun := store.Exists(faultsFile)
	if !holdsEarlierRun {
		if err := results.WriteFile(resultsFile); err != nil {
			return nil, nil, err
		}
	}
	bar := progress.New(cmd.ErrOrStderr(), "Finding causes", len(parsers))
	defer bar.Close()
	faults, err := diagnose.Run(cmd.Context(), results, parsers, oracle.RunOptions{Jobs: o.jobs, Progress: bar.Step})
	if err != nil {
		return nil, nil, err
	}
	if holdsEarlierRun {
		// The old faults go, but their statuses and notes are on the disk at every moment.
		if err := (&fault.File{Earlier: states}).Write(faultsFile); err != nil {
			return nil, nil, err
		}
		if err := results.WriteFile(resultsFile); err != nil {
			return nil, nil, err
		}
	}
	faults.Inherit(states)
	o.parsers.complete(faults, census.Builtin())
	return results, faults, faults.Write(faultsFile)
}

func judge(cmd *cobra.Command, parsers []oracle.Parser, cases *corpus.Corpus, jobs int) (*oracle.Results, error) {
	bar := progress.New(cmd.ErrOrStderr(), "Judging", len(parsers)*len(cases.Cases))
	defer bar.Close()
	return oracle.Run(cmd.Context(), cases, parsers, oracle.RunOptions{Jobs: jobs, Progress: bar.Step})
}

// printShortfalls shows the results themselves, which is what someone who picked out a few cases is after.
func printShortfalls(w io.Writer, results *oracle.Results) {
	const mostShown = 20
	shortfalls := lists.Keep(results.Results, func(r oracle.Result) bool { return r.Verdict != oracle.Pass })
	if len(shortfalls) > 0 {
		fmt.Fprintln(w)
	}
	for _, result := range lists.First(shortfalls, mostShown) {
		printLine(w, "%s  %s  %s", result.Case, result.Parser, result)
	}
	if len(shortfalls) > mostShown {
		fmt.Fprintf(w, "and %d more in results.json\n", len(shortfalls)-mostShown)
	}
}

func warnOfAdapterErrors(w io.Writer, results *oracle.Results) {
	errored := lists.Keep(results.Results, func(r oracle.Result) bool { return r.Verdict == oracle.Error })
	for _, p := range results.Parsers {
		broken := lists.Keep(errored, func(r oracle.Result) bool { return r.Parser == p.Name })
		if len(broken) > 0 {
			printLine(w, "The adapter of %s failed on %s, first on %s: %s",
				p.Name, plain.Count(len(broken), "case"), broken[0].Case, broken[0].Message)
		}
	}
}
