package generate

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

//go:embed parts.yaml
var partsSource []byte

// part is an optional element or member, with the answer that it gives. Or it is an extension, and holds such parts.
type part struct {
	// Label names the decision to draw the part. Inputs' ids are made of it, so it is never reworded.
	Label string
	// In is "feed", "item" or, for what stands beside an RDF channel, "root". With no In, the part may be in the feed
	// and in an item. With no Formats, it may be in any.
	In      string
	Formats []spec.Format
	// Odds is a percentage, if the usual one will not do. Most is how often the part may be there, if not just once.
	Odds, Most int
	// Ranks orders the sources of a field: the model takes that of the lowest rank, which is 0 unless it is given.
	Ranks   map[string]int
	Parts   []*part
	Forms   []*form
	Content content `yaml:",inline"`
	menu    *choice.Menu[*form]
}

// form is another way to write a part. What it leaves out is as in the part.
type form struct {
	// These are those of a [choice.Option].
	ID, Like, Rule string
	// Strict means that only the model settles what the form means.
	Strict  bool
	Content content `yaml:",inline"`
}

type content struct {
	// Values names the values that are drawn, each as its kind and its plainest text. An Optional one may be left out,
	// with the attribute, the element or the member that it is all of.
	Values, Optional map[string]string
	// Write is XML, or a JSON object of the members to add. Here and in Gives, "$name" stands for a value.
	Write string
	// Gives holds the fields of the answer by the rule that fixes them, or under "model". Null allows no value.
	Gives map[string]map[string]any
	// Rivals are fields that some parsers take from the part, though the model does not.
	Rivals []string
	nodes  []*doc.Node
}

// allParts reads the table. It is the program's own, so a faulty one panics.
var allParts = sync.OnceValue(func() (all []*part) {
	if err := yaml.Unmarshal(partsSource, &all); err != nil {
		panic("generate: parts.yaml: " + err.Error())
	}
	for _, p := range all {
		p.prepare()
	}
	return all
})

func (p *part) prepare() {
	for _, inner := range p.Parts {
		const likelierThanOthers = 22
		inner.Odds = cmp.Or(inner.Odds, likelierThanOthers)
		inner.prepare()
	}
	p.Content.nodes = nodesOf(p.Content.Write)
	var options []choice.Option[*form]
	for _, f := range p.Forms {
		own := f.Content
		f.Content = p.Content
		f.Content.nodes, f.Content.Rivals = nodesOf(own.Write), slices.Concat(p.Content.Rivals, own.Rivals)
		if own.Values != nil {
			f.Content.Values, f.Content.Optional = own.Values, own.Optional
		}
		if own.Gives != nil {
			f.Content.Gives = own.Gives
		}
		options = append(options, choice.Option[*form]{ID: f.ID, Like: f.Like, Rule: f.Rule, Value: f})
	}
	p.menu = choice.NewMenu(options)
}

var firstPrefix = regexp.MustCompile(`^<(\w+):`)

// nodesOf reads what a part writes, which has at most one prefix.
func nodesOf(source string) []*doc.Node {
	if found := firstPrefix.FindStringSubmatch(source); found != nil {
		source = "<part xmlns:" + found[1] + `="` + spec.NamespaceOf(found[1]) + `">` + source + "</part>"
	} else if !json.Valid([]byte(source)) {
		source = "<part>" + source + "</part>"
	}
	root, err := doc.Read([]byte(source))
	if err != nil {
		panic("generate: parts.yaml: " + source + ": " + err.Error())
	}
	return root.Kids
}

// parts draws the parts that belong in a place. Those with the labels that are given must be there.
func (o owner) parts(in string, required ...string) { o.drawParts(allParts(), in, required) }

func (o owner) drawParts(parts []*part, in string, required []string) {
	for _, p := range parts {
		belongs := p.In == in || p.In == "" && in != "root"
		if !belongs || len(p.Formats) > 0 && !slices.Contains(p.Formats, o.format) {
			continue
		}
		drawn := o.c.Many(p.Label, cmp.Or(p.Odds, o.density), max(p.Most, 1))
		if len(drawn) == 0 && slices.Contains(required, p.Label) {
			drawn = append(drawn, o.c.In(p.Label))
		}
		for repeat, c := range drawn {
			inner := o
			inner.c = c
			if p.Parts != nil {
				inner.drawParts(p.Parts, in, nil)
			} else {
				inner.drawPart(p, repeat)
			}
		}
	}
}

func (o owner) drawPart(p *part, repeat int) {
	const oddsOfAForm, oddsOfAnOptional = 60, 40
	chosen := p.Content
	if f := p.menu.Or(o.c, "form", oddsOfAForm, nil, func(f *form) bool { return o.strict || !f.Strict }); f != nil {
		chosen = f.Content
	}
	drawn := values{}
	for _, name := range slices.Sorted(maps.Keys(chosen.Values)) {
		drawn["$"+name] = o.value(o.c.In(name), chosen.Values[name], repeat)
	}
	for _, name := range slices.Sorted(maps.Keys(chosen.Optional)) {
		if c, isThere := o.c.Maybe(name, oddsOfAnOptional); isThere {
			drawn["$"+name] = o.value(c, chosen.Optional[name], repeat)
		}
	}
	for _, node := range chosen.nodes {
		if written := drawn.write(node, o.core); written != nil {
			o.attach(written)
		}
	}
	from := chosen.nodes[0].Name
	from.Space = cmp.Or(from.Space, o.core)
	for rule, fields := range chosen.Gives {
		rule = drawn.ruleFor(rule)
		for field, value := range fields {
			if value == nil {
				o.allowNoMore(field, rule)
			} else {
				o.offer(field, drawn.mean(value), from, rule, p.Ranks[field])
			}
		}
	}
	o.addRival(from, chosen.Rivals...)
}

// attach adds a node to the feed or the item. A JSON list that is there already grows instead.
func (o owner) attach(node *doc.Node) {
	for _, kid := range o.el.Kids {
		if kid.Kind == doc.Array && kid.Name == node.Name {
			kid.Kids = append(kid.Kids, node.Kids...)
			return
		}
	}
	o.el.Add(node)
}
