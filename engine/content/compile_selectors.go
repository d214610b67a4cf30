package content

import (
	"cmp"
	"slices"
	"strings"
)

// mostShown is how many cards `among` may put before the player.
const mostShown = 10

var pileZones = [...]Zone{DrawPile: InDraw, Hand: InHand, DiscardPile: InDiscard, Shattered: InShattered}

// defaultCards gives a selector to an effect that works on cards, from its verb and its short names, and settles how it picks.
func (c *compiler) defaultCards(e *Effect) {
	spec := verbs[e.Do]
	if spec.takes == 0 {
		e.Cards = nil
		return
	}
	if !permits(fetchedFrom, e.From) {
		c.fail(&e.origin, "from", "use discard, draw or shattered")
	} else if e.Cards != nil && e.From != NoPile {
		c.fail(&e.origin, "from", "`cards` already says where they are")
	}
	ofCards := spec.from != NoZone && (!slices.Contains(spec.needs, "counter") || e.Counter.known() && e.Counter.Holder == HeldByCard)
	if e.Cards == nil && ofCards {
		e.Cards = &Selector{origin: origin{at: e.at, word: true, unreadable: e.faulty("from")}, In: cmp.Or(pileZones[e.From], spec.from)}
	}
	switch s := e.Cards; {
	case s == nil:
	case s.Pick != NoPicking:
		if e.gave("random") {
			c.fail(&e.origin, "random", "`pick` already says how they are picked")
		}
	case e.Random, s.In == InPool && s.Among == 0:
		s.Pick = PickRandom
	case s.In.Named():
		s.Pick = PickAll
	default:
		s.Pick = PickPlayer
	}
	e.Random, e.From = false, NoPile
}

// selector checks that the cards of a zone can be known where they are asked for.
func (c *compiler) selector(s *Selector, sc scope) {
	if s.faulty("in") || sc.unknown {
		c.where(s.Where, unknownScope)
		return
	}
	switch why := sc.lacks(zones[s.In].timing, 0); {
	case why != "":
		c.fail(&s.origin, "in", "%s %s", s.In, why)
	case s.In.Positional() && !sc.inPane:
		c.fail(&s.origin, "in", "only a pane has neighbours")
	case s.In == ThisCard && !sc.hasCard:
		c.fail(&s.origin, "in", "no card carries this, so say whose is meant, with `cards`; a counter that is no card's needs a `holder`")
	case s.In == ThatCard && sc.facts&aCard == 0:
		c.fail(&s.origin, "in", "that %s", sc.lacks(anywhere, aCard))
	case s.In == ThoseCards && sc.earlier.those == 0:
		c.fail(&s.origin, "in", "no effect before this one, in the same list, picks, draws or makes cards")
	}
	if s.Where != nil && s.Where.Cracked == Yes && zones[s.In].places&inLantern == 0 {
		c.fail(&s.Where.origin, "cracked", "only a pane can be cracked, and there is none in %s", s.In)
	}
	c.checkWickFields(s.Where, s.In)
	c.lib.ListsPlays = c.lib.ListsPlays || s.In == PlayedCards || s.In == LastPlayed
	c.where(s.Where, sc)
}

