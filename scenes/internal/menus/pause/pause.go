// Package pause is the menu inside a run.
package pause

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type menu struct {
	session *play.Session
	exits   []ui.Button
}

// New returns the menu, as an overlay. Exits, if there are any, stand in for the buttons that leave the run.
func New(s *play.Session, exits []ui.Button) screen.Screen { return &menu{s, exits} }

var giveUp = engine.Command{Type: engine.GiveUp}

func (m *menu) askToGiveUp() {
	host, body := m.session.Host, say.Text("The run ends here, as a loss.")
	if m.session.IsCurrent() && len(host.Profile().Copies(host.Profile().Current())) > 1 {
		body = say.Text("This copy of the run ends here. The other goes on, so it is no loss.")
	}
	host.Open(&widget.Dialog{Host: host, Title: say.Text("Give up?"), Body: body, Verb: say.Text("Give up"), Command: giveUp, Confirm: m.session.Does(giveUp)})
}

func (m *menu) Build(f *ui.Frame) {
	host := m.session.Host
	resume := widget.CloseButton(host, say.Text("Resume"), ui.NoKey)
	resume.Look = ui.Bright
	exits := []ui.Button{
		{Control: ui.Control{ID: "title", Label: say.Text("Back to title"), Tap: screen.To(host, screen.Title)}},
		{Control: ui.Control{ID: "give-up", Label: say.Text("Give up"), Command: giveUp, Confirms: true, Tap: m.askToGiveUp}},
	}
	if m.exits != nil {
		exits = m.exits
	}
	buttons := []ui.Button{resume}
	if m.session.MayHint() {
		buttons = append(buttons, m.session.HintButton(geom.Rect{}))
	}
	if rules := addedRules(m.session); len(rules) > 0 {
		title := say.Text("This run's rules")
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "rules", Label: title, Tap: func() { host.Open(&widget.NotesPage{Host: host, Title: title, Notes: rules}) }}})
	}
	if saves.MayTakeOver(host) {
		buttons = append(buttons, saves.PlayHereButton(host))
	} else if host.Device().Unsaved != nil && saves.MayExport(host) {
		buttons = append(buttons, saves.ExportButton(host, say.Text("Export your saves")))
	}
	buttons = append(append(buttons, menus.CommonButtons(host)...), exits...)
	columns := 1
	if f.Form == ui.Compact {
		columns = 2
	}
	rows := (len(buttons) + columns - 1) / columns
	note := widget.TextStrip(f, "particulars", m.session.Details(), theme.Caption, 250*float64(columns), paint.Mist)
	r := widget.Window(host, f, say.Text("Paused"), 250*float64(columns), float64(rows)*56+note.Height)
	note.Build(r.CutBottom(note.Height))
	for i, cell := range r.Grid(len(buttons), columns, 250, 48, 8) {
		buttons[i].Rect = cell
		f.Button(buttons[i])
	}
}

// addedRules are the challenge, lantern, twists and Dusk rules of the run.
func addedRules(s *play.Session) []ui.Note {
	lib := s.Game.Library()
	return slices.Concat(tips.ChallengeNotes(s.View.Challenge), menus.LanternNotes(lib, s.View.Kind), tips.TwistNotes(s.View.Twists), tips.DuskNotes(lib, s.View.Dusk))
}
