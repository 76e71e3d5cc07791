// Package tree holds a feed as nested maps and lists, the form in which paths
// are looked up and answers are compared. Leaves are strings, float64s and
// bools, as in the model's JSON.
package tree

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/feedproof/feedproof/spec"
)

// Object is a feed, an item or any other part with named fields.
type Object = map[string]any

// Selection is some of the model's fields, each with the way to reach it in its Go struct.
type Selection []member

type member struct {
	spec.Field
	key     string
	index   []int
	members Selection
}

// Everything selects the whole model.
var Everything = sync.OnceValue(func() Selection { return Select(func(string) bool { return true }) })

// Select gives the fields that keep accepts.
func Select(keep func(field string) bool) Selection {
	return membersOf("", reflect.TypeFor[spec.Feed](), keep)
}

func membersOf(prefix string, parent reflect.Type, keep func(string) bool) (members Selection) {
	for _, each := range reflect.VisibleFields(parent) {
		key, _, _ := strings.Cut(each.Tag.Get("json"), ",")
		field, ok := spec.LookupField(prefix + key)
		if !ok || !keep(field.Name) {
			continue
		}
		m := member{Field: field, key: key, index: each.Index}
		if inner := each.Type; field.Kind == spec.KindObject {
			if inner.Kind() != reflect.Struct {
				inner = inner.Elem()
			}
			m.members = membersOf(field.Name+".", inner, keep)
		}
		members = append(members, m)
	}
	return members
}

// Of converts the selected fields of feed. Text is trimmed and empty
// values are left out, but an item with nothing in it still counts as an item.
func (s Selection) Of(feed *spec.Feed) Object { return s.objectOf(reflect.ValueOf(feed).Elem()) }

func (s Selection) objectOf(value reflect.Value) Object {
	object := Object{}
	for i := range s {
		if inner := value.FieldByIndex(s[i].index); !inner.IsZero() {
			if node := s[i].nodeOf(inner); node != nil {
				object[s[i].key] = node
			}
		}
	}
	return object
}

func (m *member) nodeOf(value reflect.Value) any {
	switch value.Kind() {
	case reflect.Pointer:
		return m.nodeOf(value.Elem())
	case reflect.Slice:
		var list []any
		for i := range value.Len() {
			if node := m.nodeOf(value.Index(i)); node != nil {
				list = append(list, node)
			}
		}
		if list != nil {
			return list
		}
	case reflect.Struct:
		if m.Kind == spec.KindDate {
			return value.Interface().(time.Time).UTC().Format(time.RFC3339Nano)
		}
		if object := m.members.objectOf(value); len(object) > 0 || m.Name == "items" {
			return object
		}
	case reflect.String:
		if text := strings.TrimSpace(value.String()); text != "" {
			return text
		}
	case reflect.Bool:
		return value.Bool()
	case reflect.Float64:
		return value.Float()
	default:
		return float64(value.Int())
	}
	return nil
}

// At returns the value at a path, or nil. A final "#" gives a list's length.
func At(node any, path string) any {
	if path == "" {
		return node
	}
	for step := range strings.SplitSeq(path, ".") {
		list, _ := node.([]any)
		object, _ := node.(Object)
		if step == "#" {
			return float64(len(list))
		}
		node = object[step]
		if list == nil {
			continue
		}
		if i, err := strconv.Atoi(step); err == nil && i < len(list) {
			node = list[i]
		}
	}
	return node
}

// Set puts a value at a path, and makes the objects on the way that are missing. It makes no list elements.
func Set(root Object, path string, value any) {
	parent := Parent(path)
	if At(root, parent) == nil {
		Set(root, parent, Object{})
	}
	key := path[strings.LastIndexByte(path, '.')+1:]
	_, err := strconv.Atoi(key)
	if holder, ok := At(root, parent).(Object); ok && err != nil {
		holder[key] = value
	}
}

// Join appends a step to a path or to a field's name.
func Join(path, step string) string {
	if path == "" {
		return step
	}
	return path + "." + step
}

// Parent returns a path without its last step.
func Parent(path string) string { return path[:max(strings.LastIndexByte(path, '.'), 0)] }

// Has reports whether there is a value at a path. Where the path gives no index for a list, any element will do.
func Has(node any, path string) bool {
	if path == "" || node == nil {
		return node != nil
	}
	step, rest, _ := strings.Cut(path, ".")
	list, isList := node.([]any)
	if _, err := strconv.Atoi(step); isList && err != nil && step != "#" {
		return slices.ContainsFunc(list, func(element any) bool { return Has(element, path) })
	}
	return Has(At(node, step), rest)
}
