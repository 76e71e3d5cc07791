package trait

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/feedproof/feedproof/corpus/markup"
	"github.com/feedproof/feedproof/spec"
	"github.com/feedproof/feedproof/spec/grammar"
)

var (
	ofJSON      = choice(allElements).in(jsonFeed)
	jsonValues  = ofKind(markup.Object, markup.Array, markup.String, markup.Literal)
	jsonObjects = ofJSON.that(isKind(markup.Object), func(f *feed, n *node) bool {
		return n.Key == "" || isJSONMember(f, n)
	})
	members = ofJSON.that(parent(isKind(markup.Object)))
)

func jsonRepairTraits() []*Trait {
	const group = "faulty-json"
	hasComment := func(_ *feed, n *node) bool { return strings.Contains(n.Before+n.Tail+n.After+n.End, "/") }
	junk := choice(topLevel).that(isKind(markup.Junk), func(f *feed, _ *node) bool { return f.JSON })
	hasRoot := func(f *feed, _ *node) bool { return f.Root != nil }
	setComma := func(isThere bool) edit { return func(_ *feed, n *node) { n.TrailingComma = isThere } }
	return []*Trait{{
		ID: group, Title: "text that is not valid JSON", Rule: "json.syntax.invalid", Validity: IllFormed,
		Advice: "Write the feed with a JSON library.",
	}, {
		ID: "broken-json", Title: "JSON that cannot be read", Within: group, Changes: anyField(),
		find: where(junk, not(hasRoot), func(f *feed, _ *node) { becomePlainFeed(f) }),
		alter: in(jsonFeed, every(root, func(f *feed, n *node) {
			text := n.String()
			f.Top.SetKids(&node{Kind: markup.Junk, Raw: text[:len(text)/2]})
		})),
	}, {
		ID: "text-after-json", Title: "text after the JSON", Within: group, Changes: anyField(),
		find:  where(junk, hasRoot, drop),
		alter: in(jsonFeed, every(root, func(_ *feed, n *node) { n.After += "Warning: x\n" })),
	}, {
		ID: "json-comment", Title: "a comment in JSON", Within: group, Changes: anyField(),
		find: where(jsonValues, hasComment,
			func(_ *feed, n *node) { n.Before, n.Tail, n.After, n.End = " ", ": ", "", "" }),
		alter: every(members, func(_ *feed, n *node) { n.Before += "/* c */" }),
	}, {
		ID: "json-trailing-comma", Title: "a comma before a closing bracket in JSON", Within: group,
		Changes: anyField(),
		find:    where(jsonValues, func(_ *feed, n *node) bool { return n.TrailingComma }, setComma(false)),
		alter:   where(jsonObjects, hasKids, setComma(true)),
	}, {
		ID: "json-faulty-string", Title: "a raw control character or an unknown escape in a JSON string", Within: group,
		Changes: anyField(),
		find:    inRuns(inString, func(_ *feed, r run) int { return indexStringFault(*r.raw) }, mendString),
		alter:   where(members, isKind(markup.String), appendString("\nx"), appendString(`\x`)),
	}}
}

func indexStringFault(raw string) int {
	for at := 0; at < len(raw); at++ {
		if raw[at] < ' ' {
			return at
		}
		if raw[at] == '\\' {
			char, size := escapedCharacter(raw[at:])
			if char < 0 {
				return at
			}
			at += size - 1
		}
	}
	return -1
}

func mendString(_ *feed, r run) string {
	var out strings.Builder
	rest := *r.raw
	for at := indexStringFault(rest); at >= 0; at = indexStringFault(rest) {
		out.WriteString(rest[:at] + markup.EscapeJSON(rest[at:at+1]))
		rest = rest[at+1:]
	}
	return out.String() + rest
}

func isNumber(_ *feed, n *node) bool { return n.Kind == markup.Literal && n.Raw[0] <= '9' }

// plainValue returns JSON of the type that JSON Feed gives a member or an array's entry.
func plainValue(n *node) string {
	key := n.Key
	if n.Parent.Kind == markup.Array {
		key = n.Parent.Key + "/*"
	}
	switch key {
	case "items", "authors", "tags", "hubs", "attachments":
		return "[]"
	case "author", "authors/*", "items/*", "hubs/*", "attachments/*":
		return `{"name": "Jo"}`
	case "size_in_bytes", "duration_in_seconds":
		return "1000"
	case "expired":
		return "false"
	case "date_published", "date_modified":
		return `"2020-01-12T12:00:00Z"`
	}
	if addressKeys[key] {
		return `"` + exampleSite + `"`
	}
	return `"Text"`
}

