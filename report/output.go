package report

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/feedproof/feedproof/internal/base/outdir"
	"github.com/feedproof/feedproof/internal/base/store"
)

const manifestName = ".feedproof-site.json"

// FilteredFolder lies in a run's folder, and takes a run of a few cases that must not replace the whole one.
// It is no part of a report on that folder.
const FilteredFolder = "filtered"

// sitePaths has a pattern for each path that the site of run, diff or fuzz may have.
func sitePaths() []string {
	return append(assetPaths(),
		indexPage, comparePage, searchPage, faultsPage, rulesPage, casesPage, traitsPage, fieldsPage, ownFeedsPage,
		everyFeedPage, historyPage, methodPage, faultMethodPage, rowsScript, historyName, "summary.md", "junit.xml",
		"badges/suite.*", "badges/*/*",
		"faults/*.html", "feed/*.html", "feeds/*.html", "matrices/*.html", "parsers/*.html", "rules/*.html", "traits/*.html",
	)
}

func assetPaths() []string {
	assets, _ := fs.Glob(embedded, "assets/*") // Only a malformed pattern fails.
	return assets
}

// CheckFolder refuses a folder in which a site could replace a file that feedproof did not write.
func CheckFolder(dir string) error {
	return outdir.Files{Dir: dir, Manifest: manifestName}.Check(sitePaths()...)
}

// keepHistory stops the site of a single run from replacing the scores of past runs, which may be nowhere else.
func keepHistory(dir string, files map[string][]byte) (err error) {
	var stored historyFile
	name := filepath.Join(dir, historyName)
	if store.ReadJSON(name, historyKey, historySchema, &stored) == nil && len(stored.Runs) > 1 {
		files[historyName], err = os.ReadFile(name)
	}
	return err
}

// slug turns a name from a result file into a file name that is safe on every
// system. Different names give different slugs, also where case is ignored.
func slug(name string) string {
	const longest = 100
	if len(name) <= longest && plainName().MatchString(name) && !windowsDevice().MatchString(name) {
		return name
	}
	isSeparator := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	readable := strings.Join(strings.FieldsFunc(strings.ToLower(name), isSeparator), "-")
	return readable[:min(len(readable), longest/2)] + "_" + store.Digest([]byte(name))
}

var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z0-9]+([.-][a-z0-9]+)*$`) })

var windowsDevice = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)`)
})
