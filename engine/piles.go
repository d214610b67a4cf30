package engine

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// mostFightCards stops a chain of effects from creating cards without end.
const mostFightCards = 1000

// piles holds the cards of a fight by place. The top of the draw pile is its end.
type piles [content.Piles][]Card

// Piles is where each card of a fight is.
type Piles struct {
	Draw      []Card `json:"draw"`
	Hand      []Card `json:"hand"`
	Play      []Card `json:"play"`
	Discard   []Card `json:"discard"`
	Shattered []Card `json:"shattered"`
}

// Pile returns the pile of the given name.
func (p *Piles) Pile(name content.Pile) *[]Card {
	return [...]*[]Card{nil, &p.Draw, &p.Hand, &p.Play, &p.Discard, &p.Shattered}[name]
}

func (p *piles) named() Piles {
	var named Piles
	for name := content.DrawPile; name < content.Piles; name++ {
		*named.Pile(name) = append([]Card{}, p[name]...)
	}
	return named
}

func (p *piles) MarshalJSON() ([]byte, error) { return json.Marshal(p.named()) }

func (p *piles) UnmarshalJSON(data []byte) error {
	var named Piles
	err := json.Unmarshal(data, &named)
	for name := content.DrawPile; name < content.Piles; name++ {
		p[name] = *named.Pile(name)
	}
	return err
}

func (p *piles) handFull() bool { return len(p[content.Hand]) >= HandLimit }

// move is the only way that a card changes pile, unless several move at once. It returns where the card now is.
func (p *piles) move(from content.Pile, i int, to content.Pile) *Card {
	source, pile := &p[from], &p[to]
	card := (*source)[i]
	*source = cutOut(*source, i)
	*pile = append(*pile, card)
	return &(*pile)[len(*pile)-1]
}

// SortCards puts cards in the order in which a player is shown the draw pile,
// which tells nothing of the order in which they will come.
func SortCards(cards []Card) {
	slices.SortFunc(cards, func(a, b Card) int { return cmp.Or(cmp.Compare(a.Def.ID, b.Def.ID), cmp.Compare(a.UID, b.UID)) })
}

func (p *piles) total() (cards int) {
	for i := range p {
		cards += len(p[i])
	}
	return cards
}

// unseenCards is the draw pile, less the cards on top that the player has seen there.
func (s *state) unseenCards() []Card {
	pile := s.Fight.Piles[content.DrawPile]
	return pile[:len(pile)-s.noted().Known]
}

func (r *Run) moveCard(source Source, from content.Pile, i int, to content.Pile) {
	r.moveCardTo(source, from, i, to, content.RandomDepth)
}

// moveCardTo takes the depth for a card that goes into the draw pile.
func (r *Run) moveCardTo(source Source, from content.Pile, i int, to content.Pile, depth content.Depth) {
	if from == content.DrawPile {
		r.leaveDrawPile(i)
	} else {
		r.charge(len(r.s.Fight.Piles[from]) - i)
	}
	card := r.s.Fight.Piles.move(from, i, to)
	r.log.cardMoved(source, card, from, to)
	if to == content.DrawPile {
		r.sinkTopCard(depth)
	}
}

// leaveDrawPile accounts for the card at a place in the draw pile, which is about to be taken out.
func (r *Run) leaveDrawPile(i int) {
	above := len(r.s.Fight.Piles[content.DrawPile]) - i
	r.charge(above)
	if n := r.s.Notes; n != nil && above <= n.Known {
		n.Known--
	}
}

// sinkTopCard takes a card that has just been put on the draw pile to its depth.
func (r *Run) sinkTopCard(depth content.Depth) {
	switch pile := r.s.Fight.Piles[content.DrawPile]; depth {
	case content.OnTop:
		r.notes().Known++
	case content.AtBottom:
		r.charge(len(pile))
		card := pile[len(pile)-1]
		copy(pile[1:], pile)
		pile[0] = card
	case content.RandomDepth:
		r.buryTopCard()
		if n := r.s.Notes; n != nil {
			n.Known = 0
		}
	}
}

// liftOpeningCards puts the cards that belong in the opening hand on top of the draw pile, under that many which are there already, and counts them.
func (r *Run) liftOpeningCards(under int) (lifted int64) {
	if !r.mayListen(content.Grants) {
		return 0
	}
	pile := r.s.Fight.Piles[content.DrawPile]
	for top, i := len(pile)-under, len(pile)-under-1; i >= 0; i-- {
		if card := pile[i]; r.keywords(&card).Has(content.Opening) {
			top--
			copy(pile[i:], pile[i+1:top+1])
			pile[top] = card
			lifted++
		}
	}
	return lifted
}

