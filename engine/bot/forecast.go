package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A forecast is what ending the turn on a copy did, and what that makes damage and shield worth.
type forecast struct {
	// made is set while it is for the turn in hand.
	made bool
	// blowsChanged is set after a move that may have changed what the enemies will deal.
	blowsChanged bool
	// cover is the part of the enemies' blows that something other than the keeper's present shield will stop.
	cover   points
	enemies []enemyOutlook

	// The rest follows the turn's plays. need is the HP that the round would cost, spare the shield that it would not use, and shield what saving one is worth.
	need, spare, shield points
	turns               points
	// heedsLighting is set if an enemy answers the lighting of any card.
	heedsLighting bool
	// lightingMissed is what a trial of lighting gained over its estimate, once lightingTried this turn.
	lightingTried  bool
	lightingMissed points
	// idleEnded is set while the idle copy is this very position, with its turn ended.
	idleEnded bool
	// ended is the worth of ending the turn at once, if endedKnown.
	ended      points
	endedKnown bool
}

// An enemyOutlook is a living enemy in a forecast.
type enemyOutlook struct {
	who int
	foe *foe
	// blow is what it will deal, and harm the HP that it will lose in the round.
	blow, harm points

	hp, shield points
	// left is the part of its HP that its afflictions will not take, and reach the damage that the hand could do to it.
	left, reach points
	// answersHits is set if it does something when it is hit.
	answersHits bool
	// perDamage is the worth of one damage to it, and kill what its death adds.
	perDamage, kill points
}

// lookAtRound brings the forecast up to a new position.
func (gp *greedyPlayer) lookAtRound(run *engine.Run) {
	f, in := &gp.forecast, run.Inspect()
	f.endedKnown, f.idleEnded = false, false
	if !f.made || gp.fighters != in.Fighters() {
		gp.makeForecast(run)
	}
	keeper, living := in.Vitals(engine.Keeper), f.enemies[:0]
	f.need, f.turns = -f.cover-points(keeper.Shield), gp.turnsToWin(in)
	for _, e := range f.enemies {
		if v := in.Vitals(e.who); v.HP > 0 {
			e.hp, e.shield = points(v.HP), points(v.Shield)
			if f.blowsChanged && e.blow > 0 {
				e.blow = points(run.Blow(e.who))
			}
			f.need += either(e.hp > e.harm, e.blow, 0)
			living = append(living, e)
		}
	}
	f.enemies, f.need, f.spare = living, max(0, f.need), max(0, -f.need)
	f.blowsChanged = false
	hp, most := points(keeper.HP), points(keeper.MaxHP)
	f.shield = (health(hp-f.need+1, most) - health(hp-f.need, most))
	if f.need >= hp {
		f.shield = f.shield.times(lastStand)
	}
	gp.priceEnemies(in)
}

func (gp *greedyPlayer) makeForecast(run *engine.Run) {
	f, in, then := &gp.forecast, run.Inspect(), gp.idle.Inspect()
	f.heedsLighting = false
	f.made, f.enemies, f.cover, gp.fighters = true, f.enemies[:0], 0, in.Fighters()
	run.CopyTo(&gp.idle)
	gp.steps++
	apply(&gp.idle, engine.Command{Type: engine.EndTurn})
	gp.settle(&gp.idle)
	f.idleEnded = true
	won := gp.idle.Phase() != engine.InCombat && gp.idle.Phase() != engine.Lost
	var blows points
	for who := engine.Keeper + 1; who < in.Fighters() && len(f.enemies) < content.MostEnemies; who++ {
		e := enemyOutlook{who: who, harm: points(in.Vitals(who).HP)}
		if e.harm <= 0 {
			continue
		}
		if e.foe = gp.foe(in.Enemy(who)); !won && who < then.Fighters() && (then.Vitals(who).HP > 0 || !meansToFlee(in.Intent(who))) {
			e.blow, e.harm = points(run.Blow(who)), max(0, e.harm-points(then.Vitals(who).HP))
		} else if meansToFlee(in.Intent(who)) {
			e.harm = 0
		}
		f.listenTo(&e, &e.foe.enemy.Passive)
		for s := range in.Statuses(who) {
			if !s.Def.Harmful {
				f.listenTo(&e, &s.Def.Passive)
			}
		}
		blows += either(e.harm < points(in.Vitals(who).HP), e.blow, 0)
		f.enemies = append(f.enemies, e)
	}
	keeper := in.Vitals(engine.Keeper)
	switch loss := points(keeper.HP - then.Vitals(engine.Keeper).HP); {
	case gp.idle.Phase() == engine.Lost:
		f.cover = min(0, blows-points(keeper.Shield+keeper.HP))
	case loss > 0:
		f.cover = blows - points(keeper.Shield) - loss
	default:
		f.cover = max(0, blows-points(keeper.Shield))
	}
}

