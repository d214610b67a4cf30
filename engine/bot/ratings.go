package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A rating is an option whose worth is its gain for each energy. It comes from a trial or from an estimate.
type rating struct {
	trial
	estimate
	// copies is how many cards in hand it stands for.
	copies int64
}

// A trial is the part of a rating that is remembered through a turn.
type trial struct {
	option
	deed *activity // nil for all but a play
	cost int64
	// stale is set if it was tried before the turn's last play.
	tried, stale bool
	// last is set when no play can follow it.
	last bool
}

// freeCost stands in for a cost of nothing, so that free plays can be ranked too.
const freeCost points = 0.35

func perEnergy(gain points, cost int64) points { return gain / max(points(cost), freeCost) }

// forgetTrials forgets the turn's trials, for a position that does not simply follow from the last.
func (gp *greedyPlayer) forgetTrials() { gp.trials = gp.trials[:0] }

// forgetTurn forgets all that is known of the turn, for a position that has nothing to do with the last.
func (gp *greedyPlayer) forgetTurn() {
	gp.forgetTrials()
	gp.forecast.made, gp.forecast.lightingTried, gp.ratedOn = false, false, 0
}

// rate lists the distinct plays and lightings, best first.
func (gp *greedyPlayer) rate(run *engine.Run, legal []engine.Command) []*rating {
	in := run.Inspect()
	marks := in.Marks()
	gp.ratings = gp.ratings[:0]
	var costs int64
	for _, c := range legal {
		if c.Type != engine.Play && !isLight(c) {
			continue
		}
		card := cardIn(in.Hand(), c.Card)
		deed := gp.judge.activityWith(card, &marks)
		if isLight(c) {
			if !gp.worthLighting(in, deed) {
				continue
			}
			deed = nil
		}
		r := gp.twinOf(deed, c.Target)
		if r == nil {
			gp.ratings = append(gp.ratings, rating{})
			r = &gp.ratings[len(gp.ratings)-1]
			r.command, r.deed = c, deed
			gp.rateOne(run, r, card)
		}
		r.copies++
		costs += gp.addReach(r)
	}
	return gp.rank(run, costs)
}

// worthLighting reports whether lighting a card could pay. One that is better played will not, in the place of another.
func (gp *greedyPlayer) worthLighting(in engine.Inspector, act *activity) bool {
	lantern := in.Collection().Lantern
	return len(lantern) == 0 || !lantern[len(lantern)-1].Lit || len(gp.onLighting) > 0 || gp.forecast.heedsLighting || gp.policy == alwaysLights ||
		in.Collection().Form().Wicks > 1 || gp.judge.litGain(act) > 0
}

// twinOf returns the rating of another copy of a card at the same target, or nil.
func (gp *greedyPlayer) twinOf(deed *activity, target int) *rating {
	for i := 0; deed != nil && i < len(gp.ratings); i++ {
		if r := &gp.ratings[i]; r.deed == deed && r.command.Target == target {
			return r
		}
	}
	return nil
}

func (gp *greedyPlayer) rateOne(run *engine.Run, r *rating, card engine.Card) {
	switch {
	case r.deed == nil:
		gp.estimateLighting(run.Inspect(), r, card)
	case gp.orderMatters:
		gp.try(run, r)
	case r.deed.unusual || gp.forecast.answers(r.deed, r.command.Target):
		gp.recall(run, r)
	default:
		gp.estimatePlay(run, r, card)
	}
}

// addReach adds a play's damage to what the hand could do, and returns its share of the cost of that.
func (gp *greedyPlayer) addReach(r *rating) (cost int64) {
	for i := range gp.forecast.enemies {
		if r.damage[i] > 0 {
			gp.forecast.enemies[i].reach += r.damage[i]
			cost += r.cost
		}
	}
	return cost
}

// rank sets the worth of the estimates, and sorts. Most plays only lose by those before
// them in the turn, so an earlier trial is made again only when it comes to the top.
func (gp *greedyPlayer) rank(run *engine.Run, costs int64) []*rating {
	f := &gp.forecast
	affordable := min(1, points(run.Inspect().Energy()*int64(len(f.enemies)))/points(max(1, costs)))
	for i := range f.enemies {
		f.enemies[i].reach = f.enemies[i].reach.times(affordable)
	}
	ranked := gp.ranked[:0]
	for i := range gp.ratings {
		r := &gp.ratings[i]
		if !r.tried {
			r.worth = perEnergy(gp.worthOf(&r.estimate), r.cost)
		}
		ranked = append(ranked, r)
	}
	sortRatings(ranked)
	if i := slices.IndexFunc(ranked, func(r *rating) bool { return r.deed == nil }); i >= 0 && f.heedsLighting {
		gp.tryLighting(run, ranked[i])
		sortRatings(ranked)
	}
	for i := 0; i < len(ranked); i++ {
		// Before the turn is given up, every play gets another look.
		if r := ranked[i]; r.stale {
			gp.try(run, r)
			sortRatings(ranked)
			i = -1
		} else if r.worth > 0 {
			break
		}
	}
	gp.trials = gp.trials[:0]
	for _, r := range ranked {
		if r.tried && r.deed != nil {
			gp.trials = append(gp.trials, r.trial)
		}
	}
	gp.ranked = ranked
	return ranked
}

