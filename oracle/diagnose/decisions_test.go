package diagnose

import (
	"slices"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/rules"
)

// memberOf has a wrong title in RSS, a twin, and only the reference's word against it.
func memberOf(traits ...string) member {
	return member{
		cause: fault.Cause{Traits: traits}, needs: traits,
		difference: oracle.Difference{Path: "title", Harm: oracle.WrongTitle},
		failing:    &reading{want: &spec.Feed{Format: spec.RSS20}}, twin: &reading{},
	}
}

func (m member) with(change func(*member)) member {
	change(&m)
	return m
}

func (m member) fuzzed() member {
	m.claim = claimOf(WrongAnswer{Rule: mustRule})
	return m
}

func (m member) inCase(rules ...string) member {
	m.claim = claimOfCase(corpus.Case{Rules: rules}, builtin())
	return m
}

func standIn(m *member)   { m.isStandIn = true }
func losing(m *member)    { m.difference = oracle.LostFeed(oracle.Rejected) }
func unsettled(m *member) { m.claim.isUnsettled = true }

const (
	mustRule = "xml.text.literal"
	openRule = "rss20.item.repeated-element"
)

func TestWhatAParserIsHeldTo(t *testing.T) {
	for name, row := range map[string]struct {
		member          member
		isOnPoint, want bool
	}{
		"an element, by its own rule":   {memberOf().fuzzed(), true, true},
		"an element, by another's rule": {memberOf().fuzzed(), false, false},
		"an element that loses a feed":  {memberOf().fuzzed().with(losing), false, true},
		"an element with no claim":      {memberOf(), true, false},
		"an unusual input":              {memberOf("no-items").fuzzed().with(unsettled), true, false},
		"a loss on an unusual input":    {memberOf("no-items").with(losing).with(unsettled), true, false},
		"a plainer edit":                {memberOf("no-items").with(standIn), true, true},
	} {
		if got := isHeld(row.member, row.isOnPoint); got != row.want {
			t.Errorf("%s: held is %t", name, got)
		}
	}
}

func TestWhichRuleIsCited(t *testing.T) {
	const ofTrait = "rss20.channel.items"
	for name, row := range map[string]struct {
		member    member
		want      string
		isOnPoint bool
	}{
		"the case cites the trait's": {memberOf("no-items").inCase(mustRule, ofTrait), ofTrait, true},
		"a case's value is its own":  {memberOf("no-items").inCase(mustRule), mustRule, false},
		"but not a loss":             {memberOf("no-items").inCase(mustRule).with(losing), ofTrait, false},
		"nor a plainer edit":         {memberOf("no-items").inCase(mustRule).with(standIn), ofTrait, true},
		"nor a spelling":             {memberOf("cdata").inCase(ofTrait), "xml.cdata.literal", true},
		"nor a fuzzed input's":       {memberOf("no-items").fuzzed(), ofTrait, false},
		"a case's weakest rule":      {memberOf().inCase(mustRule, openRule), openRule, true},
		"the weakest of two traits":  {memberOf("cdata", "hour-24"), "rss20.channel.hour-24", false},
		"no rule at all":             {memberOf(), "", false},
		"a namesake was taken away":  {memberOf().fuzzed().with(func(m *member) { m.hasLostNamesake = true }), mustRule, false},
	} {
		if rule, isOnPoint := clauseFor(row.member); rule.ID != row.want || isOnPoint != row.isOnPoint {
			t.Errorf("%s: got %q, on point: %t", name, rule.ID, isOnPoint)
		}
	}
}

func TestWhichAnswersAreOpen(t *testing.T) {
	modelOnly := func(m *member) { m.claim.from.ModelOnly = true }
	picking := func(got any, others ...oracle.Difference) member {
		m := memberOf("no-items")
		m.difference = oracle.Difference{Path: "items.0.audio_url", Got: got, Harm: oracle.WrongMedia}
		m.failing.want.Items = []spec.Item{{Enclosures: []spec.Enclosure{{URL: "a.mp3"}}}}
		m.failing.comparison.Differences = others
		return m
	}
	for name, row := range map[string]struct {
		member member
		want   bool
	}{
		"a plain wrong value":          {memberOf("no-items"), false},
		"a trait of the model's":       {memberOf("orig-link"), true},
		"a case":                       {memberOf("no-items").inCase(), false},
		"a case of the model's":        {memberOf("no-items").inCase().with(modelOnly), true},
		"a spelling in such a case":    {memberOf("cdata").inCase().with(modelOnly), false},
		"a plainer edit in one":        {memberOf("no-items").inCase().with(modelOnly).with(standIn), false},
		"no file is picked":            {picking(nil), true},
		"another file is picked":       {picking("a.mp3"), true},
		"what is no file is picked":    {picking("b.mp3"), false},
		"the files are misread anyway": {picking(nil, oracle.Difference{Path: "items.0.enclosures.0"}), false},
	} {
		if got := isOpen(row.member, rules.Lookup(mustRule)); got != row.want {
			t.Errorf("%s: open is %t", name, got)
		}
	}
}

