package trait

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/feedproof/feedproof/spec"
)

const mailClock = "Mon, 02 Jan 2006 15:04:05"

// dateLayouts holds the layouts, in Go's notation, that show one trait: what languages and publishing tools write when
// nobody asks for a feed's format. The trait is added to an RSS date in those of inMail and to an RFC 3339 date in
// those of inW3C. The rarer ones are only for the fuzzer's values.
type dateLayouts struct{ inMail, inW3C, rarer []string }

// DateLayouts lists the layouts of dates, in Go's notation, that show the trait. Most traits have none.
func (t *Trait) DateLayouts() []string {
	return slices.Concat(t.layouts.inMail, t.layouts.inW3C, t.layouts.rarer)
}

// The marks by which dates outside the standards are told apart.
var (
	dayAlone    = regexp.MustCompile(`^\d{4}(-\d\d(-\d\d)?)?$`)
	dayInWords  = regexp.MustCompile(`^[^:]*\pL{3}[^:]*$`)
	isoLike     = regexp.MustCompile(`^\d{4}-?\d\d-?\d\d([Tt ]|$)`)
	lacksZone   = regexp.MustCompile(`(?i)[ T]\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[AP]M)?( \d{4})?$|^[^:]*$`)
	spelledZone = regexp.MustCompile(`(?i)(UTC|(GMT|UTC?) ?[+-][\d:]+| [+-]\d\d(:\d\d)?)$`)
	namedZone   = regexp.MustCompile(`:\d\d ([A-Za-z]{2,5}|[A-Za-z]+/[\w/]+)$`)
	longName    = regexp.MustCompile(`[A-Za-z]{4,}`)
)

func dateFault(f *feed, d date) string {
	isOptional := d.standard == advisedW3CDTF || d.standard == w3cdtf && dayAlone.MatchString(d.text) ||
		d.owner.Key == "issued" && f.format == spec.Atom03 && w3cDate.MatchString(d.text+"Z")
	if d.isStandard || d.instant.IsZero() || isOptional {
		return ""
	}
	parts := cutDate(d.text)
	withZone := func(pattern *regexp.Regexp) bool {
		at := pattern.FindStringSubmatchIndex(d.text)
		return at != nil && cutDate(d.text[:at[2]]+" GMT") != nil
	}
	switch {
	case parts != nil && parts.isMail != (d.standard == rfc822):
		return "date-other-family"
	case dayInWords.MatchString(d.text):
		return "date-day-alone"
	case lacksZone.MatchString(d.text) && !strings.HasSuffix(d.text, "Z"):
		return "date-without-zone"
	case isoLike.MatchString(d.text):
		return "date-iso-variant"
	case withZone(spelledZone):
		return "date-zone-spelling"
	case withZone(namedZone):
		return "date-zone-name"
	case cutDate(longName.ReplaceAllStringFunc(d.text, func(name string) string { return name[:3] })) != nil:
		return "date-long-names"
	}
	return "date-layout"
}

// inLayouts offers to write the plain dates of a standard in other layouts, in universal time.
func inLayouts(standard dateStandard, layouts []string) scan {
	inLayout := func(layout string) func(date) string {
		return func(d date) string { return d.instant.UTC().Format(layout) }
	}
	isPlain := func(d date) bool { return d.standard == standard && d.isStandard && d.fraction == "" }
	return dates(isPlain, eachOf(inLayout, layouts...)...)
}

// faultyDate completes a trait that [dateFault] names.
func faultyDate(t Trait) *Trait {
	t.Within, t.Changes = "faulty-date", dateFields
	t.find = dates(func(d date) bool { return d.fault == t.ID }, toPlainDate)
	if t.layouts.inMail != nil || t.layouts.inW3C != nil {
		t.respell = join(inLayouts(rfc822, t.layouts.inMail), inLayouts(rfc3339, t.layouts.inW3C))
	}
	return &t
}

