package peers

import (
	"os"
	"path/filepath"
	"regexp"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
)

var (
	systemPython = onWindows("python", "python3")
	// venvPython works after its folder is renamed, which a virtual environment's scripts do not.
	venvPython = filepath.Join("venv", onWindows(`Scripts\python.exe`, "bin/python"))
)

func init() {
	toolchains["python"] = &toolchain{
		language:     "Python",
		tools:        []string{systemPython},
		needs:        "Python 3.11 or later, with its venv module",
		probe:        []string{systemPython, "-c", "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))"},
		projectFiles: []string{"pyproject.toml", "setup.py", "setup.cfg"},
		describes:    hasNameLine,
		build:        buildPython,
		onCheckout:   `built={{.Built}} && "$built/venv/bin/python" {{.File}}`,
		runtime: func(dir string) oracle.Command {
			return oracle.Command{
				Args: []string{filepath.Join(dir, venvPython)},
				Env:  []string{"PYTHONHASHSEED=0", "PYTHONPATH=", "PYTHONSAFEPATH="},
			}
		},
		isIntact: hasItsBasePython,
		sourceOf: func(dir string, p Peer) []string {
			const packages = "import sysconfig; print(sysconfig.get_path('purelib'))"
			library := filepath.Join(printedBy(filepath.Join(dir, venvPython), "-c", packages), p.manifest.Package)
			return []string{library, library + ".py"}
		},
	}
}

func buildPython(b builder, p Peer) error {
	if err := b.run(nil, systemPython, "-m", "venv", "venv"); err != nil {
		return err
	}
	wanted := p.manifest.Package + "==" + p.Version
	switch {
	case p.checkout.dir != "":
		wanted = b.path(libraryFolder)
		defer func() { _ = os.RemoveAll(wanted) }()
	case p.isPinned() && store.Exists(b.path("requirements.txt")):
		wanted = "--requirement=requirements.txt"
	case p.Version == "":
		return nil
	}
	if err := copyLibrary(b, p); err != nil {
		return err
	}
	env := []string{
		// A user's settings may send pip elsewhere than the environment.
		"PIP_USER=0", "PIP_TARGET=", "PIP_PREFIX=", "PIP_ROOT=", "PYTHONPATH=",
		// The copy of a checkout has no history from which to work out a version.
		"SETUPTOOLS_SCM_PRETEND_VERSION=0",
	}
	return b.run(env, b.path(venvPython), "-m", "pip", "install", "--no-input", "--disable-pip-version-check", wanted)
}

var basePython = regexp.MustCompile(`(?m)^executable = ([^\r\n]+)`)

// hasItsBasePython is false once the Python that the environment was made from has been moved, or replaced by a
// later one.
func hasItsBasePython(dir string) bool {
	settings, _ := os.ReadFile(filepath.Join(dir, "venv", "pyvenv.cfg"))
	base := basePython.FindSubmatch(settings)
	return base != nil && store.Exists(string(base[1])) && store.Exists(filepath.Join(dir, venvPython))
}
