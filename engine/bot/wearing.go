package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A theft costs what a crack does, and the thief gains about as much.
var stealPaneVerb = verbValue{
	worth: func(a *appraiser, _ *content.Effect, _ owner, _ points) points { return -a.crackCost().times(2) },
}

// wornBy is what an enemy's panes cost the keeper each turn, once they work.
func (a *appraiser) wornBy(in engine.Inspector, who int) (cost points) {
	worn := in.Worn(who)
	for i := range worn {
		if engine.WornStateOf(worn, i, in.Turn()+1) != engine.WornWorks {
			continue
		}
		rules, o := worn[i].Faces().Worn.Rules, owner{scope: &scope{enemy: in.Enemy(who), fighter: who}}
		for j := range rules {
			cost -= a.rule(&rules[j], o)
		}
	}
	return cost
}

// wornPrint is of which panes an enemy wears.
func wornPrint(worn []engine.WornPane) (h uint64) {
	for i := range worn {
		h = mix(h, uint64(worn[i].UID))
	}
	return h
}
