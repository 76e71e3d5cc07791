package suite

import (
	"encoding/json"
	"maps"
	"path"
	"slices"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec/rules"
)

// FaultAsCase gives the files of a case that fails until a fault is mended, by their names. There are none for a
// fault that no case can assert: a cost, or a value outside the model.
func FaultAsCase(f fault.Fault) (map[string][]byte, error) {
	input := f.Example.Failing
	c := corpus.Case{
		ID: f.ID, Level: rules.Convention, Format: f.Example.Format, Why: f.Title,
		Input: input.Data, BaseURL: input.BaseURL, ContentType: input.ContentType,
	}
	if f.Clause != nil {
		c.Rules, c.Level = []string{f.Clause.ID}, f.Clause.Level
	}
	c.Want, c.Reject = rightAnswer(f.Example)
	if f.Growth != nil || len(c.Want) == 0 && !c.Reject {
		return map[string][]byte{}, nil
	}
	// The id comes from a stored file, and must not lead out of the folder.
	stem := path.Base(f.ID)
	exported := describe(c, stem)
	data, err := store.Marshal(exported)
	return map[string][]byte{stem + caseSuffix: data, exported.InputFile: input.Data}, err
}

// rightAnswer says what a parser should make of an example, at the place where it went wrong.
func rightAnswer(example fault.Example) (want []corpus.Assertion, reject bool) {
	d := example.Difference
	// Where a case allows several values, the difference holds its assertion as the wanted value.
	loose := corpus.Assertion{Path: d.Path}
	err := json.Unmarshal([]byte(plain.JSON(d.Want)), &loose)
	if err == nil && (loose.OneOf != nil || loose.Contains != "" || loose.Between != nil || loose.Distinct) {
		return []corpus.Assertion{loose}, false
	}
	feed, err := reference.Parse(example.Failing)
	if err != nil {
		return nil, true
	}
	values := map[string]any{"items.#": float64(len(feed.Items))}
	if d.Path != "" {
		data, _ := json.Marshal(feed)
		values = fault.RightValues(d, data)
	} else if d.Cause == oracle.NotRefused {
		return nil, true
	}
	for _, at := range slices.Sorted(maps.Keys(values)) {
		want = append(want, corpus.Assertion{Path: at, OneOf: []any{values[at]}})
	}
	return want, false
}
