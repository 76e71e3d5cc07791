package fault

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
)

// FailingFile is the name under which a report and a snippet expect the failing input.
func (e Example) FailingFile() string { return "failing" + e.extension() }

// TwinFile is the name under which a report offers the passing twin.
func (e Example) TwinFile() string { return "twin" + e.extension() }

func (e Example) extension() string {
	if strings.HasPrefix(string(e.Format), "json") {
		return ".json"
	}
	return ".xml"
}

// Markdown writes the fault as a bug report that can be filed as it stands.
func (f Fault) Markdown() string {
	var report strings.Builder
	fmt.Fprintf(&report, "## %s\n\n", plain.Prose(f.Title))
	fmt.Fprintf(&report, "Seen in %s. Kind: %s. %s\n\n",
		plain.Prose(f.library()), plain.Prose(string(f.Kind)), plain.Prose(f.Reason))
	if f.AvoidedBy != "" {
		fmt.Fprintf(&report, "It happens with the default options. The option %s avoids it.\n\n", plain.Code(f.AvoidedBy))
	}
	report.WriteString(f.Remark())
	f.Example.writeOutcome(&report)
	writeInput(&report, "Failing input", f.Example.FailingFile(), f.Example.Failing)
	if twin := f.Example.Twin; twin != nil {
		writeInput(&report, "Its twin, which lacks only the cause and is read rightly", f.Example.TwinFile(), *twin)
	}
	if f.Example.Stack != "" {
		fmt.Fprintf(&report, "\n### Stack\n\n%s", plain.Fenced("", f.Example.Stack))
	}
	f.writeClause(&report)
	if s := f.Snippet; s != nil {
		fmt.Fprintf(&report, "\n### To see it without feedproof\n\nSave this as %s beside %s, and run %s.\n\n%s",
			plain.Code(s.File), plain.Code(f.Example.FailingFile()), plain.Code(s.Command), plain.Fenced("", s.Code))
	}
	f.writeEvidence(&report)
	return report.String()
}

// library names the package to whose makers the report should go.
func (f Fault) library() string {
	if f.Snippet != nil && f.Snippet.Library != "" {
		return f.Snippet.Library + " (which feedproof judges as part of " + f.Parser + ")"
	}
	return f.Parser + " " + f.Version
}

func writeLine(report *strings.Builder, label, text string) {
	if text != "" {
		fmt.Fprintf(report, "- %s: %s\n", label, plain.Code(text))
	}
}

func (e Example) writeOutcome(report *strings.Builder) {
	d := e.Difference
	if d.Harm == oracle.FeedLost {
		writeLine(report, "Wanted", cmp.Or(fmt.Sprint(d.Want), "a feed"))
		writeLine(report, "Got", string(d.Cause)+": "+e.Message)
		return
	}
	want, got := Contrast(d.Want, d.Got)
	writeLine(report, "Field", d.Path)
	writeLine(report, "Wanted", want)
	writeLine(report, "Got", got)
}

// Contrast prints two values so that the place where they part is in view, however long they are.
func Contrast(want, got any) (wantShown, gotShown string) {
	const longest = 180
	wantText, _ := want.(string)
	gotText, _ := got.(string)
	if wantText != "" && gotText != "" {
		want, got = plain.ClipAtDifference(wantText, gotText, longest)
	}
	return plain.Value(want), plain.Value(got)
}

func (f Fault) writeClause(report *strings.Builder) {
	rule := f.Clause
	if rule == nil {
		return
	}
	fmt.Fprintf(report, "\n### Clause\n\nThis is feedproof's own statement of the rule, not a quotation:\n\n%s\n",
		plain.Fenced("", strings.TrimSpace(rule.Statement)))
	writeLine(report, "Rule", fmt.Sprintf("%s (%s)", rule.ID, rule.Level))
	writeLine(report, "Source", strings.Trim(rule.Citation.Document+", "+rule.Citation.Section, ", "))
	writeLine(report, "Address", rule.Citation.URL)
	if rule.Citation.Unopened {
		report.WriteString("- The source could not be opened, so the rule rests on other people's accounts of it.\n")
	}
}

func (f Fault) writeEvidence(report *strings.Builder) {
	report.WriteString("\n### Found by feedproof\n\n")
	writeLine(report, "Fault", f.ID)
	if f.Status.rank() > 0 {
		writeLine(report, "Status", f.StatusInWords())
	}
	writeLine(report, "Note", f.Note)
	writeLine(report, "Read rightly by", strings.Join(f.RightIn, ", "))
	writeLine(report, "Cases", strings.Join(f.Cases, ", "))
	writeLine(report, "Fuzzed inputs", strings.Join(f.Findings, ", "))
	if f.Feeds > 0 {
		writeLine(report, "Feeds compared that show it", fmt.Sprint(f.Feeds))
	}
}
