package content_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestTextThatTheFontsLackIsWarnedOfOnceForEachThing(t *testing.T) {
	game := gameWith("pack.yaml", "pack:\n  id: 花火\n  standalone: true\n  title: Fireworks\n  author: 李\n  description: 🎆", "more.yaml", `cards:
  - id: crab
    title: Crab
    rarity: special
    play:
      type: skill
      cost: 1 -> 0
      text: Pinch 🦀🦀 and 🦞.
  - {id: tagged, title: Tagged, rarity: special, tags: [火], play: {type: skill, cost: 1}}
  - {id: 水, title: "Ærø, Ωμέγα, Їжак, e\u0301 — ♠ ×2", rarity: special, play: {type: skill, cost: 1}}
enemies:
  - id: djinn
    title: Djinn
    hp: 1
    moves:
      - {title: نار, advice: 一二三四五六七八九}
theme:
  words: {gold: 金}
scenarios:
  - {title: 試験, given: {hand: [crab]}, commands: [{do: play, card: crab}], expect: {shield: 0}}`)
	want := []string{
		`more.yaml:8: card "crab": play.text: the fonts lack "🦀🦞", so`,
		`more.yaml:9: card "tagged": tags: the fonts lack "火", so`,
		`more.yaml:16: enemy "djinn": moves[1].title: the fonts lack "نار一二三四五" and more, so`,
		`words.gold: the fonts lack "金", so`,
		`author: the fonts lack "李🎆", so`,
	}
	got := loaded(t, game).Warnings()
	if len(got) != len(want) {
		t.Fatalf("the warnings are\n%v", got)
	}
	for i := range want {
		if line := got[i : i+1].Error(); !strings.Contains(line, want[i]) {
			t.Errorf("%q lacks %q", line, want[i])
		}
	}
	if under := loaded(t, game, with(content.Pack{Name: "mod"}, "a.yaml", "pack: {needs: [花火]}")).Warnings(); len(under) > 0 {
		t.Errorf("a mod is warned of its game's text:\n%v", under)
	}
}
