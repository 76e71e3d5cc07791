package oracle

import (
	"errors"
	"fmt"
	"html"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/feedproof/feedproof/oracle/internal/equiv"
	"github.com/feedproof/feedproof/oracle/internal/tree"
	"github.com/feedproof/feedproof/spec"
)

// Form is a way of giving a value other than the model's own.
type Form string

// The forms. An item's content or description may have either, and a date may be [AsText].
const (
	AsXHTML Form = "xhtml"
	// AsText is plain text in place of HTML, or a date that the parser failed to read and left as it was.
	AsText Form = "text"
)

// Marked is a value as the parser gave it, with its form.
type Marked struct {
	Form  Form
	Value string
}

// Marks holds, by path, the values of an answer that are not in the model's form. They override the feed's own.
type Marks map[string]Marked

// Mark gives the value at a path, such as "items.0.content", in another form than the model's.
func (a *Answer) Mark(path string, form Form, value string) {
	if a.Marks == nil {
		a.Marks = Marks{}
	}
	a.Marks[path] = Marked{form, value}
}

// reading is an answer made ready to be compared.
type reading struct {
	feed tree.Object
	// plainTexts holds, as HTML, the contents and descriptions that were given as plain text.
	plainTexts map[string]bool
}

// readAnswer keeps the fields that are judged, and turns XHTML and plain text into the HTML that means the same.
func readAnswer(answer Answer, parser Info, format spec.Format) reading {
	r := reading{feed: parser.judgedFields(format).Of(answer.Feed), plainTexts: map[string]bool{}}
	for path, marked := range answer.Marks {
		field, err := markable(path, marked.Form)
		value := strings.TrimSpace(marked.Value)
		if err != nil || value == "" || parser.SkipsField(format, field.Name) != "" {
			continue
		}
		switch {
		case marked.Form == AsXHTML:
			value = equiv.HTMLFromXHTML(value)
		case field.Kind == spec.KindHTML:
			value = html.EscapeString(value)
			r.plainTexts[value] = true
		}
		tree.Set(r.feed, path, value)
	}
	return r
}

// markable returns the field at a path, if its value can have a form. Lists
// other than items are ruled out, since their empty elements are not counted.
func markable(path string, form Form) (spec.Field, error) {
	field, err := spec.FieldOf(path)
	indexes := strings.Count(path, ".") - strings.Count(field.Name, ".")
	if spec.Within(path, "items") {
		indexes--
	}
	isHTML := field.Kind == spec.KindHTML && (form == AsXHTML || form == AsText)
	isDate := field.Kind == spec.KindDate && form == AsText
	if err != nil || indexes != 0 || !isHTML && !isDate {
		return field, fmt.Errorf("this value cannot be given as %q", form)
	}
	return field, nil
}

// unmarshalResponse reads an answer's line, in which a value may be an object such as {"xhtml": "..."}.
// It is strict about keys and types, which are the adapter's work, and tolerant of wild values, which are the parser's.
func unmarshalResponse(line []byte) (response, Marks, error) {
	var r response
	options := json.JoinOptions(json.RejectUnknownMembers(true), jsontext.AllowInvalidUTF8(true))
	if json.Unmarshal(line, &r, options) == nil {
		return r, nil, nil
	}
	// Only a line that has such an object or value pays for looking out for them.
	marks := Marks{}
	r = response{}
	err := json.Unmarshal(line, &r, options, json.WithUnmarshalers(json.JoinUnmarshalers(
		json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, text *string) (err error) {
			*text, err = marks.read(decoder)
			return err
		}),
		json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, _ *time.Time) error {
			_, err := marks.read(decoder)
			return err
		}),
		json.UnmarshalFromFunc(readWideDate),
		json.UnmarshalFromFunc(readWhole[int]),
		json.UnmarshalFromFunc(readWhole[int64]),
	)))
	if len(marks) == 0 {
		return r, nil, err
	}
	return r, marks, err
}

// read takes the next value if it is an object, and otherwise leaves it to the usual decoding.
func (m Marks) read(decoder *jsontext.Decoder) (string, error) {
	if decoder.PeekKind() != '{' {
		return "", json.SkipFunc
	}
	object, err := decoder.ReadValue()
	if err != nil {
		return "", err
	}
	var forms map[Form]string
	if json.Unmarshal(object, &forms, jsontext.AllowInvalidUTF8(true)) != nil || len(forms) != 1 {
		return "", errors.New(`an object in place of a value must be {"xhtml": "..."} or {"text": "..."}`)
	}
	path := strings.ReplaceAll(strings.TrimPrefix(string(decoder.StackPointer()), "/feed/"), "/", ".")
	for form, value := range forms {
		_, err = markable(path, form)
		m[path] = Marked{form, value}
	}
	return m[path].Value, err
}

// markedFeed gives the answer's feed for encoding, with each marked value in its place.
func (a Answer) markedFeed() (any, error) {
	if a.Marks == nil {
		return a.Feed, nil
	}
	var feed tree.Object
	text, err := encodeFeed(a.Feed)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(text, &feed); err != nil {
		return nil, err
	}
	for path, marked := range a.Marks {
		tree.Set(feed, path, map[Form]string{marked.Form: marked.Value})
	}
	return feed, nil
}

// ModelJSON gives the answer's feed as the protocol writes it. It is empty if the feed cannot be written.
func (a Answer) ModelJSON() string {
	feed, err := a.markedFeed()
	if err != nil {
		return ""
	}
	text, err := encodeFeed(feed)
	if err != nil {
		return ""
	}
	return string(text)
}

func encodeFeed(feed any) ([]byte, error) {
	return json.Marshal(feed, wideDates(), json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
}
