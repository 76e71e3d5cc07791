// Package layout has only tests, which keep the repository in the shape that docs/reference/architecture.md describes.
package layout

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/feedproof/feedproof/"

// layers lists the folders from the bottom up. A package belongs to the longest entry that its path starts with, and
// may import only its own layer and those before it. Tests are exempt.
var layers = []string{
	"internal/base", "docs", "spec", "parser", "corpus", "corpus/markup", "corpus/doc", "corpus/trait", "corpus/shrink",
	"corpus/validate", "corpus/anonymous",
	"oracle", "oracle/reference", "oracle/record", "oracle/adapters", "oracle/peers", "oracle/diagnose",
	"oracle/survey", "oracle/check", "oracle/bench", "oracle/suite", "oracle/oracletest", "fuzz", "report", "cmd", "internal/testonly",
}

// mayImportOnly narrows that rule for the layers whose independence the design rests on.
var mayImportOnly = map[string][]string{
	"parser": {"spec"},
	// The judge never sees the reference parser, so it cannot take the reference's answers for the right ones.
	"oracle": {"internal/base", "spec", "corpus", "corpus/markup"},
	// Pages are drawn from stored files alone.
	"report": {"internal/base", "docs", "spec", "corpus", "corpus/markup", "oracle", "oracle/record"},
}

// layerOf returns "" for a package that is in no layer.
func layerOf(importPath string) string {
	found := ""
	for _, layer := range layers {
		if strings.HasPrefix(importPath+"/", module+layer+"/") && len(layer) > len(found) {
			found = layer
		}
	}
	return found
}

func mayImport(importer, imported string) bool {
	if only, isNarrowed := mayImportOnly[importer]; isNarrowed {
		return imported == importer || slices.Contains(only, imported)
	}
	return slices.Index(layers, imported) <= slices.Index(layers, importer)
}

func goList(t *testing.T, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command("go", append([]string{"list"}, args...)...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}
	return string(out)
}

func TestImportsPointOneWay(t *testing.T) {
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...")) {
		paths := strings.Fields(line)
		importer := layerOf(paths[0])
		if importer == "" {
			t.Errorf("%s is not in the table of layers", paths[0])
		}
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) && !mayImport(importer, layerOf(imported)) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}

// The reference shares no parsing code with what it judges, and costs its importers little.
func TestTheParserPullsInOnlyCharsets(t *testing.T) {
	for name := range strings.FieldsSeq(goList(t, "-deps", "-f", "{{with .Module}}{{.Path}}{{else}}{{.ImportPath}}{{end}}", module+"parser")) {
		isModule := strings.Contains(strings.Split(name, "/")[0], ".")
		if name == "encoding/xml" || isModule && !slices.Contains([]string{module[:len(module)-1], "golang.org/x/text"}, name) {
			t.Errorf("parser depends on %s", name)
		}
	}
}
