package generate

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
)

// value is what is drawn for one name in a part.
type value struct {
	written string
	// meant is the value in the answer, if that is not the same text.
	meant any
	// rule, if set, takes the place of the part's own.
	rule string
}

// textKinds gives the awkwardness that each kind of short text can take.
var textKinds = map[string]allow{
	"name": beyondASCII, "phrase": beyondASCII | commas, "subject": beyondASCII | reserved,
	"label": beyondASCII | reserved | commas | slashes,
	// RSS lets a slash mark a hierarchy, which a parser may split.
	"category": beyondASCII | reserved | commas,
}

// value draws a value by its description in parts.yaml, such as "url logo.png".
func (o owner) value(c choice.Chooser, description string, repeat int) value {
	kind, plain, _ := strings.Cut(strings.Replace(description, "#", o.mark(repeat), 1), " ")
	number, notNumber := strconv.Atoi(plain)
	switch kind {
	case "fixed":
		if notNumber == nil {
			return numberValue(int64(number))
		}
		return value{written: plain}
	case "size":
		return numberValue(sizes.Or(c, "size", 2*o.oddness, 1234, nil))
	case "type":
		return value{written: mediaTypes.Or(c, "type", 40, "audio/mpeg", nil)}
	case "language":
		return value{written: o.language(c, plain)}
	case "url":
		return value{written: o.url(c, plain)}
	case "html":
		return value{written: o.html(c, plain)}
	case "words":
		return value{written: o.words(c, plain)}
	case "plain":
		return o.plainText(c, plain)
	case "escaped":
		return o.escapedText(c, plain)
	case "person":
		return o.rssPerson(c, plain)
	case "rfc822":
		date := o.date(c, number)
		return value{written: date.Format("Mon, 02 Jan 2006 15:04:05 GMT"), meant: date}
	case "rfc3339":
		date := o.date(c, number).Add(fractions.Or(c, "fraction", o.oddness/2, 0, nil))
		return value{written: date.Format(time.RFC3339Nano), meant: date}
	}
	return value{written: o.text(c, plain, textKinds[kind])}
}

// mark tells the values of one item, and of one repeat of a part, from all others.
func (o owner) mark(repeat int) (mark string) {
	if o.index >= 0 && o.likeness != sameButForID {
		mark = strconv.Itoa(o.index + 1)
	}
	if repeat > 0 {
		mark += "-" + string(rune('a'+repeat))
	}
	return mark
}

func numberValue(number int64) value {
	text := strconv.FormatInt(number, 10)
	return value{written: text, meant: json.Number(text)}
}

// values holds what was drawn for a part, by name, as in "$url". An optional value that is left out is not there.
type values map[string]value

var valueName = regexp.MustCompile(`\$[a-z-]+`)

func (v values) fill(text string) string {
	if !strings.Contains(text, "$") {
		return text
	}
	return valueName.ReplaceAllStringFunc(text, func(name string) string { return v[name].written })
}

// write copies a node of a part, with its values. It returns nil if all that the node holds is left out.
func (v values) write(template *doc.Node, core string) *doc.Node {
	node := &doc.Node{Kind: template.Kind, Name: template.Name, Text: v.fill(template.Text)}
	if node.Kind == doc.Element {
		node.Space = cmp.Or(node.Space, core)
	}
	if _, isNumber := v[template.Text].meant.(json.Number); isNumber && node.Kind == doc.String {
		node.Kind = doc.Raw
	}
	for _, attribute := range template.Attrs {
		node.Set(attribute.Name, v.fill(attribute.Value))
	}
	for _, kid := range template.Kids {
		if written := v.write(kid, core); written != nil {
			node.Add(written)
		}
	}
	if isEmpty(node) && !isEmpty(template) {
		return nil
	}
	return node
}

func isEmpty(n *doc.Node) bool { return n.Text == "" && len(n.Kids)+len(n.Attrs) == 0 }

// mean copies a field of a part's answer, with its values.
func (v values) mean(template any) any {
	switch template := template.(type) {
	case map[string]any:
		members := make(map[string]any, len(template))
		for key, member := range template {
			members[key] = v.mean(member)
		}
		return members
	case []any:
		list := make([]any, len(template))
		for i, member := range template {
			list[i] = v.mean(member)
		}
		return list
	case string:
		switch drawn := v[template]; {
		case drawn.meant != nil:
			return drawn.meant
		case drawn.written != "":
			return drawn.written
		case strings.HasPrefix(template, "$"):
			return nil
		}
	}
	return template
}

// ruleFor gives the rule that fixes a field with these values, given the one that the part names.
func (v values) ruleFor(rule string) string {
	for _, drawn := range v {
		rule = cmp.Or(drawn.rule, rule)
	}
	if rule == "model" {
		return modelOnly
	}
	return rule
}
