package scenes

import (
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// combatScene is a fight. The player selects a card or an oil, and then taps
// one of the targets that the engine allows for it.
type combatScene struct {
	*table
	selected selection
	aims     []aim
	barred   []barredEnemy
	// anyAim covers whichever of the aims is taken.
	anyAim, endCost *engine.Preview
	// intents are the ones that the player has been shown; see commandIssued.
	intents []engine.Intent
	// seats lists the enemies from left to right. The dead keep theirs until a newcomer needs it.
	seats []int

	hand    handMotion
	figures []figureMotion
	fx      fx.Animator[place]
	tally   tally
	acting  act
	// enemiesActing is set from the end of a turn until the player next plays.
	enemiesActing bool
	// opened runs from 0 to 1 as the keeper makes room for a selected card.
	opened float64
}

// A selection is a card in hand or an oil, counted from 1. The zero selection is none.
type selection struct {
	card engine.UID
	oil  int
}

// An aim is one way to use the selection, and what would come of it.
type aim struct {
	command engine.Command
	preview *engine.Preview
	final   bool // Undo could not take it back
}

func newCombatScene(t *table) *combatScene {
	s := &combatScene{table: t, hand: handMotion{poses: map[engine.UID]pose{}, deals: map[engine.UID]deal{}, pictures: map[engine.UID]cards.Picture{}}}
	s.reseat()
	s.commandIssued()
	return s
}

// reseat starts the figures afresh from the shown board.
func (s *combatScene) reseat() {
	s.seats, s.figures = nil, nil
	for who, f := range s.shown().Fighters {
		motion := figureMotion{barHP: float64(f.HP), arrived: 1}
		if f.HP == 0 && who != engine.Keeper {
			motion.dying = 1
		} else if who != engine.Keeper {
			s.seats = append(s.seats, who)
		}
		s.figures = append(s.figures, motion)
	}
}

func (s *combatScene) seat(who int) {
	s.figures = append(s.figures, figureMotion{barHP: float64(s.shown().Fighters[who].HP)})
	if free := slices.IndexFunc(s.seats, func(sitter int) bool { return s.shown().Fighters[sitter].HP == 0 }); free >= 0 {
		s.seats[free] = who
	} else {
		s.seats = append(s.seats, who)
	}
}

// commandIssued brings the scene up to date with the engine. The old intents
// stay until the animation ends, since it shows the enemies carrying them out.
func (s *combatScene) commandIssued() {
	s.deselect()
	s.endCost = s.run().Preview(engine.Command{Type: engine.EndTurn})
}

func (s *combatScene) deselect() { s.selected, s.aims, s.barred = selection{}, nil, nil }

// toggle selects something, or lets go of it if it is selected already.
func (s *combatScene) toggle(what selection) {
	if what == s.selected {
		s.deselect()
	} else {
		s.choose(what)
	}
}

func (s *combatScene) choose(what selection) {
	s.selected, s.aims, s.tally, s.hand.raised = what, nil, tally{}, 0
	s.fx.DismissBanner()
	if s.view.Choice == nil { // during a pick, it may have been meant as a play
		s.app.control.Unguard()
	}
	if card, ok := s.selectedCard(); ok {
		s.hand.lastPicked = s.handFace(card)
	}
	var plays []engine.Command
	for _, c := range s.run().Legal(nil) {
		if c.Type == engine.Play && c.Card == what.card || c.Type == engine.UseOil && c.Item == what.oil {
			plays = append(plays, c)
			s.aims = append(s.aims, aim{c, s.run().Preview(c), !s.undoable(c)})
		}
	}
	if s.barred, s.anyAim = s.findBarred(), nil; len(plays) > 1 {
		s.anyAim = s.run().Preview(plays[0], plays[1:]...)
	}
	if card, ok := s.selectedCard(); ok && s.handFace(card).Refusal != engine.Allowed {
		s.app.remark(s.whyUnplayable(card))
	}
}

// undoable tries a play on a copy of the run, and reports whether Undo is then allowed.
func (s *combatScene) undoable(play engine.Command) bool {
	var twin engine.Run
	s.run().CopyTo(&twin)
	_, err := twin.Apply(play)
	return err == nil && twin.Check(engine.Command{Type: engine.Undo}) == engine.Allowed
}

func (s *combatScene) selectedCard() (engine.Card, bool) {
	hand := s.shown().Piles.Hand
	if i := slices.IndexFunc(hand, func(c engine.Card) bool { return c.UID == s.selected.card }); i >= 0 {
		return hand[i], true
	}
	return engine.Card{}, false
}

// selectedAim is whom the selection is played on.
func (s *combatScene) selectedAim() content.Aim {
	if card, ok := s.selectedCard(); ok {
		return card.Faces().Play.Target
	}
	if s.selected.oil > 0 {
		return s.view.Oils[s.selected.oil-1].Target
	}
	return content.AimDefault
}

// focusedAim is the aim whose ledger is shown: the one under the pointer or the focus, or else the first.
func (s *combatScene) focusedAim(f *ui.Frame) *aim {
	if len(s.aims) == 0 {
		return nil
	}
	hot := slices.IndexFunc(s.aims, func(a aim) bool { return f.State(id("target", a.command.Target)).Hot })
	return &s.aims[max(hot, 0)]
}

// field is a fight laid out for one frame.
type field struct {
	combatLayout
	hud    hudLayout
	stands map[int]stand // by fighter
	// shake is how far a blow has thrown the picture. Controls stay where they are.
	shake geom.Point
}

func (s *combatScene) layOut() *field {
	m, b := s.app.metrics, s.shown()
	// The hand's size once the animation ends decides, so that dealing does not reshape the screen.
	l := &field{combatLayout: layOutCombat(m, max(len(b.Piles.Hand), len(s.view.Piles.Hand))), hud: layOutHUD(m), stands: map[int]stand{}}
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
		if m.Form == ui.Wide && (!words.Intersect(l.hud.oils).Empty() || !words.Intersect(l.hud.lantern).Empty()) {
			stand.intent.Y = stand.figure.Bottom() - stand.intent.H
		}
		l.stands[s.seats[i]] = stand
	}
	l.stands[engine.Keeper] = l.keeperStand(s.opened)
	return l
}

