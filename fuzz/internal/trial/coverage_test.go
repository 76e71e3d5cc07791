package trial

import (
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

var (
	update = flag.Bool("update", false, "add new feature ids to the list of those that must last")
	all    = flag.Bool("all", false, "go through the whole sweep, and take larger samples, as make test-fuzzer does")
)

func needsWholeSweep(t *testing.T) {
	if !*all && !*update {
		t.Skip("make test-fuzzer runs this")
	}
	t.Parallel()
}

// reach is what the sweeps and the generator come to: the rules that they cite, and the ids of their features.
type reach struct{ rules, features map[string]bool }

var reached = sync.OnceValue(func() reach {
	r := reach{map[string]bool{}, map[string]bool{}}
	s := &Setting{Info: reference.Parser().Info()}
	for _, probe := range s.Sweep() {
		if probe.Shape != nil {
			r.features[probe.Shape.ID] = true
			continue
		}
		for _, c := range probe.Changes() {
			r.rules[c.Rule] = true
			for _, id := range c.Features {
				r.features[id] = true
			}
		}
	}
	const draws = 2500
	s.Strict = true
	fields := spec.Fields()
	for i := range draws {
		r.addGenerated(s.generate(choice.Draw(choice.Random(1, int64(i)))), fields)
	}
	delete(r.rules, "")
	return r
})

func (r reach) addGenerated(t *Trial, fields []spec.Field) {
	for _, feature := range t.tree.Features() {
		r.rules[feature.Rule], r.features[feature.ID] = true, true
	}
	for _, label := range t.tree.OptionalParts() {
		r.features[label] = true
	}
	for _, field := range fields {
		item := -1
		name, isInItem := strings.CutPrefix(field.Name, "items.")
		if isInItem {
			item = 0
		}
		if claim, _ := t.generated.Claim(item, name); claim.Field == name {
			r.rules[claim.Rule], r.rules[claim.NoMore] = true, true
		}
	}
}

// rulesOfSeeds lists the rules of the cases that are seeds, and that still assert the same once they are written anew.
func rulesOfSeeds(t *testing.T) map[string]bool {
	builtin, err := corpus.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	seeded := map[string]bool{}
	for _, c := range builtin.Cases {
		seed := seedOf(c)
		if seed == nil {
			continue
		}
		c.Input, c.BaseURL, c.ContentType = seed.Input().Data, "", ""
		if oracle.Judge(t.Context(), reference.Parser(), c).Verdict != oracle.Pass {
			continue
		}
		for _, rule := range c.Rules {
			seeded[rule] = !isAboutSpelling(rule)
		}
	}
	return seeded
}

// isAboutSpelling picks the rules whose point a seed loses, since it is written in the plainest spelling.
func isAboutSpelling(rule string) bool {
	starts := []string{"xml.", "xmlns.", "encoding.", "detect.", "json.syntax."}
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(rule, start) })
}

func readList(t *testing.T, name string) []string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

func TestEveryScoredRuleIsFuzzedOrListedWithAReason(t *testing.T) {
	needsWholeSweep(t)
	const list = "testdata/unfuzzed.txt"
	reasons, reason := map[string]string{}, ""
	for _, line := range readList(t, list) {
		if rule, isRule := strings.CutPrefix(line, "\t"); isRule {
			reasons[rule] = reason
		} else {
			reason = line
		}
	}
	cited, seeded := reached().rules, rulesOfSeeds(t)
	for _, rule := range slices.Concat(slices.Sorted(maps.Keys(cited)), slices.Sorted(maps.Keys(reasons))) {
		if rules.Lookup(rule).ID == "" {
			t.Errorf("the catalogue has no rule %s", rule)
		}
	}
	counts := map[string]int{}
	catalogue, _ := rules.All()
	for _, each := range catalogue {
		rule := each.ID
		switch isListed := reasons[rule] != ""; {
		case !binds(rule):
		case isListed && (cited[rule] || seeded[rule]):
			t.Errorf("%s is fuzzed: take it out of %s", rule, list)
		case cited[rule]:
			counts["cited"]++
		case seeded[rule]:
			counts["seeded"]++
		case isListed:
			counts["listed"]++
		default:
			t.Errorf("%s is not fuzzed: fuzz it, or give the reason in %s", rule, list)
		}
	}
	t.Log(counts)
}

// The ids of inputs are made of these, so to reword one would give its inputs new ids.
func TestFeatureIDsLast(t *testing.T) {
	needsWholeSweep(t)
	const list = "testdata/features.txt"
	pinned := readList(t, list)
	for _, id := range pinned {
		if !reached().features[id] {
			t.Errorf("no trial has the feature %s any more", id)
		}
	}
	if *update {
		ids := sortedSet(slices.AppendSeq(pinned, maps.Keys(reached().features)))
		if err := os.WriteFile(list, []byte(strings.Join(ids, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
