package oracle

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/spec"
)

// restoreJudgements fills in the judgements that a file leaves out: those of
// a pass, which all agree, and all those of a file from before they were stored.
func (r *Results) restoreJudgements() {
	cases := r.Corpus()
	parsers := map[string]Info{}
	for _, info := range r.Parsers {
		parsers[info.Name] = info
	}
	for i, result := range r.Results {
		if c, found := cases.Case(result.Case); found && len(result.Judgements) == 0 {
			r.Results[i].inferJudgements(parsers[result.Parser], c)
		}
	}
}

// inferJudgements works back from a result's verdict and differences, without the answer.
func (r *Result) inferJudgements(info Info, c corpus.Case) {
	if c.Reject {
		r.Judgements = []Judgement{r.inferJudgement(info, c, "")}
		return
	}
	for _, assertion := range c.Want {
		r.Judgements = append(r.Judgements, r.inferJudgement(info, c, assertion.Path))
	}
}

func (r Result) inferJudgement(info Info, c corpus.Case, path string) Judgement {
	field, _ := spec.FieldOf(path)
	skipsInput := info.SkipsInput(c.Format, InputOf(c))
	switch {
	case r.Verdict == Pass:
		return Judgement{Path: path, Outcome: Agrees}
	case skipsInput != "":
		return notJudged(path, skipsInput)
	case r.Verdict == Error:
		return notJudged(path, WhyAdapterError)
	case c.Reject:
		return Judgement{Outcome: Differs}
	case info.SkipsField(c.Format, field.Name) != "":
		return notJudged(path, info.SkipsField(c.Format, field.Name))
	}
	judgement := judgementFrom(path, r.Differences, func(d Difference) bool { return d.Path == path })
	extension := unreadExtension(c, info)
	switch {
	case judgement.Outcome != Agrees:
		return judgement
	case slices.ContainsFunc(r.Differences, func(d Difference) bool { return d.Harm == FeedLost }):
		return notJudged(path, WhyFeedLost)
	case slices.ContainsFunc(r.Differences, func(d Difference) bool { return mayHaveLost(d, path) }):
		return notJudged(path, WhyItemLost)
	case extension != "" && slices.Contains(strings.Fields(strings.ReplaceAll(r.Message, ",", "")), extension):
		return notJudged(path, WhyExtensionNotRead)
	}
	return judgement
}

// mayHaveLost reports whether a difference is the loss of the item that a path
// leads into. Too low a count does not say which item was lost.
func mayHaveLost(d Difference, path string) bool {
	return d.Harm == ItemLost && strings.HasPrefix(path, strings.TrimSuffix(d.Path, ".#")+".")
}
