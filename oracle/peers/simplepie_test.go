//go:build peers && unix

package peers

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// A program that fails stands in for apt, and a local repository stands in for SimplePie's.
func TestPeersMakeTakesSimplePieFromItsTagWhenDebianLacksIt(t *testing.T) {
	script, err := filepath.Abs("../../.make/simplepie.sh")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	mustWrite(t, filepath.Join(dir, "makers", "autoloader.php"), "tagged")
	mustWrite(t, filepath.Join(dir, "bin", "apt-get"), "#!/bin/sh\nexit 100\n")
	cmd := exec.Command("sh", "-ec", `chmod +x bin/apt-get
		(cd makers; git init -q; git add .; git -c user.name=a -c user.email=a@example.org commit -qm a; git tag 9.9.9)
		PATH="$PWD/bin:$PATH" "$0" 9.9.9 tools/simplepie`, script)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://"+dir+"/makers.insteadOf", "GIT_CONFIG_VALUE_0=https://github.com/simplepie/simplepie")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	library := filepath.Join(dir, "tools", "simplepie")
	if got := mustRead(t, filepath.Join(library, "autoloader.php")); got != "tagged" {
		t.Errorf("the library holds %q", got)
	}
	if version := mustLookup(t, "simplepie@"+library).ShownVersion(); version != "" {
		t.Errorf("it is shown as %s", version)
	}
}
