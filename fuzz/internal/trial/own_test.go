package trial

import (
	"context"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/fuzz/internal/change"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/spec"
)

// withAside is a faultless parser whose own output is the first aside of a feed, as a function makes it of the
// right text and the document.
type withAside struct {
	oracle.Parser
	read func(right, document string) string
}

func (p withAside) Ask(ctx context.Context, request oracle.Request) oracle.Answer {
	answer := p.Parse(ctx, request.Input)
	answer.Own = `{"aside":` + strconv.Quote(p.read("Aside 2 café", string(request.Data))) + "}"
	return answer
}

func TestTheOwnOutputIsHeldToWhatItGaveForThePlainFeed(t *testing.T) {
	t.Parallel()
	rawAside := regexp.MustCompile(`(?s)<x:aside[^>]*>(.*?)</x:aside>`)
	lostWith := func(trigger string) func(right, document string) string {
		return func(right, document string) string {
			if strings.Contains(document, trigger) {
				return ""
			}
			return right
		}
	}
	for want, read := range map[string]func(right, document string) string{
		"cdata":              lostWith("<![CDATA[Aside"),
		"empty item/pubDate": lostWith("<pubDate/>\n   <description"),
		"": func(right, document string) string {
			if raw := rawAside.FindStringSubmatch(document); raw != nil && strings.ContainsAny(raw[1], "<&") {
				return raw[1]
			}
			return right
		},
	} {
		parser := withAside{edited(func(string, *spec.Feed) {}), read}
		s := settingFor(t, parser)
		s.Info.Own, s.Info.Formats = true, []spec.Format{spec.RSS20}
		found := reduced(t, parser, func(yield func(*Trial) bool) {
			for _, probe := range sweepOf(s) {
				if probe.Own && !probe.Base.IsUnusual && change.Change.KeepsAnswer(probe.Changes()[0]) != strings.Contains(want, " ") {
					yield(s.OfProbe(probe))
				}
			}
		})
		if want == "" && len(found) > 0 {
			t.Errorf("raw markup is accused: %s", found[0].Markdown())
		}
		if want != "" && (len(found) == 0 || strings.Join(found[0].Inputs[0].Features, ",") != want || len(found[0].Inputs[0].Document.Text) > 1200) {
			t.Errorf("%s: got %+v", want, found)
		}
	}
}
