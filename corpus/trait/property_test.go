package trait_test

import (
	"encoding/json"
	"flag"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/feedproof/feedproof/corpus"
	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec"
)

var (
	seed  = flag.Uint64("seed", 1, "the seed that chooses documents and places")
	tries = flag.Int("tries", 1, "how many documents each trait is added to")
	feeds = flag.String("feeds", "", "a pattern of files to use in place of the corpus")
)

type sample struct {
	name     string
	input    oracle.Input
	document *trait.Document
}

func newSample(name string, input oracle.Input) sample { return sample{name, input, trait.Read(input)} }

var samples = sync.OnceValue(func() (all []sample) {
	if *feeds != "" {
		for _, name := range must(filepath.Glob(*feeds)) {
			all = append(all, newSample(name, oracle.Input{Data: must(os.ReadFile(name))}))
		}
		return all
	}
	for _, c := range must(corpus.Builtin()).Cases {
		all = append(all, newSample(c.ID, oracle.InputOf(c)))
	}
	for _, each := range examples {
		all = append(all, newSample("the example of "+each.id, oracle.Input{Data: []byte(each.document)}))
	}
	return all
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func idsOf(document *trait.Document) (ids []string) {
	for _, found := range document.Traits() {
		ids = append(ids, found.ID)
	}
	return ids
}

func lookup(id string) *trait.Trait {
	found, _ := trait.Lookup(id)
	return found
}

func isWithin(id, wider string) bool {
	return id != "" && (id == wider || isWithin(lookup(id).Within, wider))
}

func answerTo(input oracle.Input) *spec.Feed {
	feed, _ := reference.Parse(input)
	if feed != nil {
		feed.Warnings = nil
	}
	return feed
}

// changedFields lists the fields in which two answers differ.
func changedFields(before, after *spec.Feed) (fields []string) {
	var compare func(field string, a, b any)
	compare = func(field string, a, b any) {
		objectA, isObjectA := a.(map[string]any)
		objectB, isObjectB := b.(map[string]any)
		listA, _ := a.([]any)
		listB, _ := b.([]any)
		switch {
		case reflect.DeepEqual(a, b):
		case isObjectA && isObjectB:
			for _, object := range []map[string]any{objectA, objectB} {
				for key := range object {
					compare(strings.TrimPrefix(field+"."+key, "."), objectA[key], objectB[key])
				}
			}
		case len(listA) > 0 && len(listA) == len(listB):
			for i := range listA {
				compare(field, listA[i], listB[i])
			}
		case !slices.Contains(fields, field):
			fields = append(fields, field)
		}
	}
	asTree := func(feed *spec.Feed) (tree any) {
		data, _ := json.Marshal(feed)
		_ = json.Unmarshal(data, &tree)
		return tree
	}
	if !reflect.DeepEqual(before, after) {
		compare("", asTree(before), asTree(after))
	}
	return fields
}

// carriers lists, for a trait that can live in others, those others. It stays for as long as they do.
var carriers = map[string]string{
	"non-ascii": entities, "astral": entities, "unicode-space": entities,
	"html":                      bareMarks + "relative-url-in-html",
	"html-in-title":             bareMarks,
	"markup-characters":         bareMarks,
	"markup-characters-in-body": bareMarks,
	"url-ampersand":             bareMarks,
	"character-reference":       legacyEncodings, "reference-in-attribute": legacyEncodings,
	"local-declaration": "odd-prefix misleading-prefix",
}

const (
	entities        = "html-entity dtd-entity external-entity "
	bareMarks       = entities + "unknown-entity bare-ampersand bare-less-than bare-greater-than misplaced-delimiter "
	legacyEncodings = "latin-1 single-byte-encoding multi-byte-encoding"
)

func isCarried(id string, others []string) bool {
	return slices.ContainsFunc(strings.Fields(carriers[id]), func(carrier string) bool {
		return slices.Contains(others, carrier)
	})
}

// checkRemoval reports each way in which removing one trait breaks its promises.
func checkRemoval(t *testing.T, s sample, removed *trait.Trait) {
	t.Helper()
	without := s.document.Without(removed.ID)
	before, after := answerTo(s.input), answerTo(without)
	if before != nil {
		for _, field := range changedFields(before, after) {
			if !removed.MayChange(field) {
				t.Errorf("removing %s changes %s, in %s", removed.ID, field, s.name)
			}
		}
	}
	had := idsOf(s.document)
	for _, id := range idsOf(trait.Read(without)) {
		switch {
		case isCarried(id, had):
		case isWithin(id, removed.ID) && !removed.Inseparable:
			t.Errorf("removing %s leaves %s, in %s", removed.ID, id, s.name)
		case !slices.Contains(had, id) && before != nil:
			t.Errorf("removing %s adds %s, in %s", removed.ID, id, s.name)
		}
	}
}

func drawFor(name string) uint64 {
	return rand.NewPCG(*seed, uint64(crc32.ChecksumIEEE([]byte(name)))).Uint64()
}

// shuffled orders by names alone, so that a new case or trait does not change what the others are tried on.
func shuffled(all []sample, salt string) []sample {
	byDraw := map[uint64]sample{}
	for _, s := range all {
		byDraw[drawFor(salt+s.name)] = s
	}
	ordered := make([]sample, 0, len(all))
	for _, draw := range slices.Sorted(maps.Keys(byDraw)) {
		ordered = append(ordered, byDraw[draw])
	}
	return ordered
}

// A common trait, such as a lone item, is removed from only some of the documents that have it.
func TestARemovalChangesOnlyWhatItClaims(t *testing.T) {
	removals := map[string]int{}
	for _, s := range shuffled(samples(), "") {
		for _, found := range s.document.Traits() {
			removals[found.ID]++
			if removals[found.ID] <= 5**tries {
				checkRemoval(t, s, found.Trait)
			}
		}
	}
}

func TestThePlainestDocumentHasNoTraitAndNeedsNoRepair(t *testing.T) {
	for _, s := range samples() {
		plainest := s.document.Without(idsOf(s.document)...)
		for _, id := range idsOf(trait.Read(plainest)) {
			t.Errorf("the plainest keeps %s, in %s", id, s.name)
		}
		feed, err := parser.Parse(plainest.Data, parser.WithStrict(), parser.WithContentType(plainest.ContentType))
		if err != nil {
			t.Errorf("the plainest is refused, in %s: %v", s.name, err)
			continue
		}
		for _, warning := range feed.Warnings {
			t.Errorf("the plainest draws %s, in %s", warning.Code, s.name)
		}
	}
}

func worstValidity(document *trait.Document) (worst trait.Validity) {
	for _, found := range document.Traits() {
		worst = max(worst, found.Validity)
	}
	return worst
}

// The two readers share no code, so each checks the other.
func TestTheCatalogueAndTheReferenceAgreeOnWhatIsWellFormed(t *testing.T) {
	for _, s := range samples() {
		want := answerTo(s.input)
		// The two differ on how bad a label is that the bytes make needless.
		isMislabelled := func(id string) bool {
			return id == "wrong-encoding-label" || id == "wrong-http-charset" || id == "faulty-declaration"
		}
		if want == nil || slices.ContainsFunc(idsOf(s.document), isMislabelled) {
			continue
		}
		_, refusal := parser.Parse(s.input.Data, parser.WithStrict(), parser.WithContentType(s.input.ContentType))
		if isIllFormed := worstValidity(s.document) == trait.IllFormed; isIllFormed != (refusal != nil) {
			t.Errorf("ill-formed is %t, in %s, but the strict reference says: %v", isIllFormed, s.name, refusal)
		}
		if s.document.Format() != want.Format || s.document.Items() != len(want.Items) {
			t.Errorf("found %d items of %s, in %s, but the reference finds %d of %s",
				s.document.Items(), s.document.Format(), s.name, len(want.Items), want.Format)
		}
	}
}

// checkAdding reports each way in which adding one trait breaks its promises, and returns the result.
func checkAdding(t *testing.T, s sample, added *trait.Trait, places ...int) sample {
	t.Helper()
	with := newSample(s.name+" with "+added.ID, s.document.With(added.ID, places...))
	had, has := idsOf(s.document), idsOf(with.document)
	if !slices.Contains(has, added.ID) {
		t.Errorf("adding %s does not add it, in %s at %v", added.ID, s.name, places)
	}
	for _, id := range has {
		if lookup(id).Validity >= trait.Invalid && added.Validity < trait.Invalid && !slices.Contains(had, id) {
			t.Errorf("adding %s adds the invalid %s, in %s at %v", added.ID, id, s.name, places)
		}
	}
	if added.Respells() {
		for _, field := range changedFields(answerTo(s.input), answerTo(with.input)) {
			t.Errorf("adding %s changes %s, in %s at %v", added.ID, field, s.name, places)
		}
	}
	return with
}

func TestEachTraitThatIsAddedIsFoundAndCanBeRemoved(t *testing.T) {
	valid := slices.DeleteFunc(slices.Clone(samples()), func(s sample) bool {
		return worstValidity(s.document) >= trait.Invalid
	})
	for _, added := range slices.DeleteFunc(trait.All(), func(each *trait.Trait) bool { return !each.CanAdd() }) {
		done := 0
		for _, s := range shuffled(valid, added.ID) {
			if places := s.document.Places(added.ID); places > 0 {
				done++
				random := rand.New(rand.NewPCG(*seed, drawFor(added.ID+s.name)))
				with := checkAdding(t, s, added, random.IntN(places), random.IntN(places))
				checkRemoval(t, with, added)
			}
			if done == *tries {
				break
			}
		}
		if done == 0 && *feeds == "" {
			t.Errorf("no valid case has a place for %s", added.ID)
		}
	}
}
