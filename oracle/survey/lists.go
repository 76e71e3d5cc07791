package survey

import (
	"errors"
	"regexp"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
)

var errNotList = errors.New("not a subscription list")

// listEntry is a feed's address, or that of a list that another includes.
type listEntry struct {
	address string
	isList  bool
}

// readList returns the entries of a subscription list, which is OPML or has an address on each line.
// With an error other than errNotList, it still returns those that it found.
func readList(data []byte) ([]listEntry, error) {
	text, _ := markup.Decode(data, "")
	if text = strings.TrimPrefix(text, "\ufeff"); markupStart.MatchString(text) {
		return readOPML(text)
	}
	return readLines(text)
}

// markupStart does not match "<https://example.org/>", which is how Markdown and mail quote an address.
var markupStart = regexp.MustCompile(`^\s*<(?:[?!]|[\w:.-]*[\w.-](?:[\s>]|/>))`)
