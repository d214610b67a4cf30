// Package combat is the screen of a fight.
package combat

import (
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A fight is the screen. The player selects a card or an oil, and then taps
// one of the targets that the engine allows for it.
type fight struct {
	session  *play.Session
	selected selection
	aims     []aim
	barred   []barredEnemy
	// anyAim covers whichever of the aims is taken.
	anyAim, endCost *engine.Preview
	// intents are the ones that the player has been shown; see Applied.
	intents []engine.Intent
	// pending is what the keeper has coming. It is kept like the intents.
	pending pending
	// seats lists the enemies from left to right. The dead keep theirs until a newcomer needs it.
	seats []int

	hand    handMotion
	figures []figureMotion
	fx      fx.Animator[place]
	count   ledgerCount
	acting  enemyMove
	// enemiesActing is set from the end of a turn until the player next plays.
	enemiesActing bool
	// opened runs from 0 to 1 as the keeper makes room for a selected card.
	opened float64
}

// New returns the screen of the fight that a session is in.
func New(session *play.Session) screen.Screen {
	s := &fight{session: session, hand: handMotion{poses: map[engine.UID]pose{}, deals: map[engine.UID]deal{}, pictures: map[engine.UID]cards.Picture{}}}
	s.reseat()
	s.Applied(nil)
	return s
}

// reseat starts the figures afresh from the shown board.
func (s *fight) reseat() {
	s.seats, s.figures = nil, nil
	for who, f := range s.session.Shown().Fighters {
		motion := figureMotion{barHP: float64(f.HP), arrived: 1}
		if f.HP == 0 && who != engine.Keeper {
			motion.dying = 1
		} else if who != engine.Keeper {
			s.seats = append(s.seats, who)
		}
		s.figures = append(s.figures, motion)
	}
}

// seat brings on a newcomer, or an enemy in a new form.
func (s *fight) seat(who int) {
	if who == len(s.figures) {
		s.figures = append(s.figures, figureMotion{})
	}
	s.figures[who] = figureMotion{barHP: float64(s.session.Shown().Fighters[who].HP)}
	if slices.Contains(s.seats, who) {
		return
	}
	if free := slices.IndexFunc(s.seats, func(sitter int) bool { return s.session.Shown().Fighters[sitter].HP == 0 }); free >= 0 {
		s.seats[free] = who
	} else {
		s.seats = append(s.seats, who)
	}
}

// Applied brings the screen up to date with the engine. The old intents
// stay until the animation ends, since it shows the enemies carrying them out.
func (s *fight) Applied([]engine.Event) {
	s.deselect()
	s.endCost = s.session.Run().Preview(engine.Command{Type: engine.EndTurn})
}

// A frameLayout is a fight laid out for one frame.
type frameLayout struct {
	layout
	hud    play.HUDLayout
	stands map[int]stand // by fighter
	// shake is how far a blow has thrown the picture. Controls stay where they are.
	shake geom.Point
}

func (s *fight) layOut() *frameLayout {
	m, b := s.session.Host.Metrics(), s.session.Shown()
	// The hand's size once the animation ends decides, so that dealing does not reshape the screen.
	l := &frameLayout{layout: layOut(m, max(len(b.Piles.Hand), len(s.session.View.Piles.Hand))), hud: play.LayOutHUD(m), stands: map[int]stand{}}
	if !m.ReducedMotion {
		l.shake = s.fx.Shake()
	}
	sizes := make([]float64, len(s.seats))
	for i, who := range s.seats {
		sizes[i] = float64(b.Fighters[who].Enemy.Size)
	}
	for i, stand := range l.enemyStands(sizes) {
		// On a wide screen the oils and the lantern hang over the field, and would hide a tall enemy's intent.
		words := stand.intent.Within(200, stand.intent.H)
		if m.Form == ui.Wide && (!words.Intersect(l.hud.Oils).Empty() || !words.Intersect(l.hud.Lantern).Empty()) {
			stand.intent.Y = stand.figure.Bottom() - stand.intent.H
		}
		l.stands[s.seats[i]] = stand
	}
	l.stands[engine.Keeper] = l.keeperStand(s.opened)
	return l
}

func (s *fight) Animate() {
	if s.session.Choosing() { // a card may have been selected during Look
		s.deselect()
	}
	if !s.session.Player.Busy() {
		s.intents, s.acting = s.session.View.Intents, enemyMove{}
		s.pending = pending{s.session.View.Promises, s.session.View.ExtraTurns}
		if s.session.View.Choice != nil {
			s.fx.DismissBanner() // it would lie over the prompt
		}
	}
	// step is how many ticks of normal speed pass, and rate how much of its way a card goes.
	step, rate := float64(s.session.Speed()), 0.26*float64(s.session.Speed()+2)/3
	if s.session.Instant() {
		step, rate = 600, 1
	} else if s.session.Host.Metrics().ReducedMotion {
		rate = 1
	}
	open := 0.0
	if s.selected != (selection{}) || len(s.session.Shown().Piles.Play) > 0 || looks.MadeInHand(s.session.View) {
		open = 1
	}
	s.opened = approach(s.opened, open, rate, 0.004)
	l := s.layOut()
	s.tickHand(l, step, rate)
	s.tickCount(step)
	if !s.fx.Frozen() {
		s.tickFlights(step)
		s.tickFigures(l, step)
	}
	// The panes that would add to the selected card stay lit.
	for _, a := range s.aims {
		outcome := &a.preview.Fighters[a.command.Target]
		for _, parts := range [...][]engine.Part{outcome.Damage.Parts, outcome.Shielding.Parts} {
			for i := range parts {
				s.session.Flare(parts[i].Source, 0.6)
				s.session.FlareLines(parts[i].Lines, 0.6)
			}
		}
	}
	s.fx.Tick(step)
}

// approach moves a value part of the way to a target, and all of it once it is near.
func approach(value, target, rate, near float64) float64 {
	value = geom.Lerp(value, target, rate)
	if max(value-target, target-value) < near {
		return target
	}
	return value
}

func (s *fight) Build(f *ui.Frame) {
	f.Scope = "combat " + ui.ID("card", s.selected.card) + ui.ID(" oil", s.selected.oil) + " " + strconv.FormatBool(s.session.View.Choice != nil)
	if s.selected != (selection{}) {
		f.Cancel = s.deselect
	}
	l := s.layOut()
	s.session.Host.Backdrop().Draw(f, layOut(f.Metrics, 0).horizon, 1)
	focused := s.focusedAim(f)
	s.buildFighters(f, l)
	s.buildTargets(f, l, focused)
	s.buildButtons(f, l)
	s.buildHand(f, l, focused)
	s.buildVitals(f, l, focused)
	s.drawCosts(f, l)
	s.drawLooseCards(f, l)
	var pickOil func(int)
	if s.session.View.Choice == nil {
		pickOil = func(item int) { s.toggle(selection{oil: item}) }
	}
	prompt := func() { s.buildPrompt(f, l, focused) }
	if looks.MadeInHand(s.session.View) && s.selected != (selection{}) && !l.ledger.Intersect(l.hud.Lantern).Empty() {
		s.session.BuildBar(f, l.hud, "", prompt) // a small screen has no other room for the button that confirms a pick
	} else {
		s.session.BuildHUD(f, pickOil, s.selected.oil)
		prompt()
	}
	f.NewTextLayer()
	defer f.Mute()()
	s.drawWindup(f, l)
	s.fx.Draw(f, func(p place) geom.Rect { return s.locate(l, p).Move(l.shake.X, l.shake.Y) })
	s.fx.DrawBanner(f, l.banner)
}

// AdviceSpot is the ledger's place. On a small screen that is the HUD's, so it stops short of the oils.
func (s *fight) AdviceSpot(*ui.Frame) geom.Rect {
	l := s.layOut()
	if s.session.Host.Metrics().Form == ui.Wide {
		return l.ledger.Inset(62, -8) // clear of the fighters
	}
	if l.ledger.Intersect(l.hud.Lantern).Empty() {
		return l.ledger
	}
	spot := l.hud.Lantern
	if s.session.Host.Metrics().Form == ui.Compact {
		spot.X = l.hud.Health.X
	}
	spot.W = min(l.hud.Oils.Right()-float64(len(s.session.View.Oils))*ui.Touch-spot.X, 500)
	return spot
}

func (s *fight) Title() string { return phrase.Capital(wording.Room(s.session.View.Room)) }
