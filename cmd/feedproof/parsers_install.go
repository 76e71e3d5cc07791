package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/peers"
)

func newParsersInstallCommand() *cobra.Command {
	var jobs int
	cmd := &cobra.Command{
		Use:   "install NAME...|all",
		Short: "Install parsers into the cache folder",
		Long: `Install fetches each parser from its language's registry and builds its adapter
in the user's cache folder, or under FEEDPROOF_CACHE. One that fails does not
stop the others. "all" leaves out those whose toolchain is missing, and says so;
a parser that is named fails instead.`,
		Example: `  feedproof parsers install all
  feedproof parsers install feedparser rome
  feedproof parsers install feedparser@6.0.11
  feedproof parsers install simplepie@/usr/share/wordpress`,
		Args:      arguments(cobra.MinimumNArgs(1)),
		ValidArgs: append(peers.Names(), "all"),
		RunE:      func(cmd *cobra.Command, names []string) error { return installParsers(cmd, names, jobs) },
	}
	cmd.Flags().IntVarP(&jobs, "jobs", "j", 4, "how many installs run side by side")
	return cmd
}

func installParsers(cmd *cobra.Command, names []string, jobs int) error {
	if jobs < 1 {
		return usageError(cmd, errors.New("--jobs must be above zero"))
	}
	var chosen []peers.Peer
	for _, name := range lists.Keep(names, func(name string) bool { return name != "all" }) {
		peer, err := peers.Lookup(name)
		if err != nil {
			return err
		}
		chosen = lists.Unique(append(chosen, peer))
	}
	if slices.Contains(names, "all") {
		chosen = append(chosen, installableOthers(cmd.OutOrStdout(), chosen)...)
	}
	// Rust comes last in the list and takes longest, so the list is worked from its end.
	slices.Reverse(chosen)
	var printing sync.Mutex
	return lists.InParallel(chosen, jobs, func(_ int, peer peers.Peer) error {
		return installParser(cmd, peer, func(state string) {
			printing.Lock()
			defer printing.Unlock()
			printLine(cmd.OutOrStdout(), "%s: %s", peer, state)
		})
	})
}

func installParser(cmd *cobra.Command, peer peers.Peer, say func(state string)) error {
	state := "installed"
	if peer.Installed() {
		state = "already " + stateOf(peer)
	} else {
		say("installing")
	}
	if _, err := peer.Install(cmd.Context()); err != nil {
		return err
	}
	if peer.Version == "" && !peer.BuiltIn {
		state += ", version " + versionOf(cmd, peer)
	}
	say(state)
	return peer.Remember()
}

// installableOthers lists the known parsers that "all" adds to those named. It prints a line for each missing
// toolchain.
func installableOthers(notes io.Writer, named []peers.Peer) []peers.Peer {
	var others []peers.Peer
	leftOut := map[string][]string{}
	for _, peer := range peers.Known() {
		isNamed := slices.ContainsFunc(named, func(other peers.Peer) bool {
			return other == peer || other.Name == peer.Name && peer.NeedsFolder()
		})
		switch {
		case isNamed:
		case !peer.Installed() && (peer.NeedsFolder() || peer.CheckToolchain() != nil):
			state := stateOf(peer)
			leftOut[state] = append(leftOut[state], peer.Name)
		default:
			others = append(others, peer)
		}
	}
	for _, state := range slices.Sorted(maps.Keys(leftOut)) {
		fmt.Fprintf(notes, "%s: %s\n", strings.Join(leftOut[state], ", "), state)
	}
	return others
}
