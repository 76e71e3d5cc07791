package peers

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestASnippetInstallsTheReleaseThatHasTheFault(t *testing.T) {
	pinned := mustLookup(t, "feedparser").Version
	for version, want := range map[string]string{
		"6.0.8": "6.0.8", "0123456789ab-dirty": pinned, "checkout": pinned, "6.0; echo text": pinned,
	} {
		command := Snippet("feedparser", fault.Fault{Version: version}).Command
		if !strings.HasSuffix(command, " feedparser=="+want+" && venv/bin/python snippet.py failing.xml") {
			t.Errorf("%s: %s", version, command)
		}
	}
}

func TestASnippetOfACheckoutRunsThatCheckout(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "my copy")
	for name, projectFile := range map[string][2]string{
		"gofeed": {"go.mod", "module github.com/mmcdole/gofeed"}, "feedparser": {"setup.py", `name="feedparser"`},
		"rss-parser": {"package.json", `{"name":"rss-parser"}`}, "feed-rs": {"Cargo.toml", `name = "feed-rs"`},
		"rome": {"com/rometools/A.java"}, "ruby-rss": {"lib/rss.rb"}, "simplepie": {"autoloader.php"},
	} {
		mustWrite(t, filepath.Join(folder, projectFile[0]), projectFile[1])
		f := fault.Fault{Version: "0123456789ab-dirty"}
		f.Snippet = Snippet(name+"@"+folder, f)
		if command := f.Snippet.Command; !strings.Contains(command, folder+"'") || strings.Contains(command, "composer") {
			t.Errorf("%s: %s", name, command)
		}
		// A later command that knows only the parser's name keeps the checkout.
		if later := Snippet(name, f); *later != *f.Snippet {
			t.Errorf("%s: the command becomes %s", name, later.Command)
		}
	}
	// A ledger's fault of a release is not moved to the checkout that is being fuzzed.
	if command := Snippet("gofeed@"+folder, fault.Fault{Version: "v1.3.0"}).Command; strings.Contains(command, folder) {
		t.Errorf("a release's command is %s", command)
	}
}
