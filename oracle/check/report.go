package check

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/corpus/validate"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// Report is what a check finds in one document.
type Report struct {
	// File is the document's name as it may be shown. The caller sets it.
	File    string  `json:"file"`
	Verdict Verdict `json:"verdict"`
	// Directories is empty unless the feed is a podcast that is meant to be listed.
	Directories []Directory `json:"directories"`
	// Problems has the dearest first. Folded counts the minor ones that are left out.
	Problems []Problem `json:"problems"`
	Folded   int       `json:"folded"`
	// Format is empty if the document is no feed.
	Format  spec.Format `json:"format,omitempty"`
	Items   int         `json:"items"`
	Parsers []Parser    `json:"parsers"`
}

// Verdict says whether a document is a valid feed.
type Verdict string

// The verdicts.
const (
	Valid     Verdict = "valid"
	Invalid   Verdict = "invalid"
	IllFormed Verdict = "ill-formed"
	NotFeed   Verdict = "not a feed"
	// Unsupported is a feed in a format that was not judged.
	Unsupported Verdict = "unsupported"
)

func verdictOf(result *validate.Result) Verdict {
	switch {
	case result.IsUnsupported():
		return Unsupported
	case result.Syntax != nil:
		return IllFormed
	case result.IsValid():
		return Valid
	case result.Feed == nil && result.Problems[0].ID == "not-a-feed":
		return NotFeed
	}
	return Invalid
}

// Directory is what a podcast directory would do with the feed, by the requirements that need no download.
type Directory struct {
	Name    string `json:"name"`
	Refuses bool   `json:"refuses"`
}

// Parser is one that the report speaks for.
type Parser struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// Ran is false of a parser that is only known from the census.
	Ran bool `json:"ran"`
	// Skips says why the parser takes no document like this one. It is empty if it does.
	Skips oracle.Why `json:"skips,omitempty"`
}

// Problem is all the occurrences of one thing that is wrong with a feed, or that parsers misread.
type Problem struct {
	// ID is the validator's name for the problem, or a trait's id. It is empty if neither has one.
	ID    string `json:"trait"`
	Title string `json:"title"`
	// Element and Attribute are what is at fault or missing.
	Element   string `json:"element"`
	Attribute string `json:"attribute"`
	// Line is where Quote stands, counting from 1.
	Line  int    `json:"line"`
	Quote string `json:"quote,omitempty"`
	// Count is the number of occurrences, and Lines holds the first few lines that have one.
	Count int   `json:"count"`
	Lines []int `json:"lines"`
	// Invalid means that the feed is ill-formed or breaks a "must".
	Invalid  bool           `json:"invalid"`
	Validity trait.Validity `json:"validity"`
	// Cost is what subscribers may lose, whatever their reader.
	Cost      trait.Cost      `json:"cost,omitempty"`
	RefusedBy []string        `json:"refused_by,omitempty"`
	Source    *rules.Citation `json:"source,omitempty"`
	// Rule is the id of the rule that the parsers' faults fall under.
	Rule string `json:"rule,omitempty"`
	// Parsers names the parser of each effect.
	Parsers []string `json:"parsers"`
	Effects []Effect `json:"effects"`
	Advice  string   `json:"advice"`

	// isOwn marks one of the validator's, and isMinor one of which nothing is known to come.
	isOwn, isMinor bool
}

func (p *Problem) addPlace(line int) {
	const mostLines = 5
	p.Count++
	if len(p.Lines) < mostLines && !slices.Contains(p.Lines, line) {
		p.Lines = append(p.Lines, line)
	}
}

// IsMisreading reports whether the problem is one only because parsers misread it.
func (p Problem) IsMisreading() bool { return !p.isOwn && p.Cost == "" }

// isFolded is true of what is hardly worth a publisher's time: a minor problem or one parser's quirk, unless it is a loss
// or a directory would refuse it, and that podcast parsers pass over the items of a feed that is no podcast.
func (p Problem) isFolded(inPodcast bool) bool {
	isQuirk := len(p.Effects) == 0 || len(p.Effects) == 1 && !p.Effects[0].Harm.IsLoss()
	isMinor := p.IsMisreading() || p.isMinor && len(p.RefusedBy) == 0
	return isMinor && isQuirk || p.ID == "item-without-enclosure" && !inPodcast
}

