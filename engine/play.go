package engine

import (
	"cmp"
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
	face := &card.faces().Play
	if face.Unconditional && r.playsAsPrinted() {
		if face.Cost > r.s.Fight.Energy {
			return NotEnoughEnergy
		}
		return NoTarget.unless(r.withinReach(face.Target, c.Target))
	}
	if why := r.checkCard(card); why != Allowed {
		return why
	}
	return NoTarget.unless(r.validTarget(face.Target, card, c.Target))
}

var (
	// playHooks is every hook of the keeper's that checkCard consults.
	playHooks     = content.BanNonAttacks.Hook() | content.BanDrawing.Hook() | content.BanPlaying.Hook() | content.QCost.Hook() | content.Grants
	targetingHook = content.BanTargeting.Hook()
)

// playsAsPrinted reports whether no rule or change bears on what can be played, at whom, or for how much. So it is on most turns.
func (r *Run) playsAsPrinted() bool {
	n := r.s.Notes
	return r.keeper().hooks&playHooks == 0 && !r.mayListen(targetingHook) && (n == nil || len(n.Changes) == 0)
}

// checkCard is the part of checking a play that no target changes.
func (r *Run) checkCard(card *Card) Reason {
	if face := &card.faces().Play; face.Unconditional && r.playsAsPrinted() {
		return NotEnoughEnergy.unless(face.Cost <= r.s.Fight.Energy)
	}
	p := r.pendingPlayOf(card)
	if why := r.checkBans(card, p); why != Allowed {
		return why
	}
	return NotEnoughEnergy.unless(p.pays <= r.s.Fight.Energy)
}

// checkBans is the part of checking a play that holds even if it is free.
func (r *Run) checkBans(card *Card, p pendingPlay) Reason {
	switch face := &card.faces().Play; {
	case r.keywords(card).Has(content.Unplayable):
		return Unplayable
	case face.Type != content.Attack && r.forbiddenIn(p, content.BanNonAttacks, Keeper):
		return Silenced
	case face.Draws && r.forbiddenIn(p, content.BanDrawing, Keeper):
		return DeckLocked
	case r.mayListen(content.BanPlaying.Hook()) && r.findBan(p, content.BanPlaying, Keeper, *card) != nil:
		return Forbidden
	case face.Once != content.Always && slices.ContainsFunc(r.s.Fight.Used, func(u use) bool { return u.Card == card.Def }):
		return AlreadyUsed
	case face.OnlyIf != nil && !r.matches(face.OnlyIf, &origin{source: card.source(FromCard)}, &facts{other: nobody, card: *card, pendingPlay: p}):
		return Unmet
	}
	return Allowed
}

func (r *Run) cost(card *Card) Number {
	face := &card.faces().Play
	switch {
	case !r.mayListen(content.QCost.Hook() | content.Grants):
		return Number{Result: face.Cost}
	case face.CostsAll:
		return Number{Result: r.s.Fight.Energy}
	}
	return r.cardQuantity(content.QCost, r.ownCost(card), card, nobody, 0)
}

// pendingPlayOf is how playing a card would change things. One that another card plays has left the hand already, and is free.
func (r *Run) pendingPlayOf(card *Card) pendingPlay {
	if indexOf(r.s.Fight.Piles[content.Hand], card.UID) < 0 {
		return pendingPlay{breaks: r.slotOf(card.UID) >= 0, leaving: card.UID}
	}
	return pendingPlay{leavesHand: true, leaving: card.UID, pays: r.cost(card).Result}
}

// validTarget reports whether a card, or an oil when card is nil, may be aimed at target.
func (r *Run) validTarget(aim content.Aim, card *Card, target int) bool {
	if reached := r.withinReach(aim, target); !reached || aim != content.AimEnemy {
		return reached
	}
	if card == nil {
		return !r.forbidden(content.BanTargeting, target)
	}
	requires := card.faces().Play.Requires
	if requires == nil && !r.mayListen(targetingHook) {
		return true
	}
	var from origin
	if r.cardsHearThemselves() {
		from.source = card.source(FromCard)
	}
	p := r.pendingPlayOf(card)
	return !r.forbiddenIn(p, content.BanTargeting, target) && r.holds(requires, &from, &facts{other: target, card: *card, pendingPlay: p})
}

// withinReach is the part of validTarget that no rule changes.
func (r *Run) withinReach(aim content.Aim, target int) bool {
	return uint(target) < uint(len(r.s.Fighters)) && (aim == content.AimEnemy) == (target != Keeper) && (r.s.Fighters[target].alive() || target == Keeper)
}

func (r *Run) play(c Command) {
	hand := r.s.Fight.Piles[content.Hand]
	i := indexOf(hand, c.Card)
	r.beginPlay(content.Hand, i, c.Target, r.cost(&hand[i]), 1)
}

