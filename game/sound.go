package game

import (
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/game/internal/platform/speaker"
	"github.com/glasswick/glasswick/scenes/sound"
)

func newSpeaker() *speaker.Speaker {
	return speaker.New(ebiten.IsFocused, func(err error) { fmt.Fprintln(os.Stderr, "glasswick: playing without sound:", err) })
}

// vibrate shakes a phone, in an app or a browser. On a desktop it does nothing.
func vibrate(buzz sound.Vibration) {
	ebiten.Vibrate(&ebiten.VibrateOptions{Duration: buzz.Length, Magnitude: buzz.Strength})
}
