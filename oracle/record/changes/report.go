package changes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec/rules"
)

// Report is what feedproof compare prints. docs/reference/compare.md describes its JSON.
type Report struct {
	Old string `json:"old"`
	New string `json:"new"`
	// Inputs counts those that were compared, and Tried says where they came from.
	Inputs int     `json:"inputs"`
	Tried  []Tried `json:"tried"`
	Saw    Saw     `json:"saw"`
	// Notes are sentences about what could not be looked at.
	Notes   []string `json:"notes"`
	Changes []Entry  `json:"changes"`
}

// Saw says how much of a parser's answers was compared.
type Saw string

// What can be seen.
const (
	OwnOutput Saw = "own"
	Model     Saw = "model"
)

// Tried counts the inputs from one source, which is named by a phrase such as "from the corpus".
type Tried struct {
	Source string `json:"source"`
	Inputs int    `json:"inputs"`
}

// Entry is one change of behaviour.
type Entry struct {
	// Parser is set where two stored runs have several in common.
	Parser string `json:"parser,omitempty"`
	// Path is empty if the whole answer has changed, as when a feed is now refused.
	Path string `json:"path"`
	// What goes on from the path, as in "is lost". It never holds text from a feed or a parser.
	What    string  `json:"what"`
	Verdict Verdict `json:"verdict"`
	Inputs  int     `json:"inputs"`
	Example Example `json:"example"`
	// Also lists the other paths that change with it.
	Also []string `json:"also,omitempty"`
	// Cases are those that give it its verdict, and Rule is that of the first, from which the example was cut.
	Cases []string    `json:"cases,omitempty"`
	Rule  *rules.Rule `json:"rule,omitempty"`
}

// Example is an input with the old and the new value at an entry's path, where nil is no value.
type Example struct {
	Input string `json:"input"`
	// Exact holds the input if that is not UTF-8, since JSON cannot.
	Exact       []byte `json:"input_base64,omitempty"`
	BaseURL     string `json:"base_url,omitempty"`
	ContentType string `json:"content_type,omitempty"`
	// From says what the input was cut from.
	From string `json:"from"`
	Old  any    `json:"old"`
	New  any    `json:"new"`
}

// NewExample makes an example.
func NewExample(input oracle.Input, from string, before, after any) Example {
	e := Example{BaseURL: input.BaseURL, ContentType: input.ContentType, From: from, Old: before, New: after}
	e.Input = strings.ToValidUTF8(string(input.Data), "\ufffd")
	if !utf8.Valid(input.Data) {
		e.Exact = input.Data
	}
	return e
}

// verdicts are in the order in which a maintainer needs to read them: what is fixed is most often what was meant.
var verdicts = []Verdict{Regressed, Changed, Fixed}

// Sort orders the entries by their verdicts, and then by how many inputs show them.
func (r *Report) Sort() {
	slices.SortStableFunc(r.Changes, func(a, b Entry) int {
		return cmp.Or(slices.Index(verdicts, a.Verdict)-slices.Index(verdicts, b.Verdict), b.Inputs-a.Inputs)
	})
}

// Count counts the entries with a verdict.
func (r *Report) Count(verdict Verdict) int {
	return len(lists.Keep(r.Changes, func(e Entry) bool { return e.Verdict == verdict }))
}

// Note adds a sentence to the notes.
func (r *Report) Note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// Cite gives an entry the rule of the case that its example was cut from, if a rule decides.
func (e *Entry) Cite(id string, cases *corpus.Corpus) {
	if c, isKnown := cases.Case(id); isKnown && e.Verdict != Changed && len(c.Rules) > 0 {
		if rule, isKnown := cases.Rule(c.Rules[0]); isKnown {
			e.Rule = &rule
		}
	}
}
