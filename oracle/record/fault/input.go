package fault

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// Input is a small document on which the fuzzer saw a parser go wrong.
type Input struct {
	// ID depends only on the parser's name and the signature.
	ID string `json:"id"`
	// Version is the last in which the input showed its difference.
	Version string `json:"version"`
	State

	Signature Signature   `json:"signature,omitzero"`
	Source    Source      `json:"source"`
	Format    spec.Format `json:"format"`
	// Features names what the document has beyond the plainest feed of its format.
	Features []string `json:"features,omitempty"`
	// Rule is the id of the rule that is broken, where one applies.
	Rule string `json:"rule,omitempty"`
	// ModelOnly marks a departure from the model where no rule binds a parser. Only a strict run reports one.
	ModelOnly bool `json:"model_only,omitzero"`

	// Difference keeps only the ends of a long value. Message is what the parser said if it lost the feed.
	Difference oracle.Difference `json:"difference"`
	Message    string            `json:"message,omitempty"`

	Document    Packed `json:"document,omitzero"`
	BaseURL     string `json:"base_url,omitempty"`
	ContentType string `json:"content_type,omitempty"`
	// Original is the document before it was changed or, for a fault of growth, a smaller one of the same shape.
	Original Packed `json:"original,omitzero"`
	// Answer is the whole of the wanted feed, as JSON. It is empty where any feed would do.
	Answer Packed `json:"answer,omitzero"`
}

// OwnOutput is the first step of the path of a difference that lies in a parser's own output, and not in the model.
const OwnOutput = "own"

// IsOfOwnOutput reports whether the input shows a value that the own output held for the original, and then lost.
func (in Input) IsOfOwnOutput() bool { return spec.Within(in.Difference.Path, OwnOutput) }

// Signature lets the fuzzer recognise a difference that it has met, without tracing it again.
type Signature struct {
	// Subject names the format's family, the field and the kind of difference.
	Subject string `json:"subject"`
	// Features holds the ids of the traits, oddities and awkward values that the difference depends on.
	Features []string `json:"features,omitempty"`
	// Needs holds the elements or values that the oddities were made with.
	Needs []string `json:"needs,omitempty"`
}

// Source is how an input was made, and so why the wanted value is right.
type Source string

// The sources of input.
const (
	// Generated inputs were written from values that are known.
	Generated Source = "generated"
	// Rewritten inputs are valid changes to an original, for which the parser itself gave the wanted value.
	Rewritten Source = "rewritten"
	// Unusual inputs hold what publishers write and no clause settles.
	Unusual Source = "unusual"
	// Damaged inputs are faulty. What the damage does not touch should survive it.
	Damaged Source = "damaged"
)

// IsValid reports whether an input from the source is known to be a valid feed. Only such a one can show a bug.
func (s Source) IsValid() bool { return s == Generated || s == Rewritten }

// Growth says how much more a larger input costs than a smaller one of the same shape.
type Growth struct {
	// Resource is "time" or "memory".
	Resource string `json:"resource"`
	// Size and Cost are the larger input's, as multiples of the smaller one's.
	Size float64 `json:"size"`
	Cost float64 `json:"cost"`
}

func (g Growth) String() string {
	return fmt.Sprintf("%.0f times the input takes %.0f times the %s", g.Size, g.Cost, g.Resource)
}

// Read returns the input as it is given to a parser.
func (in Input) Read() (oracle.Input, error) {
	data, err := in.Document.Bytes()
	if err != nil {
		return oracle.Input{}, fmt.Errorf("the document of %s: %w", in.ID, err)
	}
	return oracle.Input{Data: data, BaseURL: in.BaseURL, ContentType: in.ContentType}, nil
}

// Wanted returns the wanted feed. Where any feed would do, it has only the format.
func (in Input) Wanted() (*spec.Feed, error) {
	want := &spec.Feed{Format: in.Format}
	data, err := in.Answer.Bytes()
	if err == nil && len(data) > 0 {
		err = json.Unmarshal(data, want)
	}
	if err != nil {
		return nil, fmt.Errorf("the answer of %s: %w", in.ID, err)
	}
	return want, nil
}

// PackAnswer keeps a wanted feed for [Input.Answer].
func PackAnswer(want *spec.Feed) Packed { return Pack([]byte(plain.JSON(want))) }

// IsSerious reports whether the input is valid, or the parser crashes or loses the feed or an item. Any other
// shows a steep cost, or one spoilt value in a feed that is not valid, and a ledger need not have it.
func (in Input) IsSerious() bool { return in.Source.IsValid() || in.Difference.Harm.IsLoss() }

// Shortened keeps only the ends of a difference's long values.
func Shortened(d oracle.Difference) oracle.Difference {
	const end = 750
	for _, value := range []*any{&d.Want, &d.Got} {
		if text, _ := (*value).(string); len(text) > 4*end {
			*value = strings.ToValidUTF8(text[:end]+"…"+text[len(text)-end:], "")
		}
	}
	return d
}

