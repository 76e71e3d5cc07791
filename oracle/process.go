package oracle

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/oracle/internal/child"
)

// The limits that apply where a [Command] sets none.
const (
	DefaultTimeout     = 5 * time.Second
	DefaultMemoryLimit = 2 << 30
)

// leastStartTime lets a virtual machine start, or "go run" compile, whatever the time-out for a document.
const leastStartTime = 30 * time.Second

// Command says how to start an adapter and how to contain it.
type Command struct {
	// Args is the program and its arguments.
	Args []string
	// Env is added to this process's environment, after TZ=UTC and a fixed locale.
	Env []string
	// Timeout is the time allowed for a document, and again for each megabyte of it.
	Timeout time.Duration
	// MemoryLimit is the resident memory, in bytes, allowed to the adapter and its children.
	MemoryLimit int64
	// Log receives the first 10 MiB of the adapter's standard error.
	Log io.Writer
	// OnDeath is called once if the adapter stops working for good. The error wraps [ErrDead].
	OnDeath func(error)
}

// Process is a [Parser] in a child process that speaks the adapter protocol.
// One that crashes, hangs, eats memory or breaks the protocol is killed with
// its children, and is started again for the next input. One that is dead
// is not started again, and each answer of its is an [Error].
type Process struct {
	command Command
	info    Info
	log     *child.Log
	child   *child.Child // nil once killed
	served  bool         // whether child has answered before
	lastID  int64
	// needsTurns is set once the adapter has failed on requests that it can answer one at a time.
	needsTurns bool
	health     health
}

// Start starts an adapter and reads its declaration. The caller must Close it.
func Start(ctx context.Context, command Command) (*Process, error) {
	command.Timeout = cmp.Or(command.Timeout, DefaultTimeout)
	command.MemoryLimit = cmp.Or(command.MemoryLimit, DefaultMemoryLimit)
	p := &Process{command: command, log: &child.Log{To: command.Log}}
	var err error
	p.info, err = p.start(ctx)
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Process) start(ctx context.Context) (Info, error) {
	environment := append([]string{"TZ=UTC", "LANG=C.UTF-8", "LC_ALL=C.UTF-8"}, p.command.Env...)
	started, err := child.Start(p.command.Args, environment, p.command.MemoryLimit, p.log)
	if err != nil {
		return Info{}, err
	}
	line, err := started.Exchange(ctx, nil, max(p.command.Timeout, leastStartTime))
	if err != nil {
		return Info{}, fmt.Errorf("the adapter must first print and flush a line that describes it, but %w%s",
			err, lastWords(started))
	}
	info, err := readHello(line)
	if err != nil {
		started.Kill()
		return Info{}, err
	}
	p.child, p.served = started, false
	return info, nil
}

func lastWords(c *child.Child) string {
	lines := strings.Split(strings.TrimSpace(c.Stderr()), "\n")
	if lines[0] == "" {
		return ""
	}
	const shown = 10
	last := strings.Join(lines[max(len(lines)-shown, 0):], "\n  ")
	return "; its standard error ends:\n  " + plain.Clip(last, longestStack)
}

func readHello(line []byte) (Info, error) {
	var h hello
	if err := json.Unmarshal(line, &h); err != nil {
		return Info{}, fmt.Errorf("the adapter's first line must be a JSON object that describes it: %s",
			explainJSON(line, err))
	}
	if h.Protocol != protocolVersion {
		return Info{}, fmt.Errorf(`the adapter's first line must have "protocol":%d, not %d`,
			protocolVersion, h.Protocol)
	}
	if err := h.Validate(); err != nil {
		return Info{}, fmt.Errorf("in the adapter's first line: %w", err)
	}
	return h.Info, nil
}

