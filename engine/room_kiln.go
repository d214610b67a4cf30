package engine

import "github.com/glasswick/glasswick/engine/content"

var kilnRoom = roomRules{
	enter:       (*Run).enterKiln,
	setUp:       func(r *Run, _ *content.Given) { r.enterKiln() },
	weight:      func(w *content.RoomWeights) int64 { return w.Kiln },
	lowestFloor: firstHardFloor,
}

// Resting, setting and tempering each end the visit. Taking a pane back does not.
var kilnPhase = phaseRules{
	word: "kiln",
	commands: commandTable{
		Rest:     {alwaysAllowed, (*Run).rest},
		Set:      {(*Run).checkSet, (*Run).setAtKiln},
		Temper:   {(*Run).checkTemper, (*Run).temperAtKiln},
		Unset:    {(*Run).checkUnset, func(r *Run, c Command) { r.unsetPane(c.Card) }},
		MovePane: movePaneCommand,
		Leave:    leaveCommand,
	},
	legal: func(r *Run, list []Command) []Command {
		list = append(list, Command{Type: Rest})
		for card := range r.eachOwned {
			list = r.appendAllowed(list, Command{Type: Temper, Card: card.UID})
			list = r.appendAllowed(list, Command{Type: Unset, Card: card.UID})
			list = r.appendWithSwaps(list, Command{Type: Set, Card: card.UID})
		}
		return append(list, Command{Type: Leave})
	},
	view: func(r *Run, v *View) { v.RestHeals = r.restHeals() },
}

func (r *Run) enterKiln() { r.s.Phase = AtKiln }

func (r *Run) rest(Command) {
	r.heal(Source{}, Keeper, r.plainQuantity(content.QHealing, r.keeper().MaxHP*r.act().RestHeals/100))
	r.leave()
}

func (r *Run) restHeals() (healed int64) {
	r.tryOnce(&trial{limit: quickTrial}, func(sample *Run) {
		sample.executeInTrial(Command{Type: Rest})
		healed = sample.keeper().HP - r.keeper().HP
	})
	return healed
}

func (r *Run) setAtKiln(c Command) {
	r.setCard(c.Card, c.Swap)
	r.leave()
}

func (r *Run) checkTemper(c Command) Reason {
	if i := indexOf(r.s.Deck, c.Card); i >= 0 {
		return CannotTemper.unless(r.s.Deck[i].temperable())
	}
	if slot := r.slotOf(c.Card); slot >= 0 {
		return CannotTemper.unless(r.s.Lantern[slot].temperable())
	}
	return NoSuchThing
}

func (r *Run) temperAtKiln(c Command) {
	r.temper(c.Card)
	r.leave()
}

func (r *Run) checkUnset(c Command) Reason { return NoSuchThing.unless(r.slotOf(c.Card) >= 0) }
