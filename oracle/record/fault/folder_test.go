package fault

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, findingsFolder), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func filesIn(dir string) (names []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	return names
}

func load(t *testing.T, dir string) *File {
	t.Helper()
	file, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func rewrite(t *testing.T, dir string) {
	t.Helper()
	if _, err := Update(dir, func(*File) error { return nil }); err != nil {
		t.Fatal(err)
	}
}

// releasedLedger has the form of the release that kept findings beside faults. The first one's form, with no
// faults.json, is among the command's tests.
var releasedLedger = map[string]string{
	FileName: `{"schema":1,"faults":[{"id":"p.cdata","parser":"p","version":"1","kind":"bug","title":"CDATA",
		"traits":["cdata"],"rule":"","harm":"other","cases":["x/y"],"findings":["p-1","p-2"],"feeds":0,"reason":"",
		"example":{"failing":{"input":"PHJzcy8+"},"difference":{"path":"title"}}}]}`,
	FindingsName: `{"schema":1,"executions":9,"runs":[{"seed":3,"parser":"p","version":"1","executions":9,"trials":5}],
		"findings":[
		{"id":"p-1","parser":"p","version":"1","status":"accepted","note":"Meant.","faults":["p.cdata"],"aliases":["p-0"],
			"signature":{"subject":"rss/value/title","features":["cdata"]},"source":"rewritten","format":"rss-2.0",
			"path":"title","cause":"missing","harm":"other","want":"T","got":null,"base_url":"http://a.test/",
			"input_file":"inputs/p-1.xml","original_file":"inputs/p-1.original.xml","answer_file":"inputs/p-1.answer.json"},
		{"id":"p-2","parser":"p","version":"1","status":"accepted","faults":["p.cdata"],"input_file":"inputs/p-2.xml.gz"},
		{"id":"p-3","parser":"p","version":"1","status":"fixed","fixed_in":"2","faults":["p.bom"],"input_file":"inputs/p-3.xml"},
		{"id":"p-4","parser":"p","version":"1","status":"withdrawn","note":"Ours.","input_file":"inputs/p-4.xml"},
		{"id":"p-5","parser":"p","version":"1","status":"open","growth":{"resource":"time","size":8,"cost":64},
			"input_file":"inputs/p-5.xml"}]}`,
	"inputs/p-1.xml": "\xff\xfeone", "inputs/p-1.original.xml": "plain", "inputs/p-1.answer.json": `{ "title": "T" }`,
	"inputs/p-2.xml.gz": string(compressed([]byte("two"))), "inputs/p-3.xml": "three", "inputs/p-4.xml": "four",
	"inputs/p-5.xml": "five",
}

func TestAReleasedLedgerOpensWholeAndIsChangedOnlyByAWrite(t *testing.T) {
	dir := folderWith(t, releasedLedger)
	before := filesIn(dir)
	file := load(t, dir)
	if after := filesIn(dir); !slices.Equal(after, before) {
		t.Errorf("reading leaves %q", after)
	}
	var got []string
	for _, f := range file.Faults {
		for _, input := range f.Inputs {
			document, _ := input.Read()
			got = append(got, fmt.Sprintf("%s %s %q: %s %q", f.ID, f.StatusInWords(), f.Note, input.ID, document.Data))
		}
	}
	want := []string{
		`p.untraced.5 open "": p-5 "five"`,
		`p.cdata accepted "Meant.": p-1 "\xff\xfeone"`, `p.cdata accepted "Meant.": p-2 "two"`,
		`p.bom fixed in 2 "": p-3 "three"`, `p.untraced.4 withdrawn "Ours.": p-4 "four"`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
	first := file.Faults[1].Inputs[0]
	answer, err := first.Wanted()
	if err != nil || answer.Title != "T" || first.Original.Text != "plain" || first.BaseURL != "http://a.test/" ||
		first.Difference.Want != "T" || first.Signature.Subject != "rss/value/title" ||
		file.Faults[0].Growth.Cost != 64 || file.Resumed(Run{Seed: 3, Parser: "p", Version: "1"}).Trials != 5 {
		t.Errorf("something is lost: %+v, %v", file, err)
	}

	rewrite(t, dir)
	if diff := cmp.Diff(file, load(t, dir), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("after a write:\n%s", diff)
	}
	if left := filesIn(dir); !slices.Equal(left, []string{lockName, FileName}) {
		t.Errorf("a write leaves %q", left)
	}
}

func TestAWriteClearsWhatAKilledOneLeftAndNothingElse(t *testing.T) {
	dir := folderWith(t, map[string]string{
		".faults.json.123": "{", "inputs/.p-0123abcd.xml.456": "<", "inputs/mine.xml": "", ".notes.json.1": "",
		JournalName: "\n" + `{"faults":[{"id":"p.a"}]}` + "\n" + `{"faults":[{"id":"p.cut`,
	})
	rewrite(t, dir)
	if left := filesIn(dir); !slices.Equal(left, []string{lockName, ".notes.json.1", FileName, "inputs/mine.xml"}) {
		t.Errorf("a write leaves %q", left)
	}
	if faults := load(t, dir).Faults; len(faults) != 1 || faults[0].ID != "p.a" {
		t.Errorf("got %+v", faults)
	}
}

func TestLoadRefusesWhatItCannotTrust(t *testing.T) {
	for text, want := range map[string]string{
		`{"schema":1,"findings":[{"id":"a","input_file":"../x"}]}`:              "inside the folder",
		`{"schema":1,"findings":[{"id":"a","input_file":"x","status":"gone"}]}`: "not open, accepted, fixed",
		`{"schema":99,"findings":[]}`:                                           "upgrade feedproof",
	} {
		if _, err := Load(folderWith(t, map[string]string{FindingsName: text})); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestWritersSideBySideLoseNothing(t *testing.T) {
	const writers, each = 4, 3
	dir := t.TempDir()
	var writing sync.WaitGroup
	for writer := range writers {
		writing.Go(func() {
			for i := range each {
				if err := Append(dir, &File{Faults: []Fault{{ID: fmt.Sprint(writer, "-", i)}}}); err != nil {
					t.Error(err)
				}
				rewrite(t, dir)
			}
		})
	}
	writing.Wait()
	if faults := load(t, dir).Faults; len(faults) != writers*each {
		t.Errorf("got %d faults", len(faults))
	}
}

func TestWhatTheFuzzerFindsAgainIsOpenAgain(t *testing.T) {
	dir := folderWith(t, releasedLedger)
	again := OfInput("p", Input{ID: "p-4", Version: "1", State: State{Status: Open}}, nil)
	if err := Append(dir, &File{Faults: []Fault{again}}); err != nil {
		t.Fatal(err)
	}
	if f, err := load(t, dir).Select("p-4"); err != nil || len(f) != 1 || f[0].Status != Open {
		t.Errorf("got %+v, %v", f, err)
	}
}
