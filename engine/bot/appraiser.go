package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// An appraiser judges effects and rules by what they do in a turn model. It remembers
// its verdicts until it is told to forget them.
type appraiser struct {
	turnModel
	judged   []judgedCard
	spare    []*activity
	statuses []statusRate
	// withPane is memory for the lantern with one more card in it.
	withPane []engine.Pane
	// looking is set within a selector, and tracing within a counter's flow.
	looking, tracing bool
}

// A judgedCard is the verdict on one form of a card, with a print of the marks that it was judged under.
type judgedCard struct {
	faces *content.Faces
	marks uint64
	act   *activity
}

// mostJudged bounds what an appraiser remembers.
const mostJudged = 512

func (a *appraiser) forget() {
	for _, card := range a.judged {
		a.spare = append(a.spare, card.act)
	}
	a.statuses, a.judged = a.statuses[:0], a.judged[:0]
}

// trim bounds the memory that counters which keep moving would take. It must not be called while a card is being judged.
func (a *appraiser) trim() {
	if len(a.judged) > mostJudged {
		a.judged = a.judged[:0]
	}
}

// borrow returns memory for an activity.
func (a *appraiser) borrow() *activity {
	last := len(a.spare) - 1
	if last < 0 {
		return new(activity)
	}
	act := a.spare[last]
	a.spare = a.spare[:last]
	return act
}

// activityOf judges a card's play face, with the marks of the turn model.
func (a *appraiser) activityOf(card engine.Card) *activity {
	return a.activityWith(card, &a.owned.marks)
}

// activityWith judges a card's play face with any marks.
func (a *appraiser) activityWith(card engine.Card, marks *engine.Marks) *activity {
	faces, key := card.Faces(), bearingPrint(card, marks)
	for i := range a.judged {
		if known := &a.judged[i]; known.faces == faces && known.marks == key {
			return known.act
		}
	}
	act, began := a.borrow(), a.owned.marks
	a.judged = append(a.judged, judgedCard{faces, key, act}) // first, since a card may create itself
	a.owned.marks = *marks
	a.judgeCard(act, card)
	a.owned.marks = began
	return act
}

// describe makes act a play of the card that has yet to do anything.
func (a *appraiser) describe(act *activity, card engine.Card) {
	*act = activity{card: card, kind: card.Faces().Play.Type, keywords: a.owned.marks.Keywords(card), output: output{plays: 1, cost: a.costOf(card)}}
	if marks := &a.owned.marks; !marks.IsZero() && marks.Marked(card.UID) {
		act.marks = &engine.Marks{Counters: marks.OnCard(card), Changes: marks.ChangesTo(card.UID)}
	}
}

// unjudged puts a question to as much of a card's activity as conditions and counts need.
func (a *appraiser) unjudged(card engine.Card, ask func(*activity)) {
	act := a.borrow()
	a.describe(act, card)
	ask(act)
	a.spare = append(a.spare, act)
}

func (a *appraiser) costOf(card engine.Card) points {
	return either(card.Faces().Play.CostsAll, usualX, points(a.owned.marks.Cost(card)))
}

func (a *appraiser) judgeCard(act *activity, card engine.Card) {
	face := &card.Faces().Play
	a.describe(act, card)
	if act.keywords.Has(content.Shatters) {
		act.shattered++
	}
	o := owner{keeper: true, card: &act.card}.beginning(face.Effects)
	// A card that cannot be played costs no energy, so it loses less than its odds say.
	playable := 1 - (1 - a.chance(face.Requires, o).times(a.chance(face.OnlyIf, o))).times(0.8)
	for i := range face.Effects {
		a.include(act, &face.Effects[i], o, playable)
	}
	act.worth += a.counterRules(act)
	act.once = face.Then == content.Shattered || face.Once == content.PerFight || act.keywords.Has(content.Shatters)
	act.replays = either(face.Then == content.Hand && face.Once == content.Always, 1.2, either(face.Then == content.DrawPile, 0.5, 0))
	if act.keywords.Without(content.Shatters) != 0 {
		a.heedKeywords(act)
	}
	act.worthPerEnergy = (act.worth - act.shield.times(shieldWorth).times(min(0.9, ratio(a.spareShield(), a.shield).times(1.6)))) / max(act.cost, freeCost)
}

// include adds an effect to an activity, as happening that many times.
func (a *appraiser) include(act *activity, e *content.Effect, o owner, times points) {
	verb := verbs[e.Do]
	act.reads |= readingOf(e) | verb.reads
	act.unusual = act.unusual || act.card.Def != nil && !estimable(e)
	act.handlesCards = act.handlesCards || e.Cards != nil && !plainPick(e)
	lands := a.timesLanded(e, o)
	times = lands.times(times)
	if len(e.Options) > 0 {
		a.includeOptions(act, e, o, times)
		return
	}
	size := a.size(e, o)
	if e.Per != nil {
		size = max(0, size+act.ownCount(e.Per).times(points(e.Each))/points(max(1, e.Batch)))
	}
	worth := verb.worth(a, e, o, size).times(times)
	act.worth += worth
	if verb.record != nil {
		verb.record(act, landed{effect: e, onKeeper: o.aims(e), times: times, amount: size.times(times), worth: worth})
	}
	o.remember(e, size.times(lands))
}

// ownCount is what a card's earlier effects add to a count.
func (act *activity) ownCount(per *content.Count) points {
	switch {
	case act.card.Def == nil:
		return 0
	case per.Is(content.GaugeShield) && !per.AboutTarget():
		return act.shield
	case per.Happened == content.CardDiscarded:
		return act.discards
	}
	return 0
}

// size guesses an effect's amount.
func (a *appraiser) size(e *content.Effect, o owner) points {
	size := points(e.Amount + max(e.Amount, e.UpTo)).times(0.5)
	if e.Per != nil {
		size = max(0, size+a.batches(e.Per, e.Batch, o).times(points(e.Each)))
	}
	if e.Cards != nil && e.Counter == nil {
		return a.cardsTaken(e, o, size)
	}
	return size
}

// batches is a count in whole batches, which loses a part of one on average.
func (a *appraiser) batches(per *content.Count, batch int64, o owner) points {
	count, size := a.count(per, o), points(max(1, batch))
	return max(count-(size-1).times(0.5), count.times(0.3)) / size
}

// timesLanded guesses how many times an effect lands. One that is put off counts for less.
func (a *appraiser) timesLanded(e *content.Effect, o owner) points {
	times := points(e.Times)
	if e.TimesPer != nil {
		times += a.count(e.TimesPer, o)
	}
	times = times.times(either(e.To == content.AimAllEnemies, crowd, 1))
	if c := e.If; c != nil {
		times = times.times(a.chance(c, o)).times(either(ordinal(c) != nil, 0.6, 1))
		if c.Broken != content.Unasked {
			times = times.times(either(c.Broken == content.Yes, 0, 1))
		}
	}
	return times.times(either(e.When == content.NextTurn, patience, 1))
}

// effects judges some effects that happen once.
func (a *appraiser) effects(effects []content.Effect, o owner) (worth points) {
	o = o.beginning(effects)
	for i := range effects {
		e := &effects[i]
		size, times := a.size(e, o), a.timesLanded(e, o)
		worth += verbs[e.Do].worth(a, e, o, size).times(times)
		o.remember(e, size.times(times))
	}
	return worth
}
