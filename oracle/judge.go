package oracle

import (
	"context"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/internal/tree"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// Result is the outcome of one case for one parser.
type Result struct {
	Case        string       `json:"case"`
	Parser      string       `json:"parser"`
	Verdict     Verdict      `json:"verdict"`
	Differences []Difference `json:"differences"`
	// Judgements has one for each of the case's assertions, in their order, or one for a wanted refusal.
	Judgements []Judgement `json:"judgements,omitempty"`
	// Values holds the parser's choice at each path where it met an assertion that allows several.
	Values map[string]any `json:"values,omitempty"`
	// Message is why a feed was refused, what was thrown, or what is unsupported or excused.
	Message string `json:"message,omitempty"`
	// Stack is the trace of a crash, without the addresses that differ from run to run.
	Stack string `json:"stack,omitempty"`
}

// IsExcused reports whether the answer departs from the case, though only in ways that the parser declares. Any
// other [ByPolicy] or [Unsupported] follows from the declaration alone, whatever the answer.
func (r Result) IsExcused() bool {
	if r.Verdict != ByPolicy && r.Verdict != Unsupported {
		return false
	}
	lacksValue := slices.ContainsFunc(r.Judgements, func(j Judgement) bool { return j.Why == WhyExtensionNotRead })
	isReordered := len(r.Judgements) > 0 &&
		!slices.ContainsFunc(r.Judgements, func(j Judgement) bool { return j.Outcome != Agrees })
	return len(r.Differences) > 0 || lacksValue || isReordered
}

const longestMessage = 300

// InputOf returns what a case gives to a parser.
func InputOf(c corpus.Case) Input {
	return Input{Data: c.Input, BaseURL: c.BaseURL, ContentType: c.ContentType}
}

// Judge runs one case against a parser. It does not ask for an answer that would not be judged.
func Judge(ctx context.Context, parser Parser, c corpus.Case) Result {
	var answer Answer
	if parser.Info().SkipsInput(c.Format, InputOf(c)) == "" {
		answer = parser.Parse(ctx, InputOf(c))
	}
	return JudgeAnswer(parser.Info(), c, answer)
}

// JudgeAnswer judges an answer that a parser has already given to a case's input.
func JudgeAnswer(info Info, c corpus.Case, answer Answer) Result {
	result, skips := Result{Case: c.ID, Parser: info.Name}, info.SkipsInput(c.Format, InputOf(c))
	result.Message = plain.Clip(strings.ToValidUTF8(answer.Message, "\ufffd"), longestMessage)
	if answer.Failure == Crash && skips == "" {
		result.Stack = answer.repeatable().StoredStack()
	}
	switch {
	case skips == WhyFormatNotDeclared:
		result.Verdict, result.Message = Unsupported, "format not declared: "+string(c.Format)
	case skips != "":
		result.Verdict, result.Message = ByPolicy, "not judged: "+string(skips)
	case c.Reject && answer.Failure == Rejected:
		result.Verdict = Pass
	case answer.Feed == nil:
		result.Verdict = answer.Failure
		if !c.Reject && answer.Failure != Error {
			result.Differences = []Difference{LostFeed(answer.Failure)}
		}
	case c.Reject:
		result.Verdict = Fail
		result.Differences = []Difference{{Want: "a refusal", Got: "a feed", Cause: NotRefused, Harm: OtherHarm}}
	default:
		result.checkAssertions(c, answer, info)
		result.shortenValues(spareValueBytes + valueGrowth*len(c.Input))
		return result
	}
	// No value was looked at, so the verdict says all that there is to say.
	result.inferJudgements(info, c)
	return result
}

// A wrong value is kept whole unless it is far longer than the input that it should have come from.
const spareValueBytes, valueGrowth = 4 << 10, 4

// shortenValues keeps a parser that answers every case with megabytes from filling memory and results.json.
func (r *Result) shortenValues(longest int) {
	for i, d := range r.Differences {
		if text, isText := d.Got.(string); isText && len(text) > longest {
			r.Differences[i].Got = briefly(text)
		}
	}
}

func (r *Result) checkAssertions(c corpus.Case, answer Answer, info Info) {
	var assertions []corpus.Assertion
	r.Judgements = make([]Judgement, len(c.Want))
	for i, assertion := range c.Want {
		field, _ := spec.FieldOf(assertion.Path)
		if why := info.SkipsField(c.Format, field.Name); why != "" {
			r.Judgements[i] = notJudged(assertion.Path, why)
		} else {
			assertions = append(assertions, assertion)
		}
	}

	scene := newScene(info, InputOf(c), readAnswer(answer, info, c.Format), wantedBy(c))
	scene.revealIDs(func() []string { return idsNamedBy(c) })
	got := scene.answer.feed
	moved := aligner{assertions, c.AnyOrder, info}.align(got, "")
	for i, assertion := range c.Want {
		if r.Judgements[i].Outcome != NotJudged {
			r.Judgements[i] = r.check(assertion, scene)
		}
	}
	r.Differences = foldLostItems(r.Differences, got)

	extension := unreadExtension(c, info)
	if extension != "" && onlyValuesMissing(r.Differences) {
		for i, judgement := range r.Judgements {
			if slices.ContainsFunc(r.Differences, func(d Difference) bool { return d.Path == judgement.Path }) {
				r.Judgements[i] = notJudged(judgement.Path, WhyExtensionNotRead)
			}
		}
		r.Differences = nil
	}
	r.giveVerdict(extension, moved)
}

// giveVerdict sums up the judgements. A wrong value outweighs whatever was not judged.
func (r *Result) giveVerdict(extension string, moved bool) {
	var undeclared, asText []string
	for _, judgement := range r.Judgements {
		if judgement.Outcome != NotJudged {
			continue
		}
		field, _ := spec.FieldOf(judgement.Path)
		switch judgement.Why {
		case WhyFieldNotOffered:
			undeclared = append(undeclared, field.Name)
		case WhyExtensionNotRead:
			undeclared = append(undeclared, extension)
		case WhyGivenAsText:
			asText = append(asText, field.Name)
		}
	}
	switch {
	case slices.ContainsFunc(r.Differences, isBlamed):
		r.Verdict = Fail
	case len(undeclared) > 0:
		r.Verdict, r.Message = Unsupported, "not declared: "+listOnce(undeclared)
	case len(asText) > 0:
		r.Verdict, r.Message = ByPolicy, "not judged, given as text: "+listOnce(asText)
	case moved:
		r.Verdict, r.Message = ByPolicy, "order not judged: "+string(SortsItems)
	case len(r.Differences) > 0:
		r.Verdict = ByPolicy
	default:
		r.Verdict = Pass
	}
}

func listOnce(names []string) string {
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ", ")
}

