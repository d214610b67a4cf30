package engine

import "github.com/glasswick/glasswick/engine/content"

func (r *Run) checkAtKiln(c Command) Reason {
	switch c.Type {
	case Rest:
		return Allowed
	case Set:
		return r.checkSet(c)
	case Unset:
		return NoSuchThing.unless(r.slotOf(c.Card) >= 0)
	case Temper:
		if i := indexOf(r.s.Deck, c.Card); i >= 0 {
			return CannotTemper.unless(r.s.Deck[i].temperable())
		}
		if slot := r.slotOf(c.Card); slot >= 0 {
			return CannotTemper.unless(r.s.Lantern[slot].temperable())
		}
		return NoSuchThing
	default:
		return NotNow
	}
}

// useKiln does one of the kiln's three things and leaves. Taking a pane back is free.
func (r *Run) useKiln(c Command) {
	switch c.Type {
	case Unset:
		r.unsetPane(c.Card)
		return
	case Set:
		r.setCard(c.Card, c.Swap)
	case Temper:
		r.temper(c.Card)
	default:
		r.heal(Source{}, Keeper, r.plainQuantity(content.QHealing, r.keeper().MaxHP*r.act().RestHeals/100))
	}
	r.leave()
}
