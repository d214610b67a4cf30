package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// An action is a card, an oil or an event's answer part-way through its
// effects. It outlasts a command only while it waits for the player to pick
// cards; being plain data, that moment can be saved.
type action struct {
	Card    Card         `json:"card,omitzero"`
	Oil     *content.Oil `json:"oil,omitzero"`
	Target  int          `json:"target,omitzero"`
	Next    int          `json:"next,omitzero"`
	Repeats int64        `json:"repeats,omitzero"`
	Picks   int64        `json:"picks,omitzero"`
	Killed  bool         `json:"killed,omitzero"`
	// Picked counts the picks made while there were repeats to come.
	Picked int64 `json:"picked,omitzero"`
}

func (a *action) waiting() bool { return a.Picks > 0 }

// source is the card in play, if there is one.
func (a *action) source() Source {
	if a.Card.Def == nil {
		return Source{}
	}
	return a.Card.source(FromCard)
}

// actionEffects returns the action's effects and who performs them.
func (r *Run) actionEffects() ([]content.Effect, actor) {
	a := &r.s.Action
	var effects []content.Effect
	var by actor
	switch {
	case a.Card.Def != nil:
		effects, by = a.Card.Faces().Play.Effects, cardActor(a.Card, a.Target)
	case a.Oil != nil:
		effects, by = a.Oil.Effects, newActor(Source{Kind: FromOil, Def: &a.Oil.Info}, Keeper, aimedAt(a.Target))
	default:
		event := r.s.Visit.Event
		effects, by = event.Options[r.s.Visit.Answer-1].Effects, newActor(Source{Kind: FromEvent, Def: &event.Info}, Keeper, nobody)
	}
	by.about.killed = a.Killed
	return effects, by
}

// resolveAction resolves the action until it ends or has to ask.
func (r *Run) resolveAction() {
	a := &r.s.Action
	effects, by := r.actionEffects()
	for ; a.Repeats > 0 && len(effects) > 0; a.Repeats-- {
		for ; a.Next < len(effects); a.Next++ {
			e := &effects[a.Next]
			switch {
			case e.Do == content.DoOffer:
				if r.holds(e.If, &by.origin, &by.about) {
					r.s.Visit.DeferredOffer = a.Next + 1
				}
			case !e.Asks():
				r.perform(e, &by)
			case r.holds(e.If, &by.origin, &by.about) && r.canAsk(e):
				a.Picks, a.Killed = e.Amount, by.about.killed
				return
			default:
				r.countEffect(&by) // or a card that repeats without end, with nothing to pick, would never be cut
			}
			if r.s.Phase == Lost {
				return
			}
		}
		a.Next, by.about.killed = 0, false // a kill pays once, not on every repeat
		if a.Repeats > 1 && a.Picked >= mostPicks && !r.cut {
			r.cutChain(by.source)
		}
		if r.cut {
			break
		}
		if a.Repeats > 1 && !r.quiet && r.fightGoesOn() {
			r.emit(Event{Kind: Repeated, Card: a.Card, Fighter: a.Target})
		}
	}
	card, target := a.Card, a.Target
	*a = action{}
	if card.Def != nil {
		r.finishPlay(card, target)
	}
}

// canAsk reports whether there is any point in stopping for a pick.
func (r *Run) canAsk(e *content.Effect) bool {
	return len(r.candidates(e)) > 0 && (r.s.Phase != InCombat || !r.enemiesBeaten())
}

// awaitedEffect is the effect that waits for a pick.
func (r *Run) awaitedEffect() *content.Effect {
	effects, _ := r.actionEffects()
	return &effects[r.s.Action.Next]
}

// candidates returns the cards that a picking effect could pick.
func (r *Run) candidates(e *content.Effect) []Card {
	piles := &r.s.Fight.Piles
	switch e.Do {
	case content.DoDiscard, content.DoShatter:
		return piles[content.Hand]
	case content.DoFetch:
		if piles.handFull() {
			return nil
		}
		if e.From == content.DrawPile { // its order is hidden
			cards := slices.Clone(piles[e.From])
			r.chargeSort(len(cards))
			SortCards(cards)
			return cards
		}
		return piles[e.From]
	case content.DoTransformCard:
		return r.s.Deck
	case content.DoTemperCard:
		r.charge(lookupSteps * len(r.s.Deck))
		return slices.DeleteFunc(r.owned(), func(c Card) bool { return !c.temperable() })
	case content.DoCopyCard:
		r.charge(lookupSteps * len(r.s.Deck))
		return slices.DeleteFunc(slices.Clone(r.s.Deck), func(c Card) bool { return !r.mayOwn(c.Def) })
	default:
		if len(r.s.Deck) == 1 && (e.Do == content.DoRemoveCard || !r.lanternFull()) {
			return nil
		}
		return r.s.Deck
	}
}

func (r *Run) checkChoice(c Command) Reason {
	e := r.awaitedEffect()
	switch {
	case c.Type != Choose:
		return NotNow
	case indexOf(r.candidates(e), c.Card) < 0:
		return NoSuchThing
	case e.Do == content.DoSetCard:
		return r.checkSet(c)
	}
	return Malformed.unless(c.Swap == 0)
}

func (r *Run) choose(c Command) {
	a := &r.s.Action
	effects, by := r.actionEffects()
	e := &effects[a.Next]
	r.pick(e, by.source, c)
	r.drain()
	if r.s.Phase == Lost {
		return
	}
	if a.Repeats > 1 && r.bounded() {
		a.Picked++
	}
	if a.Picks--; a.Picks == 0 || !r.canAsk(e) {
		a.Picks = 0
		a.Next++
		r.resolveAction()
	}
}

// pick applies a picking effect to the card that c names.
func (r *Run) pick(e *content.Effect, source Source, c Command) {
	move := func(from, to content.Pile) Card {
		return r.moveCard(source, from, indexOf(r.s.Fight.Piles[from], c.Card), to)
	}
	switch e.Do {
	case content.DoDiscard:
		r.s.Fight.Discards++
		r.fireForCard(content.CardDiscarded, move(content.Hand, content.DiscardPile), nobody)
	case content.DoShatter:
		r.fireForCard(content.CardShattered, move(content.Hand, content.Shattered), nobody)
	case content.DoFetch:
		move(e.From, content.Hand)
	case content.DoTransformCard:
		r.transform(c.Card)
	case content.DoRemoveCard:
		r.removeCard(c.Card)
	case content.DoTemperCard:
		r.temper(c.Card)
	case content.DoSetCard:
		r.setCard(c.Card, c.Swap)
	default:
		original := r.s.Deck[indexOf(r.s.Deck, c.Card)]
		twin := r.newCard(original.Def)
		twin.Tempered = original.Tempered
		r.gainCard(twin)
	}
}
