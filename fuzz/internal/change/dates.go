package change

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/feedproof/feedproof/corpus/trait"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec/rules"
)

const (
	layoutRule = "date.spelling.layout"
	namesRule  = "date.spelling.names"
	zoneRule   = "date.zone.spellings"
	isoRule    = "date.iso.variants"
)

// instant has a day and an hour above twelve, and a month whose name publishers shorten in two ways.
var instant = time.Date(2023, time.September, 21, 17, 8, 0, 0, time.UTC)

// dateHabit is one way to write one part of a date, which it replaces in the pattern of RFC 822.
type dateHabit struct{ id, part, text, rule string }

// usualParts writes the instant as RFC 822 has it. The order names the other parts.
var usualParts = map[string]string{
	"order": "{weekday}{comma}{day} {month} {year}{joint}{time}{zone}", "weekday": "Thu", "comma": ", ",
	"day": "21", "month": "Sep", "year": "2023", "joint": " ", "time": "17:08:00", "zone": " +0000",
}

var dateHabits = []dateHabit{
	{"date-no-weekday", "order", "{day} {month} {year}{joint}{time}{zone}", "date.rfc822.optional-parts"},
	{"date-month-first", "order", "{weekday}{comma}{month} {day} {year}{joint}{time}{zone}", layoutRule},
	{"date-american", "order", "{month} {day}, {year}{joint}{time}{zone}", layoutRule},
	{"date-american-weekday", "order", "{weekday}{comma}{month} {day}, {year}{joint}{time}{zone}", layoutRule},
	{"date-year-last", "order", "{weekday} {month} {day} {time}{zone} {year}", layoutRule},
	{"date-hyphens", "order", "{weekday}{comma}{day}-{month}-{year}{joint}{time}{zone}", layoutRule},
	{"date-numeric", "order", "{year}-09-21{joint}{time}{zone}", isoRule},
	{"date-slashes", "order", "{year}/09/21{joint}{time}{zone}", layoutRule},
	{"date-full-weekday", "weekday", "Thursday", namesRule},
	{"date-long-weekday", "weekday", "Thurs", namesRule},
	{"date-wrong-weekday", "weekday", "Mon", "date.weekday.ignored"},
	{"date-tight-comma", "comma", ",", layoutRule},
	{"date-no-comma", "comma", " ", layoutRule},
	{"date-ordinal", "day", "21st", layoutRule},
	{"date-full-month", "month", "September", namesRule},
	{"date-long-month", "month", "Sept", namesRule},
	{"date-dotted-month", "month", "Sep.", namesRule},
	{"date-comma-after-month", "month", "Sep,", layoutRule},
	{"date-short-year", "year", "23", "date.short-year"},
	{"date-comma-before-time", "joint", ", ", layoutRule},
	{"date-at-time", "joint", " at ", layoutRule},
	{"date-dash-before-time", "joint", " - ", layoutRule},
	{"date-no-seconds", "time", "17:08", "date.rfc822.optional-parts"},
	{"date-twelve-hours", "time", "5:08 PM", layoutRule},
	{"date-twelve-hours-seconds", "time", "05:08:00 pm", layoutRule},
	{"date-fraction", "time", "17:08:00.000", layoutRule},
	{"date-zone-gmt", "zone", " GMT", "date.rfc822.universal-zone"},
	{"date-zone-utc", "zone", " UTC", zoneRule},
	{"date-zone-z", "zone", " Z", "date.rfc822.universal-zone"},
	{"date-zone-colon", "zone", " +00:00", zoneRule},
	{"date-zone-hours", "zone", " +00", zoneRule},
	{"date-zone-tight", "zone", "+0000", zoneRule},
	{"date-zone-after-gmt", "zone", " GMT+0000", zoneRule},
	{"date-zone-and-name", "zone", " +0000 (UTC)", "date.rfc822.space-and-comments"},
	{"date-zone-then-name", "zone", " +0000 UTC", zoneRule},
}

// withHabits writes the instant with some habits, and reports whether each of them shows.
func withHabits(habits ...dateHabit) (Value, bool) {
	value, parts := Value{Syntax: Dates}, map[string]string{}
	for _, habit := range habits {
		if parts[habit.part] != "" {
			return Value{}, false
		}
		parts[habit.part] = habit.text
		value.habits = append(value.habits, habit.id)
		if value.Rule == "" || rules.Lookup(habit.rule).Level != rules.Required {
			value.Rule = habit.rule
		}
	}
	value.Text = usualParts["order"]
	if order := parts["order"]; order != "" {
		value.Text = order
	}
	for part, usual := range usualParts {
		text, isUnusual := parts[part]
		if isUnusual && part != "order" && !strings.Contains(value.Text, "{"+part+"}") {
			return Value{}, false
		}
		if !isUnusual {
			text = usual
		}
		value.Text = strings.Replace(value.Text, "{"+part+"}", text, 1)
	}
	return value, true
}

var zones = []struct {
	name  string
	hours float64
}{
	{"EST", -5}, {"EDT", -4}, {"CST", -6}, {"CDT", -5}, {"MST", -7}, {"MDT", -6}, {"PST", -8}, {"PDT", -7},
	{"CET", 1}, {"CEST", 2}, {"EET", 2}, {"EEST", 3}, {"WET", 0}, {"WEST", 1}, {"MSK", 3}, {"JST", 9}, {"KST", 9},
	{"AEST", 10}, {"AEDT", 11}, {"NZST", 12}, {"NZDT", 13}, {"AKST", -9}, {"HST", -10},
}

