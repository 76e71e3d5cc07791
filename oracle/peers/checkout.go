package peers

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
)

// checkout is a folder with a library's source. It need not be under version control.
type checkout struct {
	// named is the folder that the user named, and dir is where the library lies in it. Both are absolute.
	named, dir string
	// library is the package that it holds: the manifest's, or one of its companions.
	library string
	// implied means that the adapter's name alone selects this checkout.
	implied bool
}

func (p Peer) fromCheckout(name string) (Peer, error) {
	named, err := absolute(name)
	if err != nil {
		return Peer{}, err
	}
	if !store.Exists(named) {
		return Peer{}, fmt.Errorf("%s is not a checkout of %s: there is no such folder", named, p.Name)
	}
	for _, place := range append(slices.Clone(p.manifest.Checkout.Within), ".") {
		dir := filepath.Join(named, place)
		for _, library := range p.manifest.packages() {
			if p.holds(dir, library) {
				p.Version, p.BuiltIn = "", false
				p.checkout = checkout{named: named, dir: dir, library: library}
				return p, nil
			}
		}
	}
	lacks := "none of " + strings.Join(p.manifest.Checkout.Marks, ", ")
	if len(p.manifest.Checkout.Marks) == 0 {
		lacks = fmt.Sprintf("no %s for %s", strings.Join(p.toolchain().projectFiles, " or "), p.manifest.Package)
	}
	return Peer{}, fmt.Errorf("%s is not a checkout of %s: it has %s", named, p.Name, lacks)
}

func (p Peer) holds(dir, library string) bool {
	if marks := p.manifest.Checkout.Marks; len(marks) > 0 {
		return slices.ContainsFunc(marks, func(mark string) bool { return store.Exists(filepath.Join(dir, mark)) })
	}
	chain := p.toolchain()
	return slices.ContainsFunc(chain.projectFiles, func(name string) bool {
		project, err := os.ReadFile(filepath.Join(dir, name))
		return err == nil && chain.describes(withoutBOM(project), library)
	})
}

// git runs a command in the checkout. It gives nothing if there is no Git, or no repository.
func (c checkout) git(args ...string) string {
	output, _ := c.gitCommand(args...).Output()
	return strings.TrimRight(string(output), "\r\n")
}

func (c checkout) gitCommand(args ...string) *exec.Cmd {
	cmd := exec.Command("git", append([]string{"--no-optional-locks", "-C", c.dir}, args...)...)
	// Git sets these for the commands of a hook or a bisection, and they would point at that repository.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	return cmd
}

func (c checkout) isTracked() bool { return c.git("ls-files") != "" }

// files lists the checkout's source, which is all that Git does not ignore.
func (c checkout) files() ([]string, error) {
	if !c.isTracked() {
		return listFiles(os.DirFS(c.dir))
	}
	isSource := func(name string) bool { return isFile(os.DirFS(c.dir), name) && !isByproduct(name) }
	return lists.Keep(lists.Union(c.listed("--cached"), c.listed("--others")), isSource), nil
}

// listed gives the files that Git tracks, or the others that it does not ignore.
func (c checkout) listed(which string) []string {
	return strings.Split(c.git("ls-files", "-z", "--exclude-standard", which), "\x00")
}

// ShownVersion is the version to show in place of the one that the adapter reports, which a checkout shares with
// its last release. It is empty if the adapter's is right.
func (p Peer) ShownVersion() string {
	c := p.checkout
	if c.dir == "" {
		return ""
	}
	// A library that is always taken from a folder often lies in another project, whose commit says nothing of it.
	if p.manifest.Checkout.Required && !store.Exists(filepath.Join(c.dir, ".git")) {
		return ""
	}
	commit := c.git("rev-parse", "--short=12", "--verify", "--quiet", "HEAD")
	switch {
	case commit == "" || !c.isTracked():
		return "checkout"
	case c.git("status", "--porcelain", "--untracked-files=no", ".") != "":
		return commit + "-dirty"
	}
	return commit
}

// NeedsFolder reports whether the parser cannot be installed until the user says where its library is.
func (p Peer) NeedsFolder() bool { return p.manifest.Checkout.Required && p.checkout.dir == "" }

func (p Peer) remembersFolder() bool { return p.manifest.Checkout.Required && p.folder == "" }

// Remember has the bare name select this checkout from now on, if the library comes from nowhere else.
func (p Peer) Remember() error {
	cache, err := CacheDir()
	if err != nil || !p.remembersFolder() {
		return err
	}
	return store.WriteFile(filepath.Join(cache, rememberedFolders, p.Name), []byte(p.checkout.named))
}

// asRemembered gives the peer its remembered checkout, if it has one that is still there.
func (p Peer) asRemembered() Peer {
	cache, err := CacheDir()
	if err != nil || !p.remembersFolder() {
		return p
	}
	named, err := os.ReadFile(filepath.Join(cache, rememberedFolders, p.Name))
	if err != nil {
		return p
	}
	remembered, err := p.fromCheckout(string(named))
	if err != nil {
		return p
	}
	remembered.checkout.implied = true
	return remembered
}

func withoutBOM(content []byte) []byte { return bytes.TrimPrefix(content, []byte("\ufeff")) }
