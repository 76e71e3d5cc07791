// Package property puts trials in the form that coverage-guided engines want:
// a function of some bytes that fails or does not. Go's own engine and go-fuzz both run it.
package property

import (
	"context"
	"errors"
	"time"

	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/fuzz/internal/trial"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// Property says that feedproof gets through a trial of a parser and, if that is the reference, finds no difference.
// What another parser gets wrong is no failure of ours. It is stored, to be traced later.
type Property struct {
	parser  oracle.Parser
	setting *trial.Setting
	known   *trial.Known
	out     string
}

// New makes the property for a parser in this process, where an engine can see its coverage.
// Inputs go to the folder out, unless they are like one in the ledger.
func New(parser oracle.Parser, ledger, out string) (*Property, error) {
	seeds, err := trial.CorpusSeeds()
	if err != nil {
		return nil, err
	}
	info := parser.Info()
	setting := &trial.Setting{Info: info, Strict: info.SelfGraded, Seeds: seeds}
	p := &Property{parser: parser, setting: setting, known: &trial.Known{}, out: out}
	if info.SelfGraded {
		return p, nil
	}
	listed, err := fault.Load(ledger)
	if err != nil {
		return nil, err
	}
	p.known.AddListed(listed, info.Name)
	return p, nil
}

// patience keeps a reduction within the ten seconds after which engines report a hang.
const patience = 5 * time.Second

// Check makes a trial of an engine's input. The error is the report of a fault of ours.
func (p *Property) Check(data []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	isOurs := p.setting.Info.SelfGraded
	if isOurs {
		// An engine runs a failing input again to confirm it, so nothing may become known.
		p.known = &trial.Known{}
	}
	for _, difference := range p.setting.Random(choice.Bytes(data)).Judge(ctx, p.parser).Differences {
		if p.known.Explains(difference) || p.known.HasKnownCause(difference) {
			continue
		}
		found := difference.Reduce(ctx, p.parser, p.known)
		if found == nil {
			continue
		}
		if isOurs {
			return errors.New(found.WithExample().Markdown())
		}
		if err := fault.Append(p.out, &fault.File{Faults: []fault.Fault{*found}}); err != nil {
			return err
		}
	}
	return nil
}
