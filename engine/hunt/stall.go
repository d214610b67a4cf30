package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A stall is measured by what winning would leave the keeper with after each of these turns.
const (
	firstTurn  = 1
	shortFight = 4
	longFight  = 12
	stallTurns = 20
)

const (
	// stallHP is the keeper's maximum, so that healing does not stop for want of room.
	stallHP = 1000
	// finishingTurns is how many turns winning may take.
	finishingTurns = 3
)

// A prize is something that outlasts a fight.
type prize struct {
	unit Unit
	read func(engine.Inspector) int64
	// steady is the least that must be gained from a short fight to a long one, and again from there to the stall's end.
	steady int64
	// plenty is a gain, over a fight of since turns, that is a finding even if it then stops growing.
	plenty int64
	since  int
}

var prizes = [...]prize{
	{MaxHP, func(in engine.Inspector) int64 { return in.Vitals(engine.Keeper).MaxHP }, 2, 10, shortFight},
	{HP, func(in engine.Inspector) int64 { return in.Vitals(engine.Keeper).HP }, 4, 35, shortFight},
	{Gold, engine.Inspector.Gold, 8, 100, shortFight},
	{Oils, func(in engine.Inspector) int64 { return int64(len(in.Oils())) }, 1, 2, firstTurn},
	{Points, pointsOf, 2, 2 * smallCounter, shortFight},
	{Upgrades, upgradesOf, 2, 3, firstTurn},
}

// pointsOf sums the counters that last the run, but for the small ones.
func pointsOf(in engine.Inspector) (points int64) {
	for _, c := range in.Marks().Counters {
		if c.Def.Lasts == content.PerRun && !chargeable(c.Def) {
			points += c.Value - c.Def.Start
		}
	}
	return points
}

// upgradesOf counts the cards that are owned, their tempers and lasting changes, and the lantern's slots.
func upgradesOf(in engine.Inspector) int64 {
	owned := in.Collection()
	upgrades := int64(owned.Slots + len(in.Marks().Changes))
	count := func(c engine.Card) {
		upgrades += 1 + int64(c.Again)
		if c.Tempered {
			upgrades++
		}
	}
	for _, c := range owned.Deck {
		count(c)
	}
	for _, pane := range owned.Lantern {
		count(pane.Card)
	}
	return upgrades
}

// A haul has a number for each prize.
type haul [len(prizes)]int64

func haulOf(run *engine.Run) (h haul) {
	for i, p := range prizes {
		h[i] = p.read(run.Inspect())
	}
	return h
}

func (b *bench) stallStakes(t *tactic) stakes {
	s := b.usualStakes(t)
	s.hp, s.maxHP, s.enemy.hp = stallHP*3/5, stallHP, wallHP
	if t.hurt {
		s.hp = stallHP / 5
	}
	return s
}

// hauls has the haul at a fight's start, and that of winning after each turn that a stall is measured by.
type hauls [stallTurns + 1]haul

// playStall reads the prize that grows most surely as a fight is drawn out.
func (b *bench) playStall(t *tactic) reading {
	var after, hurried hauls
	if !b.drawOut(t, b.stallStakes(t), stallTurns, &after) {
		return reading{}
	}
	commands := b.commands
	r := after.read()
	// A gain that the tactic merely puts off is no reason to stall.
	if r.score >= proven && b.drawOut(inAHurry(t), b.hurriedStakes(t), shortFight, &hurried) {
		for _, turn := range [...]int{firstTurn, shortFight} {
			for i := range prizes {
				after[turn][i] = max(after[turn][i], hurried[turn][i])
			}
		}
		r = after.read()
	}
	r.commands = commands
	return r
}

// drawOut plays that many turns and notes its hauls. It reports false if the fight cannot be drawn out and then
// won. One in which the enemy loses more than half an ordinary attack a turn would have ended by itself.
func (b *bench) drawOut(t *tactic, s stakes, turns int, after *hauls) bool {
	if !b.stage(t, s) {
		return false
	}
	after[0] = haulOf(b.run)
	for turn := 1; turn <= turns; turn++ {
		b.playTurn(stalling.mostPlays())
		won := b.active() && b.dealt() <= stallTurns*b.worth.ordinary()/2
		if won && (turn == firstTurn || turn == shortFight || turn == longFight || turn == stallTurns) {
			after[turn], won = b.imagineWinning()
		}
		if !won {
			return false
		}
	}
	return true
}

func (after *hauls) read() (best reading) {
	for i, p := range prizes {
		last := after[stallTurns][i]
		net := last - after[0][i]
		steady := max(0, min(after[longFight][i]-after[shortFight][i], last-after[longFight][i], net))
		growth := max(0, min(last-after[p.since][i], net))
		score := max(min(steady, p.steady)*proven/p.steady, min(growth, p.plenty)*proven/p.plenty)
		if size := min(last-after[firstTurn][i], net); score >= proven && size > 0 { // the first will do, since max HP brings HP with it
			return reading{score: proven + min(size, wallHP), size: size, unit: p.unit, turn: stallTurns}
		}
		best.score = max(best.score, min(score, proven-1))
	}
	return best
}

// inAHurry returns a tactic that makes the moves of its pieces first, and from the first turn.
func inAHurry(t *tactic) *tactic {
	hurried := t.clone()
	hurried.inRotation, hurried.moves = false, hurried.moves[:0]
	for _, ofPieces := range [...]bool{true, false} {
		for _, m := range t.moves {
			if m.rests = 0; ofPieces == (m.def == nil || t.isPiece(m.def)) {
				hurried.moves = append(hurried.moves, m)
			}
		}
	}
	return hurried
}

// hurriedStakes have energy for every piece on the first turn.
func (b *bench) hurriedStakes(t *tactic) stakes {
	s := b.stallStakes(t)
	s.energy = new(engine.TurnEnergy * int64(len(t.pieces)))
	return s
}

// imagineWinning returns what the keeper would have if the next blow won the fight.
func (b *bench) imagineWinning() (h haul, won bool) {
	stalled := b.player
	defer func() { b.player = stalled }()
	b.fight.Imagine(&b.aside, 0)
	if b.aside.Weaken() != nil {
		return h, false
	}
	b.run, b.script = &b.aside, nil
	b.finish()
	return haulOf(b.run), b.won()
}

// finish plays attacks, or else follows the tactic, until the fight ends. It starts with any attack that rewards a kill.
func (b *bench) finish() {
	var attacks []move
	for _, p := range b.tactic.pieces {
		if p.traits.has(rewardsKills) {
			attacks = append(attacks, move{do: engine.Play, def: p.def})
		}
	}
	if b.attack != nil {
		attacks = append(attacks, move{do: engine.Play, def: b.attack})
	}
	for range finishingTurns {
		for range longPlays {
			if !b.active() {
				return
			}
			if !slices.ContainsFunc(attacks, func(m move) bool { return b.attempt(m) != nil }) && b.move() == nil {
				break
			}
		}
		b.endTurn()
	}
}
