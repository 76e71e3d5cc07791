package feedlog

import (
	"path/filepath"
	"slices"

	"github.com/feedproof/feedproof/internal/base/store"
)

// The other files of a folder that diff has written to.
const (
	// UnfinishedName is there from the start of a run until all its files are written.
	UnfinishedName = "unfinished.json"
	// EarlierName holds the log of the last finished run for that long.
	EarlierName = "feeds.earlier.jsonl"
	// SummaryName is where releases up to 0.2 stored the [Summary]. The first of them kept no log.
	SummaryName = "divergences.json"
	// SummaryKey is the top-level key that tells that file from others.
	SummaryKey = "divergences"
)

// Results is what a diff found, with nothing in it that may not be shown.
type Results struct {
	*Summary
	// Lines is empty if only a summary was stored.
	Lines []Line
}

// IsUnfinished reports whether a folder holds a run that is under way or was interrupted.
func IsUnfinished(folder string) bool { return store.Exists(filepath.Join(folder, UnfinishedName)) }

// IsLog tells a log from a stored summary, by its name.
func IsLog(name string) bool { return filepath.Ext(name) == ".jsonl" }

// Open reads a log, or a stored summary with the log beside it. While a run is unfinished it gives the last one
// that was finished, to which the folder's faults belong.
func Open(name string) (*Results, error) {
	if IsLog(name) {
		return openLog(name)
	}
	stored, err := readSummary(name)
	if err != nil {
		return nil, err
	}
	folder := filepath.Dir(name)
	log := filepath.Join(folder, FileName)
	if IsUnfinished(folder) {
		log = filepath.Join(folder, EarlierName)
	}
	if filepath.Base(name) != SummaryName || !store.Exists(log) {
		return &Results{Summary: stored}, nil
	}
	results, err := openLog(log)
	if err != nil {
		return nil, err
	}
	// The rest was not in the log.
	results.Parsers, results.Fields, results.Move = stored.Parsers, stored.Fields, stored.Move
	results.PassedOver, results.PassedOverFiles = stored.PassedOver, stored.PassedOverFiles
	return results, nil
}

func openLog(name string) (*Results, error) {
	if earlier := filepath.Join(filepath.Dir(name), EarlierName); filepath.Base(name) == FileName && store.Exists(earlier) {
		name = earlier
	}
	var lines []Line
	for line, err := range Read(name) {
		if err != nil {
			return nil, err
		}
		lines = append(lines, line.Shown())
	}
	tally := NewTally()
	for rest := lines; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(line Line) bool { return line.Source != rest[0].Source })
		if end < 0 {
			end = len(rest)
		}
		tally.Add(rest[:end])
		rest = rest[end:]
	}
	return &Results{Summary: tally.Summary(), Lines: lines}, nil
}

func readSummary(name string) (*Summary, error) {
	var stored struct {
		Summary      `json:",inline"`
		Divergences  []Group        `json:"divergences"`
		OnlyByChoice map[string]int `json:"only_by_choice"`
	}
	const lastSchema = 1
	if err := store.ReadJSON(name, SummaryKey, lastSchema, &stored); err != nil {
		return nil, err
	}
	s := &stored.Summary
	s.Groups, s.Grades = stored.Divergences, map[string]map[Grade]int{}
	for parser, agreed := range s.Agreed {
		choices, notCompared := stored.OnlyByChoice[parser], s.NotCompared[parser]
		s.Grades[parser] = map[Grade]int{
			GradeSame: agreed, GradeChoices: choices, GradeNotCompared: notCompared,
			GradeDiffers: max(s.Feeds-agreed-choices-notCompared, 0),
		}
	}
	s.hideSecrets()
	return s, nil
}
