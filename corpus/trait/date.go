package trait

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/parser"
	"github.com/feedproof/feedproof/spec"
)

// dateStandard is the specification that a date's element prescribes.
type dateStandard uint8

const (
	rfc822 dateStandard = iota
	// rfc3339 is that of Atom 1.0 and JSON Feed, and w3cdtf that of Atom 0.3.
	rfc3339
	w3cdtf
	// advisedW3CDTF is that of Dublin Core, which demands no form.
	advisedW3CDTF
)

var dateStandards = map[string]dateStandard{
	"pubDate": rfc822, "lastBuildDate": rfc822, "expirationDate": rfc822,
	"updated": rfc3339, "published": rfc3339, "atom:updated": rfc3339, "atom:published": rfc3339,
	"date_published": rfc3339, "date_modified": rfc3339,
	"modified": w3cdtf, "issued": w3cdtf, "created": w3cdtf,
	"dc:date": advisedW3CDTF, "dcterms:modified": advisedW3CDTF, "dcterms:issued": advisedW3CDTF,
	"dcterms:created": advisedW3CDTF, "sy:updateBase": advisedW3CDTF,
}

// date is a date in a feed.
type date struct {
	owner    *node
	text     string
	standard dateStandard
	// instant is what the reference parser reads, in the date's own offset if its form is standard.
	instant time.Time
	// isStandard says that its standard allows its form. Only then does it have parts.
	isStandard bool
	dateParts
	// fault is the id of the trait for the way in which a readable date breaks its standard, or "".
	fault string
}

// dateParts is a date in one of the two standard families, cut up so that one thing can be changed.
type dateParts struct {
	isMail bool
	// weekday and spaced are only of RFC 822, and separator and fraction only of the other family.
	weekday, day, month, year, separator, clock, seconds, fraction, zone string
	spaced                                                               bool
}

var (
	rfc822Date = regexp.MustCompile(`(?i)^(?:(Mon|Tue|Wed|Thu|Fri|Sat|Sun) ?, ?)?(\d\d?) ` +
		`(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) (\d\d|\d{4}) (\d\d ?: ?\d\d)(?: ?: ?(\d\d))? ` +
		`(UT|GMT|[ECMP][SD]T|[A-IK-Z]|[+-]\d{4})$`)
	w3cDate     = regexp.MustCompile(`^(\d{4})-(\d\d)-(\d\d)([Tt])(\d\d:\d\d)(?::(\d\d)(\.\d+)?)?([Zz]|[+-]\d\d:\d\d)$`)
	mailComment = regexp.MustCompile(`\([^()]*\)`)
)

func (p dateParts) String() string {
	clock := p.clock
	if p.seconds != "" {
		clock += ":" + p.seconds
	}
	if !p.isMail {
		return p.year + "-" + p.month + "-" + p.day + p.separator + clock + p.fraction + p.zone
	}
	words := []string{p.weekday + ",", p.day, p.month, p.year, clock, p.zone}
	if p.weekday == "" {
		words = words[1:]
	}
	if p.spaced {
		return strings.Join(words, "  ")
	}
	return strings.Join(words, " ")
}

func cutDate(text string) *dateParts {
	if m := w3cDate.FindStringSubmatch(text); m != nil {
		return &dateParts{
			year: m[1], month: m[2], day: m[3], separator: m[4], clock: m[5], seconds: m[6], fraction: m[7], zone: m[8],
		}
	}
	// Comments nest, but hardly ever more than once.
	bare := mailComment.ReplaceAllString(mailComment.ReplaceAllString(text, " "), " ")
	m := rfc822Date.FindStringSubmatch(collapse(bare))
	if m == nil {
		return nil
	}
	parts := &dateParts{
		isMail: true, weekday: m[1], day: m[2], month: m[3], year: m[4],
		clock: strings.ReplaceAll(m[5], " ", ""), seconds: m[6], zone: m[7],
	}
	parts.spaced = parts.String() != text
	return parts
}

