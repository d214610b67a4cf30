package reward

import (
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// An offer is some cards to choose from in one way. It has a heading only if it has a rival.
type offer struct {
	heading string
	faces   []cards.Face
	build   func(f *ui.Frame, i int, format cards.Format, r geom.Rect)
}

// listMargin is the room beside a list for its cost gems and its scroll bar.
const listMargin = 8

func (o offer) headingHeight() float64 {
	if o.heading == "" {
		return 0
	}
	return 20
}

// listHeight is the height that the offers would like, as one list.
func (s *room) listHeight(width float64) float64 {
	const air = 10
	reward := s.session.View.Reward
	return s.leastHeight(width) + air*float64(len(reward.Lit)+len(reward.Cards))
}

// leastHeight is the height that they need.
func (s *room) leastHeight(width float64) (height float64) {
	for _, o := range []offer{s.keepOffer(), s.cardOffer(geom.Rect{})} {
		_, rows := cards.LayOutRows(o.faces, width, 0)
		height += o.headingHeight() + rows
	}
	return height
}

// buildOffers shows what can be kept and what can be taken: whole if there is room, and otherwise as rows.
func (s *room) buildOffers(f *ui.Frame, area, source geom.Rect) {
	keeps, takes := s.keepOffer(), s.cardOffer(source)
	switch {
	case buildWhole(f, area, keeps, takes):
	case f.Form == ui.Portrait || len(keeps.faces) == 0 || len(takes.faces) == 0:
		buildList(f, &s.scroll, area, keeps, takes)
	default:
		area = area.Inset(0, -4)
		buildList(f, &s.keepScroll, area.CutLeft(area.W*0.42), keeps)
		area.CutLeft(2 * listMargin)
		buildList(f, &s.scroll, area, takes)
	}
}

// buildWhole stands the cards side by side, over their remarks, and reports whether there was room to.
func buildWhole(f *ui.Frame, area geom.Rect, keeps, takes offer) bool {
	offers, n, between := []offer{keeps, takes}, float64(len(keeps.faces)+len(takes.faces)), 0.0
	heading := 0.0
	if keeps.heading != "" {
		heading, between = 34, 48
	}
	pitch := min((area.W-between)/max(n, 1), 262)
	remarks := play.RemarksHeight(slices.Concat(keeps.faces, takes.faces), pitch-offerGap)
	scale := min((area.H-heading-rarityLine-remarks-4)/cards.Height, (pitch-offerGap)/cards.Width, 1.45)
	if scale < 1 {
		return false
	}
	area = area.Within(n*pitch+between, heading+cards.Height*scale+rarityLine+remarks)
	for _, o := range offers {
		if len(o.faces) == 0 {
			continue
		}
		r := area.CutLeft(float64(len(o.faces)) * pitch)
		area.CutLeft(between)
		o.drawHeading(f, r.CutTop(heading).Inset(-between/2, 0).Move(0, -8).Intersect(f.Safe))
		for i, cell := range r.Row(len(o.faces), pitch, 0) {
			o.build(f, i, cards.Whole, cell.CutTop(cards.Height*scale).Within(cards.Width*scale, cell.H+cards.Height*scale))
			cell.CutTop(rarityLine)
			play.DrawRemark(f, o.faces[i].Fit.Remark, cell.Inset(offerGap/2, 0))
		}
	}
	return true
}

func buildList(f *ui.Frame, scroll *ui.Scroll, area geom.Rect, offers ...offer) {
	spare, n := area.H, 0
	for _, o := range offers {
		_, least := cards.LayOutRows(o.faces, area.W, 0)
		spare, n = spare-o.headingHeight()-least, n+len(o.faces)
	}
	var strips []widget.Strip
	var tops []float64
	for _, o := range offers {
		_, least := cards.LayOutRows(o.faces, area.W, 0)
		rects, height := cards.LayOutRows(o.faces, area.W, least+spare*float64(len(o.faces))/float64(max(n, 1)))
		for _, r := range rects {
			tops = append(tops, widget.HeightOf(strips)+o.headingHeight()+r.Y)
		}
		strips = append(strips, widget.Strip{Height: o.headingHeight() + height, Build: func(r geom.Rect) {
			o.drawHeading(f, r.CutTop(o.headingHeight()))
			for i, at := range rects {
				o.build(f, i, cards.Row, at.Move(r.X, r.Y))
			}
		}})
	}
	height := widget.HeightOf(strips)
	play.ScrollOffers(f, scroll, area.Inset(-listMargin, 0), height, tops, func(list geom.Rect) { widget.Stack(list.Within(area.W, height), strips) })
}

// drawHeading writes the heading between two rules, which span its cards.
func (o offer) drawHeading(f *ui.Frame, r geom.Rect) {
	if o.heading == "" {
		return
	}
	font := theme.Label
	if f.Form == ui.Wide {
		font = theme.RowTitle
	}
	if font.Width(o.heading) > r.W && r.H > o.headingHeight() { // over one card, it has the height for two lines
		f.Paragraph(o.heading, font, r, paint.Centre, paint.Gold)
		return
	}
	f.Text(o.heading, font, r, paint.Centre, paint.Gold)
	if rule := (r.W-f.Large(font).Width(o.heading))/2 - 34; rule > 0 {
		r = r.Inset(24, 0)
		f.Fill(r.CutLeft(rule).Within(rule, 1), 0, paint.Brass)
		f.Fill(r.CutRight(rule).Within(rule, 1), 0, paint.Brass)
	}
}
