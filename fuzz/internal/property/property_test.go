package property

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

func TestOnlyAFaultOfTheReferenceFails(t *testing.T) {
	ledger := t.TempDir()
	if err := fault.Append(ledger, &fault.File{}); err != nil {
		t.Fatal(err)
	}
	var seeds [][]byte
	for i := range byte(16) {
		seeds = append(seeds, bytes.Repeat([]byte{i}, 300))
	}
	for _, isOurs := range []bool{true, false} {
		info, out := reference.Parser().Info(), t.TempDir()
		info.SelfGraded = isOurs
		p, err := New(oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
			if bytes.Contains(input.Data, []byte("<rss")) {
				panic("planted")
			}
			return reference.Parse(input)
		}), ledger, out)
		if err != nil {
			t.Fatal(err)
		}
		failing := slices.IndexFunc(seeds, func(seed []byte) bool { return p.Check(seed) != nil })
		stored, _ := fault.Load(out)
		if isOurs != (failing >= 0) || isOurs != (stored == nil) {
			t.Fatalf("ours is %t: seed %d fails, and %+v is stored", isOurs, failing, stored)
		}
		if isOurs {
			if err := p.Check(seeds[failing]); err == nil || !strings.Contains(err.Error(), "planted") {
				t.Errorf("the second time gives %v", err)
			}
		}
	}
}
