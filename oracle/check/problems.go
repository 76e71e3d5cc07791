package check

import (
	"cmp"
	"slices"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/corpus/validate"
)

// problems gathers those of one document: the validator's, and those that traits name.
type problems struct {
	document *trait.Document
	all      []*Problem
	// at holds the validator's problems by the nodes that have them.
	at      map[*markup.Node][]*Problem
	ofTrait map[*trait.Trait]*Problem
	places  map[*trait.Trait][]trait.Place
}

func newProblems(result *validate.Result) *problems {
	f := &problems{
		document: trait.OfTree(result.Tree, result.Input), at: map[*markup.Node][]*Problem{},
		ofTrait: map[*trait.Trait]*Problem{}, places: map[*trait.Trait][]trait.Place{},
	}
	for _, found := range result.Problems {
		f.addValidators(found)
	}
	if result.Syntax != nil {
		f.nameSyntaxErrors(result)
	}
	for _, t := range trait.All() {
		if t.Cost != "" && result.Feed != nil && f.has(t) && !f.isNamedAlready(t) {
			f.problemOf(t).Cost = t.Cost
		}
	}
	return f
}

// isNamedAlready reports whether a trait only follows from bytes that the validator has found to be mislabelled.
func (f *problems) isNamedAlready(t *trait.Trait) bool {
	return t.ID == "encoding-superset" && slices.ContainsFunc(f.all, func(p *Problem) bool { return p.ID == "not-ascii" })
}

func (f *problems) addValidators(found *validate.Problem) {
	p := &Problem{
		ID: found.ID, Title: found.Title, Advice: found.Advice, Element: found.Element, Attribute: found.Attribute,
		Validity: found.Validity, Cost: found.Cost, RefusedBy: found.RefusedBy,
		Line: found.Places[0].Line, Quote: found.Quote, isOwn: true, isMinor: found.IsMinor,
	}
	if found.Source.Document != "" {
		p.Source = &found.Source
	}
	for _, place := range found.Places {
		p.addPlace(place.Line)
		f.at[place.Node] = append(f.at[place.Node], p)
	}
	f.all = append(f.all, p)
}

func namesSyntaxError(t *trait.Trait) bool {
	return t.Validity == trait.IllFormed && !t.IsGroup() && t.Within != "not-a-feed"
}

// nameSyntaxErrors gives the reference the last word, so that an error which has no trait is still reported.
func (f *problems) nameSyntaxErrors(result *validate.Result) {
	for _, t := range trait.All() {
		if namesSyntaxError(t) && f.has(t) {
			f.problemOf(t).Validity = trait.IllFormed
		}
	}
	if !slices.ContainsFunc(f.all, func(p *Problem) bool { return p.Validity == trait.IllFormed }) {
		p := &Problem{
			Title: result.Syntax.Message, Line: result.Syntax.Line, Validity: trait.IllFormed,
			Advice: "Mend the syntax there. A library that writes XML or JSON would not make this mistake.",
		}
		p.addPlace(p.Line)
		f.all = append(f.all, p)
	}
	for _, p := range f.all {
		if p.Validity == trait.IllFormed {
			p.Cost, p.RefusedBy = "feed", result.Directories
		}
	}
}

func (f *problems) placesOf(t *trait.Trait) []trait.Place {
	places, isKnown := f.places[t]
	if !isKnown {
		places = f.document.Find(t)
		f.places[t] = places
	}
	return places
}

func (f *problems) has(t *trait.Trait) bool { return len(f.placesOf(t)) > 0 }

// problemOf returns the problem for a trait that the document has. Only the validator may call a feed invalid.
func (f *problems) problemOf(t *trait.Trait) *Problem {
	if p := f.ofTrait[t]; p != nil {
		return p
	}
	places := f.placesOf(t)
	p := &Problem{
		ID: t.ID, Title: t.Title, Advice: t.Advice, Rule: t.Rule, Validity: min(t.Validity, trait.Habit),
		Element: validate.NameOf(places[0].Node), Line: places[0].Line, Quote: places[0].Quote(),
	}
	for _, place := range places {
		p.addPlace(place.Line)
	}
	f.ofTrait[t], f.all = p, append(f.all, p)
	return p
}

