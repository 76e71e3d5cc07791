package survey

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/secret"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
)

// source is a file or a URL that may hold a feed.
type source struct {
	// address may hold a password. Only name is stored.
	address string
	// mayBeList means that the user gave it, or that a list includes it. Depth counts the lists that lead to it.
	mayBeList bool
	depth     int
	// optional means that it merely lies in a folder, so it is no problem if it is not a feed.
	optional bool
	// err says why the source is not even tried.
	err error
}

// name gives an address that lacks its scheme one, so that its token is hidden like any other.
func (s source) name() string {
	return secret.WithoutPassword(cmp.Or(secret.AsAddress(s.address), s.address))
}

// expand replaces each folder among the arguments with the files under it.
func expand(arguments []string, outputFolder string) (sources []source) {
	output, _ := os.Stat(outputFolder)
	for _, argument := range arguments {
		if store.IsFolder(argument) {
			sources = append(sources, filesUnder(argument, output)...)
		} else {
			sources = append(sources, source{address: argument, mayBeList: true})
		}
	}
	return sources
}

// filesUnder leaves out what is hidden, and the folder that the results go to.
func filesUnder(folder string, output fs.FileInfo) (sources []source) {
	// The callback never fails: what cannot be read becomes a source with an error.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(inside string, entry fs.DirEntry, err error) error {
		name := filepath.Join(folder, inside)
		if err != nil {
			sources = append(sources, source{address: name, err: err})
			return nil
		}
		info, err := os.Stat(name)
		isLeftOut := inside != "." && (strings.HasPrefix(entry.Name(), ".") || os.SameFile(info, output))
		switch {
		case isLeftOut && entry.IsDir():
			return fs.SkipDir
		case !isLeftOut && (err != nil || info.Mode().IsRegular()):
			sources = append(sources, source{address: name, optional: !fetch.IsNamedAsFeed(name)})
		}
		return nil
	})
	return sources
}

// spreadOverHosts takes the first source of each host, then the second of each, and so on.
// Otherwise every download under way could be waiting for its turn at the same host.
func spreadOverHosts(sources []source) {
	turnOf, turnsTaken := map[string]int{}, map[string]int{}
	for _, each := range sources {
		host := fetch.Host(each.address)
		turnOf[each.address] = turnsTaken[host]
		turnsTaken[host]++
	}
	slices.SortStableFunc(sources, func(a, b source) int { return cmp.Compare(turnOf[a.address], turnOf[b.address]) })
}
