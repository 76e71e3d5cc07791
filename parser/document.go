package parser

import (
	"strings"

	"github.com/feedproof/feedproof/parser/internal/date"
	"github.com/feedproof/feedproof/parser/internal/diag"
	"github.com/feedproof/feedproof/parser/internal/memory"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/uri"
)

// document is the state of one parse that XML and JSON have in common.
type document struct {
	options
	text string
	// allowedByXML says that text is known to have no character that XML forbids.
	allowedByXML bool
	log          diag.Log
	feed         *spec.Feed
	// beforeItems is how many bytes remained at the first item.
	beforeItems int
	// grown counts the bytes that repetition has added to the result.
	grown, outputLimit int64
	// budget is what is left of memoryLimit.
	budget      memory.Budget
	memoryLimit int64
	dates       date.Reader
	// lacksDateOrder says that a date was left out because its day and month could be in either order.
	lacksDateOrder bool
}

// startFeed begins a reading, and abandons the result of any earlier one.
func (d *document) startFeed() {
	d.feed, d.grown, d.budget = &spec.Feed{}, 0, memory.Budget(d.memoryLimit)
}

func (d *document) finish() (*spec.Feed, error) {
	positions := diag.Locator{Text: d.text}
	for _, note := range d.log.Notes() {
		line, column := positions.Locate(note.Offset)
		if d.strict && note.Code.BreaksSyntax() {
			return nil, &SyntaxError{Message: note.Fault(), Line: line, Column: column}
		}
		d.feed.Warnings = append(d.feed.Warnings, spec.Warning{
			Code: note.Code.String(), Message: note.Message(), Line: line, Column: column,
		})
	}
	return d.feed, nil
}

func (d *document) refusalError(refusal diag.Refusal) error {
	switch refusal.Limit {
	case diag.Depth:
		return &LimitError{Limit: "Depth", Max: int64(d.limits.Depth)}
	case diag.EntityBytes:
		return &LimitError{Limit: "EntityBytes", Max: int64(d.limits.EntityBytes)}
	case diag.Items:
		return &LimitError{Limit: "Items", Max: int64(d.limits.Items)}
	case diag.OutputBytes:
		return &LimitError{Limit: "OutputBytes", Max: d.outputLimit}
	case diag.MemoryBytes:
		return &LimitError{Limit: "MemoryBytes", Max: d.memoryLimit}
	}
	positions := diag.Locator{Text: d.text}
	line, column := positions.Locate(refusal.Offset)
	return &SyntaxError{Message: refusal.Message, Line: line, Column: column}
}

// grow accounts for text that the result repeats. Shared values count each
// time, since whoever stores or prints the result pays for each.
func (d *document) grow(bytes int) {
	d.grown += int64(bytes)
	if d.grown > d.outputLimit {
		diag.Exceed(diag.OutputBytes)
	}
}

// repeatedValueCost is charged for each member of a repeated list, however short its text.
const repeatedValueCost = 48

func (d *document) repeat(text string) string {
	d.grow(len(text))
	return text
}

func (d *document) repeatPersons(persons []spec.Person) []spec.Person {
	for _, person := range persons {
		d.grow(repeatedValueCost + len(person.Name) + len(person.URL) + len(person.Email) + len(person.Avatar))
	}
	return persons[:len(persons):len(persons)]
}

func (d *document) resolveAgainst(base, reference string) string {
	if base == "" || uri.IsAbsolute(reference) {
		return reference
	}
	return trim(uri.Resolve(d.repeat(base), reference))
}

// refusesURL reports whether an address is to be left out, because following it would run a script.
func (d *document) refusesURL(address string) bool {
	return !d.keepUnsafeURLs && uri.RunsScript(address)
}

func (d *document) wantsItem() bool { return len(d.feed.Items) < d.itemLimit }

// addItem appends an empty item, given the bytes that remained before and after it.
func (d *document) addItem(before, after int) *spec.Item {
	count := len(d.feed.Items)
	if count == d.limits.Items {
		diag.Exceed(diag.Items)
	}
	if count == 0 {
		d.beforeItems = before
	}
	if count == cap(d.feed.Items) {
		d.feed.Items = memory.Resize(&d.budget, d.feed.Items, d.forecastItems(after))
	}
	d.feed.Items = d.feed.Items[:count+1]
	return &d.feed.Items[count]
}

// forecastItems sizes the list of items from those so far and the bytes that remain. An item is so
// large that doubling the list would be much of what a parse allocates.
func (d *document) forecastItems(remaining int) int {
	const firstGuess, growthStep = 64, 8
	count := len(d.feed.Items)
	expected := remaining / ((d.beforeItems-remaining)/(count+1) + 1)
	size := min(count+1+max(expected+expected/8, count/2), d.itemLimit, d.limits.Items)
	// A few small items prove little, so a large estimate is reached in steps.
	for size > max(count*2*growthStep, firstGuess) {
		size = max(size/growthStep, count+1)
	}
	return size
}

// readLinks fills the fields of the feed that its links give.
func (d *document) readLinks() {
	var paging spec.Paging
	if d.feed.Paging != nil {
		paging = *d.feed.Paging
	}
	for _, link := range d.feed.Links {
		switch strings.ToLower(link.Relation) {
		case "self":
			keepFirst(&d.feed.FeedURL, link.URL)
		case "hub":
			add(d, &d.feed.Hubs, spec.Hub{URL: link.URL})
		case "first":
			keepFirst(&paging.First, link.URL)
		case "last":
			keepFirst(&paging.Last, link.URL)
		case "previous", "prev":
			keepFirst(&paging.Previous, link.URL)
		case "next":
			keepFirst(&paging.Next, link.URL)
		case "current":
			keepFirst(&paging.Current, link.URL)
		case "prev-archive":
			keepFirst(&paging.PreviousArchive, link.URL)
		case "next-archive":
			keepFirst(&paging.NextArchive, link.URL)
		}
	}
	d.feed.Paging = present(paging)
}
