package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
)

type baselineOptions struct {
	file   string
	update bool
}

func (o *baselineOptions) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.file, "baseline", "", "fail if the results differ from this `FILE` of known failures")
	cmd.Flags().BoolVar(&o.update, "update-baseline", false, "rewrite the baseline to match the results")
}

// read returns nil when no baseline was asked for.
func (o *baselineOptions) read(cmd *cobra.Command) (*oracle.Baseline, error) {
	if o.file == "" {
		if o.update {
			return nil, usageError(cmd, errors.New("--update-baseline needs --baseline FILE"))
		}
		return nil, nil
	}
	baseline, err := oracle.ReadBaseline(o.file)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && o.update:
		return &oracle.Baseline{}, nil
	case missing:
		return nil, fmt.Errorf("%s: no such baseline; add --update-baseline to write it", o.file)
	}
	return baseline, err
}

func (o *baselineOptions) apply(
	w io.Writer, baseline *oracle.Baseline, whole *corpus.Corpus, results *oracle.Results,
) error {
	var deviations []oracle.Deviation
	for _, result := range results.Results {
		c, _ := whole.Case(result.Case)
		if deviation := baseline.Check(c, result); deviation != nil {
			deviations = append(deviations, *deviation)
		}
	}
	for _, parser := range results.Parsers {
		deviations = append(deviations, baseline.Stale(whole, parser.Name)...)
	}

	switch {
	case o.update:
		if err := baseline.Update(whole, results); err != nil {
			return err
		}
		if err := baseline.WriteFile(o.file); err != nil {
			return err
		}
		fmt.Fprintf(w, "Wrote %s with %s to the cases that it lists.\n", o.file, plain.Count(len(deviations), "change"))
		return nil
	case len(deviations) == 0:
		fmt.Fprintf(w, "The results match %s.\n", o.file)
		return nil
	}
	slices.SortStableFunc(deviations, func(a, b oracle.Deviation) int { return cmp.Compare(a.Kind, b.Kind) })
	fmt.Fprintln(w)
	for _, d := range deviations {
		printLine(w, "%s: %s on %s: %s", d.Kind, d.Parser, d.Case, d.Detail)
	}
	return failed(fmt.Errorf("%s from %s; add --update-baseline to accept the new results",
		plain.Count(len(deviations), "difference"), o.file))
}
