package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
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
	// about is kept until the view or the chosen slot changes.
	about paneAccount
}

// A paneAccount is what the page says of the chosen pane, and of moving it each way.
type paneAccount struct {
	view   *engine.View
	slot   int
	notes  []ui.Note
	movers []ui.Button
}

// ViewLantern opens the lantern.
func (s *Session) ViewLantern() { s.Host.Open(&lanternViewer{session: s}) }

func (v *lanternViewer) Build(f *ui.Frame) {
	s, title, rule := v.session, say.Text("Your lantern"), ""
	if kind := s.View.Kind; kind != nil {
		title, rule = kind.Title, wording.Lantern(kind)
	}
	if v.about.view != s.View || v.about.slot != v.slot {
		v.about = v.account()
	}
	widget.Page(s.Host, f, title, s.Host.Close, []ui.Button{widget.CloseButton(s.Host, say.Text("Close"), ui.NoKey)}, func(r geom.Rect) {
		const moverRow = ui.Touch + 14
		var top geom.Rect
		if f.Form == ui.Compact { // there is no height to spare, so the notes stand beside the lantern
			top = r.CutLeft(max(344, r.W*0.52))
			r.CutLeft(10)
			r = r.Inset(0, 4)
		} else {
			r = r.Within(1000, 700)
			top = r.CutTop(geom.Clamp(r.H*0.5, 250, 340))
			r = r.Within(440, r.H)
		}
		if rule != "" {
			caption := widget.TextStrip(f, "lantern-rule", rule, theme.Small, min(top.W, 560), paint.Parchment)
			caption.Height = min(caption.Height, top.H*0.36)
			caption.Build(top.CutTop(caption.Height).Within(560, caption.Height))
		}
		var movers geom.Rect
		if len(v.about.movers) > 0 {
			movers = top.CutBottom(moverRow).Within(300, ui.Touch+2)
		}
		v.buildLantern(f, top.Inset(0, 8).Within(top.W, 210))
		widget.AddGrid(f, movers, 2, movers.H, slices.Clone(v.about.movers))
		v.buildNotes(f, r)
	})
}

func (v *lanternViewer) buildNotes(f *ui.Frame, r geom.Rect) {
	text := f.NotesHeight(v.about.notes, r.W-24)
	if f.Form == ui.Compact {
		r = r.Within(r.W, text+20)
	}
	r.H = min(r.H, text+20)
	theme.TextPanel.Draw(f, r)
	f.Scroll(&v.scroll, r.Inset(0, 4), text+12, func(list geom.Rect) { f.Notes(v.about.notes, list.Inset(12, 6)) })
}

func (v *lanternViewer) buildLantern(f *ui.Frame, r geom.Rect) {
	now := v.session.memo().now
	l := lantern.LayOut(now.owned, r, ui.Touch)
	for slot, pane := range now.owned.Lantern {
		place := lantern.PlaceOf(now.owned, slot)
		control := ui.Control{
			ID: ui.ID("pane", pane.UID), Wording: func() string { return v.label(now, slot) }, Rect: l.Touch[place], Key: ui.Digit(slot),
			Command: engine.Command{Type: engine.MovePane, Card: pane.UID}, Toggle: ui.OnIf(slot == v.slot), Tap: func() { v.slot, v.scroll = slot, ui.Scroll{} },
		}
		if f.Add(control).Hot {
			defer f.Outline(paint.Arch, l.Place(place), 2, paint.Gold)
		}
	}
	v.session.drawArrangement(f, now, &l, v.slot)
}

func (v *lanternViewer) label(now *arrangement, slot int) string {
	pane := now.owned.Lantern[slot]
	label := say.Sentences(say.Text("%s pane: %s", pane.Title(), wording.Passive(&pane.Faces().Pane, 1)), cards.CounterWords(v.session.PaneCounters(pane)))
	if pane.Lit {
		label = say.Sentences(label, say.Text("On a wick."))
	}
	if standing := now.standings[slot]; standing.Dark {
		return say.Sentences(label, say.Text("Dark."), standing.Why)
	}
	return say.Sentences(label, now.linkWords(slot))
}

func (v *lanternViewer) account() paneAccount {
	s := v.session
	about, now := paneAccount{view: s.View, slot: v.slot}, s.memo().now
	counters := s.CounterNotes(s.runCounters()...)
	if v.slot >= len(now.owned.Lantern) {
		about.notes = append([]ui.Note{{Body: say.Text("Nothing is set. A kiln or a shop can set a card here.")}}, counters...)
		return about
	}
	var warnings []ui.Note
	if s.Run().Phase() != engine.InCombat {
		left, leftNotes := v.mover("move-left", say.Text("← Move"), say.Text("If you move it left"), -1)
		right, rightNotes := v.mover("move-right", say.Text("Move →"), say.Text("If you move it right"), 1)
		about.movers, warnings = []ui.Button{left, right}, slices.Concat(leftNotes, rightNotes)
	}
	order := ui.Note{Title: say.Text("Order"), Body: say.Text("Panes of equal rank act from left to right. You can move them between fights.")}
	about.notes = slices.Concat(s.paneNotesWith(now, v.slot, warnings...), []ui.Note{order}, counters)
	return about
}

// mover returns the button that moves the chosen pane a step, and a note if that would change which panes work.
func (v *lanternViewer) mover(name, label, title string, step int) (ui.Button, []ui.Note) {
	s, now := v.session, v.session.memo().now
	c := engine.Command{Type: engine.MovePane, Card: now.owned.Lantern[v.slot].UID, Item: v.slot + 1 + step}
	button := ui.Button{Control: ui.Control{ID: name, Label: label, Disabled: !s.Allows(c) || s.Watch != nil, Command: c, Confirms: true, Repeats: true, Tap: func() {
		s.issueInPlace(c)
		v.slot += step
	}}}
	after := s.arrangementAfter(c)
	if after == nil {
		return button, nil
	}
	var outcome string
	for _, slot := range after.turned(now, false) {
		button.Detail = say.Text("wakes a pane")
		outcome = say.Sentences(outcome, say.Text("%s begins to work.", after.owned.Lantern[slot].Title()))
	}
	for _, slot := range after.turned(now, true) {
		button.Detail = say.Text("darkens a pane")
		outcome = say.Sentences(outcome, say.Text("%s goes dark.", after.owned.Lantern[slot].Title()), after.standings[slot].Why)
	}
	if outcome == "" {
		return button, nil
	}
	return button, []ui.Note{{Title: title, Body: outcome}}
}