func hasWrongType(f *feed, n *node) bool {
	isKnown := isJSONMember(f, n) || n.Parent.Kind == markup.Array
	if n == f.Root || !isKnown || n.IsNull() && n.Key != "" || n.Key == "id" && isNumber(f, n) {
		return false
	}
	wanted := markup.JSONValue("", plainValue(n))
	return n.Kind != wanted.Kind || n.Kind == markup.Literal && isNumber(f, n) != isNumber(f, wanted)
}

// mendType keeps what a tolerant reader would make of the value, where it can.
func mendType(f *feed, n *node) {
	mended := markup.JSONValue(n.Name, plainValue(n))
	_, err := strconv.ParseUint(n.Raw, 10, 63)
	switch {
	case f.isItem(n.Parent) && n.Key == "id":
		mended.SetValue(f.Value(n))
	case mended.Kind == markup.Array && n.Kind == markup.JSONValue("", plainValue(&node{Parent: mended})).Kind:
		mended.Append(n.Clone())
	case mended.Kind == markup.Object && n.Kind == markup.String && n.Parent.Key != "items":
		mended.Kids[0].Raw = n.Raw
	case isNumber(f, mended) && err == nil:
		mended.Raw = strings.TrimLeft(n.Raw[:len(n.Raw)-1], "0") + n.Raw[len(n.Raw)-1:]
	case n.Parent.Kind == markup.Array:
		f.drop(n)
		return
	}
	mended.Before, mended.After = n.Before, n.After
	f.replace(n, mended)
}

func addMember(name, json string) edit {
	return func(f *feed, n *node) {
		if n.Child(name) == nil {
			f.add(n, markup.JSONValue(name, json))
		}
	}
}

func setJSON(json string) edit {
	return func(f *feed, n *node) {
		other := markup.JSONValue(n.Name, json)
		other.Before = n.Before
		f.replace(n, other)
	}
}

func jsonFaultTraits() []*Trait {
	measures := keyed("size_in_bytes duration_in_seconds").that(isNumber)
	hasKnownVersion := func(f *feed, n *node) bool {
		return grammar.TypeNamed("json-version").Matches(f.value(n.Child("version")))
	}
	return []*Trait{{
		ID: "json-version", Title: "a JSON Feed version that is missing or unknown", Rule: "json.version.reported",
		Validity: Invalid, Advice: `Give "version": "https://jsonfeed.org/version/1.1".`,
		find: in(jsonFeed, where(root, not(hasKnownVersion), func(f *feed, n *node) {
			dropChildren("version")(f, n)
			version := map[bool]string{true: "1", false: "1.1"}[f.format == spec.JSON10]
			f.addAt(n, 0, f.field(n, "version", "https://jsonfeed.org/version/"+version))
		})),
		alter: in(jsonFeed, where(root, func(f *feed, _ *node) bool { return len(f.byKey["content_html"]) > 0 },
			dropChildren("version"))),
	}, {
		ID: "json-null", Title: "a member that is null", Rule: "json.fault.null", Validity: Discouraged,
		Changes: anyField(), Advice: "Leave the member out.",
		find:    where(members, func(f *feed, n *node) bool { return n.IsNull() && isJSONMember(f, n) }, drop),
		respell: in(jsonFeed, where(holders, lacks("banner_image"), addMember("banner_image", "null"))),
	}, {
		ID: "json-wrong-type", Title: "a member of the wrong type", Rule: "json.fault.wrong-type", Validity: Invalid,
		Changes: anyField(), Advice: "Give the member the type that JSON Feed prescribes.",
		find:  in(jsonFeed, where(allElements, hasWrongType, mendType)),
		alter: where(members, allOf(isJSONMember, not(isKey("version id items"))), setJSON("[null]"), setJSON("[[]]")),
	}, {
		ID: "json-without-items", Title: "a JSON Feed with no items member", Rule: "json.fault.missing-member",
		Validity: Invalid, Advice: `Give "items": [] if there are none.`,
		find: in(jsonFeed, where(root, lacks("items"), addMember("items", "[]"))),
	}, {
		ID: "json-fraction", Title: "a size or a duration with a fraction or an exponent",
		Rule: "json.attachment.any-number", Changes: []string{"items.enclosures"}, Advice: "Write a whole number.",
		find: where(measures, func(_ *feed, n *node) bool { return strings.ContainsAny(n.Raw, ".eE") },
			func(_ *feed, n *node) {
				number, _ := strconv.ParseFloat(n.Raw, 32) // The reader has checked it.
				n.Raw = strconv.Itoa(int(min(max(number, 0), 1<<30)))
			}),
		respell: where(measures, func(_ *feed, n *node) bool { return isCount(n.Raw) },
			appendString(".0"), appendString("e0")),
	}, {
		ID: "json-single-author", Title: "the author member of version 1 in version 1.1",
		Rule: "json.author.deprecated", Validity: Discouraged, Advice: "Use authors.",
		find: inFormat(spec.JSON11, where(fields("author"), isKind(markup.Object), moving(func(f *feed, n *node) {
			if len(entries(f, n.Parent.Child("authors"))) == 0 {
				dropChildren("authors")(f, n.Parent)
				f.add(n.Parent, markup.JSONValue("authors", "[]")).Append(n.Clone())
			}
		}))),
	}, {
		ID: "json-early-authors", Title: "the authors member in version 1", Rule: "json.author.edge", Validity: Habit,
		Changes: []string{"format"}, Advice: "Declare version 1.1.",
		find: inFormat(spec.JSON10, every(fields("authors"), func(f *feed, _ *node) {
			f.Root.Child("version").SetValue("https://jsonfeed.org/version/1.1")
		})),
	}}
}

