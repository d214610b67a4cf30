package engine

import "github.com/glasswick/glasswick/engine/content"

func (r *Run) turnHand() int64 { return r.plainQuantity(content.QHand, TurnHand).Result }

// startTurnWith fills energy and hand before anything triggers, so that what a
// trigger gives comes on top.
func (r *Run) startTurnWith(handSize int64) {
	fight := &r.s.Fight
	r.expireShield(Keeper)
	energy := r.plainQuantity(content.QEnergy, TurnEnergy)
	fight.Energy, fight.FullEnergy = energy.Result, energy.Result
	r.log.turnStarted(energy.Ledger)
	r.chance.deal()
	r.draw(Source{}, handSize-int64(len(fight.Piles[content.Hand])))
	r.drain()
	if fight.Turn == 1 {
		r.fireAndResolve(content.FightStart, Keeper)
	}
	r.fireAndResolve(content.TurnStart, Keeper)
	r.advanceStatuses(Keeper, content.AtTurnStart)
}

// turnIsOver reports whether the keeper's turn has ended, and the next has yet to be announced.
func (r *Run) turnIsOver() bool { return r.inRound || r.s.noted().Closing > 0 }

// endTurn ends the keeper's turn. If that leaves tasks, the rest of the round waits for them.
func (r *Run) endTurn(Command) {
	// An enemy that arrives from here on has shown no intent, and so does not act in this round.
	present := len(r.s.Fighters)
	r.inRound = true
	r.log.turnEnded()
	r.fireAndResolve(content.TurnEnd, Keeper)
	r.advanceStatuses(Keeper, content.AtTurnEnd)
	if n := r.s.Notes; n != nil {
		if n.wakeTasks(content.ThisTurnEnd); r.readyTask() >= 0 {
			n.Closing = present
			return
		}
	}
	r.finishRound(present)
}

// finishRound puts the hand away, has the enemies among the first few fighters take their turns, and starts the keeper's next.
func (r *Run) finishRound(present int) {
	r.inRound = true
	if !r.fightGoesOn() {
		return
	}
	r.chance.peek()
	r.discardHand()
	if r.turnEndArrivalsAct() {
		present = len(r.s.Fighters)
	}
	skipped := r.s.noted().ExtraTurns > 0
	if skipped {
		r.s.Notes.ExtraTurns--
	} else {
		r.takeEnemyTurns(present)
	}
	if r.fightGoesOn() && !r.chance.stopsAtRoundEnd() {
		r.openRound(present, skipped)
	}
}

func (r *Run) takeEnemyTurns(present int) {
	for who := Keeper + 1; who < present; who++ {
		if r.takesPart(who) {
			r.startEnemyTurn(who)
		}
	}
	for who := Keeper + 1; who < present; who++ {
		if r.takesPart(who) {
			r.carryOutIntent(who)
		}
	}
	for who := Keeper + 1; who < present; who++ {
		if r.takesPart(who) {
			r.endEnemyTurn(who)
		}
	}
	if !r.mayListen(content.RoundEnd.Hook()) || !r.fightGoesOn() {
		return
	}
	r.fireAndResolve(content.RoundEnd, Keeper)
	for who := range r.s.Fighters {
		if r.s.Fighters[who].hasStatusesAt(content.AtRoundEnd) {
			r.advanceStatuses(who, content.AtRoundEnd)
		}
	}
}

// takesPart reports whether an enemy is alive, in a fight that goes on.
func (r *Run) takesPart(who int) bool {
	f := &r.s.Fighters[who]
	return f.alive() && r.s.Phase == InCombat && (!f.Enemy.Minion || !r.enemiesBeaten())
}

// openRound starts the keeper's next turn. Enemies that have sat a round out keep their intents.
func (r *Run) openRound(present int, keepIntents bool) {
	fight := &r.s.Fight
	fight.Turn++
	fight.ThisTurn, fight.Discards, r.inRound = [content.CardTypes]uint32{}, 0, false
	fight.Lights, fight.Breaks = 0, 0
	r.aimBeam()
	fight.Used = dropped(fight.Used, func(u *use) bool { return !u.Fight })
	if n := r.s.Notes; n != nil {
		r.forgetTurn()
		n.wakeTasks(content.NextTurn)
	}
	for i := Keeper + 1; i < present; i++ {
		if !keepIntents || r.s.Fighters[i].Move == noMove {
			r.chooseIntent(i)
		}
	}
	r.startTurnWith(r.turnHand())
}
