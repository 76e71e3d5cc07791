// Package trial makes one input, puts it to a parser, and reduces what goes
// wrong to a small input. Every fuzzing engine drives these same steps.
//
// A trial is a plain document and, most often, a second one: the same with some changes. A fault of value
// shows in the first and a fault that a change brings on only in the second, so the two are never confused.
package trial

import (
	"bytes"
	"sync"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/fuzz/internal/dictionary"
	"github.com/feedproof/feedproof/fuzz/internal/generate"
	"github.com/feedproof/feedproof/fuzz/internal/sweep"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/diagnose/growth"
)

// Setting is all that trials depend on, but for their decisions. It is for one parser.
type Setting struct {
	Info oracle.Info
	// Strict holds the parser to the whole model, and not only to what a rule fixes.
	Strict bool
	// MeasuresGrowth allows the trials whose outcome depends on the clock.
	MeasuresGrowth bool
	// Seeds are the corpus's feeds, and Own are the user's.
	Seeds, Own []*change.Base

	// words come from the parser's source, and aim draws documents that put them together.
	words      dictionary.Words
	aim        *sweep.Aim
	listProbes sync.Once
	probes     []sweep.Probe
	// plainAnswers holds the parser's answer to each base that many trials share.
	plainAnswers sync.Map
}

// Trial is one pair of inputs.
type Trial struct {
	setting *Setting
	base    *change.Base
	changes []change.Change
	// changed is the base with the changes. Where they make no difference, there are none.
	changed oracle.Input
	// isShared means that other trials have the same base.
	isShared bool
	// judgesOwn means that the parser's own output is asked for, and judged.
	judgesOwn bool

	// generated and tree, the decisions that made it, are set if the base was drawn for this trial.
	generated *generate.Feed
	tree      *choice.Node
	// shape is set, and nothing else, in a trial of growth.
	shape *growth.Shape
}

// UseWords has later trials try the words of the parser's source. It must come before [Setting.Sweep].
func (s *Setting) UseWords(words dictionary.Words) {
	if len(words.Values) > 0 {
		s.words, s.aim = words, sweep.NewAim(words, s.Seeds, s.Info.Reads)
	}
}

// Sweep lists the enumerated trials.
func (s *Setting) Sweep() []sweep.Probe {
	s.listProbes.Do(func() {
		// The reference's own output is its answer.
		hasOwn := s.Info.Own && !s.Info.SelfGraded
		s.probes = sweep.All(sweep.Options{Reads: s.Info.Reads, Holds: s.holds, Words: s.words, Own: hasOwn})
	})
	return s.probes
}

// holds reports whether the parser must read a trait as the model does.
func (s *Setting) holds(t *trait.Trait) bool { return s.Strict || !t.ModelOnly && binds(t.Rule) }

// OfProbe returns the trial of one probe of the sweeps.
func (s *Setting) OfProbe(probe sweep.Probe) *Trial {
	if probe.Shape != nil {
		return &Trial{setting: s, shape: probe.Shape}
	}
	t := &Trial{setting: s, base: probe.Base, isShared: true, judgesOwn: probe.Own}
	t.change(probe.Changes())
	return t
}

// with returns a trial like this one, of another base and other changes.
func (t *Trial) with(base *change.Base, changes []change.Change) *Trial {
	other := &Trial{setting: t.setting, base: base, judgesOwn: t.judgesOwn}
	other.change(changes)
	return other
}

func (t *Trial) change(changes []change.Change) {
	t.changes, t.changed = changes, t.base.Apply(changes)
	if bytes.Equal(t.changed.Data, t.base.Input().Data) && t.changed.BaseURL == "" && t.changed.ContentType == "" {
		t.changes = nil
	}
}

func (s *Setting) generate(c choice.Chooser) *Trial {
	options := generate.Options{Reads: s.Info.Reads, Strict: s.Strict, HashedIDs: s.Info.Declares(oracle.HashedIDs)}
	feed := generate.Draw(c, options)
	return &Trial{setting: s, base: change.NewBase(feed.Document), generated: feed, tree: c.Tree()}
}

// IsCostly reports whether the trial may take a parser seconds, though nothing is wrong.
func (t *Trial) IsCostly() bool { return t.shape != nil || len(t.changed.Data) > 64<<10 }
