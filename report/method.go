package report

import (
	"bytes"
	"html/template"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markdownparser "github.com/yuin/goldmark/parser"

	"github.com/feedproof/feedproof/docs"
)

// shortAnchors gives, for a heading's id, the anchors that the site's links use. They are permanent.
var shortAnchors = map[string][]string{
	"where-the-cases-come-from": {"provenance", "self-graded"},
	"disputing-a-case":          {"dispute"},
}

// relativeLink matches a drawn link to another page of the manual.
var relativeLink = regexp.MustCompile(`(?s)<a href="([^"#][^":]*)">(.*?)</a>`)

// Manual draws the manual's account of the method. Its text is this program's own, and so is trusted.
func (p project) Manual() (template.HTML, error) {
	source, err := docs.Pages.ReadFile("reference/faults.md")
	if err != nil {
		return "", err
	}
	converter := goldmark.New(
		goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(markdownparser.WithAutoHeadingID()))
	var out bytes.Buffer
	err = converter.Convert(source, &out)
	drawn := relativeLink.ReplaceAllStringFunc(out.String(), p.manualLink)
	for heading, anchors := range shortAnchors {
		start := `<h2 id="` + heading + `">`
		for _, anchor := range anchors {
			drawn = strings.Replace(drawn, start, start+`<span id="`+anchor+`"></span>`, 1)
		}
	}
	return template.HTML(drawn), err
}

// manualLink leads to the project's copy of a page. If the project has no address, only the link's text is left.
func (p project) manualLink(drawn string) string {
	parts := relativeLink.FindStringSubmatch(drawn)
	if p == "" {
		return parts[2]
	}
	address := p.join("blob/HEAD/" + path.Join("docs/reference", parts[1]))
	return `<a href="` + template.HTMLEscapeString(address) + `">` + parts[2] + "</a>"
}
