package fuzz_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/feedproof/feedproof/fuzz"
	"github.com/feedproof/feedproof/internal/base/lists"
	"github.com/feedproof/feedproof/oracle"
	"github.com/feedproof/feedproof/oracle/reference"
	"github.com/feedproof/feedproof/spec"
)

var harbourFeed = oracle.Input{Data: []byte(`<rss version="2.0" xmlns:x="urn:x"><channel><title>Zanzibar</title>` +
	`<link>http://a.test/</link><description>Sea</description><copyright>Ann</copyright><generator>Pen</generator><x:a/>` +
	`<item><title>Ebb</title><guid>urn:1</guid></item><item><title>Flow</title><guid>urn:2</guid></item></channel></rss>`)}

func TestTheWorstDifferenceComesFirst(t *testing.T) {
	parser := edited(func(_ oracle.Input, feed *spec.Feed) { feed.Copyright, feed.Items = "", feed.Items[:1] })
	differences, err := fuzz.Differences(t.Context(), parser, harbourFeed)
	if got := lists.Map(differences, oracle.Difference.Field); err != nil || !slices.Equal(got, []string{"items", "copyright"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAReducedFeedIsSoundAndHasItsOwnWordsOnlyIfVerbatim(t *testing.T) {
	parser := edited(func(input oracle.Input, feed *spec.Feed) {
		if bytes.Contains(input.Data, []byte("<x:a")) {
			feed.Title = ""
		}
	})
	for _, isVerbatim := range []bool{false, true} {
		least, _, err := fuzz.Reduce(t.Context(), parser, harbourFeed, oracle.Difference{Path: "title", Cause: oracle.Missing}, isVerbatim)
		if err != nil || bytes.Contains(least, []byte("Zanzibar")) != isVerbatim {
			t.Fatalf("verbatim is %t: got %s, %v", isVerbatim, least, err)
		}
		if feed := must(reference.Parse(oracle.Input{Data: least})); len(feed.Warnings) > 0 {
			t.Errorf("%s needs the repairs %v", least, feed.Warnings)
		}
	}
}

func TestReduceGivesNoFeedThatDoesNotShowTheDifference(t *testing.T) {
	target := oracle.Difference{Path: "title", Cause: oracle.Missing}
	least, _, err := fuzz.Reduce(t.Context(), edited(func(oracle.Input, *spec.Feed) {}), harbourFeed, target, true)
	if least != nil || err == nil || !strings.Contains(err.Error(), "a second time") {
		t.Errorf("with a parser that is right, got %s, %v", least, err)
	}
	const token = "Ab3dEf9hIj2k"
	withToken := oracle.Input{Data: bytes.Replace(harbourFeed.Data, []byte("Zanzibar"), []byte(token), 1)}
	needsToken := edited(func(_ oracle.Input, feed *spec.Feed) { feed.Title = strings.TrimPrefix(feed.Title, token) })
	least, _, err = fuzz.Reduce(t.Context(), needsToken, withToken, target, false)
	if least != nil || !errors.Is(err, fuzz.ErrNeedsWords) {
		t.Errorf("with a parser that stumbles on a token, got %s, %v", least, err)
	}
}
