package engine

import "github.com/glasswick/glasswick/engine/content"

var kilnRoom = roomRules{
	enter:       (*Run).enterKiln,
	setUp:       func(r *Run, _ *content.Given) { r.enterKiln() },
	weight:      func(w *content.RoomWeights) int64 { return w.Kiln },
	lowestFloor: firstHardFloor,
}

// Resting, setting and tempering each end the visit. Taking a pane back does not, nor do the settings that the lantern allows for free.
var kilnPhase = phaseRules{
	word: "kiln",
	commands: commandTable{
		Rest:     {(*Run).checkRest, (*Run).rest},
		Set:      {(*Run).checkSet, (*Run).setAtKiln},
		Temper:   {(*Run).checkTemper, (*Run).temperAtKiln},
		Unset:    {(*Run).checkUnset, func(r *Run, c Command) { r.unsetPane(c.Card) }},
		MovePane: movePaneCommand,
		Leave:    leaveCommand,
	},
	legal: func(r *Run, list []Command) []Command {
		list = r.appendAllowed(list, Command{Type: Rest})
		for card := range r.eachOwned {
			list = r.appendAllowed(list, Command{Type: Temper, Card: card.UID})
			list = r.appendAllowed(list, Command{Type: Unset, Card: card.UID})
			list = r.appendWithSwaps(list, Command{Type: Set, Card: card.UID})
		}
		return append(list, Command{Type: Leave})
	},
	view: func(r *Run, v *View) { v.RestHeals, v.FreeSets = r.restHeals(), r.freeSets() },
}

func (r *Run) enterKiln() { r.s.Phase = AtKiln }

func (r *Run) checkRest(Command) Reason {
	return Forbidden.unless(!r.forbidden(content.BanResting, Keeper))
}

func (r *Run) rest(Command) {
	r.heal(Source{}, Keeper, r.plainQuantity(content.QHealing, r.keeper().MaxHP*r.act().RestHeals/100), &facts{})
	r.fire(content.Rested, &facts{other: nobody})
	r.leave()
}

// restHeals is what the rest itself would heal, whatever rules then do.
func (r *Run) restHeals() (healed int64) {
	if r.checkRest(Command{}) != Allowed {
		return 0
	}
	observe := func(e Event) {
		if e.Kind == Healed && e.Source.Kind == FromRules {
			healed = e.Amount
		}
	}
	r.tryOnce(&trial{rollEnumerator: rollEnumerator{alike: alikeWhenOwned}, limit: quickTrial, observe: observe}, func(sample *Run) {
		sample.dropAction()
		sample.execute(Command{Type: Rest})
	})
	return healed
}

func (r *Run) freeSets() int64 { return r.form().KilnSets - r.s.Visit.FreeSets }

func (r *Run) setAtKiln(c Command) {
	r.setCard(c.Card, c.Swap)
	if r.freeSets() > 0 {
		r.s.Visit.FreeSets++
		return
	}
	r.leave()
}

func (r *Run) checkTemper(c Command) Reason {
	card, owned := r.ownedCard(c.Card)
	switch {
	case !owned:
		return NoSuchThing
	case r.forbidden(content.BanTempering, Keeper):
		return Forbidden
	}
	return CannotTemper.unless(card.Temperable())
}

func (r *Run) temperAtKiln(c Command) {
	r.temper(c.Card)
	r.leave()
}

func (r *Run) checkUnset(c Command) Reason { return NoSuchThing.unless(r.slotOf(c.Card) >= 0) }
