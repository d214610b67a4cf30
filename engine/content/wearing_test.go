package content_test

import (
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestWhatIsRefusedOfWornPanes(t *testing.T) {
	move := func(effects string) string {
		return et.Enemy("it", "hp: 1, moves: [{title: Go, effects: ["+effects+"]}]")
	}
	wearing := func(panes string) string { return et.Enemy("it", "hp: 1, moves: [{title: Go}], ^panes: ["+panes+"]") }
	refused(t, map[string]string{
		move("^{do: steal_pane}"):                                                            "needs this field",
		move("{do: mimic, ^which: that}"):                                                    "use leftmost, rightmost, rarest or next",
		move("{do: mimic, which: next}, {^do: steal_pane, which: next}"):                     "a move names one pane",
		move("{do: wear, ^which: leftmost}"):                                                 "use rarest",
		move("{do: wear, ^which: that}"):                                                     "needs a card",
		move("{do: shed, ^which: rarest}"):                                                   "leave this out for the newest",
		enemyRule("on: turn_end, effects: [{^do: steal_pane, which: next}]"):                 "the intent must name the pane",
		enemyRule("on: pane_lit, effects: [{do: shed, which: that, ^amount: 2}]"):            "takes no amount",
		paneRule("on: turn_end, effects: [{^do: wear, which: rarest}]"):                      "for an enemy's own moves",
		wearing("block, block, block, block, block, block, block"):                           "from 0 to 6",
		wearing("bare") + "\n" + et.Define("cards", "bare", "rarity: special, "+et.IdlePlay): "bare has no pane face",
	})
}
