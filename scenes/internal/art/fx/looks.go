package fx

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// An Animation is a short effect, such as a flash or a burst of splinters.
type Animation struct {
	Look   Look
	Colour paint.Colour
	// Weight, from 0 to 1, makes it larger and busier.
	Weight float64
	// Icon is the picture in Flames, Knell, Countdown and Stamp.
	Icon paint.Art
}

// Look is what an animation shows.
type Look uint8

// The looks.
const (
	Flash     Look = iota // a swell of light
	Impact                // a star, a shock wave and splinters
	Slash                 // claw marks
	Shatter               // the burst of something that breaks for good
	Ward                  // a shield closes over it
	Deflect               // that shield rings with a blow
	Flames                // icons lick upwards
	Knell                 // an icon swings, and sends out rings
	Countdown             // an icon nods once
	Stamp                 // an icon is pressed on to it
	Ripple                // rings spread
	Sparkles              // stars rise
	Mend                  // splinters fly back together
	Wound                 // its edges flush
)

var looks = [...]struct {
	life float64 // ticks
	draw func(frame)
}{
	Flash: {22, frame.flash}, Impact: {34, frame.impact}, Slash: {22, frame.slash}, Shatter: {54, frame.shatter},
	Ward: {36, frame.ward}, Deflect: {22, frame.deflect}, Flames: {44, frame.flames}, Knell: {52, frame.knell},
	Countdown: {28, frame.countdown}, Stamp: {30, frame.stamp}, Ripple: {34, frame.ripple}, Sparkles: {46, frame.sparkles},
	Mend: {38, frame.mend}, Wound: {30, frame.wound},
}

// A frame is an animation a fraction t through its life, over the rectangle r.
type frame struct {
	Animation
	c    paint.Canvas
	r    geom.Rect
	t    float64
	seed int
}

// noise is the nth random number of the ith particle.
func (m frame) noise(i, n int) float64 { return paint.Noise(m.seed + i*7 + n) }

// size keeps an animation legible on a small thing, and in bounds on a great one.
func (m frame) size() float64 { return geom.Clamp(min(m.r.W, m.r.H), 56, 210) }

func (m frame) shine(scale, strength float64) {
	Shine(m.c, square(m.r.Centre(), m.size()*scale), m.Colour, strength)
}

func (m frame) wave(t, scale float64) {
	if t > 0 && t < 1 {
		m.c.Sprite(ring(m.c), square(m.r.Centre(), m.size()*scale*(0.25+0.75*EaseOut(t))), 0, shining(m.Colour, (1-t)*(1-t)*1.3))
	}
}

func (m frame) icon(at geom.Point, side, angle, alpha float64) {
	const cutAt = 72
	m.c.Sprite(m.c.Glass(m.Icon, cutAt), square(at, side), angle, paint.Grey(1.15).Alpha(geom.Clamp(alpha, 0, 1)))
}

// splinters throws glass out from the middle, to a fraction t of its flight, and lets it fall.
func (m frame) splinters(count int, reach, fall, t float64) {
	for i := range count {
		sin, cos := math.Sincos(m.noise(i, 0) * 2 * math.Pi)
		distance := m.size() * reach * (0.12 + EaseOut(t)*(0.3+0.7*m.noise(i, 1)))
		at := m.r.Centre().Add(cos*distance, sin*distance+fall*t*t)
		length := (10 + 18*m.noise(i, 2)) * (0.6 + m.size()/300)
		colour := m.Colour.Mix(paint.White, 0.7*m.noise(i, 3)).Alpha(min(1, 3*(1-t)))
		m.c.Sprite(splinter(m.c), geom.Around(at, length*0.55, length), (m.noise(i, 4)-0.5)*(6+18*t), colour)
	}
}

// still stands in for every look when motion is reduced.
func (m frame) still() {
	if m.Look != Wound {
		m.shine(1.5, 0.6*math.Sin(m.t*math.Pi))
	}
}

func (m frame) flash() { m.shine(1.6+0.8*EaseOut(m.t), 1.2*(1-m.t)*(1-m.t)) }

func (m frame) impact() {
	m.shine(1.3+1.5*m.Weight, 1.1*math.Pow(1-m.t, 4))
	m.wave(m.t*1.7, 0.9+1.5*m.Weight)
	if left := 1 - m.t*4; left > 0 {
		length := m.size() * (0.9 + 1.3*m.Weight) * (1.2 - 0.2*left)
		for i := range 3 {
			ray := geom.Around(m.r.Centre(), length*(1-0.25*float64(i)), length*0.06*left)
			m.c.Sprite(blade(m.c), ray, m.noise(0, 5)*3+float64(i)*1.1, paint.White)
		}
	}
	m.splinters(5+int(19*m.Weight), 0.6+0.7*m.Weight, 70, m.t)
}

func (m frame) slash() {
	const slant = 2.2
	sin, cos := math.Sincos(slant)
	length := m.size() * (0.9 + 0.5*m.Weight) * (0.6 + 0.4*EaseOut(m.t*4))
	for i := -1.0; i <= 1; i++ {
		at := m.r.Centre().Add(-sin*i*length*0.14, cos*i*length*0.14)
		mark := geom.Around(at, length*(1-0.25*i*i), length*0.07*(1-m.t))
		m.c.Sprite(glow(m.c), mark.Inset(-8, -mark.H*2.5), slant, shining(m.Colour, 1.4*(1-m.t)))
		m.c.Sprite(blade(m.c), mark, slant, paint.White.Mix(m.Colour, m.t))
	}
	m.splinters(4+int(12*m.Weight), 0.6+0.5*m.Weight, 50, m.t)
}

