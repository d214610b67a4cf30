// Package reward is the screen that offers cards after a fight, in a reliquary, or from an event.
package reward

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type room struct {
	session *play.Session
	// The offers of cards and of keeping scroll apart where they stand side by side.
	scroll, keepScroll ui.Scroll
	records            *engine.Records
	dealt              widget.Stopwatch
}

// New returns the screen of a session's reward.
func New(s *play.Session) screen.Screen { return &room{session: s, records: s.Records()} }

const (
	offerGap = 16
	// rarityLine is the room under a whole card for the name of its rarity.
	rarityLine = 24
	// remarkLines is the room kept under that for a remark.
	remarkLines = 56
)

// A rewardLayout places the offer among the spoils. Any part but the offer may be empty.
type rewardLayout struct{ heading, caption, offer, hoard, casket, exit geom.Rect }

// crowd lays out an upright screen whose list needs all the room. The exit goes to the very foot, beside the gold.
// Oil takes the heading's place, and so does the list if it must, unless advice needs that place.
func (s *room) crowd(m ui.Metrics, st play.RoomLayout) rewardLayout {
	const heading, advice, exitWidth = 30, 52, 170
	reward := s.session.View.Reward
	l := rewardLayout{offer: st.Content.Union(st.Heading).Union(st.Sill)}
	foot := l.offer.CutBottom(ui.Touch+4).Inset(0, 2)
	if s.session.Host.Advising() {
		l.heading = l.offer.CutTop(advice)
	}
	switch {
	case reward.SpareOil != nil:
		l.hoard = l.offer.CutTop(ui.Touch)
	case reward.Oil != nil:
		l.hoard = l.offer.CutTop(heading)
	case l.heading.Empty() && l.offer.H-heading >= s.leastHeight(l.offer.W):
		l.heading = l.offer.CutTop(heading)
	}
	switch {
	case !l.hoard.Empty() || reward.Gold == 0:
		l.exit = foot.Within(220, foot.H)
	case m.LeftHanded:
		l.exit = foot.CutLeft(exitWidth)
		l.hoard = foot
	default:
		l.exit = foot.CutRight(exitWidth)
		l.hoard = foot
	}
	return l
}

func (s *room) layOut(m ui.Metrics) rewardLayout {
	st, reward := play.LayOutRoom(m), s.session.View.Reward
	l := rewardLayout{heading: st.Heading, offer: st.Content, exit: st.CutExit(m)}
	oily := reward.Oil != nil || reward.SpareOil != nil
	n, enshrined, spoiled := float64(len(reward.Cards)), looks.OfRoom(s.session.View.Room).Casket, reward.Gold > 0 || oily
	switch m.Form {
	case ui.Wide:
		if len(reward.Lit) == 0 {
			l.caption = l.offer.CutTop(20).Move(0, -14)
		}
		if enshrined {
			l.offer.H += st.Footer.H
			l.hoard = l.offer.CutBottom(min(210, l.offer.H-cards.Height-rarityLine-remarkLines))
			l.casket = l.hoard.Square()
		} else if spoiled {
			l.offer.H += 50
			l.hoard = l.offer.CutBottom(100)
		}
	case ui.Portrait:
		if len(reward.Lit) > 0 && s.leastHeight(l.offer.W) > l.offer.H {
			return s.crowd(m, st)
		}
		const caption = 24
		least := 34.0
		if reward.SpareOil != nil {
			least = ui.Touch
		}
		spare := l.offer.H - s.listHeight(l.offer.W)
		if spare >= caption && len(reward.Lit) == 0 {
			l.caption, spare = l.offer.CutTop(caption), spare-caption
		}
		switch {
		case enshrined && spare >= 100:
			l.hoard = l.offer.CutTop(min(spare, 220))
			l.casket = l.hoard.Square()
		case enshrined:
			l.hoard = st.Sill
			if !oily {
				l.hoard = l.hoard.Within(220, l.hoard.H)
			}
			l.casket = l.hoard.CutLeft(l.hoard.H)
		case spoiled && spare >= least:
			l.hoard = l.offer.CutTop(min(spare, 90))
		case spoiled:
			l.hoard = st.Sill.Inset(0, 8)
		case l.caption.Empty() && len(reward.Lit) == 0:
			l.caption = st.Sill
		}
	case ui.Compact:
		l.hoard = st.Footer
		if spare := l.offer.W - n*(cards.Width+offerGap) - 4; enshrined && spare > 90 {
			l.casket = l.offer.CutLeft(min(spare, 90+spare*0.4, 220)).Inset(6, 0).Square()
		}
	}
	return l
}

func (s *room) Build(f *ui.Frame) {
	reward, l := s.session.View.Reward, s.layOut(f.Metrics)
	heading, prompt := looks.OfRoom(s.session.View.Room).RewardHeading(), say.Text("Take one card.")
	if reward.MaySet && !s.session.Lib.Paneless {
		prompt = say.Text("Take one card, for your deck or your lantern.")
	}
	leave, look := say.Text("Take none"), ui.Plain
	if len(reward.Cards)+len(reward.Lit) == 0 {
		prompt, leave, look = say.Text("There are no cards to take."), say.Text("Go on"), ui.Bright
	}

	s.session.DrawBackdrop(f, "reward", f.Bounds.H*0.7)
	source := geom.Pt(l.offer.Centre().X, l.offer.Bottom()+60)
	if l.casket.Empty() {
		decor.Glory(f.Canvas, l.offer.Centre(), max(l.offer.W, l.offer.H)*0.6, f.Ambient()*0.02, s.session.Host.Backdrop().Palette.Glow.Alpha(0.2))
	} else {
		source = l.casket.Centre()
		s.drawCasket(f, l.casket)
	}
	if !l.heading.Empty() || f.Transcribing() {
		f.Heading(heading, l.heading)
	}
	if !l.caption.Empty() {
		f.Text(prompt, theme.Body, l.caption, paint.Centre, paint.Parchment)
	}
	s.buildOffers(f, l.offer, geom.Around(source, 0, 0))
	s.buildSpoils(f, l.hoard, l.casket)
	play.AddExit(f, l.exit, leave, look, s.session.Does(engine.Command{Type: engine.Leave}))
	s.session.BuildHUD(f, nil, 0)
}

