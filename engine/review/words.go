package review

import (
	"math"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// Words are a mistake in the language that was in use as it was found.
type Words struct {
	// Where is a heading. Played, Better and Cost are whole sentences.
	Where  string `json:"where"`
	Played string `json:"played"`
	Better string `json:"better"`
	Cost   string `json:"cost"`
	// Steps are all of the better move, of which Better has only the start if there are more than [MostSteps].
	Steps []string `json:"steps"`
}

// word puts a mistake that was made in a position into words.
func (m *Mistake) word(position *engine.Run, pause func()) Words {
	played, better := describe(position, m.Played.Commands, pause), describe(position, m.Better.Commands, pause)
	from, to := m.Chances()
	w := Words{
		Where:  m.where(position.Inspect().RoomState()),
		Played: say.Text("Your move: %s.", played.summary()),
		Better: say.Sentences(say.Text("Better: %s.", better.summary()), m.point(played, better)),
		Cost:   say.Sentences(say.Text("Chance to win: %s with the better move, %s with yours.", from, to), m.evidence(), m.doubt()),
		Steps:  better.steps,
	}
	if m.Phase == engine.InCombat {
		w.Played = say.Text("Your move on turn %d: %s.", m.Turn, played.summary())
	}
	return w
}

// Chances writes the chance to win with each move, with a decimal if they would otherwise read the same.
func (m *Mistake) Chances() (better, played string) {
	decimals := 0
	if Percent(m.Better.Chance) == Percent(m.Played.Chance) {
		decimals = 1
	}
	write := func(chance float64) string {
		scale := math.Pow10(decimals)
		return say.As("chance", "%s%%", strconv.FormatFloat(math.Round(100*chance*scale)/scale, 'f', decimals, 64))
	}
	return write(m.Better.Chance), write(m.Played.Chance)
}

// point says what sets the better move apart, where its steps leave that unclear.
func (m *Mistake) point(played, better description) string {
	last := m.Better.Commands[len(m.Better.Commands)-1]
	playedAt := slices.IndexFunc(m.Played.Commands, func(c engine.Command) bool { return c.Type == last.Type && c.Card == last.Card })
	kept := slices.DeleteFunc(slices.Clone(better.oils), func(oil string) bool { return slices.Contains(played.oils, oil) })
	switch {
	case better.open && better.draws && playedAt >= len(m.Better.Commands):
		return say.Text("The point is to draw first, and only then choose the rest.")
	case len(better.steps) > MostSteps && len(kept) > 0 && !played.open:
		return say.Text("It spends what you kept: %s.", say.List(kept...))
	}
	return ""
}

// aboveForecast explains a better move whose chance is far above the prospects before it, as if more was lost than there was.
func (m *Mistake) aboveForecast(prospects []Prospect) string {
	const far = 0.2
	floor := m.Floor
	if m.Phase != engine.OnMap {
		floor--
	}
	if floor < 0 || floor >= len(prospects) || m.Better.Chance-prospects[floor].Chance < far {
		return ""
	}
	return say.Text("The chart's %d%% just before is a rougher forecast.", Percent(prospects[floor].Chance))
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

// Percent is a chance as a whole percentage.
func Percent(chance float64) int { return int(math.Round(100 * chance)) }

// evidence says what most plainly set the samples apart, if anything did.
func (m *Mistake) evidence() string {
	switch hp := int(math.Round(m.Better.HP - m.Played.HP)); {
	case m.Played.Risk-m.Better.Risk >= 0.1:
		return say.Text("Risk of dying there: %d%% against %d%%.", Percent(m.Better.Risk), Percent(m.Played.Risk))
	case hp >= 2:
		return say.Text("Yours left you about %d HP worse off.", hp)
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
