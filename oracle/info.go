package oracle

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/feedproof/feedproof/spec"
)

// Info is what a parser declares about itself.
type Info struct {
	Name     string        `json:"name"`
	Version  string        `json:"version"`
	Language string        `json:"language"`
	Homepage string        `json:"homepage,omitempty"`
	Formats  []spec.Format `json:"formats"`
	// Latest is the library's latest release, where Version may be an older one. See [Info.NewerRelease].
	Latest string `json:"latest,omitempty"`
	// Fields names the fields that the parser offers, such as "items.url". An
	// object, such as "items.authors", stands for the fields in it, as [spec.Declares] says.
	Fields []string `json:"fields"`
	// Omits lists, for a format or a family of them ("rss", "atom", "json"),
	// those of Fields that the parser does not offer there.
	Omits    map[string][]string `json:"omits,omitempty"`
	Policies []Policy            `json:"policies"`
	// AsText names the fields that the parser hands over as raw text, such as a duration, for the caller to read.
	AsText []string `json:"as_text,omitempty"`
	// Evidence backs the declaration. Its keys are "formats", "fields", a key of Omits, or a policy.
	Evidence map[string]Evidence `json:"evidence,omitempty"`
	// Choices lists what the parser's makers say that they mean to do, where no policy names it.
	Choices []Choice `json:"choices,omitempty"`
	// Options lists the library's options that are off by default, and that a [Request] can switch on.
	// Each is written as the library's users write it, such as "allowMissingGuid: true".
	Options []string `json:"options,omitempty"`
	// Own means that the parser gives [Answer.Own] when it is asked for.
	Own bool `json:"own,omitzero"`
	// SelfGraded marks the reference parser, whose authors also wrote the corpus.
	SelfGraded bool `json:"self_graded,omitzero"`
}

// Evidence is a place in a library's own docs or source, and what it says there.
type Evidence struct {
	Where string `json:"where"`
	Says  string `json:"says"`
}

// Choice is a deliberate departure from rules. A fault that it covers is shown, and is not called wrong.
type Choice struct {
	// Rules and Traits hold ids. The choice covers a fault under any of the rules, or caused by any of the traits.
	Rules  []string `json:"rules,omitempty"`
	Traits []string `json:"traits,omitempty"`
	// Fields, if there are any, confines the choice to differences in them.
	Fields []string `json:"fields,omitempty"`
	Evidence
}

// NewerRelease is the library's latest release if the version that is judged is known to be older, and else empty.
func (i Info) NewerRelease() string {
	judged, latest := "v"+strings.TrimPrefix(i.Version, "v"), "v"+strings.TrimPrefix(i.Latest, "v")
	if semver.IsValid(judged) && strings.Contains(judged, ".") && semver.Compare(judged, latest) < 0 {
		return i.Latest
	}
	return ""
}

// Offers reports whether the parser declares a field, or any field inside it, for a format.
func (i Info) Offers(format spec.Format, field string) bool {
	overlaps := func(declared string) bool { return spec.Declares(declared, field) || spec.Within(declared, field) }
	return slices.ContainsFunc(i.Fields, overlaps) && !i.omits(format, field)
}

func (i Info) omits(format spec.Format, field string) bool {
	return slices.ContainsFunc(i.omitted(format), func(omitted string) bool { return spec.Within(field, omitted) })
}

// omitted lists the fields that are not offered in a format, whether its family's entry says so or its own.
func (i Info) omitted(format spec.Format) (fields []string) {
	for family, omitted := range i.Omits {
		if inFamily(format, family) {
			fields = append(fields, omitted...)
		}
	}
	slices.Sort(fields)
	return fields
}

// Reads reports whether the parser declares a format.
func (i Info) Reads(format spec.Format) bool { return slices.Contains(i.Formats, format) }

func inFamily(format spec.Format, family string) bool {
	rest, ok := strings.CutPrefix(string(format), family)
	return ok && (rest == "" || rest[0] == '-')
}

// Validate says what is wrong with a declaration, in its author's terms.
func (i Info) Validate() error {
	var problems []error
	report := func(format string, args ...any) { problems = append(problems, fmt.Errorf(format, args...)) }
	if i.Name == "" {
		report(`"name" is missing`)
	}
	if len(i.Formats) == 0 || len(i.Fields) == 0 {
		report(`"formats" and "fields" must each list at least one`)
	}
	for _, format := range i.Formats {
		if !format.Valid() {
			report("format %q is not one of %v", format, spec.Formats())
		}
	}
	fields := slices.Concat(i.Fields, i.AsText)
	for _, family := range slices.Sorted(maps.Keys(i.Omits)) {
		if !slices.ContainsFunc(spec.Formats(), func(f spec.Format) bool { return inFamily(f, family) }) {
			report(`"omits" has the key %q, which is neither a format nor rss, atom or json`, family)
		}
		fields = append(fields, i.Omits[family]...)
	}
	for _, field := range fields {
		if _, ok := spec.LookupField(field); !ok {
			report(`the model has no field %q (fields have no list indexes, as in "items.url")`, field)
		}
	}
	for _, policy := range i.Policies {
		if policy.Meaning() == "" {
			report("policy %q is not one of %v", policy, Policies())
		}
	}
	return errors.Join(problems...)
}
