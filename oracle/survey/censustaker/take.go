// Package censustaker takes the census of a sample: a folder with a folder of feeds for each group.
package censustaker

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/survey"
)

const method = "Each feed of the sample was read by the reference and by each parser, and each unexcused " +
	"difference was traced to its faults by experiment. A feed counts once for each trait that it has and " +
	"each fault that it shows. Nobody has labelled the feeds, so the reference stands in for the right answer."

// Result is a census with a check of how well it ranks.
type Result struct {
	Census *census.Census
	// Forecasts has an entry for each parser, by its name.
	Forecasts map[string]Forecast
	// Survey is the comparison from which the census was counted.
	Survey *survey.Result
}

// Take runs the survey on the sample, and counts what it finds.
func Take(ctx context.Context, s survey.Survey, sample string) (*Result, error) {
	groups, err := groupsOf(sample)
	if err != nil {
		return nil, err
	}
	s.WithCorpus = true
	surveyed, err := s.Run(ctx, groups)
	if err != nil {
		return nil, err
	}
	if surveyed.Feeds == 0 {
		return nil, fmt.Errorf("%s: its folders hold no feed that can be read", sample)
	}
	known := fault.Merge(&fault.File{Faults: surveyed.InCorpus}, &fault.File{Faults: surveyed.Faults}).Faults

	whole, half := newCounter(surveyed.Parsers, known), newCounter(surveyed.Parsers, known)
	traits := map[string]census.Counts{}
	for _, each := range trait.All() {
		traits[each.ID] = census.Counts{}
	}
	err = eachLine(s.Folder, func(line feedlog.Line, feedNumber int) error {
		group := groupOf(line.Source, sample)
		whole.add(line, group)
		if feedNumber%2 == 0 {
			half.add(line, group)
		}
		if line.Parser != surveyed.Parsers[0].Name {
			return nil
		}
		input, err := s.Loader.Load(ctx, line.Source)
		if err != nil {
			return fmt.Errorf("%s: %w", line.Source, err)
		}
		var ids []string
		for _, found := range trait.Read(input).Traits() {
			traits[found.ID][group]++
			ids = append(ids, found.ID)
		}
		whole.expose(ids, line.Feed.Format)
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	taken := whole.census()
	taken.Method, taken.Fields, taken.Traits = method, s.Fields, traits
	forecasts, err := forecast(s.Folder, half.census(), surveyed.InCorpus)
	return &Result{Census: taken, Forecasts: forecasts, Survey: surveyed}, err
}

// groupsOf lists the folders in the sample, hidden ones aside.
func groupsOf(sample string) (folders []string, err error) {
	entries, err := os.ReadDir(sample)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := filepath.Join(sample, entry.Name())
		if store.IsFolder(name) && !strings.HasPrefix(entry.Name(), ".") {
			folders = append(folders, name)
		}
	}
	if len(folders) == 0 {
		return nil, fmt.Errorf("%s: a sample needs a folder of feeds for each group, and this has no folder", sample)
	}
	return folders, nil
}

func groupOf(source, sample string) string {
	inside, _ := filepath.Rel(sample, source) // the source's name was made by joining the two
	group, _, _ := strings.Cut(filepath.ToSlash(inside), "/")
	return group
}

// eachLine visits the survey's lines about feeds that the reference read. The feeds are numbered from 0.
func eachLine(folder string, visit func(line feedlog.Line, feedNumber int) error) error {
	source, feedNumber := "", -1
	for line, err := range feedlog.Read(filepath.Join(folder, feedlog.FileName)) {
		if err != nil {
			return err
		}
		if line.Feed == nil {
			continue
		}
		if line.Source != source {
			source = line.Source
			feedNumber++
		}
		if err := visit(line, feedNumber); err != nil {
			return err
		}
	}
	return nil
}

// isCore reports whether a difference is in a core field, or concerns whole items or the whole feed.
func isCore(d feedlog.Difference) bool {
	return d.Field == "" || d.Field == "items" || slices.Contains(feedlog.CoreFields(), d.Field)
}