// validatorsFor returns the validator's problem that a trait is another name for, or nil.
func (f *problems) validatorsFor(t *trait.Trait) *Problem {
	id := cmp.Or(t.Problem, t.ID)
	if at := slices.IndexFunc(f.all, func(p *Problem) bool { return p.isOwn && p.ID == id }); at >= 0 {
		return f.all[at]
	}
	if t.Validity == trait.Valid || t.Validity == trait.IllFormed {
		return nil
	}
	for _, place := range f.placesOf(t) {
		for _, p := range f.at[place.Node] {
			// An element with children may have many problems that have nothing to do with one another.
			isLeaf := !place.Node.Has(markup.Element)
			if p.Validity >= trait.Invalid && t.Validity == trait.Invalid || p.Validity > trait.Valid && isLeaf {
				return p
			}
		}
	}
	return nil
}

// blame adds an effect to the problem for its cause, and reports whether the document has any of the cause's traits.
// Of traits that are needed together it chooses the least valid, and then the rarest.
func (f *problems) blame(effect Effect, ids []string, line int) bool {
	var traits []*trait.Trait
	for _, id := range ids {
		if t, isKnown := trait.Lookup(id); isKnown && f.has(t) {
			traits = append(traits, t)
		}
	}
	if len(traits) == 0 {
		return false
	}
	blamed := slices.MinFunc(traits, func(a, b *trait.Trait) int {
		return cmp.Or(cmp.Compare(b.Validity, a.Validity), cmp.Compare(len(f.placesOf(a)), len(f.placesOf(b))))
	})
	for _, t := range f.shownAs(blamed) {
		p := f.validatorsFor(t)
		if p == nil {
			p = f.problemOf(t)
			f.pointAt(p, t, line)
		}
		p.Rule = cmp.Or(p.Rule, t.Rule)
		p.Effects = append(p.Effects, effect)
	}
	return true
}

// pointAt shows an occurrence that did harm, since most of those of a valid trait may do none.
func (f *problems) pointAt(p *Problem, t *trait.Trait, line int) {
	places := f.placesOf(t)
	at := slices.IndexFunc(places, func(place trait.Place) bool { return place.Line == line })
	if at >= 0 && len(p.Effects) == 0 && p.Cost == "" {
		p.Element, p.Line, p.Quote = validate.NameOf(places[at].Node), line, places[at].Quote()
	}
}

// shownAs gives the traits that stand for one in a report: for a group, those within it that the document has.
func (f *problems) shownAs(t *trait.Trait) (shown []*trait.Trait) {
	if !t.IsGroup() {
		return []*trait.Trait{t}
	}
	for _, narrower := range t.Narrower() {
		if f.has(narrower) {
			shown = append(shown, f.shownAs(narrower)...)
		}
	}
	return shown
}

// blameNothing adds an effect that no trait explains.
func (f *problems) blameNothing(effect Effect, title, advice string, line int) {
	at := slices.IndexFunc(f.all, func(p *Problem) bool { return p.ID == "" && p.Title == title })
	if at < 0 {
		at = len(f.all)
		f.all = append(f.all, &Problem{Title: title, Advice: advice, Line: line})
		f.all[at].addPlace(line)
	}
	f.all[at].Effects = append(f.all[at].Effects, effect)
}

// sorted puts first what costs subscribers most.
func (f *problems) sorted() (sorted []Problem) {
	for _, p := range f.all {
		p.Invalid, p.Effects = p.Validity >= trait.Invalid, foldEffects(p.Effects)
		for _, e := range p.Effects {
			p.Parsers = append(p.Parsers, e.Parser)
		}
		sorted = append(sorted, *p)
	}
	slices.SortStableFunc(sorted, compareProblems)
	return sorted
}
