package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// These are looked for in any case.
var (
	plantedTokens = []string{"p4tht0k", "qu3ryt0k", "l0gint0k", "m0vedt0k", "hunter2"}
	plantedWords  = []string{"zelda", "quince"}
)

// privateFeed repeats its address in its links. No case of the corpus has "~~" or "^^", so the examples of the
// faults that they bring on have to be cut from it.
const privateFeed = `<rss version="0.92"><channel><title>The club</title><link>%[1]s</link>
<description>For Zelda alone</description><item><title>Zelda %[2]s Quince, zelda@quince.test</title>
<link>%[1]s&amp;episode=%[2]s</link><description>Dear Zelda, &lt;a href="%[1]s">listen&lt;/a></description>
<enclosure url="1.mp3?key=qu3ryT0k3n77" length="1" type="audio/mpeg"/></item></channel></rss>`

// chattyAdapter cuts values at "~~", refuses "^^" with a quotation, and logs the addresses that it is given.
// With an argument it logs the documents too.
func chattyAdapter() {
	info := oracle.Info{Name: "chatty", Version: "1", Language: "Go", Formats: []spec.Format{"rss-0.92"}}
	info.Fields = []string{"items.title", "items.url"}
	_ = oracle.Serve(oracle.Func(info, func(input oracle.Input) (*spec.Feed, error) {
		fmt.Fprintln(os.Stderr, "reading", input.BaseURL)
		if len(os.Args) > 1 {
			fmt.Fprintf(os.Stderr, "%s\n", input.Data)
		}
		if at := bytes.Index(input.Data, []byte("^^")); at >= 0 {
			return nil, fmt.Errorf("%s: stray mark in %q", input.BaseURL, input.Data[at:min(at+12, len(input.Data))])
		}
		feed, err := reference.Parse(input)
		if err != nil {
			return nil, err
		}
		for i := range feed.Items {
			feed.Items[i].Title, _, _ = strings.Cut(feed.Items[i].Title, "~~")
			feed.Items[i].URL, _, _ = strings.Cut(feed.Items[i].URL, "~~")
		}
		return feed, nil
	}), os.Stdin, os.Stdout)
}

// use is one way to run a command on private feeds. FAULT stands for each fault in the folder before it,
// and "+" for a space within an argument.
type use struct {
	line string
	// prints is what shows that the command got far enough to leak anything.
	prints string
	// allowed is what the output may hold: "text", or "all".
	allowed string
}

var privateUses = []use{
	{line: "diff CHATTY --out diff list.txt FEED saved/a/feed.xml", prints: "Compared 5 feeds"},
	{line: "diff CHATTY --out json --json --no-site --fields items.url FEED", prints: `"differences"`},
	{line: "diff CHATTY --out none GONE", prints: "404"},
	{line: "diff CHATTY --out none BARE", prints: "must start with http"},
	{line: "census CHATTY --out census saved", prints: "Census:"},
	// The fuzzer may store any document that it makes, so none may hold anything private. Only the first job is
	// logged, and with several the clock decides which documents it gets.
	{line: "fuzz --adapter=chatty-adapter+all --out fuzz --no-sweep --runs 30 --jobs 1 --timeout 30s FEED", prints: "compared"},
	{line: "report --out site diff fuzz released", prints: "Report:"},
	{line: "report --out none FEED", prints: "no such file"},
	{line: "faults list --json diff census fuzz released", prints: "chatty."},
	{line: "faults show --save shown diff FAULT", prints: "It still fails"},
	{line: "faults show --save shown released FAULT", prints: "try it before you file it"},
	{line: "faults replay CHATTY diff", prints: "chatty"},
	{line: "faults replay CHATTY released FAULT", prints: "chatty"},
	{line: "faults merge --out merged diff released", prints: "chatty.old"},
	{line: "reduce CHATTY FEED", prints: "~~"},
	{line: "reduce CHATTY --out reduced.xml REFUSED", prints: "Reduced"},
	{line: "reduce CHATTY GONE", prints: "404"},
	{line: "bench CHATTY --out none FEED", prints: "no such file"},
	{line: "run --out none --filter=FEED CHATTY", prints: "no case"},
	{line: "parse GONE", prints: "404"},
	{line: "compare reference gofeed --filter xml.comment.ignored --markdown FEED MOVED", prints: "made-up words"},
	{line: "compare reference gofeed --filter xml.comment.ignored --json FEED", prints: "made-up words"},
	// A publisher is shown the lines that are at fault.
	{line: "check CHATTY MOVED", prints: "~~", allowed: "text"},
	{line: "check CHATTY --json --base-url FEED saved/a/feed.xml", prints: `"problems"`, allowed: "text"},
	// What parse prints is the feed itself, and a link without its token would be a wrong one.
	{line: "parse --base-url LOGIN saved/a/feed.xml", prints: "//feeds.test/1.mp3?key=qu3ryT0k3n77", allowed: "all"},
}

