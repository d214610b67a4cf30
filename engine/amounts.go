package engine

import "github.com/glasswick/glasswick/engine/content"

// An Amount is what one effect comes to for one fighter, after every modifier and over all its times.
type Amount struct {
	Effect *content.Effect
	To     int
	Total  int64
}

// AppendAmounts appends what each effect of a card in hand would come to, if it were played at target and that
// effect came first. It is much cheaper than a play, and knows nothing of what one would set off. An effect on a
// random enemy is listed in full for each. It may roll, so it lists nothing unless the run was made by [Run.Imagine].
func (r *Run) AppendAmounts(list []Amount, card Card, target int) []Amount {
	if !r.chance.isImagined() {
		return list
	}
	var by actor
	by.source, by.copies = card.source(FromCard), 1
	face, paid := &card.Faces().Play, r.cost(&card).Result
	by.about.other, by.about.card, by.about.amount = aimedAt(target), card, paid
	repeats := r.cardQuantity(content.QCardRepeats, 1, &card, aimedAt(target), paid).Result
	for i := range face.Effects {
		list = r.appendAmountsOf(list, &face.Effects[i], &by, repeats)
	}
	return list
}

// Blow is the damage that an enemy's intent would deal the keeper now, before shield. Like [Run.AppendAmounts], it is only for imagined runs.
func (r *Run) Blow(who int) (damage int64) {
	move := r.Inspect().Intent(who)
	if move == nil || !r.chance.isImagined() {
		return 0
	}
	by := r.moveActor(who)
	var memory [1]Amount
	for _, effects := range [...][]content.Effect{move.Effects, r.mimicked(&r.s.Fighters[who])} {
		for i := range effects {
			if e := &effects[i]; AttacksKeeper(e) && e.When == content.Now {
				for _, amount := range r.appendAmountsOf(memory[:0], e, &by, 1) {
					damage = sum(damage, amount.Total)
				}
			}
		}
	}
	return damage
}

func (r *Run) appendAmountsOf(list []Amount, e *content.Effect, by *actor, repeats int64) []Amount {
	times := e.Times
	if e.TimesPer != nil {
		times = sum(times, r.count(e.TimesPer, &by.origin, &by.about))
	}
	first, last := by.owner, by.owner
	switch e.To {
	case content.AimAllEnemies, content.AimRandomEnemy:
		first, last = Keeper+1, len(r.s.Fighters)-1
	case content.AimTarget:
		first = by.about.otherThan(by.owner)
		last = first
	case content.AimKeeper:
		first, last = Keeper, Keeper
	case content.AimSelf, content.AimDefault, content.AimEnemy:
	}
	for to := max(Keeper, first); to <= last; to++ {
		amount, happens := e.Amount, r.s.Fighters[to].alive()
		if happens && !e.Fixed {
			amount, happens = r.settleAmount(e, by, to)
		}
		if !happens {
			continue
		}
		if verbs[e.Do].onFighter != nil {
			amount = r.beginApplication(e, by, to, amount).Result
			r.endApplication()
		}
		list = append(list, Amount{e, to, product(amount, product(times, repeats))})
	}
	return list
}

// LightCost is what a card in hand costs to light now.
func (in Inspector) LightCost(card Card) int64 { return in.r.lightCost(&card) }
