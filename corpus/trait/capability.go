package trait

import (
	"strings"

	"github.com/feedproof/feedproof/spec"
)

// Capability is something that a parser either has or lacks as a whole: "dtd", "url-resolution", "encoding:" and
// a trait's id, or "extension:" and a prefix.
type Capability string

const (
	encodingPrefix  = "encoding:"
	extensionPrefix = "extension:"
	signal          = "https://example.org/signal/here"
)

// Extension is the capability of reading the extension with a customary prefix.
func Extension(prefix string) Capability { return Capability(extensionPrefix + prefix) }

// IsExtension reports whether the capability is that of reading an extension.
func (c Capability) IsExtension() bool { return strings.HasPrefix(string(c), extensionPrefix) }

// Encoding gives the id of the trait whose encoding the capability is that of reading.
func (c Capability) Encoding() (id string, isEncoding bool) {
	return strings.CutPrefix(string(c), encodingPrefix)
}

// Probe holds the plainest documents that need a capability. A parser has it if its answer to one of them holds Sign.
type Probe struct {
	Title  string
	Inputs []spec.Input
	Sign   string
}

// Probe has no inputs for a capability that nothing can test.
func (c Capability) Probe() Probe {
	id, isEncoding := c.Encoding()
	if !isEncoding {
		return probes[c]
	}
	probe := Probe{Title: catalogue().byID[id].Title, Sign: signal}
	plain := Read(probeRSS("", "", "", "<title>"+signal+"</title>"))
	for way := range plain.Places(id) {
		probe.Inputs = append(probe.Inputs, plain.With(id, way))
	}
	return probe
}

// probes has none for an encoding, whose trait makes its own plainest documents.
var probes = map[Capability]Probe{
	"dtd": {Title: "DTDs", Sign: signal, Inputs: []spec.Input{
		probeRSS(`<!DOCTYPE rss [<!ENTITY e "`+signal+`">]>`, "", "", "<title>&e;</title>"),
	}},
	"url-resolution": {Title: "URL resolution", Sign: signal, Inputs: []spec.Input{
		probeAtom(` xml:base="https://example.org/signal/"`, `<link rel="alternate" href="here"/>`),
	}},
	Extension("atom"): extension("Atom's elements in RSS", "atom",
		`<x:link rel="self" href="`+signal+`"/>`, `<x:link href="`+signal+`"/>`),
	Extension("content"): extension("the content module", "content", "", "<x:encoded>"+signal+"</x:encoded>"),
	Extension("dc"): extension("Dublin Core", "dc",
		"<x:rights>"+signal+"</x:rights>", "<x:creator>"+signal+"</x:creator>"),
	Extension("dcterms"): {
		Title: "Dublin Core's terms", Sign: "2031-07-09",
		Inputs: extension("", "dcterms", "", "<x:modified>2031-07-09T12:00:00Z</x:modified>").Inputs,
	},
	Extension("googleplay"): extension("Google Play's tags", "googleplay",
		`<x:image href="`+signal+`"/><x:author>`+signal+"</x:author>", ""),
	Extension("itunes"): extension("Apple's podcast tags", "itunes",
		`<x:image href="`+signal+`"/><x:author>`+signal+"</x:author>", `<x:image href="`+signal+`"/>`),
	Extension("media"): extension("Media RSS", "media",
		"", `<x:content url="`+signal+`" type="image/png"/><x:thumbnail url="`+signal+`"/>`),
	Extension("podcast"): extension("Podcasting 2.0", "podcast", `<x:funding url="`+signal+`">Give</x:funding>`,
		`<x:chapters url="`+signal+`" type="application/json+chapters"/>`+
			`<x:transcript url="`+signal+`" type="text/vtt"/>`),
}

// extension takes elements whose prefix is x, and gives them the customary one.
func extension(title, prefix, inChannel, inItem string) Probe {
	customary := strings.NewReplacer("<x:", "<"+prefix+":", "</x:", "</"+prefix+":")
	declaration := ` xmlns:` + prefix + `="` + spec.NamespaceOf(prefix) + `"`
	input := probeRSS("", declaration, customary.Replace(inChannel), "<title>One</title>"+customary.Replace(inItem))
	return Probe{Title: title, Inputs: []spec.Input{input}, Sign: signal}
}

func probeRSS(doctype, declarations, inChannel, inItem string) spec.Input {
	item := func(page, rest string) string {
		return "<item><link>https://example.org/" + page + "</link><guid>https://example.org/" + page + "</guid>" +
			`<enclosure url="https://example.org/` + page + `.mp3" type="audio/mpeg" length="1"/>` +
			"<pubDate>Tue, 05 Mar 2024 10:00:00 +0000</pubDate>" + rest + "</item>"
	}
	return spec.Input{Data: []byte(`<?xml version="1.0" encoding="UTF-8"?>` + doctype +
		`<rss version="2.0"` + declarations + `><channel><title>Feed</title><link>https://example.org/</link>` +
		"<description>A feed</description>" + inChannel + item("1", inItem) + item("2", "<title>Two</title>") +
		"</channel></rss>")}
}

func probeAtom(attributes, inEntry string) spec.Input {
	head := func(id string) string {
		return "<id>urn:example:" + id + "</id><title>" + id + "</title><updated>2024-03-05T10:00:00Z</updated>"
	}
	return spec.Input{Data: []byte(`<feed xmlns="http://www.w3.org/2005/Atom"` + attributes + ">" + head("feed") +
		"<author><name>Ada</name></author><entry>" + head("one") + inEntry + "</entry>" +
		"<entry>" + head("two") + `<link rel="alternate" href="https://example.org/2"/></entry></feed>`)}
}
