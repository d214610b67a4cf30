package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// startFight shuffles the deck and sets the enemies out.
func (r *Run) startFight(enemies []*content.Enemy) {
	r.prepareFight(enemies)
	r.chance.shuffle(r.s.Fight.Piles[content.DrawPile])
	r.startTurnWith(max(r.liftOpeningCards(0), r.turnHand()))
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
	r.aimBeam()
	for _, enemy := range enemies {
		r.addEnemy(Source{}, enemy, 0)
	}
	for i := range enemies {
		r.chooseIntent(Keeper + 1 + i)
	}
}

// clearFight forgets a fight, keeping its memory for the next.
func (r *Run) clearFight() {
	s := &r.s
	piles, used, disorder := s.Fight.Piles, s.Fight.Used, s.Fight.Disorder
	s.Fight, r.inRound = fight{}, false
	for i := range piles {
		s.Fight.Piles[i] = piles[i][:0]
	}
	s.Fight.Used = used[:0]
	if s.Notes != nil {
		r.forgetFight()
	}
	s.Fighters = s.Fighters[:Keeper+1]
	keeper := r.keeper()
	keeper.Shield, keeper.Statuses = 0, keeper.Statuses[:0]
	lantern := s.Lantern[:countSet(s.Lantern)]
	for slot := range lantern {
		if !lantern[slot].shines() {
			lantern = replaced(lantern, slot, Pane{Card: lantern[slot].Card})
		}
	}
	if !sameSlice(lantern, s.Lantern) {
		r.setLantern(lantern)
	}
	if disorder != nil {
		r.restoreLantern(disorder)
	}
}

func (r *Run) fightGoesOn() bool { return r.s.Phase == InCombat && !r.enemiesBeaten() }

func (r *Run) enemiesBeaten() bool {
	fighters := r.s.Fighters
	for i := Keeper + 1; i < len(fighters); i++ {
		if f := &fighters[i]; f.alive() && !f.Enemy.Minion {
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
	r.s.Visit.Lit = r.litUIDs()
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
