package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// faultEntry is a fault, linked to all that the site holds about it.
type faultEntry struct {
	fault.Fault
	Page  string
	Owner *parser
	Mark  mark
	// corpusKind is the kind that the run gave the fault, by which it is scored. It is empty if the run did not meet it.
	corpusKind fault.Kind
	// OwnFeeds holds the user's feeds that show it.
	OwnFeeds []*feed
}

// faultPath keeps the underscores that join a cause's traits, which [slug] would replace with a hash.
func faultPath(id string) string {
	if joined := strings.ReplaceAll(id, "_", "-"); slug(joined) != joined {
		id = slug(id)
	}
	return "faults/" + id + ".html"
}

// addFaults joins the faults of the latest run with those that fuzz and diff met.
func (s *site) addFaults(in *inputs) {
	files := slices.Concat(in.fuzzed, surveyedFaults(in.surveys))
	corpusKinds := map[string]fault.Kind{}
	if latest := in.latestRun(); latest != nil {
		files = slices.Insert(files, 0, latest.faults)
		for _, f := range latest.faults.Faults {
			corpusKinds[f.ID] = f.Kind
		}
	}
	merged := fault.Merge(files...)
	for _, info := range merged.Parsers {
		s.parserNamed(info).IsDiagnosed = true
	}
	s.faultsByID = map[string]*faultEntry{}
	for _, f := range merged.Faults {
		entry := &faultEntry{Fault: f.WithExample(), Page: faultPath(f.ID), corpusKind: corpusKinds[f.ID]}
		entry.Mark = faultMark(f, entry.corpusKind != "")
		entry.Owner = s.parserNamed(oracle.Info{Name: f.Parser, Version: f.Version})
		entry.Owner.IsDiagnosed = true
		s.Faults, s.faultsByID[f.ID] = append(s.Faults, entry), entry
		if entry.shows() {
			entry.Owner.Faults = append(entry.Owner.Faults, entry)
		}
	}
	s.addTraits(merged.Traits)
	for _, f := range lists.Keep(s.Faults, (*faultEntry).shows) {
		s.linkToCorpus(f)
	}
}

func (s *site) linkToCorpus(f *faultEntry) {
	for _, id := range f.Cases {
		if c := s.casesByID[id]; c != nil {
			c.Faults = append(c.Faults, f)
		}
	}
	for _, id := range lists.Union(s.rulesBrokenBy(f), []string{f.Rule}) {
		if r := s.rulesByID[id]; r != nil {
			r.Faults = append(r.Faults, f)
		}
	}
}

// rulesBrokenBy also serves stored faults that name one rule only, though a fault that is
// named after a group of traits breaks the rules of those traits too.
func (s *site) rulesBrokenBy(f *faultEntry) []string {
	ids := slices.Clone(f.Rules)
	if len(ids) > 0 || !f.Kind.IsWrong() || f.Owner.Scores == nil {
		return ids
	}
	for _, t := range s.Traits {
		if slices.Contains(f.Traits, t.Within) && f.Owner.Scores.Rules[t.Rule] == fault.Broken {
			ids = append(ids, t.Rule)
		}
	}
	return ids
}

func (f *faultEntry) shows() bool { return f.Mark == kindMarks[f.Kind] }

func (f *faultEntry) link() link { return link{f.Title, f.Page} }

// The values of the filter "show". A list of faults has those worth mending until it is asked for more.
const (
	worthMending = "worth-mending"
	foldedAway   = "folded"
	gone         = "gone"
	everything   = "all"
)

func (f *faultEntry) place() string {
	switch {
	case !f.shows():
		return gone
	case f.IsWorthMending():
		return worthMending
	}
	return foldedAway
}

func placed(place string, faults []*faultEntry) []*faultEntry {
	return lists.Keep(faults, func(f *faultEntry) bool { return f.place() == place })
}

// WorthMending counts the faults of all parsers that are.
func (s *site) WorthMending() link {
	n := len(placed(worthMending, s.Faults))
	return linkIfAny(n, count(n, "fault")+" worth mending", faultsPage)
}

// spoils reports whether the fault shows in a field, or takes it away with its feed or its item.
func (f *faultEntry) spoils(field string) bool {
	return f.Harm.IsLoss() || slices.ContainsFunc(f.Fields, func(name string) bool { return fieldGroup(name) == field })
}

// Tags gives what a line about the fault says beside its title.
func (f *faultEntry) Tags() []string {
	tags := only(string(f.Harm), f.Harm.IsNoticed())
	tags = append(tags, only(string(fault.Accepted), f.Status == fault.Accepted)...)
	return append(tags, only(string(f.corpusKind)+" in the corpus", f.corpusKind != "" && f.corpusKind != f.Kind)...)
}

// Evidence counts the fault's members, and says how common it is. Each count leads to its list, where the site has one.
func (f *faultEntry) Evidence() []link {
	var links []link
	if len(f.OwnFeeds) > 0 {
		links = append(links, f.FeedsLink())
	} else if f.Feeds > 0 {
		links = append(links, tallied(f.Feeds, "of your feeds", ""))
	}
	if len(f.Cases) > 0 {
		links = append(links, counted(len(f.Cases), "case", f.Page+"#cases"))
	}
	if len(f.Inputs) > 0 {
		links = append(links, counted(len(f.Inputs), "fuzzed input", f.Page+"#inputs"))
	}
	if common := census.HowCommon(f.Reach); common != "" {
		links = append(links, link{Text: "census: " + common})
	}
	return links
}

func (f *faultEntry) FeedsLink() link {
	return tallied(len(f.OwnFeeds), "of your feeds", f.Owner.listed(everyFeedPage, "fault", f.ID))
}

// LosesFeed reports whether the example has a message to show, where others have two values.
func (f *faultEntry) LosesFeed() bool { return f.Example.Difference.Harm == oracle.FeedLost }

// FaultLink has no path for a fault that the site does not hold.
func (s *site) FaultLink(id string) link {
	if f := s.faultsByID[id]; f != nil {
		return f.link()
	}
	return link{Text: id}
}

func ownedBy(p *parser, faults []*faultEntry) []*faultEntry {
	return lists.Keep(faults, func(f *faultEntry) bool { return f.Owner == p })
}

// gravest is nil if there are no faults.
func gravest(faults []*faultEntry) *faultEntry {
	if len(faults) == 0 {
		return nil
	}
	return slices.MaxFunc(faults, func(a, b *faultEntry) int { return cmp.Compare(a.Mark.rank(), b.Mark.rank()) })
}
