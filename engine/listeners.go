package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (c Card) heldHooks() content.Hook {
	return c.faces().Play.HeldHooks
}

// heldIn reports whether the card has rules for hook that apply in that pile.
func (c *Card) heldIn(pile content.Pile, hook content.Hook) bool {
	face := &c.faces().Play
	return face.HeldHooks&hook != 0 && face.HeldIn == pile
}

// gather adds to r.found the rules of one fighter, who may be nobody, that wait for hook.
func (r *Run) gather(hook content.Hook, owner int, about *facts) {
	if r.mayHear(owner, hook) {
		r.gatherOwned(hook, owner, about)
	}
}

func (r *Run) gatherOwned(hook content.Hook, owner int, about *facts) {
	s := &r.s
	f, setup := &s.Fighters[owner], s.hooks.ofEnemies
	if owner == Keeper {
		setup = s.hooks.ofKeeper
	}
	if setup&hook != 0 {
		r.gatherSetup(hook, owner)
	}
	if f.statusHooks&hook != 0 {
		statuses := f.Statuses
		for i := range statuses {
			if status := &statuses[i]; status.Def.Passive.Hooks&hook != 0 {
				r.addStatus(hook, owner, status)
			}
		}
	}
	if enemy := f.Enemy; enemy != nil {
		if enemy.Hooks&hook != 0 {
			r.addRules(hook, &enemy.Passive, Source{Kind: FromTrait, Def: &enemy.Info, Fighter: owner}, owner)
		}
		if len(f.Worn) > 0 {
			r.gatherWorn(hook, owner)
		}
		return
	}
	if form := r.form(); form.Passive.Hooks&hook != 0 {
		r.addRules(hook, &form.Passive, Source{Kind: FromLantern, Def: &form.Info}, Keeper)
	}
	if s.panes.all&hook != 0 {
		r.gatherPanes(hook)
	}
	if s.hooks.held&hook != 0 {
		r.gatherHeld(hook, about)
	}
	if s.hooks.counters&hook != 0 && about.card.UID != 0 {
		r.gatherCounters(hook, about.card.UID)
	}
}

// gatherSetup adds the rules of the Dusk levels, the twists, the challenge and the endless climb.
func (r *Run) gatherSetup(hook content.Hook, owner int) {
	for _, dusk := range r.lib.Dusks[:r.s.Dusk] {
		if dusk.Passive.Hooks&hook != 0 && dusk.OnEnemies == (owner != Keeper) {
			r.addRules(hook, &dusk.Passive, Source{Kind: FromDusk, Def: &dusk.Info}, owner)
		}
	}
	for _, twist := range r.s.Twists {
		if twist.Passive.Hooks&hook != 0 && twist.OnEnemies == (owner != Keeper) {
			r.addRules(hook, &twist.Passive, Source{Kind: FromTwist, Def: &twist.Info}, owner)
		}
	}
	if ch := r.s.Challenge; ch != nil && ch.Passive.Hooks&hook != 0 && ch.OnEnemies == (owner != Keeper) {
		r.addRules(hook, &ch.Passive, Source{Kind: FromTwist, Def: &ch.Info}, owner)
	}
	for _, climb := range r.climbs() {
		if climb.Passive.Hooks&hook != 0 && climb.OnEnemies == (owner != Keeper) {
			r.addRules(hook, &climb.Passive, Source{Kind: FromTwist, Def: &climb.Info}, owner)
		}
	}
}

// gatherPanes adds the rules of the panes that shine, and of those that they mirror.
func (r *Run) gatherPanes(hook content.Hook) {
	index := &r.s.panes
	for slot, hooks := range index.hooks[:len(r.s.Lantern)] {
		if hooks&hook == 0 {
			continue
		}
		for range 1 + index.twice>>uint(slot)&1 {
			r.addPane(hook, slot, index.outranked>>uint(slot)&1 != 0)
			if seen := index.mirrored[slot]; seen >= 0 {
				r.addPane(hook, int(seen), false)
			}
		}
	}
}

// addPane adds the rules of the pane in slot.
func (r *Run) addPane(hook content.Hook, slot int, outranked bool) {
	pane := &r.s.Lantern[slot]
	rules := pane.faces().Pane.Rules
	for i := range rules {
		if rules[i].Hook == hook {
			l := r.addListener(&rules[i])
			l.source, l.slot, l.outranked = pane.source(FromPane), slot, outranked
		}
	}
}

// gatherCounters adds the rules of the counters that a card holds.
func (r *Run) gatherCounters(hook content.Hook, card UID) {
	counters := r.s.noted().Counters
	for i := range counters {
		c := &counters[i]
		if c.Card != card {
			continue
		}
		passive := &c.Def.Passive
		for j := range passive.Rules {
			if passive.Rules[j].Hook == hook {
				l := r.addListener(&passive.Rules[j])
				l.source, l.copies = Source{Kind: FromCounter, UID: card, Def: &c.Def.Info}, passive.Counted(c.Value)
				l.slot, l.age = afterPanes+1, int32(card)
			}
		}
	}
}

func (r *Run) addStatus(hook content.Hook, owner int, status *stack) {
	def := status.Def
	rules := def.Passive.Rules
	for i := range rules {
		if rules[i].Hook == hook {
			l := r.addListener(&rules[i])
			l.source, l.owner, l.copies = Source{Kind: FromStatus, Def: &def.Info, Fighter: owner}, owner, def.Passive.Counted(status.Count)
			l.slot, l.age, l.status = afterPanes, status.Age, def
		}
	}
}

