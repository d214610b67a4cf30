package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// glazingShown is the lantern as it is drawn: as the board has it, or as it was until a pane bursts, or as the wick's offer would leave it.
func (s *fight) glazingShown(f *ui.Frame) *glazing {
	switch {
	case s.lamp.cracking() != 0:
		return &s.lamp.before
	case s.offer != nil && s.offer.why == "" && (s.offer.goesOut == nil || f.State(wickID).Hot):
		return &s.offer.after
	}
	return &s.lamp.now
}

// drawLanternLight draws the glow behind the lantern, and the colours that its panes throw on the floor.
func (s *fight) drawLanternLight(f *ui.Frame, l *frameLayout) {
	if !f.Draws() {
		return
	}
	g := &s.lamp.now
	l.housing.DrawGlow(f.Canvas, min(1, 0.45+0.1*float64(len(g.Lantern)))+s.lamp.surge, f.Ambient())
	if f.Form == ui.Wide {
		l.housing.DrawChain(f.Canvas, l.hud.Body.Y)
	}
	floor := geom.R(l.plinth.X, l.plinth.Bottom()+4, l.plinth.W, l.hand.Y-l.plinth.Bottom())
	for i, pane := range g.Lantern {
		if !g.standings[i].Dark && !s.lamp.flying(pane.UID) {
			l.housing.DrawPool(f.Canvas, s.session.Art(&pane.Def.Info), s.paneRect(l, g, i), floor, 0.5+0.5*s.session.Flares[pane.UID])
		}
	}
}

func (s *fight) buildLantern(f *ui.Frame, l *frameLayout) {
	if s.lamp.now.language != say.Current() {
		s.lamp.now = glazingOf(s.lamp.now.Collection)
	}
	s.addPanes(f, l)
	s.addWick(f, l)
	defer f.Mute()()
	if !f.UsesText() {
		return
	}
	f.NewTextLayer()
	g := s.glazingShown(f)
	l.housing.DrawHousing(f.Canvas)
	s.drawInvitation(f, l, g)
	for i := range g.Lantern {
		s.drawPane(f, l, g, i)
	}
	s.drawLinks(f, l, g)
	l.housing.DrawLenses(f.Canvas)
	for i, pane := range g.Lantern {
		if !s.lamp.flying(pane.UID) && pane.UID != s.selected.card {
			s.drawPaneMarks(f, pane, s.paneRect(l, g, i))
			s.drawPaneThreat(f, pane.UID, s.paneRect(l, g, i))
		}
	}
	s.drawPlinth(f, l, g)
}

// addPanes adds a control for each place. A tap on a pane only selects it.
func (s *fight) addPanes(f *ui.Frame, l *frameLayout) {
	owned := s.lamp.now.Collection
	unmute := f.Mute() // the lantern's label counts the empty slots
	for slot := len(owned.SetPanes()); slot < owned.Slots; slot++ {
		f.Explain(ui.ID("slot", slot), l.housing.Touch[slot], func() []ui.Note { return s.session.EmptySlotNotes(slot) })
	}
	unmute()
	for i, pane := range owned.Lantern {
		place, pick := lantern.PlaceOf(owned, i), selection{pane: pane.UID}
		control := ui.Control{
			ID: ui.ID("slot", place), Wording: func() string { return s.paneLabel(i) }, Rect: l.housing.Touch[place],
			Tip: func() []ui.Note { return slices.Insert(s.session.PaneNotes(owned, i), 1, s.turnedNotes(pane)...) },
			// So that the wick is one step from the targets.
			SkipsFocus: s.offer != nil,
		}
		if s.offer != nil && !control.Rect.Inset(1, 1).Intersect(l.wickTouch()).Empty() {
			continue
		}
		if s.session.View.Choice == nil {
			control.Toggle, control.Primary = ui.OnIf(s.selected.pane == pane.UID), s.selected == pick && s.whyUnbreakable(pane) != ""
			control.Tap = func() {
				if s.selected.pane == pane.UID {
					s.deselect()
				} else {
					s.choose(pick)
				}
			}
			if s.breakView(pane.UID) != nil {
				control.Command = engine.Command{Type: engine.Break, Card: pane.UID}
			}
		}
		f.Add(control)
	}
}

// paneRect is where a pane is drawn, on its way to its place.
func (s *fight) paneRect(l *frameLayout, g *glazing, index int) geom.Rect {
	r := l.housing.Place(lantern.PlaceOf(g.Collection, index))
	if m, ok := s.lamp.panes[g.Lantern[index].UID]; ok && g == &s.lamp.now {
		r = r.Move(m.lag.X, m.lag.Y)
	}
	return r
}

