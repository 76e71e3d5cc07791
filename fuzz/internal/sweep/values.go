package sweep

import (
	"slices"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/spec"
)

// putAt puts a value in every place for its syntax among some sites.
func putAt(value change.Value, sites []change.Site) (changes []change.Change) {
	for _, site := range sites {
		for _, slot := range change.Slots(site, value.Syntax) {
			changes = append(changes, value.Put(slot))
		}
	}
	return changes
}

func putInItem(value change.Value, item change.Site, base *change.Base) []change.Change {
	return putAt(value, sitesIn(base, item.Item))
}

func putUnderBase(value change.Value, item change.Site, base *change.Base) []change.Change {
	return append(putInItem(value, item, base), change.UnderBase(item, change.SoundBase))
}

// valuesFor leaves out the dates of RSS where they are not at home.
func valuesFor(format spec.Format, syntax change.Syntax) []change.Value {
	return slices.DeleteFunc(slices.Clone(change.Values(syntax)), func(v change.Value) bool {
		return syntax == change.Dates && format != spec.RSS20 && v.Rule != "" && !v.StartsWithYear()
	})
}

func valuesInItems(format spec.Format) []Probe {
	var sweeps [][]Probe
	for _, syntax := range change.Syntaxes() {
		// The long lists go in the cheaper items, which have a place for them too.
		f := fixture{format: format, feed: bare, item: full, items: 1}
		if syntax == change.Dates || syntax == change.HTML && format != spec.RSS10 {
			f.item = usual
		}
		if values := valuesFor(format, syntax); len(putAt(values[0], sitesIn(f.base(), 0))) > 0 {
			sweeps = append(sweeps, pack(f, values, putInItem))
		}
	}
	return interleave(sweeps...)
}

func valuesInFeed(format spec.Format) []Probe {
	base := fixture{format: format, feed: full, item: bare, items: 1}.base()
	return inRows(base, sitesIn(base, change.InFeed))
}

// valuesInModule tries the values in every element of an extension, in the feed and in an item at once.
func valuesInModule(module string) []Probe {
	base := moduleFixture(module).base()
	return inRows(base, sitesOfModule(base, module))
}

// inRows puts one value of each syntax in a document, for sites that it has only once. Values that must be read are
// kept from broken ones, which would excuse their topics. The long lists of HTML and of readable dates are left out.
func inRows(base *change.Base, sites []change.Site) (probes []Probe) {
	const mostRows = 56
	for _, isBroken := range []bool{false, true} {
		var rows [][]change.Value
		for _, syntax := range change.Syntaxes() {
			values := slices.DeleteFunc(valuesFor(base.Format(), syntax), func(v change.Value) bool {
				return (v.Rule == "") != isBroken || syntax == change.Dates && !isBroken || syntax == change.HTML
			})
			for i, value := range values[:min(len(values), mostRows)] {
				if i == len(rows) {
					rows = append(rows, nil)
				}
				rows[i] = append(rows[i], value)
			}
		}
		for _, row := range rows {
			probes = append(probes, Probe{Base: base, Changes: func() []change.Change {
				return flatMap(row, func(value change.Value) []change.Change { return putAt(value, sites) })
			}})
		}
	}
	return probes
}

// valuesUnderBase tries addresses and HTML where a parser has a base to resolve them against, and addresses as bases.
func valuesUnderBase(format spec.Format) []Probe {
	f := fixture{format: format, feed: bare, item: usual}
	addresses := change.Values(change.URLs)
	under := pack(f, slices.Concat(addresses, change.Values(change.HTML)), putUnderBase)
	as := pack(f, addresses, func(value change.Value, item change.Site, _ *change.Base) []change.Change {
		return []change.Change{change.UnderBase(item, value.Text)}
	})
	return interleave(under, as)
}

func datesWithHabits(count int) []Probe {
	return pack(fixture{format: spec.RSS20, feed: bare, item: usual}, change.DatesWithHabits(count), putInItem)
}
