// Package simreport puts a simulation's report before a reader: as text for a
// terminal, or as one page that needs no other file.
package simreport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/bot"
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

// heading says what was played.
func heading(r *sim.Report) string {
	p := &r.Plan
	who := cmp.Or(p.Keeper, "each keeper in turn")
	if p.Lantern != "" {
		who += " with " + p.Lantern
	}
	if p.Challenge != "" {
		who += " in the challenge " + p.Challenge
	}
	text := fmt.Sprintf("%s of %s as %s at dusk %d, from the seed %q%s", counted(r.Runs, "run"), player(p), who, p.Dusk, p.Seed, policy(p.Panes))
	if p.Shard != (sim.Shard{}) {
		text += ", shard " + p.Shard.String()
	}
	if c := r.Comparison; c != nil && c.Starting {
		text += ", with " + c.ID + " among the starting cards as usual"
	} else if c != nil {
		text += ", with " + c.ID + " never offered"
	}
	return text + "."
}

// player quotes a name that the user gave, so that none of it can act on a terminal.
func player(p *sim.Plan) string {
	if p.Own != nil {
		return fmt.Sprintf("the bot %q", p.Own.Name)
	}
	return fmt.Sprintf("the %s bot", p.Bot)
}

func policy(p sim.PanePolicy) string {
	switch p {
	case sim.RemovedPanes:
		return ", with set cards only removed"
	case sim.StarterPanes:
		return ", always setting starter cards"
	case sim.StillPanes:
		return ", never lighting, keeping or breaking"
	case sim.EagerPanes:
		return ", lighting whenever it can"
	case sim.NormalPanes:
	}
	return ""
}

// A figure is one headline number, with what it is of.
type figure struct{ Name, Value, Note string }

// moveFigures says how much the lantern was used. A report from before there were lanterns has none.
func moveFigures(r *sim.Report) []figure {
	m := &r.Moves
	if m.Fights == 0 {
		return nil
	}
	breaks, changes, inLastAct := nothing, nothing, ""
	if r.Wins > 0 {
		breaks, changes, inLastAct = mean(m.BreaksPerWin).Text, fmt.Sprint(m.MedianChanges), fmt.Sprintf(", and %d in its last act", m.MedianLastActChanges)
	}
	changed := figure{"Changes", changes, "to the lantern in the median won run" + inLastAct}
	if r.Plan.Lantern == "" && r.Plan.Challenge == "" { // the packs have no lantern, so nothing can be lit or broken
		return []figure{changed}
	}
	return []figure{
		{"Lit", percent(m.LitRate), fmt.Sprintf("of %s; %s in all", counted(m.Fights, "fight"), counted(m.Lights, "card"))},
		{"Kept", fmt.Sprint(m.Keeps), fmt.Sprintf("in all, or %.1f in a run", float64(m.Keeps)/float64(r.Runs))},
		{"Broken", breaks, fmt.Sprintf("in a won run; %s in all", counted(m.Breaks, "pane"))},
		changed,
	}
}

func partial(r *sim.Report) string {
	return fmt.Sprintf("Partial results: %d of %s played.", r.Runs, counted(r.Plan.Share(), "run"))
}

// A side is one face of a compared card, with its verdict in words.
type side struct {
	Name string
	*sim.Effect
	Judgement string
}

// Advice is what a reader can do about a comparison that gave no verdict.
type Advice struct{ MoreRuns, TooEasy, TooHard string }

// flagAdvice names only the flags that can go further than the report's plan has them.
func flagAdvice(r *sim.Report) Advice {
	var harder, easier []string
	p := &r.Plan
	if p.Dusk < r.Comparison.TopDusk {
		harder = append(harder, "raise --dusk")
	}
	if p.Dusk > 0 {
		easier = append(easier, "lower --dusk")
	}
	if p.Own == nil && p.Bot > bot.Random {
		harder = append(harder, "use a weaker --bot")
	}
	if p.Own == nil && p.Bot < bot.Search {
		easier = append(easier, "use a stronger --bot")
	}
	return Advice{
		MoreRuns: "raise --runs",
		TooEasy:  cmp.Or(strings.Join(harder, ", or "), "the game must be harder to tell"),
		TooHard:  cmp.Or(strings.Join(easier, ", or "), "the game must be easier to tell"),
	}
}

