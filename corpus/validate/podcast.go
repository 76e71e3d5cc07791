package validate

import (
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

// isPodcast asks for more than one sign, since blogs have enclosures too, and some platforms give every feed a few of
// Apple's tags.
func (v *validator) isPodcast() bool {
	if medium := v.tree.Value(v.feed.Child("podcast:medium")); medium != "" {
		return slices.Contains([]string{"podcast", "music", "video", "film", "audiobook", "course"}, medium)
	}
	episodes := 0
	for _, item := range v.items {
		if v.mediaOf(item) != nil {
			episodes++
		}
	}
	hasArtwork, hasCategory := v.feed.Child("itunes:image") != nil, v.feed.Child("itunes:category") != nil
	return hasCategory && (hasArtwork || len(v.items) == 0) || (hasArtwork || hasCategory) && episodes > 0 ||
		2*episodes > len(v.items)
}

// mediaOf returns an item's first enclosure that is sound or video, or nil.
func (v *validator) mediaOf(item site) *markup.Node {
	for enclosure := range item.Children("enclosure") {
		mediaType := markup.Essence(v.tree.AttrValue(enclosure, "type"))
		if strings.Contains(mediaType, "audio") || strings.Contains(mediaType, "video") ||
			slices.Contains([]string{"mp3", "m4a"}, extensionOf(v.tree.AttrValue(enclosure, "url"))) {
			return enclosure
		}
	}
	return nil
}

// extensionOf returns that of an address's path, in lower case and without its dot.
func extensionOf(address string) string {
	if parsed, err := url.Parse(address); err == nil {
		address = parsed.Path
	}
	return strings.ToLower(strings.TrimPrefix(path.Ext(address), "."))
}

// listing is a podcast that is held to one directory's requirements.
type listing struct {
	*validator
	grammar.Directory
	// needed holds the elements that the directory must be able to read.
	needed map[*markup.Node]bool
}

func (v *validator) checkPodcast(directories []grammar.Directory) {
	if !v.IsPodcast {
		return
	}
	// A show that asks to be kept out of the directories, as paid ones do, is only held to having episodes.
	isBlocked := strings.EqualFold(v.tree.Value(v.feed.Child("itunes:block")), "yes")
	for _, directory := range directories {
		l := listing{validator: v, Directory: directory, needed: map[*markup.Node]bool{}}
		if isBlocked {
			l.Name = ""
			l.checkEpisodes()
			continue
		}
		v.Directories = append(v.Directories, l.Name)
		if v.format != spec.RSS20 {
			l.refuse(site{Node: v.tree.Root}, flaw{id: "podcast-not-rss-2"})
			continue
		}
		l.checkShow()
		l.checkEpisodes()
		l.markUnreadable()
	}
}

// refuse reports a problem unless another directory, or the grammar, has already.
func (l listing) refuse(at site, f flaw) {
	if at.Node == l.feed.Node && f.element != "" {
		isSame := func(p *Problem) bool { return p.Places[0].Node == at.Node && p.Element == f.element }
		if known := slices.IndexFunc(l.Problems, isSame); known >= 0 {
			l.mark(l.Problems[known])
			return
		}
	}
	p := l.report(at, f)
	if p.kind.Cite == nil && p.Source.Document == "" {
		p.Source = l.Cite
	}
	l.mark(p)
}

func (l listing) mark(p *Problem) {
	if l.Name != "" && !slices.Contains(p.RefusedBy, l.Name) {
		p.RefusedBy = append(p.RefusedBy, l.Name)
	}
}

// markUnreadable marks the problems that make a needed element useless.
func (l listing) markUnreadable() {
	for _, p := range l.Problems {
		isUnusable := p.kind.Cost == "field" && p.ID != "repeated-element" && p.ID != "misspelt-name" &&
			p.ID != "template-leftover" && p.ID != "child-elements"
		isNeeded := slices.ContainsFunc(p.Places, func(place Place) bool { return l.needed[place.Node] })
		isForApple := l.Episode != nil && (p.ID == "repeated-guid" || p.Attribute == "xmlns:itunes")
		if isUnusable && isNeeded || isForApple {
			l.mark(p)
		}
	}
}

// require reports an element that is missing or has nothing in it. holderWord is "podcast" or "episode".
func (l listing) require(holder site, key, holderWord string) {
	n := holder.Child(key)
	part := holder.shape.Children.Named(grammar.NameOf(key, ""))
	if n != nil {
		l.needed[n] = true
		if t := part.Shape.Value; t != nil && t.Name == "text" && l.tree.Value(n) == "" {
			l.refuse(holder.at(n), flaw{id: "blank-text"})
		}
		return
	}
	hint := strings.Replace(l.example(part), `text="…"`, `text="Arts"`, 1)
	if part.Name.Prefix != "" {
		hint += l.declarationFor(part.Name.Prefix)
	}
	id, name := holderWord+"-without-element", holderWord+"-without-"+part.Name.Local
	if key == "itunes:image" {
		name = holderWord + "-without-artwork"
	}
	l.refuse(holder, flaw{id: id, name: name, element: key, what: l.written(key), hint: hint})
}

func (l listing) checkShow() {
	show := *l.feed
	for _, key := range l.Show {
		l.require(show, key, "podcast")
	}
	if len(l.items) == 0 {
		l.refuse(show, flaw{id: "podcast-without-episodes", element: "item"})
	}
	if l.Email && !l.hasEmail() {
		l.refuse(show, flaw{id: "podcast-without-email", element: "itunes:email"})
	}
	description := show.Child("description")
	if l.LongestDescription > 0 && len(l.tree.Value(description)) > l.LongestDescription {
		l.refuse(show.at(description), flaw{id: "long-description", what: strconv.Itoa(l.LongestDescription)})
	}
	// An address with no extension is left alone, since only a download would tell what it is.
	artwork := show.Child("itunes:image")
	others := []string{"gif", "webp", "svg", "avif", "bmp", "tif", "tiff", "ico", "heic"}
	if l.Artwork != nil && slices.Contains(others, extensionOf(l.tree.AttrValue(artwork, "href"))) {
		l.refuse(show.at(artwork).withAttribute("href"), flaw{id: "artwork-format"})
	}
	if l.Categories != nil {
		l.checkCategories(show)
	}
}

func (l listing) hasEmail() bool {
	holders := slices.Collect(l.feed.Children("managingEditor", "webMaster", "googleplay:email", "googleplay:owner",
		"itunes:owner", "itunes:email"))
	return slices.ContainsFunc(holders, func(n *markup.Node) bool { return emailInText.MatchString(l.tree.Value(n)) })
}

// checkCategories counts only the first category as required, since Apple reads no other.
func (l listing) checkCategories(show site) {
	isFirst := true
	for category := range show.Children("itunes:category") {
		at := show.at(category).withAttribute("text")
		at.specification, at.section = grammar.Extension("itunes"), ""
		name := l.tree.AttrValue(category, "text")
		subcategories, isListed := l.Categories[name]
		if !isListed && name != "" {
			choices := inWords(slices.Sorted(maps.Keys(l.Categories)), "and")
			p := l.report(at, flaw{id: "apple-unknown-category", what: "a category", hint: markup.Escape(choices)})
			if isFirst {
				l.mark(p)
			}
		}
		isFirst = false
		for inner := range category.Children("itunes:category") {
			if text := l.tree.AttrValue(inner, "text"); isListed && text != "" && !slices.Contains(subcategories, text) {
				at.Node = inner
				choices := "the other categories, or delete it, as " + name + " has no subcategories"
				if len(subcategories) > 0 {
					choices = inWords(subcategories, "and") + ", or delete it"
				}
				l.report(at, flaw{id: "apple-unknown-category", what: "a subcategory of " + name,
					hint: markup.Escape(choices)})
			}
		}
	}
}

func (l listing) checkEpisodes() {
	if l.Episode == nil || l.format != spec.RSS20 {
		return
	}
	isSerial := strings.EqualFold(l.tree.Value(l.feed.Child("itunes:type")), "serial")
	first := map[string]*markup.Node{}
	for _, episode := range l.items {
		for _, key := range l.Episode {
			l.require(episode, key, "episode")
		}
		kind := strings.ToLower(l.tree.Value(episode.Child("itunes:episodeType")))
		if isSerial && l.Name != "" && kind != "trailer" && kind != "bonus" {
			l.require(episode, "itunes:episode", "episode")
		}
		enclosure := episode.Child("enclosure")
		address := l.tree.AttrValue(enclosure, "url")
		if address == "" {
			continue
		}
		at := episode.at(enclosure).withAttribute("url")
		if first[address] != nil {
			l.refuse(at, flaw{id: "repeated-enclosure", first: first[address]})
		} else {
			first[address] = enclosure
		}
		if l.Name != "" {
			l.checkEpisodeFormat(at, address)
		}
	}
}

func (l listing) checkEpisodeFormat(at site, address string) {
	extension := extensionOf(address)
	right, isTaken := l.Media[extension]
	written := markup.Essence(l.tree.AttrValue(at.Node, "type"))
	// MPEG-4 files go by several types, of sound and of video.
	isMPEG4 := strings.Contains(right, "4") && (strings.Contains(written, "4") || strings.HasSuffix(written, "aac"))
	switch {
	case !isTaken:
		l.refuse(at, flaw{id: "episode-format", hint: inWords(slices.Sorted(maps.Keys(l.Media)), "or")})
	case written != right && !isMPEG4 && isMediaType(written):
		at.specification, at.section = grammar.Extension("itunes"), ""
		l.report(at.withAttribute("type"), flaw{id: "episode-media-type", what: extension, hint: right})
	}
}
