// Package report draws feedproof's static site, badges, JUnit XML and Markdown
// summary from result files alone. It shows what those files say, and judges nothing itself.
//
// The site works from file:// and under any path, loads nothing from elsewhere
// and needs JavaScript only for its lists. The same files always give the same
// bytes. Everything in a result file is treated as untrusted text: templates
// escape it, file names are derived from it by [slug], and each page carries a
// Content-Security-Policy that allows only the site's own scripts.
package report

import (
	"errors"

	"github.com/feedproof/feedproof/internal/base/outdir"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

// Options adjusts a site. The zero value draws what [WriteSite] does.
type Options struct {
	// ProjectURL is the address of feedproof's repository. The site sends readers there
	// to get the program and to dispute a result. If it is empty, the site says that none was set.
	ProjectURL string
	// Move is the one that diff was asked about, if any. It heads the page of the user's feeds.
	Move *feedlog.Move
}

// WriteSite draws dir/index.html and the rest of the site from result files of
// any mix, or folders that hold them. Results of different parsers with one
// corpus and label form one run, and runs form a history, oldest first.
// A file that has its usual name brings the faults.json and feeds.jsonl beside it.
//
// It writes nothing if a file is refused, or if it would replace one that it did not write. It removes
// the pages of an earlier drawing that are no longer wanted, and no other file.
func WriteSite(dir string, files ...string) error { return Options{}.WriteSite(dir, files...) }

// WriteSite is [WriteSite] with options.
func (o Options) WriteSite(dir string, files ...string) error {
	if o.ProjectURL != "" && !project(o.ProjectURL).isValid() {
		return errors.New("the project's address must be an http or https URL with no login, query or fragment, " +
			"such as https://example.org/owner/feedproof")
	}
	in, err := readInputs(files)
	if err != nil {
		return err
	}
	s := newSite(in, project(o.ProjectURL))
	s.Move = o.Move
	content, err := s.draw()
	if err != nil {
		return err
	}
	if len(in.runs)+len(in.archive) <= 1 {
		if err := keepHistory(dir, content); err != nil {
			return err
		}
	}
	return outdir.Files{Dir: dir, Manifest: manifestName}.Write(content)
}