func TestADeclaredChoiceCoversOnlyWhatItSpeaksOf(t *testing.T) {
	ofRule := func(id string) oracle.Choice { return oracle.Choice{Rules: []string{id}} }
	for name, row := range map[string]struct {
		choice oracle.Choice
		member member
		want   bool
	}{
		"the clause":         {ofRule("clause"), memberOf(), true},
		"the trait's rule":   {ofRule("xml.cdata.literal"), memberOf("cdata"), true},
		"the trait's group":  {oracle.Choice{Traits: []string{"remark-in-text"}}, memberOf("instruction-in-text"), true},
		"the case's rule":    {ofRule(mustRule), memberOf("no-items").inCase(mustRule), true},
		"a spelling in it":   {ofRule(mustRule), memberOf("cdata").inCase(mustRule), false},
		"a plainer edit":     {ofRule(mustRule), memberOf("no-items").inCase(mustRule).with(standIn), false},
		"something else too": {ofRule(openRule), memberOf("no-items").inCase(mustRule), false},
	} {
		tracer := Tracer{info: oracle.Info{Choices: []oracle.Choice{row.choice}}}
		if got := tracer.declaredChoice(row.member, rules.Rule{ID: "clause"}) != nil; got != row.want {
			t.Errorf("%s: covered is %t", name, got)
		}
	}
}

func TestARuleHasTheWeightiestStandingOfItsCases(t *testing.T) {
	order := []fault.Standing{"", fault.NotOffered, fault.NotJudged, fault.Kept, fault.Chosen, fault.NotTolerated, fault.Broken}
	for i, heavier := range order[1:] {
		if weightier(order[i], heavier) != heavier || weightier(heavier, order[i]) != heavier {
			t.Errorf("%q does not outweigh %q", heavier, order[i])
		}
	}
}

// Each step down the list gives up one merit and gains all those that count for less.
func TestWhichMemberGivesAFaultItsKindAndExample(t *testing.T) {
	flaws := []func(*member){
		func(m *member) { m.claim.rules, m.kind = nil, fault.Gap },
		func(m *member) { m.kind = fault.Choice },
		func(m *member) { m.twin = nil },
		func(m *member) { m.difference.Harm = oracle.Unseen },
		func(m *member) { m.isValid = false },
		func(m *member) { m.claim.isPrivate = true },
		standIn,
		func(m *member) { m.isOnPoint = false },
		func(m *member) { m.claim.from = nil },
		func(m *member) { m.cause.Traits = []string{"cdata", "bom"} },
		func(m *member) { m.declared = nil },
		func(m *member) { m.isOriginal = false },
		func(m *member) { m.needs = []string{"cdata", "bom"} },
		func(m *member) { m.failing = &reading{input: oracle.Input{Data: []byte("longer")}} },
	}
	best := memberOf("cdata").inCase(mustRule)
	best.kind, best.isValid, best.isOnPoint, best.isOriginal, best.declared = fault.Gap, true, true, true, &oracle.Choice{}
	for i, flaw := range flaws {
		better := best
		for _, lesser := range flaws[i+1:] {
			lesser(&better)
		}
		if compareAsExample(better, best.with(flaw)) >= 0 {
			t.Errorf("flaw %d counts for less than those below it", i)
		}
	}
}

func TestOnlyABugOrACrashBreaksRules(t *testing.T) {
	under := func(kind fault.Kind, rule string, isOnPoint bool) member {
		return member{decision: decision{kind: kind, rule: rules.Rule{ID: rule}, isOnPoint: isOnPoint}}
	}
	kept := record{best: under(fault.Bug, "shown", true), byCause: map[string]member{
		"a": under(fault.Bug, "joined", true), "b": under(fault.Bug, "by the way", false), "c": under(fault.Choice, "meant", true),
	}}
	if got := kept.brokenRules(); !slices.Equal(got, []string{"joined", "shown"}) {
		t.Errorf("a bug breaks %q", got)
	}
	if kept.best.kind = fault.Intolerance; kept.brokenRules() != nil {
		t.Errorf("an intolerance breaks %q", kept.brokenRules())
	}
}

