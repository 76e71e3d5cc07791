package parser

import (
	"cmp"
	"slices"
	"strings"

	"github.com/feedproof/feedproof/spec"
)

// This file chooses an item's picture and its audio. A file that is labelled as one always outranks a
// file whose kind has to be inferred.

// medium is a kind of file, named as Media RSS and the first part of a media type name it.
type medium string

const (
	image medium = "image"
	audio medium = "audio"
)

// choosePicture is given the item's thumbnail and its image element. It needs the item's authors and extensions.
func choosePicture(item *spec.Item, thumbnail, imageElement string) string {
	if thumbnail != "" {
		return thumbnail
	}
	var picture choice[string]
	if item.Media != nil {
		for i := range item.Media.Contents {
			content := &item.Media.Contents[i]
			switch confidence := image.confidence(content.Medium, content.MediaType, content.URL); {
			case confidence == unlikely:
			case isAvatar(content, item.Authors):
				picture.offer(sixth, content.URL)
			case confidence == labelled:
				picture.offer(first, content.URL)
			default:
				picture.offer(fifth, content.URL)
			}
		}
	}
	image.offerEnclosures(&picture, item.Enclosures, second, fifth)
	if item.ITunes != nil {
		picture.offer(third, item.ITunes.Image)
	}
	picture.offer(fourth, imageElement)
	return picture.value
}

func chooseAudio(item *spec.Item) string {
	var sound choice[string]
	audio.offerEnclosures(&sound, item.Enclosures, first, third)
	if item.Media != nil {
		for i := range item.Media.Contents {
			content := &item.Media.Contents[i]
			switch audio.confidence(content.Medium, content.MediaType, content.URL) {
			case labelled:
				sound.offer(second, content.URL)
			case inferred:
				sound.offer(fourth, content.URL)
			}
		}
	}
	return sound.value
}

func (m medium) offerEnclosures(c *choice[string], enclosures []spec.Enclosure, ifLabelled, ifInferred rank) {
	for i := range enclosures {
		switch m.confidence("", enclosures[i].MediaType, enclosures[i].URL) {
		case labelled:
			c.offer(ifLabelled, enclosures[i].URL)
		case inferred:
			c.offer(ifInferred, enclosures[i].URL)
		}
	}
}

// mayPlay is true of any enclosure but a picture, which has no playing time.
func mayPlay(enclosure spec.Enclosure) bool {
	return image.confidence("", enclosure.MediaType, enclosure.URL) == unlikely
}

// isAvatar knows an author's portrait by the marks that WordPress gives it: the author's name as its
// title, the category "author", or Gravatar's address.
func isAvatar(content *spec.MediaContent, authors []spec.Person) bool {
	// Looking no further keeps the cost of many pictures and many authors linear.
	const few = 8
	isTitle := func(author spec.Person) bool { return author.Name == content.Title }
	return content.Title != "" && slices.ContainsFunc(authors[:min(len(authors), few)], isTitle) ||
		len(content.Categories) > 0 && content.Categories[0].ID == "author" ||
		strings.Contains(content.URL, "gravatar.com/avatar")
}

// confidence says on what grounds a file is of some medium.
type confidence uint8

const (
	unlikely confidence = iota
	inferred
	labelled
)

// confidence reads Media RSS's medium attribute, else the media type. Where the type is missing,
// generic or no media type at all, it reads the type's last word, else the address's extension.
func (m medium) confidence(stated, mediaType, url string) confidence {
	if stated != "" {
		return m.is(medium(strings.ToLower(stated)), labelled)
	}
	for _, prefix := range [...]string{"audio/", "image/", "video/"} {
		if hasPrefixFold(mediaType, prefix) {
			return m.is(medium(prefix[:len(prefix)-1]), labelled)
		}
	}
	kind, subtype, _ := strings.Cut(essence(mediaType), "/")
	named := cmp.Or(mediumOfWord(strings.TrimPrefix(subtype, "x-")), mediumOfWord(strings.TrimPrefix(kind, ".")))
	if named == "" && (kind != "application" && kind != "text" || isGeneric(subtype)) {
		named = mediumOfWord(extension(url))
	}
	return m.is(named, inferred)
}

func (m medium) is(found medium, grounds confidence) confidence {
	if found != m {
		return unlikely
	}
	return grounds
}

// isGeneric knows the subtypes that servers give to a file whose kind they do not know.
func isGeneric(subtype string) bool {
	switch strings.TrimPrefix(subtype, "x-") {
	case "", "octet-stream", "binary", "download", "force-download", "unknown", "plain":
		return true
	}
	return false
}

// mediumOfWord knows the names of the media and the file extensions that belong to one alone.
func mediumOfWord(word string) medium {
	switch word {
	case "image", "jpg", "jpeg", "png", "gif", "webp", "avif", "svg", "bmp", "heic", "jxl", "tif", "tiff":
		return image
	case "audio", "mp3", "m4a", "m4b", "aac", "oga", "ogg", "opus", "flac", "wav", "wma", "aif", "aiff":
		return audio
	case "video", "m4v", "mov", "ogv":
		return "video"
	}
	return ""
}

// extension returns what follows the last dot in the last segment of an address's path, in lower case.
func extension(url string) string {
	url, _, _ = strings.Cut(url, "#")
	url, _, _ = strings.Cut(url, "?")
	if _, afterScheme, hasHost := strings.Cut(url, "//"); hasHost {
		_, url, _ = strings.Cut(afterScheme, "/")
	}
	if at := strings.LastIndexAny(url, "./"); at >= 0 && url[at] == '.' {
		return strings.ToLower(url[at+1:])
	}
	return ""
}
