// Package kiln is the screen that offers one of resting, tempering and setting, after any setting that is free.
package kiln

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type room struct{ session *play.Session }

// New returns the screen of the kiln that a session is at.
func New(s *play.Session) screen.Screen { return &room{s} }

// A layout has a caption for each group of options, and a cell for each option.
type layout struct {
	hearth          geom.Rect
	captions, cells []geom.Rect
}

// layOutDeeds places three deeds and one option that is free, under one caption. A game with no panes has only the first two deeds.
func layOutDeeds(form ui.Form, st play.RoomLayout, options int) (l layout) {
	r := st.Content
	var caption geom.Rect
	switch form {
	case ui.Wide:
		r = r.Within(1160, 500)
		l.hearth = r.CutLeft(r.W-600).Inset(10, 0)
		r = r.Within(570, 460)
		caption = r.CutTop(46)
		r.CutTop(14)
		free := r.CutBottom(66)
		r.CutBottom(18)
		l.cells = append(r.Row(min(options, 3), 180, 15), free)
	case ui.Portrait:
		r = r.Within(460, r.H-12)
		list := r.CutBottom(geom.Clamp(r.H*0.52, 228, 310))
		caption = st.Sill.Within(r.W, 34)
		if r.H >= 240 {
			caption = r.CutBottom(34)
		}
		l.hearth, l.cells = r, list.Column(options, 72, 6)
	case ui.Compact:
		l.hearth = r.CutLeft(r.W*0.42).Inset(6, 0)
		r = r.Within(460, r.H)
		caption = r.CutTop(24)
		r.CutTop(5) // for the focus ring
		l.cells = r.Column(options, 64, 4)
	}
	l.captions = []geom.Rect{caption}
	return l
}

// layOutSteps places two options that are free and then two deeds, each pair under a caption.
func layOutSteps(form ui.Form, st play.RoomLayout) (l layout) {
	r := st.Content
	switch form {
	case ui.Wide:
		r = r.Within(1160, 500)
		l.hearth = r.CutLeft(r.W-600).Inset(10, 0)
		r = r.Within(570, 470)
	case ui.Portrait:
		r = r.Within(460, r.H-12)
		list := r.CutBottom(geom.Clamp(r.H*0.62, 284, 370))
		l.hearth, r = r, list
	case ui.Compact:
		l.hearth = r.CutLeft(r.W*0.42).Inset(6, 0)
		r = r.Within(460, r.H).Inset(0, -4)
	}
	for _, step := range r.Column(2, r.H, r.H/60) {
		l.captions = append(l.captions, step.CutTop(geom.Clamp(step.H*0.18, 22, 44)))
		l.cells = append(l.cells, step.Column(2, 90, step.H/28)...)
	}
	return l
}

func (s *room) Build(f *ui.Frame) {
	st := play.LayOutRoom(f.Metrics)
	options := []option{s.rest(), s.temper()}
	if !s.session.Lib.Paneless {
		options = append(options, s.set(), s.unset())
	}
	l, captions := layOutDeeds(f.Form, st, len(options)), []string{say.Text("There is heat enough for one thing.")}
	if s.setsFree() {
		l, captions = layOutSteps(f.Form, st), []string{say.Text("First, for free"), say.Text("Then one of these, which ends the visit")}
		options = []option{options[2], options[3], options[0], options[1]}
	}
	s.session.DrawBackdrop(f, "kiln", l.hearth.Bottom()-l.hearth.H*0.2)
	s.drawFurnace(f, l.hearth)
	f.Heading(say.Text("A Kiln"), st.Heading)
	perCaption := len(options) / len(captions)
	for i, option := range options {
		if at := l.captions[i/perCaption]; i%perCaption == 0 {
			f.Text(captions[i/perCaption], typeset.Regular.At(geom.Clamp(at.H*0.5, 15, 20)), at, paint.Centre, paint.Parchment)
		}
		option.Rect, option.Key = l.cells[i], ui.Digit(i)
		option.build(f)
	}
	play.AddExit(f, st.CutExit(f.Metrics), say.Text("Leave"), ui.Plain, s.askToLeave)
	s.session.BuildHUD(f, nil, 0)
}

// build draws the option as a niche if its place is tall, and otherwise as a row.
func (o option) build(f *ui.Frame) {
	title, r, art := o.Label, o.Rect, paint.Scenery(o.scenery)
	o.Label = say.List(title, o.detail)
	look, hot := widget.AddOption(f, o.Control)
	warmth := paint.Flame.Alpha(0.45 * float64(look.Art.R*look.Art.R))
	if r.H > r.W {
		if hot {
			f.ArchGlow(r, paint.Amber)
		}
		f.Shape(paint.Arch, r, look.Top, look.Bottom)
		f.Outline(paint.Arch, r, 2.5, look.Rim)
		r = r.Inset(12, 10)
		f.Paragraph(o.detail, theme.Body, r.CutBottom(66), paint.Centre, look.Ink)
		decor.Flourish(f.Canvas, r.CutBottom(12).Inset(16, 0), look.Rim)
		f.Text(title, theme.PanelTitle, r.CutBottom(38), paint.Centre, look.Title)
		picture := r.CutBottom(r.W-14).Inset(7, 0)
		f.Light(decor.Scaled(picture, 1.5), warmth)
		f.Motif(art, picture, look.Art)
		return
	}
	look.Draw(f, r)
	r = r.Inset(8, 3)
	picture := r.CutLeft(r.H)
	r.CutLeft(10)
	f.Light(decor.Scaled(picture, 1.5), warmth)
	f.Motif(art, picture, look.Art)
	font := theme.Small.Shrunk(o.detail, r.W)
	r = r.Within(r.W, 23+f.Large(font).Height(o.detail, r.W))
	f.Text(title, theme.OptionTitle, r.CutTop(23), paint.Left, look.Title)
	f.Paragraph(o.detail, font, r, paint.Left, look.Ink)
}
