package combat

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// lanternMotion is the lantern on its way to how the shown board has it.
type lanternMotion struct {
	// now is the board's lantern, and before the one that it replaced.
	now, before glazing
	records     *engine.Records
	panes       map[engine.UID]paneMotion
	moments     []moment
	// mostSet is the most panes that it has had set, so that losing one does not reshape it.
	mostSet int
	// surge falls from 1 to 0 after the lantern has flashed.
	surge float64
}

type paneMotion struct {
	// lag is how far it is from its place, and shutter how far it is closed off from the beam.
	lag     geom.Point
	shutter float64
}

// A moment is a card being lit, or a pane going out, being broken or being lost.
type moment struct {
	kind  engine.EventKind
	card  engine.Card
	place int
	// from is where a lit card was in the hand.
	from pose
	age  float64 // ticks
	// peaked is set once a lit card has caught, or a broken pane has burst.
	peaked bool
}

// afterglow is how many ticks a moment lasts after its peak.
const afterglow = 46

func (m *moment) peak() float64 {
	if m.kind == engine.PaneLit {
		return playback.CatchesAfter
	}
	if m.kind == engine.PaneBroken {
		return playback.BurstsAfter
	}
	return 0
}

// rising runs from 0 to 1 up to the peak, and fading after it.
func (m *moment) rising() float64 { return min(1, m.age/m.peak()) }
func (m *moment) fading() float64 { return geom.Clamp((m.age-m.peak())/afterglow, 0, 1) }

func (m *lanternMotion) pending(kind engine.EventKind) *moment {
	if i := slices.IndexFunc(m.moments, func(m moment) bool { return m.kind == kind && !m.peaked }); i >= 0 {
		return &m.moments[i]
	}
	return nil
}

// cracking is the pane that has been broken and has yet to burst, or 0.
func (m *lanternMotion) cracking() engine.UID {
	if broken := m.pending(engine.PaneBroken); broken != nil {
		return broken.card.UID
	}
	return 0
}

// flying reports whether a lit card has yet to reach its wick.
func (m *lanternMotion) flying(uid engine.UID) bool {
	lit := m.pending(engine.PaneLit)
	return lit != nil && lit.card.UID == uid
}

// spread is how far the light of the newest lit card has run along the lead.
func (m *lanternMotion) spread() float64 {
	for _, lit := range slices.Backward(m.moments) {
		if lit.kind == engine.PaneLit {
			return min(1, 2.2*lit.fading())
		}
	}
	return 1
}

// startLantern reads the lantern as it stands. A fight that is just starting has its log still to be shown.
func (s *fight) startLantern() {
	s.lamp = lanternMotion{now: glazingOf(s.session.Shown().Collection), records: new(engine.Records), panes: map[engine.UID]paneMotion{}}
	if !s.session.Player.Busy() {
		s.lamp.records = engine.PaneRecords(s.session.Log)
	}
	s.lamp.mostSet = len(s.lamp.now.SetPanes())
	s.easePanes(1)
}

// followLantern keeps the lantern up with an event, and has each pane that it has moved slide from where it was.
func (s *fight) followLantern(e *engine.Event) {
	m := &s.lamp
	m.records.Follow(*e)
	if e.Cards == nil && e.Board == nil {
		return
	}
	if e.Board != nil {
		m.moments = nil
	}
	was, l := m.now, s.layOut()
	m.now = glazingOf(s.session.Shown().Collection)
	m.mostSet = max(m.mostSet, len(m.now.SetPanes()))
	if e.Kind == engine.PaneBroken {
		m.before = was
	}
	for i, pane := range m.now.Lantern {
		if old := paneIndex(was.Collection, pane.UID); old >= 0 && !s.session.Host.Metrics().ReducedMotion {
			from, to := l.housing.Place(lantern.PlaceOf(was.Collection, old)), l.housing.Place(lantern.PlaceOf(m.now.Collection, i))
			motion := m.panes[pane.UID]
			motion.lag = motion.lag.Add(from.X-to.X, from.Y-to.Y)
			m.panes[pane.UID] = motion
		}
	}
}

// beginMoment starts the motion for an event that the lantern has yet to follow.
func (s *fight) beginMoment(e *engine.Event) {
	l, was := s.layOut(), s.lamp.now.Collection
	m := moment{kind: e.Kind, card: e.Card, place: s.panePlace(e.Card.UID).index, from: l.playedPose()}
	if old := paneIndex(was, e.Card.UID); old >= 0 {
		m.place = lantern.PlaceOf(was, old)
	} else if e.Kind != engine.PaneLit {
		return
	}
	if held, ok := s.hand.poses[e.Card.UID]; ok {
		m.from = held
	}
	at := place{onPane, m.place}
	if e.Kind == engine.PaneBroken {
		s.burst(l)
		s.fx.Jolt(0.3)
	}
	if e.Kind == engine.PaneSnuffed {
		s.hand.flights = append(s.hand.flights, flight{card: e.Card, from: l.cardAt(s.locate(l, at), 60), to: place{kind: onDiscardPile}, bow: 0.1})
	}
	if e.Kind == engine.CardRemoved {
		s.fx.Jolt(0.4)
		s.fx.ShowCaption(at, fx.Caption{Word: say.Text("Pane lost"), Colour: paint.Rose, Size: 20})
	}
	s.lamp.moments = append(s.lamp.moments, m)
}

