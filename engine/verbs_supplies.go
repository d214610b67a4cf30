package engine

import "github.com/glasswick/glasswick/engine/content"

var goldVerb = verbRules{
	modify:  func(r *Run, a *application) { a.Number = r.plainQuantity(content.QGold, a.Result) },
	once:    func(r *Run, a *application) { a.landed = r.changeGold(a.source, a.Number) },
	landing: &landing{kind: GoldChanged},
}

var loseGoldVerb = verbRules{
	once:    func(r *Run, a *application) { a.landed = -r.changeGold(a.source, Number{Result: -a.Result}) },
	landing: &landing{kind: GoldChanged},
	inEvent: optionRules{
		statedCost: func(e *content.Effect) (gold, hp int64) { return max(e.Amount, e.UpTo), 0 },
		unpaid:     NotEnoughGold,
	},
}

var oilVerb = verbRules{
	repeated: func(r *Run, _ *application) bool {
		return len(r.lib.Oils) > 0 && r.gainOil(r.chance.oil(r.lib.Oils))
	},
	landing: &landing{kind: OilGained, counted: true},
	inEvent: optionRules{useless: OilsFull},
}

// changeGold adds gold, or takes what there is of it if n is negative. It returns the change.
func (r *Run) changeGold(source Source, n Number) int64 {
	before := r.s.Gold
	r.s.Gold = max(0, sum(before, n.Result))
	if r.s.Gold != before {
		r.log.goldChanged(source, r.s.Gold-before, n.Ledger)
	}
	if r.s.Gold > before {
		r.fire(content.GoldGained, &facts{other: nobody, amount: r.s.Gold - before})
	}
	return r.s.Gold - before
}

func (r *Run) gainOil(oil *content.Oil) bool {
	if len(r.s.Oils) >= content.MostOils {
		return false
	}
	r.s.Oils = with(r.s.Oils, oil)
	r.log.oils(OilGained, oil, Keeper)
	return true
}
