package guide

import (
	"strings"

	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// showBetter is Tick in a replay, whose mistake is nil unless it waits at one.
func (g *Guide) showBetter(m *review.Mistake) (pointsAnew bool) {
	said := g.says
	g.says = callout{}
	if m != nil && !g.betterHidden && !g.run.Player.Busy() && !g.run.Host.Stack().Covered() {
		g.says = g.betterCallout(m)
	}
	return g.says.points != nil && said.points == nil
}

// betterCallout points at the first step of a review's better move. Its tip has both moves.
func (g *Guide) betterCallout(m *review.Mistake) callout {
	steps := m.Words.Steps
	text := say.Text("Better: %s.", steps[0])
	if len(steps) > 1 {
		text = say.Text("Better: first %s. Tap here for the rest.", steps[0])
	}
	hide := func() { g.betterHidden = true }
	return callout{text: text, points: g.run.PointTo(m.Better.Commands[0]), skip: hide, hides: true, more: func() []ui.Note {
		lines := make([]string, len(steps))
		for i, step := range steps {
			lines[i] = say.As("numbered step", "%d. %s", i+1, phrase.Capital(step))
		}
		return []ui.Note{{Title: say.Text("The better move"), Body: strings.Join(lines, "\n")}, {Body: m.Words.Played}}
	}}
}
