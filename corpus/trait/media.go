package trait

import (
	"cmp"
	"slices"
	"strings"
)

// mediaElements lists the elements of Media RSS with a key in an item: its own, its groups', then its objects'.
func mediaElements(item *node, key string) []*node {
	found := slices.Collect(item.Children(key))
	objects := slices.Collect(item.Children("media:content"))
	for group := range item.Children("media:group") {
		found = slices.AppendSeq(found, group.Children(key))
		objects = slices.AppendSeq(objects, group.Children("media:content"))
	}
	for _, object := range objects {
		found = slices.AppendSeq(found, object.Children(key))
	}
	return found
}

// mediaObject returns an item's first media:content that is of a medium, such as "image", or nil.
func (f *feed) mediaObject(item *node, medium string) *node {
	for _, object := range mediaElements(item, "media:content") {
		if f.AttrValue(object, "url") != "" && (f.AttrValue(object, "medium") == medium ||
			object.Attr("medium") == nil && strings.HasPrefix(f.mediaType(object), medium+"/")) {
			return object
		}
	}
	return nil
}

// enclosure returns an item's first enclosure that is of a medium, or nil.
func (f *feed) enclosure(item *node, medium string) *node {
	enclosures := slices.Collect(item.Children("enclosure"))
	if f.is(atom) {
		enclosures = f.links(item, "enclosure")
	}
	for _, enclosure := range enclosures {
		if strings.HasPrefix(f.mediaType(enclosure), medium+"/") {
			return enclosure
		}
	}
	return nil
}

// pictureSource returns the element that gives an item its picture, in the model's order, or nil.
func (f *feed) pictureSource(item *node) *node {
	candidates := append(mediaElements(item, "media:thumbnail"),
		f.mediaObject(item, "image"), f.enclosure(item, "image"), item.Child("itunes:image"))
	for _, candidate := range candidates {
		if f.fileAddress(candidate) != "" {
			return candidate
		}
	}
	return nil
}

func (f *feed) fileAddress(n *node) string {
	return cmp.Or(f.AttrValue(n, "url"), f.AttrValue(n, "href"))
}

// isAvatar knows the ways in which WordPress marks one.
func isAvatar(f *feed, n *node) bool {
	return strings.Contains(f.AttrValue(n, "url"), "gravatar.com/avatar") ||
		f.Value(n.Child("media:category")) == "author"
}

