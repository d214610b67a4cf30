package engine

import "github.com/glasswick/glasswick/engine/content"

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
			case verbs[e.Do].deferred != nil:
				if r.holds(e.If, &by.origin, &by.about) {
					r.s.Visit.Deferred = a.Next + 1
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
		if a.Repeats > 1 && r.fightGoesOn() {
			r.log.repeated(a.Card, a.Target)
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
func (r *Run) candidates(e *content.Effect) []Card { return verbs[e.Do].pick.candidates(r, e) }

func (r *Run) checkChoice(c Command) Reason {
	e := r.awaitedEffect()
	switch {
	case c.Type != Choose:
		return NotNow
	case indexOf(r.candidates(e), c.Card) < 0:
		return NoSuchThing
	case verbs[e.Do].sets():
		return r.checkSet(c)
	}
	return Malformed.unless(c.Swap == 0)
}

func (r *Run) legalChoices(list []Command) []Command {
	e := r.awaitedEffect()
	for _, card := range r.candidates(e) {
		if c := (Command{Type: Choose, Card: card.UID}); verbs[e.Do].sets() {
			list = r.appendWithSwaps(list, c)
		} else {
			list = append(list, c)
		}
	}
	return list
}

func (r *Run) choose(c Command) {
	a := &r.s.Action
	effects, by := r.actionEffects()
	e := &effects[a.Next]
	verbs[e.Do].pick.take(r, e, by.source, c)
	r.drain()
	if r.s.Phase == Lost {
		return
	}
	if a.Repeats > 1 && r.bounded() {
		a.Picked++
	}
	a.Picks--
	if a.Picks == 0 || !r.canAsk(e) {
		a.Picks = 0
		a.Next++
		r.resolveAction()
	}
}
