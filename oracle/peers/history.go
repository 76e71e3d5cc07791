package peers

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/store"
)

// AtBase copies a checkout as it was at the last commit that it shares with ref into an empty folder, and names the
// parser there. It changes nothing in the repository: Git is given an index of its own.
func (p Peer) AtBase(ref, folder string) (name, commit string, err error) {
	c := p.checkout
	if c.dir == "" {
		return "", "", fmt.Errorf("%s is not a checkout; name its folder, as in %s@./FOLDER", p, p.Name)
	}
	top := c.git("rev-parse", "--show-toplevel")
	if top == "" {
		return "", "", fmt.Errorf("%s is not in a Git repository that git can read", c.dir)
	}
	commit = c.git("rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
	if commit == "" {
		return "", "", fmt.Errorf("%s has no commit %q; a clone made for CI may have to fetch it first", top, ref)
	}
	// What the other branch has gained since is no part of this change. A shallow clone may not tell where they part.
	commit = cmp.Or(c.git("merge-base", commit, "HEAD"), commit)
	tree := filepath.Join(folder, "tree")
	for _, step := range [][]string{{"read-tree", commit}, {"checkout-index", "--all", "--prefix=" + tree + "/"}} {
		settings := []string{"-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c", "core.fsmonitor="}
		cmd := checkout{dir: top}.gitCommand(slices.Concat(settings, step)...)
		cmd.Env = append(cmd.Env, "GIT_INDEX_FILE="+filepath.Join(folder, "index"))
		if output, err := cmd.CombinedOutput(); err != nil {
			return "", "", fmt.Errorf("git %s: %s", step[0], cmp.Or(strings.TrimSpace(string(output)), err.Error()))
		}
	}
	inTree := func(dir string) string {
		if (checkout{dir: dir}).git("rev-parse", "--show-toplevel") != top {
			return ""
		}
		return filepath.Join(tree, checkout{dir: dir}.git("rev-parse", "--show-prefix"))
	}
	adapter := cmp.Or(p.folder, p.Name)
	// An adapter that is kept with the library changes with its interface.
	if p.folder != "" && inTree(p.folder) != "" && store.Exists(filepath.Join(inTree(p.folder), manifestFile)) {
		adapter = inTree(p.folder)
	}
	return adapter + "@" + cmp.Or(inTree(c.named), inTree(c.dir)), commit, nil
}

// File is one of the files that come with a library.
type File struct {
	// Name is its path within the library's folder.
	Path, Name string
	// IsUntracked marks a file in a repository that Git has not been given, and which so may be private.
	IsUntracked bool
}

// Files lists what comes with the library's source, its tests among them.
func (p Peer) Files() (files []File, err error) {
	dirs := p.SourceDirs()
	if p.checkout.dir != "" && len(p.manifest.Checkout.Only) == 0 {
		dirs = []string{p.checkout.named}
	}
	for _, dir := range dirs {
		if !store.IsFolder(dir) {
			continue
		}
		c := checkout{dir: dir}
		names, err := c.files()
		if err != nil {
			return nil, err
		}
		var untracked []string
		if c.isTracked() {
			untracked = c.listed("--others")
		}
		for _, name := range names {
			files = append(files, File{filepath.Join(dir, name), name, slices.Contains(untracked, name)})
		}
	}
	return files, nil
}
