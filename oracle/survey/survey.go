// Package survey compares parsers with the reference on a user's own feeds.
//
// Each source gives a line of feeds.jsonl for each parser as soon as it has been compared. Everything
// else is summed up from that file at the end, so memory holds one document at a time.
package survey

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
)

// Survey compares parsers with the reference.
type Survey struct {
	Comparer
	Loader fetch.Loader
	// Folder receives feeds.jsonl.
	Folder string
	// BaseURL is given with each local file.
	BaseURL string
	// From and To name two of the parsers, if the result is to say what a move between them changes.
	From, To string
	// Fresh starts anew even if the folder holds an interrupted run.
	Fresh bool
	// WithCorpus has the result list the faults that the corpus shows, whether or not a feed does.
	WithCorpus bool
	// Progress gets a bar, if it is a terminal.
	Progress io.Writer
}

// Result is what a survey found.
type Result struct {
	*feedlog.Summary
	// Faults holds the faults that the feeds show, each with its number of feeds.
	Faults []fault.Fault
	// InCorpus is set if [Survey.WithCorpus] is.
	InCorpus []fault.Fault
	// Resumed counts the sources whose lines come from an interrupted run.
	Resumed int

	folder string
}

// Finish is for when the caller has stored all that it makes of the result. Until then the folder counts as that of
// an interrupted run, so that the new log is never taken to go with old faults.
func (r Result) Finish() error {
	for _, name := range []string{feedlog.SummaryName, feedlog.EarlierName, feedlog.UnfinishedName} {
		if err := store.UnlessMissing(os.Remove(filepath.Join(r.folder, name))); err != nil {
			return err
		}
	}
	return nil
}

// IsEmpty reports whether there is nothing to keep: no feed, and at most one problem. The folder is then as it was.
func (r Result) IsEmpty() bool { return r.Feeds == 0 && len(r.Problems) <= 1 }

// InterruptedError means that the context ended. The same survey goes on from where this one stopped.
type InterruptedError struct {
	// Kept counts the sources whose lines are in feeds.jsonl.
	Kept int
}

func (e InterruptedError) Error() string { return fmt.Sprintf("interrupted after %d sources", e.Kept) }

// run is the state of one call of [Survey.Run].
type run struct {
	Survey
	journal    *journal
	checkpoint checkpoint
	// met holds the name of each source so far, so that none is compared twice.
	met        map[string]bool
	passedOver []string
	resumed    int
}

// Run compares the parsers on files, folders, URLs and subscription lists.
func (s Survey) Run(ctx context.Context, arguments []string) (*Result, error) {
	r, err := s.begin()
	if err != nil {
		return nil, err
	}
	defer r.journal.close()
	for sources := expand(arguments, s.Folder); len(sources) > 0 && err == nil; {
		sources, err = r.visit(ctx, sources)
	}
	if err == nil {
		err = r.describeFaults(ctx, func(int) bool { return true })
	}
	var inCorpus []fault.Fault
	if err == nil && s.WithCorpus {
		inCorpus = r.corpusFaults(ctx)
	}
	switch {
	case ctx.Err() != nil:
		return nil, InterruptedError{r.journal.sources()}
	case err != nil:
		return nil, err
	}
	result, err := r.conclude()
	if err != nil {
		return nil, err
	}
	result.InCorpus = inCorpus
	return result, nil
}

// begin takes up the folder's interrupted run if that had the same settings, and otherwise starts anew.
func (s Survey) begin() (*run, error) {
	r := &run{
		Survey: s, checkpoint: checkpoint{Schema: checkpointSchema, Settings: s.settings()}, met: map[string]bool{},
	}
	var earlier checkpoint
	unreadable := store.ReadJSON(filepath.Join(s.Folder, feedlog.UnfinishedName), checkpointKey, checkpointSchema, &earlier)
	resume := !s.Fresh && unreadable == nil && earlier.Settings == r.checkpoint.Settings
	if resume {
		r.checkpoint = earlier
	}
	// The old lines go before the new settings are written, or a crash in between could join the two.
	var err error
	if r.journal, err = openJournal(s.Folder, resume); err != nil {
		return nil, err
	}
	if err := r.saveCheckpoint(); err != nil {
		r.journal.close()
		return nil, err
	}
	return r, nil
}

// conclude sums up feeds.jsonl and puts it in order.
func (r *run) conclude() (*Result, error) {
	faults := newFaultTally(r.checkpoint.Faults)
	result, err := r.sumUp(faults)
	switch {
	case err != nil:
		return nil, err
	case !result.IsEmpty():
		return result, r.journal.finish(faults.settleKinds)
	case len(r.journal.inherited) > 0:
		return result, nil // a mistyped argument must not cost the interrupted run
	}
	return result, errors.Join(r.journal.abandon(), os.Remove(r.journal.path(feedlog.UnfinishedName)))
}

func (r *run) sumUp(faults faultTally) (*Result, error) {
	declared := lists.Map(r.Parsers, oracle.Parser.Info)
	slices.SortFunc(declared, func(a, b oracle.Info) int { return cmp.Compare(a.Name, b.Name) })
	tally, move := feedlog.NewTally(), newMoveTally(r.From, r.To, declared)
	for lines, err := range r.journal.sorted() {
		if err != nil {
			return nil, err
		}
		faults.settleKinds(lines)
		faults.add(lines)
		shown := lists.Map(lines, feedlog.Line.Shown)
		tally.Add(shown)
		if r.From != "" {
			move.add(shown)
		}
	}
	sum := tally.Summary()
	slices.Sort(r.passedOver)
	sum.Parsers, sum.PassedOver, sum.PassedOverFiles = declared, len(r.passedOver), r.passedOver
	if r.From != "" {
		sum.Move = move.summary()
	}
	return &Result{Summary: sum, Faults: faults.summary(), Resumed: r.resumed, folder: r.Folder}, nil
}
