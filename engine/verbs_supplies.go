package engine

import "github.com/glasswick/glasswick/engine/content"

var goldVerb = verbRules{
	modify:  func(r *Run, a *application) { a.Number = r.plainQuantity(content.QGold, a.Result) },
	once:    func(r *Run, a *application) { r.changeGold(a.source, a.Number) },
	landing: &landing{kind: GoldChanged},
}

var loseGoldVerb = verbRules{
	once:    func(r *Run, a *application) { r.changeGold(a.source, Number{Result: -a.Result}) },
	landing: &landing{kind: GoldChanged},
	inEvent: optionRules{
		statedCost: func(e *content.Effect) (gold, hp int64) { return e.Amount, 0 },
		unpaid:     NotEnoughGold,
	},
}

var oilVerb = verbRules{
	repeated: func(r *Run, _ *content.Effect, _ Source) bool { return len(r.lib.Oils) > 0 && r.gainOil(r.rollOil()) },
	landing:  &landing{kind: OilGained, counted: true},
	inEvent:  optionRules{useless: OilsFull},
}
