package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/survey/censustaker"
)

type censusOptions struct {
	surveyOptions
	about string
}

func newCensusCommand() *cobra.Command {
	var o censusOptions
	cmd := &cobra.Command{
		Use:   "census [SAMPLE]",
		Short: "Show how the known parsers read a sample of real feeds, or count a sample anew",
		Long: `The census counts how common each trait and each fault is in a sample of real
feeds, and faults are ranked by it. With no argument, this shows the built-in one.
SAMPLE is a folder with a folder of feeds for each group. Its census goes to
census.json, beside the feeds.jsonl and faults.json from which it was counted.`,
		Example: `  feedproof census
  feedproof census --parser gofeed ./sample`,
		Args: arguments(cobra.MaximumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				printCensus(cmd.OutOrStdout(), census.Builtin())
				return nil
			}
			return o.take(cmd, args[0])
		},
	}
	o.register(cmd, "feedproof-census")
	cmd.Flags().StringVar(&o.about, "about", "",
		"a text `FILE` that says what the sample is, with its biases and its credit")
	return cmd
}

func (o *censusOptions) take(cmd *cobra.Command, sample string) error {
	about, err := readAbout(o.about)
	if err != nil {
		return err
	}
	stop, err := o.start(cmd, false)
	if err != nil {
		return err
	}
	defer stop()
	taken, err := censustaker.Take(cmd.Context(), o.Survey, sample)
	if err != nil {
		return err
	}
	taken.Census.Sample = about
	name := filepath.Join(o.Folder, census.FileName)
	if err := taken.Census.Write(name); err != nil {
		return err
	}
	if _, err := o.finish(taken.Survey, taken.Census); err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	printCensus(out, taken.Census)
	printCensusChecks(out, taken)
	printProblems(out, taken.Survey.Summary)
	fmt.Fprintf(out, "\nCensus: %s\n", name)
	return nil
}

// readAbout joins the file's lines into one paragraph.
func readAbout(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	text, err := os.ReadFile(name)
	return strings.Join(strings.Fields(strings.TrimPrefix(string(text), "\ufeff")), " "), err
}

func printCensus(w io.Writer, c *census.Census) {
	groups := c.Strata.Names()
	sizes := lists.Map(groups, func(group string) string { return fmt.Sprint(group, " ", c.Strata[group]) })
	printLine(w, "%s: %s.", plain.Count(c.Strata.Total(), "feed"), strings.Join(sizes, ", "))
	fmt.Fprint(w, "Shares are of the core fields in them. Under each group stands the share that is right,\n"+
		"which for podcasts also counts the fields that a podcast app needs.\n\n")

	parsers := slices.Clone(c.Parsers)
	slices.SortStableFunc(parsers, func(a, b census.Parser) int { return b.RealFeeds.Right - a.RealFeeds.Right })
	headings := "PARSER\tVERSION\tRIGHT\tMISREAD\tNOT OFFERED\tFEEDS HARMED"
	for _, group := range groups {
		headings += "\t" + plain.Line(strings.ToUpper(group))
	}
	printTable(w, headings, parsers, func(p census.Parser) []any {
		all, fields := p.RealFeeds, p.RealFeeds.RightShare().Of
		cells := []any{p.Name, p.Version, percentOf(all.Right, fields), percentOf(all.Misread, fields),
			percentOf(all.NotOffered, fields), all.Harmed.Feeds}
		for _, group := range groups {
			right := all.Strata[group].RightShare()
			cells = append(cells, percentOf(right.Count, right.Of))
		}
		return cells
	})
	if c.Sample != "" {
		fmt.Fprintf(w, "\n%s\n", plain.Text(c.Sample))
	}
}

// printCensusChecks shows how far the census can be trusted. docs/reference/census.md explains the columns.
func printCensusChecks(w io.Writer, taken *censustaker.Result) {
	const headings = "\nPARSER\tEXPLAINED\tTOP TEN COVER, CORE\tALL FIELDS\tHOLES"
	printTable(w, headings, taken.Census.Parsers, func(p census.Parser) []any {
		forecast := taken.Forecasts[p.Name]
		return []any{p.Name, outOf(p.Explained, p.Differences), outOf(forecast.Core.Feeds, forecast.Core.Of),
			outOf(forecast.Any.Feeds, forecast.Any.Of), len(p.Holes())}
	})
}

// percentOf rounds down, so that 100% means all.
func percentOf(count, of int) string {
	if of == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", float64(1000*count/of)/10)
}

func outOf(count, of int) string { return fmt.Sprintf("%s %d/%d", percentOf(count, of), count, of) }