// excused says why a command cannot leak, by the start of its path.
var excused = map[string]string{
	"cases":          "it reads only the corpus",
	"parsers":        "it reads no feed but the corpus's",
	"adapter":        "it answers whoever gave it the feed",
	"faults promote": "it writes only inputs that fuzz stored, which are searched",
	"faults trace":   "it reads only inputs that fuzz stored",
	"faults accept":  "it prints nothing, and changes only a status and a note",
}

func TestEveryCommandIsSearchedForLeaksOrExcused(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		path := strings.TrimPrefix(cmd.CommandPath(), "feedproof ")
		group, _, _ := strings.Cut(path, " ")
		isUsed := slices.ContainsFunc(privateUses, func(u use) bool { return strings.HasPrefix(u.line, path+" ") })
		if !cmd.HasSubCommands() && !isUsed && excused[path] == "" && excused[group] == "" {
			t.Errorf("add %q to privateUses, or say in excused why it cannot leak a user's feed", path)
		}
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(newRootCommand())
}

func TestPrivateFeedsStayPrivate(t *testing.T) {
	work := t.TempDir()
	words := plant(t, work)
	given := filesUnder(t, work)
	for _, u := range privateUses {
		for _, line := range withEachFault(t, work, u.line) {
			arguments := strings.Fields(words.Replace(line))
			for i := range arguments {
				arguments[i] = strings.ReplaceAll(arguments[i], "+", " ")
			}
			var stdout, stderr bytes.Buffer
			env := append(os.Environ(), "FEEDPROOF_CACHE="+t.TempDir())
			invocation{args: arguments, env: env, dir: work, stdout: &stdout, stderr: &stderr}.call()
			output := slices.Concat(stdout.Bytes(), stderr.Bytes())
			if !bytes.Contains(output, []byte(u.prints)) {
				t.Errorf("%s did not print %q:\n%s", line, u.prints, output)
			}
			search(t, line, output, u.allowed)
		}
	}
	for _, name := range filesUnder(t, work) {
		if !slices.Contains(given, name) {
			searchFile(t, name)
		}
	}
	if log, _ := os.ReadFile(filepath.Join(work, "fuzz", "logs", "adapter-1.log")); !bytes.Contains(log, []byte("~~")) {
		t.Error("the fuzzer made nothing of the feed")
	}
}

func searchFile(t *testing.T, name string) {
	data, err := os.ReadFile(name)
	info, _ := os.Stat(name)
	if err != nil {
		t.Fatal(err)
	}
	if filepath.Base(name) != feedlog.FileName {
		search(t, name, data, "")
	} else if info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" || bytes.Contains(data, []byte("hunter2")) {
		t.Errorf("%s has the mode %v, or holds the password", name, info.Mode())
	}
}

func isOutsideBase64(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '+' && r != '/'
}

// search also looks inside base64, in which inputs are stored and offered for download.
func search(t *testing.T, where string, data []byte, allowed string) {
	for encoded := range bytes.FieldsFuncSeq(data, isOutsideBase64) {
		if len(encoded) >= 40 {
			data, _ = base64.RawStdEncoding.AppendDecode(data, encoded)
		}
	}
	data = bytes.ToLower(data)
	forbidden := slices.Concat(plantedTokens, plantedWords)
	switch allowed {
	case "text":
		forbidden = plantedTokens
	case "all":
		forbidden = nil
	}
	for _, planted := range forbidden {
		if at := bytes.Index(data, []byte(planted)); at >= 0 {
			t.Errorf("%s holds %q", where, data[max(at-100, 0):min(at+60, len(data))])
		}
	}
}

