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

// drawIntent says what an enemy will do: in words if they fit in r, otherwise in signs.
func (s *fight) drawIntent(f *ui.Frame, r geom.Rect, intent *engine.Intent) {
	defer f.Mute()()
	const row, gap = 26, 6
	r = r.Inset(gap/2, 0) // clear of its neighbours
	threats := s.threatsOf(intent)
	for _, size := range [...]float64{15, typeset.Smallest} {
		font := typeset.Bold.At(size)
		tooWide := slices.ContainsFunc(threats, func(t threat) bool { return font.Width(t.words)+12 > r.W })
		if !tooWide && float64(len(threats))*row <= r.H {
			r = r.CutBottom(float64(len(threats))*row + 3)
			for _, t := range threats {
				f.Pill(t.words, font, r.CutTop(row).Centre(), r.W, t.colour)
			}
			return
		}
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
