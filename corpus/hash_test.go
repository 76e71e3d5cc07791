package corpus_test

import (
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// Results are merged and compared only within one hash.
func TestTheHashChangesWithAllThatACaseTestsAndNothingElse(t *testing.T) {
	hashWith := func(edit func(*corpus.Case)) string {
		c := corpus.Case{Want: []corpus.Assertion{{}}}
		edit(&c)
		return (&corpus.Corpus{Cases: []corpus.Case{c}}).Hash()
	}
	plain := hashWith(func(*corpus.Case) {})
	for name, edit := range map[string]func(*corpus.Case){
		"id":           func(c *corpus.Case) { c.ID = "a" },
		"rules":        func(c *corpus.Case) { c.Rules = []string{"a"} },
		"level":        func(c *corpus.Case) { c.Level = rules.Required },
		"format":       func(c *corpus.Case) { c.Format = spec.RSS20 },
		"input":        func(c *corpus.Case) { c.Input = []byte("a") },
		"base URL":     func(c *corpus.Case) { c.BaseURL = "a" },
		"content type": func(c *corpus.Case) { c.ContentType = "a" },
		"reject":       func(c *corpus.Case) { c.Reject = true },
		"any order":    func(c *corpus.Case) { c.AnyOrder = []string{"a"} },
		"path":         func(c *corpus.Case) { c.Want[0].Path = "a" },
		"one of":       func(c *corpus.Case) { c.Want[0].OneOf = []any{"a"} },
		"contains":     func(c *corpus.Case) { c.Want[0].Contains = "a" },
		"between":      func(c *corpus.Case) { c.Want[0].Between = []any{1.0, nil} },
		"distinct":     func(c *corpus.Case) { c.Want[0].Distinct = true },
		"decoys":       func(c *corpus.Case) { c.Want[0].Decoys = []any{"a"} },
	} {
		if hashWith(edit) == plain {
			t.Errorf("the hash ignores a case's %s", name)
		}
	}
	if hashWith(func(c *corpus.Case) { c.Why = "a" }) != plain {
		t.Error("the hash depends on a case's reason")
	}
}
