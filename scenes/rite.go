package scenes

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// rites are the short shows of what a command did to cards between fights: one
// tempered, set, gained or removed. They play over whatever scene follows.
// A tap on one, the next command or an overlay ends them.
type rites struct {
	// after is the view that the command left.
	after *engine.View
	list  []rite
	// place is which of the ritePlaces they play in, once that is chosen.
	place  int
	placed bool
}

type rite struct {
	event engine.Event
	watch stopwatch
}

// riteLength is in seconds.
const riteLength = 1.5

// stay is how long its card is in its place.
func (r *rite) stay() elapsed {
	if r.event.Kind == engine.CardTempered {
		return riteLength
	}
	return 1
}

func (t *table) beginRite(e *engine.Event) {
	const most = 3
	if !slices.Contains([]engine.EventKind{engine.CardTempered, engine.PaneSet, engine.CardGained, engine.CardRemoved}, e.Kind) {
		return
	}
	if t.rites.after != t.view {
		t.rites = rites{after: t.view}
	}
	if len(t.rites.list) < most {
		t.rites.list = append(t.rites.list, rite{event: *e})
	}
}

func (t *table) drawRites(f *ui.Frame) {
	if t.rites.after != t.view || len(t.app.overlays) > 0 || t.view.Choice != nil {
		t.rites.list = nil
	}
	n := len(t.rites.list)
	if n == 0 {
		return
	}
	const gap, toast = 12, 44
	body := layOutHUD(f.Metrics).body.Inset(8, 8)
	body.CutTop(toast)
	scale := min(geom.Clamp(max(body.H*0.45/cards.Height, body.W/1000), 1, 1.3), (body.W/float64(n)-gap)/cards.Width)
	places := ritePlaces(body, float64(n)*(cards.Width*scale+gap), cards.Height*scale)
	if !t.rites.placed {
		t.rites.place, t.rites.placed = clearestPlace(f, places), true
	}
	for i, r := range places[t.rites.place].Row(n, cards.Width*scale, gap) {
		rite := &t.rites.list[i]
		age := rite.watch.read(t.app)
		if rite.event.Kind == engine.CardGained && t.phase != engine.AtEvent {
			age += 0.7 // the player chose it, and need not read it again
		}
		if age < rite.stay() {
			f.BlockBriefly(r, func() { t.rites.list = nil })
		}
		if age >= riteLength || !f.Draws() {
			continue
		}
		f.Light(decor.Scaled(r, 3.2), paint.Night.Alpha(age.through(0, 0.15)-age.through(0.9, 0.4)))
		switch rite.event.Kind {
		case engine.CardTempered:
			t.drawTempering(f, rite.event.Card, r, age)
		case engine.PaneSet:
			t.drawSetting(f, &rite.event, r, age)
		case engine.CardRemoved:
			t.drawRemoval(f, rite.event.Card, r, age)
		default:
			t.drawStowing(f, rite.event.Card, r, age)
		}
	}
}

// ritePlaces returns the middle of body, and then a place towards each of its ends.
func ritePlaces(body geom.Rect, w, h float64) []geom.Rect {
	middle := geom.Around(body.Centre(), w, h)
	dx, dy := min(body.W*0.3, (body.W-w)/2), 0.0
	if body.H > body.W {
		dx, dy = 0, (body.H-h)/2
	}
	return []geom.Rect{middle, middle.Move(-dx, -dy), middle.Move(dx, dy)}
}

// clearestPlace picks the place that hides the fewest controls that cannot be
// taken back, since those are the ways on.
func clearestPlace(f *ui.Frame, places []geom.Rect) int {
	hidden := make([]int, len(places))
	f.Rework(func(c *ui.Control) {
		for i, place := range places {
			if c.Final && !c.Disabled && !c.Visible().Intersect(place).Empty() {
				hidden[i]++
			}
		}
	})
	return slices.Index(hidden, slices.Min(hidden))
}

// drawShown draws a card at any size from one picture, so that it can grow and shrink.
func (t *table) drawShown(f *ui.Frame, card engine.Card, r geom.Rect, tint paint.Colour) {
	t.shownPicture(f, card).Draw(f.Canvas, r, 0, tint)
}

func (t *table) shownPicture(f *ui.Frame, card engine.Card) cards.Picture {
	const scale = 1.3
	return t.face(card).Bake(f.Canvas, cards.Whole, cards.Width*scale, cards.Height*scale)
}

