package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/changes"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

const (
	historyName   = "history.json"
	historyKey    = "history"
	historySchema = 1
	// mostRuns bounds the history, whose oldest runs are dropped.
	mostRuns = 200
)

// historyFile keeps only the scores of each run, a few kilobytes where its
// results are megabytes. A site writes one and can be drawn from one.
type historyFile struct {
	Schema int        `json:"schema"`
	Runs   []snapshot `json:"history"`
}

type snapshot struct {
	Label      string   `json:"label,omitempty"`
	CorpusHash string   `json:"corpus_hash"`
	Cases      int      `json:"cases"`
	Parsers    []graded `json:"parsers"`
}

type graded struct {
	Name       string `json:"name"`
	Version    string `json:"version"`
	SelfGraded bool   `json:"self_graded,omitzero"`
	// Rules counts its verdicts on the scored rules, which every run has.
	Rules tally `json:"rules"`
	// Scores is zero for a run that came without faults.
	Scores keptScores `json:"traced,omitzero"`
	// ByLevel is how earlier releases stored Rules. It is added up on reading, and never written.
	ByLevel rulesByLevel `json:"scores,omitzero"`
}

type keptScores struct {
	Correct   fault.Ratio `json:"correct"`
	Covers    fault.Ratio `json:"covers"`
	Tolerates fault.Ratio `json:"tolerates"`
	Bugs      int         `json:"bugs"`
	Crashes   int         `json:"crashes"`
}

type rulesByLevel struct {
	Conformance tally `json:"conformance"`
	Convention  tally `json:"real_world"`
	Recovery    tally `json:"recovery"`
}

func (s snapshot) addUpLevels() {
	for i, p := range s.Parsers {
		s.Parsers[i].Rules = p.Rules.plus(p.ByLevel.Conformance).plus(p.ByLevel.Convention).plus(p.ByLevel.Recovery)
		s.Parsers[i].ByLevel = rulesByLevel{}
	}
}

func snapshotOf(run *storedRun) snapshot {
	s := snapshot{Label: run.Label, CorpusHash: run.CorpusHash, Cases: len(run.Cases)}
	for _, info := range run.Parsers {
		p := graded{Name: info.Name, Version: info.Version, SelfGraded: info.SelfGraded}
		p.Rules = tallyOfRules(run.Results, info.Name)
		if scores, _ := run.scoresOf(info.Name); scores != nil {
			p.Scores = keptScores{scores.Correct, scores.Covers, scores.Tolerates, scores.Bugs, scores.Crashes}
		}
		s.Parsers = append(s.Parsers, p)
	}
	return s
}

// isPartOf reports whether s is of the same run as other, and has no parser that other lacks.
// One of them may have come without its faults.
func (s snapshot) isPartOf(other snapshot) bool {
	isLacking := func(p graded) bool {
		return !slices.ContainsFunc(other.Parsers, func(q graded) bool {
			q.Scores = p.Scores
			return p == q
		})
	}
	return s.Label == other.Label && s.CorpusHash == other.CorpusHash && !slices.ContainsFunc(s.Parsers, isLacking)
}

// keepScores fills in the scores that a run's results came without, from an earlier record of the same run.
func (s snapshot) keepScores(earlier snapshot) {
	for _, p := range earlier.Parsers {
		at := slices.IndexFunc(s.Parsers, func(q graded) bool { return q.Name == p.Name })
		s.Parsers[at].Scores = cmp.Or(s.Parsers[at].Scores, p.Scores)
	}
}

type history struct {
	// Runs is oldest first.
	Runs []snapshot
	// Changes is nil unless the results of two runs were given.
	Changes *changes.Summary
	// Moved has the parsers whose version, answers or faults changed since the previous run.
	Moved []*movement
}

func (s *site) newHistory(in *inputs) *history {
	var h history
	whole := lists.Map(in.runs, snapshotOf)
	for _, past := range in.archive {
		past.addUpLevels()
		if at := slices.IndexFunc(whole, past.isPartOf); at >= 0 {
			whole[at].keepScores(past)
		} else if !slices.ContainsFunc(h.Runs, past.isPartOf) {
			h.add(past)
		}
	}
	h.add(whole...)
	if len(h.Runs) == 0 {
		return nil
	}
	if n := len(in.runs); n > 1 {
		before, after := in.runs[n-2], in.runs[n-1]
		changed := changes.Between(before.Results, after.Results)
		h.Changes, h.Moved = &changed, s.movements(changed, before, after)
	}
	return &h
}

func (h *history) add(runs ...snapshot) {
	h.Runs = append(h.Runs, runs...)
	h.Runs = h.Runs[max(len(h.Runs)-mostRuns, 0):]
}

func (h *history) file() ([]byte, error) { return store.Marshal(historyFile{historySchema, h.Runs}) }

func (h *history) name(run int) string {
	unlabelled := map[int]string{len(h.Runs) - 1: "the latest run", len(h.Runs) - 2: "the previous run"}
	return cmp.Or(h.Runs[run].Label, unlabelled[run], fmt.Sprintf("%d runs back", len(h.Runs)-1-run))
}

func (h *history) First() string    { return h.name(0) }
func (h *history) Previous() string { return h.name(len(h.Runs) - 2) }
func (h *history) Latest() string   { return h.name(len(h.Runs) - 1) }
