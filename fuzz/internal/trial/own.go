package trial

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/own"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// ownValue is a text or an attribute of the plain document that the parser's own output holds and its answer does not.
type ownValue struct {
	site change.Site
	text string
	at   own.Path
}

func ownValues(base *change.Base, answer oracle.Answer) (values []ownValue) {
	// A shorter text, such as a number, is too easily matched by chance.
	const shortest = 5
	held := own.Texts(own.Read(answer.Own))
	inModel := own.Texts(own.Read(answer.ModelJSON()))
	counts := map[string]int{}
	for _, site := range base.Sites() {
		for _, text := range textsOf(site.Node) {
			counts[text]++
			if len(text) >= shortest && held[text] != nil && inModel[text] == nil {
				values = append(values, ownValue{site, text, held[text]})
			}
		}
	}
	// Of a text that stands in several places, nothing says which one the output took.
	return slices.DeleteFunc(values, func(value ownValue) bool { return counts[value.text] > 1 })
}

func textsOf(n *doc.Node) (texts []string) {
	if value := n.Value(); value != nil {
		texts = append(texts, strings.TrimSpace(value.Text))
	}
	for _, attribute := range n.Attrs {
		texts = append(texts, strings.TrimSpace(attribute.Value))
	}
	return texts
}

// judgeOwn gives the first value that the own output has lost, though the changes did not touch it.
func (t *Trial) judgeOwn(plain *plainAnswer, answer oracle.Answer) []Difference {
	isRespelt := !slices.ContainsFunc(t.changes, not(change.Change.KeepsAnswer))
	switch {
	case answer.Own == "" || len(answer.Feed.Items) != len(plain.answer.Feed.Items):
		return nil
	// A parser that misreads a spelling in the model's fields has that fault already.
	case isRespelt && !reflect.DeepEqual(answer.Feed, plain.answer.Feed):
		return nil
	}
	keeps := own.Keeper(own.Read(answer.Own))
	for _, value := range plain.ownValues() {
		isKept, now := keeps(value.text, value.at)
		if isKept || isRespelt && !t.meansTheSame(value) || !isRespelt && t.touches(value.site) {
			continue
		}
		d := oracle.Difference{
			Path: fault.OwnOutput + "." + value.at.String(), Want: value.text,
			Cause: oracle.Missing, Harm: oracle.OtherHarm,
		}
		if !own.IsEmpty(now) {
			d.Got, d.Cause = now, oracle.Different
		}
		return []Difference{{Difference: d, trial: t, ownSite: &value.site}}
	}
	return nil
}

// touches reports whether a change is made in a site's field, or in another that may stand for it.
func (t *Trial) touches(site change.Site) bool {
	topics := site.Topics()
	if topics == change.Everything {
		topics = change.Other
	}
	leeway := touch{Trial: t}.leewayAt(site.Item)
	isItsField := func(part change.Site) bool { return !part.IsItem() && liesIn(site, part) }
	return (leeway.Sets | leeway.Fills).Has(topics) || !slices.ContainsFunc(t.base.Parts(t.changes), isItsField)
}

func liesIn(site, outer change.Site) bool {
	return site.Mark == outer.Mark || site.Parent != nil && liesIn(*site.Parent, outer)
}

// meansTheSame reports whether XML or JSON itself calls the two documents equal. Some traits keep the answer and
// yet write another value, such as the same date in another form, which a library may well hand back as it is.
// Prefixes count too if the library keys the value by its prefix.
func (t *Trial) meansTheSame(value ownValue) bool {
	byPrefix := value.site.Prefix != "" && strings.Contains(value.at.String(), value.site.Prefix)
	before, errBefore := doc.Read(t.base.Input().Data)
	after, errAfter := doc.Read(t.changed.Data)
	return errBefore == nil && errAfter == nil && maps.Equal(contentOf(before, byPrefix), contentOf(after, byPrefix))
}

// contentOf counts each element, member, text and attribute by its place. It leaves out their order.
func contentOf(root *doc.Node, withPrefixes bool) map[string]int {
	content := map[string]int{}
	var add func(n *doc.Node, place string)
	add = func(n *doc.Node, place string) {
		place += "/" + n.Space + " " + n.Local
		if withPrefixes {
			place += " " + n.Prefix
		}
		content[place+"="+n.Text]++
		for _, attribute := range n.Attrs {
			content[place+"@"+attribute.Space+" "+attribute.Local+"="+attribute.Value]++
		}
		for _, kid := range n.Kids {
			add(kid, place)
		}
	}
	add(root, "")
	return content
}