func (s *combatScene) tick() {
	if !s.player.Busy() {
		s.intents, s.acting = s.view.Intents, act{}
	}
	// step is how many ticks of normal speed pass, and rate how much of its way a card goes.
	step, rate := float64(s.speed()), 0.26*float64(s.speed()+2)/3
	if s.instant() {
		step, rate = 600, 1
	} else if s.app.metrics.ReducedMotion {
		rate = 1
	}
	open := 0.0
	if s.selected != (selection{}) || len(s.shown().Piles.Play) > 0 {
		open = 1
	}
	s.opened = approach(s.opened, open, rate, 0.004)
	l := s.layOut()
	s.tickHand(l, step, rate)
	s.tickTally(step)
	if !s.fx.Frozen() {
		s.tickFlights(step)
		s.tickFigures(l, step)
	}
	// The panes that would add to the selected card stay lit.
	for _, a := range s.aims {
		outcome := &a.preview.Fighters[a.command.Target]
		for _, parts := range [...][]engine.Part{outcome.Damage.Parts, outcome.Shielding.Parts} {
			for i := range parts {
				s.flare(parts[i].Source, 0.6)
				s.flareLines(parts[i].Lines, 0.6)
			}
		}
	}
	s.fx.Tick(step)
}

// approach moves a value part of the way to a target, and all of it once it is near.
func approach(value, target, rate, near float64) float64 {
	if value = geom.Lerp(value, target, rate); max(value-target, target-value) < near {
		return target
	}
	return value
}

func (s *combatScene) build(f *ui.Frame) {
	f.Scope = "combat " + id("card", s.selected.card) + id(" oil", s.selected.oil) + " " + strconv.FormatBool(s.view.Choice != nil)
	if s.selected != (selection{}) {
		f.Cancel = s.deselect
	}
	l := s.layOut()
	s.app.drawBackdrop(f, layOutCombat(f.Metrics, 0).horizon, 1)
	focused := s.focusedAim(f)
	s.buildFighters(f, l)
	s.buildTargets(f, l, focused)
	s.buildButtons(f, l)
	s.buildHand(f, l, focused)
	s.buildReadings(f, l, focused)
	s.drawCosts(f, l)
	s.drawLooseCards(f, l)
	var pickOil func(int)
	if s.view.Choice == nil {
		pickOil = func(item int) { s.toggle(selection{oil: item}) }
	}
	prompt := func() { s.buildPrompt(f, l, focused) }
	if s.view.Choice != nil && s.selected != (selection{}) && !l.ledger.Intersect(l.hud.lantern).Empty() {
		s.buildBar(f, l.hud, "", prompt) // a small screen has no other room for the button that confirms a pick
	} else {
		s.buildHUD(f, pickOil, s.selected.oil)
		prompt()
	}
	f.NewTextLayer()
	defer f.Mute()()
	s.drawWindup(f, l)
	s.fx.Draw(f, func(p place) geom.Rect { return s.locate(l, p).Move(l.shake.X, l.shake.Y) })
	s.fx.DrawBanner(f, l.banner)
}
