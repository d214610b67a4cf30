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
	return padding + name + geom.Clamp(needed, least, least+line) + listGap
}

func lanternLabel(l *content.Lantern) string {
	return phrase.Titled(l.Title, say.Sentences(wording.Lantern(l), l.Description))
}

// openLanterns lists the library's lanterns. Picking one closes the list.
func (s *menu) openLanterns() {
	entry := func(l *content.Lantern) entry {
		e := entry{id: "lantern:" + l.ID, title: l.Title, rule: wording.Lantern(l), aside: l.Description, art: s.lib.Motif(l.Icon), tap: func() {
			s.host.Close()
			s.carry(l)
		}}
		if e.toggle = ui.OnIf(l == s.lantern); l == s.lantern {
			e.mark, e.lit, e.primary = say.Text("chosen"), true, true
		} else if feat := s.lanternLock(l); feat != nil {
			e.mark, e.aside, e.locked, e.tap = say.Text("locked"), menus.HowToOpen(feat), true, nil
		}
		return e
	}
	s.host.Open(&listPage{host: s.host, cancel: s.host.Close, contents: func() list {
		return list{title: say.Text("Choose a Lantern"), entries: entriesOf(s.lib.Lanterns, entry), buttons: []ui.Button{widget.CloseButton(s.host, say.Text("Back"), ui.NoKey)}}
	}})
}

// buildLanternRow shows the lantern that will be carried, and leads to the list of them all.
func (s *menu) buildLanternRow(f *ui.Frame, r geom.Rect) {
	l := s.lantern
	r.CutBottom(listGap)
	r = widget.AddPanel(f, ui.Control{ID: "lantern", Label: phrase.Labelled(wording.TermLantern.Name(), lanternLabel(l)), Rect: r, Tap: s.openLanterns})
	defer f.Mute()()
	picture, nameHeight := lanternRowMeasures(f)
	drawPicture(f, s.lib.Motif(l.Icon), r.CutLeft(picture), true)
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
	drawPicture(f, lib.Motif(l.Icon), inside.Inset(r.W*0.08, 2), true)
	f.Outline(paint.Arch, r, 2.5, paint.Gold)
	f.Text(l.Title, typeset.Smallcaps.At(size), plate, paint.Centre, paint.Gold)
}

func drawPicture(f *ui.Frame, art paint.Art, r geom.Rect, alight bool) {
	r, tint := r.Square(), paint.Grey(0.8)
	if alight {
		f.Light(r.Inset(-r.W*0.15, -r.W*0.15), paint.Amber.Alpha(0.45))
		tint = paint.White
	}
	f.Motif(art, r, tint)
}
