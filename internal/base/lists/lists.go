// Package lists has the few operations on slices that package slices lacks. None changes the list that it is given.
package lists

import (
	"cmp"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"
)

// Keep returns the members that pass a test, in their order.
func Keep[T any](list []T, test func(T) bool) (kept []T) {
	for _, each := range list {
		if test(each) {
			kept = append(kept, each)
		}
	}
	return kept
}

// Without returns the members that fail a test, in their order.
func Without[T any](list []T, test func(T) bool) []T {
	return Keep(list, func(each T) bool { return !test(each) })
}

// Map returns what a function makes of each member.
func Map[T, R any](list []T, convert func(T) R) []R {
	converted := slices.Grow([]R(nil), len(list))
	for _, each := range list {
		converted = append(converted, convert(each))
	}
	return converted
}

// InParallel does some work for each member, with so many jobs at once. All is done, and the error joins those of all.
func InParallel[T any](list []T, jobs int, work func(index int, member T) error) error {
	failures := make([]error, len(list))
	var working errgroup.Group
	working.SetLimit(max(jobs, 1))
	for i, each := range list {
		working.Go(func() error {
			failures[i] = work(i, each)
			return nil
		})
	}
	_ = working.Wait()
	return errors.Join(failures...)
}

// Find returns the first member that passes a test, or else the zero value.
func Find[T any](list []T, test func(T) bool) (found T, ok bool) {
	if at := slices.IndexFunc(list, test); at >= 0 {
		return list[at], true
	}
	return found, false
}

// In gives the test for being one of a list's members.
func In[T comparable](list []T) func(T) bool {
	return func(each T) bool { return slices.Contains(list, each) }
}

// First returns the start of a list, with at most so many members.
func First[T any](list []T, most int) []T { return list[:min(len(list), most)] }

// Union returns the members of some lists, sorted and each once.
func Union[T cmp.Ordered](all ...[]T) []T {
	members := slices.Concat(all...)
	slices.Sort(members)
	return slices.Compact(members)
}

// Unique returns each member once, in the order in which they first come. It is for short lists.
func Unique[T comparable](list []T) (unique []T) {
	for _, each := range list {
		if !slices.Contains(unique, each) {
			unique = append(unique, each)
		}
	}
	return unique
}

// FalseFirst is [cmp.Compare] for truth values.
func FalseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
