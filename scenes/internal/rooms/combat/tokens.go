package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/play/vitals"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// pending is what the keeper has coming: effects that were put off, and extra turns.
type pending struct {
	promises   []engine.Promise
	extraTurns int64
}

func (p pending) notes() (notes []ui.Note) {
	for i := range p.promises {
		notes = append(notes, tips.PromiseNote(&p.promises[i]))
	}
	if p.extraTurns > 0 {
		notes = append(notes, tips.ExtraTurnsNote(p.extraTurns))
	}
	return notes
}

// tokens are all that a fighter wears besides its statuses.
type tokens struct {
	counters             []engine.CounterValue
	promises, extraTurns int64
	// nature is the enemy's kind, if it has rules of its own. Nothing else on the field would show them.
	nature *content.Enemy
}

func (t tokens) equal(other tokens) bool {
	return slices.Equal(t.counters, other.counters) && t.promises == other.promises && t.extraTurns == other.extraTurns && t.nature == other.nature
}

// tokensOf gives a fighter its own counters and those of its statuses. The keeper also has the run's, and what is pending.
func (s *fight) tokensOf(who int) (t tokens) {
	marks, fighter := s.session.Marks, &s.session.Shown().Fighters[who]
	for _, stack := range fighter.Statuses {
		t.counters = append(t.counters, marks.OnStatus(who, stack.Def)...)
	}
	t.counters = append(t.counters, marks.OnFighter(who, fighter.Enemy)...)
	if who == engine.Keeper {
		t.counters = append(t.counters, marks.OnRun()...)
		t.promises, t.extraTurns = int64(len(s.pending.promises)), s.pending.extraTurns
	} else if len(fighter.Enemy.Passive.Rules) > 0 {
		t.nature = fighter.Enemy
	}
	return t
}

func (s *fight) tokenChips(who int, t tokens) (chips []chip) {
	add := func(id string, info *content.Info, icon paint.Art, n int64, tip func() []ui.Note) {
		text := phrase.Number(n)
		chips = append(chips, chip{Chip: vitals.Chip{Icon: icon, Text: text, Count: text, Colour: paint.Sky}, info: info, id: id, tip: tip})
	}
	if def := t.nature; def != nil {
		chips = append(chips, chip{
			Chip: vitals.Chip{Icon: s.session.Art(&def.Info), Text: "!", Count: "!", Colour: paint.Gold}, info: &def.Info,
			id: ui.ID("nature", who), tip: func() []ui.Note { return s.session.EnemyRules(def) },
		})
	}
	for _, c := range t.counters {
		id := ui.ID("counter", who) + ":" + c.Def.ID
		if c.Status != nil {
			id += ":" + c.Status.ID
		}
		add(id, &c.Def.Info, s.session.Art(&c.Def.Info), c.Value, func() []ui.Note { return s.session.CounterNotes(c) })
	}
	if t.promises > 0 {
		add("promises", nil, paint.Scenery("word_promise"), t.promises, func() []ui.Note { return pending{promises: s.pending.promises}.notes() })
	}
	if t.extraTurns > 0 {
		add("extra-turns", nil, paint.Scenery("word_turn"), t.extraTurns, pending{extraTurns: t.extraTurns}.notes)
	}
	return chips
}