// cardEffect checks the cards that an effect works on or makes, and what it does to them.
func (c *compiler) cardEffect(e *Effect, sc scope) {
	spec := verbs[e.Do]
	if spec.takes == inPool && (e.Card == nil) == (e.Cards == nil) && !e.faulty("cards") {
		c.fail(&e.origin, "card", "%s needs this field, or else `cards: {in: pool}`", spec.word)
	}
	if e.Tempered && e.Card != nil && e.Card.ID != "" && !e.Card.CanTemper && !e.Card.Retempers {
		c.fail(&e.origin, "tempered", "%s has no tempered form", e.Card.ID)
	}
	c.destination(e)
	if !e.gave("copies") {
		e.Copies = 1
	}
	c.checkRange(&e.origin, "copies", e.Copies, 1, mostThings)
	if !e.gave("repeats") {
		e.Repeats = 1
	}
	c.checkRange(&e.origin, "repeats", e.Repeats, 1, mostThings)
	s := e.Cards
	if s == nil {
		return
	}
	c.selector(s, sc)
	if s.faulty("in", "pick") {
		return
	}
	where := zones[s.In].places
	switch {
	case s.In != ThisCard || sc.unknown:
	case sc.inPane:
		where = inLantern
	case sc.inPlay:
		where = inPiles
	}
	switch fixed := where != anyCopy; {
	case fixed && where&^spec.takes != 0, where&spec.takes == 0:
		c.fail(&s.origin, "in", "%s cannot work on the cards in %s; use one of: %s", spec.word, s.In, strings.Join(zonesFor(spec.takes), ", "))
	case s.In == ThoseCards && sc.earlier.those != 0 && sc.earlier.those&spec.takes == 0:
		c.fail(&s.origin, "in", "%s cannot work on the cards that the effects before it picked or made", spec.word)
	case e.Do.has(movesCards) && sc.inPlay && (s.In == ThisCard || s.In == ThatCard) && e.When == Now && !e.faulty("when"):
		c.fail(&s.origin, "in", "a card that is being played goes where its `then` says")
	case e.Do.has(movesCards) && e.Into == s.In.Pile() && e.Into != NoPile && (e.Into != DrawPile || e.Do != DoMove):
		c.fail(&s.origin, "in", "these cards are there already")
	case e.Do == DoSetCard && s.Pick != PickPlayer:
		c.fail(&s.origin, "pick", "the player picks the card to set, since a pane may have to make way")
	}
	c.picking(e, s)
	if e.Do == DoChange {
		c.change(e, where, sc)
	}
}

func zonesFor(takes places) (words []string) {
	for z := range Zones() {
		if p := zones[z].places; p&takes == p || p == anyCopy && takes != inPool {
			words = append(words, z.String())
		}
	}
	return words
}

var destinations = map[Verb]Pile{DoDiscard: DiscardPile, DoShatter: Shattered, DoFetch: Hand, DoCreate: Hand, DoCopy: Hand, DoLoosen: Hand}

// destination settles where an effect puts its cards.
func (c *compiler) destination(e *Effect) {
	if !permits(createdIn, e.Into) {
		c.fail(&e.origin, "into", "use hand, draw or discard")
	}
	e.Into = cmp.Or(e.Into, destinations[e.Do])
	if e.gave("at") && e.Into != DrawPile && !e.faulty("into") {
		c.fail(&e.origin, "at", "only the draw pile has a top and a bottom; add `into: draw`")
	}
	if !permits(playedTo, e.Then) {
		c.fail(&e.origin, "then", "use discard, shattered, hand or draw")
	}
}

// picking checks how an effect chooses among its cards. No way of picking may tell more of the draw pile's order than it shows.
func (c *compiler) picking(e *Effect, s *Selector) {
	byPlace := s.Pick == PickTop || s.Pick == PickBottom
	switch {
	case s.gave("among") && s.In != InDraw && s.In != InPool:
		c.fail(&s.origin, "among", "this is for the top of the draw pile, or a few cards of the pool")
	case s.gave("among") && byPlace:
		c.fail(&s.origin, "among", "`amount` says how many to take from the top or the bottom")
	case s.gave("among"):
		c.checkRange(&s.origin, "among", s.Among, 1, mostShown)
	case s.In == InPool && s.Pick != PickRandom:
		c.fail(&s.origin, "pick", "the pool is picked from at random, unless `among` narrows it to a few cards")
	case byPlace && s.In.Pile() == NoPile && !s.In.OfPanes():
		c.fail(&s.origin, "pick", "only a pile or the lantern has a top and a bottom")
	case byPlace && s.In == InDraw && s.Where != nil:
		c.fail(&s.origin, "pick", "nobody knows which of the cards that match is nearest; use `pick: random`, or `among` for the top few")
	}
	if s.Pick == PickAll && e.Counter == nil {
		advice := "say how to `pick` some"
		if e.Do == DoCopy {
			advice += ", or give `copies`"
		}
		for _, key := range []string{"amount", "per"} {
			if e.gave(key) {
				c.fail(&e.origin, key, "this says how many cards, and it takes all that match; %s", advice)
				break
			}
		}
	}
}
