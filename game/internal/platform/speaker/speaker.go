// Package speaker plays a mixer's stream on the platform's sound device, if it has one.
//
// It does without Ebitengine's audio package, which ends the game at any error
// of the device, even that there is none.
package speaker

import (
	"sync/atomic"

	"github.com/glasswick/glasswick/scenes/sound"
)

// A Speaker is a mixer joined to the device. It opens the device when it first has
// something to play, never on the caller's time, and lets it sleep while there is nothing.
type Speaker struct {
	mixer *sound.Mixer
	// attended reports whether the player is looking at the game.
	attended func() bool
	complain func(error)
	opened   bool
	asleep   atomic.Bool
	wake     chan struct{}
}

// New returns a speaker that is silent whenever attended reports false. If the
// device fails, complain is called once, from another goroutine, and all stays silent.
func New(attended func() bool, complain func(error)) *Speaker {
	return &Speaker{mixer: sound.NewMixer(), attended: attended, complain: complain, wake: make(chan struct{}, 1)}
}

// Set says what should be heard. It must be called every tick.
func (s *Speaker) Set(mood sound.Mood) {
	if mood.Music == 0 && mood.Effects == 0 || !s.attended() {
		s.mixer.FadeOut()
		return
	}
	s.mixer.Set(mood)
	if !s.opened {
		s.opened = true
		go func() { s.complain(s.run()) }()
	}
	if s.asleep.CompareAndSwap(true, false) {
		s.wake <- struct{}{}
	}
}

// Play sounds an effect.
func (s *Speaker) Play(effect sound.Effect) { s.mixer.Play(effect) }

// sleep returns when there is something to play again.
func (s *Speaker) sleep() {
	s.asleep.Store(true)
	<-s.wake
}
