package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec/rules"
)

// mostParsers bounds the tables, which have a cell for each parser and case.
const mostParsers = 100

// uncatalogued stands for the rule of a case that cites none.
var uncatalogued = rules.Rule{
	ID: "uncatalogued", Statement: "Cases whose rules the result file does not give. They count towards no score.",
}

// tidy sorts results, fills in what a file with only the minimal keys leaves
// out, and says how one contradicts itself.
func tidy(r *oracle.Results) error {
	if len(r.Parsers) == 0 || len(r.Parsers) > mostParsers {
		return fmt.Errorf("lists %d parsers, but a report needs from 1 to %d", len(r.Parsers), mostParsers)
	}
	if len(r.Cases) == 0 {
		ids := lists.Union(lists.Map(r.Results, func(result oracle.Result) string { return result.Case }))
		r.Cases = lists.Map(ids, func(id string) corpus.Case { return corpus.Case{ID: id} })
	}
	hasUncatalogued := slices.ContainsFunc(r.Rules, func(r rules.Rule) bool { return r.ID == uncatalogued.ID })
	for i := range r.Cases {
		if len(r.Cases[i].Rules) == 0 {
			r.Cases[i].Rules = []string{uncatalogued.ID}
			if !hasUncatalogued {
				r.Rules, hasUncatalogued = append(r.Rules, uncatalogued), true
			}
		}
	}
	if err := cmp.Or(
		sortByKey(r.Parsers, "parser", func(i oracle.Info) string { return i.Name }),
		sortByKey(r.Cases, "case", func(c corpus.Case) string { return c.ID }),
		sortByKey(r.Rules, "rule", func(r rules.Rule) string { return r.ID }),
	); err != nil {
		return err
	}
	slices.SortStableFunc(r.Results, func(a, b oracle.Result) int {
		return cmp.Or(strings.Compare(a.Case, b.Case), strings.Compare(a.Parser, b.Parser))
	})
	return checkReferences(r)
}

func sortByKey[T any](list []T, noun string, key func(T) string) error {
	slices.SortStableFunc(list, func(a, b T) int { return strings.Compare(key(a), key(b)) })
	for i, each := range list {
		if key(each) == "" {
			return errors.New("has a " + noun + " with no name")
		}
		if i > 0 && key(each) == key(list[i-1]) {
			return fmt.Errorf("lists the %s %q twice", noun, key(each))
		}
	}
	return nil
}

func checkReferences(r *oracle.Results) error {
	catalogue := r.Corpus()
	for _, c := range r.Cases {
		for _, id := range c.Rules {
			if _, ok := catalogue.Rule(id); !ok {
				return fmt.Errorf("case %q cites the rule %q, which the file does not list", c.ID, id)
			}
		}
	}
	for i, result := range r.Results {
		_, knownCase := catalogue.Case(result.Case)
		switch {
		case !knownCase:
			return fmt.Errorf("has a result for the case %q, which it does not list", result.Case)
		case !hasParser(r, result.Parser):
			return fmt.Errorf("has a result for the parser %q, which it does not list", result.Parser)
		case verdictMarks[result.Verdict].rank() <= 0:
			return fmt.Errorf("case %q has the unknown verdict %q", result.Case, result.Verdict)
		case i > 0 && result.Case == r.Results[i-1].Case && result.Parser == r.Results[i-1].Parser:
			return fmt.Errorf("has two results of %q for the case %q", result.Parser, result.Case)
		}
	}
	return nil
}

func hasParser(r *oracle.Results, name string) bool {
	return slices.ContainsFunc(r.Parsers, named(name))
}

// checkFaults says how a faults file contradicts itself.
func checkFaults(file *fault.File) error {
	if names := file.ParserNames(); len(names) > mostParsers {
		return fmt.Errorf("lists %d parsers, but a report takes at most %d", len(names), mostParsers)
	}
	for _, f := range file.Faults {
		if !slices.Contains(fault.Kinds(), f.Kind) {
			return fmt.Errorf("fault %q has the unknown kind %q", f.ID, f.Kind)
		}
	}
	return sortByKey(slices.Clone(file.Faults), "fault", func(f fault.Fault) string { return f.ID })
}
