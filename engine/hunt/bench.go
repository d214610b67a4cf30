package hunt

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// The enemies of a trial.
const (
	// wallHP is more than any fair set deals, and leaves room to work out shares of it.
	wallHP    = 1_000_000_000_000
	feebleHP  = 4
	lightBlow = 5
)

// A bench stages tactics as fights. It keeps its memory from one to the next, and so serves one goroutine.
type bench struct {
	*pool
	player
	fight, aside engine.Run
	given        content.Given
	dummies      map[dummy]*content.Enemy
}

// A dummy is an enemy as a scenario gives it.
type dummy struct{ hp, attack int64 }

// stakes are the HP and the enemy that a kind of trial needs.
type stakes struct {
	hp, maxHP int64
	enemy     dummy
	// energy, unless it is nil, replaces the first turn's.
	energy *int64
}

func newBench() *bench {
	return &bench{dummies: map[dummy]*content.Enemy{}, player: player{lastCommand: -1}}
}

// usualStakes are the keeper's own HP, against an enemy that cannot be killed. A set
// that reads its enemy's HP gets one with just enough to show the greatest burst.
func (b *bench) usualStakes(t *tactic) stakes {
	s := stakes{hp: b.keeper.HP, maxHP: b.keeper.HP, enemy: dummy{hp: wallHP}}
	if t.hurt {
		s.hp = (s.hp + 3) / 4
	}
	if t.attacked {
		s.enemy.attack = lightBlow
	}
	if cards := t.set(); cards.traits().has(readsEnemyHP) {
		s.enemy.hp = b.worth.limit(cards, burstTurns)
	}
	return s
}

// stage starts a tactic's fight. It reports false if no run could be in that position.
func (b *bench) stage(t *tactic, s stakes) bool {
	g := &b.given
	*g = content.Given{
		Keeper: b.keeper, Lantern: t.lantern, Room: content.FightRoom, HP: s.hp, MaxHP: s.maxHP, Gold: b.keeper.Gold, Energy: s.energy,
		Hand: g.Hand[:0], Draw: g.Draw[:0], Panes: g.Panes[:0], Enemies: g.Enemies[:0], Counters: g.Counters[:0],
	}
	b.dealCards(t)
	if len(g.Hand) == 0 || int64(len(g.Panes)) > b.lanternOf(t).MostSlots {
		return false
	}
	g.Enemies = append(g.Enemies, b.foe(s.enemy))
	if t.crowded {
		feeble := b.foe(dummy{hp: feebleHP})
		g.Enemies = append(g.Enemies, feeble, feeble)
	}
	b.fight.Restage(b.lib, g)
	b.begin(&b.fight, t)
	return true
}

func (b *bench) dealCards(t *tactic) {
	g := &b.given
	deal := func(c content.Copy) {
		if len(g.Hand) < engine.TurnHand {
			g.Hand = append(g.Hand, c)
		} else {
			g.Draw = append(g.Draw, c)
		}
	}
	setStartingPane := func(side content.Side) {
		if def := b.keeper.Pane; t.startingPane == side && def != nil && !t.isPiece(def) {
			g.Panes = append(g.Panes, content.Copy{Def: def})
		}
	}
	setStartingPane(content.ToLeft)
	for _, p := range t.pieces {
		if p.set {
			g.Panes = append(g.Panes, p.form())
		} else {
			deal(p.form())
		}
		for _, k := range p.def.Counters {
			if t.charged && chargeable(k) && p.gives[topic{counter: k}] {
				g.Counters = append(g.Counters, content.Reading{Counter: k, Amount: k.AtMost, Card: p.form()})
			}
		}
	}
	setStartingPane(content.ToRight)
	for _, def := range t.extras {
		deal(content.Copy{Def: def})
	}
}

// chargeable reports whether a counter can be expected to be full by the end of a run.
func chargeable(k *content.Counter) bool {
	return k.Lasts == content.PerRun && k.AtMost <= smallCounter
}

func (b *bench) lanternOf(t *tactic) *content.Lantern {
	switch {
	case t.lantern != nil:
		return t.lantern
	case len(b.lib.Lanterns) > 0:
		return b.lib.Lanterns[0]
	}
	return content.PlainLantern
}

func (b *bench) foe(d dummy) content.Foe {
	if b.dummies[d] == nil {
		b.dummies[d] = content.Dummy(d.hp, d.attack)
	}
	return content.Foe{Enemy: b.dummies[d]}
}

// dealt is the HP that the enemy has lost, which is all of it once the fight is won.
func (b *bench) dealt() int64 {
	in := b.run.Inspect()
	if in.Fighters() <= foe {
		return b.given.Enemies[0].Enemy.HP
	}
	return in.Vitals(foe).MaxHP - in.Vitals(foe).HP
}
