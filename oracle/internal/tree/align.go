package tree

import "slices"

// identities are the keys by which two list elements are taken for the same
// one, most telling first. The empty key stands for the whole element.
var identities = []string{"", "guid", "url", "id", "title", "name", "content", "date"}

// Align pairs the elements of two lists, so that one dropped element is one
// difference. It returns, for each element of want, its index in got or -1.
// The time that it takes is linear.
func Align(want, got []any) []int {
	partner := make([]int, len(want))
	if len(want) == 1 && len(got) == 1 {
		return partner
	}
	for i := range partner {
		partner[i] = -1
	}
	taken := make([]bool, len(got))
	pair := func(i, j int) { partner[i], taken[j] = j, true }

	for _, key := range identities {
		wanted, offered := map[uint64][]int{}, map[uint64][]int{}
		for i, element := range want {
			if partner[i] < 0 {
				index(wanted, element, key, i)
			}
		}
		for j, element := range got {
			if !taken[j] {
				index(offered, element, key, j)
			}
		}
		for identity, is := range wanted {
			// A value that is shared unevenly says nothing about which element is which.
			if js := offered[identity]; len(js) == len(is) {
				for n := range is {
					pair(is[n], js[n])
				}
			}
		}
	}

	// What is left is paired in order, but never across an element that has its partner.
	next := 0
	for i := range want {
		if partner[i] < 0 && next < len(got) && !taken[next] {
			pair(i, next)
		}
		if partner[i] >= 0 {
			next = partner[i] + 1
		}
	}
	return partner
}

// PairTheRest completes what [Align] gave for two lists of one length, in order.
func PairTheRest(partner []int) {
	taken := make([]bool, len(partner))
	for _, j := range partner {
		if j >= 0 {
			taken[j] = true
		}
	}
	next := 0
	for i, j := range partner {
		if j < 0 {
			next += slices.Index(taken[next:], false)
			partner[i], taken[next] = next, true
		}
	}
}

func index(positions map[uint64][]int, element any, key string, position int) {
	if value := At(element, key); value != nil {
		identity := Fingerprint(value)
		positions[identity] = append(positions[identity], position)
	}
}
