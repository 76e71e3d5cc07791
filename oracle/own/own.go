// Package own looks into a parser's own output: all that its library returns, as JSON, with no mapping.
// It needs no right answer to be useful. Two versions should give the same, and so should two spellings of one
// document. What varies between two runs on one input is left out.
package own

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Null is JSON's null, which is not the same as no value.
type Null struct{}

// MarshalJSON writes null.
func (Null) MarshalJSON() ([]byte, error) { return []byte("null"), nil }

// Read decodes an own output into maps, lists, strings, booleans, [Null] and [json.Number], so that a long
// number loses no digit. One that cannot be decoded, as it is nested too deeply, is a single string.
func Read(text string) any {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return text
	}
	return withNulls(value)
}

func withNulls(value any) any {
	switch value := value.(type) {
	case nil:
		return Null{}
	case []any:
		for i := range value {
			value[i] = withNulls(value[i])
		}
	case map[string]any:
		for name := range value {
			value[name] = withNulls(value[name])
		}
	}
	return value
}

// Write gives a value that [Read] gave as JSON, with the members of each map in order.
func Write(value any) string {
	text, _ := json.Marshal(value) // such values always encode
	return string(text)
}

// Path leads to a value. Each step is a member's name or a list's index.
type Path []any

func (p Path) to(step any) Path { return append(slices.Clip(p), step) }

// Within reports whether the path is outer, or leads through it.
func (p Path) Within(outer Path) bool {
	return len(p) >= len(outer) && slices.Equal(p[:len(outer)], outer)
}

// String gives the path as in "items[2].title".
func (p Path) String() string {
	return p.write(func(index int) string { return fmt.Sprintf("[%d]", index) })
}

// Field gives the path without its indexes, as in "items[].title".
func (p Path) Field() string { return p.write(func(int) string { return "[]" }) }

func (p Path) write(index func(int) string) string {
	var text strings.Builder
	for _, step := range p {
		if at, isIndex := step.(int); isIndex {
			text.WriteString(index(at))
		} else {
			fmt.Fprint(&text, ".", step)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

// Walk visits each value that is neither a map nor a list, in a fixed order.
func Walk(value any, visit func(Path, any)) { walk(nil, value, visit) }

func walk(path Path, value any, visit func(Path, any)) {
	switch value := value.(type) {
	case []any:
		for i, element := range value {
			walk(path.to(i), element, visit)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			walk(path.to(name), value[name], visit)
		}
	default:
		visit(path, value)
	}
}

// IsEmpty reports whether a value is absent, null, or a string, a list or a map with nothing in it.
func IsEmpty(value any) bool {
	switch value := value.(type) {
	case []any:
		return len(value) == 0
	case map[string]any:
		return len(value) == 0
	}
	return value == nil || value == Null{} || value == ""
}
