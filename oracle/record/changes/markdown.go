package changes

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
)

const (
	// GitHub takes 65,536 characters in a comment. Examples stop at the first limit, and titles at the second.
	roomForExamples, roomForTitles = 48_000, 58_000
	// unfolded is how many entries a reader sees without a click.
	unfolded = 5
)

var marks = map[Verdict]string{Regressed: "🔴", Changed: "🟡", Fixed: "🟢"}

// Markdown gives the report as one comment on a pull request. All text from feeds and parsers is in code spans and
// code blocks, where it is no markup and mentions nobody.
func (r *Report) Markdown() string {
	const mostNotes, longestNote = 20, 300
	var out strings.Builder
	fmt.Fprintf(&out, "### feedproof: %s\n\n%s → %s\n\n", r.headline(),
		plain.Code(plain.Clip(r.Old, longestName)), plain.Code(plain.Clip(r.New, longestName)))
	out.WriteString(r.method() + "\n")
	for _, note := range lists.First(r.Notes, mostNotes) {
		fmt.Fprintf(&out, "- %s\n", plain.Prose(plain.Clip(strings.TrimSpace(note), longestNote)))
	}
	end := ""
	for i, e := range r.Changes {
		if i == unfolded {
			end = "\n</details>\n"
			fmt.Fprintf(&out, "\n<details><summary>%s</summary>\n", plain.Count(len(r.Changes)-i, "more change"))
		}
		title := fmt.Sprintf("\n#### %s %s: %s · %s\n", marks[e.Verdict], plain.Heading(string(e.Verdict)),
			e.title(plain.Code), plain.Count(e.Inputs, "input"))
		if out.Len()+len(title) > roomForTitles {
			fmt.Fprintf(&out, "\nThere is no room here for the last %d, which `--json` gives.\n", len(r.Changes)-i)
			break
		}
		out.WriteString(title)
		if example := e.markdownExample(); out.Len()+len(example) <= roomForExamples {
			out.WriteString(example)
		}
	}
	return out.String() + end
}

var plainAddress = regexp.MustCompile(`^https?://[\w./#?=&%~:+-]+$`)

func (e Entry) markdownExample() string {
	const longestStatement = 400
	input, language := e.Example.shownInput(), "xml"
	if strings.HasPrefix(input, "{") {
		language = "json"
	}
	before, after := e.Example.shownValues()
	text := "\n" + plain.Fenced(language, input) + plain.Fenced("diff", "- "+before+"\n+ "+after)
	if e.Rule != nil {
		cited := e.Rule.Citation
		source := plain.Prose(plain.Clip(cited.Document+", "+cited.Section, longestName))
		if plainAddress.MatchString(cited.URL) {
			source = "[" + source + "](" + cited.URL + ")"
		}
		text += fmt.Sprintf("\n> %s (%s)\n", plain.Prose(plain.Clip(e.Rule.Statement, longestStatement)), source)
	}
	return text + "\n" + strings.Join(e.details(plain.Code, plain.Prose), " ") + "\n"
}
