package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/fuzz/compare"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/peers"
	"github.com/feedproof/feedproof/oracle/record/changes"
	"github.com/feedproof/feedproof/report"
)

type compareOptions struct {
	limits             selection
	cases              caseSelection
	loading            loadOptions
	comparison         compare.Comparison
	base, failOn, out  string
	asJSON, asMarkdown bool
}

func newCompareCommand() *cobra.Command {
	var o compareOptions
	cmd := &cobra.Command{
		Use:   "compare {OLD | --base REF} NEW [FEED|DIR...]",
		Short: "Show every change of behaviour between two versions of a parser",
		Long: `Compare puts the same inputs to two versions of a parser, and shows each change in
what it returns with one small input. The inputs are the corpus, the library's own
test files, any feeds that you name, and generated ones aimed at the lines that
differ. Your feeds are shown only with made-up words.

OLD and NEW are parsers, as in NAME, NAME@VERSION, NAME@./CHECKOUT or an adapter's
./FOLDER. A stored run, which is a results.json or its folder, compares too.`,
		Example: `  feedproof compare --base main gofeed@. --markdown
  feedproof compare gofeed@v1.3.0 gofeed ./feeds
  feedproof compare before/results.json after/results.json`,
		Args: arguments(func(cmd *cobra.Command, args []string) error {
			if o.base != "" {
				return cobra.MinimumNArgs(1)(cmd, args)
			}
			return cobra.MinimumNArgs(2)(cmd, args)
		}),
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.base, "base", "", "take OLD from NEW's Git history, where it parted from `REF`")
	flags.DurationVar(&o.comparison.Time, "time", compare.DefaultTime, "how long to generate inputs for; 0 for none")
	flags.Uint64Var(&o.comparison.Seed, "seed", 1, "another seed generates other inputs")
	flags.BoolVar(&o.comparison.StopsAtFirst, "first", false, "stop at the first change")
	flags.StringVar(&o.failOn, "fail-on", "", "exit with status 1 if anything has `regressed|changed`")
	flags.BoolVar(&o.asJSON, "json", false, "print JSON")
	flags.BoolVar(&o.asMarkdown, "markdown", false, "print a comment for a pull request")
	flags.StringVar(&o.out, "out", "", "also draw the corpus's changed cases as a site in `DIR`")
	cmd.MarkFlagsMutuallyExclusive("json", "markdown")
	o.limits.registerLimits(cmd)
	o.cases.register(cmd)
	o.loading.register(cmd)
	return cmd
}

// compared is one side of a comparison: a stored run or a parser, with what the report calls it.
type compared struct{ name, label string }

