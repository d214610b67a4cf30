package engine

import "github.com/glasswick/glasswick/engine/content"

var crackVerb = verbRules{
	repeated: func(r *Run, a *application) bool { return r.crackPane(a.source) },
	landing:  &landing{kind: PaneCracked, counted: true},
}

var mendVerb = verbRules{
	repeated: func(r *Run, a *application) bool { return r.mendPane(a.source) },
	landing:  &landing{kind: PaneMended, counted: true},
}

var slotVerb = verbRules{
	once:    func(r *Run, _ *application) { r.gainSlot() },
	landing: &landing{kind: SlotGained, counted: true},
	inEvent: optionRules{useless: LanternAtLargest},
}

var setCardVerb = verbRules{
	pick: &pickRules{
		// With room in the lantern, no pane would come back in place of the last card.
		open:   func(r *Run, _ *content.Effect) bool { return len(r.s.Deck) > 1 || r.lanternFull() },
		admits: func(r *Run, _ *content.Effect, card Card) bool { return card.Def.HasPane() && r.slotOf(card.UID) < 0 },
		take: func(r *Run, p *picked) int64 {
			r.setCard(p.card.UID, p.swap)
			return 1
		},
		sets: true,
	},
	inEvent: optionRules{useless: LastCard},
}
