//go:build peers

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/peers"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func (p project) copyFromDocs(page string, names ...string) {
	p.Helper()
	for _, name := range names {
		p.write(name, blockAfter(p.T, page, "`"+name+"`"))
	}
}

func TestPeersTheDocumentedFolderAddsAParser(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.copyFromDocs("parsers.md", "atoma/manifest.yaml", "atoma/declaration.json", "atoma/adapter.py")
	// A user's settings for pip must not send the library elsewhere.
	recipe := "export PIP_TARGET=$PWD/elsewhere\n" + blockAfter(t, "parsers.md", "Check it, and judge it")
	printed := p.run(recipe, `^atoma 0\.0\.17: ok`, `^atoma +0\.0\.17 .*%`)
	if strings.Contains(printed, "The adapter of") {
		t.Error(printed)
	}
}

const goParser = `package mine

import (
	"encoding/xml"

	"example.org/spaces"
)

type Feed struct {
	Title string ` + "`xml:\"channel>title\"`" + `
}

func Parse(data []byte) (*Feed, error) {
	var feed Feed
	err := xml.Unmarshal(data, &feed)
	feed.Title = spaces.Trim(feed.Title)
	return &feed, err
}
`

// newGoProject makes a module that vendors an old golang.org/x/text, and replaces another dependency by a folder.
func newGoProject(t *testing.T) project {
	p := newProject(t)
	p.write("go.mod", "module example.org/mine\n\ngo 1.22\n\nrequire golang.org/x/text v0.14.0\n\n"+
		"replace example.org/spaces => ./spaces\n")
	p.write("mine.go", goParser)
	p.write("text.go", "package mine\n\nimport _ \"golang.org/x/text/transform\"\n")
	p.write("spaces/go.mod", "module example.org/spaces\n")
	p.write("spaces/spaces.go", "package spaces\n\nimport \"strings\"\n\nvar Trim = strings.TrimSpace\n")
	p.run("go mod tidy && go mod vendor && git init --quiet && git add . && git commit --quiet --message first")
	return p
}

const leavesTheModuleAlone = "go mod tidy && go mod vendor && go build ./... && git add . && " +
	"git diff --cached --exit-code -- go.mod go.sum vendor"

func TestPeersTheGoFolderLeavesTheModuleAlone(t *testing.T) {
	t.Parallel()
	p := newGoProject(t)
	p.copyFromDocs("ci.md", "feedproof/manifest.yaml", "feedproof/declaration.json", "feedproof/mapping.go")
	recipe := blockAfter(t, "ci.md", "The mapping may import")
	p.run(recipe, `^mine +[0-9a-f]{12} .*%`, `^mine\.\S+ +(bug|gap|intolerance) `)
	p.run(leavesTheModuleAlone)

	check := strings.Replace(recipe, "--update-baseline", "--no-site --filter 'rss20/*'", 1)
	p.run(check, "The results match")
	p.write("mine.go", strings.Replace(goParser, "spaces.Trim(feed.Title)", `spaces.Trim("")`, 1))
	p.exits(exitFailed, check, "^new failure: mine on ")
}

func TestPeersTheGoTestLeavesTheModuleAlone(t *testing.T) {
	t.Parallel()
	clone, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	p := newGoProject(t)
	p.copyFromDocs("ci.md", "conformance/conformance_test.go")
	// A replacement holds only in the module that has it.
	recipe := strings.Replace(blockAfter(t, "ci.md", "In `conformance`:"), "-replace ",
		"-replace example.org/spaces=../spaces -replace ", 1)
	p.run("cd conformance; FEEDPROOF="+plain.ShellWord(clone)+"\n"+recipe+"go test",
		`mine on \d+ cases: correct .*, covers \d+%, tolerates \d+%$`, `^\s+mine\.\S+ \((bug|gap|intolerance)\): `)
	p.run(leavesTheModuleAlone)
}

// unpackSource puts the source of a known parser's pinned version in the project's folder "source".
func (p project) unpackSource(peer peers.Peer) {
	switch peer.Language() {
	case "Python":
		p.run("python3 -m pip download --quiet --no-deps --no-binary " + peer.Name + " " + peer.Name + "==" + peer.Version +
			" && mkdir source && tar -xzf *.tar.gz -C source --strip-components 1")
	case "Java":
		p.run("mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:2.8:unpack " +
			"-Dartifact=com.rometools:rome:" + peer.Version + ":jar:sources -DoutputDirectory=source")
	default:
		if err := os.CopyFS(filepath.Join(p.dir, "source"), os.DirFS(peer.SourceDirs()[0])); err != nil {
			p.Fatal(err)
		}
	}
}

func TestPeersAOneLineBugInACheckoutIsOneNewFault(t *testing.T) {
	before, err := fault.Load(os.Getenv("FEEDPROOF_FAULTS"))
	if err != nil {
		t.Fatalf("%v; run this test through make", err)
	}
	for _, bug := range []struct{ parser, file, right, wrong, field string }{
		{"feedparser", "feedparser/datetimes/rfc822.py", "'est': -5", "'est': -4", "items.date"},
		{"rss-parser", "lib/parser.js", "item.enclosure = xmlItem", "item.enclosed = xmlItem", "items.enclosures"},
		{"feed-rs", "src/parser/rss2/mod.rs", `(NS::RSS, "ttl")`, `(NS::RSS, "tll")`, "ttl"},
		{"rome", "com/rometools/rome/io/impl/RSS094Parser.java", "setComments(comments.getText())",
			"setComments(comments.getName())", "items.comments.url"},
	} {
		t.Run(bug.parser, func(t *testing.T) {
			t.Parallel()
			peer, err := peers.Lookup(bug.parser)
			if err != nil {
				t.Fatal(err)
			}
			p := newProject(t)
			p.unpackSource(peer)
			file := filepath.Join("source", bug.file)
			p.write(file, strings.Replace(p.read(file), bug.right, bug.wrong, 1))
			p.run("feedproof run --no-site --out after --parser " + bug.parser + "@./source")

			after, err := fault.Load(filepath.Join(p.dir, "after"))
			if err != nil {
				t.Fatal(err)
			}
			var added []string
			for _, f := range after.Faults {
				if !slices.ContainsFunc(before.Faults, func(old fault.Fault) bool { return old.ID == f.ID }) {
					added = append(added, f.ID+" in "+strings.Join(f.Fields, " "))
				}
			}
			if len(added) != 1 || !strings.Contains(added[0], " "+bug.field) {
				t.Fatalf("new faults: %q; want one in %s", added, bug.field)
			}
			t.Log(added[0])
		})
	}
}
