package tips

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// EnemyHP is the HP that an enemy can arrive with.
func EnemyHP(def *content.Enemy) string {
	return say.Text("%s HP", phrase.Span(engine.Range{Min: def.HP, Max: def.HPUpTo}))
}

// EnemyTraits states an enemy's own rules, and the statuses and panes that it arrives with.
func (x Explainer) EnemyTraits(def *content.Enemy) []ui.Note {
	notes := x.EnemyRules(def)
	notes = notes[:min(1, len(notes))] // the page explains their words with those of the moves
	for _, grant := range def.Statuses {
		notes = append(notes, x.StackNote(engine.Stack{Def: grant.Status, Count: grant.Amount, Wait: grant.Status.Delay}))
	}
	for _, pane := range def.Panes {
		notes = append(notes, x.WornNote([]engine.WornPane{{Card: engine.Card{Def: pane.Def, Tempered: pane.Tempered}}}, 0, 0))
	}
	return notes
}

// MoveNotes states an enemy's moves, numbered.
func MoveNotes(def *content.Enemy) (notes []ui.Note) {
	for i := range def.Moves {
		move := &def.Moves[i]
		notes = append(notes, ui.Note{Title: fmt.Sprintf("%d. %s", i+1, move.Title), Body: wording.Move(move)})
	}
	return notes
}

// EnemyPage puts an enemy's description before its rules, and the words that they use after.
func (x Explainer) EnemyPage(def *content.Enemy, heading string) []ui.Note {
	about, effects := def.Description, EnemyEffects(def)
	if len(def.Moves) > 1 {
		about = say.Sentences(about, map[content.Order]string{content.InCycle: say.Text("Moves come in turn."), content.AtRandom: say.Text("Moves come at random.")}[def.Order])
	}
	mentioned := slices.DeleteFunc(content.Mentions(effects), func(s *content.Status) bool {
		return slices.ContainsFunc(def.Statuses, func(g content.Grant) bool { return g.Status == s })
	})
	notes := slices.Concat([]ui.Note{{Title: heading, Body: about}}, x.EnemyTraits(def), MoveNotes(def), x.StatusDefinitions(mentioned), x.EnemyCounters(def, nil))
	for _, boss := range x.Lib.Encounters {
		if boss.Drops != nil && !def.Minion && slices.Contains(boss.Enemies, def) {
			notes = append(notes, ui.Note{Title: say.Text("Boss card"), Body: say.Text("Its reward offers %s.", boss.Drops.Title)})
		}
	}
	for _, note := range x.GivenCards(effects) {
		if !slices.ContainsFunc(notes, func(n ui.Note) bool { return n.Body == note.Body }) {
			notes = append(notes, note)
		}
	}
	return notes
}

// EnemyEffects lists what an enemy's moves and rules do, and the statuses that it arrives with.
func EnemyEffects(def *content.Enemy) (effects []content.Effect) {
	v := content.Visitor{Effect: func(e *content.Effect) { effects = append(effects, *e) }}
	v.Enemy(def)
	for _, grant := range def.Statuses {
		v.Passive(&grant.Status.Passive)
	}
	return effects
}
