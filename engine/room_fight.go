package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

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
	enter: func(r *Run) { r.startEncounter(r.s.Journey.Boss) },
	setUp: (*Run).setUpFight,
	leave: func(r *Run) {
		r.s.Journey.Act++
		r.generateMap()
	},
	countWin:     func(s *Stats) { s.Bosses++ },
	reward:       (*Run).rewardBoss,
	maySetReward: true,
}

// rewardBoss wins the run in the last act. In any other it adds a slot and a full heal to the spoils.
func (r *Run) rewardBoss() {
	if r.s.Journey.Act == len(r.lib.Acts)-1 {
		r.s.Phase = Won
		r.log.add(Event{Kind: RunWon})
		return
	}
	r.gainSlot()
	r.heal(Source{}, Keeper, r.plainQuantity(content.QHealing, r.keeper().MaxHP), &facts{})
	r.giveSpoils(&r.act().Boss)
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

func (r *Run) legalInCombat(list []Command) []Command {
	hand := r.s.Fight.Piles[content.Hand]
	if only := r.onlyEnemy(); only != nobody && r.playsAsPrinted() {
		list, hand = appendUnconditional(slices.Grow(list, len(hand)), hand, r.s.Fight.Energy, only)
	}
	for i := range hand {
		if card := &hand[i]; r.checkCard(card) == Allowed {
			list = r.appendAimed(list, Command{Type: Play, Card: card.UID}, card.faces().Play.Target, card)
		}
	}
	for i, oil := range r.s.Oils {
		list = r.appendAimed(list, Command{Type: UseOil, Item: i + 1}, oil.Target, nil)
	}
	if form := r.form(); form.Wicks > 0 && r.s.Fight.Lights < form.Lights {
		list = r.legalLights(list)
	}
	if r.s.Fight.Breaks < r.form().Breaks {
		list = r.legalBreaks(list)
	}
	return appendCommand(list, EndTurn, 0, 0, 0)
}

// appendUnconditional lists the plays of a hand against one enemy, as far as its first card with a condition, and returns the rest.
// The list must have room. It uses arithmetic, since which cards are aimed and can be paid for is as good as random.
func appendUnconditional(list []Command, hand []Card, energy int64, enemy int) (longer []Command, rest []Card) {
	room, count := list[len(list):cap(list)], 0
	for i := range hand {
		face := &hand[i].faces().Play
		if !face.Unconditional {
			rest = hand[i:]
			break
		}
		c := &room[count]
		c.Type, c.Card, c.Item, c.Target, c.Swap = Play, hand[i].UID, 0, enemy*int(oneIf(face.Target == content.AimEnemy)), 0
		count += int(oneIf(face.Cost <= energy))
	}
	return list[:len(list)+count], rest
}

// onlyEnemy returns the one enemy that is alive, or nobody.
func (r *Run) onlyEnemy() int {
	only := nobody
	for who := Keeper + 1; who < len(r.s.Fighters); who++ {
		if r.s.Fighters[who].alive() {
			if only != nobody {
				return nobody
			}
			only = who
		}
	}
	return only
}

// appendAimed appends c once for each target that it may have.
func (r *Run) appendAimed(list []Command, c Command, aim content.Aim, card *Card) []Command {
	if aim != content.AimEnemy {
		return appendCommand(list, c.Type, c.Card, c.Item, c.Target)
	}
	anyAlive := !r.mayListen(targetingHook) && (card == nil || card.faces().Play.Requires == nil)
	for target := Keeper + 1; target < len(r.s.Fighters); target++ {
		if r.s.Fighters[target].alive() && (anyAlive || r.validTarget(aim, card, target)) {
			list = appendCommand(list, c.Type, c.Card, c.Item, target)
		}
	}
	return list
}

// appendCommand writes the fields in place. Copying a command that was just put together stalls the processor.
func appendCommand(list []Command, t CommandType, card UID, item, target int) []Command {
	list = append(list, Command{})
	c := &list[len(list)-1]
	c.Type, c.Card, c.Item, c.Target = t, card, item, target
	return list
}

var roomOfTier = [...]content.Room{
	content.EasyTier: content.FightRoom, content.HardTier: content.FightRoom,
	content.EliteTier: content.EliteRoom, content.BossTier: content.BossRoom,
}
