package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// lanternViewer shows the panes in their order, and lets the player change it between fights.
type lanternViewer struct {
	session *Session
	slot    int
	scroll  ui.Scroll
}

// ViewLantern opens the lantern.
func (s *Session) ViewLantern() { s.Host.Open(&lanternViewer{session: s}) }

func (v *lanternViewer) Build(f *ui.Frame) {
	panes := v.session.View.Lantern
	widget.Page(v.session.Host, f, say.Text("Your lantern"), v.session.Host.Close, []ui.Button{widget.CloseButton(v.session.Host, say.Text("Close"), ui.NoKey)}, func(r geom.Rect) {
		slots := float64(v.session.View.Slots)
		height := geom.Clamp(min(r.H*0.27, ((r.W-40)/slots-4)/0.8), ui.Touch/0.8, 170)
		roof := height * 0.6
		r = r.Within(1100, roof+height*1.2+320)
		r.CutTop(roof)
		row := r.CutTop(height).Inset(-8, 0).Row(v.session.View.Slots, height*0.8, max(2, height/14))
		r.CutTop(roof*0.4 + 6)
		decor.Lantern(f.Canvas, row[0].Union(row[len(row)-1]), roof, f.Ambient())
		for slot, at := range row {
			v.buildSlot(f, slot, at)
		}
		r = r.Within(440, r.H)
		if len(panes) == 0 {
			f.Paragraph(say.Sentences(say.Text("Nothing is set. A kiln or a shop can set a card here."), cards.CounterWords(v.session.runCounters())), theme.Body, r, paint.Centre, paint.Mist)
			return
		}
		order := ui.Note{Title: say.Text("Order"), Body: say.Text("Panes of equal rank act from left to right. You can move them between fights.")}
		notes := slices.Concat(v.session.PaneNotes(v.session.View.Collection, v.slot), []ui.Note{order}, v.session.CounterNotes(v.session.runCounters()...))
		left, right := v.mover("move-left", say.Text("← Move"), -1), v.mover("move-right", say.Text("Move →"), 1)
		if f.Form == ui.Compact { // there is no height to spare, so they stand beside the notes
			beside := geom.R(f.Safe.X+8, r.Y, f.Safe.W-16, r.H).Within(r.W+220, r.H)
			left.Rect, right.Rect = beside.CutLeft(100).Within(100, ui.Touch), beside.CutRight(100).Within(100, ui.Touch)
			f.Button(left)
			f.Button(right)
			r = beside.Inset(8, 0)
		} else {
			widget.AddGrid(f, r.CutTop(ui.Touch+16).Within(266, ui.Touch), 2, ui.Touch, []ui.Button{left, right})
		}
		text := f.NotesHeight(notes, r.W-24)
		r.H = min(r.H, text+20)
		theme.TextPanel.Draw(f, r)
		f.Scroll(&v.scroll, r.Inset(0, 4), text+12, func(list geom.Rect) { f.Notes(notes, list.Inset(12, 6)) })
	})
}

func (v *lanternViewer) buildSlot(f *ui.Frame, slot int, r geom.Rect) {
	if slot >= len(v.session.View.Lantern) {
		cards.DrawEmptySlot(f.Canvas, r)
		return
	}
	pane, flare := v.session.View.Lantern[slot], 0.0
	move := engine.Command{Type: engine.MovePane, Card: pane.UID}
	label := say.Text("%s pane: %s", pane.Title(), wording.Passive(&pane.Faces().Pane, 1))
	label = say.Sentences(label, cards.CounterWords(v.session.PaneCounters(pane)))
	if pane.Cracked {
		label = say.Sentences(label, say.Text("Cracked."))
	}
	if f.Add(ui.Control{ID: ui.ID("pane", pane.UID), Label: label, Rect: r, Key: ui.Digit(slot), Command: move, Toggle: ui.OnIf(slot == v.slot), Tap: func() { v.slot = slot }}).Hot {
		flare = 0.25
	}
	if slot == v.slot {
		flare = 0.5
	}
	cards.DrawPane(f.Canvas, v.session.Art(&pane.Def.Info), pane, r, flare)
	if slot == v.slot {
		f.Outline(paint.Arch, r, 3.5, paint.White)
	}
	v.session.drawPaneCounter(f, pane, r)
}

func (v *lanternViewer) mover(name, label string, step int) ui.Button {
	c := engine.Command{Type: engine.MovePane, Card: v.session.View.Lantern[v.slot].UID, Item: v.slot + 1 + step}
	return ui.Button{Control: ui.Control{ID: name, Label: label, Disabled: !v.session.Allows(c) || v.session.Watch != nil, Command: c, Confirms: true, Repeats: true, Tap: func() {
		v.session.issueInPlace(c)
		v.slot += step
	}}}
}
