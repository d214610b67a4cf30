package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// reshaping judges what a fight has done to the keeper's cards and counters, by appraising them again as they now are.
type reshaping struct {
	// reshapers has whether each of lib's cards that has been met changes the piles, and anyFight is set if something that is never offered does.
	lib       *content.Library
	reshapers map[*content.Card]bool
	anyFight  bool
	// ofPiles is set if this fight can change the piles. If not, its cards are taken to be the deck's.
	ofPiles bool
	// fightsLeft is how many will follow it.
	fightsLeft points
	// breakPrice is what breaking a pane costs besides its worth, or 0 if the bot will not.
	breakPrice points
	// turn is the one being decided, and newest the last card that the fight began with.
	turn   int64
	newest engine.UID
	// began is a print of the panes that the fight began with, and inFight the strength of its piles, if it can change them.
	began     uint64
	inFight   points
	strengths []knownStrength
	units     []counterUnit

	cards   []engine.Card
	lantern []engine.Pane
	marks   engine.Marks
	sample  activity
}

// A knownStrength is that of the collection that a print stands for.
type knownStrength struct {
	key      uint64
	strength points
}

// mostAppraised is how many of a fight's cards are appraised, the oldest first.
const mostAppraised = 100

// reshapes returns a visitor that sets found at an effect which changes the cards of a fight other than plainly.
func reshapes(found *bool) content.Visitor {
	return content.Visitor{Effect: func(e *content.Effect) {
		verb := verbs[e.Do]
		*found = *found || verb.reshapes ||
			e.Cards != nil && e.Counter == nil && verb.quickPick != nil && !plainPick(e) && (e.Do != content.DoRemoveCard || e.Cards.In != content.InDeck)
	}}
}

func (r *reshaping) meet(lib *content.Library) {
	if lib == r.lib {
		return
	}
	r.lib, r.reshapers, r.anyFight = lib, map[*content.Card]bool{}, false
	reshapes(&r.anyFight).Library(&content.Library{
		Cards:    slices.DeleteFunc(slices.Clone(lib.Cards), (*content.Card).Offered),
		Statuses: lib.Statuses, Counters: lib.Counters, Dusks: lib.Dusks, Twists: lib.Twists, Lanterns: lib.Lanterns, Oils: lib.Oils, Enemies: lib.Enemies, Events: lib.Events,
		Challenges: lib.Challenges, Climbs: lib.Climbs,
	})
}

func (r *reshaping) isReshaper(card *content.Card) bool {
	found, known := r.reshapers[card]
	if !known {
		reshapes(&found).Faces(&card.Plain)
		reshapes(&found).Faces(&card.Tempered)
		r.reshapers[card] = found
	}
	return found
}

func (gp *greedyPlayer) beginReshaping(in engine.Inspector) {
	r := &gp.reshaping
	r.meet(in.Library())
	r.turn, r.newest, gp.usualDraw = in.Turn(), 0, 0
	owned := in.Collection()
	r.ofPiles = r.anyFight || slices.ContainsFunc(owned.Lantern, func(pane engine.Pane) bool { return r.isReshaper(pane.Def) })
	var cards points
	for _, h := range gp.own.cards {
		gp.usualDraw, cards = gp.usualDraw+drawing(h.activity).times(h.copies), cards+h.copies
		r.ofPiles = r.ofPiles || r.isReshaper(h.card.Def)
	}
	gp.usualDraw = ratio(gp.usualDraw, cards)
	for _, card := range owned.Deck {
		r.newest = max(r.newest, card.UID)
	}
	nodes, path := in.Map()
	r.fightsLeft = points(nodes[len(nodes)-1].Floor*(1+in.ActsLeft())-len(path)).times(0.5) + 0.5
	r.breakPrice = either(owned.Form().Breaks == 0 || gp.policy == neverMoves || inLastFight(in), 0, breakCost+gp.power.times(breakTurns))
	r.began, r.strengths, r.units = lanternPrint(gp.whole), r.strengths[:0], r.units[:0]
	if r.ofPiles {
		r.inFight = gp.pilesStrength(in)
	}
}

func inLastFight(in engine.Inspector) bool {
	return in.Room() == content.BossRoom && in.ActsLeft() == 0
}

// reshaped is how much stronger the keeper's piles, panes and counters are each turn than when the fight began.
func (gp *greedyPlayer) reshaped(in engine.Inspector) points {
	if gp.reshaping.ofPiles {
		return gp.pilesStrength(in) - gp.reshaping.inFight
	}
	owned := belongingsOf(in)
	owned.midFight = true
	return gp.gainSinceStart(owned, content.PerFight, content.UntilPlayed)
}

// lasting judges what the fight has changed for the run. A gain fades in a long fight, so that none is dragged out for it.
func (gp *greedyPlayer) lasting(in engine.Inspector) points {
	if inLastFight(in) {
		return 0
	}
	r, owned := &gp.reshaping, belongingsOf(in)
	owned.Lantern = owned.SetPanes()
	gain := gp.gainSinceStart(owned, content.PerRun, content.ForRun).times(strengthWorth)
	if gone := len(gp.whole) - len(owned.Lantern); gone > 0 {
		return min(0, gain).times(min(brokenFights, r.fightsLeft)) - r.breakPrice.times(points(gone))
	}
	gain = gain.times(lastingFights)
	return min(gain, gain.times(max(0, 2-points(r.turn)/5)))
}