// discardHand puts the hand away as the turn ends.
func (r *Run) discardHand() {
	keeps, p := r.forbidden(content.BanHandDiscard, Keeper), &r.s.Fight.Piles
	switch {
	case r.mayListen(content.Grants | content.CardKept.Hook()):
		r.sortOutHand(keeps)
	case !keeps:
		r.log.cardsMoved(Source{}, p[content.Hand], content.Hand, content.DiscardPile)
		p[content.DiscardPile] = append(p[content.DiscardPile], p[content.Hand]...)
		p[content.Hand] = p[content.Hand][:0]
	}
}

// sortOutHand is discardHand for cards that may have keywords. All are judged before any moves.
func (r *Run) sortOutHand(keepsAll bool) {
	p := &r.s.Fight.Piles
	var keywords [HandLimit]content.Keywords
	held := len(p[content.Hand])
	for i := range held {
		keywords[i] = r.keywords(&p[content.Hand][i])
	}
	kept := 0
	for _, has := range keywords[:held] {
		switch {
		case has.Has(content.Fleeting):
			card := p.move(content.Hand, kept, content.Shattered)
			r.log.cardMoved(Source{}, card, content.Hand, content.Shattered)
			r.fireForCard(content.CardShattered, *card, nobody)
		case keepsAll || has.Has(content.Kept):
			kept++
		default:
			r.log.cardMoved(Source{}, p.move(content.Hand, kept, content.DiscardPile), content.Hand, content.DiscardPile)
		}
	}
	for _, card := range p[content.Hand] {
		r.fireForCard(content.CardKept, card, nobody)
	}
	r.drain()
}

// createCard adds a card to the fight, in another's form and with its marks, where an effect says.
func (r *Run) createCard(source Source, e *content.Effect, model Card, m *memory) bool {
	p, into := &r.s.Fight.Piles, e.Into
	if p.total() >= mostFightCards {
		return false
	}
	if into == content.Hand && p.handFull() {
		into = content.DiscardPile
	}
	card := r.newCardLike(model)
	p[into] = append(p[into], card)
	r.addCardHooks(&card)
	if into == content.DrawPile {
		r.sinkTopCard(e.At)
	}
	r.copyMarks(model.UID, card.UID, false)
	r.log.cardMoved(source, &card, content.NoPile, into)
	m.yield(card.UID)
	return true
}

// buryTopCard moves the top of the draw pile to a random depth. The others keep their order.
func (r *Run) buryTopCard() {
	pile := r.s.Fight.Piles[content.DrawPile]
	r.charge(len(pile) / 2) // whatever the depth, which a preview does not know
	top, depth := len(pile)-1, r.chance.depth(len(pile))
	card := pile[top]
	if r.buriesBySwapping() {
		pile[top] = pile[depth]
	} else {
		copy(pile[depth+1:], pile[depth:top])
	}
	pile[depth] = card
}

func (r *Run) draw(source Source, count int64) {
	p := &r.s.Fight.Piles
	for left := int(min(count, int64(HandLimit-len(p[content.Hand])))); left > 0; {
		if len(p[content.DrawPile]) == 0 {
			if len(p[content.DiscardPile]) == 0 {
				return
			}
			r.reshuffle()
		}
		if r.chance.drawsFromTop() && !r.mayListen(content.CardDrawn.Hook()) {
			drawn := min(left, len(p[content.DrawPile]))
			r.drawFromTop(source, drawn)
			left -= drawn
		} else {
			r.drawOne(source)
			left--
		}
	}
}

func (r *Run) drawOne(source Source) {
	p := &r.s.Fight.Piles
	top := r.chance.nextDraw(p[content.DrawPile])
	r.chargeSearch()
	r.leaveDrawPile(top)
	card := p.move(content.DrawPile, top, content.Hand)
	r.log.cardMoved(source, card, content.DrawPile, content.Hand)
	if r.mayListen(content.CardDrawn.Hook()) {
		r.chance.peek()
		r.fireForCard(content.CardDrawn, *card, nobody)
	}
}

// drawFromTop is drawOne for several cards, when nothing happens between them.
func (r *Run) drawFromTop(source Source, count int) {
	p := &r.s.Fight.Piles
	r.chance.reveal()
	r.charge(count * (r.searchSteps() + 1))
	if n := r.s.Notes; n != nil {
		n.Known = max(0, n.Known-count)
	}
	pile, held := p[content.DrawPile], len(p[content.Hand])
	p[content.DrawPile], p[content.Hand] = pile[:len(pile)-count], slices.Grow(p[content.Hand], count)[:held+count]
	drawn := p[content.Hand][held:]
	for i := range drawn {
		drawn[i] = pile[len(pile)-1-i]
	}
	r.log.cardsMoved(source, drawn, content.DrawPile, content.Hand)
}

func (r *Run) reshuffle() {
	p := &r.s.Fight.Piles
	p[content.DrawPile], p[content.DiscardPile] = p[content.DiscardPile], p[content.DrawPile]
	r.chance.shuffle(p[content.DrawPile])
	r.log.shuffled()
	r.fire(content.Shuffle, &facts{other: nobody})
}
