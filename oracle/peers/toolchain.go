package peers

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
)

// toolchain is how one language's adapters are built and started. Each has a file of its own, which registers it.
// The files of oracle/adapters/shared/NAME, if there are any, are laid beside each of its adapters.
type toolchain struct {
	language string
	// tools are the programs that build needs, and needs is what provides them.
	tools []string
	needs string
	// probe, if there is one, is a command that fails if the tools are too old or lack a part.
	probe []string
	// versionPrefix is what the language's versions start with.
	versionPrefix string
	// projectFiles are the files that make a folder a checkout, if one of them describes the library.
	projectFiles []string
	describes    func(project []byte, library string) bool
	// build makes the install from the adapter's files, with the pinned library, another release or a checkout.
	build func(builder, Peer) error
	// runtime, if there is one, goes before the manifest's command.
	runtime func(dir string) oracle.Command
	// isIntact, if there is one, says whether what an install relies on outside its folder is still there.
	isIntact func(dir string) bool
	// sourceOf lists the folders with the source of a released library, given its install.
	sourceOf func(dir string, p Peer) []string
	// onCheckout, if there is one, is a template for the command that runs a snippet on a checkout.
	onCheckout string
	// quote is the mark around a string in which only that mark and the backslash are special. The default is ".
	quote string
}

// toolchains is keyed by the name that manifests use.
var toolchains = map[string]*toolchain{
	// This one is for an adapter in any other language, which needs no build.
	"none": {language: "Other", build: copyLibrary},
}

// CheckToolchain says what installing the parser needs and cannot find.
func (p Peer) CheckToolchain() error {
	chain := p.toolchain()
	for _, tool := range chain.tools {
		if _, err := exec.LookPath(tool); err != nil {
			return fmt.Errorf("it needs %s, but %s is not on the PATH", chain.needs, tool)
		}
	}
	if len(chain.probe) == 0 {
		return nil
	}
	probe := exec.Command(chain.probe[0], chain.probe[1:]...)
	runOnce, _ := probes.LoadOrStore(probe.String(), sync.OnceValue(probe.Run))
	if runOnce.(func() error)() != nil {
		return fmt.Errorf("it needs %s, but the %s on the PATH falls short of that", chain.needs, chain.probe[0])
	}
	return nil
}

// probes keeps the outcome of each probe by its command, since several parsers share a toolchain.
var probes sync.Map

// command starts the install in dir. A word of the manifest's command that names a file there stands for that file.
func (p Peer) command(dir string) oracle.Command {
	var command oracle.Command
	if runtime := p.toolchain().runtime; runtime != nil {
		command = runtime(dir)
	}
	for _, word := range p.manifest.Command {
		if file := filepath.Join(dir, word); store.Exists(file) || store.Exists(file+programSuffix) {
			word = file
		}
		command.Args = append(command.Args, word)
	}
	return command
}

// SourceDirs lists the folders, or single files, that hold the library's own source. There are none if only compiled
// code was fetched.
func (p Peer) SourceDirs() []string {
	inCheckout := func(name string) string { return filepath.Join(p.checkout.dir, name) }
	switch only := p.manifest.Checkout.Only; {
	case p.checkout.dir != "" && len(only) > 0:
		return lists.Keep(lists.Map(only, inCheckout), store.Exists)
	case p.checkout.dir != "":
		return []string{p.checkout.dir}
	}
	dir, err := p.Dir()
	sourceOf := p.toolchain().sourceOf
	if err != nil || sourceOf == nil || p.manifest.Package == "" {
		return nil
	}
	return lists.Keep(sourceOf(dir, p), store.Exists)
}

// printedBy gives what a tool prints, without the line's end. It gives nothing if the tool fails.
func printedBy(tool string, args ...string) string {
	output, _ := exec.Command(tool, args...).Output()
	return strings.TrimSpace(string(output))
}

// hasNameLine describes a project file that is TOML, or near enough: it has a line such as name = "library".
func hasNameLine(project []byte, library string) bool {
	return regexp.MustCompile(`(?i)\bname\s*=\s*["']?` + regexp.QuoteMeta(library) + `["'\s]`).Match(project)
}

// libraryFolder is where an install keeps its copy of a checkout.
const libraryFolder = "library"

// copyLibrary is the whole build of a language that loads its source as it stands.
func copyLibrary(b builder, p Peer) error {
	if p.checkout.dir == "" {
		return nil
	}
	return b.in(libraryFolder).copyCheckout(p)
}

var programSuffix = onWindows(".exe", "")

func onWindows(there, elsewhere string) string {
	if runtime.GOOS == "windows" {
		return there
	}
	return elsewhere
}
