package fault

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
)

// Refile moves inputs to the faults that they have just been traced to. What was accepted stays accepted, and
// notes go with their inputs. A fault that is left with no input is dropped.
func (f *File) Refile(traced []Fault) {
	before := map[string]State{}
	for _, each := range f.Faults {
		before[each.ID] = each.State
	}
	var moved []string
	for _, each := range traced {
		moved = append(moved, each.Findings...)
	}
	remarks := f.TakeOut(moved)
	for _, fresh := range traced {
		for _, input := range fresh.Inputs {
			input.State = cmp.Or(remarks[input.ID], input.State).Shown()
			fresh.PutInput(input)
		}
		fresh.TakeStateFromInputs()
		for _, input := range fresh.Inputs {
			fresh.Note = cmp.Or(fresh.Note, input.Note)
		}
		if old, wasThere := before[fresh.ID]; wasThere {
			fresh.Status, fresh.Note = old.Shown().Status, cmp.Or(old.Note, fresh.Note)
		}
		if at := f.index(fresh.ID); at >= 0 {
			fresh.SetInputs(slices.Concat(fresh.Inputs, f.Faults[at].Inputs))
			fresh.Fields = lists.Union(fresh.Fields, f.Faults[at].Fields)
			fresh.Feeds = f.Faults[at].Feeds
		}
		fresh.DropLongExample()
		f.Put(fresh)
	}
}

// TakeOut removes some inputs from their faults, and drops a fault that is then left with no member that is stored.
// It returns the state of each input, which takes in an acceptance or a note of its fault's.
func (f *File) TakeOut(inputIDs []string) map[string]State {
	remarks := map[string]State{}
	isTaken := func(input Input) bool { return slices.Contains(inputIDs, input.ID) }
	var kept []Fault
	for _, each := range f.Faults {
		if !slices.ContainsFunc(each.Inputs, isTaken) {
			kept = append(kept, each)
			continue
		}
		for _, input := range each.Inputs {
			remark := cmp.Or(remarks[input.ID], input.State)
			remark.Note = cmp.Or(remark.Note, each.Note)
			if each.Status == Accepted {
				remark.Status = Accepted
			}
			remarks[input.ID] = remark
		}
		each.SetInputs(slices.DeleteFunc(slices.Clone(each.Inputs), isTaken))
		if len(each.Inputs) > 0 && !each.BestInput().Status.Stands() {
			each.TakeStateFromInputs()
		}
		if len(each.Inputs) > 0 || each.Feeds > 0 {
			kept = append(kept, each)
		}
	}
	f.Faults = kept
	return remarks
}

// NewTo returns what a ledger should take from the file: each fault that the ledger lacks or has as gone, with
// only its best input. It leaves out a fault that has no input which is serious or about growth.
func (f *File) NewTo(ledger *File) []Fault {
	var added []Fault
	for _, each := range f.Faults {
		at := ledger.index(each.ID)
		isListed := at >= 0 && ledger.Faults[at].Status.Stands()
		inputs := slices.DeleteFunc(slices.Clone(each.Inputs), func(input Input) bool {
			return !input.Status.Stands() || !input.IsSerious() && each.Growth == nil
		})
		if isListed || !each.Status.Stands() || len(inputs) == 0 {
			continue
		}
		each.SetInputs([]Input{slices.MinFunc(inputs, CompareInputs)})
		added = append(added, each)
	}
	return added
}
