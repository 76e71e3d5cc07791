package fuzz

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/diagnose/replay"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// TraceAfresh traces every input of a file that still shows, as if it had just been found. Statuses, notes and
// the ids of inputs stay. After an error, the file is not fit to be stored.
func TraceAfresh(ctx context.Context, file *fault.File, parsers []oracle.Parser, progress func(Tally)) error {
	r := &run{Search: &Search{Progress: progress}, ledger: &fault.File{}}
	r.replayStored(ctx, file, parsers)
	for _, parser := range parsers {
		dropUnfounded(file, parser.Info().Name)
	}
	tracings, err := r.traceAll(ctx, file, parsers, func(fault.Fault) bool { return true })
	refile(file, tracings)
	return cmp.Or(err, ctx.Err())
}

// dropUnfounded takes out each fault that stands only on the cases of an earlier diagnosis, since it has no input
// left to be traced. Its inputs stay, each with its own status.
func dropUnfounded(file *fault.File, parser string) {
	for _, f := range slices.Clone(file.Faults) {
		hasOnlyGoneInputs := f.Feeds == 0 && len(f.Inputs) > 0 && !f.BestInput().Status.Stands()
		if f.Parser == parser && f.Status.Stands() && hasOnlyGoneInputs {
			remarks := file.TakeOut(f.Findings)
			for _, input := range f.Inputs {
				input.Note = remarks[input.ID].Note
				file.Put(fault.OfInput(f.Parser, input, f.Growth))
			}
		}
	}
}

// replayStored brings the statuses of a folder up to date. What cannot be replayed in the time keeps its status.
func (r *run) replayStored(ctx context.Context, file *fault.File, parsers []oracle.Parser) {
	ctx, cancel := r.until(ctx, 0.2, 0)
	defer cancel()
	for _, parser := range parsers {
		for i, stored := range file.Faults {
			if stored.Parser != parser.Info().Name || len(stored.Inputs) == 0 || ctx.Err() != nil {
				continue
			}
			// To measure a cost takes seconds, which is worth it only for another version.
			if stored.Growth != nil && stored.Version == parser.Info().Version {
				continue
			}
			if replayed, err := replay.Inputs(ctx, parser, stored); err == nil {
				file.Faults[i] = replayed
			}
		}
	}
}

// trace finds the faults of the folder's untraced inputs, and takes out those whose faults the ledger has.
func (r *run) trace(ctx context.Context, parsers []oracle.Parser) error {
	file, err := fault.Load(r.Out)
	if err != nil {
		return err
	}
	tracings, err := r.traceAll(ctx, file, parsers, func(f fault.Fault) bool { return f.Kind == fault.Untraced })
	if err != nil {
		return err
	}
	_, err = fault.Update(r.Out, func(file *fault.File) error {
		refile(file, tracings)
		for _, t := range tracings {
			file.TakeOut(t.listedInputs())
			if r.Ledger != "" {
				r.tally.Unlisted = append(r.tally.Unlisted, t.unlistedFaults(file)...)
			}
		}
		return nil
	})
	return err
}

func refile(file *fault.File, tracings []*tracing) {
	file.Traits = diagnose.Catalogue()
	for _, t := range tracings {
		file.Refile(t.faults)
		info := t.parser.Info()
		file.Parsers = slices.DeleteFunc(file.Parsers, func(old oracle.Info) bool { return old.Name == info.Name })
		file.Parsers = append(file.Parsers, info)
	}
	slices.SortFunc(file.Parsers, func(a, b oracle.Info) int { return cmp.Compare(a.Name, b.Name) })
}

// traceAll traces the inputs of some of a file's faults, for all parsers side by side.
func (r *run) traceAll(
	ctx context.Context, file *fault.File, parsers []oracle.Parser, isWanted func(fault.Fault) bool,
) ([]*tracing, error) {
	var tracings []*tracing
	for _, parser := range parsers {
		t := &tracing{parser: parser, tracer: diagnose.New(parser), listed: map[listing]bool{}}
		t.inputs = inputsToTrace(file, parser.Info().Name, isWanted)
		r.tally.ToTrace += len(t.inputs)
		tracings = append(tracings, t)
	}
	var lock sync.Mutex
	step := func() {
		lock.Lock()
		defer lock.Unlock()
		r.tally.Traced++
		r.showProgress()
	}
	var group errgroup.Group
	// If the time may run out, no parser waits for another.
	if r.Time == 0 {
		group.SetLimit(runtime.GOMAXPROCS(0))
	}
	for _, t := range tracings {
		group.Go(func() error {
			if err := t.run(ctx, step); err != nil {
				return err
			}
			return t.readLedger(ctx, r.ledger)
		})
	}
	return tracings, group.Wait()
}

// inputsToTrace gives each input once, as a fault of its own. The serious ones come first, in case the time runs
// out. Then come the valid ones, which give the best examples, and the short ones, whose causes are the simplest.
func inputsToTrace(file *fault.File, parser string, isWanted func(fault.Fault) bool) (untraced []fault.Fault) {
	isTaken := map[string]bool{}
	for owner, input := range file.StandingInputs(parser) {
		if isWanted(owner) && !isTaken[input.ID] {
			isTaken[input.ID] = true
			untraced = append(untraced, fault.OfInput(parser, input, owner.Growth))
		}
	}
	slices.SortFunc(untraced, func(a, b fault.Fault) int {
		if first, second := a.Inputs[0].IsSerious(), b.Inputs[0].IsSerious(); first != second {
			return map[bool]int{true: -1, false: 1}[first]
		}
		return fault.CompareInputs(a.Inputs[0], b.Inputs[0])
	})
	return untraced
}
