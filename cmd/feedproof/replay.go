package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/peers"
)

// "git bisect run" skips a commit on the first status, and stops on the second. It would take exitUsage for a bad
// commit.
const (
	exitUndecided     = 125
	exitStopBisecting = 128
)

// isBisectionStep is the annotation of the commands that exit with those.
const isBisectionStep = "bisection step"

// undecided is the outcome of a replay that shows neither a right answer nor the wrong one.
type undecided struct{ error }

// replayStatuses ends the help of both commands that replay.
const replayStatuses = `
The exit status suits "git bisect run": 0 if the answer is right, 1 if it is
wrong, 125 if the parser does not build or start or cannot be judged, and 128
on wrong usage.`

func newCasesReplayCommand(cases *caseSelection) *cobra.Command {
	var chosen selection
	cmd := &cobra.Command{
		Use:               "replay ID",
		Short:             "Say whether one parser passes a case, as a step of git bisect",
		Long:              "Replay judges one parser on one case.\n" + replayStatuses,
		Example:           "  git bisect run feedproof cases replay xml/long-comment-before-rss --parser gofeed@.",
		Args:              arguments(cobra.ExactArgs(1)),
		ValidArgsFunction: cases.completeID,
		RunE: func(cmd *cobra.Command, args []string) error {
			whole, _, err := cases.load()
			if err != nil {
				return err
			}
			c, err := caseNamed(whole, args[0])
			if err != nil {
				return err
			}
			return replayOn(cmd, &chosen, func(parser oracle.Parser) (oracle.Outcome, string) {
				result := oracle.Judge(cmd.Context(), parser, c)
				return outcomeOf(result), c.ID + ": " + result.String()
			})
		},
	}
	registerBisectionStep(cmd, &chosen)
	return cmd
}

// outcomeOf counts only a pass as right, so that a bisection also finds where a pass became an excused answer.
func outcomeOf(result oracle.Result) oracle.Outcome {
	switch {
	case result.Verdict == oracle.Pass:
		return oracle.Agrees
	case result.Verdict.IsFailure() || result.IsExcused():
		return oracle.Differs
	}
	return oracle.NotJudged
}

func registerBisectionStep(cmd *cobra.Command, chosen *selection) {
	cmd.Annotations = map[string]string{isBisectionStep: "yes"}
	chosen.register(cmd)
	cmd.Flags().Lookup("parser").Usage = "`NAME`, NAME@VERSION, NAME@./CHECKOUT or an adapter's ./FOLDER"
	cmd.Flags().Lookup("adapter").Usage = "a shell `COMMAND` that speaks the adapter protocol"
}

// replayOn starts the one chosen parser for try, which gives Agrees, Differs or NotJudged, and a line to print.
func replayOn(cmd *cobra.Command, chosen *selection, try func(oracle.Parser) (oracle.Outcome, string)) error {
	if len(chosen.names)+len(chosen.adapters) != 1 {
		return usageError(cmd, errors.New("name one parser, with --parser or --adapter"))
	}
	parsers, stop, err := chosen.start(cmd, "")
	if errors.Is(err, peers.ErrUnknown) {
		return err
	}
	if err != nil {
		return undecided{err}
	}
	defer stop()
	outcome, line := try(parsers[0])
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	line = plain.Line(parsers[0].Info().Name + " " + parsers[0].Info().Version + ": " + line)
	switch outcome {
	case oracle.Differs:
		return failed(errors.New(line))
	case oracle.NotJudged:
		return undecided{errors.New(line)}
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), line)
	return err
}