// fits reports whether a standard allows a date's form.
func (p dateParts) fits(standard dateStandard) bool {
	isEndOfDay := strings.HasPrefix(p.clock, "24")
	return p.isMail == (standard == rfc822) && (standard != rfc3339 || p.seconds != "") && !isEndOfDay
}

var americanZones = map[string]int{
	"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
}

// offset returns the seconds by which the zone is ahead of universal time.
func (p dateParts) offset() int {
	number, err := strconv.Atoi(strings.Replace(p.zone, ":", "", 1))
	if err != nil {
		return americanZones[strings.ToUpper(p.zone)] * 3600
	}
	return number/100*3600 + number%100*60
}

func zoneOf(p dateParts) *time.Location { return time.FixedZone("", p.offset()) }

// readDate asks the reference parser for the instant that a text names. It is zero if there is none.
func readDate(text string) time.Time {
	const document = `<rss version="2.0"><channel><pubDate>%s</pubDate></channel></rss>`
	read, err := parser.Parse(fmt.Appendf(nil, document, markup.Escape(text)))
	if err != nil {
		return time.Time{}
	}
	return read.Published
}

func (f *feed) allDates() []date {
	if f.dates != nil {
		return f.dates
	}
	for _, n := range f.elements {
		standard, isDate := dateStandards[n.Key]
		if !isDate || !n.IsLeaf() || n.CutOff || f.is(atom) == (standard == rfc822) && isCore(f, n) {
			continue
		}
		if standard == rfc3339 && f.format == spec.Atom03 {
			standard = w3cdtf
		}
		d := date{owner: n, text: f.value(n), standard: standard}
		d.instant = readDate(d.text)
		if parts := cutDate(d.text); parts != nil && parts.fits(standard) && !d.instant.IsZero() {
			d.isStandard, d.dateParts, d.instant = true, *parts, d.instant.In(zoneOf(*parts))
		}
		d.fault = dateFault(f, d)
		f.dates = append(f.dates, d)
	}
	return f.dates
}

// plainDate writes an instant in the plainest form of a standard, in the instant's own offset.
func plainDate(instant time.Time, standard dateStandard) string {
	if standard != rfc822 {
		return instant.Format(time.RFC3339Nano)
	}
	return strings.Replace(instant.Format(time.RFC1123Z), "+0000", "GMT", 1)
}

// movedTo returns the parts of another instant, written in the same way as far as that can be.
func (p dateParts) movedTo(instant time.Time) dateParts {
	standard := map[bool]dateStandard{true: rfc822, false: rfc3339}[p.isMail]
	other := *cutDate(plainDate(instant, standard))
	inCaseOf := func(model, name string) string {
		switch model {
		case "":
			return ""
		case strings.ToLower(model):
			return strings.ToLower(name)
		case strings.ToUpper(model):
			return strings.ToUpper(name)
		}
		return name
	}
	if len(p.day) == 1 {
		other.day = strings.TrimPrefix(other.day, "0")
	}
	p.weekday, p.month = inCaseOf(p.weekday, other.weekday), inCaseOf(p.month, other.month)
	p.day, p.year, p.clock = other.day, other.year[len(other.year)-len(p.year):], other.clock
	return p
}

// dates visits the dates that pass a test, once with each way of writing them again.
func dates(passes func(date) bool, rewrites ...func(date) string) scan {
	setValue := func(rewrite func(date) string) func(*feed, date) {
		return func(_ *feed, d date) { d.owner.SetValue(rewrite(d)) }
	}
	return visitEach((*feed).allDates, func(d date) *node { return d.owner },
		func(_ *feed, d date) bool { return passes(d) }, eachOf(setValue, rewrites...))
}

// standardDates is dates for those in a standard form, of which each edit changes some parts.
func standardDates(passes func(date) bool, edits ...func(*date)) scan {
	rewrite := func(change func(*date)) func(date) string {
		return func(d date) string {
			change(&d)
			return d.String()
		}
	}
	return dates(func(d date) bool { return d.isStandard && passes(d) }, eachOf(rewrite, edits...)...)
}
