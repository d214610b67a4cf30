package content_test

import (
	"strings"
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestMistakesInDusksAndBosses(t *testing.T) {
	dusk := func(fields string) string { return et.Define("dusks", "it", "level: 1"+fields) }
	move := func(fields string) string { return et.Enemy("it", "hp: 1, moves: [{title: A, "+fields+"}]") }
	for _, c := range [][2]string{
		{dusk(""), "rules: this field is required"},
		{dusk(", map: {paths: 0}"), "map: this changes nothing"},
		{dusk(", map: {paths: 11}"), "paths: must be from 1 to 10"},
		{dusk(", map: {before_boss: boss}"), "a boss is on the last floor alone"},
		{dusk(`, map: {paths: 2}, text: "{1} paths"`), "text: "},
		{dusk("") + "\n---\n" + move("next: B}, {title: B, weight: 0, dusk: it"), "dusk: with a weight of 0"},
		{move("dusk: dawn"), "dawn"},
		{move("effects: [{do: loosen}]"), "cannot stop to ask the player"},
		{move("effects: [{do: loosen, cards: hand, random: true}]"), "loosen cannot work on the cards in hand"},
		{move("effects: [{do: reorder}]"), "order: reorder needs this field"},
		{et.Pane("it", "{on: after_win, effects: [{do: reorder, order: reversed}]}"), "reorder only works in a fight"},
		{et.Define("encounters", "it", "act: first, tier: elite, enemies: [gnat], drops: strike"), "drops: only a boss drops a card"},
	} {
		if found := problems(t, c[0]); !strings.Contains(found.Error(), c[1]) {
			t.Errorf("%s:\n got %v\nwant %s", c[0], found, c[1])
		}
	}
}
