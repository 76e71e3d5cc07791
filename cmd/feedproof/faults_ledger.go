package main

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/fuzz"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/outdir"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// updateFaults changes the faults of a folder that has some, unless run or diff is at work there.
func updateFaults(cmd *cobra.Command, place string, change func(*fault.File) error) error {
	dir := fault.FolderOf(place)
	if _, err := readFaults(cmd, dir); err != nil {
		return err
	}
	release, err := outdir.Lock(dir, true)
	if err != nil {
		return err
	}
	defer release()
	_, err = fault.Update(dir, change)
	return err
}

func newFaultsAcceptCommand() *cobra.Command {
	var note string
	cmd := &cobra.Command{
		Use:     "accept DIR ID...",
		Short:   "Mark faults as meant by the parser's makers",
		Example: "  feedproof faults accept --note 'We read no DTD' ledger gofeed.lacks.dtd",
		Args:    arguments(cobra.MinimumNArgs(2)),
		RunE: func(cmd *cobra.Command, args []string) error {
			return updateFaults(cmd, args[0], func(file *fault.File) error {
				faults, err := file.Select(args[1:]...)
				for _, f := range faults {
					f.Accept(note)
					file.Put(f)
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&note, "note", "", "why, in a few `WORDS`")
	return cmd
}

type mergeOptions struct {
	into    string
	only    []string
	onlyNew bool
}

func newFaultsMergeCommand() *cobra.Command {
	var o mergeOptions
	cmd := &cobra.Command{
		Use:   "merge --out DIR DIR...",
		Short: "Add the faults of other folders to a folder or a ledger",
		Example: `  feedproof faults merge --out all seed-1 seed-2
  feedproof faults merge --new-faults --out ledger all`,
		Args: arguments(cobra.MinimumNArgs(1)),
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.into, "out", "", "the `DIR` to merge into; what it holds is kept")
	flags.StringArrayVar(&o.only, "only", nil, "add only the fault with this `ID`, or with an input that has it; repeats")
	flags.BoolVar(&o.onlyNew, "new-faults", false, "add only the faults that the folder lacks, each with one input")
	return cmd
}

func (o *mergeOptions) run(cmd *cobra.Command, args []string) error {
	if o.into == "" {
		return usageError(cmd, errors.New("--out must name the folder to merge into"))
	}
	others, err := readFaults(cmd, args...)
	if err != nil {
		return err
	}
	// These belong to the results of one run, which stay where they are.
	others = others.ForSharing()
	others.Scores, others.Earlier = nil, nil
	if len(o.only) > 0 {
		if others.Faults, err = others.Select(o.only...); err != nil {
			return err
		}
	}
	dir := fault.FolderOf(o.into)
	release, err := claimResults(dir, "fuzz", false)
	if err != nil {
		return err
	}
	defer release()
	stood := map[string]bool{}
	merged, err := fault.Update(dir, func(file *fault.File) error {
		for _, f := range file.Faults {
			stood[f.ID] = f.Status.Stands()
		}
		if o.onlyNew {
			others.Faults = others.NewTo(file)
		}
		*file = *fault.Merge(file, others)
		return nil
	})
	if err != nil {
		return err
	}
	added := lists.Keep(merged.Faults, func(f fault.Fault) bool {
		wasStanding, wasThere := stood[f.ID]
		return !wasThere || !wasStanding && f.Status.Stands()
	})
	printFaults(cmd.OutOrStdout(), added)
	printLine(cmd.OutOrStdout(), "Added %s; %s holds %d.", plain.Count(len(added), "fault"), dir, len(merged.Faults))
	return nil
}

func newFaultsTraceCommand() *cobra.Command {
	var chosen selection
	cmd := &cobra.Command{
		Use:   "trace DIR",
		Short: "Trace the inputs of a ledger or a fuzzing run to their faults afresh",
		Long: `Trace replays each input of the chosen parsers, and finds its cause anew, with no
limit of time. Statuses, notes and the ids of inputs stay.`,
		Example: "  feedproof faults trace --parser gofeed feedproof-fuzz",
		Args:    arguments(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := fault.FolderOf(args[0])
			var traced *fault.File
			err := updateFaults(cmd, dir, func(file *fault.File) error {
				parsers, stop, err := chosen.start(cmd, "")
				if err != nil {
					return err
				}
				defer stop()
				status := newStatusLine(cmd.ErrOrStderr(), 0)
				defer status.erase()
				traced = file
				showProgress := func(tally fuzz.Tally) { status.show(describeTally(tally)) }
				err = fuzz.TraceAfresh(cmd.Context(), file, parsers, showProgress)
				chosen.complete(file, census.Builtin())
				return err
			})
			if err == nil {
				printWorstFaults(cmd.OutOrStdout(), dir, traced)
			}
			return err
		},
	}
	chosen.register(cmd)
	return cmd
}

func newFaultsPromoteCommand() *cobra.Command {
	var out, rule string
	cmd := &cobra.Command{
		Use:   "promote DIR ID...",
		Short: "Write fuzzed inputs as draft cases",
		Long:  "Promote writes an input as a draft case. The id of a fault stands for its best input.",
		Args:  arguments(cobra.MinimumNArgs(2)),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := readFaults(cmd, args[0])
			if err != nil {
				return err
			}
			drafts := map[string][]byte{}
			for _, id := range args[1:] {
				files, err := promote(file, id, rule)
				if err != nil {
					return err
				}
				maps.Copy(drafts, files)
			}
			return writeDrafts(cmd, out, drafts)
		},
	}
	cmd.Flags().StringVar(&out, "out", "feedproof-cases", "the `DIR` to write to, which 'run --corpus' can read")
	cmd.Flags().StringVar(&rule, "rule", "", "the `ID` of the rule to cite, in place of the input's")
	return cmd
}

func promote(file *fault.File, id, rule string) (map[string][]byte, error) {
	faults, err := file.Select(id)
	if err != nil {
		return nil, err
	}
	f := faults[0]
	if len(f.Inputs) == 0 {
		return nil, fmt.Errorf("%s has no fuzzed input; 'faults show --save' writes its example", f.ID)
	}
	input, isNamed := f.Input(id)
	if !isNamed {
		input = f.BestInput()
	}
	return f.Promote(input, rule)
}

// writeDrafts replaces no file, since a draft is there to be edited.
func writeDrafts(cmd *cobra.Command, dir string, drafts map[string][]byte) error {
	names := slices.Sorted(maps.Keys(drafts))
	for _, name := range names {
		if err := outdir.CheckFree(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := store.WriteFile(filepath.Join(dir, name), drafts[name]); err != nil {
			return err
		}
		if filepath.Ext(name) == ".yaml" {
			fmt.Fprintln(cmd.OutOrStdout(), plain.Line(filepath.Join(dir, name)))
		}
	}
	return nil
}
