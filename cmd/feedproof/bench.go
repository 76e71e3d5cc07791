package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/progress"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/bench"
	"github.com/feedproof/feedproof/oracle/record/speed"
	"github.com/feedproof/feedproof/oracle/reference"
)

type benchOptions struct {
	parsers selection
	plan    bench.Plan
	out     string
}

func newBenchCommand() *cobra.Command {
	var o benchOptions
	cmd := &cobra.Command{
		Use:   "bench [DIR]",
		Short: "Time parsers on a folder of feeds",
		Long: `Bench times each parser inside its own process, without the protocol's cost, on
the feeds in DIR that all of them accept. With no DIR it makes realistic feeds.
It writes bench.json, which 'feedproof report' shows beside the scores.`,
		Example: "  feedproof bench\n  feedproof bench --parser reference --parser gofeed ./feeds",
		Args:    arguments(cobra.MaximumNArgs(1)),
		RunE:    o.run,
	}
	o.parsers.register(cmd)
	cmd.Flags().IntVar(&o.plan.Rounds, "rounds", 3, "how often to time each parser; its best round counts")
	cmd.Flags().Float64Var(&o.plan.RoundSeconds, "seconds", 1, "the least time for a parser to spend in a round")
	cmd.Flags().StringVar(&o.out, "out", "feedproof-bench", "the `DIR` to write to")
	return cmd
}

func (o *benchOptions) run(cmd *cobra.Command, args []string) error {
	if o.plan.Rounds < 1 || !(o.plan.RoundSeconds >= 0) {
		return usageError(cmd, errors.New("--rounds must be at least 1, and --seconds cannot be negative"))
	}
	inputs, description, err := benchInputs(args)
	if err != nil {
		return err
	}
	// Go parsers inherit this, and would otherwise collect their garbage on a second core.
	if err := os.Setenv("GOMAXPROCS", "1"); err != nil {
		return err
	}
	release, err := claimSpeeds(o.out)
	if err != nil {
		return err
	}
	defer release()
	parsers, stop, err := o.parsers.start(cmd, "")
	if err != nil {
		return err
	}
	defer stop()
	timers := lists.Map(parsers, func(parser oracle.Parser) bench.Timer { return parser.(bench.Timer) })
	bar := progress.New(cmd.ErrOrStderr(), "Timing", len(timers)*(o.plan.Rounds+1))
	o.plan.Step = bar.Step
	result, untimed, err := bench.Measure(cmd.Context(), timers, inputs, o.plan)
	bar.Close()
	for _, name := range untimed {
		fmt.Fprintf(cmd.ErrOrStderr(), "Left out %s: its adapter does not support \"repeat\".\n", plain.Line(name))
	}
	if err != nil {
		return err
	}
	result.Input = description
	printSpeeds(cmd.OutOrStdout(), result, len(inputs))
	return store.WriteJSON(filepath.Join(o.out, speed.FileName), result)
}

func benchInputs(args []string) (inputs []oracle.Input, description string, err error) {
	if len(args) == 0 {
		return bench.Samples(), "generated blog and podcast feeds", nil
	}
	folder := os.DirFS(args[0])
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		input := oracle.Input{BaseURL: "https://example.org/feed"}
		if input.Data, err = fs.ReadFile(folder, name); err != nil {
			return err
		}
		if _, err := reference.Parse(input); err == nil {
			inputs = append(inputs, input)
		}
		return nil
	})
	if err != nil {
		return nil, "", fmt.Errorf("the folder %s: %w", args[0], err)
	}
	if len(inputs) == 0 {
		return nil, "", failed(fmt.Errorf("%s: no feeds found", args[0]))
	}
	return inputs, "the feeds in " + filepath.Base(args[0]), nil
}

func printSpeeds(w io.Writer, result *speed.Result, offered int) {
	fmt.Fprintf(w, "%d of %s that every parser accepts, %.1f MB. %s.\n\n", result.Feeds, plain.Count(offered, "feed"),
		float64(result.Bytes)/1e6, result.Machine)
	yardstick, _ := lists.Find(result.Speeds, func(s speed.Speed) bool { return s.Parser == "gofeed" })
	yardstick = cmp.Or(yardstick, result.Speeds[len(result.Speeds)-1])
	headings := "PARSER\tVERSION\tMB/S\tTIMES " + plain.Line(yardstick.Parser) + "\tALLOCATED PER BYTE"
	printTable(w, headings, result.Speeds, func(s speed.Speed) []any {
		allocated := "-"
		if s.AllocatedPerByte > 0 {
			allocated = fmt.Sprintf("%.1f", s.AllocatedPerByte)
		}
		times := s.MegabytesPerSecond / yardstick.MegabytesPerSecond
		return []any{s.Parser, s.Version, fmt.Sprintf("%.1f", s.MegabytesPerSecond), fmt.Sprintf("%.2f", times), allocated}
	})
}