// tryLighting corrects the estimate of a lighting by what the turn's first trial of one showed it to miss.
func (gp *greedyPlayer) tryLighting(run *engine.Run, r *rating) {
	f := &gp.forecast
	if f.lightingTried {
		r.worth += perEnergy(f.lightingMissed, r.cost)
		return
	}
	estimated := gp.worthOf(&r.estimate)
	gp.try(run, r)
	f.lightingTried, f.lightingMissed = true, r.worth.times(max(points(r.cost), freeCost))-estimated
}

// recall takes the turn's last trial of a play, or makes one if there is none or the play may have gained since.
func (gp *greedyPlayer) recall(run *engine.Run, r *rating) {
	c := r.command
	i := slices.IndexFunc(gp.trials, func(old trial) bool { return old.deed == r.deed && old.command.Target == c.Target })
	if i < 0 || gp.chosen != nil && gp.chosen.feeds(r.deed) || c.Target != engine.Keeper && points(run.Inspect().Vitals(c.Target).HP) <= r.deed.damage.times(2) {
		gp.try(run, r)
		return
	}
	r.trial = gp.trials[i]
	r.command, r.stale = c, true
}

func sortRatings(rated []*rating) {
	for i := range rated {
		for j := i; j > 0 && rated[j-1].worth < rated[j].worth; j-- {
			rated[j-1], rated[j] = rated[j], rated[j-1]
		}
	}
}

// try rates a command by ending the turn after it, on a copy.
func (gp *greedyPlayer) try(run *engine.Run, r *rating) {
	run.CopyTo(&gp.trial)
	gp.step(&gp.trial, r.command)
	var gain points
	r.cost, r.tried, r.stale = 0, true, false
	in, then := run.Inspect(), gp.trial.Inspect()
	switch {
	case gp.trial.Phase() != engine.InCombat:
	case then.Turn() == in.Turn():
		r.cost, gain = in.Energy()-then.Energy(), gp.handGain(in, then, r.command)
	default: // it has ended the turn
		r.last = true
	}
	if r.deed != nil {
		printed := in.Cost(cardIn(in.Hand(), r.command.Card))
		if r.last = r.last || r.cost > printed; r.last {
			r.cost = printed
		}
		gain += either(r.deed.kind == content.Curse, 0.5, 0) // spare energy may as well clear it away
	}
	gain += gp.endTurn(&gp.trial, in.Turn()) - gp.endedWorth(run)
	r.worth = perEnergy(gain, r.cost)
}

// lastResort returns the oil or the break that gains the most, if any gains. They are tried as
// a fight with an elite or a boss begins, and when a turn is about to end badly.
func (gp *greedyPlayer) lastResort(run *engine.Run, legal []engine.Command, opening bool) (best option) {
	in, f := run.Inspect(), &gp.forecast
	hp := points(in.Vitals(engine.Keeper).HP)
	oils, breaks := f.need > hp.times(dangerShare), f.need >= hp.times(breakingShare)
	if opening {
		breaks = inLastFight(in) && f.turns < breakingTurns
		oils = in.Room() == content.BossRoom && in.Turn() <= oilTurns || (in.Room() == content.EliteRoom || len(in.Oils()) == content.MostOils) && in.Turn() == 1
	}
	for _, c := range legal {
		if (c.Type != engine.UseOil || !oils || gp.inTrialFight) && (!isBreak(c) || !breaks) {
			continue
		}
		if isBreak(c) && c.Target != engine.Keeper && c.Target != f.weakest() {
			continue
		}
		r := &gp.resort
		*r = rating{}
		r.command = c
		if c.Type == engine.UseOil && !slices.ContainsFunc(in.Oils()[c.Item-1].Effects, func(e content.Effect) bool { return !estimable(&e) }) {
			gp.estimateOil(in, r)
		} else {
			gp.try(run, r)
		}
		if r.worth > best.worth {
			best = r.option
		}
	}
	return best
}
