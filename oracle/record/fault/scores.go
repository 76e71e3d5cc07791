package fault

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec/rules"
)

// Scores is how one parser fares on the corpus once its failures have been traced to faults.
type Scores struct {
	Parser string `json:"parser"`
	// Correct is, of the conformance rules on which the parser could be judged, those with no crash or bug.
	Correct Ratio `json:"correct"`
	// Covers is the scored rules whose formats, fields and capabilities the parser offers.
	Covers Ratio `json:"covers"`
	// Tolerates is, of the offered rules about faulty feeds and publishers' habits, those that the parser survives.
	Tolerates Ratio `json:"tolerates"`
	// Bugs and Crashes count faults.
	Bugs    int `json:"bugs"`
	Crashes int `json:"crashes"`
	// Rules gives the standing of each scored rule, from which the ratios are counted.
	Rules map[string]Standing `json:"rules"`
	// RealFeeds is nil unless the census holds this version of the parser.
	RealFeeds *RealFeeds `json:"real_feeds,omitempty"`
	// Harmed is, of the feeds of the census, those in which a subscriber would notice a difference. It is set with RealFeeds.
	Harmed *Ratio `json:"harmed,omitempty"`
	// Untraced holds the ids of the scored cases that the parser failed for no known cause, or on which its
	// adapter failed. Any of them may hide a bug, so the parser then has no ratios, and no figure is shown.
	Untraced []string `json:"untraced,omitempty"`
}

// NoteUntraced finds the cases that the faults do not account for, and takes away the scores that they put in doubt.
func (f *File) NoteUntraced(results *oracle.Results) {
	isTraced := map[[2]string]bool{}
	for _, each := range f.Faults {
		for _, id := range each.Cases {
			isTraced[[2]string{each.Parser, id}] = each.Kind != Untraced || isTraced[[2]string{each.Parser, id}]
		}
	}
	cases := results.Corpus()
	untraced := map[string][]string{}
	for _, result := range results.Results {
		isJudged := slices.Contains([]oracle.Verdict{oracle.Pass, oracle.ByPolicy, oracle.Unsupported}, result.Verdict)
		if isJudged || isTraced[[2]string{result.Parser, result.Case}] {
			continue
		}
		if c, _ := cases.Case(result.Case); c.Level != rules.Unspecified {
			untraced[result.Parser] = append(untraced[result.Parser], result.Case)
		}
	}
	for i, s := range f.Scores {
		if ids := untraced[s.Parser]; len(ids) > 0 {
			f.Scores[i] = Scores{Parser: s.Parser, Bugs: s.Bugs, Crashes: s.Crashes, Rules: s.Rules, Untraced: ids}
		}
	}
}

// SetRealFeeds takes the census's reading of the parser, which may be nil.
func (s *Scores) SetRealFeeds(sampled *RealFeeds) {
	s.RealFeeds, s.Harmed = sampled, nil
	if sampled != nil {
		s.Harmed = &Ratio{sampled.Harmed.Feeds, sampled.Harmed.Of}
	}
}

// NoFigure stands where there is nothing to count.
const NoFigure = "–"

// Figure is one column of the scorecard, as every command and page prints it.
type Figure struct{ Name, Text string }

// Figures gives the parser's row of the scorecard.
func (s Scores) Figures() []Figure {
	sampled := s.Sampled()
	figures := []Figure{
		{"Real feeds", sampled.RightShare().String()},
		{"Harmed", sampled.Harmed.Percentage()},
		{"Correct", s.Correct.String()},
		{"Covers", s.Covers.String()},
		{"Tolerates", s.Tolerates.String()},
		{"Bugs", strconv.Itoa(s.Bugs)},
		{"Crashes", strconv.Itoa(s.Crashes)},
	}
	if len(s.Untraced) > 0 {
		for i := range figures {
			figures[i].Text = NoFigure
		}
	}
	return figures
}

// Sampled is the parser's reading of the whole census. It is empty if the census lacks this version.
func (s Scores) Sampled() Reading {
	if s.RealFeeds == nil {
		return Reading{}
	}
	return s.RealFeeds.Reading
}

// ScoreChanges words the figures that both versions have, as in "Correct 94% -> 96%, Covers 71%, …".
// It is empty if none of them moved.
func ScoreChanges(before, after Scores) string {
	var parts []string
	hasMoved := false
	for i, is := range after.Figures() {
		switch was := before.Figures()[i]; {
		case was.Text == NoFigure || is.Text == NoFigure:
		case was == is:
			parts = append(parts, is.Name+" "+is.Text)
		default:
			parts = append(parts, is.Name+" "+was.Text+" -> "+is.Text)
			hasMoved = true
		}
	}
	if !hasMoved {
		return ""
	}
	return strings.Join(parts, ", ")
}

// ScoresOf is nil if the file does not score the parser.
func (f *File) ScoresOf(parser string) *Scores {
	at := slices.IndexFunc(f.Scores, func(s Scores) bool { return s.Parser == parser })
	if at < 0 {
		return nil
	}
	return &f.Scores[at]
}

