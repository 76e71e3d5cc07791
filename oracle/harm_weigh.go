package oracle

import (
	"html"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/feedproof/feedproof/oracle/internal/equiv"
	"github.com/feedproof/feedproof/oracle/internal/tree"
	"github.com/feedproof/feedproof/spec"
)

// harmsByField gives what a wrong value costs, for each field that readers show.
var harmsByField = map[string]Harm{
	"title":                     WrongTitle,
	"site_url":                  WrongLink,
	"items.guid":                IdentityChanged,
	"items.url":                 WrongLink,
	"items.date":                WrongDate,
	"items.title":               WrongTitle,
	"items.content":             DamagedBody,
	"items.audio_url":           WrongMedia,
	"items.enclosures":          WrongMedia,
	"items.enclosures.url":      WrongMedia,
	"items.enclosures.duration": WrongMedia,
	"items.itunes.duration":     WrongMedia,
}

// harm says what a subscriber would make of the mismatch.
func (m mismatch) harm(how How) Harm {
	harm, isShown := harmsByField[m.field.Name]
	if m.field.Name == "items.description" && m.isOnlyBody() {
		harm, isShown = DamagedBody, true
	}
	switch {
	case m.field.Name == "items" && how == Missing:
		return ItemLost
	case m.looksTheSame():
		return Unseen
	case !isShown, how == Extra && !m.isFalseLink(), how == Missing && m.field.Name == "site_url":
		// A reader does without the address of the site, and nobody misses what was not there to be lost.
		return OtherHarm
	case m.isRepair(how), how != Missing && m.wantsUselessLink(), m.isCopyOfDuration(), m.isAudioEnclosed():
		return OtherHarm
	case m.isAsGood():
		return Unseen
	case harm == DamagedBody && how == Unescaped:
		return TextToMarkup
	}
	return harm
}

// isOnlyBody reports whether a summary is all that a reader could show of an item: the parser offers no content, or
// the item has no other, and the parser gives that no better.
func (m mismatch) isOnlyBody() bool {
	_, got := m.texts()
	content, _ := m.wanted(tree.Join(tree.Parent(m.path), "content"))
	return !m.parser.Offers("", "items.content") || reflect.DeepEqual(content, m.want) && m.beside("content") == got
}

// isAudioEnclosed reports whether a parser names no audio, but gives the file among the item's enclosures.
func (m mismatch) isAudioEnclosed() bool {
	enclosures, _ := m.holder()["enclosures"].([]any)
	return m.field.Name == "items.audio_url" && m.got == nil && slices.ContainsFunc(enclosures, func(each any) bool {
		return reflect.DeepEqual(tree.At(each, "url"), m.want)
	})
}

// isCopyOfDuration reports whether an enclosure's duration is only that of itunes:duration, which is weighed by itself.
func (m mismatch) isCopyOfDuration() bool {
	if m.field.Name != "items.enclosures.duration" || !m.parser.Offers("", "items.itunes.duration") {
		return false
	}
	item, _, _ := strings.Cut(m.path, ".enclosures")
	stated, _ := m.wanted(item + ".itunes.duration")
	return stated != nil && reflect.DeepEqual(stated, m.want)
}

// isFalseLink reports whether an item is given a link that leads to no page, such as its id.
func (m mismatch) isFalseLink() bool {
	_, got := m.texts()
	return m.field.Name == "items.url" && !strings.HasPrefix(got, "http")
}

// wantsUselessLink reports whether the right link is relative, so that it leads nowhere however it is read.
func (m mismatch) wantsUselessLink() bool {
	want, _ := m.texts()
	return m.field.Kind == spec.KindURL && want != "" && !strings.Contains(want, "//")
}

// garbled matches a character in UTF-8 that was read as Latin-1 or windows-1252, such as the "Ã©" of "PokÃ©mon".
var garbled = regexp.MustCompile(`[\x{C2}-\x{EF}][\x{80}-\x{BF}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`)

