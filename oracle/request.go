package oracle

import "context"

// Request is an input, with what is wanted of the parser beyond its usual answer.
type Request struct {
	Input
	// Own asks for [Answer.Own], of a parser that declares [Info.Own].
	Own bool `json:"own,omitzero"`
	// Option is one of [Info.Options], to be switched on for this input alone.
	Option string `json:"option,omitempty"`
}

// Asker is a [Parser] that heeds the whole of a [Request].
type Asker interface {
	Parser
	Ask(ctx context.Context, request Request) Answer
}

// Ask puts a request to a parser. One that is no [Asker] gives its usual answer.
func Ask(ctx context.Context, parser Parser, request Request) Answer {
	if asker, ok := parser.(Asker); ok {
		return asker.Ask(ctx, request)
	}
	return parser.Parse(ctx, request.Input)
}

// AskAll puts several requests to a parser. One in another process gets them all at once.
func AskAll(ctx context.Context, parser Parser, requests []Request) (answers []Answer) {
	type sendsAhead interface {
		AskAll(context.Context, []Request) []Answer
	}
	if process, ok := parser.(sendsAhead); ok {
		return process.AskAll(ctx, requests)
	}
	for _, request := range requests {
		answers = append(answers, Ask(ctx, parser, request))
	}
	return answers
}