// explainJSON words a decoding error without Go's type names, and the same way on every run.
func explainJSON(line []byte, err error) string {
	var wrong *json.SemanticError
	if !errors.As(err, &wrong) || wrong.JSONPointer == "" {
		start := plain.Clip(strings.TrimSpace(string(line)), 80)
		return fmt.Sprintf("got %q (anything else belongs on standard error)", start)
	}
	key := strings.ReplaceAll(string(wrong.JSONPointer[1:]), "/", ".")
	switch {
	case errors.Is(err, json.ErrUnknownName):
		return key + " is not a key of the protocol or the model"
	case wrong.Err != nil && !errors.As(wrong.Err, new(*json.SemanticError)):
		return key + ": " + wrong.Err.Error()
	}
	return key + " has the wrong JSON type"
}

// Info returns the adapter's declaration.
func (p *Process) Info() Info { return p.info }

// Parse sends one input to the adapter.
func (p *Process) Parse(ctx context.Context, input Input) Answer {
	return p.Ask(ctx, Request{Input: input})
}

// Ask sends one request to the adapter.
func (p *Process) Ask(ctx context.Context, asked Request) Answer {
	_, answer := p.ask(ctx, request{Request: asked})
	return answer
}

// AskAll gives the answers that [Process.Ask] would, and sooner for small
// inputs, as it sends them ahead. From the first mishap on, it sends them in turn.
func (p *Process) AskAll(ctx context.Context, asked []Request) []Answer {
	var answers []Answer
	sentAhead := p.child != nil && !p.needsTurns
	if sentAhead {
		answers = p.askAhead(ctx, asked)
	}
	unexplained := sentAhead && len(answers) < len(asked)
	for _, each := range asked[len(answers):] {
		answers = append(answers, p.Ask(ctx, each))
		unexplained = unexplained && p.child != nil
	}
	p.needsTurns = p.needsTurns || unexplained
	return answers
}

func (p *Process) askAhead(ctx context.Context, asked []Request) (answers []Answer) {
	requests, lines := make([]request, len(asked)), make([][]byte, len(asked))
	for i, each := range asked {
		requests[i] = request{Request: each}
		lines[i] = p.number(&requests[i])
	}
	p.child.Send(slices.Concat(lines...))
	for _, r := range requests {
		_, answer := p.exchange(ctx, r, nil)
		if p.child == nil {
			break
		}
		answers = append(answers, answer)
	}
	return answers
}

// Time has the adapter parse an input repeat times and say what that cost,
// without the protocol's share. An adapter need not support it.
func (p *Process) Time(ctx context.Context, input Input, repeat int) (Timing, error) {
	timing, answer := p.ask(ctx, request{Request: Request{Input: input}, Repeat: repeat})
	switch {
	case answer.Failure != "":
		return Timing{}, fmt.Errorf("%s: %s", answer.Failure, answer.Message)
	case answer.Feed != nil:
		return Timing{}, fmt.Errorf(`the adapter does not time itself: %w`, errors.ErrUnsupported)
	}
	return timing, nil
}

func (p *Process) ask(ctx context.Context, r request) (timing Timing, answer Answer) {
	if p.health.death == nil {
		// The first input of all is tried twice like any other, since a busy machine may be to blame.
		mayBeChance := p.child != nil && (p.served || p.lastID == 0)
		timing, answer = p.askOnce(ctx, r)
		// An earlier input may have left the process in a bad way. Only a fresh one can convict this input.
		if p.child == nil && mayBeChance && ctx.Err() == nil {
			timing, answer = p.askOnce(ctx, r)
		}
		if p.child == nil && ctx.Err() == nil {
			p.checkHealth(ctx, answer)
		}
	}
	if p.health.death != nil {
		return Timing{}, Answer{Failure: Error, Message: p.health.death.Error()}
	}
	return timing, answer
}

func (p *Process) askOnce(ctx context.Context, r request) (Timing, Answer) {
	if p.child == nil {
		if _, err := p.start(ctx); err != nil {
			return Timing{}, Answer{Failure: Error, Message: "restarting: " + err.Error()}
		}
	}
	line := p.number(&r)
	return p.exchange(ctx, r, line)
}

