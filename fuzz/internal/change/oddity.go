package change

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Oddities lists what can be done to the structure at a site. None is called valid, since whether
// one is depends on the element; the traits of the catalogue cover what a rule allows.
func Oddities(s Site) []Change {
	_, isInField := s.field()
	switch {
	case s.IsItem() && s.Parent != nil:
		return itemOddities(s)
	case !isInField:
		return nil
	case s.IsJSON():
		return slices.Concat(placeOddities(s), memberOddities(s))
	}
	return slices.Concat(placeOddities(s), elementOddities(s))
}

// oddity is an edit that may spoil the field that it is made in, and no other.
func oddity(s Site, feature string, edit func(Site)) Change {
	const eachElement = 8
	return Change{
		Features: []string{feature}, Subject: s.path(), Source: fault.Damaged, Distinct: eachElement,
		Leeway: Leeway{Sets: s.Topics()}, at: s.Mark, edit: edit,
	}
}

// harmless is an edit after which the field must still have its value, unless another element offers one too.
func harmless(s Site, feature string, edit func(Site)) Change {
	c := oddity(s, feature, edit)
	c.Source, c.Leeway = fault.Unusual, Leeway{Sets: s.rivalTopics(), Fills: s.Topics()}
	return c
}

// rivalTopics returns those of the site's topics that a sibling of its field has too.
func (s Site) rivalTopics() (topics Topics) {
	field, _ := s.field()
	for _, kid := range field.Parent.Kids {
		if sibling := (Site{Node: kid, Parent: field.Parent, Item: s.Item, format: s.format}); kid != field.Node &&
			sibling.IsField() && !sibling.looksLikeItem() {
			topics |= sibling.Topics()
		}
	}
	return topics & s.Topics()
}

func placeOddities(s Site) []Change {
	removed := oddity(s, "remove", func(s Site) { s.replace() })
	removed.Clears = s.Topics() & (Title | Link)
	// Among its namesakes, as in a list of attachments, the place of a node may decide which of them counts.
	move := harmless
	if slices.ContainsFunc(s.Parent.Kids, func(kid *doc.Node) bool { return kid != s.Node && kid.Is(s.Name) }) {
		move = oddity
	}
	return []Change{
		removed,
		oddity(s, "repeat", func(s Site) { s.replace(s.Node, s.Clone()) }),
		move(s, "move-first", func(s Site) {
			s.replace()
			s.Parent.Kids = slices.Insert(s.Parent.Kids, 0, s.Node)
		}),
		move(s, "move-last", func(s Site) {
			s.replace()
			s.Parent.Add(s.Node)
		}),
	}
}

func elementOddities(s Site) []Change {
	moved := oddity(s, "move-out", moveOut)
	moved.Sets |= namesakeTopics(s.Node)
	moved.Everywhere = true
	wrapped := oddity(s, "wrap", func(s Site) {
		wrapper := foreignElement()
		wrapper.Add(s.Node)
		s.replace(wrapper)
	})
	stray := harmless(s, "text-beside", func(s Site) { s.replace(s.Node, &doc.Node{Kind: doc.Raw, Text: "stray"}) })
	all := []Change{wrapped, EmptyBase(s), stray}
	for _, f := range formsOf(s.Node) {
		c := oddity(s, f.id, func(s Site) { f.apply(s.Node) })
		c.Subject, c.Sets = c.Subject+f.attribute, c.Sets|f.adds
		all = append(all, c)
	}
	for _, attribute := range s.Attrs {
		if isURL(attribute.Value) || isNumber(attribute.Value) {
			c := harmless(s, "pad-attribute", func(s Site) { setAttribute(s.Node, attribute.Name, " "+attribute.Value+" ") })
			c.Subject += "@" + attribute.String()
			all = append(all, c)
		}
	}
	if s.Value() != nil {
		all = append(all, harmless(s, "pad", func(s Site) { pad(s.Value()) }))
	}
	if s.Parent.Parent != nil {
		all = append(all, moved)
	}
	return all
}

