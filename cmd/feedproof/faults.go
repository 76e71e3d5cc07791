package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/outdir"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/suite"
	"github.com/feedproof/feedproof/spec"
)

func newFaultsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "faults",
		Short: "List, show, replay and keep the faults that run, fuzz and diff found",
		Long: `A fault is one cause of a parser's wrong answers. Run, fuzz and diff each write
theirs to faults.json in their folder, with the same id for the same cause.`,
		Args: arguments(cobra.NoArgs),
		RunE: showHelp,
	}
	cmd.AddCommand(newFaultsListCommand(), newFaultsShowCommand(), newFaultsReplayCommand(),
		newFaultsAcceptCommand(), newFaultsMergeCommand(), newFaultsTraceCommand(), newFaultsPromoteCommand())
	return cmd
}

// faultFilter keeps the faults that match one value of each list that is not empty.
type faultFilter struct {
	parsers, kinds, fields, traits []string
}

func newFaultsListCommand() *cobra.Command {
	var filter faultFilter
	var asJSON, showsAll bool
	cmd := &cobra.Command{
		Use:   "list DIR...",
		Short: "List the faults worth mending, the costliest first",
		Long: `List shows the open crashes and bugs, and the intolerances that harm real feeds.
It folds the rest away, unless --all, --kind, --trait or --json asks for them.`,
		Example: `  feedproof faults list feedproof-report feedproof-fuzz
  feedproof faults list --parser gofeed --kind bug,crash feedproof-report`,
		Args: arguments(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, dirs []string) error {
			file, err := readFaults(cmd, dirs...)
			if err != nil {
				return err
			}
			if err := filter.check(file); err != nil {
				return usageError(cmd, err)
			}
			faults := lists.Keep(file.ForSharing().Faults, filter.keeps)
			if asJSON {
				return printJSON(cmd.OutOrStdout(), fault.File{Schema: fault.Schema, Faults: faults})
			}
			listFaults(cmd.OutOrStdout(), faults, showsAll || len(filter.kinds)+len(filter.traits) > 0)
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&filter.parsers, "parser", nil, "only the faults of the parser with this `NAME`")
	flags.StringSliceVar(&filter.kinds, "kind", nil, "only this `KIND`: crash, bug, gap, intolerance, choice or untraced")
	flags.StringSliceVar(&filter.fields, "field", nil, "only faults seen in this `FIELD`, such as items.url")
	flags.StringSliceVar(&filter.traits, "trait", nil, "only faults caused by this `TRAIT`, or by one within it")
	flags.BoolVar(&showsAll, "all", false, "fold no fault away")
	flags.BoolVar(&asJSON, "json", false, "print every fault, in the form of faults.json")
	return cmd
}

func listFaults(w io.Writer, faults []fault.Fault, showsAll bool) {
	if len(faults) == 0 {
		fmt.Fprintln(w, "No faults.")
	}
	isOpen := func(f fault.Fault) bool { return f.Status == fault.Open }
	isShown := func(f fault.Fault) bool { return showsAll || isOpen(f) && f.IsWorthMending() }
	printFaults(w, lists.Keep(faults, isShown))
	folded := lists.Without(faults, isShown)
	if len(folded) == 0 {
		return
	}
	kinds := fault.CountKinds(lists.Keep(folded, isOpen))
	if settled := lists.Without(folded, isOpen); len(settled) > 0 {
		kinds = strings.TrimPrefix(fmt.Sprintf("%s, %d accepted, fixed or withdrawn", kinds, len(settled)), ", ")
	}
	fmt.Fprintf(w, "%s folded away: %s. --all lists them.\n", plain.Count(len(folded), "fault"), kinds)
}

// check refuses a misspelt value, which would otherwise read as "no such faults".
// It also adds the traits that lie within those asked for.
func (ff *faultFilter) check(file *fault.File) error {
	for _, name := range ff.parsers {
		if !slices.Contains(file.ParserNames(), name) {
			return fmt.Errorf("no parser there is named %q; there are %s", name, strings.Join(file.ParserNames(), ", "))
		}
	}
	for _, kind := range ff.kinds {
		if !slices.Contains(fault.Kinds(), fault.Kind(kind)) {
			return fmt.Errorf("%q is not one of the kinds %v", kind, fault.Kinds())
		}
	}
	for _, id := range ff.traits {
		if !slices.ContainsFunc(file.Traits, func(t fault.Trait) bool { return t.ID == id }) {
			return fmt.Errorf("no trait has the id %q", id)
		}
	}
	// The catalogue lists a wider trait before those within it.
	for _, t := range file.Traits {
		if slices.Contains(ff.traits, t.Within) {
			ff.traits = append(ff.traits, t.ID)
		}
	}
	return checkFields(ff.fields...)
}

func (ff *faultFilter) keeps(f fault.Fault) bool {
	// A cause that is narrower than any trait has the nearest as its setting.
	traits := f.Traits
	if len(traits) == 0 {
		traits = f.Setting
	}
	matches := func(wanted []string, test func(string) bool) bool {
		return len(wanted) == 0 || slices.ContainsFunc(wanted, test)
	}
	isSpoilt := func(outer string) bool {
		return slices.ContainsFunc(f.Fields, func(field string) bool { return spec.Within(field, outer) })
	}
	return matches(ff.parsers, lists.In([]string{f.Parser})) && matches(ff.kinds, lists.In([]string{string(f.Kind)})) &&
		matches(ff.fields, isSpoilt) && matches(ff.traits, lists.In(traits))
}

func newFaultsShowCommand() *cobra.Command {
	var save string
	cmd := &cobra.Command{
		Use:   "show DIR ID...",
		Short: "Print faults as bug reports, in Markdown",
		Long: `Show prints faults as bug reports. ID is a fault's, or that of one of its cases
or inputs. An input that is named stands in the report as the example.`,
		Example: "  feedproof faults show --save repro feedproof-report gofeed.utf-16",
		Args:    arguments(cobra.MinimumNArgs(2)),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := readFaults(cmd, args[0])
			if err != nil {
				return err
			}
			faults, err := file.ForSharing().Select(args[1:]...)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			faults = lists.Map(faults, func(f fault.Fault) fault.Fault { return withExample(f, args[1:]) })
			if save != "" && len(faults) > 1 {
				ids := lists.Map(faults, func(f fault.Fault) string { return f.ID })
				return usageError(cmd, fmt.Errorf("--save takes one fault; name one of %s", strings.Join(ids, ", ")))
			}
			if save != "" {
				if err := saveExample(save, faults[0]); err != nil {
					return err
				}
			}
			fmt.Fprint(cmd.OutOrStdout(), strings.Join(lists.Map(faults, fault.Fault.Markdown), "\n"))
			return nil
		},
	}
	cmd.Flags().StringVar(&save, "save", "", "also write the failing input, its twin, the snippet and a test case to this `DIR`")
	return cmd
}

// withExample makes the example of a fault the input that one of the ids names, if one does.
func withExample(f fault.Fault, ids []string) fault.Fault {
	for _, id := range ids {
		if input, isNamed := f.Input(id); isNamed {
			f = f.WithInput(input)
			f.Snippet = new(selection).snippetOf(f)
		}
	}
	return f.WithExample()
}

func saveExample(dir string, f fault.Fault) error {
	files, err := suite.FaultAsCase(f)
	if err != nil {
		return err
	}
	files[f.Example.FailingFile()] = f.Example.Failing.Data
	if f.Example.Twin != nil {
		files[f.Example.TwinFile()] = f.Example.Twin.Data
	}
	if f.Snippet != nil {
		// The name comes from a stored file, and must not lead out of the folder.
		files[filepath.Base(f.Snippet.File)] = []byte(f.Snippet.Code)
	}
	return outdir.Files{Dir: dir, Manifest: ".feedproof-saved.json"}.Write(files)
}
