// Package fuzz searches for inputs that a feed parser gets wrong, cuts them down, and traces them to their faults.
//
// Inputs are valid feeds with a known answer, and such feeds with changes; docs/reference/fuzzing.md says what a
// parser is held to in each. One input with its plain original is a trial. A trial depends only on the seed and its
// own number. Where no clock limits the search, differences are reduced in the order of their trials, so the result
// does not depend on how many processes share the work.
package fuzz

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/trial"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Target is a parser to be fuzzed.
type Target struct {
	// Copies are instances of the parser that can work side by side. There is at least one.
	Copies []oracle.Parser
	// SourceDirs are folders that hold the parser's source, whose words are then tried in feeds.
	SourceDirs []string
}

// Search is a fuzzing run.
type Search struct {
	Targets []Target
	// Out is the folder that receives each input as it is found. Those in it already are replayed first.
	Out string
	// Ledger, if not empty, is a folder of faults that are not to be reported again.
	Ledger string
	Seed   uint64
	// Trials limits the trials for each parser. Time is the length of the search, and the whole run takes at most
	// twice that. Zero is no limit. Growth depends on the clock, so a search that only Trials limits leaves it out.
	Trials int64
	Time   time.Duration
	// Resume goes on from where the same seed and parser stopped in Out.
	Resume bool
	// Strict holds every parser to the whole model, as the reference always is.
	Strict bool
	// NoSweep leaves out the enumerated trials, which are the same for every seed.
	NoSweep bool
	// Progress, if not nil, is called a few times a second, and never twice at once.
	Progress func(Tally)

	own []*change.Base
}

// Tally is what a run has done.
type Tally struct {
	// Executions counts the answers that were compared.
	Executions int64
	// Searching is the time that has gone on new documents, and Reducing that on cutting inputs down.
	Searching, Reducing time.Duration
	// Found counts the inputs that the run has stored, and Unreduced the differences that seemed new, but for which
	// there was no time.
	Found, Unreduced int
	// Traced counts the inputs that diagnosis has been through, of ToTrace.
	Traced, ToTrace int
	// Unlisted holds the ids of the folder's open faults that the ledger, if there is one, lacks or has as gone,
	// and that have a serious input. A choice does not count. See [fault.Input.IsSerious].
	Unlisted []string
	// AdapterErrors holds, by parser, the first failure of its adapter. Those trials were passed over.
	AdapterErrors map[string]string
	// Swept holds, by parser, the share of the enumerated trials that has been done.
	Swept map[string]float64
}

// AddFeed adds one of the user's feeds to those that are changed.
func (s *Search) AddFeed(data []byte) error {
	seed, err := trial.NewSeed(data)
	if err == nil {
		s.own = append(s.own, seed)
	}
	return err
}

// run is a search under way.
type run struct {
	*Search
	// stored is what Out held at the start.
	stored, ledger *fault.File
	tally          Tally
	started        time.Time
}

// Run searches until the trials are done, the time is up or ctx ends, and then traces what it has found.
func (s *Search) Run(ctx context.Context) (Tally, error) {
	r := &run{Search: s, ledger: &fault.File{}, started: time.Now()}
	r.tally = Tally{AdapterErrors: map[string]string{}, Swept: map[string]float64{}}
	var err error
	if s.Ledger != "" {
		if r.ledger, err = fault.Load(s.Ledger); err != nil {
			return Tally{}, err
		}
	}
	var parsers []oracle.Parser
	for _, target := range s.Targets {
		if len(target.Copies) == 0 {
			return Tally{}, errors.New("a target has no parser")
		}
		parsers = append(parsers, target.Copies[0])
	}
	// This also shows now, and not after the search, that the folder can be written.
	r.stored, err = fault.Update(s.Out, func(file *fault.File) error {
		r.replayStored(ctx, file, parsers)
		return nil
	})
	if err != nil {
		return Tally{}, err
	}
	// An interrupted run loses nothing: the next in this folder traces what it has found.
	if err := r.search(ctx); err != nil || ctx.Err() != nil {
		return r.tally, err
	}
	// What is left of twice the time is for storing the faults and drawing the report.
	tracing, cancel := r.until(ctx, 1.8, 0)
	defer cancel()
	err = r.trace(tracing, parsers)
	return r.tally, err
}

// until gives a context that ends when the run has taken some multiple of its time and a grace, if it has a time.
func (r *run) until(ctx context.Context, times float64, grace time.Duration) (context.Context, context.CancelFunc) {
	if r.Time == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithDeadline(ctx, r.started.Add(time.Duration(times*float64(r.Time))+grace))
}

// isTimeUp reports whether no more trials are to be begun.
func (r *run) isTimeUp() bool { return r.Time > 0 && time.Since(r.started) >= r.Time }

// limits end the parts of a search: work a reduction, a probe or a costly trial, and hang any other trial, since
// it takes two time-outs to be sure that a parser hangs.
type limits struct{ work, hang context.Context }

func (r *run) search(ctx context.Context) error {
	seeds, err := trial.CorpusSeeds()
	if err != nil {
		return err
	}
	var searches []*parserSearch
	for _, target := range r.Targets {
		searches = append(searches, r.newParserSearch(target, seeds))
	}
	work, cancelWork := r.until(ctx, 1.3, 0)
	defer cancelWork()
	hang, cancelHang := r.until(ctx, 1, 2*oracle.DefaultTimeout+2*time.Second)
	defer cancelHang()
	// However short the time is, each parser gets a round.
	isOver := func(p *parserSearch) bool { return p.isDone() || r.isTimeUp() && p.spent() > 0 }
	for left := slices.Clone(searches); err == nil && ctx.Err() == nil; r.showProgress() {
		if left = slices.DeleteFunc(left, isOver); len(left) == 0 {
			break
		}
		// Each parser gets the same time, however slow the others are.
		next := slices.MinFunc(left, func(a, b *parserSearch) int { return cmp.Compare(a.spent(), b.spent()) })
		if err = next.round(limits{work, hang}); err != nil {
			err = fmt.Errorf("%s: %w", next.setting.Info.Name, err)
		}
	}
	for _, p := range searches {
		r.tally.Unreduced += p.queue.Unexplained()
		err = cmp.Or(err, p.store())
	}
	return err
}

func (r *run) showProgress() {
	if r.Progress != nil {
		r.Progress(r.tally)
	}
}