func mediaFallbackTraits() []*Trait {
	// No XML format has an element for an item's picture, so a thumbnail on the item is the plainest way.
	picture := func(passes test) scan {
		return where(choice(items).in(anyXML).to((*feed).pictureSource), passes, func(f *feed, n *node) {
			item := f.itemOf(n)
			f.add(item, f.markup(item, "<media:thumbnail/>")).SetAttr("url", f.fileAddress(n))
		})
	}
	audio := func(f *feed, item *node) *node { return f.mediaObject(item, "audio") }
	pictureFields := []string{"items.media", "items.image_url", "image_caption"}
	inGroup := among("media-group")
	const pictureAdvice = "Give the item a media:thumbnail of its own."
	asBody := func(f *feed, n *node) {
		copied := n.Clone()
		copied.Parent = f.itemOf(n)
		copyTo(f.pick("description", "description", "summary", ""))(f, copied)
	}
	return []*Trait{{
		ID: "itunes-author", Title: "itunes:author as the author", Rule: "itunes.fallback.author",
		Capability: "extension:itunes", Changes: personFields, Advice: "Give author or dc:creator too.",
		find: in(rss, standIns(items, "itunes:author", "author dc:creator dc:author atom:author", asAuthor)),
	}, {
		ID: "itunes-summary", Title: "itunes:summary or itunes:subtitle as the description",
		Rule: "itunes.fallback.text", Capability: "extension:itunes", Changes: bodyFields,
		Advice: "Give a description too.",
		find: join(standIns(items, "itunes:summary", coreBodies, asBody),
			in(rss, standIns(channel, "itunes:summary", "description dc:description", copyTo("description"))),
			in(rss, standIns(channel, "itunes:subtitle", "description dc:description itunes:summary",
				copyTo("description")))),
	}, {
		ID: "itunes-image", Title: "itunes:image as the picture", Rule: "itunes.fallback.image",
		Capability: "extension:itunes", Changes: pictureFields,
		Advice: "Give the feed an image element, and items a media:thumbnail.",
		find: join(picture(isKey("itunes:image")), in(rss, where(channel, func(f *feed, n *node) bool {
			return f.Root.Child("image") == nil && n.Child("image") == nil &&
				f.AttrValue(n.Child("itunes:image"), "href") != ""
		}, func(f *feed, n *node) {
			image := f.add(n, f.markup(n, "<image><title>Feed</title><link>"+exampleSite+"</link></image>"))
			f.addField(image, "url", f.AttrValue(n.Child("itunes:image"), "href"))
		}))),
	}, {
		ID: "avatar-as-media", Title: "an author's avatar as a media:content", Rule: "media.content.avatar",
		Validity: Habit, Capability: "extension:media", ModelOnly: true, Changes: pictureFields,
		Advice: "Leave the avatar out, or readers may take it for the item's picture.",
		find:   where(itemFields("media:content"), isAvatar, drop),
	}, {
		ID: "media-group", Title: "media objects inside a media:group", Rule: "media.group.renditions",
		Capability: "extension:media", Changes: anyField(), Advice: "Put the main media:content in the item itself.",
		find: where(itemFields("media:group"), has("media:content"),
			func(f *feed, n *node) { f.replace(n, n.Kids...) }),
	}, {
		ID: "nested-thumbnail", Title: "a media:thumbnail inside a group or an object as the picture",
		Rule: "media.image.thumbnail", Capability: "extension:media", Changes: pictureFields, Advice: pictureAdvice,
		find: picture(allOf(isKey("media:thumbnail"), not(parent((*feed).isItem)))),
	}, {
		ID: "media-image", Title: "a media:content as the picture", Rule: "media.image.object",
		Capability: "extension:media", Changes: pictureFields, Advice: pictureAdvice,
		settingFor: inGroup,
		find:       picture(isKey("media:content")),
	}, {
		ID: "enclosure-image", Title: "an enclosure as the picture", Rule: "rss20.enclosure.media", ModelOnly: true,
		Changes: pictureFields, Advice: pictureAdvice,
		find: picture(isKey("enclosure link")),
	}, {
		ID: "media-audio", Title: "a media:content as the audio", Rule: "media.audio.object",
		Capability: "extension:media", Changes: []string{"items.enclosures", "items.audio_url"},
		Advice:     "Give an enclosure too.",
		settingFor: inGroup,
		find: in(rss, where(items, allOf(lacks("enclosure"), leadsTo(audio)), func(f *feed, n *node) {
			enclosure := f.add(n, f.markup(n, `<enclosure length="1000" type="audio/mpeg"/>`))
			enclosure.SetAttr("url", f.fileAddress(audio(f, n)))
		})),
	}, {
		ID: "media-description", Title: "media:description as the body", Rule: "media.body.description",
		Capability: "extension:media", Changes: bodyFields, Advice: "Give a description or a summary too.",
		settingFor: inGroup,
		find:       every(choice(items).to((*feed).mediaBody), asBody),
	}}
}

// mediaBody returns the media:description that is an item's only text, or nil.
func (f *feed) mediaBody(item *node) *node {
	for _, description := range mediaElements(item, "media:description") {
		if f.value(description) != "" && !f.hasBody(item, coreBodies+" itunes:summary") {
			return description
		}
	}
	return nil
}

// itemOf returns the item that holds a node.
func (f *feed) itemOf(n *node) *node {
	for !f.isItem(n) {
		n = n.Parent
	}
	return n
}
