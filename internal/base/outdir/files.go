// Package outdir keeps feedproof from replacing what it did not write, and its commands out of each other's way.
package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/store"
)

const manifestSchema = 1

// manifest records what was written into a folder, so that the next writing replaces that and nothing else.
type manifest struct {
	Schema int `json:"schema"`
	// Drawn maps each file's slash-separated path to the digest of its content.
	Drawn map[string]string `json:"drawn"`
	// Unfinished means that the writing was cut short, so that a listed file may hold anything.
	Unfinished bool `json:"unfinished,omitzero"`
}

// Files is a set of files that feedproof makes and can make again, such as a site, in a folder that may hold others.
type Files struct {
	Dir string
	// Manifest is the name of the file in Dir that lists the set.
	Manifest string
}

// NotOurs is the refusal to replace a file.
func NotOurs(name string) error {
	return fmt.Errorf("will not replace %s: feedproof did not write it, or it has been edited since; "+
		"move it, or choose another place", name)
}

// CheckFree refuses the name of a file that holds anything.
func CheckFree(name string) error {
	if info, err := os.Stat(name); err == nil && info.Size() > 0 {
		return fmt.Errorf("will not replace %s: delete it, or choose another name", name)
	}
	return nil
}

// Check refuses a folder in which somebody else's file matches one of the patterns. It serves a command that
// must know before its work, when it does not yet know the names of the files.
func (f Files) Check(patterns ...string) error {
	old, err := f.readManifest()
	if err != nil {
		return err
	}
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS(f.Dir), pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			if found, exists := f.digestOf(name); exists && !old.holds(name, found) {
				return NotOurs(filepath.Join(f.Dir, name))
			}
		}
	}
	return nil
}

// Adopt takes files that feedproof wrote without a manifest for its own. It does nothing in a folder that has one.
func (f Files) Adopt(names []string) error {
	old, err := f.readManifest()
	if err != nil || old.Drawn != nil || len(names) == 0 {
		return err
	}
	adopted := map[string]string{}
	for _, name := range names {
		if found, exists := f.digestOf(name); exists {
			adopted[name] = found
		}
	}
	return f.writeManifest(manifest{Drawn: adopted})
}

// Write makes the folder hold the given files, by their slash-separated paths. It changes nothing if one would
// replace somebody else's file. It removes the files of the last writing that are neither wanted nor edited.
func (f Files) Write(files map[string][]byte) error {
	old, err := f.readManifest()
	if err != nil {
		return err
	}
	wanted := map[string]string{}
	var changed, stale []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		wanted[name] = store.Digest(files[name])
		found, exists := f.digestOf(name)
		if found == wanted[name] {
			continue
		}
		if exists && !old.holds(name, found) {
			return NotOurs(filepath.Join(f.Dir, name))
		}
		changed = append(changed, name)
	}
	claimed := maps.Clone(wanted)
	for name := range old.Drawn {
		if _, isWanted := files[name]; isWanted {
			continue
		}
		if found, exists := f.digestOf(name); exists && old.holds(name, found) {
			stale, claimed[name] = append(stale, name), found
		}
	}

	if err := f.writeManifest(manifest{Drawn: claimed, Unfinished: true}); err != nil {
		return err
	}
	if err := f.replace(stale, changed, files); err != nil {
		return fmt.Errorf("%s: %w", f.Dir, err)
	}
	return f.writeManifest(manifest{Drawn: wanted})
}

// replace does not sync each file to the disk, since all of them can be made again.
func (f Files) replace(stale, changed []string, files map[string][]byte) error {
	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, name := range stale {
		if err := root.Remove(name); err != nil {
			return err
		}
		// Removing a folder fails unless it is empty.
		for folder := path.Dir(name); folder != "." && root.Remove(folder) == nil; {
			folder = path.Dir(folder)
		}
	}
	for _, name := range changed {
		if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
			return err
		}
		if err := root.WriteFile(name, files[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (m manifest) holds(name, found string) bool {
	written, isListed := m.Drawn[name]
	return isListed && (m.Unfinished || written == found)
}

func (f Files) readManifest() (old manifest, err error) {
	err = store.ReadJSON(filepath.Join(f.Dir, f.Manifest), "drawn", manifestSchema, &old)
	return old, store.UnlessMissing(err)
}

func (f Files) writeManifest(m manifest) error {
	m.Schema = manifestSchema
	return store.WriteJSON(filepath.Join(f.Dir, f.Manifest), m)
}

// digestOf gives no digest for what exists but cannot be read, such as a folder. The name may come from a
// manifest, so one that leads out of the folder counts as missing.
func (f Files) digestOf(name string) (found string, exists bool) {
	if !filepath.IsLocal(name) {
		return "", false
	}
	content, err := os.ReadFile(filepath.Join(f.Dir, name))
	if err != nil {
		return "", !errors.Is(err, fs.ErrNotExist)
	}
	return store.Digest(content), true
}
