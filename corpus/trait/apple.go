package trait

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/spec/grammar"
)

var appleFields = []string{"itunes", "items.itunes", "items.enclosures"}

func isOneOf(words string) test {
	isListed := oneOf(words)
	return valueIs(func(text string) bool { return isListed(strings.ToLower(text)) })
}

var clockDuration = regexp.MustCompile(`^\d+(:\d\d?){1,2}$`)

// isListedCategory reports whether a podcast directory has a top-level category with a name.
func isListedCategory(name string) bool {
	return slices.ContainsFunc(grammar.Directories(), func(d grammar.Directory) bool {
		_, isListed := d.Categories[name]
		return isListed
	})
}

func inSeconds(duration string) string {
	seconds := 0
	for part := range strings.SplitSeq(duration, ":") {
		number, _ := strconv.Atoi(part) // The pattern has let only digits through.
		seconds = seconds*60 + number
	}
	return strconv.Itoa(seconds)
}

// appleTraits follow Apple's guide for podcasters. It is no format's specification, so breaking it is at
// worst discouraged.
func appleTraits() []*Trait {
	explicit, durations := fields("itunes:explicit"), fields("itunes:duration")
	categories, numbers := fields("itunes:category"), fields("itunes:season itunes:episode")
	otherThan := func(nodes choice, words, usual string) scan {
		return where(nodes, allOf(hasText, not(isOneOf(words))), setValue(usual))
	}
	isPositive := valueIs(func(text string) bool { return isCount(text) && strings.Trim(text, "0") != "" })
	return []*Trait{{
		ID: "apple-bad-value", Title: "an iTunes value that Apple does not define", Rule: "itunes.value.unreadable",
		Validity: Discouraged, Changes: appleFields,
		Advice: "Use true or false for explicit, episodic or serial for type, full, trailer or bonus for episodeType, " +
			"and a whole number for season and episode.",
		find: join(otherThan(explicit, "true false yes no explicit clean", "false"),
			otherThan(fields("itunes:type"), "episodic serial", "episodic"),
			otherThan(fields("itunes:episodeType"), "full trailer bonus", "full"),
			where(numbers, valueIsNot(isCount), setValue("1"))),
		alter: every(fields("itunes:explicit itunes:type itunes:episodeType itunes:season itunes:episode"),
			setValue("soon")),
	}, {
		ID: "apple-zero", Title: "season or episode 0", Rule: "itunes.episode.numbers", Validity: Discouraged,
		Changes: appleFields, Advice: "Number seasons and episodes from 1, or leave the number out.",
		find: where(numbers, allOf(valueIs(isCount), not(isPositive)), setValue("1")),
	}, {
		ID: "apple-older-explicit", Title: "yes, no or clean for itunes:explicit", Rule: "itunes.explicit.older-words",
		Validity: Discouraged, Advice: "Write true or false.",
		find: join(where(explicit, isOneOf("yes explicit"), setValue("true")),
			where(explicit, isOneOf("no clean"), setValue("false"))),
		respell: join(where(explicit, isOneOf("true"), setValue("yes"), setValue("Explicit")),
			where(explicit, isOneOf("false"), setValue("no"), setValue("Clean"))),
	}, {
		ID: "apple-image-without-href", Title: "an itunes:image with no href", Rule: "itunes.image.href",
		Validity: Discouraged, Changes: append([]string{"image", "image_caption", "items.image_url"}, appleFields...),
		Advice: "Give the artwork's address in the href attribute.",
		find: where(fields("itunes:image"), not(hasFilledAttr("href")), func(_ *feed, n *node) {
			n.Kids, n.Attrs, n.Tail = nil, nil, "/>"
			n.SetAttr("href", exampleSite+"art.jpg")
		}),
	}, {
		ID: "apple-unknown-category", Title: "an itunes:category that Apple does not list",
		Rule: "itunes.category.text", Validity: Discouraged, Changes: appleFields,
		Advice: "Choose one of Apple's present categories.",
		find:   where(categories, not(attrIs("text", isListedCategory)), setAttr("text", "Arts")),
	}, {
		ID: "several-apple-categories", Title: "several iTunes categories or subcategories",
		Rule: "itunes.category.several", Changes: appleFields, Advice: "Put the most important one first.",
		find: where(keyed("itunes:category"), not(isFirstOfItsKey), drop),
		alter: every(categories, func(f *feed, n *node) {
			f.addAfter(n, f.markup(n.Parent, `<itunes:category text="Music"/>`))
		}),
	}, {
		ID: "clock-duration", Title: "a duration written with colons", Rule: "itunes.duration.clock",
		Advice: "Give the duration in seconds.",
		find:   where(durations, valueIs(clockDuration.MatchString), mapValue(inSeconds)),
		respell: where(durations, allOf(isPositive, not(isAbove(1<<20))), mapValue(asClock("%d:%02d:%02d")),
			mapValue(asClock("%02d:%02d:%02d"))),
	}, {
		ID: "odd-duration", Title: "a duration that is neither seconds nor a clock time",
		Rule: "itunes.duration.fraction", Validity: Habit, Changes: appleFields,
		Advice: "Give the duration in whole seconds.",
		find:   where(durations, allOf(valueIsNot(isCount), valueIsNot(clockDuration.MatchString)), setValue("60")),
		alter:  every(durations, setValue("1.5"), setValue("45 min"), setValue("1:2:3:4")),
	}}
}

func asClock(format string) func(string) string {
	return func(duration string) string {
		seconds, _ := strconv.Atoi(duration) // Only counts are offered.
		return fmt.Sprintf(format, seconds/3600, seconds/60%60, seconds%60)
	}
}
