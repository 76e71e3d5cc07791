package peers

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

func init() {
	toolchains["go"] = &toolchain{
		language:      "Go",
		tools:         []string{"go"},
		needs:         "Go",
		versionPrefix: "v",
		projectFiles:  []string{"go.mod"},
		describes:     func(project []byte, library string) bool { return modfile.ModulePath(project) == library },
		build:         buildGo,
		onCheckout: "test -f go.mod || (go mod init {{.Package}}/snippet && " +
			"go mod edit -replace {{.Package}}={{.Checkout}}) && {{.Run}}",
		sourceOf: func(_ string, p Peer) []string {
			escaped, _ := module.EscapePath(p.manifest.Package)
			return []string{filepath.Join(printedBy("go", "env", "GOMODCACHE"), escaped+"@"+p.Version)}
		},
	}
}

// goPreamble is what keeps a file in, or out of, feedproof's own module: its build constraint and package clause.
var goPreamble = regexp.MustCompile(`(?ms)\A.*?^package \w+`)

// buildGo needs no lock file: a module's version fixes those of its dependencies.
func buildGo(b builder, p Peer) error {
	sources, err := fs.Glob(os.DirFS(b.dir), "*.go")
	if err != nil {
		return err
	}
	for _, name := range sources {
		err := b.rewrite(name, func(source string) string { return goPreamble.ReplaceAllString(source, "package main") })
		if err != nil {
			return err
		}
	}
	if err := b.write("go.mod", goModule(p)); err != nil {
		return err
	}
	if p.checkout.dir != "" {
		// With the checkout's own sums, nothing has to be looked up that its maintainer already has.
		sums, _ := os.ReadFile(filepath.Join(p.checkout.dir, "go.sum"))
		if err := b.write("go.sum", sums); err != nil {
			return err
		}
	}
	program := p.manifest.Command[0] + programSuffix
	return b.run([]string{"GOWORK=off"}, "go", "build", "-mod=mod", "-buildvcs=false", "-o", program, ".")
}

// goModule writes a module whose path lies under the library's, so that it may import the library's internal packages.
func goModule(p Peer) []byte {
	library := p.manifest.Package
	if library == "" {
		return []byte("module adapter\n\ngo 1.22\n")
	}
	_, major, _ := module.SplitPathVersion(library)
	version := cmp.Or(p.Version, module.ZeroPseudoVersion(module.PathMajorPrefix(major)))
	text := fmt.Appendf(nil, "module %s/feedproof-install\n\ngo 1.22\n\nrequire %[1]s %s\n", library, version)
	if p.checkout.dir != "" {
		text = fmt.Appendf(text, "replace %s => %q\n%s", library, p.checkout.dir, replacementsIn(p.checkout.dir))
	}
	return text
}

// replacementsIn repeats a checkout's replace directives, which Go heeds only in the main module.
// If its go.mod cannot be read, the build says so.
func replacementsIn(dir string) string {
	content, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
	file, err := modfile.Parse("go.mod", content, nil)
	if err != nil {
		return ""
	}
	var lines strings.Builder
	for _, each := range file.Replace {
		target := each.New.Path
		if modfile.IsDirectoryPath(target) && !filepath.IsAbs(target) {
			target = filepath.Join(dir, target)
		}
		fmt.Fprintf(&lines, "replace %s %s => %q %s\n", each.Old.Path, each.Old.Version, target, each.New.Version)
	}
	return lines.String()
}
