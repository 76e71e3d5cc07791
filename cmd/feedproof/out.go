package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/outdir"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/record/speed"
	"github.com/feedproof/feedproof/report"
)

// resultFile is a file that commands write to their --out folder.
type resultFile struct {
	name string
	// key is the top-level key by which the file is known to be feedproof's.
	key string
	// writers are the commands that write it.
	writers []string
}

// resultFiles starts with the files that say most about which command has written to a folder.
var resultFiles = []resultFile{
	{resultsFileName, "results", []string{"run"}},
	{census.FileName, census.Key, []string{"census"}},
	{feedlog.UnfinishedName, "settings", []string{"diff", "census"}},
	{feedlog.SummaryName, feedlog.SummaryKey, []string{"diff"}},
	{feedlog.FileName, "", []string{"diff"}},
	{fault.FindingsName, fault.FindingsKey, []string{"fuzz"}},
	{fault.FileName, fault.Key, []string{"fuzz"}},
}

// claimResults refuses a folder in which the command would replace somebody else's file or another command's
// results, and keeps other commands out until release is called. "fuzz" stands for every command that adds to a
// ledger: those join their faults, so several may work at once.
func claimResults(dir, command string, drawsSite bool) (release func(), err error) {
	var writers []string
	for _, file := range resultFiles {
		isThere, err := file.checkIn(dir)
		if err != nil {
			return nil, err
		}
		if isThere && writers == nil {
			writers = file.writers
		}
	}
	if writers != nil && !slices.Contains(writers, command) {
		return nil, fmt.Errorf("%s holds %s, which this command would spoil: choose another --out",
			dir, describeResults(writers[0]))
	}
	logs := filepath.Join(dir, "logs")
	if writers == nil && store.Exists(logs) && !store.Exists(filepath.Join(dir, outdir.LockName)) {
		return nil, outdir.NotOurs(logs)
	}
	if drawsSite {
		if err := report.CheckFolder(dir); err != nil {
			return nil, err
		}
	}
	return outdir.Lock(dir, command == "fuzz")
}

// claimSpeeds is [claimResults] for bench, whose one file may lie beside any other results.
func claimSpeeds(dir string) (release func(), err error) {
	if _, err := (resultFile{name: speed.FileName, key: speed.Key}).checkIn(dir); err != nil {
		return nil, err
	}
	return outdir.Lock(dir, false)
}

func describeResults(writer string) string {
	if writer == "fuzz" {
		return "a ledger or the faults of 'feedproof fuzz'"
	}
	return "the results of 'feedproof " + writer + "'"
}

// checkIn refuses a file of this name that is not of this kind.
func (f resultFile) checkIn(dir string) (isThere bool, err error) {
	name := filepath.Join(dir, f.name)
	if f.name == feedlog.FileName {
		err = checkFeedLog(name)
	} else {
		err = store.ReadJSON(name, f.key, anySchema, new(struct{}))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if errors.As(err, new(*fs.PathError)) {
		return false, fmt.Errorf("cannot write to %s: %w", dir, err)
	}
	if err != nil {
		return true, outdir.NotOurs(name)
	}
	return true, nil
}

// anySchema lets a command replace its own results, also where a later release wrote them.
const anySchema = 1 << 30

// checkFeedLog reads only the first line. A log that was cut off within that line cannot be told from any other file.
func checkFeedLog(name string) error {
	for _, err := range feedlog.Read(name) {
		return err
	}
	return outdir.CheckFree(name)
}
