package peers

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
)

// Beside the installs, the cache folder holds these.
const (
	// workFolder has a folder and a lock for each parser that is being built, and the log of its last build.
	workFolder = ".work"
	// useLock lies in an install. Every process that runs the install shares the lock.
	useLock = ".in-use"
	// rememberedFolders has a file for each parser that is taken from a folder, with that folder's path.
	rememberedFolders = ".folders"
)

// CacheDir is the folder that holds the installs.
func CacheDir() (string, error) {
	root := os.Getenv("FEEDPROOF_CACHE")
	if root == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("no cache folder (%w); set FEEDPROOF_CACHE", err)
		}
		root = filepath.Join(user, "feedproof")
	}
	return filepath.Abs(filepath.Join(root, "parsers"))
}

// Dir is the folder that the parser is, or would be, installed in.
func (p Peer) Dir() (string, error) {
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	fingerprint, err := p.fingerprint()
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", p, err)
	}
	origin := cmp.Or(p.Version, "system")
	if p.isReplaceable() {
		origin = replaceableOrigin
	}
	return filepath.Join(cache, p.Name+"-"+origin+"-"+fingerprint), nil
}

const replaceableOrigin = "checkout"

// isReplaceable reports whether the install is made from files that the user edits, so that the next one replaces it.
func (p Peer) isReplaceable() bool { return p.folder != "" || p.checkout.dir != "" }

// Installed reports whether the parser can be started.
func (p Peer) Installed() bool {
	if p.BuiltIn {
		return true
	}
	dir, err := p.Dir()
	return err == nil && p.isInstalledIn(dir)
}

func (p Peer) isInstalledIn(dir string) bool {
	isIntact := p.toolchain().isIntact
	return store.Exists(dir) && (isIntact == nil || isIntact(dir))
}

// OtherVersions lists the parser's installs at versions other than its own.
func (p Peer) OtherVersions() []Peer {
	cache, _ := CacheDir()
	entries, _ := os.ReadDir(cache)
	var others []Peer
	for _, entry := range entries {
		rest, ok := strings.CutPrefix(entry.Name(), p.Name+"-")
		if !ok {
			continue
		}
		other, err := p.atVersion(rest[:max(strings.LastIndexByte(rest, '-'), 0)])
		if err == nil && other != p && other.Installed() && !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	return others
}

// lock waits until no other process holds the named file. The system lets go of it if this one is killed.
func lock(ctx context.Context, name string) (unlock func(), err error) {
	file := flock.New(name)
	if _, err := file.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return nil, err
	}
	return func() { _ = file.Unlock() }, nil
}

// unlessLocked does its work under a lock, and does nothing if another has the lock.
func unlessLocked(name string, work func()) {
	file := flock.New(name)
	if locked, _ := file.TryLock(); locked {
		work()
		_ = file.Unlock()
	}
}

// inUse keeps the locks of the installs that this process runs, which a collected file would give up.
var inUse sync.Map

// use keeps an install from being pruned until this process ends. A cache that cannot be written needs no lock.
func use(dir string) {
	name := filepath.Join(dir, useLock)
	file, _ := inUse.LoadOrStore(name, flock.New(name))
	_, _ = file.(*flock.Flock).TryRLock()
	_ = os.Chtimes(dir, time.Time{}, time.Now())
}

// removeAbandoned removes what killed installs left behind.
func removeAbandoned(cache string) {
	entries, _ := os.ReadDir(filepath.Join(cache, workFolder))
	for _, entry := range entries {
		if work := filepath.Join(cache, workFolder, entry.Name()); entry.IsDir() {
			unlessLocked(work+".lock", func() { _ = os.RemoveAll(work) })
		}
	}
}

// prune removes a parser's replaceable installs, but for those in use and the last few. It moves each to bin first,
// so that half of one is never found.
func (p Peer) prune(cache, bin string) {
	const kept = 3
	installs, _ := fs.Glob(os.DirFS(cache), p.Name+"-"+replaceableOrigin+"-*") // a name holds no pattern
	installs = lists.Map(installs, func(name string) string { return filepath.Join(cache, name) })
	slices.SortFunc(installs, func(a, b string) int { return modified(b).Compare(modified(a)) })
	// What the adapter's name alone selects stays, however old it is.
	if bare, err := lookupAdapter(cmp.Or(p.folder, p.Name)); err == nil {
		remembered, _ := bare.Dir()
		installs = slices.DeleteFunc(installs, func(dir string) bool { return dir == remembered })
	}
	for _, dir := range installs[min(kept, len(installs)):] {
		isFree := false
		unlessLocked(filepath.Join(dir, useLock), func() { isFree = true })
		if isFree && os.Rename(dir, bin) == nil {
			_ = os.RemoveAll(bin)
		}
	}
}

func modified(name string) time.Time {
	info, err := os.Stat(name)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
