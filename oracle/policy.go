package oracle

import (
	"maps"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/feedproof/feedproof/oracle/internal/equiv"
	"github.com/feedproof/feedproof/spec"
)

// Policy is a deliberate choice of a parser's. It excuses exactly the difference that it names.
type Policy string

// The policies. [Policy.Meaning] says what each excuses.
const (
	BorrowedValues       Policy = "borrowed-values"
	GeneratorVersion     Policy = "generator-version"
	HashedIDs            Policy = "hashed-ids"
	HTMLTitles           Policy = "html-titles"
	InventedIDs          Policy = "invented-ids"
	InventedTitles       Policy = "invented-titles"
	LeavesContentBase    Policy = "leaves-content-base"
	LeavesXMLBase        Policy = "leaves-xml-base"
	MergedDates          Policy = "merged-dates"
	MissingDateIsNow     Policy = "missing-date-is-now"
	NoBaseURL            Policy = "no-base-url"
	NoContentType        Policy = "no-content-type"
	NoInheritance        Policy = "no-inheritance"
	OneAuthor            Policy = "one-author"
	ResolvesContentURLs  Policy = "resolves-content-urls"
	Sanitises            Policy = "sanitises"
	ShortensDescriptions Policy = "shortens-descriptions"
	SortsItems           Policy = "sorts-items"
	TermsAsNames         Policy = "terms-as-names"
	TextInput            Policy = "text-input"
	UnparsedDates        Policy = "unparsed-dates"
	UnsplitAddresses     Policy = "unsplit-addresses"
	ZeroIsNoDate         Policy = "zero-is-no-date"
)

type policyRule struct {
	meaning string
	// excuses is nil for a policy that acts before values are compared.
	excuses func(mismatch) bool
}

var policyRules = map[Policy]policyRule{
	BorrowedValues: {
		"A link, picture, person, category, enclosure, language or summary that the feed does not give is " +
			"taken from another element of that kind.",
		mismatch.isBorrowed,
	},
	GeneratorVersion: {
		"The generator's version and address are added to its name.",
		mismatch.isVersionedGenerator,
	},
	HashedIDs: {
		"An id is given as a hexadecimal hash. The hash of the right id agrees; another is excused only " +
			"where there is no id to check.",
		mismatch.isHashedID,
	},
	HTMLTitles: {
		"Titles, copyright and the feed's description are given as HTML.",
		mismatch.isHTMLTitle,
	},
	InventedIDs: {
		"A feed or an item with no id is given one, which no different item has.",
		mismatch.isInventedID,
	},
	InventedTitles: {
		"A feed or an item with no title is given one.",
		mismatch.isInventedTitle,
	},
	LeavesContentBase: {
		"The caller is handed the xml:base of the content element alone, so URLs in that element stay relative.",
		mismatch.isLeftUnderContentBase,
	},
	LeavesXMLBase: {
		"The caller is handed xml:base to apply, so URLs under it stay relative.",
		mismatch.isLeftUnderXMLBase,
	},
	MergedDates: {
		"A lone date is given as published, as modified or as both.",
		mismatch.isMergedDate,
	},
	MissingDateIsNow: {
		"A missing date becomes the time of parsing.",
		mismatch.isClock,
	},
	NoBaseURL: {
		"The parser cannot be told the feed's address, so URLs relative to it stay relative.",
		mismatch.isLeftRelative,
	},
	NoContentType: {
		"The parser cannot be told the Content-Type, so documents that depend on its charset are neither " +
			"credited to it nor blamed on it.",
		nil,
	},
	NoInheritance: {
		"Authors, copyright and language stay on the feed or source that gives them, and are not copied to its items.",
		mismatch.isNotInherited,
	},
	OneAuthor: {
		"There is one author field, which holds the first author or all their names.",
		mismatch.isOneAuthor,
	},
	ResolvesContentURLs: {
		"Relative URLs in HTML are resolved even where no xml:base is in scope.",
		mismatch.isResolvedContent,
	},
	Sanitises: {
		"Elements and attributes are removed from HTML, and the visible text stays.",
		mismatch.isSanitised,
	},
	ShortensDescriptions: {
		"An item's description is cut short, and ends in an ellipsis.",
		mismatch.isShortened,
	},
	SortsItems: {
		"Items are not given in document order.",
		nil,
	},
	TermsAsNames: {
		"A category's term and its name stand in for each other.",
		mismatch.isTermAsName,
	},
	TextInput: {
		"The parser takes text, not bytes, so documents that need decoding are neither credited to it nor " +
			"blamed on it.",
		nil,
	},
	UnparsedDates: {
		"Dates are given as written, so their values are neither credited to the parser nor blamed on it.",
		nil,
	},
	UnsplitAddresses: {
		"A person written as text is given as a name, email address and all.",
		mismatch.isUnsplitAddress,
	},
	ZeroIsNoDate: {
		"Dates are Unix times, of which 0 stands for none, so the start of 1970 cannot be told from no date.",
		mismatch.isZeroDate,
	},
}

// Policies lists every policy that a parser can declare.
func Policies() []Policy { return slices.Sorted(maps.Keys(policyRules)) }

// Meaning says what the policy excuses. It is empty for an unknown policy.
func (p Policy) Meaning() string { return policyRules[p].meaning }

// Declares reports whether the parser has a policy.
func (i Info) Declares(policy Policy) bool { return slices.Contains(i.Policies, policy) }

// difference describes a mismatch, with the policy that excuses it.
func (m mismatch) difference() Difference {
	m.got = m.steady()
	d := m.describe()
	d.Policy = m.excuse()
	return d
}

func (m mismatch) excuse() Policy {
	if m.isDecoy {
		return ""
	}
	for _, policy := range m.parser.Policies {
		if excuses := policyRules[policy].excuses; excuses != nil && excuses(m) {
			return policy
		}
	}
	// To call a value plain text is to declare, for that one value, that markup is removed.
	if _, got := m.texts(); m.answer.plainTexts[got] && m.isSanitised() {
		return Sanitises
	}
	return ""
}

// These stand for values that change from run to run, so that results and baselines do not.
const (
	theClock = "(the time of parsing)"
	randomID = "(a random id)"
)

func (m mismatch) steady() any {
	_, got := m.texts()
	const recentSeconds = 10 * 60
	if m.field.Kind == spec.KindDate {
		if apart, ok := equiv.Apart(got, time.Now().Format(time.RFC3339)); ok && apart < recentSeconds {
			return theClock
		}
	}
	if m.isID() && m.parser.Declares(InventedIDs) && randomUUID().MatchString(got) && !m.source().HasWords(0, got) {
		return randomID
	}
	return m.got
}

var randomUUID = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(urn:uuid:)?[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}$`)
})
