package oracletest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/oracletest"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// TestMain runs a maintainer's test in a child process, where it is free to fail.
func TestMain(m *testing.M) {
	baseline := os.Getenv("MAINTAINER_BASELINE")
	if baseline == "" {
		os.Exit(m.Run())
	}
	parser := oracle.Func(reference.Parser().Info(), func(in oracle.Input) (*spec.Feed, error) {
		feed, err := reference.Parse(in)
		if err == nil && os.Getenv("MAINTAINER_BUG") != "" {
			feed.Items = nil
		}
		return feed, err
	})
	onlyOneCase := func(pattern, name string) (bool, error) { return strings.HasPrefix(name, pattern), nil }
	testing.Main(onlyOneCase, []testing.InternalTest{{Name: "TestMine", F: func(t *testing.T) { oracletest.Run(t, baseline, parser) }}}, nil, nil)
}

func TestABaselineKeepsATestGreenUntilSomethingChanges(t *testing.T) {
	baseline := filepath.Join(t.TempDir(), "testdata", "baseline.json")
	for _, step := range []struct {
		environment string
		passes      bool
		output      []string
	}{
		{"", false, []string{"FEEDPROOF_UPDATE_BASELINE=1 to write it"}},
		{"FEEDPROOF_UPDATE_BASELINE=1", true, []string{"--- PASS: TestMine/atom10/link-without-rel"}},
		{"MAINTAINER_BUG=1", false, []string{
			"new failure: fail: items.0", "reference on 1 case: correct ", "loses the item, as in atom10/link-without-rel",
		}},
		{"MAINTAINER_BUG=1 FEEDPROOF_UPDATE_BASELINE=1", true, []string{"PASS"}},
		{"MAINTAINER_BUG=1", true, []string{"--- SKIP: TestMine/atom10/link-without-rel"}},
		{"", false, []string{"unexpected pass"}},
	} {
		command := exec.Command(os.Args[0], "-test.v", "-test.run", "TestMine/atom10/link-without-rel")
		command.Env = append(os.Environ(), "FEEDPROOF_UPDATE_BASELINE=", "MAINTAINER_BASELINE="+baseline)
		command.Env = append(command.Env, strings.Fields(step.environment)...)
		out, err := command.CombinedOutput()
		isMissing := func(text string) bool { return !strings.Contains(string(out), text) }
		if (err == nil) != step.passes || slices.ContainsFunc(step.output, isMissing) {
			t.Fatalf("with %q: %v\n%s", step.environment, err, out)
		}
	}
}
