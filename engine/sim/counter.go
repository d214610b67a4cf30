package sim

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A runState is what is kept of a run from one command to the next.
type runState struct {
	engine.RoomState
	floor    int
	room     content.Room
	hp, turn int64
	fighting bool
}

func stateOf(run *engine.Run) runState {
	g := run.Inspect()
	return runState{g.RoomState(), g.Floor(), g.Room(), g.Vitals(engine.Keeper).HP, g.Turn(), run.Phase() == engine.InCombat}
}

// beganFight reports whether one command began a fight, which it may also have ended. An event may begin several on its floor.
func (m *runState) beganFight(before *runState) bool {
	return m.Encounter != nil && (m.floor != before.floor || before.Encounter == nil)
}

// spentSince returns the HP that a fight took in one command, less what it gave back.
func (m *runState) spentSince(before *runState) int64 {
	switch {
	case m.Encounter == nil || !before.fighting && !m.beganFight(before):
		return 0
	case m.room == content.BossRoom && !m.fighting:
		return max(0, before.hp-m.hp) // the healing after a boss is no card's doing
	}
	return before.hp - m.hp
}

// death is one run that was lost in this state.
func (m *runState) death() Death {
	death := Death{Floor: m.floor, Room: m.room, Runs: 1}
	if m.Encounter != nil {
		death.Name = nameOf(&m.Encounter.Info)
	} else if m.Event != nil {
		death.Name = nameOf(&m.Event.Info)
	}
	return death
}

// A counter watches runs, command by command, and adds what it sees to a report.
type counter struct {
	report     *Report
	cards      map[*content.Card]*Card
	encounters map[*content.Encounter]*Encounter
	needsLog   bool

	// Of the run under way.
	offered, held map[*Face]struct{}
	// owned has each card that was taken into a fight, and whether it has been played.
	owned map[*Card]bool
	fight *Encounter
	moves moveCounter
}

func newCounter(lib *content.Library, report *Report) *counter {
	c := &counter{
		report: report, cards: map[*content.Card]*Card{}, encounters: map[*content.Encounter]*Encounter{},
		offered: map[*Face]struct{}{}, held: map[*Face]struct{}{}, owned: map[*Card]bool{}, needsLog: playsForFree(lib),
	}
	for i, def := range lib.Cards {
		c.cards[def] = &report.Cards[i]
	}
	for i, def := range lib.Encounters {
		c.encounters[def] = &report.Encounters[i]
	}
	return c
}

// chosen sees a command before it is applied, while the offer that it picks from still stands.
func (c *counter) chosen(run *engine.Run, command engine.Command) {
	in := run.Inspect()
	c.moves.chosen(&c.report.Moves, in, command)
	if command.Type == engine.Play {
		c.played(defOf(in.Hand(), command.Card))
	}
	if command.Type == engine.Break {
		c.played(defOf(in.Collection().SetCards(), command.Card))
	}
	if command.Type == engine.Light {
		if row := c.cards[defOf(in.Hand(), command.Card)]; row != nil {
			c.hold(row, &row.Pane)
		}
	}
	if command.Type != engine.Take && command.Type != engine.Buy && command.Type != engine.TakePane {
		return
	}
	switch card := c.cards[run.Inspect().CardOnOffer(command.Item)]; {
	case card == nil: // an oil
	case command.Type == engine.TakePane:
		card.Pane.Picks++
	default:
		card.Play.Picks++
	}
}

func defOf(cards []engine.Card, uid engine.UID) *content.Card {
	return cards[slices.IndexFunc(cards, func(card engine.Card) bool { return card.UID == uid })].Def
}

func (c *counter) played(card *content.Card) {
	row := c.cards[card]
	if _, owned := c.owned[row]; owned {
		c.owned[row] = true
	}
}

// playsForFree reports whether some effect plays cards. Only the log tells of such plays.
func playsForFree(lib *content.Library) (found bool) {
	content.Visitor{Effect: func(e *content.Effect) { found = found || e.Do == content.DoPlay }}.Library(lib)
	return found
}