func jsonNameTraits() []*Trait {
	isCustom := func(_ *feed, n *node) bool { return strings.HasPrefix(n.Key, "_") }
	isUnknown := allOf(not(isCustom), not(isJSONMember))
	isMiscased := func(_ *feed, n *node) bool { return jsonNames().all[strings.ToLower(n.Key)] }
	isFirst := func(_ *feed, n *node) bool { return n.Parent.Kids[0].Key == n.Key }
	// The quotation mark sets a member whose name is empty apart from no name at all.
	repeats := jsonObjects.repeats(func(member *node) string { return `"` + member.Key })
	return []*Trait{{
		ID: "json-custom-member", Title: "a custom member, whose name starts with an underscore",
		Rule: "json.extension.ignored", Advice: "Leave the member out if no reader needs it.",
		find: where(members, isCustom, drop),
		respell: where(jsonObjects, lacks("_x"), addMember("_x", `{"a": [1, null]}`),
			addMember("_x", `{"title": "Decoy", "id": "0", "url": "http://decoy.test/", "items": []}`)),
	}, {
		ID: "json-unknown-member", Title: "a member that JSON Feed does not have",
		Rule: "json.extension.unknown-member", Validity: Habit,
		Advice:  "Start a custom member's name with an underscore.",
		find:    where(members, allOf(isUnknown, not(isMiscased)), drop),
		respell: where(jsonObjects, lacks("later"), addMember("later", `"Decoy"`)),
	}, {
		ID: "json-member-case", Title: "a member's name in another letter case", Rule: "json.extension.other-case",
		Validity: Habit, Advice: "Write the name in lower case.",
		find:    where(members, allOf(isUnknown, isMiscased), drop),
		respell: where(jsonObjects, allOf(has("title"), lacks("Title")), addMember("Title", `"Decoy"`)),
	}, {
		ID: "json-repeated-member", Title: "a member's name that is repeated", Rule: "json.syntax.repeated-name",
		Validity: Habit, Changes: anyField(), Advice: "Give each member once.",
		find:    every(repeats, drop),
		respell: in(jsonFeed, where(fields("title url id"), hasText, repeat)),
	}, {
		ID: "json-late-version", Title: "a version that is not the first member", Rule: "json.syntax.member-order",
		Advice: "Put the version first.",
		find: in(jsonFeed, where(fields("version"), not(isFirst),
			func(f *feed, n *node) { f.addBefore(n.Parent.Kids[0], f.moved(n)) })),
		respell: in(jsonFeed, where(root, func(f *feed, _ *node) bool { return repeats(f) == nil },
			func(f *feed, _ *node) {
				for _, object := range jsonObjects(f) {
					slices.Reverse(object.Kids)
				}
			})),
	}}
}

