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

// move is the only way that a card changes pile, unless a whole pile moves.
func (p *piles) move(from content.Pile, i int, to content.Pile) Card {
	source := p[from]
	card := source[i]
	// Most moves shift a few cards or none, which a loop does faster than copy.
	for ; i+1 < len(source); i++ {
		source[i] = source[i+1]
	}
	p[from] = source[:i]
	p[to] = append(p[to], card)
	return card
}

// SortCards puts cards in the order in which a player is shown the draw pile,
// which tells nothing of the order in which they will come.
func SortCards(cards []Card) {
	slices.SortFunc(cards, func(a, b Card) int { return cmp.Or(cmp.Compare(a.Def.ID, b.Def.ID), cmp.Compare(a.UID, b.UID)) })
}

func (r *Run) moveCard(source Source, from content.Pile, i int, to content.Pile) Card {
	r.charge(len(r.s.Fight.Piles[from]) - i)
	card := r.s.Fight.Piles.move(from, i, to)
	if to == content.DrawPile {
		r.buryTopCard()
	}
	r.log.cardMoved(source, card, from, to)
	return card
}

func (r *Run) discardHand() {
	if r.forbidden(content.BanHandDiscard, Keeper) {
		return
	}
	p := &r.s.Fight.Piles
	r.log.pileMoved(content.Hand, content.DiscardPile)
	p[content.DiscardPile] = append(p[content.DiscardPile], p[content.Hand]...)
	p[content.Hand] = p[content.Hand][:0]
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

func (r *Run) createCard(source Source, def *content.Card, into content.Pile) bool {
	p := &r.s.Fight.Piles
	total := 0
	for _, pile := range p {
		total += len(pile)
	}
	if total >= mostFightCards {
		return false
	}
	if into == content.Hand && p.handFull() {
		into = content.DiscardPile
	}
	card := r.newCard(def)
	p[into] = append(p[into], card)
	r.addHooksOf(card)
	if into == content.DrawPile {
		r.buryTopCard()
	}
	r.log.cardMoved(source, card, content.NoPile, into)
	return true
}

func (r *Run) draw(source Source, count int64) {
	p := &r.s.Fight.Piles
	for ; count > 0 && !p.handFull(); count-- {
		if len(p[content.DrawPile]) == 0 {
			if len(p[content.DiscardPile]) == 0 {
				return
			}
			r.reshuffle()
		}
		top := r.chance.nextDraw(p[content.DrawPile])
		r.chargeSearch()
		card := r.moveCard(source, content.DrawPile, top, content.Hand)
		r.fireForCard(content.CardDrawn, card, nobody)
	}
}

func (r *Run) reshuffle() {
	p := &r.s.Fight.Piles
	p[content.DrawPile], p[content.DiscardPile] = p[content.DiscardPile], p[content.DrawPile]
	r.chance.shuffle(p[content.DrawPile])
	r.log.shuffled()
	r.fire(content.Shuffle, &facts{other: nobody})
}
