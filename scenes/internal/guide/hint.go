package guide

import (
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play"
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

// hintCallout shows the hint. Over a list or a sheet it only points, and in a
// fight it gives way to the ledger once something is selected.
func (g *Guide) hintCallout() callout {
	c, covered := g.hint.advice, g.run.Host.Stack().Covered()
	says := callout{text: say.Text("Thinking…")}
	if !g.Thinking() {
		says = callout{text: say.Text("Hint: %s.", g.run.Advise(c)), points: g.run.PointTo(c)}
	}
	if room, ok := g.run.Room.(play.Selector); ok {
		if selected := room.Selection(); selected.Any() {
			says.text = ""
			if selected.Card.UID == c.Card && selected.Oil == c.Item && !covered {
				says.points = confirming(c)
			}
		}
	}
	if covered {
		says.text = ""
	}
	return says
}
