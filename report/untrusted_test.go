package report

import (
	"encoding/xml"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	renderer "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

func TestUntrustedTextStaysText(t *testing.T) {
	files := everyKind(t, hostile)
	top := filepath.Dir(t.TempDir())
	inputs := contents(t, top)
	site := contents(t, drawSite(t, files...))
	if around := contents(t, top); len(around) != len(site)+len(inputs) {
		t.Errorf("%d files are in and around a site of %d", len(around), len(site))
	}
	checkPages(t, site)
	wantText(t, site["index.html"], "<script>window.injected=1</script>", `\x1b[2J\u202e`)

	safeName := regexp.MustCompile(`^[a-z0-9_/-]+(\.[a-z0-9-]+)+$`)
	for name, content := range site {
		if !safeName.MatchString(name) && name != manifestName {
			t.Errorf("unsafe file name %q", name)
		}
		switch path.Ext(name) {
		case ".json":
			if !jsontext.Value(content).IsValid() {
				t.Errorf("%s is not JSON", name)
			}
			continue
		case ".svg", ".xml":
			if err := xml.Unmarshal([]byte(content), new(struct{})); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		case ".md":
			content = asOnGitHub(t, content)
			outsideCode := regexp.MustCompile("<code>[^<]*</code>").ReplaceAllString(content, "")
			if strings.Contains(outsideCode, "injected") {
				t.Errorf("%s has text outside a code span:\n%s", name, outsideCode)
			}
		}
		if strings.Contains(content, "<script>") || strings.Contains(content, "<img src=x") {
			t.Errorf("%s has injected markup", name)
		}
		if !utf8.ValidString(content) || strings.ContainsFunc(content, plain.Unsafe) {
			t.Errorf("%s has a character that acts rather than shows", name)
		}
	}
}

// asOnGitHub draws Markdown with GitHub's tables and links, and lets any HTML in it through.
func asOnGitHub(t *testing.T, text string) string {
	var drawn strings.Builder
	converter := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(renderer.WithUnsafe()))
	if err := converter.Convert([]byte(text), &drawn); err != nil {
		t.Fatal(err)
	}
	return drawn.String()
}

func TestATitleReadsRightlyInTheSummary(t *testing.T) {
	for _, title := range []string{`<pubDate>…</pubDate> gives no date`, "a | b", "`a` and ``b``", `[a](b) &amp; "\n" @c`} {
		var m markdown
		m.table("What", "Kind")
		m.row(code(title), "bug")
		want := "<td><code>" + strings.ReplaceAll(html.EscapeString(title), "&#34;", "&quot;") + "</code></td>\n<td>bug</td>"
		wantParts(t, asOnGitHub(t, m.String()), want)
	}
}

func TestSlugsAreSafeAndDistinct(t *testing.T) {
	if got := slug("atom10.link.default-rel"); got != "atom10.link.default-rel" {
		t.Errorf("a rule's permanent link changed to %q", got)
	}
	var seen []string
	long := strings.Repeat("a", 300)
	names := []string{"a-b", "A-B", "a b", "a/b", "a\\b", "", ".", "..", "con", "nul.rule", "é", "è", long, long + "a"}
	for _, name := range names {
		got := slug(name)
		if !regexp.MustCompile(`^[a-z0-9_-]{1,100}$`).MatchString(got) || got == "con" || slices.Contains(seen, got) {
			t.Errorf("slug(%q) = %q", name, got)
		}
		seen = append(seen, got)
	}
}

func TestCommandsQuoteWhatAShellWouldActOn(t *testing.T) {
	if got, want := selectFlag(oracle.Info{Name: "gofeed@$(x)'\n"}, nil), `--parser 'gofeed@$(x)'\''\n'`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoFileFromOutsideAFolderIsPublished(t *testing.T) {
	folder := t.TempDir()
	written(t, filepath.Join(folder, fault.FindingsName),
		`{"schema":1,"findings":[{"id":"f","parser":"a","input_file":"f.xml"}]}`)
	private := written(t, filepath.Join(t.TempDir(), "private"), "private words")
	if err := os.Symlink(private, filepath.Join(folder, "f.xml")); err != nil {
		t.Skip("this system cannot make a symbolic link:", err)
	}
	if err := WriteSite(t.TempDir(), folder); err == nil || !strings.Contains(err.Error(), "inside the folder") {
		t.Errorf("got %v", err)
	}
}
