// Package corpus holds feedproof's conformance cases and their strict loader.
//
// A case is a small document, the rule that it tests and assertions on the few
// paths that it is about. Every expected value is written from the rule, never
// taken from a parser's output. docs/reference/cases.md describes the file format.
package corpus

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// Corpus is a set of cases with the rules that they may cite, each sorted by id.
type Corpus struct {
	Cases []Case
	Rules []rules.Rule
}

// Case is one input and what a parser should make of it.
type Case struct {
	ID    string   `json:"id"`
	Rules []string `json:"rules"`
	// Level is that of the weakest of the case's rules.
	Level rules.Level `json:"level"`
	// Format is empty for an input that is not a feed.
	Format spec.Format `json:"format"`
	// Platform names the publishing platform whose habits the case models, as of Year.
	Platform string `json:"platform"`
	Year     int    `json:"year,omitzero"`
	// Reconstruction marks a platform case that no captured feed stands behind.
	Reconstruction bool   `json:"reconstruction,omitzero"`
	Why            string `json:"why"`
	// Report is the address of a public bug report of the fault that the case catches.
	Report string `json:"report,omitempty"`
	// ModelOnly marks a case whose right answer no clause settles, but only a choice that our model makes.
	ModelOnly bool `json:"model_only,omitzero"`

	Input       []byte `json:"input,omitempty"`
	BaseURL     string `json:"base_url,omitempty"`
	ContentType string `json:"content_type,omitempty"`

	// Reject means that the right answer is a refusal. Otherwise all of Want must hold.
	Reject bool        `json:"reject,omitzero"`
	Want   []Assertion `json:"want,omitempty"`
	// AnyOrder holds the paths of lists whose elements may come in any order.
	AnyOrder []string `json:"any_order,omitempty"`
}

// Assertion is an expectation about one path of the model; see [spec.FieldOf].
// It has one of OneOf, Contains, Between and Distinct.
type Assertion struct {
	Path string `json:"path"`
	// OneOf lists the right values, most often one. Each is a string, a float64,
	// a bool, or nil for absent. A date is an RFC 3339 string.
	OneOf []any `json:"one_of,omitempty"`
	// Contains is text that the value must hold.
	Contains string `json:"contains,omitempty"`
	// Between holds the least and the greatest right number or date. Nil leaves that end open.
	Between []any `json:"between,omitempty"`
	// Distinct means that no other element of the innermost list on the path has the same value there.
	Distinct bool `json:"distinct,omitzero"`
	// Decoys are wrong values that the input offers. No policy excuses a value that is one, or has one in it.
	Decoys []any `json:"decoys,omitempty"`
}

// Wanted gives what the assertion asks for as a JSON value: the one right value, or an
// object whose only key is "one_of", "contains", "between" or "distinct".
func (a Assertion) Wanted() any {
	switch {
	case a.Contains != "":
		return map[string]any{"contains": a.Contains}
	case a.Between != nil:
		return map[string]any{"between": a.Between}
	case a.Distinct:
		return map[string]any{"distinct": true}
	case len(a.OneOf) == 1:
		return a.OneOf[0]
	}
	return map[string]any{"one_of": a.OneOf}
}

// Builtin returns the cases that ship with feedproof. The lists of cases and rules, and the inputs, which a parser
// may overwrite as it reads, are the caller's own. All else is shared.
func Builtin() (*Corpus, error) {
	shared, err := loadBuiltin()
	if err != nil {
		return nil, err
	}
	own := &Corpus{Cases: slices.Clone(shared.Cases), Rules: slices.Clone(shared.Rules)}
	for i := range own.Cases {
		own.Cases[i].Input = slices.Clone(own.Cases[i].Input)
	}
	return own, nil
}

var loadBuiltin = sync.OnceValues(func() (*Corpus, error) {
	cases, err := fs.Sub(embedded, "cases")
	if err != nil {
		return nil, err
	}
	return Load(cases)
})

// Case returns the case with the given id.
func (c *Corpus) Case(id string) (Case, bool) {
	return findByID(c.Cases, id, func(c Case) string { return c.ID })
}

// Rule returns the rule with the given id.
func (c *Corpus) Rule(id string) (rules.Rule, bool) {
	return findByID(c.Rules, id, func(r rules.Rule) string { return r.ID })
}

func findByID[T any](sorted []T, id string, idOf func(T) string) (found T, ok bool) {
	i, ok := slices.BinarySearchFunc(sorted, id, func(v T, id string) int { return strings.Compare(idOf(v), id) })
	if ok {
		found = sorted[i]
	}
	return found, ok
}

// Filter returns the corpus with only the cases whose id, or one of whose
// rules, matches a glob. In a glob, * stands for any run of characters,
// slashes and dots included. A glob that matches nothing is an error.
func (c *Corpus) Filter(globs ...string) (*Corpus, error) {
	if len(globs) == 0 {
		return c, nil
	}
	filtered := &Corpus{Rules: c.Rules}
	used := make([]bool, len(globs))
	for _, candidate := range c.Cases {
		keep := false
		for i, glob := range globs {
			matches := func(name string) bool { return matchGlob(glob, name) }
			if matches(candidate.ID) || slices.ContainsFunc(candidate.Rules, matches) {
				keep, used[i] = true, true
			}
		}
		if keep {
			filtered.Cases = append(filtered.Cases, candidate)
		}
	}
	if i := slices.Index(used, false); i >= 0 {
		return nil, fmt.Errorf("no case or rule matches %q", globs[i])
	}
	return filtered, nil
}

// matchGlob hides slashes from path.Match, whose * would stop at them.
func matchGlob(glob, name string) bool {
	ok, err := path.Match(strings.ReplaceAll(glob, "/", "\x00"), strings.ReplaceAll(name, "/", "\x00"))
	return ok && err == nil
}

// Hash identifies what the cases test. Rewording a case's reason leaves it unchanged.
func (c *Corpus) Hash() string {
	hash := sha256.New()
	for _, each := range c.Cases {
		_, _ = fmt.Fprintf(hash, "%q %q %q %q %q %q %q %t\n", each.ID, each.Rules, each.Level, each.Format,
			each.Input, each.BaseURL, each.ContentType, each.Reject)
		for _, assertion := range each.Want {
			_, _ = fmt.Fprintf(hash, "%q %#v %q\n", assertion.Path, assertion.OneOf, assertion.Contains)
			// A case that uses none of these keeps the hash that stored results know it by.
			if assertion.Between != nil || assertion.Distinct || assertion.Decoys != nil {
				_, _ = fmt.Fprintf(hash, "%#v %t %#v\n", assertion.Between, assertion.Distinct, assertion.Decoys)
			}
		}
		if len(each.AnyOrder) > 0 {
			_, _ = fmt.Fprintf(hash, "%q\n", each.AnyOrder)
		}
	}
	return hex.EncodeToString(hash.Sum(nil))[:16]
}
