package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A greedyPlayer plays greedily. It tries each play on a copy, ends the turn there, and
// takes the play that gains the most for its energy.
type greedyPlayer struct {
	*deckAppraiser
	// judge is in the turn model of the fight in hand.
	judge *appraiser
	foes  []*foe
	// whole is the lantern with no pane cracked, and reserves has those of its panes that copies outrank.
	whole    []engine.Pane
	reserves []reserve
	// reshaping judges what a fight has made of the deck, and usualDraw is what one of its cards is worth to draw.
	reshaping reshaping
	usualDraw points
	// inTrialFight keeps the oils out of a trial fight.
	inTrialFight bool
	policy       wickPolicy
	steps        int
	// pause, if set, is called before each step, so that a [PendingChoice] can be sliced.
	pause func()

	trial engine.Run
	picker
	// rated has the plays of turn ratedOn, under the marks ratedWith, and idle is the worth of making none.
	rated, older []rating
	ratedOn      int64
	ratedWith    uint64
	idle         points
	// chosen is the last play, and idleKnown is set when its rating gave idle.
	chosen    rating
	idleKnown bool
	legal     []engine.Command
}

// A rating is an option whose worth is its gain for each energy.
type rating struct {
	option
	deed *activity // nil for all but a play
	cost int64
	// ends is the worth of ending the turn after it.
	ends points
	// stale is set when it was rated before the turn's last play.
	stale bool
	// endsTurn is set when no play can follow it.
	endsTurn bool
}

const (
	// freeCost stands in for a cost of nothing, so that free plays can be ranked too.
	freeCost points = 0.35
	// nearly is how close to the second-best play a preparation has to come.
	nearly points = 0.8
)

func perEnergy(gain points, cost int64) points { return gain / max(points(cost), freeCost) }

// beginFight appraises the deck against the enemies of a new fight.
func (gp *greedyPlayer) beginFight(in engine.Inspector) {
	var enemies output
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		one := enemyOutput(in.Enemy(who))
		enemies.add(&one, 1)
	}
	enemies.hits, enemies.damage = max(enemies.hits, 0.5), max(enemies.damage, 4)
	gp.expect(enemies, 1)
	gp.appraiseWhole(belongingsOf(in))
	gp.beginReshaping(in)
	gp.foes, gp.picksWorked = gp.foes[:0], 0
	gp.forgetRatings()
}

// forgetRatings forgets the turn's ratings, for a position that does not simply follow from the last.
func (gp *greedyPlayer) forgetRatings() { gp.ratedOn = 0 }

func (gp *greedyPlayer) choose(run *engine.Run, legal []engine.Command) engine.Command {
	in := run.Inspect()
	gp.reshaping.turn = in.Turn()
	if e := in.Asking(); e != nil {
		if !plainPick(e) {
			gp.forgetRatings()
		}
		return gp.pick(run, e)
	}
	rated := gp.rate(run, legal)
	if len(rated) == 0 || rated[0].worth <= 0 {
		return engine.Command{Type: engine.EndTurn}
	}
	best := gp.inOrder(run, rated)
	gp.chosen = best
	if best.deed == nil || gp.shapesPlays(in, best.deed) {
		gp.forgetRatings()
	}
	return best.command
}

// inOrder returns the best play, or one that prepares for it if the turn has room for both.
func (gp *greedyPlayer) inOrder(run *engine.Run, rated []rating) rating {
	in, best := run.Inspect(), rated[0]
	needs := best.cost
	if best.deed != nil { // what takes the rest of the energy can do with less
		needs = min(needs, in.Cost(cardIn(in.Hand(), best.command.Card)))
	}
	for i, other := range rated {
		if i == 0 || needs+other.cost > in.Energy() || !gp.mayPrepare(in, rated, i) {
			continue
		}
		if best.command.Target != 0 && other.command.Target != 0 {
			other.stale = other.stale || other.command.Target != best.command.Target
			other.command.Target = best.command.Target
		}
		if run.Check(other.command) != engine.Allowed {
			continue
		}
		bonus := gp.after(run, in.Turn(), other.command, best.command) - gp.after(run, in.Turn(), best.command, other.command)
		if bonus > 0 && other.worth+perEnergy(bonus, other.cost) > max(0, rated[1].worth.times(nearly)) {
			return other
		}
	}
	return best
}

// mayPrepare reports whether the rating at i could gain by coming before the best.
func (gp *greedyPlayer) mayPrepare(in engine.Inspector, rated []rating, i int) bool {
	best, other := &rated[0], &rated[i]
	if isLight(other.command) {
		return best.deed != nil && other.command.Card != best.command.Card && shapesPlaysWhenLit(cardIn(in.Hand(), other.command.Card))
	}
	first := slices.IndexFunc(rated, func(r rating) bool { return r.deed == other.deed }) == i
	return first && other.deed != nil && (best.endsTurn || best.deed != nil && best.deed.dependsOnOrder || gp.shapesPlays(in, other.deed))
}

// shapesPlays reports whether an activity changes what other plays do: by a status, a counter or their cards.
func (gp *greedyPlayer) shapesPlays(in engine.Inspector, act *activity) bool {
	if act.handlesCards || len(act.counters) > 0 {
		return true
	}
	idle := content.TurnStart.Hook() | content.TurnEnd.Hook() | content.Due.Hook() | content.QShieldLost.Hook()
	for _, given := range act.grants {
		if given.status == nil {
			break
		}
		unheard := idle | content.QDamageDealt.Hook()
		if given.onKeeper {
			unheard = idle | content.QDamageTaken.Hook() | content.DamageTaken.Hook()
		}
		if given.status.Passive.Hooks&^unheard != 0 || asksAbout(in.Collection().Lantern, given.status) {
			return true
		}
	}
	return false
}