var (
	victimsHooks = content.DamageTaken.Hook() | content.HPLost.Hook()
	playHooks    = content.CardPlayed.Hook() | content.BeforeCard.Hook() | content.ShieldGained.Hook() | content.CardShattered.Hook() | content.QCardRepeats.Hook()
)

// listenTo notes which of the keeper's moves some rules of an enemy's answer.
func (f *forecast) listenTo(e *enemyOutlook, p *content.Passive) {
	e.answersHits = e.answersHits || p.Hooks&victimsHooks != 0
	f.heedsLighting = f.heedsLighting || answersLighting(p)
}

// listenToPanes notes which of the keeper's moves the fight's panes answer.
func (gp *greedyPlayer) listenToPanes() {
	gp.panesHeedPlays, gp.onLighting = false, gp.onLighting[:0]
	for _, pane := range gp.own.working {
		face := &gp.whole[pane.from].Faces().Pane
		gp.panesHeedPlays = gp.panesHeedPlays || face.Hooks&playHooks != 0
		for i := range face.Rules {
			if r := &face.Rules[i]; r.On == content.PaneLit && !r.If.AboutItself() {
				gp.onLighting = append(gp.onLighting, r)
			}
		}
	}
}

func answersLighting(p *content.Passive) bool {
	for i := 0; p.Hooks&content.PaneLit.Hook() != 0 && i < len(p.Rules); i++ {
		if r := &p.Rules[i]; r.On == content.PaneLit && !r.If.AboutItself() {
			return true
		}
	}
	return false
}

// answers reports whether an enemy would answer a play in a way that no estimate sees.
func (f *forecast) answers(act *activity, target int) bool {
	for i := 0; act.hits > 0 && i < len(f.enemies); i++ {
		if e := &f.enemies[i]; e.answersHits && (target == engine.Keeper || target == e.who) {
			return true
		}
	}
	return false
}

// priceEnemies sets the worth of damaging and of killing each enemy, as [greedyPlayer.enemiesCost] would find it.
func (gp *greedyPlayer) priceEnemies(in engine.Inspector) {
	f, a := &gp.forecast, gp.judge
	for i := range f.enemies {
		e := &f.enemies[i]
		e.left, e.reach = max(0, e.hp-a.statusesOn(in, e.who, f.turns)/a.damageWorth), 0
		e.perDamage = a.damageWorth.times(gp.haste())
		e.kill = e.foe.threat + min(e.blow, f.need).times(f.shield) + either(len(f.enemies) == 1, wonFight, 0)
	}
	for i := range f.enemies {
		e := &f.enemies[i]
		for j := range f.enemies {
			// The one that threatens more for its HP is killed first, and until then both attack.
			other := &f.enemies[j]
			if sooner := e.foe.threat.times(other.left) - other.foe.threat.times(e.left); sooner > 0 || sooner == 0 && i < j {
				e.perDamage += other.foe.threat.times(waitingBlows / gp.power)
			}
		}
		share := either(e.foe.flees && meansToFlee(in.Intent(e.who)), leaving, 1)
		e.perDamage, e.kill = e.perDamage.times(share).times(either(e.left > 0, 1, leastLeft)), e.kill.times(share)
	}
}

// worthOf judges dealing an enemy some damage. A part of a kill that the hand could make earns its part.
func (e *enemyOutlook) worthOf(damage points) points {
	toKill := e.hp + e.shield - e.harm
	if toKill <= 0 {
		return 0
	}
	worth := (min(damage, e.shield).times(enemyShield) + max(0, min(damage-e.shield, e.hp))).times(e.perDamage)
	switch {
	case damage >= toKill:
		return worth + e.kill
	case e.reach >= toKill:
		return worth + e.kill.times(damage/toKill).times(killShare)
	}
	return worth
}

// weakest returns the enemy that is nearest to death.
func (f *forecast) weakest() (who int) {
	var least points
	for _, e := range f.enemies {
		if left := e.hp + e.shield - e.harm; left > 0 && (who == 0 || left < least) {
			who, least = e.who, left
		}
	}
	return who
}

// indexOf returns the place of a fighter among the forecast's enemies, or −1.
func (f *forecast) indexOf(who int) int {
	for i := range f.enemies {
		if f.enemies[i].who == who {
			return i
		}
	}
	return -1
}

// endedWorth judges ending the turn at once.
func (gp *greedyPlayer) endedWorth(run *engine.Run) points {
	f := &gp.forecast
	switch in := run.Inspect(); {
	case f.endedKnown:
	case f.idleEnded:
		f.ended = gp.position(&gp.idle) + either(gp.idle.Phase() == engine.InCombat, gp.topWorth(in), 0)
	default:
		run.CopyTo(&gp.idle)
		f.ended = gp.endTurn(&gp.idle, in.Turn())
	}
	f.endedKnown = true
	return f.ended
}
