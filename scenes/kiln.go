package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// kilnScene offers one of resting, tempering and setting.
type kilnScene struct {
	*table
	// setList is the list that Set a card last opened, which the lesson follows.
	setList scene
}

// A kilnWork is one thing that can be done at a kiln.
type kilnWork struct {
	ui.Control
	detail, scenery string
}

func (s *kilnScene) works() []kilnWork {
	picking := func(kind engine.CommandType, label, detail, scenery string, confirm func(engine.Card, engine.Command)) kilnWork {
		none := len(s.pickable(kind)) == 0
		if none {
			detail = say.Text("You have no card for this.")
		}
		return kilnWork{ui.Control{ID: kind.String(), Label: label, Disabled: none, Tap: func() {
			if s.browse(label, kind, confirm); kind == engine.Set {
				s.setList = s.app.overlays[0]
			}
		}}, detail, scenery}
	}
	healing, rest := say.Text("Heal %d HP.", s.view.RestHeals), s.does(engine.Command{Type: engine.Rest})
	if s.view.RestHeals == 0 {
		ask := &dialog{app: s.app, title: say.Text("Rest anyway?"), body: say.Text("It would heal nothing, and use up the kiln."), verb: say.Text("Rest"), confirm: rest}
		healing, rest = say.Text("It would heal nothing."), func() { s.app.open(ask) }
	}
	return []kilnWork{
		{ui.Control{ID: "rest", Label: say.Text("Rest"), Final: true, Tap: rest}, healing, "deed_rest"},
		picking(engine.Temper, say.Text("Temper a card"), say.Text("Improve it for good, on both faces."), "deed_temper", s.confirmTemper),
		picking(engine.Set, say.Text("Set a card"), say.Text("It leaves your deck and becomes a pane."), "deed_set", func(card engine.Card, c engine.Command) {
			s.confirmSet(card, c, "")
		}),
		picking(engine.Unset, say.Text("Take a pane back"), say.Text("Free: you can still do one of the others."), "deed_unset", func(card engine.Card, c engine.Command) {
			s.app.open(s.newSheet(say.Text("Take back %s", card.Title()), card).offer(say.Text("To deck"), "", c))
		}),
	}
}

func (s *kilnScene) build(f *ui.Frame) {
	st, works := layOutStage(f.Metrics), s.works()
	r := st.content
	var hearth, caption geom.Rect
	var cells []geom.Rect
	switch f.Form {
	case ui.Wide:
		r = r.Within(1160, 500)
		hearth = r.CutLeft(r.W-600).Inset(10, 0)
		r = r.Within(570, 460)
		caption = r.CutTop(46)
		r.CutTop(14)
		free := r.CutBottom(66)
		r.CutBottom(18)
		cells = append(r.Row(len(works)-1, 180, 15), free)
	case ui.Portrait:
		r = r.Within(460, r.H-12)
		list := r.CutBottom(geom.Clamp(r.H*0.52, 228, 310))
		if caption = st.sill.Within(r.W, 34); r.H >= 240 {
			caption = r.CutBottom(34)
		}
		hearth, cells = r, list.Column(len(works), 72, 6)
	case ui.Compact:
		hearth = r.CutLeft(r.W*0.42).Inset(6, 0)
		r = r.Within(460, r.H)
		caption = r.CutTop(24)
		r.CutTop(5) // for the focus ring
		cells = r.Column(len(works), 64, 4)
	}
	s.setStage(f, "kiln", hearth.Bottom()-hearth.H*0.2)
	s.drawFurnace(f, hearth)
	f.Heading(say.Text("A Kiln"), st.heading)
	f.Text(say.Text("There is heat enough for one thing."), typeset.Regular.At(geom.Clamp(caption.H*0.45, 15, 20)), caption, paint.Centre, paint.Parchment)
	for i, work := range works {
		work.Rect, work.Key = cells[i], ui.Digit(i)
		work.build(f)
	}
	addExit(f, st.cutExit(f.Metrics), say.Text("Leave"), ui.Plain, func() {
		s.app.open(&dialog{
			app: s.app, title: say.Text("Leave the kiln?"), body: say.Text("You have not rested, tempered or set a card."),
			verb: say.Text("Leave"), confirm: s.does(engine.Command{Type: engine.Leave}),
		})
	})
	s.buildHUD(f, nil, 0)
}

