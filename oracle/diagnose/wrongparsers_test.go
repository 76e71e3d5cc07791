package diagnose

import (
	"flag"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/feedproof/feedproof/internal/testonly/faulty"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

var everyWrongParser = flag.Bool("all", false, "diagnose every wrong parser and fifty pairs, not a few")

func runCorpus(t *testing.T, parser oracle.Parser) *fault.File { return runCases(t, "*", parser) }

func runCases(t *testing.T, filter string, parsers ...oracle.Parser) *fault.File {
	t.Helper()
	cases, err := builtin().Filter(filter)
	if err != nil {
		t.Fatal(err)
	}
	var options oracle.RunOptions
	results, err := oracle.Run(t.Context(), cases, parsers, options)
	if err != nil {
		t.Fatal(err)
	}
	file, err := Run(t.Context(), results, parsers, options)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

var diagnosed sync.Map

// faultsOf diagnoses each wrong parser once for all the tests.
func faultsOf(t *testing.T, name string) *fault.File {
	t.Helper()
	once, _ := diagnosed.LoadOrStore(name, sync.OnceValue(func() *fault.File { return runCorpus(t, faulty.Parser(name)) }))
	return once.(func() *fault.File)()
}

func keysOf(file *fault.File) []string {
	var keys []string
	for _, f := range file.Faults {
		keys = append(keys, f.Key())
	}
	return keys
}

func sampleOf(names []string, count int) []string {
	if *everyWrongParser {
		return names
	}
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names[:count]
}

// countFaults returns, sorted, how many faults each parser has for the effect of which it has most.
func countFaults(t *testing.T, names []string) []int {
	counts := make([]int, len(names))
	t.Run("each", func(t *testing.T) {
		for i, name := range names {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				byEffect := map[oracle.Effect]int{}
				for _, f := range faultsOf(t, name).Faults {
					byEffect[f.Harm.Effect()]++
					counts[i] = max(counts[i], byEffect[f.Harm.Effect()])
				}
				t.Log(counts[i], keysOf(faultsOf(t, name)))
			})
		}
	})
	slices.Sort(counts)
	atMostThree, _ := slices.BinarySearch(counts, 4)
	none, _ := slices.BinarySearch(counts, 1)
	t.Logf("%d parsers: median %g, %d with at most three faults, %d with none, most %d",
		len(counts), float64(counts[(len(counts)-1)/2]+counts[len(counts)/2])/2, atMostThree, none, counts[len(counts)-1])
	return counts
}

func TestOneMistakeIsOneFault(t *testing.T) {
	counts := countFaults(t, sampleOf(slices.Concat(faulty.Names(), faulty.Sweeping()), 3))
	if counts[0] == 0 {
		t.Error("a wrong parser has no fault")
	}
	if median := counts[len(counts)/2]; median != 1 {
		t.Errorf("the median is %d faults, want 1", median)
	}
	if nearlyMost := counts[len(counts)*95/100]; nearlyMost > 3 {
		t.Errorf("95%% have at most %d faults, want at most 3", nearlyMost)
	}
}

// The figures that this logs are a measure, and no target: holding them to one would invite tuning.
func TestEachHeldOutMistakeIsFound(t *testing.T) {
	if !*everyWrongParser {
		t.Skip("make test-diagnosis runs it")
	}
	if counts := countFaults(t, faulty.HeldOut()); counts[0] == 0 {
		t.Error("a wrong parser has no fault")
	}
}

// Two mistakes stay apart if the parser with both has a fault of each that the other mistake alone does not give.
func TestTwoMistakesStayApart(t *testing.T) {
	names := slices.Concat(faulty.Names(), faulty.Sweeping())
	random := rand.New(rand.NewPCG(2, 2))
	pairs := 1
	if *everyWrongParser {
		pairs = 50
	}
	for range pairs {
		order := random.Perm(len(names))
		a, b := names[order[0]], names[order[1]]
		t.Run(a+"+"+b, func(t *testing.T) {
			t.Parallel()
			both := keysOf(runCorpus(t, faulty.Pair(a, b)))
			ofA, ofB := keysOf(faultsOf(t, a)), keysOf(faultsOf(t, b))
			showsOnly := func(own, other []string) bool {
				return slices.ContainsFunc(both, func(key string) bool {
					return slices.Contains(own, key) && !slices.Contains(other, key)
				})
			}
			if !showsOnly(ofA, ofB) || !showsOnly(ofB, ofA) {
				t.Errorf("together they give %v; alone, %v and %v", both, ofA, ofB)
			}
		})
	}
}

func TestAFreeChoiceIsNeverCalledWrong(t *testing.T) {
	for _, name := range sampleOf(faulty.Choices(), 1) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, f := range faultsOf(t, name).Faults {
				if f.Kind.IsWrong() {
					t.Errorf("%s is a %s", f.ID, f.Kind)
				}
			}
		})
	}
}
