package bot

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// The expected values are the shield that the engine gives from each pane as a turn ends.
func TestPanesAreWorthWhatTheRulesLetThemGive(t *testing.T) {
	for _, stacking := range []string{"add", "replace", "cap, cap: 2"} {
		lib := et.Load(t, et.Skill("knock", "{do: crack}"), et.Stacked("ward", stacking, "{on: turn_end, effects: [{do: shield, amount: 3 -> 5}]}"))
		for _, panes := range []string{"ward", "ward ward", "ward ward+", "ward+ ward", "ward ward ward+", "ward+ ward ward", "ward ward+ ward+"} {
			for cracks := range 3 {
				t.Run(fmt.Sprintf("%s/%s/%d cracks", stacking, panes, cracks), func(t *testing.T) {
					whole, run := withCracks(t, lib, panes, 0), withCracks(t, lib, panes, cracks)
					owned, given := run.Inspect().Collection(), shieldBySlot(t, run)
					for slot, worth := range (&deckAppraiser{usual: usualAppraiser()}).appraiserFor(belongings{Collection: owned}, output{}).panes {
						expectShield(t, fmt.Sprint("slot ", slot), worth, given[slot])
					}

					var lost int64
					for slot, shield := range shieldBySlot(t, whole) {
						lost += shield - given[slot]
					}
					for when, begun := range map[string]*engine.Run{"before": whole, "after": run} {
						player := greedyPlayer{deckAppraiser: &deckAppraiser{usual: usualAppraiser()}}
						player.beginFight(begun.Inspect())
						expectShield(t, "lost, for a bot that began "+when+" the cracks", player.lostToCracks(owned.Lantern), lost)
					}
				})
			}
		}
	}
}

func withCracks(t *testing.T, lib *content.Library, panes string, cracks int) *engine.Run {
	t.Helper()
	run, _, err := engine.NewFight(lib, engine.Fixture{Hand: []string{"knock", "knock"}, Panes: strings.Fields(panes), Enemies: []string{"dummy"}})
	if err != nil {
		t.Fatal(err)
	}
	for range cracks {
		apply(run, run.Legal(nil)[0])
	}
	return run
}

func shieldBySlot(t *testing.T, run *engine.Run) []int64 {
	t.Helper()
	other := new(engine.Run)
	run.CopyTo(other)
	log, err := other.Apply(engine.Command{Type: engine.EndTurn})
	if err != nil {
		t.Fatal(err)
	}
	lantern := run.Inspect().Collection().Lantern
	shield := make([]int64, len(lantern))
	for _, e := range log {
		if e.Kind == engine.ShieldGained {
			shield[slices.IndexFunc(lantern, func(p engine.Pane) bool { return p.UID == e.Source.UID })] += e.Amount
		}
	}
	return shield
}

func expectShield(t *testing.T, what string, worth points, shield int64) {
	t.Helper()
	if got := float64(worth / shieldWorth); math.Abs(got-float64(shield)) > 1e-9 {
		t.Errorf("%s: the bot counts %.2f shield, and the rules give %d", what, got, shield)
	}
}

func TestACrackThatItsCardMendsIsBrief(t *testing.T) {
	lib := et.Load(t, et.Skill("knock", "{do: shield, amount: 20}, {do: crack}"),
		et.Skill("tap", "{do: shield, amount: 20}, {do: crack}, {do: mend, when: next_turn}"),
		et.Pane("ward", "{on: turn_end, effects: [{do: shield, amount: 3}]}"))
	for card, turns := range map[string]points{"knock": turnsAfterPlay, "tap": briefCrackTurns} {
		run, _, err := engine.NewFight(lib, engine.Fixture{Hand: []string{card}, Panes: []string{"ward"}, Enemies: []string{"dummy"}})
		if err != nil {
			t.Fatal(err)
		}
		judge := (&deckAppraiser{usual: usualAppraiser()}).appraiserFor(belongingsOf(run.Inspect()), output{})
		expectShield(t, card+", for each turn", judge.crackCost()/turns, 3)
	}
}
