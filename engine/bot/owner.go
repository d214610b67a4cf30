package bot

import (
	"maps"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// An owner is who has an effect or a rule: the keeper or an enemy, and for a pane its slot.
type owner struct {
	keeper, pane bool
	slot         int
	// eventAmount is the usual amount of what the rule reacts to.
	eventAmount points
	// card is the card or the pane, if it is one.
	card *engine.Card
	// scope is nil for most content, which reads none of it.
	*scope
}

// A scope is what counters, results and `those` need to know of an owner.
type scope struct {
	// The owner is the status or the enemy, whichever is set, on that fighter.
	status  *content.Status
	enemy   *content.Enemy
	fighter int
	// only is the one play that a counter's rules hear of.
	only activityMix

	// results has what the list's effects have come to so far. The latest that yielded cards yielded those many.
	results map[content.Verb]points
	yielded *content.Effect
	those   points
}

var theKeeper = owner{keeper: true}

func paneOwner(lantern []engine.Pane, slot int) owner {
	return owner{keeper: true, pane: true, slot: slot, card: &lantern[slot].Card}
}

func statusOwner(status *content.Status, who int) owner {
	if len(status.Counters) == 0 {
		return owner{keeper: who == engine.Keeper}
	}
	return owner{keeper: who == engine.Keeper, scope: &scope{status: status, fighter: who}}
}

// anyEnemy stands for a fighter's index where no particular enemy is meant.
const anyEnemy = -1

func side(keeper bool) int {
	if keeper {
		return engine.Keeper
	}
	return anyEnemy
}

// aims reports whether an effect of the owner's lands on the keeper.
func (o owner) aims(e *content.Effect) bool { return o.is(e.To) }

// is reports whether an aim of the owner's means the keeper.
func (o owner) is(aim content.Aim) bool {
	return aim == content.AimKeeper || aim == content.AimSelf && o.keeper || aim == content.AimTarget && !o.keeper
}

// beginning returns the owner as it begins a list of effects.
func (o owner) beginning(effects []content.Effect) owner {
	if len(effects) == 0 || !effects[0].Remembers || o.scope != nil && o.results != nil {
		return o
	}
	var s scope
	if o.scope != nil {
		s = *o.scope
	}
	s.results, o.scope = map[content.Verb]points{}, &s
	return o
}

// aside returns an owner for effects that may not happen, whose results the rest of the list does not see.
func (o owner) aside() owner {
	if o.scope != nil {
		s := *o.scope
		s.results, o.scope = maps.Clone(s.results), &s
	}
	return o
}

// remember notes what an effect came to, for the rest of its list.
func (o owner) remember(e *content.Effect, amount points) {
	if o.scope == nil || o.results == nil {
		return
	}
	o.results[e.Do] += amount
	if e.YieldsCards() {
		o.those = amount
		if e.Cards == nil || e.Cards.In != content.ThoseCards {
			o.yielded = e
		}
	}
}

func (o owner) result(verb content.Verb) points {
	if o.scope == nil {
		return 0
	}
	return o.results[verb]
}
