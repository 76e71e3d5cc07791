package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

// ownFeeds is what diff found on a user's feeds.
type ownFeeds struct {
	// Parsers is ranked by agreement.
	Parsers []*surveyed
	// Feeds is sorted by source. It is empty if only a summary was stored.
	Feeds []*feed
	// Folder is the start that all sources share, and that their names leave out.
	Folder string
	// Latest is the last summary, whose problems are listed.
	Latest *feedlog.Summary
}

// surveyed is one parser's part in a diff.
type surveyed struct {
	*parser
	// Version is the one that read the feeds, which need not be the run's.
	Version string
	survey  *storedSurvey
	// Unexplained and Excused hold the differences that have no fault, the most harmful first.
	Unexplained, Excused []*differenceGroup
	shares               []share
}

// differenceGroup is a parser's differences of one sort in one field.
type differenceGroup struct {
	feedlog.Group
	OwnFeeds *ownFeeds
	// Showing leads to the feeds that show it.
	Showing link
}

// feed is one of the user's sources, with every parser's result.
type feed struct {
	Source string
	// Name is the source without the folder that all share, and then the title.
	Name string
	Page string
	// Read is nil if the reference could not read the source.
	Read    *feedlog.Feed
	Results []feedResult
}

type feedResult struct {
	*feedlog.Line
	Surveyed *surveyed
	Mark     mark
}

// standingSurveys gives, for each parser's name, the last survey that has it.
func standingSurveys(surveys []storedSurvey) map[string]*storedSurvey {
	byParser := map[string]*storedSurvey{}
	for i, survey := range surveys {
		for _, info := range survey.Parsers {
			byParser[info.Name] = &surveys[i]
		}
	}
	return byParser
}

// surveyedFaults has each parser's faults from the survey that stands for it.
func surveyedFaults(surveys []storedSurvey) []*fault.File {
	standing := standingSurveys(surveys)
	var files []*fault.File
	for i, survey := range surveys {
		file := *survey.faults
		file.Faults = lists.Keep(file.Faults, func(f fault.Fault) bool { return standing[f.Parser] == &surveys[i] })
		files = append(files, &file)
	}
	return files
}

func (s *site) addOwnFeeds(surveys []storedSurvey) {
	if len(surveys) == 0 {
		return
	}
	o := &ownFeeds{Latest: surveys[len(surveys)-1].Summary}
	standing := standingSurveys(surveys)
	for _, name := range slices.Sorted(maps.Keys(standing)) {
		info, _ := lists.Find(standing[name].Parsers, named(name))
		o.Parsers = append(o.Parsers, &surveyed{parser: s.parserNamed(info), Version: info.Version, survey: standing[name]})
	}
	slices.SortStableFunc(o.Parsers, func(a, b *surveyed) int { return cmp.Compare(b.Outcomes().Value, a.Outcomes().Value) })
	o.addFeeds()
	for _, f := range o.Feeds {
		for _, result := range f.Results {
			for _, id := range result.Faults() {
				if entry := s.faultsByID[id]; entry != nil && entry.Owner == result.Surveyed.parser {
					entry.OwnFeeds = append(entry.OwnFeeds, f)
				}
			}
		}
	}
	s.OwnFeeds = o
}

func (o *ownFeeds) addFeeds() {
	feeds := map[string]*feed{}
	for _, p := range o.Parsers {
		counts, showing := map[mark]int{}, map[string]int{}
		for i := range p.survey.Lines {
			line := &p.survey.Lines[i]
			// A source that could not be loaded has one line, which may name no parser.
			if line.Parser != p.Name && line.Parser != "" {
				continue
			}
			if feeds[line.Source] == nil {
				// The page is named for the source alone, so that a link to it lasts when other feeds come and go.
				feeds[line.Source] = &feed{Source: line.Source, Page: "feed/" + store.Digest([]byte(line.Source)) + ".html"}
			}
			f, result := feeds[line.Source], feedResult{line, p, gradeMarks[line.Grade()]}
			f.Results, f.Read = append(f.Results, result), cmp.Or(f.Read, line.Feed)
			counts[result.Mark]++
			for _, title := range result.groupTitles() {
				showing[title]++
			}
		}
		// A summary that came without its log has only the counts.
		if len(p.survey.Lines) == 0 {
			for grade, n := range p.survey.Grades[p.Name] {
				counts[gradeMarks[grade]] = n
			}
		}
		p.shares = sharesCounted(counts)
		p.addGroups(o, showing)
	}
	sources := slices.Sorted(maps.Keys(feeds))
	o.Folder = sharedFolder(sources)
	for _, source := range sources {
		f := feeds[source]
		f.Name = strings.TrimPrefix(source, o.Folder)
		if f.Read != nil {
			f.Name = feedlog.Titled(f.Name, f.Read.Title)
		}
		o.Feeds = append(o.Feeds, f)
	}
}

func (p *surveyed) addGroups(o *ownFeeds, showing map[string]int) {
	for _, each := range lists.Keep(p.survey.Groups, func(g feedlog.Group) bool { return g.Parser == p.Name }) {
		group := &differenceGroup{Group: each, OwnFeeds: o}
		group.Showing = counted(showing[group.Title()], "feed", p.listed(everyFeedPage, "cause", group.Title()))
		switch {
		case group.Policy != "":
			p.Excused = append(p.Excused, group)
		case group.Unexplained > 0 || len(p.survey.faults.Faults) == 0:
			p.Unexplained = append(p.Unexplained, group)
		}
	}
}

