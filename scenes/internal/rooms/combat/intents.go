package combat

import (
	"fmt"
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

func (s *fight) intentOf(who int) *engine.Intent {
	if i := slices.IndexFunc(s.intents, func(i engine.Intent) bool { return i.Fighter == who }); i >= 0 {
		return &s.intents[i]
	}
	return nil
}

// intentBob is how far an intent has floated from its place.
func (s *fight) intentBob(f *ui.Frame, who int) float64 {
	if f.ReducedMotion {
		return 0
	}
	return 1.5 * math.Sin(f.Clock*1.8+float64(who)*2.1+math.Pi)
}

// A threat is one effect of an intent: in words, and as a sign with a number.
type threat struct {
	words, amount string
	colour        paint.Colour
	shape         paint.Shape
	icon          paint.Art // in place of shape
	arched        bool      // the icon is a pane's
	bare          bool      // it has neither
}

// shownIntent keeps the threats of the intent over an enemy, which every frame wants.
type shownIntent struct {
	intent   *engine.Intent
	language *say.Language
	threats  []threat
}

func (s *fight) threatsOf(intent *engine.Intent) []threat {
	shown := &s.figures[intent.Fighter].intent
	if shown.intent != intent || shown.language != say.Current() {
		*shown = shownIntent{intent, say.Current(), s.threats(intent)}
	}
	return shown.threats
}

func threatAmount(e *content.Effect, estimate bool) string {
	amount := phrase.Span(engine.Range{Min: e.Amount, Max: max(e.Amount, e.UpTo)})
	if e.Times > 1 {
		amount += fmt.Sprintf("×%d", e.Times)
	}
	if estimate {
		amount = "≈" + amount
	}
	return amount
}

func (s *fight) threat(e *content.Effect, will string, estimate bool) threat {
	amount := threatAmount(e, estimate)
	t := threat{words: say.Text("Will %s", will), colour: paint.Lilac, shape: paint.Sparkle}
	switch look := looks.OfVerb(e.Do).Threat; {
	case look != nil && (engine.AimsAtKeeper(e) || !look.AtKeeper):
		t = threat{words: look.Words.Text(amount), amount: amount, colour: look.Colour, shape: look.Shape}
	case e.Status != nil:
		t.icon = s.session.Art(&e.Status.Info)
	case e.NamesPane():
		t.icon, t.arched = s.session.Art(&e.Card.Info), true
	}
	return t
}

// turnedThreat is threat for an effect of the keeper's own cards. A status has its number, which no enemy's page gives.
func (s *fight) turnedThreat(e *content.Effect, will string, estimate bool) threat {
	t := s.threat(e, will, estimate)
	if e.Do == content.DoApply && engine.AimsAtKeeper(e) {
		t.amount = threatAmount(e, estimate)
		t.words = say.As("stacks, status", "Applies %s %s", t.amount, e.Status.Title)
	}
	return t
}

// wornThreats totals what an enemy's panes will do to the keeper, so that six of them still fit. Its tip has each.
func (s *fight) wornThreats(intent *engine.Intent) (list []threat) {
	var totals []content.Effect
	for _, pane := range intent.Worn {
		for _, e := range pane.Effects {
			if !engine.AimsAtKeeper(&e) {
				continue
			}
			i := slices.IndexFunc(totals, func(t content.Effect) bool { return t.Do == e.Do && t.Status == e.Status })
			if i < 0 {
				i, totals = len(totals), append(totals, e)
				totals[i].Amount, totals[i].UpTo, totals[i].Times = 0, 0, 1
			}
			totals[i].Amount += e.Amount * e.Times
			totals[i].UpTo += max(e.Amount, e.UpTo) * e.Times
		}
	}
	for i := range totals {
		t := s.turnedThreat(&totals[i], wording.Threat(&totals[i]), intent.Estimate)
		if totals[i].Do == content.DoDamage { // it is no attack
			t.words, t.shape = say.Text("Panes deal %s", t.amount), paint.Arch
		}
		list = append(list, t)
	}
	return list
}

func (s *fight) threats(intent *engine.Intent) []threat {
	var list []threat
	threatOf := s.threat
	if intent.Move.Names.Mimics {
		threatOf = s.turnedThreat
	}
	for i := range intent.Effects {
		list = append(list, threatOf(&intent.Effects[i], intent.Threat(i), intent.Estimate))
	}
	worn := s.wornThreats(intent)
	list = append(list, worn...)
	switch {
	case intent.Lapses:
		return append([]threat{{words: say.Text("Will not act"), amount: "×", colour: paint.Mint, shape: paint.Diamond}}, worn...)
	case len(list) == 0:
		return []threat{{words: say.Text("Waits"), amount: "…", colour: paint.Mist, shape: paint.Diamond}}
	case intent.MayLapse:
		return append(list, threat{words: say.Text("if it lives"), amount: "?", colour: paint.Mint, bare: true})
	}
	return list
}

// An intent's words are in pills. These are a row's height, the gap between pills, and what one adds to its words' width.
const pillRow, pillGap, pillEnds = 26, 6, 16

// pillsInRow is how many of the first threats fit side by side in a width, and how much of it they take.
func pillsInRow(threats []threat, font typeset.Font, width float64) (n int, taken float64) {
	for _, t := range threats {
		more := font.Width(t.words) + pillEnds + pillGap
		if taken+more > width {
			break
		}
		n, taken = n+1, taken+more
	}
	return n, taken
}

// pillsHeight is the height of threats that run on in rows of a width. It is infinite if one is too wide.
func pillsHeight(threats []threat, font typeset.Font, width float64) (height float64) {
	for ; len(threats) > 0; height += pillRow {
		n, _ := pillsInRow(threats, font, width)
		if n == 0 {
			return math.Inf(1)
		}
		threats = threats[n:]
	}
	return height
}

// loneIntent is where an enemy with the field to itself has an intent that is too long for its usual place:
// across the field, and over as much as half of its figure. It reports false if the usual place will do, or this would not.
func (s *fight) loneIntent(field geom.Rect, st stand, who int) (geom.Rect, bool) {
	intent, font := s.intentOf(who), typeset.Bold.At(typeset.Smallest)
	if intent == nil {
		return st.intent, false
	}
	threats, r := s.threatsOf(intent), st.intent
	if fitStacked(threats, font, r.Inset(pillGap/2, 0)) {
		return r, false
	}
	half := min(st.figure.Centre().X-field.X, field.Right()-st.figure.Centre().X)
	height := pillsHeight(threats, font, 2*half-pillGap)
	if height > max(r.H, st.figure.H/2) {
		return r, false
	}
	if height > r.H || r.X >= st.figure.Right() {
		r.Y, r.H = st.figure.Bottom()-height, height
	}
	r.X, r.W = st.figure.Centre().X-half, 2*half
	return r, true
}

// fitStacked reports whether threats fit in r with a row each.
func fitStacked(threats []threat, font typeset.Font, r geom.Rect) bool {
	return float64(len(threats))*pillRow <= r.H && !slices.ContainsFunc(threats, func(t threat) bool { return font.Width(t.words)+12 > r.W })
}

// drawRunOn draws threats in words, several to a row, and reports whether they fitted.
func drawRunOn(f *ui.Frame, r geom.Rect, threats []threat) bool {
	for _, size := range [...]float64{15, typeset.Smallest} {
		font := typeset.Bold.At(size)
		height := pillsHeight(threats, font, r.W)
		if height > r.H {
			continue
		}
		for r = r.CutBottom(height + 3); len(threats) > 0; {
			n, taken := pillsInRow(threats, font, r.W)
			line := r.CutTop(pillRow).Within(taken, pillRow)
			for _, t := range threats[:n] {
				width := font.Width(t.words) + pillEnds
				f.Pill(t.words, font, line.CutLeft(width+pillGap).Centre(), width+pillGap/2, t.colour)
			}
			threats = threats[n:]
		}
		return true
	}
	return false
}

// drawIntent says what an enemy will do: in words if they fit in r, otherwise in signs. With runsOn, the words may share rows.
func (s *fight) drawIntent(f *ui.Frame, r geom.Rect, intent *engine.Intent, runsOn bool) {
	defer f.Mute()()
	const row = pillRow
	r = r.Inset(pillGap/2, 0) // clear of its neighbours
	threats := s.threatsOf(intent)
	for _, size := range [...]float64{15, typeset.Smallest} {
		if font := typeset.Bold.At(size); fitStacked(threats, font, r) {
			r = r.CutBottom(float64(len(threats))*row + 3)
			for _, t := range threats {
				f.Pill(t.words, font, r.CutTop(row).Centre(), r.W, t.colour)
			}
			return
		}
	}
	if runsOn && drawRunOn(f, r, threats) {
		return
	}
	const sign = 17
	font := theme.Label
	measure := func() (width float64) {
		for _, t := range threats {
			if width += font.Width(t.amount) + 3; !t.bare {
				width += sign
			}
		}
		return width
	}
	width := measure()
	for i := len(threats) - 1; i >= 0 && width > r.W; i-- { // long numbers give way, but for a blow's
		if t := threats[i]; len(t.amount) > 3 && t.shape != paint.Sword {
			threats = slices.Clone(threats)
			threats[i].amount = ""
			width = measure()
		}
	}
	line := geom.Around(r.CutBottom(row+3).Centre(), width, row)
	f.Panel(line.Inset(-5, 0), row/2, threats[0].colour)
	for _, t := range threats {
		switch {
		case t.arched:
			f.Window(t.icon, line.CutLeft(sign).Within(sign, 22), paint.White)
		case t.icon != nil:
			f.Motif(t.icon, line.CutLeft(sign), paint.White)
		case !t.bare:
			f.Shape(t.shape, line.CutLeft(sign).Within(15, 15), t.colour, t.colour)
		}
		f.Text(t.amount, font, line.CutLeft(font.Width(t.amount)+3), paint.Centre, t.colour)
	}
}
