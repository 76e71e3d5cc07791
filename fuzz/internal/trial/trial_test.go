package trial

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/fuzz/internal/sweep"
	"github.com/feedproof/feedproof/internal/testonly/faulty"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

func settingFor(t *testing.T, parser oracle.Parser) *Setting {
	t.Helper()
	seeds, err := CorpusSeeds()
	if err != nil {
		t.Fatal(err)
	}
	return &Setting{Info: parser.Info(), Strict: parser.Info().SelfGraded, Seeds: seeds}
}

// sweeps holds a setting for each sweep that a test has asked for, since listing one is slow.
var sweeps sync.Map

// sweepOf is [Setting.Sweep] for a setting that has no words.
func sweepOf(s *Setting) []sweep.Probe {
	first, _ := sweeps.LoadOrStore(fmt.Sprint(s.Strict, s.Info.Own, s.Info.SelfGraded, s.Info.Formats), s)
	return first.(*Setting).Sweep()
}

// isSlow picks the probes of great size, which "make fuzz" runs.
func isSlow(changes []change.Change) bool {
	return slices.ContainsFunc(changes, func(c change.Change) bool {
		return slices.Contains([]string{"huge-text", "long-text", "many-items"}, c.Features[0])
	})
}

// sample yields every so many of the quick probes, and then some random trials.
func sample(s *Setting, every, random int) func(func(*Trial) bool) {
	if !*all {
		every, random = 6*every+1, random/4
	}
	return func(yield func(*Trial) bool) {
		for i, probe := range sweepOf(s) {
			if i%every == 0 && probe.Shape == nil && !isSlow(probe.Changes()) && !yield(s.OfProbe(probe)) {
				return
			}
		}
		for i := range random {
			if !yield(s.Random(choice.Random(1, int64(i)))) {
				return
			}
		}
	}
}

// reduced reduces what a parser gets wrong in some trials.
func reduced(t *testing.T, parser oracle.Parser, trials func(func(*Trial) bool)) (faults []fault.Fault) {
	known := &Known{}
	for trial := range trials {
		for _, difference := range trial.Judge(t.Context(), parser).Differences {
			if known.Explains(difference) {
				continue
			}
			if found := difference.Reduce(t.Context(), parser, known); found != nil {
				faults = append(faults, *found)
			}
		}
	}
	return faults
}

// wellFormed asks the standard library, which shares nothing with the writer or the reference.
func wellFormed(data []byte) error {
	if bytes.HasPrefix(data, []byte("{")) {
		return json.Unmarshal(data, new(json.RawMessage))
	}
	for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func TestPlainDocumentsNeedNoRepairAndOdditiesAreWellFormed(t *testing.T) {
	t.Parallel()
	s := settingFor(t, reference.Parser())
	s.Strict = false
	formats, checked := map[spec.Format]bool{}, map[*change.Base]bool{}
	for trial := range sample(s, 11, 1000) {
		formats[trial.base.Format()] = true
		if plain := trial.base.Input(); !checked[trial.base] {
			checked[trial.base] = true
			if feed, err := reference.Parse(plain); err != nil || len(feed.Warnings) > 0 || wellFormed(plain.Data) != nil {
				t.Fatalf("%v, %v, %+v\n%s", err, wellFormed(plain.Data), feed, plain.Data)
			}
		}
		mayBreakSyntax := func(c change.Change) bool { return c.IsPlacedByNumber() || c.Features[0] == "unclosed-delimiter" }
		if err := wellFormed(trial.changed.Data); err != nil && !slices.ContainsFunc(trial.changes, mayBreakSyntax) {
			t.Fatalf("%v\n%s", err, trial.changed.Data)
		}
	}
	if len(formats) != len(spec.Formats()) {
		t.Errorf("the only formats are %v", slices.Sorted(maps.Keys(formats)))
	}
}

func TestTheReferenceShowsNoDifference(t *testing.T) {
	t.Parallel()
	parser := reference.Parser()
	for _, found := range reduced(t, parser, sample(settingFor(t, parser), 7, 1200)) {
		t.Error(found.Markdown())
	}
}

// edited is the reference as any other parser, with a change to its answers.
func edited(edit func(data string, feed *spec.Feed)) oracle.Parser {
	info := reference.Parser().Info()
	info.Name, info.SelfGraded = "edited", false
	return oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
		feed, err := reference.Parse(input)
		if err == nil {
			edit(string(input.Data), feed)
		}
		return feed, err
	})
}

