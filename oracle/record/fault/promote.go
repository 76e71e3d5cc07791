package fault

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v3"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/internal/tree"
	"github.com/feedproof/feedproof/spec"
)

type draftCase struct {
	ID          string         `yaml:"id"`
	Rules       []string       `yaml:"rules,flow"`
	Why         string         `yaml:"why"`
	Format      spec.Format    `yaml:"format"`
	BaseURL     string         `yaml:"base_url,omitempty"`
	ContentType string         `yaml:"content_type,omitempty"`
	File        string         `yaml:"file"`
	Want        map[string]any `yaml:"want"`
}

// Promote turns one of the fault's inputs into a draft case, and returns its files by their slash-separated names.
// The case cites the given rule or, if that is empty, the input's or the fault's.
func (f Fault) Promote(input Input, rule string) (map[string][]byte, error) {
	rule = cmp.Or(rule, input.Rule, f.Rule)
	switch {
	case f.Growth != nil:
		return nil, fmt.Errorf("%s is about a cost, which no case can assert", f.ID)
	case rule == "":
		return nil, fmt.Errorf("a case must cite a rule, and %s has none: choose one with --rule", f.ID)
	}
	document, err := input.Read()
	if err != nil {
		return nil, err
	}
	want, err := input.assertions()
	if err != nil {
		return nil, err
	}
	stem := slug(input.ID)
	draft := draftCase{
		ID: "draft/" + stem, Rules: []string{rule}, Why: "Draft: " + input.title(nil) + ".", Format: input.Format,
		BaseURL: input.BaseURL, ContentType: input.ContentType, Want: want,
		File: path.Join("files", stem+Example{Format: input.Format}.extension()),
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err = encoder.Encode([]draftCase{draft})
	return map[string][]byte{stem + ".yaml": []byte(text.String()), draft.File: document.Data}, err
}

// assertions says what is right at the place of the input's difference.
func (in Input) assertions() (map[string]any, error) {
	d := in.Difference
	if d.Path == "" {
		return map[string]any{"format": string(in.Format)}, nil
	}
	data, err := in.Answer.Bytes()
	if want := RightValues(d, data); err == nil && want != nil {
		return want, nil
	}
	return nil, fmt.Errorf("%s has no wanted value in the model, which a case could assert", in.ID)
}

// RightValues gives, by their paths, the values that the right feed has at the place of a difference, which itself
// keeps only the ends of a long one. The feed is JSON. The result is nil if the place is not in the model.
func RightValues(d oracle.Difference, feed []byte) map[string]any {
	var answer any
	if json.Unmarshal(feed, &answer) != nil || d.Field() == "" {
		return nil
	}
	want := map[string]any{}
	items, _ := tree.At(answer, "items").([]any)
	switch {
	case d.Field() != "items":
		flatten(want, d.Path, tree.At(answer, d.Path))
	case d.Cause == oracle.Missing || d.Cause == oracle.Extra:
		want["items.#"] = float64(len(items))
	default:
		for _, telling := range []string{"items.0.title", "items.0.guid"} {
			want[telling] = tree.At(answer, telling)
		}
	}
	return want
}

// flatten turns a value into assertions, which are about single fields.
func flatten(want map[string]any, at string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key := range value {
			flatten(want, at+"."+key, value[key])
		}
	case []any:
		for i, element := range value {
			flatten(want, fmt.Sprint(at, ".", i), element)
		}
	default:
		want[at] = value
	}
}
