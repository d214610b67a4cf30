package shop

import (
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

const (
	priceTag = 28
	// counterTop is how thick the counter is, above the names on its front.
	counterTop = 11
)

// A layout places the chandler's furniture and goods.
type layout struct {
	boards, awning, sign, counter geom.Rect
	// plain is how much of the counter's front is kept clear for names and prices.
	plain   float64
	shelves []geom.Rect
	// The chandler shows as far down as the foot of booth.
	booth, speech, exit geom.Rect
	// stock is a shelf of candles, where there is room for one.
	stock  geom.Rect
	format cards.Format
	// spots has the cards, then the oils, then the services.
	spots []spot
}

// A spot is where one thing is on sale. A card needs no name.
type spot struct{ whole, goods, name, tag geom.Rect }

// onShelf stands a thing on a shelf, from whose edge its price hangs.
func onShelf(r geom.Rect, named bool) spot {
	b := spot{whole: r}
	b.tag = r.CutBottom(priceTag)
	if named {
		b.goods = r.CutBottom(min(r.W*0.9, r.H-32))
		b.name = r.CutBottom(34)
	} else {
		b.goods = r
	}
	return b
}

// onCounter stands a thing on the counter, over its name and price.
func onCounter(r geom.Rect, plain float64) spot {
	b := spot{whole: r}
	front := r.CutBottom(plain)
	front.CutTop(counterTop)
	b.tag = front.CutBottom(priceTag)
	b.name, b.goods = front, r.Move(0, 3)
	return b
}

func layOut(m ui.Metrics, wares, oils, services int) layout {
	if m.Form == ui.Portrait {
		return layOutTall(m, wares, oils, services)
	}
	body := play.LayOutHUD(m).Body
	s := layout{format: cards.Tile, plain: counterTop + 32 + priceTag}
	r, awning, booth, gap, widest := body.Inset(14, 0), 24.0, geom.Clamp(body.W*0.22, 128, 200), 8.0, 112.0
	things := geom.Clamp(body.H*0.17, 36, 64)
	if m.Form == ui.Wide {
		body.CutTop(76) // for the lantern and the oils
		r, awning, booth, gap, widest = body.Within(1232, 640).Inset(8, 0), 54, 250, 18, cards.Width*1.1
		things, s.plain = geom.Clamp(r.H-470, 64, 104), counterTop+28+priceTag
		r.CutBottom(geom.Clamp(r.H-560, 10, 40))
	} else {
		r.CutBottom(2)
	}
	top := r.Y
	s.awning = r.CutTop(awning).Inset(-12, 0)
	level := r.Bottom() - s.plain
	s.boards = geom.R(r.X, top, r.W, level-top)
	s.counter = geom.R(r.X-6, level, r.W+12, m.Bounds.H-level)

	cut := r.CutLeft
	if m.LeftHanded {
		cut = r.CutRight
	}
	side := cut(booth)
	s.exit = side.CutBottom(s.plain-counterTop).Within(booth-24, ui.Touch+2)
	side.CutBottom(counterTop)
	s.sign = geom.R(side.X, top+3, booth, 30)
	if m.Form == ui.Wide {
		s.sign = geom.Around(geom.Pt(s.awning.Centre().X, top-4), 320, 58)
	}
	s.booth = side.CutBottom(min(booth*0.8, side.H-84))
	s.speech = side.CutBottom(min(side.H-10, 120)).Inset(10, 6)
	if side.H >= 90 {
		s.stock = side.CutTop(min(side.H, 124)).Inset(14, 12)
	}

	r = r.Inset(8, 0)
	counter := r.CutBottom(s.plain + things)
	r.CutTop(gap/2 + 2)
	width := min(widest, (r.W+gap)/float64(max(1, wares))-gap, (r.H-priceTag-2)*0.85)
	height := min(r.H-priceTag-2, width*cards.Height/cards.Width)
	if m.Form == ui.Wide && width >= cards.Width && height >= cards.Height {
		s.format, width = cards.Whole, height*cards.Width/cards.Height
	}
	shelf := r.Within(r.W, height+priceTag)
	s.shelves = []geom.Rect{geom.R(r.X-6, shelf.Bottom()-priceTag, r.W+12, 11)}
	for _, cell := range shelf.Row(wares, r.W, 0) {
		s.spots = append(s.spots, onShelf(cell.Within(width, cell.H), false))
	}
	for _, cell := range counter.Row(oils+services, 150, 2) {
		s.spots = append(s.spots, onCounter(cell, s.plain))
	}
	return s
}

func layOutTall(m ui.Metrics, wares, oils, services int) layout {
	const columns = 4
	r := play.LayOutHUD(m).Body.Within(480, 900)
	s := layout{format: cards.Tile, plain: counterTop + 32 + priceTag}
	// What a taller screen adds is shared between the chandler and the goods.
	spare, top := geom.Clamp((r.H-506)/250, 0, 1.4), r.Y
	s.awning = r.CutTop(30 + 16*spare)
	s.sign = s.awning.Within(190+30*spare, 30+8*spare)
	r.CutBottom(26 + 18*spare) // so that nothing lies under the buttons of a sheet
	r = r.Inset(8, 0)
	counter := r.CutBottom(s.plain + 38 + 26*spare)
	level := counter.Bottom() - s.plain
	s.boards = geom.R(r.X-2, top, r.W+4, level-top)
	s.counter = geom.R(r.X-8, level, r.W+16, m.Bounds.H-level)

	window := r.CutTop(94+62*spare).Inset(6, 0)
	s.shelves = []geom.Rect{geom.R(r.X-4, r.Y, r.W+8, 9)}
	s.booth = window.CutLeft(min(window.H/chandlerShown, window.W*0.52))
	s.booth.CutTop(s.booth.H - s.booth.W*chandlerShown)
	s.exit = window.CutBottom(ui.Touch+4+12*spare).Within(150, ui.Touch)
	s.speech = window.Inset(7, 3)
	r.CutTop(10)

	cells := r.Inset(7, 0).Grid(wares+oils, columns, 104, 190, 0)
	for i, cell := range cells {
		b := onShelf(geom.R(cell.X+3, cell.Y+5, cell.W-6, cell.H-5), i >= wares)
		s.spots = append(s.spots, b)
		if i%columns == 0 {
			s.shelves = append(s.shelves, geom.R(r.X-4, b.tag.Y, r.W+8, 9))
		}
	}
	for _, cell := range counter.Row(services, 110, 2) {
		s.spots = append(s.spots, onCounter(cell, s.plain))
	}
	return s
}

// drawFurniture draws the shop without its sign, its keeper or its goods.
func (s *layout) drawFurniture(c paint.Canvas, clock float64) {
	decor.Boards(c, s.boards)
	c.Light(decor.Scaled(s.boards, 1.2), paint.Amber.Alpha(0.2))
	for _, shelf := range s.shelves {
		decor.Shelf(c, shelf)
	}
	if !s.stock.Empty() {
		for _, r := range s.stock.Row(3, s.stock.H*0.8, 0) {
			decor.Candles(c, r.CutBottom(r.W), clock)
		}
		decor.Shelf(c, geom.R(s.stock.X, s.stock.Bottom()-1, s.stock.W, 9))
	}
	decor.Counter(c, s.counter, s.plain+4)
	decor.Awning(c, s.awning)
}
