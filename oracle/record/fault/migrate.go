package fault

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
)

// Earlier releases kept the fuzzer's inputs in a file of their own, and their documents in a folder beside it.
const (
	// FindingsName is the name of that file, and FindingsKey the top-level key that marks it.
	FindingsName = "findings.json"
	FindingsKey  = "findings"

	findingsSchema = 1
	findingsFolder = "inputs"
)

type findingsFile struct {
	Runs     []Run     `json:"runs"`
	Findings []finding `json:"findings"`
}

// finding has most keys of an input, but its difference is spread among them, and its documents are in files.
type finding struct {
	Input
	oracle.Difference
	Parser string   `json:"parser"`
	Faults []string `json:"faults"`
	Growth *Growth  `json:"growth"`
	// Readable is the document for showing: decoded, and cut if it is long.
	Readable     string `json:"input"`
	InputFile    string `json:"input_file"`
	OriginalFile string `json:"original_file"`
	AnswerFile   string `json:"answer_file"`
}

// addFindings makes each finding of an earlier release an input of its faults, or an untraced fault if it has none.
// It returns the names of the files that the faults now stand in for.
func (f *File) addFindings(name string) (read []string, err error) {
	var old findingsFile
	if err := store.ReadJSON(name, FindingsKey, findingsSchema, &old); err != nil {
		return nil, err
	}
	// What is read may be published, so no name or link may lead out of the folder.
	root, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()

	// A write that was killed may have left the findings beside faults that have them already.
	isMigrated := map[string]bool{}
	for _, each := range f.Faults {
		for _, input := range each.Inputs {
			isMigrated[input.ID] = true
		}
	}
	for _, found := range old.Findings {
		input, files, err := found.asInput(root)
		if err != nil {
			return nil, fmt.Errorf("%s: finding %q: %w", name, found.ID, err)
		}
		read = append(read, files...)
		if !isMigrated[found.ID] {
			f.addFinding(found, input)
		}
	}
	for _, run := range old.Runs {
		f.noteRun(run)
	}
	if err := f.completeStatuses(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return append([]string{name}, read...), nil
}

func (f *File) addFinding(found finding, input Input) {
	untraced := OfInput(found.Parser, input, found.Growth)
	if input.Document.IsZero() {
		untraced.Example.Failing.Data = []byte(found.Readable)
	}
	ids := found.Faults
	if len(ids) == 0 {
		ids = []string{untraced.ID}
	}
	for _, id := range ids {
		at := f.index(id)
		// A fault left faults.json once all its findings were gone.
		if at < 0 {
			untraced.ID, at = id, len(f.Faults)
			f.Faults = append(f.Faults, untraced)
		}
		owner := &f.Faults[at]
		owner.Growth = cmp.Or(owner.Growth, found.Growth)
		owner.PutInput(input)
		owner.TakeStateFromInputs()
	}
}

// asInput leaves a document empty if its file is missing.
func (found finding) asInput(root *os.Root) (input Input, read []string, err error) {
	input = found.Input
	input.Difference = found.Difference
	packed := []*Packed{&input.Document, &input.Original, &input.Answer}
	for i, name := range []string{found.InputFile, found.OriginalFile, found.AnswerFile} {
		if name == "" {
			continue
		}
		data, err := root.ReadFile(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			return Input{}, nil, fmt.Errorf("its files must be readable and inside the folder: %w", err)
		case strings.HasSuffix(name, ".gz"):
			*packed[i] = Packed{Gzip: data}
		case name == found.AnswerFile:
			answer := jsontext.Value(data)
			_ = answer.Compact() // it stays as it is if it is no JSON, which a replay then reports
			*packed[i] = Pack(answer)
		default:
			*packed[i] = Pack(data)
		}
		if path.Dir(name) == findingsFolder {
			read = append(read, filepath.Join(root.Name(), name))
		}
	}
	return input, read, nil
}
