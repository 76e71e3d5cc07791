package equiv

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// SanitisedFrom reports whether got could be what a sanitiser made of want:
// the visible text is the same, and it has no element that want lacks.
func SanitisedFrom(want, got string) bool {
	wanted, given := ParseHTML(want), ParseHTML(got)
	wantElements := wanted.elements()
	for name, count := range given.elements() {
		if count > wantElements[name] {
			return false
		}
	}
	letters := func(h HTML) string { return strings.Join(strings.Fields(h.shownText()), "") }
	return want != "" && letters(wanted) == letters(given)
}

func (h HTML) elements() map[string]int {
	counts := map[string]int{}
	h.Walk(func(node *html.Node) {
		if node.Type == html.ElementNode {
			counts[node.Data]++
		}
	})
	return counts
}

// SameOnceResolved reports whether two HTML fragments differ only in URLs that resolve alike against one of
// the bases. No clause says what a faulty reference resolves to, so anything may stand for one.
func SameOnceResolved(want, got string, bases ...string) bool {
	bases = slices.DeleteFunc(slices.Clone(bases), func(base string) bool { return base == "" })
	if len(bases) == 0 || want == "" {
		return false
	}
	wantedFrame, wanted := takeURLs(want)
	givenFrame, given := takeURLs(got)
	resolveAlike := func(base string) bool {
		return slices.EqualFunc(wanted, given, func(wanted, given string) bool {
			return target(base, wanted) == target(base, given) || isFaulty(wanted)
		})
	}
	return wantedFrame.Equal(givenFrame) && slices.ContainsFunc(bases, resolveAlike)
}

// target is the page to which a link in HTML leads.
func target(base, reference string) string {
	return strings.TrimSuffix(NormalLink(Resolve(base, strings.TrimSpace(reference))), "#")
}

// CouldResolveTo reports whether reference is relative, and gives address against some base.
func CouldResolveTo(address, reference string) bool {
	parsed, err := url.Parse(reference)
	if err != nil || parsed.IsAbs() {
		return false
	}
	// Under a base of its own folder, the part that the reference fixes is the end of what it gives.
	const anyBase = "x://x/"
	end := strings.TrimPrefix(strings.TrimPrefix(Resolve(anyBase, reference), anyBase), "x:")
	return strings.HasSuffix(NormalURL(address), end) || strings.HasSuffix(address, reference)
}

// UnresolvedIn reports whether the HTML got is want with URLs left relative.
// Where a case asks only that some URL be there, want is that URL.
func UnresolvedIn(want, got string) bool {
	wantedFrame, wanted := takeURLs(want)
	givenFrame, given := takeURLs(got)
	if !wantedFrame.Equal(givenFrame) || len(wanted) != len(given) {
		givesWant := func(reference string) bool { return CouldResolveTo(want, reference) }
		return !strings.Contains(want, "<") && slices.ContainsFunc(given, givesWant)
	}
	for i := range wanted {
		if wanted[i] != given[i] && !CouldResolveTo(wanted[i], given[i]) {
			return false
		}
	}
	return true
}

// srcsetURL tells a URL from a size such as 2x or 500w by its slash or its file extension.
var srcsetURL = regexp.MustCompile(`\S*(/|\.[a-z])\S*`)

// takeURLs parses HTML and takes each URL out of it. The order in which attributes are written does not matter.
func takeURLs(source string) (frame HTML, urls []string) {
	take := func(address string) string {
		urls = append(urls, address)
		return ""
	}
	frame = ParseHTML(source)
	frame.Walk(func(node *html.Node) {
		slices.SortStableFunc(node.Attr, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
		for i, attribute := range node.Attr {
			if isURLAttribute(attribute.Key) {
				node.Attr[i].Val = take(attribute.Val)
			} else if attribute.Key == "srcset" {
				node.Attr[i].Val = srcsetURL.ReplaceAllStringFunc(attribute.Val, take)
			}
		}
	})
	return frame, urls
}
