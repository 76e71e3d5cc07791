package generate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/feedproof/feedproof/corpus/doc"
	"github.com/feedproof/feedproof/fuzz/internal/choice"
	"github.com/feedproof/feedproof/spec"
)

// tag perhaps adds an element whose text is a field of the module's block, and tells then.
func (m module) tag(target *string, local, key, rule string, value func(choice.Chooser) string, then func(*doc.Node)) {
	m.maybe(local, func(c choice.Chooser) {
		text := value(c)
		element := m.add(local, text)
		if set(m.owner, target, text, m.vocabulary.prefix+"."+key, element, rule); then != nil {
			then(element)
		}
	})
}

func (m module) phrase(plain string) func(choice.Chooser) string {
	return func(c choice.Chooser) string { return m.text(c, m.own(plain), beyondASCII|commas) }
}

func (m module) artwork(target *string, rule string, then func(*doc.Node)) {
	m.maybe("image", func(c choice.Chooser) {
		address := m.url(c, m.vocabulary.prefix+".png")
		element := m.add("image", "", "href", address)
		set(m.owner, target, address, m.vocabulary.prefix+".image", element, rule)
		then(element)
	})
}

var explicitWords = choice.NewMenu([]choice.Option[string]{
	{ID: "explicit-false", Value: "false"},
	{ID: "explicit-yes", Rule: "itunes.explicit.older-words", Value: "yes"},
	{ID: "explicit-no", Like: "explicit-yes", Rule: "itunes.explicit.older-words", Value: "no"},
	{ID: "explicit-clean", Like: "explicit-no", Rule: "itunes.explicit.older-words", Value: "clean"},
})

// itunesCommon adds the tags that a show and an episode share.
func (m module) itunesCommon(authors *[]spec.Person) *spec.ITunes {
	block := &spec.ITunes{}
	m.tag(&block.Title, "title", "title", "itunes.title.value", m.phrase("Short title"), nil)
	m.tag(&block.Author, "author", "author", "itunes.text.older-tags", m.phrase("Host"), func(element *doc.Node) {
		fallBack(m.owner, 1, authors, []spec.Person{{Name: block.Author}}, "authors", element, modelOnly)
	})
	m.maybe("explicit", func(c choice.Chooser) {
		word := explicitWords.Or(c, "word", 60, "true", func(word string) bool { return m.strict || word == "false" })
		isExplicit := word == "true" || word == "yes"
		set(m.owner, &block.Explicit, &isExplicit, "itunes.explicit", m.add("explicit", word), "itunes.explicit.boolean")
	})
	m.maybe("block", func(c choice.Chooser) {
		if c.Flag("not-blocked", 40) {
			m.add("block", "No")
			m.allowNoMore("itunes.block", "itunes.block.yes")
		} else {
			set(m.owner, &block.Block, true, "itunes.block", m.add("block", "Yes"), "itunes.block.yes")
		}
	})
	m.maybe("keywords", func(choice.Chooser) {
		set(
			m.owner, &block.Keywords, []string{"one", "two words"}, "itunes.keywords",
			m.add("keywords", "one,two words"), "itunes.keywords.commas")
	})
	return block
}

func (m module) itunesShow() {
	feed := m.Want
	block := m.itunesCommon(&feed.Authors)
	feed.ITunes = block
	contestDescription := func(element *doc.Node) { m.addRival(element, "description") }
	m.tag(&block.Subtitle, "subtitle", "subtitle", "itunes.text.older-tags", m.phrase("Line"), contestDescription)
	m.tag(&block.Summary, "summary", "summary", "itunes.text.older-tags", m.phrase("Account"), contestDescription)
	m.tag(&block.Type, "type", "type", "itunes.type.value", fixed("serial"), nil)
	m.tag(
		&block.NewFeedURL, "new-feed-url", "new_feed_url", "itunes.new-feed-url.value",
		func(c choice.Chooser) string { return m.url(c, "moved") },
		func(element *doc.Node) { m.addRival(element, "feed_url") },
	)
	m.artwork(&block.Image, "itunes.image.href", func(element *doc.Node) {
		fallBack(m.owner, 1, &feed.Image, &spec.Image{URL: block.Image}, "image", element, modelOnly)
	})
	m.maybe("owner", func(c choice.Chooser) {
		person, element := spec.Person{Name: m.label(c, "Olly"), Email: "olly@a.test"}, m.add("owner", "")
		element.Element(itunes.name("name"), person.Name)
		element.Element(itunes.name("email"), person.Email)
		set(m.owner, &block.Owner, &person, "itunes.owner", element, "itunes.owner.contact")
		m.addRival(element, "authors", "editor", "webmaster")
	})
	m.many("categories", func(c choice.Chooser, _ string) {
		names := [][2]string{{"Arts", "Books"}, {"Kids & Family", "Pets & Animals"},
			{"Science", "Nature"}}[len(block.Categories)]
		category, element := spec.ITunesCategory{Name: names[0]}, m.add("category", "", "text", names[0])
		if c.Flag("subcategory", 50) {
			category.Subcategories = names[1:]
			element.Element(itunes.name("category"), "", "text", names[1])
		}
		block.Categories = append(block.Categories, category)
		m.claimList("itunes.categories", element, "itunes.category.text")
	})
}

