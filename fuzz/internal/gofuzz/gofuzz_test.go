package gofuzz

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The instrumented build takes minutes, so this looks for what is likeliest to break it. go-fuzz-build copies only a
// single file that a directive names at the start of a line.
func TestTheTargetEmbedsOnlyWhatGoFuzzCan(t *testing.T) {
	const sources = `{{if .EmbedPatterns}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	listed, err := exec.Command("go", "list", "-tags", "gofuzz", "-deps", "-f", sources, ".").Output()
	if err != nil || len(listed) == 0 {
		t.Fatal("no sources are listed:", err)
	}
	directives, copied := regexp.MustCompile(`(?m)^\t*//go:embed .*`), regexp.MustCompile(`^//go:embed [\w-]+\.\w+\r?$`)
	for name := range strings.Lines(string(listed)) {
		source, _ := os.ReadFile(strings.TrimSpace(name))
		for _, directive := range directives.FindAll(source, -1) {
			if !copied.Match(directive) {
				t.Errorf("%q in %s", directive, name)
			}
		}
	}
}
