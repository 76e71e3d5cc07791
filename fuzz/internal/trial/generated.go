package trial

import (
	"context"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// origin says where the wanted value of a generated feed comes from.
type origin struct {
	// part names the element and the part of it, and rule is the one that fixes the value, if any.
	part, rule string
	element    doc.Name
}

// judgeGenerated holds the parser to the values that the feed was written from.
func (t *Trial) judgeGenerated(plain *plainAnswer) (differences []Difference) {
	want := t.generated.Want
	for _, d := range oracle.Weigh(want, plain.answer, t.setting.Info, t.base.Input()).Blamed() {
		s := Difference{Difference: d, trial: t, want: want, origin: t.originOf(d)}
		if d.Path == "" {
			s.failure = plain.answer
		}
		if t.setting.Strict || s.isFixedByRule() {
			differences = append(differences, s)
		}
	}
	return differences
}

func (t *Trial) originOf(d oracle.Difference) *origin {
	holder, item := "feed/", -1
	field, isInItem := strings.CutPrefix(d.Field(), "items.")
	if isInItem {
		holder, item = "item/", placeOf(d.Path).item
	}
	claim, isClaimed := t.generated.Claim(item, field)
	switch {
	case d.Path == "":
	case isClaimed && (d.Want != nil || field == "items"):
		return &origin{holder + claim.From.String() + field[len(claim.Field):], claim.Rule, claim.From}
	case claim.Field == field:
		return &origin{part: d.Field(), rule: claim.NoMore}
	}
	return &origin{part: d.Field()}
}

// isFixedByRule reports whether a scored rule gives the wanted value. Few say
// what a parser may fill in where the feed is silent, and none orders any list but the items.
func (s Difference) isFixedByRule() bool {
	field, _ := spec.FieldOf(s.Path)
	isOrder := field.List && s.Cause != oracle.Missing && s.Cause != oracle.Extra && field.Kind == spec.KindObject
	return s.Path == "" || binds(s.origin.rule) && (!isOrder || field.Name == "items")
}

// isUnreadExtension reports whether the parser merely does not take a core value from
// an extension's element. No rule asks that of every parser, and the corpus shows who does.
func (s Difference) isUnreadExtension() bool {
	field, from := strings.TrimPrefix(s.Field(), "items."), s.origin.element
	isFromExtension := from.Prefix != "" && from.Space != doc.RDF && !strings.HasPrefix(field, from.Prefix+".")
	// In a list, another member may stand in the place of the one that was not read.
	isUnread := s.Cause == oracle.Missing || strings.Contains(field, ".")
	return !s.trial.setting.Strict && isUnread && isFromExtension && len(s.trial.awkwardValues()) == 0
}

func (t *Trial) awkwardValues() (features []choice.Feature) {
	for _, feature := range t.tree.Features() {
		if !feature.Quiet {
			features = append(features, feature)
		}
	}
	return features
}

// reduceGenerated leaves out the generator's decisions, so what remains is still a valid feed.
// It also returns the signatures that the difference had on the way, which need not be reduced again.
func reduceGenerated(
	ctx context.Context, parser oracle.Parser, s Difference, known *Known,
) (least Difference, earlier []Difference) {
	tree, first := s.trial.tree.Clone(), s
	parser = remember(parser)
	shows := func(isWanted func(Difference) bool) func() bool {
		return func() bool {
			if ctx.Err() != nil {
				return false
			}
			// Pruning goes on to change the tree, so the trial is built from a copy.
			candidate := s.trial.setting.generate(choice.Replay(tree.Clone()))
			for _, again := range candidate.Judge(ctx, parser).Differences {
				if isWanted(again) {
					s = again
					return true
				}
			}
			return false
		}
	}
	// First keep clear of known differences, and then see whether this is one of them in another form.
	tree.Prune(shows(func(again Difference) bool { return first.isLike(again) && !known.Explains(again) }))
	earlier = append(earlier, s)
	tree.Simplify(shows(first.isLike))
	earlier = append(earlier, s)
	// An element that is lost whole is named after the first part that it must have, so that it is one input.
	if lost := s.origin.element; s.Cause == oracle.Missing && lost.Local != "" && len(s.trial.awkwardValues()) == 0 {
		if isPart := shows(func(again Difference) bool { return again.origin.element == lost }); isPart() {
			tree.Simplify(isPart)
		}
	}
	return s, earlier
}

// binds reports whether a rule is known and scored.
func binds(id string) bool {
	rule := rules.Lookup(id)
	return rule.ID != "" && rule.Level != rules.Unspecified
}
