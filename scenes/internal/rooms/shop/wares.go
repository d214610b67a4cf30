package shop

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// facesOf includes the cards that are sold, which keep their places.
func (s *room) facesOf(wares []engine.Sale) (faces []cards.Face) {
	for _, sale := range wares {
		face := s.session.OfferedFace(engine.Card{Def: sale.Card})
		if sale.Refusal == engine.SoldOut {
			face.Fit.Remark = cards.Remark{}
		}
		faces = append(faces, face)
	}
	return faces
}

// buildShelf stands the cards whole on a shelf, over their remarks, and reports whether there was room to.
func (s *room) buildShelf(f *ui.Frame, r geom.Rect, wares []engine.Sale) bool {
	const gap = 14
	r = r.Inset(8, 4)
	faces, pitch := s.facesOf(wares), r.W/float64(max(1, len(wares)))
	remarks := play.RemarksHeight(faces, pitch-gap)
	scale := min((pitch-gap)/cards.Width, (r.H-priceTag-remarks)/cards.Height, 1.15)
	if scale < 1 {
		return false
	}
	r = r.Within(r.W, cards.Height*scale+priceTag+remarks)
	decor.Shelf(f.Canvas, geom.R(r.X-6, r.Y+cards.Height*scale, r.W+12, 11))
	for i, cell := range r.Row(len(wares), pitch, 0) {
		play.DrawRemark(f, faces[i].Fit.Remark, cell.CutBottom(remarks).Inset(gap/2, 0))
		at := spot{whole: cell.Within(cards.Width*scale, cell.H)}
		at.goods = at.whole
		at.tag = at.goods.CutBottom(priceTag)
		s.buildCard(f, i, wares[i], faces[i], cards.Whole, at)
	}
	return true
}

// buildList scrolls the cards as rows, and after them any oils.
func (s *room) buildList(f *ui.Frame, window geom.Rect, wares, oils []engine.Sale) {
	const margin, top = 8, 3
	faces, oilsHeight := s.facesOf(wares), 0.0
	if len(oils) > 0 {
		oilsHeight = oilLine
	}
	rows, height := cards.LayOutRows(faces, window.W-2*margin, window.H-oilsHeight-top)
	height += oilsHeight + top
	var tops []float64
	for _, r := range rows {
		tops = append(tops, r.Y+top)
	}
	for range oils {
		tops = append(tops, height-oilsHeight)
	}
	play.ScrollOffers(f, &s.scroll, window, height, tops, func(list geom.Rect) {
		list = list.Within(list.W-2*margin, height)
		for i, r := range rows {
			r = r.Move(list.X, list.Y+top)
			s.buildCard(f, i, wares[i], faces[i], cards.Row, spot{whole: r, goods: r, tag: cards.RowFoot(r)})
		}
		for i, cell := range list.CutBottom(oilsHeight).Row(len(oils), list.W, 0) {
			s.buildOil(f, oils[i], inList(cell))
		}
	})
}

func (s *room) buildCard(f *ui.Frame, i int, sale engine.Sale, face cards.Face, format cards.Format, at spot) {
	defer drawPriceTag(f, sale, at.tag)
	if sale.Refusal == engine.SoldOut {
		if format == cards.Row {
			f.Panel(at.goods, 9, paint.Brass.Alpha(0.4))
		} else {
			cards.DrawEmptySlot(f.Canvas, at.goods.Inset(4, 0))
		}
		return
	}
	face.Lit = s.addWare(f, sale, at, face.Label(), func() []ui.Note { return s.session.Glossary(face) })
	placed := s.stocked.Read(f).Eased(0.06*float64(i), 0.35)
	if placed >= 1 {
		face.Draw(f.Canvas, format, at.goods, paint.White)
		return
	}
	face.Bake(f.Canvas, format, at.goods.W, at.goods.H).Draw(f.Canvas, widget.Flown(f, at.goods.Move(0, -24), at.goods, placed), 0, paint.White.Alpha(placed))
}
