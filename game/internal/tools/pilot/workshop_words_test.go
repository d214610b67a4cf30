package pilot_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

func TestPreviewsHaveAGamesWordsWhileFieldsAndScenariosKeepTheUsualOnes(t *testing.T) {
	t.Cleanup(func() { say.Rename(nil) })
	game := starter.Pack(starter.Game, "game")
	game.Files["theme.yaml"] = []byte("theme: {words: {shield: cover}}")
	a := newAuthorOver(t, []content.Pack{game}, desktop, pilot.Touch, `cards:
  - {id: pebble, title: Pebble, rarity: special, play: {type: skill, cost: 0, effects: [{do: shield, amount: 1}]}}
scenarios:
  - {title: Logged, given: {hand: [pebble]}, commands: [{do: play, card: pebble}], expect: {not_in_log: [cover]}}
`)
	a.wantShown("face:0", "Gain 1 cover.")
	a.wantShown("plain:play.effects[1].do", "do: shield")
	check(t, a.UseTool("check"))
	check(t, a.AwaitVerdict())
	a.wantShown("verdict", "Ok: ")
	a.use("cancel")
	a.wantShown("face:0", "Gain 1 cover.")
}
