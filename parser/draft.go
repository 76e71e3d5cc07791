package parser

import (
	"cmp"
	"slices"
	"time"

	"github.com/feedproof/feedproof/parser/internal/memory"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/uri"
)

// rank orders the elements that can fill one field, so that document order does not matter.
type rank uint8

const (
	sixth rank = iota + 1
	fifth
	fourth
	third
	second
	// miscased is the format's own element in the wrong letter case.
	miscased
	first
)

// choice keeps the first value, not empty, of the best rank offered.
type choice[T comparable] struct {
	value T
	rank  rank
}

func (c *choice[T]) offer(r rank, value T) {
	var zero T
	if r > c.rank && value != zero {
		c.value, c.rank = value, r
	}
}

// dateChoice keeps the best date that could be read, with its text, and the best text that could not.
type dateChoice struct {
	instant    choice[time.Time]
	text       string
	unreadable choice[string]
}

func (c *dateChoice) written() string { return cmp.Or(c.text, c.unreadable.value) }

// level is the kind of element that a draft describes.
type level uint8

const (
	feedLevel level = iota
	itemLevel
	sourceLevel
)

// draft gathers the children of an XML feed, item or source until its end tag settles which of them count.
type draft struct {
	level level

	id, title, description, content, copyright, language choice[string]
	// page is the alternate link.
	page                choice[string]
	published, modified dateChoice
	guidIsLink          bool
	// picture is an item's image element, which no version of RSS defines.
	picture string
	// repliesLink is the first link to a feed of replies.
	repliesLink string

	// authors are the format's own; creators and atomAuthors come from other vocabularies.
	authors, creators, atomAuthors, contributors []spec.Person
	categories, subjects                         []spec.Category
	// rssLink goes before links in the result.
	rssLink    choice[string]
	links      []spec.Link
	enclosures []spec.Enclosure

	image           *spec.Image
	icon            *spec.Icon
	comments        *spec.Comments
	source          *spec.Source
	externalContent *spec.ExternalContent

	spec.Extensions
	mediaGroups mediaGroups
}

// noITunes and its like stand in, read only, for the blocks that a draft lacks.
var (
	noITunes     spec.ITunes
	noGooglePlay spec.GooglePlay
	noFeedBurner spec.FeedBurner
	noMedia      spec.Media
)

func (x *xmlReader) finishItem(d *draft, item *spec.Item) {
	if d.repliesLink != "" {
		keepFirst(&ensure(x.document, &d.Replies).FeedURL, d.repliesLink)
	}
	thumbnail := x.finishMedia(d)
	dropEmptyExtensions(&d.Extensions)
	itunes, media := cmp.Or(d.ITunes, &noITunes), cmp.Or(d.Media, &noMedia)
	item.GUID, item.Title = d.id.value, d.title.value
	item.Published, item.Modified = d.published.instant.value, d.modified.instant.value
	item.Date = firstDate(item.Published, item.Modified)
	item.URL = cmp.Or(cmp.Or(d.FeedBurner, &noFeedBurner).OrigLink, d.rssLink.value, d.page.value)
	if item.URL == "" && d.guidIsLink && uri.IsHTTP(item.GUID) {
		item.URL = item.GUID
	}
	item.Description = d.description.value
	item.Content = cmp.Or(d.content.value, item.Description, itunes.Summary)
	if item.Content == "" {
		item.Content = mediaDescription(media)
	}
	item.Copyright, item.Language = d.copyright.value, d.language.value
	item.Authors, item.Contributors = x.chooseAuthors(d), d.contributors
	item.Categories, item.Links = join(x.document, d.categories, d.subjects), x.allLinks(d)
	item.Enclosures = d.enclosures
	if itunes.Duration != 0 && !x.isAtom {
		if at := slices.IndexFunc(item.Enclosures, mayPlay); at >= 0 {
			item.Enclosures[at].Duration = itunes.Duration
		}
	}
	item.Comments, item.Source, item.ExternalContent = d.comments, d.source, d.externalContent
	item.Extensions = d.Extensions
	item.WrittenDates = x.writtenDates(d.published.written(), d.modified.written())
	item.ImageURL, item.AudioURL = choosePicture(item, thumbnail, d.picture), chooseAudio(item)
}

