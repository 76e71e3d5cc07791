// Package census is the format of the census, and holds the one that is built in.
//
// The census says how common each trait and each known parser's faults are in a sample of real feeds. It
// has counts alone, with no feed's text or address. The sample is divided into groups, such as podcasts.
package census

import (
	_ "embed"
	"maps"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

const (
	// Schema is the version of the format that this program writes.
	Schema = 1
	// Key is the top-level key that tells a census from other result files.
	Key = "strata"
	// FileName is the name of the file in its folder.
	FileName = "census.json"
	// Podcasts names the group in which the fields that a podcast app needs count too.
	Podcasts = "podcasts"
)

// Census is the content of census.json.
type Census struct {
	Schema int `json:"schema"`
	// Method says how the counts were made. Sample says what the feeds are, with their biases and their credit.
	Method string `json:"method"`
	Sample string `json:"sample"`
	// Strata counts the feeds of the sample that the reference can read.
	Strata Counts `json:"strata"`
	// Fields names the fields in which faults were looked for. It is empty if all were compared.
	Fields []string `json:"fields,omitempty"`
	// Traits counts the feeds that have each trait of the catalogue, by its id.
	Traits map[string]Counts `json:"traits"`
	// Parsers is sorted by name.
	Parsers []Parser `json:"parsers"`
}

// Counts is a number of feeds for each group. A group with none is left out.
type Counts map[string]int

// Total is the number of feeds in all groups.
func (c Counts) Total() int {
	total := 0
	for _, feeds := range c {
		total += feeds
	}
	return total
}

// Names lists the groups in alphabetical order.
func (c Counts) Names() []string { return slices.Sorted(maps.Keys(c)) }

// Parser is how one version of a known parser fares.
type Parser struct {
	Name      string          `json:"name"`
	Version   string          `json:"version"`
	Formats   []spec.Format   `json:"formats"`
	RealFeeds fault.RealFeeds `json:"real_feeds"`
	// Differences counts the unexcused differences in core fields, those of one kind in one feed
	// being one. Explained counts those among them for which a fault was found.
	Differences int `json:"differences"`
	Explained   int `json:"explained"`
	// Faults holds those that the corpus shows and those that the sample shows, sorted by id.
	Faults []Fault `json:"faults"`
}

// Fault is a [fault.Fault] in brief.
type Fault struct {
	ID   string     `json:"id"`
	Kind fault.Kind `json:"kind"`
	fault.Cause
	Rule   string      `json:"rule,omitempty"`
	Harm   oracle.Harm `json:"harm"`
	Fields []string    `json:"fields,omitempty"`
	// Cases counts the cases of the corpus that show the fault. With none, the corpus has a hole.
	Cases int `json:"cases"`
	// Feeds counts the feeds that show it, and Core those that show it in a core field or are lost through it.
	Feeds Counts `json:"feeds,omitempty"`
	Core  Counts `json:"core,omitempty"`
	// Unharmed counts those of Feeds in which no subscriber would notice the fault.
	Unharmed int `json:"unharmed,omitzero"`
	// Exposed counts the feeds that have all of the fault's traits, in a format that the parser reads.
	Exposed int `json:"exposed,omitzero"`
}

//go:embed census.json
var builtinText []byte

// Builtin returns the census that was committed with this program. The caller must not change it.
var Builtin = sync.OnceValue(func() *Census {
	var c Census
	if err := json.Unmarshal(builtinText, &c); err != nil {
		panic("the built-in census is damaged: " + err.Error())
	}
	return &c
})

// Write replaces the named file in one step.
func (c *Census) Write(name string) error {
	c.Schema = Schema
	return store.WriteJSON(name, c)
}

// Parser returns the entry with a name, whatever its version. It is nil if there is none.
func (c *Census) Parser(name string) *Parser {
	at := slices.IndexFunc(c.Parsers, func(p Parser) bool { return p.Name == name })
	if at < 0 {
		return nil
	}
	return &c.Parsers[at]
}

// FaultsAmong lists the parser's faults that a document with the given traits can bring on: those
// that have a trait as their cause, or several, and need no trait beyond those given.
func (p Parser) FaultsAmong(traits []string) []Fault {
	return lists.Keep(p.Faults, func(f Fault) bool {
		return len(f.Traits) > 0 && len(lists.Without(slices.Concat(f.Traits, f.Setting), lists.In(traits))) == 0
	})
}

// Holes lists the parser's faults that real feeds show and no case of the corpus does, choices aside.
func (p Parser) Holes() []Fault {
	return lists.Keep(p.Faults, func(f Fault) bool { return f.Cases == 0 && f.Kind != fault.Choice })
}
