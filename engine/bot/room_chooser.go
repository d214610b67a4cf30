package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A roomChooser decides rewards, shops, kilns and events, all in one way: it tries each
// command on a copy, and appraises what the keeper is left with.
type roomChooser struct {
	*deckAppraiser
	routeMap
	// trials, if there are any, give a second opinion on the best few options.
	trials *trialFights
	// fighter plays the fights that an event starts, with luck from rolls.
	fighter *greedyPlayer
	rolls   *rand.PCG

	// thorough is set for the search bot, which appraises each option in full and looks closer at the best few.
	thorough bool
	collectionJudge
	prospector
	arranger
	// before has the keeper's HP. routeFloor is the floor, counted from 1, of the route map.
	before     engine.Vitals
	act        *content.Act
	foe        output
	routeFloor int

	outcome, next engine.Run
	answers
	options         []option
	candidates      []candidate
	legal, settings []engine.Command
}

// lookAhead brings the route map and the enemies' output up to date.
func (rc *roomChooser) lookAhead(run *engine.Run) {
	in := run.Inspect()
	if act := in.Boss().Act; act != rc.act {
		rc.act, rc.foe, rc.routeFloor = act, actEnemyOutput(in), 0
	}
	if rc.routeFloor != in.Floor()+1 {
		rc.routeFloor = in.Floor() + 1
		costs := defaultHPCosts(in)
		if rc.trials != nil {
			costs = rc.trials.measureHPCosts(run)
		}
		rc.compute(in, costs)
	}
}

func (rc *roomChooser) choose(run *engine.Run, legal []engine.Command) engine.Command {
	in := run.Inspect()
	rc.lookAhead(run)
	rc.appraise(rc.belongings(in))
	rc.before = in.Vitals(engine.Keeper)
	mayReroll := slices.Contains(legal, engine.Command{Type: engine.Reroll})
	rc.options, rc.luckDrawn = rc.options[:0], false
	// Backwards, so that Leave wins a tie.
	for _, c := range slices.Backward(rc.worthTrying(in, legal)) {
		rc.options = append(rc.options, option{c, rc.try(run, c)})
	}
	sortOptions(rc.options)
	if rc.thorough {
		rc.lookCloser(run)
	}
	best := rc.options[0].command
	if best.Type == engine.Leave && mayReroll && points(in.Gold()) >= either(rc.shopsLeft, rerollPurse, rerollPurse/2) {
		return engine.Command{Type: engine.Reroll}
	}
	return best
}

func (rc *roomChooser) worth(run *engine.Run) points {
	if run.Phase() == engine.Lost {
		return lost
	}
	in := run.Inspect()
	return rc.deckWorth(rc.belongings(in)) + rc.suppliesWorth(in)
}

// suppliesWorth judges all that trial fights do not: HP, gold, oils and room in the lantern.
func (rc *roomChooser) suppliesWorth(in engine.Inspector) points {
	owned, v, most := in.Collection(), in.Vitals(engine.Keeper), points(rc.before.MaxHP)
	// An empty slot stands for a pane to come, and the first is the surest.
	empty := points(owned.Slots - len(owned.Lantern))
	promise := min(empty, 1).times(min(rc.fightsLeft-bossFights, slotPromise))
	worth := promise.times(strengthWorth).times(rc.fightsLeft) + points(len(in.Oils())).times(oilKept)
	worth += rc.healthWorth(points(v.HP)/most, points(rc.before.HP)/most) + points(v.HP).times(spareHP)
	worth += points(v.MaxHP).times(maxHPKept).times(rc.fightsLeft / fightsInSight)
	return worth + points(in.Gold()).times(either(rc.shopsLeft, goldWorth, 0.01))
}
