package feedlog

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/go-json-experiment/json"

	"github.com/feedproof/feedproof/internal/base/plain"
)

// Read yields the lines of a feeds.jsonl one at a time, and stops after an error. A last line that
// is cut off is left out, since that is how the file of a run that was killed may end.
func Read(name string) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		file, err := os.Open(name)
		if err != nil {
			yield(Line{}, err)
			return
		}
		defer func() { _ = file.Close() }()
		reader := bufio.NewReader(file)
		for number := 1; ; number++ {
			text, readErr := reader.ReadBytes('\n')
			isLast := errors.Is(readErr, io.EOF)
			if readErr != nil && !isLast {
				yield(Line{}, readErr)
				return
			}
			line, err := Decode(text)
			switch {
			case err == nil:
				if !yield(line, nil) {
					return
				}
			case !isLast && len(bytes.TrimSpace(text)) > 0:
				yield(Line{}, fmt.Errorf("%s: line %d: %w", name, number, err))
				return
			}
			if isLast {
				return
			}
		}
	}
}

// Decode reads one line's text.
func Decode(text []byte) (Line, error) {
	var line Line
	// Windows editors put a byte order mark before the first line.
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &line); err != nil {
		return Line{}, err
	}
	if line.Source == "" || line.Outcome == "" {
		return Line{}, errors.New(`not a line of feeds.jsonl: it needs the keys "source" and "outcome"`)
	}
	return line, nil
}

// Encode gives the text of lines, each with its line feed.
func Encode(lines ...Line) (text []byte) {
	for _, line := range lines {
		text = append(append(text, plain.JSON(line)...), '\n')
	}
	return text
}