// plant serves the private feeds, writes the user's files, and gives the words that stand for them in a use.
func plant(t *testing.T, work string) *strings.Replacer {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mark, isFeed := map[string]string{"feed": "~~", "refused": "^^"}[filepath.Base(r.URL.Path)]
		switch {
		case isFeed:
			_, _ = fmt.Fprintf(w, privateFeed, "http://"+r.Host+r.RequestURI, mark)
		case strings.HasSuffix(r.URL.Path, "moved"):
			http.Redirect(w, r, "/m0vedT0k3n88/feed?auth=qu3ryT0k3n77", http.StatusFound)
		default:
			w.WriteHeader(http.StatusNotFound)
			_, _ = io.WriteString(w, r.RequestURI)
		}
	}))
	t.Cleanup(server.Close)
	at := func(name string) string { return server.URL + "/rss/p4thT0k3n99/" + name + "?auth=qu3ryT0k3n77" }
	withLogin := strings.Replace(server.URL, "//", "//l0ginT0k3n55:hunter2@", 1) + "/feed?"

	quoted := fmt.Sprintf(privateFeed, at("feed"), "~~")
	released := fault.File{Faults: []fault.Fault{{
		ID: "chatty.old", Parser: "chatty", Kind: fault.Bug, Harm: oracle.OtherHarm, Title: "old", Feeds: 1,
		Example: fault.Example{
			Failing:    oracle.Input{Data: []byte(quoted), BaseURL: at("feed")},
			Difference: oracle.Difference{Path: "items.0.url", Want: at("feed"), Got: "Zelda"},
		},
	}}}
	if err := released.Write(filepath.Join(work, "released", fault.FileName)); err != nil {
		t.Fatal(err)
	}
	difference := fmt.Sprintf(`"source":%q,"parser":"chatty","field":"items.url","path":"items.0.url","want":%[1]q,"got":"Zelda"`, at("feed"))
	for name, content := range map[string]string{
		"list.txt": strings.Join([]string{at("refused"), at("moved"), at("gone"), withLogin, "ftp://a.test/p4thT0k3n99"}, "\n"),
		// A saved feed has no address to mark it as private, so the report's pages quote its values.
		"saved/a/feed.xml": strings.Replace(quoted, "Zelda ~~ Quince, zelda@quince.test", "Zelda", 1),
		"released/feeds.jsonl": fmt.Sprintf(`{"source":%q,"parser":"chatty","outcome":"differs","feed":{"title":"The club"},`+
			`"differences":[{%s}]}`+"\n", at("feed"), difference),
		"released/divergences.json": `{"schema":1,"feeds":1,"divergences":[{"parser":"chatty","examples":[{` + difference + `}]}]}`,
	} {
		name = filepath.Join(work, name)
		_ = os.MkdirAll(filepath.Dir(name), 0o755)
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return strings.NewReplacer(
		"CHATTY", "--adapter chatty-adapter --timeout 30s", "FEED", at("feed"), "REFUSED", at("refused"),
		"MOVED", at("moved"), "GONE", at("gone"), "BARE", strings.TrimPrefix(at("feed"), "http://"),
		"LOGIN", "https://jo:hunter2@feeds.test/",
	)
}

func withEachFault(t *testing.T, work, line string) (lines []string) {
	before, _, hasFault := strings.Cut(line, " FAULT")
	if !hasFault {
		return []string{line}
	}
	folder := before[strings.LastIndexByte(before, ' ')+1:]
	file, err := fault.Read(filepath.Join(work, folder, fault.FileName))
	if err != nil || len(file.Faults) == 0 {
		t.Fatalf("%s has no faults: %v", folder, err)
	}
	for _, f := range file.Faults {
		lines = append(lines, strings.Replace(line, "FAULT", f.ID, 1))
	}
	return lines
}

func filesUnder(t *testing.T, folder string) (names []string) {
	err := filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}
