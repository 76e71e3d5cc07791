package compare

import (
	"bytes"
	"context"
	"reflect"
	"regexp"
	"slices"
	"time"

	"github.com/feedproof/feedproof/corpus/anonymous"
	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/shrink"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

// example is an input that shows a difference.
type example struct {
	oracle.Input
	difference
	from string
}

// shrinker makes examples, and makes them small for as long as there is time.
type shrinker struct {
	*run
	end      time.Time
	unshrunk int
	// remembered holds the differences on the inputs that have been tried.
	remembered map[[3]string][]difference
}

func (s *shrinker) isLate() bool { return time.Now().After(s.end) }

func (s *shrinker) differencesOn(ctx context.Context, in oracle.Input) []difference {
	const largestRemembered = 4 << 10
	id := [3]string{string(in.Data), in.BaseURL, in.ContentType}
	found, isKnown := s.remembered[id]
	if !isKnown {
		if a := s.first.ask(ctx, in)[0]; !a.areEqual() {
			found = differencesIn(a, a)
		}
		if len(in.Data) <= largestRemembered {
			s.remembered[id] = found
		}
	}
	return found
}

// test picks the difference that an example is to show.
type test func(difference) bool

func withKey(k key) test { return func(d difference) bool { return d.key == k } }

func sameAs(kept difference) test {
	return func(d difference) bool {
		return d.key == kept.key && reflect.DeepEqual(d.Old, kept.Old) && reflect.DeepEqual(d.New, kept.New)
	}
}

// exampleOf fails if the difference turns out to be a matter of chance.
func (s *shrinker) exampleOf(ctx context.Context, o occurrence, isJudged bool) (example, bool) {
	if o.place.hang != nil {
		return s.published(ctx, o, example{o.Input, *o.place.hang, o.origin()}), true
	}
	for _, document := range []oracle.Input{s.small(ctx, o.Input, o.place.key, isJudged), o.Input} {
		if d, ok := s.confirm(ctx, document, withKey(o.place.key)); ok {
			return s.published(ctx, o, example{document, d, o.origin()}), true
		}
	}
	return example{}, false
}

// confirm asks both pairs several times, since a value such as the order of a map can be the same twice by chance.
func (s *shrinker) confirm(ctx context.Context, in oracle.Input, isWanted test) (d difference, ok bool) {
	const large = 64 << 10
	repeats := slices.Repeat([]oracle.Input{in}, max(1, 4-len(in.Data)/large))
	first, second := s.first.ask(ctx, repeats...), s.second.ask(ctx, repeats...)
	for i := range repeats {
		if d, ok = lists.Find(differencesIn(first[0], first[i]), isWanted); !ok {
			return d, false
		}
		if d, ok = lists.Find(differencesIn(first[0], second[i]), isWanted); !ok {
			return d, false
		}
	}
	return d, true
}

// small first cuts what a valid feed can do without, and then whatever has no bearing on the values, which so stay
// like those of a real feed. If a rule has judged the values, they stay from the start.
func (s *shrinker) small(ctx context.Context, in oracle.Input, k key, isJudged bool) oracle.Input {
	keepingValues := func() test {
		if d, ok := lists.Find(s.differencesOn(ctx, in), withKey(k)); ok && k.field != "" {
			return sameAs(d)
		}
		return withKey(k)
	}
	if !isJudged {
		in = s.least(ctx, shrink.Document, in, withKey(k))
	}
	in = s.least(ctx, shrink.Bare, in, keepingValues())
	if s.isLate() {
		s.unshrunk++
	}
	return in
}

type reducer func(context.Context, oracle.Input, func(oracle.Input) bool) oracle.Input

// least keeps the input in its format, and in need of no repair that it did not need before.
func (s *shrinker) least(ctx context.Context, reduce reducer, in oracle.Input, isWanted test) oracle.Input {
	if s.isLate() {
		return in
	}
	original, refusal := reference.Parse(in)
	isNewRepair := func(w spec.Warning) bool {
		return !slices.ContainsFunc(original.Warnings, func(old spec.Warning) bool { return old.Code == w.Code })
	}
	holds := func(smaller oracle.Input) bool {
		if refusal == nil {
			feed, err := reference.Parse(smaller)
			if err != nil || feed.Format != original.Format || slices.ContainsFunc(feed.Warnings, isNewRepair) {
				return false
			}
		}
		return slices.ContainsFunc(s.differencesOn(ctx, smaller), isWanted)
	}
	for _, plainer := range []oracle.Input{{}, {BaseURL: in.BaseURL}, {ContentType: in.ContentType}} {
		if plainer.Data = in.Data; holds(plainer) {
			in = plainer
			break
		}
	}
	inTime, cancel := context.WithDeadline(ctx, s.end)
	defer cancel()
	return reduce(inTime, in, holds)
}

// causeIn looks among some places for one that accounts for an occurrence: on the least input for that, it has the
// same values or needs every element. One that shows with fewer elements is another change, which is here by the way.
func (s *shrinker) causeIn(ctx context.Context, o occurrence, isCandidate func(*place) bool) *place {
	if o.place.field == "" || s.isLate() {
		return nil
	}
	candidates := func(in oracle.Input) []difference {
		return lists.Keep(s.differencesOn(ctx, in), func(d difference) bool {
			return s.found.byKey[d.key] != nil && isCandidate(s.found.byKey[d.key])
		})
	}
	if len(candidates(o.Input)) == 0 {
		return nil
	}
	bare := s.least(ctx, shrink.Bare, o.Input, withKey(o.place.key))
	result, _ := lists.Find(s.differencesOn(ctx, bare), withKey(o.place.key))
	for _, d := range candidates(bare) {
		isTied := sharesText(d.Old, result.Old) || sharesText(d.New, result.New) ||
			elementsIn(s.least(ctx, shrink.Bare, bare, withKey(d.key))) == elementsIn(bare)
		if isTied && !s.isLate() {
			return s.found.byKey[d.key]
		}
	}
	return nil
}

func elementsIn(in oracle.Input) (count int) {
	markup.Read(in.Data, in.ContentType).Top.Walk(func(n *markup.Node) {
		if n.Name != "" {
			count++
		}
	})
	return count
}

var longWord = regexp.MustCompile(`[0-9A-Za-z]{8,}`)

// published gives an example that can be shown to anyone. All that it shows of a private feed, the path too, comes
// from a copy with made-up words.
func (s *shrinker) published(ctx context.Context, o occurrence, shown example) example {
	if !o.isPrivate() {
		return shown
	}
	isAlike := func(d difference) bool { return d.key.what == shown.key.what && len(d.Path) == len(shown.Path) }
	// A copy may keep a few words that the change needs, but never one that could be a token.
	hasDigit := func(word []byte) bool { return bytes.ContainsAny(word, "0123456789") }
	tokens := lists.Keep(longWord.FindAll(shown.Data, -1), hasDigit)
	var inCopy difference
	if o.place.hang == nil {
		copied, ok := anonymous.Input(shown.Input, func(copied oracle.Input) (holds bool) {
			if slices.ContainsFunc(tokens, func(token []byte) bool { return bytes.Contains(copied.Data, token) }) {
				return false
			}
			found := s.differencesOn(ctx, copied)
			d, holds := lists.Find(found, withKey(shown.key))
			if !holds {
				d, holds = lists.Find(found, isAlike)
			}
			if holds {
				inCopy = d
			}
			return holds
		})
		if ok {
			return example{copied, inCopy, shown.from}
		}
	}
	withheld := example{from: "one of your feeds, and is withheld because the change needs its text"}
	withheld.key.what = shown.key.what
	return withheld
}
