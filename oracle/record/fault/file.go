package fault

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
)

const (
	// Schema is the newest version of the format that this program reads, and the one that it writes.
	Schema = 1
	// Key is the top-level key that tells a faults file from other result files.
	Key = "faults"
	// FileName is the name of the faults file in its folder.
	FileName = "faults.json"
)

// File is the faults that one command found, in ranked order.
type File struct {
	Schema int     `json:"schema"`
	Faults []Fault `json:"faults"`
	// Parsers holds the declaration of each parser that was tried, whether or not it has a fault.
	Parsers []oracle.Info `json:"parsers,omitempty"`
	// Scores has an entry for each parser. Only a run of the corpus gives scores.
	Scores []Scores `json:"scores,omitempty"`
	// Traits describes the whole catalogue, so that a reader of the file needs nothing else.
	Traits []Trait `json:"traits,omitempty"`
	// Runs says how far the fuzzer has searched. Only a folder that it wrote, or a ledger, has any.
	Runs []Run `json:"runs,omitempty"`
	// Earlier holds, by their ids, the statuses and notes of faults that an earlier run in this folder had and the
	// latest lacks. A fault that shows again gets them back.
	Earlier map[string]State `json:"earlier,omitempty"`
}

// Run says how far the fuzzer's search with one seed has gone for one parser.
type Run struct {
	Seed    uint64 `json:"seed"`
	Parser  string `json:"parser"`
	Version string `json:"version"`
	// Executions counts the answers that were compared.
	Executions int64 `json:"executions"`
	// Trials counts the trials that are done, and Swept those among them that are the sweep's.
	// A resumed run goes on from there.
	Trials int64 `json:"trials"`
	Swept  int64 `json:"swept,omitzero"`
}

func compareRuns(a, b Run) int {
	return cmp.Or(cmp.Compare(a.Parser, b.Parser), cmp.Compare(a.Version, b.Version), cmp.Compare(a.Seed, b.Seed))
}

// Resumed returns how far a run's seed has gone for its parser, or the run itself if it has not begun.
func (f *File) Resumed(run Run) Run {
	stored, _ := lists.Find(f.Runs, func(stored Run) bool { return compareRuns(stored, run) == 0 })
	return cmp.Or(stored, run)
}

// noteRun keeps the furthest that a seed has gone, so that no input is counted twice.
func (f *File) noteRun(run Run) {
	at := slices.IndexFunc(f.Runs, func(stored Run) bool { return compareRuns(stored, run) == 0 })
	if at < 0 {
		f.Runs = append(f.Runs, run)
	} else if run.Trials >= f.Runs[at].Trials {
		f.Runs[at] = run
	}
}

// StandingInputs yields each input of a parser that still shows, with its fault. One may have several faults.
func (f *File) StandingInputs(parser string) iter.Seq2[Fault, Input] {
	return func(yield func(Fault, Input) bool) {
		for _, each := range f.Faults {
			for _, input := range each.Inputs {
				if each.Parser == parser && each.Status.Stands() && input.Status.Stands() && !yield(each, input) {
					return
				}
			}
		}
	}
}

// Put adds a fault, or replaces the one with its id.
func (f *File) Put(fresh Fault) {
	if at := f.index(fresh.ID); at >= 0 {
		f.Faults[at] = fresh
	} else {
		f.Faults = append(f.Faults, fresh)
	}
}

func (f *File) index(id string) int {
	return slices.IndexFunc(f.Faults, func(each Fault) bool { return each.ID == id })
}

// Trait describes one thing about a document that a parser can get wrong.
type Trait struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Rule  string `json:"rule"`
	// Within is the id of a wider trait that every document with this one has too.
	Within string `json:"within,omitempty"`
	// Invalid means that a feed with the trait breaks a specification's must.
	Invalid bool   `json:"invalid,omitzero"`
	Advice  string `json:"advice"`
	// Reach says how many feeds of the census have the trait.
	Reach *Reach `json:"reach,omitempty"`
	// Coping names the parsers that read a case with the trait rightly, and have no fault that it causes alone.
	Coping []string `json:"coping,omitempty"`
}

// Read reads one faults file. It refuses one that is cut off or has a newer schema. [Load] reads a whole folder.
func Read(name string) (*File, error) {
	var file File
	if err := store.ReadJSON(name, Key, Schema, &file); err != nil {
		return nil, err
	}
	if err := file.completeStatuses(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &file, nil
}

// Write ranks the faults and replaces the named file in one step.
func (f *File) Write(name string) error {
	if err := f.completeStatuses(); err != nil {
		return err
	}
	f.Schema = Schema
	Rank(f.Faults)
	SortScores(f.Scores)
	slices.SortFunc(f.Runs, compareRuns)
	return store.WriteJSON(name, f)
}
