package review

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
)

// spareHP is the log-odds that all of the keeper's HP is worth with no danger in sight: a kiln need not be spent on it.
const spareHP = 0.3

// fightCosts is how a fight's cost varies: each multiple of the mean, with its share of fights.
var fightCosts = [...]struct{ times, share float64 }{{0.3, 0.25}, {0.8, 0.35}, {1.3, 0.28}, {2.35, 0.12}}

const hpLevels = 20

// A curve is a chance for each level of HP.
type curve [hpLevels + 1]float64

// at returns the chance with a share of max HP.
func (c *curve) at(share float64) float64 {
	x := max(0, min(share, 1)) * hpLevels
	i := min(int(x), hpLevels-1)
	return c[i] + (c[i+1]-c[i])*(x-float64(i))
}

// A way is the rest of an act, as seen from a checkpoint.
type way struct {
	nodes []engine.Node
	rooms []bot.Forecast
	// first are the rooms that can be entered from floor, which is counted within the act.
	first []int
	floor int
	// climbed counts floors through the whole run.
	climbed, actsLeft int
	// dusk is a share of the highest.
	dusk, maxHP float64
	danger      danger
}

// wayFrom leaves the danger to be measured.
func wayFrom(in engine.Inspector, dusk int) *way {
	nodes, path := in.Map()
	w := &way{
		nodes: nodes, first: in.Reachable(), floor: len(path), climbed: in.Floor(), actsLeft: in.ActsLeft(),
		dusk: float64(dusk) / float64(max(1, len(in.Library().Dusks))), maxHP: float64(in.Vitals(engine.Keeper).MaxHP),
	}
	for _, node := range nodes {
		w.rooms = append(w.rooms, bot.ForecastRoom(in, node))
	}
	return w
}

// An outlook is the chance to win from each place in the rest of an act, with the deck of its checkpoint.
type outlook struct {
	*way
	// entering is the chance of coming through the act from each room, and later that of the acts after it.
	entering []curve
	later    float64
}

// outlook works back from the boss, taking the safest way on for each level of HP.
func (m *model) outlook(w *way) *outlook {
	o := &outlook{way: w, entering: make([]curve, len(w.nodes))}
	for i, node := range slices.Backward(w.nodes) {
		room, floors := w.rooms[i], float64(node.Floor-w.floor-1)
		if floors < 0 {
			break
		}
		var cost float64
		if room.Fights {
			cost = w.danger[room.Tier] / w.maxHP * m.shrinkage(w, floors)
		}
		if room.Fights && room.Tier == content.BossTier {
			o.entering[i], o.later = m.againstBoss(w, cost, floors)
		} else {
			o.entering[i] = through(o.safest(node.Next), cost*m.fightSkill, room.Heals)
		}
	}
	return o
}

// through returns the chances before a room that costs or heals a share of max HP, given those after it.
func through(then curve, cost, heals float64) (c curve) {
	for level := 1; level <= hpLevels; level++ {
		for _, fight := range fightCosts {
			c[level] += fight.share * then.at(float64(level)/hpLevels-cost*fight.times+heals)
		}
	}
	return c
}

func (o *outlook) safest(nodes []int) (c curve) {
	for _, id := range nodes {
		for level := range c {
			c[level] = max(c[level], o.entering[id-1][level])
		}
	}
	return c
}

// chance is that of winning with some HP, and a choice of rooms to enter next. With no rooms, the act is over.
func (o *outlook) chance(next []int, hp int64) float64 {
	if len(next) == 0 {
		return o.later
	}
	share, onward := float64(hp)/o.maxHP, o.safest(next)
	return shifted(onward.at(share)*o.later, spareHP*(share-1))
}

// chanceAfter is that of a run that has done with its room.
func (o *outlook) chanceAfter(in engine.Inspector) float64 {
	if in.ActsLeft() < o.actsLeft {
		return o.later
	}
	return o.chance(in.Reachable(), in.Vitals(engine.Keeper).HP)
}
