package newrun

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// lanternRowMeasures returns the width of the row's picture, and the height of its name.
func lanternRowMeasures(f *ui.Frame) (picture, name float64) {
	if f.Form == ui.Wide {
		return 72, 28
	}
	return 52, 20
}

// lanternRowHeight is 0 with no lantern. It has room for two lines of rule, and grows by a third if the rule needs it.
func (s *menu) lanternRowHeight(f *ui.Frame, width float64) float64 {
	if s.lantern == nil {
		return 0
	}
	const padding, beside, line = 8, 22, 17
	picture, name := lanternRowMeasures(f)
	least := picture + 4 - name
	needed := theme.Footnote.Height(wording.Lantern(s.lantern), width-picture-beside)
	return padding + name + geom.Clamp(needed, least, least+line) + lanternGap
}

func lanternLabel(l *content.Lantern) string {
	return phrase.Titled(l.Title, say.Sentences(wording.Lantern(l), l.Description))
}

// buildLanternRow shows the lantern that will be carried, and leads to the list of them all.
func (s *menu) buildLanternRow(f *ui.Frame, r geom.Rect) {
	l := s.lantern
	r.CutBottom(lanternGap)
	open := func() { s.host.Open(&lanternPage{host: s.host, lib: s.lib, chosen: l, choose: s.carry}) }
	r = widget.AddPanel(f, ui.Control{ID: "lantern", Label: phrase.Labelled(wording.TermLantern.Name(), lanternLabel(l)), Rect: r, Tap: open})
	defer f.Mute()()
	picture, nameHeight := lanternRowMeasures(f)
	drawLantern(f, s.lib, l, r.CutLeft(picture), true)
	r.CutLeft(6)
	name := r.CutTop(nameHeight)
	if len(s.lib.Lanterns) > 1 {
		change := say.Text("Change") + " ►"
		f.Text(change, theme.Tag, name.CutRight(theme.Tag.Width(change)+4), paint.Right, paint.Lilac)
	}
	f.Text(l.Title, theme.LargeName, name, paint.Left, paint.Gold)
	rule := wording.Lantern(l)
	font := widget.Fitted(rule, theme.Body, r)
	if font.Height(rule, r.W) > r.H { // the list has all of it
		f.Text(rule, font, r, paint.Left, paint.Parchment)
	} else {
		f.Paragraph(rule, font, r, paint.Left, paint.Parchment)
	}
}

// buildLanternNiche stands a lantern that is not the player's to choose in an arch, like a keeper's.
func buildLanternNiche(f *ui.Frame, lib *content.Library, l *content.Lantern, r geom.Rect) {
	f.Add(ui.Control{ID: "lantern", Label: phrase.Labelled(wording.TermLantern.Name(), lanternLabel(l)), Rect: r, Tip: func() []ui.Note { return menus.LanternNotes(lib, l) }})
	defer f.Mute()()
	f.ArchGlow(r, paint.Amber.Alpha(0.6+0.2*f.Pulse()))
	f.Shape(paint.Arch, r, theme.ChosenNiche, paint.Lead)
	inside, size := r.Inset(4, 0), geom.Clamp(r.W/8, 14, 26)
	plate := inside.CutBottom(size*2 + 12)
	inside.CutTop(r.W * 0.16)
	drawLantern(f, lib, l, inside.Inset(r.W*0.08, 2), true)
	f.Outline(paint.Arch, r, 2.5, paint.Gold)
	f.Text(l.Title, typeset.Smallcaps.At(size), plate, paint.Centre, paint.Gold)
}

func drawLantern(f *ui.Frame, lib *content.Library, l *content.Lantern, r geom.Rect, alight bool) {
	r, tint := r.Square(), paint.Grey(0.8)
	if alight {
		f.Light(r.Inset(-r.W*0.15, -r.W*0.15), paint.Amber.Alpha(0.45))
		tint = paint.White
	}
	f.Motif(lib.Motif(l.Icon), r, tint)
}
