package combat

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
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
	if s.offer != nil {
		s.drawOffer(f, l)
		return
	}
	sentences, colour := s.caption(g)
	writeWhatFits(f, l.plinth.Inset(8, 1), sentences, paint.Centre, colour)
}

// writeWhatFits writes as many sentences as r holds, and the start of the first if it holds none.
func writeWhatFits(f *ui.Frame, r geom.Rect, sentences []string, align paint.Align, colour paint.Colour) {
	font, text := theme.Footnote, ""
	fits := func(text string) bool { return font.Height(text, r.W) <= r.H+2 }
	for _, sentence := range sentences {
		if longer := say.Sentences(text, sentence); fits(longer) {
			text = longer
		} else if text == "" {
			letters := []rune(sentence)
			for len(letters) > 0 && !fits(string(letters)+"…") {
				letters = letters[:len(letters)-1]
			}
			text = string(letters) + "…"
		}
	}
	if larger := theme.Small; larger.Width(text) <= r.W {
		font = larger
	}
	f.Paragraph(text, font, r, align, colour)
}

// caption is for the plinth while no card is on offer to the wick.
func (s *fight) caption(g *glazing) (sentences []string, colour paint.Colour) {
	says := func(index int) string {
		return say.Text("%s: %s", g.Lantern[index].Title(), wording.Passive(&g.Lantern[index].Faces().Pane, 1))
	}
	switch index := paneIndex(g.Collection, s.selected.pane); {
	case s.selected.breaking && s.selectedAim() == content.AimSelf:
		return append([]string{say.Text("Tap your keeper to break it.")}, s.breakage...), paint.Gold
	case s.selected.breaking:
		return append([]string{say.Text("Tap a target to break it.")}, s.breakage...), paint.Gold
	case index >= 0 && g == &s.lamp.now:
		standing, done := s.paneFacts(index)
		return []string{cmp.Or(g.standings[index].Why, done, standing, says(index))}, paint.Parchment
	}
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
		return sentences, paint.Mist
	case lit > 0:
		return []string{says(len(g.Lantern) - 1)}, paint.Gold
	case s.mayLight():
		return []string{say.Text("To light a card, select it and tap the wick.")}, paint.Mist
	}
	for i := range g.Lantern {
		if !g.standings[i].Dark {
			sentences = append(sentences, says(i))
		}
	}
	return append(sentences, g.Form().Title)[:max(1, len(sentences))], paint.Mist
}
