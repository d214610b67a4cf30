package content

import (
	"slices"
	"strings"
)

// unheardByFeats are the triggers that come before a run is judged, or that are not fired for the keeper to hear.
var unheardByFeats = []Trigger{RunStart, OnLoss, Due, Death}

func (c *compiler) feat(f *Feat) {
	sc := scope{name: "a feat at a run's win", timing: outOfFight, keepers: true}
	switch spec := triggers[f.On]; {
	case f.faulty("on", "win"):
		sc = unknownScope
	case f.Win == (f.On != NoTrigger):
		c.fail(&f.origin, "on", "a feat is judged either `on` a trigger or at `win: true`")
		sc = unknownScope
	case slices.Contains(unheardByFeats, f.On):
		c.fail(&f.origin, "on", "no feat is judged at %s", spec.word)
	case !f.Win:
		sc = scope{name: "a feat at " + spec.word, timing: spec.timing, facts: spec.facts, hook: f.On.Hook(), inPane: f.On.HasPlace(), keepers: true}
	}
	c.featCondition(f, sc)
	if f.Encounter != nil && sc.timing != inFight && f.On != AfterWin && !sc.unknown {
		c.fail(&f.origin, "encounter", "this needs a trigger that is only in a fight, or after_win")
	}
	if f.Win && f.Mode == EndlessRun {
		c.fail(&f.origin, "win", "an endless climb is never won; ask how far it has come, at after_win")
	}
	if f.Dusk > 0 && f.Mode == ChallengeRun {
		c.fail(&f.origin, "dusk", "a challenge has no Dusk")
	}
	if !c.unparsed.contains("level") {
		c.checkRange(&f.origin, "dusk", f.Dusk, 0, int64(len(c.lib.Dusks)))
	}
	if strings.ContainsAny(placeholder.ReplaceAllString(f.Wording, ""), "0123456789") {
		c.fail(&f.origin, "text", "write {1} for the first number that `if` compares with, {2} for the second and so on")
	}
	c.checkPlaceholders(&f.origin, f.Wording, len(f.Numbers()))
}

// featCondition leaves the library as it was, since what a library asks its runs to keep is part of their state.
func (c *compiler) featCondition(f *Feat, sc scope) {
	lib := c.lib
	listsPlays, countsPayments := take(&lib.ListsPlays), take(&lib.CountsPayments)
	c.inFeat = true
	c.condition(f.If, sc)
	if lib.ListsPlays || lib.CountsPayments {
		c.fail(&f.origin, "if", "a feat cannot ask for energy_spent, or for the cards that were played; count `{happened: card_played}`")
	}
	lib.ListsPlays, lib.CountsPayments, c.inFeat = listsPlays, countsPayments, false
}

func take(flag *bool) (was bool) {
	was, *flag = *flag, false
	return was
}

// checkLocks reports a keeper or a lantern that a new player would need, or could never open.
func (c *compiler) checkLocks() {
	feats, locked := c.lib.Feats, map[*Info]bool{}
	for _, f := range feats {
		if k := f.OpensKeeper; k != nil && slices.Index(c.lib.Keepers, k) == 0 {
			c.fail(&f.origin, "opens_keeper", "%s is the first keeper, who is always open", k.ID)
		} else if k != nil {
			locked[&k.Info] = true
		}
		if l := f.OpensLantern; l != nil && slices.Index(c.lib.Lanterns, l) == 0 {
			c.fail(&f.origin, "opens_lantern", "%s is the first lantern, which is always open", l.ID)
		} else if l != nil {
			locked[&l.Info] = true
		}
	}
	keeperLocked := func(k *Keeper) bool { return k != nil && locked[&k.Info] }
	lanternLocked := func(l *Lantern) bool { return l != nil && locked[&l.Info] }
	for before := -1; before != len(locked); {
		before = len(locked)
		for _, f := range feats {
			if keeperLocked(f.Keeper) || lanternLocked(f.Lantern) {
				continue
			}
			if f.OpensKeeper != nil {
				delete(locked, &f.OpensKeeper.Info)
			}
			if f.OpensLantern != nil {
				delete(locked, &f.OpensLantern.Info)
			}
		}
	}
	const never = "%s could never be opened, since each feat that opens it needs a keeper or a lantern that stays locked"
	for _, f := range feats {
		if keeperLocked(f.OpensKeeper) {
			c.fail(&f.origin, "opens_keeper", never, f.OpensKeeper.ID)
		}
		if lanternLocked(f.OpensLantern) {
			c.fail(&f.origin, "opens_lantern", never, f.OpensLantern.ID)
		}
	}
}
