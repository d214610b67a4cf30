package play

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// cardChanges are the short shows of what a command did to cards between fights: one
// tempered, set, gained or removed. They play over whatever screen follows.
// A tap on one, the next command or an overlay ends them.
type cardChanges struct {
	// after is the view that the command left.
	after *engine.View
	list  []cardChange
	// place is which of the cardChangePlaces they play in, once that is chosen.
	place  int
	placed bool
}

// cardChangeDrawings has the kinds of event that are shown, and how.
var cardChangeDrawings = map[engine.EventKind]func(*Session, *ui.Frame, *engine.Event, geom.Rect, widget.Elapsed){
	engine.CardTempered: (*Session).drawTempering,
	engine.PaneSet:      (*Session).drawSetting,
	engine.PaneKept:     (*Session).drawSetting,
	engine.CardRemoved:  (*Session).drawRemoval,
	engine.CardGained:   (*Session).drawGain,
}

type cardChange struct {
	event engine.Event
	watch widget.Stopwatch
}

const cardChangeSeconds = 1.5

// stay is how long its card is in its place.
func (r *cardChange) stay() widget.Elapsed {
	if r.event.Kind == engine.CardTempered {
		return cardChangeSeconds
	}
	return 1
}

func (s *Session) beginCardChange(e *engine.Event) {
	const most = 3
	if cardChangeDrawings[e.Kind] == nil {
		return
	}
	if s.changes.after != s.View {
		s.changes = cardChanges{after: s.View}
	}
	if len(s.changes.list) < most {
		s.changes.list = append(s.changes.list, cardChange{event: *e})
	}
}

func (s *Session) showsCardChanges() bool {
	return s.changes.after == s.View && !s.Host.Stack().Covered() && s.View.Choice == nil
}

// DrawCardChanges plays what the last command did to cards, over the room.
func (s *Session) DrawCardChanges(f *ui.Frame) {
	n := len(s.changes.list)
	if n == 0 || !s.showsCardChanges() {
		return
	}
	const gap, toast = 12, 44
	body := LayOutHUD(f.Metrics).Body.Inset(8, 8)
	body.CutTop(toast)
	scale := min(geom.Clamp(max(body.H*0.45/cards.Height, body.W/1000), 1, 1.3), (body.W/float64(n)-gap)/cards.Width)
	places := cardChangePlaces(body, float64(n)*(cards.Width*scale+gap), cards.Height*scale)
	if !s.changes.placed {
		s.changes.place, s.changes.placed = clearestPlace(f, places), true
	}
	for i, r := range places[s.changes.place].Row(n, cards.Width*scale, gap) {
		change := &s.changes.list[i]
		age := change.watch.Read(f)
		if change.event.Kind == engine.CardGained && s.Phase != engine.AtEvent {
			age += 0.7 // the player chose it, and need not read it again
		}
		if age < change.stay() {
			f.BlockBriefly(r, func() { s.changes.list = nil })
		}
		if age >= cardChangeSeconds || !f.Draws() {
			continue
		}
		f.Light(decor.Scaled(r, 3.2), paint.Night.Alpha(age.Through(0, 0.15)-age.Through(0.9, 0.4)))
		cardChangeDrawings[change.event.Kind](s, f, &change.event, r, age)
	}
}

