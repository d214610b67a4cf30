package content

import (
	"cmp"
	"slices"
	"strings"
)

// A scenario's numbers are its own, so that no rebalance of a keeper or an enemy breaks it.
const (
	scenarioHP = 50
	dummyHP    = 100
)

// standaloneTriggers is the triggers that need no card, target or amount, so a scenario can name them alone.
var standaloneTriggers = []Trigger{RunStart, BeforeChoice, AfterWin, OnLoss, FightStart, FightEnd, TurnStart, TurnEnd, Shuffle, RoundEnd, RoomEntered}

func (c *compiler) scenario(s *Scenario) {
	c.given(&s.Given)
	for i := range s.Commands {
		c.step(&s.Commands[i])
	}
	switch {
	case s.Event == NoTrigger:
	case len(s.Commands) > 0:
		c.fail(&s.origin, "event", "a scenario has `commands` or one `event`, not both")
	case !slices.Contains(standaloneTriggers, s.Event):
		words := wordsOf(standaloneTriggers, func(t Trigger) string { return triggerWords[t] })
		c.fail(&s.origin, "event", "%s comes of a command; use `commands`, or one of: %s", triggerWords[s.Event], strings.Join(words, ", "))
	case !s.Given.Room.HasFight() && triggers[s.Event].timing == inFight:
		c.fail(&s.origin, "event", "%s only happens in a fight", triggerWords[s.Event])
	}
	if s.Event != NoTrigger && len(s.Expect.Feats)+len(s.Expect.NotFeats) > 0 {
		c.fail(&s.origin, "event", "feats are earned by `commands`, not by an `event`")
	}
	c.readings(s.Expect.Counters)
	s.Expect.Keeper.origin = s.Expect.origin
	if len(s.Expect.given) == 0 && !s.Expect.hasUnknownField && !s.Expect.unreadable {
		c.fail(&s.origin, "expect", "this scenario expects nothing, so it could never fail")
	}
}

func (c *compiler) given(g *Given) {
	if g.Event != nil {
		g.Room = cmp.Or(g.Room, EventRoom)
	}
	g.Room = cmp.Or(g.Room, FightRoom)
	g.SettingEndsVisit = g.Room == KilnRoom && g.Lantern == nil // as scenarios from before there were lanterns expect
	if (g.Room == EventRoom) != (g.Event != nil) && !g.faulty("room") {
		c.fail(&g.origin, "event", "`room: event` and the id of an `event` go together")
	}
	c.readings(g.Counters)
	c.checkRange(&g.origin, "floor", g.Floor, 0, mostThings)
	c.checkRange(&g.origin, "dusk", g.Dusk, 0, int64(len(c.lib.Dusks)))
	for _, pane := range g.Panes {
		c.checkHasPane(&g.origin, "panes", pane.Def)
	}
	foes := int64(0)
	if g.Room.HasFight() {
		foes = max(1, int64(len(g.Enemies)))
	}
	for i := range g.Counters {
		if r := &g.Counters[i]; r.Enemy > foes && !g.faulty("enemies", "room") {
			c.fail(&r.origin, "enemy", "there is no enemy %d", r.Enemy)
		}
	}
	g.MaxHP = cmp.Or(g.MaxHP, max(g.HP, scenarioHP))
	if !g.gave("hp") {
		g.HP = g.MaxHP
	}
	c.checkRange(&g.origin, "hp", g.HP, 1, g.MaxHP)
	if !g.Room.HasFight() {
		for _, field := range []string{"enemies", "shield", "energy", "statuses", "discard", "shattered"} {
			if g.gave(field) {
				c.fail(&g.origin, field, "there is no fight in a %s", g.Room)
			}
		}
		return
	}
	if len(g.Enemies) == 0 {
		g.Enemies = []Foe{{}}
	}
	c.checkRange(&g.origin, "enemies", int64(len(g.Enemies)), 1, MostEnemies)
	for i := range g.Enemies {
		c.foe(&g.Enemies[i])
	}
}

func (c *compiler) foe(f *Foe) {
	if f.gave("hp") {
		c.checkRange(&f.origin, "hp", f.HP, 1, MaxNumber)
	}
	if f.Enemy != nil {
		if f.gave("attack") {
			c.fail(&f.origin, "attack", "a named enemy makes its own moves; leave out `enemy` to get a dummy")
		}
		return
	}
	move := Move{Title: "Wait"}
	if f.Attack > 0 {
		move = Move{Title: "Strike", Effects: []Effect{{origin: origin{given: []givenField{{name: "amount"}}}, Do: DoDamage, Amount: f.Attack}}}
	}
	f.Enemy = &Enemy{Info: Info{ID: "dummy", Title: "Dummy"}, HP: cmp.Or(f.HP, dummyHP), Moves: []Move{move}}
	f.HP = 0 // it is the dummy's own, so that enemy_hp rules apply
	c.enemy(f.Enemy)
}

func (c *compiler) step(s *Step) {
	if s.faulty("do") {
		return
	}
	spec := stepSpecs[s.Do]
	c.checkFields(s, append([]string{"do", "refused"}, spec.fields...), spec.word)
	if s.gave("card") && s.gave("item") {
		c.fail(&s.origin, "item", "give a `card` or an option's `item`, not both")
	}
	if s.gave("copy") && slices.Contains(spec.fields, "copy") {
		c.checkRange(&s.origin, "copy", s.Copy, 1, MaxNumber)
		if !s.gave("card") && !s.faulty("card") {
			c.fail(&s.origin, "copy", "say which `card` this is a copy of")
		}
	}
	if len(spec.fields) > 0 && !spec.optional && !s.gave(spec.fields[0]) {
		c.fail(&s.origin, spec.fields[0], "%s needs this field", spec.word)
	}
}

func (c *compiler) readings(readings []Reading) {
	for i := range readings {
		r := &readings[i]
		if !r.Counter.known() {
			continue
		}
		fields := [...][]string{HeldByCard: {"card"}, HeldByStatus: {"status", "enemy"}, HeldByFighter: {"enemy"}, HeldByRun: nil}[r.Counter.Holder]
		c.checkFields(r, append([]string{"counter", "amount"}, fields...), "a counter that "+r.Counter.Holder.one()+" holds")
		if r.Counter.Holder <= HeldByStatus && !r.gave(fields[0]) {
			c.fail(&r.origin, fields[0], "say which %s holds %s", fields[0], r.Counter.ID)
		}
		c.checkRange(&r.origin, "amount", r.Amount, 0, r.Counter.AtMost)
	}
}
