package fuzz

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/fuzz/internal/dictionary"
	"github.com/feedproof/feedproof/fuzz/internal/trial"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// parserSearch is the part of a search that concerns one parser.
type parserSearch struct {
	*run
	target  Target
	setting *trial.Setting
	known   *trial.Known
	queue   *trial.Queue
	// progress counts what this seed has done, with any run that is resumed. It was last stored at storedAt.
	progress fault.Run
	storedAt time.Time
	// The rest counts this run alone.
	random, sweep pace
	reducing      time.Duration
	hasWords      bool
	// failuresInARow counts the latest trials, on all of which the adapter has failed.
	failuresInARow int
}

// pace is how long some trials have taken.
type pace struct {
	trials int64
	spent  time.Duration
}

// batchSize is as many trials as take a moment, so that a slow parser does not overrun the time.
func (p pace) batchSize() int64 {
	const moment, most = 20 * time.Millisecond, 64
	return min(1+p.trials*int64(moment)/int64(p.spent+1), most)
}

func (r *run) newParserSearch(target Target, seeds []*change.Base) *parserSearch {
	info := target.Copies[0].Info()
	p := &parserSearch{
		run: r, target: target, known: &trial.Known{}, storedAt: r.started,
		setting: &trial.Setting{
			Info: info, Strict: r.Strict || info.SelfGraded, MeasuresGrowth: r.Trials == 0 || r.Time > 0,
			Seeds: seeds, Own: r.own,
		},
		progress: fault.Run{Seed: r.Seed, Parser: info.Name, Version: info.Version},
	}
	if r.Resume {
		p.progress = r.stored.Resumed(p.progress)
	}
	p.known.AddStored(r.stored, info.Name)
	p.known.AddListed(r.ledger, info.Name)
	p.queue = trial.NewQueue(p.known)
	return p
}

func (p *parserSearch) spent() time.Duration { return p.random.spent + p.sweep.spent + p.reducing }

func (p *parserSearch) isDone() bool { return p.Trials > 0 && p.progress.Trials >= p.Trials }

// round judges trials for a moment, and then reduces what there is time for.
func (p *parserSearch) round(l limits) error {
	start := time.Now()
	if err := p.readWords(); err != nil {
		return err
	}
	sweeps, turn := p.nextTurn()
	batches := p.judge(l, sweeps, *turn)
	turn.spent += time.Since(start)
	p.tally.Searching += time.Since(start)
	for _, judged := range batches {
		if judged.isCutShort {
			break
		}
		turn.trials += int64(len(judged.outcomes))
		p.progress.Swept = judged.swept
		for _, outcome := range judged.outcomes {
			if err := p.take(l.work, outcome); err != nil {
				return err
			}
		}
	}
	// New documents get at least three quarters of the time. What is probably one more sign of a known fault is
	// looked into all the same, but gets far less.
	for searched := p.random.spent + p.sweep.spent; 3*p.reducing <= searched && l.work.Err() == nil; {
		next, exists := p.queue.Next(30*p.reducing > searched)
		if !exists {
			break
		}
		if err := p.reduce(l.work, next); err != nil {
			return err
		}
	}
	// This is the most work that a kill can cost a resumed run.
	const checkpoint = 5 * time.Second
	if time.Since(p.storedAt) < checkpoint {
		return nil
	}
	return p.store()
}

// headStart is the time that random trials have to themselves, since they are small and find what is common.
const headStart = time.Second

// readWords waits for the end of the head start, since it takes a while to read a parser's source.
func (p *parserSearch) readWords() error {
	if p.hasWords || p.Time > 0 && p.random.spent < headStart {
		return nil
	}
	words, err := dictionary.Read(p.target.SourceDirs...)
	p.setting.UseWords(words)
	p.hasWords = true
	return err
}

// nextTurn says whether the next round may take trials of the sweep, and gives the pace that it counts towards.
// After the head start the sweep has three quarters of the time, for as long as it lasts.
func (p *parserSearch) nextTurn() (sweeps bool, turn *pace) {
	isDue := p.Time == 0 || p.sweep.spent < 3*(p.random.spent-headStart)
	if p.NoSweep || !p.hasWords || !isDue || p.progress.Swept >= int64(len(p.setting.Sweep())) {
		return false, &p.random
	}
	return true, &p.sweep
}

// batch is the trials that one copy of the parser takes at once.
type batch struct {
	// makers put off the making of the trials, which is costly, until no other copy waits for it.
	makers []func() *trial.Trial
	// swept is how far the sweep is after them.
	swept      int64
	outcomes   []trial.Outcome
	isCutShort bool
}

