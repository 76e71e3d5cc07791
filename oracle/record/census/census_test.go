package census

import (
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func sample() *Census {
	cdata := func(parser string, feeds int) Parser {
		return Parser{Name: parser, Version: "1", Faults: []Fault{{ID: parser + ".cdata", Feeds: Counts{"blogs": feeds}}}}
	}
	return &Census{
		Strata:  Counts{"blogs": 300, "podcasts": 100},
		Traits:  map[string]Counts{"cdata": {"blogs": 200, "podcasts": 80}, "bom": {"blogs": 3}, "utf-16": {}},
		Parsers: []Parser{cdata("a", 8), cdata("b", 40), cdata("c", 120)},
	}
}

func TestReachRestsOnTheBestEvidence(t *testing.T) {
	traits := func(ids ...string) fault.Cause { return fault.Cause{Traits: ids} }
	for _, test := range []struct {
		parser, version string
		cause           fault.Cause
		want            string
	}{
		{"a", "1", traits("cdata"), "in about 2% of feeds"},
		{"a@1", "1", traits("cdata"), "in about 2% of feeds"},
		{"a", "1", fault.Cause{Element: "itunes:image"}, "not seen in 400 feeds"},
		{"a", "1", traits("bom"), "not seen in 400 feeds"},
		{"a", "1", traits("never-counted"), ""},
		{"a", "2", traits("bom"), ""},
		{"a", "1", fault.Cause{}, ""},
		{"a", "1", fault.Cause{Accident: "oh"}, "not seen in 400 feeds"},
		{"new", "1", fault.Cause{Traits: []string{"bom", "cdata"}, IsGeneral: true}, ""},
		{"a", "2", traits("cdata"), "perhaps in 2% of feeds"},
		{"new", "1", traits("cdata"), ""},
		{"new", "1", fault.Cause{Traits: []string{"cdata"}, IsGeneral: true}, "perhaps in 70% of feeds"},
		{"new", "1", fault.Cause{Traits: []string{"cdata"}, Setting: []string{"bom"}, IsGeneral: true}, ""},
		{"new", "1", fault.Cause{Element: "itunes:image"}, ""},
		{"new", "1", fault.Cause{Traits: []string{"never-counted"}, IsGeneral: true}, ""},
	} {
		f := fault.Fault{
			ID: fault.ID(test.parser, test.cause, ""), Parser: test.parser, Version: test.version, Cause: test.cause,
		}
		if got := HowCommon(sample().Reach(f)); got != test.want {
			t.Errorf("%s %s: got %q, want %q", f.ID, f.Version, got, test.want)
		}
	}
}

func TestAFaultThatWasNotLookedForIsNotCalledUnseen(t *testing.T) {
	c := sample()
	c.Fields = []string{"title"}
	c.Parsers = []Parser{{Name: "a", Version: "1", Faults: []Fault{{ID: "a.bom", Fields: []string{"copyright"}}}}}
	reach := c.Reach(fault.Fault{ID: "a.bom", Parser: "a", Version: "1", Cause: fault.Cause{Traits: []string{"bom"}}})
	if reach != nil {
		t.Errorf("got %+v", reach)
	}
}

func TestRealFeedsBelongToOneVersion(t *testing.T) {
	file := &fault.File{
		Parsers: []oracle.Info{{Name: "a", Version: "1"}, {Name: "b", Version: "2"}},
		Scores:  []fault.Scores{{Parser: "a"}, {Parser: "b"}},
		Traits:  []fault.Trait{{ID: "bom"}},
	}
	sample().Annotate(file)
	if file.Scores[0].Harmed == nil || file.Scores[1].RealFeeds != nil || file.Traits[0].Reach.Feeds != 3 {
		t.Errorf("got %+v", file)
	}
}

func TestAFaultNeedsAllOfItsTraits(t *testing.T) {
	p := Parser{Faults: []Fault{
		{ID: "one", Cause: fault.Cause{Traits: []string{"bom"}}},
		{ID: "two", Cause: fault.Cause{Traits: []string{"bom", "cdata"}}},
		{ID: "element", Cause: fault.Cause{Element: "item/author"}},
		{ID: "setting", Cause: fault.Cause{Traits: []string{"bom"}, Setting: []string{"cdata"}}},
	}}
	if got := p.FaultsAmong([]string{"bom", "doctype"}); len(got) != 1 || got[0].ID != "one" {
		t.Errorf("got %+v", got)
	}
}

func TestHowCommonIsWordedByTheEvidence(t *testing.T) {
	c := &Census{Strata: Counts{"blogs": 1700, "podcasts": 200, "old": 100}}
	for want, counts := range map[string]Counts{
		"in 4 of 2000 feeds":                    {"podcasts": 4},
		"in about 1% of feeds":                  {"blogs": 5},
		"in about 10% of podcasts":              {"podcasts": 20, "blogs": 19},
		"in about 2% of feeds":                  {"podcasts": 20, "blogs": 20},
		"in about 7% of feeds from before 2010": {"old": 7},
	} {
		c.Traits = map[string]Counts{"bom": counts}
		if got := HowCommon(c.TraitReach("bom")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if reach := c.TraitReach("never-counted"); reach != nil {
		t.Errorf("got %+v", reach)
	}
}

func TestACensusOfSomeFieldsSpeaksOnlyForThose(t *testing.T) {
	for name, row := range map[string]struct {
		known Fault
		want  string
	}{
		"a compared field": {Fault{ID: "a.bom", Fields: []string{"id", "title"}}, "not seen in 400 feeds"},
		"a lost feed":      {Fault{ID: "a.bom"}, "not seen in 400 feeds"},
		"seen all the same": {
			Fault{ID: "a.bom", Fields: []string{"id"}, Feeds: Counts{"blogs": 2}, Unharmed: 1}, "in 2 of 400 feeds",
		},
		"not listed": {Fault{ID: "a.cdata"}, ""},
	} {
		c := sample()
		c.Fields, c.Parsers[0].Faults = []string{"title"}, []Fault{row.known}
		file := &fault.File{Faults: []fault.Fault{
			{ID: "a.bom", Parser: "a", Version: "1", Cause: fault.Cause{Traits: []string{"bom"}}},
		}}
		c.Annotate(file)
		if got := file.Faults[0].Reach; HowCommon(got) != row.want || got != nil && got.Unharmed != row.known.Unharmed {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAHoleIsAFaultWithNoCaseThatIsNoChoice(t *testing.T) {
	p := Parser{Faults: []Fault{{ID: "hole", Kind: fault.Gap}, {Kind: fault.Bug, Cases: 1}, {Kind: fault.Choice}}}
	if got := p.Holes(); len(got) != 1 || got[0].ID != "hole" {
		t.Errorf("got %+v", got)
	}
}