// gainSinceStart is how much stronger a collection is than the fight's first, by the marks that last at least so long.
// Cards' own counters move with most plays, so they are judged apart, and more cheaply.
func (gp *greedyPlayer) gainSinceStart(owned belongings, counters content.Span, changes content.Lasting) (gain points) {
	r, began := &gp.reshaping, gp.judge.owned
	began.midFight = owned.midFight
	plain := !r.ofPiles && onlyOwnCounters(&owned.marks) && onlyOwnCounters(&began.marks)
	if plain {
		gain = gp.counterGain(&owned, counters)
		if lanternPrint(owned.Lantern) == r.began {
			return gain
		}
		if gp.glancing && lanternPrint(owned.SetPanes()) == r.began {
			return gain + gp.litAtAGlance(&owned)
		}
		owned.marks = began.marks
	}
	return gain + gp.strengthWith(owned, counters, changes) - gp.strengthWith(began, counters, changes)
}

// litAtAGlance is what the lit panes add to a turn, apart from what other panes make of them.
func (gp *greedyPlayer) litAtAGlance(owned *belongings) (gain points) {
	for _, pane := range owned.LitPanes() {
		act := gp.judge.activityOf(pane.Card)
		_, eachTurn := gp.judge.asLit(act)
		gain += eachTurn.times(paneBonus) - max(0, gp.edge(act)).times(gp.judge.drawRate())
	}
	return gain
}

func (gp *greedyPlayer) strengthWith(owned belongings, counters content.Span, changes content.Lasting) points {
	r := &gp.reshaping
	key := mix(r.keepMarks(&owned, counters, changes), uint64(counters))
	if r.ofPiles {
		key += cardsPrint(owned.Deck, &r.marks)
	}
	return gp.strengthOf(owned, key)
}

// pilesStrength appraises the cards that are still to be drawn and played.
func (gp *greedyPlayer) pilesStrength(in engine.Inspector) points {
	r, owned := &gp.reshaping, belongingsOf(in)
	owned.midFight = true
	key := r.keepMarks(&owned, content.PerFight, content.UntilPlayed)
	// A card that is played once has been paid for by its play, and is no loss.
	r.cards = slices.DeleteFunc(in.AppendPile(r.cards[:0], content.Shattered), func(card engine.Card) bool {
		return card.Faces().Play.Then != content.Shattered && !in.Marks().Keywords(card).Has(content.Shatters)
	})
	spent := len(r.cards)
	for pile := content.DrawPile; pile <= content.DiscardPile; pile++ {
		r.cards = in.AppendPile(r.cards, pile)
	}
	loss := either(slices.ContainsFunc(r.cards[spent:], gp.mayHarm), 0, harmless)
	slices.SortFunc(r.cards, func(a, b engine.Card) int { return cmp.Compare(a.UID, b.UID) })
	owned.Deck = r.cards[:min(len(r.cards), mostAppraised)]
	return gp.strengthOf(owned, mix(key, cardsPrint(owned.Deck, &r.marks))) - loss
}

func (gp *greedyPlayer) mayHarm(card engine.Card) bool {
	act := gp.judge.activityOf(card)
	return act.damage > 0 || act.grants[0].status != nil || act.makes.Def != nil
}

// keepMarks leaves owned the keeper's marks that last at least that long, and returns a print of them and the lantern.
func (r *reshaping) keepMarks(owned *belongings, counters content.Span, changes content.Lasting) uint64 {
	r.marks.Counters = slices.DeleteFunc(append(r.marks.Counters[:0], owned.marks.Counters...), func(c engine.CounterValue) bool {
		return c.Def.Lasts < counters || c.Fighter != engine.Keeper || c.Status != nil
	})
	r.marks.Changes = slices.DeleteFunc(append(r.marks.Changes[:0], owned.marks.Changes...), func(c engine.Change) bool { return c.Lasts < changes })
	owned.marks = r.marks
	return mix(marksPrint(&r.marks), lanternPrint(owned.Lantern))
}

// strengthOf appraises a collection that key stands for, with its panes mended and in the beam, and its lit cards out of the deck.
func (gp *greedyPlayer) strengthOf(owned belongings, key uint64) points {
	r := &gp.reshaping
	for _, known := range r.strengths {
		if known.key == key {
			return known.strength
		}
	}
	if len(r.strengths) > mostJudged {
		r.strengths = r.strengths[:0]
	}
	r.lantern = r.lantern[:0]
	for _, pane := range owned.Lantern {
		r.lantern = append(r.lantern, engine.Pane{Card: pane.Card, Lit: pane.Lit})
	}
	r.cards = slices.DeleteFunc(append(r.cards[:0], owned.Deck...), func(card engine.Card) bool { return owned.isLit(card.UID) })
	owned.Deck, owned.Lantern = r.cards, r.lantern
	strength := gp.draft.strength(owned, gp.judge)
	r.strengths = append(r.strengths, knownStrength{key, strength})
	return strength
}
