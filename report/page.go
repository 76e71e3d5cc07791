package report

import (
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/spec"
)

//go:embed templates assets
var embedded embed.FS

// page is one HTML file, which its template draws from Body.
type page struct {
	Site           *site
	Path, Template string
	Title          string
	// Section is the path of the navigation entry that the page belongs under.
	Section string
	Body    any
}

// link is text that leads to a path from the top of the site. With no path it is text alone.
// If its text starts with a number, it leads to a list of that length.
type link struct{ Text, Path string }

func (p page) draw() ([]byte, error) {
	templates := topTemplates
	if strings.Contains(p.Path, "/") {
		templates = nestedTemplates
	}
	var out strings.Builder
	if err := templates().ExecuteTemplate(&out, p.Template, p); err != nil {
		return nil, fmt.Errorf("drawing %s: %w", p.Path, err)
	}
	// Escaping leaves control characters and direction overrides as they are.
	return []byte(plain.Text(out.String())), nil
}

// Templates are parsed on first use, so that other commands start fast.
var (
	topTemplates    = sync.OnceValue(func() *template.Template { return parseTemplates("") })
	nestedTemplates = sync.OnceValue(func() *template.Template { return parseTemplates("../") })
)

// parseTemplates makes the templates for pages from which root leads to the top of the site. That is written into
// their text, since a call for each link would take much of the time of drawing.
func parseTemplates(root string) *template.Template {
	all := template.New("").Funcs(template.FuncMap{
		"count":     count,
		"thousands": thousands,
		"howCommon": census.HowCommon,
		"groups":    groupsOf,
		"groupName": groupName,
		"inWords":   inWords,
		"counted":   counted,
		"topic":     topicName,
		"format":    func(format spec.Format) string { return formatName(string(format)) },
		"platform":  platformName,
		"web":       webAddress,
		"contrast":  newContrast,
		"visible":   textHTML,
		"policies":  oracle.Policies,
	})
	names, _ := fs.Glob(embedded, "templates/*.html") // The files are embedded, so neither call fails.
	for _, name := range names {
		text, _ := embedded.ReadFile(name)
		template.Must(all.New(name).Parse(strings.ReplaceAll(string(text), "{{root}}", root)))
	}
	return all
}
