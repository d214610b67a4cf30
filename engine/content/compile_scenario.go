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

// provokable is the triggers that need no card, target or amount, so a scenario can name them alone.
var provokable = []Trigger{RunStart, BeforeChoice, AfterWin, OnLoss, FightStart, FightEnd, TurnStart, TurnEnd, Shuffle}

func (c *compiler) scenario(s *Scenario) {
	c.given(&s.Given)
	for i := range s.Commands {
		c.step(&s.Commands[i])
	}
	switch {
	case s.Event == NoTrigger:
	case len(s.Commands) > 0:
		c.fail(&s.site, "event", "a scenario has `commands` or one `event`, not both")
	case !slices.Contains(provokable, s.Event):
		words := wordsOf(provokable, func(t Trigger) string { return triggerWords[t] })
		c.fail(&s.site, "event", "%s comes of a command; use `commands`, or one of: %s", triggerWords[s.Event], strings.Join(words, ", "))
	case !s.Given.Room.HasFight() && triggers[s.Event].setting == inFight:
		c.fail(&s.site, "event", "%s only happens in a fight", triggerWords[s.Event])
	}
	s.Expect.Keeper.site = s.Expect.site
	if len(s.Expect.given) == 0 && !s.Expect.strayField && !s.Expect.unreadable {
		c.fail(&s.site, "expect", "this scenario expects nothing, so it could never fail")
	}
}

// HasFight reports whether the room is one with enemies in it.
func (r Room) HasFight() bool { return r >= FightRoom && r <= BossRoom }

func (c *compiler) given(g *Given) {
	g.Room = cmp.Or(g.Room, FightRoom)
	if !permits(scenarioRooms, g.Room) {
		c.fail(&g.site, "room", "a scenario cannot begin at an event")
	}
	g.MaxHP = cmp.Or(g.MaxHP, max(g.HP, scenarioHP))
	if !g.gave("hp") {
		g.HP = g.MaxHP
	}
	c.within(&g.site, "hp", g.HP, 1, g.MaxHP)
	if !g.Room.HasFight() {
		for _, field := range []string{"enemies", "shield", "energy", "statuses"} {
			if g.gave(field) {
				c.fail(&g.site, field, "there is no fight in a %s", g.Room)
			}
		}
		return
	}
	if len(g.Enemies) == 0 {
		g.Enemies = []Foe{{}}
	}
	c.within(&g.site, "enemies", int64(len(g.Enemies)), 1, MostEnemies)
	for i := range g.Enemies {
		c.foe(&g.Enemies[i])
	}
}

func (c *compiler) foe(f *Foe) {
	if f.gave("hp") {
		c.within(&f.site, "hp", f.HP, 1, MaxNumber)
	}
	if f.Enemy != nil {
		if f.gave("attack") {
			c.fail(&f.site, "attack", "a named enemy makes its own moves; leave out `enemy` to get a dummy")
		}
		return
	}
	move := Move{Title: "Wait"}
	if f.Attack > 0 {
		move = Move{Title: "Strike", Effects: []Effect{{site: site{given: []givenField{{name: "amount"}}}, Do: DoDamage, Amount: f.Attack}}}
	}
	f.Enemy = &Enemy{Info: Info{ID: "dummy", Title: "Dummy"}, HP: cmp.Or(f.HP, dummyHP), Moves: []Move{move}}
	f.HP = 0 // it is the dummy's own, so that enemy_hp rules apply
	c.enemy(f.Enemy)
}

func (c *compiler) step(s *Step) {
	if s.faulty("do") {
		return
	}
	spec := deeds[s.Do]
	c.only(&s.site, append([]string{"do", "refused"}, spec.fields...), spec.word)
	if len(spec.fields) > 0 && !s.gave(spec.fields[0]) {
		c.fail(&s.site, spec.fields[0], "%s needs this field", spec.word)
	}
}
