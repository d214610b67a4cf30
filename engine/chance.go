package engine

import (
	"fmt"
	"io"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// chance is all that the rules ask about what is random or hidden in a command. It answers in one of three ways:
//
//   - In a real run, from the seeded streams of the state.
//   - In a copy made by [Run.Imagine], from streams that a bot has seeded.
//   - In a trial, with each possible answer in turn, or with none where a player could not know.
//
// The rules do not ask which it is.
type chance struct {
	run      *Run
	imagined bool
	trial    *trial
	// revealed is set once the player has been shown something that was hidden, which undo cannot take back.
	revealed bool
	debug    io.Writer
}

// SetDebug makes the run write the first few cards after each shuffle to w.
// That is hidden information, so it is kept out of the event log.
func (r *Run) SetDebug(w io.Writer) { r.chance.debug = w }

// copyModeFrom is for the chance of a copy of a run.
func (c *chance) copyModeFrom(other *chance) { c.imagined = other.imagined }

func (c *chance) reveal()           { c.revealed = true }
func (c *chance) hasRevealed() bool { return c.revealed }
func (c *chance) forgetReveals()    { c.revealed = false }

// isImagined reports whether rolls may be made and the state set up freely, since no real run depends on them.
func (c *chance) isImagined() bool { return c.imagined }

// makeReal is for a copy whose memory is reused for a run of its own.
func (c *chance) makeReal() { c.imagined = false }

// limit lowers the budget of a command for a copy. An imagined run is cut sooner,
// or a bot that tries thousands of commands would stall on an endless chain.
func (c *chance) limit(budget *work) {
	if c.imagined {
		*budget = work{effects: 1000, things: 10_000, steps: mostSteps / 100}
	} else if c.trial != nil {
		*budget = c.trial.limit.each
	}
}

// roll is a random effect's number in [0, n).
func (c *chance) roll(n int) int {
	if n <= 1 {
		return 0
	}
	if c.trial != nil {
		return c.trial.roll(n)
	}
	c.reveal()
	return c.run.s.Rolls.index(n)
}

// card returns the place of a random card.
func (c *chance) card(cards []Card) int {
	if c.trial != nil {
		return c.trial.rollCard(c.run, cards)
	}
	return c.roll(len(cards))
}

// oil returns a random oil. Which one it is changes nothing that a trial looks at.
func (c *chance) oil(oils []*content.Oil) *content.Oil {
	if c.trial != nil {
		return oils[0]
	}
	return oils[c.roll(len(oils))]
}

// fightStreams returns the streams for a new fight's shuffles and intents.
func (c *chance) fightStreams() (shuffles, intents stream) {
	r := c.run
	if c.imagined {
		return r.s.Rolls.split(), r.s.Rolls.split()
	}
	return r.stream(forShuffles), r.stream(forIntents)
}

// shuffle puts the draw pile in a random order. A trial leaves it, and rolls for each draw.
func (c *chance) shuffle(pile []Card) {
	if c.trial != nil {
		return
	}
	shuffle(&c.run.s.Fight.Shuffles, pile)
	if c.debug != nil {
		const shown = 5
		var ids []string
		for _, card := range slices.Backward(pile[max(0, len(pile)-shown):]) {
			ids = append(ids, fmt.Sprintf("%s#%d", card.Def.ID, card.UID))
		}
		_, _ = fmt.Fprintln(c.debug, "shuffle: next", ids) // a debug log that fails must not stop the game
	}
}

// drawsFromTop reports whether nextDraw would always be the top card.
func (c *chance) drawsFromTop() bool { return c.trial == nil }

// nextDraw returns the place in the draw pile of the card that is drawn next.
func (c *chance) nextDraw(pile []Card) int {
	c.reveal()
	if c.trial != nil && c.run.s.noted().Known == 0 {
		return c.trial.rollCard(c.run, pile)
	}
	return len(pile) - 1
}

// deal notes that a turn's hand is about to be drawn.
func (c *chance) deal() {
	if c.trial != nil {
		c.trial.blind = c.trial.dealsBlind
	}
}

// peek notes that what happens next may depend on which cards are in which pile.
func (c *chance) peek() {
	if c.dealtBlind() {
		c.trial.peeked = true
	}
}

func (c *chance) dealtBlind() bool { return c.trial != nil && c.trial.blind }

// uncover is for looking at n cards at one end of the draw pile. A trial rolls for those that the player has not seen.
func (c *chance) uncover(pile []Card, n int, end content.Picking) {
	if n > 0 {
		c.reveal()
	}
	if c.trial == nil {
		return
	}
	c.peek()
	unseen := c.run.s.unseenCards()
	if end == content.PickTop {
		n -= len(pile) - len(unseen)
	}
	for ; n > 0 && len(unseen) > 0; n-- {
		i, at := c.trial.rollCard(c.run, unseen), 0
		if end == content.PickTop {
			at = len(unseen) - 1
		}
		unseen[i], unseen[at] = unseen[at], unseen[i]
		if end == content.PickTop {
			unseen = unseen[:at]
		} else {
			unseen = unseen[1:]
		}
	}
}

// comesUp rolls a percentage. 0 stands for no roll.
func (c *chance) comesUp(percent int64) bool {
	switch {
	case percent == 0:
		return true
	case c.trial != nil:
		return c.roll(2) == 1
	}
	return int64(c.roll(100)) < percent
}

// depth returns a random place in a draw pile of that size. In a trial the order means nothing, and it is the top.
func (c *chance) depth(size int) int {
	if c.trial != nil {
		return size - 1
	}
	return c.run.s.Fight.Shuffles.index(size)
}

// enemyHP rolls an enemy's HP. A trial takes the least.
func (c *chance) enemyHP(def *content.Enemy) int64 {
	if c.trial != nil {
		return def.HP
	}
	return c.run.s.Fight.Intents.between(def.HP, def.HPUpTo)
}

// isTraced reports whether a trial is to be told of each effect.
func (c *chance) isTraced() bool { return c.trial != nil && c.trial.trace != nil }

// hidesNewIntents reports whether an enemy's next move must stay unchosen, since the player has not been shown it.
func (c *chance) hidesNewIntents() bool { return c.trial != nil }

// skipHiddenIntent notes that an enemy was due to make a move that hidesNewIntents left unchosen.
func (c *chance) skipHiddenIntent() { c.trial.unfinished = true }

// sparesKeeper reports whether the keeper stays alive, to show what would follow a killing blow.
func (c *chance) sparesKeeper() bool { return c.trial != nil && c.trial.survives }

// stopsAtWin reports whether a won fight is left as it stands, for a preview to show.
func (c *chance) stopsAtWin() bool { return c.trial != nil }

// stopsAtRoundEnd reports whether the keeper's next turn is not started, since only the enemies' moves are wanted.
func (c *chance) stopsAtRoundEnd() bool { return c.trial != nil && c.trial.oneRound }

// rollsRewards reports whether a won fight is paid out. An imagined run saves the time.
func (c *chance) rollsRewards() bool { return !c.imagined }
