package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// An action is a card, an oil, an event's answer or a task part-way through its
// effects. It outlasts a command only while it waits for the player to pick;
// being plain data, that moment can be saved.
type action struct {
	Card    Card         `json:"card,omitzero"`
	Oil     *content.Oil `json:"oil,omitzero"`
	Target  int          `json:"target,omitzero"`
	Next    int          `json:"next,omitzero"`
	Repeats int64        `json:"repeats,omitzero"`
	Picks   int64        `json:"picks,omitzero"`
	Killed  bool         `json:"killed,omitzero"`
	// Picked counts the picks made while there were repeats to come.
	Picked int32 `json:"picked,omitzero"`
	// Paid is what the card cost, if the library has a count that asks.
	Paid int64 `json:"paid,omitzero"`
}

// progress is the part of an action that only some have, and is kept among the notes.
type progress struct {
	// Task is what the action is, if no command began it.
	Task task `json:"task,omitzero"`
	// Option is the one that was taken of the choose that the action is at, counted from 1, and Inner its next effect.
	Option int    `json:"option,omitzero"`
	Inner  int    `json:"inner,omitzero"`
	Memory memory `json:"memory,omitzero"`
}

func (p *progress) IsZero() bool {
	return p.Task.IsZero() && p.Option == 0 && p.Inner == 0 && p.Memory.IsZero()
}

func (p *progress) clear() {
	if !p.Task.IsZero() {
		p.Task = task{}
	}
	p.Option, p.Inner = 0, 0
	p.Memory.clear()
}

func (a *action) waiting() bool { return a.Picks > 0 }

// source is the card in play, if there is one.
func (a *action) source() Source {
	if a.Card.Def == nil {
		return Source{}
	}
	return a.Card.source(FromCard)
}

// actionEffects returns the action's effects, and sets by, which is zero, to who performs them.
func (r *Run) actionEffects(by *actor) (effects []content.Effect) {
	a := &r.s.Action
	switch {
	case a.Card.Def != nil:
		by.source, by.copies = a.Card.source(FromCard), 1
		by.about.other, by.about.card, by.about.amount = aimedAt(a.Target), a.Card, a.Paid
		effects = a.Card.faces().Play.Effects
	case a.Oil != nil:
		effects, *by = a.Oil.Effects, newActor(Source{Kind: FromOil, Def: &a.Oil.Info}, Keeper, aimedAt(a.Target))
	case r.s.noted().Progress.Task.Script != nil:
		t := &r.s.Notes.Progress.Task
		effects, *by = *t.Script.Effects, r.taskActor(t)
	default:
		event := r.s.Visit.Event
		effects, *by = event.Options[r.s.Visit.Answer-1].Effects, newActor(Source{Kind: FromEvent, Def: &event.Info}, Keeper, nobody)
	}
	by.about.killed = a.Killed
	return effects
}

// resolveAction resolves the action until it ends or has to ask.
func (r *Run) resolveAction() {
	a := &r.s.Action
	var by actor
	effects := r.actionEffects(&by)
	for ; a.Repeats > 0 && len(effects) > 0; a.Repeats-- {
		for ; a.Next < len(effects); a.Next++ {
			switch e := &effects[a.Next]; {
			case by.reacting && r.s.Notes.Progress.Task.Partly && !e.If.AboutItself():
			case e.Basic:
				r.performTimes(e, &by, e.Times)
			default:
				if a.Picks = r.resolveOrAsk(e, &by); a.waiting() {
					a.Killed = by.about.killed
					return
				}
			}
			if r.s.Phase == Lost {
				return
			}
		}
		a.Next, by.about.killed = 0, false // a kill pays once, not on every repeat
		r.forget(effects, ofAction)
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
	card, target, paid, then := a.Card, a.Target, a.Paid, content.NoPile
	*a = action{}
	if n := r.s.Notes; n != nil {
		then = n.Progress.Task.Then
		n.Progress.clear()
	}
	if card.Def != nil {
		r.finishPlay(&card, target, paid, then)
	}
}

// resolveOrAsk resolves an effect of the action, or returns how many picks it waits for.
func (r *Run) resolveOrAsk(e *content.Effect, by *actor) (picks int64) {
	switch {
	case verbs[e.Do].deferred != nil:
		if r.holds(e.If, &by.origin, &by.about) {
			r.s.Visit.Deferred = r.s.Action.Next + 1
		}
		return 0
	case !e.Asks():
		r.perform(e, by)
		return 0
	case e.Options != nil && r.s.noted().Progress.Option > 0:
		return r.resolveOption(e, by)
	}
	r.drain() // a task's effects are a reaction's, and leave what they set off waiting
	if r.s.Phase != Lost && r.holds(e.If, &by.origin, &by.about) {
		picks = r.picksWanted(e, by)
	}
	if picks == 0 {
		r.countEffect(by) // or a card that repeats without end, with nothing to pick, would never be cut
		r.endEffect(e, by)
	}
	return picks
}

// resolveOption goes on with the option that the player took.
func (r *Run) resolveOption(e *content.Effect, by *actor) (picks int64) {
	p := &r.s.Notes.Progress
	for effects := e.Options[p.Option-1].Effects; p.Inner < len(effects); p.Inner++ {
		if picks = r.resolveOrAsk(&effects[p.Inner], by); picks > 0 || r.s.Phase == Lost {
			return picks
		}
	}
	p.Option, p.Inner = 0, 0
	return 0
}

// dropAction forgets whatever waits for a pick or would follow it, so that a trial can look past it.
func (r *Run) dropAction() {
	r.s.Action, r.s.Fight.Piles[content.PlayArea] = action{}, r.s.Fight.Piles[content.PlayArea][:0]
	r.s.Fight.Broken = 0
	if n := r.s.Notes; n != nil {
		n.Progress.clear()
		n.Tasks = slices.DeleteFunc(n.Tasks, func(t task) bool { return t.When == content.Now })
		n.Closing, n.EndsTurn = 0, false
	}
}