// cardChangePlaces returns the middle of body, and then a place towards each of its ends.
func cardChangePlaces(body geom.Rect, w, h float64) []geom.Rect {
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
func (s *Session) drawShown(f *ui.Frame, card engine.Card, r geom.Rect, tint paint.Colour) {
	s.shownPicture(f, card).Draw(f.Canvas, r, 0, tint)
}

func (s *Session) shownPicture(f *ui.Frame, card engine.Card) cards.Picture {
	const scale = 1.3
	return s.Face(card).Bake(f.Canvas, cards.Whole, cards.Width*scale, cards.Height*scale)
}

// drawTempering heats the plain card until it is white, and lets it cool into the tempered one.
func (s *Session) drawTempering(f *ui.Frame, e *engine.Event, r geom.Rect, age widget.Elapsed) {
	card := e.Card
	const peak = 0.4
	heat, there := age.Through(0, peak)-age.Eased(peak, 0.45), age.Through(0, 0.1)-age.Through(1.25, 0.25)
	if age < peak {
		card.Tempered, card.Again = card.Again > 0, max(card.Again, 1)-1
	}
	f.Light(decor.Scaled(r, 2.6), paint.Flame.Alpha((0.35+0.65*heat)*there))
	if !f.ReducedMotion {
		decor.Glory(f.Canvas, r.Centre(), r.H*1.1, float64(age)*0.3, paint.Amber.Alpha(age.Through(peak, 0.1)*there))
		r = decor.Scaled(r, 1+0.06*heat)
	}
	f.ArchGlow(r, paint.Amber.Alpha(there))
	s.drawShown(f, card, r, paint.White.Mix(theme.WhiteHot, heat).Alpha(there))
	f.Light(decor.Scaled(r, 1.5), paint.Gold.Alpha(0.9*heat))
	if !f.ReducedMotion {
		decor.Burst(f.Canvas, r.Centre(), r.H*1.1, age.Through(peak, 0.7), paint.Gold)
	}
}

// drawSetting turns a card to glass, and slides it into its slot of the lantern.
func (s *Session) drawSetting(f *ui.Frame, e *engine.Event, r geom.Rect, age widget.Elapsed) {
	slot := slices.IndexFunc(e.Cards.Lantern, func(p engine.Pane) bool { return p.UID == e.Card.UID })
	if slot < 0 {
		return
	}
	home := PaneRects(LayOutHUD(f.Metrics).Lantern, e.Cards.Slots)[slot]
	glazed, slid, seated := age.Through(0.2, 0.25), age.Through(0.65, 0.45), age.Through(1.1, 0.4)
	pane := r.Within(r.W, r.W/0.8)
	glass := f.Bake("pane of "+e.Card.Def.ID, pane.W+8, pane.H+8, func(c paint.Canvas) {
		cards.DrawPane(c, s.Art(&e.Card.Def.Info), engine.Pane{Card: e.Card}, geom.R(4, 4, pane.W, pane.H), 0)
	})
	there := glazed - seated
	if f.ReducedMotion {
		there = glazed - slid
	} else {
		pane = widget.Flown(f, pane, home, slid*slid*(3-2*slid))
		if seated == 0 {
			cards.DrawEmptySlot(f.Canvas, home)
		}
		decor.Burst(f.Canvas, home.Centre(), 90, seated, paint.Gold)
	}
	f.Light(decor.Scaled(pane, 2.4), paint.Amber.Alpha(there))
	s.drawShown(f, e.Card, r, paint.Grey(1+glazed).Alpha(age.Through(0, 0.1)-glazed))
	f.Sprite(glass, decor.Scaled(pane, 1.04), 0, paint.Grey(1.2).Alpha(there))
	f.Light(decor.Scaled(home, 3), paint.Gold.Alpha(math.Sin(math.Pi*seated)))
}

func (s *Session) drawRemoval(f *ui.Frame, e *engine.Event, r geom.Rect, age widget.Elapsed) {
	card := e.Card
	if broken := age.Through(0.6, 0.7); broken == 0 || f.ReducedMotion {
		s.drawShown(f, card, r, paint.White.Alpha(age.Through(0, 0.1)-broken))
	} else {
		s.shownPicture(f, card).Shatter(f.Canvas, r, broken)
	}
}

// drawGain shows a new card, and sends it to the button that opens the deck.
func (s *Session) drawGain(f *ui.Frame, e *engine.Event, r geom.Rect, age widget.Elapsed) {
	gone := age.Through(0.95, 0.4)
	if deck := f.Find(deckID); deck != nil && !f.ReducedMotion {
		r = widget.Flown(f, r, geom.Around(deck.Rect.Centre(), 15, 24), gone*gone)
		f.Light(decor.Scaled(deck.Rect, 2), paint.Gold.Alpha(math.Sin(math.Pi*age.Through(1.25, 0.25))))
		gone = age.Through(1.3, 0.05)
	}
	s.drawShown(f, e.Card, r, paint.White.Alpha(age.Through(0, 0.1)-gone))
}
