// Glasswick is a roguelike deckbuilder in stained glass.
package main

import (
	"os"

	"github.com/glasswick/glasswick/game"
)

func main() { os.Exit(game.Main()) }
