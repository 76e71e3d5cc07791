package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// This file makes the search's row for each type of thing.

// words joins texts for search, with each once.
func words(texts ...[]string) string { return strings.Join(lists.Union(texts...), " ") }

func (s *site) faultRow(x *search, f *faultEntry) row {
	found := []string{f.ID, f.Rule, f.Element, f.Example.Message}
	if f.Clause != nil {
		found = append(found, f.Clause.Statement)
	}
	evidence := lists.Map(f.Evidence(), func(each link) string { return each.Text })
	var fields []string
	for _, field := range f.Fields {
		fields = append(fields, field, fieldGroup(field))
	}
	spaced := func(value string) string { return strings.ReplaceAll(value, "-", " ") }
	corpusKind := cmp.Or(string(f.corpusKind), "none")
	r := row{
		Name: f.Title, Path: f.Page, Text: strings.Join(evidence, " · "), Tags: f.Tags(), Owner: &f.Owner.column,
		Words: words(found, f.Findings, f.Traits, f.Setting, f.Fields, namesIn(f.Example.Failing)),
		Facets: slices.Concat(
			x.facets("show", spaced, f.place(), everything), x.facets("corpus", nil, corpusKind),
			x.facets("harm", nil, string(f.Harm)), x.facets(fieldKey, nil, fields...),
			x.facets("format", formatName, string(f.Example.Format)),
			x.facets("trait", func(id string) string { return s.TraitLink(id).Text }, slices.Concat(f.Traits, f.Setting)...),
		),
	}
	return x.marked(r, lists.Map(s.Parsers, func(p *parser) support { return markBeside(f, p) }))
}

func traitRow(x *search, t *trait) row {
	validity := "valid"
	if t.Invalid {
		validity = "invalid"
	}
	return x.marked(row{
		Name: t.Title, Path: t.Page, Text: census.HowCommon(t.Reach), Tags: only(validity, t.Invalid),
		Words: words([]string{t.ID, t.Rule, t.Advice}), Facets: x.facets("validity", nil, validity),
	}, t.Support)
}

func (s *site) ruleRow(x *search, stated *rule) row {
	r := row{Name: stated.ID, Path: stated.Page, Text: stated.Statement, Own: map[int][]int{}}
	r.Tags = append([]string{string(stated.Level)}, only("source unopened", stated.Citation.Unopened)...)
	found := []string{stated.Citation.Document}
	for _, c := range stated.Cases {
		found = append(found, c.inputNames()...)
		r.Facets = append(r.Facets, x.caseFacets(c, stated.Level, stated)...)
	}
	r.Words = words(found)
	for _, p := range s.Run.Parsers {
		if p.Scores == nil || p.Scores.Rules[stated.ID] == "" {
			continue
		}
		var alone fault.Scores
		alone.Count(stated.Rule, p.Scores.Rules[stated.ID])
		for _, score := range ratiosOf(&alone) {
			if score.Count < score.Of {
				r.Own[p.column] = append(r.Own[p.column], x.facets("lowers", plain.Heading, score.Key)...)
			}
		}
	}
	return x.marked(r, stated.Support)
}

func (s *site) caseRow(x *search, c *testCase) row {
	r := row{Name: c.ID, Path: c.Link(), Text: c.Why, Facets: x.caseFacets(c, c.Level, c.Cited...)}
	r.Tags = append([]string{string(c.Level)}, only("reconstruction", c.Reconstruction)...)
	found := slices.Clone(c.inputNames())
	for _, cited := range c.Cited {
		found = append(found, cited.ID, cited.Statement)
	}
	r.Words, r.Fields = words(found), map[string]string{}
	for _, m := range c.Marks {
		r.Marks += letter(m)
	}
	for _, field := range assertedFields(c) {
		letters := ""
		for _, p := range s.Run.Parsers {
			letters += letter(fieldMark(c, p, field))
		}
		if letters != r.Marks {
			r.Fields[field] = letters
		}
	}
	return r
}

// caseFacets describes a case under some of its rules. The matrices count the same groups.
func (x *search) caseFacets(c *testCase, level rules.Level, cited ...*rule) []int {
	facets := x.facets("level", nil, slices.Concat([]string{string(level)}, only("scored", isScored(level)),
		only("conformance", level == rules.Required || level == rules.Recommended))...)
	for _, d := range dimensions {
		facets = append(facets, x.facets(d.Key, d.name, d.groups(c, cited)...)...)
	}
	return append(facets, x.disagreement(c.isDisputed())...)
}

// isDisputed reports whether, of the parsers that were judged, some pass and
// some do not, or they pass with different values.
func (c *testCase) isDisputed() bool {
	outcomes := map[string]bool{}
	for _, result := range c.Results {
		if result.Verdict.IsFailure() {
			outcomes["failure"] = true
		} else if result.Verdict == oracle.Pass {
			outcomes[fmt.Sprint(result.Values)] = true
		}
	}
	return len(outcomes) > 1
}

// feature is a field or, if it has none, a format.
type feature struct {
	field  string
	format spec.Format
}

// features has what most readers need first.
func features() []feature {
	ofField := func(field string) feature { return feature{field: field} }
	formats := lists.Map(spec.Formats(), func(format spec.Format) feature { return feature{format: format} })
	slices.Reverse(formats)
	others := lists.Map(append(feedlog.PodcastFields(), fieldGroups()...), ofField)
	return lists.Unique(slices.Concat(lists.Map(feedlog.CoreFields(), ofField), formats, others))
}

func (s *site) featureRow(x *search, f feature) row {
	r := row{Name: f.field, Facets: x.facets(fieldKey, nil, fieldGroup(f.field))}
	r.Tags = append(only("core", slices.Contains(feedlog.CoreFields(), f.field)),
		only("podcasts", slices.Contains(feedlog.PodcastFields(), f.field))...)
	if f.field == "" {
		r = row{Name: formatName(string(f.format)), Facets: x.facets("format", formatName, string(f.format))}
	}
	return x.marked(r, lists.Map(s.Parsers, func(p *parser) support {
		isOffered := func(format spec.Format) bool {
			return format == f.format || f.field != "" && p.SkipsField(format, f.field) == ""
		}
		switch {
		case len(p.Formats) == 0:
			return support{Mark: notKnown}
		case slices.ContainsFunc(p.Formats, isOffered):
			return support{Mark: offered}
		}
		return support{Mark: notOffered}
	}))
}

func (s *site) feedRow(x *search, f *feed) row {
	r := row{Name: f.Name, Path: f.Page, Own: map[int][]int{}}
	if f.Read != nil {
		r.Words, r.Tags = f.Read.Title, []string{formatName(string(f.Read.Format))}
		r.Facets = x.facets("format", formatName, string(f.Read.Format))
	}
	columns := lists.Map(s.Parsers, func(*parser) support { return support{Mark: notKnown} })
	for _, result := range f.Results {
		column := result.Surveyed.column
		columns[column].Mark = result.Mark
		r.Own[column] = append(x.facets("cause", nil, result.groupTitles()...),
			x.facets("fault", func(id string) string { return s.FaultLink(id).Text }, result.Faults()...)...)
	}
	return x.marked(r, columns)
}
