package report

import (
	"fmt"
	"html"

	"github.com/feedproof/feedproof/internal/base/plain"
	"github.com/feedproof/feedproof/internal/base/store"
	"github.com/feedproof/feedproof/oracle/record/fault"
)

// badge is drawn as SVG, and as JSON for a shields.io endpoint badge. Only
// its title holds text from a result file.
type badge struct {
	// Path has no extension.
	Path, Title, Label string
	message, colour    string
}

const grey = "6b6b6b"

func (r *run) badges() []badge {
	size := count(len(r.Cases), "case") + ", " + count(len(r.Rules), "rule")
	badges := []badge{{"badges/suite", "feedproof: " + size, "feedproof", size, "b4470b"}}
	for _, p := range r.Parsers {
		badges = append(badges, p.Badges()...)
	}
	return badges
}

// Badges is empty for a parser with no scores. Correct is shown only together with Covers, in the colour of the
// lower of the two. Declaring less then shows, and never earns a better colour than what is covered.
func (p *parser) Badges() []badge {
	if p.Scores == nil {
		return nil
	}
	s := p.Scores
	correct := p.badge("correct", "feed rules", "not scored", grey)
	if s.Correct.Of > 0 {
		message := fmt.Sprintf("correct %s, covers %s", s.Correct, s.Covers)
		correct = p.badge("correct", "feed rules", message, colourOf(min(s.Correct.Percent(), s.Covers.Percent())))
	}
	faultColour := colourOf(100)
	if s.Bugs+s.Crashes > 0 {
		faultColour = colourOf(50)
	}
	return []badge{
		correct,
		p.ratioBadge("covers", "feed rules covered", s.Covers),
		p.ratioBadge("tolerates", "feed faults tolerated", s.Tolerates),
		p.ratioBadge("real-feeds", "real feeds read", s.Sampled().RightShare()),
		p.badge("faults", "feedproof", count(s.Bugs, "bug")+", "+count(s.Crashes, "crash"), faultColour),
	}
}

func (p *parser) ratioBadge(key, label string, ratio fault.Ratio) badge {
	if ratio.Of == 0 {
		return p.badge(key, label, "not scored", grey)
	}
	return p.badge(key, label, ratio.String(), colourOf(ratio.Percent()))
}

func (p *parser) badge(key, label, message, colour string) badge {
	if p.SelfGraded && colour != grey {
		message, colour = message+" self-graded", grey
	}
	title := fmt.Sprintf("%s %s, %s: %s", p.Name, p.Version, label, message)
	return badge{"badges/" + key + "/" + slug(p.Name), title, label, message, colour}
}

// colourOf gives colours dark enough for white text.
func colourOf(percent int) string {
	switch {
	case percent >= 90:
		return "23794d"
	case percent >= 75:
		return "5c7a17"
	case percent >= 50:
		return "9a6700"
	}
	return "c0362c"
}

func (b badge) svg() ([]byte, error) {
	// textLength makes the text fit this estimate in whatever font is found.
	const letterWidth, padding = 6.4, 7
	labelText, messageText := letterWidth*float64(len(b.Label)), letterWidth*float64(len(b.message))+4
	left, right := labelText+2*padding, messageText+2*padding
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0[1]f" height="20" role="img">
<title>%[2]s</title>
<rect width="%.0[1]f" height="20" rx="3" fill="#%[3]s"/>
<path d="M%.0[4]f 0H3a3 3 0 0 0-3 3v14a3 3 0 0 0 3 3H%.0[4]fz" fill="#444"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="%[5]d" y="14" textLength="%.0[6]f">%[7]s</text>
<text x="%.0[8]f" y="14" textLength="%.0[9]f">%[10]s</text>
</g>
</svg>
`, left+right, html.EscapeString(plain.Line(b.Title)), b.colour, left,
		padding, labelText, b.Label, left+padding, messageText, b.message), nil
}

func (b badge) endpoint() ([]byte, error) {
	return store.Marshal(map[string]any{"schemaVersion": 1, "label": b.Label, "message": b.message, "color": b.colour})
}
