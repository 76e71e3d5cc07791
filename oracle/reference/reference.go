// Package reference presents the reference parser to the oracle.
package reference

import (
	"slices"
	"sync"

	"github.com/feedproof/feedproof/internal/base/version"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec"
)

// Name is the reference parser's name on the command line and in results.
const Name = "reference"

// Parser returns the reference parser, in this process.
func Parser() oracle.Parser {
	return oracle.Func(oracle.Info{
		Name: Name, Version: version.Number, Language: "Go", Formats: spec.Formats(), Fields: slices.Clone(wholeModel()),
		Own: true, SelfGraded: true,
	}, Parse)
}

// wholeModel is the shortest declaration that offers every field.
var wholeModel = sync.OnceValue(func() (names []string) {
	for _, field := range spec.Fields() {
		offersField := func(declared string) bool { return spec.Declares(declared, field.Name) }
		if !slices.ContainsFunc(names, offersField) {
			names = append(names, field.Name)
		}
	}
	return names
})

// Parse is [parser.Parse] on the oracle's form of input. Like every parser that is judged, it sanitises nothing.
func Parse(input oracle.Input) (*spec.Feed, error) {
	return parser.Parse(input.Data,
		parser.WithBaseURL(input.BaseURL), parser.WithContentType(input.ContentType), parser.WithUnsafeURLs())
}