// drawTempering heats the plain card until it is white, and lets it cool into the tempered one.
func (t *table) drawTempering(f *ui.Frame, card engine.Card, r geom.Rect, age elapsed) {
	const peak = 0.4
	heat, there := age.through(0, peak)-age.eased(peak, 0.45), age.through(0, 0.1)-age.through(1.25, 0.25)
	card.Tempered = age >= peak
	f.Light(decor.Scaled(r, 2.6), paint.Flame.Alpha((0.35+0.65*heat)*there))
	if !f.ReducedMotion {
		decor.Glory(f.Canvas, r.Centre(), r.H*1.1, float64(age)*0.3, paint.Amber.Alpha(age.through(peak, 0.1)*there))
		r = decor.Scaled(r, 1+0.06*heat)
	}
	f.ArchGlow(r, paint.Amber.Alpha(there))
	t.drawShown(f, card, r, paint.White.Mix(paint.Colour{R: 3, G: 1.7, B: 0.7, A: 1}, heat).Alpha(there))
	f.Light(decor.Scaled(r, 1.5), paint.Gold.Alpha(0.9*heat))
	if !f.ReducedMotion {
		decor.Burst(f.Canvas, r.Centre(), r.H*1.1, age.through(peak, 0.7), paint.Gold)
	}
}

// drawSetting turns a card to glass, and slides it into its slot of the lantern.
func (t *table) drawSetting(f *ui.Frame, e *engine.Event, r geom.Rect, age elapsed) {
	slot := slices.IndexFunc(e.Cards.Lantern, func(p engine.Pane) bool { return p.UID == e.Card.UID })
	if slot < 0 {
		return
	}
	home := paneRects(layOutHUD(f.Metrics).lantern, e.Cards.Slots)[slot]
	glazed, slid, seated := age.through(0.2, 0.25), age.through(0.65, 0.45), age.through(1.1, 0.4)
	pane := r.Within(r.W, r.W/0.8)
	glass := f.Bake("pane of "+e.Card.Def.ID, pane.W+8, pane.H+8, func(c paint.Canvas) {
		cards.DrawPane(c, t.art(&e.Card.Def.Info), engine.Pane{Card: e.Card}, geom.R(4, 4, pane.W, pane.H), 0)
	})
	there := glazed - seated
	if f.ReducedMotion {
		there = glazed - slid
	} else {
		pane = flown(f, pane, home, slid*slid*(3-2*slid))
		if seated == 0 {
			cards.DrawEmptySlot(f.Canvas, home)
		}
		decor.Burst(f.Canvas, home.Centre(), 90, seated, paint.Gold)
	}
	f.Light(decor.Scaled(pane, 2.4), paint.Amber.Alpha(there))
	t.drawShown(f, e.Card, r, paint.Grey(1+glazed).Alpha(age.through(0, 0.1)-glazed))
	f.Sprite(glass, decor.Scaled(pane, 1.04), 0, paint.Grey(1.2).Alpha(there))
	f.Light(decor.Scaled(home, 3), paint.Gold.Alpha(math.Sin(math.Pi*seated)))
}

func (t *table) drawRemoval(f *ui.Frame, card engine.Card, r geom.Rect, age elapsed) {
	if broken := age.through(0.6, 0.7); broken == 0 || f.ReducedMotion {
		t.drawShown(f, card, r, paint.White.Alpha(age.through(0, 0.1)-broken))
	} else {
		t.shownPicture(f, card).Shatter(f.Canvas, r, broken)
	}
}

// drawStowing shows a new card, and sends it to the button that opens the deck.
func (t *table) drawStowing(f *ui.Frame, card engine.Card, r geom.Rect, age elapsed) {
	gone := age.through(0.95, 0.4)
	if deck := f.Find("deck"); deck != nil && !f.ReducedMotion {
		r = flown(f, r, geom.Around(deck.Rect.Centre(), 15, 24), gone*gone)
		f.Light(decor.Scaled(deck.Rect, 2), paint.Gold.Alpha(math.Sin(math.Pi*age.through(1.25, 0.25))))
		gone = age.through(1.3, 0.05)
	}
	t.drawShown(f, card, r, paint.White.Alpha(age.through(0, 0.1)-gone))
}
