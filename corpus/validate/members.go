package validate

import (
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec/grammar"
)

// checkObject is [validator.checkElement] for JSON.
func (v *validator) checkObject(s site) {
	v.noteHolder(s)
	first := map[*grammar.Part]*markup.Node{}
	for _, member := range s.Kids {
		part := s.shape.Children.Named(v.nameOf(member))
		switch {
		case strings.HasPrefix(member.Key, "_"):
		case part == nil:
			v.reportOddChild(s, member)
		case member.IsNull() && !part.Required:
			v.report(s.at(member), flaw{id: "null-member"})
		default:
			inner := s.enter(member, part)
			// RFC 8259 says only that names should be unique.
			if first[part] != nil {
				v.report(inner.advisory(), flaw{id: "repeated-element", first: first[part]})
			} else {
				first[part] = member
			}
			v.checkMember(inner, part)
		}
	}
	v.checkRequiredChildren(s, first)
	v.applyRules(s)
}

func (v *validator) checkMember(s site, part *grammar.Part) {
	if !part.Many {
		v.checkJSONValue(s, part)
		return
	}
	if s.Kind != markup.Array {
		v.report(s, flaw{id: "wrong-type", what: "an array", hint: v.exampleInJSON(part)})
		return
	}
	single := *part
	single.Many = false
	for _, entry := range s.Kids {
		s.Node = entry
		v.checkJSONValue(s, &single)
	}
}

func (v *validator) checkJSONValue(s site, part *grammar.Part) {
	kind, what := markup.String, "a string"
	switch value := s.shape.Value; {
	case value == nil:
		kind, what = markup.Object, "an object"
	case value.Literal:
		kind, what = markup.Literal, value.Wants
	}
	switch {
	case s.Kind != kind:
		v.report(s, flaw{id: "wrong-type", what: what, hint: v.exampleInJSON(part)})
	case kind == markup.Object:
		v.checkObject(s)
	default:
		v.checkValue(s, s.shape.Value, v.tree.Text(s.Node))
	}
}

func (v *validator) checkNextURL(feed site) {
	if next := feed.Child("next_url"); v.tree.Value(next) != "" &&
		v.tree.Value(next) == v.tree.Value(feed.Child("feed_url")) {
		v.report(feed.at(next), flaw{id: "next-is-self"})
	}
}
