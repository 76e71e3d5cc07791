package compare

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/fuzz/internal/dictionary"
	"github.com/feedproof/feedproof/fuzz/internal/sweep"
	"github.com/feedproof/feedproof/fuzz/internal/trial"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// The sources of inputs, as the report names them.
const (
	fromCorpus    = "from the corpus"
	fromTestFiles = "from the library's test files"
	fromUser      = "from your feeds"
	fromChange    = "aimed at the lines that differ"
	fromSource    = "from the words of the library's source"
	fromFuzzer    = "from the fuzzer"
)

type input struct {
	oracle.Input
	source string
	// name is that of the test file, and testCase is set for a case.
	name     string
	testCase *corpus.Case
	// base and changes are set if the input was made by them.
	base    *change.Base
	changes []change.Change
}

func (in input) isPrivate() bool { return in.source == fromUser }

func (in input) origin() string {
	switch {
	case in.testCase != nil:
		return "the case " + in.testCase.ID
	case in.name != "":
		return "the test file " + in.name
	case in.isPrivate():
		return "one of your feeds, with made-up words for its own"
	}
	return "the fuzzer"
}

// givenInputs lists the cases, and then the feeds from the smallest up.
func (r *run) givenInputs() (all []input) {
	for i, c := range r.Cases.Cases {
		all = append(all, input{Input: oracle.InputOf(c), source: fromCorpus, testCase: &r.Cases.Cases[i]})
	}
	bySize := func(a, b Feed) int { return cmp.Compare(len(a.Data), len(b.Data)) }
	for _, feed := range slices.SortedStableFunc(slices.Values(r.Feeds), bySize) {
		source := fromTestFiles
		if feed.Name == "" {
			source = fromUser
		}
		all = append(all, input{Input: feed.Input, source: source, name: feed.Name})
	}
	return all
}

// stream is one way of generating inputs.
type stream struct {
	next func() (input, bool)
	// share is the stream's part of the time, and used is the time that it has had, divided by that.
	share, used time.Duration
	batchSize   int
}

// streams lists the ways of generating inputs. Those that use the library's words get the first fifth of the time,
// and more than half of the rest.
func (r *run) streams() (streams []*stream, stop func(), err error) {
	words, source, err := r.words()
	if err != nil {
		return nil, nil, err
	}
	seeds, err := r.seeds()
	if err != nil {
		return nil, nil, err
	}
	reads := func(f spec.Format) bool {
		return r.first.parsers[0].Info().Reads(f) || r.first.parsers[1].Info().Reads(f)
	}
	const literalsShare, aimShare, otherShare = 1, 9, 3
	if source != "" {
		for _, format := range []spec.Format{spec.RSS20, spec.Atom10, spec.JSON11} {
			if reads(format) {
				literals := ofProbes(sweep.Literals(words, format), source)
				streams = append(streams, &stream{share: literalsShare, next: literals})
			}
		}
		aim, drawn := sweep.NewAim(words, seeds, reads), int64(0)
		streams = append(streams,
			&stream{share: aimShare, next: func() (input, bool) {
				drawn++
				probe := aim.Draw(choice.Random(r.Seed, drawn))
				return changed(probe.Base, probe.Changes(), source), true
			}})
	}
	wait := r.Time / 5 / (3*literalsShare + aimShare)
	probes := sweep.All(sweep.Options{Reads: reads, Holds: func(*trait.Trait) bool { return true }})
	nextDocument, stop := iter.Pull(trial.Documents(r.Seed, reads))
	return append(streams,
		&stream{share: otherShare, used: wait, next: ofProbes(probes, fromFuzzer)},
		&stream{share: otherShare, used: wait, next: func() (input, bool) {
			document, ok := nextDocument()
			return input{Input: document, source: fromFuzzer}, ok
		}}), stop, nil
}

// words gives those near the lines that differ. If none do, a dependency may, so it gives the whole library's.
func (r *run) words() (words dictionary.Words, source string, err error) {
	if words, err = dictionary.Changed(r.Old.SourceDirs, r.New.SourceDirs); err != nil || len(words.Names) > 0 {
		return words, fromChange, err
	}
	if len(r.Old.SourceDirs) == 0 || len(r.New.SourceDirs) == 0 {
		r.report.Note("The source of a side is not at hand, so no input was aimed at what differs in it.")
	} else {
		r.report.Note("No line of code differs between the two sources.")
	}
	if words, err = dictionary.Read(r.New.SourceDirs...); len(words.Names) == 0 {
		return words, "", err
	}
	return words, fromSource, err
}

// seeds are the feeds that edits start from. A private feed is never one, as its text would spread to other inputs.
func (r *run) seeds() ([]*change.Base, error) {
	const largest = 8 << 10
	seeds, err := trial.CorpusSeeds()
	seeds = slices.Clone(seeds)
	for _, feed := range r.Feeds {
		if feed.Name == "" || len(feed.Data) > largest {
			continue
		}
		if seed, err := trial.NewSeed(feed.Data); err == nil {
			seeds = append(seeds, seed)
		}
	}
	return seeds, err
}

func ofProbes(probes []sweep.Probe, source string) func() (input, bool) {
	// A document of many megabytes would cost a slow parser most of the time.
	const largest = 3 << 20
	return func() (input, bool) {
		for len(probes) > 0 {
			probe := probes[0]
			probes = probes[1:]
			if probe.Base == nil {
				continue
			}
			if in := changed(probe.Base, probe.Changes(), source); len(in.Data) <= largest {
				return in, true
			}
		}
		return input{}, false
	}
}

// changed gives about half of the documents an address, for a parser to resolve their links against.
func changed(base *change.Base, changes []change.Change, source string) input {
	in := input{Input: base.Apply(changes), source: source, base: base, changes: changes}
	if in.BaseURL == "" && len(in.Data)%2 == 0 {
		in.BaseURL = change.SoundBase
	}
	return in
}

// halves gives the input with each half of its changes. One change that makes both sides fail hides all the others.
func (in input) halves() []input {
	half := len(in.changes) / 2
	if half == 0 {
		return nil
	}
	return []input{changed(in.base, in.changes[:half], in.source), changed(in.base, in.changes[half:], in.source)}
}
