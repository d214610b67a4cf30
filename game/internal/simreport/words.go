// Package simreport puts a simulation's report before a reader: as text for a
// terminal, or as one page that needs no other file.
package simreport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/sim"
)

// nothing stands for a rate of which nothing was counted.
const nothing = "–"

func percent(rate float64) string { return fmt.Sprintf("%.1f%%", 100*rate) }

func span(i sim.Interval) string { return percent(i.Low) + " to " + percent(i.High) }

// points spells a change of the win rate with its interval.
func points(d sim.Difference) string {
	return fmt.Sprintf("%+.1f points (%+.1f to %+.1f)", 100*d.Change, 100*d.Interval.Low, 100*d.Interval.High)
}

func counted(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func heading(r *sim.Report) string {
	p := &r.Plan
	text := fmt.Sprintf("%s of the %s bot as %s at dusk %d, from the seed %q", counted(r.Runs, "run"), p.Bot, p.Keeper, p.Dusk, p.Seed)
	if p.Shard != (sim.Shard{}) {
		text += ", shard " + p.Shard.String()
	}
	if c := r.Comparison; c != nil {
		text += ", with " + c.ID + " never offered"
	}
	return text + "."
}

func partial(r *sim.Report) string {
	return fmt.Sprintf("Partial results: %d of %s were played.", r.Runs, counted(r.Plan.Share(), "run"))
}

// A side is one face of a compared card, with its verdict in words.
type side struct {
	Name string
	*sim.Effect
	Judgement string
}

func sides(c *sim.Comparison) []side {
	return []side{{"Play face", &c.Play, judgement(c, &c.Play)}, {"Pane face", &c.Pane, judgement(c, &c.Pane)}}
}

// yardstick names what a compared card's verdict is measured against.
func yardstick(c *sim.Comparison) string {
	if len(c.Peers) == 0 {
		return "no extra card (there is no other " + c.PeerRarity + " card)"
	}
	return "another " + c.PeerRarity + " card"
}

func judgement(c *sim.Comparison, e *sim.Effect) string {
	other, margin := yardstick(c), fmt.Sprintf("%.1f points", 100*e.Margin)
	switch e.Verdict {
	case sim.Overpowered:
		return fmt.Sprintf("Overpowered: it beats %s by more than %s.", other, margin)
	case sim.Strong:
		if e.OverPeers.Interval.High > e.Margin {
			return fmt.Sprintf("Strong, and perhaps overpowered: it beats %s, and the lead may be over %s. More runs would narrow it.", other, margin)
		}
		return fmt.Sprintf("Strong but not overpowered: it beats %s by less than %s.", other, margin)
	case sim.Fair:
		return fmt.Sprintf("Not overpowered: it cannot be told apart from %s.", other)
	case sim.Weak:
		return fmt.Sprintf("Weak, not overpowered: it does worse than %s.", other)
	case sim.TooEasy:
		return "No verdict: the bot loses too few runs for any card to stand out. Raise --dusk or --runs."
	case sim.TooHard:
		return "No verdict: the bot hardly ever wins, with this card or without. Lower --dusk, or use a stronger --bot."
	default:
		return "No verdict: the interval is too wide to tell. Raise --runs."
	}
}

// loopLines describes the loops, commonest first.
func loopLines(r *sim.Report, loops []sim.Loop) []string {
	var lines []string
	for _, loop := range mostFirst(loops, func(l sim.Loop) int64 { return l.Runs }) {
		verb := "can be played for ever"
		if loop.Kind == sim.Triggers {
			verb = "triggered until the chain was cut"
		}
		lines = append(lines, fmt.Sprintf("%s %s: %s, first with the seed %q",
			strings.Join(loop.IDs, " + "), verb, counted(loop.Runs, "run"), r.Plan.RunSeed(loop.FirstRun)))
	}
	return lines
}

func mostFirst[T any, N cmp.Ordered](list []T, size func(T) N) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int { return cmp.Compare(size(b), size(a)) })
}