var clocks = choice.NewMenu([]choice.Option[func(seconds int) string]{
	{
		ID: "duration-as-h-mm-ss", Rule: "itunes.duration.clock",
		Value: func(s int) string { return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60) },
	},
	{
		ID: "duration-as-hh-mm-ss", Like: "duration-as-h-mm-ss", Rule: "itunes.duration.clock",
		Value: func(s int) string { return fmt.Sprintf("%02d:%02d:%02d", s/3600, s/60%60, s%60) },
	},
	{
		ID: "duration-as-mm-ss", Like: "duration-as-h-mm-ss", Rule: "itunes.duration.clock",
		Value: func(s int) string { return fmt.Sprintf("%02d:%02d", s/60, s%60) },
	},
})

func (m module) itunesEpisode(item *spec.Item) {
	block := m.itunesCommon(&item.Authors)
	item.ITunes = block
	m.tag(
		&block.Subtitle, "subtitle", "subtitle", "itunes.text.older-tags", m.phrase("Line"),
		func(element *doc.Node) { m.addRival(element, "description", "content") })
	m.tag(&block.Summary, "summary", "summary", "itunes.text.older-tags", m.phrase("Account"), func(element *doc.Node) {
		fallBack(m.owner, 2, &item.Content, block.Summary, "content", element, modelOnly)
		m.addRival(element, "description")
	})
	m.tag(&block.EpisodeType, "episodeType", "episode_type", "itunes.episode.type", fixed("bonus"), nil)
	m.artwork(&block.Image, "itunes.image.href", func(element *doc.Node) {
		fallBack(m.owner, 3, &item.ImageURL, block.Image, "image_url", element, modelOnly)
	})
	m.maybe("numbers", func(c choice.Chooser) {
		episode := 3 + c.Number("other-episode", 50, 2000)
		set(m.owner, &block.Season, 2, "itunes.season", m.add("season", "2"), "itunes.episode.numbers")
		set(m.owner, &block.Episode, episode, "itunes.episode", m.add("episode", decimal(episode)),
			"itunes.episode.numbers")
	})
	m.maybeIn(m.c, "duration", 60, func(c choice.Chooser) {
		seconds := 8*60 + 9
		form, isClock := clocks.Pick(c, "form", 70, nil)
		// Sixty minutes and more are not among the forms that Apple listed.
		const minutesOnly = 2
		if m.strict || form.Position != minutesOnly {
			seconds += 3600 * c.Number("duration-of-hours", 40, 30)
		}
		text := strconv.Itoa(seconds)
		if isClock {
			text = form.Value(seconds)
		}
		element := m.add("duration", text)
		set(m.owner, &block.Duration, float64(seconds), "itunes.duration", element, "itunes.duration.seconds")
		mayPlay := func(file spec.Enclosure) bool { return !strings.HasPrefix(file.MediaType, "image/") }
		if at := slices.IndexFunc(item.Enclosures, mayPlay); at >= 0 {
			set(m.owner, &item.Enclosures[at].Duration, float64(seconds), "enclosures.duration", element, modelOnly)
		}
	})
}

