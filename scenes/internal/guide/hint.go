package guide

import (
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// thinkingSlice is how much of each tick the search may take.
const thinkingSlice = 3 * time.Millisecond

// A hint is the search bot's choice for the present position. The zero hint is none.
type hint struct {
	search *bot.PendingChoice // until there is advice
	advice engine.Command
}

// Hinting reports whether a hint has been asked for.
func (g *Guide) Hinting() bool { return g.hint != hint{} }

// Thinking reports whether a hint is being worked out.
func (g *Guide) Thinking() bool { return g.hint.search != nil }

// DropHint puts any hint away.
func (g *Guide) DropHint() {
	if g.Thinking() {
		g.hint.search.Cancel()
	}
	g.hint = hint{}
}

// AskHint starts a hint, or puts away the one that is showing. The mark that it
// leaves on a run is for good, so the first time it asks.
func (g *Guide) AskHint() {
	switch host := g.run.Host; {
	case g.Hinting():
		host.Stack().CloseAll()
		g.DropHint()
	case host.Profile().Current().Marks().Hinted:
		g.startHint()
	default:
		host.Open(&widget.Dialog{
			Host: host, Title: say.Text("Ask for a hint?"), Verb: say.Text("Show hint"), Confirm: g.startHint,
			Body: say.Text("A bot that sees only what you see suggests a move. This run's result will say that it used hints."),
		})
	}
}

func (g *Guide) startHint() {
	host := g.run.Host
	host.Stack().CloseAll()
	if !host.Profile().Current().Marks().Hinted {
		g.run.Mark(record.Marks{Hinted: true})
	}
	// The bot's seed is fixed, so asking twice gives the same advice and the run's own seed stays hidden.
	g.hint = hint{search: bot.StartChoice(bot.Search, "hint", g.run.Run())}
}

// think gives the search its share of a tick.
func (g *Guide) think() {
	if !g.Thinking() {
		return
	}
	g.run.Host.Redraw()
	for began := time.Now(); g.Thinking() && time.Since(began) < thinkingSlice; {
		if advice, done := g.hint.search.Step(); done {
			g.hint = hint{advice: advice}
		}
	}
}

// hintCallout shows the hint. Over a list or a sheet it only points.
func (g *Guide) hintCallout() callout {
	c, covered := g.hint.advice, g.run.Host.Stack().Covered()
	var selected play.Selection
	if room, ok := g.run.Room.(play.Selector); ok {
		selected = room.Selection()
	}
	switch {
	case covered:
		return callout{points: func(control *ui.Control) bool { return control.LeadsTo(c) }}
	case g.Thinking() && selected.Any():
		return callout{}
	case g.Thinking():
		return callout{text: say.Text("Thinking…")}
	case !selected.Any():
		return callout{text: say.Text("Hint: %s.", g.run.Advise(c)), points: g.run.PointTo(c)}
	case selected.Card.UID != c.Card || selected.Oil != c.Item:
		return callout{points: g.run.PointTo(c)}
	}
	// The words give way to the ledger, unless the next tap is not the one that the ledger is about.
	says := callout{points: nextTap(c, selected)}
	if c.Type == engine.Light {
		says.text = say.Text("Hint: choose the wick to light %s.", selected.Card.Title())
	} else if c.Type == engine.Break && !selected.Breaking {
		says.text = say.Text("Hint: press Break. You lose the pane, and its card is played free.")
	}
	return says
}
