package fuzz_test

import (
	"testing"

	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/fuzz/internal/trial"
	"github.com/feedproof/feedproof/oracle/adapters/gofeed"
)

// BenchmarkTrial measures drawing and judging random trials, with gofeed in this process.
func BenchmarkTrial(b *testing.B) {
	parser := gofeed.Parser()
	setting := &trial.Setting{Info: parser.Info(), Seeds: must(trial.CorpusSeeds())}
	var documents int
	for i := int64(0); b.Loop(); i++ {
		t := setting.Random(choice.Random(1, i))
		documents += t.Judge(b.Context(), parser).Executions
	}
	b.ReportMetric(float64(documents)/b.Elapsed().Seconds(), "documents/s")
}
