package equiv

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// LookAlike reports whether the HTML got shows the same text as want, and all of its pictures, players and links.
func LookAlike(want, got string) bool {
	wantText, wanted := look(want)
	gotText, given := look(got)
	givenEnds := map[string]bool{}
	for address := range given {
		givenEnds[endOf(address)] = true
	}
	for address := range wanted {
		// An address that the feed leaves relative is no worse for being resolved.
		isRelative := !strings.Contains(address, "//")
		if !given[address] && (!isRelative || !givenEnds[endOf(address)]) {
			return false
		}
	}
	return wantText == gotText
}

// endOf gives the last part of an address, which resolving leaves as it is.
func endOf(address string) string { return address[strings.LastIndexAny(address, "/?#")+1:] }

// Visible leaves out of a text what a reader does not see or read.
func Visible(text string) string { return strings.Map(visibleRune, text) }

var addressAttributes = map[atom.Atom]string{
	atom.A: "href", atom.Img: "src", atom.Audio: "src", atom.Video: "src", atom.Source: "src", atom.Iframe: "src",
	atom.Embed: "src",
}

func look(source string) (text string, addresses map[string]bool) {
	addresses = map[string]bool{}
	fragment := ParseHTML(source)
	fragment.Walk(func(node *html.Node) {
		for _, attribute := range node.Attr {
			if attribute.Key == addressAttributes[node.DataAtom] && attribute.Val != "" {
				// A browser supplies the scheme that an address leaves out.
				address := strings.TrimSuffix(NormalLink(strings.TrimSpace(attribute.Val)), "#")
				addresses[strings.TrimPrefix(strings.TrimPrefix(address, "https:"), "http:")] = true
			}
		}
	})
	return Visible(fragment.shownText()), addresses
}

func visibleRune(r rune) rune {
	switch {
	case unicode.IsSpace(r), unicode.In(r, unicode.Cf, unicode.Cc):
		return -1
	case r == '\u301c':
		// The tables of the Japanese encodings disagree on which of two wave dashes they have.
		return '\uff5e'
	}
	return r
}
