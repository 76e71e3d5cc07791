package survey

import (
	"context"
	"slices"

	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

// withCauses makes the gravest of a difference's causes its fault.
func withCauses(d feedlog.Difference, causes []diagnose.Explanation) feedlog.Difference {
	for _, cause := range causes {
		if d.Fault != "" && !cause.Kind.IsGraverThan(d.Kind) {
			d.OtherFaults = append(d.OtherFaults, cause.Fault)
			continue
		}
		d.OtherFaults = d.Faults()
		d.Fault, d.Kind, d.Line = cause.Fault, cause.Kind, cause.Line
	}
	return d
}

// describeFaults adds to the checkpoint what is known of some parsers' faults.
func (r *run) describeFaults(ctx context.Context, isWanted func(parser int) bool) error {
	var described []fault.Fault
	for i, state := range r.states {
		if state.tracer != nil && isWanted(i) {
			described = append(described, state.tracer.Faults(ctx)...)
		}
	}
	if ctx.Err() != nil || len(described) == 0 {
		return ctx.Err()
	}
	r.checkpoint.Faults = fault.Merge(&fault.File{Faults: described}, &fault.File{Faults: r.checkpoint.Faults}).Faults
	return r.saveCheckpoint()
}

// describeNewFaults goes before a source's lines are written, so that no line ever names a fault that is not stored.
func (r *run) describeNewFaults(ctx context.Context, lines []feedlog.Line) error {
	isNew := func(id string) bool {
		return !slices.ContainsFunc(r.checkpoint.Faults, func(f fault.Fault) bool { return f.ID == id })
	}
	return r.describeFaults(ctx, func(parser int) bool { return slices.ContainsFunc(lines[parser].Faults(), isNew) })
}

// faultTally counts the feeds that show each fault.
type faultTally map[string]*fault.Fault

func newFaultTally(described []fault.Fault) faultTally {
	t := faultTally{}
	for _, f := range described {
		t[f.ID] = &f
	}
	return t
}

// settleKinds gives each difference the kind that its fault has in the end, which a later feed may have changed.
func (t faultTally) settleKinds(lines []feedlog.Line) {
	for _, line := range lines {
		for i, d := range line.Differences {
			if f := t[d.Fault]; f != nil {
				line.Differences[i].Kind = f.Kind
			}
		}
	}
}

func (t faultTally) add(lines []feedlog.Line) {
	for _, line := range lines {
		for _, id := range line.Faults() {
			if f := t[id]; f != nil {
				f.Feeds++
				if !line.IsHarmedBy(id) {
					f.Unharmed++
				}
			}
		}
	}
}

func (t faultTally) summary() (shown []fault.Fault) {
	for _, f := range t {
		if f.Feeds > 0 {
			shown = append(shown, *f)
		}
	}
	fault.Rank(shown)
	return shown
}
