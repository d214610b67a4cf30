package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

type titleScene struct{ app *App }

// The heights of the title's rows, each with its gap.
const (
	titleLead = 58
	titleRow  = 52
)

// titleLayout places the title's parts.
type titleLayout struct {
	rose, logo, motto, ways, others geom.Rect
	wayColumns, otherColumns        int
	horizon                         float64
}

func layOutTitle(m ui.Metrics, ways, others int) titleLayout {
	l := titleLayout{wayColumns: ways, otherColumns: others}
	r := m.Safe.Inset(16, 10)
	width := 860.0
	switch m.Form {
	case ui.Portrait:
		r, width, l.wayColumns, l.otherColumns = r.Within(r.W, 780), 320, 1, 2
	case ui.Compact:
		l.otherColumns = 3
		l.rose = r.CutLeft(min(r.H+10, r.W-430)).Square()
		r = r.Inset(8, 0).Within(460, 350)
	case ui.Wide:
		r = r.Within(r.W, 700).Inset(0, 8)
	}
	rows := func(buttons, columns int) float64 { return float64((buttons + columns - 1) / columns) }
	l.others = r.CutBottom(titleRow * rows(others, l.otherColumns))
	r.CutBottom(4)
	l.ways = r.CutBottom(titleLead * rows(ways, l.wayColumns))
	l.others, l.ways = l.others.Within(width, l.others.H), l.ways.Within(min(width, 230*float64(max(2, ways))), l.ways.H)
	l.motto = r.CutBottom(40)
	l.motto.CutBottom(10)
	logo := min(r.W, 700)
	l.logo = r.CutBottom(logo/scenery.LogoAspect).Within(logo, logo)
	l.horizon = l.motto.Bottom()
	if m.Form == ui.Compact {
		l.horizon = m.Bounds.H * 0.85
	} else {
		// The name lies across the foot of the window.
		r.H += l.logo.H * 0.72
		side := min(r.H, m.Safe.W*1.04)
		l.rose = geom.Around(geom.Pt(r.Centre().X, r.Bottom()-side/2), side, side)
	}
	return l
}

func (s *titleScene) build(f *ui.Frame) {
	f.Scope = "title"
	ways, others := s.waysIn(), s.otherButtons()
	l, clock := layOutTitle(f.Metrics, len(ways), len(others)), s.app.ambient()
	light := scenery.Lighting{Brightness: 0.8, Clock: clock}
	if f.Form == ui.Compact || f.HighContrast {
		light.Brightness = 0.45
	}
	scenery.Title().Draw(f.Canvas, f.Bounds, l.horizon, light)
	scenery.DrawRose(f.Canvas, l.rose, clock)
	scenery.DrawLogo(f.Canvas, l.logo, clock)
	f.Leaded(say.Text("Carry the last lantern up the dark."), typeset.Regular.At(18), l.motto, paint.Parchment)
	addGrid(f, l.ways, l.wayColumns, titleLead-8, ways)
	addGrid(f, l.others, l.otherColumns, titleRow-8, others)
	if warning, ok := s.app.storageButton(); ok {
		warning.Rect = geom.R(f.Safe.X+8, f.Safe.Y+6, 168, ui.Touch)
		f.Button(warning)
	}
	if version := s.app.config.Version; version != "" {
		corner := f.Safe.Inset(8, 4)
		f.Text(say.Text("Version %s", version), typeset.Regular.At(13), corner.CutTop(18), paint.Right, paint.Parchment.Alpha(0.7))
	}
}

// addGrid fills the width of r with buttons, in rows.
func addGrid(f *ui.Frame, r geom.Rect, columns int, height float64, buttons []ui.Button) {
	const gap = 8
	for i, cell := range r.Grid(len(buttons), columns, (r.W+gap)/float64(columns)-gap, height, gap) {
		buttons[i].Rect = cell
		f.Button(buttons[i])
	}
}

// waysIn are the buttons that lead to a run.
func (s *titleScene) waysIn() []ui.Button {
	a := s.app
	var buttons []ui.Button
	fleeting := a.storage.durability == Fleeting
	if fleeting {
		buttons = append(buttons, a.ownTabButton())
	}
	if runs := a.profile.InProgress(); len(runs) > 0 {
		buttons = append(buttons, ui.Button{Detail: progressOfAll(runs), Control: ui.Control{ID: "continue", Label: say.Text("Continue"), Tap: func() { a.resume(runs) }}})
	}
	if !fleeting {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "new-run", Label: say.Text("New run"), Tap: a.showNewRun}})
	}
	buttons[0].Look = ui.Bright
	if a.config.Now != nil && !fleeting {
		buttons = append(buttons, ui.Button{Detail: a.dailyStanding(), Control: ui.Control{ID: "daily", Label: say.Text("Daily"), Tap: a.showDaily}})
	}
	return buttons
}

func progressOfAll(runs []*record.Session) string {
	if len(runs) == 1 {
		return progress(runs[0])
	}
	return say.Plural(len(runs), "%d run in progress", "%d runs in progress", len(runs))
}

// progress says who is climbing, and how far they have come.
func progress(session *record.Session) string {
	view := session.Run().View()
	who := view.Keeper.Title
	if session.Marks().Practice {
		who = say.Text("Practice")
	}
	if view.Stats.Floors == 0 {
		return who
	}
	return say.Text("%s · floor %d", who, view.Stats.Floors)
}

func (s *titleScene) otherButtons() []ui.Button {
	a := s.app
	var buttons []ui.Button
	buttons = append(buttons, ui.Button{Control: ui.Control{ID: "history", Label: say.Text("History"), Tap: a.showHistory}})
	buttons = append(buttons, ui.Button{Control: ui.Control{ID: "packs", Label: say.Text("Packs"), Tap: func() { a.open(&packList{app: a}) }}})
	return append(buttons, a.commonButtons()...)
}

// commonButtons are on both the title and the menu.
func (a *App) commonButtons() []ui.Button {
	return []ui.Button{
		{Control: ui.Control{ID: "compendium", Label: say.Text("Compendium"), Tap: a.openCompendium}},
		{Control: ui.Control{ID: "help", Label: say.Text("How to play"), Tap: func() {
			a.open(&notesViewer{app: a, title: say.Text("How to play"), notes: slices.Concat(helpNotes(), a.controlNotes())})
		}}},
		{Control: ui.Control{ID: "settings", Label: say.Text("Settings"), Tap: func() { a.open(&settingsPage{app: a}) }}},
	}
}
