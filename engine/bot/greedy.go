package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A greedyPlayer tries each play on a copy, and takes the one that gains the most for its energy.
type greedyPlayer struct {
	*deckAppraiser
	// judge is in the turn model of the fight in hand.
	judge *appraiser
	foes  []*foe
	// power is the damage that a turn deals.
	power points
	// whole is the lantern with no pane cracked, and reserves has those of its panes that copies outrank.
	whole    []engine.Pane
	reserves []reserve
	// reshaping judges what a fight has made of the deck, and usualDraw is what one of its cards is worth to draw.
	reshaping reshaping
	usualDraw points
	// glancing is set but for a search, which has the time to appraise the whole lantern for each card that it lights.
	glancing bool
	// inTrialFight keeps the oils out of a trial fight.
	inTrialFight bool
	policy       wickPolicy
	steps        int
	// pause, if set, is called before each step, so that a [PendingChoice] can be sliced.
	pause func()

	// trial is the copy that a play is tried on, and idle the one that shows what making none would do.
	trial, idle engine.Run
	picker
	forecast forecast
	// fighters is how many the forecast knew of.
	fighters int
	// ratings are those of the position in hand, and trials those that were tried earlier in turn ratedOn. chosen is its last play.
	ratings []rating
	resort  rating
	trials  []trial
	ranked  []*rating
	ratedOn int64
	chosen  *activity
	// orderMatters is set if the lantern's own rules act ahead of each card. Any play may then change what every other does.
	orderMatters bool
	// panesHeedPlays is set if a pane may answer any play, and onLighting has the rules of those that answer a lighting.
	panesHeedPlays bool
	onLighting     []*content.Rule
	amounts        []engine.Amount
	legal          []engine.Command
}

// beginFight appraises the deck against the enemies of a new fight.
func (gp *greedyPlayer) beginFight(in engine.Inspector) {
	var enemies output
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		one := enemyOutput(in.Enemy(who))
		enemies.add(&one, 1)
	}
	enemies.hits, enemies.damage = max(enemies.hits, 0.5), max(enemies.damage, 1)
	gp.appraiseWhole(belongingsOf(in), enemies)
	gp.power = max(leastPower, gp.harm().times(pace))
	gp.judge.damageWorth = min(calmDamage+(enemies.damage/gp.power).times(hasteDamage), mostDamageWorth).times(either(in.Room() == content.BossRoom, bossDamage, 1))
	gp.listenToPanes()
	gp.orderMatters = actsBeforeCards(in.Collection().Form())
	gp.beginReshaping(in)
	gp.foes, gp.picksWorked = gp.foes[:0], 0
	gp.forgetTurn()
}

func (gp *greedyPlayer) choose(run *engine.Run, legal []engine.Command) engine.Command {
	in := run.Inspect()
	gp.reshaping.turn, gp.glancing = in.Turn(), true
	if e := in.Asking(); e != nil {
		if !plainPick(e) {
			gp.forgetTrials()
		}
		return gp.pick(run, e)
	}
	opening := gp.ratedOn != in.Turn()
	if opening {
		gp.forgetTurn()
		gp.ratedOn = in.Turn()
	}
	if gp.forecast.made && gp.forecast.need == 0 && !slices.ContainsFunc(legal, spendsCard) {
		return engine.Command{Type: engine.EndTurn}
	}
	gp.lookAtRound(run)
	if opening {
		if resort := gp.lastResort(run, legal, true); resort.worth > 0 {
			return gp.upsetting(resort.command)
		}
	}
	rated := gp.rate(run, legal)
	if len(rated) > 0 && (rated[0].worth > 0 || gp.policy == alwaysLights && isLight(rated[0].command)) {
		return gp.making(in, gp.inOrder(in, rated))
	}
	if resort := gp.lastResort(run, legal, false); resort.worth > 0 {
		return gp.upsetting(resort.command)
	}
	// A hand that is kept from turn to turn can fill with cards that gain nothing, and only playing them makes room for others.
	if in.Turn() > longFight {
		if i := slices.IndexFunc(rated, func(r *rating) bool { return r.command.Type == engine.Play && r.worth == 0 }); i >= 0 {
			return gp.upsetting(rated[i].command)
		}
	}
	return engine.Command{Type: engine.EndTurn}
}

func spendsCard(c engine.Command) bool { return c.Type == engine.Play || isLight(c) }

// making returns the command of a rating, having noted what it will do to the others.
func (gp *greedyPlayer) making(in engine.Inspector, r *rating) engine.Command {
	if r.deed == nil || len(gp.trials) > 0 && gp.shapesPlays(in, r.deed) {
		gp.forgetTrials()
	}
	gp.chosen = r.deed
	gp.forecast.made, gp.forecast.blowsChanged = !r.tried && !r.upsets, r.blunts || r.deed == nil
	for i := range gp.forecast.enemies {
		gp.forecast.enemies[i].harm += r.later[i]
	}
	return r.command
}

// upsetting returns a command after which nothing that is known of the turn holds.
func (gp *greedyPlayer) upsetting(c engine.Command) engine.Command {
	gp.forgetTrials()
	gp.forecast.made = false
	return c
}

// after judges ending a turn at once.
func (gp *greedyPlayer) after(run *engine.Run, turn int64) points {
	run.CopyTo(&gp.trial)
	return gp.endTurn(&gp.trial, turn)
}

// endTurn ends a turn, unless an effect has or the fight is over, and judges the result.
func (gp *greedyPlayer) endTurn(run *engine.Run, turn int64) points {
	if !inTurn(run, turn) {
		return gp.position(run)
	}
	// The next hand is only imagined, but for the cards that are known to be coming.
	coming := gp.topWorth(run.Inspect())
	gp.steps++
	apply(run, engine.Command{Type: engine.EndTurn})
	gp.settle(run)
	return gp.position(run) + either(run.Phase() == engine.InCombat, coming, 0)
}

// inTurn reports whether the keeper is free to play in that turn.
func inTurn(run *engine.Run, turn int64) bool {
	return run.Phase() == engine.InCombat && run.Inspect().Turn() == turn && run.Inspect().Asking() == nil
}

// step applies a command to a copy, with the picks that it asks for.
func (gp *greedyPlayer) step(run *engine.Run, c engine.Command) {
	gp.endStep()
	gp.steps++
	apply(run, c)
	gp.settle(run)
}

// considered lists, in the memory of list, the commands that the bot looks ahead with.
func (gp *greedyPlayer) considered(run *engine.Run, list []engine.Command) []engine.Command {
	list = run.Legal(list[:0])
	if gp.policy == neverMoves {
		return gp.policy.permitted(list)
	}
	return list
}

// playOn plays a copy greedily until the given turn begins or the fight ends.
func (gp *greedyPlayer) playOn(run *engine.Run, until int64) {
	in := run.Inspect()
	gp.forgetTurn()
	for commands := longTurn * (until - in.Turn()); commands > 0 && run.Phase() == engine.InCombat && in.Turn() < until; commands-- {
		gp.legal = gp.considered(run, gp.legal)
		if gp.inTrialFight || !inLastFight(in) { // until then a break is a last resort, which no deck or plan should count on
			gp.legal = slices.DeleteFunc(gp.legal, isBreak)
		}
		c := gp.legal[0]
		if len(gp.legal) > 1 {
			c = gp.choose(run, gp.legal)
		}
		gp.step(run, c)
	}
}
