// Package kiln is the screen that offers one of resting, tempering and setting.
package kiln

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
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

// An option is one thing that can be done at a kiln.
type option struct {
	ui.Control
	detail, scenery string
}

func (s *room) options() []option {
	picking := func(kind engine.CommandType, label, detail, scenery string, confirm func(engine.Card, engine.Command)) option {
		none := len(s.session.Pickable(kind)) == 0
		if none {
			detail = cmp.Or(s.obstacleTo(kind), say.Text("You have no card for this."))
		}
		return option{ui.Control{ID: kind.String(), Label: label, Disabled: none, Command: engine.Command{Type: kind}, Tap: func() { s.session.Browse(label, kind, confirm) }}, detail, scenery}
	}
	resting := engine.Command{Type: engine.Rest}
	healing, rest := say.Text("Heal %d HP.", s.session.View.RestHeals), s.session.Does(resting)
	if s.session.View.RestHeals == 0 {
		ask := &widget.Dialog{Host: s.session.Host, Title: say.Text("Rest anyway?"), Body: say.Text("It would heal nothing, and use up the kiln."), Verb: say.Text("Rest"), Command: resting, Confirm: rest}
		healing, rest = say.Text("It would heal nothing."), func() { s.session.Host.Open(ask) }
	}
	ban := s.session.Run().Obstacle(resting)
	return []option{
		{ui.Control{ID: "rest", Label: say.Text("Rest"), Command: resting, Final: true, Disabled: ban != "", Tap: rest}, cmp.Or(ban, healing), "deed_rest"},
		picking(engine.Temper, say.Text("Temper a card"), say.Text("Improve it for good, on both faces."), "deed_temper", s.session.ConfirmTemper),
		picking(engine.Set, say.Text("Set a card"), say.Text("It leaves your deck and becomes a pane."), "deed_set", func(card engine.Card, c engine.Command) {
			s.session.ConfirmSet(card, c, "")
		}),
		picking(engine.Unset, say.Text("Take a pane back"), say.Text("Free: you can still do one of the others."), "deed_unset", func(card engine.Card, c engine.Command) {
			s.session.Host.Open(s.session.NewSheet(say.Text("Take back %s", card.Title()), card).Offer(say.Text("To deck"), "", c))
		}),
	}
}

// obstacleTo says what forbids a type of command that takes a card, if anything does.
func (s *room) obstacleTo(kind engine.CommandType) string {
	owned := slices.Concat(s.session.View.Deck, s.session.View.SetCards())
	if len(owned) == 0 {
		return ""
	}
	return s.session.Run().Obstacle(engine.Command{Type: kind, Card: owned[0].UID})
}

func (s *room) Build(f *ui.Frame) {
	st, options := play.LayOutRoom(f.Metrics), s.options()
	r := st.Content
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
		cells = append(r.Row(len(options)-1, 180, 15), free)
	case ui.Portrait:
		r = r.Within(460, r.H-12)
		list := r.CutBottom(geom.Clamp(r.H*0.52, 228, 310))
		caption = st.Sill.Within(r.W, 34)
		if r.H >= 240 {
			caption = r.CutBottom(34)
		}
		hearth, cells = r, list.Column(len(options), 72, 6)
	case ui.Compact:
		hearth = r.CutLeft(r.W*0.42).Inset(6, 0)
		r = r.Within(460, r.H)
		caption = r.CutTop(24)
		r.CutTop(5) // for the focus ring
		cells = r.Column(len(options), 64, 4)
	}
	s.session.DrawBackdrop(f, "kiln", hearth.Bottom()-hearth.H*0.2)
	s.drawFurnace(f, hearth)
	f.Heading(say.Text("A Kiln"), st.Heading)
	f.Text(say.Text("There is heat enough for one thing."), typeset.Regular.At(geom.Clamp(caption.H*0.45, 15, 20)), caption, paint.Centre, paint.Parchment)
	for i, option := range options {
		option.Rect, option.Key = cells[i], ui.Digit(i)
		option.build(f)
	}
	leave := engine.Command{Type: engine.Leave}
	play.AddExit(f, st.CutExit(f.Metrics), say.Text("Leave"), ui.Plain, func() {
		s.session.Host.Open(&widget.Dialog{
			Host: s.session.Host, Title: say.Text("Leave the kiln?"), Body: say.Text("You have not rested, tempered or set a card."),
			Verb: say.Text("Leave"), Command: leave, Confirm: s.session.Does(leave),
		})
	})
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
