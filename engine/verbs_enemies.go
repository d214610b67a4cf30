package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var summonVerb = verbRules{
	repeated: func(r *Run, a *application) bool { return r.summon(a.source, a.effect.Enemy, a.hp) },
	landing:  &landing{kind: Arrived, counted: true},
}

// Once the keeper's turn has ended, what was shown is what happens, and an interrupt waits for the next intent.
var intendVerb = verbRules{
	onFighter: func(r *Run, a *application) {
		f, move := &r.s.Fighters[a.to], a.effect.Intended
		switch {
		case f.Enemy != move.Enemy: // it has changed its form since
		case r.turnIsOver():
			f.Next = int8(move.Index + 1)
		case int(f.Move) != move.Index:
			f.Move, f.Streak = int8(move.Index), 1
			r.log.add(Event{Kind: IntentChanged, Source: a.source, Fighter: a.to, Move: move.Move().Title})
		}
	},
}

var becomeVerb = verbRules{
	once: func(r *Run, a *application) {
		dead := !r.s.Fighters[a.owner].alive()
		if a.owner != Keeper && (!dead || r.livingEnemies() < content.MostEnemies) {
			r.become(a.source, a.owner, a.effect.Enemy)
		}
	},
}

func (r *Run) become(source Source, who int, def *content.Enemy) {
	f := &r.s.Fighters[who]
	*f = fighter{Enemy: def, Vitals: f.Vitals, Statuses: f.Statuses, Move: noMove}
	r.s.hooks |= def.Hooks
	r.s.Fight.Used = slices.DeleteFunc(r.s.Fight.Used, func(u use) bool { return int(u.Enemy) == who })
	n := Number{Result: f.HP}
	if !f.alive() {
		r.countThings(len(r.found))
		r.found = r.found[:0]
		n = r.plainQuantity(content.QEnemyHP, def.HP)
		f.Vitals = Vitals{HP: max(1, n.Result), MaxHP: max(1, n.Result)}
	}
	r.log.vitals(Transformed, source, who, n, 0)
	r.countThings(len(f.Statuses) + len(def.Statuses))
	for i := len(f.Statuses) - 1; i >= 0; i-- {
		if s := f.Statuses[i]; s.Def.Harmful {
			r.changeStacks(Source{}, who, s.Def, Number{Result: -s.Count})
		}
	}
	for _, grant := range def.Statuses {
		r.changeStacks(Source{}, who, grant.Status, Number{Result: grant.Amount})
	}
	if !r.turnIsOver() {
		r.chance.reveal()
		r.chooseIntent(who)
	}
}

var fleeVerb = verbRules{
	onFighter: func(r *Run, a *application) {
		if a.to != Keeper {
			r.s.Fighters[a.to].HP = 0
			r.log.vitals(Fled, a.source, a.to, Number{}, 0)
		}
	},
}
