// Package smoke tries an adapter on inputs that no library gets wrong. Once those pass, it varies them, and what
// then goes wrong is the library's doing.
package smoke

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// Report is what a check found, in sentences for the adapter's author.
type Report struct {
	// Problems make the adapter's results untrustworthy. Notes only cost it something, or are about the library.
	Problems, Notes []string
}

// basics are the fields that the samples have.
var basics = []string{"title", "site_url", "items", "items.guid", "items.date", "items.url", "items.title",
	"items.content"}

// mainFormats are tried if the parser reads any: a library's trouble with an old one is for the corpus to find.
var mainFormats = []spec.Format{spec.RSS20, spec.Atom10, spec.JSON11}

// Check tries a started adapter, whose first line has therefore been found good.
func Check(ctx context.Context, parser oracle.Parser) Report {
	c := checker{ctx: ctx, parser: parser, info: parser.Info()}
	if c.info.Version == "" {
		c.problem(`its first line has no "version", so results cannot say what was judged`)
	}
	formats := lists.Keep(mainFormats, c.info.Reads)
	if len(formats) == 0 {
		formats = c.info.Formats[:1]
	}
	for _, format := range formats {
		c.reads(fmt.Sprintf("a plain %s feed", format), sample(format))
	}
	// The rest would only repeat the same fault.
	if len(c.Problems) > 0 {
		return c.Report
	}

	input := sample(formats[0])
	c.reads(`a request without "base_url" and "content_type", which are optional`, oracle.Input{Data: input.Data})
	long := slices.Concat(input.Data, bytes.Repeat([]byte("\n"), 300<<10))
	c.reads("a feed of 300 KB, which comes as one long line", oracle.Input{Data: long})
	c.refusesWhatIsNoFeed()
	c.reads("a plain feed after those that were refused", input)
	c.times(input)
	c.takesOptions(input)
	for _, format := range formats {
		c.givesOwnOutput(format)
		c.copesWithLess(format)
	}
	return c.Report
}

type checker struct {
	Report
	ctx    context.Context
	parser oracle.Parser
	info   oracle.Info
}

func (c *checker) problem(format string, args ...any) {
	c.Problems = append(c.Problems, fmt.Sprintf(format, args...))
}

func (c *checker) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.Notes, note) {
		c.Notes = append(c.Notes, note)
	}
}

func (c *checker) reads(what string, input oracle.Input) {
	answer := c.parser.Parse(c.ctx, input)
	if answer.Feed == nil {
		c.problem("%s: %s", what, explain(answer))
		return
	}
	want := reference.Parser().Parse(c.ctx, input).Feed
	for _, d := range c.wrongBasics(want, answer, input) {
		c.problem("%s: %s; %s", what, describe(d), advice(d))
	}

	// A field that is wrong when held to an empty feed is one that the answer has.
	undeclared := oracle.Info{Formats: []spec.Format{want.Format}}
	for _, field := range basics {
		if field != "items" && !c.info.Offers("", field) {
			undeclared.Fields = append(undeclared.Fields, field)
		}
	}
	empty := &spec.Feed{Format: want.Format, Items: make([]spec.Item, len(answer.Feed.Items))}
	for _, d := range oracle.Weigh(empty, answer, undeclared, input).Differences {
		if d.Field() != "items" {
			c.note(`it answers with %s, which earns nothing until it is listed in "fields"`, d.Field())
		}
	}
}

func (c *checker) wrongBasics(want *spec.Feed, answer oracle.Answer, input oracle.Input) []oracle.Difference {
	return slices.DeleteFunc(oracle.Weigh(want, answer, c.info, input).Differences, func(d oracle.Difference) bool {
		return d.Policy != "" || !slices.Contains(basics, d.Field())
	})
}

// copesWithLess leaves each optional part out of a sample that was read rightly. The adapter has shown that it maps
// the fields, so a value that is now lost is lost by the library.
func (c *checker) copesWithLess(format spec.Format) {
	for _, part := range optionalParts {
		input := sample(format)
		if !part.pattern.Match(input.Data) {
			continue
		}
		input.Data = part.pattern.ReplaceAll(input.Data, nil)
		what := fmt.Sprintf("a plain %s feed without %s", format, part.name)
		answer := c.parser.Parse(c.ctx, input)
		switch {
		case answer.Failure == oracle.Error:
			c.problem("%s: %s", what, explain(answer))
		case answer.Feed == nil:
			c.note("the library, not the adapter, fails on %s: %s", what, plain.Clip(answer.Message, 300))
		default:
			for _, d := range c.wrongBasics(reference.Parser().Parse(c.ctx, input).Feed, answer, input) {
				c.note("the library, not the adapter, misreads %s: %s", what, describe(d))
			}
		}
	}
}

func describe(d oracle.Difference) string {
	return fmt.Sprintf("%s should be %s but is %s", d.Path, plain.Value(d.Want), plain.Value(d.Got))
}

func advice(d oracle.Difference) string {
	want, _ := d.Want.(string)
	switch {
	case d.Field() == "items":
		return `"items" needs one object for each item, in order`
	case d.Got == nil:
		return fmt.Sprintf(`map it, or take %s out of "fields"`, d.Field())
	case want == title:
		return `hand the library the bytes that "input" decodes to, and write UTF-8`
	}
	return "map the library's own value, or declare the policy that explains it"
}

func explain(answer oracle.Answer) string {
	message := plain.Clip(answer.Message, 300)
	switch answer.Failure {
	case oracle.Rejected:
		return fmt.Sprintf(`refused (%s); is "input" decoded from base64, and does the library read this format?`,
			message)
	case oracle.Timeout:
		return message + "; end each answer with a line feed, and flush it"
	case oracle.Crash:
		return "crashed: " + message
	}
	return message
}

var nonFeeds = []struct{ name, data string }{
	{"an empty input", ""}, {"text that is no feed", "no feed here"}, {"bytes that are not UTF-8", "\x89PNG\xff\xfe"},
}

// refusesWhatIsNoFeed accepts an empty feed too: whether that is right is the library's affair, and the corpus judges
// it. So is a crash on only some of the inputs, since the adapter has then shown that it can pass a refusal on.
func (c *checker) refusesWhatIsNoFeed() {
	var crashes []string
	for _, each := range nonFeeds {
		switch answer := c.parser.Parse(c.ctx, oracle.Input{Data: []byte(each.data)}); {
		case answer.Feed != nil && len(answer.Feed.Items) > 0:
			c.problem("%s: answered with items; is something kept from the request before?", each.name)
		case answer.Failure == oracle.Crash:
			crashes = append(crashes, each.name+": "+explain(answer))
		case answer.Feed == nil && answer.Failure != oracle.Rejected:
			c.problem(`%s: %s; answer the library's own errors with "rejected"`, each.name, explain(answer))
		}
	}
	if len(crashes) == len(nonFeeds) {
		c.problem(`%s; answer the library's own errors with "rejected", and keep running`, crashes[0])
		return
	}
	for _, crash := range crashes {
		c.note(`%s; that counts against the library, so answer with "rejected" if it means to throw this`, crash)
	}
}

func (c *checker) times(input oracle.Input) {
	timer, ok := c.parser.(interface {
		Time(context.Context, oracle.Input, int) (oracle.Timing, error)
	})
	if !ok {
		return
	}
	if _, err := timer.Time(c.ctx, input, 2); err != nil {
		c.note(`it does not answer "repeat" with "seconds", which only "feedproof bench" needs`)
	}
}
