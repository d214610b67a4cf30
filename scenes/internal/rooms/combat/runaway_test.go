package combat

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
)

func playOut(a *playtest.Host, s *fight, speed prefs.Speed) {
	a.Settings().Speed = speed
	for s.session.Issue(engine.Command{Type: engine.Play, Card: 1}); s.session.Player.Busy(); {
		a.Pass(1)
	}
	a.Pass(1)
}

func TestEnemiesThatComeAndGoWithinAFoldAreSeated(t *testing.T) {
	for _, speed := range []prefs.Speed{4, prefs.Instant} {
		a, s := spar(t, "t_echo", "t_echo t_swarm")
		playOut(a, s, speed)
		if got, want := playtest.BoardText(s.session.Shown()), playtest.BoardText(&s.session.Run().View().Board); got != want {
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
	if got, want := playtest.BoardText(s.session.Shown()), playtest.BoardText(&s.session.Run().View().Board); got != want || s.session.Phase != engine.AtReward {
		t.Errorf("the %s shows\n%s\nand the run has\n%s", s.session.Phase, got, want)
	}
}

func TestAFoldedChainLeavesTheRightBoardAndAShortLog(t *testing.T) {
	a, s := spar(t, "t_echo", "t_echo")
	playOut(a, s, 1)
	if shield := s.session.Shown().Fighters[engine.Keeper].Shield; shield != 100_000 {
		t.Errorf("the keeper shows %d shield, and each of 100,000 effects gave 1", shield)
	}
	a.Tap("log")
	var lines []string
	for _, passage := range a.Transcript().Passages {
		lines = append(lines, passage.Label)
	}
	// The play, 100,000 shields and as many triggers, less the 24 that are shown.
	want := []string{"199977 more events are not shown.", "An endless chain is cut: Echo pane."}
	if len(lines) > 30 || !strings.Contains(strings.Join(lines, "\n"), strings.Join(want, "\n")) {
		t.Errorf("the log has %d lines, and ends %q", len(lines), lines[max(0, len(lines)-5):])
	}
}
