package combat

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// figureMotion is how a fighter is moving. All but barHP and rect run between 0 and 1.
type figureMotion struct {
	// poised rises as it winds up, and thrust as it strikes.
	poised, thrust float64
	// struck falls after a blow of the given force.
	struck, force  float64
	arrived, dying float64
	shielded       float64
	// fled has it walk off and fade as dying rises, and not shatter.
	fled bool
	// vacated is set once it is dead and the others have taken its room.
	vacated bool
	// statusGlow falls after litStatus has acted or changed.
	statusGlow float64
	litStatus  *content.Info

	barHP float64   // trails the real HP, to show what was just lost
	rect  geom.Rect // trails its stand, when a newcomer moves that

	chips  chipLayout
	intent shownIntent
}

func (m *figureMotion) lightStatus(status *content.Info) { m.litStatus, m.statusGlow = status, 1 }

func (m *figureMotion) glowOf(status *content.Info) float64 {
	if m.litStatus != status || status == nil {
		return 0
	}
	return m.statusGlow
}

// An enemyMove is the move that an enemy is making. The zero act is none.
type enemyMove struct {
	who  int
	move string
	// spent is set once it has struck.
	spent bool
}

func (s *fight) tickFigures(l *frameLayout, step float64) {
	striker, flight := -1, 0.0
	if w := s.session.Player.Windup(); w.Flight > 0 {
		flight = w.Flight
		if source := w.Event.Source; source.Kind == engine.FromEnemy {
			striker = source.Fighter
		} else if source.Kind == engine.FromCard {
			striker = engine.Keeper
		}
	}
	ease := func(value *float64, on bool, rate float64) {
		target := 0.0
		if on {
			target = 1
		}
		*value = approach(*value, target, min(1, rate*step), 0.01)
	}
	for who := range s.figures {
		m, fighter := &s.figures[who], &s.session.Shown().Fighters[who]
		m.struck, m.statusGlow = max(0, m.struck-step/20), max(0, m.statusGlow-step/36)
		m.arrived = min(1, m.arrived+step/24)
		m.thrust = max(0, m.thrust-step/18)
		if who == striker {
			m.thrust = max(m.thrust, flight)
		}
		ease(&m.poised, s.acting.move != "" && s.acting.who == who && !s.acting.spent, 0.16)
		ease(&m.shielded, fighter.Shield > 0, 0.12)
		if m.struck < 0.3 {
			m.barHP = approach(m.barHP, float64(fighter.HP), min(1, 0.1*step), 0.05)
		}
		if fighter.HP > 0 {
			m.dying, m.fled, m.vacated = 0, false, false
		} else if m.struck < 0.6 {
			m.dying = min(1, m.dying+step/44)
		}
		// While something is being aimed, each is drawn where it is tapped.
		if home := l.stands[who].figure; who == engine.Keeper || m.rect.Empty() || home.Empty() || s.selected != (selection{}) || s.session.Host.Metrics().ReducedMotion {
			m.rect = home
		} else {
			m.rect = pose{rect: m.rect}.settling(pose{rect: home}, min(1, 0.2*step)).rect
		}
	}
}

// figurePose is where a fighter is drawn: breathing, winding up, striking or reeling.
func (s *fight) figurePose(f *ui.Frame, l *frameLayout, who int) pose {
	m, r := &s.figures[who], l.stands[who].figure
	if f.ReducedMotion {
		return pose{rect: r}
	}
	if !m.rect.Empty() {
		r = m.rect
	}
	foe, stride := l.stands[engine.Keeper].figure.Centre(), 0.72
	if who == engine.Keeper {
		foe, stride = l.enemies.Centre(), 0.08
	}
	distance := max(1, foe.Distance(r.Centre()))
	dx, dy := (foe.X-r.Centre().X)/distance, (foe.Y-r.Centre().Y)/distance
	thrust, reel := m.thrust*m.thrust, m.struck*m.struck*(0.35+m.force)
	forward := thrust*distance*stride - r.W*(0.13*m.poised*(1-thrust)+0.16*reel)

	phase := f.Clock*1.8 + float64(who)*2.1
	breath, swell := 0.016*math.Sin(phase), 1+0.1*m.poised
	w, h := r.W*swell*(1-breath/2+0.06*reel), r.H*swell*(1+breath-0.06*reel)
	body := geom.R(r.Centre().X-w/2, r.Bottom()-h, w, h).Move(dx*forward, dy*forward+24*(1-fx.EaseOut(m.arrived)))
	lean := dx*(0.3*thrust-0.13*m.poised-0.14*reel) + 0.01*math.Sin(phase*0.6)
	return pose{body.Move(4*m.struck*math.Sin(m.struck*24)+l.shake.X, l.shake.Y), lean}
}

func (s *fight) drawFigure(f *ui.Frame, l *frameLayout, who int) {
	m, fighter, art := &s.figures[who], &s.session.Shown().Fighters[who], s.session.Art(s.fighterInfo(who))
	if m.dying >= 1 || !f.Draws() {
		return
	}
	size := l.stands[who].figure.W
	glass, now := f.Glass(art, size), s.figurePose(f, l, who)
	r, presence := now.rect, m.arrived*(1-m.dying)
	f.Pool(art, r, 0.65*presence)
	if m.dying == 0 {
		if m.poised > 0 {
			fx.Shine(f.Canvas, r.Inset(-r.W*0.4, -r.H*0.4), paint.Ruby, 0.7*m.poised)
		}
		if m.shielded > 0 {
			fx.Bubble(f.Canvas, r, m.shielded*(0.85+0.15*f.Pulse()))
		}
	}
	facing := r
	if who == engine.Keeper && f.LeftHanded {
		facing = geom.R(r.Right(), r.Y, -r.W, r.H)
	}
	switch {
	case m.dying == 0 || f.ReducedMotion:
	case m.fled:
		facing = facing.Move(math.Copysign(r.W, r.Centre().X-l.keeper.Centre().X)*m.dying*m.dying, -r.H*0.25*m.dying)
	default:
		f.Shards(glass, facing, m.dying)
		return
	}
	f.Halo(art, size, facing, 0.75*presence)
	flash := 2 * m.struck * m.struck
	if f.ReducedMotion {
		flash /= 4
	}
	f.Sprite(glass, facing, now.angle, paint.Grey(1+flash).Alpha(presence))
	if !m.fled {
		f.Cracks(glass, facing, now.angle, who, 1-float64(fighter.HP)/float64(fighter.MaxHP), presence)
	}
}
