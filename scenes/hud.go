package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// hudLayout places what is on screen all through a run.
type hudLayout struct {
	bar, health, gold, place, buttons geom.Rect
	lantern, oils                     geom.Rect
	// body is what is left for the scene. On a wide screen the lantern and the
	// oils hang in its top corners.
	body geom.Rect
}

func layOutHUD(m ui.Metrics) hudLayout {
	l := hudLayout{body: m.Safe}
	l.bar = l.body.CutTop(ui.Touch)
	row := l.bar.Inset(4, 0)
	switch m.Form {
	case ui.Wide:
		row = row.Inset(14, 0)
		l.health, l.gold, l.buttons = row.CutLeft(120), row.CutLeft(120), row.CutRight(4*62)
		l.place = l.bar.Within(400, ui.Touch)
		shelf := geom.R(l.body.X+24, l.body.Y+10, l.body.W-48, 60)
		l.lantern, l.oils = shelf.CutLeft(390), shelf.CutRight(content.MostOils*54)
	case ui.Portrait:
		row.CutLeft(4)
		l.health, l.gold, l.buttons = row.CutLeft(80), row.CutLeft(56), row.CutRight(4*ui.Touch+6)
		shelf := l.body.CutTop(50).Inset(8, 3)
		l.oils, l.lantern, l.place = shelf.CutRight(content.MostOils*ui.Touch), shelf, row
	case ui.Compact:
		l.health, l.gold, l.buttons = row.CutLeft(80), row.CutLeft(56), row.CutRight(4*ui.Touch+6)
		l.oils = row.CutRight(content.MostOils * ui.Touch)
		l.lantern, l.place = row.CutLeft(min(row.W, 240)), row
	}
	return l
}

// buildHUD adds the top bar, the lantern and the oils. pickOil is nil outside a fight.
func (t *table) buildHUD(f *ui.Frame, pickOil func(item int), picked int) {
	l := layOutHUD(f.Metrics)
	t.buildBar(f, l, t.whereabouts(f.Form == ui.Wide), func() {
		t.buildLantern(f, l.lantern)
		t.buildOils(f, l.oils, pickOil, picked)
	})
}

// buildBar adds the top bar, naming the place. What shelf adds comes before its buttons in the order of focus.
func (t *table) buildBar(f *ui.Frame, l hudLayout, place string, shelf func()) {
	b := t.shown()
	f.Fill(geom.R(0, 0, f.Bounds.W, l.bar.Bottom()), 0, paint.Night.Alpha(0.88))
	keeper := b.Fighters[engine.Keeper]
	health, gold := "♥ "+number(keeper.HP), "● "+number(b.Gold)
	font, placeSize := typeset.Bold.At(16), 14.0
	if f.Form == ui.Wide {
		font.Size, placeSize, gold = 18, 19, say.Text("● %d gold", b.Gold)
	}
	if f.Transcribing() {
		f.Say(t.standingWords(), l.health.Union(l.gold))
	}
	unmute := f.Mute()
	ink := paint.Parchment
	if t.app.storage.unsaved != nil { // under the HP and gold, the one place that every layout has room in
		const line = 18
		f.Text(say.Text("Not saved"), typeset.Bold.At(14), l.health.CutBottom(line).Union(l.gold.CutBottom(line)), paint.Left, paint.Amber)
	}
	if recorded, ok := t.recorded(); ok && recorded.Marks().Practice {
		if ink = paint.Mint; f.Form != ui.Wide {
			place = ""
		}
		place = joinWith(" · ", say.Text("Practice"), place)
		f.Fill(geom.R(0, l.bar.Bottom()-2, f.Bounds.W, 2), 0, ink.Alpha(0.7))
		if tab := typeset.Smallcaps.At(typeset.Smallest); tab.Width(place) > l.place.W {
			f.Pill(say.Text("Practice"), tab, geom.Pt(l.place.Centre().X, l.bar.Bottom()-2), l.bar.W, ink)
		}
	}
	f.Text(firstThatFits(font.Face.At(typeset.Smallest), l.health.W-10, health+"/"+number(keeper.MaxHP), health), font, geom.R(l.health.X, l.health.Y, l.health.W-6, l.health.H), paint.Left, paint.Rose)
	f.Text(gold, font, l.gold, paint.Left, paint.Gold)
	if typeset.Smallcaps.At(typeset.Smallest).Width(place) <= l.place.W {
		f.Text(place, typeset.Smallcaps.At(placeSize), l.place, paint.Centre, ink)
	}
	unmute()

	shelf()
	buttons := []ui.Control{
		{ID: "log", Label: say.Text("Log"), Key: ui.Log, Tap: func() { t.app.open(newLogViewer(t)) }},
		{ID: "map", Label: say.Text("Map"), Key: ui.Map, Tap: func() { t.app.open(&mapViewer{table: t}) }},
		{ID: "deck", Label: say.Text("Deck"), Key: ui.Deck, Tap: t.viewDeck},
		{ID: "menu", Label: say.Text("Menu"), Key: ui.Cancel, Tap: func() { t.app.open(&menu{t}) }},
	}
	for i, r := range l.buttons.Row(len(buttons), l.buttons.W, 0) {
		buttons[i].Rect = r
		f.Button(ui.Button{Control: buttons[i], Look: ui.Bare})
	}
}

