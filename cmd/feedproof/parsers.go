package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/version"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/peers"
	"github.com/feedproof/feedproof/oracle/peers/smoke"
)

func newParsersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "parsers",
		Short: "List, install and check the known parsers",
		Args:  arguments(cobra.NoArgs),
		RunE:  func(cmd *cobra.Command, _ []string) error { return listParsers(cmd) },
	}
	cmd.AddCommand(newParsersInstallCommand(), newParsersCheckCommand(), newParsersDirCommand())
	return cmd
}

func listParsers(cmd *cobra.Command) error {
	cache, err := peers.CacheDir()
	if err != nil {
		return err
	}
	var all []peers.Peer
	for _, peer := range peers.Known() {
		all = slices.Concat(all, []peers.Peer{peer}, peer.OtherVersions())
	}
	printTable(cmd.OutOrStdout(), "PARSER\tVERSION\tLANGUAGE\tSTATE", all, func(peer peers.Peer) []any {
		return []any{peer, versionOf(cmd, peer), peer.Language(), stateOf(peer)}
	})
	fmt.Fprintf(cmd.OutOrStdout(), "\n'feedproof parsers install NAME...|all' installs into %s\n", plain.Line(cache))
	return nil
}

// versionOf asks the adapter, if no registry fixes the version.
func versionOf(cmd *cobra.Command, peer peers.Peer) string {
	switch {
	case peer.Version != "":
		return peer.Version
	case peer.BuiltIn:
		return version.Number
	}
	command, err := peers.Resolve(peer.String())
	if err != nil {
		return "-"
	}
	process, err := oracle.Start(cmd.Context(), command)
	if err != nil {
		return "-"
	}
	defer process.Close()
	return plain.Line(cmp.Or(peer.ShownVersion(), process.Info().Version))
}

func stateOf(peer peers.Peer) string {
	switch {
	case peer.BuiltIn:
		return "built in"
	case peer.NeedsFolder():
		return fmt.Sprintf("not installed: name its folder, as in 'feedproof parsers install %s@./FOLDER'", peer)
	case peer.Installed():
		return "installed"
	}
	if err := peer.CheckToolchain(); err != nil {
		return "not installed: " + err.Error()
	}
	return "not installed"
}

func newParsersDirCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "dir NAME",
		Short:     "Print the folder that holds an installed parser and its adapter",
		Args:      arguments(cobra.ExactArgs(1)),
		ValidArgs: peers.Names(),
		RunE: func(cmd *cobra.Command, args []string) error {
			peer, err := peers.Lookup(args[0])
			if err != nil {
				return err
			}
			// As with --parser, a version, a checkout or a folder that is named is installed first.
			if peer.BuiltIn || args[0] == peer.Name && !peer.Installed() {
				return fmt.Errorf("%s has no folder: it is %s", peer, stateOf(peer))
			}
			dir, err := peer.Install(cmd.Context())
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), dir)
			}
			return err
		},
	}
}

func newParsersCheckCommand() *cobra.Command {
	var chosen selection
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Smoke-test adapters, and say what is wrong with them",
		Long: `Check tries each adapter on inputs that no library gets wrong, so that a fault
points at the adapter. Exit status 1 means that one has a problem, and 2 that
one did not start.`,
		Example: `  feedproof parsers check
  feedproof parsers check --adapter 'python3 adapter.py'`,
		Args: arguments(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error { return checkParsers(cmd, &chosen) },
	}
	chosen.register(cmd)
	return cmd
}

func checkParsers(cmd *cobra.Command, chosen *selection) error {
	parsers, stop, err := chosen.start(cmd, "")
	if err != nil {
		return err
	}
	defer stop()
	out := cmd.OutOrStdout()
	faulty := 0
	for _, parser := range parsers {
		found := smoke.Check(cmd.Context(), parser)
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		state := "ok"
		if len(found.Problems) > 0 {
			state = plain.Count(len(found.Problems), "problem")
			faulty++
		}
		printLine(out, "%s %s: %s", parser.Info().Name, parser.Info().Version, state)
		for _, problem := range found.Problems {
			printLine(out, "  - %s", problem)
		}
		for _, note := range found.Notes {
			printLine(out, "  note: %s", note)
		}
	}
	if faulty > 0 {
		return failed(fmt.Errorf("%s failed the check", plain.Count(faulty, "adapter")))
	}
	return nil
}
