package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestASnippetIsOfTheCheckoutThatWasChosen(t *testing.T) {
	folder := t.TempDir()
	if err := store.WriteFile(filepath.Join(folder, "go.mod"), []byte("module github.com/mmcdole/gofeed\n")); err != nil {
		t.Fatal(err)
	}
	chosen := selection{chosenBy: map[string]string{"gofeed@checkout": "gofeed@" + folder, "gofeed@v1.4.2": "gofeed"}}
	for version, want := range map[string]string{"checkout": folder, "v1.4.2": "gofeed@v1.4.2"} {
		snippet := chosen.snippetOf(fault.Fault{Parser: "gofeed@" + version, Version: version})
		if !strings.Contains(snippet.Command, want) {
			t.Errorf("%s: %s", version, snippet.Command)
		}
	}
}
