package survey

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/internal/equiv"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec"
)

// compare gives a line for each parser. It gives none for a file that need not be a feed and is not one.
func (r *run) compare(ctx context.Context, s source, input oracle.Input) []feedlog.Line {
	want, refusal := reference.Parse(input)
	var notFeed *parser.NotFeedError
	if errors.As(refusal, &notFeed) && s.optional {
		return nil
	}
	if notFeed != nil && s.mayBeList && !markupStart.Match(input.Data) {
		refusal = fmt.Errorf("%w; nor is it a subscription list, which has an http(s) URL on each line", refusal)
	}
	results := r.Compare(ctx, input, want)
	if refusal != nil {
		lines := r.problemLines(s, refusal)
		for i, result := range results {
			lines[i].Items = result.Items
		}
		return lines
	}
	filled := filledFields(want)
	feed := describe(want, input, filled)
	filled = lists.Keep(filled, scope(r.Fields).holds)
	voters := votersAmong(results)
	var lines []feedlog.Line
	for _, result := range results {
		line := result.line(filled, voters)
		line.Source, line.Feed, line.Fields = s.name(), feed, r.Fields
		lines = append(lines, line)
	}
	return lines
}

func (r *run) problemLines(s source, problem error) (lines []feedlog.Line) {
	for _, p := range r.Parsers {
		lines = append(lines, feedlog.Line{
			Source: s.name(), Parser: p.Info().Name, Version: p.Info().Version,
			Outcome: feedlog.Problem, Reason: excerpt(problem.Error()),
		})
	}
	return lines
}

func describe(feed *spec.Feed, input oracle.Input, filled []string) *feedlog.Feed {
	return &feedlog.Feed{
		Title: excerpt(feed.Title), Format: feed.Format, Items: len(feed.Items), Bytes: len(input.Data),
		Core:    lists.Keep(feedlog.CoreFields(), lists.In(filled)),
		Podcast: lists.Keep(feedlog.PodcastFields(), lists.In(filled)),
	}
}

// line words the oracle's outcome in the form of feeds.jsonl.
func (result ParserResult) line(filled []string, voters []voter) feedlog.Line {
	line := feedlog.Line{
		Parser: result.Parser.Name, Version: result.Parser.Version, Items: result.Items,
		Outcome: feedlog.Outcome(result.Comparison.Outcome),
	}
	switch {
	case result.Comparison.Why == oracle.WhyAdapterError:
		line.Outcome, line.Reason = feedlog.Problem, result.Message
		return line
	case result.Comparison.Outcome == oracle.NotCompared:
		line.Reason = result.Comparison.Why.Words()
	case result.Comparison.Outcome == oracle.Lost:
		line.Reason = result.Message
	}
	for _, field := range filled {
		if isOffered(result.Comparison.Skips(field)) {
			line.Compared++
		} else {
			line.NotOffered = append(line.NotOffered, field)
		}
	}
	for _, group := range result.Groups {
		line.Differences = append(line.Differences, group.summary(pollOn(group.Field, result.Parser.Name, voters)))
	}
	slices.SortStableFunc(line.Differences, func(a, b feedlog.Difference) int {
		return cmp.Or(feedlog.ExcusedLast(a.Policy, b.Policy), cmp.Compare(a.Harm.Rank(), b.Harm.Rank()))
	})
	return line
}

func (g Group) summary(others poll) feedlog.Difference {
	first := g.Members[0]
	d := feedlog.Difference{
		Field: g.Field, Cause: first.Cause, Policy: first.Policy, Harm: first.Harm, Count: len(g.Members),
		Path: first.Path,
	}
	d.Want, d.Got, d.Clipped = excerpts(asCompared(first))
	d.WithParser, d.WithReference = others.sides(first)
	for _, member := range g.Members {
		// The parser and the reference have a vote each, which cancel.
		if withParser, withReference := others.sides(member); len(withParser) > len(withReference) {
			d.Outvoted++
		}
	}
	return withCauses(d, g.Causes)
}

// asCompared respells long HTML as the equivalences do. Otherwise its excerpt could show no more than two
// attributes in another order.
func asCompared(d oracle.Difference) (want, got any) {
	wantText, _ := d.Want.(string)
	gotText, _ := d.Got.(string)
	field, _ := spec.LookupField(d.Field())
	if field.Kind != spec.KindHTML || min(len(wantText), len(gotText)) <= excerptLength {
		return d.Want, d.Got
	}
	wantText, gotText = equiv.ParseHTML(wantText).String(), equiv.ParseHTML(gotText).String()
	if wantText == gotText {
		return d.Want, d.Got
	}
	return wantText, gotText
}

// excerpt gives a copy, since a part of a string would keep its whole document in memory.
func excerpt(text string) string { return strings.Clone(plain.Clip(text, excerptLength)) }

// excerpts cuts long texts to the part around where they first differ.
func excerpts(want, got any) (wantPart, gotPart any, isCut bool) {
	wantText, isWantText := want.(string)
	gotText, isGotText := got.(string)
	wantCut, gotCut := plain.ClipAtDifference(wantText, gotText, excerptLength)
	if isWantText {
		want = strings.Clone(wantCut)
	}
	if isGotText {
		got = strings.Clone(gotCut)
	}
	return want, got, wantCut != wantText || gotCut != gotText
}

// excerptLength is how many characters of a text a line holds.
const excerptLength = 240
