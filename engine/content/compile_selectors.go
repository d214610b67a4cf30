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
	ofCards := spec.from != NoZone && (e.Counter == nil || e.Counter.Holder == HeldByCard)
	if e.Cards == nil && ofCards {
		e.Cards = &Selector{origin: origin{at: e.at, word: true, unreadable: e.faulty("counter", "from")}, In: cmp.Or(pileZones[e.From], spec.from)}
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
	yields := func(e Effect) bool { return e.YieldsCards() || e.faulty("do") }
	switch why := sc.lacks(zones[s.In].timing, 0); {
	case why != "":
		c.fail(&s.origin, "in", "%s %s", s.In, why)
	case s.In.Positional() && !sc.inPane:
		c.fail(&s.origin, "in", "only a pane has neighbours")
	case s.In == ThisCard && !sc.hasCard:
		c.fail(&s.origin, "in", "no card carries this, so say whose is meant, with `cards`")
	case s.In == ThatCard && sc.facts&aCard == 0:
		c.fail(&s.origin, "in", "that %s", sc.lacks(anywhere, aCard))
	case s.In == ThoseCards && !anyEffect(sc.earlier, yields):
		c.fail(&s.origin, "in", "no effect before this one, in the same list, picks, draws or makes cards")
	}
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
	s := e.Cards
	if s == nil {
		return
	}
	c.selector(s, sc)
	if s.faulty("in", "pick") {
		return
	}
	where := zones[s.In].places
	if s.In == ThisCard && !sc.unknown && (sc.inPane || sc.inPlay) {
		where = map[bool]places{true: inLantern, false: inPiles}[sc.inPane]
	}
	switch fixed := where != anyCopy; {
	case fixed && where&^spec.takes != 0, where&spec.takes == 0:
		c.fail(&s.origin, "in", "%s cannot work on the cards in %s; use one of: %s", spec.word, s.In, strings.Join(zonesFor(spec.takes), ", "))
	case e.Do.has(movesCards) && sc.inPlay && (s.In == ThisCard || s.In == ThatCard) && e.When == Now:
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

var destinations = map[Verb]Pile{DoDiscard: DiscardPile, DoShatter: Shattered, DoFetch: Hand, DoCreate: Hand, DoCopy: Hand}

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
		for _, key := range []string{"amount", "per", "up_to"} {
			if e.gave(key) {
				c.fail(&e.origin, key, "this says how many cards, and it takes all that match; say how to `pick` some%s", map[bool]string{true: ", or give `copies`"}[e.Do == DoCopy])
			}
		}
	}
}

// change checks what a change does to cards that may be in those places.
func (c *compiler) change(e *Effect, where places, sc scope) {
	if e.For == NoLasting {
		e.For = map[bool]Lasting{true: ForFight, false: ForRun}[sc.timing == inFight]
	}
	switch {
	case !slices.ContainsFunc([]string{"cost", "cost_by", "tempered", "keyword", "tag"}, e.gave) && !e.hasUnknownField:
		c.fail(&e.origin, "do", "say what changes, with one of: cost, cost_by, tempered, keyword, tag")
	case e.Cost != nil && e.gave("cost_by"):
		c.fail(&e.origin, "cost_by", "give `cost` or `cost_by`, not both")
	case e.gave("cost_up_to") && e.Cost == nil:
		c.fail(&e.origin, "cost_up_to", "this needs `cost`, as the least that can be rolled")
	case e.For != ForRun && sc.lacks(inFight, 0) != "":
		c.fail(&e.origin, "for", "a change that ends %s", sc.lacks(inFight, 0))
	case e.Tempered && (e.For < ForFight || e.For == ForFight && where&inPiles == 0):
		c.fail(&e.origin, "for", "a card in a pile is tempered for the fight or the run, and any other for the run")
	case e.gave("cost_up_to"):
		c.checkRange(&e.origin, "cost_up_to", e.CostUpTo, *e.Cost+1, *e.Cost+mostShown)
	}
}

// counterEffect checks that an effect names a holder of its counter's kind.
func (c *compiler) counterEffect(e *Effect, sc scope) {
	k := e.Counter
	switch {
	case k == nil || k.ID == "" || k.faulty("holder") || sc.unknown:
	case e.gave("cards") && k.Holder != HeldByCard:
		c.fail(&e.origin, "cards", "%s is held by a %s, not by cards", k.ID, k.Holder)
	case e.gave("to") && k.Holder != HeldByFighter:
		c.fail(&e.origin, "to", "%s is held by a %s, not by fighters", k.ID, k.Holder)
	case k.Holder == HeldByStatus && sc.status == nil:
		c.fail(&e.origin, "counter", "a status holds %s, so only a status's rules can change it", k.ID)
	case k.Lasts != PerRun && sc.timing == outOfFight:
		c.fail(&e.origin, "counter", "%s lasts a %s, and starts afresh with the next; give it `lasts: run`", k.ID, k.Lasts)
	}
}
