package report

import (
	"html/template"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/feedproof/feedproof/internal/base/plain"
)

// contrast is two values with what differs between them marked.
type contrast struct{ Want, Got template.HTML }

const ellipsis = "…"

func newContrast(want, got any) contrast {
	wantText, _ := want.(string)
	gotText, _ := got.(string)
	if wantText == "" || gotText == "" {
		return contrast{valueHTML(want), valueHTML(got)}
	}
	wantText, gotText = plain.ClipAtDifference(wantText, gotText, longestValue)
	wantHead, wantIsCut := strings.CutSuffix(wantText, ellipsis)
	gotHead, gotIsCut := strings.CutSuffix(gotText, ellipsis)
	if !wantIsCut && !gotIsCut || wantHead == gotHead {
		return marked(pieces(wantText, gotText))
	}
	sure, doubtful := splitAtCut(pieces(wantHead, gotHead))
	differ := diffmatchpatch.New()
	c := marked(sure)
	c.Want += template.HTML(visible(differ.DiffText1(doubtful) + wantText[len(wantHead):]))
	c.Got += template.HTML(visible(differ.DiffText2(doubtful) + gotText[len(gotHead):]))
	return c
}

// splitAtCut sets apart the last difference between two excerpts, if it touches the cut and is not the only
// one. After an earlier difference the excerpts end at different places, which says nothing about the values.
func splitAtCut(all []diffmatchpatch.Diff) (sure, doubtful []diffmatchpatch.Diff) {
	end := len(all)
	for end > 0 && isChange(all[end-1]) {
		end--
	}
	if !slices.ContainsFunc(all[:end], isChange) {
		return all, nil
	}
	return all[:end], all[end:]
}

func isChange(piece diffmatchpatch.Diff) bool { return piece.Type != diffmatchpatch.DiffEqual }

// pieces divides two texts into what they share and what they do not. Its time-out is off, so that the result
// never depends on the machine. Long texts are therefore compared only at their ends.
func pieces(want, got string) []diffmatchpatch.Diff {
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0
	start := plain.RuneStart(want, plain.SharedStart(want, got))
	end := sharedEnd(want[start:], got[start:])
	wantRest, gotRest := want[start:len(want)-end], got[start:len(got)-end]
	isText := utf8.ValidString(want) && utf8.ValidString(got)
	if isText && len(wantRest)+len(gotRest) <= longestListing {
		return differ.DiffCleanupSemantic(differ.DiffMain(want, got, false))
	}
	return []diffmatchpatch.Diff{
		{Type: diffmatchpatch.DiffEqual, Text: want[:start]},
		{Type: diffmatchpatch.DiffDelete, Text: wantRest},
		{Type: diffmatchpatch.DiffInsert, Text: gotRest},
		{Type: diffmatchpatch.DiffEqual, Text: want[len(want)-end:]},
	}
}

// sharedEnd counts the bytes of the whole characters with which both texts end.
func sharedEnd(a, b string) int {
	same := 0
	for same < min(len(a), len(b)) && a[len(a)-1-same] == b[len(b)-1-same] {
		same++
	}
	for same > 0 && plain.RuneStart(a, len(a)-same) != len(a)-same {
		same--
	}
	return same
}

func marked(all []diffmatchpatch.Diff) contrast {
	var want, got strings.Builder
	for _, piece := range all {
		switch text := bothEnds(piece.Text, longestListing); {
		case text == "":
		case piece.Type == diffmatchpatch.DiffDelete:
			want.WriteString("<del>" + text + "</del>")
		case piece.Type == diffmatchpatch.DiffInsert:
			got.WriteString("<ins>" + text + "</ins>")
		default:
			want.WriteString(text)
			got.WriteString(text)
		}
	}
	return contrast{template.HTML(want.String()), template.HTML(got.String())}
}
