package bot

import (
	"math"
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
	// After idlePages of one event a bot makes for the way out, and after mostPages it takes there to be none.
	idlePages = 12
	mostPages = 100
	// laps is how often a position must come round to be a loop. A card that returns
	// to the hand once a turn brings it round once.
	laps = 3
	// unwatchedPlays is how many a turn has before loops are looked for. Most turns have no more.
	unwatchedPlays = 4
	// Past these, a fight is not one that searching will decide.
	longFight = 20
	longTurn  = 20
)

// A loopDetector follows a run's progress, to find loops and stalemates.
type loopDetector struct {
	floor, commands, rerolls, pages int
	turn                            int64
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

func recordOf(in engine.Inspector) playRecord {
	// More shield than this is no progress.
	const mostShield = 200
	keeper, marks := in.Vitals(engine.Keeper), in.Marks()
	m := playRecord{
		hand: mix(cardsPrint(in.Hand(), &marks), marksPrint(&marks)), energy: in.Energy(), hp: keeper.HP, progress: keeper.HP + min(keeper.Shield, mostShield),
		cards: in.Count(content.DrawPile) + in.Count(content.Hand) + in.Count(content.DiscardPile),
	}
	for who := engine.Keeper + 1; who < in.Fighters(); who++ {
		m.progress -= in.Vitals(who).HP + in.Vitals(who).Shield
		for s := range in.Statuses(who) {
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

func (l *loopDetector) observe(run *engine.Run) {
	in := run.Inspect()
	if in.Floor() != l.floor || in.Turn() != l.turn || run.Phase() != engine.InCombat {
		l.turn, l.plays, l.banned, l.reported = in.Turn(), l.plays[:0], l.banned[:0], false
	}
	if in.Floor() != l.floor {
		l.floor, l.commands, l.rerolls, l.pages = in.Floor(), 0, 0, 0
	}
	l.commands++
	l.found = nil
	if len(l.plays) >= unwatchedPlays+laps && in.Asking() == nil {
		l.findLoop(recordOf(in))
	}
}

func (l *loopDetector) findLoop(now playRecord) {
	if len(l.plays) >= mostTurnPlays {
		l.report(l.plays[mostTurnPlays/2:])
		return
	}
	seen := 0
	for i, earlier := range slices.Backward(l.plays) {
		if !now.returnsTo(earlier) {
			continue
		}
		seen++
		if seen == laps {
			// A card that was played only once may be what kept the laps going.
			repeated := appendPlayed(nil, l.plays[i:])
			if !slices.ContainsFunc(l.plays[i:], func(m playRecord) bool { return !slices.Contains(repeated, m.played) }) {
				l.report(l.plays[i:])
			}
			if now.progress <= earlier.progress {
				l.banned = appendPlayed(l.banned, l.plays[i:])
			}
			return
		}
	}
}

func (l *loopDetector) report(loop []playRecord) {
	if !l.reported {
		l.found, l.reported = appendPlayed(nil, loop), true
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
func (l *loopDetector) permitted(in engine.Inspector, legal []engine.Command) []engine.Command {
	if l.pages >= idlePages && legal[0].Type == engine.Answer {
		return waysOut(in.RoomState().Event, legal)
	}
	return slices.DeleteFunc(legal, func(c engine.Command) bool {
		if c.Type == engine.Play {
			return len(l.plays) >= mostTurnPlays || len(l.banned) > 0 && slices.Contains(l.banned, cardIn(in.Hand(), c.Card).Def)
		}
		return c.Type == engine.Reroll && l.rerolls >= mostRerolls
	})
}

func (l *loopDetector) note(in engine.Inspector, c engine.Command) {
	if c.Type == engine.Play {
		m := playRecord{energy: math.MaxInt64} // no position returns to it
		if len(l.plays) >= unwatchedPlays {
			m = recordOf(in)
		}
		m.played = cardIn(in.Hand(), c.Card).Def
		l.plays = append(l.plays, m)
	}
	if c.Type == engine.Reroll {
		l.rerolls++
	}
	if c.Type == engine.Answer {
		l.pages++
	}
}

func (l *loopDetector) stalemate() bool {
	return l.turn > mostTurns || l.commands > mostRoomCommands || l.pages > mostPages
}

func (l *loopDetector) tooLongToSearch() bool {
	return l.turn > longFight || len(l.plays) > longTurn || len(l.banned) > 0 || l.commands > longFight*longTurn
}