func TestATitleSaysWhatHappens(t *testing.T) {
	differing := func(d oracle.Difference) fault.Fault { return fault.Fault{Example: fault.Example{Difference: d}} }
	crashing := func(kind fault.Kind, accident string) fault.Fault {
		return fault.Fault{Kind: kind, Cause: fault.Cause{Accident: accident}, Example: fault.Example{Message: "oh\ndear"}}
	}
	type d = oracle.Difference
	for want, f := range map[string]fault.Fault{
		"makes the parser hang or run out of memory":      crashing(fault.Crash, hangs),
		"crashes the parser: oh":                          crashing(fault.Crash, "oh"),
		"is no feed, and is refused only by accident: oh": crashing(fault.Intolerance, "oh"),
		"loses the item":                                  differing(d{Path: "items.0", Harm: oracle.ItemLost}),
		"is read as a feed, though it is none":            differing(d{Cause: oracle.NotRefused}),
		"gives items in another order":                    differing(d{Path: "items", Cause: oracle.Reordered}),
		"adds an item that the feed does not have":        differing(d{Path: "items.1", Cause: oracle.Extra}),
		"gives a list of 1 for the author, not of 2":      differing(d{Path: "items.0.authors.#", Want: 2.0, Got: 1.0}),
		"loses the feed's language":                       differing(d{Path: "language", Want: "en"}),
		"loses the site's link":                           differing(d{Path: "site_url", Want: "a"}),
		"loses a later author":                            differing(d{Path: "items.0.authors.1", Want: "Ann"}),
		"loses the author":                                differing(d{Path: "items.1.authors.0", Want: "Ann"}),
		`gives the id "a", where there is none`:           differing(d{Path: "items.0.guid", Got: "a"}),
	} {
		if got := outcomeOf(f, ""); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACaseFailsItsRuleOnlyThroughACauseThatIsItsPoint(t *testing.T) {
	withCDATA := corpus.Case{Input: rssWith("<title><![CDATA[Ebb]]></title>").Data}
	must, habit := rules.Lookup(mustRule), rules.Rule{ID: "habit", Level: rules.Convention}
	ofKind := func(kind fault.Kind) member { return memberOf().with(func(m *member) { m.kind = kind }) }
	for name, row := range map[string]struct {
		rule   rules.Rule
		member member
		want   bool
	}{
		"the trait of the rule":      {rules.Lookup("xml.cdata.literal"), memberOf("cdata"), true},
		"a trait beside it":          {rules.Lookup("xml.cdata.literal"), memberOf("no-items"), false},
		"the trait of another rule":  {must, memberOf("cdata"), false},
		"the member's clause":        {must, memberOf("cdata").with(func(m *member) { m.rule = must }), true},
		"an element, on point":       {must, memberOf().with(func(m *member) { m.isOnPoint = true }), true},
		"an element, by the way":     {must, ofKind(fault.Intolerance), false},
		"an element, under a habit":  {habit, ofKind(fault.Intolerance), true},
		"a bug that a habit runs on": {habit, ofKind(fault.Bug), false},
	} {
		if got := isAbout(withCDATA, row.rule, row.member); got != row.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestALossIsFollowedOnlyThroughFailuresOfItsSort(t *testing.T) {
	failing := func(how oracle.Verdict, message string) *reading {
		return &reading{answer: oracle.Answer{Failure: how, Message: message}}
	}
	refusal := target{first: oracle.LostFeed(oracle.Rejected), failure: failure{message: "oh"}}
	crash := target{first: oracle.LostFeed(oracle.Crash), failure: failure{message: "oh"}}
	noFeed := failing(oracle.Rejected, "oh")
	noFeed.comparison.Outcome = oracle.NotCompared
	for name, row := range map[string]struct {
		target  target
		reading *reading
		want    oracle.Outcome
	}{
		"the same crash":             {crash, failing(oracle.Crash, "oh"), oracle.Differs},
		"another crash":              {crash, failing(oracle.Crash, "ah"), oracle.NotJudged},
		"a refusal for a crash":      {crash, failing(oracle.Rejected, "oh"), oracle.NotJudged},
		"a crash for a refusal":      {refusal, failing(oracle.Crash, "oh"), oracle.NotJudged},
		"another refusal":            {refusal, failing(oracle.Rejected, "ah"), oracle.Differs},
		"another refusal, strictly":  {refusal.strictly(), failing(oracle.Rejected, "ah"), oracle.NotJudged},
		"the refusal of what's none": {refusal, noFeed, oracle.NotJudged},
	} {
		if got := row.target.lookForLoss(row.reading); got != row.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAValueIsFollowedWithinItsFieldAndItem(t *testing.T) {
	w := target{first: oracle.Difference{Path: "items.1.authors.0", Want: "Ann", Got: "Bo"}}
	for path, want := range map[string]bool{
		"items.1.authors.1": true, "items.1.authors.0.name": true, "items.0.authors.0": false, "items.1.title": false, "items.1": false,
	} {
		d := oracle.Difference{Path: path}
		if w.counts(d) != want || (target{first: d}).counts(w.first) != want {
			t.Errorf("%s: the same value should be %t", path, want)
		}
	}
	renumbered := &reading{comparison: oracle.Comparison{Differences: []oracle.Difference{
		{Path: "items.0.authors.0", Want: "Ann", Got: "Cy"}, {Path: "items.1.authors.0", Want: "Cy", Got: "Bo"},
		{Path: "items.2.title", Want: "Ann", Got: "Bo"}, {Path: "items.3.authors.0", Want: "Ann", Got: "Bo"},
	}}}
	if moved, isFound := w.inAnyItem(renumbered); !isFound || moved.first.Path != "items.3.authors.0" {
		t.Errorf("among renumbered items, got %+v", moved.first)
	}
}
