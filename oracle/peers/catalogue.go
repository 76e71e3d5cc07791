// Package peers installs parsers into the user's cache folder and says how to start them.
//
// Each adapter's folder describes its own build in a manifest, and each language has one file here, its toolchain.
// Nothing in this package names a parser.
//
// An install is a folder named after all that it was built from, so it is never stale and never changes. It is built
// elsewhere, started once and then renamed, so a folder that exists is complete.
package peers

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/adapters"
)

// Peer is a parser at one version, with its adapter.
type Peer struct {
	Name string
	// Version is the release that a registry supplies. It is empty if the library comes from elsewhere.
	Version string
	// BuiltIn means that feedproof itself serves the parser.
	BuiltIn bool

	manifest *manifest
	// folder is the absolute path of an adapter that the user keeps. It is empty for a known parser.
	folder   string
	checkout checkout
}

var embedded = sync.OnceValue(func() []Peer {
	var known []Peer
	names, _ := fs.Glob(adapters.Sources, "*/"+manifestFile) // the pattern is well formed
	for _, name := range names {
		m, err := readManifest(embeddedFolder(path.Dir(name)), path.Dir(name))
		if err != nil {
			panic(fmt.Sprintf("the embedded adapter %s is broken: %v", path.Dir(name), err))
		}
		known = append(known, Peer{Name: m.Name, Version: m.Version, BuiltIn: m.BuiltIn, manifest: m})
	}
	slices.SortStableFunc(known, func(a, b Peer) int {
		return cmp.Or(cmp.Compare(a.listOrder(), b.listOrder()), cmp.Compare(a.Language(), b.Language()))
	})
	return known
})

func embeddedFolder(name string) fs.FS {
	folder, _ := fs.Sub(adapters.Sources, name) // the name is a valid path
	return folder
}

// listOrder orders the list: feedproof's own parser, then those that are built in, then the rest.
func (p Peer) listOrder() int {
	switch {
	case p.manifest.Package == "":
		return 0
	case p.BuiltIn:
		return 1
	}
	return 2
}

// Known lists the parsers that feedproof has adapters for, as their bare names select them.
func Known() []Peer { return lists.Map(embedded(), Peer.asRemembered) }

// Names lists the known parsers.
func Names() []string { return lists.Map(embedded(), func(p Peer) string { return p.Name }) }

func (p Peer) toolchain() *toolchain { return toolchains[p.manifest.Toolchain] }

// Language is the language that the parser is written in.
func (p Peer) Language() string { return p.toolchain().language }

// isPinned reports whether the library is the one that the adapter's own files describe.
func (p Peer) isPinned() bool { return p.checkout.dir == "" && p.Version == p.manifest.Version }

// String is the name by which [Lookup] finds the peer.
func (p Peer) String() string {
	adapter := cmp.Or(p.folder, p.Name)
	if p.isPinned() || p.checkout.implied {
		return adapter
	}
	return adapter + "@" + cmp.Or(p.checkout.named, p.Version)
}

// Lookup finds NAME, NAME@VERSION or NAME@PATH. The path of an adapter's folder may stand in place of NAME.
func Lookup(name string) (Peer, error) {
	adapter, source, hasSource := cutSource(name)
	p, err := lookupAdapter(adapter)
	switch {
	case err != nil || !hasSource:
		return p, err
	case p.manifest.Package == "":
		return Peer{}, fmt.Errorf("%s has no other version", adapter)
	case isPath(source):
		return p.fromCheckout(source)
	}
	return p.atVersion(source)
}

// cutSource cuts at the first "@" that is not a part of the path of an adapter's folder.
func cutSource(name string) (adapter, source string, found bool) {
	if !isPath(name) || plainName.MatchString(strings.Split(name, "@")[0]) {
		return strings.Cut(name, "@")
	}
	for at, character := range name {
		if character != '@' {
			continue
		}
		if folder, err := absolute(name[:at]); err == nil && store.Exists(filepath.Join(folder, manifestFile)) {
			return name[:at], name[at+1:], true
		}
	}
	return name, "", false
}

// ErrUnknown means that a name is neither a known parser's nor a path.
var ErrUnknown = errors.New("unknown parser")

func lookupAdapter(name string) (Peer, error) {
	if isPath(name) {
		return fromFolder(name)
	}
	if p, isKnown := lists.Find(embedded(), func(p Peer) bool { return p.Name == name }); isKnown {
		return p.asRemembered(), nil
	}
	return Peer{}, fmt.Errorf("%w %q; the known ones are %s. ./FOLDER or --adapter takes any other",
		ErrUnknown, name, strings.Join(Names(), ", "))
}

func fromFolder(name string) (Peer, error) {
	folder, err := absolute(name)
	if err != nil {
		return Peer{}, err
	}
	m, err := readManifest(os.DirFS(folder), filepath.Base(folder))
	if err != nil {
		return Peer{}, fmt.Errorf("%s is not an adapter's folder: %w", name, err)
	}
	p := Peer{Name: m.Name, Version: m.Version, manifest: m, folder: folder}
	if m.Checkout.Path == "" {
		return p, nil
	}
	p, err = p.fromCheckout(filepath.Join(folder, m.Checkout.Path))
	p.checkout.implied = true
	return p, err
}

// atVersion takes a release with or without the "v" that only Go wants.
func (p Peer) atVersion(version string) (Peer, error) {
	if p.manifest.Version == "" {
		return Peer{}, fmt.Errorf("%s is not taken from a registry; name a folder, as in %[1]s@./FOLDER", p.Name)
	}
	version = strings.TrimPrefix(version, "v")
	if !isExact(version) {
		return Peer{}, fmt.Errorf("%q is not an exact version or a path; write %s@%s or %[2]s@./FOLDER",
			version, p.Name, p.manifest.Version)
	}
	p.Version, p.checkout = p.toolchain().versionPrefix+version, checkout{}
	p.BuiltIn = p.BuiltIn && p.isPinned()
	return p, nil
}

func isPath(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") ||
		strings.ContainsAny(name, "/"+string(filepath.Separator))
}

// absolute also expands a tilde, which a shell leaves alone in the middle of a word.
func absolute(name string) (string, error) {
	rest, inHome := strings.CutPrefix(name, "~")
	if !inHome {
		return filepath.Abs(name)
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, rest), err
}
