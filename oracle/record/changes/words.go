package changes

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
)

// headline sums the report up, as in "3 changes: 1 regressed, 2 changed".
func (r *Report) headline() string {
	if len(r.Changes) == 0 {
		return "No change found in " + plain.Count(r.Inputs, "input")
	}
	var counts []string
	for _, verdict := range verdicts {
		if count := r.Count(verdict); count > 0 {
			counts = append(counts, fmt.Sprint(count, " ", verdict))
		}
	}
	return plain.Count(len(r.Changes), "change") + " of behaviour: " + strings.Join(counts, ", ")
}

// method says what was tried.
func (r *Report) method() string {
	sources := lists.Map(r.Tried, func(tried Tried) string { return fmt.Sprint(tried.Inputs, " ", tried.Source) })
	saw := "all that the library returns"
	if r.Saw == Model {
		saw = "only the fields of feedproof's model"
	}
	return fmt.Sprintf("Compared %s, on %s: %s.", saw, plain.Count(r.Inputs, "input"), strings.Join(sources, ", "))
}

// quoting writes text from a feed or a parser into a line.
type quoting func(string) string

// name is for a path, an id or the like, which is cut if it is long.
func (quote quoting) name(text string) string { return quote(plain.Clip(text, longestName)) }

const longestName = 120

func (e Entry) title(quote quoting) string {
	title := e.What
	if e.Path != "" {
		title = quote.name(e.Path) + " " + title
	}
	if e.Parser != "" {
		title += " in " + quote.name(e.Parser)
	}
	return title
}

// some lists the first of some names, and counts the rest.
func some(names []string, quote quoting) string {
	const most = 3
	shown := strings.Join(lists.Map(lists.First(names, most), quote.name), ", ")
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", shown, len(names)-most)
	}
	return shown
}

// details gives the sentences that follow an example.
func (e Entry) details(quote, prose quoting) (sentences []string) {
	add := func(format string, args ...any) { sentences = append(sentences, fmt.Sprintf(format, args...)) }
	add("The input is from %s.", prose(plain.Clip(e.Example.From, 2*longestName)))
	if e.Example.BaseURL != "" {
		add("It is fetched from %s.", quote.name(e.Example.BaseURL))
	}
	if e.Example.ContentType != "" {
		add("It is served as %s.", quote.name(e.Example.ContentType))
	}
	if shown := e.Example.shownInput(); shown != strings.TrimSpace(e.Example.Input) {
		add("%s gives its exact bytes.", quote("--json"))
	}
	if len(e.Also) > 0 {
		add("The change also shows at %s.", some(e.Also, quote))
	}
	if len(e.Cases) > 0 {
		verb := map[Verdict]string{Regressed: "breaks", Changed: "shows in", Fixed: "mends"}[e.Verdict]
		add("It %s %s: %s.", verb, plain.Count(len(e.Cases), "case"), some(e.Cases, quote))
	}
	return sentences
}

func (e Example) shownInput() string {
	const longest = 1500
	text, _ := markup.Decode([]byte(cmp.Or(string(e.Exact), e.Input)), e.ContentType)
	return plain.Text(plain.Clip(strings.TrimSpace(text), longest))
}

// shownValues gives each value on a line, cut so that the place where they part stays in view.
func (e Example) shownValues() (before, after string) {
	const longest = 300
	before, after = plain.ClipAtDifference(plain.JSON(e.Old), plain.JSON(e.New), longest)
	return plain.Line(before), plain.Line(after)
}

// Text gives the report for a terminal.
func (r *Report) Text() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s -> %s\n", plain.Line(r.Old), plain.Line(r.New))
	for _, e := range r.Changes {
		fmt.Fprintf(&out, "\n%s: %s (%s)\n", e.Verdict, e.title(plain.Line), plain.Count(e.Inputs, "input"))
		for line := range strings.SplitSeq(e.Example.shownInput(), "\n") {
			fmt.Fprintln(&out, "  |", line)
		}
		before, after := e.Example.shownValues()
		fmt.Fprintf(&out, "  - %s\n  + %s\n", before, after)
		if e.Rule != nil {
			fmt.Fprintf(&out, "  Rule %s: %s\n", plain.Line(e.Rule.ID), plain.Line(e.Rule.Statement))
		}
		fmt.Fprintln(&out, " ", strings.Join(e.details(plain.Line, plain.Line), "\n  "))
	}
	fmt.Fprintf(&out, "\n%s.\n%s\n", r.headline(), r.method())
	for _, note := range r.Notes {
		fmt.Fprintln(&out, plain.Line(strings.TrimSpace(note)))
	}
	return out.String()
}
