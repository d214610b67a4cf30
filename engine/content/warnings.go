package content

import (
	"fmt"
	"slices"
)

// Warnings points at what loads but can never do anything or be drawn, in the last of the packs.
// It lists only what is certain, and so does not find all of it.
func (lib *Library) Warnings() Problems {
	w := warner{lib: lib, survey: lib.survey()}
	for _, card := range lib.Cards {
		w.card(card)
	}
	for _, s := range lib.Statuses {
		w.status(s)
	}
	for _, e := range lib.Enemies {
		w.passive(&e.Passive, anEnemy, nil)
		for i := range e.Moves {
			move, at := &e.Moves[i], w.inFight("an enemy's move")
			if w.mayHold(move.If, at) {
				w.effects(move.Effects, at) // a summoned enemy chooses on one turn and acts on the next
			}
		}
	}
	for _, o := range lib.Oils {
		w.effects(o.Effects, w.inFight("an oil"))
	}
	for _, e := range lib.Events {
		for i := range e.Options {
			at := situation{survey: w.survey, name: "an event", rooms: []Room{EventRoom}}
			if w.mayHold(e.Options[i].If, at) {
				w.effects(e.Options[i].Effects, at)
			}
			w.offers(e.Options[i].Effects)
		}
	}
	for _, d := range lib.Dusks {
		w.passive(&d.Passive, runRuleOwner(d.OnEnemies), nil)
	}
	for _, l := range lib.Lanterns {
		w.lantern(l)
	}
	for _, t := range lib.Twists {
		w.passive(&t.Passive, runRuleOwner(t.OnEnemies), nil)
	}
	for _, ch := range lib.Challenges {
		w.passive(&ch.Passive, runRuleOwner(ch.OnEnemies), nil)
	}
	for _, climb := range lib.Climbs {
		w.passive(&climb.Passive, runRuleOwner(climb.OnEnemies), nil)
	}
	w.counters()
	w.acts()
	w.letters()
	return w.found.sortAndTrim()
}

// A warner looks through a library that has loaded.
type warner struct {
	*survey
	lib   *Library
	found Problems
	// cursed is set while it looks at the pane of a curse.
	cursed bool
}

func (w *warner) inFight(name string) situation {
	return situation{survey: w.survey, name: name, rooms: fightRooms}
}

func (w *warner) inLastPack(s *origin) bool { return s.at.pack == len(w.lib.packs)-1 }

func (w *warner) warn(at position, format string, args ...any) {
	if at.pack == len(w.lib.packs)-1 && !w.found.full() {
		w.found.add(at, fmt.Sprintf(format, args...))
	}
}

// card says of a warning that it is about one form, unless both have it.
func (w *warner) card(card *Card) {
	if !w.inLastPack(&card.origin) {
		return
	}
	w.ownCounters(card)
	plain, tempered := w.inForm(card, &card.Plain), w.inForm(card, &card.Tempered)
	note := func(own, other Problems, form string) {
		shared := map[Problem]bool{}
		for _, p := range other {
			shared[p] = true
		}
		for _, p := range own {
			if !shared[p] {
				p.Message += " (in the " + form + " form)"
			}
			w.found = append(w.found, p)
		}
	}
	note(plain, tempered, "plain")
	note(tempered, plain, "tempered")
}

func (w *warner) inForm(card *Card, f *Faces) Problems {
	form, played := warner{lib: w.lib, survey: w.survey}, w.inFight("a card's play")
	played.played = card
	if form.mayHold(f.Play.OnlyIf, played) && form.mayHold(f.Play.Requires, played) {
		form.effects(f.Play.Effects, played)
	}
	if f.Play.Held != nil {
		form.passive(f.Play.Held, aHeldCard, card)
	}
	form.cursed = f.Play.Type == Curse
	form.passive(&f.Pane, aSetCard, card)
	form.lightCost(card, f)
	return form.found
}

func (w *warner) offers(effects []Effect) {
	for i := range effects {
		if effects[i].Do.has(offers) && slices.ContainsFunc(effects[i+1:], func(later Effect) bool { return later.Do.has(offers) && later.If == nil }) {
			w.warn(effects[i].field("do"), "this is never made: an answer makes only its last offer")
		}
	}
}

func (w *warner) status(s *Status) {
	if s.gave("fade_on") && s.Fade == FadeNever && s.Delay == 0 {
		w.warn(s.field("fade_on"), "this does nothing without `fade` or `delay`")
	}
	w.passive(&s.Passive, aFightersStatus, nil)
}

// passive takes the card that has the rules, if a card does.
func (w *warner) passive(p *Passive, owner ruleOwner, card *Card) {
	for i := range p.Rules {
		r := &p.Rules[i]
		field, spec := r.waitsFor()
		at := situation{survey: w.survey, name: spec.word, hook: r.Hook, rule: r, cursed: w.cursed, owner: owner, rooms: w.roomsOf(r.Hook, spec, owner)}
		switch {
		case owner == theEnemiesRun && r.Hook&keeperOnlyHooks != 0:
			w.warn(r.field(field), "this never applies: %s goes by the keeper's rules alone, and `on_enemies` gives the rule to enemies", spec.word)
		case owner == aSetCard && r.On == RunStart && !w.starting[card]:
			w.warn(r.field(field), "this never fires: the card is no keeper's starting `pane`, so it is not in the lantern when the run begins")
		case w.mayHold(r.If, at):
			w.count(&r.origin, r.Per, r.If, at)
			at.within, at.mayHaveKilled = r.If, r.Modify != NoQuantity
			if r.Script != nil { // its effects wait, and the moment passes
				at.within, at.waited = nil, true
			}
			w.effects(r.Effects, at)
		}
	}
}

func (w *warner) effects(effects []Effect, at situation) {
	at.later = true
	for i := range effects {
		e := &effects[i]
		if w.mayHold(e.If, at) {
			w.count(&e.origin, e.Per, e.If, at)
			for j := range e.Options {
				w.effects(e.Options[j].Effects, at)
			}
		}
		at.mayHaveKilled = at.mayHaveKilled || anyEffect(effects[i:i+1], func(e Effect) bool { return e.To != AimSelf })
	}
}

// mayHold warns of a condition that never holds, and reports whether it did not.
func (w *warner) mayHold(c *Condition, at situation) bool {
	if c == nil {
		return true
	}
	why := at.rulesOut(demandsOf(c))
	if why != "" {
		w.warn(c.at, "this never holds: %s", why)
	}
	return why == ""
}

func (w *warner) count(s *origin, per *Count, c *Condition, at situation) {
	if per != nil && at.countsNothing(per, demandsOf(c)) {
		w.warn(s.field("per"), "%s always counts 0 here", per.name)
	}
}

// anyEffect looks in the options of a choose too.
func anyEffect(effects []Effect, is func(Effect) bool) bool {
	return slices.ContainsFunc(effects, func(e Effect) bool {
		return is(e) || slices.ContainsFunc(e.Options, func(b Branch) bool { return anyEffect(b.Effects, is) })
	})
}
