package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// route takes the first step of the best path to the boss.
func route(g engine.Glance, legal []engine.Command) engine.Command {
	nodes, _ := g.Map()
	// A node leads only to later ones, so going backwards finds those already done.
	onward := make([]points, len(nodes)+1)
	for _, node := range slices.Backward(nodes) {
		var best points
		for i, next := range node.Next {
			if i == 0 || onward[next] > best {
				best = onward[next]
			}
		}
		// HP and gold will have changed by the later rooms, so those count for less.
		onward[node.ID] = roomWorth(g, node.Room) + best.times(0.85)
	}
	best := legal[0]
	for _, c := range legal {
		if onward[c.Item] > onward[best.Item] {
			best = c
		}
	}
	return best
}

// roomWorth weighs a room's gains against its risk, as the keeper now stands.
func roomWorth(g engine.Glance, room content.Room) points {
	v := g.Vitals(engine.Keeper)
	hurt := 1 - points(v.HP)/points(v.MaxHP)
	switch room {
	case content.FightRoom:
		return 2 - hurt.times(10)
	case content.EliteRoom:
		return 2 - hurt.times(30)
	case content.ShopRoom:
		return min(points(g.Gold())/20, 9)
	case content.KilnRoom:
		return 6 + hurt.times(6)
	case content.ReliquaryRoom:
		return 10
	default:
		return 3
	}
}
