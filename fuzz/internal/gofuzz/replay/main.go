// Command replay tries the crashers in a go-fuzz working folder again.
//
// go-fuzz runs rewritten source, and counts a slow start as a hang, so only a
// crasher that also fails in this normal build makes the exit status 1.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/feedproof/feedproof/fuzz/internal/gofuzz"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: replay DIR")
	}
	dir := filepath.Join(os.Args[1], "crashers")
	entries, err := os.ReadDir(dir)
	if err != nil {
		log.Fatal(err)
	}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != "" {
			continue // go-fuzz's notes on a crasher
		}
		name := filepath.Join(dir, entry.Name())
		data, err := os.ReadFile(name)
		if err == nil {
			err = gofuzz.Check(data)
		}
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
	fmt.Println("No input fails in a normal build.")
}
