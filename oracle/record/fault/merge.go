package fault

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
)

// Merge joins the files of several commands. A fault that is in more than one gathers the members of all.
func Merge(files ...*File) *File {
	merged := &File{Schema: Schema, Earlier: map[string]State{}}
	faultAt := map[string]int{}
	for _, file := range files {
		for _, f := range file.Faults {
			if at, known := faultAt[f.ID]; known {
				merged.Faults[at] = join(merged.Faults[at], f)
			} else {
				faultAt[f.ID] = len(merged.Faults)
				merged.Faults = append(merged.Faults, f)
			}
		}
		merged.Parsers = addNew(merged.Parsers, file.Parsers, func(p oracle.Info) string { return p.Name })
		merged.Scores = addNew(merged.Scores, file.Scores, func(s Scores) string { return s.Parser })
		merged.Traits = addNew(merged.Traits, file.Traits, func(t Trait) string { return t.ID })
		merged.addCoping(file.Traits)
		maps.Copy(merged.Earlier, file.Earlier)
		for _, run := range file.Runs {
			merged.noteRun(run)
		}
	}
	merged.foldTraced()
	Rank(merged.Faults)
	return merged
}

func addNew[T any](list, more []T, key func(T) string) []T {
	for _, each := range more {
		if !slices.ContainsFunc(list, func(old T) bool { return key(old) == key(each) }) {
			list = append(list, each)
		}
	}
	return list
}

func (f *File) addCoping(traits []Trait) {
	for _, t := range traits {
		at := slices.IndexFunc(f.Traits, func(old Trait) bool { return old.ID == t.ID })
		f.Traits[at].Coping = lists.Union(f.Traits[at].Coping, t.Coping)
	}
}

// join makes one fault of two that have the same id.
func join(a, b Fault) Fault {
	joined := joinAccounts(a, b)
	later := a
	// An input that was not there to be judged keeps a fault from counting as gone.
	if b.supersedes(b.Version, a.State, a.Version) && !a.hasInputBeyond(b) || b.hasInputBeyond(a) && !a.Status.Stands() {
		later = b
	}
	joined.State, joined.Version = later.State, later.Version
	joined.Note = cmp.Or(later.Note, a.Note, b.Note)
	joined.Findings, joined.Inputs = lists.Union(a.Findings, b.Findings), slices.Clone(a.Inputs)
	for _, input := range b.Inputs {
		if old, isKnown := a.Input(input.ID); !isKnown || input.supersedes(input.Version, old.State, old.Version) {
			joined.PutInput(input)
		}
	}
	return joined
}

// hasInputBeyond reports whether the fault stands on an input that another account of it, in which it is gone, lacks.
func (f Fault) hasInputBeyond(other Fault) bool {
	return f.Status.Stands() && !other.Status.Stands() && slices.ContainsFunc(f.Inputs, func(input Input) bool {
		_, isKnown := other.Input(input.ID)
		return !isKnown && input.Status.Stands()
	})
}

// foldTraced moves each untraced input into the faults that another file has traced it to.
func (f *File) foldTraced() {
	owners := map[string][]*Fault{}
	for i, each := range f.Faults {
		for _, input := range each.Inputs {
			if each.Kind != Untraced && input.Status.Stands() && each.Status.Stands() {
				owners[input.ID] = append(owners[input.ID], &f.Faults[i])
			}
		}
	}
	isFolded := map[string]bool{}
	for _, each := range f.Faults {
		if each.Kind != Untraced || len(each.Inputs) != 1 {
			continue
		}
		for _, owner := range owners[each.Inputs[0].ID] {
			isFolded[each.ID] = true
			owner.Note = cmp.Or(owner.Note, each.Note)
			if each.Status == Accepted && len(owner.Inputs) == 1 {
				owner.Status = Accepted
			}
		}
	}
	f.Faults = slices.DeleteFunc(f.Faults, func(each Fault) bool { return isFolded[each.ID] })
}

// ParserNames lists the parsers that were tried, or that have a fault in the file.
func (f *File) ParserNames() []string {
	return lists.Union(lists.Map(f.Parsers, func(p oracle.Info) string { return p.Name }),
		lists.Map(f.Faults, func(each Fault) string { return each.Parser }))
}

// Select returns, once each, the faults that some ids name. An id that is no fault's names those that have a case or
// an input with it.
func (f *File) Select(ids ...string) ([]Fault, error) {
	var selected File
	for _, id := range ids {
		named := lists.Keep(f.Faults, func(each Fault) bool {
			return slices.Contains(each.Cases, id) || slices.Contains(each.Findings, id)
		})
		if at := f.index(id); at >= 0 {
			named = f.Faults[at : at+1]
		}
		if len(named) == 0 {
			return nil, fmt.Errorf("no fault has the id %q, nor a case or an input with it", id)
		}
		for _, each := range named {
			selected.Put(each)
		}
	}
	return selected.Faults, nil
}

// SeenIn counts the fault's members, as in "3 cases, 1 input".
func (f Fault) SeenIn() string {
	var parts []string
	add := func(count int, noun string) {
		if count > 0 {
			parts = append(parts, plain.Count(count, noun))
		}
	}
	add(f.Feeds, "feed")
	add(len(f.Cases), "case")
	add(len(f.Findings), "input")
	return strings.Join(parts, ", ")
}

// CountKinds says how many faults there are of each kind, as in "1 crash, 12 bugs".
func CountKinds(faults []Fault) string {
	counts := map[Kind]int{}
	for _, f := range faults {
		counts[f.Kind]++
	}
	var parts []string
	for _, kind := range Kinds() {
		switch count := counts[kind]; {
		case kind == Untraced && count > 0:
			parts = append(parts, fmt.Sprintf("%d untraced", count))
		case count > 0:
			parts = append(parts, plain.Count(count, string(kind)))
		}
	}
	return strings.Join(parts, ", ")
}
