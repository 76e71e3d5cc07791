package peers

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	manifestFile    = "manifest.yaml"
	declarationFile = "declaration.json"
)

// manifest is what an adapter's folder says about its own build. docs/reference/parsers.md describes it for its authors.
type manifest struct {
	// Name is that of the folder, unless the manifest gives another.
	Name      string `yaml:"name"`
	Toolchain string `yaml:"toolchain"`
	// Package is the library's name in its language's registry, and Companions are packages that are judged with it.
	Package    string   `yaml:"package"`
	Companions []string `yaml:"companions"`
	// Version is the one that the folder's lock files describe. It is empty if no registry supplies the library.
	Version string `yaml:"version"`
	// Command follows the toolchain's runtime on the command line.
	Command []string `yaml:"command"`
	// BuiltIn means that feedproof itself serves this version.
	BuiltIn bool `yaml:"built_in"`
	// LeaveOut names files of the folder that an install does not need.
	LeaveOut []string       `yaml:"leave_out"`
	Checkout checkoutLayout `yaml:"checkout"`
	Snippet  snippetForm    `yaml:"snippet" json:"-"`
}

// checkoutLayout says where things lie in the library's source.
type checkoutLayout struct {
	// Required means that the user has to name a folder, since the library comes from nowhere else.
	Required bool `yaml:"required"`
	// Path is the checkout to use when none is named, relative to the adapter's folder.
	Path string `yaml:"path"`
	// Within lists where to look for the library in the folder that the user names, before the folder itself.
	Within []string `yaml:"within"`
	// Marks lists files of which the library has one. Without them its project file has to name the package.
	Marks []string `yaml:"marks"`
	// Only lists the files and folders that are the library's, if it may lie among those of a larger program.
	Only []string `yaml:"only" json:",omitempty"`
	// Sources lists what to compile, for a toolchain that cannot tell from the project file.
	Sources []string `yaml:"sources"`
}

// plainName is safe as a part of a file's name, and cannot be taken for a path or a version.
var plainName = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z._-]*$`)

func readManifest(folder fs.FS, folderName string) (*manifest, error) {
	content, err := fs.ReadFile(folder, manifestFile)
	if err != nil {
		return nil, err
	}
	m := &manifest{Name: folderName}
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	decoder.KnownFields(true)
	if err := cmp.Or(decoder.Decode(m), m.validate()); err != nil {
		return nil, fmt.Errorf("%s: %w", manifestFile, err)
	}
	return m, nil
}

func (m *manifest) validate() error {
	chain, known := toolchains[m.Toolchain]
	switch {
	case !known:
		names := strings.Join(slices.Sorted(maps.Keys(toolchains)), ", ")
		return fmt.Errorf("the toolchain is %q, and must be one of %s", m.Toolchain, names)
	case !plainName.MatchString(m.Name):
		return fmt.Errorf("%q cannot name a parser; give a name of letters, digits and hyphens", m.Name)
	case m.Version != "" && m.Package == "":
		return errors.New("a version needs a package")
	case m.Version != "" && !isExact(strings.TrimPrefix(m.Version, chain.versionPrefix)):
		return fmt.Errorf("%q is not an exact version", m.Version)
	case len(m.Command) == 0:
		return errors.New("it needs a command, such as [adapter.py]")
	}
	return m.Snippet.validate()
}

func (m *manifest) packages() []string { return append([]string{m.Package}, m.Companions...) }

var (
	// release keeps a version from reading as an option, a path or a range to a package manager.
	release  = regexp.MustCompile(`^\d+(\.\d+)+[0-9A-Za-z.+_-]*$`)
	wildcard = regexp.MustCompile(`^[\d.]+\.[xX]\b`)
)

func isExact(version string) bool {
	return release.MatchString(version) && !wildcard.MatchString(version)
}
