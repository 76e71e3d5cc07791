package main

import (
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/adapters/gofeed"
	"github.com/feedproof/feedproof/oracle/reference"
)

// newAdapterCommand is for feedproof itself, which starts it to run a built-in parser in a child process.
func newAdapterCommand() *cobra.Command {
	builtIn := map[string]func() oracle.Parser{reference.Name: reference.Parser, "gofeed": gofeed.Parser}
	return &cobra.Command{
		Use:       "adapter reference|gofeed",
		Short:     "Serve a built-in parser over the adapter protocol",
		Example:   `  echo '{"id":1,"input":"PHJzcy8+"}' | feedproof adapter reference`,
		Hidden:    true,
		ValidArgs: []string{reference.Name, "gofeed"},
		Args:      arguments(cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs)),
		RunE: func(cmd *cobra.Command, args []string) error {
			signal.Reset() // there is nothing to wind up, and a read of standard input cannot be cancelled
			return oracle.Serve(builtIn[args[0]](), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}
