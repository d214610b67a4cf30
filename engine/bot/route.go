package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// hpCosts are the HP that a fight of each tier is expected to cost.
type hpCosts [content.BossTier + 1]points

func defaultHPCosts(in engine.Inspector) hpCosts {
	most := points(in.Vitals(engine.Keeper).MaxHP)
	return hpCosts{most.times(easyHPCost), most.times(fightHPCost), most.times(eliteHPCost), most.times(bossHPCost)}
}

// hpSteps is how many levels of HP the odds are worked out for.
const hpSteps = 10

// oddsByHP is how promising the rest of the act is, for each tenth of max HP: the
// odds of coming through it, raised by what is gained on the way.
type oddsByHP [hpSteps + 1]points

// at returns the odds with that share of max HP.
func (p *oddsByHP) at(share points) points {
	x := max(0, min(share, 1)).times(hpSteps)
	i := min(int(x), hpSteps-1)
	return p[i] + (p[i+1] - p[i]).times(x-points(i))
}

// A routeMap holds the odds on entering each room that can still be reached.
type routeMap struct {
	rooms   []oddsByHP
	reached []bool
	// onward is the odds on leaving the present room.
	onward oddsByHP

	// What is still to come decides what strength and gold are worth.
	allFights, fightsLeft points
	shopsLeft             bool
}

// compute works back from the boss, taking the best way on for each HP.
func (m *routeMap) compute(in engine.Inspector, t hpCosts) {
	nodes, path := in.Map()
	floors := nodes[len(nodes)-1].Floor
	m.allFights = bossFights + points(floors-len(path)-1+floors*in.ActsLeft()).times(fightShare)
	m.fightsLeft = min(m.allFights, fightsInSight)
	m.shopsLeft = in.ActsLeft() > 0
	m.rooms = slices.Grow(m.rooms[:0], len(nodes)+1)[:len(nodes)+1]
	m.reached = append(m.reached[:0], make([]bool, len(nodes)+1)...)
	next := in.Reachable()
	for _, node := range nodes {
		m.reached[node.ID] = m.reached[node.ID] || slices.Contains(next, node.ID)
		if m.reached[node.ID] {
			m.shopsLeft = m.shopsLeft || rooms[node.Room].takesGold
			for _, id := range node.Next {
				m.reached[id] = true
			}
		}
	}
	for _, node := range slices.Backward(nodes) {
		if m.reached[node.ID] {
			m.rooms[node.ID] = m.entering(in, node, t)
		}
	}
	if len(path) == 0 { // the boon is judged apart from the route
		next = nil
	}
	m.onward = m.best(next)
}

// best is the odds with a choice of rooms. With none, the act is as good as over.
func (m *routeMap) best(next []int) (p oddsByHP) {
	for i := range p {
		p[i] = either(len(next) == 0, 1, 0)
		for _, id := range next {
			p[i] = max(p[i], m.rooms[id][i])
		}
	}
	return p
}

func (m *routeMap) entering(in engine.Inspector, node engine.Node, t hpCosts) (p oddsByHP) {
	room, act := rooms[node.Room], in.Boss().Act
	var hpCost points // as a share of max HP
	if room.tier != nil {
		hpCost = t[room.tier(act, node)] / points(in.Vitals(engine.Keeper).MaxHP)
	}
	if room.endsAct {
		for i := 1; i <= hpSteps; i++ {
			p[i] = survival(points(i)/hpSteps, hpCost)
		}
		return p
	}
	then, gain := m.best(node.Next), 1+room.spoils(in, node).times(m.fightsLeft)/oddsWorth
	rests := room.heals != nil && mayRest(in.Collection().Lantern)
	for i := 1; i <= hpSteps; i++ {
		hp := points(i) / hpSteps
		p[i] = then[i]
		if hpCost > 0 { // a fight goes well, as usual or badly
			p[i] = then.at(hp-hpCost.times(0.4)).times(0.35) + then.at(hp-hpCost).times(0.45) + then.at(hp-hpCost.times(badFight)).times(0.2)
		}
		// However bad it looks, more HP is better than less.
		p[i] = max(p[i].times(gain), then[i].times(0.01)/(1+hpCost.times(10)))
		if rests {
			p[i] = max(p[i], then.at(hp+room.heals(act)))
		}
	}
	return p
}

// mayRest reports whether no pane forbids resting.
func mayRest(lantern []engine.Pane) bool {
	return !slices.ContainsFunc(lantern, func(pane engine.Pane) bool { return pane.Faces().Pane.Hooks&content.BanResting.Hook() != 0 })
}

// survival is the odds of outlasting a fight, given HP and its cost as shares of max HP.
func survival(hp, hpCost points) points {
	x := hp / max(min(hpCost, worstBoss), 0.05)
	x = x.times(x)
	x = x.times(x)
	return x / (1 + x)
}

// bestTravel takes the room with the best odds.
func (m *routeMap) bestTravel(in engine.Inspector, legal []engine.Command) engine.Command {
	best, hp := legal[0], hpShare(in)
	for _, travel := range legal {
		if m.rooms[travel.Item].at(hp) > m.rooms[best.Item].at(hp) {
			best = travel
		}
	}
	return best
}

func hpShare(in engine.Inspector) points {
	v := in.Vitals(engine.Keeper)
	return points(v.HP) / points(v.MaxHP)
}

// healthWorth judges going on with one share of max HP in place of another.
func (m *routeMap) healthWorth(share, before points) points {
	then, now := m.onward.at(share), m.onward.at(before)
	return ratio(then-now, then+now).times(2 * oddsWorth) // close to the logarithm of their ratio
}
