package scenes

import (
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// thinkingSlice is how much of each tick the search may take.
const thinkingSlice = 3 * time.Millisecond

// A hint is the search bot's choice for the present position. The zero hint is none.
type hint struct {
	thought *bot.PendingChoice // until there is advice
	advice  engine.Command
}

func (h *hint) thinking() bool { return h.thought != nil }
func (h *hint) wanted() bool   { return *h != hint{} }

func (h *hint) drop() {
	if h.thinking() {
		h.thought.Cancel()
	}
	*h = hint{}
}

func (t *table) mayHint() bool { return t.isCurrent() && !t.run().Phase().Over() }

func (t *table) hintButton(r geom.Rect) ui.Button {
	return ui.Button{Control: ui.Control{ID: "hint", Label: say.Text("Hint"), Rect: r, Tap: t.askHint}}
}

// askHint starts a hint, or puts away the one that is showing. The mark that it
// leaves on a run is for good, so the first time it asks.
func (t *table) askHint() {
	switch {
	case t.guide.hint.wanted():
		t.app.overlays = nil
		t.guide.hint.drop()
	case t.app.profile.Current().Marks().Hinted:
		t.startHint()
	default:
		t.app.open(&dialog{
			app: t.app, title: say.Text("Ask for a hint?"), verb: say.Text("Show hint"), confirm: t.startHint,
			body: say.Text("A bot that sees only what you see suggests a move. This run's result will say that it used hints."),
		})
	}
}

func (t *table) startHint() {
	t.app.overlays = nil
	if !t.app.profile.Current().Marks().Hinted {
		t.mark(record.Marks{Hinted: true})
	}
	// The bot's seed is fixed, so asking twice gives the same advice and the run's own seed stays hidden.
	t.guide.hint = hint{thought: bot.StartChoice(bot.Search, "hint", t.run())}
}

// think gives the search its share of a tick.
func (t *table) think() {
	h := &t.guide.hint
	if !h.thinking() {
		return
	}
	t.app.wake()
	for began := time.Now(); h.thinking() && time.Since(began) < thinkingSlice; {
		if advice, done := h.thought.Step(); done {
			*h = hint{advice: advice}
		}
	}
}
