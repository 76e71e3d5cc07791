package sweep

import (
	"slices"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/spec"
)

// inOwnOutput has a sweep judge the parser's own output, if it gives one.
func (o Options) inOwnOutput(sweep func(spec.Format) []Probe) []Probe {
	if !o.Own {
		return nil
	}
	probes := each(mainFormats, sweep)
	for i := range probes {
		probes[i].Own = true
	}
	return probes
}

func foreignFixture(format spec.Format) fixture {
	return fixture{format: format, feed: foreign, item: foreign, items: 2, wording: accented}
}

// ownRespelt spells a feed that has values beyond the model in each other way that leaves it valid. It does the same
// with the extensions that adapters map least.
func (o Options) ownRespelt(format spec.Format) []Probe {
	f := foreignFixture(format)
	keepsValid := func(t *trait.Trait) bool { return t.Respells() && t.Validity == trait.Valid }
	probes := o.everywhere(f, keepsValid)
	if format == spec.JSON11 {
		return probes
	}
	f.items, f.module = 1, smallModules
	return append(probes, o.everywhere(f, func(t *trait.Trait) bool { return keepsValid(t) && isSpelling(t) })...)
}

// ownBesideOddities spoils a few fields of the first item or of the feed at a time.
func ownBesideOddities(format spec.Format) []Probe {
	const odditiesInDocument = 6
	base := foreignFixture(format).base()
	return inGroups(base, odditiesInDocument, slices.DeleteFunc(slices.Clone(base.Sites()), func(s change.Site) bool {
		return s.Item > 0 || s.Topics() == change.Everything
	}))
}
