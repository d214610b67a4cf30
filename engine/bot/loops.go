package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// The limits that make every run end, whatever its packs allow.
const (
	mostTurns        = 100
	mostTurnPlays    = 200
	mostRoomCommands = 5000
	mostRerolls      = 2
	// laps is how often a position must come round to be a loop. A card that returns
	// to the hand once a turn brings it round once.
	laps = 3
	// Past these, a fight is not one that searching will decide.
	longFight = 20
	longTurn  = 20
)

// A loopDetector follows a run's progress, to find loops and stalemates.
type loopDetector struct {
	floor, commands, rerolls int
	turn                     int64
	// plays has the position before each play of this turn.
	plays    []playRecord
	banned   []*content.Card
	reported bool
	found    []*content.Card
}

// A playRecord is what a loop has to bring back, and what it might achieve on the way.
type playRecord struct {
	hand       uint64
	energy, hp int64
	cards      int
	progress   int64
	played     *content.Card
}

func recordOf(g engine.Inspector) playRecord {
	// More shield than this is no progress.
	const mostShield = 200
	keeper := g.Vitals(engine.Keeper)
	m := playRecord{
		hand: handPrint(g.Hand()), energy: g.Energy(), hp: keeper.HP, progress: keeper.HP + min(keeper.Shield, mostShield),
		cards: g.Count(content.DrawPile) + g.Count(content.Hand) + g.Count(content.DiscardPile),
	}
	for who := engine.Keeper + 1; who < g.Fighters(); who++ {
		m.progress -= g.Vitals(who).HP + g.Vitals(who).Shield
		for s := range g.Statuses(who) {
			if s.Def.Harmful {
				m.progress += s.Count
			}
		}
	}
	return m
}

// returnsTo reports whether m has the hand of an earlier record, with nothing used up.
func (m playRecord) returnsTo(earlier playRecord) bool {
	return m.hand == earlier.hand && m.energy >= earlier.energy && m.hp >= earlier.hp && m.cards >= earlier.cards
}

func (w *loopDetector) observe(run *engine.Run) {
	g := run.Inspect()
	if g.Floor() != w.floor || g.Turn() != w.turn {
		w.turn, w.plays, w.banned, w.reported = g.Turn(), w.plays[:0], w.banned[:0], false
	}
	if g.Floor() != w.floor {
		w.floor, w.commands, w.rerolls = g.Floor(), 0, 0
	}
	w.commands++
	w.found = nil
	if _, choices := g.Choice(); len(w.plays) >= laps && len(choices) == 0 {
		w.findLoop(recordOf(g))
	}
}

func (w *loopDetector) findLoop(now playRecord) {
	if len(w.plays) >= mostTurnPlays {
		w.report(w.plays[mostTurnPlays/2:])
		return
	}
	seen := 0
	for i, earlier := range slices.Backward(w.plays) {
		if !now.returnsTo(earlier) {
			continue
		}
		seen++
		if seen == laps {
			// A card that was played only once may be what kept the laps going.
			repeated := appendPlayed(nil, w.plays[i:])
			if !slices.ContainsFunc(w.plays[i:], func(m playRecord) bool { return !slices.Contains(repeated, m.played) }) {
				w.report(w.plays[i:])
			}
			if now.progress <= earlier.progress {
				w.banned = appendPlayed(w.banned, w.plays[i:])
			}
			return
		}
	}
}

func (w *loopDetector) report(loop []playRecord) {
	if !w.reported {
		w.found, w.reported = appendPlayed(nil, loop), true
	}
}

// appendPlayed adds each card that was played more than once in the records.
func appendPlayed(cards []*content.Card, plays []playRecord) []*content.Card {
	for i, m := range plays {
		again := slices.ContainsFunc(plays[i+1:], func(later playRecord) bool { return later.played == m.played })
		if again && !slices.Contains(cards, m.played) {
			cards = append(cards, m.played)
		}
	}
	return cards
}

// permitted drops the commands that would go on for ever. It never drops EndTurn or Leave.
func (w *loopDetector) permitted(g engine.Inspector, legal []engine.Command) []engine.Command {
	return slices.DeleteFunc(legal, func(c engine.Command) bool {
		if c.Type == engine.Play {
			return len(w.plays) >= mostTurnPlays || len(w.banned) > 0 && slices.Contains(w.banned, cardIn(g.Hand(), c.Card).Def)
		}
		return c.Type == engine.Reroll && w.rerolls >= mostRerolls
	})
}

func (w *loopDetector) note(g engine.Inspector, c engine.Command) {
	if c.Type == engine.Play {
		m := recordOf(g)
		m.played = cardIn(g.Hand(), c.Card).Def
		w.plays = append(w.plays, m)
	}
	if c.Type == engine.Reroll {
		w.rerolls++
	}
}

func (w *loopDetector) stalemate() bool { return w.turn > mostTurns || w.commands > mostRoomCommands }

func (w *loopDetector) tooLongToSearch() bool {
	return w.turn > longFight || len(w.plays) > longTurn || len(w.banned) > 0 || w.commands > longFight*longTurn
}
