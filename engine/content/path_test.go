package content_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func straightAct(fields string) string {
	return "acts: [{id: crypt, title: Crypt, number: 9, boss: {gold: 5, odds: {rare: 7}}, " + fields + "}]\n" +
		"enemies: [{id: verger, title: Verger, hp: 9, moves: [{title: Wait}]}]\n" +
		"encounters: [{id: verger, title: Verger, act: crypt, tier: boss, enemies: [verger]}]"
}

func TestAnActWithAPathGivesOnlyWhatItsRoomsNeed(t *testing.T) {
	act, err := content.Find[*content.Act](et.Load(t, straightAct("path: [kiln, kiln], rest_percent: 30")), "crypt")
	if err != nil {
		t.Fatal(err)
	}
	if want := (content.Spoils{Odds: content.Odds{Rare: 7}}); act.Floors != 3 || act.Fight != want || act.Elite != want {
		t.Errorf("it has %d floors, and its fights yield %+v and %+v", act.Floors, act.Fight, act.Elite)
	}
	for room, key := range map[string]string{"kiln": "rest_percent", "shop": "shop", "reliquary": "reliquary"} {
		if found := problems(t, straightAct("path: ["+room+"]")); len(found) != 1 || !strings.Contains(found.Error(), key+": this field is required") {
			t.Errorf("with a %s: %v", room, found)
		}
	}
	if found := problems(t, straightAct("easy_fights: 0")); strings.Count(found.Error(), "this field is required") != 7 {
		t.Errorf("with no path: %v", found)
	}
}

func TestAnEventAfterARoomThatThePathLacksIsAWarning(t *testing.T) {
	for room, warned := range map[string]bool{"elite": true, "kiln": false} {
		event := et.Define("events", "it", "acts: [crypt], after: "+room+", options: [{title: Go, outcome: Gone.}]")
		if got := warnings(t, straightAct("path: [kiln], rest_percent: 30"), event); strings.Contains(got, "after: this is never met") != warned {
			t.Errorf("after a %s: %q", room, got)
		}
	}
}

func TestAMistakeIsAnsweredWithWhatWouldLoad(t *testing.T) {
	refused(t, map[string]string{
		moves("{title: A, effects: [{do: loosen, ^which: leftmost}]}"):     "as in `cards: leftmost`",
		moves("{title: A, effects: [{do: steal_pane, ^cards: leftmost}]}"): "takes `which` in place of this field",
		skill("{do: create, ^card: [rag]}"):                                "expected a single id",
	})
	for file, unwanted := range map[string]string{straightAct("path: [zzz]"): "boss", feat("on: zzz"): "run_start"} {
		if got := problems(t, file).Error(); !strings.Contains(got, "use one of") || strings.Contains(got, unwanted) {
			t.Errorf("want a list without %s, got %s", unwanted, got)
		}
	}
}
