package content

import (
	"slices"
	"strings"
)

const (
	// usualStreak is how often an enemy that moves at random may repeat a move, unless the move says.
	usualStreak   = 2
	longestStreak = 100
)

func (c *compiler) enemy(e *Enemy) {
	c.checkRange(&e.origin, "hp", e.HP, 1, MaxNumber)
	if !e.gave("hp_up_to") {
		e.HPUpTo = e.HP
	}
	c.checkRange(&e.origin, "hp_up_to", e.HPUpTo, e.HP, MaxNumber)
	if !e.gave("size") {
		e.Size = 100
	}
	c.checkRange(&e.origin, "size", e.Size, 40, 150)
	c.checkRange(&e.origin, "moves", int64(len(e.Moves)), 1, MostMoves)
	for i := range e.Moves {
		c.move(e, &e.Moves[i])
	}
	for _, key := range []string{"stacking", "cap"} {
		if e.gave(key) {
			c.fail(&e.origin, key, "an enemy has its rules once, so they do not stack")
			e.faults = append(e.faults, "stacking", "cap")
		}
	}
	e.Passive.origin = e.origin
	c.passive(&e.Passive, anEnemy, scope{enemy: e})
	e.Hooks = e.Passive.Hooks
	if readsCards(func(v Visitor) { v.Enemy(e) }) {
		e.Hooks |= ReadsCards
	}
	ownCountersInto(&e.Counters, HeldByFighter).Enemy(e)
	c.ownPanes(e)
	c.checkMovesAreMade(e)
}

func (c *compiler) move(e *Enemy, move *Move) {
	if !move.gave("weight") {
		move.Weight = 1
	}
	c.checkRange(&move.origin, "weight", move.Weight, 0, mostWeight)
	if !move.gave("most_in_a_row") {
		move.MostInARow = usualStreak
	} else if e.Order != AtRandom && !e.faulty("order") {
		c.fail(&move.origin, "most_in_a_row", "only an enemy with `order: random` can repeat a move by chance")
	}
	c.checkRange(&move.origin, "most_in_a_row", move.MostInARow, 1, longestStreak)
	if d := move.Dusk; d != nil && move.Weight == 0 && !move.faulty("weight") {
		c.fail(&move.origin, "dusk", "with a weight of 0 it is made whenever it is named, at any level")
	} else if d != nil && !slices.Contains(d.Teaches, e) {
		d.Teaches = append(d.Teaches, e)
	}
	if move.Next != "" {
		move.Follows = c.moveNamed(e, &move.origin, "next", move.Next)
	}
	c.condition(move.If, scope{name: "an enemy's choice of move", timing: inFight, rolls: true, enemy: e})
	c.effects(move.Effects, scope{name: "an enemy's move", timing: inFight, facts: aTarget, foe: AimTarget, rolls: true, enemy: e, inMove: true})
	c.naming(move)
}

// moveNamed finds one of an enemy's moves by its title, in which an underscore may stand for a space.
func (c *compiler) moveNamed(e *Enemy, s *origin, field, title string) *Intended {
	spelt := func(title string) string { return strings.ReplaceAll(fold(title), " ", "_") }
	titles := wordsOf(e.Moves, func(m Move) string { return spelt(m.Title) })
	i := slices.Index(titles, spelt(title))
	switch {
	case i < 0:
		c.fail(s, field, "%s has no move with the title %q%s", e.ID, title, c.speller.Hint(spelt(title), titles))
		return nil
	case slices.Contains(titles[i+1:], titles[i]):
		c.fail(s, field, "%s has several moves with the title %q", e.ID, title)
	}
	return &Intended{e, i}
}

// checkMovesAreMade reports a move that has no weight, and that no move or rule which can happen leads to.
func (c *compiler) checkMovesAreMade(e *Enemy) {
	var made []int
	unknown := e.faulty("rules")
	note := func(title string, move *Intended) {
		if move != nil && !slices.Contains(made, move.Index) {
			made = append(made, move.Index)
		}
		unknown = unknown || title != "" && move == nil
	}
	intents := Visitor{Effect: func(effect *Effect) {
		note(effect.Move, effect.Intended)
		unknown = unknown || effect.faulty("do", "move")
	}}
	for i := range e.Moves {
		if move := &e.Moves[i]; move.Weight > 0 || move.faulty("weight") {
			made = append(made, i)
		}
	}
	if len(made) == 0 && len(e.Moves) > 0 {
		c.fail(&e.origin, "moves", "every move has a weight of 0, so there is none to begin with")
		return
	}
	intents.Passive(&e.Passive)
	for i := 0; i < len(made); i++ {
		move := &e.Moves[made[i]]
		unknown = unknown || move.faulty("next", "effects")
		note(move.Next, move.Follows)
		intents.Effects(move.Effects)
	}
	for i := range e.Moves {
		switch move := &e.Moves[i]; {
		case move.Weight > 0 || unknown:
		case !slices.Contains(made, i):
			c.fail(&move.origin, "weight", "with a weight of 0 it is never made, since no `next` or `intend` leads to it")
		case move.Once || move.If != nil:
			c.fail(&move.origin, "weight", "with a weight of 0 it is made whenever it is named, so it takes no `once` or `if`")
		}
	}
}

// enemyEffect checks the verbs and fields that are about enemies.
func (c *compiler) enemyEffect(e *Effect, sc scope) {
	if c.count(e.HP, nil, sc); e.HP.isNumber() {
		c.checkRange(&e.origin, "hp", e.HP.Number, 1, MaxNumber)
	}
	switch {
	case !e.Do.has(enemysOwn) || sc.unknown:
	case sc.enemy == nil && (e.Do == DoIntend || sc.status == nil):
		c.fail(&e.origin, "do", "%s is for an enemy's own moves and `rules`", e.Do)
	case e.Do == DoFlee && sc.hook == Death.Hook() && !sc.earlier.has(DoBecome):
		c.fail(&e.origin, "do", "a dead enemy cannot flee")
	case e.Do == DoIntend && e.Move != "":
		e.Intended = c.moveNamed(sc.enemy, &e.origin, "move", e.Move)
	}
}
