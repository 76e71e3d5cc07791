package trial

import (
	"context"
	"hash/maphash"

	"github.com/feedproof/feedproof/oracle"
)

// remembering is a parser that is asked each input once. Many steps of a reduction change nothing.
type remembering struct {
	oracle.Parser
	answers map[question]oracle.Answer
}

func remember(parser oracle.Parser) remembering {
	return remembering{parser, map[question]oracle.Answer{}}
}

// question is a trial's request, in a form that can be a key.
type question struct {
	dataHash             uint64
	baseURL, contentType string
	own                  bool
}

var hashSeed = maphash.MakeSeed()

func questionOf(r oracle.Request) question {
	return question{maphash.Bytes(hashSeed, r.Data), r.BaseURL, r.ContentType, r.Own}
}

func (r remembering) Ask(ctx context.Context, request oracle.Request) oracle.Answer {
	key := questionOf(request)
	if _, isKnown := r.answers[key]; !isKnown {
		r.answers[key] = oracle.Ask(ctx, r.Parser, request)
	}
	return r.answers[key]
}
