package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
)

// A task is something that must wait until the resolver has nothing in progress, because it may stop to
// ask the player: a rule that asks, an effect that was put off, or a card that another has played.
// Tasks become the action one at a time, oldest first.
type task struct {
	// Script is nil for a card to be played, which is then Card. It resolves Copies more times, and goes to Then afterwards, if that is a pile.
	Script *content.Script `json:"script,omitzero"`
	Then   content.Pile    `json:"then,omitzero"`
	When   content.When    `json:"when,omitzero"`

	// These are the origin of a script.
	Kind   SourceKind `json:"kind,omitzero"`
	Holder UID        `json:"holder,omitzero"`
	Owner  int        `json:"owner,omitzero"`
	Copies int64      `json:"copies,omitzero"`
	// Partly is as for a listener.
	Partly bool `json:"partly,omitzero"`

	// These are the facts that it reacts to. Those is never changed, and so can be shared.
	Subject int             `json:"subject,omitzero"`
	Other   int             `json:"other,omitzero"`
	Card    Card            `json:"card,omitzero"`
	Status  *content.Status `json:"status,omitzero"`
	Amount  int64           `json:"amount,omitzero"`
	Blocked int64           `json:"blocked,omitzero"`
	Pane    int             `json:"pane,omitzero"`
	Cause   content.Cause   `json:"cause,omitzero"`
	Attack  bool            `json:"attack,omitzero"`
	Killed  bool            `json:"killed,omitzero"`
	Those   []UID           `json:"those,omitempty"`
}

// mostTasks can wait at once. One more cuts the chain.
const mostTasks = 1000

func (t *task) IsZero() bool { return t.Script == nil && t.Card.Def == nil }

func (t *task) betweenFights() bool { return t.Script != nil && t.Script.BetweenFights }

func (t *task) source() Source {
	s := Source{Kind: t.Kind, UID: t.Holder, Def: t.Script.Owner}
	if t.Kind == FromStatus || t.Kind == FromTrait {
		s.Fighter = t.Owner
	}
	return s
}

func scriptTask(script *content.Script, from *origin, about *facts) task {
	return task{
		Script: script, Kind: from.source.Kind, Holder: from.source.UID, Owner: from.owner, Copies: from.copies,
		Subject: about.subject, Other: about.other, Card: about.card, Status: about.status, Amount: about.amount, Blocked: about.blocked,
		Pane: about.pane, Cause: about.cause, Attack: about.attack, Killed: about.killed,
	}
}

func (r *Run) taskActor(t *task) actor {
	return actor{
		origin: origin{source: t.source(), owner: t.Owner, copies: t.Copies, slot: r.slotOf(t.Holder), status: t.Script.Status},
		about: facts{
			subject: t.Subject, other: t.Other, card: t.Card, status: t.Status, amount: t.Amount, blocked: t.Blocked,
			pane: t.Pane, cause: t.Cause, attack: t.Attack,
		},
		reacting: true,
	}
}

// addTask reports whether there was room for the task.
func (r *Run) addTask(t task, by Source) bool {
	n := r.notes()
	if len(n.Tasks) >= mostTasks {
		if !r.cut {
			r.cutChain(by)
		}
		return false
	}
	n.Tasks = append(n.Tasks, t)
	return true
}

// postpone settles whether an effect with `when` happens and its amount, and leaves it for then.
func (r *Run) postpone(e *content.Effect, by *actor) {
	if r.countEffect(by); r.interrupted(by) || !r.holds(e.If, &by.origin, &by.about) {
		return
	}
	t := scriptTask(e.Later, &by.origin, &by.about)
	t.When, t.Copies = e.When, r.rolledAmount(e, by, &by.about) // its amount is 1 for each copy
	r.trace(e, by, Number{Result: t.Copies})
	if e.TakesAll {
		t.Copies = 1
	}
	if m := r.memoryFor(e, by); m != nil {
		t.Those = append([]UID(nil), m.Those...)
	}
	if t.Copies > 0 {
		r.addTask(t, by.source)
	}
}

// wakeTasks readies those that were put off until now.
func (n *notes) wakeTasks(now content.When) {
	for i := range n.Tasks {
		if n.Tasks[i].When == now {
			n.Tasks[i].When = content.Now
		}
	}
}

// readyTask returns the place of the oldest task that can begin, or −1.
func (r *Run) readyTask() int {
	tasks := r.s.noted().Tasks
	r.charge(len(tasks))
	for i := range tasks {
		if t := &tasks[i]; t.When == content.Now && t.betweenFights() != (r.s.Phase == InCombat) {
			return i
		}
	}
	return -1
}

// runTasks resolves the tasks that are ready, and the end of a turn that waits for them, until one has to ask.
func (r *Run) runTasks() {
	for n := r.s.Notes; !r.s.Action.waiting() && !r.s.Phase.Over() && !r.fightIsWon(); r.drain() {
		switch i := r.readyTask(); {
		case i >= 0:
			t := n.Tasks[i]
			n.Tasks = slices.Delete(n.Tasks, i, i+1)
			r.beginTask(&t)
		case n.Closing > 0:
			present := n.Closing
			n.Closing = 0
			r.finishRound(present)
		case n.EndsTurn:
			n.EndsTurn = false
			if n.Picked++; !r.cut {
				r.chance.reveal() // undo never goes back past the end of a turn
				r.endTurn(Command{})
			}
		default:
			n.Picked = 0
			return
		}
	}
}

func (r *Run) beginTask(t *task) {
	var by actor
	if t.Script != nil {
		by = r.taskActor(t)
	} else {
		by = newActor(t.Card.source(FromCard), Keeper, nobody)
	}
	n := r.s.Notes
	if r.countEffect(&by); n.Picked >= mostPicks && !r.cut {
		r.cutChain(by.source)
	}
	switch {
	case t.Script == nil:
		r.playForFree(t)
	case !r.cut:
		n.Progress.Task, n.Progress.Memory.Those = *t, refilled(n.Progress.Memory.Those, t.Those)
		r.s.Action = action{Repeats: 1, Killed: t.Killed}
		r.log.triggered(by.source, t.Owner)
		r.resolveAction()
	}
}

// A Promise is an effect that has been put off.
type Promise struct {
	Source Source       `json:"source"`
	When   content.When `json:"when"`
	// Text words the effect with its amount, and Cards are those that it was promised for, if it names any.
	Text  string `json:"text"`
	Cards []Card `json:"cards,omitempty"`
	// Effect has its amount, and no `when`.
	Effect content.Effect `json:"-"`
}

func (r *Run) promises() (promises []Promise) {
	for _, t := range r.s.noted().Tasks {
		if t.When == content.Now {
			continue
		}
		p := Promise{Source: t.source(), When: t.When, Effect: (*t.Script.Effects)[0]}
		p.Effect.Amount = t.Copies
		p.Text = wording.Effects([]content.Effect{p.Effect}, nil).String()
		for _, uid := range t.Those {
			if card, ok := r.findCard(uid); ok && p.Effect.Cards != nil && p.Effect.Cards.In == content.ThoseCards {
				p.Cards = append(p.Cards, card)
			}
		}
		promises = append(promises, p)
	}
	return promises
}
