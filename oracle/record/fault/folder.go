package fault

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gofrs/flock"

	"github.com/feedproof/feedproof/internal/base/store"
)

const (
	// JournalName is the file to which the fuzzer appends what it finds, until it next writes faults.json.
	JournalName = "journal.jsonl"
	// lockName is the file on which commands that write to one folder take turns.
	lockName = ".lock"
)

// FolderOf returns the folder of a file that holds a folder's faults, and any other name as it is.
func FolderOf(place string) string {
	if base := filepath.Base(place); base == FileName || base == FindingsName {
		return filepath.Dir(place)
	}
	return place
}

// Load reads all the faults of a folder, or of a file with another name than the usual ones. It changes nothing.
func Load(place string) (*File, error) {
	place = FolderOf(place)
	if store.IsFolder(place) || !store.Exists(place) {
		file, _, err := loadFolder(place)
		return file, err
	}
	if kind, _ := store.Kind(place, Key, FindingsKey); kind != FindingsKey {
		return Read(place)
	}
	file := &File{Schema: Schema}
	_, err := file.addFindings(place)
	return file, err
}

// loadFolder also names the files that a write of faults.json makes needless.
func loadFolder(dir string) (file *File, folded []string, err error) {
	// The journal comes first, since a writer deletes it only once faults.json has all that it held.
	entries, err := readJournal(filepath.Join(dir, JournalName))
	if err != nil {
		return nil, nil, err
	}
	findings := filepath.Join(dir, FindingsName)
	hasFindings := store.Exists(findings)
	file, err = Read(filepath.Join(dir, FileName))
	if errors.Is(err, fs.ErrNotExist) && (hasFindings || len(entries) > 0) {
		file, err = &File{}, nil
	}
	if err == nil && hasFindings {
		folded, err = file.addFindings(findings)
	}
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range entries {
		for _, found := range entry.Faults {
			// What the fuzzer has just seen shows, whatever was thought of it before.
			if at := file.index(found.ID); at >= 0 && !file.Faults[at].Status.Stands() {
				file.Faults[at] = found
			}
		}
	}
	return Merge(append([]*File{file}, entries...)...), folded, nil
}

func readJournal(name string) ([]*File, error) {
	data, err := os.ReadFile(name)
	var entries []*File
	for line := range bytes.Lines(data) {
		// A kill may have cut a line off.
		if entry := new(File); json.Unmarshal(line, entry) == nil {
			entries = append(entries, entry)
		}
	}
	return entries, store.UnlessMissing(err)
}

// Append adds faults and runs to a folder at a cost that does not grow with it, so that each can be stored at once.
func Append(dir string, entry *File) error {
	line, err := json.Marshal(entry, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	return Locked(dir, func() error {
		journal, err := os.OpenFile(filepath.Join(dir, JournalName), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
		if err != nil {
			return err
		}
		// The line break comes first, so that a line which was cut off does not spoil the next.
		_, err = journal.Write(append([]byte{'\n'}, line...))
		return errors.Join(err, journal.Close())
	})
}

// Update changes the faults of a folder, which it makes if need be, while no other command writes to it.
// All then stands in faults.json, so the journal and the files of earlier releases go. It returns what it wrote.
func Update(dir string, change func(*File) error) (file *File, err error) {
	dir = FolderOf(dir)
	err = Locked(dir, func() error {
		var folded []string
		file, folded, err = loadFolder(dir)
		if errors.Is(err, fs.ErrNotExist) {
			file, err = &File{}, nil
		}
		if err != nil {
			return err
		}
		if err := change(file); err != nil {
			return err
		}
		if err := file.Write(filepath.Join(dir, FileName)); err != nil {
			return err
		}
		return tidy(dir, folded)
	})
	return file, err
}

// temporaryName matches what a killed write leaves behind: of faults.json, or of an earlier release's files.
var temporaryName = regexp.MustCompile(`^\.(faults|findings|.*-[0-9a-f]{8}.*)\.(json|xml|gz)\.[0-9]+$`)

func tidy(dir string, folded []string) error {
	needless := append(slices.Clone(folded), filepath.Join(dir, JournalName))
	documents := filepath.Join(dir, findingsFolder)
	for _, folder := range []string{dir, documents} {
		entries, _ := os.ReadDir(folder) // most folders have no documents
		for _, entry := range entries {
			if temporaryName.MatchString(entry.Name()) {
				needless = append(needless, filepath.Join(folder, entry.Name()))
			}
		}
	}
	for _, name := range needless {
		if err := store.UnlessMissing(os.Remove(name)); err != nil {
			return err
		}
	}
	if len(folded) > 0 {
		_ = os.Remove(documents) // it stays if it holds anything else
	}
	return nil
}

// Locked runs write while no other command writes to a folder, which it makes if need be.
func Locked(dir string, write func() error) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, lockName))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	return write()
}
