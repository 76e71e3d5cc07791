package plain

import (
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Value writes a wanted or an actual value as JSON on one line, cut if it is long.
func Value(value any) string {
	const longest = 200
	return Line(Clip(JSON(value), longest))
}

// JSON writes the whole of a value that comes from JSON or from the model, and so cannot fail. Nil is "nothing".
func JSON(value any) string {
	if value == nil {
		return "nothing"
	}
	text, _ := json.Marshal(value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	return string(text)
}

// ClipAtDifference is [Clip] for two texts, cut so that the place where they part stays in view.
func ClipAtDifference(a, b string, limit int) (string, string) {
	const lead = 60
	if start := RuneStart(a, SharedStart(a, b)-lead); start > 0 && max(len(a), len(b)) > limit {
		return "…" + Clip(a[start:], limit), "…" + Clip(b[start:], limit)
	}
	return Clip(a, limit), Clip(b, limit)
}

// SharedStart counts the bytes with which both texts begin.
func SharedStart(a, b string) int {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return same
}

// RuneStart moves an offset back to the start of the character that it is in.
func RuneStart(text string, offset int) int {
	for back := 0; back < utf8.UTFMax-1 && offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]); back++ {
		offset--
	}
	return offset
}
