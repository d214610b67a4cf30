package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// foe is the enemy whose wounds are measured.
const foe = engine.Keeper + 1

// A player follows a tactic through a fight. It names cards as a scenario does, by
// taking the first copy of each form, so that a scenario can repeat whatever it did.
type player struct {
	run    *engine.Run
	tactic *tactic
	// commands counts those given so far. The player halts at lastCommand, unless that is negative.
	commands, lastCommand int
	// cut is set once the engine has cut an endless chain.
	cut bool
	// script, unless it is nil, is told each command.
	script *script

	// These are of the turn in progress: its number, where inRotation goes on from, and a bit for each move made.
	turn int64
	next int
	made uint32
}

// begin takes over a run, which may be waiting for a pick.
func (p *player) begin(run *engine.Run, t *tactic) {
	p.run, p.tactic, p.commands, p.turn = run, t, 0, 0
	p.cut = run.Inspect().RoomState().ChainCut
	p.answer()
}

// active reports whether the player can give another command.
func (p *player) active() bool {
	return p.run.Phase() == engine.InCombat && !p.cut && p.commands != p.lastCommand
}

// move makes the tactic's next move, with any picks, and returns the card. It returns nil if there is no move.
func (p *player) move() *content.Card {
	if !p.active() {
		return nil
	}
	if turn := p.run.Inspect().Turn(); turn != p.turn {
		p.turn, p.next, p.made = turn, 0, 0
	}
	moves, resting := p.tactic.moves, uint8(1)<<(min(p.turn, burstTurns)-1)
	for n := range moves {
		i := (p.next + n) % len(moves)
		if m := &moves[i]; m.rests&resting != 0 || m.once && p.made>>i&1 != 0 {
			continue
		}
		if def := p.attempt(moves[i]); def != nil {
			p.made |= 1 << i
			if p.tactic.inRotation {
				p.next = i + 1
			}
			return def
		}
	}
	return nil
}

// attempt makes one move if the rules allow it, and returns the card.
func (p *player) attempt(m move) *content.Card {
	in := p.run.Inspect()
	if m.do == engine.Break {
		for _, pane := range in.Collection().Lantern {
			if pane.Def == m.def {
				return p.use(m.do, pane.Card)
			}
		}
		return nil
	}
	hand := in.Hand()
	for i, c := range hand {
		if c.Def != m.def && (m.def != nil || p.tactic.owns(c.Def)) || firstOfForm(hand, c) != i {
			continue
		}
		if def := p.use(m.do, c); def != nil {
			return def
		}
	}
	return nil
}

func firstOfForm(cards []engine.Card, c engine.Card) int {
	return slices.IndexFunc(cards, func(other engine.Card) bool { return other.Def == c.Def && other.Tempered == c.Tempered })
}

func (p *player) use(do engine.CommandType, c engine.Card) *content.Card {
	command := engine.Command{Type: do, Card: c.UID}
	if do != engine.Light && c.Faces().Play.Target == content.AimEnemy {
		in := p.run.Inspect()
		command.Target = in.Fighters() - 1
		for command.Target > foe && in.Vitals(command.Target).HP <= 0 {
			command.Target--
		}
	}
	if !p.give(command, c) {
		return nil
	}
	p.answer()
	return c.Def
}

func (p *player) endTurn() {
	if p.active() && p.give(engine.Command{Type: engine.EndTurn}, engine.Card{}) {
		p.answer()
	}
}

// give applies a command that concerns a card, or none, and reports whether the rules allowed it.
func (p *player) give(c engine.Command, about engine.Card) bool {
	turn := p.run.Inspect().Turn()
	if _, err := p.run.Apply(c); err != nil {
		return false
	}
	p.commands++
	p.cut = p.run.Inspect().RoomState().ChainCut
	if p.script != nil {
		p.script.add(turn, c, about)
	}
	return true
}

// answer makes the picks that effects ask for. The rules cut a card that never stops asking.
func (p *player) answer() {
	for in := p.run.Inspect(); p.active(); {
		e := in.Asking()
		if e == nil {
			return
		}
		c, picked := engine.Command{Type: engine.Choose}, engine.Card{}
		switch {
		case e.Cards == nil:
			c.Item = 1 + int(p.tactic.options[min(in.Turn(), burstTurns)-1])%len(e.Options)
		case !p.tactic.picksLittle || e.Cards.Pick != content.PickAny:
			picked = p.pick(in.Choice())
			c.Card = picked.UID
		}
		if !p.give(c, picked) {
			return
		}
	}
}

// pick takes the favourite, or else the card that the tactic plays first, or last if the card is to be put away.
func (p *player) pick(verb content.Verb, cards []engine.Card) (picked engine.Card) {
	best := 0
	for i, c := range cards {
		if c.Def == p.tactic.favourite {
			return c
		}
		rank := slices.IndexFunc(p.tactic.moves, func(m move) bool { return m.def == c.Def && m.do == engine.Play })
		if rank < 0 {
			rank = mostMoves
		}
		if verb == content.DoDiscard || verb == content.DoShatter {
			rank = -rank
		}
		if i == 0 || rank < best {
			picked, best = c, rank
		}
	}
	return picked
}

// playTurn makes up to that many moves and ends the turn.
func (p *player) playTurn(mostPlays int) {
	in := p.run.Inspect()
	turn := in.Turn()
	for range mostPlays {
		if p.move() == nil || in.Turn() != turn {
			break
		}
	}
	if in.Turn() == turn {
		p.endTurn()
	}
}