func asksAbout(lantern []engine.Pane, status *content.Status) bool {
	for _, pane := range lantern {
		rules := pane.Faces().Pane.Rules
		for i := range rules {
			if r := &rules[i]; r.Per != nil && r.Per.Stacks == status || reads(r.If, func(c *content.Count) bool { return c.Stacks == status }) {
				return true
			}
		}
	}
	return false
}

// rate lists the distinct plays and oils, best first. Most plays only lose by those
// before them in the turn, so an earlier rating is checked only when it comes to the top.
func (gp *greedyPlayer) rate(run *engine.Run, legal []engine.Command) []rating {
	in := run.Inspect()
	gp.rated, gp.older = gp.older[:0], gp.rated
	marks := in.Marks()
	if now := marksPrint(&marks); gp.ratedOn != in.Turn() || gp.ratedWith != now {
		gp.older, gp.ratedWith = gp.older[:0], now
	}
	rated := gp.rateNew(run, legal)
	for i := 0; i < len(rated); i++ {
		// Before the turn is given up, every play gets another look.
		if rated[i].stale {
			rated[i] = gp.try(run, rated[i])
			sortRatings(rated)
			i = -1
		} else if rated[i].worth > 0 {
			break
		}
	}
	gp.ratedOn = in.Turn()
	return rated
}

// rateNew takes what it can from the older ratings, and tries the rest.
func (gp *greedyPlayer) rateNew(run *engine.Run, legal []engine.Command) []rating {
	in := run.Inspect()
	if !gp.idleKnown {
		gp.idle = gp.after(run, in.Turn())
	}
	gp.idleKnown = false
	marks := in.Marks()
	for _, c := range distinct(legal, in.Hand(), marks) {
		if c.Type == engine.EndTurn || c.Type == engine.UseOil && gp.inTrialFight {
			continue
		}
		r := rating{option: option{command: c}}
		if c.Type == engine.Play {
			r.deed = gp.judge.activityWith(cardIn(in.Hand(), c.Card), &marks)
		}
		i := slices.IndexFunc(gp.older, func(old rating) bool {
			return old.deed == r.deed && old.command.Target == c.Target && old.command.Item == c.Item && (r.deed != nil || old.command == c)
		})
		if i < 0 || r.deed != nil && mayHaveGrown(in, r.deed, c.Target) {
			r = gp.try(run, r)
		} else {
			r.worth, r.cost, r.stale = gp.older[i].worth, gp.older[i].cost, true
		}
		gp.rated = append(gp.rated, r)
	}
	sortRatings(gp.rated)
	return gp.rated
}

// mayHaveGrown reports whether a play may have gained by those before it, as when it could now kill.
func mayHaveGrown(in engine.Inspector, act *activity, target int) bool {
	return act.dependsOnOrder || target != engine.Keeper && points(in.Vitals(target).HP) <= act.damage.times(2)
}

func sortRatings(rated []rating) {
	for i := range rated {
		for j := i; j > 0 && rated[j-1].worth < rated[j].worth; j-- {
			rated[j-1], rated[j] = rated[j], rated[j-1]
		}
	}
}

// try rates a play afresh.
func (gp *greedyPlayer) try(run *engine.Run, r rating) rating {
	run.CopyTo(&gp.trial)
	gp.step(&gp.trial, r.command)
	var gain points
	r.cost, r.stale = 0, false
	in, then := run.Inspect(), gp.trial.Inspect()
	switch {
	case gp.trial.Phase() != engine.InCombat:
	case then.Turn() == in.Turn():
		r.cost, gain = in.Energy()-then.Energy(), gp.handGain(in, then, r.command)
	case r.deed != nil: // it has ended the turn
		r.cost = in.Cost(cardIn(in.Hand(), r.command.Card))
	}
	r.endsTurn = gp.trial.Phase() == engine.InCombat && then.Turn() != in.Turn()
	r.ends = gp.endTurn(&gp.trial, in.Turn())
	gain += r.ends - gp.idle
	if r.deed != nil && r.deed.kind == content.Curse {
		gain += 0.5 // spare energy may as well clear it away
	}
	r.worth = perEnergy(gain, r.cost)
	return r
}

// after judges ending a turn after those of the commands that prove possible in it.
func (gp *greedyPlayer) after(run *engine.Run, turn int64, commands ...engine.Command) points {
	run.CopyTo(&gp.trial)
	for _, c := range commands {
		if gp.trial.Inspect().Turn() == turn && gp.trial.Check(c) == engine.Allowed {
			gp.step(&gp.trial, c)
		}
	}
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
	gp.forgetRatings()
	for commands := longTurn * (until - in.Turn()); commands > 0 && run.Phase() == engine.InCombat && in.Turn() < until; commands-- {
		gp.legal = gp.considered(run, gp.legal)
		if gp.inTrialFight || !inLastFight(in) { // until then a break is a last resort, which no deck or plan should count on
			gp.legal = slices.DeleteFunc(gp.legal, isBreak)
		}
		c := gp.legal[0]
		gp.chosen = rating{}
		if len(gp.legal) > 1 {
			c = gp.choose(run, gp.legal)
		}
		gp.step(run, c)
		// A copy has the same luck as the trials made of it, so the play went just as it was tried.
		gp.idle, gp.idleKnown = gp.chosen.ends, gp.chosen.command == c && !gp.chosen.stale && !gp.chosen.endsTurn
	}
	gp.idleKnown = false
}
