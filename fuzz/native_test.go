package fuzz_test

import (
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/feedproof/feedproof/fuzz/internal/property"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/adapters/gofeed"
	"github.com/feedproof/feedproof/oracle/reference"
)

func FuzzReference(f *testing.F) { fuzzParser(f, reference.Parser()) }

func FuzzGofeed(f *testing.F) { fuzzParser(f, gofeed.Parser()) }

func fuzzParser(f *testing.F, parser oracle.Parser) {
	p, err := property.New(parser, "ledger", must(filepath.Abs("../build/fuzz/faults")))
	if err != nil {
		f.Fatal(err)
	}
	// The seeds are few, since the engine runs them all before it starts to search.
	const seeds, decisions = 16, 300
	for i := range byte(seeds) {
		seed := make([]byte, decisions)
		_, _ = rand.NewChaCha8([32]byte{i}).Read(seed)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, decisions []byte) {
		if err := p.Check(decisions); err != nil {
			t.Fatal(err)
		}
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
