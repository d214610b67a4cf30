package combat

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestOnlyAnEnemyWithRulesOfItsOwnWearsAMarkThatGivesThem(t *testing.T) {
	run := playtest.Given("enemies: [{}, {enemy: t_shy}]",
		"enemies: [{id: t_shy, title: Shy, hp: 9, text: It leaves if you break a pane., rules: [{on: pane_broken, effects: [{do: flee}]}], moves: [{title: Wait}]}]")
	r := playtest.OnPhone(t, run, New)
	if tip := r.Tip(ui.ID("nature", 2)); !strings.Contains(tip, "It leaves if you break a pane.") {
		t.Errorf("the mark's tip is %q", tip)
	}
	marks := slices.DeleteFunc(r.Drawn(), func(e paint.TextEntry) bool { return e.Text != "!" })
	if len(marks) != 1 {
		t.Errorf("%d marks are drawn, want 1", len(marks))
	}
}
