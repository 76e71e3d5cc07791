package diagnose

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// inPlainRSS writes the right answers of a member and its twin as plain RSS. If the parser errs there in the very same
// way, its mistake follows the values, whatever format or element brought them. It returns the member as it shows
// there, or nil.
func (t *Tracer) inPlainRSS(ctx context.Context, m member) *member {
	if m.failing.want == nil || m.crashes || m.lacks != "" || m.declared != nil {
		return nil
	}
	failing, hasTwin := plainRSS(m.failing.want), m.twin != nil && m.twin.want != nil
	if hasTwin && bytes.Equal(failing.Data, plainRSS(m.twin.want).Data) {
		return nil
	}
	w, isSame := target{first: m.difference, failure: failureOf(m.failing.answer)}.inAnyItem(t.read(ctx, failing))
	if !isSame || hasTwin && !w.isGoneFrom(t.read(ctx, plainRSS(m.twin.want))) {
		return nil
	}
	members := t.causesOf(ctx, focus{document: documentOf(failing), target: w})
	if len(members) == 0 {
		return nil
	}
	// A gap or a declared choice in plain RSS does not speak for another format or element.
	if there := t.decide(ctx, members[0]); there.lacks != "" || there.declared != nil {
		return nil
	}
	members[0].kind = m.kind
	return &members[0]
}

// rssWriter leaves out an element that would be empty.
type rssWriter struct{ bytes.Buffer }

func (w *rssWriter) element(tag, text string) {
	if name, _, _ := strings.Cut(tag, " "); text != "" {
		fmt.Fprintf(w, "<%s>%s</%s>\n", tag, markup.Escape(text), name)
	}
}

func (w *rssWriter) date(name string, date time.Time) {
	if !date.IsZero() {
		w.element(name, date.UTC().Format("Mon, 02 Jan 2006 15:04:05 GMT"))
	}
}

// plainRSS writes the values that RSS 2.0 has elements for.
func plainRSS(feed *spec.Feed) oracle.Input {
	var w rssWriter
	w.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<rss version="2.0"><channel>` + "\n")
	w.element("title", feed.Title)
	w.element("link", feed.SiteURL)
	w.element("description", feed.Description)
	w.element("language", feed.Language)
	w.element("copyright", feed.Copyright)
	w.element("generator", feed.Generator)
	w.date("pubDate", feed.Published)
	w.date("lastBuildDate", feed.Modified)
	if feed.Image != nil {
		w.WriteString("<image>")
		w.element("url", feed.Image.URL)
		w.WriteString("</image>\n")
	}
	for _, item := range feed.Items {
		w.item(item)
	}
	w.WriteString("</channel></rss>\n")
	return oracle.Input{Data: w.Bytes()}
}

func (w *rssWriter) item(item spec.Item) {
	w.WriteString("<item>\n")
	w.element("title", item.Title)
	w.element("link", item.URL)
	w.element(`guid isPermaLink="false"`, item.GUID)
	w.date("pubDate", item.Date)
	w.element("description", cmp.Or(item.Description, item.Content))
	if item.Description != "" && item.Content != item.Description {
		w.element(`content:encoded xmlns:content="`+spec.NamespaceOf("content")+`"`, item.Content)
	}
	for _, author := range item.Authors {
		switch {
		case author.Email == "":
			w.element(`dc:creator xmlns:dc="`+spec.NamespaceOf("dc")+`"`, author.Name)
		case author.Name == "":
			w.element("author", author.Email)
		default:
			w.element("author", author.Email+" ("+author.Name+")")
		}
	}
	for _, category := range item.Categories {
		w.element("category", cmp.Or(category.Name, category.ID))
	}
	for _, file := range item.Enclosures {
		fmt.Fprintf(w, `<enclosure url="%s" length="%d" type="%s"/>`, markup.Escape(file.URL), file.Size, markup.Escape(file.MediaType))
	}
	w.WriteString("</item>\n")
}
