package compare

import (
	"cmp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
)

// group is places whose keys alone say that they are one change.
type group struct {
	places []*place
	sets   []*inputSet
	inputs int
	// follows lists the groups that this one has been seen to be a mere result of.
	follows []*group
	// isChange means that it also shows where none of those accounts for it.
	isChange bool
}

// occurrence is an input that an example can be cut from, and the place that it is to show.
type occurrence struct {
	input
	place *place
}

// groups lists the groups with the most inputs first, since a cause shows wherever its results do.
func (f *collection) groups() (all []*group) {
	f.joinRespellings()
	f.joinParts()
	f.joinNamesFromInput()
	for _, p := range slices.SortedStableFunc(slices.Values(f.places), mostTellingFirst) {
		if p.root().group == nil {
			p.root().group = &group{}
			all = append(all, p.root().group)
		}
		p.group = p.root().group
		p.group.places = append(p.group.places, p)
	}
	slices.SortStableFunc(f.sets, func(a, b *inputSet) int { return betterFirst(a.best, b.best) })
	for _, seen := range f.sets {
		slices.SortStableFunc(seen.places, mostTellingFirst)
		for _, p := range seen.places {
			if g := p.group; len(g.sets) == 0 || g.sets[len(g.sets)-1] != seen {
				g.sets, g.inputs = append(g.sets, seen), g.inputs+seen.inputs
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *group) int { return b.inputs - a.inputs })
	return all
}

func mostTellingFirst(a, b *place) int {
	return cmp.Or(lists.FalseFirst(b.isPublished, a.isPublished), b.inputs-a.inputs, len(a.path)-len(b.path), a.number-b.number)
}

// placeOf gives the most telling of a group's places that the inputs show, or nil.
func (s *inputSet) placeOf(g *group) *place {
	found, _ := lists.Find(s.places, func(p *place) bool { return p.group == g })
	return found
}

// causeOf gives the group that accounts for another in these inputs, which may be that one itself.
func (s *inputSet) causeOf(g *group) *group {
	for _, cause := range g.follows {
		if s.placeOf(cause) != nil {
			return s.causeOf(cause)
		}
	}
	return g
}

// occurrences lists the inputs that no other group accounts for, those with the most telling place first.
func (g *group) occurrences() (found []occurrence) {
	for _, seen := range g.sets {
		if seen.causeOf(g) == g {
			found = append(found, occurrence{seen.best, seen.placeOf(g)})
		}
	}
	slices.SortStableFunc(found, func(a, b occurrence) int { return mostTellingFirst(a.place, b.place) })
	return found
}

// reason gives the candidate whose cases most often have this verdict. A harmless change that shows in every case
// is then not blamed for what another has broken.
func (c decidedCase) reason() *place {
	return slices.MaxFunc(c.candidates, func(a, b *place) int {
		return cmp.Or(a.casesBy[c.verdict]*b.cases-b.casesBy[c.verdict]*a.cases, mostTellingFirst(b, a))
	})
}

// joinRespellings joins the fields whose texts change in the same way.
func (f *collection) joinRespellings() {
	first := map[string]*place{}
	for _, p := range f.places {
		if p.isRespelling() {
			first[p.what] = cmp.Or(first[p.what], p)
			p.join(first[p.what])
		}
	}
}

// joinParts joins a member that is lost or new to the map that holds it, which goes whole when it has no other. A
// member of a map whose members are renamed may clash with another.
func (f *collection) joinParts() {
	for _, p := range f.places {
		for end := len(p.path) - 1; end > 0; end-- {
			if _, isIndex := p.path[end].(int); isIndex {
				break
			}
			field := p.path[:end].Field()
			if whole := f.byKey[key{field: field, what: p.what}]; whole != nil && (p.what == isLost || p.what == isNew) {
				p.join(whole)
			}
			if whole := f.byKey[key{field: field, what: isRenamed}]; whole != nil && p.fromInput[end] {
				p.join(whole)
			}
		}
	}
}

// joinNamesFromInput joins paths that differ only in a name which the input gives, as in a map of extensions. Such
// a map is known by how many of its members change alike.
func (f *collection) joinNamesFromInput() {
	const manyNames = 8
	patterns, deepest := map[*place]string{}, 0
	for _, p := range f.places {
		patterns[p], deepest = p.what+p.message, max(deepest, len(p.path))
	}
	for depth := range deepest {
		reaching := lists.Keep(f.places, func(p *place) bool { return len(p.path) > depth })
		names := map[string][]string{}
		for _, p := range reaching {
			known, name := names[patterns[p]], p.path[depth:depth+1].Field()
			if p.fromInput[depth] && len(known) < manyNames && !slices.Contains(known, name) {
				names[patterns[p]] = append(known, name)
			}
		}
		for _, p := range reaching {
			name := p.path[depth : depth+1].Field()
			if p.fromInput[depth] && len(names[patterns[p]]) == manyNames {
				name = "*"
			}
			patterns[p] += "." + name
		}
	}
	first := map[string]*place{}
	for _, p := range f.places {
		if pattern := patterns[p]; strings.Contains(pattern, ".*") {
			first[pattern] = cmp.Or(first[pattern], p)
			p.join(first[pattern])
		}
	}
}