func (s *fight) drawPane(f *ui.Frame, l *frameLayout, g *glazing, index int) {
	pane, r := g.Lantern[index], s.paneRect(l, g, index)
	if s.lamp.flying(pane.UID) {
		return
	}
	shown := lantern.Pane{Pane: pane, Art: s.session.Art(&pane.Def.Info), Dark: g.dark(index), Flare: s.session.Flares[pane.UID], Shutter: s.lamp.panes[pane.UID].shutter}
	if pane.UID == s.selected.card {
		drawGhost(f, shown, r)
		return
	}
	if f.State(ui.ID("slot", lantern.PlaceOf(g.Collection, index))).Hot || pane.UID == s.selected.pane {
		shown.Flare = max(shown.Flare, 0.4)
	}
	beamed := g.Form().LitSlots > 0 && !pane.Lit
	if beamed && shown.Shutter < 1 {
		l.housing.DrawBeam(f.Canvas, r, 1-shown.Shutter)
	}
	shown.Draw(f.Canvas, r, f.Ambient())
	if beamed && pane.Shaded && g.InBeam(index, s.session.Shown().Turn+1) {
		lantern.DrawNext(f.Canvas, r)
	}
	if pane.UID == s.selected.pane {
		f.Outline(paint.Arch, r, 3.5, paint.White)
	}
	if pane.UID == s.selected.pane && s.selected.breaking {
		cards.DrawCracks(f.Canvas, r, 0.6)
	}
}

// drawLinks lights the lead. Light from a card that has just caught spreads along it, and that of one on offer wavers.
func (s *fight) drawLinks(f *ui.Frame, l *frameLayout, g *glazing) {
	newest := lantern.PlaceOf(g.Collection, len(g.Lantern)-1)
	for _, link := range g.links() {
		reach, colour := 1.0, paint.Gold
		if link.From == newest || link.To == newest {
			if s.offer != nil && g == &s.offer.after {
				colour = paint.Mint.Alpha(0.6 + 0.4*f.Pulse())
			} else if reach = s.lamp.spread(); reach < 1 {
				link.From, link.To = newest, link.From+link.To-newest
			}
		}
		if f.ReducedMotion {
			reach, colour = 1, colour.Alpha(reach)
		}
		l.housing.DrawLink(f.Canvas, link, reach, f.Ambient(), colour)
	}
}

// deedSigns stand for what a pane has done. HP and gold have the top bar's signs, and stacks their status's icon.
var deedSigns = [...]struct {
	shape  paint.Shape
	glyph  string // in place of shape
	colour paint.Colour
}{
	engine.DeedDamage: {shape: paint.Sword, colour: paint.Rose}, engine.DeedShield: {shape: paint.Buckler, colour: paint.Sky},
	engine.DeedPrevented: {shape: paint.Buckler, colour: paint.Sky}, engine.DeedHealing: {glyph: "♥", colour: paint.Rose},
	engine.DeedEnergy: {shape: paint.Hexagon, colour: paint.Amber}, engine.DeedGold: {glyph: "●", colour: paint.Gold},
}

// drawPaneMarks puts a pane's first counter on its shoulder, and the chief thing that it has done at its foot.
func (s *fight) drawPaneMarks(f *ui.Frame, pane engine.Pane, r geom.Rect) {
	f.NewTextLayer()
	if counters := s.session.PaneCounters(pane); len(counters) > 0 {
		cards.DrawCounter(f.Canvas, counters[0].Value, geom.Pt(r.Right()-7, r.Y+max(9, r.H*0.22)))
	}
	record := s.lamp.records.Of(pane.UID)
	text := record.Short()
	if text == "" {
		return
	}
	const signWidth = 13
	font := theme.Badge
	tag := geom.Around(geom.Pt(r.Centre().X, r.Bottom()-8), font.Width(text)+signWidth+5, 16)
	f.Fill(tag, 6, paint.Lead.Alpha(0.92))
	tag = tag.Inset(2, 0)
	cell := tag.CutLeft(signWidth)
	switch deed, _ := record.Chief(); {
	case deed == engine.DeedStacks:
		f.Motif(s.session.Art(&record.Stacks[0].Status.Info), cell.Within(signWidth, signWidth).Inset(-1, -1), paint.White)
	case deedSigns[deed].glyph != "":
		f.Text(deedSigns[deed].glyph, font, cell, paint.Centre, deedSigns[deed].colour)
	default:
		f.Shape(deedSigns[deed].shape, cell.Within(11, 12), deedSigns[deed].colour, deedSigns[deed].colour)
	}
	f.Text(text, font, tag, paint.Centre, paint.Parchment)
}
