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
		case move == nil:
			if a.to != Keeper && !r.turnIsOver() {
				r.reconsider(a.source, a.to)
			}
		case f.Enemy != move.Enemy: // it has changed its form since
		case r.turnIsOver():
			f.Next = int8(move.Index + 1)
		case int(f.Move) != move.Index:
			f.Move, f.Streak = int8(move.Index), 1
			r.namePane(f)
			r.log.add(Event{Kind: IntentChanged, Source: a.source, Fighter: a.to, Move: move.Move().Title})
		}
	},
}

// reconsider has an enemy choose its intent again, as it would after a round.
func (r *Run) reconsider(source Source, who int) {
	f := &r.s.Fighters[who]
	shown, named := f.Move, f.Named
	r.chance.reveal()
	if r.chooseIntent(who); f.Move == shown && f.Named == named {
		return
	}
	changed := Event{Kind: IntentChanged, Source: source, Fighter: who}
	if f.Move >= 0 {
		changed.Move = f.Enemy.Moves[f.Move].Title
	}
	r.log.add(changed)
}

var becomeVerb = verbRules{
	once: func(r *Run, a *application) {
		dead := !r.s.Fighters[a.owner].alive()
		if a.owner != Keeper && (!dead || r.livingEnemies() < content.MostEnemies) {
			r.become(a.source, a.owner, a.effect.Enemy, a.hp)
		}
	},
}

// become gives the enemy that much HP, out of the form's. With 0 it keeps what it has, or if dead has all of the form's.
func (r *Run) become(source Source, who int, def *content.Enemy, hp int64) {
	f := &r.s.Fighters[who]
	*f = fighter{Enemy: def, Vitals: f.Vitals, Statuses: f.Statuses, Worn: f.Worn, Move: noMove, fighterHooks: f.fighterHooks}
	r.addEnemyHooks(f)
	r.s.Fight.Used = slices.DeleteFunc(r.s.Fight.Used, func(u use) bool { return int(u.Enemy) == who })
	n := Number{Result: f.HP}
	if !f.alive() || hp > 0 {
		r.countThings(len(r.found))
		r.found = r.found[:0]
		n = r.plainQuantity(content.QEnemyHP, def.HP)
		if !f.alive() {
			f.Shield = 0
		}
		f.MaxHP = max(1, n.Result, hp)
		if f.HP = f.MaxHP; hp > 0 {
			f.HP, n = hp, Number{Result: hp}
		}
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
	r.wearOwnPanes(who)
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
			r.shedAll(a.to)
		}
	},
}
