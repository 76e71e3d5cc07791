package peers

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"text/template"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// snippetForm is the part of a manifest that says how to call the library without feedproof.
type snippetForm struct {
	// File is the name to save the code under, and Run is the command, to which the input's file is added.
	File string `yaml:"file"`
	Run  string `yaml:"run"`
	// Install is a template for the command that brings the library into an empty folder.
	Install string `yaml:"install"`
	// Code is a template for the program.
	Code string `yaml:"code"`
	// Libraries names, by family, a companion that reads that family in place of the parser's own package.
	Libraries map[string]string `yaml:"libraries"`
	// Whole is the expression for the library's whole result.
	Whole string `yaml:"whole"`
	// Fields has expressions for parts of it. A key is a field of the model, perhaps after a family, as in
	// "atom items.title". In an expression, # stands for the item's index.
	Fields map[string]string `yaml:"fields"`
}

// snippetBlanks is what a snippet's templates are filled with.
type snippetBlanks struct {
	// Value is the expression to print.
	Value string
	// BaseURL and ContentType are string literals, or empty if the input has none.
	BaseURL, ContentType string
	// Family is "rss", "atom" or "json", or empty if the input is no feed.
	Family string
	// Version is the release to install: the one that has the fault, or else the pinned one.
	Version string
	// These are set only for a checkout, as words of a shell: its folder, the folder in which feedproof builds it as
	// it then stands, and the package that it holds.
	Checkout, Built, Package string
	// A toolchain's command for a checkout is made of these parts of the manifest.
	File, Install, Run string
}

func (s snippetForm) validate() error {
	if s.Code == "" {
		return nil
	}
	if s.File == "" || s.Run == "" || s.Whole == "" {
		return errors.New("a snippet needs file, run and whole beside its code")
	}
	_, codeErr := snippetBlanks{}.fill(s.Code)
	_, installErr := snippetBlanks{}.fill(s.Install)
	return errors.Join(codeErr, installErr)
}

func (b snippetBlanks) fill(text string) (string, error) {
	form, err := template.New("snippet").Parse(text)
	if err != nil {
		return "", err
	}
	var filled strings.Builder
	err = form.Execute(&filled, b)
	return filled.String(), err
}

// Snippet gives a short program that shows a fault by calling the library itself. The parser is named as for
// [Lookup]. If it has no manifest, or its manifest no snippet, the fault's own is returned, which may be nil.
func Snippet(parser string, f fault.Fault) *fault.Snippet {
	p, err := Lookup(parser)
	if err != nil || p.manifest.Snippet.Code == "" {
		return f.Snippet
	}
	form, example := p.manifest.Snippet, f.Example
	family, _, _ := strings.Cut(string(example.Format), "-")
	blanks := snippetBlanks{
		Value:       form.expression(family, example.Difference),
		BaseURL:     p.toolchain().literal(example.Failing.BaseURL),
		ContentType: p.toolchain().literal(example.Failing.ContentType),
		Family:      family,
		Version:     p.manifest.Version,
	}
	if p.isRelease(f.Version) {
		blanks.Version = f.Version
	}
	code, codeErr := blanks.fill(form.Code)
	command, commandErr := p.snippetCommand(f, blanks)
	if codeErr != nil || commandErr != nil {
		return f.Snippet
	}
	return &fault.Snippet{
		Language: p.Language(), Library: form.Libraries[family], File: form.File, Code: code,
		Command: command + " " + example.FailingFile(),
	}
}

// snippetCommand runs a snippet on the release or the checkout that has the fault. It lacks the input's file.
func (p Peer) snippetCommand(f fault.Fault, blanks snippetBlanks) (command string, err error) {
	isRelease := p.isRelease(f.Version)
	// A folder that is only remembered stands for a release, and one that is named may report a release's version.
	isCheckout := p.checkout.dir != "" && p.String() != p.Name && (!isRelease || p.manifest.Checkout.Required)
	switch {
	case isCheckout:
		blanks.Checkout, blanks.Package = plain.ShellWord(p.checkout.dir), plain.ShellWord(p.checkout.library)
		blanks.Built = `"$(feedproof parsers dir ` + plain.ShellWord(p.String()) + `)"`
	case !isRelease && f.Snippet != nil:
		// Only the command that judged a checkout knew where it lies.
		return f.Snippet.Command[:max(strings.LastIndexByte(f.Snippet.Command, ' '), 0)], nil
	}
	blanks.File, blanks.Run = p.manifest.Snippet.File, p.manifest.Snippet.Run
	if blanks.Install, err = blanks.fill(p.manifest.Snippet.Install); err != nil {
		return "", err
	}
	if isCheckout && p.toolchain().onCheckout != "" {
		return blanks.fill(p.toolchain().onCheckout)
	}
	return blanks.fill("{{with .Install}}{{.}} && {{end}}{{.Run}}")
}

// isRelease reports whether a version, which is an adapter's word, is an exact one, and so safe in a command.
func (p Peer) isRelease(version string) bool {
	return isExact(strings.TrimPrefix(version, p.toolchain().versionPrefix))
}

// expression is the narrowest that the manifest has for the place of a difference.
func (s snippetForm) expression(family string, d oracle.Difference) string {
	steps := strings.Split(d.Field(), ".")
	index, isInItem := itemIndex(d.Path)
	// An item that is lost, or is one too many, shows only in the whole list.
	if steps[0] == "items" && (!isInItem || len(steps) == 1 || d.Harm == oracle.ItemLost) {
		return s.Whole
	}
	for length := len(steps); length > 0; length-- {
		field := strings.Join(steps[:length], ".")
		if expression := cmp.Or(s.Fields[family+" "+field], s.Fields[field]); expression != "" {
			return strings.ReplaceAll(expression, "#", strconv.Itoa(index))
		}
	}
	return s.Whole
}

func itemIndex(path string) (index int, found bool) {
	_, err := fmt.Sscanf(path, "items.%d", &index)
	return index, err == nil
}

// literal writes an address or a header as a string of the language. It gives nothing for an empty one.
func (t *toolchain) literal(text string) string {
	if text == "" {
		return ""
	}
	quote := cmp.Or(t.quote, `"`)
	var inside strings.Builder
	for _, character := range text {
		switch written := string(character); {
		case written == quote || written == `\`:
			inside.WriteString(`\` + written)
		case plain.Line(written) != written:
			// The languages spell control characters in different ways, and an address has a way of its own.
			inside.WriteString(url.PathEscape(written))
		default:
			inside.WriteString(written)
		}
	}
	return quote + inside.String() + quote
}
