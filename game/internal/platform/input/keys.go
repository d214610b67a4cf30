package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes"
)

// A held key repeats after repeatDelay ticks, and then every repeatEvery.
const (
	repeatDelay = 24
	repeatEvery = 6
)

// byPosition names the keys that are in the same place on every layout.
var byPosition = map[ebiten.Key]scenes.KeyName{
	ebiten.KeyArrowLeft:   "Left",
	ebiten.KeyArrowRight:  "Right",
	ebiten.KeyArrowUp:     "Up",
	ebiten.KeyArrowDown:   "Down",
	ebiten.KeyTab:         "Tab",
	ebiten.KeyEnter:       "Enter",
	ebiten.KeyNumpadEnter: "Enter",
	ebiten.KeySpace:       "Space",
	ebiten.KeyEscape:      "Esc",
	ebiten.KeyBackspace:   "Backspace",
	ebiten.KeyDelete:      "Delete",
	ebiten.KeyInsert:      "Insert",
	ebiten.KeyHome:        "Home",
	ebiten.KeyEnd:         "End",
	ebiten.KeyPageUp:      "PgUp",
	ebiten.KeyPageDown:    "PgDn",
}

// nameOf returns a key's name, or nothing for one that the game leaves alone.
// Label is what the player's layout prints on it, if known. Letters follow the
// label, or their place on a US keyboard when the label is not ASCII.
func nameOf(physical ebiten.Key, label string, shift bool) scenes.KeyName {
	nth := func(first rune, firstKey ebiten.Key) scenes.KeyName {
		return scenes.KeyName(first + rune(physical-firstKey))
	}
	switch name, fixed := byPosition[physical]; {
	case physical == ebiten.KeyTab && shift:
		return "Shift+Tab"
	case fixed:
		return name
	case physical >= ebiten.KeyDigit0 && physical <= ebiten.KeyDigit9:
		return nth('0', ebiten.KeyDigit0)
	case physical >= ebiten.KeyNumpad0 && physical <= ebiten.KeyNumpad9:
		return nth('0', ebiten.KeyNumpad0)
	case len(label) == 1:
		return scenes.KeyName(strings.ToUpper(label))
	case physical >= ebiten.KeyA && physical <= ebiten.KeyZ:
		return nth('A', ebiten.KeyA)
	}
	return ""
}

// due reports whether a key that has been held for so many ticks repeats in this one.
func due(ticks int) bool { return ticks >= repeatDelay && (ticks-repeatDelay)%repeatEvery == 0 }