// advance moves a search on by one trial. With no clock to share out the time, every third trial is the sweep's.
func (p *parserSearch) advance(at *fault.Run, sweeps bool) func() *trial.Trial {
	before := *at
	at.Trials++
	if sweeps && at.Swept < int64(len(p.setting.Sweep())) && (p.Time > 0 || before.Trials%3 == 2) {
		at.Swept++
		return func() *trial.Trial { return p.setting.OfProbe(p.setting.Sweep()[before.Swept]) }
	}
	return func() *trial.Trial { return p.setting.Random(choice.Random(p.Seed, before.Trials-before.Swept)) }
}

// judge runs batches side by side for a moment, and returns them in order.
func (p *parserSearch) judge(l limits, sweeps bool, turn pace) (batches []*batch) {
	const length = 100 * time.Millisecond
	start, next := time.Now(), p.progress
	var lock sync.Mutex
	claim := func() *batch {
		lock.Lock()
		defer lock.Unlock()
		size := turn.batchSize()
		if p.Trials > 0 {
			size = min(size, p.Trials-next.Trials)
		}
		if size <= 0 || len(batches) > 0 && (time.Since(start) > length || p.isTimeUp()) {
			return nil
		}
		claimed := &batch{}
		for range size {
			claimed.makers = append(claimed.makers, p.advance(&next, sweeps))
		}
		claimed.swept = next.Swept
		batches = append(batches, claimed)
		return claimed
	}
	var workers sync.WaitGroup
	for _, parser := range p.target.Copies {
		workers.Go(func() {
			for claimed := claim(); claimed != nil; claimed = claim() {
				p.judgeBatch(l, parser, claimed, sweeps)
			}
		})
	}
	workers.Wait()
	return batches
}

func (p *parserSearch) judgeBatch(l limits, parser oracle.Parser, b *batch, sweeps bool) {
	var trials []*trial.Trial
	for _, makeTrial := range b.makers {
		trials = append(trials, makeTrial())
	}
	// A probe that loses its feed is split again and again, which can take a slow parser seconds.
	ctx := l.hang
	if sweeps || slices.ContainsFunc(trials, (*trial.Trial).IsCostly) {
		ctx = l.work
	}
	b.outcomes = trial.JudgeAll(ctx, parser, trials)
	b.isCutShort = ctx.Err() != nil
}

// take counts a trial as done, and deals with its differences. It gives up on an adapter that has stopped answering.
func (p *parserSearch) take(ctx context.Context, outcome trial.Outcome) error {
	for _, difference := range outcome.Differences {
		// With no clock to decide what there is time for, everything is reduced, and in a fixed order.
		if p.Time > 0 {
			p.queue.Add(difference)
		} else if !p.known.Explains(difference) {
			if err := p.reduce(ctx, difference); err != nil {
				return err
			}
		}
	}
	name := p.setting.Info.Name
	if _, isTold := p.tally.AdapterErrors[name]; !isTold && outcome.AdapterError != "" {
		p.tally.AdapterErrors[name] = outcome.AdapterError
	}
	p.progress.Trials++
	p.progress.Executions += int64(outcome.Executions)
	p.tally.Executions += int64(outcome.Executions)
	if outcome.Executions > 0 {
		p.failuresInARow = 0
	} else if outcome.AdapterError != "" {
		p.failuresInARow++
	}
	const patience = 20
	if p.failuresInARow >= patience {
		return errors.New("the adapter fails on every input: " + outcome.AdapterError)
	}
	return nil
}

// reduce stores a difference's input at once, if it proves to be new.
func (p *parserSearch) reduce(ctx context.Context, difference trial.Difference) error {
	start := time.Now()
	found := difference.Reduce(ctx, p.target.Copies[0], p.known)
	p.reducing += time.Since(start)
	p.tally.Reducing += time.Since(start)
	if found == nil {
		return nil
	}
	p.tally.Found++
	return fault.Append(p.Out, &fault.File{Faults: []fault.Fault{*found}})
}

// store notes how far the search has gone.
func (p *parserSearch) store() error {
	if !p.NoSweep {
		p.tally.Swept[p.setting.Info.Name] = 0
	}
	if !p.NoSweep && p.hasWords {
		p.tally.Swept[p.setting.Info.Name] = min(float64(p.progress.Swept)/float64(max(len(p.setting.Sweep()), 1)), 1)
	}
	p.storedAt = time.Now()
	return fault.Append(p.Out, &fault.File{Runs: []fault.Run{p.progress}})
}