// IsHarmful reports whether the problem hurts subscribers whatever their reader, be it legal or not.
func (p Problem) IsHarmful() bool { return p.Cost != "" || p.isOwn && p.Validity == trait.Valid }

// Fails reports whether the problem is enough to fail the check.
func (p Problem) Fails() bool {
	return p.Invalid || len(p.RefusedBy) > 0 || slices.ContainsFunc(p.Effects, Effect.isSeenLoss)
}

// Effect is what a problem does to one parser.
type Effect struct {
	Parser string `json:"parser"`
	// Ran means that this was seen on this feed. Otherwise it is what the parser does to others with the trait.
	Ran  bool        `json:"ran"`
	Harm oracle.Harm `json:"harm"`
	// Fields is empty if only the whole feed is lost.
	Fields []string `json:"fields,omitempty"`
	// Fault and Kind are empty if no cause was found.
	Fault   string     `json:"fault,omitempty"`
	Kind    fault.Kind `json:"kind,omitempty"`
	Example *Example   `json:"example,omitempty"`
}

// Example is one value that a parser misread, with both values as they are shown to people.
type Example struct {
	Path string `json:"path"`
	Want string `json:"want"`
	Got  string `json:"got"`
}

func (e Effect) isSeenLoss() bool { return e.Ran && e.Harm.IsLoss() }

// Refusers names the directories that would refuse the podcast.
func (r *Report) Refusers() (names []string) {
	for _, directory := range r.Directories {
		if directory.Refuses {
			names = append(names, directory.Name)
		}
	}
	return names
}

// Losers names the parsers that were run and lost the feed or an item.
func (r *Report) Losers() (names []string) {
	for _, p := range r.Problems {
		for _, e := range p.Effects {
			if e.isSeenLoss() {
				names = append(names, e.Parser)
			}
		}
	}
	return distinct(names)
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// urgency is lower for what costs subscribers more: first what keeps the feed or an item from them for certain, then
// what spoils it in any reader, and then in some.
func (p Problem) urgency() int {
	return slices.Index([]bool{
		p.Validity == trait.IllFormed,
		slices.ContainsFunc(p.Effects, Effect.isSeenLoss),
		len(p.RefusedBy) > 0 || p.Cost == "feed",
		p.Cost != "",
		len(p.Effects) > 0,
		true,
	}, true)
}

// worstHarm takes the effects to be sorted. No harm at all ranks last.
func (p Problem) worstHarm() int {
	if len(p.Effects) == 0 {
		return len(oracle.Harms())
	}
	return p.Effects[0].Harm.Rank()
}

func compareProblems(a, b Problem) int {
	return cmp.Or(
		cmp.Compare(a.urgency(), b.urgency()),
		cmp.Compare(a.Cost.Rank(), b.Cost.Rank()),
		cmp.Compare(a.worstHarm(), b.worstHarm()),
		cmp.Compare(len(b.Effects), len(a.Effects)),
		cmp.Compare(b.Validity, a.Validity),
		cmp.Compare(a.Line, b.Line),
	)
}

// foldEffects leaves each parser's worst effect, with the fields of all, and puts the worst first.
func foldEffects(effects []Effect) (folded []Effect) {
	slices.SortStableFunc(effects, func(a, b Effect) int {
		return cmp.Or(cmp.Compare(a.Harm.Rank(), b.Harm.Rank()), cmp.Compare(a.Parser, b.Parser))
	})
	for _, e := range effects {
		at := slices.IndexFunc(folded, func(worse Effect) bool { return worse.Parser == e.Parser })
		if at < 0 {
			folded = append(folded, e)
		} else {
			folded[at].Fields = distinct(slices.Concat(folded[at].Fields, e.Fields))
		}
	}
	return folded
}
