package lists

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestEachOperationLeavesItsListAlone(t *testing.T) {
	list := []int{3, 1, 3, 2}
	found, _ := Find(list, In([]int{2, 1}))
	got := [][]int{
		Keep(list, In([]int{3})), Without(list, In([]int{3})), Map(list, func(n int) int { return -n }), {found},
		First(list, 2), First(list, 9), Union(list, []int{0}), Unique(list), list,
	}
	want := [][]int{{3, 3}, {1, 2}, {-3, -1, -3, -2}, {1}, {3, 1}, {3, 1, 3, 2}, {0, 1, 2, 3}, {3, 1, 2}, {3, 1, 3, 2}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFailureInParallelStopsNoOtherCall(t *testing.T) {
	got := make([]int, 4)
	err := InParallel([]string{"a", "2", "b", "4"}, 2, func(i int, text string) (err error) {
		got[i], err = strconv.Atoi(text)
		return err
	})
	if !slices.Equal(got, []int{0, 2, 0, 4}) || err == nil || strings.Count(err.Error(), "invalid syntax") != 2 {
		t.Errorf("got %v, %v", got, err)
	}
}
