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

// A watch follows a run's progress, to find loops and stalemates.
type watch struct {
	floor, commands, rerolls int
	turn                     int64
	// marks has the position before each play of this turn.
	marks    []mark
	banned   []*content.Card
	reported bool
	found    []*content.Card
}

// A mark is what a loop has to bring back, and what it might achieve on the way.
type mark struct {
	hand       uint64
	energy, hp int64
	cards      int
	progress   int64
	played     *content.Card
}

func markOf(g engine.Inspector) mark {
	// More shield than this is no progress.
	const mostShield = 200
	keeper := g.Vitals(engine.Keeper)
	m := mark{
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

// returnsTo reports whether m has the hand of an earlier mark, with nothing used up.
func (m mark) returnsTo(earlier mark) bool {
	return m.hand == earlier.hand && m.energy >= earlier.energy && m.hp >= earlier.hp && m.cards >= earlier.cards
}

func (w *watch) observe(run *engine.Run) {
	g := run.Inspect()
	if g.Floor() != w.floor || g.Turn() != w.turn {
		w.turn, w.marks, w.banned, w.reported = g.Turn(), w.marks[:0], w.banned[:0], false
	}
	if g.Floor() != w.floor {
		w.floor, w.commands, w.rerolls = g.Floor(), 0, 0
	}
	w.commands++
	w.found = nil
	if _, choices := g.Choice(); len(w.marks) >= laps && len(choices) == 0 {
		w.findLoop(markOf(g))
	}
}

func (w *watch) findLoop(now mark) {
	if len(w.marks) >= mostTurnPlays {
		w.report(w.marks[mostTurnPlays/2:])
		return
	}
	seen := 0
	for i, earlier := range slices.Backward(w.marks) {
		if !now.returnsTo(earlier) {
			continue
		}
		seen++
		if seen == laps {
			// A card that was played only once may be what kept the laps going.
			repeated := appendPlayed(nil, w.marks[i:])
			if !slices.ContainsFunc(w.marks[i:], func(m mark) bool { return !slices.Contains(repeated, m.played) }) {
				w.report(w.marks[i:])
			}
			if now.progress <= earlier.progress {
				w.banned = appendPlayed(w.banned, w.marks[i:])
			}
			return
		}
	}
}

func (w *watch) report(loop []mark) {
	if !w.reported {
		w.found, w.reported = appendPlayed(nil, loop), true
	}
}

// appendPlayed adds each card that was played more than once over the marks.
func appendPlayed(cards []*content.Card, marks []mark) []*content.Card {
	for i, m := range marks {
		again := slices.ContainsFunc(marks[i+1:], func(later mark) bool { return later.played == m.played })
		if again && !slices.Contains(cards, m.played) {
			cards = append(cards, m.played)
		}
	}
	return cards
}

// permitted drops the commands that would go on for ever. It never drops EndTurn or Leave.
func (w *watch) permitted(g engine.Inspector, legal []engine.Command) []engine.Command {
	return slices.DeleteFunc(legal, func(c engine.Command) bool {
		if c.Type == engine.Play {
			return len(w.marks) >= mostTurnPlays || len(w.banned) > 0 && slices.Contains(w.banned, cardIn(g.Hand(), c.Card).Def)
		}
		return c.Type == engine.Reroll && w.rerolls >= mostRerolls
	})
}

func (w *watch) note(g engine.Inspector, c engine.Command) {
	switch c.Type {
	case engine.Play:
		m := markOf(g)
		m.played = cardIn(g.Hand(), c.Card).Def
		w.marks = append(w.marks, m)
	case engine.Reroll:
		w.rerolls++
	default:
	}
}

func (w *watch) stalemate() bool { return w.turn > mostTurns || w.commands > mostRoomCommands }

func (w *watch) dragging() bool {
	return w.turn > longFight || len(w.marks) > longTurn || len(w.banned) > 0 || w.commands > longFight*longTurn
}
