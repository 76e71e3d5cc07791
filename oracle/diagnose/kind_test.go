package diagnose

import (
	"testing"

	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// Each row changes one fact of a bug, or sets two rows against each other.
func TestEachRowOfTheTableOfKinds(t *testing.T) {
	choice := &oracle.Choice{}
	for name, row := range map[string]struct {
		change func(*facts)
		want   fault.Kind
	}{
		"a valid feed, a must":       {func(*facts) {}, fault.Bug},
		"a should":                   {func(f *facts) { f.level = rules.Recommended }, fault.Bug},
		"a convention":               {func(f *facts) { f.level = rules.Convention }, fault.Intolerance},
		"no rule":                    {func(f *facts) { f.level = "" }, fault.Intolerance},
		"only the reference's word":  {func(f *facts) { f.isHeld = false }, fault.Intolerance},
		"an invalid feed":            {func(f *facts) { f.isValid = false }, fault.Intolerance},
		"left open, though invalid":  {func(f *facts) { f.isOpen, f.isValid = true, false }, fault.Choice},
		"declared":                   {func(f *facts) { f.declared = choice }, fault.Choice},
		"lacking, though declared":   {func(f *facts) { f.lacks, f.declared = "dtd", choice }, fault.Gap},
		"a crash, whatever else":     {func(f *facts) { f.crashes, f.lacks, f.isValid = true, "dtd", false }, fault.Crash},
		"a crash on what is no feed": {func(f *facts) { f.crashes, f.isNoFeed = true, true }, fault.Intolerance},
		"a hang on what is no feed":  {func(f *facts) { f.crashes, f.hangs, f.isNoFeed = true, true, true }, fault.Crash},
	} {
		f := facts{isValid: true, level: rules.Required, isHeld: true}
		row.change(&f)
		if got, _ := f.kindAndReason(); got != row.want {
			t.Errorf("%s: got %s, want %s", name, got, row.want)
		}
	}
}

func TestWhichClauseAMemberFallsUnderAndWhetherItHolds(t *testing.T) {
	value, loss := oracle.Difference{Path: "title", Harm: oracle.WrongTitle}, oracle.LostFeed(oracle.Rejected)
	for name, row := range map[string]struct {
		trait, claimed string
		difference     oracle.Difference
		want           string
		isHeld         bool
	}{
		"a spelling needs no claim":       {"cdata", "", value, "xml.cdata.literal", true},
		"a spelling outweighs the claim":  {"cdata", "dc.date.item", value, "xml.cdata.literal", true},
		"any other value needs a claim":   {"no-items", "", value, "rss20.channel.items", false},
		"a loss needs none":               {"no-items", "", loss, "rss20.channel.items", true},
		"a weaker rule of the same topic": {"no-items", "rss20.item.repeated-element", value, "rss20.item.repeated-element", false},
		"a rule of another format":        {"iana-relation", "rss20.item.optional", value, "rss20.item.optional", true},
		"a loss to an open trait":         {"repeated-element", "xml.text.literal", loss, "xml.text.literal", false},
		"a habit holds nobody":            {"hour-24", "xml.text.literal", value, "rss20.channel.hour-24", false},
	} {
		m := member{
			cause: fault.Cause{Traits: []string{row.trait}}, needs: []string{row.trait}, difference: row.difference,
			claim: claimOf(WrongAnswer{Rule: row.claimed}), failing: &reading{want: &spec.Feed{Format: spec.RSS20}},
			twin: &reading{},
		}
		if rule, isOnPoint := clauseFor(m); rule.ID != row.want || isHeld(m, isOnPoint) != row.isHeld {
			t.Errorf("%s: got %q, held: %t", name, rule.ID, isHeld(m, isOnPoint))
		}
		if m.twin = nil; isHeld(m, true) {
			t.Errorf("%s: it holds with no twin", name)
		}
	}
}

func TestEachRowOfTheTableOfStandings(t *testing.T) {
	declared := facts{declared: &oracle.Choice{}}
	for name, row := range map[string]struct {
		decision decision
		level    rules.Level
		want     fault.Standing
	}{
		"a gap":                        {decision{kind: fault.Gap}, rules.Required, fault.NotOffered},
		"the model's choice":           {decision{kind: fault.Choice}, rules.Recovery, fault.Chosen},
		"a declared choice":            {decision{kind: fault.Choice, facts: declared}, rules.Required, fault.Chosen},
		"a declared refusal":           {decision{kind: fault.Choice, facts: declared}, rules.Recovery, fault.NotTolerated},
		"an intolerance":               {decision{kind: fault.Intolerance}, rules.Convention, fault.NotTolerated},
		"an intolerance under a must":  {decision{kind: fault.Intolerance}, rules.Required, fault.NotJudged},
		"a bug, until a fault says so": {decision{kind: fault.Bug}, rules.Required, fault.NotJudged},
	} {
		if got := standingOfFailure(row.decision, row.level); got != row.want {
			t.Errorf("%s: got %q, want %q", name, got, row.want)
		}
	}
	notJudged := func(verdict oracle.Verdict, why oracle.Why) oracle.Result {
		return oracle.Result{Verdict: verdict, Judgements: []oracle.Judgement{{Outcome: oracle.NotJudged, Why: why}}}
	}
	for _, row := range []struct {
		result oracle.Result
		want   fault.Standing
	}{
		{oracle.Result{Verdict: oracle.Pass}, fault.Kept},
		{oracle.Result{Verdict: oracle.Fail}, fault.NotJudged},
		{notJudged(oracle.Error, oracle.WhyAdapterError), fault.NotJudged},
		{notJudged(oracle.Unsupported, oracle.WhyFieldNotOffered), fault.NotOffered},
		{notJudged(oracle.ByPolicy, oracle.Why(oracle.NoBaseURL)), fault.NotOffered},
		{notJudged(oracle.ByPolicy, oracle.Why(oracle.TextInput)), fault.NotOffered},
		{notJudged(oracle.ByPolicy, oracle.Why(oracle.NoContentType)), fault.NotOffered},
		{notJudged(oracle.ByPolicy, oracle.Why(oracle.LeavesXMLBase)), fault.NotOffered},
		{notJudged(oracle.ByPolicy, oracle.Why(oracle.Sanitises)), fault.Chosen},
	} {
		if got := standingOfResult(row.result); got != row.want {
			t.Errorf("%+v: got %q, want %q", row.result, got, row.want)
		}
	}
}
