package fault

import (
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
)

func TestAnExampleThatQuotesAUsersFeedIsDisguisedForSharing(t *testing.T) {
	for name, row := range map[string]struct {
		change func(*Fault)
		remark string
	}{
		"only in a feed":    {func(*Fault) {}, "try it before"},
		"downloaded":        {func(f *Fault) { f.Cases, f.Example.Failing.BaseURL = []string{"c"}, "https://a.test/" }, "try it before"},
		"from a case":       {func(f *Fault) { f.Cases = []string{"c"} }, "one of feedproof's cases"},
		"a case's address":  {func(f *Fault) { f.Cases, f.Example.Failing.BaseURL = []string{"c"}, "https://example.org/" }, "cases"},
		"already anonymous": {func(f *Fault) { f.Example.Anonymous = Checked }, "It still fails"},
		"in no feed":        {func(f *Fault) { f.Feeds = 0 }, ""},
	} {
		input := oracle.Input{Data: []byte("<rss><channel><title>Zelda</title></channel></rss>")}
		f := Fault{Feeds: 1, Title: "Zelda is lost", Example: Example{
			Failing: input, Twin: &input, Message: "bad Zelda", Difference: oracle.Difference{Path: "title", Want: "Zelda", Got: "Zelda!"},
		}}
		row.change(&f)
		file := fileOf(f)
		shared := file.ForSharing().Faults[0]
		isQuoted := strings.Contains(shared.Markdown()+shared.Title, "Zelda")
		if isQuoted == (row.remark == "try it before") || !strings.Contains(shared.Remark(), row.remark) {
			t.Errorf("%s: got %s", name, shared.Markdown())
		}
		if file.Faults[0].Title != f.Title {
			t.Errorf("%s: the stored fault has changed", name)
		}
	}
}
