package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/peers"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

// readFaults merges the faults of folders, or of faults files named directly.
func readFaults(cmd *cobra.Command, places ...string) (*fault.File, error) {
	remarkUnfinished(cmd, places...)
	var files []*fault.File
	for _, place := range places {
		file, err := fault.Load(place)
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w; run, fuzz and diff write that file", err)
		}
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return fault.Merge(files...), nil
}

// remarkUnfinished is for the commands that read a folder, or a file in it, which an interrupted run has left.
func remarkUnfinished(cmd *cobra.Command, places ...string) {
	for _, folder := range places {
		if store.Exists(folder) && !store.IsFolder(folder) {
			folder = filepath.Dir(folder)
		}
		if feedlog.IsUnfinished(folder) {
			printLine(cmd.ErrOrStderr(), "%s holds an unfinished diff or census: run it again to finish it. "+
				"Any faults there are those of the run before it.", folder)
		}
	}
}

// complete gives the faults of the chosen parsers what diagnosis cannot know: their reach and their snippets.
func (s *selection) complete(file *fault.File, counted *census.Census) {
	counted.Annotate(file)
	for i, f := range file.Faults {
		file.Faults[i].Snippet = s.snippetOf(f)
	}
}

// snippetOf finds a parser by the words that chose it, since only those name a checkout or an adapter's folder.
func (s *selection) snippetOf(f fault.Fault) *fault.Snippet {
	withoutVersion, _, _ := strings.Cut(f.Parser, "@")
	return peers.Snippet(cmp.Or(s.chosenBy[f.Parser], withoutVersion), f)
}
