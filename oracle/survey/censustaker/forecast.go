package censustaker

import (
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

// topFaults is how many faults a run prints, and so how many a maintainer sees first.
const topFaults = 10

// Forecast says how well the census ranks one parser's faults for feeds that it has not seen. The faults
// of the corpus are ranked by every other feed of the sample, and the first ten are tried on the rest.
type Forecast struct {
	// Core is, of the feeds that the parser misreads in a core field, those that show one of the ten there.
	// Any is the same for all fields.
	Core, Any fault.Share
}

func forecast(folder string, half *census.Census, inCorpus []fault.Fault) (map[string]Forecast, error) {
	ranked := &fault.File{Faults: slices.Clone(inCorpus)}
	half.Annotate(ranked)
	fault.Rank(ranked.Faults)
	top := map[string][]string{}
	for _, f := range ranked.Faults {
		if len(top[f.Parser]) < topFaults {
			top[f.Parser] = append(top[f.Parser], f.ID)
		}
	}

	forecasts := map[string]Forecast{}
	err := eachLine(folder, func(line feedlog.Line, feedNumber int) error {
		if feedNumber%2 == 0 {
			return nil
		}
		f := forecasts[line.Parser]
		misread := lists.Keep(line.Differences, accuses)
		countCovered(&f.Any, misread, top[line.Parser])
		countCovered(&f.Core, lists.Keep(misread, isCore), top[line.Parser])
		forecasts[line.Parser] = f
		return nil
	})
	return forecasts, err
}

func countCovered(covered *fault.Share, misread []feedlog.Difference, top []string) {
	if len(misread) == 0 {
		return
	}
	covered.Of++
	shown := feedlog.Line{Differences: misread}.Faults()
	if slices.ContainsFunc(shown, lists.In(top)) {
		covered.Feeds++
	}
}
