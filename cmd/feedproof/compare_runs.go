package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/changes"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/report"
)

// storedResults gives the results file that an argument names, or "" if it names a parser.
func storedResults(argument string) string {
	for _, name := range []string{filepath.Join(argument, resultsFileName), argument} {
		if store.Exists(name) && !store.IsFolder(name) {
			return name
		}
	}
	return ""
}

// runsOf gives each side's run of the corpus, which is made now if it was not stored.
func (o *compareOptions) runsOf(cmd *cobra.Command, sides [2]compared) (runs [2]changes.Run, err error) {
	for i, side := range sides {
		runs[i].Name = side.label
		if name := storedResults(side.name); name != "" {
			runs[i].Results, err = readFiltered(name, o.cases.filters)
		} else {
			runs[i].Results, err = o.judge(cmd, side)
		}
		if err != nil {
			return runs, err
		}
		runs[i].Faults = faultsThatExplain(side.name, runs[i].Results)
	}
	return runs, nil
}

func (o *compareOptions) judge(cmd *cobra.Command, side compared) (*oracle.Results, error) {
	_, chosen, err := o.cases.load()
	if err != nil {
		return nil, err
	}
	parsers, stop, err := o.selecting(side).start(cmd, "")
	if err != nil {
		return nil, fmt.Errorf("%s is no results file, nor can it be run as a parser: %w", side.label, err)
	}
	defer stop()
	results, err := judge(cmd, parsers, chosen, 1)
	if err == nil {
		results.Label = side.label
	}
	return results, err
}

func readFiltered(name string, filters []string) (*oracle.Results, error) {
	results, err := oracle.ReadResults(name)
	if err != nil {
		return nil, err
	}
	chosen, err := results.Corpus().Filter(filters...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	results.Cases = chosen.Cases
	return results, nil
}

// faultsThatExplain is empty unless the argument names stored results with their own faults beside them.
func faultsThatExplain(argument string, results *oracle.Results) *fault.File {
	folder := argument
	if filepath.Base(argument) == resultsFileName {
		folder = filepath.Dir(argument)
	}
	faults, err := fault.Read(filepath.Join(folder, fault.FileName))
	if err != nil || !faults.Explains(results) {
		return &fault.File{}
	}
	return faults
}

// drawSite draws the two runs as a history, whose page shows each case that has a new answer.
func (o *compareOptions) drawSite(cmd *cobra.Command, sides [2]compared, scratch string) error {
	runs, err := o.runsOf(cmd, sides)
	if err != nil {
		return err
	}
	files := []string{filepath.Join(scratch, "old.json"), filepath.Join(scratch, "new.json")}
	for i, run := range runs {
		if err := run.WriteFile(files[i]); err != nil {
			return err
		}
	}
	if err := report.WriteSite(o.out, files...); err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Report: %s\n", filepath.Join(o.out, "history.html"))
	return nil
}
