package cards

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// A Gain is a keyword or a tag that a card has and that is not printed on it.
type Gain struct {
	Keyword content.Keyword
	Tag     string
	// Lasts is NoLasting for one that a rule grants.
	Lasts content.Lasting
}

// Name is the keyword or the tag.
func (g Gain) Name() string {
	if g.Tag != "" {
		return say.Text("Tagged %s", say.Authored(g.Tag))
	}
	return wording.KeywordName(g.Keyword)
}

// Words is the name, with how long it lasts.
func (g Gain) Words() string {
	lasts := say.Text("for now")
	if g.Lasts != content.NoLasting {
		lasts = wording.Lasting(g.Lasts)
	}
	return say.As("keyword, how long", "%s %s", g.Name(), lasts)
}

var keywordIcons = [...]string{
	content.NoKeyword: "word_tag", content.Unplayable: "word_unplayable", content.Fleeting: "word_fleeting",
	content.Kept: "word_kept", content.Opening: "word_opening", content.Shatters: "word_shatter",
}

// Icon pictures the keyword, or a tag.
func (g Gain) Icon() paint.Art { return paint.Scenery(keywordIcons[g.Keyword]) }

// Marked returns the face with its counters and its changes.
func (f Face) Marked(marks engine.Marks) Face {
	if !marks.Marked(f.Card.UID) {
		return f
	}
	f.Cost, f.Keywords, f.Counters, f.Changes = marks.Cost(f.Card), marks.Keywords(f.Card), marks.OnCard(f.Card), marks.ChangesTo(f.Card.UID)
	for _, change := range f.Changes {
		if !change.OfCost() {
			f.gain(Gain{change.Keyword, change.Tag, change.Lasts})
		}
	}
	return f
}

// gain adds a keyword or a tag unless it is printed. Of two that are the same, it keeps the one that lasts longer.
func (f *Face) gain(g Gain) {
	i := slices.IndexFunc(f.Gains, func(had Gain) bool { return had.Keyword == g.Keyword && had.Tag == g.Tag })
	switch {
	case f.play().Has.Has(g.Keyword) || slices.Contains(f.Card.Def.Tags, g.Tag):
	case i < 0:
		f.Gains = append(f.Gains, g)
	case g.Lasts > f.Gains[i].Lasts:
		f.Gains[i] = g
	}
}

// granted brings the keywords and tags into line with those that a card in hand has, rules included.
func (f *Face) granted(view *engine.PlayView) {
	f.Keywords = 0
	for _, keyword := range view.Keywords {
		f.Keywords = f.Keywords.With(keyword)
	}
	f.Gains = slices.DeleteFunc(slices.Clone(f.Gains), func(g Gain) bool { return g.Tag == "" && !f.Keywords.Has(g.Keyword) })
	for _, keyword := range view.Keywords {
		f.gain(Gain{Keyword: keyword})
	}
	for _, tag := range view.Tags {
		f.gain(Gain{Tag: tag})
	}
}

// Waived is the printed keywords that a rule has taken away.
func (f Face) Waived() content.Keywords { return f.play().Has &^ f.Keywords }

// MarkedLike reports whether two copies of a card have the same counters and changes.
func (f Face) MarkedLike(other Face) bool {
	return slices.EqualFunc(f.Counters, other.Counters, func(a, b engine.CounterValue) bool { return a.Def == b.Def && a.Value == b.Value }) &&
		slices.EqualFunc(f.Changes, other.Changes, func(a, b engine.Change) bool {
			a.Card = b.Card
			return a == b
		})
}

// rules is the text of the play face, and then what it has gained and lost.
func (f Face) rules() wording.Text {
	text := wording.Play(f.play(), f.Live)
	tell := func(words string, change int) {
		if len(text) > 0 {
			text = append(text, wording.Piece{Text: " "})
		}
		text = append(text, wording.Piece{Text: say.Text("%s.", words), Change: change})
	}
	for _, g := range f.Gains {
		tell(g.Words(), worth(g.Keyword))
	}
	for keyword := range f.Waived().All() {
		tell(say.Text("%s is waived", wording.KeywordName(keyword)), -worth(keyword))
	}
	return text
}

