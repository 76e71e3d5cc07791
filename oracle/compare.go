package oracle

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/google/go-cmp/cmp"

	"github.com/feedproof/feedproof/oracle/internal/equiv"
	"github.com/feedproof/feedproof/oracle/internal/tree"
	"github.com/feedproof/feedproof/spec"
)

func differencesBetween(want *spec.Feed, answer Answer, parser Info, input Input) []Difference {
	judged, guesses := parser.judgedFields(want.Format), guessesIn(want)
	// A policy may ask about a wanted value in a field that the parser does not offer.
	whole := sync.OnceValue(func() tree.Object { return tree.Everything().Of(want) })
	wanted := func(path string) (any, bool) { return tree.At(whole(), path), true }
	c := comparison{scene: newScene(parser, input, readAnswer(answer, parser, want.Format), wanted)}
	c.describe = func(m mismatch) Difference {
		d := m.difference()
		if d.Policy == "" && guesses.excuse(m) {
			d.Policy = ReferenceGuessed
		}
		return d
	}
	c.revealIDs(func() []string { return idsOf(want) })
	c.objects("", "", judged.Of(want), c.answer.feed)
	return c.differences
}

// Locate finds the differences between two feeds in the whole model, and gives no more of each than its path.
func Locate(want, got *spec.Feed) []Difference {
	c := comparison{scene: &scene{}, describe: func(m mismatch) Difference { return Difference{Path: m.path} }}
	c.objects("", "", tree.Everything().Of(want), tree.Everything().Of(got))
	return c.differences
}

func idsOf(feed *spec.Feed) []string {
	ids := []string{strings.TrimSpace(feed.ID)}
	for i := range feed.Items {
		ids = append(ids, strings.TrimSpace(feed.Items[i].GUID))
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

type comparison struct {
	*scene
	describe    func(mismatch) Difference
	holders     []tree.Object // the objects of the answer that are being looked into
	differences []Difference
}

// objects has go-cmp find the members that are not identical, and then weighs each by its field's equivalence.
func (c *comparison) objects(path, name string, want, got tree.Object) {
	c.holders = append(c.holders, got)
	defer func() { c.holders = c.holders[:len(c.holders)-1] }()
	// go-cmp is slow, so it is shown only what a plain comparison cannot settle.
	got = maps.Clone(got)
	for key, value := range want {
		if tree.Identical(value, got[key]) {
			delete(want, key)
			delete(got, key)
		}
	}
	if len(want)+len(got) == 0 {
		return
	}
	var unequal unequalKeys
	cmp.Equal(want, got, equivalentMembers(name), cmp.Reporter(&unequal))
	for _, key := range unequal.keys {
		field, _ := spec.LookupField(tree.Join(name, key))
		if field.List {
			wantList, _ := want[key].([]any)
			gotList, _ := got[key].([]any)
			c.lists(tree.Join(path, key), field, wantList, gotList)
		} else {
			c.values(tree.Join(path, key), field, want[key], got[key])
		}
	}
}

// equivalentMembers has go-cmp pass over members that are spelt differently but
// mean the same, and stop at the rest: lists are aligned before they are looked into.
func equivalentMembers(name string) cmp.Option {
	return cmp.Options{
		cmp.FilterPath(func(path cmp.Path) bool {
			member, ok := path.Last().(cmp.MapIndex)
			if !ok {
				return false
			}
			field, _ := spec.LookupField(tree.Join(name, member.Key().String()))
			want, got := member.Values()
			return equiv.Equal(field, valueOrNil(want), valueOrNil(got))
		}, cmp.Ignore()),
		stopAtMembers,
	}
}

var stopAtMembers = cmp.FilterPath(
	func(path cmp.Path) bool { return len(path) > 1 },
	cmp.Comparer(func(_, _ any) bool { return false }),
)

func valueOrNil(value reflect.Value) any {
	if !value.IsValid() {
		return nil
	}
	return value.Interface()
}

// unequalKeys is a go-cmp reporter that collects the top-level keys under which two maps differ.
type unequalKeys struct {
	path cmp.Path
	keys []string
}

func (r *unequalKeys) PushStep(step cmp.PathStep) { r.path = append(r.path, step) }
func (r *unequalKeys) PopStep()                   { r.path = r.path[:len(r.path)-1] }

func (r *unequalKeys) Report(result cmp.Result) {
	if !result.Equal() {
		r.keys = append(r.keys, r.path[1].(cmp.MapIndex).Key().String())
	}
}

func (c *comparison) values(path string, field spec.Field, want, got any) {
	wantObject, _ := want.(tree.Object)
	gotObject, _ := got.(tree.Object)
	switch {
	case wantObject != nil && gotObject != nil:
		c.objects(path, field.Name, wantObject, gotObject)
	case field.Kind == spec.KindObject && !field.List:
		// A missing block is told by its fields, so that the cause is the same whether or not others came with them.
		c.objects(path, field.Name, orEmpty(wantObject), orEmpty(gotObject))
	default:
		m := mismatch{scene: c.scene, path: path, field: field, holders: c.holders}
		m.want, m.got = label(field, want), label(field, got)
		c.differences = append(c.differences, c.describe(m))
	}
}

func orEmpty(object tree.Object) tree.Object {
	if object == nil {
		return tree.Object{}
	}
	return object
}

// label stands for a whole item, which is too long to show and may hold the clock.
func label(field spec.Field, value any) any {
	if field.Name != "items" || value == nil {
		return value
	}
	for _, key := range []string{"title", "url"} {
		if text, ok := tree.At(value, key).(string); ok {
			return "the item " + strconv.Quote(text)
		}
	}
	return "an item"
}

func (c *comparison) lists(path string, field spec.Field, want, got []any) {
	partner := tree.Align(want, got)
	if field.Name == "items" && len(want) == len(got) {
		// No item is missing, so one that is left over has been moved and misread, and not lost.
		tree.PairTheRest(partner)
	}
	taken := make([]bool, len(got))
	var order []int
	for i, j := range partner {
		var element any
		if j >= 0 {
			element, taken[j], order = got[j], true, append(order, j)
		}
		if !tree.Identical(want[i], element) && !equiv.Equal(field, want[i], element) {
			c.values(tree.Join(path, strconv.Itoa(i)), field, want[i], element)
		}
	}
	extra := len(want)
	for j, element := range got {
		if !taken[j] {
			c.values(tree.Join(path, strconv.Itoa(extra)), field, nil, element)
			extra++
		}
	}
	if !slices.IsSorted(order) && !unordered(field.Name) {
		d := Difference{Path: path, Want: "document order", Got: "another order", Cause: Reordered, Harm: OtherHarm}
		if field.Name == "items" && c.parser.Declares(SortsItems) {
			d.Policy = SortsItems
		}
		c.differences = append(c.differences, d)
	}
}

// unordered reports whether no specification gives a meaning to the order of a list.
func unordered(field string) bool {
	key := lastStep(field)
	isSubjects := key == "categories" && !strings.Contains(field, "itunes")
	return key == "links" || key == "skip_days" || key == "skip_hours" || isSubjects
}
