package suite

import (
	"encoding/json"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestAFaultBecomesACaseOfWhatWentWrong(t *testing.T) {
	const feed = `<rss version="2.0"><channel><item><title>A long title</title></item></channel></rss>`
	for name, c := range map[string]struct {
		input      string
		difference oracle.Difference
		want       string
	}{
		"a value, whole": {feed, oracle.Difference{Path: "items.0.title", Want: "A lo…"},
			`{"want":[{"path":"items.0.title","one_of":["A long title"],"kind":"text"}]}`},
		"a value that should be absent": {feed, oracle.Difference{Path: "items.0.url", Got: "x"},
			`{"want":[{"path":"items.0.url","one_of":[null],"kind":"url"}]}`},
		"several right values": {feed, oracle.Difference{Path: "items.0.title", Want: map[string]any{"contains": "long"}},
			`{"want":[{"path":"items.0.title","contains":"long","kind":"text"}]}`},
		"a lost feed":                            {feed, oracle.LostFeed(oracle.Rejected), `{"want":[{"path":"items.#","one_of":[1],"kind":"number"}]}`},
		"not a feed":                             {"<html/>", oracle.Difference{Cause: oracle.NotRefused}, `{"reject":true}`},
		"no feed, though the reference reads it": {feed, oracle.Difference{Cause: oracle.NotRefused}, `{"reject":true}`},
		"not in model":                           {feed, oracle.Difference{Path: "own.extensions"}, ""},
	} {
		example := fault.Example{Failing: oracle.Input{Data: []byte(c.input)}, Difference: c.difference}
		files := must(FaultAsCase(fault.Fault{ID: "../toy.title", Example: example}))
		if c.want == "" {
			if len(files) > 0 {
				t.Errorf("%s: got a case", name)
			}
			continue
		}
		var got struct {
			Reject bool            `json:"reject,omitempty"`
			Want   json.RawMessage `json:"want,omitempty"`
		}
		must(0, json.Unmarshal(files["toy.title.case.json"], &got))
		if text := string(must(json.Marshal(got))); text != c.want || string(files["toy.title.input.txt"]) != c.input {
			t.Errorf("%s: got %s", name, text)
		}
	}
}
