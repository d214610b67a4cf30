package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// PaneRects places the lantern's slots from the left of r.
func PaneRects(r geom.Rect, slots int) []geom.Rect {
	height := min(r.H, 60)
	if r.H <= ui.Touch {
		height = r.H - 4
	}
	gap := height / 8
	width := min(height*0.8, r.W/float64(slots)-gap)
	return geom.R(r.X, r.Y, float64(slots)*(width+gap)-gap, r.H).Grid(slots, slots, width, width/0.8, gap)
}

// LanternControl opens the lantern's page.
func (s *Session) LanternControl(owned engine.Collection, r geom.Rect) ui.Control {
	return ui.Control{
		ID: "lantern", Wording: func() string { return say.Text("Lantern, %d of %d slots filled", len(owned.SetPanes()), owned.Slots) }, Rect: r,
		Command: engine.Command{Type: engine.MovePane}, Views: true, Tap: s.ViewLantern, Tip: s.lanternNotes,
	}
}

func (s *Session) buildLantern(f *ui.Frame, r geom.Rect) {
	b := s.Shown()
	rects, row := PaneRects(r, b.Slots), r
	r.W = max(ui.Touch, rects[len(rects)-1].Right()-r.X)
	f.Add(s.LanternControl(b.Collection, r))
	for slot, at := range rects {
		if slot >= len(b.Lantern) {
			f.Cached("empty slot", at, cards.DrawEmptySlot)
			unmute := f.Mute() // the lantern's label counts the empty slots
			f.Explain(ui.ID("slot", slot), at, func() []ui.Note { return s.EmptySlotNotes(slot) })
			unmute()
			continue
		}
		owned, pane := b.Collection, b.Lantern[slot]
		cards.DrawCachedPane(f.Canvas, s.Art(&pane.Def.Info), pane, at, s.Flares[pane.UID])
		if s.isDark(slot) {
			lantern.DrawDark(f.Canvas, at)
		}
		s.drawPaneCounter(f, pane, at)
		f.Explain(ui.ID("slot", slot), at, func() []ui.Note { return s.PaneNotes(owned, slot) })
	}
	if s.Phase != engine.InCombat { // there the keeper wears them
		row.CutLeft(r.W + 6)
		s.buildRunCounters(f, row)
	}
}

// darkPanes keeps how the panes of the top bar stand, which is too slow to ask in every frame.
type darkPanes struct {
	view      *engine.View
	standings []engine.PaneStanding
}

// isDark reports whether the pane in a slot does nothing there. It waits for the board to catch up with the run.
func (s *Session) isDark(slot int) bool {
	if s.dark.view != s.View {
		s.dark = darkPanes{s.View, s.View.Standings()}
	}
	return slices.Equal(s.Shown().Lantern, s.View.Lantern) && s.dark.standings[slot].Dark
}

// EmptySlotNotes explains a slot that holds no pane.
func (s *Session) EmptySlotNotes(slot int) []ui.Note {
	body := say.Text("Set a card here at a kiln or a shop. It leaves your deck and works all the time.")
	if slices.Contains(s.Shown().Form().Twice, int64(slot+1)) {
		body = say.Sentences(body, say.Text("A pane counts twice here."))
	}
	return []ui.Note{{Title: say.Text("Empty slot"), Body: body}}
}

// drawPaneCounter puts a pane's first counter at its foot. Its tip has them all.
func (s *Session) drawPaneCounter(f *ui.Frame, pane engine.Pane, r geom.Rect) {
	if counters := s.PaneCounters(pane); len(counters) > 0 {
		defer f.Mute()()
		cards.DrawCounter(f.Canvas, counters[0].Value, geom.Pt(r.Centre().X, r.Bottom()-6))
	}
}

// runCounters are those of the run and of the keeper.
func (s *Session) runCounters() []engine.CounterValue {
	return slices.Concat(s.Marks.OnRun(), s.Marks.OnFighter(engine.Keeper, nil))
}

// buildRunCounters shows as many as there is room for. The lantern's page and its tip have them all.
func (s *Session) buildRunCounters(f *ui.Frame, r geom.Rect) {
	const width = 32
	for _, counter := range s.runCounters() {
		if r.W < width {
			return
		}
		at := r.CutLeft(width).Within(width, 40)
		f.Explain("counter:"+counter.Def.ID, at, func() []ui.Note { return s.CounterNotes(counter) })
		f.Motif(s.Art(&counter.Def.Info), geom.R(at.X+2, at.Y, width-4, width-4), paint.White)
		unmute := f.Mute()
		cards.DrawCounter(f.Canvas, counter.Value, geom.Pt(at.Centre().X, at.Bottom()-8))
		unmute()
	}
}

// lanternNotes sums the panes up, for a focus that cannot rest on each.
func (s *Session) lanternNotes() []ui.Note {
	notes, standings := s.LanternNotes(s.Kind), s.Shown().Standings()
	for slot, pane := range s.Shown().Lantern {
		note := ui.Note{Title: say.Text("%s pane", pane.Title()), Icon: s.Art(&pane.Def.Info), Body: wording.Passive(&pane.Faces().Pane, 1)}
		note.Body = say.Sentences(note.Body, standings[slot].Why, tips.Mirroring(s.Shown().Collection, slot), cards.CounterWords(s.PaneCounters(pane)))
		notes = append(notes, note)
	}
	return append(notes, s.CounterNotes(s.runCounters()...)...)
}

// OilRect places a carried oil, from the right of r.
func OilRect(r geom.Rect, i int) geom.Rect {
	return r.Row(content.MostOils, r.W, 0)[content.MostOils-1-i]
}

// OilLive returns the numbers that a carried oil has in a fight, once the oils on show are the run's.
func (s *Session) OilLive(i int) wording.Live {
	if i >= len(s.View.OilUses) || !slices.Equal(s.Shown().Oils, s.View.Oils) {
		return nil
	}
	return s.View.OilUses[i].Live()
}

// BuildOils adds the oils, from the right of r. pick is nil where they cannot be used.
func (s *Session) BuildOils(f *ui.Frame, r geom.Rect, pick func(item int), picked int) {
	for i, oil := range s.Shown().Oils {
		label := func() string { return say.Text("%s: %s", oil.Title, wording.Effects(oil.Effects, s.OilLive(i))) }
		control := ui.Control{ID: ui.ID("oil", i+1), Wording: label, Rect: OilRect(r, i), Tip: func() []ui.Note { return s.LiveOilNotes(oil, s.OilLive(i)) }}
		if pick != nil {
			control.Command = engine.Command{Type: engine.UseOil, Item: i + 1}
			control.Tap, control.Toggle = func() { pick(i + 1) }, ui.OnIf(picked == i+1)
		}
		if f.Add(control).Hot || picked == i+1 {
			f.Light(control.Rect.Inset(-16, -16), paint.Amber)
		}
		f.Motif(s.Art(&oil.Info), control.Rect.Inset(3, 3), paint.White)
	}
}