// Explains reports whether the file was made from the results. An earlier release
// leaves the faults of the run before it in the folder, if it is interrupted or writes none.
func (f *File) Explains(results *oracle.Results) bool {
	versions := func(parsers []oracle.Info) []string {
		return lists.Union(lists.Map(parsers, func(p oracle.Info) string { return p.Name + " " + p.Version }))
	}
	if len(f.Scores) == 0 || !slices.Equal(versions(f.Parsers), versions(results.Parsers)) {
		return false
	}
	catalogue := results.Corpus()
	for _, scores := range f.Scores {
		for id := range scores.Rules {
			if _, isListed := catalogue.Rule(id); !isListed {
				return false
			}
		}
		for _, c := range results.Cases {
			if c.Level != rules.Unspecified && len(c.Rules) > 0 && scores.Rules[c.Rules[0]] == "" {
				return false
			}
		}
	}
	return true
}

// Count adds a scored rule to the ratios that its standing bears on.
func (s *Scores) Count(rule rules.Rule, standing Standing) {
	add := func(ratio *Ratio, isCounted bool) {
		ratio.Of++
		if isCounted {
			ratio.Count++
		}
	}
	add(&s.Covers, standing != NotOffered)
	switch {
	case standing == NotOffered || standing == NotJudged:
	case rule.Level == rules.Required || rule.Level == rules.Recommended:
		add(&s.Correct, standing != Broken)
	default:
		add(&s.Tolerates, standing == Kept || standing == Chosen)
	}
}

// Standing is how a parser fares on one rule.
type Standing string

// The standings.
const (
	// Kept means that each judged case passes, or passes once another rule's cause is removed.
	Kept Standing = "kept"
	// Broken means that a crash or a bug falls under the rule.
	Broken Standing = "broken"
	// NotTolerated means that an intolerance falls under the rule.
	NotTolerated Standing = "not tolerated"
	// Chosen means that the parser departs from the rule only by a choice or a declared policy.
	Chosen Standing = "chosen"
	// NotOffered means that the parser lacks the rule's format, field or capability.
	NotOffered Standing = "not offered"
	// NotJudged means that the parser offers what the rule is about, but no case could tell.
	NotJudged Standing = "not judged"
)

// Ratio is a number of rules out of a greater number.
type Ratio struct {
	Count int `json:"count"`
	Of    int `json:"of"`
}

// Fraction is 0 where there is nothing to count.
func (r Ratio) Fraction() float64 { return float64(r.Count) / float64(max(r.Of, 1)) }

// Percent is rounded down, so that 100 means all.
func (r Ratio) Percent() int { return 100 * r.Count / max(r.Of, 1) }

// String gives the ratio as a score is shown, such as "94%".
func (r Ratio) String() string {
	if r.Of == 0 {
		return NoFigure
	}
	return fmt.Sprintf("%d%%", r.Percent())
}

// Percentage has one decimal, since such shares are small. Only none is "0.0%".
func (s Share) Percentage() string {
	if s.Of == 0 {
		return NoFigure
	}
	percent := 100 * float64(s.Feeds) / float64(s.Of)
	if s.Feeds > 0 {
		percent = max(percent, 0.1)
	}
	return fmt.Sprintf("%.1f%%", percent)
}

// RealFeeds is how a parser fares on the census's sample, in all and for each kind of feed.
type RealFeeds struct {
	Reading
	Strata map[string]Reading `json:"strata"`
}

// Reading counts each core field once in each feed that has it. Among podcasts it also counts the fields that
// a podcast app needs.
type Reading struct {
	Right   int `json:"right"`
	Misread int `json:"misread"`
	// NotOffered counts the fields that the parser does not offer, or leaves to the caller.
	NotOffered int `json:"not_offered"`
	// Harmed is the feeds in which a subscriber would notice a difference.
	Harmed Share `json:"harmed"`
	// Fields gives the same counts for each field. A census of an earlier release has none.
	Fields map[string]FieldReading `json:"fields,omitempty"`
}

// FieldReading counts the feeds that have one field, by what the parser makes of it.
type FieldReading struct {
	Right      int `json:"right,omitzero"`
	Misread    int `json:"misread,omitzero"`
	NotOffered int `json:"not_offered,omitzero"`
}

// Add counts the feeds of one field.
func (r *Reading) Add(field string, feeds FieldReading) {
	if r.Fields == nil {
		r.Fields = map[string]FieldReading{}
	}
	before := r.Fields[field]
	r.Fields[field] = FieldReading{
		before.Right + feeds.Right, before.Misread + feeds.Misread, before.NotOffered + feeds.NotOffered,
	}
	r.Right += feeds.Right
	r.Misread += feeds.Misread
	r.NotOffered += feeds.NotOffered
}

// RightShare is the share of fields that the parser gets right. It orders the scorecard.
func (r Reading) RightShare() Ratio { return Ratio{r.Right, r.Right + r.Misread + r.NotOffered} }

// SortScores puts first the parser that gets most of real feeds right, so that declaring less never raises a
// parser's place. Those that the census lacks follow, by the number of rules that they keep.
func SortScores(all []Scores) {
	slices.SortStableFunc(all, func(a, b Scores) int {
		return cmp.Or(
			cmp.Compare(b.shareOfRealFeeds(), a.shareOfRealFeeds()),
			cmp.Compare(b.Correct.Count+b.Tolerates.Count, a.Correct.Count+a.Tolerates.Count),
			cmp.Compare(a.Parser, b.Parser),
		)
	})
}

func (s Scores) shareOfRealFeeds() float64 {
	if s.RealFeeds == nil || len(s.Untraced) > 0 {
		return -1
	}
	return s.RealFeeds.RightShare().Fraction()
}
