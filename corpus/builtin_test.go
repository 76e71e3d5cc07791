package corpus_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

func builtin(t *testing.T) *corpus.Corpus {
	t.Helper()
	c, err := corpus.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestSpoilingTheBuiltInCasesSpoilsThemForNobodyElse(t *testing.T) {
	spoilt := builtin(t)
	hash := spoilt.Hash()
	clear(spoilt.Cases[0].Input)
	clear(spoilt.Cases)
	clear(spoilt.Rules)
	if again := builtin(t); again.Hash() != hash || again.Rules[0].ID == "" {
		t.Error("the next caller got the spoilt cases")
	}
}

func TestEveryRuleHasACase(t *testing.T) {
	c := builtin(t)
	cited := map[string]bool{}
	for _, each := range c.Cases {
		for _, id := range each.Rules {
			cited[id] = true
		}
	}
	for _, rule := range c.Rules {
		if !cited[rule.ID] {
			t.Errorf("rule %s has no case", rule.ID)
		}
	}
}

func TestNoTwoCasesAreTheSame(t *testing.T) {
	seen := map[string]string{}
	for _, c := range builtin(t).Cases {
		key := fmt.Sprint(string(c.Input), c.BaseURL, c.ContentType, c.Want)
		if other, repeated := seen[key]; repeated {
			t.Errorf("%s repeats %s", c.ID, other)
		}
		seen[key] = c.ID
	}
}

func TestAnEmptyFeedPassesNoScoredCase(t *testing.T) {
	info := reference.Parser().Info()
	empty := oracle.Func(info, func(oracle.Input) (*spec.Feed, error) { return &spec.Feed{}, nil })
	for _, c := range builtin(t).Cases {
		if c.Level != rules.Unspecified && oracle.Judge(t.Context(), empty, c).Verdict == oracle.Pass {
			t.Errorf("%s asserts nothing that is present", c.ID)
		}
	}
}

func TestEachPlatformHasThreeCases(t *testing.T) {
	count := map[string]int{}
	for _, c := range builtin(t).Cases {
		count[c.Platform]++
	}
	for platform := range strings.FieldsSeq(`blogger flickr hatenablog livejournal medium posthaven reddit tumblr vimeo
		wordpress youtube substack ghost mastodon github microblog feedburner`) {
		if count[platform] < 3 {
			t.Errorf("%s has %d cases", platform, count[platform])
		}
	}
}

// A failure counts against each of a case's rules, so a missed convention must not share a case with a must.
func TestACasesRulesShareItsLevel(t *testing.T) {
	c := builtin(t)
	for _, each := range c.Cases {
		for _, id := range each.Rules {
			if rule, _ := c.Rule(id); rule.Level != each.Level {
				t.Errorf("%s is %s, but its rule %s is %s", each.ID, each.Level, id, rule.Level)
			}
		}
	}
}