// unreadExtension names the extension that a convention is about, if the parser
// declares none of it. Not finding a picture there is then a lack, not a fault.
func unreadExtension(c corpus.Case, info Info) string {
	for _, id := range c.Rules {
		topic := rules.Rule{ID: id}.Topic()
		block, isField := spec.LookupField("items." + topic)
		if c.Level == rules.Convention && isField && block.Kind == spec.KindObject &&
			!info.Offers(c.Format, topic) && !info.Offers(c.Format, block.Name) {
			return topic
		}
	}
	return ""
}

func onlyValuesMissing(differences []Difference) bool {
	isWorse := func(d Difference) bool { return d.Cause != Missing || d.Harm == ItemLost }
	return !slices.ContainsFunc(differences, isWorse)
}

func (r *Result) check(assertion corpus.Assertion, s *scene) Judgement {
	feed := s.answer.feed
	field, _ := spec.FieldOf(assertion.Path)
	m := mismatch{scene: s, path: assertion.Path, field: field, got: tree.At(feed, assertion.Path)}
	if holds(assertion, feed, assertion.Path) {
		if len(assertion.OneOf) != 1 && !assertion.Distinct {
			if r.Values == nil {
				r.Values = map[string]any{}
			}
			r.Values[assertion.Path] = m.steady()
		}
		return Judgement{Path: assertion.Path, Outcome: Agrees}
	}
	m.holders = holdersOf(feed, assertion.Path)
	if field.Name == "items" && !strings.HasSuffix(assertion.Path, "#") {
		m.got = label(field, m.got)
	}
	d := differenceFrom(assertion, m)
	r.Differences = append(r.Differences, d)
	switch {
	case lostItem(feed, assertion.Path) != "":
		return notJudged(assertion.Path, WhyItemLost)
	case d.Policy != "":
		return notJudged(assertion.Path, Why(d.Policy))
	}
	return Judgement{Path: assertion.Path, Outcome: Differs}
}

// differenceFrom describes how a value fails an assertion.
func differenceFrom(assertion corpus.Assertion, m mismatch) Difference {
	var d Difference
	if assertion.Distinct {
		d = Difference{Path: m.path, Got: m.steady(), Cause: Missing}
		if m.got != nil {
			d.Cause = Repeated
		}
		d.Harm = m.harm(d.Cause)
	}
	// The first right value describes the difference, unless a policy explains the way from another.
	m.isPart = assertion.Contains != ""
	m.isDecoy = hasDecoy(assertion, m.field, m.got)
	for i, want := range rightValues(assertion, m.holder()) {
		m.want = want
		if candidate := m.difference(); i == 0 || candidate.Policy != "" {
			d = candidate
		}
	}
	d.Want = assertion.Wanted()
	return d
}

// lostItem returns the path of the item that a path leads into, if the feed lacks that item.
func lostItem(feed tree.Object, path string) string {
	steps := strings.SplitN(path, ".", 3)
	if steps[0] != "items" || len(steps) < 3 || tree.At(feed, "items."+steps[1]) != nil {
		return ""
	}
	return "items." + steps[1]
}

// foldLostItems makes one difference of all those about an item that is not
// there, and none where a wrong number of items already says it.
func foldLostItems(differences []Difference, feed tree.Object) []Difference {
	counted := slices.ContainsFunc(differences, func(d Difference) bool { return d.Path == "items.#" })
	var folded []Difference
	for _, d := range differences {
		item := lostItem(feed, d.Path)
		if item == "" {
			folded = append(folded, d)
			continue
		}
		lost := Difference{Path: item, Want: "an item", Cause: Missing, Harm: ItemLost}
		if !counted && !slices.ContainsFunc(folded, func(d Difference) bool { return d.Path == lost.Path }) {
			folded = append(folded, lost)
		}
	}
	return folded
}