// build draws the work as a niche if its place is tall, and otherwise as a row.
func (w kilnWork) build(f *ui.Frame) {
	title, r, art := w.Label, w.Rect, paint.Scenery(w.scenery)
	w.Label = say.List(title, w.detail)
	look, hot := addTablet(f, w.Control)
	warmth := paint.Flame.Alpha(0.45 * float64(look.art.R*look.art.R))
	if r.H > r.W {
		if hot {
			f.ArchGlow(r, paint.Amber)
		}
		f.Shape(paint.Arch, r, look.top, look.bottom)
		f.Outline(paint.Arch, r, 2.5, look.rim)
		r = r.Inset(12, 10)
		f.Paragraph(w.detail, typeset.Regular.At(16), r.CutBottom(66), paint.Centre, look.ink)
		decor.Flourish(f.Canvas, r.CutBottom(12).Inset(16, 0), look.rim)
		f.Text(title, typeset.Smallcaps.At(22), r.CutBottom(38), paint.Centre, look.title)
		picture := r.CutBottom(r.W-14).Inset(7, 0)
		f.Light(decor.Scaled(picture, 1.5), warmth)
		f.Motif(art, picture, look.art)
		return
	}
	look.draw(f, r)
	r = r.Inset(8, 3)
	picture := r.CutLeft(r.H)
	r.CutLeft(10)
	f.Light(decor.Scaled(picture, 1.5), warmth)
	f.Motif(art, picture, look.art)
	font := typeset.Regular.At(15).Shrunk(w.detail, r.W)
	r = r.Within(r.W, 23+f.Large(font).Height(w.detail, r.W))
	f.Text(title, typeset.Smallcaps.At(20), r.CutTop(23), paint.Left, look.title)
	f.Paragraph(w.detail, font, r, paint.Left, look.ink)
}

// drawFurnace stands the kiln at the foot of r, with its fire and what lies about it.
func (s *kilnScene) drawFurnace(f *ui.Frame, r geom.Rect) {
	side := min(r.H, r.W*0.78, 440)
	if side < 48 {
		return
	}
	clock := s.app.ambient()
	flicker := decor.Flicker(clock)
	kiln := geom.R(r.Centre().X-side/2, r.Bottom()-side-min(30, (r.H-side)/2), side, side)
	part := func(x, y, w, h float64) geom.Rect { return geom.R(kiln.X+x*side, kiln.Y+y*side, w*side, h*side) }
	mouth := part(0.31, 0.52, 0.38, 0.38)
	f.Light(decor.Scaled(mouth, 12), paint.Flame.Alpha(0.36+0.04*flicker))
	f.Light(part(-0.6, 0.82, 2.2, 0.36), paint.Amber.Alpha(0.55+0.08*flicker))
	f.Halo(paint.Scenery("kiln"), side, kiln, 0.6)
	f.Motif(paint.Scenery("kiln"), kiln, paint.Grey(0.92+0.04*flicker))

	fire := f.Glass(paint.Scenery("fire"), mouth.W)
	for i, tongue := range [...]struct{ across, size float64 }{{-0.22, 0.62}, {0.22, 0.66}, {0, 0.92}} {
		w, h := mouth.W*tongue.size*0.9, mouth.H*tongue.size*(1+0.1*decor.Flicker(clock*1.3+float64(i)*2.1))
		f.Sprite(fire, geom.R(mouth.Centre().X+mouth.W*tongue.across-w/2, mouth.Bottom()-h, w, h), 0, paint.Grey(1.15))
	}
	f.Light(decor.Scaled(mouth, 1.9).Move(0, mouth.H*0.2), paint.Gold.Alpha(0.42+0.12*flicker))
	f.Motif(paint.Scenery("bellows"), part(-0.15, 0.68, 0.32, 0.32), paint.White)
	decor.Candles(f.Canvas, part(0.88, 0.74, 0.26, 0.26), clock)
	decor.Embers(f.Canvas, part(-0.1, -0.15, 1.2, 0.95), 34, clock)
}
