package survey

import (
	"fmt"
	"io"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/internal/base/version"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/oracle/record/feedlog"
)

const (
	checkpointKey = "settings"
	// The faults in a checkpoint of schema 1 quote the user's feeds, so its run is not taken up.
	checkpointSchema = 2
)

// checkpoint lies in the output folder from the start of a run to its end. A run that finds one with
// its own settings goes on from there. A finished run is never reused: the parser may have been mended since.
type checkpoint struct {
	Schema int `json:"schema"`
	// Settings is a digest of all that the lines depend on, the documents aside.
	Settings string `json:"settings"`
	// Faults describes the faults that the lines name.
	Faults []fault.Fault `json:"faults"`
}

func (s Survey) settings() string {
	// Declarations always encode.
	declarations := lists.Map(s.Parsers, oracle.Parser.Info)
	text, _ := store.Marshal([]any{version.Number, checkpointSchema, declarations, s.Fields, s.BaseURL})
	return store.Digest(text)
}

func documentKey(input oracle.Input) string {
	return store.Digest(fmt.Appendf(nil, "%s %q %q", store.Digest(input.Data), input.BaseURL, input.ContentType))
}

func (r *run) saveCheckpoint() error {
	return store.Replace(r.journal.path(feedlog.UnfinishedName), store.OwnerOnly, func(w io.Writer) error {
		_, err := io.WriteString(w, plain.JSON(r.checkpoint))
		return err
	})
}
