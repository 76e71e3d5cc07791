package main

import (
	"testing"

	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestASummarySaysWhatItFoldsAwayAndWhetherThatHarms(t *testing.T) {
	all := []fault.Fault{{Feeds: 1}, {Feeds: 2, Unharmed: 1}, {Feeds: 1, Unharmed: 1}}
	for shown, want := range map[int]string{
		1: "Not shown: 2 faults, of which a subscriber to your feeds would notice 1.\n", 2: "Not shown: 1 fault.\n", 3: "",
	} {
		if got := foldedAway(all, all[:shown]); got != want {
			t.Errorf("with %d shown: got %q", shown, got)
		}
	}
}