// sharedFolder is the longest start of sorted sources that ends in a slash, and leaves each of them a name.
func sharedFolder(sources []string) string {
	if len(sources) == 0 {
		return ""
	}
	earliest := strings.TrimRight(sources[0], `/\`)
	shared := earliest[:plain.SharedStart(earliest, sources[len(sources)-1])]
	folder := shared[:strings.LastIndexAny(shared, `/\`)+1]
	if strings.HasSuffix(folder, "://") {
		return ""
	}
	return folder
}

// Link leads to a source's page. It has no path if only a summary was stored.
func (o *ownFeeds) Link(source string) link {
	at, isKnown := slices.BinarySearchFunc(o.Feeds, source, func(f *feed, s string) int { return cmp.Compare(f.Source, s) })
	if !isKnown {
		return link{Text: source}
	}
	return link{o.Feeds[at].Name, o.Feeds[at].Page}
}

// Harmed lists the first few feeds in which a subscriber would notice what some parser does.
func (o *ownFeeds) Harmed() []*feed {
	isHarmed := func(r feedResult) bool { return r.Grade() == feedlog.GradeHarmed || r.Grade() == feedlog.GradeLost }
	return lists.First(lists.Keep(o.Feeds, func(f *feed) bool { return slices.ContainsFunc(f.Results, isHarmed) }), 2*mostShown)
}

// movePart is one of the lists of a move.
type movePart struct {
	Heading string
	Changes []feedlog.Change
}

func (s *site) MoveParts() []movePart {
	return []movePart{{"Gained", s.Move.Gained}, {"Lost", s.Move.Lost}, {"Still wrong", s.Move.StillWrong}}
}

// Met lists the first few faults worth mending that the user's feeds show.
func (s *site) Met() []*faultEntry {
	return lists.First(lists.Keep(placed(worthMending, s.Faults), func(f *faultEntry) bool { return f.Feeds > 0 }), 2*mostShown)
}

// Unexplained lists the first few differences of each parser that have no fault.
func (o *ownFeeds) Unexplained() []*differenceGroup {
	var all []*differenceGroup
	for _, p := range o.Parsers {
		all = append(all, lists.First(p.Unexplained, 3)...)
	}
	return all
}

// OnFeeds is nil for a parser that was not given the user's feeds.
func (p parserPage) OnFeeds() (found *surveyed) {
	if o := p.Site.OwnFeeds; o != nil {
		found, _ = lists.Find(o.Parsers, func(each *surveyed) bool { return each.parser == p.parser })
	}
	return found
}

func (p *surveyed) Page() string { return "feeds/" + slug(p.Name) + ".html" }

// Met lists the parser's faults that the user's feeds show.
func (p *surveyed) Met() []*faultEntry {
	return lists.Keep(p.Faults, func(f *faultEntry) bool { return f.Feeds > 0 })
}

// Agreement leaves out the feeds on which the parser was not compared, as the command does.
func (p *surveyed) Agreement() fault.Ratio {
	return fault.Ratio{Count: p.survey.Agreed[p.Name], Of: p.survey.Compared(p.Name)}
}

// Outcomes counts the parser's feeds by their marks.
func (p *surveyed) Outcomes() figure {
	shown := percentage(p.Agreement(), "", p.shares)
	for _, each := range p.shares {
		list := ""
		if len(p.survey.Lines) > 0 {
			list = p.listed(everyFeedPage, "verdict", each.Key)
		}
		shown.Details = append(shown.Details, tallied(each.Count, each.Word, list))
	}
	return shown
}

// groupTitle names a group of differences, and is its value in the filter "cause".
func groupTitle(field string, how oracle.How, policy oracle.Policy) string {
	title := cmp.Or(field, "the feed") + ": " + string(cmp.Or(how, "different"))
	if policy != "" {
		title += " (" + string(policy) + ")"
	}
	return title
}

func (g *differenceGroup) Title() string  { return groupTitle(g.Field, g.Cause, g.Policy) }
func (g *differenceGroup) Anchor() string { return slug(g.Parser + " " + g.Title()) }

// IsMostlyOutvoted reports whether more parsers sided with this one than with the reference in most differences.
func (g *differenceGroup) IsMostlyOutvoted() bool { return 2*g.Outvoted > g.Differences }

func (r feedResult) groupTitles() []string {
	titleOf := func(d feedlog.Difference) string { return groupTitle(d.Field, d.Cause, d.Policy) }
	return lists.Union(lists.Map(r.Differences, titleOf))
}

// Unexcused lists the differences that no policy excuses, and Excused the others.
func (r feedResult) Unexcused() []feedlog.Difference {
	return lists.Keep(r.Differences, func(d feedlog.Difference) bool { return d.Policy == "" })
}

func (r feedResult) Excused() []feedlog.Difference {
	return lists.Keep(r.Differences, func(d feedlog.Difference) bool { return d.Policy != "" })
}

func (f *feed) IsDisguised() bool {
	return slices.ContainsFunc(f.Results, func(r feedResult) bool { return r.IsDisguised })
}

func (f *feed) WorstFirst() []feedResult {
	return slices.SortedStableFunc(slices.Values(f.Results), func(a, b feedResult) int { return b.Mark.rank() - a.Mark.rank() })
}
