package own

import (
	"encoding/json"
	"slices"
	"strings"
)

// Texts gives the first path at which an output holds each text, which is trimmed.
func Texts(output any) map[string]Path {
	texts := map[string]Path{}
	Walk(output, func(path Path, leaf any) {
		if text := strings.TrimSpace(textOf(leaf)); texts[text] == nil {
			texts[text] = path
		}
	})
	return texts
}

func textOf(leaf any) string {
	if number, isNumber := leaf.(json.Number); isNumber {
		return string(number)
	}
	text, _ := leaf.(string)
	return text
}

// Keeper returns a test of whether an output still holds a text that another held at a path, and of what stands there
// now. A library may key its values by prefix, cut a text into nodes, or hand markup back as it was written. So the
// text may be anywhere, in pieces or spaced otherwise, and markup in its place is not looked into.
func Keeper(output any) func(text string, at Path) (isKept bool, now any) {
	var all strings.Builder
	Walk(output, func(_ Path, leaf any) { all.WriteString(withoutSpace(textOf(leaf))) })
	return func(text string, at Path) (isKept bool, now any) {
		if strings.Contains(all.String(), withoutSpace(text)) {
			return true, nil
		}
		// The pieces of a text lie side by side in a list, with their names and the comments between them.
		near := at[:max(len(at)-2, 0)]
		var pieces strings.Builder
		Walk(output, func(path Path, leaf any) {
			if slices.Equal(path, at) {
				now = leaf
			}
			if piece := withoutSpace(textOf(leaf)); path.Within(near) && strings.Contains(withoutSpace(text), piece) {
				pieces.WriteString(piece)
			}
		})
		isRaw := countMarkup(textOf(now)) > countMarkup(text)
		return isRaw || strings.Contains(pieces.String(), withoutSpace(text)), now
	}
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

func countMarkup(text string) int { return strings.Count(text, "<") + strings.Count(text, "&") }
