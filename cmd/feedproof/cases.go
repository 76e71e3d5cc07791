package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/suite"
)

// caseSelection is the flags that choose cases.
type caseSelection struct {
	folder  string
	filters []string
}

func (s *caseSelection) register(cmd *cobra.Command) {
	flags := cmd.PersistentFlags()
	flags.StringVar(&s.folder, "corpus", "", "use the cases in `DIR` in place of the built-in ones")
	flags.StringArrayVar(&s.filters, "filter", nil, "only cases whose id or rule matches `GLOB`, or for run those of a fault; repeats")
}

func (s *caseSelection) load() (whole, chosen *corpus.Corpus, err error) {
	if s.folder == "" {
		whole, err = corpus.Builtin()
	} else if !store.IsFolder(s.folder) {
		err = fmt.Errorf("--corpus %s: no such folder", s.folder)
	} else if whole, err = corpus.Load(os.DirFS(s.folder)); err != nil {
		err = fmt.Errorf("in the corpus %s: %w", s.folder, err)
	}
	if err != nil {
		return nil, nil, err
	}
	chosen, err = whole.Filter(s.filters...)
	return whole, chosen, err
}

func newCasesCommand() *cobra.Command {
	var chosen caseSelection
	withCases := func(use func(io.Writer, *corpus.Corpus, []string) error) func(*cobra.Command, []string) error {
		return func(cmd *cobra.Command, args []string) error {
			_, cases, err := chosen.load()
			if err != nil {
				return err
			}
			return use(cmd.OutOrStdout(), cases, args)
		}
	}
	var asJSON, inputOnly bool

	list := &cobra.Command{
		Use: "list", Short: "List the cases", Args: arguments(cobra.NoArgs),
		Example: "  feedproof cases list --filter 'platform/*'\n  feedproof cases list --json",
		RunE: withCases(func(w io.Writer, cases *corpus.Corpus, _ []string) error {
			return listCases(w, cases, asJSON)
		}),
	}
	list.Flags().BoolVar(&asJSON, "json", false, "print JSON")

	show := &cobra.Command{
		Use: "show ID", Short: "Show a case with its rule, input and expectations", Args: arguments(cobra.ExactArgs(1)),
		Example: "  feedproof cases show atom10/link-without-rel-after-related\n" +
			"  feedproof cases show --input atom10/link-without-rel-after-related > feed.xml",
		ValidArgsFunction: chosen.completeID,
		RunE: withCases(func(w io.Writer, cases *corpus.Corpus, args []string) error {
			c, err := caseNamed(cases, args[0])
			switch {
			case err != nil:
				return err
			case inputOnly:
				_, err := w.Write(c.Input)
				return err
			}
			showCase(w, cases, c)
			return nil
		}),
	}
	show.Flags().BoolVar(&inputOnly, "input", false, "write only the input's exact bytes")

	export := &cobra.Command{
		Use: "export DIR", Short: "Write the cases as a suite to copy into your own tests",
		Args:    arguments(cobra.ExactArgs(1)),
		Example: "  feedproof cases export testdata/feedproof",
		RunE: withCases(func(w io.Writer, cases *corpus.Corpus, args []string) error {
			core, err := suite.Export(cases, args[0])
			if err != nil {
				return err
			}
			written := plain.Count(len(cases.Cases), "case")
			fmt.Fprintf(w, "Wrote %s to %s; %d are core. README.md there says how to run them.\n", written, args[0], core)
			return nil
		}),
	}

	cmd := &cobra.Command{
		Use: "cases list|show|export|replay", Short: "List, show and export the corpus", Args: arguments(cobra.NoArgs),
		RunE: showHelp,
	}
	chosen.register(cmd)
	cmd.AddCommand(list, show, export, newCasesReplayCommand(&chosen))
	return cmd
}

func (s *caseSelection) completeID(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	_, cases, err := s.load()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	ids := lists.Map(cases.Cases, func(c corpus.Case) string { return c.ID })
	return lists.Keep(ids, func(id string) bool { return strings.HasPrefix(id, typed) }), cobra.ShellCompDirectiveNoFileComp
}

func caseNamed(cases *corpus.Corpus, id string) (corpus.Case, error) {
	c, isKnown := cases.Case(id)
	if !isKnown {
		return c, fmt.Errorf("no case has the id %q (see 'feedproof cases list')", id)
	}
	return c, nil
}

func listCases(w io.Writer, cases *corpus.Corpus, asJSON bool) error {
	if asJSON {
		return printJSON(w, lists.Map(cases.Cases, func(c corpus.Case) corpus.Case {
			c.Input, c.Want = nil, nil
			return c
		}))
	}
	printTable(w, "ID\tLEVEL\tFORMAT\tRULES", cases.Cases, func(c corpus.Case) []any {
		return []any{c.ID, c.Level, cmp.Or(c.Format, "-"), strings.Join(c.Rules, ", ")}
	})
	return nil
}

func showCase(w io.Writer, cases *corpus.Corpus, c corpus.Case) {
	row := func(name, value string) {
		if value != "" {
			fmt.Fprintf(w, "%-14s%s\n", name, plain.Line(strings.TrimSpace(value)))
		}
	}
	row("Case", c.ID)
	row("Why", c.Why)
	row("Format", string(c.Format))
	if c.Reconstruction {
		row("Platform", fmt.Sprintf("%s, as of %d (a reconstruction)", c.Platform, c.Year))
	} else if c.Platform != "" {
		row("Platform", fmt.Sprintf("%s, as of %d", c.Platform, c.Year))
	}
	row("Bug report", c.Report)
	for _, id := range c.Rules {
		rule, _ := cases.Rule(id)
		row("Rule", fmt.Sprintf("%s (%s)", id, rule.Level))
		row("", rule.Statement)
		row("", rule.Citation.Document+", "+rule.Citation.Section+": "+rule.Citation.URL)
		if rule.Citation.Unopened {
			row("", "This source could not be opened.")
		}
	}
	row("Base URL", c.BaseURL)
	row("Content type", c.ContentType)
	if c.Reject {
		row("Want", "a refusal")
	}
	for _, assertion := range c.Want {
		row("Want", describeAssertion(assertion))
	}
	row("In any order", strings.Join(c.AnyOrder, ", "))
	if c.ModelOnly {
		row("Settled by", "feedproof's model alone, not by a clause")
	}
	fmt.Fprintf(w, "\n%s\n", strings.TrimSuffix(plain.Text(string(c.Input)), "\n"))
}

func describeAssertion(assertion corpus.Assertion) string {
	var wanted string
	switch {
	case assertion.Contains != "":
		wanted = fmt.Sprintf("contains %q", assertion.Contains)
	case assertion.Between != nil:
		wanted = "is from " + joinValues(assertion.Between, " to ", "any")
	case assertion.Distinct:
		wanted = "is not that of another element of its list"
	default:
		wanted = "is " + joinValues(assertion.OneOf, " or ", "absent")
	}
	if assertion.Decoys != nil {
		wanted += "; no policy excuses " + joinValues(assertion.Decoys, " or ", "")
	}
	return assertion.Path + " " + wanted
}

// joinValues writes values in full, as JSON, with a word in place of nil.
func joinValues(values []any, separator, forNil string) string {
	return strings.Join(lists.Map(values, func(value any) string {
		if value == nil {
			return forNil
		}
		return plain.JSON(value)
	}), separator)
}
