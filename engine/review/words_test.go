package review

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// worded words two moves from the start of a duel.
func worded(t *testing.T, lib *content.Library, played, better []engine.Command) Words {
	m := Mistake{Phase: engine.InCombat, Turn: 1, Played: Move{Commands: played}, Better: Move{Commands: better}}
	return m.word(storyOf(t, lib, scripted(t, lib, "any")).end, func() {})
}

func playing(card engine.UID) engine.Command { return engine.Command{Type: engine.Play, Card: card} }

func TestDrawingFirstIsSaidToBeThePoint(t *testing.T) {
	lib := duel(t, "hp: 50, deck: [wall, peek, block, block, block, block, block]", "hp: 99, "+killer,
		et.Card("wall", "type: skill, cost: 1, keywords: [opening], effects: [{do: shield, amount: 9}]"),
		et.Card("peek", "type: skill, cost: 1, keywords: [opening], effects: [{do: draw, amount: 1}]"))
	const draw = "Better: play Peek, then see what you draw."
	for want, played := range map[string][]engine.Command{
		draw + " The point is to draw first, and only then choose the rest.": {playing(1), playing(2)},
		draw: {playing(1), endTurn},
	} {
		if got := worded(t, lib, played, []engine.Command{playing(2)}).Better; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALongMoveIsCutShortAndItsPicksGoWithTheirPlay(t *testing.T) {
	lib := duel(t, "hp: 50, deck: [one, two, one, two, hook]", "hp: 99, "+killer,
		et.Card("one", "type: skill, cost: 0"), et.Card("two", "type: skill, cost: 0"),
		et.Card("hook", "type: skill, cost: 0, effects: [{do: fetch}]"))
	words := worded(t, lib, []engine.Command{endTurn},
		[]engine.Command{playing(1), playing(2), playing(5), {Type: engine.Choose, Card: 1}, playing(1), playing(3), playing(4), endTurn})
	steps := []string{"play One", "play Two", "play Hook (take One from your discards)", "play One 2 times", "play Two", "end your turn"}
	if !slices.Equal(words.Steps, steps) || words.Better != "Better: "+strings.Join(steps[:3], ", ")+", then 3 more steps." {
		t.Errorf("its words are %q", words)
	}
}

func TestALongMoveNamesTheOilsThatThePlayerKept(t *testing.T) {
	m := Mistake{Better: Move{Commands: []engine.Command{endTurn}}}
	better := description{steps: make([]string, MostSteps+1), oils: []string{"Clear Oil", "Red Oil"}}
	if got := m.point(description{oils: []string{"Red Oil"}}, better); got != "It spends what you kept: Clear Oil." {
		t.Errorf("the point is %q", got)
	}
	if got := m.point(description{open: true}, better); got != "" {
		t.Errorf("the player may yet have used them, but the point is %q", got)
	}
}

func TestTheTwoChancesNeverReadTheSame(t *testing.T) {
	for want, chances := range map[string][2]float64{"79% 9%": {0.79, 0.091}, "3.4% 2.8%": {0.034, 0.028}} {
		m := Mistake{Better: Move{Chance: chances[0]}, Played: Move{Chance: chances[1]}}
		if better, played := m.Chances(); better+" "+played != want {
			t.Errorf("%v reads %s and %s", chances, better, played)
		}
	}
}

func TestAChanceFarAboveTheChartIsExplained(t *testing.T) {
	prospects := []Prospect{{Chance: 0.28}, {Floor: 1, Chance: 0.75}}
	m := Mistake{Floor: 1, Phase: engine.InCombat, Better: Move{Chance: 0.79}}
	if got := m.aboveForecast(prospects); !strings.Contains(got, "28%") {
		t.Errorf("in the room it says %q", got)
	}
	m.Phase = engine.OnMap
	if got := m.aboveForecast(prospects); got != "" {
		t.Errorf("after the room it says %q", got)
	}
}
