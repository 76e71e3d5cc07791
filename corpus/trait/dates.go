package trait

import (
	"cmp"
	"strings"
	"time"
)

var dateFields = []string{
	"published", "modified", "syndication", "dublin_core", "items.date", "items.published", "items.modified",
	"items.source", "items.dublin_core",
}

// exampleInstant dates what a document gives no date for.
var exampleInstant = time.Date(2020, time.January, 12, 12, 0, 0, 0, time.UTC)

func toExampleDate(d date) string { return plainDate(exampleInstant, d.standard) }

func toPlainDate(d date) string {
	if d.instant.IsZero() {
		return toExampleDate(d)
	}
	return plainDate(d.instant.UTC(), d.standard)
}

// isUnreadable spares the first instant of year 1, which is a date though the reference cannot tell it from none.
func isUnreadable(d date) bool {
	isYearAlone := d.standard == w3cdtf && dayAlone.MatchString(d.text)
	return d.instant.IsZero() && !isYearAlone && !isYearZero(d)
}

func isYearZero(d date) bool {
	if !d.instant.IsZero() {
		return false
	}
	parts := cutDate(d.text)
	return parts != nil && parts.fits(d.standard) && parts.year <= "0001" && len(parts.year) == 4 &&
		!readDate(strings.Replace(d.text, parts.year, "2001", 1)).IsZero()
}

// isLoose is true of a date that is in no standard form, where that is no fault.
func isLoose(d date) bool {
	return !d.isStandard && d.fault == "" && (d.standard == advisedW3CDTF || !isUnreadable(d)) && !isYearZero(d)
}

func isMail(d date) bool { return d.isMail }

func isRFC3339(d date) bool { return d.standard == rfc3339 }

func isW3CDTF(d date) bool { return d.isStandard && d.standard >= w3cdtf }

func isLeapSecond(d date) bool { return d.seconds == "60" }

func isMilitary(d date) bool { return len(d.zone) == 1 && !strings.EqualFold(d.zone, "Z") }

func isLowerW3C(d date) bool { return !d.isMail && (d.separator == "t" || d.zone == "z") }

func upperW3C(d *date) { d.separator, d.zone = "T", strings.ToUpper(d.zone) }

func lowerW3C(d *date) { d.separator, d.zone = "t", strings.ToLower(d.zone) }

func setSeconds(seconds string) func(*date) { return func(d *date) { d.seconds = seconds } }

func setFraction(fraction string) func(*date) { return func(d *date) { d.fraction = fraction } }

func setZone(zone string) func(*date) { return func(d *date) { d.zone = zone } }