func (x *xmlReader) finishFeed(d *draft) {
	x.finishMedia(d)
	dropEmptyExtensions(&d.Extensions)
	feed := x.feed
	feed.Title, feed.SiteURL, feed.ID = d.title.value, cmp.Or(d.rssLink.value, d.page.value), d.id.value
	feed.Description, feed.Copyright, feed.Language = d.description.value, d.copyright.value, d.language.value
	feed.Published, feed.Modified = d.published.instant.value, d.modified.instant.value
	feed.Authors, feed.Contributors = x.chooseAuthors(d), d.contributors
	feed.Image, feed.Icon = d.image, d.icon
	feed.Categories, feed.Links = join(x.document, d.categories, d.subjects), x.allLinks(d)
	feed.Extensions = d.Extensions
	feed.WrittenDates = x.writtenDates(d.published.written(), d.modified.written())
	keepFirst(&feed.Generator, x.generatorAgent)
	x.readLinks()
	if !x.isAtom {
		itunes := cmp.Or(d.ITunes, &noITunes)
		feed.Description = cmp.Or(feed.Description, itunes.Summary, itunes.Subtitle)
		googlePlay := cmp.Or(d.GooglePlay, &noGooglePlay)
		keepFirst(&feed.Image, present(spec.Image{URL: cmp.Or(itunes.Image, googlePlay.Image)}))
	}
	// Only now is all that items inherit known: the feed's elements may follow them.
	for i := range feed.Items {
		if x.isAtom {
			x.inheritAtom(&feed.Items[i])
		}
		if media := feed.Items[i].Media; media != nil && feed.Media != nil {
			for j := range media.Contents {
				x.inheritMedia(&media.Contents[j].MediaDetails, &feed.Media.MediaDetails)
			}
		}
	}
}

func (x *xmlReader) chooseAuthors(d *draft) []spec.Person {
	switch {
	case len(d.creators) > 0:
		return x.mergeCreators(d.authors, d.creators)
	case len(d.authors) > 0 || x.isAtom:
		return d.authors
	case len(d.atomAuthors) > 0:
		return d.atomAuthors
	case d.ITunes != nil && d.ITunes.Author != "":
		return []spec.Person{parsePerson(d.ITunes.Author)}
	}
	return nil
}

// mergeCreators appends the creators who are not yet named.
func (x *xmlReader) mergeCreators(authors, creators []spec.Person) []spec.Person {
	if len(authors) == 0 && len(creators) == 1 {
		return creators
	}
	x.budget.Spend((len(authors) + len(creators)) * memory.MapEntry)
	named := make(map[spec.Person]bool, len(authors)+len(creators))
	name := func(person spec.Person) {
		named[person] = true
		if person.Email != "" {
			named[spec.Person{Name: person.Name}], named[spec.Person{Email: person.Email}] = true, true
		}
	}
	for _, author := range authors {
		name(author)
	}
	for _, creator := range creators {
		if !named[creator] {
			add(x.document, &authors, creator)
			name(creator)
		}
	}
	return authors
}

func (x *xmlReader) allLinks(d *draft) []spec.Link {
	if d.rssLink.value == "" {
		return d.links
	}
	return join(x.document, []spec.Link{{URL: d.rssLink.value, Relation: "alternate"}}, d.links)
}

// dropEmptyExtensions removes the blocks that are made before their elements are read, if those came to nothing.
func dropEmptyExtensions(e *spec.Extensions) {
	dropEmpty(&e.Media)
	dropEmpty(&e.ITunes)
	dropEmpty(&e.GooglePlay)
}
