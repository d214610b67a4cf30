package combat

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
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

// bursting is how far the shards of a card's broken pane have flown, or −1.
func (m *lanternMotion) bursting(uid engine.UID) float64 {
	if i := slices.IndexFunc(m.moments, func(m moment) bool { return m.kind == engine.PaneBroken && m.card.UID == uid }); i >= 0 {
		return m.moments[i].fading()
	}
	return -1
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
