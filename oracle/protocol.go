package oracle

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/feedproof/feedproof/spec"
)

// protocolVersion is the adapter protocol of docs/reference/adapters.md.
const protocolVersion = 1

type hello struct {
	Protocol int `json:"protocol"`
	Info
}

type request struct {
	ID int64 `json:"id"`
	Request
	// Repeat asks for the time that so many parses take, in place of the feed.
	Repeat int `json:"repeat,omitzero"`
}

type response struct {
	ID       int64      `json:"id"`
	Feed     *spec.Feed `json:"feed,omitzero"`
	Rejected *string    `json:"rejected,omitzero"`
	Crash    *string    `json:"crash,omitzero"`
	Stack    string     `json:"stack,omitempty"`
	// Error is the adapter's own failure, which is never held against the parser.
	Error *string        `json:"error,omitzero"`
	Own   jsontext.Value `json:"own,omitzero"`
	Timing
}

// Timing is what repeated parses of one input cost inside the parser's process.
type Timing struct {
	Seconds float64 `json:"seconds,omitzero"`
	// AllocatedBytes is zero where the language cannot tell.
	AllocatedBytes int64 `json:"allocated_bytes,omitzero"`
}

// Serve answers the adapter protocol for parser until in ends.
func Serve(parser Parser, in io.Reader, out io.Writer) error {
	answers := bufio.NewWriter(out)
	encoder := jsontext.NewEncoder(answers, jsontext.AllowInvalidUTF8(true))
	if err := json.MarshalEncode(encoder, hello{protocolVersion, parser.Info()}); err != nil {
		return err
	}
	lines := bufio.NewScanner(flushFirst{in, answers})
	lines.Buffer(make([]byte, 64<<10), math.MaxInt)
	for lines.Scan() {
		var r request
		if err := json.Unmarshal(lines.Bytes(), &r); err != nil {
			return errors.Join(fmt.Errorf("reading a request: %w", err), answers.Flush())
		}
		if err := writeResponse(encoder, parser, r); err != nil {
			return err
		}
	}
	return cmp.Or(lines.Err(), answers.Flush())
}

// flushFirst sends the answers so far before it waits for more requests, so that those sent ahead share a write.
type flushFirst struct {
	requests io.Reader
	answers  *bufio.Writer
}

func (f flushFirst) Read(buffer []byte) (int, error) {
	if err := f.answers.Flush(); err != nil {
		return 0, err
	}
	return f.requests.Read(buffer)
}

func writeResponse(encoder *jsontext.Encoder, parser Parser, r request) error {
	answer := Ask(context.Background(), parser, r.Request)
	// Its feed takes the place of the response's own, in which no value can be marked.
	reply := struct {
		response
		Feed any `json:"feed,omitzero"`
	}{response: response{ID: r.ID}}
	if answer.Own != "" {
		reply.Own = jsontext.Value(answer.Own)
	}
	var err error
	switch {
	case answer.Failure == Rejected:
		reply.Rejected = &answer.Message
	case answer.Failure == Error:
		reply.Error, reply.Stack = &answer.Message, answer.Stack
	case answer.Feed == nil:
		reply.Crash, reply.Stack = &answer.Message, answer.Stack
	case r.Repeat > 0:
		reply.Timing = timeParses(parser, r)
	default:
		reply.Feed, err = answer.markedFeed()
	}
	if err != nil {
		return err
	}
	return json.MarshalEncode(encoder, reply, wideDates())
}

func timeParses(parser Parser, r request) Timing {
	parse := func(input Input) { parser.Parse(context.Background(), input) }
	if bare, ok := parser.(BareParser); ok {
		parse = bare.ParseOnly
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	for range r.Repeat {
		parse(r.Input)
	}
	elapsed := time.Since(start)
	runtime.ReadMemStats(&after)
	return Timing{elapsed.Seconds(), int64(after.TotalAlloc - before.TotalAlloc)}
}

// wideDates writes a year past 9999 rather than fail, so that a parser's wild date is judged as its answer.
var wideDates = sync.OnceValue(func() json.Options {
	return json.WithMarshalers(json.MarshalToFunc(func(encoder *jsontext.Encoder, date time.Time) error {
		return encoder.WriteToken(jsontext.String(date.UTC().Format(time.RFC3339Nano)))
	}))
})

func readWideDate(decoder *jsontext.Decoder, date *time.Time) error {
	var text string
	if err := json.UnmarshalDecode(decoder, &text); err != nil || text == "" {
		return err
	}
	parsed, ok := parseWideDate(text)
	if !ok {
		return fmt.Errorf("%q is not an RFC 3339 date such as 2024-03-05T10:00:00Z", text)
	}
	*date = parsed
	return nil
}

// parseWideDate reads RFC 3339 with any year.
func parseWideDate(text string) (time.Time, bool) {
	if date, err := time.Parse(time.RFC3339, text); err == nil {
		return date, true
	}
	var year int
	var rest string
	if _, err := fmt.Sscanf(text, "%d%s", &year, &rest); err != nil || 0 <= year && year <= 9999 {
		return time.Time{}, false
	}
	const leapYear = 2000
	date, err := time.Parse(time.RFC3339, strconv.Itoa(leapYear)+rest)
	return date.AddDate(year-leapYear, 0, 0), err == nil
}

// readWhole takes any JSON number, since JavaScript has no integers: a fraction is dropped and a huge value capped.
func readWhole[T int | int64](decoder *jsontext.Decoder, whole *T) error {
	value, err := decoder.ReadValue()
	if err != nil || value.Kind() == 'n' {
		return err
	}
	if value.Kind() != '0' {
		return errors.New("a number is needed")
	}
	exact, err := strconv.ParseInt(string(value), 10, 64)
	if err != nil {
		number, _ := strconv.ParseFloat(string(value), 64)
		exact = int64(max(min(number, 1<<62), -1<<62))
	}
	*whole = T(exact)
	return nil
}
