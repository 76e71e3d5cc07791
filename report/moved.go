package report

import (
	"slices"

	"github.com/feedproof/feedproof/internal/base/lists"
)

// formerCases gives, for a rule, the cases that a release showed on its page and that now fall under
// another rule. The page keeps an anchor for each, since "rules/RULE.html#CASE" is a permanent link.
var formerCases = map[string][]string{
	"atom03.entry.date":     {"atom03/date-falls-back-on-created"},
	"date.no-zone":          {"date/rss-without-time"},
	"date.rfc3339.calendar": {"date/feed-updated-after-2038"},
	"date.spelling.layout":  {"date/rss-date-indented"},
	"encoding.legacy.superset": {
		"encoding/euc-kr-label-with-extended-syllable",
		"encoding/gb2312-label-with-gbk-character",
		"encoding/shift-jis-label-with-circled-digit",
	},
	"itunes.explicit.older-words": {"itunes/explicit-explicit"},
	"json.item.content-choice":    {"json/summary-when-no-content"},
	"rss09x.limits.not-enforced":  {"rss10/sixteen-items"},
	"rss20.extension.namespaced":  {"rss20/extension-wraps-an-item", "rss20/extension-wraps-core-names"},
	"rss20.person.other-forms":    {"rss20/author-name-only", "rss20/author-name-with-remark"},
	"xml.name.characters":         {"xml/names-of-object-properties"},
}

// Moved lists the rule's former cases that the run has elsewhere.
func (p rulePage) Moved() []*testCase {
	former := lists.Map(formerCases[p.ID], func(id string) *testCase { return p.Run.casesByID[id] })
	return lists.Keep(former, func(c *testCase) bool { return c != nil && !slices.Contains(p.Cases, c) })
}