// number gives a request the next id, and returns its line.
func (p *Process) number(r *request) []byte {
	p.lastID++
	r.ID = p.lastID
	line, _ := json.Marshal(r, jsontext.AllowInvalidUTF8(true)) // numbers, bytes and any strings always encode
	return append(line, '\n')
}

// exchange sends a request's line, unless it has been sent ahead, and reads the answer.
func (p *Process) exchange(ctx context.Context, r request, line []byte) (Timing, Answer) {
	allowed := p.command.Timeout * time.Duration((1+len(r.Data)>>20)*(1+r.Repeat))
	line, err := p.child.Exchange(ctx, line, allowed)
	if err != nil {
		if errors.Is(err, child.ErrMemory) {
			fmt.Fprintf(p.log, "feedproof: stopped the adapter, since %v\n", err)
		}
		answer := failureOf(err, p.child)
		p.child = nil
		return Timing{}, answer.repeatable()
	}
	own := ownOutput(line, r)
	timing, answer, err := readResponse(line, r, strings.Count(own, "{"))
	if err != nil {
		p.child.Kill()
		p.child = nil
		return Timing{}, Answer{Failure: Error, Message: err.Error(), Own: own}
	}
	p.health.noteAnswered(r.Input)
	answer = answer.repeatable()
	p.served = true
	answer.Own = own
	if answer.Failure == Error {
		fmt.Fprintf(p.log, "feedproof: the adapter failed: %s\n%s\n", answer.Message, answer.Stack)
	}
	return timing, answer
}

// ownOutput is read apart from the rest of the line, so that it survives a feed that does not fit the model.
func ownOutput(line []byte, to request) string {
	var r struct {
		ID  int64          `json:"id"`
		Own jsontext.Value `json:"own"`
	}
	if !to.Own || json.Unmarshal(line, &r, jsontext.AllowInvalidUTF8(true)) != nil || r.ID != to.ID {
		return ""
	}
	return string(r.Own)
}

func failureOf(err error, gone *child.Child) Answer {
	switch {
	case errors.Is(err, child.ErrExited):
		return deathOf(err, gone.Stderr())
	case errors.Is(err, child.ErrTimeout):
		return Answer{Failure: Timeout, Message: err.Error()}
	case errors.Is(err, child.ErrMemory):
		return Answer{Failure: Crash, Message: err.Error()}
	}
	return Answer{Failure: Error, Message: err.Error()}
}

// spareObjects is how many more JSON objects an answer may have than its input has bytes.
const spareObjects = 10_000

// readResponse is told how many of the line's objects are those of the own output, which are not decoded.
func readResponse(line []byte, to request, ownObjects int) (Timing, Answer, error) {
	// An empty item costs two bytes in the line, and hundreds once it is decoded.
	if objects, most := bytes.Count(line, []byte("{"))-ownObjects, spareObjects+len(to.Data); objects > most {
		return Timing{}, Answer{}, fmt.Errorf("the answer has %d objects, and the limit for this input is %d", objects,
			most)
	}
	r, marks, err := unmarshalResponse(line)
	if err != nil {
		return Timing{}, Answer{}, fmt.Errorf("an answer must be one line of JSON: %s", explainJSON(line, err))
	}
	switch {
	case r.ID != to.ID:
		return Timing{}, Answer{}, errors.New(`the answer's "id" is not the request's`)
	case r.Error != nil:
		return Timing{}, Answer{Failure: Error, Message: *r.Error, Stack: r.Stack}, nil
	case r.Crash != nil:
		return Timing{}, Answer{Failure: Crash, Message: *r.Crash, Stack: r.Stack}, nil
	case r.Rejected != nil:
		return Timing{}, Answer{Failure: Rejected, Message: *r.Rejected}, nil
	case r.Feed == nil && to.Repeat == 0:
		return Timing{}, Answer{}, errors.New(`an answer needs one of "feed", "rejected" and "crash"`)
	}
	return r.Timing, Answer{Feed: r.Feed, Marks: marks}, nil
}

// Close ends the adapter and every process that it started.
func (p *Process) Close() {
	if p.child != nil {
		p.child.Stop()
		p.child = nil
	}
}