func unsettledDateTraits() []*Trait {
	canBeShortened := func(d date) bool { return d.isMail && d.year >= "1970" && d.year < "2050" && len(d.year) == 4 }
	isOnTheMinute := func(d date) bool { return isW3CDTF(d) && d.seconds == "00" && d.fraction == "" }
	return []*Trait{{
		ID: "date-without-time", Title: "a W3C date with no time", Rule: "date.w3cdtf.no-time", Validity: Habit,
		Changes: dateFields, Advice: "Give a time and a zone, as in 2020-01-12T12:00:00Z.",
		find:  dates(func(d date) bool { return isLoose(d) && dayAlone.MatchString(d.text) }, toPlainDate),
		alter: dates(isW3CDTF, func(d date) string { return d.instant.Format(time.DateOnly) }),
	}, {
		ID: "loose-date", Title: "a date in a free form, where none is demanded", Rule: "date.w3cdtf.dublin-core",
		Validity: Habit, Changes: dateFields, Advice: "Write the date as in 2020-01-12T12:00:00Z.",
		find: join(dates(func(d date) bool { return isLoose(d) && !dayAlone.MatchString(d.text) }, toPlainDate),
			standardDates(func(d date) bool { return isW3CDTF(d) && isLowerW3C(d) }, upperW3C)),
	}, {
		ID: "date-year-zero", Title: "the first instant of the calendar, which stands for no date",
		Rule: "date.rare-forms", Validity: Habit, Changes: dateFields,
		Advice: "Give the true date, or leave the element out.",
		find:   dates(isYearZero, toExampleDate),
	}, {
		ID: "date-lower-case-json", Title: "a lower-case t or z in a JSON Feed date", Rule: "date.rfc3339.lower-case",
		Like: "date-lower-case-atom", Advice: "Write T and Z in upper case.",
		find:    in(jsonFeed, standardDates(isLowerW3C, upperW3C)),
		respell: in(jsonFeed, standardDates(func(date) bool { return true }, lowerW3C)),
	}, {
		ID: "date-leap-second", Title: "a leap second", Rule: "date.leap-second", Validity: Habit, Changes: dateFields,
		Advice: "Write second 59.",
		find:   standardDates(isLeapSecond, setSeconds("59")),
	}, {
		ID: "date-short-year", Title: "a year of two digits", Rule: "date.short-year", Validity: Habit,
		Advice: "Write all four digits of the year.",
		find: standardDates(func(d date) bool { return len(d.year) == 2 },
			func(d *date) { d.year = d.instant.Format("2006") }),
		respell: standardDates(canBeShortened, func(d *date) { d.year = d.year[2:] }),
	}, {
		ID: "date-fraction", Title: "a fraction of a second", Rule: "date.rfc3339.fraction", Changes: dateFields,
		Advice: "Give whole seconds.",
		find:   standardDates(func(d date) bool { return d.fraction != "" }, setFraction("")),
		respell: standardDates(func(d date) bool { return !d.isMail && d.seconds != "" && d.fraction == "" },
			eachOf(setFraction, ".0", ".000", ".000000000000")...),
	}, {
		ID: "date-to-the-minute", Title: "a W3C date with no seconds", Rule: "date.w3cdtf.time",
		Advice:  "Give the seconds.",
		find:    standardDates(func(d date) bool { return !d.isMail && d.seconds == "" }, setSeconds("00")),
		respell: standardDates(isOnTheMinute, setSeconds("")),
	}}
}

func usualCase(d *date) {
	capitalised := func(name string) string {
		return strings.ToUpper(name[:min(len(name), 1)]) + strings.ToLower(name[min(len(name), 1):])
	}
	d.weekday, d.month, d.zone = capitalised(d.weekday), capitalised(d.month), strings.ToUpper(d.zone)
}

func addOptionalParts(d *date) {
	d.weekday = cmp.Or(d.weekday, d.instant.Format("Mon"))
	d.seconds, d.day = cmp.Or(d.seconds, "00"), ("0" + d.day)[len(d.day)-1:]
}

func mailDateTraits() []*Trait {
	const group = "rfc-822-spelling"
	// changedBy visits the RSS dates to which an edit makes a difference.
	changedBy := func(change func(*date)) scan {
		return standardDates(func(d date) bool {
			changed := d
			if d.isMail {
				change(&changed)
			}
			return changed.dateParts != d.dateParts
		}, change)
	}
	inCase := func(change func(string) string) func(*date) {
		return func(d *date) { d.weekday, d.month, d.zone = change(d.weekday), change(d.month), change(d.zone) }
	}
	isUT := func(d date) bool {
		return d.isMail && (strings.EqualFold(d.zone, "UT") || strings.EqualFold(d.zone, "Z"))
	}
	isGMT := func(d date) bool { return d.isMail && d.offset() == 0 && len(d.zone) > 2 }
	return []*Trait{{
		ID: group, Title: "an RSS date that is valid but not in the plain form", Rule: "date.rfc822.optional-parts",
		Advice: "Write dates as in Sun, 12 Jan 2020 12:00:00 GMT.",
	}, {
		ID: "date-optional-parts", Title: "an RSS date with no weekday, no seconds or a one-digit day", Within: group,
		find: changedBy(addOptionalParts),
		respell: join(standardDates(isMail, func(d *date) { d.weekday = "" }),
			standardDates(func(d date) bool { return d.isMail && d.seconds == "00" }, setSeconds("")),
			changedBy(func(d *date) { d.day = strings.TrimPrefix(d.day, "0") })),
	}, {
		ID: "date-letter-case", Title: "an RSS date with names in an unusual letter case", Rule: "date.rfc822.any-case",
		Within:  group,
		find:    changedBy(usualCase),
		respell: standardDates(isMail, inCase(strings.ToLower), inCase(strings.ToUpper)),
	}, {
		ID: "date-spacing", Title: "an RSS date with unusual spaces or a comment",
		Rule: "date.rfc822.space-and-comments", Within: group,
		find: changedBy(func(d *date) { d.spaced = false }),
		respell: dates(isMail,
			func(d date) string { return strings.ReplaceAll(d.text, " ", "  ") },
			func(d date) string { return strings.ReplaceAll(d.text, " ", "\t") },
			func(d date) string { return d.text + " (local time)" }),
	}, {
		ID: "date-zone-ut", Title: "the zone UT or Z in an RSS date", Rule: "date.rfc822.universal-zone", Within: group,
		find:    standardDates(isUT, setZone("GMT")),
		respell: standardDates(isGMT, setZone("UT"), setZone("Z")),
	}}
}