func (s *fight) tickLantern(l *frameLayout, step, rate float64) {
	m := &s.lamp
	m.surge = max(0, m.surge-step/40)
	for i := range m.moments {
		m.moments[i].age += step
	}
	if lit := m.pending(engine.PaneLit); lit != nil && lit.rising() == 1 {
		s.catch(lit)
	}
	if broken := m.pending(engine.PaneBroken); broken != nil && broken.rising() == 1 {
		s.burst(l)
	}
	m.moments = slices.DeleteFunc(m.moments, func(m moment) bool { return m.fading() == 1 })
	if m.cracking() == 0 {
		s.easePanes(rate)
	}
}

func (s *fight) easePanes(rate float64) {
	for _, pane := range s.lamp.now.Lantern {
		m, closed := s.lamp.panes[pane.UID], 0.0
		if pane.Shaded {
			closed = 1
		}
		slow := rate * (0.45 + 0.55*math.Floor(rate)) // a rate of 1 arrives at once
		s.lamp.panes[pane.UID] = paneMotion{geom.Pt(approach(m.lag.X, 0, slow, 0.3), approach(m.lag.Y, 0, slow, 0.3)), approach(m.shutter, closed, slow, 0.02)}
	}
}

// catch sets a lit card alight, and with it the panes that it is linked to.
func (s *fight) catch(lit *moment) {
	lit.peaked, s.lamp.surge, s.session.Flares[lit.card.UID] = true, 1, 1
	s.fx.Show(place{onPane, lit.place}, fx.Animation{Look: fx.Flash, Colour: paint.Gold})
	s.fx.Show(place{onPane, lit.place}, fx.Animation{Look: fx.Ripple, Colour: paint.Amber})
	g := &s.lamp.now
	own := paneIndex(g.Collection, lit.card.UID)
	for i, standing := range g.standings {
		if own >= 0 && (slices.Contains(standing.Links, own) || slices.Contains(g.standings[own].Links, i)) {
			s.session.Flares[g.Lantern[i].UID] = 1
		}
	}
}

// burst has the pane that is cracking, if there is one, fly apart and let its card out.
func (s *fight) burst(l *frameLayout) {
	broken := s.lamp.pending(engine.PaneBroken)
	if broken == nil {
		return
	}
	broken.age, broken.peaked, s.lamp.surge = broken.peak(), true, 1
	at := place{onPane, broken.place}
	s.hand.poses[broken.card.UID] = l.cardAt(s.locate(l, at), 30)
	s.fx.Jolt(0.6)
	s.fx.Show(at, fx.Animation{Look: fx.Shatter, Colour: paint.Gold, Weight: 1})
}

func (s *fight) drawLanternMoments(f *ui.Frame, l *frameLayout) {
	if !f.Draws() {
		return
	}
	for i := range s.lamp.moments {
		m := &s.lamp.moments[i]
		r := l.housing.Place(m.place)
		switch {
		case f.ReducedMotion && m.kind == engine.PaneLit && !m.peaked:
			f.Window(s.session.Art(&m.card.Def.Info), r, paint.White.Alpha(m.rising()))
		case f.ReducedMotion && m.kind == engine.PaneBroken && !m.peaked:
			cards.DrawCracks(f.Canvas, r, 1)
		case f.ReducedMotion && m.kind != engine.PaneLit:
			f.Window(s.session.Art(&m.card.Def.Info), r, paint.White.Alpha(max(0, 1-2*m.fading())))
		case f.ReducedMotion:
		case m.kind == engine.PaneLit:
			s.drawKindling(f, l, m, r)
		case m.kind == engine.PaneBroken:
			s.drawBreaking(f, m, r)
		case m.kind == engine.PaneSnuffed:
			decor.Smoke(f.Canvas, geom.R(r.X, r.Y-r.H*1.2, r.W, r.H*1.4), 4*m.fading(), 3*(1-m.fading()))
		default:
			s.drawBurning(f, m, r)
		}
	}
}

