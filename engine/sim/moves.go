package sim

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// Moves is how much the lantern was used: lighting, keeping, breaking, and every change to its set panes.
type Moves struct {
	Fights int64 `json:"fights"`
	// FightsLit counts those in which a card was lit.
	FightsLit int64 `json:"fights_lit"`
	Lights    int64 `json:"lights"`
	Keeps     int64 `json:"keeps"`
	Breaks    int64 `json:"breaks"`
	// The rest are of won runs. Entry n of a list counts the runs that had n changes.
	WonBreaks      int64   `json:"breaks_in_won_runs"`
	Changes        []int64 `json:"won_runs_by_changes"`
	LastActChanges []int64 `json:"won_runs_by_last_act_changes"`

	LitRate              float64 `json:"fights_lit_rate"`
	BreaksPerWin         float64 `json:"breaks_per_won_run"`
	MedianChanges        int     `json:"median_changes"`
	MedianLastActChanges int     `json:"median_last_act_changes"`
}

func (m *Moves) add(other *Moves) {
	m.Fights += other.Fights
	m.FightsLit += other.FightsLit
	m.Lights += other.Lights
	m.Keeps += other.Keeps
	m.Breaks += other.Breaks
	m.WonBreaks += other.WonBreaks
	for n, runs := range other.Changes {
		m.Changes = tallied(m.Changes, n, runs)
	}
	for n, runs := range other.LastActChanges {
		m.LastActChanges = tallied(m.LastActChanges, n, runs)
	}
}

func (m *Moves) finish(wins int64) {
	m.LitRate, m.BreaksPerWin = ratio(m.FightsLit, m.Fights), ratio(m.WonBreaks, wins)
	m.MedianChanges, m.MedianLastActChanges = lowerMedian(m.Changes, wins), lowerMedian(m.LastActChanges, wins)
}

// tallied adds runs to entry n.
func tallied(counts []int64, n int, runs int64) []int64 {
	counts = append(counts, make([]int64, max(0, n+1-len(counts)))...)
	counts[n] += runs
	return counts
}

func lowerMedian(counts []int64, total int64) int {
	var seen int64
	for n, runs := range counts {
		if seen += runs; 2*seen >= total {
			return n
		}
	}
	return 0
}

// A moveCounter follows the lantern through one run.
type moveCounter struct {
	// set has the panes that are set, in the order of their slots.
	set                     []engine.UID
	litThisFight            bool
	breaks                  int64
	changes, lastActChanges int
	inLastAct               bool
}

func (c *moveCounter) began(in engine.Inspector) {
	*c = moveCounter{set: appendUIDs(c.set[:0], in.Collection().SetPanes())}
}

// chosen sees a command before it is applied.
func (c *moveCounter) chosen(m *Moves, in engine.Inspector, command engine.Command) {
	c.inLastAct = in.ActsLeft() == 0
	switch t := command.Type; {
	case t == engine.Light && !c.litThisFight:
		m.Lights, m.FightsLit, c.litThisFight = m.Lights+1, m.FightsLit+1, true
	case t == engine.Light:
		m.Lights++
	case t == engine.Keep:
		m.Keeps++
	case t == engine.Break:
		m.Breaks, c.breaks = m.Breaks+1, c.breaks+1
	}
}

// applied counts one change if the command altered which cards are set. A swap is one, and reordering is none.
func (c *moveCounter) applied(in engine.Inspector) {
	panes := in.Collection().SetPanes()
	if slices.EqualFunc(panes, c.set, func(pane engine.Pane, uid engine.UID) bool { return pane.UID == uid }) {
		return
	}
	if len(panes) != len(c.set) || slices.ContainsFunc(panes, func(pane engine.Pane) bool { return !slices.Contains(c.set, pane.UID) }) {
		c.changes++
		if c.inLastAct {
			c.lastActChanges++
		}
	}
	c.set = appendUIDs(c.set[:0], panes)
}

func appendUIDs(uids []engine.UID, panes []engine.Pane) []engine.UID {
	for _, pane := range panes {
		uids = append(uids, pane.UID)
	}
	return uids
}

func (c *moveCounter) ended(m *Moves, won bool) {
	if won {
		m.WonBreaks += c.breaks
		m.Changes, m.LastActChanges = tallied(m.Changes, c.changes, 1), tallied(m.LastActChanges, c.lastActChanges, 1)
	}
}