// worth is −1 for a keyword that a player would rather not have, and otherwise 1.
func worth(k content.Keyword) int {
	if k == content.Unplayable || k == content.Fleeting || k == content.Shatters {
		return -1
	}
	return 1
}

// CounterTitle names a counter with its value.
func CounterTitle(c engine.CounterValue) string { return say.Text("%s %d", c.Def.Title, c.Value) }

// CounterWords is a sentence of counters with their values, or empty for none.
func CounterWords(counters []engine.CounterValue) string {
	if len(counters) == 0 {
		return ""
	}
	titles := make([]string, len(counters))
	for i, c := range counters {
		titles[i] = CounterTitle(c)
	}
	return say.Text("%s.", say.List(titles...))
}

// shownCounters leaves out those that have yet to count anything.
func (f Face) shownCounters() []engine.CounterValue {
	return slices.DeleteFunc(slices.Clone(f.Counters), func(c engine.CounterValue) bool { return c.Value == 0 && c.Def.Start == 0 })
}

// badgeHeight is that of a counter's badge.
const badgeHeight = 18

func badgeWidth(text string) float64 {
	return max(badgeHeight, typeset.Bold.At(typeset.Smallest).Width(text)+8)
}

func drawBadge(c paint.Canvas, text string, r geom.Rect) {
	c.Gradient(r, r.H/2, paint.White, paint.Sky)
	c.Stroke(r, r.H/2, 1.5, paint.Lead)
	c.Text(text, typeset.Bold.At(typeset.Smallest*r.H/badgeHeight), r.Inset(2, 0), paint.Centre, paint.Lead)
}

// DrawCounter draws a counter's value as a badge, centred on a point.
func DrawCounter(c paint.Canvas, value int64, at geom.Point) {
	text := say.Tiny(value)
	drawBadge(c, text, geom.Around(at, badgeWidth(text), badgeHeight))
}

// drawCounters stacks the counters up from the foot of a picture, by name where that fits. The tip has any that it has no room for.
func (f Face) drawCounters(c paint.Canvas, art geom.Rect, k float64) {
	for i, counter := range f.shownCounters() {
		text := CounterTitle(counter)
		if badgeWidth(text)*k > art.W {
			text = say.Tiny(counter.Value)
		}
		if i > 0 && art.H < badgeHeight*k {
			return
		}
		row := art.CutBottom((badgeHeight + 2) * k)
		drawBadge(c, text, geom.R(row.Right()-badgeWidth(text)*k, row.Y, badgeWidth(text)*k, badgeHeight*k))
	}
}

// drawTileMarks fills a row, from the right, with the counters and then the signs of what a tile's words leave out.
func (f Face) drawTileMarks(c paint.Canvas, row geom.Rect) {
	whole := row.W
	fits := func(width float64) bool { return width <= row.W || row.W == whole }
	for _, counter := range f.shownCounters() {
		if text := say.Tiny(counter.Value); fits(badgeWidth(text)) {
			drawBadge(c, text, geom.R(row.Right()-badgeWidth(text), row.Y, badgeWidth(text), badgeHeight))
			row.W -= badgeWidth(text) + 1
		}
	}
	signs := slices.Clip(f.Gains)
	for _, keyword := range [...]content.Keyword{content.Fleeting, content.Kept} { // they bear on ending the turn
		if f.Keywords.Has(keyword) && f.play().Has.Has(keyword) {
			signs = append(signs, Gain{Keyword: keyword})
		}
	}
	for _, sign := range signs {
		if fits(badgeHeight) {
			at := geom.R(row.Right()-badgeHeight, row.Y, badgeHeight, badgeHeight)
			c.Panel(at, badgeHeight/2, paint.Parchment)
			c.Motif(sign.Icon(), at.Inset(2, 2), paint.Grey(1.2))
			row.W -= badgeHeight + 1
		}
	}
}
