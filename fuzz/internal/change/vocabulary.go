package change

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

//go:embed vocabulary.xml
var vocabularySource []byte

// Word is an element that can be put into a feed, in one of its forms.
type Word struct {
	// Leeway is what the word may change where it stands among the feed's own elements.
	Leeway
	node *doc.Node
	// name is that of the element in the vocabulary, and form is the id of what has been done to it, if anything.
	name, form string
	// rule and ruleAlone are the attributes "rule" and "alone" of vocabulary.xml.
	rule, ruleAlone string
}

type words struct {
	list []Word
	// byName holds the topics of each name, and byLocal those of each local name in any namespace.
	byName  map[doc.Name]Topics
	byLocal map[string]Topics
	spaces  map[string]string
}

var vocabulary = sync.OnceValue(func() *words {
	root, err := doc.Read(vocabularySource)
	if err != nil {
		panic("change: vocabulary.xml: " + err.Error())
	}
	all := &words{byName: map[doc.Name]Topics{}, byLocal: map[string]Topics{}, spaces: map[string]string{}}
	for _, group := range root.Kids {
		leeway := Leeway{Sets: topicsNamed(group.Get("sets")), Fills: topicsNamed(group.Get("fills"))}
		for _, node := range group.Kids {
			all.list = append(all.list, Word{
				Leeway: leeway, node: node, name: node.String(), rule: group.Get("rule"), ruleAlone: group.Get("alone"),
			})
			all.byName[keyOf(node.Name)] |= leeway.Sets | leeway.Fills
			all.byLocal[strings.ToLower(node.Local)] |= leeway.Sets | leeway.Fills
			node.Walk(func(inner *doc.Node) { all.spaces[strings.ToLower(inner.Prefix)] = inner.Space })
		}
	}
	// These are parts of other elements, which parsers also meet on their own.
	for local, topics := range map[string]Topics{"name": People, "email": People, "uri": People | Link,
		"url": Link | Picture | People, "width": Picture, "height": Picture, "hour": Settings, "day": Settings} {
		all.byLocal[local] |= topics
	}
	return all
})

// keyOf gives one name to the elements of all the formats themselves, which publishers mix freely.
func keyOf(name doc.Name) doc.Name {
	if slices.Contains([]string{doc.Atom10, doc.Atom03, doc.RSS10, doc.RSS090}, name.Space) {
		name.Space = ""
	}
	return doc.Name{Space: name.Space, Local: name.Local}
}

// topicsOf gives [Other] for a word that gives none of the fields with a topic, and nothing for one that is not known.
func (w *words) topicsOf(name doc.Name) Topics {
	if topics, isKnown := w.byName[keyOf(name)]; isKnown {
		return cmp.Or(topics, Other)
	}
	return 0
}

// namesakeTopics returns what a parser that ignores namespaces and depth may take from a node.
func namesakeTopics(node *doc.Node) (topics Topics) {
	node.Walk(func(n *doc.Node) { topics |= vocabulary().byLocal[strings.ToLower(n.Local)] })
	return topics
}

// Words lists the vocabulary, with each element as publishers should write it.
func Words() []Word { return vocabulary().list }

// Prefix is that of the word's namespace, if the word is in the one that usually has it.
func (w Word) Prefix() string {
	if w.node.Space != SpaceFor(w.node.Prefix) {
		return ""
	}
	return w.node.Prefix
}

// insertedIDs names the forms that have another id in an inserted word.
var insertedIDs = map[string]string{"bare": "emptied", "empty": "emptied", "remove-attribute": "without-attribute"}

// Forms lists the ways in which publishers get the word wrong.
func (w Word) Forms() (all []Word) {
	forms := formsOf(w.node)
	if w.node.Prefix != "" {
		forms = append(forms, form{
			id: "without-namespace", adds: namesakeTopics(w.node),
			edit: func(n *doc.Node) { n.Name = doc.Name{Local: n.Local} },
		})
	}
	for _, f := range forms {
		changed := w
		changed.node, changed.form = w.node.Clone(), cmp.Or(insertedIDs[f.id], f.id)
		f.edit(changed.node)
		changed.Leeway = Leeway{Sets: w.Sets | w.Fills | f.adds}
		if !hasValue(changed.node) {
			// What says nothing must not displace what says something.
			changed.Leeway = Leeway{Fills: changed.Sets}
		}
		all = append(all, changed)
	}
	return append(all, w.descendants()...)
}

// descendants lists the elements inside the word, each to stand outside its parent.
func (w Word) descendants() []Word {
	var inner []Word
	w.node.Walk(func(n *doc.Node) {
		if n != w.node && n.Kind == doc.Element && n.Local != "item" {
			leeway := Leeway{Sets: w.Sets | w.Fills | namesakeTopics(n)}
			inner = append(inner, Word{Leeway: leeway, node: n, name: n.String(), form: "outside-parent"})
		}
	})
	return inner
}

// hasValue reports whether an element has any text, or an attribute that is more than a label of its kind.
func hasValue(node *doc.Node) (found bool) {
	labels := []string{"rel", "type", "length", "isPermaLink", "count", "width", "height"}
	node.Walk(func(n *doc.Node) {
		hasText := strings.TrimSpace(n.Text) != "" && n.Text != blankCDATA
		found = found || hasText || slices.ContainsFunc(n.Attrs, func(a doc.Attr) bool {
			return strings.TrimSpace(a.Value) != "" && !slices.Contains(labels, a.Local)
		})
	})
	return found
}

