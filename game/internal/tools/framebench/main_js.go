// Framebench, built for a browser, is the page that its wasm mode measures.
package main

import (
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/game"
)

// main is the game that the wasm mode loads. It differs from the site's in having
// exactly one Update for each Draw, however busy the machine is.
func main() {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	os.Exit(game.Main())
}
