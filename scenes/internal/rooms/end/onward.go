package end

import (
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// onwardStrips offer what follows a win: a pane for the Window, and the endless climb.
func (s *room) onwardStrips(f *ui.Frame) []widget.Strip {
	host := s.session.Host
	won, recorded := s.session.Record()
	if !recorded || !s.session.IsCurrent() {
		return nil
	}
	var buttons []ui.Button
	if !s.session.Lib.Game().Standalone && host.Profile().Window.Awaits(&s.summary) {
		buttons = append(buttons, ui.Button{Look: ui.Bright, Control: ui.Control{ID: "lead", Label: say.Text("Lead a pane"), Tap: screen.To(host, screen.LeadPane{Run: &s.summary})}})
	}
	if won.MayClimbOn() {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "climb-on", Label: say.Text("Climb on"), Tap: func() { s.offerClimb(won) }}})
	}
	if buttons == nil {
		return nil
	}
	return []widget.Strip{{Height: ui.Touch + 6, Build: func(r geom.Rect) { widget.AddGrid(f, r.CutBottom(ui.Touch), len(buttons), ui.Touch, buttons) }}}
}

func (s *room) offerClimb(won *record.Session) {
	host := s.session.Host
	body := say.Text("Your win stands. Go round again with this deck and lantern, for as long as you last.") + "\n"
	for _, note := range tips.ClimbNotes(won.Library()) {
		body += "\n" + note.Body
	}
	host.Open(&widget.Dialog{Host: host, Title: say.Text("The Endless Climb"), Body: body, Verb: say.Text("Climb on"), Harmless: true, Confirm: func() {
		climb, log, err := won.ClimbOn()
		if err != nil {
			host.Open(&widget.Dialog{Host: host, Title: say.Text("The Endless Climb"), Body: phrase.Sentence(err.Error())})
			return
		}
		marks := won.Marks()
		marks.Daily = "" // the day's result is the win
		host.Go(screen.Begin{Run: climb, Marks: marks, Log: log})
	}})
}
