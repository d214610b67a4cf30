// Package help is the page that tells how to play.
package help

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// New returns the page for a library, as an overlay.
func New(host screen.Host, lib *content.Library) screen.Screen {
	return &widget.NotesPage{Host: host, Title: say.Text("How to play"), Notes: slices.Concat(ownNotes(lib), ruleNotes(lib), controlNotes(host))}
}

func ownNotes(lib *content.Library) (notes []ui.Note) {
	for _, note := range lib.Theme().HowToPlay {
		notes = append(notes, ui.Note{Title: note.Title, Body: note.Text})
	}
	return notes
}

func ruleNotes(lib *content.Library) []ui.Note {
	run := say.Text("The climb")
	if lib.Game().Standalone {
		run = say.Text("A run")
	}
	notes := []ui.Note{
		{Title: run, Body: say.Text("Pick a way up the map and beat the boss at the top. HP does not come back by itself. The run is saved after everything that you do.")},
		{Title: say.Text("Fights"), Body: say.Text("Select a card, then choose what lights up. Each card costs energy, which refills every turn. Enemies show what they will do, and End turn shows what that will cost you.")},
		{Title: wording.TermShield.Name(), Body: wording.TermShield.Meaning()},
	}
	if wording.TermPane.AppliesTo(lib) {
		notes = append(notes, ui.Note{Title: say.Text("Two faces"), Body: say.Sentences(wording.TermPane.Meaning(), say.Text("Set the card at a kiln or a shop, and it leaves your deck. You cannot have both."))})
	}
	for _, term := range [...]wording.Term{wording.TermLight, wording.TermKeep, wording.TermBreak} {
		if term.AppliesTo(lib) {
			notes = append(notes, ui.Note{Title: term.Name(), Body: term.Meaning()})
		}
	}
	return append(notes, []ui.Note{
		{Title: say.Text("The ledger"), Body: say.Sentences(wording.TermLedger.Meaning(), say.Text("What the preview says is what happens. Press and hold, or hover, to have anything explained."))},
		{Title: say.Text("Undo"), Body: say.Text("You can take back a play until a draw or a roll shows you something new.")},
		{Title: say.Text("Slips"), Body: say.Text("What cannot be undone ignores a doubled press, and one that comes just as the screen changes. Pause, and press again.")},
		{Title: say.Text("Hints"), Body: say.Text("Hint, in a fight or in the menu, shows what a bot would do next. The run's result will say that it used hints.")},
	}...)
}

// controlNotes tell how to play with the keys as they are bound, and with a gamepad.
func controlNotes(host screen.Host) []ui.Note {
	var keys, buttons []string
	for i, action := range keymap.Actions {
		keys = append(keys, say.Text("%s: %s.", action.Title.Text(), host.Settings().Keys[i]))
		if !action.Key.Moves() || action.Key >= ui.Next {
			buttons = append(buttons, say.Text("%s: %s.", action.Title.Text(), action.Button))
		}
	}
	key := func(k ui.Key) keymap.Name { return host.Settings().Keys[keymap.Index(k)] }
	picking := say.Text("A digit selects a card, %s and %s choose its target, and %s plays it.", key(ui.Left), key(ui.Right), key(ui.Confirm))
	return []ui.Note{
		{Title: say.Text("Keys"), Body: say.Sentences(picking, say.Sentences(keys...))},
		{Title: say.Text("Gamepad"), Body: say.Sentences(say.Text("The d-pad or the left stick moves the focus, and the right stick scrolls."), say.Sentences(buttons...))},
		{Title: say.Text("Explanations"), Body: say.Text("Press %s to have the focus explained. Then move to read about everything else on the screen.", host.Controller().Legend(ui.Inspect))},
	}
}
