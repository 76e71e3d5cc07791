package compare

import (
	"context"
	"reflect"
	"regexp"
	"sync"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
)

// pair is a running instance of the old version and one of the new.
type pair struct {
	parsers [2]oracle.Parser
	// asksOwn is set if the own outputs can be compared, which those of two libraries cannot.
	asksOwn bool
}

func startPair(sides ...Side) (*pair, error) {
	p := &pair{}
	for i, side := range sides {
		var err error
		if p.parsers[i], err = side.Start(); err != nil {
			return nil, err
		}
	}
	before, after := p.parsers[0].Info(), p.parsers[1].Info()
	p.asksOwn = before.Own && after.Own && before.Name == after.Name
	return p, nil
}

// answers holds the old and the new answer to one input.
type answers [2]oracle.Answer

// ask has both versions answer side by side.
func (p *pair) ask(ctx context.Context, inputs ...oracle.Input) []answers {
	requests := lists.Map(inputs, func(in oracle.Input) oracle.Request { return oracle.Request{Input: in, Own: p.asksOwn} })
	all := make([]answers, len(inputs))
	var asking sync.WaitGroup
	for side, parser := range p.parsers {
		asking.Go(func() {
			for i, answer := range oracle.AskAll(ctx, parser, requests) {
				all[i][side] = answer
			}
		})
	}
	asking.Wait()
	return all
}

// failureOf is empty if the library returned a feed, even one that the adapter then failed to map.
func failureOf(a oracle.Answer) oracle.Verdict {
	if a.Own != "" {
		return ""
	}
	return a.Failure
}

// placeInSource matches what a message says of where the library lies, which differs between any two installs.
var placeInSource = regexp.MustCompile(`\S*\.(?:go|py|rb|rs|php|java|[mc]?js|ts)\b(?:(?: on line |:)\d+)*`)

// failsAlike reports whether both answers are feeds, or both fail in one way. The words of a refusal are the
// library's own choice. Those of a crash are not, and change with the name of a variable.
func (a answers) failsAlike() bool {
	if failureOf(a[0]) != oracle.Rejected || failureOf(a[1]) != oracle.Rejected {
		return failureOf(a[0]) == failureOf(a[1]) || a[0].Failure.IsAccident() && a[1].Failure.IsAccident()
	}
	return a[0].Message == a[1].Message ||
		placeInSource.ReplaceAllString(a[0].Message, "") == placeInSource.ReplaceAllString(a[1].Message, "")
}

func (a answers) hasFeed() bool { return failureOf(a[0]) == "" || failureOf(a[1]) == "" }

// areEqual is the quick test that nearly all inputs end at.
func (a answers) areEqual() bool {
	return a.failsAlike() && a[0].Own == a[1].Own &&
		reflect.DeepEqual(a[0].Feed, a[1].Feed) && reflect.DeepEqual(a[0].Marks, a[1].Marks)
}

func (a answers) hasFailure(verdict oracle.Verdict) bool {
	return failureOf(a[0]) == verdict || failureOf(a[1]) == verdict
}
