package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

const (
	noMove = -1
	// hiddenMove stands, in a trial, for an intent that the player has not been shown.
	hiddenMove = -2
	// usualStreak is how far a run of one move is counted, unless the move allows a longer.
	usualStreak = 2
	// mostFightEnemies counts the dead too, which keep their places.
	mostFightEnemies = 1000
	// mostFightStatuses stops summons, since the dead keep their statuses too.
	mostFightStatuses = 5000
)

// addEnemy gives the enemy that much HP, or with 0, its own.
func (r *Run) addEnemy(source Source, def *content.Enemy, hp int64) {
	who := len(r.s.Fighters)
	r.s.Fighters = slices.Grow(r.s.Fighters, 1)[:who+1]
	f := &r.s.Fighters[who]
	*f = fighter{Enemy: def, Move: noMove, Statuses: f.Statuses[:0]} // an earlier fight's memory
	r.addEnemyHooks(f)
	r.found = r.found[:0]
	n := Number{Result: hp}
	if hp == 0 {
		n = r.plainQuantity(content.QEnemyHP, r.chance.enemyHP(def))
	}
	r.countThings(len(r.found) + len(def.Statuses))
	n.Result = max(1, n.Result)
	f.HP, f.MaxHP = n.Result, n.Result
	r.log.vitals(Arrived, source, who, n, 0)
	for _, grant := range def.Statuses {
		r.changeStacks(Source{}, who, grant.Status, Number{Result: grant.Amount})
	}
	r.wearOwnPanes(who)
}

func (r *Run) wearOwnPanes(who int) {
	for _, pane := range r.s.Fighters[who].Enemy.Panes {
		card := r.newCard(pane.Def)
		if card.Tempered = pane.Tempered && pane.Def.CanTemper; r.mayWear(who, card) {
			r.wear(Source{}, who, WornPane{Card: card, From: r.s.Fight.Turn + oneIf(r.turnIsOver())})
		}
	}
}

func (r *Run) summon(source Source, def *content.Enemy, hp int64) bool {
	if r.livingEnemies() >= content.MostEnemies || len(r.s.Fighters) > mostFightEnemies {
		return false
	}
	if r.bounded() && r.statusesInFight() >= mostFightStatuses {
		return false
	}
	r.chance.reveal()
	r.addEnemy(source, def, hp)
	r.chooseIntent(len(r.s.Fighters) - 1)
	return true
}

func (r *Run) statusesInFight() (statuses int) {
	fighters := r.s.Fighters
	for i := range fighters {
		statuses += len(fighters[i].Statuses)
	}
	return statuses
}

// chooseIntent picks an enemy's next move.
func (r *Run) chooseIntent(who int) {
	if f := &r.s.Fighters[who]; f.alive() {
		r.chooseMove(f, who)
		r.namePane(f)
	}
}

func (r *Run) chooseMove(f *fighter, who int) {
	if r.chance.hidesNewIntents() {
		f.Move = hiddenMove
		return
	}
	if f.Next > 0 {
		f.intend(int(f.Next) - 1)
		f.Next = 0
		return
	}
	moves := f.Enemy.Moves
	weights, open := r.weights[:len(moves)], 0
	for i := range moves {
		move := &moves[i]
		weights[i] = 0
		switch {
		case f.Made&(1<<i) != 0 || move.Weight == 0 || move.Dusk != nil && int64(r.s.Dusk) < move.Dusk.Level:
		case move.If != nil && !r.matches(move.If, &origin{owner: who}, &facts{subject: who, other: Keeper}):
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
			next = following(next, len(moves))
		}
		f.Cycle = int8(following(next, len(moves)))
	default:
		if open > 1 && f.Move != noMove && int64(f.Streak) >= moves[f.Move].MostInARow {
			weights[f.Move] = 0
		}
		next = r.s.Fight.Intents.weighted(weights)
	}
	f.intend(next)
}

// following is the place after i in a cycle.
func following(i, length int) int {
	if i+1 == length {
		return 0
	}
	return i + 1
}

func (f *fighter) intend(move int) {
	longest := int8(usualStreak)
	if move != noMove {
		longest = max(longest, int8(f.Enemy.Moves[move].MostInARow))
	}
	if move != int(f.Move) {
		f.Streak = 0
	}
	f.Move, f.Streak = int8(move), min(f.Streak+1, longest)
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

func (r *Run) enemySource(who int) Source {
	return Source{Kind: FromEnemy, Def: &r.s.Fighters[who].Enemy.Info, Fighter: who}
}

func (r *Run) moveActor(who int) (by actor) {
	by.source, by.owner, by.copies = r.enemySource(who), who, 1
	by.about.subject, by.about.other, by.about.attack, by.about.memory = who, Keeper, true, ofMove
	return by
}

// hasAttack reports whether any of an enemy's effects is an attack on the keeper.
func hasAttack(effects []content.Effect) bool {
	for i := range effects {
		if AttacksKeeper(&effects[i]) {
			return true
		}
	}
	return false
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
	by := r.moveActor(who)
	r.log.enemyActed(by.source, move)
	if move.Follows != nil && f.Next == 0 {
		f.Next = int8(move.Follows.Index + 1)
	}
	r.forget(move.Effects, ofMove)
	attacked := hasAttack(r.mimicked(f))
	for i := range move.Effects {
		attacked = attacked || verbs[move.Effects[i].Do].attack
		r.perform(&move.Effects[i], &by)
	}
	if attacked {
		r.advanceStatuses(who, content.AfterAttack)
	}
}