// panePicture is a pane baked to be broken, turned or burnt.
func (s *fight) panePicture(f *ui.Frame, card engine.Card, r geom.Rect) paint.Sprite {
	return f.Bake("loose pane "+card.Def.ID, r.W, r.H, func(c paint.Canvas) {
		cards.DrawPane(c, s.session.Art(&card.Def.Info), engine.Pane{Card: card}, geom.R(1, 1, r.W-2, r.H-2), 0)
	})
}

// drawKindling has a card rise over the lantern, turn to its pane face, drop on the wick and catch.
func (s *fight) drawKindling(f *ui.Frame, l *frameLayout, m *moment, wick geom.Rect) {
	if m.peaked {
		t := m.fading()
		fade := (1 - t) * (1 - t)
		decor.Glory(f.Canvas, wick.Centre(), wick.H*(1.2+1.8*fx.EaseOut(t)), t*0.6, paint.Gold.Alpha(fade))
		lantern.DrawFlame(f.Canvas, geom.Pt(wick.Centre().X, wick.Y+4), wick.W*(0.4+1.3*fade*min(1, 10*t)), f.Ambient())
		decor.Burst(f.Canvas, wick.Centre(), wick.H*2, t, paint.Amber)
		sweep := geom.Pt(geom.Lerp(wick.X, l.housing.Body.X, min(1, 1.6*t)), l.housing.Body.Centre().Y)
		fx.Shine(f.Canvas, geom.Around(sweep, wick.W*2.6, l.housing.Body.H*1.7), paint.Gold, 0.8*max(0, 1-1.4*t))
		return
	}
	t := m.rising()
	along := func(t float64) geom.Point {
		return fx.Arc(m.from.rect.Centre(), wick.Centre(), 0.35*m.from.rect.Centre().Distance(wick.Centre())+30, fx.EaseInOut(t))
	}
	for i := range 8 {
		behind := max(0, t-0.045*float64(i+1))
		fx.Shine(f.Canvas, geom.Around(along(behind), 56-5*float64(i), 56-5*float64(i)), paint.Amber, 0.7-0.07*float64(i))
	}
	size := m.from.towards(pose{rect: wick}, t*t).scaled(1 + 0.25*math.Sin(t*math.Pi))
	turned := math.Cos(math.Pi * geom.Clamp(t*1.7-0.2, 0, 1))
	r := geom.Around(along(t), size.rect.W*max(0.05, math.Abs(turned)), size.rect.H)
	f.ArchGlow(r, paint.Amber)
	if turned > 0 {
		s.loosePicture(f, l, m.card).Draw(f.Canvas, r, size.angle, paint.White)
	} else {
		f.Sprite(s.panePicture(f, m.card, wick), r, size.angle, paint.Grey(1+0.6*t))
	}
}

// drawBreaking has a pane swell and crack with light behind it, hold, and fly into its cells.
func (s *fight) drawBreaking(f *ui.Frame, m *moment, place geom.Rect) {
	const swell = 1.35
	picture := s.panePicture(f, m.card, place)
	if m.peaked {
		t := m.fading()
		decor.Glory(f.Canvas, place.Centre(), place.H*(1.5+2*fx.EaseOut(t)), 0.3, paint.White.Alpha(math.Pow(1-t, 4)))
		f.Shards(picture, decor.Scaled(place, swell+1.1*fx.EaseOut(t)), t)
		return
	}
	t := m.rising()
	r := decor.Scaled(place, 1+(swell-1)*fx.EaseOut(t*2.5)).Move(2.5*t*t*math.Sin(m.age*2.4), 0)
	decor.Glory(f.Canvas, r.Centre(), r.H*(0.6+1.2*t), 0.3, paint.Gold.Alpha(t))
	f.Sprite(picture, r, 0, paint.Grey(1+0.7*t*t))
	cards.DrawCracks(f.Canvas, r, min(1, 0.5+0.25*math.Floor(t*3.2)))
	fx.Shine(f.Canvas, decor.Scaled(r, 1.2), paint.White, 0.7*t*t*t)
}

// drawBurning has a lost pane char and fall, in flames.
func (s *fight) drawBurning(f *ui.Frame, m *moment, r geom.Rect) {
	t := m.fading()
	r = r.Move(0, r.H*0.9*t*t)
	f.Sprite(s.panePicture(f, m.card, r), r, 0.5*t*t, paint.Flame.Mix(paint.Night, min(1, 1.5*t)).Alpha(min(1, 3*(1-t))))
	for i := range 3 {
		foot := geom.Pt(r.X+r.W*(0.2+0.3*float64(i)), r.Bottom()-r.H*0.7*t)
		lantern.DrawFlame(f.Canvas, foot, r.H*(0.45+0.3*paint.Noise(i))*math.Sin(t*math.Pi), m.age/9+float64(i))
	}
	decor.Burst(f.Canvas, r.Centre(), r.H*1.4, t, paint.Flame)
}
