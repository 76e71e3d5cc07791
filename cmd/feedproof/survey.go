package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle/diagnose"
	"github.com/feedproof/feedproof/oracle/record/census"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
	"github.com/feedproof/feedproof/oracle/survey"
	"github.com/feedproof/feedproof/spec"
)

// surveyOptions is the flags of the two commands that compare parsers with the reference on feeds, diff and census.
type surveyOptions struct {
	survey.Survey
	parsers selection
	loading loadOptions
}

func (o *surveyOptions) register(cmd *cobra.Command, defaultFolder string) {
	o.parsers.withoutReference = true
	o.parsers.register(cmd)
	o.loading.register(cmd)
	registerJobs(cmd, &o.Jobs)
	flags := cmd.Flags()
	flags.StringSliceVar(&o.Fields, "fields", nil,
		"compare only these `FIELDS`, such as items.url,items.authors; core stands for the nine that a reader shows")
	flags.StringVar(&o.Folder, "out", defaultFolder, "the `DIR` to write to")
	flags.BoolVar(&o.Fresh, "fresh", false, "start anew, even if the folder holds an interrupted run")
}

// start checks the flags, claims the folder and starts the parsers, so that the survey can run until stop is called.
func (o *surveyOptions) start(cmd *cobra.Command, drawsSite bool) (stop func(), err error) {
	if o.Loader, err = o.loading.loader(cmd); err != nil {
		return nil, err
	}
	o.Fields = lists.Union(lists.Map(o.Fields, fieldsNamed)...)
	if err := checkFields(o.Fields...); err != nil {
		return nil, usageError(cmd, fmt.Errorf("--fields: %w", err))
	}
	release, err := claimResults(o.Folder, cmd.Name(), drawsSite)
	if err != nil {
		return nil, err
	}
	parsers, stopParsers, err := o.parsers.start(cmd, filepath.Join(o.Folder, "logs"))
	if err != nil {
		release()
		return nil, err
	}
	o.Parsers, o.Progress = parsers, cmd.ErrOrStderr()
	limitMemory()
	return func() {
		stopParsers()
		release()
	}, nil
}

// finish stores the faults, and only then lets the folder count as that of a finished run.
func (o *surveyOptions) finish(found *survey.Result, counted *census.Census) (*fault.File, error) {
	states, err := fault.StatesIn(o.Folder)
	if err != nil {
		return nil, err
	}
	faults := &fault.File{Faults: found.Faults, Parsers: found.Parsers, Traits: diagnose.Catalogue()}
	faults.Inherit(states)
	o.parsers.complete(faults, counted)
	if err := faults.Write(filepath.Join(o.Folder, fault.FileName)); err != nil {
		return nil, err
	}
	return faults, found.Finish()
}

func fieldsNamed(name string) []string {
	if name = strings.TrimSpace(name); name == "core" {
		return feedlog.CoreFields()
	}
	return []string{name}
}

func checkFields(names ...string) error {
	for _, name := range names {
		if _, isKnown := spec.LookupField(name); !isKnown {
			return fmt.Errorf("the model has no field %q (fields have no list indexes, as in items.url)", name)
		}
	}
	return nil
}

// limitMemory has the collector work harder on a huge feed, where it would let the heap grow to twice what
// is in use. The limit is soft, and one that the user has set stands.
func limitMemory() {
	const softLimit = 450 << 20
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
}