// WordsFor makes words of a name from a parser's source, such as "media:hash" or "media_hash". Nothing
// is known of what it means, so it may change anything in the feed or the item that it stands in.
func WordsFor(name string) []Word {
	element := nameFor(name)
	if slices.Contains([]string{"item", "entry", "channel", "feed", "rss", "items"}, strings.ToLower(element.Local)) {
		return nil
	}
	empty := &doc.Node{Name: element}
	full := (&doc.Node{}).Element(element, "junk", "href", "junk", "url", "junk", "type", "junk")
	if !strings.ContainsAny(name, ":") && !strings.HasPrefix(strings.ToLower(name), "xml") {
		full.Set(doc.Name{Local: name}, "junk")
	}
	anything := Leeway{Sets: Everything}
	return []Word{
		{Leeway: anything, node: empty, name: element.String(), form: "emptied"},
		{Leeway: anything, node: full, name: element.String(), form: "junk"},
	}
}

// in returns the word's element as a publisher would write it inside a site.
func (w Word) in(s Site) *doc.Node {
	core := s
	for core.Prefix != "" && core.Parent != nil {
		core = *core.Parent
	}
	node := w.node.Clone()
	node.Walk(func(n *doc.Node) {
		isOwn := n.Space == "" || n.Space == doc.Atom10 && s.isAtom()
		if n.Kind == doc.Element && isOwn && core.Prefix == "" {
			n.Space, n.Prefix = core.Space, ""
		}
	})
	return node
}

func (w Word) change(action string, s Site) Change {
	c := Change{Features: []string{action}, Subject: w.name, Source: fault.Unusual, Leeway: w.Leeway, at: s.Mark}
	if w.form != "" {
		c.Features, c.Source = []string{action + "-" + w.form}, fault.Damaged
	} else {
		c.Rule = w.rule
	}
	return c
}

var extensionRules = map[spec.Format]string{
	spec.RSS20: "rss20.extension.namespaced", spec.Atom10: "atom10.extension.foreign-markup",
	spec.RSS10: "rss10.structure.unknown", spec.Atom03: "atom03.entry.extension",
}

// Insert puts the word into the feed or an item: before its other children or, but for the items, after them.
func (w Word) Insert(holder Site, first bool) Change {
	c := w.change("insert", holder)
	isForeign := w.form == "" && w.Leeway == Leeway{} && w.rule == ""
	if rule := extensionRules[holder.format]; isForeign && rule != "" {
		c.Source, c.Rule = fault.Rewritten, rule
	}
	c.edit = func(s Site) {
		at := slices.IndexFunc(s.Kids, func(kid *doc.Node) bool { return kid.Local == "item" || kid.Local == "entry" })
		if first {
			at = 0
		} else if at < 0 {
			at = len(s.Kids)
		}
		s.Kids = slices.Insert(s.Kids, at, w.in(s))
	}
	return c
}

// Twice puts two copies of the word into the feed or an item. Libraries treat a repeated element apart from a single one.
func (w Word) Twice(holder Site) Change {
	c := w.Insert(holder, false)
	insert := c.edit
	c.Features, c.Source, c.Rule = append(c.Features, "repeat"), fault.Damaged, ""
	c.edit = func(s Site) {
		insert(s)
		insert(s)
	}
	return c
}

// Alone puts the word into a feed or an item that has no rival to it, where it must give its value.
// It reports whether a rule says so for the holder's format.
func (w Word) Alone(holder Site) (Change, bool) {
	c := w.Insert(holder, false)
	c.Features, c.Rule, c.Asserts, c.address = []string{"alone"}, w.ruleAlone, w.Sets, documentAddress
	return c, w.ruleAlone != "" && (rules.Lookup(w.ruleAlone).Topic() == "atom10") == holder.isAtom()
}

// Nest puts the word inside one of the feed's elements. It may spoil that one, but must displace no other.
func (w Word) Nest(host Site) Change {
	c := w.change("nest", host)
	c.Source, c.Rule = fault.Damaged, ""
	c.Leeway = Leeway{Sets: host.Topics(), Fills: w.Sets | w.Fills}
	c.edit = func(s Site) { s.Add(w.in(s)) }
	return c
}

// IsCore reports whether the word is one of the formats' own elements.
func (w Word) IsCore() bool { return keyOf(w.node.Name).Space == "" }

// decoy is the text of most words.
const decoy = "Decoy"

// AddWords makes words a part of a feed or an item, before any change is made to it. Their texts are numbered, so that
// one that is lost is not taken for another.
func AddWords(holder Site, words []Word, suffix string) {
	for i, word := range words {
		word.node = word.node.Clone()
		texts := 0
		word.node.Walk(func(n *doc.Node) {
			if n.Text == decoy {
				texts++
				n.Text = fmt.Sprintf("%s %d.%d.%d%s", decoy, holder.Item+1, i, texts, suffix)
			}
		})
		word.Insert(holder, false).edit(holder)
	}
}
