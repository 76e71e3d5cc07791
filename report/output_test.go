package report

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Only "feedproof report" draws several runs or speeds, and it checks the very names that it is about to write.
func TestEveryPathOfASiteIsCheckedBeforeTheWork(t *testing.T) {
	for name := range usualSite(t) {
		isChecked := func(pattern string) bool { return must(path.Match(pattern, name)) }
		if name != speedPage && !strings.HasPrefix(name, "history/") && !slices.ContainsFunc(sitePaths(), isChecked) {
			t.Errorf("sitePaths has no pattern for %s", name)
		}
	}
	dir := t.TempDir()
	written(t, filepath.Join(dir, "rules", "mine.html"), "the user's")
	if CheckFolder(dir) == nil {
		t.Error("the user's file was not seen")
	}
}

func TestRedrawingKeepsTheScoresOfPastRuns(t *testing.T) {
	dir := drawSite(t, resultsFile(t, "old", sloppy("1")), resultsFile(t, "new", sloppy("2")))
	before := must(os.ReadFile(filepath.Join(dir, historyName)))
	if err := WriteSite(dir, usualResults(t)); err != nil {
		t.Fatal(err)
	}
	if contents(t, dir)[historyName] != string(before) {
		t.Error("the history is gone")
	}
}

func TestRedrawingReplacesTheHistoryOfASingleRun(t *testing.T) {
	dir, files := filepath.Dir(historyOf(t, resultsFile(t, "old", sloppy("1")))), map[string][]byte{historyName: []byte("new")}
	if err := keepHistory(dir, files); err != nil || string(files[historyName]) != "new" {
		t.Errorf("got %s, %v", files[historyName], err)
	}
}
