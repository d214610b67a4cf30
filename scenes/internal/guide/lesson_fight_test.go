package guide

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// noSelection is a fight's screen with nothing selected.
type noSelection struct{ playtest.Blank }

func (noSelection) Selection() play.Selection { return play.Selection{} }
func (noSelection) Select(engine.Command)     {}
func (noSelection) PaneID(engine.UID) string  { return "" }
func (noSelection) FighterID(who int) string  { return ui.ID("figure", who) }

func TestALessonNamesAnEnemyThatIsYetToBeShown(t *testing.T) {
	run, _ := playtest.Spar("t_jab", "")
	s := playtest.OnPhone(t, run, func(*play.Session) screen.Screen { return noSelection{} }).Session
	s.Shown().Fighters = s.Shown().Fighters[:1] // as while a summons is still to be played
	says := (&fightLesson{session: s, fight: noSelection{}}).intentPrompt()
	if !strings.Contains(says.text, "Choose Post") || !says.points(&ui.Control{ID: "figure:1"}) {
		t.Errorf("it says %q, or points elsewhere", says.text)
	}
}
