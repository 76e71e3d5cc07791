package generate

import (
	"slices"
	"strings"

	"github.com/feedproof/feedproof/corpus/doc"
)

// deriveFromFiles gives an item what follows from its enclosures and media objects, once all of them are drawn.
func (o owner) deriveFromFiles(audioRule string) {
	// parts.yaml ranks the thumbnails before these pictures, and iTunes's after them.
	const objectAsPicture, enclosureAsPicture = 3, 4
	o.offerFirst("audio/", "enclosures", "audio_url", audioRule, 0)
	o.offerFirst("audio/", "media.contents", "audio_url", modelOnly, 1)
	o.offerFirst("image/", "media.contents", "image_url", modelOnly, objectAsPicture)
	if !o.isJSON() {
		o.offerFirst("image/", "enclosures", "image_url", modelOnly, enclosureAsPicture)
	}
	if duration := o.ownClaim("itunes.duration"); duration != nil {
		isPicture := func(file map[string]any) bool { return isOfKind(file, "image/") }
		if playable := slices.DeleteFunc(o.files("enclosures"), isPicture); len(playable) > 0 {
			playable[0]["duration"] = duration.value
		}
		// Only the model says which enclosure the duration is of.
		o.addRival(duration.From, "enclosures.duration")
	}
	for _, object := range o.files("media.contents") {
		o.inheritDetails(object)
	}
}

func (o owner) files(field string) (files []map[string]any) {
	for _, member := range o.list(field) {
		file, _ := member.(map[string]any)
		files = append(files, file)
	}
	return files
}

func isOfKind(file map[string]any, kind string) bool {
	mediaType, _ := file["media_type"].(string)
	return strings.HasPrefix(mediaType, kind)
}

func (o owner) offerFirst(kind, list, field, rule string, rank int) {
	for _, file := range o.files(list) {
		if isOfKind(file, kind) {
			o.offer(field, file["url"], o.ownClaim(list).From, rule, rank)
			return
		}
	}
}

// inheritDetails gives a media object the details that it lacks, from its item or else from the feed. A detail of
// another rank is a group's, which is not for the objects outside it.
func (o owner) inheritDetails(object map[string]any) {
	for _, level := range []owner{o, o.feed()} {
		for _, key := range []string{"title", "description", "keywords", "credits", "categories", "thumbnails"} {
			if detail := level.ownClaim("media." + key); detail != nil && detail.rank == 0 {
				if object[key] == nil {
					object[key] = detail.value
				}
				o.addRival(doc.Name{Space: doc.Media, Prefix: "media", Local: key}, "media.contents")
			}
		}
	}
}
