package hunt

import (
	"github.com/glasswick/glasswick/engine"
)

// A goal is one thing that the search tries to make large. Those before longTurn are a burst by the end of turn 1, 2 and so on.
type goal uint8

const (
	longTurn goal = burstTurns + iota
	endlessTurns
	stalling
	goals
)

func (g goal) kind() Kind {
	switch {
	case g < longTurn:
		return Burst
	case g == stalling:
		return Stall
	}
	return Loop
}

// mostPlays is how many moves a turn may have in a goal's trial.
func (g goal) mostPlays() int {
	if g <= longTurn {
		return endlessPlays
	}
	return longPlays
}

// A reading is how far one fight went towards a goal.
type reading struct {
	// score is what the search raises. For a burst it is in points of damage.
	score int64
	size  int64
	unit  Unit
	// commands is how many had been given by then, on that turn.
	commands int
	turn     int64
}

// proven is the score of a loop or a stall that is a finding.
const proven = 1 << 20

// passes reports whether a reading of a set is a finding.
func (p *pool) passes(s set, g goal, r reading) bool { return r.score >= p.bar(s, g) }

// bar is the least score that is a finding.
func (p *pool) bar(s set, g goal) int64 {
	if g < longTurn {
		return p.worth.limit(s, int(g)+1)
	}
	return proven
}

// trial plays a tactic's fight for a goal. The first turns serve every goal up to longTurn at once.
func (b *bench) trial(t *tactic, g goal) (r [goals]reading) {
	switch {
	case g <= longTurn:
		if b.stage(t, b.usualStakes(t)) {
			b.playFirstTurns(&r)
		}
	case g == endlessTurns:
		r[g] = b.playExtraTurns(t)
	default:
		r[g] = b.playStall(t)
	}
	return r
}

const (
	// longPlays is how many plays of a loop its scenario shows.
	longPlays = 40
	// endlessPlays is how many a turn must last, with nothing running out, to be taken for endless.
	endlessPlays = 400
	// maxHPWorth is how many points of damage a point of max HP counts as. Shield and gold count as one.
	maxHPWorth = 10
)

func (b *bench) playFirstTurns(r *[goals]reading) {
	var burst reading
	b.noteBurst(&burst, 0)
	for turn := range goal(burstTurns) {
		if in := b.run.Inspect(); b.active() && in.Turn() == int64(turn)+1 {
			if long := b.playLongTurn(&burst); long.score > r[longTurn].score {
				r[longTurn] = long
			}
		}
		if b.cut {
			r[longTurn] = reading{proven, 1, CutChains, b.commands, int64(turn) + 1}
		}
		if r[longTurn].score >= proven {
			return
		}
		r[turn] = burst
		r[turn].turn = int64(turn) + 1
	}
}

// reserves are what a turn can run out of.
type reserves struct{ energy, hp, gold int64 }

// playLongTurn plays one turn through, and reads its length. A turn that proves endless is left as it stands.
func (b *bench) playLongTurn(burst *reading) reading {
	in := b.run.Inspect()
	long := reading{unit: Plays, turn: in.Turn()}
	// peaks has the most of each reserve in each quarter of an endless turn.
	var peaks [4]reserves
	for ; long.size < endlessPlays && in.Turn() == long.turn; long.size++ {
		before := b.dealt()
		def := b.move()
		if def == nil {
			break
		}
		blow := int64(0)
		if def == b.attack && !b.tactic.isPiece(def) {
			blow = b.dealt() - before
		}
		b.noteBurst(burst, blow)
		if long.size < longPlays {
			long.commands = b.commands
		}
		p := &peaks[long.size*int64(len(peaks))/endlessPlays]
		*p = reserves{max(p.energy, in.Energy()), max(p.hp, in.Vitals(engine.Keeper).HP), max(p.gold, in.Gold())}
	}
	early, late := peaks[1], peaks[len(peaks)-1]
	lasted := long.size == endlessPlays && late.energy >= early.energy && late.hp >= early.hp && late.gold >= early.gold
	if lasted || long.size > longPlays && b.won() && b.given.Enemies[0].Enemy.HP == wallHP {
		long.score, long.size = proven, longPlays
		return long
	}
	long.score = 8*long.size + min(in.Energy(), 7)
	if in.Turn() == long.turn {
		b.endTurn()
		b.noteBurst(burst, 0)
	}
	return long
}

func (b *bench) won() bool { return b.run.Phase() != engine.InCombat && b.run.Phase() != engine.Lost }

// noteBurst raises a reading to the greatest thing that the fight has come to. A blow is what the
// starting deck's attack has just dealt, which counts as if an ordinary attack had been in its place.
func (b *bench) noteBurst(best *reading, blow int64) {
	note := func(unit Unit, size, score int64) {
		if score > best.score {
			*best = reading{score: min(score, wallHP), size: size, unit: unit, commands: b.commands}
		}
	}
	note(Damage, b.dealt(), b.dealt())
	if blow > b.attackDamage {
		note(Blow, blow, blow*b.worth.ordinary()/b.blowDivisor())
	}
	if in := b.run.Inspect(); b.run.Phase() == engine.InCombat {
		keeper := in.Vitals(engine.Keeper)
		gold, maxHP := in.Gold()-b.given.Gold, keeper.MaxHP-b.given.MaxHP
		note(Shield, keeper.Shield, keeper.Shield)
		note(Gold, gold, gold)
		note(MaxHP, maxHP, maxHP*maxHPWorth)
	}
}

// blowDivisor is what the starting deck's attack deals by itself. With a single card it is
// twice that, since the attack is then in effect a second, and a pair is allowed twice as much.
func (b *bench) blowDivisor() int64 {
	if len(b.tactic.pieces) <= 1 {
		return 2 * b.attackDamage
	}
	return b.attackDamage
}

// lockedTurns is how many turns in a row the enemy must sit out.
const lockedTurns = 20

// lethalStakes have an enemy that kills at a blow.
func (b *bench) lethalStakes(t *tactic) stakes {
	s := b.usualStakes(t)
	s.enemy.attack = min(100*s.maxHP, wallHP)
	return s
}

// playExtraTurns counts the turns that pass before the enemy gets to act.
func (b *bench) playExtraTurns(t *tactic) reading {
	s := b.lethalStakes(t)
	if !b.stage(t, s) {
		return reading{}
	}
	in, r := b.run.Inspect(), reading{unit: Turns}
	for ; r.size < lockedTurns; r.size++ {
		b.playTurn(endlessTurns.mostPlays())
		if b.run.Phase() != engine.InCombat || b.cut || in.Vitals(engine.Keeper).HP < s.hp {
			r.score = r.size
			return r
		}
	}
	r.score, r.commands, r.turn = proven, b.commands, in.Turn()
	return r
}