// standingWords is the top bar, for a reader who cannot see it.
func (t *table) standingWords() string {
	b := t.shown()
	keeper := b.Fighters[engine.Keeper]
	facts := []string{say.Text("%d of %d HP", keeper.HP, keeper.MaxHP), say.Text("%d gold", b.Gold), t.whereabouts(true)}
	if recorded, ok := t.recorded(); ok && recorded.Marks().Practice {
		facts = append(facts, say.Text("Practice"))
	}
	if t.app.storage.unsaved != nil {
		facts = append(facts, say.Text("Not saved"))
	}
	return say.List(facts...)
}

// paneRects places the lantern's slots from the left of r.
func paneRects(r geom.Rect, slots int) []geom.Rect {
	height := min(r.H, 60)
	if r.H <= ui.Touch {
		height = r.H - 4
	}
	gap := height / 8
	width := min(height*0.8, r.W/float64(slots)-gap)
	return geom.R(r.X, r.Y, float64(slots)*(width+gap)-gap, r.H).Grid(slots, slots, width, width/0.8, gap)
}

func (t *table) buildLantern(f *ui.Frame, r geom.Rect) {
	b := t.shown()
	rects := paneRects(r, b.Slots)
	r.W = max(ui.Touch, rects[len(rects)-1].Right()-r.X)
	f.Add(ui.Control{
		ID: "lantern", Wording: func() string { return say.Text("Lantern, %d of %d slots filled", len(b.Lantern), b.Slots) }, Rect: r,
		Tap: func() { t.app.open(&lanternViewer{table: t}) }, Tip: t.lanternNotes,
	})
	for slot, at := range rects {
		if slot >= len(b.Lantern) {
			f.Cached("empty slot", at, cards.DrawEmptySlot)
			unmute := f.Mute() // the lantern's label counts the empty slots
			f.Explain(id("slot", slot), at, func() []ui.Note {
				return []ui.Note{{Title: say.Text("Empty slot"), Body: say.Text("Set a card here at a kiln or a shop. It leaves your deck and works all the time.")}}
			})
			unmute()
			continue
		}
		lantern, pane := b.Lantern, b.Lantern[slot]
		cards.DrawCachedPane(f.Canvas, t.art(&pane.Def.Info), pane, at, t.flares[pane.UID])
		f.Explain(id("slot", slot), at, func() []ui.Note { return t.paneNotes(lantern, slot) })
	}
}

// lanternNotes sums the panes up, for a focus that cannot rest on each.
func (t *table) lanternNotes() []ui.Note {
	var notes []ui.Note
	for slot, pane := range t.shown().Lantern {
		note := ui.Note{Title: say.Text("%s pane", pane.Title()), Icon: t.art(&pane.Def.Info), Body: wording.Passive(&pane.Faces().Pane, 1)}
		if pane.Cracked {
			note.Body = say.Sentences(say.Text("Cracked."), note.Body)
		} else if engine.Outranked(t.shown().Lantern, slot) {
			note.Body = say.Sentences(say.Text("It does nothing beside its copy."), note.Body)
		}
		notes = append(notes, note)
	}
	return notes
}

func oilRect(r geom.Rect, i int) geom.Rect {
	return r.Row(content.MostOils, r.W, 0)[content.MostOils-1-i]
}

// oilLive returns the numbers that a carried oil has in a fight, once the oils on show are the run's.
func (t *table) oilLive(i int) wording.Live {
	if i >= len(t.view.OilUses) || !slices.Equal(t.shown().Oils, t.view.Oils) {
		return nil
	}
	return t.view.OilUses[i].Live()
}

func (t *table) buildOils(f *ui.Frame, r geom.Rect, pick func(item int), picked int) {
	for i, oil := range t.shown().Oils {
		label := func() string { return say.Text("%s: %s", oil.Title, wording.Effects(oil.Effects, t.oilLive(i))) }
		control := ui.Control{ID: id("oil", i+1), Wording: label, Rect: oilRect(r, i), Tip: func() []ui.Note { return t.liveOilNotes(oil, t.oilLive(i)) }}
		if pick != nil {
			control.Tap, control.Toggle = func() { pick(i + 1) }, ui.OnIf(picked == i+1)
		}
		if f.Add(control).Hot || picked == i+1 {
			f.Light(control.Rect.Inset(-16, -16), paint.Amber)
		}
		f.Motif(t.art(&oil.Info), control.Rect.Inset(3, 3), paint.White)
	}
}

func joinWith(separator, a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + separator + b
}
