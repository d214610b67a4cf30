package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
)

// runaways has chains that change, after the log has folded, all that a fight shows.
const runaways = `
cards:
  - id: t_echo
    title: Echo
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 1}]}
    pane: {rules: [{on: shield_gained, effects: [{do: shield, amount: 1}]}]}
  - id: t_swarm
    title: Swarm
    rarity: starter
    play: {type: skill, cost: 0}
    pane:
      rules:
        - on: shield_gained
          if: {min_shield: 5000}
          once: fight
          effects: [{do: summon, enemy: t_mote, amount: 2}, {do: damage, amount: 1, to: all_enemies}, {do: summon, enemy: t_post}, {do: create, card: t_jab, amount: 3}, {do: gold, amount: 7}]
  - id: t_grind
    title: Grind
    rarity: starter
    play: {type: skill, cost: 0}
    pane: {rules: [{on: shield_gained, if: {min_shield: 5000}, effects: [{do: damage, amount: 1, to: all_enemies}]}]}
enemies:
  - {id: t_mote, title: Mote, hp: 1, moves: [{title: Drift}]}
`

func playOut(a *App, s *combatScene, speed playback.Speed) {
	a.settings.Speed = speed
	for s.issue(engine.Command{Type: engine.Play, Card: 1}); s.player.Busy(); {
		a.Update(nil)
	}
	pass(a, 1)
}

func TestAFoldedChainLeavesTheRightBoardAndAShortLog(t *testing.T) {
	a, s := spar(t, "t_echo", "t_echo")
	playOut(a, s, 1)
	if shield := s.shown().Fighters[engine.Keeper].Shield; shield != 100_000 {
		t.Errorf("the keeper shows %d shield, and each of 100,000 effects gave 1", shield)
	}
	var lines []string
	for _, line := range newLogViewer(s.table).lines {
		lines = append(lines, line.text)
	}
	// The play, 100,000 shields and as many triggers, less the 24 that are shown.
	want := []string{"199977 more events are not shown.", "An endless chain is cut: Echo pane."}
	if len(lines) > 30 || !strings.Contains(strings.Join(lines, "\n"), strings.Join(want, "\n")) {
		t.Errorf("the log has %d lines, and ends %q", len(lines), lines[max(0, len(lines)-5):])
	}
}

func TestEnemiesThatComeAndGoWithinAFoldAreSeated(t *testing.T) {
	for _, speed := range []playback.Speed{4, playback.Instant} {
		a, s := spar(t, "t_echo", "t_echo t_swarm")
		playOut(a, s, speed)
		if got, want := boardText(t, s.shown()), boardText(t, &s.run().View().Board); got != want {
			t.Errorf("at speed %d the screen shows\n%s\nand the run has\n%s", speed, got, want)
		}
		// The two motes have come and died between the two posts.
		if !slices.Equal(s.seats, []int{1, 4}) || len(s.figures) != 5 {
			t.Errorf("at speed %d the seats are %v, of %d figures", speed, s.seats, len(s.figures))
		}
	}
}

func TestAFightThatIsWonWithinAFoldLeadsToItsReward(t *testing.T) {
	a, s := spar(t, "t_echo", "t_echo t_grind")
	playOut(a, s, 4)
	if got, want := boardText(t, s.shown()), boardText(t, &s.run().View().Board); got != want || nameOf(a.scene) != "rewardScene" {
		t.Errorf("the %s shows\n%s\nand the run has\n%s", nameOf(a.scene), got, want)
	}
}
