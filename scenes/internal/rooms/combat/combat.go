// Package combat is the screen of a fight.
package combat

import (
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A fight is the screen. The player selects a card, an oil or a pane, and then taps
// one of the targets that the engine allows for it, or the wick.
type fight struct {
	session  *play.Session
	selected selection
	aims     []aim
	barred   []barredEnemy
	// offer is nil unless a card in hand is selected and the lantern has a wick.
	offer *wickOffer
	// breakage says what breaking the selected pane would do to the others.
	breakage breakage
	// newToLighting is set in a run's first few fights, until a card has been lit.
	newToLighting bool
	// anyAim covers whichever of the aims is taken.
	anyAim, endCost *engine.Preview
	// intents are the ones that the player has been shown; see Applied.
	intents []engine.Intent
	// pending is what the keeper has coming. It is kept like the intents.
	pending pending
	// seats lists the enemies from left to right. The dead keep theirs, for an Undo, until a newcomer needs it.
	seats []int

	hand    handMotion
	lamp    lanternMotion
	figures []figureMotion
	fx      fx.Animator[place]
	count   ledgerCount
	acting  enemyMove
	// enemiesActing is set from the end of a turn until the player next plays.
	enemiesActing bool
}

// New returns the screen of the fight that a session is in.
func New(session *play.Session) screen.Screen {
	s := &fight{session: session, hand: handMotion{poses: map[engine.UID]pose{}, deals: map[engine.UID]deal{}, pictures: map[engine.UID]cards.Picture{}}}
	s.reseat()
	s.startLantern()
	s.Applied(nil)
	return s
}

// Applied brings the screen up to date with the engine. The old intents
// stay until the animation ends, since it shows the enemies carrying them out.
func (s *fight) Applied([]engine.Event) {
	const firstFights = 3
	s.deselect()
	s.newToLighting = s.session.View.Stats.Fights < firstFights && !s.session.HasLit()
	s.endCost = s.session.Run().Preview(engine.Command{Type: engine.EndTurn})
}

// A frameLayout is a fight laid out for one frame.
type frameLayout struct {
	layout
	hud     play.HUDLayout
	housing lantern.Layout
	stands  map[int]stand // by fighter
	// shake is how far a blow has thrown the picture. Controls stay where they are.
	shake geom.Point
}

func (s *fight) load(hand int, advice bool) load {
	owned := s.session.Shown().Collection
	return load{hand, owned, lantern.Reach{Touch: ui.Touch, Slots: min(owned.Slots, max(s.lamp.mostSet, len(owned.SetPanes())))}, advice, s.session.Lib.Paneless}
}

func (s *fight) layOut() *frameLayout {
	m, b := s.session.Host.Metrics(), s.session.Shown()
	// The hand's size once the animation ends decides, so that dealing does not reshape the screen.
	holds := s.load(max(len(b.Piles.Hand), len(s.session.View.Piles.Hand)), s.session.Host.Advising())
	l := &frameLayout{layout: layOut(m, holds), hud: play.LayOutHUD(m), stands: map[int]stand{}}
	room := l.lantern
	room.CutBottom(3)
	l.housing = holds.reach.LayOut(b.Collection, room)
	l.plinth = l.plinth.Within(max(l.housing.Body.W+6, plinthWidth), l.plinth.H)
	if !m.ReducedMotion {
		l.shake = s.fx.Shake()
	}
	row := s.row()
	for i, stand := range l.enemyStands(s.sizesOf(row)) {
		// On a wide screen the oils and a button hang over the field, and would hide a tall enemy's intent.
		words := stand.intent.Within(200, stand.intent.H)
		if len(row) == 1 {
			if stand.intent, stand.intentRunsOn = s.loneIntent(l.enemies, stand, row[i]); stand.intentRunsOn {
				words = stand.intent
			}
		}
		if m.Form == ui.Wide && (!words.Intersect(l.oils).Empty() || !words.Intersect(l.viewer).Empty()) {
			stand.intent.Y = stand.figure.Bottom() - stand.intent.H
		}
		l.stands[row[i]] = stand
	}
	l.stands[engine.Keeper] = l.keeperStand(m.Form)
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
	s.closeRanksIfSafe()
	l := s.layOut()
	s.tickHand(l, step, rate)
	s.tickCount(step)
	if !s.fx.Frozen() {
		s.tickFlights(step)
		s.tickFigures(l, step)
		s.tickLantern(l, step, rate)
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
	f.Scope = "combat " + s.selected.name() + " " + strconv.FormatBool(s.session.View.Choice != nil)
	if s.selected != (selection{}) {
		f.Cancel = s.deselect
	}
	l := s.layOut()
	s.session.Host.Backdrop().Draw(f, layOut(f.Metrics, s.load(0, false)).horizon, 1)
	focused := s.focusedAim(f)
	if !s.session.Lib.Paneless {
		s.drawLanternLight(f, l)
	}
	s.buildFighters(f, l)
	s.buildTargets(f, l, focused)
	if !s.session.Lib.Paneless {
		s.buildLantern(f, l)
	}
	s.drawFigures(f, l, true)
	s.buildButtons(f, l)
	if s.selected.pane == 0 {
		s.buildHand(f, l, focused)
	} else {
		s.buildPaneSheet(f, l)
	}
	s.buildVitals(f, l, focused)
	s.drawCosts(f, l)
	s.session.BuildBar(f, l.hud, s.session.PlaceName(f.Form == ui.Wide), func() { s.buildBelongings(f, l) })
	s.drawLooseCards(f, l)
	s.buildPrompt(f, l, focused)
	f.NewTextLayer()
	defer f.Mute()()
	s.drawWindup(f, l)
	s.drawLanternMoments(f, l)
	s.fx.Draw(f, func(p place) geom.Rect { return s.locate(l, p).Move(l.shake.X, l.shake.Y) })
	s.fx.DrawBanner(f, l.banner)
}

// AdviceSpot is the ledger's place. On a phone on its side that is the top bar, so it stops short of the oils.
func (s *fight) AdviceSpot(f *ui.Frame) geom.Rect {
	l := layOut(f.Metrics, s.load(0, true))
	if f.Form != ui.Compact {
		return l.ledger
	}
	spot := l.ledger
	spot.X = play.LayOutHUD(f.Metrics).Health.X
	spot.W = min(l.oils.Right()-float64(len(s.session.View.Oils))*ui.Touch-spot.X, 500)
	return spot
}

func (s *fight) Title() string { return phrase.Capital(wording.Room(s.session.View.Room)) }
