// Package oracle runs any feed parser and says where it is wrong.
//
// A [Parser] declares what it offers ([Info]) and answers inputs in the model
// of package spec. [Start] makes one from a child process that speaks the
// adapter protocol, and [Serve] is the other end of that protocol. [Judge]
// holds a parser to one corpus case and [Run] to all of them; [Weigh] holds
// an answer to a whole feed. Both forgive differences of spelling and those
// that a declared [Policy] names, because one false accusation costs more than
// ten missed bugs.
package oracle

import (
	"context"
	"fmt"

	"github.com/feedproof/feedproof/spec"
)

// Parser is a feed parser under test. Its methods are not called concurrently.
type Parser interface {
	Info() Info
	Parse(ctx context.Context, input Input) Answer
}

// BareParser is a [Parser] that can call its library and nothing else. [Serve] times that call in place of Parse.
type BareParser interface {
	Parser
	ParseOnly(input Input)
}

// Input is a document with what HTTP would have said about it.
type Input = spec.Input

// Answer is a parser's feed, or the reason that there is none.
type Answer struct {
	Feed *spec.Feed
	// Failure is [Rejected], [Crash], [Timeout] or [Error] when Feed is nil.
	Failure Verdict
	Message string
	// Stack is the trace that came with a crash, if one did.
	Stack string
	// Marks is nil if every value is in the model's form; see [Answer.Mark].
	Marks Marks
	// Own is the parser's own output, if a [Request] asked for it: all that the library returned, as the text of one
	// JSON value. It comes with a feed, and with an [Error] in mapping one. It is empty if it could not be written.
	Own string
}

// Verdict is the outcome of one case for one parser.
type Verdict string

// The verdicts.
const (
	Pass        Verdict = "pass"
	Fail        Verdict = "fail"        // a wrong value, or a feed made of what is none
	Rejected    Verdict = "rejected"    // a feed was refused
	Unsupported Verdict = "unsupported" // the parser does not offer the format or the field
	ByPolicy    Verdict = "policy"      // every difference is one that the parser declares
	Crash       Verdict = "crash"       // never a correct refusal
	Timeout     Verdict = "timeout"
	Error       Verdict = "error" // ours or the adapter's, not the parser's
)

// IsFailure reports whether the parser was judged and found wrong.
func (v Verdict) IsFailure() bool { return v == Fail || v == Rejected || v.IsAccident() }

// IsAccident reports whether the parser crashed or hung.
func (v Verdict) IsAccident() bool { return v == Crash || v == Timeout }

// Func makes a Parser of a function that runs in this process. An error is a
// refusal and a panic is a crash. A hang or a stack overflow is not contained:
// for that, [Serve] it from a child process. If info declares an own
// output, that is the feed itself.
func Func(info Info, parse func(Input) (*spec.Feed, error)) Parser { return funcParser{info, parse} }

type funcParser struct {
	info  Info
	parse func(Input) (*spec.Feed, error)
}

func (p funcParser) Info() Info { return p.info }

func (p funcParser) Ask(ctx context.Context, request Request) Answer {
	answer := p.Parse(ctx, request.Input)
	if request.Own && p.info.Own && answer.Feed != nil {
		answer.Own = answer.ModelJSON()
	}
	return answer
}

func (p funcParser) Parse(_ context.Context, input Input) (answer Answer) {
	defer func() {
		if thrown := recover(); thrown != nil {
			answer = Answer{Failure: Crash, Message: fmt.Sprint("panic: ", thrown)}
			answer.Stack = panicStack("funcParser.Parse")
			answer = answer.repeatable()
		}
	}()
	feed, err := p.parse(input)
	switch {
	case err != nil:
		return Answer{Failure: Rejected, Message: err.Error()}
	case feed == nil:
		return Answer{Failure: Error, Message: "the parse function returned neither a feed nor an error"}
	}
	return Answer{Feed: feed}
}