// applied sees what a command changed. There are events only if the counter needs the log.
func (c *counter) applied(run *engine.Run, before, now *runState, events []engine.Event) {
	c.moves.applied(run.Inspect())
	if now.beganFight(before) {
		c.beginFight(now.Encounter, run.Inspect().Collection())
	}
	for i := range events {
		if events[i].Kind == engine.CardPlayed {
			c.played(events[i].Card.Def)
		}
	}
	if c.fight != nil {
		c.fight.Damage += max(0, before.hp-now.hp)
		if !now.fighting {
			c.endFight(run.Phase())
		} else if now.turn != before.turn {
			c.beginTurn(run)
		}
	}
	if now.Wares > 0 && (before.Wares == 0 || now.Rerolls != before.Rerolls) {
		c.offer(run, now)
	}
}

func (c *counter) beginFight(encounter *content.Encounter, carried engine.Collection) {
	c.fight = c.encounters[encounter]
	c.fight.Fights++
	c.report.Moves.Fights++
	c.moves.litThisFight = false
	// A compared card has no row, though a deck may begin with it or an event give it.
	for _, card := range carried.Deck {
		if row := c.cards[card.Def]; row != nil {
			c.hold(row, &row.Play)
		}
	}
	for _, pane := range carried.Lantern {
		if row := c.cards[pane.Def]; row != nil {
			c.hold(row, &row.Pane)
		}
	}
}

func (c *counter) hold(row *Card, face *Face) {
	c.held[face] = struct{}{}
	if _, known := c.owned[row]; !known {
		c.owned[row] = false
	}
}

func (c *counter) beginTurn(run *engine.Run) {
	c.fight.Turns++
	c.report.Turns++
	if run.Inspect().HandPlayable() {
		c.report.WholeHands++
	}
}

func (c *counter) endFight(phase engine.Phase) {
	if phase == engine.Lost {
		c.fight.Deaths++
	}
	c.fight = nil
}

func (c *counter) offer(run *engine.Run, now *runState) {
	for item := 1; item <= now.Wares; item++ {
		card := run.Inspect().CardOnOffer(item)
		row := c.cards[card]
		if row == nil {
			continue
		}
		row.Play.Offers++
		c.offered[&row.Play] = struct{}{}
		if now.MaySet && card.HasPane() {
			row.Pane.Offers++
			c.offered[&row.Pane] = struct{}{}
		}
	}
}

// ended closes a run. One that is not over has stalled.
func (c *counter) ended(run *engine.Run, keeper *content.Keeper, last *runState) {
	r, phase := c.report, run.Phase()
	r.Runs++
	c.group(run, keeper)
	c.moves.ended(&r.Moves, phase == engine.Won)
	if phase == engine.Won {
		r.Wins++
	}
	if phase == engine.Lost {
		r.addDeath(last.death())
	}
	if !phase.Over() {
		r.Stalled++
		if c.fight != nil {
			c.fight.Stalled++
		}
	}
	for face := range c.offered {
		face.RunsOffered++
	}
	for face := range c.held {
		face.RunsHeld++
		if phase == engine.Won {
			face.Wins++
		}
	}
	for row, played := range c.owned {
		row.RunsOwned++
		if played {
			row.RunsPlayed++
		}
	}
	clear(c.owned)
	clear(c.offered)
	clear(c.held)
	c.fight = nil
}

// group counts a finished run under its keeper, its build and each act that it reached.
func (c *counter) group(run *engine.Run, keeper *content.Keeper) {
	r, g, won := c.report, run.Inspect(), run.Phase() == engine.Won
	r.Keepers[slices.IndexFunc(r.Keepers, func(k Group) bool { return k.ID == keeper.ID })].count(won)
	r.build(keeper.ID, buildOf(keeper, g.Collection())).count(won)
	for i := range len(r.Acts) - g.ActsLeft() {
		r.Acts[i].count(won)
	}
}
