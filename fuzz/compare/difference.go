package compare

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/own"
	"github.com/feedproof/feedproof/oracle/record/changes"
)

// difference is one way in which the two answers to an input differ.
type difference struct {
	own.Difference
	key key
	// verdict is set if the difference is for the worse or for the better on any input, as a crash is.
	verdict changes.Verdict
	isHang  bool
}

// key is what differences must have in common to be surely one change.
type key struct {
	// field is empty, and message holds the first words of the failure, if the whole answer differs.
	field, message string
	what           string
}

// differencesIn takes two rounds of answers to one input, and leaves out what varies between them.
func differencesIn(first, second answers) []difference {
	if !first.failsAlike() {
		isSteady := answers{first[0], second[0]}.failsAlike() && answers{first[1], second[1]}.failsAlike()
		if !isSteady {
			return nil
		}
		return []difference{ofFailure(first)}
	}
	inOwn, hasOwn := steady(first, second, func(a oracle.Answer) string { return a.Own })
	if len(inOwn) > 0 {
		return described(inOwn)
	}
	// The model can show what an own output cannot hold, such as the result of a method.
	inModel, _ := steady(first, second, func(a oracle.Answer) string {
		if a.Feed == nil {
			return ""
		} else if hasOwn {
			return `{"model":` + a.ModelJSON() + "}"
		}
		return a.ModelJSON()
	})
	return described(inModel)
}

// steady compares one view of the answers, if they all have it.
func steady(first, second answers, view func(oracle.Answer) string) (found []own.Difference, ok bool) {
	var values [2][2]any
	for side := range values {
		text, again := view(first[side]), view(second[side])
		if text == "" || again == "" {
			return nil, false
		}
		value := own.Read(text)
		values[side] = [2]any{value, value}
		if again != text {
			values[side][1] = own.Read(again)
		}
	}
	return own.Steady(values[0], values[1]), true
}

func described(found []own.Difference) []difference {
	all := make([]difference, len(found))
	for i, d := range found {
		all[i] = difference{Difference: d, key: key{field: d.Path.Field(), what: whatHappens(d)}}
	}
	return all
}

const (
	isLost    = "is lost"
	isNew     = "is new"
	isRenamed = "has a member renamed"
)

func whatHappens(d own.Difference) string {
	before, wasText := d.Old.(string)
	after, isText := d.New.(string)
	if d.How == own.Different && wasText && isText {
		for _, respelling := range respellings {
			if respelling.holds(before, after) {
				return respelling.what
			}
		}
	}
	return map[own.How]string{
		own.Lost: isLost, own.Gained: isNew, own.Renamed: isRenamed, own.Reordered: "is in another order",
		own.Different: "has another value",
	}[d.How]
}

type respelling struct {
	what  string
	holds func(before, after string) bool
}

// respellings are the changes to a text that most often come from code which all fields share.
var respellings = []respelling{
	{"gains white space", func(a, b string) bool { return len(a) < len(b) && equalWithout(unicode.IsSpace, a, b) }},
	{"loses white space", func(a, b string) bool { return len(a) > len(b) && equalWithout(unicode.IsSpace, a, b) }},
	{"has other white space", func(a, b string) bool { return equalWithout(unicode.IsSpace, a, b) }},
	{"is in another letter case", strings.EqualFold},
	{"is escaped more", func(a, b string) bool { return len(a) < len(b) && unescaped(a) == unescaped(b) }},
	{"is escaped less", func(a, b string) bool { return len(a) > len(b) && unescaped(a) == unescaped(b) }},
	{"has other characters outside ASCII", func(a, b string) bool {
		return equalWithout(func(r rune) bool { return r > unicode.MaxASCII }, a, b)
	}},
}

func (k key) isRespelling() bool {
	return slices.ContainsFunc(respellings, func(r respelling) bool { return r.what == k.what })
}

func equalWithout(isLeftOut func(rune) bool, a, b string) bool {
	return strings.Join(strings.FieldsFunc(a, isLeftOut), "") == strings.Join(strings.FieldsFunc(b, isLeftOut), "")
}

func unescaped(text string) string { return html.UnescapeString(html.UnescapeString(text)) }

// outcomes says what became of an input: in the past, in the present, and as the value in an example.
var outcomes = map[oracle.Verdict][3]string{
	"":              {"was read", "is now read", "a feed"},
	oracle.Rejected: {"was refused", "is now refused", "refused"},
	oracle.Crash:    {"crashed the parser", "now crashes the parser", "crash"},
	oracle.Timeout:  {"hung the parser", "now hangs the parser", "no answer in time"},
	oracle.Error:    {"broke the adapter", "now breaks the adapter", "the adapter failed"},
}

func ofFailure(a answers) difference {
	was, is := failureOf(a[0]), failureOf(a[1])
	d := difference{Difference: own.Difference{How: own.Different, Old: outcomeOf(a[0]), New: outcomeOf(a[1])}}
	d.isHang = a.hasFailure(oracle.Timeout)
	switch {
	case was == is:
		d.key.what = "An input is refused with another message"
		return d
	case was == oracle.Error && a[0].Own == "":
		// The adapter's error hides what the old version did.
	case is.IsAccident():
		d.verdict = changes.Regressed
	case was.IsAccident() && is != oracle.Error:
		d.verdict = changes.Fixed
	}
	d.key.what = fmt.Sprintf("An input that %s %s", outcomes[was][0], outcomes[is][1])
	d.key.message = firstWords(a[1].Message)
	if is == "" || was.IsAccident() {
		d.key.message = firstWords(a[0].Message)
	}
	return d
}

func outcomeOf(a oracle.Answer) string {
	outcome := outcomes[failureOf(a)][2]
	if failureOf(a) == "" || a.Failure == oracle.Timeout {
		return outcome
	}
	return outcome + ": " + a.Message
}

// firstWords tells kinds of failure apart. Later words tend to be about the input.
func firstWords(message string) string {
	const enough = 4
	message, _, _ = strings.Cut(message, "<")
	words := strings.FieldsFunc(message, func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(words[:min(len(words), enough)], " ")
}

// title goes on from the path, and is more exact about lists than the key is.
func (d difference) title() string {
	_, wasList := d.Old.([]any)
	_, isList := d.New.([]any)
	switch {
	case len(d.Path) == 0 && strings.ToLower(d.key.what) == d.key.what:
		return "A value " + d.key.what
	case wasList && isList && d.How == own.Lost:
		return "loses entries"
	case wasList && isList && d.How == own.Gained:
		return "gains entries"
	}
	return d.key.what
}
