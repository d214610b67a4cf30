package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// reshaping judges what a fight has done to the keeper's cards and counters, by appraising them again as they now are.
type reshaping struct {
	// reshapers has whether each of lib's offered cards changes the piles, and anyFight is set if something else does.
	lib       *content.Library
	reshapers map[*content.Card]bool
	anyFight  bool
	// possible is set if this fight can reshape anything. If not, a position costs nothing more to judge.
	// Unless ofPiles is too, its cards are taken to be the deck's.
	possible, ofPiles bool
	// panes is how many were set as it began, and fightsLeft how many will follow it.
	panes      int
	fightsLeft points
	// breakPrice is what breaking one costs besides its worth, or 0 if the bot will not.
	breakPrice points
	// turn is the one being decided, and newest the last card that the fight began with.
	turn   int64
	newest engine.UID
	// The strengths that the fight began with: of its piles, and of what lasts the run.
	inFight, inRun points
	strengths      map[uint64]points

	cards   []engine.Card
	lantern []engine.Pane
	marks   engine.Marks
}

// mostAppraised is how many of a fight's cards are appraised, the oldest first.
const mostAppraised = 100

// meet finds the effects of a library that change the cards of a fight other than plainly.
func (r *reshaping) meet(lib *content.Library) {
	if lib == r.lib {
		return
	}
	var inAll, inCards int
	counting := func(count *int) content.Visitor {
		return content.Visitor{Effect: func(e *content.Effect) {
			if verb := verbs[e.Do]; verb.reshapes || e.Cards != nil && e.Counter == nil && verb.quickPick != nil && !plainPick(e) && (e.Do != content.DoRemoveCard || e.Cards.In != content.InDeck) {
				*count++
			}
		}}
	}
	counting(&inAll).Library(lib)
	r.lib, r.reshapers = lib, map[*content.Card]bool{}
	for _, card := range lib.Cards {
		if before := inCards; card.Offered() {
			counting(&inCards).Faces(&card.Plain)
			counting(&inCards).Faces(&card.Tempered)
			r.reshapers[card] = inCards > before
		}
	}
	r.anyFight = inAll > inCards
}

func (gp *greedyPlayer) beginReshaping(in engine.Inspector) {
	r := &gp.reshaping
	r.meet(in.Library())
	r.turn, r.newest, gp.usualDraw = in.Turn(), 0, 0
	var cards points
	for _, h := range gp.own.cards {
		gp.usualDraw, cards = gp.usualDraw+drawing(h.activity).times(h.copies), cards+h.copies
	}
	gp.usualDraw = ratio(gp.usualDraw, cards)
	owned := in.Collection()
	r.ofPiles = r.anyFight || slices.ContainsFunc(owned.Lantern, func(pane engine.Pane) bool { return r.reshapers[pane.Def] })
	for _, card := range owned.Deck {
		r.newest, r.ofPiles = max(r.newest, card.UID), r.ofPiles || r.reshapers[card.Def]
	}
	r.possible = r.ofPiles || len(r.lib.Counters) > 0 || owned.Kind != nil
	nodes, path := in.Map()
	r.panes, r.fightsLeft = len(owned.SetPanes()), points(nodes[len(nodes)-1].Floor*(1+in.ActsLeft())-len(path)).times(0.5)+0.5
	r.breakPrice = either(owned.Form().Breaks == 0 || gp.policy == neverMoves || inLastFight(in), 0, breakCost+gp.judge.damage.times(breakTurns))
	if r.possible {
		if r.strengths == nil {
			r.strengths = map[uint64]points{}
		}
		clear(r.strengths)
		r.inFight, r.inRun = gp.fightStrength(in), gp.runStrength(in)
	}
}

func inLastFight(in engine.Inspector) bool {
	return in.Room() == content.BossRoom && in.ActsLeft() == 0
}

// reshaped is how much stronger the keeper's piles and counters are each turn than when the fight began.
func (gp *greedyPlayer) reshaped(in engine.Inspector) points {
	if !gp.reshaping.possible {
		return 0
	}
	return gp.fightStrength(in) - gp.reshaping.inFight
}

// lasting judges what the fight has changed for the run. A gain fades in a long fight, so that none is dragged out for it.
func (gp *greedyPlayer) lasting(in engine.Inspector) points {
	r := &gp.reshaping
	if !r.possible || inLastFight(in) {
		return 0
	}
	gain := (gp.runStrength(in) - r.inRun).times(strengthWorth)
	if gone := r.panes - len(in.Collection().SetPanes()); gone > 0 {
		return min(0, gain).times(min(brokenFights, r.fightsLeft)) - r.breakPrice.times(points(gone))
	}
	gain = gain.times(lastingFights)
	return min(gain, gain.times(max(0, 2-points(r.turn)/5)))
}

func (gp *greedyPlayer) fightStrength(in engine.Inspector) points {
	r, owned := &gp.reshaping, belongingsOf(in)
	owned.midFight = true
	key := r.keepMarks(&owned, content.PerFight, content.UntilPlayed)
	if !r.ofPiles {
		return gp.strengthOf(owned, mix(key, 1))
	}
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

func (gp *greedyPlayer) runStrength(in engine.Inspector) points {
	r, owned := &gp.reshaping, belongingsOf(in)
	owned.Lantern = owned.SetPanes()
	key := r.keepMarks(&owned, content.PerRun, content.ForRun)
	if r.ofPiles {
		key += cardsPrint(owned.Deck, &r.marks)
	}
	return gp.strengthOf(owned, key)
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
	strength, known := r.strengths[key]
	if known {
		return strength
	}
	if len(r.strengths) > mostMarked {
		clear(r.strengths)
	}
	r.lantern = r.lantern[:0]
	for _, pane := range owned.Lantern {
		r.lantern = append(r.lantern, engine.Pane{Card: pane.Card, Lit: pane.Lit})
	}
	r.cards = slices.DeleteFunc(append(r.cards[:0], owned.Deck...), func(card engine.Card) bool { return owned.isLit(card.UID) })
	owned.Deck, owned.Lantern = r.cards, r.lantern
	strength = gp.draft.strength(owned, gp.judge)
	r.strengths[key] = strength
	return strength
}
