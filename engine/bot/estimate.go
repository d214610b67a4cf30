package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Trying a play means ending the turn after it, on a copy. Most plays can be judged for a tenth
// of that, from what the engine says that their effects come to.

// An estimate is what a play would do.
type estimate struct {
	// damage is for each of the forecast's enemies. Of it, later comes only in their round.
	damage, later [content.MostEnemies]points
	shield        points
	// rest is the worth of all else, and left the energy that it leaves.
	rest points
	left int64
	// upsets is set if the forecast will no longer hold, and blunts if only its blows will not.
	upsets, blunts bool
}

// estimable reports whether an effect of a card can be judged from its amount.
func estimable(e *content.Effect) bool {
	switch {
	case verbs[e.Do].estimate == nil || e.When != content.Now || e.Remembers || reads(e.If, func(c *content.Count) bool { return c.Is(content.GaugeKilled) }):
		return false
	case e.Counter != nil:
		return onItself(e) && len(e.Counter.Passive.Rules) == 0
	case e.Do == content.DoCreate:
		return e.Card != nil && e.Into == content.Hand
	case e.Status != nil:
		return len(e.Status.Counters) == 0 && e.Status.Passive.Hooks&(content.QHPLoss.Hook()|content.OnLoss.Hook()) == 0
	}
	return e.Cards == nil || plainPick(e) && !e.TakesAll
}

// shapesRound reports whether some rules have a say in what the enemies' moves do.
func shapesRound(p *content.Passive, onKeeper bool) bool {
	if onKeeper {
		return p.Hooks&(content.QDamageTaken.Hook()|content.QHPLoss.Hook()|content.DamageTaken.Hook()|content.HPLost.Hook()|content.QShieldLost.Hook()|content.OnLoss.Hook()) != 0
	}
	return p.Hooks&(content.QDamageDealt.Hook()|content.QUnblocked.Hook()|content.DamageDealt.Hook()) != 0
}

// A sized effect is one of a card in hand, with what it would come to for one fighter.
type sized struct {
	*content.Effect
	card   engine.Card
	to     int
	amount points
}

func (gp *greedyPlayer) estimatePlay(run *engine.Run, r *rating, card engine.Card) {
	in := run.Inspect()
	r.cost = in.Cost(card)
	r.estimate = estimate{left: in.Energy() - r.cost, rest: either(gp.panesHeedPlays || r.deed.kind == content.Curse, spareCardPlayed, 0)}
	gp.amounts = run.AppendAmounts(gp.amounts[:0], card, r.command.Target)
	for _, it := range gp.amounts {
		e, amount := it.Effect, points(it.Total)
		if e.To == content.AimRandomEnemy {
			amount /= points(max(1, len(gp.forecast.enemies)))
		}
		if r.shield > 0 && e.Per.Is(content.GaugeShield) && !e.Per.AboutTarget() {
			amount += r.shield.times(points(e.Each)) / points(max(1, e.Batch))
		}
		verbs[e.Do].estimate(gp, in, &r.estimate, sized{e, card, it.To, amount})
	}
	if card.Faces().Play.Held != nil {
		r.rest += gp.worthOfLosing(r.deed, content.CardPlayed)
	}
}

// worthOf judges an estimate by the forecast.
func (gp *greedyPlayer) worthOf(e *estimate) points {
	f := &gp.forecast
	saved := min(e.shield, f.need)
	if e.shield < 0 {
		saved = min(0, e.shield+f.spare)
	}
	worth := e.rest + saved.times(f.shield) + (e.shield - saved).times(gp.judge.keeps).times(keptShield)
	for i := range f.enemies {
		if e.damage[i] > 0 {
			worth += f.enemies[i].worthOf(e.damage[i])
		}
	}
	return worth
}

// mostReady is the most that anything built up can be worth, as in [greedyPlayer.board].
func (gp *greedyPlayer) mostReady(in engine.Inspector) (enemies points) {
	for i := range gp.forecast.enemies {
		enemies += gp.forecast.enemies[i].left.times(gp.judge.damageWorth)
	}
	return enemies.times(hoardShare(in, mostEstimated))
}

// estimateLighting judges lighting a card from its pane alone.
func (gp *greedyPlayer) estimateLighting(in engine.Inspector, r *rating, card engine.Card) {
	r.cost = in.LightCost(card)
	marks, owned := in.Marks(), in.Collection()
	turns := gp.forecast.turns.times(litDiscount) + firstRound
	act := gp.judge.activityWith(card, &marks)
	_, gain := gp.judge.asLit(act)
	gain = gain.times(turns) - max(0, gp.edge(act)).times(gp.judge.drawRate()).times(gp.forecast.turns).times(litLoss)
	if lit := owned.LitPanes(); int64(len(lit)) == owned.Form().Wicks {
		_, snuffed := gp.judge.asLit(gp.judge.activityWith(lit[0].Card, &marks))
		gain -= snuffed.times(turns)
	}
	r.estimate = estimate{rest: min(gain, gp.mostReady(in)), left: in.Energy() - r.cost}
	rules := card.Faces().Pane.Rules
	for i := range rules {
		if rules[i].On == content.PaneLit {
			gp.estimateAsPrinted(in, &r.estimate, rules[i].Effects, card, engine.Keeper)
		}
	}
	for _, rule := range gp.onLighting {
		gp.estimateAsPrinted(in, &r.estimate, rule.Effects, card, engine.Keeper)
	}
}

func (gp *greedyPlayer) estimateOil(in engine.Inspector, r *rating) {
	effects, oils := in.Oils()[r.command.Item-1].Effects, len(in.Oils())
	r.estimate = estimate{left: in.Energy(), rest: oilsWorth(in, oils-1) - oilsWorth(in, oils)}
	gp.estimateAsPrinted(in, &r.estimate, effects, engine.Card{}, r.command.Target)
	r.worth = perEnergy(gp.worthOf(&r.estimate), 0)
}

// estimateAsPrinted adds the effects of a pane or an oil, without their modifiers.
func (gp *greedyPlayer) estimateAsPrinted(in engine.Inspector, est *estimate, effects []content.Effect, card engine.Card, target int) {
	for i := range effects {
		e := &effects[i]
		verb, amount := verbs[e.Do], points(e.Amount*e.Times)
		switch enemies := gp.forecast.enemies; {
		case e.If != nil || e.Per != nil || !estimable(e):
			est.rest += verb.worth(gp.judge, e, theKeeper, gp.judge.size(e, theKeeper)).times(gp.judge.timesLanded(e, theKeeper))
		case e.To == content.AimAllEnemies || e.To == content.AimRandomEnemy:
			for j := range enemies {
				verb.estimate(gp, in, est, sized{e, card, enemies[j].who, amount / either(e.To == content.AimRandomEnemy, points(len(enemies)), 1)})
			}
		case e.To == content.AimTarget:
			verb.estimate(gp, in, est, sized{e, card, target, amount})
		default:
			verb.estimate(gp, in, est, sized{e, card, engine.Keeper, amount})
		}
	}
}
