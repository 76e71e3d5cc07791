package report

import (
	"cmp"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"golang.org/x/net/html"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/internal/base/lists"
)

// pointer is a link or a source in a page.
type pointer struct {
	From, Text string
	To         *url.URL
}

// crawl lists the site's pointers to itself, and its pages and anchors by "path#id".
// It fails a page in which anything could run but our own scripts.
func crawl(t *testing.T, site map[string]string) (pointers []pointer, targets map[string]*html.Node) {
	t.Helper()
	targets = map[string]*html.Node{}
	for name, content := range site {
		targets[name+"#"] = &html.Node{}
		if path.Ext(name) != ".html" {
			continue
		}
		wantParts(t, content, `http-equiv="Content-Security-Policy" content="default-src 'none';`)
		for node := range parsed(content).Descendants() {
			if node.Data == "script" && node.FirstChild != nil && attribute(node, "type") != "application/json" {
				t.Errorf("%s has an inline script", name)
			}
			for _, each := range node.Attr {
				switch key, value := each.Key, each.Val; {
				case strings.HasPrefix(key, "on") || strings.Contains(value, "ZgotmplZ"):
					t.Errorf("%s has the attribute %s=%q", name, key, value)
				case key == "id":
					targets[name+"#"+value] = node
				case node.Data == "a" && webAddress(value) != "":
				case attribute(node, "download") != "" && strings.HasPrefix(value, "data:application/octet-stream;"):
				case key == "href" || key == "src" || key == "action":
					to := must(url.Parse("site:///" + name)).ResolveReference(must(url.Parse(value)))
					pointers = append(pointers, pointer{name, textOf(node), to})
				}
			}
		}
	}
	return pointers, targets
}

func (r pointer) page() string { return strings.TrimPrefix(r.To.Path, "/") }

var leadingCount = regexp.MustCompile(`^\d[\d,]*( |$)`)

// count is the number with which the link's text starts, if it does.
func (r pointer) count() (n int, isCount bool) {
	n, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(leadingCount.FindString(r.Text)), ",", ""))
	return n, err == nil
}

// checkPages holds every page to the site's promises: nothing runs or loads but our own files, every link
// leads somewhere, and a count is the number of things in the list that it leads to.
func checkPages(t *testing.T, site map[string]string) (listCounts int) {
	t.Helper()
	pointers, targets := crawl(t, site)
	x := searchIn(site)
	for _, r := range pointers {
		anchor := r.To.Fragment
		// An id from a damaged file need not survive as an anchor, but its page must be there.
		if strings.Contains(anchor, "injected=") {
			anchor = ""
		}
		target := targets[r.page()+"#"+anchor]
		want, isCount := r.count()
		switch {
		case r.To.Scheme != "site" || r.To.Host != "" || target == nil:
			t.Errorf("%s links to %s", r.From, r.To)
		case !isCount:
		case targets[r.page()+"#rows"] != nil:
			listCounts++
			if got := rowsAt(x, attribute(targets[r.page()+"#filters"], "data-type"), r.To.Query()); got != want {
				t.Errorf("%s has %q for %s, which lists %d", r.From, r.Text, r.To, got)
			}
		case itemsIn(target) != want:
			t.Errorf("%s has %q for %s, which lists %d", r.From, r.Text, r.To, itemsIn(target))
		}
	}
	return listCounts
}

func searchIn(site map[string]string) (x search) {
	if _, data, hasRows := strings.Cut(strings.TrimSuffix(site[rowsScript], ";\n"), " = "); hasRows {
		must(0, json.Unmarshal([]byte(data), &x))
	}
	return x
}

// rowsAt counts the rows that the manual says a list has. The browser's tests hold the script to the same counts.
func rowsAt(x search, rowType string, query url.Values) int {
	chosen := slices.IndexFunc(x.Columns, func(c column) bool { return c.Name == query.Get("parser") })
	query.Del("parser")
	if rowType == faultList.Type && len(query) == 0 {
		query.Set("show", worthMending)
	}
	return len(lists.Keep(x.Rows, func(r row) bool {
		if r.Type != rowType || chosen >= 0 && r.Owner != nil && *r.Owner != chosen {
			return false
		}
		for key := range query {
			isWanted := func(at int) bool { return x.Facets[at].Key == key && x.Facets[at].Value == query.Get(key) }
			passes := slices.ContainsFunc(slices.Concat(r.Facets, r.Own[chosen]), isWanted)
			if wanted := query.Get(key); key == "verdict" {
				m := x.Marks[cmp.Or(r.Fields[query.Get(fieldKey)], r.Marks)[chosen]-'A']
				passes = m.Key == wanted || m.Also == wanted || wanted == notPassed && m != passed && m != notKnown
			}
			if !passes {
				return false
			}
		}
		return true
	}))
}

func itemsIn(section *html.Node) int {
	n := 0
	for node := range section.Descendants() {
		if node.Type == html.ElementNode && hasClass(node.Parent, "items") {
			n++
		}
	}
	return n
}

func TestLinksLeadSomewhereAndCountWhatIsThere(t *testing.T) {
	checkPages(t, bareSite(t))
	if checkPages(t, usualSite(t)) == 0 {
		t.Error("no link was taken for a count")
	}
}

// Each line of released-links.txt is a rule's id, and then those of the cases that the first release showed under it.
func TestReleasedLinksToCasesLast(t *testing.T) {
	whole := &run{index: index{map[string]*rule{}, map[string]*testCase{}}}
	whole.addCases(must(corpus.Builtin()))
	for line := range strings.Lines(string(must(os.ReadFile("testdata/released-links.txt")))) {
		ids := strings.Fields(line)
		page := rulePage{whole.rulesByID[ids[0]], whole}
		for _, id := range ids[1:] {
			if page.rule == nil || !slices.Contains(slices.Concat(page.Cases, page.Moved()), whole.casesByID[id]) {
				t.Errorf("the page of %s has no anchor for %s; if the case has moved, add it to formerCases", ids[0], id)
			}
		}
	}
	left := rulePage{whole.rulesByID["xml.name.characters"], whole}
	drawn := must(page{Site: &site{}, Path: left.Page, Template: "rule", Body: rulePage{&rule{Rule: left.Rule}, whole}}.draw())
	wantParts(t, string(drawn), ` id="xml/names-of-object-properties"`)
}

func TestReleasedAddressesLast(t *testing.T) {
	for name := range strings.FieldsSeq(`index.html compare.html search.html faults.html traits.html rules.html cases.html
		feeds.html every-feed.html history.html speed.html method.html method-faults.html parsers/gofeed.html
		faults/gofeed.entity.html traits/entity.html feeds/gofeed.html history/gofeed.html matrices/format.html
		matrices/platform.html matrices/extension.html matrices/topic.html matrices/field.html badges/suite.svg
		junit.xml summary.md history.json`) {
		if usualSite(t)[name] == "" {
			t.Errorf("%s is gone", name)
		}
	}
}