func jsonIDTraits() []*Trait {
	ids := itemFields("id")
	const exactDigits = 15
	isExact := func(_ *feed, n *node) bool { return len(n.Raw) <= exactDigits && isCount(n.Raw) }
	small := func(index int) string { return strconv.Itoa(100 + index) }
	large := func(index int) string { return fmt.Sprint("123456789012345678", index) }
	numbered := func(number func(index int) string) scan {
		return in(jsonFeed, every(ids, func(f *feed, n *node) { setJSON(number(f.itemIndex[n.Parent]))(f, n) }))
	}
	return []*Trait{{
		ID: "json-item-without-id", Title: "a JSON Feed item with no id", Rule: "json.id.missing", Validity: Invalid,
		Advice: "Give each item an id; readers must discard one that has none.",
		// The right answer leaves such an item out, so giving it an id would renumber the others.
		find: in(jsonFeed, where((*feed).jsonItems, not((*feed).hasJSONID), drop)),
		respell: in(jsonFeed, every(items,
			func(f *feed, n *node) { f.addBefore(n, markup.JSONValue("", `{"content_html": "Decoy"}`)) })),
	}, {
		ID: "json-number-id", Title: "an id that is a number", Rule: "json.id.number", Validity: Invalid,
		Advice: "Write the id as a string.",
		find:   where(ids, isNumber, func(_ *feed, n *node) { n.Kind = markup.String }),
		alter:  numbered(small),
	}, {
		ID: "json-large-id", Title: "a numeric id that a floating-point number cannot hold",
		Rule: "json.id.large-number", Within: "json-number-id", Changes: []string{"items.guid"},
		find:  where(ids, allOf(isNumber, not(isExact)), func(f *feed, n *node) { n.Raw = small(f.itemIndex[n.Parent]) }),
		alter: numbered(large),
	}}
}

func asUnicodeEscape(format string) func(run, spelt) string {
	return func(_ run, c spelt) (escapes string) {
		for _, unit := range utf16.Encode([]rune{c.char}) {
			escapes += fmt.Sprintf(format, unit)
		}
		return escapes
	}
}

func jsonSpellingTraits() []*Trait {
	const rule, advice = "json.syntax.escapes", "Write the character itself."
	isSurrogate := func(_ run, c spelt) bool { return utf16.IsSurrogate(c.char) }
	literally := func(_ run, c spelt) string { return markup.EscapeJSON(string(c.char)) }
	isNeedlessEscape := func(r run, c spelt) bool {
		return strings.HasPrefix(c.raw, `\u`) && !isSurrogate(r, c) && literally(r, c) != strings.ToLower(c.raw)
	}
	isFirstOrWide := func(r run, c spelt) bool {
		return (c.offset == 0 || c.char > '~') && c.char >= ' ' && !isSurrogate(r, c)
	}
	hasEscapedName := func(_ *feed, n *node) bool {
		return n.Name != markup.EscapeJSON(n.Key) && indexStringFault(n.Name) < 0
	}
	return []*Trait{{
		ID: "json-lone-surrogate", Title: "half a surrogate pair in JSON", Rule: "json.syntax.lone-surrogate",
		Validity: Habit, Changes: anyField(), Advice: "Do not cut text inside a character.",
		find:  characters(inString, isSurrogate, writeAs("?")),
		alter: in(jsonFeed, every(prose, appendString(`\ud83d`))),
	}, {
		ID: "json-escape", Title: `a \u escape in JSON`, Rule: rule, Advice: advice,
		find: characters(inString, isNeedlessEscape, literally),
		respell: join(characters(inString, isFirstOrWide, asUnicodeEscape(`\u%04x`)),
			characters(inString, isFirstOrWide, asUnicodeEscape(`\u%04X`))),
	}, {
		ID: "json-escaped-slash", Title: `\/ in JSON`, Rule: rule, Like: "json-escape", Advice: advice,
		find:    characters(inString, writtenAs(`\/`), literally),
		respell: characters(inString, writtenAs("/"), writeAs(`\/`)),
	}, {
		ID: "json-escaped-name", Title: "an escape in a member's name", Rule: rule, Like: "json-escape", Advice: advice,
		find: where(members, hasEscapedName, func(_ *feed, n *node) { n.Name = markup.EscapeJSON(n.Key) }),
		respell: where(members, func(_ *feed, n *node) bool { return jsonNames().all[n.Name] },
			func(_ *feed, n *node) { n.Name = fmt.Sprintf(`\u%04x`, n.Name[0]) + n.Name[1:] }),
	}, {
		ID: "json-spacing", Title: "white space before JSON, or before a colon or a comma", Rule: "json.syntax.grammar",
		Advice: "Start with the brace, and put spaces only after punctuation.",
		find: in(jsonFeed, where(jsonValues, func(f *feed, n *node) bool {
			if n == f.Root {
				return n.Before != "" && !isFarIn(f)
			}
			return n.After != "" || n.Parent.Kind == markup.Object && n.Tail[0] != ':'
		}, func(f *feed, n *node) {
			n.Tail = ": "
			if n == f.Root {
				n.Before = ""
			} else {
				n.After = ""
			}
		})),
		respell: in(jsonFeed, join(every(root, func(_ *feed, n *node) { n.Before = cmp.Or(n.Before, "\t\n") }),
			every(members, func(_ *feed, n *node) { n.Tail = " \t: " }))),
	}}
}
