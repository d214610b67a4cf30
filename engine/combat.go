package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// startFight shuffles the deck and sets the enemies out.
func (r *Run) startFight(enemies []*content.Enemy) {
	r.prepareFight(enemies)
	r.chance.shuffle(r.s.Fight.Piles[content.DrawPile])
	r.startTurn()
}

func (r *Run) prepareFight(enemies []*content.Enemy) {
	r.clearFight()
	fight := &r.s.Fight
	r.s.Phase = InCombat
	fight.Turn = 1
	fight.Shuffles, fight.Intents = r.chance.fightStreams()
	for _, pile := range [...]content.Pile{content.Hand, content.DiscardPile} {
		fight.Piles[pile] = slices.Grow(fight.Piles[pile], len(r.s.Deck))
	}
	fight.Piles[content.DrawPile] = append(fight.Piles[content.DrawPile], r.s.Deck...)
	r.collectHooks()
	r.log.board(FightStarted)
	for _, enemy := range enemies {
		r.addEnemy(Source{}, enemy)
	}
	for i := range enemies {
		r.chooseIntent(Keeper + 1 + i)
	}
}

// clearFight forgets a fight, keeping its memory for the next.
func (r *Run) clearFight() {
	s := &r.s
	piles, used := s.Fight.Piles, s.Fight.Used[:0]
	for i := range piles {
		piles[i] = piles[i][:0]
	}
	s.Fight = fight{Piles: piles, Used: used}
	s.Fighters = s.Fighters[:Keeper+1]
	keeper := r.keeper()
	keeper.Shield, keeper.Statuses = 0, keeper.Statuses[:0]
	for slot, pane := range s.Lantern {
		if pane.Cracked {
			s.Lantern = replaced(s.Lantern, slot, Pane{Card: pane.Card})
		}
	}
}

func (r *Run) startTurn() { r.startTurnWith(r.plainQuantity(content.QHand, TurnHand).Result) }

// startTurnWith fills energy and hand before anything triggers, so that what a
// trigger gives comes on top.
func (r *Run) startTurnWith(handSize int64) {
	fight := &r.s.Fight
	r.expireShield(Keeper)
	energy := r.plainQuantity(content.QEnergy, TurnEnergy)
	fight.Energy, fight.FullEnergy = energy.Result, energy.Result
	r.log.turnStarted(energy.Ledger)
	r.draw(Source{}, handSize-int64(len(fight.Piles[content.Hand])))
	r.drain()
	if fight.Turn == 1 {
		r.fireAndResolve(content.FightStart, Keeper)
	}
	r.fireAndResolve(content.TurnStart, Keeper)
	r.advanceStatuses(Keeper, content.AtTurnStart)
}

func (r *Run) endTurn(Command) {
	present := r.closeRound()
	if r.fightGoesOn() {
		r.openRound(present)
	}
}

// closeRound ends the keeper's turn and has the enemies take theirs. It returns how many fighters had a part in it.
func (r *Run) closeRound() (present int) {
	// An enemy that arrives from here on has shown no intent, and so does not act in this round.
	present = len(r.s.Fighters)
	r.log.turnEnded()
	r.fireAndResolve(content.TurnEnd, Keeper)
	r.advanceStatuses(Keeper, content.AtTurnEnd)
	if !r.fightGoesOn() {
		return 0
	}
	r.discardHand()

	if r.turnEndArrivalsAct() {
		present = len(r.s.Fighters)
	}
	for _, step := range [...]func(*Run, int){(*Run).startEnemyTurn, (*Run).carryOutIntent, (*Run).endEnemyTurn} {
		for i := Keeper + 1; i < present; i++ {
			if r.s.Fighters[i].alive() {
				step(r, i)
			}
			if !r.fightGoesOn() {
				return present
			}
		}
	}
	return present
}

func (r *Run) openRound(present int) {
	fight := &r.s.Fight
	fight.Turn++
	fight.ThisTurn, fight.Discards = [content.CardTypes]uint32{}, 0
	fight.Used = slices.DeleteFunc(fight.Used, func(u use) bool { return !u.Fight })
	for i := Keeper + 1; i < present; i++ {
		r.chooseIntent(i)
	}
	r.startTurn()
}

func (r *Run) fightGoesOn() bool { return r.s.Phase == InCombat && !r.enemiesBeaten() }

func (r *Run) enemiesBeaten() bool {
	for i := Keeper + 1; i < len(r.s.Fighters); i++ {
		if f := &r.s.Fighters[i]; f.alive() && !f.Enemy.Minion {
			return false
		}
	}
	return true
}

func (r *Run) livingEnemies() int64 {
	r.charge(2 * len(r.s.Fighters))
	var living int64
	for i := Keeper + 1; i < len(r.s.Fighters); i++ {
		if r.s.Fighters[i].alive() {
			living++
		}
	}
	return living
}

func (r *Run) winFight() {
	// From here on, no roll depends on how the fight went.
	r.s.Rolls = r.stream(forAftermath)
	r.effort += r.spent.steps
	r.renewBudget()
	r.fireAndResolve(content.FightEnd, Keeper)
	if r.s.Phase == Lost || r.chance.stopsAtWin() {
		return
	}
	r.log.closeFold() // while the field is still there to be shown
	r.clearFight()
	r.s.Phase = AtReward
	r.s.Stats.Fights++
	if count := r.room().countWin; count != nil {
		count(&r.s.Stats)
	}
	r.log.board(FightWon)
	r.fireAndResolve(content.AfterWin, Keeper)
	if r.s.Phase != Lost && r.chance.rollsRewards() {
		r.room().reward(r)
	}
}
