package engine

import "github.com/glasswick/glasswick/engine/content"

var crackVerb = verbRules{
	repeated: func(r *Run, _ *content.Effect, source Source) bool { return r.crackPane(source) },
	landing:  &landing{kind: PaneCracked, counted: true},
}

var mendVerb = verbRules{
	repeated: func(r *Run, _ *content.Effect, source Source) bool { return r.mendPane(source) },
	landing:  &landing{kind: PaneMended, counted: true},
}

var slotVerb = verbRules{
	once:    func(r *Run, _ *application) { r.gainSlot() },
	landing: &landing{kind: SlotGained, counted: true},
	inEvent: optionRules{useless: LanternAtLargest},
}

var setCardVerb = verbRules{
	pick: &pickRules{
		candidates: func(r *Run, _ *content.Effect) []Card {
			if len(r.s.Deck) == 1 && !r.lanternFull() { // no pane would come back in place of the last card
				return nil
			}
			return r.s.Deck
		},
		take: func(r *Run, _ *content.Effect, _ Source, c Command) { r.setCard(c.Card, c.Swap) },
		sets: true,
	},
	inEvent: optionRules{useless: LastCard},
}
