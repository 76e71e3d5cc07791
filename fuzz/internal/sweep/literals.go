package sweep

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/dictionary"
	"github.com/feedproof/feedproof/spec"
)

// Literals tries each word of a parser's source as each thing that it could be, in the order of the words.
func Literals(words dictionary.Words, format spec.Format) []Probe {
	small := fixture{format: format, feed: usual, item: usual, items: 1}
	rich := fixture{format: format, feed: full, item: full, items: 1}.base()
	sweeps := [][]Probe{
		pack(small, valuesOf(change.Dates, words.Dates), putInItem),
		pack(small, valuesOf(change.HTML, words.Texts), putInItem),
		atEverySite(rich, words.Values, valueAt),
		atEverySite(rich, words.Names, childAt),
	}
	if Family(format) != "json" {
		sweeps = append(sweeps, namesAsElements(small, words.Names), atEverySite(rich, words.Names, attributeAt),
			atEverySite(rich, words.Namespaces, namespaceAt), namesInHTML(small, words.Names))
	}
	return interleave(sweeps...)
}

func valuesOf(syntax change.Syntax, texts []string) []change.Value {
	values := make([]change.Value, len(texts))
	for i, text := range texts {
		values[i] = change.Value{Syntax: syntax, Text: text}
	}
	return values
}

func namesAsElements(f fixture, names []string) []Probe {
	const wordsInItem, wordsInDocument = 20, 120
	var words []change.Word
	for _, name := range names {
		words = append(words, change.WordsFor(name)...)
	}
	return interleave(inItems(f, slices.Collect(slices.Chunk(words, wordsInItem)), last),
		inFeed(f, slices.Collect(slices.Chunk(words, wordsInDocument)), last))
}

// namesInHTML makes each of the first names a tag with all of them as attributes, and a base to resolve those against.
func namesInHTML(f fixture, names []string) []Probe {
	const most = 24
	names = names[:min(len(names), most)]
	return pack(f, names, func(name string, item change.Site, base *change.Base) []change.Change {
		return putUnderBase(change.Value{Syntax: change.HTML, Text: tagOf(name, names...)}, item, base)
	})
}

func tagOf(name string, attributes ...string) string {
	return "a<" + name + " " + strings.Join(attributes, `="b" `) + `="b">c</` + name + ">d"
}

// atEverySite gives each literal a document in which it stands wherever it can. That is costly, so only the first
// literals get one.
func atEverySite(base *change.Base, literals []string, at func(change.Site, string) []change.Change) (probes []Probe) {
	const most = 100
	for _, literal := range literals[:min(len(literals), most)] {
		probes = append(probes, Probe{Base: base, Changes: func() []change.Change {
			return flatMap(base.Sites(), func(site change.Site) []change.Change { return at(site, literal) })
		}})
	}
	return probes
}

// valueAt leaves the root alone, as that says which format the document is in.
func valueAt(site change.Site, value string) (changes []change.Change) {
	if site.Parent == nil || site.Local == "version" {
		return nil
	}
	for _, attribute := range site.Attrs {
		changes = append(changes, change.AsAttribute(site, attribute.String(), value))
	}
	if site.Value() != nil {
		changes = append(changes, change.AsText(site, value))
	}
	return changes
}

const plainValue = "Decoy"

func childAt(site change.Site, name string) []change.Change {
	if site.Value() != nil {
		return nil
	}
	return []change.Change{change.AsChild(site, name, plainValue)}
}

func attributeAt(site change.Site, name string) []change.Change {
	if site.Get(name) != "" {
		return nil
	}
	return []change.Change{change.AsAttribute(site, name, plainValue)}
}

// namespaceAt gives each field the namespace, under a prefix that tells a parser nothing.
func namespaceAt(site change.Site, space string) []change.Change {
	if !site.IsField() {
		return nil
	}
	return []change.Change{change.AsNamespace(site, space, "n")}
}
