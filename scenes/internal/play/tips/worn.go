package tips

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// WornText says what a card's pane does for an enemy that wears it.
func WornText(card engine.Card) string {
	if text := wording.Worn(card.Faces()); text != "" {
		return text
	}
	return say.Text("It does nothing for an enemy.")
}

// WornNote says what one of an enemy's panes does on a turn, or why it does nothing.
func (x Explainer) WornNote(worn []engine.WornPane, place int, turn int64) ui.Note {
	pane := &worn[place]
	note := ui.Note{Title: say.Text("Wears %s", pane.Title()), Icon: x.Art(&pane.Def.Info), Body: WornText(pane.Card)}
	if pane.Stolen {
		note.Title = say.Text("Wears your %s", pane.Title())
	}
	switch engine.WornStateOf(worn, place, turn) {
	case engine.WornOutranked:
		note.Body = say.Text("Another %s already does this.", pane.Def.Title)
	case engine.WornWaiting:
		note.Body = say.Text("From next turn: %s", note.Body)
	case engine.WornWorks, engine.WornUseless:
	}
	return note
}

// WornNotes is [Explainer.WornNote] with the words that it uses, and the pane as the keeper would have it.
func (x Explainer) WornNotes(worn []engine.WornPane, place int, turn int64) []ui.Note {
	faces := worn[place].Faces()
	own := ui.Note{Title: say.Text("In your lantern"), Body: wording.Passive(&faces.Pane, 1)}
	return distinct(slices.Concat([]ui.Note{x.WornNote(worn, place, turn)}, x.passiveNotes(&faces.Worn), []ui.Note{own, TermNote(wording.TermWorn)}))
}

// TurnedNotes says what some enemies could make of one of the keeper's cards: of its pane if they wear any, and of its action if they mimic.
func TurnedNotes(card engine.Card, enemies []*content.Enemy) (notes []ui.Note) {
	var wears, mimics bool
	for _, enemy := range enemies {
		content.Visitor{Effect: func(e *content.Effect) {
			wears, mimics = wears || e.Do == content.DoWear || e.Do == content.DoStealPane, mimics || e.Do == content.DoMimic
		}}.Enemy(enemy)
	}
	if text := wording.Mimicked(card.Faces()); mimics && text != "" {
		notes = append(notes, ui.Note{Title: say.Text("If mimicked, before bonuses"), Body: text})
	} else if mimics {
		notes = append(notes, ui.Note{Title: say.Text("Never mimicked"), Body: say.Text("Its action means nothing to an enemy.")})
	}
	if wears {
		notes = append(notes, ui.Note{Title: say.Text("If an enemy wears it"), Body: WornText(card)})
	}
	return notes
}
