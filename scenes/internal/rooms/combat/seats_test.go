package combat

import (
	"math"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

func TestALoneSurvivorTakesTheCentreOnceNothingIsSelected(t *testing.T) {
	a, s := against(t, "post dove", "plain", "jab, jab", "")
	before := a.Rect("fighter:1")
	s.session.Issue(engine.Command{Type: engine.Play, Card: s.session.View.Piles.Hand[0].UID, Target: 2})
	s.choose(selection{card: s.session.View.Piles.Hand[0].UID})
	if a.Pass(300); a.Rect("fighter:1") != before {
		t.Fatal("it moved while a card was selected")
	}
	a.Tap("cancel")
	if a.Pass(60); math.Abs(a.Rect("fighter:1").Centre().X-s.layOut().enemies.Centre().X) > 0.01 {
		t.Errorf("it stands at %v", a.Rect("fighter:1"))
	}
	a.Tap("undo")
	if a.Pass(60); a.Rect("fighter:1") != before {
		t.Errorf("after Undo it stands at %v, and not %v", a.Rect("fighter:1"), before)
	}
}

func TestNoEnemyStepsIntoAnothersPlaceDuringATurn(t *testing.T) {
	a, s := against(t, "dove post post", "plain", "jab", "")
	before := a.Rect("fighter:3")
	a.Tap(held(s, 0))
	a.Tap("target:1")
	if a.Pass(300); a.Rect("fighter:3") != before {
		t.Fatal("they moved")
	}
	a.Tap("end-turn")
	if a.Pass(300); math.Abs(a.Rect("fighter:3").X-s.layOut().enemies.Centre().X) > 0.01 {
		t.Errorf("next turn, the second of two stands at %v", a.Rect("fighter:3"))
	}
}

func TestAnAttackThatChanceMayForestallIsNoRange(t *testing.T) {
	a, _ := against(t, "dove dove", "plain", "", "stray")
	a.Resize(390, 844)
	a.WantDrawn("Attacks for 9", "if it lives")
	if dove := a.Control("fighter:1"); !strings.HasSuffix(dove.Name(), "Next: Deal 9 damage. It may not live to act.") {
		t.Errorf("it reads %q", dove.Name())
	}
}

func TestCountsCoverTheirIconsOnlyAsALastResort(t *testing.T) {
	_, s := withLantern(t, "plain", "", "")
	var changes []engine.StatusOutcome
	for range 5 {
		changes = append(changes, engine.StatusOutcome{Def: new(content.Status), Stacks: engine.Range{Min: 10, Max: 10}})
	}
	for width, want := range map[float64]density{340: withText, 210: countBeside, 130: countBeside, 75: countOver} {
		if got := s.layOutChips(1, changes, chipRoom{width: width, lines: 1, spare: 1}).density; got != want {
			t.Errorf("five chips in a width of %v have density %d, and not %d", width, got, want)
		}
	}
}