// Input returns the fault's input with an id.
func (f Fault) Input(id string) (Input, bool) {
	return lists.Find(f.Inputs, func(in Input) bool { return in.ID == id })
}

// PutInput adds an input, or replaces the one with its id.
func (f *Fault) PutInput(input Input) {
	others := lists.Keep(f.Inputs, func(in Input) bool { return in.ID != input.ID })
	f.SetInputs(append(others, input))
}

// SetInputs replaces the fault's inputs.
func (f *Fault) SetInputs(inputs []Input) {
	f.Inputs = slices.SortedFunc(slices.Values(inputs), func(a, b Input) int { return strings.Compare(a.ID, b.ID) })
	f.Findings = lists.Map(f.Inputs, func(in Input) string { return in.ID })
}

// TakeStateFromInputs gives the fault the state of its most pressing input.
func (f *Fault) TakeStateFromInputs() {
	first := slices.MinFunc(f.Inputs, func(a, b Input) int { return a.Status.rank() - b.Status.rank() })
	f.State, f.Version = first.State, first.Version
}

var reasonBySource = map[Source]string{
	Generated: "The feed is valid, and was written from the wanted value.",
	Rewritten: "The feed is valid, and the parser gets this right when the same feed is written plainly.",
	Unusual:   "No clause settles this, so it is no bug. The parser gets it right when the feed is written plainly.",
	Damaged:   "The feed is faulty, so this is no bug. Readers expect what the damage does not touch to survive it.",
}

// OfInput is the untraced fault under which an input is stored for as long as its cause is not known.
func OfInput(parser string, input Input, growth *Growth) Fault {
	d := input.Difference
	f := Fault{
		ID:     slug(parser) + ".untraced." + slug(input.ID[strings.LastIndexByte(input.ID, '-')+1:]),
		Parser: parser, Version: input.Version, Kind: Untraced, Title: input.title(growth), State: input.State,
		Rule: input.Rule, Harm: d.Harm, Growth: growth,
		Reason:  strings.TrimSpace("Its cause has not been traced. " + reasonBySource[input.Source]),
		Example: Example{Format: input.Format, Difference: d, Message: input.Message},
	}
	if input.ModelOnly {
		f.Reason = "Its cause has not been traced. No rule binds a parser here: the wanted value is the model's choice."
	}
	if d.Field() != "" {
		f.Fields = []string{d.Field()}
	}
	if growth != nil {
		f.Example.Difference.Want, f.Example.Difference.Got = "a cost in line with the size", growth.String()
	}
	f.PutInput(input)
	if input.Document.Gzip == nil {
		f = f.WithExample()
	}
	return f
}

func (in Input) title(growth *Growth) string {
	d := in.Difference
	title := fmt.Sprintf("%s: %s", cmp.Or(d.Field(), d.Path), d.Cause)
	switch {
	case growth != nil:
		title = growth.Resource + " grows far faster than the input"
	case d.Path == "":
		title = "feed lost: " + string(d.Cause)
	}
	if len(in.Features) > 0 {
		title += ", with " + strings.Join(in.Features, " and ")
	}
	return plain.Line(title + " (" + string(in.Format) + ")")
}

// DropLongExample keeps a folder small. The fault's inputs still hold the document, compressed.
func (f *Fault) DropLongExample() {
	const longest = 256 << 10
	if len(f.Example.Failing.Data) > longest && len(f.Inputs) > 0 {
		f.Example.Failing.Data, f.Example.Twin = nil, nil
		f.Example.Difference = Shortened(f.Example.Difference)
	}
}

// WithExample returns the fault with its best input as the example, if it has no example of its own.
func (f Fault) WithExample() Fault {
	if len(f.Example.Failing.Data) > 0 || len(f.Inputs) == 0 {
		return f
	}
	return f.WithInput(f.BestInput())
}

// WithInput returns the fault with one of its inputs as the example. It stays as it is if the document is lost.
func (f Fault) WithInput(input Input) Fault {
	failing, err := input.Read()
	if err != nil || len(failing.Data) == 0 {
		return f
	}
	example := Example{Format: input.Format, Failing: failing, Difference: input.Difference, Message: input.Message}
	if f.Growth != nil {
		example.Difference = f.Example.Difference
	}
	if original, err := input.Original.Bytes(); err == nil && len(original) > 0 {
		example.Twin = &oracle.Input{Data: original}
	}
	f.Example = example
	return f
}

// BestInput returns the first of the fault's inputs by [CompareInputs]. It must have one.
func (f Fault) BestInput() Input { return slices.MinFunc(f.Inputs, CompareInputs) }

// CompareInputs puts first an input that still shows, then a valid one, and then a short one.
func CompareInputs(a, b Input) int {
	rank := func(in Input) int { return slices.Index([]Source{Generated, Rewritten, Unusual, Damaged}, in.Source) }
	return cmp.Or(
		a.Status.rank()-b.Status.rank(), rank(a)-rank(b),
		len(a.Document.Gzip)-len(b.Document.Gzip), len(a.Document.Text)-len(b.Document.Text), cmp.Compare(a.ID, b.ID),
	)
}