func pad(value *doc.Node) {
	if value != nil {
		value.Text = "\n\t " + value.Text + " \n"
	}
}

// moveOut puts a node after its parent.
func moveOut(s Site) {
	s.replace()
	s.Parent.replace(s.Parent.Node, s.Node)
}

var jsonValues = []string{
	"null", "true", "7", "-1.5e999", `""`, `"x"`, "[]", "{}", "[null]", `["x"]`, "[[]]", `{"name":7}`,
}

func memberOddities(s Site) []Change {
	var all []Change
	for _, value := range jsonValues {
		c := oddity(s, "other-type", func(s Site) { s.Kind, s.Text, s.Kids = doc.Raw, value, nil })
		c.Rule, c.Distinct = "json.fault.wrong-type", 4*c.Distinct
		all = append(all, c)
	}
	switch {
	case s.Kind == doc.Array && len(s.Kids) > 0:
		only := s.Kids[0]
		all = append(
			all, oddity(s, "one-for-list", func(s Site) { s.Kind, s.Text, s.Kids = only.Kind, only.Text, only.Kids }))
	case s.Kind == doc.Raw:
		all = append(all, oddity(s, "string-for-number", func(s Site) { s.Kind = doc.String }))
	case s.Kind == doc.String && isURL(s.Text):
		all = append(all, harmless(s, "pad", func(s Site) { pad(s.Node) }))
	}
	return all
}

// itemOddities may cost the item itself, and none of its neighbours.
func itemOddities(s Site) []Change {
	spoil := func(feature string, edit func(Site)) Change {
		return Change{
			Features: []string{feature}, Source: fault.Damaged, Leeway: Leeway{Sets: Everything}, at: s.Mark,
			edit: edit,
		}
	}
	all := []Change{spoil("empty-item", func(s Site) { s.Kids = nil })}
	if s.IsJSON() {
		for _, value := range jsonValues {
			all = append(all, spoil("item-of-other-type",
				func(s Site) { s.Kind, s.Text, s.Kids = doc.Raw, value, nil }))
		}
		return all
	}
	unclosed := func(opener string) func(Site) {
		return func(s Site) {
			body := s.Element(doc.Name{Space: s.Space, Local: "description"}, "")
			body.Add(&doc.Node{Kind: doc.Raw, Text: opener})
		}
	}
	for _, opener := range []string{"<![CDATA[x", "<![CDATA[x]>", "<!-- x", "<?x ", `<a href="x>`} {
		c := spoil("unclosed-delimiter", unclosed(opener))
		c.Subject, c.Rule, c.Distinct = opener, "recovery.delimiter.misplaced", 5
		all = append(all, c)
	}
	if s.Parent.isChannel() && s.Parent.Kids[len(s.Parent.Kids)-1] == s.Node {
		outside := spoil("item-after-channel", moveOut)
		outside.Leeway = Leeway{}
		all = append(all, outside)
	}
	if s.Parent.Space == doc.RDF {
		all = append(all, spoil("item-inside-channel", moveIntoChannel))
	}
	return all
}

// moveIntoChannel puts an item of RSS 1.0 where RSS 2.0 has it.
func moveIntoChannel(item Site) {
	for _, sibling := range item.Parent.Kids {
		if sibling.Local == "channel" {
			item.replace()
			sibling.Add(item.Node)
			return
		}
	}
}

// MediaWithoutSlash drops the last slash of Media RSS's namespace name. A rule settles that variant, as it does not
// the others that the catalogue's trait stands for.
func MediaWithoutSlash(b *Base) Change {
	return Change{
		Features: []string{"media-without-slash"}, Source: fault.Unusual, Rule: "media.namespace.no-slash",
		at: b.sites[0].Mark,
		edit: func(root Site) {
			root.Walk(func(n *doc.Node) {
				if n.Space == doc.Media {
					n.Space = strings.TrimSuffix(doc.Media, "/")
				}
			})
		},
	}
}