func (m frame) shatter() {
	m.shine(2+m.Weight, 1.2*math.Pow(1-m.t, 4))
	m.wave(m.t*1.6, 1.8+m.Weight)
	m.splinters(14+int(14*m.Weight), 1+0.5*m.Weight, 130, m.t)
}

func (m frame) ward() {
	alpha := min(1, 0.3+m.t*6, 2.2*(1-m.t))
	m.shine(1.7, 0.5*alpha)
	m.c.Sprite(buckler(m.c), square(m.r.Centre(), m.size()*(1.35-0.55*EaseOut(m.t*3))), 0, m.Colour.Alpha(alpha))
	m.wave(m.t*1.5-0.35, 1.4)
}

func (m frame) deflect() {
	at := m.r.Centre().Add(5*(1-m.t)*math.Sin(m.t*26), 0)
	m.c.Sprite(buckler(m.c), square(at, m.size()*0.8), 0, paint.White.Mix(m.Colour, min(1, m.t*3)).Alpha(min(1, 1.8*(1-m.t))))
	m.wave(m.t, 1.3)
}

func (m frame) flames() {
	foot := geom.Pt(m.r.Centre().X, m.r.Bottom())
	Shine(m.c, geom.Around(foot.Add(0, -m.r.H*0.3), m.r.W*1.6, m.r.H*1.5), m.Colour, 1.1*math.Sin(m.t*math.Pi))
	count := 7 + int(5*m.Weight)
	for i := range count {
		t := (m.t - 0.35*m.noise(i, 0)) / 0.65
		if t <= 0 || t >= 1 {
			continue
		}
		across := (float64(i)+0.5)/float64(count) - 0.5
		at := foot.Add(across*m.r.W*0.8*(1-0.4*t), -m.r.H*(0.1+t*(0.3+0.45*m.noise(i, 1))))
		m.icon(at, m.size()*(0.24+0.2*m.noise(i, 2))*math.Sqrt(math.Sin(t*math.Pi)), 0.2*math.Sin(t*9+float64(i)), 3*(1-t))
		m.c.Sprite(star(m.c), square(at.Add(9*math.Sin(t*7+float64(i)), -m.r.H*0.4*t), 8), 0, paint.Gold.Alpha(1-t))
	}
}

func (m frame) knell() {
	for i := range 3 {
		m.wave(m.t*1.6-0.25*float64(i), 1.7+m.Weight)
	}
	m.shine(1.8, 0.9*(1-m.t)*(1-m.t))
	side, swing := m.size()*0.62, 0.6*(1-m.t)*math.Cos(m.t*15)
	sin, cos := math.Sincos(swing)
	m.icon(geom.Pt(m.r.Centre().X-sin*side/2, m.r.Y-side*0.3+cos*side/2), side, swing, 3*(1-m.t))
}

func (m frame) countdown() {
	m.wave(m.t, 0.9)
	m.icon(m.r.Centre().Add(0, m.r.H*0.2), m.size()*0.36, 0.4*(1-m.t)*math.Sin(m.t*12), min(m.t*8, 3*(1-m.t)))
}

func (m frame) stamp() {
	m.shine(1.4, 0.6*(1-m.t))
	m.wave(m.t*1.4-0.3, 1.1)
	// It lands, and then sinks towards the row of statuses.
	sunk := EaseInOut(m.t*2.2 - 1.2)
	at := m.r.Centre().Add(0, m.r.H*0.15+sunk*(m.r.H*0.35+50))
	m.icon(at, geom.Lerp(m.size()*(0.95-0.5*EaseOut(m.t*4)), 18, sunk), 0, min(0.2+m.t*6, 8*(1-m.t)))
}

func (m frame) ripple() {
	for i := range 3 {
		m.wave(m.t*1.5-0.25*float64(i), 2.2)
	}
}

func (m frame) sparkles() {
	m.shine(1.5, 0.6*math.Sin(m.t*math.Pi))
	for i := range 12 {
		if t := (m.t - 0.4*m.noise(i, 0)) / 0.6; t > 0 && t < 1 {
			at := m.r.Centre().Add((m.noise(i, 1)-0.5)*m.size()*0.9, m.size()*(0.45*m.noise(i, 2)-0.6*t))
			m.c.Sprite(star(m.c), square(at, (10+12*m.noise(i, 3))*math.Sin(t*math.Pi)), 0, m.Colour.Mix(paint.White, 0.4))
		}
	}
}

func (m frame) mend() {
	const joined = 0.55
	if m.t < joined {
		m.splinters(12, 1.1, 0, 1-m.t/joined)
		return
	}
	m.t = (m.t - joined) / (1 - joined)
	m.flash()
	m.wave(m.t, 1.8)
}

func (m frame) wound() {
	r, depth := m.r, min(m.r.W, m.r.H)*0.55
	for _, edge := range [...]geom.Rect{
		geom.Around(geom.Pt(r.X, r.Centre().Y), depth, r.H*1.7), geom.Around(geom.Pt(r.Right(), r.Centre().Y), depth, r.H*1.7),
		geom.Around(geom.Pt(r.Centre().X, r.Y), r.W*1.7, depth), geom.Around(geom.Pt(r.Centre().X, r.Bottom()), r.W*1.7, depth),
	} {
		m.c.Light(edge, m.Colour.Alpha((0.1+0.5*m.Weight)*(1-m.t)))
	}
}
