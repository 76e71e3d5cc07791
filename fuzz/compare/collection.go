package compare

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/own"
	"github.com/feedproof/feedproof/oracle/record/changes"
)

// collection holds the differences of a search.
type collection struct {
	places []*place
	byKey  map[key]*place
	// differing counts the inputs that differ, and sets sorts them by the places that they show.
	differing int
	sets      []*inputSet
	byPlaces  map[string]*inputSet
	decided   []decidedCase
	// byValues has the first place at which one value became another, by the two values.
	byValues map[[2]string]*place
}

func newCollection() *collection {
	return &collection{byKey: map[key]*place{}, byPlaces: map[string]*inputSet{}, byValues: map[[2]string]*place{}}
}

// place is all the differences that have one key.
type place struct {
	key
	number  int
	verdict changes.Verdict
	// hang is set if one side gives no answer in time, which is too costly to see again.
	hang *difference
	// path is that of the first difference, and fromInput marks the steps of it that the input spells out.
	path      own.Path
	fromInput []bool
	// isPublished means that some input other than a private feed shows the place, so that its path is no secret.
	isPublished   bool
	inputs, cases int
	// casesBy counts the cases that it shows in by their verdicts.
	casesBy map[changes.Verdict]int
	// joined leads to the place that stands for all those of one group.
	joined *place
	group  *group
}

// inputSet is the inputs that show the same places.
type inputSet struct {
	places []*place
	inputs int
	best   input
}

// decidedCase is a case that has regressed or is fixed, with the places that may be the reason.
type decidedCase struct {
	input
	*inputSet
	verdict    changes.Verdict
	candidates []*place
}

func (p *place) root() *place {
	for p.joined != nil {
		p = p.joined
	}
	return p
}

func (p *place) join(other *place) {
	if a, b := p.root(), other.root(); a != b {
		a.joined = b
	}
}

func (f *collection) add(in input, found []difference, judged *changes.Change) {
	var places, candidates []*place
	for _, d := range found {
		p := f.placeOf(d, in)
		if !slices.Contains(places, p) {
			places = append(places, p)
			p.inputs++
			p.isPublished = p.isPublished || !in.isPrivate()
			f.joinByValues(p, d, in)
		}
		if judged != nil && holdsJudgedValue(d, judged) {
			candidates = append(candidates, p)
		}
	}
	seen := f.addToSet(places, in)
	if judged == nil {
		return
	}
	verdict := cmp.Or(found[0].verdict, judged.Verdict())
	for _, p := range places {
		p.cases++
		p.casesBy[verdict]++
	}
	if len(candidates) == 0 {
		candidates = places
	}
	if verdict != changes.Changed {
		f.decided = append(f.decided, decidedCase{in, seen, verdict, candidates})
	}
}

func (f *collection) placeOf(d difference, in input) *place {
	if p := f.byKey[d.key]; p != nil {
		return p
	}
	p := &place{key: d.key, number: len(f.places), verdict: d.verdict, path: d.Path, casesBy: map[changes.Verdict]int{}}
	if d.isHang {
		p.hang = &d
	}
	spellings := [][]byte{in.Data, bytes.ToLower(in.Data)}
	isAbsent := func(word string) bool {
		return !bytes.Contains(spellings[0], []byte(word)) && !bytes.Contains(spellings[1], []byte(word))
	}
	for _, step := range d.Path {
		name, isName := step.(string)
		words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
		p.fromInput = append(p.fromInput, isName && !slices.ContainsFunc(words, isAbsent))
	}
	f.places, f.byKey[d.key] = append(f.places, p), p
	return p
}

func (f *collection) addToSet(places []*place, in input) *inputSet {
	numbers := fmt.Sprint(lists.Union(lists.Map(places, func(p *place) int { return p.number })))
	seen := f.byPlaces[numbers]
	if seen == nil {
		seen = &inputSet{places: places, best: in}
		f.sets, f.byPlaces[numbers] = append(f.sets, seen), seen
	}
	if betterFirst(in, seen.best) < 0 {
		seen.best = in
	}
	seen.inputs++
	f.differing++
	return seen
}

// betterFirst orders inputs as examples: those that can be shown as they are, and then the smallest.
func betterFirst(a, b input) int {
	return cmp.Or(lists.FalseFirst(a.isPrivate(), b.isPrivate()), len(a.Data)-len(b.Data))
}

// telling is the length from which two texts are unlikely to be equal by chance.
const telling = 4

// joinByValues joins the places at which one text becomes one other, as where several fields share a date parser.
// A text that is only copied from the input, and lost or gained, tells nothing: any field can hold it.
func (f *collection) joinByValues(p *place, d difference, in input) {
	const longest, most = 200, 100_000
	before, _ := d.Old.(string)
	after, _ := d.New.(string)
	isCopied := (before == "" || after == "") && bytes.Contains(in.Data, []byte(before+after))
	if length := len(before + after); p.field == "" || isCopied || length < 2*telling || length > longest {
		return
	}
	if first := f.byValues[[2]string{before, after}]; first != nil {
		p.join(first)
	} else if len(f.byValues) < most {
		f.byValues[[2]string{before, after}] = p
	}
}

// holdsJudgedValue reports whether a difference has one of the values on which a case's verdict turns.
func holdsJudgedValue(d difference, judged *changes.Change) bool {
	return slices.ContainsFunc(slices.Concat(judged.Old.Differences, judged.New.Differences),
		func(wrong oracle.Difference) bool {
			return sharesText([]any{d.Old, d.New}, []any{wrong.Want, wrong.Got})
		})
}

// sharesText reports whether some text is in both values.
func sharesText(a, b any) (shares bool) {
	texts := map[string]bool{}
	own.Walk(a, func(_ own.Path, value any) {
		text, _ := value.(string)
		texts[text] = len(text) >= telling
	})
	own.Walk(b, func(_ own.Path, value any) {
		text, _ := value.(string)
		shares = shares || texts[text]
	})
	return shares
}
