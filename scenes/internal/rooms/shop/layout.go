package shop

import (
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
	stock geom.Rect
	// wares is for the cards, and for the oils too if they have no spots.
	wares          geom.Rect
	oils, services []spot
}

// A spot is where one thing is on sale.
type spot struct{ whole, goods, name, tag geom.Rect }

// oilLine is the height of the oils at the end of a list.
const oilLine = 52

// inList puts a thing's name over its price, beside it.
func inList(r geom.Rect) spot {
	b := spot{whole: r}
	r = r.Within(140, r.H)
	b.goods = r.CutLeft(min(r.H, r.W*0.3))
	b.name = r.CutTop(28)
	b.tag = r.Move(0, -2)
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

func layOut(m ui.Metrics, oils, services int) layout {
	if m.Form == ui.Portrait {
		return layOutTall(m, services)
	}
	body := play.LayOutHUD(m).Body
	s := layout{plain: counterTop + 28 + priceTag}
	r, awning, booth, things := body.Inset(10, 0), 14.0, geom.Clamp(body.W*0.18, 128, 200), geom.Clamp(body.H*0.08, 26, 64)
	if m.Form == ui.Wide {
		body.CutTop(76) // for the lantern and the oils
		r, awning, booth = body.Within(1232, 640).Inset(8, 0), 54, 250
		things = geom.Clamp(r.H-520, 56, 104)
		r.CutBottom(geom.Clamp(r.H-590, 10, 40))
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

	counter := r.CutBottom(s.plain+things).Inset(8, 0)
	s.wares = r
	for _, cell := range counter.Row(oils+services, 150, 2) {
		s.services = append(s.services, onCounter(cell, s.plain))
	}
	s.oils, s.services = s.services[:oils], s.services[oils:]
	return s
}

// layOutTall gives the chandler and the counter little room, since the cards are read as a list.
func layOutTall(m ui.Metrics, services int) layout {
	r := play.LayOutHUD(m).Body.Within(480, 900)
	s := layout{plain: counterTop + 28 + priceTag}
	// What a taller screen adds goes mostly to the list.
	spare, top := geom.Clamp((r.H-506)/250, 0, 1.4), r.Y
	s.awning = r.CutTop(30 + 6*spare)
	s.sign = s.awning.Within(190+30*spare, 30+4*spare)
	r.CutBottom(26) // so that nothing lies under the buttons of a sheet
	r = r.Inset(6, 0)
	counter := r.CutBottom(s.plain + 26 + 10*spare)
	level := counter.Bottom() - s.plain
	s.boards = geom.R(r.X-2, top, r.W+4, level-top)
	s.counter = geom.R(r.X-6, level, r.W+12, m.Bounds.H-level)

	window := r.CutTop(60+14*spare).Inset(4, 0)
	s.shelves = []geom.Rect{geom.R(r.X-4, r.Y, r.W+8, 9)}
	s.booth = window.CutLeft(window.H / chandlerShown)
	s.exit = window.CutRight(84).Within(80, ui.Touch)
	s.speech = window.Inset(7, 2)
	r.CutTop(9)
	s.shelves = append(s.shelves, r.CutBottom(6).Inset(-4, 0))
	s.wares = r
	for _, cell := range counter.Row(services, 110, 2) {
		s.services = append(s.services, onCounter(cell, s.plain))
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