func TestTheFaultlessParserIsNotAccused(t *testing.T) {
	t.Parallel()
	parser := edited(func(string, *spec.Feed) {})
	for _, found := range reduced(t, parser, sample(settingFor(t, parser), 13, 400)) {
		t.Error(found.Markdown())
	}
}

func TestDefensibleChoicesAreNeverFoundOnValidInput(t *testing.T) {
	t.Parallel()
	for _, name := range faulty.Choices() {
		parser := faulty.Parser(name)
		for _, found := range reduced(t, parser, sample(settingFor(t, parser), 151, 60)) {
			if found.Inputs[0].Source.IsValid() {
				t.Errorf("%s: %s", name, found.Markdown())
			}
		}
	}
}

func TestEachMechanismCatchesItsKindOfMistake(t *testing.T) {
	t.Parallel()
	loseLastItem := func(feed *spec.Feed) { feed.Items = feed.Items[:max(len(feed.Items)-1, 0)] }
	probes := slices.DeleteFunc(slices.Clone(sweepOf(settingFor(t, edited(nil)))), func(probe sweep.Probe) bool {
		return probe.Base == nil || probe.Base.Format() != spec.RSS20
	})
	var changesOf [][]change.Change
	for _, probe := range probes {
		changesOf = append(changesOf, probe.Changes())
	}
	for feature, mistake := range map[string]struct {
		trigger string
		edit    func(*spec.Feed)
	}{
		"insert georss:box":              {"<georss:box>42", loseLastItem},
		"insert itunes:title":            {"<itunes:title>Decoy<", func(f *spec.Feed) { f.Title = "Decoy" }},
		"insert-outside-parent gml:pos":  {"\n   <gml:pos>", func(*spec.Feed) { panic("no parent") }},
		"remove channel/link":            {"", func(f *spec.Feed) { f.SiteURL = cmp.Or(f.SiteURL, f.Description) }},
		"bad-date 0001-01-01T00:00:00Z":  {">0001-01-01T00:00:00Z<", loseLastItem},
		"bad-url http://[x]/":            {"http://[x]/<", loseLastItem},
		"date-full-month and date-tight": {",21 September", func(f *spec.Feed) { f.Items = nil }},
	} {
		parser := edited(func(data string, feed *spec.Feed) {
			if strings.Contains(data, mistake.trigger) && feed.Format == spec.RSS20 {
				mistake.edit(feed)
			}
		})
		s, subject := settingFor(t, parser), feature[strings.IndexByte(feature, ' ')+1:]
		found := reduced(t, parser, func(yield func(*Trial) bool) {
			for i, probe := range probes {
				concerns := func(c change.Change) bool {
					return c.Subject == subject || len(c.Features) == 2 && strings.HasPrefix(feature, c.Features[1])
				}
				if slices.ContainsFunc(changesOf[i], concerns) && !yield(s.OfProbe(probe)) {
					return
				}
			}
		})
		if !slices.ContainsFunc(
			found, func(f fault.Fault) bool {
				return len(f.Inputs[0].Features) == 1 && len(f.WithExample().Example.Failing.Data) < 700
			},
		) {
			t.Errorf("%s: none of %d inputs is narrow", feature, len(found))
		}
	}
}

func TestAParserThatCrashesAtRandomIsNotAccused(t *testing.T) {
	t.Parallel()
	dice := choice.Random(7, 0)
	parser := edited(func(string, *spec.Feed) {
		if dice.IntN(20) == 0 {
			panic("at random")
		}
	})
	for _, found := range reduced(t, parser, sample(settingFor(t, parser), 200, 300)) {
		t.Error(found.Markdown())
	}
}

func TestInputIDsDoNotChange(t *testing.T) {
	signature := fault.Signature{Subject: "rss/value/items.title", Features: []string{"cdata"}}
	if id := inputID("My Parser", signature); id != "my-parser-2f1a0f45" {
		t.Error(id)
	}
}
