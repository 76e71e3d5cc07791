// Command feedproof tells you which web feed parser gets which feed wrong, and
// proves it with a small input and a cited rule.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/version"
	"github.com/feedproof/feedproof/oracle"
)

const (
	exitFailed      = 1 // the input is not a feed or fails its check, or results differ from the baseline
	exitUsage       = 2 // wrong usage or set-up
	exitInterrupted = 130
)

func main() { os.Exit(execute()) }

func execute() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// The first Ctrl-C winds the work up; a second ends it at once.
	context.AfterFunc(ctx, stop)

	addSecrets(os.Args[1:])
	root, out := newRootCommand(), &watchedOutput{file: os.Stdout}
	root.SetOut(out)
	running, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	cmd, err := root.ExecuteContextC(context.WithValue(running, abortKey{}, abort))
	err = cmp.Or(err, out.failure)
	if death := context.Cause(running); errors.Is(death, oracle.ErrDead) {
		err = death
		if cmd.Annotations[isBisectionStep] != "" {
			err = undecided{death}
		}
	}
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "feedproof: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, "feedproof:", plain.Text(secrets.Hide(err.Error())))
	switch {
	case errors.As(err, new(failure)):
		return exitFailed
	case errors.As(err, new(undecided)):
		return exitUndecided
	case cmd.Annotations[isBisectionStep] != "":
		return exitStopBisecting
	}
	return exitUsage
}

// watchedOutput remembers a failed write, so that no command ends in success with its output lost.
type watchedOutput struct {
	file    *os.File
	failure error
}

func (w *watchedOutput) Write(data []byte) (int, error) {
	written, err := w.file.Write(data)
	w.failure = cmp.Or(w.failure, err)
	return written, err
}

// Fd lets a command tell whether it writes to a terminal.
func (w *watchedOutput) Fd() uintptr { return w.file.Fd() }

// failure is a bad outcome of a command that was used rightly.
type failure struct{ error }

func failed(err error) error { return failure{err} }

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "feedproof",
		Short: "A conformance suite and differential fuzzer for web feed parsers",
		Long: `feedproof tells you which web feed parser gets which feed wrong, and proves it
with a small input and a cited rule.

Exit status 0: done. 1: the input is not a feed or fails its check, or results
differ from the baseline. 2: wrong usage or set-up.`,
		Example: `  feedproof run                         judge the installed parsers and write the report
  feedproof diff subscriptions.opml     compare them on your own feeds
  feedproof check feed.xml              see what is invalid or misread in a feed
  feedproof parse feed.xml              see what the reference parser reads`,
		Version:       version.Number,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, err) })
	cobra.EnableCommandSorting = false
	addGroup(root, "To judge and mend a parser:",
		newRunCommand(), newFuzzCommand(), newFaultsCommand(), hidingSecrets(newCompareCommand()), newCasesCommand())
	addGroup(root, "To choose a parser:", newParsersCommand(), newDiffCommand(), newCensusCommand(), newBenchCommand())
	addGroup(root, "To look at one feed:",
		hidingSecrets(newCheckCommand()), newParseCommand(), newReduceCommand())
	addGroup(root, "To publish results:", newReportCommand())
	root.AddCommand(newAdapterCommand())
	return root
}

// addGroup adds commands under one heading of the help.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
}

// showHelp is the work of a command that only holds others. With none, it would take any misspelt one for right.
func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

// arguments checks their number, and on a mistake says what the command takes.
func arguments(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if check(cmd, args) != nil {
			return usageError(cmd, fmt.Errorf("usage: %s", cmd.UseLine()))
		}
		return nil
	}
}
