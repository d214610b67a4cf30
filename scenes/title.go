package scenes

import (
	"fmt"
	"math"

	"github.com/glasswick/glasswick/scenes/internal/geom"
	"github.com/glasswick/glasswick/scenes/internal/paint"
	"github.com/glasswick/glasswick/scenes/internal/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

type titleScene struct{ app *App }

func (s *titleScene) build(f *ui.Frame) {
	f.Scope = "title"
	s.app.drawVault(f)
	s.app.drawMotes(f)
	column := f.Safe.Inset(16, 10)
	var window geom.Rect
	if f.Form == ui.Portrait {
		column = column.Within(column.W, 720)
		window = column.CutTop(min(column.W, column.H-390))
	} else {
		column = column.Within(1100, 640)
		window = column.CutLeft(column.W * 0.54)
	}
	s.drawWindow(f, window.Square())

	size := map[ui.Form]float64{ui.Wide: 88, ui.Portrait: 60, ui.Compact: 50}[f.Form]
	buttons := s.buttons()
	step := map[ui.Form]float64{ui.Wide: 64, ui.Portrait: 56, ui.Compact: 52}[f.Form]
	column = column.Within(460, size+46+step*float64(len(buttons)))
	name := column.CutTop(size)
	f.Light(name.Inset(-30, -size*0.5), paint.Flame.Alpha(0.4))
	f.Text("Glasswick", typeset.Smallcaps.At(size), name, paint.Centre, paint.Gold)
	f.Text("Carry the last lantern up the dark.", typeset.Regular.At(17), column.CutTop(26), paint.Centre, paint.Mist)
	column.CutTop(16)
	columns := 1
	if column.H/float64(len(buttons)) < step-2 {
		columns = 2
	}
	for i, r := range column.Within(280*float64(columns), column.H).Grid(len(buttons), columns, 280, step-8, 8) {
		buttons[i].Rect = r
		f.Button(buttons[i])
	}
}

func (s *titleScene) drawWindow(f *ui.Frame, r geom.Rect) {
	clock := s.app.clock
	rose, lantern := paint.Scenery("rose"), paint.Scenery("lantern")
	f.Light(r.Inset(-r.W*0.3, -r.W*0.3), paint.Gloam.Alpha(0.6))
	f.Sprite(f.Glass(rose, r.W), r, clock*0.02, paint.Grey(0.8))
	heart := r.Inset(r.W*0.26, r.W*0.26)
	f.Light(heart.Inset(-r.W*0.2, -r.W*0.2), paint.Night)
	f.Light(heart.Inset(-r.W*0.14, -r.W*0.14), paint.Night)
	f.Light(heart.Inset(-r.W*0.12, -r.W*0.12), paint.Amber.Alpha(0.6+0.1*math.Sin(clock*5)*math.Sin(clock*3.1)))
	f.Sprite(f.Glass(lantern, heart.W), heart, 0.03*math.Sin(clock*1.2), paint.White)
}

func (s *titleScene) buttons() []ui.Button {
	a := s.app
	begin := ui.Button{Look: ui.Bright, Control: ui.Control{ID: "new-run", Label: "New run", Tap: a.newRun}}
	buttons := []ui.Button{begin}
	if a.saved != nil && !a.saved.Run().Phase().Over() {
		view := a.saved.Run().View()
		resume := ui.Button{
			Look: ui.Bright, Detail: fmt.Sprintf("%s · floor %d", view.Act.Title, len(view.Path)),
			Control: ui.Control{ID: "continue", Label: "Continue", Tap: func() { a.sit(a.saved, a.saved.RoomLog()) }},
		}
		begin.Look, begin.Tap = ui.Plain, func() {
			a.open(&dialog{app: a, title: "Start again?", body: "The run that you have in progress will be lost.", verb: "New run", confirm: a.newRun})
		}
		buttons = []ui.Button{resume, begin}
	}
	if a.config.Shelf != nil {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "packs", Label: "Packs", Tap: func() { a.open(&packList{app: a}) }}})
	}
	return append(buttons, a.commonButtons()...)
}

// commonButtons are on both the title and the menu.
func (a *App) commonButtons() []ui.Button {
	return []ui.Button{
		{Control: ui.Control{ID: "help", Label: "How to play", Tap: func() { a.open(&notesViewer{app: a, title: "How to play", notes: helpNotes}) }}},
		{Control: ui.Control{ID: "speed", Label: a.settings.speedLabel(), Repeats: true, Tap: a.nextSpeed}},
	}
}
