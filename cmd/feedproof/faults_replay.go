package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose/replay"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

type replayOptions struct {
	parsers selection
	update  bool

	place  string
	file   *fault.File
	faults []fault.Fault
	cases  *corpus.Corpus
}

func newFaultsReplayCommand() *cobra.Command {
	var o replayOptions
	cmd := &cobra.Command{
		Use:   "replay DIR [ID...]",
		Short: "Say whether faults still show, also as a step of git bisect",
		Long: `Replay gives every case and input of a fault to a parser, and says how many of
them still show it.

With no ID it replays all the faults of the chosen parsers, and the exit status
is 1 if a status in DIR is out of date. With an ID it takes one parser.` + replayStatuses,
		Example: `  git bisect run feedproof faults replay feedproof-report gofeed.utf-16 --parser gofeed@.
  feedproof faults replay --update fuzz/ledger`,
		Args: arguments(cobra.MinimumNArgs(1)),
		RunE: o.run,
	}
	registerBisectionStep(cmd, &o.parsers)
	cmd.Flags().BoolVar(&o.update, "update", false, "record what is gone or shows again, with the parser's version")
	return cmd
}

func (o *replayOptions) run(cmd *cobra.Command, args []string) (err error) {
	isBisection := len(args) > 1 && !o.update
	if !isBisection {
		cmd.Annotations = nil
	}
	o.place = fault.FolderOf(args[0])
	if o.file, err = readFaults(cmd, o.place); err != nil {
		return err
	}
	o.faults = o.file.Faults
	if len(args) > 1 {
		if o.faults, err = o.file.Select(args[1:]...); err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
	}
	if o.cases, err = casesOfFaults(o.place, o.faults); err != nil {
		return err
	}
	if !isBisection {
		return o.checkStatuses(cmd)
	}
	return replayOn(cmd, &o.parsers, func(parser oracle.Parser) (oracle.Outcome, string) {
		return o.decide(cmd, parser)
	})
}

// casesOfFaults gives the built-in cases or, if the faults name others, those of the run in their folder.
func casesOfFaults(dir string, faults []fault.Fault) (*corpus.Corpus, error) {
	cases, err := corpus.Builtin()
	if err != nil {
		return nil, err
	}
	isUnknown := func(id string) bool {
		_, isKnown := cases.Case(id)
		return !isKnown
	}
	if slices.ContainsFunc(faults, func(f fault.Fault) bool { return slices.ContainsFunc(f.Cases, isUnknown) }) {
		// With no results to be read, those cases are reported as not judged.
		if run, err := oracle.ReadResults(filepath.Join(dir, resultsFileName)); err == nil {
			return run.Corpus(), nil
		}
	}
	return cases, nil
}

// decide is a step of git bisect, which any of the faults makes bad.
func (o *replayOptions) decide(cmd *cobra.Command, parser oracle.Parser) (oracle.Outcome, string) {
	outcome, lines := oracle.Agrees, []string{}
	for _, f := range o.faults {
		report, err := replay.Fault(cmd.Context(), parser, f, o.file, o.cases)
		if err != nil {
			return oracle.NotJudged, err.Error()
		}
		lines = append(lines, report.String())
		if outcome != oracle.Differs && report.Outcome != oracle.Agrees {
			outcome = report.Outcome
		}
	}
	return outcome, strings.Join(lines, ". ")
}

// checkStatuses gives each fault to its own parser, if that is among those chosen.
func (o *replayOptions) checkStatuses(cmd *cobra.Command) error {
	parsers, stop, err := o.parsers.start(cmd, "")
	if err != nil {
		return err
	}
	defer stop()
	var replayed []fault.Fault
	var changed, unjudged int
	for _, f := range o.faults {
		at := slices.IndexFunc(parsers, func(parser oracle.Parser) bool {
			// Two versions in one run are told apart by their names.
			return f.Parser == parser.Info().Name || f.Parser == parser.Info().Name+"@"+parser.Info().Version
		})
		if at < 0 {
			continue
		}
		report, err := replay.Fault(cmd.Context(), parsers[at], f, o.file, o.cases)
		if err != nil {
			return err
		}
		replayed = append(replayed, report.Fault)
		line := report.String()
		if report.Fault.Status != f.Status {
			changed++
			line += "; it was " + f.StatusInWords() + ", and is " + report.Fault.StatusInWords()
		}
		if report.Outcome == oracle.NotJudged {
			unjudged++
		}
		fmt.Fprintln(cmd.OutOrStdout(), plain.Line(line))
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Replayed %d of %s; %d changed; %d not judged.\n",
		len(replayed), plain.Count(len(o.faults), "fault"), changed, unjudged)
	switch {
	case len(replayed) == 0 && len(o.faults) > 0:
		return usageError(cmd, errors.New("none of the faults is of a chosen parser"))
	case o.update:
		return updateFaults(cmd, o.place, func(file *fault.File) error {
			file.TakeStates(replayed)
			return nil
		})
	case changed > 0:
		return failed(errors.New("some statuses are out of date: record them with --update"))
	}
	return nil
}

// expandFaultFilters puts the cases of a fault in place of its id. The fault is that of the earlier run in the
// folder, or in the usual one.
func (o *runOptions) expandFaultFilters() {
	for _, dir := range slices.Compact([]string{o.out, defaultRunFolder}) {
		if len(o.cases.filters) == 0 {
			return
		}
		// A filter that names no fault and no case is refused later.
		file, err := fault.Load(dir)
		if err != nil {
			continue
		}
		for _, f := range file.Faults {
			if at := slices.Index(o.cases.filters, f.ID); at >= 0 && len(f.Cases) > 0 {
				o.cases.filters = slices.Replace(o.cases.filters, at, at+1, f.Cases...)
				o.filtersByFault = o.filtersByFault || dir == o.out
			}
		}
	}
}
