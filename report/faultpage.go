package report

import (
	"bytes"
	"fmt"
	"path"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// faultPage is all that a bug report needs.
type faultPage struct {
	*faultEntry
	Site *site
}

// twins is a fault's failing input and, if it has one, the twin, with their differences marked.
type twins struct {
	Failing listing
	Twin    *listing
	// Unseen says how the two differ, if their texts do not.
	Unseen string
}

func (f faultPage) Twins() twins {
	example := f.Example
	pair := twins{Failing: newListing(example.Failing, example.FailingFile())}
	if example.Twin == nil {
		return pair
	}
	twin := newListing(*example.Twin, example.TwinFile())
	pair.Twin = &twin
	failingText, _ := decoded(example.Failing)
	twinText, _ := decoded(*example.Twin)
	texts := marked(pieces(twinText, failingText))
	twin.Text, pair.Failing.Text = texts.Want, texts.Got
	switch {
	case bytes.Equal(example.Failing.Data, twin.Data):
		pair.Unseen = "The two have the same bytes. They differ in where they were fetched from, or how they were served."
	case failingText == twinText:
		at := plain.SharedStart(string(example.Failing.Data), string(twin.Data))
		pair.Unseen = fmt.Sprintf("The two read alike, but their bytes differ. From offset %d, the failing input has "+
			"“% x” and the twin has “% x”.", at,
			lists.First(example.Failing.Data[at:], 8), lists.First(twin.Data[at:], 8))
	}
	return pair
}

// Others says how each other parser fares with the cause, where that is known.
func (f faultPage) Others() []support {
	all := lists.Map(f.Site.Parsers, func(p *parser) support { return markBeside(f.faultEntry, p) })
	return lists.Keep(all, func(each support) bool { return each.Parser != f.Owner && each.Mark != notKnown })
}

// FirstFeeds holds as many of the user's feeds as the page names.
func (f faultPage) FirstFeeds() []*feed { return lists.First(f.OwnFeeds, 10) }

// SnippetFile is the program that shows the fault without feedproof.
func (f faultPage) SnippetFile() download {
	return download{path.Base(f.Snippet.File), []byte(f.Snippet.Code)}
}

// replay is a faults file with one fault in it, and the command that tries it. A published site has no other such file.
type replay struct {
	File    download
	Command string
}

func (f faultPage) Replay() (replay, error) {
	const name = "fault.json"
	alone := f.Fault
	alone.DropLongExample()
	data, err := store.Marshal(fault.File{Schema: fault.Schema, Faults: []fault.Fault{alone}})
	command := fmt.Sprintf("feedproof faults replay %s %s %s", name, shellWord(f.ID), f.Owner.flag)
	return replay{download{name, data}, command}, err
}
