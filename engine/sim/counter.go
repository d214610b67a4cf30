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
	report      *Report
	cards       map[*content.Card]*cardCounter
	encounters  map[*content.Encounter]*Encounter
	needsEvents bool

	// Of the run under way.
	met []*cardCounter
	// plays has the cards that the last command played, if the counter needs events.
	plays []*content.Card
	// bossesMet has the acts whose bosses it has met.
	bossesMet []*content.Act
	fight     *Encounter
	moves     moveCounter
}

// A cardCounter is a card's row, and what the run under way has done with the card.
type cardCounter struct {
	*Card
	uses cardUses
}

type cardUses uint8

const (
	playOffered cardUses = 1 << iota
	paneOffered
	playHeld
	paneHeld
	wasPlayed

	// A run owns a card once it has taken either face into a fight.
	owned = playHeld | paneHeld
)

// in is 1 if the run had any of these uses, and otherwise 0.
func (u cardUses) in(had cardUses) int64 { return int64(min(u&had, 1)) }

func (c *cardCounter) ended(won bool) {
	c.RunsOwned += owned.in(c.uses)
	c.RunsPlayed += wasPlayed.in(c.uses)
	c.Play.RunsOffered += playOffered.in(c.uses)
	c.Pane.RunsOffered += paneOffered.in(c.uses)
	c.Play.RunsHeld += playHeld.in(c.uses)
	c.Pane.RunsHeld += paneHeld.in(c.uses)
	if won {
		c.Play.Wins += playHeld.in(c.uses)
		c.Pane.Wins += paneHeld.in(c.uses)
	}
	c.uses = 0
}

func newCounter(lib *content.Library, report *Report) *counter {
	c := &counter{
		report: report, needsEvents: playsForFree(lib),
		cards: make(map[*content.Card]*cardCounter, len(lib.Cards)), encounters: make(map[*content.Encounter]*Encounter, len(lib.Encounters)),
	}
	cards := make([]cardCounter, len(lib.Cards))
	for i, def := range lib.Cards {
		cards[i].Card = &report.Cards[i]
		c.cards[def] = &cards[i]
	}
	for i, def := range lib.Encounters {
		c.encounters[def] = &report.Encounters[i]
	}
	return c
}

// began sees a run before its first command.
func (c *counter) began(run *engine.Run) {
	c.moves.began(run.Inspect())
	if c.needsEvents {
		run.ObserveOnly(func(e engine.Event) {
			if e.Kind == engine.CardPlayed {
				c.plays = append(c.plays, e.Card.Def)
			}
		})
	}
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
		c.note(c.cards[defOf(in.Hand(), command.Card)], paneHeld)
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

func (c *counter) played(def *content.Card) {
	if card := c.cards[def]; card != nil && card.uses&owned != 0 {
		card.uses |= wasPlayed
	}
}

// note passes over a nil card. A compared card has no row, though a deck may begin with it or an event give it.
func (c *counter) note(card *cardCounter, use cardUses) {
	if card == nil {
		return
	}
	if card.uses == 0 {
		c.met = append(c.met, card)
	}
	card.uses |= use
}

// playsForFree reports whether some effect plays cards. Only events tell of such plays.
func playsForFree(lib *content.Library) (found bool) {
	content.Visitor{Effect: func(e *content.Effect) { found = found || e.Do == content.DoPlay }}.Library(lib)
	return found
}

// applied sees what a command changed.
func (c *counter) applied(run *engine.Run, before, now *runState) {
	c.moves.applied(run.Inspect())
	if now.beganFight(before) {
		c.beginFight(now.Encounter, run.Inspect().Collection())
	}
	for _, def := range c.plays {
		c.played(def)
	}
	c.plays = c.plays[:0]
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
	if encounter.Tier == content.BossTier {
		c.bossesMet = append(c.bossesMet, encounter.Act)
	}
	c.fight.Fights++
	c.report.Moves.Fights++
	c.moves.litThisFight = false
	for _, card := range carried.Deck {
		c.note(c.cards[card.Def], playHeld)
	}
	for _, pane := range carried.Lantern {
		c.note(c.cards[pane.Def], paneHeld)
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
		c.note(row, playOffered)
		if now.MaySet && card.HasPane() {
			row.Pane.Offers++
			c.note(row, paneOffered)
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
	for _, card := range c.met {
		card.ended(phase == engine.Won)
	}
	c.met = c.met[:0]
	c.fight = nil
}

// group counts a finished run under its keeper, its build and each act that it reached.
func (c *counter) group(run *engine.Run, keeper *content.Keeper) {
	r, g, won := c.report, run.Inspect(), run.Phase() == engine.Won
	r.Keepers[slices.IndexFunc(r.Keepers, func(k Group) bool { return k.ID == keeper.ID })].count(won)
	r.build(keeper.ID, buildOf(keeper, g.Collection())).count(won)
	for i, act := range g.Library().Acts {
		if act == g.Boss().Act || slices.Contains(c.bossesMet, act) {
			r.Acts[i].count(won)
		}
	}
	c.bossesMet = c.bossesMet[:0]
}
