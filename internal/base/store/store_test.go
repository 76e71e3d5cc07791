package store_test

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/internal/base/store"
)

func TestReadJSONNamesTheCause(t *testing.T) {
	for content, want := range map[string]string{
		`{"schema":1,"results":[1]}`:               "",
		"\ufeff{\"schema\":1,\r\n\"results\":[1]}": "",
		" \n":                          "is empty",
		`{"schema":1,"results":[1`:     "cut off",
		`{"schema":2,"results":[1]}`:   "has schema 2",
		`{"schema":1,"findings":[]}`:   `needs the keys "schema" and "results"`,
		`{"results":[1]}`:              `needs the keys "schema" and "results"`,
		`{"schema":"1","results":[]}`:  "whole number",
		`{"schema":0,"results":[]}`:    "whole number",
		`{"schema":1,"results":"one"}`: "file.json: ",
		"<<<<<<< HEAD":                 "not a JSON object",
	} {
		name := filepath.Join(t.TempDir(), "new", "file.json")
		if err := store.WriteFile(name, []byte(content)); err != nil {
			t.Fatal(err)
		}
		var value struct {
			Results []int `json:"results"`
		}
		err := store.ReadJSON(name, "results", 1, &value)
		if want == "" && (err != nil || len(value.Results) != 1) || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestAFailedWriteLeavesNothingBehind(t *testing.T) {
	folder := t.TempDir()
	occupied := filepath.Join(folder, "occupied")
	if err := store.WriteFile(filepath.Join(occupied, "kept"), nil); err != nil {
		t.Fatal(err)
	}
	if err := store.WriteFile(occupied, []byte("new")); err == nil {
		t.Error("a folder was replaced by a file")
	}
	if entries, err := os.ReadDir(folder); err != nil || len(entries) != 1 {
		t.Errorf("the folder holds %v (%v)", entries, err)
	}
}

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	name := filepath.Join(t.TempDir(), "file")
	replace := func(content string, failure error) error {
		return store.Replace(name, store.OwnerOnly, func(w io.Writer) error {
			_, _ = io.WriteString(w, content)
			return failure
		})
	}
	first, second := replace("old", nil), replace("half", io.ErrShortWrite)
	if content, _ := os.ReadFile(name); first != nil || second == nil || string(content) != "old" {
		t.Errorf("got %v, then %v, and %q", first, second, content)
	}
}

func TestOnlyAPrivateFileIsKeptFromOtherUsers(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	public, private := filepath.Join(t.TempDir(), "public"), filepath.Join(t.TempDir(), "private")
	_ = store.WriteFile(public, nil)
	_ = store.Replace(private, store.OwnerOnly, func(io.Writer) error { return nil })
	for name, want := range map[string]fs.FileMode{public: 0o644, private: 0o600} {
		if info, err := os.Stat(name); err != nil || info.Mode() != want {
			t.Errorf("%s: got %v, %v", name, info, err)
		}
	}
}

func TestOnlyAMissingFileIsNoError(t *testing.T) {
	if store.UnlessMissing(&fs.PathError{Err: fs.ErrNotExist}) != nil || store.UnlessMissing(fs.ErrPermission) == nil {
		t.Error("a missing file and one that may not be read are not told apart")
	}
}

// Stored files hold digests, so these may never change. The value is the start of the SHA-256 of "abc" in FIPS 180.
func TestDigestsLast(t *testing.T) {
	if got := store.Digest([]byte("abc")); got != "ba7816bf8f01cfea" {
		t.Errorf("got %s", got)
	}
}
