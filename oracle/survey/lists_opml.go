package survey

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/net/html"
)

// readOPML returns the addresses of the outlines, at any depth. Many readers export titles unescaped,
// which ends an XML parser's work. An HTML tokenizer goes on, and it folds the case of names.
func readOPML(text string) ([]listEntry, error) {
	tokens := html.NewTokenizer(strings.NewReader(text))
	tokens.AllowCDATA(true)
	if rootName(tokens) != "opml" {
		return nil, errNotList
	}
	var list outlines
	isClosed := false
	for tokens.Next() != html.ErrorToken {
		tokens.NextIsNotRawText()
		if raw := tokens.Raw(); !bytes.HasPrefix(raw, []byte("<")) {
			list.addRestOfTag(raw)
			continue
		}
		token := tokens.Token()
		isEnd := token.Type == html.EndTagToken
		switch {
		case token.Data == "outline" && isEnd:
			list.close()
		case token.Data == "outline":
			list.depth++
			list.add(attributesOf(token), token.Type == html.SelfClosingTagToken)
		case token.Data == "opml" && isEnd:
			isClosed = true
		case !isEnd:
			// A title with a quote and a "<" makes a tag of its own, which has the outline's other attributes.
			list.add(attributesOf(token), token.Type == html.SelfClosingTagToken)
		}
	}
	switch {
	case len(list.entries) == 0:
		return nil, errors.New("the subscription list has no outline with an xmlUrl or a url, outside comments")
	case !isClosed:
		return list.entries, errors.New("the subscription list is cut off: it has no </opml>")
	}
	return list.entries, nil
}

// outlines collects the entries of an OPML list.
type outlines struct {
	entries []listEntry
	depth   int
	// commentDepth is that of the open outline that is marked isComment, or 0. All below it is comment too (OPML 2.0).
	commentDepth int
}

// add takes attributes of the innermost outline.
func (o *outlines) add(attributes map[string]string, endsOutline bool) {
	if o.commentDepth == 0 && strings.EqualFold(attributes["iscomment"], "true") {
		o.commentDepth = o.depth
	}
	kind, address := strings.ToLower(attributes["type"]), attributes["url"]
	switch {
	case o.commentDepth > 0:
	case attributes["xmlurl"] != "":
		o.entries = append(o.entries, listEntry{address: attributes["xmlurl"]})
	case address != "":
		// A link to a list includes it as well.
		o.entries = append(o.entries, listEntry{address: address, isList: kind == "include" || kind == "link"})
	}
	if endsOutline {
		o.close()
	}
}

// addRestOfTag takes text. A title with both a quote and a ">" ends its tag early, and the rest comes as text.
func (o *outlines) addRestOfTag(text []byte) {
	if bytes.ContainsRune(text, '>') {
		o.add(attributesIn(text), bytes.HasSuffix(bytes.TrimSpace(text), []byte("/>")))
	}
}

func (o *outlines) close() {
	if o.depth == o.commentDepth {
		o.commentDepth = 0
	}
	o.depth = max(o.depth-1, 0)
}

func rootName(tokens *html.Tokenizer) string {
	for {
		switch tokens.Next() {
		case html.ErrorToken:
			return ""
		case html.StartTagToken, html.SelfClosingTagToken:
			return tokens.Token().Data
		}
	}
}

// attributesIn reads what follows the name of a tag.
func attributesIn(text []byte) map[string]string {
	tokens := html.NewTokenizer(io.MultiReader(strings.NewReader("<tag "), bytes.NewReader(text)))
	tokens.Next()
	return attributesOf(tokens.Token())
}

func attributesOf(tag html.Token) map[string]string {
	attributes := map[string]string{}
	for _, each := range tag.Attr {
		attributes[each.Key] = strings.TrimSpace(each.Val)
	}
	return attributes
}
