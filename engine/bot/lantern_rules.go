package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A standalone game writes its own rules of play on its lantern. These are what a bot must know of them.

func actsBeforeCards(lantern *content.Lantern) bool {
	return slices.ContainsFunc(lantern.Passive.Rules, func(r content.Rule) bool { return r.On == content.BeforeCard })
}

// baseOf is what a quantity starts from with a lantern, which is usual unless a rule always replaces it.
func baseOf(lantern *content.Lantern, q content.Quantity, usual points) points {
	for i := range lantern.Passive.Rules {
		if r := &lantern.Passive.Rules[i]; r.Modify == q && r.Op == content.OpBase && r.If == nil {
			return points(r.Value)
		}
	}
	return usual
}