func (m module) googlePlayShow() {
	feed, block := m.Want, &spec.GooglePlay{}
	feed.GooglePlay = block
	m.tag(
		&block.Author, "author", "author", "googleplay.author.value", m.phrase("Player"),
		func(element *doc.Node) { m.addRival(element, "authors") })
	m.tag(
		&block.Description, "description", "description", "googleplay.description.value", m.phrase("Blurb"),
		func(element *doc.Node) {
			m.addRival(element, "description")
		},
	)
	m.artwork(&block.Image, "googleplay.image.href", func(element *doc.Node) {
		fallBack(m.owner, 2, &feed.Image, &spec.Image{URL: block.Image}, "image", element, modelOnly)
	})
	m.maybe("category", func(choice.Chooser) {
		set(
			m.owner, &block.Categories, []string{"Music"}, "googleplay.categories",
			m.add("category", "", "text", "Music"), "googleplay.category.text")
	})
}

func (m module) podcastPeople() *spec.Podcast {
	block := &spec.Podcast{}
	m.many("persons", func(c choice.Chooser, suffix string) {
		person := spec.PodcastPerson{
			Name: m.label(c, m.own("Pat")+suffix), Role: "guest", URL: optional(c, "persons-url", fixed(site+"pat")),
		}
		block.Persons = append(block.Persons, person)
		m.claimList(
			"podcast.persons", m.add("person", person.Name, "role", person.Role, "href", person.URL),
			"podcast.person.details")
	})
	return block
}

func (m module) podcastShow() {
	block := m.podcastPeople()
	m.Want.Podcast = block
	m.tag(&block.GUID, "guid", "guid", "podcast.guid.show", fixed("9b024349-ccf0-5f69-a609-6b82873eab3c"), nil)
	m.many("funding-links", func(c choice.Chooser, suffix string) {
		funding := spec.PodcastFunding{URL: m.url(c, "give"+suffix), Text: "Support us"}
		block.Funding = append(block.Funding, funding)
		m.claimList("podcast.funding", m.add("funding", funding.Text, "url", funding.URL), "podcast.funding.links")
	})
	m.maybe("live-item", func(choice.Chooser) {
		live := spec.PodcastLiveItem{
			Status: "live", Start: time.Date(2024, time.March, 5, 10, 0, 0, 0, time.UTC),
			Title: "Live", GUID: "live", StreamURL: site + "live", StreamType: "audio/mpeg",
		}
		element := m.add("liveItem", "", "status", live.Status, "start", live.Start.Format(time.RFC3339))
		element.Element(m.name("title"), live.Title)
		element.Element(m.name("guid"), live.GUID, "isPermaLink", "false")
		element.Element(m.name("enclosure"), "", "url", live.StreamURL, "length", "1", "type", live.StreamType)
		block.LiveItems = append(block.LiveItems, live)
		m.claimList("podcast.live_items", element, "podcast.live-item.details")
	})
}

func (m module) podcastEpisode(item *spec.Item) {
	block := m.podcastPeople()
	item.Podcast = block
	m.many("transcripts", func(c choice.Chooser, suffix string) {
		file := spec.PodcastTranscript{URL: m.url(c, "words"+suffix), MediaType: "text/vtt"}
		block.Transcripts = append(block.Transcripts, file)
		m.claimList(
			"podcast.transcripts", m.add("transcript", "", "url", file.URL, "type", file.MediaType),
			"podcast.transcript.links")
	})
	m.maybe("chapters", func(c choice.Chooser) {
		file := spec.PodcastChapters{URL: m.url(c, "chapters"), MediaType: "application/json+chapters"}
		set(
			m.owner, &block.Chapters, &file, "podcast.chapters",
			m.add("chapters", "", "url", file.URL, "type", file.MediaType), "podcast.chapters.link")
	})
	m.maybe("season", func(choice.Chooser) {
		set(
			m.owner, &block.Season, &spec.PodcastSeason{Number: 4, Name: "Spring"}, "podcast.season",
			m.add("season", "4", "name", "Spring"), "podcast.season.number")
	})
	m.maybe("episode", func(choice.Chooser) {
		set(
			m.owner, &block.Episode, &spec.PodcastEpisode{Number: 5.5}, "podcast.episode", m.add("episode", "5.5"),
			"podcast.episode.number")
	})
}