var brokenDates = []string{
	"", " ", "soon", "0", "-1", "1695316080", "1695316080000", "99999999999999999999", ",", "T", "Z", "Thu,", "+0000",
	"0000-00-00T00:00:00Z", "0000-00-00 00:00:00", "0001-01-01T00:00:00+14:00", "0001-01-01T00:00:00Z",
	"9999-12-31T23:59:59-14:00", "10000-01-01T00:00:00Z", "-0001-11-30T00:00:00Z", "2023-02-30T00:00:00Z",
	"2023-13-01T00:00:00Z", "2023-09-21T24:00:00Z", "2016-12-31T23:59:60Z", "2023-09-21T17:08:00+24:00",
	"2023-09-21T17:08:00+99:99", "2023-09-21T17:08:00.Z", "2023-09-21T", "2023-W38-4", "2023-09-21T17:08:00+",
	"Mon, 01 Jan 0001 00:00:00 +1400", "Fri, 31 Dec 9999 23:59:59 -1400", "Mon, 30 Nov -0001 00:00:00 +0000",
	"Thu, 31 Feb 2023 17:08:00 GMT", "Thu, 21 Sep 2023 25:61:61 GMT", "Thu, 21 Sep 2023 17:08:00 +2500",
	"Thu, 21 Sep 2023 17:08:00 -9999", "Thu, 21 Sep 2023 17:08:00 XYZ", "Thu, 21 Sep 2023 17:08:00 GMT+",
	"Thu, 21 Sep 2023 17:08:00 Europe/Paris", "Thu, 21 Sep 2023 17:08:00 Etc/", "Thu, 21 Foo 2023 17:08:00 GMT",
	"Thu, 00 Sep 2023 17 GMT", "Thu, 21 Sep 99999999999 17:08:00 GMT", "jeu., 21 sept. 2023 17:08:00 +0000",
	"Do, 21 Okt 2023 17:08:00 +0000", "jue, 21 dic 2023 17:08:00 +0000", "٢٠٢٣-٠٩-٢١", "Thu, 21 Sep 2023 17:08:00 (",
}

func dateValues() []Value {
	var readable []Value
	for _, habit := range dateHabits {
		value, _ := withHabits(habit)
		readable = append(readable, value)
	}
	var zoneless []Value
	for _, t := range trait.All() {
		for _, layout := range t.DateLayouts() {
			value := Value{Syntax: Dates, Text: instant.Format(layout), Rule: t.Rule}
			switch t.Rule {
			case "date.no-zone":
				// Where the zone is left to the parser, it may lose the value or take any.
				zoneless = append(zoneless, value.Unasserted())
			case "date.day-alone":
				zoneless = append(zoneless, value)
			default:
				readable = append(readable, value)
			}
		}
	}
	for _, zone := range zones {
		local := instant.In(time.FixedZone(zone.name, int(zone.hours*3600)))
		readable = append(readable, values(Dates, "date.zone.abbreviations", local.Format(time.RFC1123))...)
	}
	for _, hours := range []int{7, -3} {
		local := instant.In(time.FixedZone(fmt.Sprintf("GMT%+d", hours), hours*3600))
		readable = append(readable, values(Dates, zoneRule, local.Format(time.RFC1123))...)
	}
	// The minutes of an offset take the sign of its hours, even if those are none.
	for _, minutes := range []int{345, -210, -30} {
		local := instant.In(time.FixedZone("", minutes*60))
		readable = append(readable, Value{Syntax: Dates, Text: local.Format(time.RFC1123Z), Rule: "date.rfc822.offset"},
			Value{Syntax: Dates, Text: local.Format(time.RFC3339), Rule: "date.rfc3339.offset"})
	}
	all := assertOnlyWhatIsRead(readable)
	// Tables of names hold slips, so each month is tried in both lengths, and with a day and an hour of one digit.
	for month := range 12 {
		date := time.Date(2023, time.January+time.Month(month), 1+month, 2*month, 8, 9, 0, time.UTC)
		all = append(all, values(Dates, "date.rfc822.calendar", date.Format("Mon, 2 Jan 2006 15:04:05 GMT"))...)
		all = append(all, values(Dates, namesRule, date.Format("Monday, 02 January 2006 15:04:05 -0700"))...)
	}
	all = append(all, values(Dates, "date.short-year", "Tue, 21 Sep 99 17:08:00 GMT")...)
	return slices.Concat(all, zoneless, values(Dates, "", brokenDates...),
		misspelt(Dates, instant.Format(time.RFC1123Z), "2023-09-21T17:08:00+01:00"))
}

// DatesWithHabits lists a date for each set of so many habits that can go together.
func DatesWithHabits(count int) []Value {
	var dates []Value
	var choose func(chosen, rest []dateHabit)
	choose = func(chosen, rest []dateHabit) {
		if len(chosen) < count {
			for i, habit := range rest {
				choose(append(slices.Clip(chosen), habit), rest[i+1:])
			}
		} else if value, fits := withHabits(chosen...); fits {
			dates = append(dates, value)
		}
	}
	choose(nil, dateHabits)
	return assertOnlyWhatIsRead(dates)
}

// assertOnlyWhatIsRead drops the rule of each date that the reference does not read as the instant
// that it was written from. What our own parser cannot read, no other is held to.
func assertOnlyWhatIsRead(dates []Value) []Value {
	dates = slices.Clone(dates)
	for i, date := range dates {
		data := `<rss version="2.0"><channel><pubDate>` + date.Text + `</pubDate></channel></rss>`
		if feed, err := reference.Parse(oracle.Input{Data: []byte(data)}); err != nil ||
			!feed.Published.Equal(instant) {
			dates[i].Rule, dates[i].habits = "", nil
		}
	}
	return dates
}

// StartsWithYear reports whether a date is written in the order of ISO 8601.
func (v Value) StartsWithYear() bool { return strings.HasPrefix(v.Text, instant.Format("2006")) }
