package wording_test

import (
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func TestFeats(t *testing.T) {
	for fields, want := range map[string]string{
		"win: true": "Win a run.",
		"win: true, keeper: tester, mode: challenge":                                               "Win a challenge as the Tester.",
		"win: true, mode: daily, if: {count: gold, at_least: 300}":                                 "Win a run in a daily, with 300+ gold.",
		"on: card_played, encounter: boss, if: {type: attack}":                                     "Earned when you play an attack against Boss.",
		"on: turn_end, keeper: tester, if: {min_shield: 9}, text: 'End a turn behind {1} shield.'": "As the Tester, end a turn behind 9 shield.",
	} {
		if got := wording.Feat(et.Load(t, et.Define("feats", "it", fields)).Feats[0]); got != want {
			t.Errorf("%s\n got %q\nwant %q", fields, got, want)
		}
	}
}
