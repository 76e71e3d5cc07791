//go:build unix

package peers

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/feedproof/feedproof/internal/base/store"
)

// toyFolder makes an adapter that needs only a shell, and an empty cache.
func toyFolder(t *testing.T) (folder, cache string) {
	t.Helper()
	t.Setenv("FEEDPROOF_CACHE", t.TempDir())
	folder = t.TempDir()
	// Its files are saved as some editors on Windows save them.
	mustWrite(t, filepath.Join(folder, manifestFile), "\ufeffname: toy\r\ntoolchain: none\r\npackage: toy\r\n"+
		"command: [sh, adapter.sh]\r\ncheckout: {marks: [toy.sh], only: [toy.sh]}\r\n")
	mustWrite(t, filepath.Join(folder, declarationFile),
		"\ufeff"+`{"protocol":1,"name":"toy","version":"1","formats":["rss-2.0"],"fields":["title"]}`+"\r\n")
	mustWrite(t, filepath.Join(folder, "adapter.sh"), `cat "$(dirname "$0")/declaration.json" -`)
	cache, err := CacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return folder, cache
}

func mustInstall(t *testing.T, name string) (dir string) {
	t.Helper()
	dir, err := mustLookup(t, name).Install(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func installsOf(cache, prefix string) []string {
	installs, _ := filepath.Glob(filepath.Join(cache, prefix+"*"))
	return installs
}

func TestTheNextInstallRemovesWhatAKilledOneLeft(t *testing.T) {
	folder, cache := toyFolder(t)
	abandoned := filepath.Join(cache, workFolder, "rome")
	mustWrite(t, filepath.Join(abandoned, "pom.xml"), "")
	mustInstall(t, folder)
	if store.Exists(abandoned) {
		t.Errorf("%s is still there", abandoned)
	}
}

func TestInstallsMayRunAtOnce(t *testing.T) {
	folder, cache := toyFolder(t)
	p := mustLookup(t, folder)
	var installing errgroup.Group
	for range 4 {
		installing.Go(func() error {
			_, err := p.Install(t.Context())
			return err
		})
	}
	if err := installing.Wait(); err != nil || len(installsOf(cache, "toy-")) != 1 {
		t.Errorf("%v; the cache has %q", err, installsOf(cache, "toy-"))
	}
}

func TestCheckoutsDoNotPileUpInTheCache(t *testing.T) {
	folder, cache := toyFolder(t)
	install := func(source string) string {
		checkout := t.TempDir()
		mustWrite(t, filepath.Join(checkout, "toy.sh"), source)
		mustWrite(t, filepath.Join(checkout, "not the library's"), checkout)
		return mustInstall(t, folder+"@"+checkout)
	}
	running := install("first")
	if elsewhere := install("first"); elsewhere != running {
		t.Errorf("the same source is in %s and in %s", running, elsewhere)
	}
	use(running)
	for edit := range 8 {
		install(fmt.Sprint(edit))
	}
	if kept := installsOf(cache, "toy-"); len(kept) > 5 || !store.Exists(running) {
		t.Errorf("the cache has %q, and should have a few with %s", kept, running)
	}
}

func TestAPythonInstallIsGoneOnceItsPythonHasMoved(t *testing.T) {
	t.Setenv("FEEDPROOF_CACHE", t.TempDir())
	p := mustLookup(t, "feedparser")
	dir, err := p.Dir()
	if err != nil {
		t.Fatal(err)
	}
	base := filepath.Join(t.TempDir(), "python3")
	mustWrite(t, base, "")
	mustWrite(t, filepath.Join(dir, venvPython), "")
	mustWrite(t, filepath.Join(dir, "venv", "pyvenv.cfg"), "version = 3.12.1\nexecutable = "+base+"\n")
	before := p.Installed()
	if err := os.Remove(base); err != nil || !before || p.Installed() {
		t.Errorf("%v; installed before: %t, and after: %t", err, before, p.Installed())
	}
}

func TestAnOldPythonIsNamedBeforePipRuns(t *testing.T) {
	t.Setenv("FEEDPROOF_CACHE", t.TempDir())
	programs := t.TempDir()
	t.Setenv("PATH", programs)
	if err := os.WriteFile(filepath.Join(programs, systemPython), []byte("#!/bin/sh\nexit 1\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	_, err := mustLookup(t, "feedparser").Install(t.Context())
	if err == nil || !strings.Contains(err.Error(), "it needs Python 3.11 or later") {
		t.Errorf("got %v", err)
	}
}
