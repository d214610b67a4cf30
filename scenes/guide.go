package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A guide helps the player at a table, with lessons and hints. It only watches
// and points: every command is the player's own.
type guide struct {
	lesson lesson
	hint   hint
	says   callout
}

// commanded takes the events of a command, after which a hint is out of date.
func (g *guide) commanded(events []engine.Event) {
	g.hint.drop()
	g.says = callout{}
	if g.lesson != nil {
		g.lesson.commanded(events)
	}
}

// tickGuide moves the lesson and the hint on. A hint that was asked for speaks first.
func (t *table) tickGuide() {
	g := &t.guide
	if !t.isCurrent() {
		return
	}
	t.think()
	if g.says = t.lessonCallout(); g.hint.wanted() {
		g.says = t.hintCallout()
	}
	if t.player.Busy() {
		g.says = callout{}
	}
}

// buildGuide goes on top of the scene and its overlays.
func (t *table) buildGuide(f *ui.Frame) {
	covered := len(t.app.overlays) > 0
	if !covered && t.mayHint() {
		f.Add(ui.Control{ID: "hint-key", Key: ui.Hint, Tap: t.askHint})
	}
	if says := &t.guide.says; says.text != "" || len(says.points) > 0 {
		says.build(f, t.calloutSpot(f, covered || t.choice != nil), t.app.pulse())
	}
}

// calloutSpot is where advice hides nothing that the player needs. On most
// screens that is over the heading.
func (t *table) calloutSpot(f *ui.Frame, covered bool) geom.Rect {
	spot := f.Headline
	if !covered {
		switch scene := t.app.scene.(type) {
		case *combatScene:
			return scene.calloutSpot()
		case *mapScene:
			if f.Form != ui.Wide { // there is no heading, but a legend
				body := layOutHUD(f.Metrics).body.Inset(8, 4)
				spot = body.CutBottom(geom.Clamp(body.H/10, 26, 50))
			}
		default:
			if f.Form == ui.Compact { // as far as the way out
				spot.W = f.Safe.W - 184
				if spot.Y < f.Safe.Centre().Y { // a heading at the top may have things to tap just under it
					spot.Y = min(spot.Y, f.Safe.Y+ui.Touch)
				}
				spot = spot.KeptIn(f.Safe.Inset(12, 0))
			}
		}
	}
	if f.Form == ui.Compact && !covered { // all of the strip, or half a word would peep out
		return spot.Within(spot.W, 60)
	}
	return spot.Within(560, 60).Inset(4, 0)
}

// calloutSpot is the ledger's place. On a small screen that is the HUD's, so it stops short of the oils.
func (s *combatScene) calloutSpot() geom.Rect {
	l := s.layOut()
	if s.app.metrics.Form == ui.Wide {
		return l.ledger.Inset(62, -8) // clear of the fighters
	}
	if l.ledger.Intersect(l.hud.lantern).Empty() {
		return l.ledger
	}
	spot := l.hud.lantern
	if s.app.metrics.Form == ui.Compact {
		spot.X = l.hud.health.X
	}
	spot.W = min(l.hud.oils.Right()-float64(len(s.view.Oils))*ui.Touch-spot.X, 500)
	return spot
}
