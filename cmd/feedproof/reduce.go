package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/fuzz"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/outdir"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/progress"
	"github.com/feedproof/feedproof/internal/base/secret"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
)

type reduceOptions struct {
	parsers    selection
	loading    loadOptions
	field, out string
	verbatim   bool
}

func newReduceCommand() *cobra.Command {
	o := reduceOptions{parsers: selection{withoutReference: true}}
	cmd := &cobra.Command{
		Use:   "reduce FILE|URL",
		Short: "Shrink your feed to the least that shows a difference",
		Long: `Reduce finds the most harmful difference between the chosen parsers and the
reference, and prints the least of the feed that still shows it, spelt as it was.
Its words and addresses are replaced, so that it can go into a bug report.
The exit status is 1 if there is no difference.`,
		Example: "  feedproof reduce --parser gofeed --field items.title feed.xml > small.xml",
		Args:    arguments(cobra.ExactArgs(1)),
		RunE:    o.run,
	}
	o.parsers.register(cmd)
	o.loading.register(cmd)
	cmd.Flags().StringVar(&o.field, "field", "", "look only at this `FIELD`, such as items.url")
	cmd.Flags().StringVar(&o.out, "out", "", "write to this new `FILE` and not to standard output")
	cmd.Flags().BoolVar(&o.verbatim, "verbatim", false, "keep the feed's words and links, with any token in them")
	return cmd
}

func (o *reduceOptions) run(cmd *cobra.Command, args []string) error {
	if err := checkFields(o.field); err != nil && o.field != "" {
		return usageError(cmd, err)
	}
	if err := outdir.CheckFree(o.out); err != nil {
		return err
	}
	input, err := o.loading.load(cmd, args[0])
	if err != nil {
		return err
	}
	parsers, stop, err := o.parsers.start(cmd, "")
	if err != nil {
		return err
	}
	defer stop()

	var culprit oracle.Parser
	var worst oracle.Difference
	for _, parser := range parsers {
		differences, err := fuzz.Differences(cmd.Context(), parser, input)
		if err != nil {
			return failed(fmt.Errorf("%s: %w", secret.Name(args[0]), err))
		}
		d, differs := lists.Find(differences, func(d oracle.Difference) bool { return o.field == "" || d.Field() == o.field })
		if differs && (culprit == nil || d.Harm.Rank() < worst.Harm.Rank()) {
			culprit, worst = parser, d
		}
	}
	if culprit == nil {
		return failed(errors.New("nothing to reduce: no chosen parser differs from the reference in " +
			cmp.Or(o.field, "this feed")))
	}
	least, shown, err := fuzz.Reduce(cmd.Context(), culprit, input, worst, o.verbatim)
	if errors.Is(err, fuzz.ErrNeedsWords) {
		return failed(fmt.Errorf("%w: --verbatim prints it with them", err))
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "%s, %s: %s. Reduced %d bytes to %d.\n  want %s\n  got  %s\n",
		plain.Line(culprit.Info().Name), cmp.Or(shown.Path, "the whole feed"), shown.Cause, len(input.Data), len(least),
		plain.Value(shown.Want), plain.Value(shown.Got))
	if o.out != "" {
		return store.WriteFile(o.out, least)
	}
	if progress.IsTerminal(cmd.OutOrStdout()) {
		least = []byte(plain.Text(string(least)) + "\n")
	}
	_, err = cmd.OutOrStdout().Write(least)
	return err
}
