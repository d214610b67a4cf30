package engine

import "github.com/glasswick/glasswick/engine/content"

// Check returns why Apply would refuse a command, or Allowed.
func (r *Run) Check(c Command) Reason {
	phase := r.s.Phase
	switch {
	case !c.wellFormed():
		return Malformed
	case phase.Over():
		return NotNow
	case c.Type == GiveUp:
		return Allowed
	case c.Type == Undo:
		return NothingToUndo.unless(len(r.history.commands) > 0)
	case r.s.Action.waiting():
		return r.checkChoice(c)
	case phase == InCombat:
		return r.checkInCombat(c)
	case c.Type == MovePane:
		return NoSuchThing.unless(r.slotOf(c.Card) >= 0 && listed(r.s.Lantern, c.Item))
	case phase == OnMap:
		return r.checkTravel(c)
	case phase == AtEvent:
		return r.checkAtEvent(c)
	case c.Type == Leave:
		return Allowed
	case phase == AtReward:
		return r.checkReward(c)
	case phase == InShop:
		return r.checkInShop(c)
	default:
		return r.checkAtKiln(c)
	}
}

// Legal appends to list every command that would advance the run. It leaves out
// Undo, MovePane and GiveUp, and appends nothing only when the run is over.
func (r *Run) Legal(list []Command) []Command {
	if r.s.Phase == InCombat && !r.s.Action.waiting() {
		return r.legalInCombat(list)
	}
	try := func(c Command) {
		if r.Check(c) == Allowed {
			list = append(list, c)
		}
	}
	trySwaps := func(c Command) {
		try(c)
		for _, pane := range r.s.Lantern {
			c.Swap = pane.UID
			try(c)
		}
	}
	switch {
	case r.s.Action.waiting():
		e := r.awaitedEffect()
		for _, card := range r.candidates(e) {
			if c := (Command{Type: Choose, Card: card.UID}); verbs[e.Do].sets() {
				trySwaps(c)
			} else {
				list = append(list, c)
			}
		}
	case r.s.Phase == OnMap:
		for _, node := range r.reachable() {
			try(Command{Type: Travel, Item: node})
		}
	case r.s.Phase == AtEvent:
		for i := range r.s.Visit.Event.Options {
			try(Command{Type: Answer, Item: i + 1})
		}
	case r.s.Phase == AtReward:
		for i := range r.s.Visit.Wares {
			try(Command{Type: Take, Item: i + 1})
			trySwaps(Command{Type: TakePane, Item: i + 1})
		}
		for i := range r.s.Oils {
			try(Command{Type: SwapOil, Item: i + 1})
		}
	case r.s.Phase == InShop || r.s.Phase == AtKiln:
		for i := range r.s.Visit.Wares {
			try(Command{Type: Buy, Item: i + 1})
		}
		for _, t := range []CommandType{Rest, BuySlot, Reroll} {
			try(Command{Type: t})
		}
		for _, card := range r.owned() {
			for _, t := range []CommandType{Remove, Temper, Unset} {
				try(Command{Type: t, Card: card.UID})
			}
			trySwaps(Command{Type: Set, Card: card.UID})
		}
	}
	try(Command{Type: Leave})
	return list
}

func (r *Run) legalInCombat(list []Command) []Command {
	hand := r.s.Fight.Piles[content.Hand]
	for i := range hand {
		if card := &hand[i]; r.checkCard(card) == Allowed {
			list = r.appendAimed(list, Command{Type: Play, Card: card.UID}, card.Faces().Play.Target, card)
		}
	}
	for i, oil := range r.s.Oils {
		list = r.appendAimed(list, Command{Type: UseOil, Item: i + 1}, oil.Target, nil)
	}
	return append(list, Command{Type: EndTurn})
}

// appendAimed appends c once for each target that it may have.
func (r *Run) appendAimed(list []Command, c Command, aim content.Aim, card *Card) []Command {
	if aim != content.AimEnemy {
		return append(list, c)
	}
	for c.Target = Keeper + 1; c.Target < len(r.s.Fighters); c.Target++ {
		if r.validTarget(aim, card, c.Target) {
			list = append(list, c)
		}
	}
	return list
}
