package compare

import (
	"strings"
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/changes"
	"github.com/feedproof/feedproof/spec"
)

func TestAFailureIsAChangeOnlyIfBothVersionsRepeatThemselves(t *testing.T) {
	feed, hang := oracle.Answer{Feed: &spec.Feed{}}, oracle.Answer{Failure: oracle.Timeout}
	for _, c := range []struct {
		name   string
		second answers
		want   int
	}{
		{"both repeat", answers{feed, hang}, 1},
		{"the new version recovers", answers{feed, feed}, 0},
		{"the old version hangs too", answers{hang, hang}, 0},
		{"neither repeats", answers{hang, feed}, 0},
	} {
		if got := differencesIn(answers{feed, hang}, c.second); len(got) != c.want {
			t.Errorf("%s: got %d differences, want %d", c.name, len(got), c.want)
		}
	}
}

func TestWhatAChangeOfOutcomeIsCalled(t *testing.T) {
	failing := func(how oracle.Verdict, message string) oracle.Answer {
		return oracle.Answer{Failure: how, Message: message}
	}
	feed, unmapped := oracle.Answer{Feed: &spec.Feed{}}, oracle.Answer{Failure: oracle.Error, Own: "{}"}
	refusal, crash := failing(oracle.Rejected, "bad tag <b>"), failing(oracle.Crash, "nil map in line 3 of item")
	hang, broken := failing(oracle.Timeout, ""), failing(oracle.Error, "no pipe")
	for _, row := range []struct {
		answers       answers
		verdict       changes.Verdict
		what, message string
	}{
		{answers{feed, refusal}, "", "was read is now refused", "bad tag"},
		{answers{unmapped, refusal}, "", "was read is now refused", "bad tag"},
		{answers{refusal, feed}, "", "was refused is now read", "bad tag"},
		{answers{feed, hang}, changes.Regressed, "was read now hangs the parser", ""},
		{answers{refusal, crash}, changes.Regressed, "was refused now crashes the parser", "nil map in line"},
		{answers{crash, refusal}, changes.Fixed, "crashed the parser is now refused", "nil map in line"},
		{answers{hang, feed}, changes.Fixed, "hung the parser is now read", ""},
		{answers{crash, broken}, "", "crashed the parser now breaks the adapter", "nil map in line"},
		{answers{broken, crash}, "", "broke the adapter now crashes the parser", "nil map in line"},
		{answers{feed, broken}, "", "was read now breaks the adapter", "no pipe"},
	} {
		got, want := differencesIn(row.answers, row.answers), key{what: "An input that " + row.what, message: row.message}
		if len(got) != 1 || got[0].verdict != row.verdict || got[0].key != want ||
			got[0].isHang != (strings.Contains(row.what, "hang") || strings.Contains(row.what, "hung")) {
			t.Errorf("%s: got %+v", row.what, got)
		}
	}
	if got := differencesIn(answers{crash, hang}, answers{crash, hang}); len(got) > 0 {
		t.Errorf("a crash that becomes a hang gave %+v", got)
	}
}

func TestWhatAChangeOfValueIsCalled(t *testing.T) {
	for _, row := range [][3]string{
		{`"a b"`, `"a  b"`, "gains white space"},
		{`" a"`, `"a"`, "loses white space"},
		{`"a b"`, `"a\tb"`, "has other white space"},
		{`"a"`, `"A"`, "is in another letter case"},
		{`"&"`, `"&amp;amp;"`, "is escaped more"},
		{`"&lt;"`, `"<"`, "is escaped less"},
		{`"café"`, `"cafÃ©"`, "has other characters outside ASCII"},
		{`"a"`, `"b"`, "has another value"},
		{`["a","b"]`, `["a"]`, "loses entries"},
		{`["a"]`, `["a","b"]`, "gains entries"},
		{`["a","b"]`, `["b","a"]`, "is in another order"},
	} {
		both := answers{{Own: `{"k":` + row[0] + "}"}, {Own: `{"k":` + row[1] + "}"}}
		if got := differencesIn(both, both); len(got) != 1 || got[0].title() != row[2] {
			t.Errorf("%s to %s: got %+v, want %q", row[0], row[1], got, row[2])
		}
	}
}

func TestAnExampleGivesAFailuresMessageUnlessItIsAHang(t *testing.T) {
	got := ofFailure(answers{{Failure: oracle.Rejected, Message: "no"}, {Failure: oracle.Timeout, Message: "after 5s"}})
	if got.Old != "refused: no" || got.New != "no answer in time" {
		t.Errorf("got %q and %q", got.Old, got.New)
	}
}
