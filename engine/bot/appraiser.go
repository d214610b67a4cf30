package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// An appraiser judges effects and rules by what they do in a turn model. It remembers
// its verdicts until it is told to forget them.
type appraiser struct {
	turnModel
	activities map[*content.Faces]*activity
	spare      []*activity
	statuses   []statusRate
}

// An owner is who has an effect or a rule: the keeper or an enemy, and for a pane its slot.
type owner struct {
	keeper bool
	slot   int
	// eventAmount is the usual amount of what the rule reacts to.
	eventAmount points
}

var theKeeper = owner{keeper: true}

func (a *appraiser) forget() {
	a.statuses = a.statuses[:0]
	if len(a.activities) == 0 {
		return
	}
	for _, act := range a.activities {
		a.spare = append(a.spare, act)
	}
	clear(a.activities)
}

// activityOf judges a card's play face.
func (a *appraiser) activityOf(card engine.Card) *activity {
	faces := card.Faces()
	act, ok := a.activities[faces]
	if ok {
		return act
	}
	if a.activities == nil {
		a.activities = map[*content.Faces]*activity{}
	}
	if last := len(a.spare) - 1; last >= 0 {
		act, a.spare = a.spare[last], a.spare[:last]
	} else {
		act = new(activity)
	}
	face := &faces.Play
	*act = activity{card: card.Def, kind: face.Type, tempered: card.Tempered, output: output{plays: 1, cost: points(face.Cost)}}
	a.activities[faces] = act // first, since a card may create itself
	if card.ShattersWhenPlayed() {
		act.shattered++
	}
	// A card that cannot be played costs no energy, so it loses less than its odds say.
	playable := 1 - (1 - a.chance(face.Requires, theKeeper)).times(0.8)
	for i := range face.Effects {
		e := &face.Effects[i]
		a.include(act, e, theKeeper, playable)
		act.dependsOnOrder = act.dependsOnOrder || e.If != nil || e.Per != nil || verbs[e.Do].dependsOnOrder
	}
	act.once = face.Then == content.Shattered || face.Once == content.PerFight
	act.replays = either(face.Then == content.Hand && face.Once == content.Always, 1.2, either(face.Then == content.DrawPile, 0.5, 0))
	act.worthPerEnergy = perEnergy(act.worth-act.shield.times(shieldWorth).times(min(0.9, ratio(a.spareShield(), a.shield).times(1.6))), face.Cost)
	return act
}

// include adds an effect to an activity, as happening that many times.
func (a *appraiser) include(act *activity, e *content.Effect, o owner, times points) {
	size := a.size(e, o) + act.ownCount(e.Per).times(points(e.Each))/points(max(1, e.Batch))
	times = a.timesLanded(e, o).times(times)
	verb := verbs[e.Do]
	worth := verb.worth(a, e, o, size).times(times)
	act.worth += worth
	if verb.record != nil {
		verb.record(act, landed{effect: e, onKeeper: o.aims(e), times: times, amount: size.times(times), worth: worth})
	}
}

// ownCount is what a card's earlier effects add to a count.
func (act *activity) ownCount(per *content.Count) points {
	switch {
	case act.card == nil || per == nil:
		return 0
	case per.Is(content.GaugeShield) && !per.AboutTarget():
		return act.shield
	case per.Happened == content.CardDiscarded:
		return act.discards
	}
	return 0
}

// aims reports whether an effect of the owner's lands on the keeper.
func (o owner) aims(e *content.Effect) bool {
	return e.To == content.AimKeeper || e.To == content.AimSelf && o.keeper || e.To == content.AimTarget && !o.keeper
}

// size guesses an effect's amount.
func (a *appraiser) size(e *content.Effect, o owner) points {
	size := points(e.Amount + max(e.Amount, e.UpTo)).times(0.5)
	if e.Per != nil {
		size += a.batches(e.Per, e.Batch, o).times(points(e.Each))
	}
	return size
}

// batches is a count in whole batches, which loses a part of one on average.
func (a *appraiser) batches(per *content.Count, batch int64, o owner) points {
	count, size := a.count(per, o), points(max(1, batch))
	return max(count-(size-1).times(0.5), count.times(0.3)) / size
}

// timesLanded guesses how many times an effect lands.
func (a *appraiser) timesLanded(e *content.Effect, o owner) points {
	times := points(e.Times).times(either(e.To == content.AimAllEnemies, crowd, 1))
	if c := e.If; c != nil {
		times = times.times(a.chance(c, o)).times(either(ordinal(c) != nil, 0.6, 1))
	}
	return times
}

// effects judges some effects that happen once.
func (a *appraiser) effects(effects []content.Effect, o owner) (worth points) {
	for i := range effects {
		e := &effects[i]
		worth += verbs[e.Do].worth(a, e, o, a.size(e, o)).times(a.timesLanded(e, o))
	}
	return worth
}
