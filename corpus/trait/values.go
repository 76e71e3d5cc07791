package trait

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec/uri"
)

// The traits of this file are about what the formats' own elements and attributes hold.

func isCount(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

var (
	mediaTypePattern = regexp.MustCompile(`^[\w.+-]+/[\w.+-]+\s*(;|$)`)
	coordinates      = regexp.MustCompile(`^[\d.eE+-]+([\s,]+[\d.eE+-]+)+$`)
)

func enclosureTraits() []*Trait {
	changes := []string{"items.enclosures", "items.audio_url", "items.image_url"}
	enclosures, hasURL := itemFields("enclosure").in(rss), hasFilledAttr("url")
	isLarge := func(size string) bool {
		if !isCount(size) {
			return false
		}
		number, _ := strconv.ParseFloat(size, 64) // One that is out of range comes back as infinity.
		return number > math.MaxInt32
	}
	largeSizes := func(name string) scan {
		return where(keyed("enclosure link media:content"), attrIs(name, isLarge), setAttr(name, "1000"))
	}
	objects := keyed("media:content").that(hasURL, not(hasFilledAttr("medium")))
	isUntyped := func(f *feed, n *node) bool { return f.mediaType(n) == "" }
	isVague := func(f *feed, n *node) bool {
		return isUntyped(f, n) || strings.HasSuffix(f.mediaType(n), "/octet-stream")
	}
	return []*Trait{{
		ID: "enclosure-without-url", Title: "an enclosure with no address", Rule: "rss20.enclosure.no-url",
		Validity: Invalid, Changes: changes, Advice: "Give the url attribute, or leave the enclosure out.",
		find:    where(enclosures, not(hasURL), drop),
		respell: in(rss, every(items, addMarkup("<enclosure/>"), addMarkup(`<enclosure url="" length="0" type=""/>`))),
	}, {
		ID: "enclosure-length", Title: "an enclosure whose length is missing or is no number",
		Rule: "rss20.enclosure.faulty", Validity: Invalid, Changes: changes,
		Advice: "Give the size in bytes, or 0 if it is not known.",
		find:   where(enclosures, allOf(hasURL, not(attrIs("length", isCount))), setAttr("length", "1000")),
		alter: where(enclosures, hasURL, deleteAttr("length"), setAttr("length", ""), setAttr("length", "big"),
			setAttr("length", "1,000"), setAttr("length", "-1")),
	}, {
		ID: "enclosure-type", Title: "an enclosure whose type is missing or is no media type",
		Rule: "rss20.enclosure.faulty", Validity: Invalid, Latitude: MayInferOtherwise, Changes: changes,
		Advice: "Give the file's media type, such as audio/mpeg.",
		find: where(enclosures, allOf(hasURL, not(attrIs("type", mediaTypePattern.MatchString))),
			setAttr("type", "audio/mpeg")),
		alter: where(enclosures, hasURL, deleteAttr("type"), setAttr("type", ""), setAttr("type", "mp3")),
	}, {
		ID: "enclosure-zero-length", Title: "an enclosure of length 0", Rule: "rss20.enclosure.unknown-length",
		Changes: changes, Advice: "Give the size in bytes.",
		find:  where(enclosures, attrIs("length", equalTo("0")), setAttr("length", "1000")),
		alter: where(enclosures, hasURL, setAttr("length", "0")),
	}, {
		ID: "odd-measure", Title: "a size, a duration or another number in an extension that cannot be read",
		Rule: "media.content.unreadable", Validity: Habit, Changes: anyField(),
		Advice: "Give a plain number, with no unit.",
		find: join(oddMeasures,
			where(keyed("podcast:season podcast:episode sy:updateFrequency slash:comments thr:total"),
				valueIsNot(isCount), setValue("1")),
			where(keyed("georss:point georss:box georss:line georss:polygon gml:pos gml:posList"),
				valueIsNot(coordinates.MatchString), drop)),
		alter: every(keyed("media:content media:thumbnail"), setAttr("width", "100%"), setAttr("height", ""),
			setAttr("width", "1.5")),
	}, {
		ID: "unlabelled-media", Title: "a media object with neither a type nor a medium", Rule: "media.content.kind",
		Latitude: MayInferOtherwise, ModelOnly: true, Changes: append(changes, "items.media", "image_caption"),
		Advice: "Give the object's media type.",
		find:   where(objects.and(enclosures.that(not(isUntyped))), isVague, setAttr("type", "video/mp4")),
	}, {
		ID: "large-size", Title: "a size of 2 GiB or more", Rule: "rss20.enclosure.attributes",
		Changes: append(changes, "items.media", "items.links"),
		Advice:  "Some readers hold sizes in 32 bits; offer a smaller file too.",
		find:    join(largeSizes("length"), largeSizes("fileSize")),
		alter:   where(enclosures, hasURL, setAttr("length", "3000000000")),
	}}
}

func oddMeasures(f *feed, visit visitor) {
	for _, n := range keyed("media:content media:thumbnail media:player link")(f) {
		for _, name := range []string{"fileSize", "duration", "bitrate", "width", "height", "length"} {
			if n.Attr(name) != nil && !isCount(f.AttrValue(n, name)) {
				visit(n, func() { n.SetAttr(name, "100") })
			}
		}
	}
}

func (f *feed) isPermalink(guid *node) bool {
	claim := f.AttrValue(guid, "isPermaLink") // the DTD may give a default
	for _, attr := range guid.Attrs {
		if strings.EqualFold(attr.Name, "isPermaLink") {
			claim = f.AttrValue(guid, attr.Name)
		}
	}
	return claim == "" || strings.EqualFold(claim, "true")
}

func guidTraits() []*Trait {
	guids := itemFields("guid").in(rss).that(hasText)
	isClaim := func(a markup.Attr) bool { return strings.EqualFold(a.Name, "isPermaLink") }
	hasClaim := func(_ *feed, n *node) bool { return slices.ContainsFunc(n.Attrs, isClaim) }
	setClaim := func(n *node, isPermalink bool) {
		n.Attrs = slices.DeleteFunc(n.Attrs, isClaim)
		n.SetAttr("isPermaLink", strconv.FormatBool(isPermalink))
	}
	return []*Trait{{
		ID: "odd-permalink-flag", Title: "an isPermaLink that is misspelt, or neither true nor false",
		Rule: "rss20.guid.doubtful-permalink", Validity: Invalid, Advice: `Write isPermaLink="true" or "false".`,
		find: where(guids, allOf(hasClaim, not(attrIs("isPermaLink", oneOf("true false")))),
			func(f *feed, n *node) { setClaim(n, f.isPermalink(n)) }),
		respell: where(guids, not((*feed).isPermalink), setAttr("isPermaLink", "False"), setAttr("isPermaLink", "no")),
	}, {
		ID: "false-permalink", Title: "a guid that is no address but is not marked so", Rule: "rss20.guid.false-claim",
		Validity: Invalid, Advice: `Add isPermaLink="false" to the guid.`,
		find: where(guids, allOf((*feed).isPermalink, not(valueIs(uri.IsAbsolute))),
			func(_ *feed, n *node) { setClaim(n, false) }),
		respell: where(guids, not(valueIs(uri.IsAbsolute)), deleteAttr("isPermaLink")),
	}, {
		ID: "guid-other-than-link", Title: "a permalink guid that differs from the link", Rule: "rss20.guid.link-first",
		Advice: `Add isPermaLink="false" to the guid.`,
		find: where(guids, func(f *feed, n *node) bool {
			link := f.filled(n.Parent, "link")
			return f.isPermalink(n) && uri.IsAbsolute(f.value(n)) && link != nil && f.value(link) != f.value(n)
		}, func(_ *feed, n *node) { setClaim(n, false) }),
	}}
}

// languageTag is the form of RFC 3066, which every later tag has too.
var languageTag = regexp.MustCompile(`^[A-Za-z]{1,8}(-[A-Za-z0-9]{1,8})*$`)

func isAbove(limit int) test {
	return valueIs(func(text string) bool {
		number, _ := strconv.Atoi(text) // What is no number is not above the limit.
		return number > limit
	})
}

func channelValueTraits() []*Trait {
	numbers := keyed("ttl hour width height")
	isWeekday := oneOf("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
	return []*Trait{{
		ID: "bad-channel-value", Title: "a ttl, an hour, a day or an image size that cannot be read",
		Rule: "rss20.channel.bad-value", Validity: Invalid,
		Changes: []string{"ttl", "skip_hours", "skip_days", "image"},
		Advice:  "Give a whole number, or a day's English name.",
		find: in(rss, join(where(numbers, not(valueIs(isCount)), setValue("12")),
			where(keyed("hour"), isAbove(24), setValue("12")),
			where(keyed("day"), not(valueIs(isWeekday)), setValue("Monday")))),
		alter: in(rss, every(keyed("ttl hour width height day"), setValue("soon"), setValue("-1"), setValue("1.5"))),
	}, {
		ID: "huge-ttl", Title: "a ttl of thousands of years", Rule: "rss20.channel.bad-value", Validity: Habit,
		Changes: []string{"ttl"}, Advice: "Give the minutes for which the feed may be cached, such as 60.",
		find:  where(keyed("ttl"), isAbove(math.MaxInt32-1), setValue("60")),
		alter: every(keyed("ttl"), setValue("3000000000")),
	}, {
		ID: "hour-24", Title: "hour 24 in skipHours", Rule: "rss20.channel.hour-24", Validity: Habit,
		Advice:  "Write 0 for midnight.",
		find:    where(keyed("hour"), valueIs(equalTo("24")), setValue("0")),
		respell: where(keyed("hour"), valueIs(equalTo("0")), setValue("24")),
	}, {
		ID: "large-image", Title: "an image wider than 144 or higher than 400", Rule: "rss20.image.loose",
		Validity: Invalid, Changes: []string{"image"},
		Advice: "Leave the width and the height out, or use a smaller image.",
		find: in(rss, join(where(keyed("width"), isAbove(144), setValue("144")),
			where(keyed("height"), isAbove(400), setValue("400")))),
		alter: in(rss, every(keyed("width height"), setValue("1400"))),
	}, {
		ID: "faulty-language", Title: "a language that is no language tag", Rule: "rss20.channel.language",
		Validity: Invalid, Changes: []string{"language", "items.language"}, Advice: "Write a tag such as en or en-GB.",
		find: join(where(fields("language"), valueIsNot(languageTag.MatchString), setValue("en")),
			where(allElements, allOf(hasFilledAttr("xml:lang"), not(attrIs("xml:lang", languageTag.MatchString))),
				setAttr("xml:lang", "en"))),
		alter: where(fields("language"), hasText, setValue("en_US")),
	}}
}
