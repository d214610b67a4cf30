package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// reshaping judges what a fight has done to the keeper's cards and counters, by appraising them again as they now are.
type reshaping struct {
	// possible is set if lib has anything that reshapes. If not, a position costs nothing more to judge.
	lib      *content.Library
	possible bool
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

// reshapes reports whether a library has counters, or an effect that changes the cards of a fight other than plainly.
func reshapes(lib *content.Library) bool {
	found := len(lib.Counters) > 0
	content.Visitor{Effect: func(e *content.Effect) {
		verb := verbs[e.Do]
		found = found || verb.reshapes || e.Cards != nil && verb.quickPick != nil && !plainPick(e) && (e.Do != content.DoRemoveCard || e.Cards.In != content.InDeck)
	}}.Library(lib)
	return found
}

func (r *reshaping) meet(lib *content.Library) {
	if lib != r.lib {
		r.lib, r.possible = lib, reshapes(lib)
	}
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
	for _, card := range in.Collection().Deck {
		r.newest = max(r.newest, card.UID)
	}
	if r.possible {
		r.strengths = map[uint64]points{}
		r.inFight, r.inRun = gp.fightStrength(in), gp.runStrength(in)
	}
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
	if !r.possible || in.Room() == content.BossRoom && in.ActsLeft() == 0 {
		return 0
	}
	gain := (gp.runStrength(in) - r.inRun).times(strengthWorth).times(lastingFights)
	return min(gain, gain.times(max(0, 2-points(r.turn)/5)))
}

func (gp *greedyPlayer) fightStrength(in engine.Inspector) points {
	r := &gp.reshaping
	// A card that is played once has been paid for by its play, and is no loss.
	r.cards = slices.DeleteFunc(in.AppendPile(r.cards[:0], content.Shattered), func(card engine.Card) bool {
		return card.Faces().Play.Then != content.Shattered && !in.Marks().Keywords(card).Has(content.Shatters)
	})
	for pile := content.DrawPile; pile <= content.DiscardPile; pile++ {
		r.cards = in.AppendPile(r.cards, pile)
	}
	slices.SortFunc(r.cards, func(a, b engine.Card) int { return cmp.Compare(a.UID, b.UID) })
	return gp.strengthWith(in, r.cards[:min(len(r.cards), mostAppraised)], content.PerFight, content.UntilPlayed)
}

func (gp *greedyPlayer) runStrength(in engine.Inspector) points {
	return gp.strengthWith(in, in.Collection().Deck, content.PerRun, content.ForRun)
}

// strengthWith appraises some cards and the lantern, mended, with the keeper's marks that last at least that long.
func (gp *greedyPlayer) strengthWith(in engine.Inspector, cards []engine.Card, counters content.Span, changes content.Lasting) points {
	r, owned := &gp.reshaping, belongingsOf(in)
	r.marks.Counters = slices.DeleteFunc(append(r.marks.Counters[:0], owned.marks.Counters...), func(c engine.CounterValue) bool {
		return c.Def.Lasts < counters || c.Fighter != engine.Keeper || c.Status != nil
	})
	r.marks.Changes = slices.DeleteFunc(append(r.marks.Changes[:0], owned.marks.Changes...), func(c engine.Change) bool { return c.Lasts < changes })
	key := mix(cardsPrint(cards, &r.marks), ownPrint(engine.Card{}, &r.marks))
	r.lantern = r.lantern[:0]
	for _, pane := range owned.Lantern {
		r.lantern, key = append(r.lantern, engine.Pane{Card: pane.Card}), mix(key, cardPrint(pane.Card, &r.marks))
	}
	strength, known := r.strengths[key]
	if !known {
		if len(r.strengths) > mostMarked {
			clear(r.strengths)
		}
		gp.steps++
		strength = gp.draft.strength(belongings{engine.Collection{Deck: cards, Lantern: r.lantern, Slots: owned.Slots}, r.marks}, gp.judge)
		r.strengths[key] = strength
	}
	return strength
}
