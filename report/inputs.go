package report

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/record/speed"
)

const resultsName = "results.json"

// inputs is the content of the result files.
type inputs struct {
	// runs is oldest first.
	runs    []*storedRun
	surveys []storedSurvey
	// fuzzed holds the faults of ledgers and of the fuzzer's folders.
	fuzzed []*fault.File
	speed  *speed.Result
	// archive holds the scores of earlier runs, from history files.
	archive []snapshot
}

// Each of these is a result file with what lies beside it. Its faults are empty where there was no faults.json.
type (
	storedRun struct {
		*oracle.Results
		faults *fault.File
	}
	storedSurvey struct {
		*feedlog.Results
		faults *fault.File
	}
)

// latestRun is nil if there is none.
func (in *inputs) latestRun() *storedRun {
	if len(in.runs) == 0 {
		return nil
	}
	return in.runs[len(in.runs)-1]
}

// scoresOf gives no scores for a parser that has untraced cases, or whose results came without faults.
func (r *storedRun) scoresOf(parser string) (scores *fault.Scores, untraced []string) {
	scores = r.faults.ScoresOf(parser)
	if scores != nil && len(scores.Untraced) > 0 {
		return nil, scores.Untraced
	}
	return scores, nil
}

func readInputs(names []string) (*inputs, error) {
	if len(names) == 0 {
		return nil, errors.New("a report needs at least one result file")
	}
	var in inputs
	for _, name := range names {
		files, err := resultFiles(name, names)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if err := in.read(file); err != nil {
				return nil, err
			}
		}
	}
	return &in, nil
}

// resultFiles gives the files that one of the names stands for.
func resultFiles(name string, all []string) ([]string, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return filesIn(name)
	}
	bringer := broughtBy(name)
	switch {
	case bringer == "":
		return []string{name}, nil
	case slices.ContainsFunc(all, func(other string) bool { return filepath.Clean(other) == bringer }):
		return nil, nil
	}
	return []string{bringer}, nil
}

// filesIn lists the result files at any depth in a folder, by path.
func filesIn(folder string) ([]string, error) {
	usualNames := []string{
		resultsName, feedlog.SummaryName, feedlog.FileName, fault.FileName, fault.FindingsName, speed.FileName, historyName,
	}
	var files []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		// A site's badges are named after parsers, and a parser may be named "results".
		if err == nil && entry.IsDir() && (entry.Name() == "badges" || entry.Name() == FilteredFolder) {
			return fs.SkipDir
		}
		file := filepath.Join(folder, path)
		if err == nil && !entry.IsDir() && slices.Contains(usualNames, entry.Name()) && broughtBy(file) == "" {
			files = append(files, file)
		}
		return err
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s: the folder holds none of %q; give files with other names one by one", folder, usualNames)
	}
	return files, err
}

// broughtBy names the file beside this one with which it is read. It is empty for a file that stands alone.
func broughtBy(file string) string {
	bringers := map[string][]string{
		fault.FileName:   {resultsName, feedlog.SummaryName, feedlog.FileName, fault.FindingsName},
		feedlog.FileName: {feedlog.SummaryName},
	}
	for _, name := range bringers[filepath.Base(file)] {
		beside := filepath.Join(filepath.Dir(file), name)
		if store.Exists(beside) {
			return beside
		}
	}
	return ""
}

func (in *inputs) read(file string) error {
	if feedlog.IsLog(file) {
		return in.readSurvey(file)
	}
	kind, err := store.Kind(file, "results", feedlog.SummaryKey, fault.FindingsKey, fault.Key, historyKey, speed.Key)
	if err != nil {
		return err
	}
	switch kind {
	case "results":
		return in.readResults(file)
	case feedlog.SummaryKey:
		return in.readSurvey(file)
	case fault.FindingsKey, fault.Key:
		faults, err := readChecked(file, fault.Load)
		if err == nil {
			in.fuzzed = append(in.fuzzed, faults.ForSharing())
		}
		return err
	case historyKey:
		var stored historyFile
		err := store.ReadJSON(file, historyKey, historySchema, &stored)
		in.archive = append(in.archive, stored.Runs...)
		return err
	default:
		in.speed, err = speed.Read(file)
		return err
	}
}

// faultsBeside reads the faults that were written with a file. A file that has none of the usual names has none.
func faultsBeside(file string, usualNames ...string) (*fault.File, error) {
	name := filepath.Join(filepath.Dir(file), fault.FileName)
	if !store.Exists(name) || !slices.Contains(usualNames, filepath.Base(file)) {
		return &fault.File{}, nil
	}
	return readChecked(name, fault.Read)
}

func readChecked(name string, read func(string) (*fault.File, error)) (*fault.File, error) {
	faults, err := read(name)
	if err != nil {
		return nil, err
	}
	if err := checkFaults(faults); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return faults, nil
}

// readResults adds a file to the latest run that has its corpus and label and
// none of its parsers. Otherwise the file starts a run.
func (in *inputs) readResults(file string) error {
	results, err := oracle.ReadResults(file)
	if err != nil {
		return err
	}
	if err := tidy(results); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	faults, err := faultsBeside(file, resultsName)
	if err != nil {
		return err
	}
	if !faults.Explains(results) {
		faults = &fault.File{}
	}
	faults.NoteUntraced(results)
	for _, earlier := range slices.Backward(in.runs) {
		if earlier.CorpusHash != results.CorpusHash || earlier.Label != results.Label {
			continue
		}
		if slices.ContainsFunc(results.Parsers, func(p oracle.Info) bool { return hasParser(earlier.Results, p.Name) }) {
			break
		}
		if err := earlier.add(results, faults); err != nil {
			return fmt.Errorf("%s: merged with the earlier files of its corpus and label, it %w", file, err)
		}
		return nil
	}
	in.runs = append(in.runs, &storedRun{results, faults})
	return nil
}

func (r *storedRun) add(results *oracle.Results, faults *fault.File) error {
	r.Parsers = append(r.Parsers, results.Parsers...)
	r.Results.Results = append(r.Results.Results, results.Results...)
	if r.ChosenBy == nil {
		r.ChosenBy = map[string]string{}
	}
	maps.Copy(r.ChosenBy, results.ChosenBy)
	r.faults = fault.Merge(r.faults, faults)
	return tidy(r.Results)
}

func (in *inputs) readSurvey(file string) error {
	results, err := feedlog.Open(file)
	if err != nil {
		return err
	}
	faults, err := faultsBeside(file, feedlog.FileName, feedlog.SummaryName)
	if err != nil {
		return err
	}
	// Earlier releases let run write to the folder of a diff.
	if len(faults.Scores) > 0 {
		faults = &fault.File{}
	}
	for i, parser := range results.Parsers {
		if declared, isThere := lists.Find(faults.Parsers, named(parser.Name)); isThere {
			results.Parsers[i] = declared
		}
	}
	in.surveys = append(in.surveys, storedSurvey{results, faults.ForSharing()})
	return nil
}

func named(name string) func(oracle.Info) bool {
	return func(p oracle.Info) bool { return p.Name == name }
}