func (r *Run) gatherHeld(hook content.Hook, about *facts) {
	r.chance.peek()
	hand := r.s.Fight.Piles[content.Hand]
	for i := range hand {
		if hand[i].heldIn(content.Hand, hook) {
			r.addHeld(hook, hand[i], about, !outrankedInPile(hand, i), true)
		}
	}
	if r.lib.HeldAside {
		r.gatherAside(content.DiscardPile, hook, about)
		r.gatherAside(content.Shattered, hook, about)
	}
	if card := about.card; card.Def != nil && card.heldIn(content.Hand, hook) && indexOf(hand, card.UID) < 0 {
		// A card is still held for what has just taken it out of the hand.
		const leaving = 1<<content.CardDiscarded | 1<<content.CardShattered
		r.addHeld(hook, card, about, hook&leaving != 0, false)
	}
}

// gatherAside adds the rules that cards have in a pile other than the hand.
func (r *Run) gatherAside(in content.Pile, hook content.Hook, about *facts) {
	pile := r.s.Fight.Piles[in]
	r.charge(len(pile))
	for i := range pile {
		if pile[i].heldIn(in, hook) {
			r.charge(len(pile))
			r.addHeld(hook, pile[i], about, !outrankedInPile(pile, i), true)
		}
	}
}

// addHeld adds a card's held rules. Those about itself apply wherever it is, and whatever its copies do.
func (r *Run) addHeld(hook content.Hook, card Card, about *facts, counts, inHand bool) {
	held := card.faces().Play.Held
	itself := card.UID == about.card.UID && r.cardsHearThemselves()
	for i := range held.Rules {
		rule := &held.Rules[i]
		if rule.Hook != hook {
			continue
		}
		if own := !counts && itself && rule.AboutItself(); counts || own || inHand {
			l := r.addListener(rule)
			l.source, l.slot, l.age = card.source(FromCard), afterPanes+1, int32(card.UID)
			l.outranked, l.partly = !counts && !own, own && !rule.If.AboutItself()
		}
	}
}

func (r *Run) addRules(hook content.Hook, passive *content.Passive, source Source, owner int) {
	for i := range passive.Rules {
		if passive.Rules[i].Hook == hook {
			l := r.addListener(&passive.Rules[i])
			l.source, l.owner, l.slot = source, owner, afterPanes
		}
	}
}

// addListener adds one copy of a rule of the keeper's to r.found, for the caller to complete in place.
func (r *Run) addListener(rule *content.Rule) *listener {
	r.charge(ruleSteps)
	r.found = append(r.found, listener{})
	l := &r.found[len(r.found)-1]
	l.rule, l.copies = rule, 1
	return l
}

// outrankedInPile is [Outranked] for the rules that a card has while it is held.
func outrankedInPile(pile []Card, place int) bool {
	rank := int64(1)
	for i := range pile {
		if pile[i].strongerCopyOf(&pile[place], i < place) {
			rank++
		}
	}
	return pile[place].faces().Play.Held.Counted(rank) < rank
}

// strongerCopyOf ranks copies: tempered is stronger, and then the leftmost.
func (c *Card) strongerCopyOf(other *Card, toItsLeft bool) bool {
	return c.Def == other.Def && (c.Tempered && !other.Tempered || c.Tempered == other.Tempered && toItsLeft)
}

// sortFound sorts r.found: by phase, then priority, then lantern slot, then age.
func (r *Run) sortFound() {
	if len(r.found) > 1 {
		r.sortSeveral()
	}
}

// sortSeveral is a stable sort. Most lists are short and nearly in order, and a listener is too large to pass by value.
func (r *Run) sortSeveral() {
	const short = 12
	list := r.found
	r.chargeSort(len(list))
	if len(list) > short {
		slices.SortStableFunc(list, func(a, b listener) int { return a.compare(&b) })
		return
	}
	for i := 1; i < len(list); i++ {
		for j := i; j > 0 && list[j].compare(&list[j-1]) < 0; j-- {
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
}

func (l *listener) compare(other *listener) int {
	switch {
	case l.rule.Phase != other.rule.Phase:
		return int(l.rule.Phase) - int(other.rule.Phase)
	case l.rule.Priority != other.rule.Priority:
		return cmp.Compare(other.rule.Priority, l.rule.Priority)
	case l.slot != other.slot:
		return l.slot - other.slot
	}
	return cmp.Compare(l.age, other.age)
}

func (r *Run) forbidden(ban content.Ban, who int) bool {
	return r.mayListen(ban.Hook()) && r.forbiddenIn(pendingPlay{}, ban, who)
}

func (r *Run) forbiddenIn(p pendingPlay, ban content.Ban, who int) bool {
	return r.mayHear(who, ban.Hook()) && r.findBan(p, ban, who, Card{}) != nil
}

// findBan returns the first rule that forbids a fighter something, or nil. It is good until rules are next gathered.
func (r *Run) findBan(p pendingPlay, ban content.Ban, who int, card Card) *listener {
	about := facts{subject: who, other: nobody, card: card, pendingPlay: p}
	r.found = r.found[:0]
	r.gather(ban.Hook(), who, &about)
	for i := range r.found {
		if l := &r.found[i]; l.rule.Forbid == ban && !l.outranked && r.holds(l.rule.If, &l.origin, &about) {
			return l
		}
	}
	return nil
}
