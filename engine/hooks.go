package engine

import "github.com/glasswick/glasswick/engine/content"

// This file keeps track of who may be waiting for which hook, so that a search for rules looks only where it may find one.
// Each set has at least the hooks that it stands for. Bits are added as things come, and dropped only by collectHooks.

// hookSets are the sets of a run.
type hookSets struct {
	// all has every hook that something in the run waits for.
	all content.Hook
	// ofKeeper and ofEnemies have those that the Dusk levels, the twists and the kind of lantern give each side.
	ofKeeper, ofEnemies content.Hook
	// held has those that cards wait for while in hand, and counters those of the counters that cards hold.
	held, counters content.Hook
	// fadesOnPlay is set if any fighter may have a status that fades as a card is played.
	fadesOnPlay bool
}

// fighterHooks are the sets of one fighter.
type fighterHooks struct {
	// hooks has those of all the rules that it owns, and statusHooks those of its statuses.
	hooks, statusHooks content.Hook
	// fades and ticks have the times at which its statuses fade, and count down.
	fades, ticks fadeTimes
}

// mayListen reports whether anything may be waiting for hook. Hot paths ask this before
// they go to the trouble of stating the facts.
func (r *Run) mayListen(hook content.Hook) bool { return r.s.hooks.all&hook != 0 }

// mayHear is mayListen for the rules of one fighter, who may be nobody.
func (r *Run) mayHear(who int, hook content.Hook) bool {
	return uint(who) < uint(len(r.s.Fighters)) && r.s.Fighters[who].hooks&hook != 0
}

// addHooks adds the hooks of rules that a fighter has come to own.
func (r *Run) addHooks(f *fighter, hooks content.Hook) {
	r.s.hooks.all |= hooks
	f.hooks |= hooks
}

// addCardHooks adds the hooks of a card that has joined the fight.
func (r *Run) addCardHooks(card *Card) {
	if face := &card.faces().Play; face.Hooks != 0 {
		r.s.hooks.all |= face.Hooks
		r.s.hooks.held |= face.HeldHooks
		r.keeper().hooks |= face.HeldHooks
	}
}

func (r *Run) addCounterHooks(def *content.Counter) {
	r.s.hooks.counters |= def.Passive.Hooks
	r.addHooks(r.keeper(), def.Passive.Hooks)
}

// addEnemyHooks adds the hooks of an enemy's form and its panes, and those that the run's setup gives every enemy.
func (r *Run) addEnemyHooks(f *fighter) {
	r.addHooks(f, f.Enemy.Hooks)
	f.hooks |= r.s.hooks.ofEnemies
	for i := range f.Worn {
		r.addHooks(f, f.Worn[i].faces().Worn.Hooks)
	}
}

// addStatusHooks adds the hooks of a status that a fighter has gained, and the time at which it changes by itself.
func (r *Run) addStatusHooks(f *fighter, s *stack) {
	r.addHooks(f, s.Def.Passive.Hooks)
	f.statusHooks |= s.Def.Passive.Hooks
	if s.Def.Fade != content.FadeNever {
		f.fades.add(s.Def.FadeOn)
		r.s.hooks.fadesOnPlay = r.s.hooks.fadesOnPlay || f.fades.has(content.OnPlay)
	}
	if s.Wait > 0 {
		f.ticks.add(s.Def.FadeOn)
	}
}

// collectHooks works out every set afresh.
func (r *Run) collectHooks() {
	s, keeper := &r.s, r.keeper()
	s.hooks = hookSets{ofKeeper: r.form().Passive.Hooks}
	for _, dusk := range r.lib.Dusks[:s.Dusk] {
		s.hooks.addSetup(dusk.OnEnemies, dusk.Passive.Hooks)
	}
	for _, twist := range s.Twists {
		s.hooks.addSetup(twist.OnEnemies, twist.Passive.Hooks)
	}
	if ch := s.Challenge; ch != nil {
		s.hooks.addSetup(ch.OnEnemies, ch.Passive.Hooks)
	}
	for _, climb := range r.climbs() {
		s.hooks.addSetup(climb.OnEnemies, climb.Passive.Hooks)
	}
	s.hooks.all = r.lib.Tallied | s.hooks.ofKeeper | s.hooks.ofEnemies
	if r.judge != nil {
		s.hooks.all |= r.judge.hooks
	}
	for i := range s.Fighters {
		f := &s.Fighters[i]
		f.fighterHooks = fighterHooks{}
		if f.Enemy != nil {
			r.addEnemyHooks(f)
		}
		for j := range f.Statuses {
			r.addStatusHooks(f, &f.Statuses[j])
		}
	}
	keeper.hooks |= s.hooks.ofKeeper
	if n := s.Notes; n != nil {
		for i := range n.Counters {
			r.addCounterHooks(n.Counters[i].Def)
		}
		if len(n.Changes) > 0 {
			s.hooks.all |= content.Grants
		}
	}
	r.setLantern(s.Lantern)
	for slot := range s.Lantern {
		pane := &s.Lantern[slot]
		s.hooks.all |= pane.faces().Pane.Hooks
		if pane.Lit { // it is still a card of the fight
			r.addCardHooks(&pane.Card)
		}
	}
	for name := range s.Fight.Piles {
		pile := s.Fight.Piles[name]
		for i := range pile {
			r.addCardHooks(&pile[i])
		}
	}
}

func (h *hookSets) addSetup(onEnemies bool, hooks content.Hook) {
	if onEnemies {
		h.ofEnemies |= hooks
	} else {
		h.ofKeeper |= hooks
	}
}
