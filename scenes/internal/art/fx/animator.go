// Package fx draws the short animations of a fight: flashes, splinters, floating
// numbers, banners, and the jolt of a heavy blow. They hold nothing up, and however
// many are asked for, only a few are ever alive.
package fx

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// An Animator holds the animations that are playing. Each belongs to a place of type P,
// which is looked up when it is drawn, so that it follows a layout that moves.
type Animator[P comparable] struct {
	animations []playing[P]
	floaters   []floater[P]
	banner     Banner
	// bannerLeft and frozen are in ticks, and tremor falls from 1 to 0.
	bannerLeft, frozen, tremor float64
	shown, ticks               int
}

type playing[P comparable] struct {
	Animation
	at   P
	seed int
	age  float64
}

const mostAnimations = 20

// Show starts an animation, in place of any like it that has only just started there.
func (s *Animator[P]) Show(at P, animation Animation) {
	const justStarted = 6
	s.animations = slices.DeleteFunc(s.animations, func(p playing[P]) bool { return p.at == at && p.Look == animation.Look && p.age < justStarted })
	if len(s.animations) == mostAnimations {
		s.animations = slices.Delete(s.animations, 0, 1)
	}
	s.shown++
	s.animations = append(s.animations, playing[P]{Animation: animation, at: at, seed: s.shown * 101})
}

// Jolt gives a blow its weight, from 0 to 1. A light one is not felt; a heavy one
// stops everything for an instant, and then shakes it.
func (s *Animator[P]) Jolt(weight float64) {
	const felt, stopping, longestStop = 0.25, 0.5, 7
	if weight >= stopping && s.tremor < stopping/2 { // or a flurry would never move
		s.frozen = longestStop * weight
	}
	if weight >= felt {
		s.tremor = max(s.tremor, weight)
	}
}

// Frozen reports whether a blow has stopped the scene.
func (s *Animator[P]) Frozen() bool { return s.frozen > 0 }

// Shake is how far the scene is thrown from its place.
func (s *Animator[P]) Shake() geom.Point {
	reach, t := 15*s.tremor*s.tremor, float64(s.ticks)
	return geom.Pt(reach*math.Sin(t*1.9), 0.6*reach*math.Cos(t*2.6))
}

// Playing counts the animations and floaters that are alive.
func (s *Animator[P]) Playing() int { return len(s.animations) + len(s.floaters) }

// Tick lets a sixtieth of a second pass, at some multiple of normal speed.
func (s *Animator[P]) Tick(speed float64) {
	s.ticks++
	s.bannerLeft = max(0, s.bannerLeft-speed)
	if s.Frozen() {
		s.frozen -= speed
		return
	}
	s.tremor = max(0, s.tremor-speed/26)
	step := math.Sqrt(speed) // what has to be read hurries less
	for i := range s.animations {
		s.animations[i].age += step
	}
	for i := range s.floaters {
		s.floaters[i].age += step
	}
	s.animations = slices.DeleteFunc(s.animations, func(p playing[P]) bool { return p.age >= looks[p.Look].life })
	s.floaters = slices.DeleteFunc(s.floaters, func(f floater[P]) bool { return f.age >= floaterLife })
}

// Draw draws the animations, and the floaters over them.
func (s *Animator[P]) Draw(f *ui.Frame, locate func(P) geom.Rect) {
	if !f.Draws() {
		return
	}
	for _, p := range s.animations {
		look := looks[p.Look]
		m := frame{p.Animation, f.Canvas, locate(p.at), p.age / look.life, p.seed}
		if f.ReducedMotion {
			m.still()
		} else {
			look.draw(m)
		}
	}
	for i, r := range s.placeFloaters(f.Metrics, locate) {
		s.floaters[i].draw(f, r, locate(s.floaters[i].at).W)
	}
}
