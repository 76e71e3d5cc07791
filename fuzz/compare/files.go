package compare

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/peers"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/oracle/survey/fetch"
)

// MayBeFeed reports whether a file's content says that it is a feed, or its name, however broken the content.
func MayBeFeed(name string, input oracle.Input) bool {
	if fetch.IsNamedAsFeed(name) {
		return true
	}
	_, err := reference.Parse(input)
	return err == nil
}

// AddTestFiles adds the feeds that lie among a library's own files, but for those that are already there.
func (c *Comparison) AddTestFiles(library peers.Peer) error {
	files, err := library.Files()
	if err != nil {
		return err
	}
	for _, file := range files {
		// Source code and prose can quote a feed, which the reference would find in them.
		extension := strings.ToLower(filepath.Ext(file.Name))
		if !fetch.IsNamedAsFeed(file.Name) && !slices.Contains([]string{"", ".json", ".feed"}, extension) {
			continue
		}
		data, err := os.ReadFile(file.Path)
		if err != nil {
			return err
		}
		feed := Feed{Input: oracle.Input{Data: data}, Name: file.Name}
		if file.IsUntracked {
			feed.Name = ""
		}
		isKnown := slices.ContainsFunc(c.Feeds, func(known Feed) bool { return bytes.Equal(known.Data, data) })
		if !isKnown && MayBeFeed(file.Name, feed.Input) {
			c.Feeds = append(c.Feeds, feed)
		}
	}
	return nil
}
