package report

import (
	"maps"
	"runtime"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/record/speed"
)

// The pages at the top of the site.
const (
	indexPage     = "index.html"
	comparePage   = "compare.html"
	searchPage    = "search.html"
	faultsPage    = "faults.html"
	rulesPage     = "rules.html"
	casesPage     = "cases.html"
	traitsPage    = "traits.html"
	fieldsPage    = "fields.html"
	ownFeedsPage  = "feeds.html"
	everyFeedPage = "every-feed.html"
	historyPage   = "history.html"
	speedPage     = "speed.html"
	methodPage    = "method.html"
	// faultMethodPage is a second address of methodPage.
	faultMethodPage = "method-faults.html"
)

// site is all that the pages show. Any part may be absent.
type site struct {
	Project project
	// Run is the latest run.
	Run *run
	// Parsers starts with those of the run. It is the order of every table's columns.
	Parsers   []*parser
	Scorecard *scorecard
	// Faults and Traits are ranked, and every list of some of them keeps that order.
	Faults   []*faultEntry
	Traits   []*trait
	Matrices []*matrix
	History  *history
	OwnFeeds *ownFeeds
	Move     *feedlog.Move
	Speed    *speed.Result
	// Search is nil for a site that has no parser.
	Search *search
	// Navigation lists the top pages.
	Navigation []page

	index
	faultsByID map[string]*faultEntry
}

func newSite(in *inputs, address project) *site {
	s := &site{Project: address, Speed: in.speed}
	if latest := in.latestRun(); latest != nil {
		s.Run = newRun(latest)
		s.Parsers, s.index = slices.Clone(s.Run.Parsers), s.Run.index
	}
	s.addFaults(in)
	s.addOwnFeeds(in.surveys)
	s.addTraitMarks()
	if s.Run != nil {
		s.Run.addMarks()
		s.Scorecard, s.Matrices = s.newScorecard(), newMatrices(s.Run)
	}
	s.History = s.newHistory(in)
	if len(s.Parsers) > 0 {
		s.Search = s.newSearch()
	}
	s.addNavigation()
	return s
}

func (s *site) addNavigation() {
	add := func(path, template, title string, body any) {
		s.Navigation = append(s.Navigation, page{s, path, template, title, path, body})
	}
	if s.Run != nil {
		add(indexPage, "scorecard", "Scorecard", s.Run)
	}
	if s.OwnFeeds != nil {
		add(ownFeedsPage, "feeds", "Your feeds", s.OwnFeeds)
	}
	if slices.ContainsFunc(s.Parsers, func(p *parser) bool { return p.IsDiagnosed }) {
		add(faultsPage, "list", faultList.Title, faultList)
	}
	if len(s.Matrices) > 0 {
		add(s.Matrices[0].Page(), "matrix", "Matrices", s.Matrices[0])
	}
	if s.Speed != nil {
		add(speedPage, "speed", "Speed", s.Speed)
	}
	if s.History != nil && len(s.History.Runs) > 1 {
		add(historyPage, "history", "History", s.History)
	}
	add(methodPage, "method", "Method", nil)
}

// findParser is nil for a parser that has no page.
func (s *site) findParser(name string) *parser {
	found, _ := lists.Find(s.Parsers, func(p *parser) bool { return p.Name == name })
	return found
}

// parserNamed adds the parser if the site does not have it yet.
func (s *site) parserNamed(info oracle.Info) *parser {
	if known := s.findParser(info.Name); known != nil {
		return known
	}
	p := newParser(info)
	p.column = len(s.Parsers)
	s.Parsers = append(s.Parsers, p)
	return p
}

// ParserLink has no path for a parser that has no page.
func (s *site) ParserLink(name string) link {
	if p := s.findParser(name); p != nil {
		return link{name, p.Page}
	}
	return link{Text: name}
}

// pages may have a path twice, and the first of the two then stands.
func (s *site) pages() []page {
	pages := slices.Clone(s.Navigation)
	add := func(path, template, title, section string, body any) {
		pages = append(pages, page{s, path, template, title, section, body})
	}
	start := s.Navigation[0]
	add(indexPage, start.Template, start.Title, start.Section, start.Body)
	add(faultMethodPage, "method", "Method", methodPage, nil)
	if s.Search != nil {
		for _, each := range s.Search.Lists {
			add(each.Page, "list", each.Title, "", each)
		}
	}
	if len(s.Parsers) > 1 {
		add(comparePage, "compare", "Side by side", indexPage, nil)
	}
	for _, p := range s.Parsers {
		add(p.Page, "parser", p.Name, indexPage, parserPage{p, s})
	}
	for _, f := range s.Faults {
		add(f.Page, "fault", f.Parser+": "+f.Title, faultsPage, faultPage{f, s})
	}
	for _, t := range s.Traits {
		add(t.Page, "trait", t.Title, "", t)
	}
	for _, m := range s.Matrices {
		add(m.Page(), "matrix", "By "+m.Name, s.Matrices[0].Page(), m)
	}
	if s.Run != nil {
		for _, r := range s.Run.Rules {
			add(r.Page, "rule", r.ID, "", rulePage{r, s.Run})
		}
	}
	if s.History != nil {
		add(historyPage, "history", "History", historyPage, s.History)
		for _, m := range s.History.Moved {
			add(m.Page(), "history-parser", "What changed in "+m.New.Name, historyPage, m)
		}
	}
	if s.OwnFeeds != nil {
		for _, p := range s.OwnFeeds.Parsers {
			add(p.Page(), "feeds-parser", p.Name+" on your feeds", ownFeedsPage, p)
		}
		for _, f := range s.OwnFeeds.Feeds {
			add(f.Page, "feed", f.Name, ownFeedsPage, f)
		}
	}
	return pages
}

// draw gives the content of each file, by its slash-separated path.
func (s *site) draw() (map[string][]byte, error) {
	drawers := map[string]func() ([]byte, error){"summary.md": s.summary}
	for _, p := range slices.Backward(s.pages()) {
		drawers[p.Path] = p.draw
	}
	for _, name := range assetPaths() {
		drawers[name] = func() ([]byte, error) { return embedded.ReadFile(name) }
	}
	if s.Search != nil {
		drawers[rowsScript] = s.Search.script
	}
	if s.Run != nil {
		drawers["junit.xml"] = s.Run.junit
		for _, b := range s.Run.badges() {
			drawers[b.Path+".svg"], drawers[b.Path+".json"] = b.svg, b.endpoint
		}
	}
	if s.History != nil {
		drawers[historyName] = s.History.file
	}

	paths := slices.Sorted(maps.Keys(drawers))
	contents := make([][]byte, len(paths))
	err := lists.InParallel(paths, runtime.GOMAXPROCS(0), func(i int, path string) (err error) {
		contents[i], err = drawers[path]()
		return err
	})
	files := map[string][]byte{}
	for i, path := range paths {
		files[path] = contents[i]
	}
	return files, err
}
