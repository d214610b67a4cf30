//go:build !js && !android && !ios

package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/game/internal/platform/appicon"
	"github.com/glasswick/glasswick/scenes/icon"
)

// followGame gives the window the title and the icon of the game that is played.
func (w *window) followGame() {
	if w.named == w.played() {
		return
	}
	w.named = w.played()
	ebiten.SetWindowTitle(w.title())
	images := appicon.Images()
	if own := icon.Of(w.named); own != nil {
		for i, usual := range images {
			images[i] = own.Image(usual.Bounds().Dx())
		}
	}
	ebiten.SetWindowIcon(images)
}
