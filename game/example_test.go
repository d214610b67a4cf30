package game_test

import (
	"embed"
	"os"

	"github.com/glasswick/glasswick/game"
)

//go:embed testdata/format1/pack
var pack embed.FS

// A main of a few lines ships a game or a mod, for a desktop or a browser.
func ExampleMain() { os.Exit(game.Main(pack)) }
