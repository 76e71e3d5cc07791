package fault

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/store"
)

// Status says whether a fault, or one of its inputs, is still held against its parser.
type Status string

// The statuses.
const (
	// Open means that it shows.
	Open Status = "open"
	// Accepted means that it shows, and that the parser's makers mean it to.
	Accepted Status = "accepted"
	// Fixed means that another version of the parser was judged and does not show it.
	Fixed Status = "fixed"
	// Withdrawn means that the parser is not known to have changed, and yet is not at fault.
	// The entry stays so that its id still leads somewhere.
	Withdrawn Status = "withdrawn"
)

// Statuses lists the statuses, the most pressing first.
func Statuses() []Status { return []Status{Open, Accepted, Fixed, Withdrawn} }

// Stands reports whether a fault with the status still shows.
func (s Status) Stands() bool { return s != Fixed && s != Withdrawn }

func (s Status) rank() int { return slices.Index(Statuses(), cmp.Or(s, Open)) }

// State is what has become of a fault or an input since it was found.
type State struct {
	Status Status `json:"status"`
	// FixedIn is the first version that was seen not to have it.
	FixedIn string `json:"fixed_in,omitempty"`
	// GoneIn is set if a replay has withdrawn it: it is the version in which it once showed, and then did not.
	GoneIn string `json:"gone_in,omitempty"`
	Note   string `json:"note,omitempty"`
}

// StatusInWords gives the status, with the version if it is fixed.
func (s State) StatusInWords() string {
	if s.Status == Fixed && s.FixedIn != "" {
		return "fixed in " + s.FixedIn
	}
	return string(cmp.Or(s.Status, Open))
}

// Shown is the state of what has just been seen to show.
func (s State) Shown() State {
	if s.Status != Accepted {
		s.Status = Open
	}
	s.FixedIn, s.GoneIn = "", ""
	return s
}

// Gone is the state of what last showed in one version, and has been judged not to show in another. Only a change
// of the parser is a fix: with the same version, it may as well be feedproof or the adapter that has changed.
func (s State) Gone(shownIn, judgedIn string) State {
	switch {
	case !s.Status.Stands():
	case shownIn == judgedIn:
		s.Status, s.GoneIn = Withdrawn, judgedIn
	default:
		s.Status, s.FixedIn = Fixed, judgedIn
	}
	return s
}

// IsMistake reports whether somebody has withdrawn it as feedproof's own mistake. Its wanted value is then wrong.
func (s State) IsMistake() bool { return s.Status == Withdrawn && s.GoneIn == "" }

// Accept marks the fault, and those of its inputs that show, as meant by the parser's makers.
func (f *Fault) Accept(note string) {
	f.State = State{Status: Accepted, Note: cmp.Or(note, f.Note)}
	for i, input := range f.Inputs {
		if input.Status.Stands() {
			f.Inputs[i].Status = Accepted
		}
	}
}

// supersedes reports whether a state is later than another of the same fault. Each comes with the version in which
// the fault last showed. Versions have no order, so a fault is gone only from the version that is known to have had it.
func (s State) supersedes(shownIn string, other State, otherShownIn string) bool {
	switch {
	case s.Status.Stands() == other.Status.Stands():
		return s.Status == Accepted && other.Status != Accepted
	case s.IsMistake() || other.IsMistake():
		return s.IsMistake()
	case s.Status.Stands():
		return shownIn != otherShownIn || shownIn == other.FixedIn
	}
	return shownIn == otherShownIn && otherShownIn != s.FixedIn
}

// completeStatuses makes open what has no status, and refuses one that is misspelt.
func (f *File) completeStatuses() error {
	for i := range f.Faults {
		each := &f.Faults[i]
		states := []*State{&each.State}
		for j := range each.Inputs {
			states = append(states, &each.Inputs[j].State)
		}
		for _, state := range states {
			state.Status = cmp.Or(state.Status, Open)
			if state.Status.rank() < 0 {
				return fmt.Errorf("%q has the status %q, which is not open, accepted, fixed or withdrawn",
					each.ID, state.Status)
			}
		}
	}
	return nil
}

// TakeStates gives the file's faults and inputs the states and versions of their namesakes. Whatever else the file
// has gained since those were read stays, and so does a fault that now stands on an input which they lack.
func (f *File) TakeStates(replayed []Fault) {
	for _, fresh := range replayed {
		at := f.index(fresh.ID)
		if at < 0 {
			continue
		}
		stored := &f.Faults[at]
		if !stored.hasInputBeyond(fresh) {
			stored.State, stored.Version = fresh.State, fresh.Version
		}
		for _, input := range fresh.Inputs {
			stored.PutInput(input)
		}
	}
}

// StatesIn gives the statuses and notes that a run into a folder has to keep, by the ids of their faults.
func StatesIn(dir string) (map[string]State, error) {
	file, err := Read(filepath.Join(dir, FileName))
	if err != nil {
		return nil, store.UnlessMissing(err)
	}
	states := map[string]State{}
	maps.Copy(states, file.Earlier)
	for _, each := range file.Faults {
		if each.State != (State{Status: Open}) {
			states[each.ID] = each.State
		}
	}
	return states, nil
}

// Inherit gives the faults of a new run their earlier states, and keeps the other states for a later run.
func (f *File) Inherit(states map[string]State) {
	f.Earlier = maps.Clone(states)
	for i, each := range f.Faults {
		if state, wasThere := states[each.ID]; wasThere {
			if !state.IsMistake() {
				state = state.Shown()
			}
			f.Faults[i].State = state
			delete(f.Earlier, each.ID)
		}
	}
}
