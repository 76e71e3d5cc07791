package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/outdir"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/report"
)

func newReportCommand() *cobra.Command {
	var out string
	var site report.Options
	cmd := &cobra.Command{
		Use:   "report [--out DIR] RESULT...",
		Short: "Merge result files and draw the site, badges, JUnit XML and a summary",
		Long: `Report draws a static site from the files that run, diff, fuzz and bench write,
or from folders that hold them.

Results of different parsers with the same corpus and label form one run.
Several runs form a history: give the oldest first.`,
		Example: `  feedproof report --out site feedproof-report feedproof-fuzz
  feedproof report --out site last-week/results.json today/results.json`,
		Args: arguments(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, files []string) error {
			remarkUnfinished(cmd, files...)
			// A folder is made only once the files have been accepted.
			if store.Exists(out) {
				release, err := outdir.Lock(out, false)
				if err != nil {
					return err
				}
				defer release()
			}
			if err := site.WriteSite(out, files...); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Report: %s\n", filepath.Join(out, "index.html"))
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "feedproof-report", "the `DIR` to write to")
	cmd.Flags().StringVar(&site.ProjectURL, "project-url", "",
		"the `URL` of feedproof's repository, where the site sends readers to get it and to dispute a result")
	return cmd
}
