package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

const (
	noMove = -1
	// hiddenMove stands, in a trial, for an intent that the player has not been shown.
	hiddenMove = -2
	// longestStreak is how often a random enemy may repeat a move, when it has another.
	longestStreak = 2
	// mostFightEnemies counts the dead too, which keep their places.
	mostFightEnemies = 1000
	// mostFightStatuses stops summons, since the dead keep their statuses too.
	mostFightStatuses = 5000
)

func (r *Run) addEnemy(source Source, def *content.Enemy) {
	who := len(r.s.Fighters)
	r.s.Fighters = slices.Grow(r.s.Fighters, 1)[:who+1]
	f := &r.s.Fighters[who]
	*f = fighter{Enemy: def, Move: noMove, Statuses: f.Statuses[:0]} // an earlier fight's memory
	hp := r.chance.enemyHP(def)
	r.found = r.found[:0]
	n := r.plainQuantity(content.QEnemyHP, hp)
	r.countThings(len(r.found) + len(def.Statuses))
	n.Result = max(1, n.Result)
	f.HP, f.MaxHP = n.Result, n.Result
	r.log.vitals(Arrived, source, who, n, 0)
	for _, grant := range def.Statuses {
		r.changeStacks(Source{}, who, grant.Status, Number{Result: grant.Amount})
	}
}

func (r *Run) summon(source Source, def *content.Enemy) bool {
	if r.livingEnemies() >= content.MostEnemies || len(r.s.Fighters) > mostFightEnemies {
		return false
	}
	if r.bounded() && r.statusesInFight() >= mostFightStatuses {
		return false
	}
	r.chance.reveal()
	r.addEnemy(source, def)
	r.chooseIntent(len(r.s.Fighters) - 1)
	return true
}

func (r *Run) statusesInFight() (statuses int) {
	for i := range r.s.Fighters {
		statuses += len(r.s.Fighters[i].Statuses)
	}
	return statuses
}

// chooseIntent picks an enemy's next move.
func (r *Run) chooseIntent(who int) {
	f := &r.s.Fighters[who]
	if !f.alive() {
		return
	}
	if r.chance.hidesNewIntents() {
		f.Move = hiddenMove
		return
	}
	moves := f.Enemy.Moves
	var buffer [32]int64
	weights, open := buffer[:len(moves)], 0
	for i := range moves {
		move := &moves[i]
		switch {
		case f.Made&(1<<i) != 0 || !r.holds(move.If, &origin{owner: who}, &facts{subject: who, other: Keeper}):
		case move.Once:
			f.Move, f.Streak = int8(i), 1
			f.Made |= 1 << i
			return
		default:
			weights[i] = move.Weight
			open++
		}
	}
	next := noMove
	switch {
	case open == 0:
	case f.Enemy.Order == content.InCycle:
		for next = int(f.Cycle); weights[next] == 0; {
			next = (next + 1) % len(moves)
		}
		f.Cycle = int8((next + 1) % len(moves))
	default:
		if f.Streak >= longestStreak && open > 1 && f.Move != noMove {
			weights[f.Move] = 0
		}
		next = r.s.Fight.Intents.weighted(weights)
	}
	if next != int(f.Move) {
		f.Streak = 0
	}
	f.Move, f.Streak = int8(next), min(f.Streak+1, longestStreak)
}

// startEnemyTurn starts an enemy's turn.
func (r *Run) startEnemyTurn(who int) {
	r.expireShield(who)
	r.fireAndResolve(content.TurnStart, who)
	r.advanceStatuses(who, content.AtTurnStart)
}

// endEnemyTurn ends an enemy's turn.
func (r *Run) endEnemyTurn(who int) {
	r.fireAndResolve(content.TurnEnd, who)
	r.advanceStatuses(who, content.AtTurnEnd)
}

func (r *Run) enemyActor(who int) actor {
	by := newActor(Source{Kind: FromEnemy, Def: &r.s.Fighters[who].Enemy.Info, Fighter: who}, who, Keeper)
	by.about.attack = true
	return by
}

func (r *Run) carryOutIntent(who int) {
	f := &r.s.Fighters[who]
	if f.Move == hiddenMove {
		r.chance.skipHiddenIntent()
	}
	if f.Move < 0 {
		return
	}
	move := &f.Enemy.Moves[f.Move]
	by := r.enemyActor(who)
	r.log.enemyActed(by.source, move)
	attacked := false
	for i := range move.Effects {
		attacked = attacked || verbs[move.Effects[i].Do].attack
		r.perform(&move.Effects[i], &by)
	}
	if attacked {
		r.advanceStatuses(who, content.AfterAttack)
	}
}
