package parser_test

import (
	"bytes"
	"flag"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec"
)

func builtinCases(t testing.TB) []corpus.Case {
	t.Helper()
	builtin, err := corpus.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return builtin.Cases
}

func parseCase(c corpus.Case, opts ...parser.Option) (*spec.Feed, error) {
	return parser.Parse(c.Input,
		append(slices.Clip(opts), parser.WithBaseURL(c.BaseURL), parser.WithContentType(c.ContentType))...)
}

func TestRequiredCasesAreWellFormed(t *testing.T) {
	for _, c := range builtinCases(t) {
		if c.Level != "required" || c.Reject {
			continue
		}
		if _, err := parseCase(c, parser.WithStrict()); err != nil {
			t.Errorf("%s: %v", c.ID, err)
		}
	}
}

func TestConcurrentUse(t *testing.T) {
	inputs := [][]byte{[]byte(rssItem("<title>&eacute;</title><pubDate>1 Jul 2020 09:00 Europe/Oslo</pubDate>"))}
	for _, c := range builtinCases(t) {
		inputs = append(inputs, c.Input)
	}
	opts := []parser.Option{parser.WithLimits(parser.Limits{Depth: 100}), parser.WithItemLimit(0),
		parser.WithUnknownElements()}
	var results [4][]*spec.Feed
	var workers sync.WaitGroup
	for i := range results {
		workers.Go(func() {
			for _, input := range inputs {
				feed, _ := parser.Parse(input, opts...)
				results[i] = append(results[i], feed)
			}
		})
	}
	workers.Wait()
	for _, result := range results[1:] {
		if !reflect.DeepEqual(result, results[0]) {
			t.Error("concurrent parses of the same inputs differ")
		}
	}
}

func TestResultOutlivesTheInput(t *testing.T) {
	input := []byte(rss("<title>T</title>"))
	feed, err := parser.Parse(input)
	clear(input)
	if err != nil || feed.Title != "T" {
		t.Errorf("got %+v, %v", feed, err)
	}
}

// FuzzParse checks that no input panics, and what every result must satisfy.
func FuzzParse(f *testing.F) {
	// An engine tries every seed before it starts to search, so it gets only a sample of what a plain test does.
	stride := 1
	if flag.Lookup("test.fuzz").Value.String() != "" {
		stride = 50
	}
	// Its workers are handed the seeds, and would take seconds to load the corpus again.
	var cases []corpus.Case
	if flag.Lookup("test.fuzzworker").Value.String() != "true" {
		cases = builtinCases(f)
	}
	for i, c := range cases {
		if len(c.Input) < 8<<10 && i%stride == 0 {
			f.Add(c.Input, c.BaseURL, c.ContentType)
		}
	}
	for i, e := range illFormed {
		if i%min(stride, 4) == 0 {
			f.Add([]byte(e.input), "https://example.org/a/b", "")
		}
	}
	f.Fuzz(func(t *testing.T, input []byte, baseURL, contentType string) {
		original := bytes.Clone(input)
		opts := []parser.Option{
			parser.WithBaseURL(strings.ToValidUTF8(baseURL, "")), parser.WithContentType(contentType),
			parser.WithUnknownElements(), parser.WithAllElements(), parser.WithWrittenDates(),
			parser.WithLimits(parser.Limits{EntityBytes: 64 << 10, OutputBytes: 64 << 10}),
		}
		feed, err := parser.Parse(input, opts...)
		strict, strictErr := parser.Parse(input, append(opts, parser.WithStrict())...)
		switch {
		case !bytes.Equal(input, original):
			t.Fatal("the input was changed")
		case strictErr == nil && !reflect.DeepEqual(feed, strict):
			t.Fatalf("strict gives %+v, tolerant %+v, %v", strict, feed, err)
		case err == nil:
			checkResult(t, feed)
		case strings.Contains(err.Error(), "\n"), !is[*parser.NotFeedError](err) && !is[*parser.SyntaxError](err) && !is[*parser.LimitError](err):
			t.Fatalf("error %q is not typed or not one line", err)
		}
	})
}

func checkResult(t *testing.T, feed *spec.Feed) {
	if !feed.Format.Valid() {
		t.Fatalf("format = %q", feed.Format)
	}
	asJSON(t, feed)
	checkStrings(t, reflect.ValueOf(feed))
}

func checkStrings(t *testing.T, value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		if s := value.String(); !utf8.ValidString(s) || s != strings.Trim(s, " \t\r\n") {
			t.Fatalf("%q is not valid UTF-8 or not trimmed", s)
		}
	case reflect.Pointer:
		checkStrings(t, value.Elem())
	case reflect.Slice:
		for i := range value.Len() {
			checkStrings(t, value.Index(i))
		}
	case reflect.Struct:
		for i := range value.NumField() {
			checkStrings(t, value.Field(i))
		}
	}
}