// atOffset moves a date to the zone that is some minutes ahead of universal time.
func atOffset(minutes int) func(*date) {
	return func(d *date) {
		instant := d.instant.In(time.FixedZone("", minutes*60))
		d.dateParts = d.movedTo(instant)
		d.zone = cutDate(plainDate(instant, d.standard)).zone
	}
}

func inAmericanZone(name string) func(*date) {
	return func(d *date) {
		atOffset(americanZones[name] * 60)(d)
		d.zone = name
	}
}

func zoneTraits() []*Trait {
	isMovable := func(d date) bool { return !isLeapSecond(d) && d.instant.Year() > 1 && d.instant.Year() < 9999 }
	isAmerican := func(d date) bool { return americanZones[strings.ToUpper(d.zone)] != 0 && isMovable(d) }
	offsets := func(isMail bool) scan {
		return standardDates(func(d date) bool {
			return d.isMail == isMail && d.zone[0] < 'A' && d.offset() != 0 && isMovable(d)
		}, atOffset(0))
	}
	movable := func(isMail bool, moves []func(*date)) scan {
		canMove := func(d date) bool { return d.isMail == isMail && isMovable(d) && len(d.year) == 4 }
		return standardDates(canMove, moves...)
	}
	toOffsets := eachOf(atOffset, 120, -480, 330, -210, -30, 840)
	return []*Trait{{
		ID: "date-offset", Title: "a date that is not in universal time", Rule: "date.rfc822.offset",
		Advice: "Give dates in universal time.",
	}, {
		ID: "rfc-822-offset", Title: "an RSS date with an offset", Within: "date-offset",
		settingFor: among("rfc-822-spelling date-american-zone"),
		find:       offsets(true),
		respell:    movable(true, toOffsets),
	}, {
		ID: "rfc-3339-offset", Title: "an RFC 3339 date with an offset", Rule: "date.rfc3339.offset",
		Within:     "date-offset",
		settingFor: among("date-lower-case-atom date-lower-case-json loose-date date-fraction date-to-the-minute"),
		find:       offsets(false),
		respell:    movable(false, toOffsets),
	}, {
		ID: "date-american-zone", Title: "a North American zone name, such as EST", Rule: "date.rfc822.american-zone",
		Advice:  "Give the zone as an offset, such as -0500, or use GMT.",
		find:    standardDates(isAmerican, atOffset(0)),
		respell: movable(true, eachOf(inAmericanZone, "EST", "EDT", "CST", "CDT", "MST", "MDT", "PST", "PDT")),
	}, {
		ID: "date-military-zone", Title: "a military zone letter", Rule: "date.zone.doubtful", Validity: Habit,
		Changes: dateFields, Advice: "Give the zone as an offset, or use GMT.",
		find: standardDates(isMilitary, setZone("GMT")),
	}}
}
