package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// describe plays a finding once more, to write it down.
func (b *bench) describe(found *champion, g goal) Finding {
	cards := found.set()
	f := Finding{Kind: g.kind(), Cards: cards.ids(), Keeper: b.keeper.ID, Size: found.size, Unit: found.unit, Turn: found.turn}
	s := b.record(found, g)
	if found.lantern != nil {
		f.Lantern = found.lantern.ID
	}
	if f.Kind == Burst {
		f.Limit = b.inUnit(b.bar(cards, g), f.Unit)
	}
	if f.Unit == Blow {
		f.Attack = &Attack{b.attack.ID, b.attackDamage}
	}
	if f.Kind == Loop {
		f.Damage = b.dealt()
	}
	f.Uses, f.With = s.uses(&found.tactic), s.company(&b.given, &found.tactic)
	f.Scenario = s.yaml(b.lib, &b.given, &f)
	return f
}

// inUnit is the least size that scores that much as a burst, with the tactic that was last staged.
func (b *bench) inUnit(score int64, unit Unit) int64 {
	per, of := int64(1), int64(1)
	if unit == Blow {
		per, of = b.blowDivisor(), b.worth.ordinary()
	}
	if unit == MaxHP {
		of = maxHPWorth
	}
	return (score*per + of - 1) / of
}

// record leaves the bench at the end of a finding's scenario, and returns the commands that led there.
func (b *bench) record(found *champion, g goal) *script {
	t := &found.tactic
	stakes := b.stakesFor(t, g)
	defer func() { b.script, b.lastCommand = nil, -1 }()
	replay := func() *script {
		b.script, b.lastCommand = new(script), found.commands
		b.stage(t, stakes)
		for b.active() {
			b.playTurn(g.mostPlays())
		}
		return b.script
	}
	s := replay()
	switch cards := found.set(); {
	case g == stalling: // the enemy is to fall at the next blow
		stakes.enemy.hp = b.dealt() + 1
		s, b.lastCommand = replay(), -1
		b.finish()
	case !cards.traits().has(readsEnemyHP): // a rounder number is easier to read, and changes nothing
		for stakes.enemy.hp = 1000; stakes.enemy.hp < min(2*b.dealt(), wallHP); {
			stakes.enemy.hp *= 10
		}
		s = replay()
	}
	return s
}

func (b *bench) stakesFor(t *tactic, g goal) stakes {
	switch {
	case g <= longTurn:
		return b.usualStakes(t)
	case g == endlessTurns:
		return b.lethalStakes(t)
	}
	return b.stallStakes(t)
}

// uses says what was done with each piece, in the lantern's order and then the hand's.
func (s *script) uses(t *tactic) (uses []Use) {
	for _, set := range []bool{true, false} {
		for _, p := range t.pieces {
			if p.set != set {
				continue
			}
			did := func(do engine.CommandType) bool {
				return slices.ContainsFunc(s.steps, func(st step) bool { return st.Type == do && st.card.Def == p.def })
			}
			uses = append(uses, Use{
				Card: p.def.ID, Tempered: p.tempered, Set: set,
				Broken: set && did(engine.Break), Lit: !set && did(engine.Light), Played: !set && did(engine.Play),
			})
		}
	}
	return uses
}

// company returns the ids of the keeper's starting cards that had a part: those that were played, and the pane.
func (s *script) company(g *content.Given, t *tactic) (ids []string) {
	for _, pane := range g.Panes {
		if !t.isPiece(pane.Def) {
			ids = append(ids, pane.Def.ID)
		}
	}
	for _, st := range s.steps {
		if st.Type == engine.Play && slices.Contains(t.extras, st.card.Def) && !t.isPiece(st.card.Def) {
			ids = append(ids, st.card.Def.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
