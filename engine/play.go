package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// checkPlay keeps the strict order of a play: the card is in hand, nothing
// forbids it, its cost can be paid, its target is valid.
func (r *Run) checkPlay(c Command) Reason {
	hand := r.s.Fight.Piles[content.Hand]
	i := indexOf(hand, c.Card)
	if i < 0 {
		return NotInHand
	}
	card := &hand[i]
	if why := r.checkCard(card); why != Allowed {
		return why
	}
	return NoTarget.unless(r.validTarget(card.Faces().Play.Target, card, c.Target))
}

// playHooks is every hook that checkCard consults.
var playHooks = content.BanNonAttacks.Hook() | content.BanDrawing.Hook() | content.QCost.Hook()

// checkCard is the part of checking a play that no target changes.
func (r *Run) checkCard(card *Card) Reason {
	face := &card.Faces().Play
	if face.Once == content.Always && !r.mayListen(playHooks) {
		return NotEnoughEnergy.unless(face.Cost <= r.s.Fight.Energy)
	}
	p := r.pendingPlayOf(card)
	switch {
	case face.Type != content.Attack && r.forbiddenIn(p, content.BanNonAttacks, Keeper):
		return Silenced
	case face.Draws && r.forbiddenIn(p, content.BanDrawing, Keeper):
		return DeckLocked
	case face.Once != content.Always && slices.ContainsFunc(r.s.Fight.Used, func(u use) bool { return u.Card == card.Def }):
		return AlreadyUsed
	}
	return NotEnoughEnergy.unless(p.pays <= r.s.Fight.Energy)
}

func (r *Run) cost(card *Card) Number {
	return r.cardQuantity(content.QCost, card.Faces().Play.Cost, card, nobody, 0)
}

func (r *Run) pendingPlayOf(card *Card) pendingPlay { return pendingPlay{true, r.cost(card).Result} }

// validTarget reports whether a card, or an oil when card is nil, may be aimed at target.
func (r *Run) validTarget(aim content.Aim, card *Card, target int) bool {
	if aim != content.AimEnemy {
		return target == Keeper
	}
	if target <= Keeper || target >= len(r.s.Fighters) || !r.s.Fighters[target].alive() {
		return false
	}
	if card == nil {
		return !r.forbidden(content.BanTargeting, target)
	}
	requires := card.Faces().Play.Requires
	if requires == nil && !r.mayListen(content.BanTargeting.Hook()) {
		return true
	}
	var from origin
	if r.cardsHearThemselves() {
		from.source = card.source(FromCard)
	}
	p := r.pendingPlayOf(card)
	return !r.forbiddenIn(p, content.BanTargeting, target) && r.holds(requires, &from, &facts{other: target, card: *card, pendingPlay: p})
}

func (r *Run) play(c Command) {
	fight, target := &r.s.Fight, c.Target
	i := indexOf(fight.Piles[content.Hand], c.Card)
	card := fight.Piles[content.Hand][i]
	cost := r.cost(&card)
	repeats := r.cardQuantity(content.QCardRepeats, 1, &card, aimedAt(target), cost.Result)

	fight.Energy -= cost.Result
	if once := card.Faces().Play.Once; once != content.Always {
		fight.Used = append(fight.Used, use{Card: card.Def, Fight: once == content.PerFight})
	}
	fight.Piles.move(content.Hand, i, content.PlayArea)
	r.log.cardPlayed(card, target, cost)
	for who := range r.s.Fighters {
		r.fade(who, content.OnPlay)
	}
	r.s.Action = action{Card: card, Target: target, Repeats: repeats.Result}
	r.resolveAction()
}

// ShattersWhenPlayed reports whether playing the card counts as shattering it. A power leaves the fight without that.
func (c Card) ShattersWhenPlayed() bool {
	face := &c.Faces().Play
	return face.Then == content.Shattered && face.Type != content.Power
}

// finishPlay moves a resolved card on, and lets everything react to the play.
func (r *Run) finishPlay(card Card, target int) {
	fight := &r.s.Fight
	face := &card.Faces().Play
	to := face.Then
	if to == content.Hand && fight.Piles.handFull() {
		to = content.DiscardPile
	}
	r.moveCard(Source{}, content.PlayArea, 0, to)
	if card.ShattersWhenPlayed() {
		r.fireForCard(content.CardShattered, card, aimedAt(target))
	}
	r.fireForCard(content.CardPlayed, card, aimedAt(target))
	r.drain()
	if face.Type == content.Attack {
		r.advanceStatuses(Keeper, content.AfterAttack)
	}
	for who := range r.s.Fighters {
		r.tick(who, content.OnPlay)
	}
	// Counted last, so that all through a play the counts are of the cards before it.
	for _, t := range [...]content.CardType{content.AnyType, face.Type} {
		fight.ThisTurn[t]++
		fight.ThisFight[t]++
	}
}

func (r *Run) checkOil(c Command) Reason {
	if !listed(r.s.Oils, c.Item) {
		return NoSuchThing
	}
	return NoTarget.unless(r.validTarget(r.s.Oils[c.Item-1].Target, nil, c.Target))
}

func (r *Run) useOil(c Command) {
	i, target := c.Item-1, c.Target
	oil := r.s.Oils[i]
	r.s.Oils = without(r.s.Oils, i)
	r.log.oils(OilUsed, oil, target)
	r.s.Action = action{Oil: oil, Target: target, Repeats: 1}
	r.resolveAction()
}

// aimedAt turns a command's target into the other party of its effects.
func aimedAt(target int) int {
	if target == Keeper {
		return nobody
	}
	return target
}
