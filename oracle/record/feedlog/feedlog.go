// Package feedlog is the format of feeds.jsonl, in which diff keeps a line for each source and parser. All else
// that is said of a diff is summed up from those lines.
package feedlog

import (
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
)

// FileName is the name of the file in its folder.
const FileName = "feeds.jsonl"

// Outcome is what came of giving one source to one parser.
type Outcome string

// The outcomes.
const (
	// Agrees means that there is no difference, or none that a declared policy does not excuse.
	Agrees Outcome = "agrees"
	// Differs means that the parser gave a feed with an unexcused difference.
	Differs Outcome = "differs"
	// Lost means that the parser refused the feed, crashed or ran out of time.
	Lost Outcome = "lost"
	// NotCompared means that the parser does not take the feed's format or encoding.
	NotCompared Outcome = "not compared"
	// Problem means that the source could not be fetched, that the reference refused it, or that the adapter failed.
	Problem Outcome = "problem"
)

// Line is one parser's result on one source. The lines of a source stand together.
type Line struct {
	// Source is a file's name, or an address without its password. It may hold a token, and so may any text below:
	// only [Line.Shown] is for printing.
	Source string `json:"source"`
	// Name is what stands for the source in messages and pages, where that is not the source itself.
	Name string `json:"name,omitempty"`
	// IsDisguised is set by [Line.Shown] if it has replaced the words of the values.
	IsDisguised bool `json:"-"`

	Parser  string  `json:"parser"`
	Version string  `json:"version"`
	Outcome Outcome `json:"outcome"`
	// Reason says why the feed was not compared, what the problem was, or what the parser said when it lost the feed.
	Reason string `json:"reason,omitempty"`
	// Differences is sorted by harm, with those that a policy excuses last.
	Differences []Difference `json:"differences"`

	// Feed is nil if the reference could not read the source.
	Feed *Feed `json:"feed,omitempty"`
	// Items is how many items the parser found, even in a source that the reference refused.
	Items int `json:"items"`
	// Fields names the fields to which the comparison was limited, if it was.
	Fields []string `json:"fields,omitempty"`
	// Compared is how many of the feed's fields were compared.
	Compared int `json:"compared"`
	// NotOffered names the feed's other fields, which the parser does not offer or leaves to the caller.
	NotOffered []string `json:"not_offered,omitempty"`

	// Key is a digest of the document, by which a resumed run knows that a file is unchanged.
	// It is empty if the source could not be loaded.
	Key string `json:"key,omitempty"`
}

// Feed describes a source as the reference read it.
type Feed struct {
	Title  string      `json:"title"`
	Format spec.Format `json:"format"`
	Items  int         `json:"items"`
	Bytes  int         `json:"bytes"`
	// Core names the core fields that have a value somewhere in the feed.
	Core []string `json:"core"`
	// Podcast does the same for [PodcastFields].
	Podcast []string `json:"podcast,omitempty"`
}

// Difference stands for all the values of one feed that differ in one field, in the same way and through one fault.
type Difference struct {
	// Field is empty when the whole feed is at issue.
	Field  string        `json:"field"`
	Cause  oracle.How    `json:"cause"`
	Policy oracle.Policy `json:"policy,omitempty"`
	Harm   oracle.Harm   `json:"harm"`
	// Count is how many values differ. Outvoted is for how many of them more
	// parsers gave this parser's answer than the reference's.
	Count    int `json:"count"`
	Outvoted int `json:"outvoted,omitzero"`

	// Fault is an id in the faults.json beside this file. It and Kind are absent where no cause was found.
	Fault string     `json:"fault,omitempty"`
	Kind  fault.Kind `json:"kind,omitempty"`
	// OtherFaults holds the ids of further faults, each of which brings the difference on by itself.
	OtherFaults []string `json:"other_faults,omitempty"`
	// Line is where the cause stands in the document, counting from 1.
	Line int `json:"line,omitzero"`

	// Path, Want and Got show one of the values. Want is the reference's, and nil means absent.
	Path string `json:"path"`
	Want any    `json:"want"`
	Got  any    `json:"got"`
	// Clipped means that long texts were cut to the part where they first differ. An ellipsis marks each cut.
	// Long HTML is also respelt, so that the part is one that the equivalences do not allow.
	Clipped bool `json:"clipped,omitzero"`
	// WithParser and WithReference name the other parsers that gave each answer at Path.
	WithParser    []string `json:"with_parser,omitempty"`
	WithReference []string `json:"with_reference,omitempty"`
}

// IsHarmedBy reports whether a subscriber would notice what a fault does to the feed.
func (l Line) IsHarmedBy(id string) bool {
	return slices.ContainsFunc(l.Differences, func(d Difference) bool { return d.Harms() && slices.Contains(d.Faults(), id) })
}

// IsLack reports whether the parser lacks a capability, and loses only the values that need it.
func (d Difference) IsLack() bool { return d.Kind == fault.Gap && !d.Harm.IsLoss() }

// Faults lists the ids of all the faults that bring the difference on.
func (d Difference) Faults() []string {
	if d.Fault == "" {
		return nil
	}
	return append([]string{d.Fault}, d.OtherFaults...)
}

// Faults lists the ids of the faults that the line shows, sorted and each once.
func (l Line) Faults() []string { return lists.Union(lists.Map(l.Differences, Difference.Faults)...) }

// CoreFields names the nine fields that a feed reader shows.
func CoreFields() []string {
	return []string{
		"title", "site_url",
		"items.guid", "items.date", "items.url", "items.title", "items.content", "items.image_url", "items.audio_url",
	}
}

// PodcastFields names what a podcast app needs beyond the core fields.
func PodcastFields() []string {
	return []string{
		"itunes.image", "itunes.author", "itunes.categories.name", "itunes.explicit", "itunes.type",
		"itunes.new_feed_url", "items.enclosures.media_type", "items.enclosures.size", "items.itunes.duration",
		"items.itunes.image", "items.itunes.season", "items.itunes.episode", "items.itunes.episode_type",
		"items.itunes.explicit",
	}
}
