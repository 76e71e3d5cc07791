package trait

import (
	"strings"
	"sync"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

// The keys of the values that people read: those that the model holds as plain text, and as HTML.
const (
	plainKeys = `title subtitle tagline rights copyright name category generator dc:title dc:rights dc:creator
		dc:subject itunes:title itunes:author itunes:subtitle media:title `
	bodyKeys = `description summary content content:encoded dc:description itunes:summary media:description
		atom:summary atom:content xhtml:body xhtml:div fullitem info content_html content_text`
	proseKeys = plainKeys + bodyKeys
)

var (
	isProse = setOf(strings.Fields(proseKeys))
	isBody  = isKey(bodyKeys)
	// textOnlyKeys are the elements, other than prose, that hold only text.
	textOnlyKeys = setOf(strings.Fields(`link guid id pubDate lastBuildDate updated published language comments ttl
		email uri url icon logo dc:date itunes:duration`))
)

func isForeign(_ *feed, n *node) bool {
	return n.Kind == markup.Element && markup.Prefix(n.Key) == markup.Unknown
}

// isCore reports whether an element is in the format's own namespace.
func isCore(_ *feed, n *node) bool { return n.Kind == markup.Element && markup.Prefix(n.Key) == "" }

// ownNames is what the grammar says of the elements or members that a family of formats has of its own.
type ownNames struct {
	// all holds their keys, and containers those that hold no text.
	all, containers map[string]bool
	// allowed holds each parent with each child that it may have.
	allowed map[[2]string]bool
}

var (
	// RSS 0.93 has all the elements of RSS 2.0, and one more.
	rssNames  = ownNamesOf(spec.RSS093)
	atomNames = ownNamesOf(spec.Atom10, spec.Atom03)
	jsonNames = ownNamesOf(spec.JSON11)
)

func ownNamesOf(formats ...spec.Format) func() ownNames {
	return sync.OnceValue(func() ownNames {
		names := ownNames{all: map[string]bool{}, containers: map[string]bool{}, allowed: map[[2]string]bool{}}
		for _, format := range formats {
			for _, place := range grammar.Places(format) {
				parent, child, own := place.Parent.Local, place.Name.Local, grammar.CorePrefix(format)
				if place.Parent.Prefix == own && place.Name.Prefix == own && !place.IsAttribute {
					names.all[child], names.allowed[[2]string{parent, child}] = true, true
					names.containers[parent] = true
					names.containers[child] = names.containers[child] || place.Shape.Value == nil
				}
			}
		}
		return names
	})
}

// isCoreName reports whether an XML format has an element with a name.
func (f *feed) isCoreName(name string) bool {
	if f.is(atom) {
		return name == "feed" || atomNames().all[name]
	}
	name = markup.RSSSpelling(name)
	return name == "rss" || rssNames().all[name]
}

func isJSONMember(_ *feed, n *node) bool { return jsonNames().all[n.Key] }

// isOutOfPlace is true of one of the format's own elements in a parent that may hold only others.
func isOutOfPlace(f *feed, n *node) bool {
	if !isCore(f, n) || !f.isCoreName(n.Key) || f.isItem(n) {
		return false
	}
	names, parent := rssNames(), n.Parent.Key
	switch {
	case f.is(atom) && parent == "entry" && n.Key == "copyright":
		// Atom 0.3 gives it only to the feed, but readers take it from an entry too.
		return false
	case f.is(atom) && parent == "link":
		return true
	case f.is(atom) && parent == "source" && n.Key != "entry":
		// Atom 0.3 has no source, so one there is taken to hold what its feed may.
		names, parent = atomNames(), "feed"
	case f.is(atom):
		names = atomNames()
	case n.Parent == f.Root && f.channel == f.Root:
		// Where there is no channel, the root stands for it.
		return false
	case parent == "rss" && (n.Key == "item" || n.Key == "image" || n.Key == "textInput"):
		// RSS 1.0 has these beside the channel, so readers look for them there.
		return false
	}
	return names.containers[parent] && !names.allowed[[2]string{parent, n.Key}]
}
