package report

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/spec"
)

// extensionNames and topicNames name the first part of a rule's id.
var (
	extensionNames = map[string]string{
		"content": "Content module", "dc": "Dublin Core", "feedburner": "FeedBurner", "googleplay": "Google Play",
		"itunes": "Apple Podcasts", "media": "Media RSS", "podcast": "Podcasting 2.0", "sy": "Syndication module",
	}
	topicNames = map[string]string{
		"atom03": "Atom 0.3", "atom10": "Atom 1.0", "json": "JSON Feed", "rss090": "RSS 0.90", "rss091": "RSS 0.91",
		"rss092": "RSS 0.92", "rss093": "RSS 0.93", "rss094": "RSS 0.94", "rss10": "RSS 1.0", "rss20": "RSS 2.0",
		"rss09x": "RSS 0.91 to 0.94", "detect": "Telling formats apart", "platform": "Platform habits",
		"recovery": "Faulty documents", "date": "Dates", "encoding": "Character encodings", "url": "URLs",
		"xml": "XML", "xmlns": "XML namespaces",
	}
)

// platformNames has the platforms whose names are more than their ids with a capital letter.
var platformNames = map[string]string{
	"art19": "ART19", "feedburner": "FeedBurner", "github": "GitHub", "hatenablog": "Hatena Blog",
	"livejournal": "LiveJournal", "microblog": "Micro.blog", "podcastindex": "Podcast Index",
	"soundcloud": "SoundCloud", "wordpress": "WordPress", "youtube": "YouTube",
}

func platformName(id string) string { return cmp.Or(platformNames[id], plain.Heading(id)) }

func topicName(topic string) string {
	return cmp.Or(topicNames[topic], extensionNames[topic], plain.Heading(topic))
}

func formatName(format string) string {
	if !spec.Format(format).Valid() {
		return format
	}
	return strings.NewReplacer("rss-", "RSS ", "atom-", "Atom ", "json-", "JSON Feed ",
		"-netscape", " Netscape", "-userland", " UserLand").Replace(format)
}

// thousands writes 1234 as "1,234".
func thousands(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0 && n > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// count is [plain.Count] with the thousands set apart.
func count(n int, noun string) string { return thousands(int64(n)) + " " + plain.Plural(n, noun) }

// only is a list of one text, or an empty one.
func only(text string, isWanted bool) []string {
	if !isWanted {
		return nil
	}
	return []string{text}
}

// counted is a count that leads to its list, or that stands alone if the list is empty.
func counted(n int, noun, path string) link { return linkIfAny(n, count(n, noun), path) }

// tallied is [counted] for words that take no plural, as in "3 broken".
func tallied(n int, words, path string) link {
	return linkIfAny(n, strings.TrimSpace(thousands(int64(n))+" "+words), path)
}

func linkIfAny(n int, text, path string) link {
	if n == 0 {
		return link{Text: text}
	}
	return link{text, path}
}

// nonEmpty lists those of some texts that are not empty.
func nonEmpty(texts ...string) []string {
	return lists.Keep(texts, func(text string) bool { return text != "" })
}