func sides(r *sim.Report) []side { return flagAdvice(r).sides(r.Comparison) }

func (a Advice) sides(c *sim.Comparison) []side {
	play := side{"Play face", &c.Play, a.judgement(c, &c.Play)}
	if c.NoPane {
		return []side{play}
	}
	return []side{play, {"Pane face", &c.Pane, a.judgement(c, &c.Pane)}}
}

// added names what the compared runs begin with.
func added(c *sim.Comparison, name string) string {
	if c.Starting {
		return "one more " + name
	}
	return name
}

// baseline names what a compared card's verdict is measured against.
func baseline(c *sim.Comparison) string {
	if len(c.Peers) == 0 {
		return "no extra card (there is no other " + c.PeerRarity + " card)"
	}
	return "another " + c.PeerRarity + " card"
}

// saving spells the HP that a face saves, with its interval.
func saving(s sim.Saving) string {
	if s.PeerSpent == 0 {
		return "no HP to save"
	}
	return fmt.Sprintf("%+.1f%% of HP saved in fights (%+.1f to %+.1f)", 100*s.Change, 100*s.Interval.Low, 100*s.Interval.High)
}

func (a Advice) judgement(c *sim.Comparison, e *sim.Effect) string {
	lead, margin := e.Lead()
	other, measure, limit := baseline(c), "on wins", fmt.Sprintf("%.0f points", 100*margin)
	subject := "this card"
	if c.Starting {
		subject = "another copy"
	}
	if e.ByHP {
		measure, limit = "on HP, since the bot wins most runs anyway", fmt.Sprintf("%.0f%%", 100*margin)
	}
	switch e.Verdict {
	case sim.Overpowered:
		return fmt.Sprintf("Overpowered. Judged %s, it beats %s by more than %s.", measure, other, limit)
	case sim.Strong:
		if lead.Interval.High > margin {
			return fmt.Sprintf("Strong, and perhaps overpowered. Judged %s, it beats %s, perhaps by more than %s. %s to tell.", measure, other, limit, strings.ToUpper(a.MoreRuns[:1])+a.MoreRuns[1:])
		}
		return fmt.Sprintf("Strong, but not overpowered. Judged %s, it beats %s by less than %s.", measure, other, limit)
	case sim.Fair:
		return fmt.Sprintf("Not overpowered. Judged %s, it cannot be told from %s.", measure, other)
	case sim.Weak:
		return fmt.Sprintf("Weak, and not overpowered. Judged %s, it does worse than %s.", measure, other)
	case sim.TooEasy:
		return "No verdict. The bot wins unhurt without " + subject + ": " + a.TooEasy + "."
	case sim.TooHard:
		return "No verdict. The bot hardly ever wins, with " + subject + " or without: " + a.TooHard + "."
	case sim.Unclear:
		return "No verdict. The interval is too wide to tell: " + a.MoreRuns + "."
	}
	panic("simreport: unknown verdict")
}

// loopLines describes the loops, commonest first.
func loopLines(r *sim.Report, loops []sim.Loop) []string {
	var lines []string
	for _, loop := range mostFirst(loops, func(l sim.Loop) int64 { return l.Runs }) {
		lines = append(lines, fmt.Sprintf("%s, first with the seed %q", Loop(loop, loop.IDs), r.Plan.RunSeed(loop.FirstRun)))
	}
	return lines
}

// Loop describes a loop, with a name for each of its parts.
func Loop(loop sim.Loop, names []string) string {
	verb := "can be played for ever"
	if loop.Kind == sim.Triggers {
		verb = "triggered until the chain was cut"
	}
	return fmt.Sprintf("%s %s: %s", strings.Join(names, " + "), verb, counted(loop.Runs, "run"))
}

func mostFirst[T any, N cmp.Ordered](list []T, size func(T) N) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int { return cmp.Compare(size(b), size(a)) })
}
