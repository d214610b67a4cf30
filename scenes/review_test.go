package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/screen"
)

func TestAReviewOfADamagedRecordingSaysWhyAndLeadsBack(t *testing.T) {
	lib := playtest.Library()
	a := New(Config{Profile: profileIn(store.Memory{}, lib)})
	damaged := &record.Recording{Rules: engine.RulesVersion, Commands: []engine.Command{{Type: engine.Rest}}}
	host{a}.Go(screen.Review{Recording: damaged, Library: lib, Leave: screen.To(host{a}, screen.Title)})
	for a.stack.Top().(screen.Poller).Working() {
		a.Update(nil)
	}
	a.layOut()
	if !slices.ContainsFunc(a.Controls(), func(c Control) bool { return strings.Contains(c.Label, "diverges at command 1") }) {
		t.Errorf("nothing says why among %+v", a.Controls())
	}
	if a.Update([]Input{{Kind: KeyPress, Key: KeyCancel}}); a.CanGoBack() {
		t.Error("Back did not lead to the title")
	}
}
