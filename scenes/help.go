package scenes

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func helpNotes() []ui.Note {
	return []ui.Note{
		{Title: say.Text("The climb"), Body: say.Text("Pick a way up the map and beat the boss at the top. HP does not come back by itself. The run is saved after everything that you do.")},
		{Title: say.Text("Fights"), Body: say.Text("Select a card, then choose what lights up. Each card costs energy, which refills every turn. Enemies show what they will do, and End turn shows what that will cost you.")},
		{Title: wording.TermShield.Name(), Body: wording.TermShield.Meaning()},
		{Title: say.Text("Two faces"), Body: say.Sentences(wording.TermPane.Meaning(), say.Text("Set the card at a kiln or a shop, and it leaves your deck. You cannot have both."))},
		{Title: say.Text("The ledger"), Body: say.Sentences(wording.TermLedger.Meaning(), say.Text("What the preview says is what happens. Press and hold, or hover, to have anything explained."))},
		{Title: say.Text("Undo"), Body: say.Text("You can take back a play until a draw or a roll shows you something new.")},
		{Title: say.Text("Slips"), Body: say.Text("What cannot be undone ignores a doubled press, and one that comes just as the screen changes. Pause, and press again.")},
		{Title: say.Text("Hints"), Body: say.Text("Hint, in a fight or in the menu, shows what a bot would do next. The run's result will say that it used hints.")},
	}
}

// notesViewer is a page of text.
type notesViewer struct {
	app    *App
	title  string
	notes  []ui.Note
	scroll ui.Scroll
}

func (v *notesViewer) build(f *ui.Frame) {
	var window geom.Rect
	v.app.page(f, v.title, v.app.back, []ui.Button{v.app.closer(say.Text("Close"), ui.NoKey)}, func(r geom.Rect) {
		window = r.Within(620, r.H)
		height := f.NotesHeight(v.notes, window.W-28) + 16
		window.H = min(window.H, height+8)
		f.Panel(window, 12, paint.Sepia)
		f.Scroll(&v.scroll, window.Inset(2, 4), height, func(list geom.Rect) { f.Notes(v.notes, list.Inset(12, 8)) })
	})
	f.Add(ui.Control{ID: "notes", Label: notesLabel(v.notes), Rect: window})
}

// notesLabel runs notes together, for a reader who cannot see them.
func notesLabel(notes []ui.Note) (text string) {
	for _, n := range notes {
		text = say.Sentences(text, titled(n.Title, n.Body))
	}
	return text
}
