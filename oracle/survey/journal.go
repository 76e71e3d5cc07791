package survey

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

// journal is feeds.jsonl while a run writes it. Lines are only ever added, those of a source
// in one write, so that a run may be killed at any moment. Only their places stay in memory.
type journal struct {
	folder string
	file   *os.File
	size   int64
	// inherited has the sources that an interrupted run wrote, and current those that belong to this run.
	inherited, current map[string]span
}

// span is where the lines of one source lie in the file.
type span struct{ start, length int64 }

// openJournal goes on with the folder's feeds.jsonl, or sets it aside and starts a new one.
func openJournal(folder string, resume bool) (*journal, error) {
	j := &journal{folder: folder, inherited: map[string]span{}, current: map[string]span{}}
	// A log of an earlier release could be read by anyone.
	for _, name := range []string{feedlog.FileName, feedlog.EarlierName} {
		_ = os.Chmod(j.path(name), store.OwnerOnly)
	}
	if !resume {
		if err := j.setAside(); err != nil {
			return nil, err
		}
	}
	var err error
	if j.file, err = os.OpenFile(j.path(feedlog.FileName), os.O_RDWR|os.O_CREATE, store.OwnerOnly); err != nil {
		return nil, err
	}
	if err := j.index(); err != nil {
		j.close()
		return nil, err
	}
	return j, nil
}

func (j *journal) path(name string) string { return filepath.Join(j.folder, name) }

// setAside keeps the log of the last finished run, and drops that of an unfinished one.
func (j *journal) setAside() error {
	if store.Exists(j.path(feedlog.EarlierName)) || feedlog.IsUnfinished(j.folder) {
		return store.UnlessMissing(os.Remove(j.path(feedlog.FileName)))
	}
	return store.UnlessMissing(os.Rename(j.path(feedlog.FileName), j.path(feedlog.EarlierName)))
}

// index notes where each source's lines are, and cuts off what follows the last whole line.
func (j *journal) index() error {
	reader := bufio.NewReader(j.file)
	var first feedlog.Line
	var group span
	for {
		text, err := reader.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		line, damage := feedlog.Decode(text)
		if err != nil || damage != nil {
			return j.file.Truncate(j.size)
		}
		// A source that was tried again has a second group of lines, and the later one stands.
		if line.Source != first.Source || line.Parser == first.Parser {
			first, group = line, span{start: j.size}
		}
		j.size += int64(len(text))
		group.length = j.size - group.start
		j.inherited[line.Source] = group
	}
}

// earlier returns the lines that the interrupted run wrote for a source.
func (j *journal) earlier(source string) ([]feedlog.Line, error) { return j.read(j.inherited[source]) }

// adopt makes those lines this run's.
func (j *journal) adopt(source string) { j.current[source] = j.inherited[source] }

func (j *journal) read(s span) (lines []feedlog.Line, err error) {
	text := make([]byte, s.length)
	if _, err := j.file.ReadAt(text, s.start); err != nil {
		return nil, err
	}
	for each := range bytes.Lines(text) {
		line, err := feedlog.Decode(each)
		if err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// add writes the lines of one source.
func (j *journal) add(source string, lines []feedlog.Line) error {
	text := feedlog.Encode(lines...)
	if _, err := j.file.WriteAt(text, j.size); err != nil {
		return err
	}
	j.current[source] = span{j.size, int64(len(text))}
	j.size += int64(len(text))
	return nil
}

// sorted yields this run's lines, a source at a time, in the order of the sources' names.
func (j *journal) sorted() iter.Seq2[[]feedlog.Line, error] {
	return func(yield func([]feedlog.Line, error) bool) {
		for _, source := range slices.Sorted(maps.Keys(j.current)) {
			if !yield(j.read(j.current[source])) {
				return
			}
		}
	}
}

// finish replaces the file, in one step, with this run's lines in order. Revise sees each source's
// lines before they are written, and may change them.
func (j *journal) finish(revise func([]feedlog.Line)) error {
	return store.Replace(j.path(feedlog.FileName), store.OwnerOnly, func(w io.Writer) error {
		defer j.close() // Windows does not replace a file that is open
		for lines, err := range j.sorted() {
			if err != nil {
				return err
			}
			revise(lines)
			if _, err := w.Write(feedlog.Encode(lines...)); err != nil {
				return err
			}
		}
		return nil
	})
}

// abandon puts back the log of the last finished run, in place of a new one that has nothing worth keeping.
func (j *journal) abandon() error {
	j.close()
	if err := os.Remove(j.path(feedlog.FileName)); err != nil {
		return err
	}
	return store.UnlessMissing(os.Rename(j.path(feedlog.EarlierName), j.path(feedlog.FileName)))
}

func (j *journal) close() { _ = j.file.Close() }

// sources counts those that have lines in the file.
func (j *journal) sources() int {
	return len(lists.Union(slices.Collect(maps.Keys(j.inherited)), slices.Collect(maps.Keys(j.current))))
}
