package rules

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// Users' own cases cite these ids, and would no longer load without them.
func TestReleasedRulesStay(t *testing.T) {
	released, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	all, err := All()
	if err != nil {
		t.Fatal(err)
	}
	for id := range strings.FieldsSeq(string(released)) {
		if !slices.ContainsFunc(all, func(rule Rule) bool { return rule.ID == id }) {
			t.Errorf("rule %s is gone", id)
		}
	}
}

func TestARuleMustBeCompleteAndRestOnWhatWasRead(t *testing.T) {
	const sound = "- {id: a.b, level: required, statement: s, cite: {document: d, section: '1', url: 'https://a.test'}}\n"
	with := func(old, replacement string) string { return strings.Replace(sound, old, replacement, 1) }
	unopened := with("}}", ", unopened: true}}")
	for text, want := range map[string]string{
		sound: "",
		strings.Replace(unopened, "required", "convention", 1):  "",
		strings.Replace(unopened, "required", "recommended", 1): "cannot be recommended",
		unopened:                   "cannot be required",
		sound + "---\n" + sound:    "the id is repeated",
		with("a.b", "ab"):          "an id is",
		with("required", "must"):   "is not one of",
		with("statement: s, ", ""): "statement is missing",
		with("document: d, ", ""):  "cite needs",
		with("section: '1', ", ""): "cite needs",
		with("https:", "file:"):    "cite needs",
		with("statement", "stmt"):  "field stmt not found",
		sound + "# caf\xe9":        "line 2 is not UTF-8",
	} {
		_, err := Load(fstest.MapFS{"a.yaml": {Data: []byte(text)}})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
