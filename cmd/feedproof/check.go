package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/secret"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/check"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/spec/grammar"
)

type checkOptions struct {
	parsers                       selection
	loading                       loadOptions
	baseURL, contentType, failOn  string
	json, annotations, noRun, all bool
	directories                   []string
	jobs                          int
}

func newCheckCommand() *cobra.Command {
	// The report itself says which parsers were not run.
	o := checkOptions{parsers: selection{withoutReference: true, toldLeftOut: true}}
	cmd := &cobra.Command{
		Use:   "check FILE|URL|DIR...",
		Short: "Say whether feeds are valid, will be listed, and will be read rightly",
		Long: `Check holds each feed to its specifications, and a podcast to what Apple Podcasts
and Spotify require. It also names what is legal but hurts subscribers, and what
parsers misread. Each problem has its line and advice, the dearest first. It runs
the installed parsers, and says what the other known parsers do to feeds like it.

Exit status 1: a feed is invalid, a directory would refuse it, or a parser that
was run loses an item. 2: a feed could not be checked.`,
		Example: `  feedproof check https://example.org/feed.xml
  feedproof check --no-run --base-url https://example.org/ public`,
		Args: arguments(cobra.MinimumNArgs(1)),
		RunE: o.run,
	}
	o.parsers.register(cmd)
	o.loading.register(cmd)
	registerJobs(cmd, &o.jobs)
	flags := cmd.Flags()
	flags.BoolVar(&o.json, "json", false, "print each report as JSON")
	flags.BoolVar(&o.annotations, "annotations", false, "print the problems as annotations for GitHub Actions")
	flags.BoolVar(&o.all, "all", false, "also show minor problems, such as what only one parser misreads")
	flags.BoolVar(&o.noRun, "no-run", false, "run no parser, and say only what is known of them")
	flags.StringVar(&o.failOn, "fail-on", "", "with `harmful`, also exit with 1 for what is legal but hurts subscribers")
	flags.StringSliceVar(&o.directories, "directories", []string{"apple", "spotify"},
		"hold a podcast to the requirements of these `NAMES`, or of none")
	flags.StringVar(&o.baseURL, "base-url", "",
		"the `URL` that the feed or the folder is served at (default: a download's final address)")
	flags.StringVar(&o.contentType, "content-type", "",
		"the content `TYPE` that it is served with (default: a download's)")
	cmd.MarkFlagsMutuallyExclusive("no-run", "parser")
	cmd.MarkFlagsMutuallyExclusive("no-run", "adapter")
	cmd.MarkFlagsMutuallyExclusive("json", "annotations")
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, args []string) (err error) {
	if o.baseURL, err = checkedBaseURL(o.baseURL); err != nil {
		return usageError(cmd, err)
	}
	if o.failOn != "" && o.failOn != "harmful" {
		return usageError(cmd, errors.New("--fail-on takes only harmful"))
	}
	directories, err := directoriesNamed(o.directories)
	if err != nil {
		return usageError(cmd, err)
	}
	var parsers []oracle.Parser
	if !o.noRun {
		var stop func()
		if parsers, stop, err = o.parsers.start(cmd, ""); err != nil {
			return err
		}
		defer stop()
	}
	limitMemory()
	batch := checkBatch{checkOptions: o, cmd: cmd, checker: check.New(census.Builtin(), parsers, o.jobs)}
	batch.checker.Directories, batch.checker.ShowsAll = directories, o.all
	// Whoever names a parser wants to hear of its quirks.
	batch.checker.ShowsAllSeen = len(o.parsers.names)+len(o.parsers.adapters) > 0
	for _, argument := range args {
		err := o.loading.each(cmd, []string{argument}, "feed", func(source string, input oracle.Input) error {
			return batch.check(argument, source, input)
		})
		if cmd.Context().Err() != nil {
			return cmd.Context().Err()
		}
		batch.note(err)
	}
	return batch.outcome()
}

func directoriesNamed(names []string) (chosen []grammar.Directory, err error) {
	for _, name := range names {
		isNamed := func(d grammar.Directory) bool { return strings.EqualFold(d.ID, name) }
		if at := slices.IndexFunc(grammar.Directories(), isNamed); at >= 0 {
			chosen = append(chosen, grammar.Directories()[at])
		} else if name != "none" {
			return nil, fmt.Errorf("--directories takes apple, spotify or none, and not %q", name)
		}
	}
	return chosen, nil
}