// drawCasket stands the reliquary on its altar, shining.
func (s *room) drawCasket(f *ui.Frame, r geom.Rect) {
	clock, open := f.Ambient(), s.dealt.Read(f).Eased(0, 0.6)
	decor.Glory(f.Canvas, r.Centre(), 200+r.W*1.8, clock*0.03, paint.Gold.Alpha(0.5*open))
	f.Light(decor.Scaled(r, 2.4), paint.Amber.Alpha(0.6*open))
	if r.H >= 90 {
		step, side := r.H*0.06, r.H*0.36
		altar := geom.R(r.Centre().X-r.W*0.8, r.Bottom()-2*step, r.W*1.6, step)
		if f.Form == ui.Compact || r.Right()+r.W*0.3 > f.Safe.Right() {
			altar = altar.Within(r.W, step)
		} else {
			decor.Candles(f.Canvas, geom.R(altar.X, altar.Y-side+1, side, side), clock)
			decor.Candles(f.Canvas, geom.R(altar.Right()-side, altar.Y-side+1, side, side), clock)
		}
		decor.Ledge(f.Canvas, altar)
		decor.Ledge(f.Canvas, altar.Move(0, step).Inset(-step, 0))
		r.H -= 1.7 * step
	}
	f.Figure(paint.Scenery("reliquary"), r)
}

// buildSpoils shows the gold and the oil that are already won, beside the casket if it stands among them.
func (s *room) buildSpoils(f *ui.Frame, r, casket geom.Rect) {
	type spoil struct {
		ui.Control
		art   paint.Art
		shown string
	}
	reward, age := s.session.View.Reward, s.dealt.Read(f)
	var spoils []spoil
	if reward.Gold > 0 {
		label, counted := say.Text("+%d gold", reward.Gold), int64(math.Round(float64(reward.Gold)*age.Eased(0.1, 0.8)))
		spoils = append(spoils, spoil{ui.Control{ID: "spoil-gold", Label: label}, paint.Scenery("coins"), say.Text("+%d gold", counted)})
	}
	if oil := reward.Oil; oil != nil {
		label := say.Text("+ %s", oil.Title)
		spoils = append(spoils, spoil{ui.Control{ID: "spoil-oil", Label: label, Tip: func() []ui.Note { return s.session.OilNotes(oil) }}, s.session.Art(&oil.Info), label})
	}
	if oil := reward.SpareOil; oil != nil {
		label := say.Text("Swap for %s", oil.Title)
		spoils = append(spoils, spoil{ui.Control{
			ID: "spare-oil", Label: label, Command: engine.Command{Type: engine.SwapOil},
			Tap: func() { s.session.Host.Open(&oilSwap{session: s.session, spare: oil}) }, Tip: func() []ui.Note { return s.session.OilNotes(oil) },
		}, s.session.Art(&oil.Info), label})
	}
	if reward.SpareOil != nil && f.Form == ui.Compact && !f.LeftHanded { // beside the way out, to leave room for advice
		slices.Reverse(spoils)
	}
	font, side := typeset.Bold.At(geom.Clamp(r.H*0.3, 15, 21)), min(r.H, 68)
	cells := r.Row(len(spoils), 250, 0)
	if r.Has(casket.Centre()) {
		flank := min(250, (r.W-casket.W*1.7)/2)
		cells = []geom.Rect{geom.R(casket.X-casket.W*0.35-flank, r.Y, flank, r.H), geom.R(casket.Right()+casket.W*0.35, r.Y, flank, r.H)}
		if flank < 130 { // no room beside the altar, so they hang over its candles
			flank, side = (r.W-casket.W*0.8)/2, min(side, 30)
			cells = []geom.Rect{geom.R(r.X, r.Y, flank, 34), geom.R(r.Right()-flank, r.Y, flank, 34)}
			font.Size = 15
		}
	}
	defer f.Mute()()
	for i, spoil := range spoils {
		spoil.Rect = cells[i].Within(side+8+font.Width(spoil.Label), side)
		line, shown, fit := spoil.Rect, age.Eased(0.15*float64(i), 0.4), font.Shrunk(spoil.Label, spoil.Rect.W-spoil.Rect.H-6)
		if spoil.Tap == nil {
			f.Add(spoil.Control)
		} else {
			spoil.Rect = geom.Around(cells[i].Centre(), min(cells[i].W-4, 220), geom.Clamp(side, ui.Touch, 54))
			look, _ := widget.AddOption(f, spoil.Control)
			look.Draw(f, spoil.Rect)
			line, fit = spoil.Rect.Inset(5, 4), typeset.Bold.At(min(font.Size, 15))
		}
		picture := line.CutLeft(line.H)
		line.CutLeft(6)
		f.Light(decor.Scaled(picture, 2), paint.Amber.Alpha(0.5*shown))
		f.Sprite(f.Glass(spoil.art, picture.W), widget.Flown(f, picture.Move(0, -30), picture, shown), 0, paint.White.Alpha(shown))
		f.Paragraph(spoil.shown, fit, line, paint.Left, paint.Gold.Alpha(shown))
	}
}