func (o *compareOptions) run(cmd *cobra.Command, args []string) error {
	if o.comparison.Time < 0 || !slices.Contains([]string{"", "regressed", "changed"}, o.failOn) {
		return usageError(cmd, errors.New("--time cannot be below zero, and --fail-on takes regressed or changed"))
	}
	if o.out != "" {
		if err := report.CheckFolder(o.out); err != nil {
			return err
		}
	}
	scratch, err := os.MkdirTemp("", "feedproof-compare-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	sides, feeds, err := o.sides(args, scratch)
	if err != nil {
		return err
	}
	compareSides := o.compareParsers
	if storedResults(sides[0].name) != "" || storedResults(sides[1].name) != "" {
		compareSides = o.compareRuns
	}
	found, err := compareSides(cmd, sides, feeds)
	if err != nil {
		return err
	}
	switch out := cmd.OutOrStdout(); {
	case o.asJSON:
		err = printJSON(out, found)
	case o.asMarkdown:
		fmt.Fprint(out, found.Markdown())
	default:
		fmt.Fprint(out, found.Text())
	}
	if err == nil && o.out != "" {
		err = o.drawSite(cmd, sides, scratch)
	}
	return cmp.Or(err, o.status(found))
}

// sides takes the two versions from the arguments, and returns the rest.
func (o *compareOptions) sides(args []string, scratch string) (sides [2]compared, feeds []string, err error) {
	if o.base == "" {
		return [2]compared{{args[0], args[0]}, {args[1], args[1]}}, args[2:], nil
	}
	peer, err := peers.Lookup(args[0])
	if err != nil {
		return sides, nil, err
	}
	old, commit, err := peer.AtBase(o.base, scratch)
	if err != nil {
		return sides, nil, fmt.Errorf("--base: %w", err)
	}
	const shortCommit = 12
	return [2]compared{
		{old, fmt.Sprintf("%s %s (%.*s)", peer.Name, o.base, shortCommit, commit)},
		{args[0], peer.Name + " " + peer.ShownVersion()},
	}, args[1:], nil
}

func (o *compareOptions) selecting(side compared) *selection {
	chosen := o.limits
	chosen.names = []string{side.name}
	return &chosen
}

func (o *compareOptions) compareRuns(cmd *cobra.Command, sides [2]compared, feeds []string) (*changes.Report, error) {
	if len(feeds) > 0 {
		return nil, usageError(cmd, errors.New("a stored run cannot be given feeds: name two parsers"))
	}
	runs, err := o.runsOf(cmd, sides)
	if err != nil {
		return nil, err
	}
	return changes.OfRuns(runs[0], runs[1])
}

func (o *compareOptions) compareParsers(cmd *cobra.Command, sides [2]compared, feeds []string) (*changes.Report, error) {
	c := o.comparison
	c.Timeout = o.limits.timeout
	var err error
	if _, c.Cases, err = o.cases.load(); err != nil {
		return nil, err
	}
	err = o.loading.each(cmd, feeds, "feed", func(name string, input oracle.Input) error {
		if !compare.MayBeFeed(name, input) {
			return errors.New("it is not a feed")
		}
		c.Feeds = append(c.Feeds, compare.Feed{Input: input})
		return nil
	})
	if err != nil {
		return nil, err
	}
	// Someone who picks out cases wants those alone, unless they ask for more.
	isFiltered := len(o.cases.filters) > 0
	if isFiltered && !cmd.Flags().Changed("time") {
		c.Time = 0
	}
	collectLessOften()
	var stops []func()
	defer func() {
		for _, stop := range stops {
			stop()
		}
	}()
	for i, side := range []*compare.Side{&c.Old, &c.New} {
		// A library's source is there only once it is installed.
		if _, err := peers.Resolve(sides[i].name); err != nil {
			return nil, fmt.Errorf("%s is no results file, nor can it be run as a parser: %w", sides[i].label, err)
		}
		peer, _ := peers.Lookup(sides[i].name) // it has just been resolved
		side.Name, side.SourceDirs = sides[i].label, peer.SourceDirs()
		side.Start = func() (oracle.Parser, error) {
			parsers, stop, err := o.selecting(sides[i]).start(cmd, "")
			if err != nil {
				return nil, err
			}
			stops = append(stops, stop)
			return parsers[0], nil
		}
		if !isFiltered {
			if err := c.AddTestFiles(peer); err != nil {
				return nil, err
			}
		}
	}
	status := newStatusLine(cmd.ErrOrStderr(), 0)
	defer status.erase()
	c.Progress = func(inputs, differing int) {
		status.show(fmt.Sprintf("%s compared; %d differ", plain.Count(inputs, "input"), differing))
	}
	return c.Run(cmd.Context())
}

func (o *compareOptions) status(found *changes.Report) error {
	switch regressed := found.Count(changes.Regressed); {
	case o.failOn != "" && regressed > 0:
		return failed(fmt.Errorf("%s found", plain.Count(regressed, "regression")))
	case o.failOn == "changed" && len(found.Changes) > 0:
		return failed(fmt.Errorf("%s found", plain.Count(len(found.Changes), "change")))
	}
	return nil
}
