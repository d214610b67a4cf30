package review

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/advice"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// Words are a mistake in the language that was in use as it was found.
type Words struct {
	// Where is a heading. The rest are whole sentences.
	Where  string `json:"where"`
	Played string `json:"played"`
	Better string `json:"better"`
	Cost   string `json:"cost"`
}

// word puts a mistake that was made in a position into words.
func (m *Mistake) word(position *engine.Run, pause func()) Words {
	played, points := describe(position, m.Played.Commands, pause), Percent(m.Cost)
	w := Words{
		Where: m.where(position.Inspect().RoomState()), Played: say.Text("Your move: %s.", played), Better: say.Text("Better: %s.", describe(position, m.Better.Commands, pause)),
		Cost: say.Sentences(say.Plural(points, "It cost about %d point of your chance to win.", "It cost about %d points of your chance to win.", points), m.evidence(), m.doubt()),
	}
	if m.Phase == engine.InCombat {
		w.Played = say.Text("Your move on turn %d: %s.", m.Turn, played)
	}
	return w
}

func (m *Mistake) where(stay engine.RoomState) string {
	floor := say.Text("Floor %d", m.Floor)
	if m.Floor == 0 {
		floor = say.Text("At the door")
	}
	switch {
	case m.Phase == engine.OnMap:
		return say.Facts(floor, say.Text("The way on"))
	case m.Phase == engine.InCombat && stay.Encounter != nil:
		return say.Facts(floor, stay.Encounter.Title)
	case m.Phase == engine.InCombat:
		return say.Facts(floor, wording.RoomTitle(content.FightRoom))
	case m.Phase == engine.AtReward:
		return say.Facts(floor, say.Text("Reward"))
	case stay.Event != nil:
		return say.Facts(floor, stay.Event.Title)
	}
	return say.Facts(floor, wording.RoomTitle(m.Room))
}

// describe words a move's commands in order, each in the position that it was given in. Those that repeat are counted.
func describe(position *engine.Run, commands []engine.Command, pause func()) string {
	const mostParts = 7
	var parts []string
	run, last, times := seen(position), "", 0
	for _, c := range commands {
		if run.Check(c) != engine.Allowed {
			break
		}
		text := advice.Words(run.View(), c)
		if c.Type == engine.Leave && run.Phase() == engine.AtReward {
			text = say.Text("take no card")
		}
		switch {
		case text == last:
			times++
			parts[len(parts)-1] = say.Plural(times, "%s %d time", "%s %d times", text, times)
		case len(parts) == mostParts:
			return say.List(append(parts, say.Text("and so on"))...)
		default:
			parts, last, times = append(parts, text), text, 1
		}
		follow(run, []engine.Command{c})
		pause()
	}
	if position.Phase() == engine.InCombat && run.Phase() == engine.InCombat && run.Inspect().Turn() == position.Inspect().Turn() {
		parts = append(parts, say.Text("then play on"))
	}
	return say.List(parts...)
}

// Percent is a chance as a whole percentage.
func Percent(chance float64) int { return int(math.Round(100 * chance)) }

// evidence says what most plainly set the samples apart, if anything did.
func (m *Mistake) evidence() string {
	switch hp := int(math.Round(m.Better.HP - m.Played.HP)); {
	case m.Played.Risk-m.Better.Risk >= 0.1:
		return say.Text("The risk of dying there rose from %d%% to %d%%.", Percent(m.Better.Risk), Percent(m.Played.Risk))
	case hp >= 2:
		return say.Text("It left you about %d HP worse off.", hp)
	}
	return ""
}

func (m *Mistake) doubt() string {
	if m.Sure {
		return ""
	}
	return say.Text("The bot is unsure of this one.")
}

// Verdict says what the mistakes do not: that there are none, or that the run was not all judged. It is empty if there is nothing to add.
func (r *Report) Verdict() string {
	var text string
	switch {
	case r.Decisions == 0:
		return say.Text("This run has no decisions to judge.")
	case len(r.Mistakes) == 0:
		text = say.Text("No decision clearly cost you anything.")
	case len(r.Mistakes) < mostMistakes:
		text = say.Text("No other decision clearly cost you anything.")
	}
	if r.Judged < r.Decisions {
		text = say.Sentences(text, say.Text("The run is so long that only the last %d of its %d decisions were judged.", r.Judged, r.Decisions))
	}
	return text
}
