package choice

import (
	"slices"
	"strings"
	"testing"
)

var fillings = NewMenu([]Option[string]{
	{ID: "cheese", Value: "cheese"},
	{ID: "blue-cheese", Like: "cheese", Value: "blue cheese"},
	{ID: "egg", Value: "egg"},
})

// lunch makes each kind of decision.
func lunch(c Chooser) string {
	words := []string{"tea"}
	if c.Flag("soup", 70) {
		words = append(words, "soup")
	}
	for _, roll := range c.Many("rolls", 90, 3) {
		words = append(words, fillings.Or(roll, "filling", 80, "butter", nil)+" roll")
	}
	return strings.Join(words, ", ")
}

func TestAReplayGivesWhatWasDrawn(t *testing.T) {
	for i := range int64(100) {
		c := Draw(Random(1, i))
		if drawn, again := lunch(c), lunch(Replay(c.Tree().Clone())); drawn != again {
			t.Fatalf("drew %q and replayed %q", drawn, again)
		}
	}
	if plainest := lunch(Draw(Bytes(nil))); plainest != "tea" {
		t.Errorf("no decisions give %q", plainest)
	}
}

func TestSimplifyLeavesOnlyWhatIsNeeded(t *testing.T) {
	tried := 0
	for i := range int64(300) {
		c := Draw(Random(1, i))
		if drawn := lunch(c); !strings.Contains(drawn, "blue") || !strings.Contains(drawn, "soup") {
			continue
		}
		tried++
		tree := c.Tree()
		tree.Simplify(func() bool {
			again := lunch(Replay(tree))
			return strings.Contains(again, "cheese") && strings.Contains(again, "soup")
		})
		features := tree.Features()
		if got := lunch(Replay(tree)); got != "tea, soup, cheese roll" || len(features) != 1 {
			t.Fatalf("got %q, with %+v", got, features)
		}
		if parts := tree.OptionalParts(); !slices.Equal(parts, []string{"rolls", "soup"}) {
			t.Fatalf("the optional parts are %q", parts)
		}
	}
	if tried == 0 {
		t.Error("no draw has both")
	}
}
