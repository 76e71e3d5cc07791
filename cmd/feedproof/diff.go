package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/survey"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
	"github.com/feedproof/feedproof/report"
)

type diffOptions struct {
	surveyOptions
	noSite, json bool
}

func newDiffCommand() *cobra.Command {
	var o diffOptions
	cmd := &cobra.Command{
		Use:   "diff FILE|DIR|URL|LIST...",
		Short: "Compare parsers with the reference on your own feeds",
		Long: `Diff parses each feed with the reference and with the chosen parsers, and traces
each difference to a fault. A LIST is OPML, or has an address on each line.
It writes feeds.jsonl as it goes, and then faults.json and index.html. Only
feeds.jsonl holds the addresses, so that the tokens of private feeds stay there.
After an interruption, the same command goes on from where it was.
A difference is not a verdict: the reference can be wrong too.`,
		Example: `  feedproof diff --parser gofeed ./feeds
  feedproof diff --fields core subscriptions.opml https://example.org/feed.xml
  feedproof diff --from gofeed --to miniflux subscriptions.opml`,
		Args: arguments(cobra.MinimumNArgs(1)),
		RunE: o.run,
	}
	o.register(cmd, "feedproof-diff")
	flags := cmd.Flags()
	flags.StringVar(&o.BaseURL, "base-url", "", "the `URL` that relative links in local files are resolved against")
	flags.StringVar(&o.From, "from", "", "say what is gained and lost by moving from this `PARSER` to that of --to")
	flags.StringVar(&o.To, "to", "", "the `PARSER` to move to")
	flags.BoolVar(&o.json, "json", false, "print the summary as JSON, with no list cut short")
	flags.BoolVar(&o.noSite, "no-site", false, "write the result files, but no HTML")
	return cmd
}

func (o *diffOptions) run(cmd *cobra.Command, args []string) (err error) {
	if o.BaseURL, err = checkedBaseURL(o.BaseURL); err != nil {
		return usageError(cmd, err)
	}
	if (o.From == "") != (o.To == "") || o.From != "" && o.From == o.To {
		return usageError(cmd, errors.New("--from and --to go together, and must name two different parsers"))
	}
	if o.From != "" && len(o.parsers.names)+len(o.parsers.adapters) == 0 {
		o.parsers.names = []string{o.From, o.To}
	}
	stop, err := o.start(cmd, !o.noSite)
	if err != nil {
		return err
	}
	defer stop()
	if err := o.nameMove(); err != nil {
		return usageError(cmd, err)
	}

	found, err := o.Run(cmd.Context(), args)
	var stopped survey.InterruptedError
	if errors.As(err, &stopped) {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s has the results of %s. The same command goes on from there.\n",
			filepath.Join(o.Folder, feedlog.FileName), plain.Count(stopped.Kept, "source"))
	}
	if err != nil {
		return err
	}
	if found.IsEmpty() {
		return nothingToCompare(found.Summary)
	}
	return o.conclude(cmd.OutOrStdout(), found)
}

// nameMove puts in From and To the names that those parsers have in the results. The user may have given the words
// that chose them.
func (o *diffOptions) nameMove() error {
	if o.From == "" {
		return nil
	}
	names := lists.Map(o.Parsers, func(parser oracle.Parser) string { return parser.Info().Name })
	for _, side := range []*string{&o.From, &o.To} {
		chosen, _ := lists.Find(names, func(name string) bool { return o.parsers.chosenBy[name] == *side })
		if *side = cmp.Or(chosen, *side); !slices.Contains(names, *side) {
			return fmt.Errorf("%q is not one of the chosen parsers: %s", *side, strings.Join(names, ", "))
		}
	}
	if o.From == o.To {
		return fmt.Errorf("--from and --to both name %s", o.From)
	}
	return nil
}

func (o *diffOptions) conclude(out io.Writer, found *survey.Result) error {
	faults, err := o.finish(found, census.Builtin())
	if err != nil {
		return err
	}
	if o.json {
		if err := printJSON(out, found.Summary); err != nil {
			return err
		}
	} else {
		printSurvey(out, o.Folder, found, faults)
	}
	if !o.noSite {
		site := report.Options{Move: found.Move}
		if err := site.WriteSite(o.Folder, filepath.Join(o.Folder, feedlog.FileName)); err != nil {
			return err
		}
		if !o.json {
			fmt.Fprintf(out, "\nReport: %s\n", filepath.Join(o.Folder, "index.html"))
		}
	}
	if found.Feeds == 0 {
		return failed(errors.New("no feed could be read"))
	}
	return nil
}

func nothingToCompare(found *feedlog.Summary) error {
	if len(found.Problems) == 0 {
		return failed(fmt.Errorf("no feeds found; passed over %s", plain.Count(found.PassedOver, "other file")))
	}
	problem := found.Problems[0]
	err := fmt.Errorf("%s: %s", problem.Source, problem.Message)
	if !store.Exists(problem.Source) && !fetch.IsURL(problem.Source) {
		return err
	}
	return failed(err)
}
