package engine

import "github.com/glasswick/glasswick/engine/content"

var fightRoom = roomRules{
	enter: func(r *Run) {
		tier := content.HardTier
		r.s.Journey.Fights++
		if r.s.Journey.Fights <= r.act().EasyFights {
			tier = content.EasyTier
		}
		r.startEncounterOf(tier)
	},
	setUp:  (*Run).setUpFight,
	reward: func(r *Run) { r.giveSpoils(&r.act().Fight) },
}

var eliteRoom = roomRules{
	enter:        func(r *Run) { r.startEncounterOf(content.EliteTier) },
	setUp:        (*Run).setUpFight,
	countWin:     func(s *Stats) { s.Elites++ },
	reward:       func(r *Run) { r.giveSpoils(&r.act().Elite) },
	maySetReward: true,
	weight:       func(w *content.RoomWeights) int64 { return w.Elite },
	lowestFloor:  firstHardFloor,
}

var bossRoom = roomRules{
	enter:        func(r *Run) { r.startEncounter(r.s.Journey.Boss) },
	setUp:        (*Run).setUpFight,
	leave:        (*Run).leaveAct,
	countWin:     func(s *Stats) { s.Bosses++ },
	reward:       (*Run).rewardBoss,
	maySetReward: true,
}

func (r *Run) startEncounterOf(tier content.Tier) {
	rolls := r.stream(forEncounter)
	r.startEncounter(r.pickEncounter(&rolls, tier))
}

func (r *Run) startEncounter(encounter *content.Encounter) {
	r.s.Journey.Encounters = with(r.s.Journey.Encounters, encounter)
	r.startFight(encounter.Enemies)
	r.s.Fight.Encounter = encounter
}

func (r *Run) pickEncounter(rolls *stream, tier content.Tier) *content.Encounter {
	return pickLeastSeen(rolls, r.lib.Encounters, r.s.Journey.Encounters, func(e *content.Encounter) bool {
		return e.Act == r.act() && e.Tier == tier
	})
}

var combatPhase = phaseRules{
	word: "combat",
	commands: commandTable{
		Play:    {(*Run).checkPlay, (*Run).play},
		UseOil:  {(*Run).checkOil, (*Run).useOil},
		Light:   {(*Run).checkLight, (*Run).light},
		Break:   {(*Run).checkBreak, (*Run).breakPane},
		EndTurn: {alwaysAllowed, (*Run).endTurn},
	},
	legal: (*Run).legalInCombat,
	view: func(r *Run, v *View) {
		v.Plays, v.OilUses, v.Intents, v.Promises = r.playViews(), r.oilViews(), r.intents(), r.promises()
		v.Breaks = r.breakViews()
		n := r.s.noted()
		v.Top, v.ExtraTurns = append([]Card(nil), fromEnd(r.s.Fight.Piles[content.DrawPile], n.Known, content.PickTop)...), n.ExtraTurns
	},
}

var roomOfTier = [...]content.Room{
	content.EasyTier: content.FightRoom, content.HardTier: content.FightRoom,
	content.EliteTier: content.EliteRoom, content.BossTier: content.BossRoom,
}