func faultyDateTraits() []*Trait {
	const advice = "Write dates as in Sun, 12 Jan 2020 12:00:00 GMT in RSS, and as in 2020-01-12T12:00:00Z elsewhere."
	inNamedZone := func(name string, hours int) func(date) string {
		return func(d date) string { return d.instant.In(time.FixedZone(name, hours*3600)).Format(time.RFC1123) }
	}
	isDemanded := func(d date) bool { return d.standard != advisedW3CDTF }
	return []*Trait{{
		ID: "faulty-date", Title: "a date that is not in its format's standard form", Rule: "date.spelling.layout",
		Validity: Invalid, Advice: advice,
	}, faultyDate(Trait{
		ID: "date-other-family", Title: "an RFC 3339 date in RSS, or an RFC 822 date elsewhere",
		Rule:    "date.other-family",
		layouts: dateLayouts{inMail: []string{time.RFC3339}, inW3C: []string{mailClock + " GMT"}},
	}), faultyDate(Trait{
		ID: "date-without-zone", Title: "a date with no time zone", Rule: "date.no-zone",
		layouts: dateLayouts{inMail: []string{mailClock}, inW3C: []string{"2006-01-02T15:04:05"}, rarer: []string{
			time.ANSIC, time.DateTime, time.DateOnly, "Jan 2 2006 15:04:05",
			"2 January 2006 - 15:04", "Mon, Jan 2 2006 03:04:05 PM", "02.01.2006", "01/02/2006 3:04 PM", "02/01/06",
			"2006-01", "2006", "20060102", "2006-002", "2006年01月02日 15:04", "15:04",
		}},
	}), faultyDate(Trait{
		ID: "date-day-alone", Title: "a day in words, with no time", Rule: "date.day-alone",
		layouts: dateLayouts{rarer: []string{"Jan 2, 2006", "January 2, 2006", "Mon, 02 Jan 2006"}},
	}), faultyDate(Trait{
		ID: "date-iso-variant", Title: "a date that is nearly RFC 3339", Rule: "date.iso.variants",
		layouts: dateLayouts{
			inW3C: []string{"2006-01-02 15:04:05Z", "2006-01-02T15:04:05-0700", "2006-01-02 15:04:05 -0700"},
			rarer: []string{
				"2006-01-02 15:04:05 -0700 MST", "2006-01-02T15:04:05.000-0700", "2006-01-02T15:04:05 -0700",
				"2006-01-02T15:04:05-07", "2006-01-02T15:04-07:00", "2006-01-02T15:04Z", "2006-01-02T15:04:05 MST",
				"2006-1-2T15:04:05Z", "2006-01-02 15:04:05-07:00", "2006-01-02 15:04:05.000000-07:00",
				"20060102T150405Z", "2006-01-02t15:04:05z", "2006-01-02T15:04:05,000Z", "2006-01-02T15:04:05-07:00Z",
			},
		},
	}), faultyDate(Trait{
		ID: "date-zone-spelling", Title: "a zone written as UTC, with a colon or after GMT",
		Rule: "date.zone.spellings",
		layouts: dateLayouts{
			inMail: []string{mailClock + " UTC", mailClock + " -07:00", mailClock + " GMT-0700"},
			rarer:  []string{time.RFC822, "Mon, 2 Jan 2006 15:04:05 MST-07:00", mailClock + " MST -07:00"},
		},
	}), faultyDate(Trait{
		ID: "date-zone-name", Title: "a zone name that RFC 822 does not have", Rule: "date.zone.abbreviations",
		respell: dates(isMail, inNamedZone("CET", 1), inNamedZone("JST", 9)),
	}), faultyDate(Trait{
		ID: "date-long-names", Title: "a day or a month written in full", Rule: "date.spelling.names",
		layouts: dateLayouts{
			inMail: []string{"Monday, 02 January 2006 15:04:05 GMT", "Monday, 02 Jan 2006 15:04:05 GMT"},
			rarer: []string{
				"Mon, 2 January 2006 15:04 MST", "Monday, 2 January 2006 15:04:05 MST", "2 January 2006 15:04 MST",
			},
		},
	}), faultyDate(Trait{
		ID: "date-layout", Title: "a date in another order, punctuation or language",
		layouts: dateLayouts{
			inMail: []string{
				"Mon 02 Jan 2006 15:04:05 GMT", "Jan 02, 2006 15:04:05 GMT", "Mon, 02-Jan-2006 15:04:05 GMT",
			},
			rarer: []string{
				time.UnixDate, time.RubyDate, time.RFC850, time.RFC822Z, "Mon Jan 02 2006 15:04:05 GMT-0700 (MST)",
				"Mon Jan 2 2006 15:04:05 GMT-0700", "Mon,02 January 2006 15:04:05 MST", "Mon,2 Jan 2006 15:04:05 MST",
				"Mon, 2 January 2006, 15:04 -0700", "Mon, 2 Jan 06 15:04 MST", "Monday, January 2, 2006 15:04:05 MST",
				"Monday, January 2, 2006 3:04 PM MST", "Monday, January 2, 2006 - 15:04 MST",
				"Mon, Jan 2, 2006 3:04 PM MST", "Jan 2, 2006 3:04:05 PM MST", "January 2, 2006 3:04 PM MST",
				"January 2, 2006 15:04:05 MST", "2 Jan 2006 15:04 Z",
			},
		},
	}), {
		ID: "date-wrong-weekday", Title: "a weekday that is not the date's", Rule: "date.weekday.ignored",
		Within: "faulty-date", Advice: "Let a library work out the weekday.",
		find:    standardDates(hasWrongWeekday, func(d *date) { d.weekday = d.movedTo(d.instant).weekday }),
		respell: standardDates(hasSettledDay, func(d *date) { d.weekday = d.instant.AddDate(0, 0, 1).Format("Mon") }),
	}, {
		ID: "date-lower-case-atom", Title: "a lower-case t or z in an Atom date", Rule: "date.rfc3339.lower-case",
		Within: "faulty-date", Advice: "Write T and Z in upper case.",
		find:    in(anyXML, standardDates(func(d date) bool { return isRFC3339(d) && isLowerW3C(d) }, upperW3C)),
		respell: inFormat(spec.Atom10, standardDates(isRFC3339, lowerW3C)),
	}, {
		ID: "unreadable-date", Title: "a date that cannot be read", Rule: "date.unreadable", Validity: Invalid,
		Changes: dateFields, Advice: advice,
		find: dates(func(d date) bool { return isDemanded(d) && isUnreadable(d) }, toExampleDate),
		alter: dates(isDemanded, func(date) string { return "soon" }, func(date) string { return "" },
			func(d date) string { return strings.Replace(toExampleDate(d), "12", "32", 1) }),
	}}
}

// hasSettledDay is false where a century, a leap second or a zone leaves the weekday in doubt.
func hasSettledDay(d date) bool {
	return d.isMail && len(d.year) == 4 && !isLeapSecond(d) && !isMilitary(d)
}

func hasWrongWeekday(d date) bool {
	return d.weekday != "" && hasSettledDay(d) && !strings.EqualFold(d.weekday, d.instant.Format("Mon"))
}