// checkBatch is the feeds of one command. One that fails or cannot be read does not keep the rest from their check.
type checkBatch struct {
	*checkOptions
	cmd      *cobra.Command
	checker  *check.Checker
	printed  int
	failures []error
}

// errNotFeed makes [loadOptions.each] pass over a file in a folder.
var errNotFeed = errors.New("not a feed")

// check takes a source that is either the argument itself or a file in that folder.
func (b *checkBatch) check(argument, source string, input oracle.Input) error {
	input.BaseURL, input.ContentType = cmp.Or(b.baseURL, input.BaseURL), cmp.Or(b.contentType, input.ContentType)
	isInFolder := source != argument
	if isInFolder {
		if !slices.Contains([]string{".xml", ".rss", ".atom", ".rdf", ".json", ""}, strings.ToLower(filepath.Ext(source))) {
			return errNotFeed
		}
		if path, err := filepath.Rel(argument, source); err == nil && b.baseURL != "" {
			input.BaseURL, _ = url.JoinPath(b.baseURL, filepath.ToSlash(path)) // The address has been checked.
		}
	}
	name := secret.Name(source)
	report, err := b.checker.Check(b.cmd.Context(), input)
	if err != nil {
		b.note(failed(fmt.Errorf("%s: %w", name, err)))
		return nil
	}
	if isInFolder && report.Verdict == check.NotFeed && !isMeantAsFeed(source, report) {
		if filepath.Ext(source) == ".xml" {
			fmt.Fprintln(b.cmd.ErrOrStderr(), plain.Line(name+": passed over, as it is "+report.Problems[0].Title))
		}
		return errNotFeed
	}
	report.File = name
	b.note(b.print(report))
	b.note(b.failureOf(report))
	return nil
}

// isMeantAsFeed tells a feed that a build has spoilt from a sitemap or the like, which has a root of its own.
func isMeantAsFeed(path string, report *check.Report) bool {
	name := strings.ToLower(filepath.Base(path))
	isFeedWord := func(word string) bool { return slices.Contains([]string{"feed", "rss", "atom", "podcast"}, word) }
	root := report.Problems[0].Element
	return slices.ContainsFunc(secret.Words.FindAllString(name, -1), isFeedWord) ||
		filepath.Ext(name) == ".xml" && (root == "" || markup.IsHTML(root))
}

func (b *checkBatch) print(report *check.Report) error {
	out := b.cmd.OutOrStdout()
	switch b.printed++; {
	case b.json:
		return printJSON(out, report)
	case b.annotations:
		printAnnotations(out, report)
		return nil
	case b.printed > 1:
		fmt.Fprintln(out)
	}
	printCheck(out, report)
	return nil
}

func (b *checkBatch) failureOf(report *check.Report) error {
	refusers, losers := report.Refusers(), report.Losers()
	switch {
	case report.Verdict == check.Unsupported:
		return fmt.Errorf("%s was not checked: its format is not supported", report.File)
	case report.Verdict != check.Valid:
		return failed(fmt.Errorf("%s is %s", report.File, report.Verdict))
	case len(refusers) > 0:
		return failed(fmt.Errorf("%s is valid, but %s would refuse it", report.File, strings.Join(refusers, " and ")))
	case len(losers) > 0:
		return failed(fmt.Errorf("%s is valid, but items are lost in %s", report.File, plain.Count(len(losers), "parser")))
	case b.failOn == "harmful" && slices.ContainsFunc(report.Problems, check.Problem.IsHarmful):
		return failed(fmt.Errorf("%s is valid, but hurts subscribers", report.File))
	}
	return nil
}

func (b *checkBatch) note(err error) {
	if err != nil {
		b.failures = append(b.failures, err)
	}
}

// outcome has the status of a failed check only if every feed could be checked.
func (b *checkBatch) outcome() error {
	if len(b.failures) <= 1 {
		return errors.Join(b.failures...)
	}
	allWereChecked := true
	for _, err := range b.failures {
		fmt.Fprintln(b.cmd.ErrOrStderr(), plain.Line(err.Error()))
		allWereChecked = allWereChecked && errors.As(err, &failure{})
	}
	err := fmt.Errorf("%s did not pass", plain.Count(len(b.failures), "feed"))
	if allWereChecked {
		return failed(err)
	}
	return err
}
