// Package compare finds every way in which two versions of a parser behave differently.
//
// It puts the same inputs to both and compares their own outputs. A difference counts only if a second instance of
// each version repeats it. The differences are then grouped into changes of behaviour, and one input is shrunk for
// each. docs/reference/compare.md describes the method.
package compare

import (
	"context"
	"errors"
	"time"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/changes"
)

// DefaultTime is how long inputs are generated for, unless the user says otherwise.
const DefaultTime = 20 * time.Second

// Side is one of the two versions.
type Side struct {
	Name string
	// Start gives another instance at each call. Ending them is the caller's task.
	Start func() (oracle.Parser, error)
	// SourceDirs are the folders or files that hold the library's source.
	SourceDirs []string
}

// Feed is a test file of the library's, or a feed that the user names.
type Feed struct {
	oracle.Input
	// Name is the path of a published file. A feed with no name is private, and none of its text is shown.
	Name string
}

// Comparison says what to compare, and on which inputs.
type Comparison struct {
	Old, New Side
	Cases    *corpus.Corpus
	Feeds    []Feed
	// Time is how long to generate inputs for, once the cases and the feeds are done.
	Time time.Duration
	// Timeout is the time that the parsers are allowed for a document.
	Timeout time.Duration
	Seed    uint64
	// StopsAtFirst ends the search as soon as there is a change to report.
	StopsAtFirst bool
	// Progress, if not nil, is told how many inputs have been compared, and how many of those differ.
	Progress func(compared, differing int)
}

// run is a comparison under way.
type run struct {
	*Comparison
	report *changes.Report
	// first answers every input. second is started at the first difference, to see whether that repeats.
	first, second *pair
	found         *collection
	// read counts the inputs that either side makes a feed of, and varying those whose answers vary between runs.
	read, varying, onModelAlone, notCompared, hangs int
	// adapterError is the first reason, if it can be shown, why an input was not compared.
	adapterError string
}

// Run compares the two sides. An error means that they could not be compared, and never that they differ.
func (c *Comparison) Run(ctx context.Context) (*changes.Report, error) {
	r := &run{Comparison: c, found: newCollection(), report: &changes.Report{Old: c.Old.Name, New: c.New.Name}}
	var err error
	if r.first, err = startPair(c.Old, c.New); err != nil {
		return nil, err
	}
	r.report.Saw = changes.OwnOutput
	if !r.first.asksOwn {
		r.report.Saw = changes.Model
		r.report.Note("Own output is compared only between two versions of one library whose adapters give it.")
	}
	if err := r.search(ctx); err != nil {
		return nil, err
	}
	if r.read == 0 && r.found.differing == 0 {
		reason := "neither side made a feed of any input, so nothing was compared"
		if r.adapterError != "" {
			reason += "\nthe adapter failed: " + r.adapterError
		}
		return nil, errors.New(reason)
	}
	if err := r.explain(ctx); err != nil {
		return nil, err
	}
	r.noteGaps()
	r.report.Sort()
	return r.report, ctx.Err()
}

// noteGaps names all that was not looked at.
func (r *run) noteGaps() {
	if r.varying > 0 {
		r.report.Note("Values that vary from run to run were left out, on %s.", plain.Count(r.varying, "input"))
	}
	if r.onModelAlone > 0 {
		r.report.Note("An adapter gave no own output for %s, so only the model was compared there.",
			plain.Count(r.onModelAlone, "input"))
	}
	if r.notCompared > 0 {
		r.report.Note("An adapter failed on %s, which could not be compared. %s",
			plain.Count(r.notCompared, "further input"), r.adapterError)
	}
	if r.hangs >= mostHangs {
		r.report.Note("The search stopped early, since one side hangs on many inputs.")
	} else if r.isOver() {
		r.report.Note("The search stopped at the first change, so there may be others.")
	}
}