// isRepair reports whether the parser has mended what the publisher spoilt: text that was encoded twice, a sign for a
// lost character, or a title that was escaped twice or holds tags.
func (m mismatch) isRepair(how How) bool {
	want, got := m.texts()
	switch {
	case got == "" || strings.ContainsRune(got, unicode.ReplacementChar):
		return false
	case m.field.Kind == spec.KindText && how == Unescaped:
		return readsAlike(html.UnescapeString(want), got)
	case m.field.Kind == spec.KindText && strings.Contains(want, "</"):
		return readsAlike(equiv.ParseHTML(want).Text(), got)
	case how == OtherCharacters && readsAlike(strings.ReplaceAll(want, "\ufffd", ""), got):
		return true
	}
	countSigns := func(text string) int { return len(garbled.FindAllStringIndex(text, -1)) }
	return (how == OtherCharacters || how == Different) && countSigns(got) < countSigns(want)
}

// looksTheSame reports whether the two values read alike, or lead to the same place.
func (m mismatch) looksTheSame() bool {
	want, got := m.texts()
	switch {
	case want == "" || got == "":
		return false
	case m.field.Kind == spec.KindURL:
		return destination(want) == destination(got)
	case m.field.Kind == spec.KindDate:
		const minute = 60
		apart, areDates := equiv.Apart(want, got)
		return areDates && apart < minute
	case m.field.Kind == spec.KindHTML:
		return bodiesLookAlike(want, got)
	}
	return readsAlike(want, got)
}

func bodiesLookAlike(want, got string) bool {
	return equiv.LookAlike(want, got) && !equiv.JoinsParagraphs(want, got)
}

func readsAlike(want, got string) bool {
	return equiv.Visible(want) == equiv.Visible(got) && countWords(want) == countWords(got)
}

func countWords(text string) int { return len(strings.Fields(text)) }

// destination leaves out of an address what does not choose the page: its fragment, the parameters that only
// count visits, and escapes that need not be there.
func destination(address string) string {
	parsed, err := url.Parse(equiv.NormalLink(address))
	if err != nil || !parsed.IsAbs() {
		return address
	}
	isTracker := func(parameter string) bool { return strings.HasPrefix(parameter, "utm_") }
	parsed.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(parsed.RawQuery, "&"), isTracker), "&")
	parsed.Fragment, parsed.ForceQuery = "", false
	// Resolving removes dot segments.
	return parsed.ResolveReference(parsed).String()
}

// isAsGood reports whether the parser took the value from another element of the item that serves as well.
func (m mismatch) isAsGood() bool {
	want, got := m.texts()
	if m.field.Name == "items.content" && got == "" {
		// A reader shows the summary of an item that has no content.
		got = m.beside("description")
		return got != "" && bodiesLookAlike(want, got)
	}
	if want == "" || got == "" {
		return false
	}
	isValueOf := func(members ...string) bool {
		return slices.ContainsFunc(members, func(member string) bool {
			other, _ := m.wanted(tree.Join(tree.Parent(m.path), member))
			text, _ := other.(string)
			return text != "" && (equiv.Equal(m.field, text, got) ||
				m.field.Kind == spec.KindHTML && bodiesLookAlike(text, got))
		})
	}
	switch m.field.Name {
	case "items.date":
		return isValueOf("published", "modified")
	case "items.url":
		// The link that FeedBurner puts in the place of the original leads to it.
		original, _ := m.wanted(tree.Join(tree.Parent(m.path), "feedburner.orig_link"))
		return strings.HasPrefix(got, "http") && (original == want || isValueOf("guid"))
	case "items.content", "items.description":
		// A summary does not serve in the place of a much longer text.
		isLongEnough := 5*len(equiv.ParseHTML(got).Text()) >= 4*len(equiv.ParseHTML(want).Text())
		return isLongEnough && isValueOf("content", "content_text", "itunes.summary", "media.description")
	}
	return false
}
