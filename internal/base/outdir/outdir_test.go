package outdir

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/internal/base/store"
)

func put(t *testing.T, f Files, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(f.Dir, name), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func content(f Files, name string) string {
	data, _ := os.ReadFile(filepath.Join(f.Dir, name))
	return string(data)
}

func written(t *testing.T) Files {
	t.Helper()
	f := Files{Dir: t.TempDir(), Manifest: ".list.json"}
	if err := f.Write(map[string][]byte{"a": []byte("1"), "b": []byte("1"), "deep/c": []byte("1")}); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestOnlyOurOwnFilesAreReplaced(t *testing.T) {
	for _, name := range []string{"a", "theirs"} {
		f := written(t)
		put(t, f, name, "mine")
		for _, err := range []error{f.Check("[at]*"), f.Write(map[string][]byte{name: []byte("2"), "b": []byte("2")})} {
			if err == nil || !strings.Contains(err.Error(), filepath.Join(f.Dir, name)) {
				t.Errorf("%s: got %v", name, err)
			}
		}
		if got := content(f, name) + content(f, "b") + content(f, "deep/c"); got != "mine11" {
			t.Errorf("%s: a refusal left %q", name, got)
		}
	}
}

func TestStaleFilesGoUnlessTheyWereEdited(t *testing.T) {
	f := written(t)
	put(t, f, "b", "mine")
	if err := f.Write(map[string][]byte{"a": []byte("2")}); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(f.Dir, "deep")); err == nil || content(f, "a")+content(f, "b") != "2mine" {
		t.Errorf("got %v, %q and %q", err, content(f, "a"), content(f, "b"))
	}
}

func TestAWritingThatWasCutShortCanBeDoneAgain(t *testing.T) {
	f := written(t)
	if err := f.writeManifest(manifest{Drawn: map[string]string{"a": store.Digest([]byte("whole"))}, Unfinished: true}); err != nil {
		t.Fatal(err)
	}
	put(t, f, "a", "who")
	if err := f.Write(map[string][]byte{"a": []byte("whole")}); err != nil || content(f, "a") != "whole" {
		t.Errorf("got %v and %q", err, content(f, "a"))
	}
}

func TestOnlySharedLocksGoTogether(t *testing.T) {
	for _, first := range []bool{false, true} {
		for _, second := range []bool{false, true} {
			dir := t.TempDir()
			unlock, err := Lock(dir, first)
			if err != nil {
				t.Fatal(err)
			}
			unlockSecond, err := Lock(dir, second)
			if (err == nil) != (first && second) {
				t.Errorf("shared %v, then %v: got %v", first, second, err)
			}
			if unlock(); err == nil {
				unlockSecond()
			}
		}
	}
}

func TestOurOwnUneditedFilesPassTheCheck(t *testing.T) {
	f := written(t)
	put(t, f, "theirs", "mine")
	if err := f.Check("a", "deep/*"); err != nil {
		t.Error(err)
	}
}

func TestAFileThatIsAlreadyRightIsNoObstacle(t *testing.T) {
	f := written(t)
	put(t, f, "theirs", "same")
	if err := f.Write(map[string][]byte{"theirs": []byte("same")}); err != nil {
		t.Error(err)
	}
}

func TestAWritingThatFailsClaimsItsOwnFilesAndNoOthers(t *testing.T) {
	f := written(t)
	put(t, f, "theirs", "mine")
	// The second file fails, since its folder's name is taken by the first.
	if f.Write(map[string][]byte{"new": []byte("2"), "new/d": []byte("2")}) == nil {
		t.Fatal("a file was written inside a file")
	}
	put(t, f, "new", "cut")
	if ours, theirs := f.Check("new"), f.Check("theirs"); ours != nil || theirs == nil {
		t.Errorf("got %v for our file and %v for theirs", ours, theirs)
	}
}

func TestAManifestCannotHaveAFileOutsideTheFolderRemoved(t *testing.T) {
	outer := written(t)
	inner := Files{Dir: filepath.Join(outer.Dir, "inner"), Manifest: outer.Manifest}
	if err := inner.writeManifest(manifest{Drawn: map[string]string{"../a": store.Digest([]byte("1"))}}); err != nil {
		t.Fatal(err)
	}
	if err := inner.Write(nil); err != nil || content(outer, "a") != "1" {
		t.Errorf("got %v and %q", err, content(outer, "a"))
	}
}

func TestFilesAreAdoptedOnlyWhereThereIsNoManifest(t *testing.T) {
	for f, isAdopted := range map[Files]bool{{Dir: t.TempDir(), Manifest: ".list.json"}: true, written(t): false} {
		put(t, f, "old", "1")
		put(t, f, "theirs", "mine")
		if err := f.Adopt([]string{"old", "missing"}); err != nil {
			t.Fatal(err)
		}
		if (f.Check("old") == nil) != isAdopted || f.Check("theirs") == nil {
			t.Errorf("adopted should be %t: got %v and %v", isAdopted, f.Check("old"), f.Check("theirs"))
		}
	}
}

func TestANameIsFreeUnlessItsFileHoldsSomething(t *testing.T) {
	f := written(t)
	put(t, f, "empty", "")
	for name, isFree := range map[string]bool{"missing": true, "empty": true, "a": false} {
		if err := CheckFree(filepath.Join(f.Dir, name)); (err == nil) != isFree {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