// playForFree plays a card that another has put in the play area. One that cannot be played is put away.
func (r *Run) playForFree(t *task) {
	i := indexOf(r.s.Fight.Piles[content.PlayArea], t.Card.UID)
	card := r.s.Fight.Piles[content.PlayArea][i]
	aims := r.appendAimed(nil, Command{}, card.faces().Play.Target, &card)
	if r.cut || len(aims) == 0 || r.checkBans(&card, pendingPlay{}) != Allowed {
		r.putAway(&card, cmp.Or(t.Then, content.DiscardPile), t.Then == content.Shattered, nobody)
		return
	}
	target := t.Other
	if !slices.Contains(aims, Command{Target: target}) {
		target = aims[r.chance.roll(len(aims))].Target
	}
	r.s.Notes.Progress.Task = *t
	r.beginPlay(content.PlayArea, i, target, Number{}, 1+t.Copies)
}

// beginPlay pays for the card at a place in a pile, and resolves it as far as it goes.
func (r *Run) beginPlay(from content.Pile, i, target int, cost Number, times int64) {
	fight := &r.s.Fight
	card := fight.Piles[from][i]
	if r.mayListen(content.QCardRepeats.Hook()) {
		times = r.cardQuantity(content.QCardRepeats, times, &card, aimedAt(target), cost.Result).Result
	}
	fight.Energy -= cost.Result
	if once := card.faces().Play.Once; once != content.Always {
		fight.Used = append(fight.Used, use{Card: card.Def, Fight: once == content.PerFight})
	}
	fight.Piles.move(from, i, content.PlayArea)
	r.log.cardPlayed(&card, from, target, cost)
	if r.s.hooks.fadesOnPlay {
		for who := range r.s.Fighters {
			r.fade(who, content.OnPlay)
		}
	}
	r.s.Action.Card, r.s.Action.Target, r.s.Action.Repeats = card, target, times // the rest is zero between actions
	if r.lib.CountsPayments {
		r.s.Action.Paid = cost.Result
	}
	if r.mayListen(content.BeforeCard.Hook()) {
		r.fire(content.BeforeCard, &facts{other: aimedAt(target), card: card, amount: r.s.Action.Paid})
		if r.drain(); r.s.Phase == Lost {
			return
		}
	}
	r.resolveAction()
}

// ShattersWhenPlayed reports whether playing the card, as it is printed, counts as shattering it. A power leaves the fight without that.
func (c Card) ShattersWhenPlayed() bool { return c.faces().Play.Has.Has(content.Shatters) }

// destination says where a card goes once it is played, and whether that shatters it. then is where the card that played it said, if anywhere.
func (r *Run) destination(card *Card, then content.Pile) (to content.Pile, shatters bool) {
	face := &card.faces().Play
	switch {
	case face.Type == content.Power && face.Then == content.Shattered:
		return face.Then, false
	case then != content.NoPile:
		return then, then == content.Shattered
	case r.keywords(card).Has(content.Shatters):
		return content.Shattered, true
	case face.Then == content.Shattered: // a rule has waived that
		return content.DiscardPile, false
	}
	return face.Then, false
}

// putAway moves a card on from the play area.
func (r *Run) putAway(card *Card, to content.Pile, shatters bool, target int) {
	piles := &r.s.Fight.Piles
	if to == content.Hand && piles.handFull() {
		to = content.DiscardPile
	}
	i := indexOf(piles[content.PlayArea], card.UID)
	r.charge(len(piles[content.PlayArea]) - i)
	r.log.cardMoved(Source{}, piles.move(content.PlayArea, i, to), content.PlayArea, to)
	if to == content.DrawPile {
		r.sinkTopCard(content.RandomDepth)
	}
	if shatters {
		r.fireForCard(content.CardShattered, *card, target)
	}
}

// finishPlay moves a resolved card on, and lets everything react to the play.
func (r *Run) finishPlay(card *Card, target int, paid int64, then content.Pile) {
	fight, face := &r.s.Fight, &card.faces().Play
	to, shatters := face.Then, false
	if then != content.NoPile || to == content.Shattered || r.mayListen(content.Grants) {
		to, shatters = r.destination(card, then)
	}
	r.putAway(card, to, shatters, aimedAt(target))
	if len(r.s.noted().Changes) > 0 {
		r.endChangesUntilPlayed(card.UID)
	}
	if r.mayListen(content.CardPlayed.Hook()) {
		r.enqueue(content.CardPlayed, &facts{other: aimedAt(target), card: *card, amount: paid})
	}
	r.drain()
	if len(r.keeper().Statuses) > 0 && face.Type == content.Attack {
		r.advanceStatuses(Keeper, content.AfterAttack)
	}
	for who := range r.s.Fighters {
		switch f := &r.s.Fighters[who]; {
		case !f.alive() || r.s.Phase != InCombat:
		case f.ticks.has(content.OnPlay):
			r.tick(who, content.OnPlay)
			r.drain()
		default:
			r.countThings(len(f.Statuses))
		}
	}
	// Counted last, so that all through a play the counts are of the cards before it.
	fight.ThisTurn[content.AnyType]++
	fight.ThisTurn[face.Type]++
	fight.ThisFight[content.AnyType]++
	fight.ThisFight[face.Type]++
	if r.lib.Tallied != 0 || r.lib.ListsPlays {
		r.notePlay(*card, target, paid)
	}
	fight.Broken = 0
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
	if r.fireAndResolve(content.OilUsed, Keeper); r.s.Phase != Lost {
		r.resolveAction()
	}
}

// aimedAt turns a command's target into the other party of its effects.
func aimedAt(target int) int {
	if target == Keeper {
		return nobody
	}
	return target
}
