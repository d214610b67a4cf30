package combat

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// drawPlinth writes what matters most about the lantern now on the plate under it.
func (s *fight) drawPlinth(f *ui.Frame, l *frameLayout, g *glazing) {
	f.NewTextLayer()
	l.housing.DrawPlinth(f.Canvas, l.plinth)
	if card, _ := s.selectedCard(); s.offer != nil && card.Def.HasPane() { // in some games, most cards have none
		s.drawOffer(f, l)
		return
	}
	vital, more, colour := s.caption(g)
	writeWhatFits(f, l.plinth.Inset(8, 1), vital, more, paint.Centre, colour)
}

// whatFits joins as many sentences as fit. One of more may be passed over, but the text breaks off with an
// ellipsis at a vital one, or the very first, that does not fit. So no gain is told while a loss is not.
func whatFits(vital, more []string, fits func(string) bool) (text string) {
	for i, sentence := range slices.Concat(vital, more) {
		if longer := say.Sentences(text, sentence); fits(longer) {
			text = longer
		} else if text == "" || i < len(vital) {
			letters := []rune(longer)
			for len(letters) > 0 && !fits(string(letters)+"…") {
				letters = letters[:len(letters)-1]
			}
			return string(letters) + "…"
		}
	}
	return text
}

func writeWhatFits(f *ui.Frame, r geom.Rect, vital, more []string, align paint.Align, colour paint.Colour) {
	font := theme.Footnote
	text := whatFits(vital, more, func(text string) bool { return font.Height(text, r.W) <= r.H+2 })
	if larger := theme.Small; larger.Width(text) <= r.W {
		font = larger
	}
	f.Paragraph(text, font, r, align, colour)
}

// caption is for the plinth while no card is on offer to the wick.
func (s *fight) caption(g *glazing) (vital, sentences []string, colour paint.Colour) {
	says := func(index int) string {
		return say.Text("%s: %s", g.Lantern[index].Title(), wording.Passive(&g.Lantern[index].Faces().Pane, 1))
	}
	switch index := paneIndex(g.Collection, s.selected.pane); {
	case s.selected.breaking:
		return append([]string{s.breakPrompt()}, s.breakage.losses...), s.breakage.gains, paint.Gold
	case index >= 0 && g == &s.lamp.now:
		standing, done := s.paneFacts(index)
		naming := s.namingWords(g.Lantern[index])
		if naming != "" {
			sentences = s.enemyAdvice()
		}
		return []string{cmp.Or(g.standings[index].Why, naming, done, standing, says(index))}, sentences, paint.Parchment
	}
	for _, pane := range g.Lantern {
		if words := s.namingWords(pane); words != "" {
			sentences = append(sentences, words)
		}
	}
	sentences = append(sentences, s.enemyAdvice()...)
	for i, pane := range g.Lantern {
		if g.dark(i) {
			sentences = append(sentences, say.Text("%s is dark. %s", pane.Title(), g.standings[i].Why))
		}
	}
	for i, pane := range g.Lantern {
		if pane.Shaded && g.InBeam(i, s.session.Shown().Turn+1) {
			sentences = append(sentences, say.Text("Next turn the beam reaches %s.", pane.Title()))
		}
	}
	switch lit := len(g.LitPanes()); {
	case sentences != nil:
		return nil, sentences, paint.Mist
	case lit > 0:
		return []string{says(len(g.Lantern) - 1)}, nil, paint.Gold
	case s.newToLighting && s.mayLight():
		return []string{say.Text("To light a card, select it and tap the wick.")}, nil, paint.Mist
	}
	for i := range g.Lantern {
		if !g.standings[i].Dark {
			sentences = append(sentences, says(i))
		}
	}
	return nil, append(sentences, g.Form().Title)[:max(1, len(sentences))], paint.Mist
}

// adviceOn is what a fighter's pack says about answering its intent, or else the fighter itself. It may be empty.
func (s *fight) adviceOn(who int) string {
	if who == engine.Keeper {
		return ""
	}
	if intent := s.intentOf(who); intent != nil && intent.Move.Advice != "" {
		return intent.Move.Advice
	}
	return s.session.Shown().Fighters[who].Enemy.Advice
}

// enemyAdvice has the advice on the living enemies, with none repeated.
func (s *fight) enemyAdvice() (sentences []string) {
	for _, who := range s.seats {
		if advice := s.adviceOn(who); advice != "" && s.session.Shown().Fighters[who].HP > 0 && !slices.Contains(sentences, advice) {
			sentences = append(sentences, advice)
		}
	}
	return sentences
}
